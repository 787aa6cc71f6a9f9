//! All that the host and the kernels share.

use std::rc::Rc;

use super::Settings;
use super::memory::{Memory, OutOfMemory};
use super::shape::ThreadId;
use crate::checks::race::Races;
use crate::checks::{Findings, limits};
use crate::code::{LabelId, Program};
use crate::counters::Counters;
use crate::inspect::Probe;
use crate::runtime::{CudaError, Runtime};

pub struct World {
    pub program: Rc<Program>,
    pub settings: Settings,
    pub memory: Memory,
    pub runtime: Runtime,
    pub findings: Findings,
    pub races: Races,
    pub counters: Counters,
    /// What a replay is looking for. An ordinary run has none.
    pub probe: Option<Box<Probe>>,
    pub steps: u64,
    /// The step at which to hand control back.
    pub pause_at: u64,
}

/// Why code cannot go on. Any finding has been filed already.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stop {
    Exit(i32),
    /// The kernel ends, and the host goes on with this error.
    KernelFailed(CudaError),
    /// We cannot run the program any further.
    GaveUp,
}

impl Stop {
    /// The exit codes that a shell shows for these signals.
    pub const ABORTED: Self = Self::Exit(134);
    pub const ARITHMETIC_ERROR: Self = Self::Exit(136);
    pub const SEGMENTATION_FAULT: Self = Self::Exit(139);
}

/// Who does something, and where.
#[derive(Clone, Debug)]
pub struct Actor {
    /// None for the host.
    pub thread: Option<ThreadId>,
    pub line: u32,
    /// What the source calls the memory concerned.
    pub label: Option<LabelId>,
    /// The library function that acts for them.
    pub through: Option<&'static str>,
}

impl Actor {
    pub fn host(line: u32) -> Self {
        Self { thread: None, line, label: None, through: None }
    }

    pub fn using(self, label: LabelId) -> Self {
        Self { label: Some(label), ..self }
    }
}

impl World {
    pub fn new(program: Rc<Program>, settings: Settings) -> Self {
        Self {
            memory: Memory::new(settings.limits.memory_bytes),
            runtime: Runtime::default(),
            findings: Findings::new(program.notes.clone()),
            races: Races::new(settings.limits.memory_bytes),
            counters: Counters::new(&program),
            probe: None,
            steps: 0,
            pause_at: 0,
            program,
            settings,
        }
    }

    #[inline]
    pub fn must_pause(&self) -> bool {
        self.steps >= self.pause_at
    }

    /// Whether the run is about to be stopped, so that an instruction of any length can give up.
    pub fn is_spent(&self) -> bool {
        self.steps >= self.settings.limits.steps
    }

    /// Lets the probe, if there is one, look at the world. The run pauses once it has seen enough.
    #[inline(always)]
    pub fn show(&mut self, look: impl FnOnce(&mut Probe, &Self)) {
        if self.probe.is_some() {
            self.show_probe(look);
        }
    }

    #[cold]
    #[inline(never)]
    fn show_probe(&mut self, look: impl FnOnce(&mut Probe, &Self)) {
        let Some(mut probe) = self.probe.take() else { return };
        look(&mut probe, self);
        if probe.is_done() {
            self.pause_at = 0;
        }
        self.probe = Some(probe);
    }

    /// Runs something that allocates, and stops the program if that passes the limit.
    pub fn with_memory<T>(
        &mut self,
        line: u32,
        allocate: impl FnOnce(&mut Memory, &Program) -> Result<T, OutOfMemory>,
    ) -> Result<T, Stop> {
        allocate(&mut self.memory, &self.program)
            .map_err(|error| limits::out_of_memory(self, line, error.wanted))
    }
}
