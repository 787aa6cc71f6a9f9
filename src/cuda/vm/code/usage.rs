//! Where a function's registers are written and read.

use super::{Builtin, Function, Instruction, Reg};

pub struct Usage {
    registers: Vec<RegisterUsage>,
    /// For each instruction, the last one that jumps to it.
    pub last_jump_to: Vec<Option<usize>>,
}

#[derive(Clone, Copy, Default)]
pub struct RegisterUsage {
    /// A parameter's arrival counts as one.
    pub writes: u32,
    pub last_write: Option<usize>,
    pub reads: u32,
    pub first_read: usize,
    pub last_read: usize,
}

impl Usage {
    pub fn of(function: &Function) -> Self {
        let mut registers = vec![RegisterUsage::default(); function.registers as usize];
        let mut last_jump_to = vec![None; function.code.len() + 1];
        for parameter in &mut registers[..function.parameters as usize] {
            parameter.writes = 1;
        }
        for (at, instruction) in function.code.iter().enumerate() {
            instruction.for_each_read(|register| {
                let usage = &mut registers[register.0 as usize];
                if usage.reads == 0 {
                    usage.first_read = at;
                }
                usage.reads += 1;
                usage.last_read = at;
            });
            if let Some(register) = instruction.result() {
                let usage = &mut registers[register.0 as usize];
                usage.writes += 1;
                usage.last_write = Some(at);
            }
            instruction.for_each_target(|target| last_jump_to[target as usize] = Some(at));
        }
        Self { registers, last_jump_to }
    }

    /// The only instruction that writes the register. It runs before every read, since a variable with no
    /// initialiser is first written by `Unset`.
    pub fn definition<'a>(&self, code: &'a [Instruction], register: Reg) -> Option<&'a Instruction> {
        let usage = self[register];
        usage.last_write.filter(|_| usage.writes == 1).map(|at| &code[at])
    }

    pub fn constant(&self, code: &[Instruction], register: Reg) -> Option<u64> {
        match self.definition(code, register)? {
            Instruction::Constant { bits, .. } => Some(*bits),
            _ => None,
        }
    }

    /// Whether the register only carries one result to one use.
    pub fn is_temporary(&self, register: Reg) -> bool {
        self[register].writes == 1 && self[register].reads == 1
    }
}

impl std::ops::Index<Reg> for Usage {
    type Output = RegisterUsage;

    fn index(&self, register: Reg) -> &RegisterUsage {
        &self.registers[register.0 as usize]
    }
}

impl Function {
    /// Applies a rule that marks registers until it marks no more. Passes go both ways, so a few are enough.
    pub(crate) fn spread(&self, mut rule: impl FnMut(&Instruction, &mut [bool])) -> Vec<bool> {
        let mut marks = vec![false; self.registers as usize];
        for _ in 0..8 {
            let before = marks.clone();
            self.code
                .iter()
                .chain(self.code.iter().rev())
                .for_each(|instruction| rule(instruction, &mut marks));
            if marks == before {
                break;
            }
        }
        marks
    }

    /// Drops the results of atomics that nothing reads, which tells a count from a wait.
    pub(crate) fn drop_unread_atomic_results(&mut self) {
        let usage = Usage::of(self);
        for instruction in &mut self.code {
            if let Instruction::Builtin(call) = instruction
                && matches!(call.builtin, Builtin::Atomic(_))
            {
                call.result.take_if(|(result, _)| usage[*result].reads == 0);
            }
        }
    }
}
