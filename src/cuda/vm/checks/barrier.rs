//! Threads that do not meet where they must.

use super::Topic;
use super::naming::{capitalised, count};
use crate::machine::shape::ThreadId;
use crate::machine::world::{Actor, World};
use crate::report::{Finding, Kind};

/// A thread, and the line at which it waits.
pub struct Waiter {
    pub thread: ThreadId,
    pub line: u32,
}

fn report(world: &mut World, first: &Waiter, second: &Waiter, message: impl FnOnce() -> String) {
    if world.findings.is_new(Kind::Barrier, first.line, Some(second.line)) {
        world.findings.file(Finding {
            other_line: Some(second.line),
            threads: vec![first.thread.to_report(), second.thread.to_report()],
            ..Finding::new(Kind::Barrier, first.line, message())
        });
    }
}

pub fn different_barriers(world: &mut World, first: &Waiter, second: &Waiter) {
    report(world, first, second, || {
        let other = match first.line == second.line {
            true => "has reached that line by another call".into(),
            false => format!("waits at the one on line {}", second.line),
        };
        format!(
            "{} waits at the __syncthreads() on line {}, while {} {other}. All of a block's threads must reach the \
             same one, or a GPU may hang. Move it out of the branch or loop that only some threads take.",
            capitalised(&first.thread.to_string()),
            first.line,
            second.thread.within_block()
        )
    });
}

pub fn absent_lane(world: &mut World, function: &str, mask: u32, waiting: &Waiter, absent: &Waiter) {
    report(world, waiting, absent, || {
        format!(
            "{} calls {function} with the mask {mask:#010x}, which includes {}, but that thread waits on line {} \
             instead. Every lane in the mask must make the call. Move it out of the branch, or name only the lanes \
             that take it.",
            capitalised(&waiting.thread.to_string()),
            absent.thread.within_block(),
            absent.line
        )
    });
}

pub fn outside_own_mask(world: &mut World, actor: &Actor, function: &str, mask: u32) {
    world.findings.report(Kind::Barrier, actor, || {
        format!(
            "{} calls {function} with the mask {mask:#010x}, which leaves out its own lane. Only the lanes in the \
             mask may make the call; 0xffffffff names all 32.",
            super::naming::subject(actor)
        )
    });
}

pub fn partial_warp(world: &mut World, actor: &Actor, present: u32) {
    world.findings.report(Kind::Barrier, actor, || {
        format!(
            "{} makes this wmma call with only {} of its warp's 32 lanes. Each lane holds part of the tile, so all \
             must make it. Give the block a multiple of 32 threads, and branch only on what a whole warp agrees on.",
            super::naming::subject(actor),
            present.count_ones()
        )
    });
}

pub fn note_early_return(world: &mut World, line: u32, returned: u32) {
    world.findings.note(Topic::EarlyReturn, line, || {
        format!(
            "{} of a block ended without reaching this __syncthreads(). A GPU counts them as arrived, but they do \
             none of the work that follows, and it is safer to let every thread reach the barrier.",
            count(returned.into(), "thread")
        )
    });
}
