//! What a kernel's code says about it before it runs.

use rustc_hash::FxHashSet;

use crate::code::{
    Builtin, Callee, Function, FunctionId, GlobalSpace, Instruction, Library, Pointer, Program, Reg,
};

pub struct KernelFacts {
    /// The allocations of the shared variables that it can reach.
    pub shared: Vec<u32>,
    pub static_shared_bytes: u64,
    /// A bit for each parameter that it may write through. None if it may write through other pointers too.
    pub written_parameters: Option<u64>,
}

/// Among the parameters' bits, this one stands for a pointer from anywhere else.
const UNKNOWN: u64 = 1 << 63;

impl KernelFacts {
    pub fn of(program: &Program, kernel: FunctionId) -> Self {
        let (mut shared, calls_indirectly) = shared_variables(program, kernel);
        let static_shared_bytes = shared
            .iter()
            .map(|&id| &program.globals[id as usize - 1])
            .filter(|global| global.space == GlobalSpace::Shared)
            .map(|global| u64::from(global.variable.bytes))
            .sum();
        if calls_indirectly {
            shared = (1..=program.globals.len() as u32).filter(|&id| is_shared(program, id)).collect();
        }
        Self {
            shared,
            static_shared_bytes,
            written_parameters: written_parameters(&program.functions[kernel.0 as usize]),
        }
    }
}

fn is_shared(program: &Program, allocation: u32) -> bool {
    let global = program.globals.get(allocation.wrapping_sub(1) as usize);
    global.is_some_and(|global| matches!(global.space, GlobalSpace::Shared | GlobalSpace::DynamicShared))
}

/// Those that the kernel and its callees name, and whether any of them calls through a pointer.
fn shared_variables(program: &Program, kernel: FunctionId) -> (Vec<u32>, bool) {
    let (mut shared, mut calls_indirectly) = (Vec::new(), false);
    let (mut seen, mut pending) = (FxHashSet::from_iter([kernel]), vec![kernel]);
    while let Some(function) = pending.pop() {
        for instruction in &program.functions[function.0 as usize].code {
            match instruction {
                Instruction::Constant { bits, .. } if is_shared(program, Pointer(*bits).allocation()) => {
                    shared.extend(
                        (Pointer(*bits).offset().unsigned_abs() < 1 << 20)
                            .then_some(Pointer(*bits).allocation()),
                    );
                }
                Instruction::Call(call) => match call.callee {
                    Callee::Direct(callee) => pending.extend(seen.insert(callee).then_some(callee)),
                    Callee::Indirect(_) => calls_indirectly = true,
                },
                _ => {}
            }
        }
    }
    shared.sort_unstable();
    shared.dedup();
    (shared, calls_indirectly)
}

fn written_parameters(kernel: &Function) -> Option<u64> {
    // For each register, the parameters that its value may come from.
    let mut sources = vec![0_u64; kernel.registers as usize];
    (0..kernel.parameters).for_each(|parameter| sources[parameter as usize] = 1 << parameter.min(63));
    for _ in 0..16 {
        let (before, mut written) = (sources.clone(), 0);
        for instruction in &kernel.code {
            let (of, mut from) = (|register: Reg| sources[register.0 as usize], 0);
            match instruction {
                Instruction::Store { to, .. }
                | Instruction::Copy { to, .. }
                | Instruction::Zero { to, .. } => written |= of(to.base),
                Instruction::Call(_) => return None,
                Instruction::Offset { base, .. } => from = of(*base),
                Instruction::Load { .. } => from = UNKNOWN,
                Instruction::Builtin(call) => {
                    from = UNKNOWN;
                    if matches!(
                        call.builtin,
                        Builtin::Atomic(_) | Builtin::Library(Library::Memcpy | Library::Memset)
                    ) {
                        written |= of(call.arguments.first()?.0);
                    }
                }
                _ => instruction.for_each_read(|register| from |= of(register)),
            }
            if let Some(result) = instruction.result() {
                sources[result.0 as usize] |= from;
            }
        }
        if sources == before {
            return (written & UNKNOWN == 0).then_some(written);
        }
    }
    None
}
