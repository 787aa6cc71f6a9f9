//! Finds races by the memory model, and not by our schedule: two accesses race if they touch the same bytes
//! from different threads, one writes, they are not both atomic, and nothing orders them.

pub mod idioms;
mod kernel;
mod order;
mod ranges;
mod shadow;
pub mod streams;
mod timeline;
mod verdict;

use std::rc::Rc;

pub use kernel::{Effect, observe};
pub use order::BlockOrder;
use order::Releases;
pub use ranges::{observe_host, observe_transfer};
pub use shadow::Shadow;
use streams::{Clock, Streams};
pub use timeline::Role;
use timeline::{Access, Time, Timeline};

use super::Topic;
use crate::machine::memory::Space;
use crate::machine::shape::Shape;
use crate::machine::world::World;

/// Shadows may take this many times the program's own memory, and this much more.
const SHADOW_FACTOR: u64 = 6;
const SHADOW_ALLOWANCE: u64 = 12 << 20;
const MAX_STRETCHES: usize = 200_000;

pub struct Races {
    pub streams: Streams,
    timeline: Timeline,
    /// Everything before this time has been waited for by the host.
    awaited: Time,
    /// What the running launch or copy comes after.
    clock: Clock,
    /// Everything before this time is ordered before the running launch or copy.
    settled: Time,
    launch: u32,
    /// The allocations that the running kernel can write, if that is known.
    writable: Option<Vec<u32>>,
    /// The running block's.
    pub block: BlockOrder,
    releases: Releases,
    /// At least what the shadows take.
    shadow_bytes: u64,
    most_shadow_bytes: u64,
}

impl Races {
    pub fn new(most_shadow_bytes: u64) -> Self {
        let (streams, timeline, clock, block, releases) = Default::default();
        let (awaited, settled, launch, shadow_bytes) = (1, 1, 0, 0);
        Self {
            streams,
            timeline,
            awaited,
            clock,
            settled,
            launch,
            writable: None,
            block,
            releases,
            shadow_bytes,
            most_shadow_bytes,
        }
    }

    /// Starts a launch or a copy.
    pub fn begin(&mut self, stream: usize) {
        self.clock = self.streams.enqueue(stream);
        let now = self.timeline.skip();
        self.settled = if self.clock.includes(&self.streams.issued) { now } else { self.awaited };
    }

    pub fn begin_launch(&mut self, shape: &Shape, writable: Option<Vec<u32>>) {
        self.begin(shape.stream);
        (self.launch, self.writable, self.releases) = (shape.number, writable, Releases::default());
    }

    pub fn end(&mut self, stream: usize) {
        self.streams.complete(stream, self.timeline.skip());
    }

    pub fn host_waits_for(&mut self, clock: &Clock) {
        self.streams.host_waits_for(clock);
        if self.streams.host.includes(&self.streams.issued) {
            self.awaited = self.timeline.skip();
            self.timeline.forget();
        }
    }

    pub fn start_block(&mut self, shape: &Rc<Shape>, index: u64, warps: usize) {
        let now = self.timeline.start_turn(shape, index);
        self.block.restart(index, warps, now);
    }

    pub fn resume_block(&mut self, shape: &Rc<Shape>, block: BlockOrder) {
        self.block = block;
        self.block.turn_start = self.timeline.start_turn(shape, self.block.index);
    }

    pub fn pass_barrier(&mut self) {
        self.block.pass_barrier(self.timeline.tick());
    }

    pub fn meet(&mut self, warp: u32, lanes: u32, is_whole_warp: bool) {
        self.block.meet(warp, lanes, is_whole_warp, self.timeline.tick());
    }

    pub fn fence(&mut self, warp: u32, reaches_device: bool) {
        self.block.fence(warp, reaches_device, self.timeline.tick());
    }

    /// Whether an earlier access comes before what a thread of the running block does now.
    #[inline(always)]
    fn orders(&self, earlier: Access, was_atomic: bool, thread: u32) -> bool {
        earlier.time() >= self.block.turn_start && self.block.orders(earlier.thread(), earlier.time(), thread)
            || self.orders_from_afar(earlier, was_atomic, thread)
    }

    fn orders_from_afar(&self, earlier: Access, was_atomic: bool, thread: u32) -> bool {
        let time = earlier.time();
        let Some((shape, block)) = self.timeline.owner(time) else { return true };
        if shape.number != self.launch {
            return self.clock.covers(shape.stream, time);
        }
        let is_own_block = block == self.block.index;
        // A flag's own accesses come after the fence, and are ordered by having been seen.
        let is_flag = was_atomic || earlier.role() == Role::Watch;
        is_own_block && self.block.orders(earlier.thread(), time, thread)
            || time < self.block.acquired(thread)
                && (is_flag || self.releases.has_published(block, earlier.thread(), time, is_own_block))
    }
}

/// Keeps the check's memory in proportion, by forgetting accesses if it must. That can hide a race, but
/// cannot invent one.
pub fn economise(world: &mut World, line: u32) {
    let races = &mut world.races;
    let budget = (SHADOW_FACTOR * world.memory.used_bytes + SHADOW_ALLOWANCE).min(races.most_shadow_bytes);
    let is_timeline_full = races.timeline.length() > MAX_STRETCHES;
    if races.shadow_bytes <= budget && !is_timeline_full {
        return;
    }
    if is_timeline_full {
        races.timeline.forget();
    }
    let allocations = &mut world.memory.allocations;
    world.steps += allocations.len() as u64;
    for allocation in allocations.iter_mut() {
        allocation
            .shadow
            .take_if(|shadow| allocation.space != Space::Shared && shadow.latest() < races.awaited);
    }
    races.shadow_bytes = allocations
        .iter()
        .filter_map(|allocation| allocation.shadow.as_ref())
        .map(|shadow| shadow.bytes())
        .sum();
    if races.shadow_bytes > budget / 8 * 7 {
        allocations.iter_mut().for_each(|allocation| allocation.shadow = None);
        races.shadow_bytes = 0;
        world.findings.note(Topic::ForgottenAccesses, line, || {
            "To save memory, the race check forgot earlier accesses here, so it may miss a race between distant \
             blocks. With fewer elements it remembers them all."
                .into()
        });
    }
}

/// Whether the logical clock has room for another block.
pub fn has_time(world: &World) -> bool {
    !world.races.timeline.is_nearly_full()
}
