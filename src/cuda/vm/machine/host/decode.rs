//! Chooses the quick form of each of a function's instructions.

use super::quick::{Fork, Operands, Quick};
use crate::code::BinaryOp::{Add, Divide, Multiply, Subtract};
use crate::code::Scalar::{F32, F64, I32, I64, U32, U64};
use crate::code::{Builtin, Comparison, Function, Instruction, Library, Reg, Usage};

/// Quick forms know nothing of unset values, so an instruction gets none if it touches a `watched` register.
pub fn decode(function: &Function, watched: &[bool]) -> Vec<Quick> {
    let decoder = Decoder { code: &function.code, usage: Usage::of(function), watched };
    let mut quick: Vec<Quick> = (0..function.code.len())
        .map(|at| decoder.pair(at).or_else(|| decoder.single(at)).unwrap_or(Quick::Slow))
        .collect();
    for at in (0..quick.len()).rev() {
        // A jump to a test may as well make the test.
        if let Quick::Jump(target) = quick[at]
            && let Some(
                &test @ (Quick::IfNonzero { .. } | Quick::IfLessI32(_) | Quick::IfLessU64(_) | Quick::If(..)),
            ) = quick.get(target as usize)
        {
            quick[at] = test;
        }
        if let (Quick::Add32(add), Some(&Quick::IfLessI32(fork))) = (quick[at], quick.get(at + 1))
            && add.to == add.left
            && add.to == fork.left
        {
            quick[at] = Quick::StepIfLessI32 { step: add.right, fork };
        }
        if let (Quick::MultiplyAdd32(operands, addend), Some(&Quick::LoadElement32 { value, base, index })) =
            (quick[at], quick.get(at + 2))
            && index == operands.to
            && decoder.can_skip(Reg(index.into()), at + 2)
        {
            quick[at] = Quick::LoadCell32 { value, base, operands, addend };
        }
        if let (
            Quick::Add32(Operands { to, left, right }),
            Some(&Quick::LoadElement32 { value, base, index }),
        ) = (quick[at], quick.get(at + 1))
            && index == to
            && decoder.can_skip(Reg(index.into()), at + 1)
        {
            quick[at] = Quick::LoadSum32 { value, base, left, right };
        }
    }
    quick
}

struct Decoder<'a> {
    code: &'a [Instruction],
    usage: Usage,
    watched: &'a [bool],
}

