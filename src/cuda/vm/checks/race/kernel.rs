//! Checks a warp's access against the earlier ones, and remembers it.

use warpwise_gpu::warp::{Mask, WARP_SIZE};

use super::shadow::{Cells, Shadow, WarpRead, for_each_cell};
use super::timeline::{Access, Role, Time};
use super::verdict::{self, Conflict, Earlier};
use super::{BlockOrder, Races};
use crate::checks::access::Direction;
use crate::machine::memory::{Origin, QuickAccess, Space};
use crate::machine::settings::cost;
use crate::machine::storage::Storage;
use crate::machine::warp::Request;
use crate::machine::world::World;
use crate::report::Act;

const MAX_DEFERRED_READS: usize = 2_048;

/// What a request does to memory.
#[derive(Clone, Copy)]
pub enum Effect<'a> {
    Read,
    /// Gives each lane's value, as little-endian bytes.
    Write(&'a dyn Fn(u32) -> u128),
    /// A thread learns nothing from an atomic whose result it ignores.
    Atomic {
        is_used: bool,
    },
}

impl Effect<'_> {
    pub fn act(self) -> Act {
        match self {
            Self::Read => Act::Read,
            Self::Write(_) => Act::Write,
            Self::Atomic { .. } => Act::Atomic,
        }
    }
}

/// Call this before memory changes.
#[inline]
pub fn observe(world: &mut World, request: &Request, effect: Effect) {
    let (allocation, races) = (&world.memory[request.allocation], &world.races);
    let can_race = match (allocation.space, effect) {
        (Space::Local | Space::Constant | Space::Literal, _) => false,
        // With one stream, only the kernel itself could write what it reads.
        (Space::Device, Effect::Read)
            if races.streams.count() == 1 && matches!(allocation.origin, Origin::Heap { .. }) =>
        {
            races.writable.as_ref().is_none_or(|writable| writable.contains(&request.allocation))
        }
        _ => true,
    };
    if can_race && !(matches!(effect, Effect::Read) && defer_read(world, request)) {
        check_and_record(world, request, effect);
    }
}

/// A read of shared memory that nothing has written since the barrier needs no check.
#[inline(always)]
fn defer_read(world: &mut World, request: &Request) -> bool {
    let (shadow, block) =
        (&mut world.memory.allocations[request.allocation as usize].shadow, &world.races.block);
    let Some(shadow) =
        shadow.as_deref_mut().filter(|_| request.space == Space::Shared && request.role != Role::Watch)
    else {
        return false;
    };
    shadow.drop_deferred_before(block.barrier);
    let is_quiet = shadow.writes.latest.max(shadow.atomics.latest) < block.barrier;
    if !is_quiet || shadow.deferred.len() >= MAX_DEFERRED_READS || request.bytes >> shadow.shift == 0 {
        return false;
    }
    let access = Access::new(world.races.timeline.now, request.warp * WARP_SIZE, request.role, request.line);
    shadow.deferred.push(warp_read(request, access, block, block.barrier));
    true
}

#[inline(always)]
fn warp_read(request: &Request, access: Access, block: &BlockOrder, horizon: Time) -> WarpRead {
    let Request { mask, bytes, offsets, .. } = *request;
    let turn_start = if request.space == Space::Shared { 0 } else { block.turn_start };
    WarpRead {
        access,
        mask,
        bytes,
        offsets,
        horizon,
        turn_start,
        barrier: block.barrier,
        warp_met: block.met(request.warp),
    }
}

