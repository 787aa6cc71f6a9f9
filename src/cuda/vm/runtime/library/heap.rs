//! `malloc` and `free`, and the checks that every way of freeing shares.

use crate::checks::finding;
use crate::checks::naming::{Named, subject};
use crate::code::Pointer;
use crate::machine::memory::{Allocator, Life, Origin, Space, Span};
use crate::machine::settings::cost;
use crate::machine::world::{Actor, Stop, World};
use crate::report::{Finding, Kind};

/// No machine has this much, so `malloc` fails as it would anywhere. Less than this meets our own limit.
const IMPOSSIBLE_BYTES: u64 = 1 << 46;

fn allocator(actor: &Actor) -> Allocator {
    if actor.thread.is_some() { Allocator::DeviceMalloc } else { Allocator::Malloc }
}

pub fn malloc(world: &mut World, actor: &Actor, bytes: u64) -> Result<Pointer, Stop> {
    if bytes >= IMPOSSIBLE_BYTES {
        return Ok(Pointer::NULL);
    }
    let space = if actor.thread.is_some() { Space::Device } else { Space::Host };
    let origin = Origin::Heap { by: allocator(actor), line: actor.line };
    let pointer = world.with_memory(actor.line, |memory, _| memory.allocate(space, origin, bytes))?;
    world.steps += cost::allocation(bytes);
    Ok(pointer)
}

pub fn calloc(world: &mut World, actor: &Actor, bytes: u64) -> Result<Pointer, Stop> {
    let pointer = malloc(world, actor, bytes)?;
    let storage = &mut world.memory[pointer.allocation()].storage;
    storage.mark_range(0..storage.bytes.len(), true);
    Ok(pointer)
}

pub fn realloc(world: &mut World, actor: &Actor, old: Pointer, bytes: u64) -> Result<Pointer, Stop> {
    if old == Pointer::NULL {
        return malloc(world, actor, bytes);
    }
    let old = allocation_to_free(world, actor, old, &[allocator(actor)]).ok_or(Stop::ABORTED)?;
    let new = malloc(world, actor, bytes)?;
    if new != Pointer::NULL {
        let whole = |allocation: u32| Span { allocation, range: 0..world.memory[allocation].size as usize };
        let (to, from) = (whole(new.allocation()), whole(old));
        world.memory.copy(&to, &from);
        world.memory.free(old, actor.line);
    }
    Ok(new)
}

pub fn free(world: &mut World, actor: &Actor, pointer: Pointer) -> Result<(), Stop> {
    if let Some(allocation) = allocation_to_free(world, actor, pointer, &[allocator(actor)]) {
        world.memory.free(allocation, actor.line);
    }
    Ok(())
}

/// Reports a pointer that is neither null nor the start of a live allocation from one of these.
pub fn allocation_to_free(
    world: &mut World,
    actor: &Actor,
    pointer: Pointer,
    allocators: &[Allocator],
) -> Option<u32> {
    if pointer == Pointer::NULL {
        return None;
    }
    let found = world.memory.find(pointer).map(|allocation| (allocation.origin, allocation.life));
    let (problem, other_line) = match found {
        Some((Origin::Heap { .. }, Life::Freed { line })) => {
            (format!("which was already freed on line {line}. Free it once."), Some(line))
        }
        Some((Origin::Heap { by, .. }, _)) if !allocators.contains(&by) => {
            (format!("which must be freed with {}.", by.releaser()), None)
        }
        Some((Origin::Heap { .. }, _)) if pointer.offset() == 0 => return Some(pointer.allocation()),
        Some((Origin::Heap { .. }, _)) => {
            (format!("but at byte {} and not at its start.", pointer.offset()), None)
        }
        _ => (format!("which did not come from {}.", allocators[0].name()), None),
    };
    world.steps += cost::API_CALL;
    if world.findings.is_new(Kind::Pointer, actor.line, other_line) {
        let message =
            format!("{} is given {}, {problem}", subject(actor), Named::at(world, pointer, None, 1).whole());
        world.findings.file(Finding { other_line, ..finding(Kind::Pointer, actor, message) });
    }
    None
}
