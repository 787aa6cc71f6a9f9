//! Calls, returns and switches, each of which may send a path's lanes to several places.

use warpwise_gpu::warp::Mask;

use super::paths::{Frame, Path};
use super::registers::Slot;
use super::{Kernel, Step, Warp};
use crate::checks::{faults, limits};
use crate::code::{Call, Callee, FunctionId, Reg, Switch};
use crate::machine::Limits;
use crate::machine::settings::cost;
use crate::machine::world::{Stop, World};

/// For all the calls that a warp is in.
const MAX_REGISTERS: usize = 32_768;

impl Warp {
    pub(super) fn new_frame(
        &mut self,
        world: &mut World,
        kernel: &mut Kernel,
        function: FunctionId,
        base: usize,
        depth: usize,
        line: u32,
    ) -> Result<Frame, Stop> {
        let end = base + world.program.functions[function.0 as usize].registers as usize;
        if depth > Limits::DEVICE_CALL_DEPTH || end > MAX_REGISTERS {
            let name = world.program.functions[function.0 as usize].name.clone();
            return Err(limits::too_deep(world, line, &name, depth));
        }
        self.registers.reserve(end);
        Ok(Frame {
            function,
            pc: 0,
            base,
            locals: kernel.locals(world, function, depth, line)?,
            call_line: line,
        })
    }

    /// The lanes that agree with the first on a key.
    fn agreeing<K: PartialEq>(&self, slot: Slot, mask: u32, key: impl Fn(u64) -> K) -> (u32, K) {
        let key_of = |lane| key(self.registers.value(slot, lane));
        let first = key_of(mask.trailing_zeros());
        if self.registers.uniform_value(slot, true, mask).is_some() {
            return (mask, first);
        }
        (
            Mask(mask).lanes().filter(|&lane| key_of(lane) == first).fold(0, |lanes, lane| lanes | 1 << lane),
            first,
        )
    }

    pub(super) fn switch(&mut self, step: &mut Step, path: &mut Path, switch: &Switch) -> Result<(), Stop> {
        let mut is_first = true;
        loop {
            let (lanes, target) =
                self.agreeing(step.slot(switch.value), path.mask, |value| switch.target_of(value));
            step.world.steps +=
                u64::from(path.mask.count_ones()) * (cost::LANE + switch.cases.len() as u64 / 2);
            if std::mem::take(&mut is_first) {
                step.world.counters.branch(step.line, path.mask, lanes);
            }
            if lanes == path.mask {
                return self.reschedule(step, path, target as usize);
            }
            self.paths.add(path.split(lanes, target as usize));
        }
    }

    pub(super) fn call(&mut self, step: &mut Step, path: &mut Path, call: &Call) -> Result<(), Stop> {
        path.frame.pc = step.pc;
        let callee = match call.callee {
            Callee::Direct(callee) => callee,
            Callee::Indirect(pointer) => {
                let (lanes, address) = self.agreeing(step.slot(pointer), path.mask, |address| address);
                // The other lanes make their calls afterwards.
                self.paths.add(path.split(path.mask & !lanes, step.pc));
                FunctionId::at(address, &step.world.program).ok_or_else(|| {
                    faults::not_a_function(
                        step.world,
                        &step.kernel.actor(self.number, lanes.trailing_zeros(), step.line),
                    )
                })?
            }
        };
        let functions = &step.world.program.functions;
        let base = step.base + functions[path.frame.function.0 as usize].registers as usize;
        let parameters = functions[callee.0 as usize].parameters as usize;
        let frame =
            self.new_frame(step.world, step.kernel, callee, base, path.callers.len() + 1, step.line)?;
        for (to, &from) in (base..base + parameters).zip(&call.arguments) {
            self.pass(step, Slot(to), step.slot(from), path.mask);
        }
        path.callers.push(std::mem::replace(&mut path.frame, frame));
        self.reschedule(step, path, 0)
    }

    pub(super) fn leave(&mut self, step: &mut Step, path: &mut Path, value: Option<Reg>) -> Result<(), Stop> {
        let registers = step.world.program.functions[path.frame.function.0 as usize].registers as usize;
        match path.callers.pop() {
            Some(caller) => {
                path.frame = caller;
                if let (Some(result), Some(value)) = (path.instruction(&step.world.program).result(), value) {
                    self.pass(step, Slot(caller.base + result.0 as usize), step.slot(value), path.mask);
                }
            }
            None => {
                self.live &= !path.mask;
                self.registers.idle = !self.live;
                path.mask = 0;
            }
        }
        self.unset.clear_range(step.base..step.base + registers, step.mask);
        self.reschedule(step, path, path.frame.pc + 1)
    }

    fn pass(&mut self, step: &mut Step, to: Slot, from: Slot, mask: u32) {
        self.registers.copy(to, from, mask);
        if self.unset.any() {
            self.unset.copy(to.0, from.0, mask);
        }
        step.world.steps += cost::WARP_INSTRUCTION;
    }
}
