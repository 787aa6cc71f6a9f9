//! Makes code quicker to run, without changing what it prints, what is found in it, or its memory traffic.
//! So no load, store or floating-point operation outside a function's own variables is added or removed.

mod hoist;
mod inline;
mod moves;
mod promote;
mod simplify;

use super::{Callee, Function, Instruction, Place, Program, Reg};

/// Promoting one variable can free the next, as when a reference to it was kept in a struct.
const PROMOTION_ROUNDS: usize = 3;

pub fn optimise(program: &mut Program) {
    let mut inliner = inline::Inliner::new(program.functions.len());
    for index in callees_first(&program.functions) {
        let mut function = std::mem::take(&mut program.functions[index]);
        inliner.inline_calls(&mut function, &program.functions);
        tidy(&mut function);
        for _ in 0..PROMOTION_ROUNDS {
            if !promote::promote_locals(&mut function, &mut program.labels) {
                break;
            }
            tidy(&mut function);
        }
        simplify::pool_constants(&mut function);
        hoist::hoist_invariants(&mut function);
        moves::sink_offsets(&mut function);
        simplify::renumber_registers(&mut function);
        inliner.offer(index, &function);
        program.functions[index] = function;
    }
}

fn tidy(function: &mut Function) {
    for _ in 0..2 {
        simplify::remove_dead_code(function);
        moves::forward_copies(function);
        simplify::fold_constants(function);
    }
    simplify::remove_dead_code(function);
    moves::write_in_place(function);
}

/// Every function, after those that it calls unless they call it back.
fn callees_first(functions: &[Function]) -> Vec<usize> {
    let (mut order, mut seen) = (Vec::new(), vec![false; functions.len()]);
    let mut pending: Vec<_> = (0..functions.len()).map(|index| (index, false)).collect();
    while let Some((index, callees_done)) = pending.pop() {
        if callees_done {
            order.push(index);
        } else if !std::mem::replace(&mut seen[index], true) {
            pending.push((index, true));
            for instruction in &functions[index].code {
                if let Instruction::Call(call) = instruction
                    && let Callee::Direct(callee) = call.callee
                {
                    pending.push((callee.0 as usize, false));
                }
            }
        }
    }
    order
}

/// A function's new code, as [`rewrite`] gathers it.
struct Rewritten {
    code: Vec<Instruction>,
    places: Vec<Place>,
    /// Which instructions have targets that still count in the old code.
    has_old_targets: Vec<bool>,
    place: Place,
}

impl Rewritten {
    fn push(&mut self, instruction: Instruction) {
        self.code.push(instruction);
        self.places.push(self.place);
        self.has_old_targets.push(true);
    }

    /// Takes an instruction whose targets count in the new code.
    fn push_placed(&mut self, instruction: Instruction, place: Place) {
        self.code.push(instruction);
        self.places.push(place);
        self.has_old_targets.push(false);
    }
}

/// Replaces each instruction by any number of others, and keeps the jumps right.
fn rewrite(function: &mut Function, mut replace: impl FnMut(usize, Instruction, &mut Rewritten)) {
    let mut new = Rewritten {
        code: Vec::new(),
        places: Vec::new(),
        has_old_targets: Vec::new(),
        place: Place::LIBRARY,
    };
    let mut moved_to = Vec::with_capacity(function.code.len() + 1);
    for (at, instruction) in std::mem::take(&mut function.code).into_iter().enumerate() {
        moved_to.push(new.code.len() as u32);
        new.place = function.places[at];
        replace(at, instruction, &mut new);
    }
    moved_to.push(new.code.len() as u32);
    for (instruction, _) in new.code.iter_mut().zip(new.has_old_targets).filter(|(_, old)| *old) {
        instruction.change_targets(|target| *target = moved_to[*target as usize]);
    }
    (function.code, function.places) = (new.code, new.places);
}

fn remove(function: &mut Function, removed: &[bool]) {
    rewrite(function, |at, instruction, new| {
        if !removed[at] {
            new.push(instruction);
        }
    });
}

fn new_register(registers: &mut u32) -> Reg {
    *registers += 1;
    Reg(*registers - 1)
}
