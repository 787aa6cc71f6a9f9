//! Built-in functions in a kernel.

use warpwise_gpu::warp::Mask;

use super::loads::{Pieces, shifted};
use super::paths::{Path, Wait};
use super::registers::{LANES, Slot, each};
use super::request::{Request, Site};
use super::{Step, Warp};
use crate::checks::access::Direction;
use crate::checks::race::{Effect, Role};
use crate::checks::{faults, unset};
use crate::code::{
    Address, Atomic, Builtin, BuiltinCall, Control, Instruction, LabelId, Library, Maths, Program, Reg,
    Scalar,
};
use crate::machine::settings::cost;
use crate::machine::world::{Actor, Stop};
use crate::runtime::{self, Arguments, atomics, intrinsics, maths};

fn unnamed(base: Reg) -> Address {
    Address { base, offset: 0, label: LabelId(0), volatile: false }
}

impl Warp {
    /// Returns what the path must wait for before the call can end.
    #[inline(never)]
    pub(super) fn builtin(
        &mut self,
        step: &mut Step,
        path: &Path,
        call: &BuiltinCall,
        role: Role,
    ) -> Result<Wait, Stop> {
        let ty = call.arguments.first().map_or(Scalar::I32, |(_, ty)| *ty);
        match call.builtin {
            Builtin::Maths(function) => self.maths(step, call, function, ty),
            Builtin::Intrinsic(function) => {
                self.apply(step, call, cost::LANE, |[left, right, _]| {
                    intrinsics::evaluate(function, ty, left, right)
                });
            }
            Builtin::Atomic(op) => self.atomic(step, call, op, role)?,
            Builtin::Collective(_) => return self.arrive(step, path, call),
            Builtin::Control(
                Control::SyncThreads | Control::SyncCount | Control::SyncAnd | Control::SyncOr,
            ) => return Ok(Wait::Barrier),
            Builtin::Control(Control::Fence) => step.world.races.fence(self.number, true),
            Builtin::Control(Control::FenceBlock) => step.world.races.fence(self.number, false),
            Builtin::Control(Control::ActiveMask) => {
                self.give_all(call, step.base, step.mask, step.mask.into())
            }
            Builtin::Library(function @ (Library::Memcpy | Library::Memset)) => {
                self.move_bytes(step, call, function)?
            }
            Builtin::Library(function) => self.library(step, call, function)?,
            Builtin::Api(function) => {
                let actor = step.kernel.actor(self.number, step.mask.trailing_zeros(), step.line);
                return Err(faults::wrong_side(step.world, &actor, function.name()));
            }
        }
        Ok(Wait::Ready)
    }

    /// An argument that the call lacks is 0.
    pub(super) fn argument(&mut self, call: &BuiltinCall, base: usize, index: usize) -> [u64; LANES] {
        match call.arguments.get(index) {
            Some(&(register, ty)) => self.registers.values(Slot(base + register.0 as usize), ty.bytes() == 8),
            None => [0; LANES],
        }
    }

    pub(super) fn give(&mut self, call: &BuiltinCall, base: usize, mask: u32, results: &[u64; LANES]) {
        if let Some((to, ty)) = call.result {
            self.registers.set_values(Slot(base + to.0 as usize), results, ty.bytes() == 8, mask);
        }
    }

    fn give_all(&mut self, call: &BuiltinCall, base: usize, mask: u32, result: u64) {
        if let Some((to, _)) = call.result {
            self.registers.set_uniform_value(Slot(base + to.0 as usize), result, true, mask);
        }
    }

    /// For a function of up to three arguments and nothing else.
    #[inline(always)]
    fn apply(
        &mut self,
        step: &mut Step,
        call: &BuiltinCall,
        lane_cost: u64,
        function: impl Fn([u64; 3]) -> u64,
    ) {
        let uniform = |index: usize| match call.arguments.get(index) {
            Some(&(register, ty)) => {
                self.registers.uniform_value(step.slot(register), ty.bytes() == 8, step.mask)
            }
            None => Some(0),
        };
        if let (Some(first), Some(second), Some(third)) = (uniform(0), uniform(1), uniform(2)) {
            step.world.steps += lane_cost;
            return self.give_all(call, step.base, step.mask, function([first, second, third]));
        }
        let (first, second, third) = (
            self.argument(call, step.base, 0),
            self.argument(call, step.base, 1),
            self.argument(call, step.base, 2),
        );
        let results = each(|lane| {
            if step.mask >> lane & 1 == 1 { function([first[lane], second[lane], third[lane]]) } else { 0 }
        });
        self.give(call, step.base, step.mask, &results);
        step.world.steps += cost::WARP_ACCESS + lane_cost * u64::from(step.mask.count_ones());
    }

    fn maths(&mut self, step: &mut Step, call: &BuiltinCall, function: Maths, ty: Scalar) {
        step.world.counters.flops(step.line, maths::flops(function) * u64::from(step.mask.count_ones()));
        self.apply(step, call, maths::cost(function), |arguments| maths::evaluate(function, ty, arguments));
    }

