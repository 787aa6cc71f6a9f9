//! Allocating, copying and filling device memory.

use super::{Outcome, give, refuse, streams, wait_for, wait_for_device};
use crate::checks::access::{self, Direction};
use crate::checks::naming::{Named, count};
use crate::checks::race::observe_transfer;
use crate::code::{GlobalSpace, Pointer, Scalar};
use crate::machine::memory::{Allocation, Allocator, Life, Origin, QuickAccess, Space, Span};
use crate::machine::settings::cost;
use crate::machine::world::{Actor, World};
use crate::report::Kind;
use crate::runtime::library::allocation_to_free;
use crate::runtime::{Arguments, CudaError};

pub fn allocate(world: &mut World, actor: &Actor, by: Allocator, result: Pointer, bytes: u64) -> Outcome {
    give(world, actor, result, Scalar::U64, Pointer::NULL.0)?;
    if bytes > world.settings.device.memory_bytes {
        let reason = format!("{} is more than the device has", count(bytes, "byte"));
        return Err(refuse(world, actor, CudaError::MEMORY_ALLOCATION, &reason));
    }
    let space = match by {
        Allocator::CudaMallocManaged => Space::Managed,
        Allocator::CudaMallocHost => Space::Pinned,
        _ => Space::Device,
    };
    let origin = Origin::Heap { by, line: actor.line };
    let pointer = world.with_memory(actor.line, |memory, _| memory.allocate(space, origin, bytes))?;
    world.steps += cost::allocation(bytes);
    give(world, actor, result, Scalar::U64, pointer.0)
}

/// Freeing waits for the device.
pub fn free(world: &mut World, actor: &Actor, pointer: Pointer, allocators: &[Allocator]) -> Outcome {
    if pointer == Pointer::NULL {
        return Ok(());
    }
    let allocation = allocation_to_free(world, actor, pointer, allocators).ok_or(CudaError::INVALID_VALUE)?;
    world.memory.free(allocation, actor.line);
    wait_for_device(world)
}

/// The memory stays, so that the many programs that free it afterwards are not accused.
pub fn reset(world: &mut World) {
    world.runtime.failure = None;
    world.runtime.last_error = CudaError::SUCCESS;
    wait_for_device(world).ok();
}

/// Pins or unpins the whole allocation.
pub fn change_space(world: &mut World, pointer: Pointer, from: Space, to: Space) -> Outcome {
    let suits =
        |allocation: &&Allocation| [from, to].contains(&allocation.space) && allocation.life == Life::Live;
    world.memory.find(pointer).filter(suits).ok_or(CudaError::INVALID_VALUE)?;
    let allocation = &mut world.memory[pointer.allocation()];
    (allocation.space, allocation.shadow, allocation.quick) = (to, None, QuickAccess::Write);
    Ok(())
}

pub fn info(world: &mut World, actor: &Actor, free: Pointer, total: Pointer) -> Outcome {
    let on_device = world
        .memory
        .allocations
        .iter()
        .filter(|allocation| matches!(allocation.space, Space::Device | Space::Managed));
    let used: u64 = on_device.map(|allocation| allocation.storage.bytes.len() as u64).sum();
    world.steps += world.memory.allocations.len() as u64;
    let size = world.settings.device.memory_bytes;
    give(world, actor, free, Scalar::U64, size.saturating_sub(used))?;
    give(world, actor, total, Scalar::U64, size)
}

/// As a `cudaMemoryType`.
pub fn memory_type(world: &World, pointer: Pointer) -> u64 {
    match world
        .memory
        .find(pointer)
        .filter(|allocation| allocation.life == Life::Live)
        .map(|allocation| allocation.space)
    {
        Some(Space::Pinned) => 1,
        Some(Space::Device | Space::Constant) => 2,
        Some(Space::Managed) => 3,
        _ => 0,
    }
}

/// Any pointer but a stand-in's comes back as it is.
pub fn symbol_address(world: &World, pointer: Pointer) -> Pointer {
    if let Some(Origin::Global(id)) = world.memory.find(pointer).map(|allocation| allocation.origin)
        && let GlobalSpace::StandIn(real) = world.program.globals[id.0 as usize].space
    {
        return Pointer(real.address()).plus(pointer.offset().into());
    }
    pointer
}

pub fn symbol_size(world: &World, pointer: Pointer) -> u64 {
    let is_symbol = |allocation: &&Allocation| {
        matches!(allocation.origin, Origin::Global(_))
            && matches!(allocation.space, Space::Device | Space::Constant | Space::Managed)
    };
    world.memory.find(pointer).filter(is_symbol).map_or(0, |allocation| allocation.size.into())
}

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Host,
    Device,
    Either,
}

