//! Follows one warp, and gathers what it runs into steps.
//!
//! The optimiser moves code between lines and drops variables, so the warp's block runs twins of the
//! program's functions, as they were written. All that comes before runs exactly as it did.

use std::ops::{Range, RangeInclusive};

use super::access::Access;
use super::trace::{Cell, Detail, Ending, Mark, SharedArray, Step, Trace, WarpId, own_parts};
use super::variables;
use crate::code::{Callee, Function, FunctionId, GlobalId, Instruction, Place, Program};
use crate::machine::memory::Space;
use crate::machine::shape::Shape;
use crate::machine::storage::Storage;
use crate::machine::warp::{Kernel, Request, Stretch, Wait};
use crate::machine::world::World;
use crate::report::Act;

const MAX_ACCESSES_IN_STEP: usize = 64;
/// Ends a loop that makes no steps, as one inside the library does.
const MAX_STRETCHES: usize = 50 * Trace::MAX_STEPS;

/// Adds a twin of each function, after all the others. Twins call the twins of the learner's functions.
pub fn add_twins(program: &mut Program, mut twins: Vec<Function>) {
    let count = twins.len() as u32;
    for instruction in twins.iter_mut().flat_map(|twin| &mut twin.code) {
        if let Instruction::Call(call) = instruction
            && let Callee::Direct(callee) = &mut call.callee
            && program.functions[callee.0 as usize].place != Place::LIBRARY
        {
            callee.0 += count;
        }
    }
    program.functions.extend(twins);
}

pub struct Recorder {
    warp: WarpId,
    first_twin: u32,
    block_shape: [u32; 3],
    pub ending: Option<Ending>,
    steps: Vec<Step>,
    latest: Latest,
    stretches: usize,
    marks: Vec<Mark>,
    findings_seen: usize,
    detailed: Range<usize>,
    /// Each with shared memory as it then was.
    details: Vec<(Detail, Vec<(u32, Storage)>)>,
    /// Made by the stretch that is running.
    accesses: Vec<Access>,
    dynamic_shared: Option<GlobalId>,
}

/// What tells whether a stretch belongs to the latest step.
#[derive(Default)]
struct Latest {
    /// The function and the first register of its frame.
    frame: (FunctionId, usize),
    code: Vec<RangeInclusive<usize>>,
    /// Whether it has just tested an `if`, a loop or a `switch`.
    has_branched: bool,
}

impl Recorder {
    pub fn new(warp: WarpId, step: usize, first_twin: u32) -> Self {
        let first = step.min(Trace::MAX_STEPS - 1) / Trace::DETAILED_STEPS * Trace::DETAILED_STEPS;
        Self {
            warp,
            first_twin,
            block_shape: [1; 3],
            ending: None,
            steps: Vec::new(),
            latest: Latest::default(),
            stretches: 0,
            marks: Vec::new(),
            findings_seen: 0,
            detailed: first..first + Trace::DETAILED_STEPS,
            details: Vec::new(),
            accesses: Vec::new(),
            dynamic_shared: None,
        }
    }

    fn is_in_block(&self, kernel: &Kernel) -> bool {
        self.ending.is_none()
            && (kernel.shape().number, kernel.block_idx) == (self.warp.launch, self.warp.block)
    }

    pub fn warp_starts(&mut self, world: &World, kernel: &Kernel, warp: u32) -> (FunctionId, bool) {
        let function = kernel.shape().kernel;
        if !self.is_in_block(kernel) {
            return (function, false);
        }
        (self.block_shape, self.findings_seen) = (kernel.shape().block, world.findings.filed().len());
        (FunctionId(self.first_twin + function.0), warp == self.warp.warp)
    }

    pub fn access(&mut self, world: &World, kernel: &Kernel, request: &Request, act: Act) {
        let is_wanted = self.steps.len() >= self.detailed.start && self.steps.len() <= self.detailed.end;
        if is_wanted
            && self.is_in_block(kernel)
            && request.warp == self.warp.warp
            && !matches!(request.space, Space::Local | Space::Literal)
            && !kernel
                .arguments
                .iter()
                .any(|argument| argument.is_copy && argument.bits >> 32 == u64::from(request.allocation))
            && self.accesses.len() < MAX_ACCESSES_IN_STEP
        {
            self.accesses.push(Access::of(world, kernel, request, act));
        }
    }

