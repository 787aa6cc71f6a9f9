//! Tensor Cores: one multiply-accumulate, and the tiles and waves of a large product.

mod step;
mod tiles;

use super::conditions::reach;
use super::fields::View;
use super::{Challenge, Lab};

const VIEWS: &[View] = &[("mma", "One 4×4×4 step", step::draw), ("tiles", "Tiles and waves", tiles::draw)];

pub static LAB: Lab = Lab {
    id: "tensor",
    title: "Tensor Cores",
    summary: "Step through a 4×4×4 multiply-accumulate, then see how tiles and waves waste work on awkward \
        sizes.",
    leaves_out: "A Tensor Core computes all 16 elements at once, not in turn. Here every tile takes the \
        same time and an SM runs one at a time; real libraries choose the tile by shape, and can split the \
        sum among blocks.",
    presets: &[
        ("The first element", "view=mma&step=1"),
        ("A perfect fit", "view=tiles&m=1536&n=1152&tile=128x128&sms=108"),
        ("One column too many", "view=tiles&m=256&n=257&tile=128x128&sms=108"),
        ("A nearly empty wave", "view=tiles&m=1408&n=1280&tile=128x128&sms=108"),
        ("A thin matrix", "view=tiles&m=16&n=4096&tile=128x128&sms=108"),
    ],
    challenges: &[
        Challenge::Predict {
            question: "How many fused multiply-adds does a whole 4×4×4 step take?",
            query: "view=mma&step=16",
            readout: "fmas",
            options: &["16", "48", "64", "128"],
            why: "Each of 16 elements takes 4. Adding C costs nothing more, as it is where each running \
                total starts.",
        },
        Challenge::Predict {
            question: "A 256 × 256 output takes four 128 × 128 tiles. How many does 257 × 257 take?",
            query: "view=tiles&m=257&n=257&tile=128x128",
            readout: "tiles",
            options: &["4", "5", "6", "9"],
            why: "Each side is rounded up by itself, from two tiles to three.",
        },
        reach! {
            goal: "Keeping the 108 SMs, change the sizes until nothing is padded and no SM idles.",
            query: "view=tiles&m=1400&n=1250&tile=128x128&sms=108",
            needs: [
                "There must be 108 SMs." => |screen| screen.shows(&[("sms", 108.0)]),
                "Nothing may be padded." => |screen| screen.shows(&[("wasted", 0.0)]),
                "The tiles must be a multiple of 108." => |screen| {
                    screen.number("tiles").is_some_and(|tiles| tiles % 108.0 == 0.0)
                },
            ],
            solution: "view=tiles&m=1536&n=1152&tile=128x128&sms=108",
            why: "Both sides must be multiples of the tile, and the number of tiles a multiple of the SMs: \
                12 × 9 = 108.",
        },
    ],
    draw: |inputs, hardware| inputs.show_view(VIEWS, hardware),
};
