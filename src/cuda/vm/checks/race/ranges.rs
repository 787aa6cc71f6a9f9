//! Checks the host's accesses and asynchronous copies against work that may still be running.

use super::shadow::{Shadow, Transfer};
use super::streams::Clock;
use super::timeline::{Time, Timeline};
use super::verdict::{self, Earlier};
use crate::checks::access::Direction;
use crate::machine::memory::{QuickAccess, Span};
use crate::machine::settings::cost;
use crate::machine::world::{Actor, World};
use crate::report::Act;

const MAX_TRANSFERS: usize = 256;

/// For managed or pinned memory that the device has touched. What the host does is not remembered, since
/// all later work comes after it.
pub fn observe_host(world: &mut World, actor: &Actor, span: &Span, direction: Direction) {
    let (allocation, races) = (&mut world.memory.allocations[span.allocation as usize], &world.races);
    let Some(shadow) = allocation.shadow.as_ref().filter(|shadow| shadow.latest() >= races.awaited) else {
        allocation.quick = QuickAccess::Write;
        return;
    };
    world.steps += cost::FAULT + shadow.transfers.len() as u64;
    if let Some((offset, earlier)) =
        first_conflict(shadow, &races.timeline, &races.streams.host, races.awaited, span, direction)
    {
        verdict::judge_range(world, actor, span.allocation, offset, direction, &earlier, true);
    }
}

/// For one side of a copy or fill that has begun. It is remembered if it may outlast the call.
pub fn observe_transfer(
    world: &mut World,
    actor: &Actor,
    span: &Span,
    direction: Direction,
    outlasts_in: Option<usize>,
) {
    let (allocation, races) = (&mut world.memory.allocations[span.allocation as usize], &world.races);
    let shadow = allocation.shadow.as_ref().filter(|shadow| shadow.latest() >= races.settled);
    let conflict = shadow.and_then(|shadow| {
        first_conflict(shadow, &races.timeline, &races.clock, races.settled, span, direction)
    });
    world.steps += shadow.map_or(0, |shadow| (span.range.len() + shadow.transfers.len()) as u64);
    if let Some(stream) = outlasts_in {
        allocation.quick = QuickAccess::Nothing;
        let transfers = &mut allocation.shadow.get_or_insert_default().transfers;
        transfers.retain(|old| {
            let is_repeated = (old.stream, &old.range, old.direction) == (stream, &span.range, direction);
            !is_repeated && !races.streams.host.covers(old.stream, old.time)
        });
        if transfers.len() == MAX_TRANSFERS {
            transfers.remove(0);
        }
        transfers.push(Transfer {
            range: span.range.clone(),
            direction,
            stream,
            time: races.timeline.now,
            line: actor.line,
        });
    }
    if let Some((offset, earlier)) = conflict {
        verdict::judge_range(world, actor, span.allocation, offset, direction, &earlier, false);
    }
}

/// The first byte of the span that work outside the clock has touched, and that work.
fn first_conflict(
    shadow: &Shadow,
    timeline: &Timeline,
    clock: &Clock,
    horizon: Time,
    span: &Span,
    direction: Direction,
) -> Option<(usize, Earlier)> {
    let (range, is_write) = (&span.range, direction == Direction::Write);
    let clashes = |transfer: &&Transfer| {
        (is_write || transfer.direction == Direction::Write)
            && transfer.range.start.max(range.start) < transfer.range.end.min(range.end)
            && !clock.covers(transfer.stream, transfer.time)
    };
    if let Some(transfer) = shadow.transfers.iter().find(clashes) {
        return Some((transfer.range.start.max(range.start), Earlier::Transfer(transfer.clone())));
    }
    let kinds = [
        (&shadow.writes, Act::Write),
        (&shadow.atomics, Act::Atomic),
        (&shadow.reads[0], Act::Read),
        (&shadow.reads[1], Act::Read),
    ];
    let mut kinds =
        kinds.into_iter().filter(|(cells, act)| cells.latest >= horizon && (is_write || *act != Act::Read));
    kinds.find_map(|(cells, act)| {
        (range.start >> shadow.shift..range.end.div_ceil(1 << shadow.shift)).find_map(|cell| {
            let access = cells.get(cell);
            let is_pending = access.time() >= horizon
                && timeline
                    .owner(access.time())
                    .is_some_and(|(shape, _)| !clock.covers(shape.stream, access.time()));
            is_pending.then(|| ((cell << shadow.shift).max(range.start), Earlier::Thread(access, act)))
        })
    })
}
