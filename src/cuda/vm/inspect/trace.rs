//! What one warp did, line by line.

use serde::{Deserialize, Serialize};
use warpwise_gpu::warp::WARP_SIZE;

use super::Access;
use crate::report::{Finding, Thread};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct WarpId {
    /// Counts launches from 0, as a report lists them.
    pub launch: u32,
    pub block: [u32; 3],
    /// Within its block.
    pub warp: u32,
}

impl WarpId {
    /// A thread's warp and lane, in a launch whose blocks have this shape.
    pub fn of(thread: Thread, [width, height, _]: [u32; 3]) -> (Self, u32) {
        let [x, y, z] = thread.thread;
        let flat = x + width * (y + height * z);
        (Self { launch: thread.launch, block: thread.block, warp: flat / WARP_SIZE }, flat % WARP_SIZE)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trace {
    pub warp: WarpId,
    pub block_shape: [u32; 3],
    pub steps: Vec<Step>,
    pub ending: Ending,
    /// The findings that this warp ran into.
    pub marks: Vec<Mark>,
    /// The step that `details` starts at.
    pub first_detailed: usize,
    pub details: Vec<Detail>,
    /// The block's shared memory after that step.
    pub shared: Vec<SharedArray>,
}

/// Some lanes run one line. A line that holds a branch or a whole loop can take several steps.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    pub line: u32,
    pub mask: u32,
    /// Its details are then from the moment when the whole block has arrived.
    pub is_barrier: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    /// All its threads returned.
    Finished,
    /// It went on past [`Trace::MAX_STEPS`].
    TooLong,
    /// The kernel failed or the run was stopped, before its block was done.
    Stopped,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mark {
    pub step: usize,
    pub finding: Finding,
}

/// How things stand after a step.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Detail {
    pub function: String,
    /// The lanes that have a thread, and had not returned before this step.
    pub live: u32,
    /// Those in scope, oldest first. Structs and small arrays are taken apart, as `v.x`.
    pub variables: Vec<Variable>,
    /// To global, shared and constant memory, in order.
    pub accesses: Vec<Access>,
    /// What any warp has changed in shared memory since the step before.
    pub shared_changes: Vec<Cell>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Variable {
    pub name: String,
    /// Each different value, with its lanes. None is unset, and lanes in which it is out of scope are left out.
    pub values: Vec<(u32, Option<String>)>,
}

impl Variable {
    pub fn in_lane(&self, lane: u32) -> Option<Option<&str>> {
        self.values.iter().find(|(lanes, _)| lanes >> lane & 1 == 1).map(|(_, value)| value.as_deref())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SharedArray {
    pub name: String,
    /// As in [`Access::allocation`].
    pub allocation: u32,
    /// Outermost first. Empty for a variable that is no array.
    pub dimensions: Vec<u64>,
    pub element_bytes: u32,
    /// Up to [`Trace::MAX_CELLS`] elements. None is unset.
    pub cells: Vec<Option<String>>,
}

impl SharedArray {
    /// As "tile[1][5]".
    pub fn element(&self, index: usize) -> String {
        format!("{}{}", self.name, super::values::subscripts(index as i64, &self.dimensions))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cell {
    /// Into [`Trace::shared`].
    pub array: usize,
    pub index: usize,
    pub value: Option<String>,
}

impl Trace {
    pub const MAX_STEPS: usize = 20_000;
    /// One replay gives the details of this many steps.
    pub const DETAILED_STEPS: usize = 128;
    pub const MAX_CELLS: usize = 16_384;

    /// None if it takes another replay, with this step in the question.
    pub fn detail(&self, step: usize) -> Option<&Detail> {
        self.details.get(step.checked_sub(self.first_detailed)?)
    }

    /// Shared memory after a step that has details.
    pub fn shared_at(&self, step: usize) -> Vec<SharedArray> {
        let mut arrays = self.shared.clone();
        let so_far = self.details.iter().take((step + 1).saturating_sub(self.first_detailed));
        for cell in so_far.flat_map(|detail| &detail.shared_changes) {
            arrays[cell.array].cells[cell.index].clone_from(&cell.value);
        }
        arrays
    }

    pub fn next_barrier(&self, step: usize) -> Option<usize> {
        (step + 1..self.steps.len()).find(|&later| self.steps[later].is_barrier)
    }

    /// Where this warp first takes a part in a finding.
    pub fn step_of(&self, finding: &Finding) -> Option<usize> {
        self.step_of_lane(finding, own_parts(finding, self.warp, self.block_shape).next()?.0)
    }

    /// Where a lane takes its part in a finding. The earlier access of a race is sought among the details, and
    /// failing that it is another step of the lane on that line.
    pub fn step_of_lane(&self, finding: &Finding, lane: u32) -> Option<usize> {
        let (_, line) = own_parts(finding, self.warp, self.block_shape).find(|(own, _)| *own == lane)?;
        let place = |finding: &Finding| (finding.kind, finding.line, finding.other_line);
        let marked =
            self.marks.iter().find(|mark| place(&mark.finding) == place(finding)).map(|mark| mark.step);
        let is_on_line =
            |&step: &usize| self.steps[step].line == line && self.steps[step].mask >> lane & 1 == 1;
        let mut steps: Vec<_> =
            (0..marked.map_or(self.steps.len(), |step| step + 1)).filter(is_on_line).collect();
        if marked.is_some() {
            steps.reverse();
        }
        let index = finding.element.as_ref().map(|element| element.index);
        let touches = |step: &&usize| {
            let accesses = self.detail(**step).map(|detail| &detail.accesses);
            accesses.is_some_and(|accesses| {
                accesses.iter().any(|access| access.index(lane).map(i64::from) == index)
            })
        };
        let is_first = WarpId::of(finding.threads[0], self.block_shape) == (self.warp, lane);
        steps.iter().find(touches).filter(|_| !(is_first && marked.is_some())).or(steps.first()).copied()
    }
}

/// The lanes of a warp that a finding names, each with its line.
pub(super) fn own_parts(
    finding: &Finding,
    warp: WarpId,
    block_shape: [u32; 3],
) -> impl Iterator<Item = (u32, u32)> {
    let lines = [finding.line, finding.other_line.unwrap_or(finding.line)];
    // The host has no place among the threads, but may have the first line.
    let skipped = usize::from(finding.touches.first().is_some_and(|touch| touch.thread.is_none()));
    finding.threads.iter().zip(lines.into_iter().skip(skipped)).filter_map(move |(&thread, line)| {
        let (its_warp, lane) = WarpId::of(thread, block_shape);
        (its_warp == warp).then_some((lane, line))
    })
}
