//! Divergence within a warp, and latency hiding among warps.

mod divergence;
mod scheduler;

use super::conditions::reach;
use super::lanes::choose;
use super::{Challenge, Inputs, Lab, Outcome};
use crate::gpu::Hardware;

pub static LAB: Lab = Lab {
    id: "warps",
    title: "Warps",
    summary: "Step 32 lanes through a branch or a loop, and watch a scheduler hide latency as warps are added.",
    leaves_out: "Only the instructions inside the paths or the loop are counted, and all cost the same. Since Volta, \
        paths may interleave and lanes may rejoin late. The scheduler meets one fixed latency, and no busy unit, \
        barrier or limit on bandwidth.",
    presets: &[
        ("Odd and even", "condition=tid %25 2 == 0&if=8&else=8"),
        ("One straggler", "condition=tid == 0&if=30&else=4"),
        ("All agree", "condition=tid < 32&if=8&else=8"),
        ("A ragged loop", "view=loop&passes=tid / 4 + 1"),
        ("One warp alone", "view=scheduler&warps=1&latency=4&chains=1"),
        ("Waiting on memory", "view=scheduler&warps=16&latency=400&chains=4"),
    ],
    challenges: &[
        Challenge::Predict {
            question: "Only lane 0 takes a path of 20 instructions. The other 31 take a path of 10. \
                How many instructions does the warp issue?",
            query: "condition=tid == 0&if=20&else=10",
            readout: "issued",
            options: &["10", "20", "30", "330"],
            why: "A path costs the same for one lane as for 32, and the two paths take turns.",
        },
        Challenge::Predict {
            question: "Lane 0 loops 16 times and the other lanes once. About what percentage of lane slots do work?",
            query: "view=loop&passes=1 + 15 * (tid == 0)",
            readout: "efficiency",
            options: &["3.1", "9.2", "50", "96.9"],
            why: "The warp makes 16 passes, with 512 lane slots. Only 16 + 31 = 47 of them do work.",
        },
        reach! {
            goal: "With a latency of 24 cycles and at most 6 warps, keep the scheduler busy on every cycle.",
            query: "view=scheduler&warps=6&latency=24&chains=1",
            needs: [
                "The latency must be 24." => |screen| screen.shows(&[("latency", 24.0)]),
                "There may be at most 6 warps." => |screen| screen.number("warps") <= Some(6.0),
                "The scheduler must be 100% busy." => |screen| screen.shows(&[("busy", 100.0)]),
            ],
            solution: "view=scheduler&warps=6&latency=24&chains=4",
            why: "24 instructions must be in flight. Six warps supply them if each has four independent chains.",
        },
    ],
    draw,
};

fn draw(inputs: &mut Inputs, _: &Hardware) -> Result<Outcome, String> {
    let views = [("branch", "Branch"), ("loop", "Loop"), ("scheduler", "Scheduler")];
    Ok(match choose(inputs, "view", "View", &views) {
        0 => divergence::branch(inputs),
        1 => divergence::repeat(inputs),
        _ => scheduler::draw(inputs),
    })
}
