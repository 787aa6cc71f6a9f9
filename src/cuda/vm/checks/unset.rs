//! Values that were never set. They pass silently through copies, and are reported when they are used.

use std::ops::Range;

use super::finding;
use super::naming::{Named, label_name, subject};
use crate::code::{Builtin, Callee, Collective, Instruction, Intrinsic, LabelId, Library, Pointer, Reg};
use crate::machine::memory::{Origin, Space};
use crate::machine::settings::cost;
use crate::machine::world::{Actor, World};
use crate::report::{Finding, Kind};

/// Where a register's unset value came from.
#[derive(Clone, Copy, Debug)]
pub struct UnsetOrigin {
    source: Source,
    line: u32,
}

#[derive(Clone, Copy, Debug)]
enum Source {
    Variable(LabelId),
    /// Only the first lane that loaded an unset value is remembered.
    Memory {
        label: LabelId,
        pointer: Pointer,
        lane: u32,
    },
    /// A shuffle from a lane that took no part. A reduction over part of a warp computes with such values in
    /// lanes whose results it then drops, so arithmetic passes them on too.
    AbsentLane,
}

impl UnsetOrigin {
    pub fn variable(label: LabelId, line: u32) -> Self {
        Self { source: Source::Variable(label), line }
    }

    pub fn memory(label: LabelId, line: u32, pointer: Pointer, lane: u32) -> Self {
        Self { source: Source::Memory { label, pointer, lane }, line }
    }

    pub fn absent_lane(line: u32) -> Self {
        Self { source: Source::AbsentLane, line }
    }
}

pub struct UnsetUse {
    pub lane: u32,
    origin: UnsetOrigin,
}

/// Which lanes of which registers are unset. Registers are counted from the bottom of the stack.
#[derive(Default)]
pub struct UnsetRegisters {
    slots: Vec<Option<(u32, UnsetOrigin)>>,
    count: usize,
}

impl UnsetRegisters {
    #[inline]
    pub fn any(&self) -> bool {
        self.count != 0
    }

    #[inline]
    pub fn lanes(&self, slot: usize) -> u32 {
        self.get(slot).map_or(0, |(lanes, _)| lanes)
    }

    pub fn origin(&self, slot: usize) -> Option<UnsetOrigin> {
        self.get(slot).map(|(_, origin)| origin)
    }

    #[inline]
    fn get(&self, slot: usize) -> Option<(u32, UnsetOrigin)> {
        *self.slots.get(slot)?
    }

    pub fn mark(&mut self, slot: usize, lanes: u32, origin: UnsetOrigin) {
        if lanes == 0 {
            return;
        }
        if self.slots.len() <= slot {
            self.slots.resize(slot + 1, None);
        }
        let old = self.lanes(slot);
        self.count += usize::from(old == 0);
        self.slots[slot] = Some((old | lanes, origin));
    }

    #[inline]
    pub fn clear(&mut self, slot: usize, lanes: u32) {
        if let Some(entry) = self.slots.get_mut(slot)
            && let Some((unset, _)) = entry
        {
            *unset &= !lanes;
            if *unset == 0 {
                *entry = None;
                self.count -= 1;
            }
        }
    }

    pub fn clear_range(&mut self, slots: Range<usize>, lanes: u32) {
        if self.any() {
            (slots.start..slots.end.min(self.slots.len())).for_each(|slot| self.clear(slot, lanes));
        }
    }

    pub fn copy(&mut self, to: usize, from: usize, lanes: u32) {
        let source = self.get(from);
        self.clear(to, lanes);
        if let Some((unset, origin)) = source {
            self.mark(to, unset & lanes, origin);
        }
    }

    /// Follows an instruction that is about to run, and returns its first use of an unset value. Loads, stores,
    /// calls and shuffles carry such values themselves.
    pub fn before(&mut self, instruction: &Instruction, base: usize, lanes: u32) -> Option<UnsetUse> {
        let slot = |register: Reg| base + register.0 as usize;
        if let Instruction::Move { to, from } | Instruction::Convert { to, from, .. } = *instruction {
            self.copy(slot(to), slot(from), lanes);
            return None;
        }
        let (mut found, mut passed_on) = (None, None);
        let mut inspect = |register: Reg| {
            let Some((unset, origin)) = self.get(slot(register)).filter(|(unset, _)| unset & lanes != 0)
            else {
                return;
            };
            let unset = unset & lanes;
            let lane = match origin.source {
                Source::AbsentLane if only_computes(instruction) => {
                    passed_on = Some((passed_on.map_or(0, |(others, _)| others) | unset, origin));
                    return;
                }
                Source::Memory { lane, .. } if unset >> lane & 1 == 1 => lane,
                _ => unset.trailing_zeros(),
            };
            found.get_or_insert(UnsetUse { lane, origin });
            // Once is enough: what follows from it is no news.
            self.clear(slot(register), lanes);
        };
        match instruction {
            Instruction::Store { to, .. } => inspect(to.base),
            Instruction::Return { .. } => {}
            Instruction::Builtin(call) if call.builtin == Builtin::Intrinsic(Intrinsic::Vouch) => {}
            Instruction::Call(call) => {
                if let Callee::Indirect(pointer) = call.callee {
                    inspect(pointer);
                }
            }
            Instruction::Launch(launch) => {
                launch
                    .grid
                    .into_iter()
                    .chain(launch.block)
                    .chain([launch.shared_bytes, launch.stream])
                    .for_each(inspect);
            }
            Instruction::Builtin(call) if matches!(call.builtin, Builtin::Collective(op) if op.is_shuffle()) =>
            {
                let controls =
                    call.arguments.iter().enumerate().filter(|(index, _)| *index != Collective::VALUE);
                controls.for_each(|(_, (register, _))| inspect(*register));
                return found;
            }
            _ => instruction.for_each_read(inspect),
        }
        if let Some(result) = instruction.result().filter(|_| !matches!(instruction, Instruction::Call(_))) {
            self.clear(slot(result), lanes);
            if let Some((unset, origin)) = passed_on {
                self.mark(slot(result), unset, origin);
            }
        }
        found
    }
}

