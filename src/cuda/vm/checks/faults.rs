//! Faults that need no analysis to find.

use super::naming::{Named, subject};
use crate::code::Pointer;
use crate::machine::world::{Actor, Stop, World};
use crate::report::Kind;
use crate::runtime::CudaError;

pub fn divided_by_zero(world: &mut World, actor: &Actor) {
    world.findings.report(Kind::Arithmetic, actor, || {
        let outcome =
            if actor.thread.is_some() { "A GPU goes on with a meaningless result" } else { "That crashes" };
        format!("{} divides an integer by zero. {outcome}, so test the divisor first.", subject(actor))
    });
}

pub fn assertion_failed(world: &mut World, actor: &Actor, condition: &str) -> Stop {
    world.findings.report(Kind::Assert, actor, || match &actor.thread {
        Some(thread) => format!("The assertion `{condition}` failed in {thread}."),
        None => format!("The assertion `{condition}` failed."),
    });
    if actor.thread.is_some() { Stop::KernelFailed(CudaError::ASSERT) } else { Stop::ABORTED }
}

pub fn not_a_function(world: &mut World, actor: &Actor) -> Stop {
    world.findings.report(Kind::Pointer, actor, || {
        format!("{} calls through a pointer that points to no function.", subject(actor))
    });
    if actor.thread.is_some() {
        Stop::KernelFailed(CudaError::ILLEGAL_ADDRESS)
    } else {
        Stop::SEGMENTATION_FAULT
    }
}

/// The alignment that a `wmma` load or store needs.
pub fn check_tile(world: &mut World, actor: &Actor, tile: Pointer, stride_bytes: u32) {
    let problem = if tile.offset() % 32 != 0 {
        format!(
            "a tile at byte {} of {}. Its address must be a multiple of 32 bytes.",
            tile.offset(),
            Named::at(world, tile, None, 1).whole()
        )
    } else if !stride_bytes.is_multiple_of(16) {
        format!(
            "a stride of {stride_bytes} bytes. It must be a multiple of 16 bytes, which is 8 halves or 4 floats, so \
             pad the rows."
        )
    } else {
        return;
    };
    world.findings.report(Kind::Pointer, actor, || format!("{} gives wmma {problem}", subject(actor)));
}

/// The compiler lets this through in a `__host__ __device__` function, and by way of a function pointer.
pub fn wrong_side(world: &mut World, actor: &Actor, what: &str) -> Stop {
    let side = if actor.thread.is_some() { "in a kernel" } else { "on the host" };
    unsupported(world, actor, &format!("{what} cannot be used {side}."))
}

pub fn unsupported(world: &mut World, actor: &Actor, message: &str) -> Stop {
    world.findings.file(super::finding(Kind::Unsupported, actor, message.into()));
    Stop::GaveUp
}
