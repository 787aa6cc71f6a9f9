//! The host thread: its calls and its locals. `step` runs any instruction, and `quick` the common ones.

mod decode;
mod quick;
mod step;

use std::rc::Rc;

use quick::{Quick, Window};

use super::Limits;
use super::grid::Grid;
use super::memory::{Life, Origin, QuickAccess, Space};
use super::settings::cost;
use super::world::{Stop, World};
use crate::checks::limits;
use crate::checks::unset::{UnsetOrigin, UnsetRegisters};
use crate::code::{Function, FunctionId, GlobalId, Instruction, Program, Reg, Scalar};

/// The usual size of a stack on Linux.
const STACK_BYTES: u64 = 8 << 20;
const MAX_REGISTERS: usize = 4 << 20;
const WINDOW: usize = size_of::<Window>() / size_of::<u64>();
/// The host's only lane, as a mask.
const LANE: u32 = 1;

pub struct Host {
    registers: Vec<u64>,
    unset: UnsetRegisters,
    frame: Frame,
    callers: Vec<Frame>,
    functions: Vec<FunctionState>,
    stack_bytes: u64,
}

#[derive(Clone, Copy, Default)]
struct Frame {
    function: FunctionId,
    /// The next instruction.
    pc: usize,
    /// Where its registers start.
    base: usize,
    /// The allocation of its first local.
    locals: u32,
    /// The learner's line that led here.
    call_line: u32,
}

#[derive(Default)]
struct FunctionState {
    /// Empty until it is needed, and again whenever another register is watched.
    quick: Vec<Quick>,
    /// The registers that have ever held an unset value.
    watched: Vec<bool>,
    /// The locals of calls that have returned, for later calls to use again.
    spare_locals: Vec<u32>,
}

impl Host {
    pub fn new(program: &Program) -> Self {
        let state = |function: &Function| FunctionState {
            watched: vec![false; function.registers as usize],
            ..FunctionState::default()
        };
        Self {
            registers: vec![0; 2 * WINDOW],
            unset: UnsetRegisters::default(),
            frame: Frame::default(),
            callers: Vec::new(),
            functions: program.functions.iter().map(state).collect(),
            stack_bytes: 0,
        }
    }

    /// Lays out the globals and `argv`, and enters the program.
    pub fn start(&mut self, world: &mut World) -> Result<(), Stop> {
        let program = Rc::clone(&world.program);
        for (id, global) in (0..).map(GlobalId).zip(&program.globals) {
            world
                .with_memory(global.variable.place.line, |memory, program| memory.add_global(program, id))?;
        }
        let words: Vec<_> =
            std::iter::once("./program".into()).chain(world.settings.arguments.clone()).collect();
        let argv = world.with_memory(1, |memory, _| {
            let argv = memory.allocate(Space::Host, Origin::Runtime, 8 * (words.len() as u64 + 1))?;
            for (index, word) in words.iter().enumerate() {
                let text = memory.allocate(Space::Host, Origin::Runtime, word.len() as u64 + 1)?;
                memory[text.allocation()].storage.write_bytes(0, format!("{word}\0").as_bytes());
                memory[argv.allocation()].storage.write(8 * index, Scalar::U64, text.0);
            }
            memory[argv.allocation()].storage.write(8 * words.len(), Scalar::U64, 0);
            Ok(argv)
        })?;
        self.frame = self.new_frame(world, program.start, 0, 1)?;
        self.registers[..2].copy_from_slice(&[words.len() as u64, argv.0]);
        Ok(())
    }

    /// Runs until a kernel is launched or it is time to pause.
    pub fn run(&mut self, world: &mut World, grid: &mut Grid) -> Result<(), Stop> {
        let program = Rc::clone(&world.program);
        while !grid.is_running() && !world.must_pause() {
            let function = &program.functions[self.frame.function.0 as usize];
            let state = &mut self.functions[self.frame.function.0 as usize];
            if state.quick.is_empty() {
                state.quick = decode::decode(function, &state.watched);
                world.steps += cost::LIBRARY_CALL * function.code.len() as u64;
                continue;
            }
            let Some(window) = self.registers[self.frame.base..].first_chunk_mut() else {
                return Err(Stop::GaveUp);
            };
            let fuel = i64::try_from(world.pause_at - world.steps).unwrap_or(i64::MAX);
            let (pc, left) = quick::run(&state.quick, self.frame.pc, window, world, fuel);
            self.frame.pc = pc;
            world.steps += fuel.abs_diff(left);
            if left > 0 {
                self.step(world, function, grid)?;
            }
        }
        Ok(())
    }

    pub fn line(&self, program: &Program) -> u32 {
        self.line_in(&program.functions[self.frame.function.0 as usize])
    }

    fn line_in(&self, function: &Function) -> u32 {
        let line = function.places.get(self.frame.pc).map_or(0, |place| place.line);
        if line == 0 { self.frame.call_line } else { line }
    }