fn only_computes(instruction: &Instruction) -> bool {
    match instruction {
        Instruction::Unary { .. }
        | Instruction::Binary { .. }
        | Instruction::Compare { .. }
        | Instruction::Branch { .. } => true,
        Instruction::Builtin(call) => matches!(call.builtin, Builtin::Maths(_) | Builtin::Intrinsic(_)),
        _ => false,
    }
}

pub fn report(world: &mut World, actor: &Actor, found: &UnsetUse, instruction: &Instruction) {
    let usage = match instruction {
        Instruction::Compare { .. } | Instruction::Branch { .. } | Instruction::Switch(_) => {
            "in a test".into()
        }
        Instruction::Unary { .. } | Instruction::Binary { .. } => "in arithmetic".into(),
        Instruction::Launch(_) => "in a launch".into(),
        Instruction::Declare { .. } => "as a size".into(),
        Instruction::Builtin(call) => match call.builtin {
            Builtin::Library(Library::Printf | Library::Fprintf | Library::Snprintf | Library::Fputc) => {
                "in its output".into()
            }
            Builtin::Intrinsic(_) => "in arithmetic".into(),
            builtin => format!("in a call of {}", builtin.name()),
        },
        _ => "in an address".into(),
    };
    report_use(world, actor, found, &usage);
}

/// For memory that is used where it lies, as by an atomic or as a string.
pub fn report_memory(world: &mut World, actor: &Actor, pointer: Pointer, usage: &str) {
    let origin = UnsetOrigin::memory(actor.label.unwrap_or(LabelId(0)), actor.line, pointer, 0);
    report_use(world, &Actor { through: None, ..actor.clone() }, &UnsetUse { lane: 0, origin }, usage);
}

fn report_use(world: &mut World, actor: &Actor, found: &UnsetUse, usage: &str) {
    world.steps += cost::FAULT;
    let other_line = Some(found.origin.line).filter(|&line| line != actor.line);
    if world.findings.expects_unset || !world.findings.is_new(Kind::Uninitialized, actor.line, other_line) {
        return;
    }
    let (who, mut element) = (subject(actor), None);
    let message = match found.origin.source {
        Source::Variable(label) => match label_name(&world.program, Some(label)) {
            Some(name) => format!(
                "{who} uses `{name}` {usage} before it has a value. Give it one where it is declared, on line {}.",
                found.origin.line
            ),
            None => format!(
                "{who} uses a value {usage} that was never set. Check that every path returns or assigns one."
            ),
        },
        Source::Memory { label, pointer, lane } => {
            let named = Named::at(world, pointer, Some(label), 4);
            let what =
                if lane == found.lane { named.element() } else { format!("an element of {}", named.whole()) };
            let read = other_line.map_or(String::new(), |line| format!(", read on line {line},"));
            element = named.to_report();
            format!(
                "{who} uses {what}{read} {usage}, but no value has been put there. {}",
                advice(world, pointer)
            )
        }
        Source::AbsentLane => format!(
            "{who} uses a value {usage} that the shuffle on line {} took from a lane that was not taking part. Let \
             every lane of the warp make the call, with a neutral value such as 0 if it has no data.",
            found.origin.line
        ),
    };
    world.findings.file(Finding { other_line, element, ..finding(Kind::Uninitialized, actor, message) });
}

fn advice(world: &World, pointer: Pointer) -> &'static str {
    let Some(allocation) = world.memory.find(pointer) else { return "" };
    match (allocation.space, allocation.origin) {
        (Space::Shared, _) => {
            "Shared memory starts with leftovers, not zeros: a thread must write each element, with __syncthreads() \
             before another reads it."
        }
        (Space::Device | Space::Managed, _) => {
            "CUDA does not clear what it allocates: copy data in, or call cudaMemset, and check that it covers every byte."
        }
        (_, Origin::Heap { .. }) => {
            "New memory is not cleared. If it was copied here, check that the source was set and that the copy \
             covers every byte."
        }
        _ => {
            "If it was copied here, check that the source was set and that the copy covers every byte. A local \
              variable is not cleared."
        }
    }
}
