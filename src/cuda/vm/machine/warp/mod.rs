//! Runs 32 threads at a time, each instruction under a mask of the lanes that take part.

mod builtins;
mod calls;
mod collectives;
mod compute;
mod context;
mod loads;
mod paths;
mod ramp;
mod registers;
mod request;
mod watch;

use std::rc::Rc;

use compute::Operands;
pub use context::Kernel;
use paths::Paths;
pub use paths::{Frame, Path, Wait};
use registers::{Registers, Slot};
pub use request::Request;
use request::Site;
use warpwise_gpu::warp::{Mask, WARP_SIZE};
pub use watch::Stretch;

use super::settings::cost;
use super::world::{Stop, World};
use crate::checks::faults;
use crate::checks::race::{self, Effect};
use crate::checks::unset::{self, UnsetOrigin, UnsetRegisters};
use crate::code::{Geometry, Instruction, Pointer, Reg};

/// A loop that has read the same flags this often, and changed nothing, lets other threads run.
const IDLE_POLLS: u32 = 8;
/// So does any loop after this many steps.
const TURN_STEPS: u64 = 50_000_000;

#[derive(Default)]
pub struct Warp {
    /// Within its block.
    pub number: u32,
    /// The lanes whose threads have not ended.
    pub live: u32,
    pub paths: Paths,
    registers: Registers,
    unset: UnsetRegisters,
    round: Round,
    /// The step at which its turn is over, once that has begun.
    turn_ends: Option<u64>,
    /// The instructions and addresses of its latest polls.
    polls: [u64; 4],
    idle_polls: u32,
    /// Whether a replay follows it line by line.
    is_watched: bool,
}

/// What a warp did since the block last went round its warps.
#[derive(Default)]
pub struct Round {
    pub yielded: bool,
    /// Whether it read a flag again.
    pub polled: bool,
    pub changed_memory: bool,
}

/// What an instruction needs beyond the warp.
struct Step<'a> {
    world: &'a mut World,
    kernel: &'a mut Kernel,
    mask: u32,
    base: usize,
    pc: usize,
    line: u32,
    /// The first instruction that a watcher has not been told of.
    start: usize,
}

impl Step<'_> {
    #[inline(always)]
    fn slot(&self, register: Reg) -> Slot {
        Slot(self.base + register.0 as usize)
    }

    /// Call this before memory changes.
    #[inline(always)]
    fn observe(&mut self, request: &Request, effect: Effect) {
        self.world.show(|probe, world| probe.access(world, self.kernel, request, effect.act()));
        race::observe(self.world, request, effect);
    }

    #[inline(always)]
    fn operands(&self, to: Reg, left: Reg, right: Reg) -> Operands {
        Operands { to: self.slot(to), left: self.slot(left), right: self.slot(right), mask: self.mask }
    }
}

/// Like `?`, but leaves only the loop, after which the counts are brought up to date.
macro_rules! or_stop {
    ($result:expr) => {
        match $result {
            Ok(value) => value,
            Err(stop) => break Err(stop),
        }
    };
}

impl Warp {
    pub fn start(&mut self, world: &mut World, kernel: &mut Kernel, number: u32) -> Result<(), Stop> {
        let shape = Rc::clone(kernel.shape());
        let live = u32::MAX >> (WARP_SIZE - (shape.threads() - number * WARP_SIZE).min(WARP_SIZE));
        (self.number, self.live, self.registers.idle) = (number, live, !live);
        (self.round, self.turn_ends, self.polls, self.idle_polls) = Default::default();
        self.unset.clear_range(0..usize::MAX, u32::MAX);
        self.paths.clear();
        let mut entry = shape.kernel;
        self.is_watched = false;
        world.show(|probe, world| (entry, self.is_watched) = probe.warp_starts(world, kernel, number));
        let frame = self.new_frame(world, kernel, entry, 0, 0, shape.line)?;
        let parameters = world.program.functions[shape.kernel.0 as usize].parameters as usize;
        for (slot, argument) in kernel.arguments.iter().take(parameters).enumerate() {
            self.registers.set_uniform_value(Slot(slot), argument.bits, true, u32::MAX);
            if let Some(origin) = argument.unset {
                self.unset.mark(slot, live, origin);
            }
        }
        self.paths.add(Path { mask: live, frame, callers: Vec::new(), wait: Wait::Ready });
        world.steps += cost::WARP_START;
        Ok(())
    }