#[inline(never)]
fn check_and_record(world: &mut World, request: &Request, mut effect: Effect) {
    let (allocation, races) = (&mut world.memory.allocations[request.allocation as usize], &mut world.races);
    let is_shared = allocation.space == Space::Shared;
    // A volatile store that follows a fence raises a flag, as an atomic would.
    if matches!(effect, Effect::Write(_))
        && request.role == Role::Watch
        && races.block.can_release(request.warp)
    {
        effect = Effect::Atomic { is_used: false };
    }
    allocation.quick = QuickAccess::Nothing;
    let shadow = allocation.shadow.get_or_insert_default();
    let bytes_before = if is_shared { 0 } else { shadow.bytes() };
    shadow.fit(request.bytes);
    let role = if request.role == Role::Watch && !matches!(effect, Effect::Read) {
        Role::Plain
    } else {
        request.role
    };
    let mut check = Check {
        races,
        request,
        access: Access::new(races.timeline.now, request.warp * WARP_SIZE, role, request.line),
        horizon: if is_shared { races.block.barrier } else { races.settled },
        shift: shadow.shift,
        row: (request.bytes == 1 << shadow.shift && request.is_contiguous())
            .then_some((request.offsets[0] >> shadow.shift) as usize),
        conflicts: Vec::new(),
        passes: 0,
    };
    shadow.drop_deferred_before(check.horizon);
    let act = match effect {
        Effect::Read => check.read(shadow, is_shared),
        Effect::Write(value) => check.write(shadow, &allocation.storage, value),
        Effect::Atomic { .. } => check.atomic(shadow),
    };
    if !shadow.transfers.is_empty() {
        check.against_transfers(shadow, act);
    }
    let Check { conflicts, passes, .. } = check;
    world.steps += cost::WARP_ACCESS / 2
        + passes * cost::LANE * u64::from(request.mask.count_ones() * (request.bytes >> shadow.shift));
    let growth = if is_shared { 0 } else { shadow.bytes().saturating_sub(bytes_before) };
    races.shadow_bytes += growth;
    world.steps += growth / cost::BYTES_PER_STEP;
    signal(races, request, effect);
    for conflict in conflicts {
        verdict::judge_in_kernel(world, request, act, role, &conflict);
    }
}

/// Passes on what a fence made ready, and learns what others have passed on.
#[inline]
fn signal(races: &mut Races, request: &Request, effect: Effect) {
    let flags =
        || Mask(request.mask).lanes().map(|lane| (request.allocation, request.offsets[lane as usize]));
    if matches!((effect, request.role), (Effect::Read, Role::Watch) | (Effect::Atomic { is_used: true }, _)) {
        races.releases.acquire(&mut races.block, request.warp, flags());
    }
    if matches!(effect, Effect::Atomic { .. }) && races.block.can_release(request.warp) {
        races.releases.release(&races.block, request.warp, flags(), races.timeline.tick());
    }
}

struct Check<'a> {
    races: &'a Races,
    request: &'a Request,
    /// As lane 0 makes it.
    access: Access,
    /// Accesses before this cannot race with it.
    horizon: Time,
    shift: u32,
    /// The first cell, if the lanes have one each, in order. Such a row is checked at a glance.
    row: Option<usize>,
    conflicts: Vec<Conflict>,
    /// Over the lanes, for the count of steps.
    passes: u64,
}

