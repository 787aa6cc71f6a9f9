//! Runs any one instruction on the host, with every check.

use super::{Host, LANE};
use crate::checks::access::Direction;
use crate::checks::unset::{self, UnsetOrigin};
use crate::checks::{access, faults};
use crate::code::arithmetic::{binary, compare, convert, unary, widen};
use crate::code::{
    Address, Builtin, BuiltinCall, Callee, Function, FunctionId, Instruction, Launch, Pointer, Reg, Scalar,
};
use crate::machine::grid::{Argument, Grid, Request};
use crate::machine::memory::{Origin, Space, Span};
use crate::machine::settings::cost;
use crate::machine::world::{Actor, Stop, World};
use crate::runtime::{self, Arguments};

impl Host {
    pub(super) fn step(
        &mut self,
        world: &mut World,
        function: &Function,
        grid: &mut Grid,
    ) -> Result<(), Stop> {
        let (instruction, line) = (&function.code[self.frame.pc], self.line_in(function));
        self.frame.pc += 1;
        world.steps += cost::HOST_INSTRUCTION;
        if self.unset.any() {
            if let Some(found) = self.unset.before(instruction, self.frame.base, LANE) {
                unset::report(world, &Actor::host(line), &found, instruction);
            }
            if let Some(result) = instruction.result() {
                self.watch_if_unset(result);
            }
        }
        match *instruction {
            Instruction::Constant { to, bits } => self.set(to, bits),
            Instruction::Move { to, from } => self.set(to, self.get(from)),
            Instruction::Unset { to, label } => {
                self.set(to, 0);
                self.mark_unset(to, UnsetOrigin::variable(label, line));
            }
            Instruction::Unary { op, ty, to, from } => self.set(to, unary(op, ty, self.get(from))),
            Instruction::Binary { op, ty, to, left, right } => {
                let Some(value) = binary(op, ty, self.get(left), self.get(right)) else {
                    faults::divided_by_zero(world, &Actor::host(line));
                    return Err(Stop::ARITHMETIC_ERROR);
                };
                self.set(to, value);
            }
            Instruction::Compare { op, ty, to, left, right } => {
                self.set(to, compare(op, ty, self.get(left), self.get(right)).into());
            }
            Instruction::Convert { to_ty, from_ty, to, from } => {
                self.set(to, convert(to_ty, from_ty, self.get(from)))
            }
            Instruction::Offset { to, base, index, index_ty, scale } => {
                let bytes = widen(index_ty, self.get(index)).saturating_mul(scale.into());
                self.set(to, Pointer(self.get(base)).plus(bytes).0);
            }
            Instruction::Geometry { .. } => {
                return Err(faults::wrong_side(world, &Actor::host(line), "threadIdx"));
            }
            Instruction::LocalAddress { to, local } => {
                self.set(to, Pointer::to(self.frame.locals + local.0).0)
            }
            Instruction::Declare { local, bytes } => {
                let allocation = self.frame.locals + local.0;
                if let Some(bytes) = bytes {
                    self.stack_bytes -= u64::from(world.memory[allocation].size);
                    self.size_local(world, allocation, self.get(bytes), line)?;
                }
                let storage = &mut world.memory[allocation].storage;
                storage.mark_range(0..storage.bytes.len(), false);
                world.steps += storage.bytes.len() as u64 / 32;
            }
            Instruction::Load { ty, to, from } => self.load(world, ty, to, from, line)?,
            Instruction::Store { ty, to, from } => {
                if let Some(span) = self.reach(world, to, ty.bytes(), Direction::Write, line)? {
                    let storage = &mut world.memory[span.allocation].storage;
                    storage.put(span.range.start, ty, self.get(from));
                    storage.mark_range(span.range, self.unset.lanes(self.slot(from)) == 0);
                }
            }
            Instruction::Copy { to, from, bytes, .. } => {
                let source = self.reach(world, from, bytes, Direction::Read, line)?;
                match (self.reach(world, to, bytes, Direction::Write, line)?, source) {
                    (Some(target), Some(source)) => world.memory.copy(&target, &source),
                    (Some(target), None) => world.memory[target.allocation].storage.fill(target.range, 0),
                    (None, _) => {}
                }
            }
            Instruction::Zero { to, bytes, .. } => {
                if let Some(span) = self.reach(world, to, bytes, Direction::Write, line)? {
                    world.memory[span.allocation].storage.fill(span.range, 0);
                }
            }
            Instruction::Jump { target } => self.frame.pc = target as usize,
            Instruction::Branch { condition, when, target, .. } => {
                if (self.get(condition) as u32 != 0) == when {
                    self.frame.pc = target as usize;
                }
            }
            Instruction::Switch(ref switch) => {
                world.steps += switch.cases.len() as u64 / 2;
                self.frame.pc = switch.target_of(self.get(switch.value)) as usize;
            }
            Instruction::Call(ref call) => {
                let callee = self.callee(world, call.callee, line)?;
                self.call(world, callee, &call.arguments, line)?;
            }
            Instruction::Builtin(ref call) => self.builtin(world, call, line)?,
            Instruction::Launch(ref launch) => self.launch(world, grid, launch, line)?,
            Instruction::Return { value } => self.leave(world, function, value)?,
        }
        Ok(())
    }

