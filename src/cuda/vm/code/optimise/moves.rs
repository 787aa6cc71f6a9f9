//! Removes moves between registers, and brings addresses next to their uses.

use super::remove;
use crate::code::{Address, Function, Instruction, Reg, Usage};

/// How far a pass looks ahead, which keeps its time in step with the function's length.
const WINDOW: usize = 64;

/// After `to = from`, reads `from` in place of `to`, where it cannot have changed meanwhile.
pub fn forward_copies(function: &mut Function) {
    let usage = Usage::of(function);
    let mut source: Vec<Reg> = (0..function.registers).map(Reg).collect();
    for (at, instruction) in function.code.iter().enumerate() {
        let &Instruction::Move { to, from } = instruction else { continue };
        let (from, last) = (source[from.0 as usize], usage[to].last_read);
        let keeps_value = |later: usize| {
            (later == last || function.code[later].result() != Some(from))
                && usage.last_jump_to[later].is_none_or(|jump| jump < last)
        };
        let is_steady = usage[from].writes == 1
            || usage[to].first_read > at && last <= at + WINDOW && (at + 1..=last).all(keeps_value);
        if usage[to].writes == 1 && is_steady {
            source[to.0 as usize] = from;
        }
    }
    for instruction in &mut function.code {
        instruction.change_reads(|register| *register = source[register.0 as usize]);
    }
}

/// Turns `t = a + b; x = t` into `x = a + b`.
pub fn write_in_place(function: &mut Function) {
    let usage = Usage::of(function);
    let mut removed = vec![false; function.code.len()];
    for at in (1..function.code.len()).rev() {
        if let Instruction::Move { to, from } = function.code[at]
            && usage.is_temporary(from)
            && usage.last_jump_to[at].is_none()
            && let Some(result) = function.code[at - 1].result_mut().filter(|result| **result == from)
        {
            *result = to;
            removed[at] = true;
        }
    }
    remove(function, &removed);
}

/// Moves an element's address down to its only load or store, so that the two can run as one.
pub fn sink_offsets(function: &mut Function) {
    let usage = Usage::of(function);
    for at in (0..function.code.len()).rev() {
        let Instruction::Offset { to, base, index, .. } = function.code[at] else { continue };
        let uses_it = |instruction: &Instruction| {
            matches!(instruction, Instruction::Load { from: Address { base, .. }, .. }
                | Instruction::Store { to: Address { base, .. }, .. } if *base == to)
        };
        if !usage.is_temporary(to) {
            continue;
        }
        for later in (at + 1..function.code.len()).take(WINDOW) {
            let instruction = &function.code[later];
            if usage.last_jump_to[later].is_some() {
                break;
            }
            if uses_it(instruction) {
                function.code[at..later].rotate_left(1);
                function.places[at..later].rotate_left(1);
                break;
            }
            let leaves = !instruction.can_fall_through() || matches!(instruction, Instruction::Branch { .. });
            if leaves || [Some(base), Some(index)].contains(&instruction.result()) {
                break;
            }
        }
    }
}
