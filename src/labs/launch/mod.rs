//! From a launch's grid and blocks to indices, warps and waves.

mod block;
mod grid;
mod image;
mod waves;

use super::conditions::reach;
use super::lanes::choose;
use super::{Challenge, Inputs, Lab, Outcome, Widget};
use crate::gpu::Hardware;
use crate::gpu::launch::MAX_THREADS_PER_BLOCK;
use crate::gpu::warp::WARP_SIZE;

pub static LAB: Lab = Lab {
    id: "launch",
    title: "Launch",
    summary: "See which thread gets which element, how blocks are cut into warps, and how they reach the SMs.",
    leaves_out: "Each thread has one element, and grids have at most two dimensions. Every block takes the same time \
        and they start in order; a real GPU promises no order, and refills a slot as soon as it is free.",
    presets: &[
        ("1,000 elements", "n=1000&threads=256&block=3&thread=100"),
        ("A million elements", "n=1000000&threads=256&block=3906&thread=63"),
        ("A full HD image", "view=image&width=1920&height=1080&x=32&y=32&column=700&row=500"),
        ("A 10 × 10 block", "view=block&x=10&y=10"),
        ("One block too many", "view=waves&blocks=265&sms=132&resident=2&wave=1"),
    ],
    challenges: &[
        Challenge::Predict {
            question: "Blocks have 128 threads. What is the global index of thread 5 in block 3?",
            query: "n=1000&threads=128&block=3&thread=5",
            readout: "global-index",
            options: &["261", "384", "389", "643"],
            why: "Blocks 0, 1 and 2 come first, with 3 × 128 = 384 threads. Then add 5.",
        },
        Challenge::Predict {
            question: "A block is 10 × 10 threads. How many warps does it take?",
            query: "view=block&x=10&y=10",
            readout: "warps",
            options: &["3", "4", "10", "100"],
            why: "Warps run on from one row to the next. 100 threads fill three, and four threads start a fourth.",
        },
        reach! {
            goal: "Cover 1,440 elements with no spare thread, no empty lane and at least 128 threads in a block.",
            query: "n=1440&threads=256",
            needs: [
                "There must be 1,440 elements." => |screen| screen.shows(&[("n", 1440.0)]),
                "The block size must be a multiple of 32." => |screen| {
                    screen.number("threads").is_some_and(|threads| threads % 32.0 == 0.0)
                },
                "A block needs at least 128 threads." => |screen| screen.number("threads") >= Some(128.0),
                "No thread may be spare." => |screen| screen.shows(&[("spare-threads", 0.0)]),
            ],
            solution: "n=1440&threads=160",
            why: "The block size must divide 1,440 and be a multiple of 32, as 160, 288 and 480 are.",
        },
        reach! {
            goal: "On 108 SMs that hold 2 blocks each, launch at least 450 blocks and leave no slot empty in any wave.",
            query: "view=waves&blocks=450&sms=108&resident=2&wave=2",
            needs: [
                "Keep 108 SMs of 2 blocks each." => |screen| screen.shows(&[("sms", 108.0), ("resident", 2.0)]),
                "There must be at least 450 blocks." => |screen| screen.number("blocks") >= Some(450.0),
                "The last wave must be full." => |screen| screen.shows(&[("last-wave", 216.0)]),
            ],
            solution: "view=waves&blocks=648&sms=108&resident=2&wave=2",
            why: "A wave is 216 blocks. In this model 648 blocks take three waves, just as 450 do.",
        },
    ],
    draw,
};

fn draw(inputs: &mut Inputs, _: &Hardware) -> Result<Outcome, String> {
    let views = [("grid", "Grid"), ("image", "2D grid"), ("block", "Warps"), ("waves", "Waves")];
    match choose(inputs, "view", "View", &views) {
        0 => Ok(grid::draw(inputs)),
        1 => image::draw(inputs),
        2 => block::draw(inputs),
        _ => Ok(waves::draw(inputs)),
    }
}

/// `blockDim.x` and `blockDim.y`. The sliders cover the usual sizes, and the fields take the rest.
fn block_shape(inputs: &mut Inputs, longest_x: u32, (x, y): (u32, u32)) -> (u32, u32) {
    let mut side = |name, label, max, default| {
        inputs.whole(name, label, Widget::Slider { min: 1, max, step: 1 }, 1..=MAX_THREADS_PER_BLOCK, default)
    };
    (side("x", "blockDim.x", longest_x, x), side("y", "blockDim.y", WARP_SIZE, y))
}

fn threads_in(inputs: &mut Inputs, x: u32, y: u32) -> Result<u32, String> {
    Some(x * y).filter(|&threads| threads <= MAX_THREADS_PER_BLOCK).ok_or_else(|| {
        let remedy = format!("Make it at most {MAX_THREADS_PER_BLOCK}.");
        inputs.blame("y", format!("A block of {x} × {y} has {} threads. {remedy}", x * y))
    })
}