    /// Lanes take their turns in order.
    fn atomic(&mut self, step: &mut Step, call: &BuiltinCall, op: Atomic, role: Role) -> Result<(), Stop> {
        let (Some(&(pointer, _)), Some(&(_, ty))) = (call.arguments.first(), call.arguments.get(1)) else {
            return Ok(());
        };
        let (first, second) = (self.argument(call, step.base, 1), self.argument(call, step.base, 2));
        let address = Address { label: call.label, ..unnamed(pointer) };
        let (mut pending, mut results) = (step.mask, [0; LANES]);
        let request = &mut Request::new(step, self.number, Site::new(address, role), ty.bytes());
        step.world.counters.atomics(step.line, step.mask);
        while pending != 0 {
            self.next_request(step, address, Direction::Write, &mut pending, request)?;
            if request.mask == 0 {
                continue;
            }
            step.world.counters.atomic_request(request);
            step.observe(request, Effect::Atomic { is_used: call.result.is_some() });
            let allocation = &mut step.world.memory[request.allocation];
            let (mut has_changed, mut unset_lane) = (false, None);
            for lane in Mask(request.mask).lanes() {
                let (at, index) = (request.offsets[lane as usize] as usize, lane as usize);
                if op != Atomic::Exch && !allocation.storage.is_set(at, ty.bytes() as usize) {
                    unset_lane.get_or_insert((lane, request.pointer(lane, allocation.stride())));
                }
                results[index] = allocation.storage.read(at, ty);
                let new = atomics::update(op, ty, results[index], first[index], second[index]);
                has_changed |= new != results[index];
                allocation.storage.write(at, ty, new);
            }
            step.world.steps += 2 * cost::LANE * u64::from(request.mask.count_ones());
            if let Some((lane, pointer)) = unset_lane {
                let actor = step.kernel.actor(self.number, lane, step.line).using(address.label);
                unset::report_memory(step.world, &actor, pointer, "in an atomic update");
            }
            if has_changed {
                self.note_change();
            } else if call.result.is_some() {
                self.note_poll(step, request);
            }
        }
        self.give(call, step.base, step.mask, &results);
        Ok(())
    }

    /// `memcpy` and `memset` are loads and stores like any others, of the widest pieces that suit every lane.
    fn move_bytes(&mut self, step: &mut Step, call: &BuiltinCall, function: Library) -> Result<(), Stop> {
        let &[(to, _), (from, _), _] = &call.arguments[..] else { return Ok(()) };
        let [targets, sources, lengths] = [0, 1, 2].map(|index| self.argument(call, step.base, index));
        let is_copy = function == Library::Memcpy;
        let alignments = Mask(step.mask)
            .lanes()
            .map(|lane| lane as usize)
            .map(|lane| targets[lane] | lengths[lane] | if is_copy { sources[lane] } else { 0 });
        let piece = 1 << alignments.fold(4, |all, one| all | one).trailing_zeros();
        let mut pieces = Pieces { bytes: each(|lane| [sources[lane] as u8; 16]), ..Pieces::ZERO };
        for offset in (0..i32::MAX as u32).step_by(piece as usize) {
            let lanes = step.mask & Mask::of(|lane| u64::from(offset) < lengths[lane]).0;
            if lanes == 0 || step.world.is_spent() {
                break;
            }
            if is_copy {
                self.read_pieces(step, shifted(unnamed(from), offset), piece, lanes, &mut pieces)?;
            }
            self.write_pieces(step, shifted(unnamed(to), offset), piece, lanes, &pieces)?;
        }
        self.give(call, step.base, step.mask, &targets);
        Ok(())
    }

    fn library(&mut self, step: &mut Step, call: &BuiltinCall, function: Library) -> Result<(), Stop> {
        let mut results = [0; LANES];
        for lane in Mask(step.mask).lanes() {
            let value_of = |register: Reg| self.registers.value(Slot(step.base + register.0 as usize), lane);
            let actor =
                Actor { through: Some(function.name()), ..step.kernel.actor(self.number, lane, step.line) };
            results[lane as usize] =
                runtime::library::call(step.world, &actor, function, &Arguments::new(call, &value_of))?;
        }
        self.give(call, step.base, step.mask, &results);
        Ok(())
    }

    /// How many of the lanes at a barrier gave it a true predicate.
    pub fn barrier_votes(&mut self, program: &Program) -> u32 {
        let votes = |path: &Path| match path.instruction(program) {
            Instruction::Builtin(call) => call.arguments.first().map_or(0, |(predicate, _)| {
                self.registers.nonzero(Slot(path.frame.base + predicate.0 as usize), path.mask).count_ones()
            }),
            _ => 0,
        };
        self.paths.iter().map(votes).sum()
    }

    pub fn leave_barrier(&mut self, program: &Program, votes: u32, arrived: u32) {
        self.paths.wake(Wait::Barrier, |path| {
            if let Instruction::Builtin(call) = path.instruction(program)
                && let Some((to, _)) = call.result
            {
                let result = match call.builtin {
                    Builtin::Control(Control::SyncAnd) => u32::from(votes == arrived),
                    Builtin::Control(Control::SyncOr) => u32::from(votes > 0),
                    _ => votes,
                };
                self.registers.set_uniform(Slot(path.frame.base + to.0 as usize).low(), result, path.mask);
            }
            path.frame.pc += 1;
        });
    }
}