    /// Runs until every lane waits or has ended. Returns false if it paused before that.
    pub fn run(&mut self, world: &mut World, kernel: &mut Kernel) -> Result<bool, Stop> {
        while !world.must_pause() {
            self.turn_ends.get_or_insert(world.steps + TURN_STEPS);
            if let Some(mut path) = self.paths.take_first_ready() {
                let outcome = self.run_path(world, kernel, &mut path);
                self.paths.add(path);
                outcome?;
            } else if !self.gather_waiting_lanes(world, kernel)? {
                self.turn_ends = None;
                return Ok(true);
            }
        }
        Ok(false)
    }

    pub fn end_round(&mut self) -> Round {
        self.idle_polls = 0;
        Round { yielded: self.paths.wake(Wait::Yielded, |_| {}), ..std::mem::take(&mut self.round) }
    }

    /// Runs one path until it waits, splits, meets another, enters or leaves a function, or must pause.
    fn run_path(&mut self, world: &mut World, kernel: &mut Kernel, path: &mut Path) -> Result<(), Stop> {
        let program = Rc::clone(&world.program);
        let Frame { function: id, mut pc, base, locals, call_line } = path.frame;
        let (function, roles) = (&program.functions[id.0 as usize], kernel.roles(&program, id));
        let meeting_point = self.paths.meeting_point(path);
        let (mask, active) = (path.mask, u64::from(path.mask.count_ones()));
        let (code, places) = (&function.code[..], &function.places[..function.code.len()]);
        let step = &mut Step { world, kernel, mask, base, pc, line: 0, start: pc };
        // What has run since the line changed, which is quicker to count here than in memory.
        let (mut issued, mut steps) = (0, 0);
        let outcome = loop {
            let (instruction, own_line) = (&code[pc], places[pc].line);
            let line = if own_line == 0 { call_line } else { own_line };
            if line != step.line {
                step.world.counters.issue(step.line, issued, active);
                self.watch(step, path);
                (step.line, step.start, issued) = (line, pc, 0);
            }
            (step.pc, issued, steps) = (pc, issued + 1, steps + cost::WARP_INSTRUCTION);
            if self.unset.any() {
                self.follow_unset(step, instruction);
            }
            let mut next = pc + 1;
            match *instruction {
                Instruction::Constant { to, bits } => {
                    self.registers.set_uniform_value(step.slot(to), bits, true, mask)
                }
                Instruction::Move { to, from } => self.registers.copy(step.slot(to), step.slot(from), mask),
                Instruction::Unset { to, label } => {
                    self.registers.set_uniform_value(step.slot(to), 0, true, mask);
                    self.unset.mark(step.slot(to).0, mask, UnsetOrigin::variable(label, step.line));
                }
                Instruction::Unary { op, ty, to, from } => {
                    steps += self.registers.unary(op, ty, step.slot(to), step.slot(from), mask)
                }
                Instruction::Binary { op, ty, to, left, right } => {
                    let mut faulty = 0;
                    steps += self.registers.binary(op, ty, step.operands(to, left, right), &mut faulty);
                    if ty.is_float() {
                        step.world.counters.flops(step.line, active);
                    } else if faulty != 0 {
                        faults::divided_by_zero(
                            step.world,
                            &step.kernel.actor(self.number, faulty.trailing_zeros(), step.line),
                        );
                    }
                }
                Instruction::Compare { op, ty, to, left, right } => {
                    steps += self.registers.compare(op, ty, step.operands(to, left, right))
                }
                Instruction::Convert { to_ty, from_ty, to, from } => {
                    steps += self.registers.convert(to_ty, from_ty, step.slot(to), step.slot(from), mask);
                }
                Instruction::Offset { to, base, index, index_ty, scale } => {
                    steps += self.registers.offset(index_ty, scale, step.operands(to, base, index));
                }
                Instruction::Geometry { to, of, axis } => self.geometry(step, to, of, axis.into()),
                Instruction::LocalAddress { to, local } => {
                    self.registers.set_uniform_value(
                        step.slot(to),
                        Pointer::to(locals + local.0).0,
                        true,
                        mask,
                    );
                }
                Instruction::Declare { local, .. } => self.declare(step, locals + local.0),
                Instruction::Load { ty, to, from } => {
                    or_stop!(self.load(step, ty, to, Site::new(from, roles[pc])))
                }
                Instruction::Store { ty, to, from } => {
                    or_stop!(self.store(step, ty, Site::new(to, roles[pc]), from))
                }
                Instruction::Copy { to, from, bytes, align } => {
                    or_stop!(self.copy(step, to, Some(from), bytes, align))
                }
                Instruction::Zero { to, bytes, align } => or_stop!(self.copy(step, to, None, bytes, align)),
                Instruction::Jump { target } => next = target as usize,
                Instruction::Branch { condition, when, target, counted } => {
                    let nonzero = self.registers.nonzero(step.slot(condition), mask);
                    let taken = if when { nonzero } else { mask & !nonzero };
                    if counted && own_line != 0 {
                        step.world.counters.branch(step.line, mask, taken);
                    }
                    if taken == mask {
                        next = target as usize;
                    } else if taken != 0 {
                        self.paths.add(path.split(taken, target as usize));
                        break self.reschedule(step, path, next);
                    }
                }
                Instruction::Switch(ref switch) => break self.switch(step, path, switch),
                Instruction::Call(ref call) => {
                    self.watch(step, path);
                    break self.call(step, path, call);
                }
                Instruction::Return { value } => {
                    self.watch(step, path);
                    break self.leave(step, path, value);
                }
                Instruction::Builtin(ref call) => {
                    path.frame.pc = step.pc;
                    path.wait = or_stop!(self.builtin(step, path, call, roles[pc]));
                    if path.wait != Wait::Ready {
                        break self.reschedule(step, path, step.pc);
                    }
                }
                Instruction::Launch(_) => {
                    let actor = step.kernel.actor(self.number, mask.trailing_zeros(), step.line);
                    break Err(faults::wrong_side(step.world, &actor, "A launch"));
                }
            }
            if next >= meeting_point {
                break self.reschedule(step, path, next);
            }
            if next <= pc {
                step.world.steps += std::mem::take(&mut steps);
                self.watch_loop(step, path);
                if self.leaves_loop(step, path) {
                    path.frame.pc = next;
                    break Ok(());
                }
            }
            pc = next;
        };
        step.world.counters.issue(step.line, issued, active);
        step.world.steps += steps;
        self.watch(step, path);
        outcome
    }

