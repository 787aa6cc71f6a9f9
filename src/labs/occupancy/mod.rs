//! How many blocks an SM holds, and which resource stops it holding more.

mod figures;
pub mod working;

use super::conditions::reach;
use super::phrases::{counted, grouped, in_percent};
use super::{Challenge, Inputs, Lab, Outcome, Widget};
use crate::bank::{Block, Line, Text};
use crate::gpu::Hardware;
use crate::gpu::launch::MAX_THREADS_PER_BLOCK;
use crate::gpu::occupancy::{Kernel, MAX_REGISTERS, Occupancy, Resource};
use crate::gpu::warp::WARP_SIZE;

const KB: u32 = 1024;

pub static LAB: Lab = Lab {
    id: "occupancy",
    title: "Occupancy",
    summary: "Find how many blocks fit on an SM, and which resource runs out first.",
    leaves_out: "This is theoretical occupancy, with the largest shared-memory carve-out, the opt-in for more than \
        48 KB, one barrier and no clusters. A real run achieves less, and more occupancy is not always faster.",
    presets: &[
        ("Full", "cc=8.0&threads=256&regs=32&smem=0"),
        ("Many registers", "cc=9.0&threads=256&regs=128&smem=0"),
        ("Large tiles", "cc=8.6&threads=128&regs=32&smem=32768"),
        ("Tiny blocks", "cc=8.6&threads=32&regs=32&smem=0"),
        ("Cannot run", "cc=9.0&threads=1024&regs=72&smem=0"),
    ],
    challenges: &[
        Challenge::Predict {
            question: "On compute capability 8.0, eight blocks of 256 threads fit at 32 registers a thread. How many fit at 33?",
            query: "cc=8.0&threads=256&regs=33&smem=0",
            readout: "blocks-per-sm",
            options: &["4", "6", "7", "8"],
            why: "A warp's registers are rounded up to a multiple of 256, so 33 a thread costs as much as 40.",
        },
        Challenge::Predict {
            question: "An SM of compute capability 8.6 holds 1,536 threads. What percentage do blocks of 1,024 fill?",
            query: "cc=8.6&threads=1024&regs=32&smem=0",
            readout: "occupancy",
            options: &["33.3", "50", "66.7", "100"],
            why: "Blocks are resident whole or not at all, and a second one does not fit.",
        },
        reach! {
            goal: "On compute capability 8.6, reach 100% while keeping 24,576 bytes of shared memory for each block.",
            query: "cc=8.6&threads=128&regs=32&smem=24576",
            needs: [
                "The compute capability must be 8.6." => |screen| screen.value("cc") == Some("8.6"),
                "Keep at least 24,576 bytes of shared memory." => |screen| screen.number("smem") >= Some(24576.0),
                "Occupancy must be 100%." => |screen| screen.shows(&[("occupancy", 100.0)]),
            ],
            solution: "cc=8.6&threads=384&regs=32&smem=24576",
            why: "Shared memory allows only four blocks, so each must bring at least 12 of the 48 warps.",
        },
        reach! {
            goal: "On compute capability 9.0, find the smallest block of whole warps that reaches 100%.",
            query: "cc=9.0&threads=32&regs=32&smem=0",
            needs: [
                "The compute capability must be 9.0." => |screen| screen.value("cc") == Some("9.0"),
                "Occupancy must be 100%." => |screen| screen.shows(&[("occupancy", 100.0)]),
                "The block must be the smallest that can reach 100%." => |screen| screen.shows(&[("threads", 64.0)]),
            ],
            solution: "cc=9.0&threads=64&regs=32&smem=0",
            why: "The SM has 64 warp slots but only 32 block slots, so a block needs two warps.",
        },
    ],
    draw,
};

fn draw(inputs: &mut Inputs, hardware: &Hardware) -> Result<Outcome, String> {
    if hardware.capabilities.is_empty() {
        return Err("This course has no figures for any compute capability.".into());
    }
    let options = hardware.capabilities.iter().map(|sm| (sm.id.clone(), format!("{} ({})", sm.id, sm.name)));
    let sm = &hardware.capabilities[inputs.select("cc", "Compute capability", options.collect(), "8.6")];
    let mut amount = |name, label, min, max, step, default| {
        inputs.amount(name, label, Widget::Slider { min, max, step }, default)
    };
    let kernel = Kernel {
        threads: amount("threads", "Threads per block", WARP_SIZE, MAX_THREADS_PER_BLOCK, WARP_SIZE, 256),
        registers: amount("regs", "Registers per thread", 0, MAX_REGISTERS - 1, 1, 48),
        shared_bytes: amount("smem", "Shared bytes per block", 0, sm.most_shared_bytes(), KB, 0),
    };
    let occupancy = Occupancy { sm, kernel };

    let meaning = meaning(&occupancy);
    let figures = [vec![figures::limits(&occupancy, meaning.clone())], figures::curves(&occupancy)].concat();
    let mut outcome = Outcome { meaning, figures, ..Outcome::default() };
    if occupancy.blocks() > 0 {
        let steps = Resource::ALL.map(|resource| Line::literal(&working::step(&occupancy, resource)));
        outcome.details = Text(vec![Block::List { ordered: false, items: steps.into() }]);
    }
    outcome.read_out("blocks-per-sm", "Blocks per SM", occupancy.blocks().to_string(), "");
    outcome.read_out("warps-per-sm", "Warps per SM", occupancy.warps().to_string(), "");
    outcome.read_out("occupancy", "Occupancy", in_percent(occupancy.fraction()).to_string(), "%");
    outcome.read_out("limited-by", "Limited by", working::limiters(&occupancy), "");
    Ok(outcome)
}

fn meaning(occupancy: &Occupancy) -> String {
    if occupancy.blocks() == 0 {
        let reasons: Vec<String> =
            occupancy.limiters().iter().map(|&resource| refusal(occupancy, resource)).collect();
        return format!("This launch cannot run. {}", reasons.join(" "));
    }
    let caveat = match occupancy.kernel.registers {
        MAX_REGISTERS => " NVIDIA's calculator accepts 256 registers, but a real kernel has at most 255.",
        _ => "",
    };
    format!(
        "The SM holds {}, filling {} of its {} warp slots. One more would run out of {}.{caveat}",
        counted(occupancy.blocks(), "block"),
        occupancy.warps(),
        occupancy.sm.warps,
        working::limiters(occupancy)
    )
}

fn refusal(occupancy: &Occupancy, resource: Resource) -> String {
    match resource {
        Resource::Warps | Resource::Blocks => {
            format!("A block must have from 1 to {}.", counted(MAX_THREADS_PER_BLOCK, "thread"))
        }
        Resource::Registers if occupancy.kernel.registers > MAX_REGISTERS => {
            format!("A thread can have at most {} registers.", MAX_REGISTERS - 1)
        }
        Resource::Registers => format!(
            "At {} a warp, the SM has room for only {}, fewer than one block needs.",
            counted(occupancy.registers_per_warp() as u32, "register"),
            counted(occupancy.warps_in_registers().unwrap_or(0), "warp")
        ),
        Resource::Shared => {
            format!(
                "A block can have at most {} bytes of shared memory.",
                grouped(occupancy.sm.most_shared_bytes().into())
            )
        }
    }
}
