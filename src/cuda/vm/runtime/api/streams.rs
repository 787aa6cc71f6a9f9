//! Streams and events.

use super::{Failure, Outcome, give, refuse, wait_for};
use crate::checks::race::streams::{Clock, DEFAULT_STREAM};
use crate::checks::{Topic, limits};
use crate::code::arithmetic::Bits;
use crate::code::{Pointer, Scalar};
use crate::machine::Limits;
use crate::machine::world::{Actor, World};
use crate::report::Kind;
use crate::runtime::{CudaError, library};

const STREAM_NON_BLOCKING: u64 = 1;
const EVENT_DISABLE_TIMING: u64 = 2;
/// Well apart from the handles of streams.
const FIRST_EVENT: u64 = 0x10_0000;

/// None where an event has been destroyed.
pub type Events = Vec<Option<Event>>;

#[derive(Clone, Default)]
pub struct Event {
    /// The work that came before it.
    clock: Clock,
    /// None until it is recorded.
    nanoseconds: Option<u64>,
    is_timed: bool,
}

fn bad_handle(world: &mut World, actor: &Actor, thing: &str) -> Failure {
    let call = actor.through.unwrap_or("This call");
    world.findings.report(Kind::Pointer, actor, || {
        format!("{call} is given {thing} that was never created, or has been destroyed.")
    });
    CudaError::INVALID_RESOURCE_HANDLE.into()
}

fn too_many(world: &mut World, actor: &Actor, most: usize, things: &str) -> Failure {
    limits::reached(
        world,
        actor.line,
        format!("A program may have {most} {things} at once here. Use fewer, or destroy some."),
    )
    .into()
}

pub fn find(world: &mut World, actor: &Actor, handle: u64) -> Outcome<usize> {
    world.races.streams.find(handle).ok_or_else(|| bad_handle(world, actor, "a stream"))
}

pub fn create(world: &mut World, actor: &Actor, result: Pointer, flags: u64) -> Outcome {
    let handle = world.races.streams.create(flags & STREAM_NON_BLOCKING == 0);
    let handle = handle.ok_or_else(|| too_many(world, actor, Limits::STREAMS, "streams"))?;
    give(world, actor, result, Scalar::U64, handle)
}

pub fn destroy(world: &mut World, actor: &Actor, handle: u64) -> Outcome {
    match find(world, actor, handle)? {
        DEFAULT_STREAM => Err(refuse(
            world,
            actor,
            CudaError::INVALID_RESOURCE_HANDLE,
            "the default stream cannot be destroyed",
        )),
        stream => {
            world.races.streams.destroy(stream);
            Ok(())
        }
    }
}

pub fn synchronize(world: &mut World, actor: &Actor, handle: u64) -> Outcome {
    let stream = find(world, actor, handle)?;
    let clock = world.races.streams.enqueue(stream);
    wait_for(world, &clock)
}

fn find_event(world: &mut World, actor: &Actor, handle: u64) -> Outcome<(usize, Event)> {
    let index = usize::try_from(handle.wrapping_sub(FIRST_EVENT)).unwrap_or(usize::MAX);
    let event = world.runtime.events.get(index).cloned().flatten();
    event.map(|event| (index, event)).ok_or_else(|| bad_handle(world, actor, "an event"))
}

pub fn create_event(world: &mut World, actor: &Actor, result: Pointer, flags: u64) -> Outcome {
    let events = &mut world.runtime.events;
    // Handles are used again only when they must be, so that a stale one is noticed.
    if events.len() < Limits::EVENTS {
        events.push(None);
    }
    let Some(index) = events.iter().rposition(Option::is_none) else {
        return Err(too_many(world, actor, Limits::EVENTS, "events"));
    };
    events[index] = Some(Event { is_timed: flags & EVENT_DISABLE_TIMING == 0, ..Event::default() });
    world.steps += (events.len() - index) as u64;
    give(world, actor, result, Scalar::U64, FIRST_EVENT + index as u64)
}

pub fn destroy_event(world: &mut World, actor: &Actor, handle: u64) -> Outcome {
    let (index, _) = find_event(world, actor, handle)?;
    world.runtime.events[index] = None;
    Ok(())
}

pub fn record_event(world: &mut World, actor: &Actor, event: u64, stream: u64) -> Outcome {
    let ((index, event), stream) = (find_event(world, actor, event)?, find(world, actor, stream)?);
    let nanoseconds = Some(world.steps.saturating_add(world.runtime.slept_nanoseconds));
    world.runtime.events[index] =
        Some(Event { clock: world.races.streams.enqueue(stream), nanoseconds, ..event });
    Ok(())
}

pub fn wait_for_event(world: &mut World, actor: &Actor, stream: u64, event: u64) -> Outcome {
    let (stream, (_, event)) = (find(world, actor, stream)?, find_event(world, actor, event)?);
    world.races.streams.make_wait(stream, &event.clock);
    Ok(())
}

pub fn synchronize_event(world: &mut World, actor: &Actor, handle: u64) -> Outcome {
    let (_, event) = find_event(world, actor, handle)?;
    wait_for(world, &event.clock)
}

pub fn elapsed_time(world: &mut World, actor: &Actor, result: Pointer, start: u64, end: u64) -> Outcome {
    let ((_, start), (_, end)) = (find_event(world, actor, start)?, find_event(world, actor, end)?);
    let Some((from, to)) = start.nanoseconds.zip(end.nanoseconds).filter(|_| start.is_timed && end.is_timed)
    else {
        return Err(refuse(
            world,
            actor,
            CudaError::INVALID_RESOURCE_HANDLE,
            "one of its events has not recorded a time",
        ));
    };
    library::nanoseconds(world, actor.line);
    if !world.races.streams.host.includes(&end.clock) {
        world.findings.note(Topic::UnawaitedEvent, actor.line, || {
            "On a GPU this may fail with cudaErrorNotReady, as nothing has waited for the second event. Call \
             cudaEventSynchronize on it first."
                .into()
        });
    }
    give(world, actor, result, Scalar::F32, (((to as f64 - from as f64) / 1e6) as f32).bits())
}