    fn reschedule(&self, step: &mut Step, path: &mut Path, pc: usize) -> Result<(), Stop> {
        path.frame.pc = pc;
        step.world.steps += cost::PATH * (2 + self.paths.iter().len() * (1 + path.callers.len() / 8)) as u64;
        Ok(())
    }

    /// At the foot of a loop: whether to let other threads run, or to pause.
    #[inline(always)]
    fn leaves_loop(&mut self, step: &Step, path: &mut Path) -> bool {
        if self.idle_polls >= IDLE_POLLS || Some(step.world.steps) > self.turn_ends {
            (path.wait, self.idle_polls, self.turn_ends) = (Wait::Yielded, 0, None);
        }
        path.wait == Wait::Yielded || step.world.must_pause()
    }

    /// Notes a volatile read, or an atomic that changed nothing.
    fn note_poll(&mut self, step: &mut Step, request: &Request) {
        let poll = Pointer::from_halves(request.allocation, request.offsets[0]).0 ^ (step.pc as u64) << 48;
        if self.polls.contains(&poll) {
            self.idle_polls += 1;
            self.round.polled = true;
            step.world.steps += 2 * cost::WARP_ACCESS;
        } else {
            self.polls.rotate_right(1);
            self.polls[0] = poll;
        }
    }

    #[inline]
    fn note_change(&mut self) {
        (self.idle_polls, self.round.changed_memory) = (0, true);
    }

    #[cold]
    fn follow_unset(&mut self, step: &mut Step, instruction: &Instruction) {
        step.world.steps += cost::FAULT;
        if let Some(found) = self.unset.before(instruction, step.base, step.mask) {
            unset::report(
                step.world,
                &step.kernel.actor(self.number, found.lane, step.line),
                &found,
                instruction,
            );
        }
    }

    fn geometry(&mut self, step: &Step, to: Reg, of: Geometry, axis: usize) {
        let (to, kernel) = (step.slot(to).low(), &step.kernel);
        let value = match of {
            Geometry::ThreadIdx => {
                return match &kernel.thread_idx[self.number as usize][axis] {
                    (Some(ramp), _) => self.registers.set_ramp(to, *ramp, step.mask),
                    (None, lanes) => self.registers.set_lanes(to, lanes, step.mask),
                };
            }
            Geometry::BlockIdx => kernel.block_idx[axis],
            Geometry::BlockDim => kernel.shape().block[axis],
            Geometry::GridDim => kernel.shape().grid[axis],
        };
        self.registers.set_uniform(to, value, step.mask);
    }

    fn declare(&mut self, step: &mut Step, local: u32) {
        let allocation = &mut step.world.memory[local];
        let (stride, size) = (allocation.stride() as usize, allocation.size as usize);
        for lane in Mask(step.mask).lanes() {
            let start = (self.number * WARP_SIZE + lane) as usize * stride;
            allocation.storage.mark_range(start..start + size, false);
        }
        step.world.steps += cost::LANE * u64::from(step.mask.count_ones()) * (1 + size as u64 / 64);
    }
}
