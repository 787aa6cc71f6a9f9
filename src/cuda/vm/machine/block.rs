//! Runs a block: each warp in turn until it waits, and then the barrier at which all have met.

use warpwise_gpu::warp::{WARP_SIZE, warps_for};

use super::settings::cost;
use super::storage::Storage;
use super::warp::{Kernel, Path, Wait, Warp};
use super::world::{Stop, World};
use crate::checks::barrier::{self, Waiter};
use crate::checks::race::{BlockOrder, Shadow};
use crate::code::Program;

/// A block that reads flags lets others run after this many steps, even if it keeps changing memory.
const TURN_STEPS: u64 = 5_000_000;

#[derive(Default)]
pub struct Block {
    pub index: u64,
    warps: Vec<Warp>,
    next_warp: usize,
    turn_ends: u64,
    /// Whether its threads spun through their last round and changed nothing.
    pub is_stuck: bool,
}

pub enum Outcome {
    Done,
    Paused,
    /// It may need another block to act.
    Waiting,
}

/// A block that is not running, with the memory that is its own.
pub struct Suspended {
    block: Block,
    order: BlockOrder,
    memory: Vec<(u32, Storage, Option<Box<Shadow>>)>,
}

impl Block {
    pub fn start(&mut self, world: &mut World, kernel: &mut Kernel, index: u64) -> Result<(), Stop> {
        let warps = warps_for(kernel.shape().threads()) as usize;
        (self.index, self.next_warp, self.is_stuck) = (index, 0, false);
        self.turn_ends = world.steps + TURN_STEPS;
        world.races.start_block(kernel.shape(), index, warps);
        kernel.start_block(world, index)?;
        self.warps.resize_with(warps, Warp::default);
        (0..).zip(&mut self.warps).try_for_each(|(number, warp)| warp.start(world, kernel, number))
    }

    pub fn run(&mut self, world: &mut World, kernel: &mut Kernel) -> Result<Outcome, Stop> {
        loop {
            while let Some(warp) = self.warps.get_mut(self.next_warp) {
                if !warp.run(world, kernel)? {
                    return Ok(Outcome::Paused);
                }
                self.next_warp += 1;
            }
            self.next_warp = 0;
            world.steps += cost::PATH * self.warps.len() as u64;
            let (mut has_yielded, mut has_polled, mut has_changed) = (false, false, false);
            for warp in &mut self.warps {
                let round = warp.end_round();
                has_yielded |= round.yielded;
                has_polled |= round.polled;
                has_changed |= round.changed_memory;
            }
            if !has_yielded && !self.pass_barrier(world, kernel) {
                world.show(|probe, _| probe.block_ends(kernel));
                return Ok(Outcome::Done);
            }
            self.is_stuck = has_yielded && has_polled && !has_changed;
            if self.is_stuck || has_polled && world.steps > self.turn_ends {
                self.turn_ends = world.steps + TURN_STEPS;
                return Ok(Outcome::Waiting);
            }
        }
    }

    /// Lets all threads go on, even from different barriers. Returns false if none is left.
    fn pass_barrier(&mut self, world: &mut World, kernel: &Kernel) -> bool {
        let program = std::rc::Rc::clone(&world.program);
        let mut waiting = self.warps.iter().flat_map(|warp| warp.paths.iter().map(move |path| (warp, path)));
        let Some(first) = waiting.next() else { return false };
        let waiter = |(warp, path): (&Warp, &Path)| Waiter {
            thread: kernel.thread(warp.number, path.mask),
            line: path.line(&program),
        };
        if let Some(other) = waiting.find(|(_, path)| path.compare(first.1).is_ne()) {
            barrier::different_barriers(world, &waiter(first), &waiter(other));
        }
        let arrived: u32 = self.warps.iter().map(|warp| warp.live.count_ones()).sum();
        if arrived < kernel.shape().threads() {
            barrier::note_early_return(world, first.1.line(&program), kernel.shape().threads() - arrived);
        }
        let votes = self.warps.iter_mut().map(|warp| warp.barrier_votes(&program)).sum();
        self.warps.iter_mut().for_each(|warp| warp.leave_barrier(&program, votes, arrived));
        world.races.pass_barrier();
        world.show(|probe, world| probe.barrier_opens(world, kernel));
        true
    }

    /// The thread that runs next, and its line.
    pub fn running(&self, program: &Program) -> Option<(u32, u32)> {
        let warps = self.warps.iter().skip(self.next_warp).chain(&self.warps);
        let mut paths = warps.flat_map(|warp| warp.paths.iter().map(move |path| (warp, path)));
        let (warp, path) = paths.find(|(_, path)| matches!(path.wait, Wait::Ready | Wait::Yielded))?;
        let path = warp.paths.first_ready().unwrap_or(path);
        Some((warp.number * WARP_SIZE + path.mask.trailing_zeros(), path.line(program)))
    }

    pub fn suspend(self, world: &mut World, kernel: &Kernel) -> Suspended {
        world.steps += cost::API_CALL;
        let take =
            |id: u32| (id, std::mem::take(&mut world.memory[id].storage), world.memory[id].shadow.take());
        let memory = kernel.own_allocations().map(take).collect();
        Suspended { block: self, order: std::mem::take(&mut world.races.block), memory }
    }
}

impl Suspended {
    pub fn resume(mut self, world: &mut World, kernel: &mut Kernel) -> Block {
        for (id, storage, shadow) in self.memory {
            let left_over = std::mem::replace(&mut world.memory[id].storage, storage);
            world.memory.used_bytes -= left_over.bytes.len() as u64;
            world.memory[id].shadow = shadow;
        }
        world.races.resume_block(kernel.shape(), self.order);
        kernel.enter_block(self.block.index);
        self.block.turn_ends = world.steps + TURN_STEPS;
        self.block
    }

    pub fn discard(self, world: &mut World) {
        world.memory.used_bytes -=
            self.memory.iter().map(|(_, storage, _)| storage.bytes.len() as u64).sum::<u64>();
    }
}