    pub fn ran(&mut self, world: &World, stretch: &Stretch) {
        let (running, last) = (&stretch.path.frame, *stretch.code.end());
        let function = &world.program.functions[running.function.0 as usize];
        let instruction = &function.code[last];
        let is_unwritten =
            *stretch.code.start() == last && function.places[last] == Place { line: stretch.line, column: 0 };
        // Variables are those of the learner's function, even while the library runs.
        let frame = stretch.path.frames().rev().find(|frame| frame.function.0 >= self.first_twin);
        let Some(frame) = frame.filter(|_| self.ending.is_none() && !is_unwritten) else { return };
        let (is_own, own) =
            (std::ptr::eq(frame, running), &world.program.functions[frame.function.0 as usize]);

        let continues = self.continues(stretch, (frame.function, frame.base), is_own);
        self.stretches += 1;
        if !continues && self.steps.len() == Trace::MAX_STEPS || self.stretches > MAX_STRETCHES {
            self.ending = Some(Ending::TooLong);
            return;
        }
        if !continues {
            self.steps.push(Step { line: stretch.line, mask: stretch.mask, is_barrier: false });
            self.latest = Latest { frame: (frame.function, frame.base), ..Latest::default() };
        }
        self.latest.code.extend(is_own.then(|| stretch.code.clone()));
        self.latest.has_branched = is_own
            && matches!(instruction, Instruction::Branch { counted: true, .. } | Instruction::Switch(_));
        self.dynamic_shared = self.dynamic_shared.or(own.dynamic_shared);
        let index = self.steps.len() - 1;
        let (was_barrier, is_barrier) = (self.steps[index].is_barrier, stretch.path.wait == Wait::Barrier);
        self.steps[index].is_barrier |= is_barrier;
        self.mark_findings(world);

        let accesses = std::mem::take(&mut self.accesses);
        if !self.detailed.contains(&index) {
            return;
        }
        if !continues {
            self.details.push((
                Detail { function: own.name.clone(), live: stretch.warp.live, ..Detail::default() },
                Vec::new(),
            ));
        }
        let (detail, shared) = &mut self.details[index - self.detailed.start];
        let room = MAX_ACCESSES_IN_STEP - detail.accesses.len();
        detail.accesses.extend(accesses.into_iter().take(room));
        let has_result = is_own || is_barrier || matches!(instruction, Instruction::Return { .. });
        if !was_barrier && (has_result || !continues) {
            detail.variables =
                variables::in_scope(world, stretch, frame, if is_own { last } else { frame.pc });
            *shared = shared_memory(world, stretch.kernel);
        }
    }

    fn continues(&self, stretch: &Stretch, frame: (FunctionId, usize), is_own: bool) -> bool {
        let Some(step) = self.steps.last() else { return false };
        let repeats = || self.latest.code.iter().any(|code| code.contains(stretch.code.start()));
        (step.line, self.latest.frame) == (stretch.line, frame)
            && stretch.mask & !step.mask == 0
            && !(self.latest.has_branched && stretch.mask != step.mask)
            && !(is_own && (step.is_barrier || repeats()))
    }

    /// Gives each new finding that starts with one of this warp's threads to the latest step on its line.
    fn mark_findings(&mut self, world: &World) {
        let filed = world.findings.filed();
        for finding in &filed[std::mem::replace(&mut self.findings_seen, filed.len())..] {
            let is_first = finding
                .threads
                .first()
                .is_some_and(|&thread| WarpId::of(thread, self.block_shape).0 == self.warp);
            let step = own_parts(finding, self.warp, self.block_shape).next().filter(|_| is_first).and_then(
                |(lane, line)| {
                    self.steps.iter().rposition(|step| step.line == line && step.mask >> lane & 1 == 1)
                },
            );
            self.marks.extend(step.map(|step| Mark { step, finding: finding.clone() }));
        }
    }

    pub fn barrier_opens(&mut self, world: &World, kernel: &Kernel) {
        if !self.is_in_block(kernel) {
            return;
        }
        self.mark_findings(world);
        if self.steps.last().is_some_and(|step| step.is_barrier)
            && self.detailed.contains(&(self.steps.len() - 1))
            && let Some((_, shared)) = self.details.last_mut()
        {
            *shared = shared_memory(world, kernel);
        }
    }

    pub fn block_ends(&mut self, kernel: &Kernel) {
        if self.is_in_block(kernel) {
            self.ending = Some(Ending::Finished);
        }
    }

    pub fn launch_ends(&mut self, shape: &Shape) {
        if shape.number == self.warp.launch {
            self.ending.get_or_insert(Ending::Stopped);
        }
    }

    pub fn into_trace(self, world: &World) -> Trace {
        let describe = |(allocation, storage): &(u32, Storage)| {
            variables::shared_array(world, *allocation, storage, self.dynamic_shared)
        };
        let (mut details, mut before) =
            (Vec::new(), self.details.first().map_or(&[][..], |(_, shared)| shared));
        let shared: Vec<SharedArray> = before.iter().map(describe).collect();
        let mut arrays = shared.clone();
        for (detail, after) in &self.details {
            let mut shared_changes = Vec::new();
            for (array, (_, now)) in
                before.iter().zip(after).enumerate().filter(|(_, (then, now))| then != now)
            {
                let old = std::mem::replace(&mut arrays[array], describe(now));
                let cells = old
                    .cells
                    .iter()
                    .zip(&arrays[array].cells)
                    .enumerate()
                    .filter(|(_, (old, new))| old != new);
                shared_changes.extend(cells.map(|(index, (_, new))| Cell {
                    array,
                    index,
                    value: new.clone(),
                }));
            }
            details.push(Detail { shared_changes, ..detail.clone() });
            before = after;
        }
        Trace {
            warp: self.warp,
            block_shape: self.block_shape,
            steps: self.steps,
            ending: self.ending.unwrap_or(Ending::Stopped),
            marks: self.marks,
            first_detailed: self.detailed.start,
            details,
            shared,
        }
    }
}

fn shared_memory(world: &World, kernel: &Kernel) -> Vec<(u32, Storage)> {
    kernel.shared_allocations().map(|id| (id, world.memory[id].storage.clone())).collect()
}
