//! Says which limit was reached, where, and what to make smaller.

use super::Topic;
use super::naming::{count, grouped};
use crate::machine::Progress;
use crate::machine::shape::{Shape, ThreadId};
use crate::machine::world::{Stop, World};
use crate::report::{Finding, Kind};

pub fn reached(world: &mut World, line: u32, message: String) -> Stop {
    world.findings.file(Finding::new(Kind::Limit, line, message));
    Stop::GaveUp
}

fn or_raise(world: &World) -> &'static str {
    if world.settings.limits.can_be_raised { ", or raise the limit" } else { "" }
}

fn size(bytes: u64) -> String {
    if bytes < 1 << 20 { count(bytes, "byte") } else { format!("{} MiB", grouped(bytes >> 20)) }
}

pub fn out_of_memory(world: &mut World, line: u32, wanted: u64) -> Stop {
    let message = format!(
        "This needs {} of memory, with {} in use, and the limit here is {} for host and device together. Use \
         fewer elements, or free what is no longer needed.",
        size(wanted),
        size(world.memory.used_bytes),
        size(world.settings.limits.memory_bytes)
    );
    reached(world, line, message)
}

pub fn too_much_output(world: &mut World, line: u32) -> Stop {
    let most = size(world.settings.limits.output_bytes as u64);
    reached(
        world,
        line,
        format!(
            "The program has printed {most}, which is the limit. Print less, or check that this loop ends."
        ),
    )
}

pub fn too_deep(world: &mut World, line: u32, function: &str, depth: usize) -> Stop {
    let message = format!(
        "Calling `{function}` here, {} deep, passes the limit on the stack. Check that the recursion ends, or make \
         the problem smaller.",
        count(depth as u64, "call")
    );
    reached(world, line, message)
}

pub fn note_large_stack(world: &mut World, line: u32) {
    world.findings.note(Topic::LargeStack, line, || {
        "Local variables here take more than 8 MiB, which overflows the usual stack on Linux. Allocate large arrays \
         with malloc, new or std::vector."
            .into()
    });
}

/// `running` is the thread that was running, and whether its block has been waiting for another.
pub fn ran_too_long(
    world: &mut World,
    limit: &str,
    progress: &Progress,
    running: Option<(ThreadId, bool)>,
) -> Stop {
    let or_raise = or_raise(world);
    let stopped = format!("Stopped at the limit of {limit}");
    let message = match (&progress.kernel, &running) {
        (Some(kernel), Some((thread, true))) => format!(
            "{stopped}, with {thread} of `{}` still waiting for a value that no running thread sets. Check who \
             should set it. Blocks must not wait for blocks that may not have started.",
            kernel.name
        ),
        (Some(kernel), Some((thread, false))) => format!(
            "{stopped}, with {thread} on this line, and {} of {} of `{}` done. Check that this loop ends. If it \
             does, use fewer elements or repetitions{or_raise}.",
            grouped(kernel.blocks_done),
            count(kernel.blocks, "block"),
            kernel.name
        ),
        _ => format!(
            "{stopped}, with the host on this line. Check that this loop ends. If it does, use fewer elements or \
             repetitions{or_raise}."
        ),
    };
    let threads = running.iter().map(|(thread, _)| thread.to_report()).collect();
    world.findings.file(Finding { threads, ..Finding::new(Kind::Limit, progress.line, message) });
    Stop::GaveUp
}

/// A launch is judged by its first blocks once they have taken this share of the limit.
const SAMPLE_SHARE: u64 = 16;
/// Later blocks may have less to do, so it is refused only if it would need this many times what is left.
const MARGIN: u128 = 4;

/// Refuses a launch that plainly cannot finish, rather than keep the learner waiting for the limit.
pub fn check_pace(world: &mut World, shape: &Shape, blocks_done: u64, steps_taken: u64) -> Result<(), Stop> {
    let most = world.settings.limits.steps;
    if steps_taken < most / SAMPLE_SHARE || blocks_done < 4 {
        return Ok(());
    }
    let needed = u128::from(steps_taken) * u128::from(shape.blocks()) / u128::from(blocks_done);
    let available = u128::from(most.saturating_sub(world.steps) + steps_taken).max(1);
    if needed < MARGIN * available {
        return Ok(());
    }
    let or_raise = or_raise(world);
    let times = u64::try_from(needed.div_ceil(available)).unwrap_or(u64::MAX);
    let message = format!(
        "Judging by its first {}, this launch of `{}` with {} needs about {} times the work that the limit of {} \
         leaves. Make it that much smaller (for a matrix multiply, divide the side by {}){or_raise}.",
        count(blocks_done, "block"),
        world.program.functions[shape.kernel.0 as usize].name,
        count(shape.blocks(), "block"),
        grouped(times),
        count(most, "step"),
        1_u64 << (times.ilog2() / 3 + 1),
    );
    Err(reached(world, shape.line, message))
}
