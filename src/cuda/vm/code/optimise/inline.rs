//! Puts small functions in the place of their calls.

use super::{Rewritten, rewrite};
use crate::code::{Call, Callee, Function, Instruction, Place, Reg};

const LONGEST_CALLEE: usize = 120;
const MAX_LOCAL_BYTES: u64 = 512;
/// Instructions that inlining may add to one function, and to a whole program.
const MAX_FUNCTION_GROWTH: usize = 20_000;
const MAX_PROGRAM_GROWTH: usize = 400_000;

pub struct Inliner {
    can_inline: Vec<bool>,
    growth: usize,
}

impl Inliner {
    pub fn new(functions: usize) -> Self {
        Self { can_inline: vec![false; functions], growth: 0 }
    }

    /// Lets later callers inline a finished function, if it suits.
    pub fn offer(&mut self, index: usize, function: &Function) {
        let needs_frame = |instruction: &Instruction| match instruction {
            Instruction::Declare { bytes, .. } => bytes.is_some(),
            Instruction::Call(call) => {
                matches!(call.callee, Callee::Direct(callee) if callee.0 as usize == index)
            }
            _ => false,
        };
        // A pointer to a learner's local may outlive the call, which only a real return shows.
        let may_dangle = function.place != Place::LIBRARY && !function.locals.is_empty();
        self.can_inline[index] = function.code.len() <= LONGEST_CALLEE
            && function.locals.iter().map(|local| u64::from(local.bytes)).sum::<u64>() <= MAX_LOCAL_BYTES
            && !may_dangle
            && !function.code.iter().any(needs_frame);
    }

    pub fn inline_calls(&mut self, caller: &mut Function, functions: &[Function]) {
        let most_growth = (self.growth + MAX_FUNCTION_GROWTH).min(MAX_PROGRAM_GROWTH);
        let (mut registers, mut locals) = (caller.registers, std::mem::take(&mut caller.locals));
        rewrite(caller, |_, instruction, new| {
            if let Instruction::Call(call) = &instruction
                && let Callee::Direct(id) = call.callee
                && self.can_inline[id.0 as usize]
                && self.growth < most_growth
            {
                let callee = &functions[id.0 as usize];
                expand(call, callee, registers, locals.len() as u32, new);
                registers += callee.registers;
                locals.extend_from_slice(&callee.locals);
                self.growth += callee.code.len();
            } else {
                new.push(instruction);
            }
        });
        (caller.registers, caller.locals) = (registers, locals);
    }
}

fn expand(call: &Call, callee: &Function, first_register: u32, first_local: u32, new: &mut Rewritten) {
    for (parameter, &from) in (0..callee.parameters).zip(&call.arguments) {
        new.push(Instruction::Move { to: Reg(first_register + parameter), from });
    }
    // A return with a value becomes two instructions.
    let mut moved_to = vec![new.code.len() as u32];
    for (at, instruction) in callee.code.iter().enumerate() {
        let gives_value =
            matches!(instruction, Instruction::Return { value: Some(_) }) && call.result.is_some();
        moved_to.push(moved_to[at] + 1 + u32::from(gives_value));
    }
    for (instruction, &place) in callee.code.iter().zip(&callee.places) {
        let mut instruction = instruction.clone();
        instruction.change_registers(|register| register.0 += first_register);
        instruction.change_targets(|target| *target = moved_to[*target as usize]);
        let in_library = place == Place::LIBRARY;
        let place = if in_library { new.place } else { place };
        match &mut instruction {
            Instruction::LocalAddress { local, .. } | Instruction::Declare { local, .. } => {
                local.0 += first_local
            }
            Instruction::Branch { counted, .. } => *counted &= !in_library,
            Instruction::Return { value } => {
                if let (Some(to), Some(from)) = (call.result, *value) {
                    new.push_placed(Instruction::Move { to, from }, place);
                }
                instruction = Instruction::Jump { target: moved_to[callee.code.len()] };
            }
            _ => {}
        }
        new.push_placed(instruction, place);
    }
}
