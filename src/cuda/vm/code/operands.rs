//! The registers and targets of any instruction, for the passes and checks that treat all alike.

use super::{Address, Callee, Instruction, Reg, Target};

/// The same walk serves for looking and for changing.
macro_rules! walk_reads {
    ($instruction:expr, $visit:ident $(, $mut:tt)?) => {
        match $instruction {
            Instruction::Constant { .. }
            | Instruction::Unset { .. }
            | Instruction::Geometry { .. }
            | Instruction::LocalAddress { .. }
            | Instruction::Declare { bytes: None, .. }
            | Instruction::Jump { .. }
            | Instruction::Return { value: None } => {}
            Instruction::Move { from: one, .. }
            | Instruction::Unary { from: one, .. }
            | Instruction::Convert { from: one, .. }
            | Instruction::Declare { bytes: Some(one), .. }
            | Instruction::Load { from: Address { base: one, .. }, .. }
            | Instruction::Zero { to: Address { base: one, .. }, .. }
            | Instruction::Branch { condition: one, .. }
            | Instruction::Return { value: Some(one) } => $visit(one),
            Instruction::Binary { left, right, .. }
            | Instruction::Compare { left, right, .. }
            | Instruction::Offset { base: left, index: right, .. }
            | Instruction::Store { to: Address { base: left, .. }, from: right, .. }
            | Instruction::Copy { to: Address { base: left, .. }, from: Address { base: right, .. }, .. } => {
                $visit(left);
                $visit(right);
            }
            Instruction::Switch(switch) => $visit(& $($mut)? switch.value),
            Instruction::Call(call) => {
                if let Callee::Indirect(pointer) = & $($mut)? call.callee {
                    $visit(pointer);
                }
                for argument in & $($mut)? call.arguments {
                    $visit(argument);
                }
            }
            Instruction::Builtin(call) => {
                for (argument, _) in & $($mut)? call.arguments {
                    $visit(argument);
                }
            }
            Instruction::Launch(launch) => {
                if let Callee::Indirect(pointer) = & $($mut)? launch.kernel {
                    $visit(pointer);
                }
                for axis in 0..3 {
                    $visit(& $($mut)? launch.grid[axis]);
                    $visit(& $($mut)? launch.block[axis]);
                }
                $visit(& $($mut)? launch.shared_bytes);
                $visit(& $($mut)? launch.stream);
                for argument in & $($mut)? launch.arguments {
                    $visit(& $($mut)? argument.value);
                }
            }
        }
    };
}

macro_rules! find_result {
    ($instruction:expr, $borrow:ident) => {
        match $instruction {
            Instruction::Constant { to, .. }
            | Instruction::Move { to, .. }
            | Instruction::Unset { to, .. }
            | Instruction::Unary { to, .. }
            | Instruction::Binary { to, .. }
            | Instruction::Compare { to, .. }
            | Instruction::Convert { to, .. }
            | Instruction::Offset { to, .. }
            | Instruction::Geometry { to, .. }
            | Instruction::LocalAddress { to, .. }
            | Instruction::Load { to, .. } => Some(to),
            Instruction::Call(call) => call.result.$borrow(),
            Instruction::Builtin(call) => call.result.$borrow().map(|(to, _)| to),
            _ => None,
        }
    };
}

macro_rules! walk_targets {
    ($instruction:expr, $visit:ident $(, $mut:tt)?) => {
        match $instruction {
            Instruction::Jump { target } | Instruction::Branch { target, .. } => $visit(target),
            Instruction::Switch(switch) => {
                for (_, target) in & $($mut)? switch.cases {
                    $visit(target);
                }
                $visit(& $($mut)? switch.default);
            }
            _ => {}
        }
    };
}

impl Instruction {
    pub fn for_each_read(&self, mut visit: impl FnMut(Reg)) {
        let mut visit = |register: &Reg| visit(*register);
        walk_reads!(self, visit)
    }

    pub fn change_reads(&mut self, mut change: impl FnMut(&mut Reg)) {
        walk_reads!(self, change, mut)
    }

    pub fn reads(&self, register: Reg) -> bool {
        let mut found = false;
        self.for_each_read(|read| found |= read == register);
        found
    }

    pub fn result(&self) -> Option<Reg> {
        find_result!(self, as_ref).copied()
    }

    pub fn result_mut(&mut self) -> Option<&mut Reg> {
        find_result!(self, as_mut)
    }

    pub fn change_registers(&mut self, mut change: impl FnMut(&mut Reg)) {
        self.change_reads(&mut change);
        self.result_mut().map(change);
    }

    pub fn for_each_target(&self, mut visit: impl FnMut(Target)) {
        let mut visit = |target: &Target| visit(*target);
        walk_targets!(self, visit)
    }

    pub fn change_targets(&mut self, mut change: impl FnMut(&mut Target)) {
        walk_targets!(self, change, mut)
    }

    pub fn can_fall_through(&self) -> bool {
        !matches!(self, Self::Jump { .. } | Self::Switch(_) | Self::Return { .. })
    }
}