    fn pointer(&self, address: Address) -> Pointer {
        Pointer(self.get(address.base)).plus(address.offset.into())
    }

    fn reach(
        &self,
        world: &mut World,
        address: Address,
        bytes: u32,
        direction: Direction,
        line: u32,
    ) -> Result<Option<Span>, Stop> {
        access::reach(
            world,
            &Actor::host(line).using(address.label),
            self.pointer(address),
            bytes.into(),
            direction,
        )
    }

    fn load(&mut self, world: &mut World, ty: Scalar, to: Reg, from: Address, line: u32) -> Result<(), Stop> {
        let pointer = self.pointer(from);
        let Some(span) = self.reach(world, from, ty.bytes(), Direction::Read, line)? else {
            self.set(to, 0);
            return Ok(());
        };
        let storage = &world.memory[span.allocation].storage;
        self.set(to, storage.read(span.range.start, ty));
        if !storage.is_set(span.range.start, span.range.len()) {
            self.mark_unset(to, UnsetOrigin::memory(from.label, line, pointer, 0));
        }
        Ok(())
    }

    fn callee(&self, world: &mut World, callee: Callee, line: u32) -> Result<FunctionId, Stop> {
        match callee {
            Callee::Direct(id) => Ok(id),
            Callee::Indirect(pointer) => FunctionId::at(self.get(pointer), &world.program)
                .ok_or_else(|| faults::not_a_function(world, &Actor::host(line))),
        }
    }

    fn builtin(&mut self, world: &mut World, call: &BuiltinCall, line: u32) -> Result<(), Stop> {
        let value_of = |register| self.get(register);
        let arguments = Arguments::new(call, &value_of);
        let actor = || Actor { through: Some(call.builtin.name()), ..Actor::host(line) };
        let value = match call.builtin {
            Builtin::Maths(function) => {
                world.steps += runtime::maths::cost(function);
                runtime::maths::evaluate(
                    function,
                    arguments.ty(0),
                    [0, 1, 2].map(|index| arguments.bits(index)),
                )
            }
            Builtin::Intrinsic(function) => {
                runtime::intrinsics::evaluate(function, arguments.ty(0), arguments.bits(0), arguments.bits(1))
            }
            Builtin::Library(function) => runtime::library::call(world, &actor(), function, &arguments)?,
            Builtin::Api(function) => runtime::api::call(world, &actor(), function, &arguments)?,
            Builtin::Atomic(_) | Builtin::Collective(_) | Builtin::Control(_) => {
                return Err(faults::wrong_side(world, &Actor::host(line), call.builtin.name()));
            }
        };
        if let Some((to, _)) = call.result {
            self.set(to, value);
        }
        Ok(())
    }

    fn launch(&mut self, world: &mut World, grid: &mut Grid, launch: &Launch, line: u32) -> Result<(), Stop> {
        let mut arguments = Vec::new();
        for argument in &launch.arguments {
            let unset = self.unset.origin(self.slot(argument.value));
            let mut bits = self.get(argument.value);
            if let Some(bytes) = argument.struct_bytes.map(u64::from) {
                let source = access::reach(world, &Actor::host(line), Pointer(bits), bytes, Direction::Read)?;
                let copy = world.with_memory(line, |memory, _| {
                    memory.allocate(Space::Constant, Origin::Runtime, bytes)
                })?;
                if let Some(source) = source {
                    world
                        .memory
                        .copy(&Span { allocation: copy.allocation(), range: 0..bytes as usize }, &source);
                }
                bits = copy.0;
            }
            arguments.push(Argument { bits, unset, is_copy: argument.struct_bytes.is_some() });
        }
        let request = Request {
            kernel: self.callee(world, launch.kernel, line)?,
            grid: launch.grid.map(|axis| self.get(axis) as u32),
            block: launch.block.map(|axis| self.get(axis) as u32),
            shared_bytes: self.get(launch.shared_bytes),
            stream: self.get(launch.stream),
            line,
        };
        grid.launch(world, &request, arguments)
    }
}
