//! Reads a function's code for the accesses that belong to harmless idioms.

use super::Role;
use crate::checks::naming::label_name;
use crate::code::{Atomic, Builtin, Function, Geometry, Instruction, LabelId, Program, Reg, Usage};

/// How far after a test its store may come.
const REACH: usize = 64;

/// The role of each instruction.
pub fn roles(program: &Program, function: &Function) -> Vec<Role> {
    let code = &function.code;
    let mut roles = vec![Role::Plain; code.len()];
    let (guesses, used_as_values, varying) = (guesses(function), used_as_values(function), varying(function));
    let usage = Usage::of(function);
    let mut marked_arrays = Vec::new();
    for (at, instruction) in code.iter().enumerate() {
        let &Instruction::Load { to, from, .. } = instruction else { continue };
        if guesses[to.0 as usize] {
            roles[at] = Role::Seed;
        } else if !used_as_values[to.0 as usize] {
            let (array, root) = (label_name(program, Some(from.label)), root(code, &usage, from.base));
            let is_same = |base, label: Option<LabelId>| {
                array.is_some() && array == label_name(program, label)
                    || root == self::root(code, &usage, base)
            };
            for later in guarded_by(code, at, to) {
                if let Some((base, label, value)) = stored(&code[later])
                    && is_same(base, label)
                    && !varying[value.0 as usize]
                {
                    (roles[at], roles[later]) = (Role::Mark, Role::Mark);
                    marked_arrays.extend(array);
                }
            }
        }
    }
    // A search by levels also tests the same array to find its frontier.
    for (instruction, role) in code.iter().zip(&mut roles) {
        if let Instruction::Load { to, from, .. } = instruction
            && !used_as_values[to.0 as usize]
            && label_name(program, Some(from.label)).is_some_and(|array| marked_arrays.contains(&array))
        {
            *role = Role::Mark;
        }
    }
    roles
}

/// The pointer, its name and the value, for an instruction that sets memory to one value.
fn stored(instruction: &Instruction) -> Option<(Reg, Option<LabelId>, Reg)> {
    match instruction {
        Instruction::Store { to, from, .. } => Some((to.base, Some(to.label), *from)),
        Instruction::Builtin(call)
            if matches!(
                call.builtin,
                Builtin::Atomic(Atomic::Cas | Atomic::Exch | Atomic::Min | Atomic::Max | Atomic::Or)
            ) =>
        {
            Some((call.arguments.first()?.0, None, call.arguments.last()?.0))
        }
        _ => None,
    }
}

/// The pointer that an element's address was worked out from.
fn root(code: &[Instruction], usage: &Usage, mut pointer: Reg) -> Reg {
    for _ in 0..REACH {
        let Some(&Instruction::Offset { base, .. }) = usage.definition(code, pointer) else { break };
        pointer = base;
    }
    pointer
}

/// The instructions that follow the first test of a loaded value, up to the next barrier or loop's end.
fn guarded_by(code: &[Instruction], load: usize, value: Reg) -> impl Iterator<Item = usize> {
    let (mut derived, mut is_tested) = (vec![value], false);
    let stays_together = move |&at: &usize| match &code[at] {
        Instruction::Builtin(call) => !matches!(call.builtin, Builtin::Control(_) | Builtin::Collective(_)),
        Instruction::Jump { target } => *target as usize > at,
        _ => true,
    };
    (load + 1..code.len()).take(REACH).take_while(stays_together).filter(move |&at| {
        if derived.iter().any(|&register| code[at].reads(register)) {
            is_tested |= matches!(code[at], Instruction::Branch { .. });
            derived.extend(code[at].result());
        }
        is_tested
    })
}

fn as_copy(instruction: &Instruction) -> Option<(usize, usize)> {
    match instruction {
        Instruction::Move { to, from } | Instruction::Convert { to, from, .. } => {
            Some((to.0 as usize, from.0 as usize))
        }
        _ => None,
    }
}

/// The registers whose values are copied into what `atomicCAS` compares.
fn guesses(function: &Function) -> Vec<bool> {
    function.spread(|instruction, marks| match instruction {
        Instruction::Builtin(call) if call.builtin == Builtin::Atomic(Atomic::Cas) => {
            call.arguments.get(1).into_iter().for_each(|(guess, _)| marks[guess.0 as usize] = true);
        }
        _ => as_copy(instruction).into_iter().for_each(|(to, from)| marks[from] |= marks[to]),
    })
}

/// The registers whose values go anywhere but into tests.
fn used_as_values(function: &Function) -> Vec<bool> {
    function.spread(|instruction, marks| match (instruction, as_copy(instruction)) {
        (_, Some((to, from))) => marks[from] |= marks[to],
        (Instruction::Compare { .. } | Instruction::Branch { .. }, _) => {}
        _ => instruction.for_each_read(|register| marks[register.0 as usize] = true),
    })
}

/// The registers that may differ between threads. A loop's counter may, since threads can be at different passes.
fn varying(function: &Function) -> Vec<bool> {
    let usage = Usage::of(function);
    function.spread(|instruction, marks| {
        let Some(result) = instruction.result() else { return };
        let mut varies = usage[result].writes > 1
            || match instruction {
                Instruction::Geometry { of, .. } => matches!(of, Geometry::ThreadIdx | Geometry::BlockIdx),
                Instruction::Call(_) | Instruction::Builtin(_) => true,
                _ => false,
            };
        instruction.for_each_read(|register| varies |= marks[register.0 as usize]);
        marks[result.0 as usize] |= varies;
    })
}