/// By the value of `cudaMemcpyKind`: its name, its source and its destination.
const KINDS: [(&str, Side, Side); 5] = [
    ("cudaMemcpyHostToHost", Side::Host, Side::Host),
    ("cudaMemcpyHostToDevice", Side::Host, Side::Device),
    ("cudaMemcpyDeviceToHost", Side::Device, Side::Host),
    ("cudaMemcpyDeviceToDevice", Side::Device, Side::Device),
    ("cudaMemcpyDefault", Side::Either, Side::Either),
];

/// One end of a copy or fill. `claim` is what says which side it should be on.
fn end(
    world: &mut World,
    actor: &Actor,
    pointer: Pointer,
    bytes: u64,
    direction: Direction,
    (claim, side): (&str, Side),
) -> Outcome<Span> {
    let located = access::allocation_of(&world.memory, pointer).and_then(|allocation| {
        access::is_live(allocation)?;
        match (allocation.space, direction) {
            (Space::Literal, Direction::Write) => Err(access::Fault::ReadOnly),
            (space, _) => Ok((space, access::span_within(allocation, pointer, bytes, 0))),
        }
    });
    let actual = match located {
        Ok((Space::Host | Space::Literal, _)) => Side::Host,
        Ok((Space::Pinned | Space::Managed, _)) | Err(_) => Side::Either,
        Ok(_) => Side::Device,
    };
    if actual != side && actual != Side::Either && side != Side::Either {
        let role = if direction == Direction::Read { "source" } else { "destination" };
        let (is, should_be) = if actual == Side::Host { ("host", "device") } else { ("device", "host") };
        let whole = Named::at(world, pointer, None, 1).whole();
        world.findings.expects_unset = true;
        world.findings.report(Kind::Pointer, actor, || {
            format!(
                "{claim} needs its {role} to be {should_be} memory, but {whole} is {is} memory. The destination comes \
                 first; check the order, the direction and any stray &."
            )
        });
        return Err(CudaError::INVALID_VALUE.into());
    }
    located.and_then(|(_, span)| span).map_err(|fault| {
        access::report(world, actor, fault, pointer, bytes, direction);
        CudaError::INVALID_VALUE.into()
    })
}

/// `stream` is None for the call that waits.
pub fn copy(world: &mut World, actor: &Actor, arguments: &Arguments, stream: Option<u64>) -> Outcome {
    let Some(&(kind, from_side, to_side)) =
        usize::try_from(arguments.bits(3)).ok().and_then(|kind| KINDS.get(kind))
    else {
        return Err(refuse(
            world,
            actor,
            CudaError::INVALID_MEMCPY_DIRECTION,
            "its last argument is no direction",
        ));
    };
    let (queue, bytes) = (streams::find(world, actor, stream.unwrap_or(0))?, arguments.bits(2));
    if bytes == 0 {
        return Ok(());
    }
    let to = end(world, actor, arguments.pointer(0), bytes, Direction::Write, (kind, to_side))?;
    let from = end(world, actor, arguments.pointer(1), bytes, Direction::Read, (kind, from_side))?;
    // The driver stages ordinary host memory, so the call is done with it by the time it returns.
    let is_pageable =
        |span: &Span| matches!(world.memory[span.allocation].space, Space::Host | Space::Literal);
    let waits = stream.is_none() || is_pageable(&to);
    let [to_outlasts, from_outlasts] =
        [&to, &from].map(|span| (!waits && !is_pageable(span)).then_some(queue));
    world.races.begin(queue);
    observe_transfer(world, actor, &from, Direction::Read, from_outlasts);
    observe_transfer(world, actor, &to, Direction::Write, to_outlasts);
    if world.runtime.failure.is_none() {
        world.memory.copy(&to, &from);
        world.show(|probe, _| probe.transfer(&to, actor.line));
    }
    finish(world, queue, bytes, waits)
}

pub fn fill(world: &mut World, actor: &Actor, arguments: &Arguments, stream: Option<u64>) -> Outcome {
    let (queue, bytes) = (streams::find(world, actor, stream.unwrap_or(0))?, arguments.bits(2));
    if bytes == 0 {
        return Ok(());
    }
    let span =
        end(world, actor, arguments.pointer(0), bytes, Direction::Write, ("cudaMemset", Side::Device))?;
    // `cudaMemset` waits only if the host can see the memory.
    let waits = stream.is_none() && world.memory[span.allocation].space != Space::Device;
    world.races.begin(queue);
    observe_transfer(world, actor, &span, Direction::Write, (!waits).then_some(queue));
    world.show(|probe, _| probe.transfer(&span, actor.line));
    world.memory[span.allocation].storage.fill(span.range, arguments.bits(1) as u8);
    finish(world, queue, bytes, waits)
}

fn finish(world: &mut World, stream: usize, bytes: u64, waits: bool) -> Outcome {
    world.steps += bytes / (2 * cost::BYTES_PER_STEP);
    world.races.end(stream);
    if !waits {
        return Ok(());
    }
    let clock = world.races.streams.enqueue(stream);
    wait_for(world, &clock)
}
