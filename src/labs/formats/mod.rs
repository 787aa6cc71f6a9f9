//! Number formats: the bits of a value, a sum that stalls, and loss scaling.

mod bits;
mod number_lines;
mod scaling;
mod sum;
mod value;

use super::conditions::reach;
use super::fields::View;
use super::{Challenge, Inputs, Lab};
use crate::gpu::float::{FORMATS, Format};

const VIEWS: &[View] = &[
    ("bits", "One value", bits::draw),
    ("sum", "A long sum", sum::draw),
    ("scaling", "Loss scaling", scaling::draw),
];

pub static LAB: Lab = Lab {
    id: "formats",
    title: "Number formats",
    summary: "Flip bits or type a value, and see what each format from FP32 to FP4 rounds, loses or \
        overflows.",
    leaves_out: "A value is rounded to FP32 first. FP8 overflows here, though hardware can saturate \
        instead, and block scales are left out. TF32 rounds ties away from zero, as cvt.rna does; some \
        instructions truncate. The gradients are made up.",
    presets: &[
        ("0.1 in FP16", "format=fp16&value=0.1"),
        ("0.3 in FP8", "format=fp8_e4m3&value=0.3"),
        ("Overflow", "format=fp16&value=70000"),
        ("A subnormal", "format=fp16&value=1e-6"),
        ("A sum that stalls", "view=sum&format=fp16&addend=1&count=4000"),
        ("Vanishing gradients", "view=scaling&format=fp16&scale=0"),
    ],
    challenges: &[
        Challenge::Predict {
            question: "BF16 has 7 fraction bits. What does it store for 257?",
            query: "format=bf16&value=257",
            readout: "stored-value",
            options: &["256", "257", "258", "inf"],
            why: "From 256 up its numbers are 2 apart. 257 is a tie, which goes to the neighbor whose last \
                bit is 0.",
        },
        Challenge::Predict {
            question: "You add 1 to an FP16 total 4,000 times. Where does the total end?",
            query: "view=sum&format=fp16&addend=1&count=4000",
            readout: "total",
            options: &["1,024", "2,048", "4,000", "inf"],
            why: "From 2,048 up, FP16 numbers are 2 apart, so 2,048 + 1 rounds back to 2,048 every time.",
        },
        reach! {
            goal: "Flip bits to make the largest finite FP8 E4M3 number.",
            query: "format=fp8_e4m3&value=1",
            needs: [
                "The format must be FP8 E4M3." => |screen| screen.value("format") == Some("fp8_e4m3"),
                "The value must be the largest finite one." => |screen| screen.value("stored-value") == Some("448"),
            ],
            solution: "format=fp8_e4m3&value=448",
            why: "0 1111 110 is 1.75 × 2⁸ = 448. E4M3 has no infinity, and keeps only the pattern above for \
                NaN.",
        },
        reach! {
            goal: "Staying in FP16, find a loss scale at which no gradient vanishes or overflows.",
            query: "view=scaling&format=fp16&scale=0",
            needs: [
                "The format must be FP16." => |screen| screen.value("format") == Some("fp16"),
                "No gradient may vanish." => |screen| screen.shows(&[("vanished", 0.0)]),
                "No gradient may overflow." => |screen| screen.shows(&[("overflowed", 0.0)]),
            ],
            solution: "view=scaling&format=fp16&scale=16",
            why: "Scaling slides every gradient by the same number of exponents, so the whole spread can be \
                moved into range.",
        },
    ],
    draw: |inputs, hardware| inputs.show_view(VIEWS, hardware),
};

fn choose_format(inputs: &mut Inputs) -> Result<&'static Format, String> {
    inputs.one_of("format", "Format", &FORMATS, |format| (format.id, format.name), "fp16")
}