impl Check<'_> {
    fn read(&mut self, shadow: &mut Shadow, is_shared: bool) -> Act {
        self.against(&shadow.writes, Act::Write, |_| true);
        if self.request.role != Role::Watch {
            self.against(&shadow.atomics, Act::Atomic, |_| true);
        }
        if !is_shared && self.replaces_row(&mut shadow.reads[0]) {
            return Act::Read;
        }
        let read = warp_read(self.request, self.access, &self.races.block, self.horizon);
        if is_shared {
            shadow.deferred.push(read);
            if shadow.deferred.len() >= MAX_DEFERRED_READS {
                self.passes += shadow.record_deferred() as u64;
            }
        } else {
            shadow.record_read(&read);
            self.passes += 1;
        }
        Act::Read
    }

    fn write(&mut self, shadow: &mut Shadow, storage: &Storage, value: &dyn Fn(u32) -> u128) -> Act {
        self.against_reads(shadow, |_| true);
        self.against(&shadow.atomics, Act::Atomic, |_| true);
        if self.replaces_row(&mut shadow.writes) {
            return Act::Write;
        }
        let (request, writes) = (self.request, &mut shadow.writes);
        writes.latest = self.access.time();
        self.passes += 1;
        for_each_cell(request.mask, &request.offsets, request.bytes, self.shift, |lane, cell| {
            let earlier = std::mem::replace(writes.get_mut(cell), self.access.by_lane(lane));
            if self.is_unordered(earlier, Act::Write, lane) {
                self.add(lane, earlier, Act::Write, changes_nothing(request, storage, value, lane));
            }
        });
        Act::Write
    }

    fn atomic(&mut self, shadow: &mut Shadow) -> Act {
        self.against_reads(shadow, |read| read.role() != Role::Watch);
        self.against(&shadow.writes, Act::Write, |_| true);
        let (request, atomics) = (self.request, &mut shadow.atomics);
        atomics.latest = self.access.time();
        self.passes += 1;
        for_each_cell(request.mask, &request.offsets, request.bytes, self.shift, |lane, cell| {
            *atomics.get_mut(cell) = self.access.by_lane(lane);
        });
        Act::Atomic
    }

    #[inline(always)]
    fn replaces_row(&self, cells: &mut Cells) -> bool {
        self.row.is_some_and(|first| {
            cells.replace_row(first, self.access, self.horizon, self.races.block.turn_start)
        })
    }

    #[inline(always)]
    fn against_reads(&mut self, shadow: &mut Shadow, counts: impl Fn(Access) -> bool) {
        if !shadow.deferred.is_empty() {
            self.passes += shadow.record_deferred() as u64;
        }
        shadow.reads.iter().for_each(|reads| self.against(reads, Act::Read, &counts));
    }

    #[inline(always)]
    fn against(&mut self, cells: &Cells, act: Act, counts: impl Fn(Access) -> bool) {
        let turn_start = self.races.block.turn_start;
        if cells.latest < self.horizon
            || self.row.is_some_and(|first| cells.is_row_clear(first, self.access, self.horizon, turn_start))
        {
            return;
        }
        self.passes += 1;
        let request = self.request;
        for_each_cell(request.mask, &request.offsets, request.bytes, self.shift, |lane, cell| {
            let earlier = cells.get(cell);
            if self.is_unordered(earlier, act, lane) && counts(earlier) {
                self.add(lane, earlier, act, false);
            }
        });
    }

    #[inline(always)]
    fn is_unordered(&self, earlier: Access, act: Act, lane: u32) -> bool {
        earlier.time() >= self.horizon
            && !self.races.orders(earlier, act == Act::Atomic, self.access.thread() + lane)
    }

    /// Keeps one conflict of each sort.
    #[cold]
    fn add(&mut self, lane: u32, access: Access, act: Act, is_same_value: bool) {
        let is_alike = |conflict: &Conflict| {
            matches!(conflict.earlier, Earlier::Thread(other, other_act)
                if (other.line(), other.role(), other_act, conflict.is_same_value) == (access.line(), access.role(), act, is_same_value))
        };
        if !self.conflicts.iter().any(is_alike) {
            self.passes += 4;
            self.conflicts.push(Conflict { lane, earlier: Earlier::Thread(access, act), is_same_value });
        }
    }

    fn against_transfers(&mut self, shadow: &Shadow, act: Act) {
        let request = self.request;
        for transfer in shadow.transfers.iter().rev().take_while(|transfer| transfer.time >= self.horizon) {
            if self.races.clock.covers(transfer.stream, transfer.time)
                || act == Act::Read && transfer.direction == Direction::Read
            {
                continue;
            }
            self.passes += 1;
            let overlaps = |lane: &u32| {
                let start = request.offsets[*lane as usize] as usize;
                start < transfer.range.end && transfer.range.start < start + request.bytes as usize
            };
            if let Some(lane) = Mask(request.mask).lanes().find(overlaps) {
                self.conflicts.push(Conflict {
                    lane,
                    earlier: Earlier::Transfer(transfer.clone()),
                    is_same_value: false,
                });
            }
        }
    }
}

/// Whether a lane stores what is there already, once the lanes before it have stored.
#[cold]
fn changes_nothing(request: &Request, storage: &Storage, value: &dyn Fn(u32) -> u128, lane: u32) -> bool {
    let (offset, bytes) = (request.offsets[lane as usize], request.bytes as usize);
    let stored = |lane| value(lane).to_le_bytes();
    match (0..lane)
        .rev()
        .find(|&other| request.mask >> other & 1 == 1 && request.offsets[other as usize] == offset)
    {
        Some(other) => stored(other)[..bytes] == stored(lane)[..bytes],
        None => storage.bytes[offset as usize..][..bytes] == stored(lane)[..bytes],
    }
}