impl Decoder<'_> {
    fn slot(&self, register: Reg) -> Option<u16> {
        u16::try_from(register.0).ok().filter(|_| !self.watched[register.0 as usize])
    }

    /// Whether a joined form may leave a result unwritten. A reader at the top of a loop needs it again.
    fn can_skip(&self, result: Reg, reader: usize) -> bool {
        self.usage.is_temporary(result) && self.usage.last_jump_to[reader].is_none()
    }

    fn operands(&self, to: Reg, left: Reg, right: Reg) -> Option<Operands> {
        Some(Operands { to: self.slot(to)?, left: self.slot(left)?, right: self.slot(right)? })
    }

    fn single(&self, at: usize) -> Option<Quick> {
        Some(match self.code[at] {
            Instruction::Constant { to, bits } => Quick::Constant { to: self.slot(to)?, bits },
            Instruction::Move { to, from } => Quick::Move { to: self.slot(to)?, from: self.slot(from)? },
            Instruction::Binary { op, ty, to, left, right } => {
                let operands = self.operands(to, left, right)?;
                match (op, ty) {
                    (Add, I32 | U32) => Quick::Add32(operands),
                    (Subtract, I32 | U32) => Quick::Subtract32(operands),
                    (Multiply, I32 | U32) => Quick::Multiply32(operands),
                    (Add, I64 | U64) => Quick::Add64(operands),
                    (Multiply, I64 | U64) => Quick::Multiply64(operands),
                    (Add, F32) => Quick::AddF32(operands),
                    (Subtract, F32) => Quick::SubtractF32(operands),
                    (Multiply, F32) => Quick::MultiplyF32(operands),
                    (Divide, F32) => Quick::DivideF32(operands),
                    (Add, F64) => Quick::AddF64(operands),
                    (Multiply, F64) => Quick::MultiplyF64(operands),
                    _ => Quick::Binary(op, ty, operands),
                }
            }
            Instruction::Compare { op, ty, to, left, right } => {
                Quick::Compare(op, ty, self.operands(to, left, right)?)
            }
            Instruction::Convert { to_ty, from_ty, to, from } => {
                let (to, from) = (self.slot(to)?, self.slot(from)?);
                match (from_ty, to_ty) {
                    (I32, F32) => Quick::I32ToF32 { to, from },
                    (I32, I64 | U64) => Quick::I32ToI64 { to, from },
                    (F32, F64) => Quick::F32ToF64 { to, from },
                    _ => Quick::Convert { to_ty, from_ty, to, from },
                }
            }
            Instruction::Offset { to, base, index, index_ty, scale } => {
                Quick::Offset { index_ty, operands: self.operands(to, base, index)?, scale }
            }
            Instruction::Load { ty, to, from } => {
                let (value, base, offset) = (self.slot(to)?, self.slot(from.base)?, from.offset);
                match ty.bytes() {
                    4 => Quick::Load32 { value, base, offset },
                    8 => Quick::Load64 { value, base, offset },
                    _ => Quick::Load { ty, value, base, offset },
                }
            }
            Instruction::Store { ty, to, from } => {
                let (value, base, offset) = (self.slot(from)?, self.slot(to.base)?, to.offset);
                match ty.bytes() {
                    4 => Quick::Store32 { value, base, offset },
                    _ => Quick::Store { ty, value, base, offset },
                }
            }
            Instruction::Builtin(ref call) => {
                let to = call.result?.0;
                let operands = || {
                    Some((
                        call.arguments.first()?.1,
                        self.operands(to, call.arguments[0].0, call.arguments.last()?.0)?,
                    ))
                };
                match call.builtin {
                    Builtin::Library(Library::Rand) => Quick::Rand { to: self.slot(to)? },
                    Builtin::Maths(function) if call.arguments.len() <= 2 => {
                        operands().map(|(ty, operands)| Quick::Maths(function, ty, operands))?
                    }
                    Builtin::Intrinsic(function) => {
                        operands().map(|(ty, operands)| Quick::Intrinsic(function, ty, operands))?
                    }
                    _ => return None,
                }
            }
            Instruction::Jump { target } => Quick::Jump(target),
            Instruction::Branch { condition, when, target, .. } => {
                let (yes, no) = if when { (target, at as u32 + 1) } else { (at as u32 + 1, target) };
                Quick::IfNonzero { condition: self.slot(condition)?, yes, no }
            }
            _ => return None,
        })
    }

    /// Joins an instruction with the next, if that alone uses its result.
    fn pair(&self, at: usize) -> Option<Quick> {
        let (first, second) = (&self.code[at], self.code.get(at + 1)?);
        let link = first.result().filter(|&link| self.can_skip(link, at + 1) && second.reads(link))?;
        Some(match (first, second) {
            (
                &Instruction::Compare { op, ty, left, right, .. },
                &Instruction::Branch { when, target, .. },
            ) => {
                let (yes, no) = if when { (target, at as u32 + 2) } else { (at as u32 + 2, target) };
                let fork = Fork { left: self.slot(left)?, right: self.slot(right)?, yes, no };
                match (as_less(op, fork), ty) {
                    (Some(fork), I32) => Quick::IfLessI32(fork),
                    (Some(fork), U64) => Quick::IfLessU64(fork),
                    _ => Quick::If(op, ty, fork),
                }
            }
            (
                &Instruction::Binary { op: Multiply, ty, left, right, .. },
                &Instruction::Binary { op: Add, ty: sum_ty, to, left: first_term, right: second_term },
            ) => {
                let addend = self.slot(if first_term == link { second_term } else { first_term })?;
                match (ty, sum_ty) {
                    (I32 | U32, I32 | U32) => Quick::MultiplyAdd32(self.operands(to, left, right)?, addend),
                    (F32, F32) => Quick::MultiplyAddF32(self.operands(to, left, right)?, addend),
                    _ => return None,
                }
            }
            (
                &Instruction::Offset { base, index, index_ty, scale, .. },
                &(Instruction::Load { ty, to: value, from: address }
                | Instruction::Store { ty, to: address, from: value }),
            ) if address.base == link => {
                let (value, base, index) = (self.slot(value)?, self.slot(base)?, self.slot(index)?);
                let (scale, offset) = (i16::try_from(scale).ok()?, address.offset);
                let is_plain = (ty.bytes(), index_ty, scale, offset) == (4, I32, 4, 0);
                match (matches!(second, Instruction::Load { .. }), is_plain) {
                    (true, true) => Quick::LoadElement32 { value, base, index },
                    (false, true) => Quick::StoreElement32 { value, base, index },
                    (true, false) => Quick::LoadElement { ty, index_ty, value, base, index, scale, offset },
                    (false, false) => Quick::StoreElement { ty, index_ty, value, base, index, scale, offset },
                }
            }
            _ => return None,
        })
    }
}

/// The same choice between integers, made with `<`.
fn as_less(op: Comparison, fork: Fork) -> Option<Fork> {
    let swapped = Fork { left: fork.right, right: fork.left, ..fork };
    let negated = |fork: Fork| Fork { yes: fork.no, no: fork.yes, ..fork };
    match op {
        Comparison::Less => Some(fork),
        Comparison::Greater => Some(swapped),
        Comparison::GreaterOrEqual => Some(negated(fork)),
        Comparison::LessOrEqual => Some(negated(swapped)),
        Comparison::Equal | Comparison::NotEqual => None,
    }
}
