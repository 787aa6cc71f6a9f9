//! Moves index arithmetic out of an innermost loop in which it does not change, such as `row * n`.

use super::rewrite;
use crate::code::{BinaryOp, Builtin, Function, Instruction, Reg, Usage};

const LONGEST_LOOP: usize = 200;

pub fn hoist_invariants(function: &mut Function) {
    let (code, usage) = (&function.code, Usage::of(function));
    let may_be_unset = may_be_unset(function);
    // For each instruction that moves, the top of its loop.
    let mut moves_to: Vec<Option<usize>> = vec![None; code.len()];
    let mut first_jump_to = vec![usize::MAX; code.len() + 1];
    for (at, instruction) in code.iter().enumerate().rev() {
        instruction.for_each_target(|target| first_jump_to[target as usize] = at);
    }
    for (foot, instruction) in code.iter().enumerate() {
        let &Instruction::Jump { target } = instruction else { continue };
        let top = target as usize;
        // It must be entered only by running into its top, and hold no other loop.
        let is_simple = |at: usize| {
            first_jump_to[at] >= top
                && usage.last_jump_to[at].is_none_or(|jump| jump < at || (at, jump) == (top, foot))
        };
        if top == 0 || !(top..top + LONGEST_LOOP).contains(&foot) || !(top..=foot).all(is_simple) {
            continue;
        }
        let mut changing: Vec<Reg> = code[top..foot].iter().filter_map(Instruction::result).collect();
        for at in top..foot {
            let Some(result) = code[at].result().filter(|&result| usage[result].writes == 1) else {
                continue;
            };
            let mut can_move = is_harmless(&code[at]);
            code[at].for_each_read(|read| {
                can_move &= !changing.contains(&read) && !may_be_unset[read.0 as usize]
            });
            if can_move {
                changing.retain(|&register| register != result);
                moves_to[at] = Some(top);
            }
        }
    }
    let (old_code, old_places) = (function.code.clone(), function.places.clone());
    rewrite(function, |at, instruction, new| {
        if moves_to[at].is_none() {
            new.push(instruction);
        }
        if usage.last_jump_to[at + 1].is_some_and(|jump| jump > at) {
            for moved in
                (at + 1..old_code.len()).take(LONGEST_LOOP).filter(|&moved| moves_to[moved] == Some(at + 1))
            {
                new.push_placed(old_code[moved].clone(), old_places[moved]);
            }
        }
    });
}

/// Whether it can run when the source would not have, with nothing to count or report.
fn is_harmless(instruction: &Instruction) -> bool {
    match instruction {
        Instruction::Binary { op, ty, .. } => {
            !ty.is_float() && !matches!(op, BinaryOp::Divide | BinaryOp::Remainder)
        }
        Instruction::Convert { .. } | Instruction::Offset { .. } => true,
        _ => false,
    }
}

/// An unset parameter is taken to be a fault, even if only a loop that never runs would use it.
fn may_be_unset(function: &Function) -> Vec<bool> {
    function.spread(|instruction, marks| match *instruction {
        Instruction::Move { to, from } | Instruction::Convert { to, from, .. } => {
            marks[to.0 as usize] |= marks[from.0 as usize]
        }
        Instruction::Unset { to, .. } | Instruction::Load { to, .. } => marks[to.0 as usize] = true,
        Instruction::Call(_) => instruction.result().into_iter().for_each(|to| marks[to.0 as usize] = true),
        Instruction::Builtin(ref call) if matches!(call.builtin, Builtin::Collective(_)) => {
            instruction.result().into_iter().for_each(|to| marks[to.0 as usize] = true);
        }
        _ => {}
    })
}