    fn slot(&self, register: Reg) -> usize {
        self.frame.base + register.0 as usize
    }

    fn get(&self, register: Reg) -> u64 {
        self.registers[self.slot(register)]
    }

    fn set(&mut self, register: Reg, value: u64) {
        let slot = self.slot(register);
        self.registers[slot] = value;
    }

    fn mark_unset(&mut self, register: Reg, origin: UnsetOrigin) {
        self.unset.mark(self.slot(register), LANE, origin);
        self.watch_if_unset(register);
    }

    /// Keeps quick code away from a register that holds an unset value.
    fn watch_if_unset(&mut self, register: Reg) {
        if self.unset.lanes(self.slot(register)) != 0 {
            let state = &mut self.functions[self.frame.function.0 as usize];
            if !std::mem::replace(&mut state.watched[register.0 as usize], true) {
                state.quick.clear();
            }
        }
    }

    fn new_frame(
        &mut self,
        world: &mut World,
        id: FunctionId,
        base: usize,
        line: u32,
    ) -> Result<Frame, Stop> {
        let program = Rc::clone(&world.program);
        let function = &program.functions[id.0 as usize];
        if self.callers.len() >= Limits::HOST_CALL_DEPTH || base > MAX_REGISTERS {
            return Err(limits::too_deep(world, line, &function.name, self.callers.len()));
        }
        let needed = base + WINDOW.max(function.registers as usize);
        if self.registers.len() < needed {
            self.registers.resize(needed + WINDOW, 0);
        }
        let mut frame = Frame { function: id, pc: 0, base, locals: 0, call_line: line };
        if function.locals.is_empty() {
            return Ok(frame);
        }
        frame.locals = match self.functions[id.0 as usize].spare_locals.pop() {
            Some(first) => first,
            None => world.with_memory(line, |memory, program| memory.add_locals(program, id, Space::Host))?,
        };
        for (allocation, local) in (frame.locals..).zip(&function.locals) {
            let line = if local.place.line == 0 { line } else { local.place.line };
            self.size_local(world, allocation, local.bytes.into(), line)?;
            (world.memory[allocation].life, world.memory[allocation].quick) =
                (Life::Live, QuickAccess::Write);
        }
        world.steps += cost::LANE * function.locals.len() as u64;
        Ok(frame)
    }

    fn size_local(&mut self, world: &mut World, allocation: u32, bytes: u64, line: u32) -> Result<(), Stop> {
        if u64::from(world.memory[allocation].size) != bytes {
            world.with_memory(line, |memory, _| memory.renew(allocation, bytes))?;
            world.memory[allocation].size = bytes as u32;
            world.steps += cost::API_CALL + bytes / cost::BYTES_PER_STEP;
        }
        if self.stack_bytes <= STACK_BYTES && self.stack_bytes + bytes > STACK_BYTES {
            limits::note_large_stack(world, line);
        }
        self.stack_bytes += bytes;
        Ok(())
    }

    fn call(
        &mut self,
        world: &mut World,
        callee: FunctionId,
        arguments: &[Reg],
        line: u32,
    ) -> Result<(), Stop> {
        let caller = self.frame;
        let base = caller.base + world.program.functions[caller.function.0 as usize].registers as usize;
        self.frame = self.new_frame(world, callee, base, line)?;
        self.callers.push(caller);
        let parameters = world.program.functions[callee.0 as usize].parameters;
        for (parameter, argument) in (0..parameters).map(Reg).zip(arguments) {
            self.pass(parameter, caller.base + argument.0 as usize);
        }
        Ok(())
    }

    /// Copies a value from another frame.
    fn pass(&mut self, to: Reg, from: usize) {
        self.set(to, self.registers[from]);
        if self.unset.any() {
            self.unset.copy(self.slot(to), from, LANE);
            self.watch_if_unset(to);
        }
    }

    fn leave(&mut self, world: &mut World, function: &Function, value: Option<Reg>) -> Result<(), Stop> {
        let callee = self.frame;
        let Some(caller) = self.callers.pop() else {
            return Err(Stop::Exit(value.map_or(0, |value| self.get(value) as i32)));
        };
        for allocation in (callee.locals..).take(function.locals.len()) {
            let local = &mut world.memory[allocation];
            (local.life, local.quick) = (Life::Returned, QuickAccess::Nothing);
            self.stack_bytes -= u64::from(local.size);
        }
        if !function.locals.is_empty() {
            self.functions[callee.function.0 as usize].spare_locals.push(callee.locals);
        }
        self.frame = caller;
        let call = &world.program.functions[caller.function.0 as usize].code[caller.pc - 1];
        if let (Some(result), Some(value)) = (Instruction::result(call), value) {
            self.pass(result, callee.base + value.0 as usize);
        }
        self.unset.clear_range(callee.base..callee.base + function.registers as usize, LANE);
        Ok(())
    }
}
