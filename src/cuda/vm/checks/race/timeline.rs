//! A logical clock, by which an access is remembered in 8 bytes.
//!
//! Time moves on whenever a block gets a turn or threads synchronize. So a time tells which block of which
//! launch was running, and comparing it with the time of a barrier tells which came first.

use std::rc::Rc;

use crate::machine::shape::{Shape, ThreadId};

/// The high bits count turns, and the low ones the synchronizations within a turn. 0 is before everything.
pub type Time = u64;

const TICK_BITS: u32 = 8;
const LINE_BITS: u32 = 15;
const ROLE_BITS: u32 = 2;
const THREAD_BITS: u32 = 10;
const TIME_SHIFT: u32 = LINE_BITS + ROLE_BITS + THREAD_BITS;

/// What the code around an access says of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Plain,
    /// A volatile read, which may watch what atomics write.
    Watch,
    /// A read that only gives `atomicCAS` its first guess.
    Seed,
    /// The test or the store of "if it is not yet marked, mark it".
    Mark,
}

/// A time, a thread of the block, a role and a line.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Access(u64);

impl Access {
    #[inline]
    pub fn new(time: Time, thread: u32, role: Role, line: u32) -> Self {
        let line = u64::from(line.min((1 << LINE_BITS) - 1));
        Self(
            time << TIME_SHIFT
                | u64::from(thread) << (LINE_BITS + ROLE_BITS)
                | (role as u64) << LINE_BITS
                | line,
        )
    }

    /// The same access, by a later lane of the warp.
    #[inline]
    pub fn by_lane(self, lane: u32) -> Self {
        Self(self.0 + (u64::from(lane) << (LINE_BITS + ROLE_BITS)))
    }

    #[inline]
    pub fn time(self) -> Time {
        self.0 >> TIME_SHIFT
    }

    #[inline]
    pub fn thread(self) -> u32 {
        (self.0 >> (LINE_BITS + ROLE_BITS)) as u32 % (1 << THREAD_BITS)
    }

    /// 0 if both are by the same thread, and otherwise far below the top bit.
    #[inline]
    pub fn thread_apart(self, other: Self) -> u64 {
        (self.0 ^ other.0) & ((1 << THREAD_BITS) - 1) << (LINE_BITS + ROLE_BITS)
    }

    #[inline]
    pub fn role(self) -> Role {
        [Role::Plain, Role::Watch, Role::Seed, Role::Mark][(self.0 >> LINE_BITS) as usize % (1 << ROLE_BITS)]
    }

    #[inline]
    pub fn line(self) -> u32 {
        self.0 as u32 % (1 << LINE_BITS)
    }
}

/// Turns in which consecutive blocks of a launch ran.
struct Stretch {
    first_turn: u64,
    first_block: u64,
    shape: Rc<Shape>,
}

#[derive(Default)]
pub struct Timeline {
    pub now: Time,
    stretches: Vec<Stretch>,
}

impl Timeline {
    /// Whether an [`Access`] will soon have no room for the time. That takes 500 million blocks.
    pub fn is_nearly_full(&self) -> bool {
        self.now >> (u64::BITS - TIME_SHIFT - 1) != 0
    }

    /// Moves on to a turn that is no block's.
    pub fn skip(&mut self) -> Time {
        self.now = ((self.now >> TICK_BITS) + 1) << TICK_BITS;
        self.now
    }

    pub fn start_turn(&mut self, shape: &Rc<Shape>, block: u64) -> Time {
        let turn = self.skip() >> TICK_BITS;
        let follows = |last: &Stretch| {
            Rc::ptr_eq(&last.shape, shape) && last.first_block + (turn - last.first_turn) == block
        };
        if !self.stretches.last().is_some_and(follows) {
            self.stretches.push(Stretch { first_turn: turn, first_block: block, shape: Rc::clone(shape) });
        }
        self.now
    }

    /// Returns a time that is after every access so far, and not after any to come.
    pub fn tick(&mut self) -> Time {
        if !(self.now + 1).is_multiple_of(1 << TICK_BITS) {
            self.now += 1;
        } else if let Some((shape, block)) = self.owner(self.now) {
            self.start_turn(&Rc::clone(shape), block);
        }
        self.now
    }

    /// The launch and block that were running. None if that has been forgotten.
    pub fn owner(&self, time: Time) -> Option<(&Rc<Shape>, u64)> {
        let turn = time >> TICK_BITS;
        let stretch = &self.stretches
            [self.stretches.partition_point(|stretch| stretch.first_turn <= turn).checked_sub(1)?];
        Some((&stretch.shape, stretch.first_block + (turn - stretch.first_turn)))
    }

    pub fn thread_of(&self, access: Access) -> Option<ThreadId> {
        let (shape, block) = self.owner(access.time())?;
        Some(ThreadId { shape: Rc::clone(shape), block, thread: access.thread() })
    }

    /// For when nothing so far can race with anything to come.
    pub fn forget(&mut self) {
        self.stretches.clear();
    }

    pub fn length(&self) -> usize {
        self.stretches.len()
    }
}
