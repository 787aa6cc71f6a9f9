//! Folds constants and removes what has no effect.

use rustc_hash::FxHashMap;

use super::{new_register, remove, rewrite};
use crate::code::arithmetic::{binary, compare, convert, is_overlong_shift, unary};
use crate::code::{Builtin, Function, Instruction, Intrinsic, Reg, Usage};

/// How many instructions are searched for a read of a variable that has no value yet.
const UNSET_SEARCH: usize = 1_000;

pub fn fold_constants(function: &mut Function) {
    let usage = Usage::of(function);
    for at in 0..function.code.len() {
        if let Some(folded) =
            fold(&function.code[at], at, |register| usage.constant(&function.code, register))
        {
            function.code[at] = folded;
        }
    }
}

fn fold(instruction: &Instruction, at: usize, constant: impl Fn(Reg) -> Option<u64>) -> Option<Instruction> {
    let bits = match *instruction {
        Instruction::Move { from, .. } => constant(from)?,
        Instruction::Unary { op, ty, from, .. } => unary(op, ty, constant(from)?),
        Instruction::Binary { op, ty, left, right, .. } if !ty.is_float() => binary(
            op,
            ty,
            constant(left)?,
            constant(right).filter(|&count| !is_overlong_shift(op, ty, count))?,
        )?,
        Instruction::Compare { op, ty, left, right, .. } => {
            compare(op, ty, constant(left)?, constant(right)?).into()
        }
        Instruction::Convert { to_ty, from_ty, to, from } => {
            let keeps_bits = to_ty == from_ty
                || !to_ty.is_float() && !from_ty.is_float() && to_ty.bytes() == from_ty.bytes().max(4);
            match constant(from) {
                Some(bits) => convert(to_ty, from_ty, bits),
                None => return keeps_bits.then_some(Instruction::Move { to, from }),
            }
        }
        Instruction::Branch { condition, when, target, .. } => {
            let is_taken = (constant(condition)? as u32 != 0) == when;
            return Some(Instruction::Jump { target: if is_taken { target } else { at as u32 + 1 } });
        }
        Instruction::Builtin(ref call) if call.builtin == Builtin::Intrinsic(Intrinsic::Reinterpret) => {
            return Some(Instruction::Move { to: call.result?.0, from: call.arguments.first()?.0 });
        }
        _ => return None,
    };
    Some(Instruction::Constant { to: instruction.result()?, bits })
}

pub fn remove_dead_code(function: &mut Function) {
    let usage = Usage::of(function);
    let mut reads: Vec<u32> = (0..function.registers).map(|register| usage[Reg(register)].reads).collect();
    let mut removed: Vec<bool> = reachable(&function.code).into_iter().map(|reached| !reached).collect();
    let mut searched_for = vec![usize::MAX; function.code.len()];
    // The next instruction that stays, going backwards.
    let mut next = function.code.len();
    for at in (0..function.code.len()).rev() {
        let is_unread = function.code[at].result().is_some_and(|result| reads[result.0 as usize] == 0);
        removed[at] |= match function.code[at] {
            Instruction::Constant { .. }
            | Instruction::Move { .. }
            | Instruction::Convert { .. }
            | Instruction::Geometry { .. }
            | Instruction::LocalAddress { .. } => is_unread,
            Instruction::Unset { to, .. } => {
                is_unread || !may_read(&function.code, at, to, &mut searched_for)
            }
            Instruction::Jump { target } => (at + 1..=next).contains(&(target as usize)),
            _ => false,
        };
        if removed[at] {
            function.code[at].for_each_read(|register| reads[register.0 as usize] -= 1);
        } else {
            next = at;
        }
    }
    remove(function, &removed);
}

fn push_successors(code: &[Instruction], at: usize, pending: &mut Vec<usize>) {
    code[at].for_each_target(|target| pending.push(target as usize));
    if code[at].can_fall_through() {
        pending.push(at + 1);
    }
}

fn reachable(code: &[Instruction]) -> Vec<bool> {
    let (mut reached, mut pending) = (vec![false; code.len()], vec![0]);
    while let Some(at) = pending.pop() {
        if at < code.len() && !std::mem::replace(&mut reached[at], true) {
            push_successors(code, at, &mut pending);
        }
    }
    reached
}

/// Whether some path from `start` may read the register before it writes it.
fn may_read(code: &[Instruction], start: usize, register: Reg, searched_for: &mut [usize]) -> bool {
    let mut pending = vec![start + 1];
    for _ in 0..UNSET_SEARCH {
        let Some(at) = pending.pop() else { return false };
        if at >= code.len() || std::mem::replace(&mut searched_for[at], start) == start {
            continue;
        }
        if code[at].reads(register) {
            return true;
        }
        if code[at].result() != Some(register) {
            push_successors(code, at, &mut pending);
        }
    }
    true
}

/// Works out once, on entry, each value that is the same throughout a call.
pub fn pool_constants(function: &mut Function) {
    #[derive(PartialEq, Eq, Hash)]
    enum Value {
        Bits(u64),
        Geometry(crate::code::Geometry, u8),
        Local(crate::code::LocalId),
    }
    let usage = Usage::of(function);
    let mut source: Vec<Reg> = (0..function.registers).map(Reg).collect();
    let (mut pool, mut entry) = (FxHashMap::default(), Vec::new());
    rewrite(function, |_, instruction, new| {
        let (to, value) = match instruction {
            Instruction::Constant { to, bits } => (to, Value::Bits(bits)),
            Instruction::Geometry { to, of, axis } => (to, Value::Geometry(of, axis)),
            Instruction::LocalAddress { to, local } => (to, Value::Local(local)),
            _ => return new.push(instruction),
        };
        if usage[to].writes > 1 {
            return new.push(instruction);
        }
        source[to.0 as usize] = *pool.entry(value).or_insert_with(|| {
            entry.push(instruction);
            to
        });
    });
    for instruction in &mut function.code {
        instruction.change_reads(|register| *register = source[register.0 as usize]);
        instruction.change_targets(|target| *target += entry.len() as u32);
    }
    function.places.splice(0..0, vec![function.place; entry.len()]);
    function.code.splice(0..0, entry);
}

/// Closes the gaps that the other passes leave. Variables can no longer be told apart, so they go too.
pub fn renumber_registers(function: &mut Function) {
    let mut numbers: Vec<_> = (0..function.registers)
        .map(|register| (register < function.parameters).then_some(Reg(register)))
        .collect();
    function.registers = function.parameters;
    for instruction in &mut function.code {
        instruction.change_registers(|register| {
            *register =
                *numbers[register.0 as usize].get_or_insert_with(|| new_register(&mut function.registers));
        });
    }
    function.source_variables.clear();
}
