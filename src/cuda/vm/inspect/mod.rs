//! Answers questions about a run by running it again. The machine is deterministic, so an ordinary run records
//! nothing. Give a replay the program and the settings that the run had.

mod access;
mod probe;
mod recorder;
mod trace;
mod values;
mod variables;
mod writer;

pub use access::Access;
pub(crate) use probe::Probe;
use serde::{Deserialize, Serialize};
pub use trace::{Cell, Detail, Ending, Mark, SharedArray, Step, Trace, Variable, WarpId};
pub use writer::LastWrite;

use crate::code::{self, Program};
use crate::machine::{Machine, Progress, Settings};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Question {
    /// Which thread last wrote the byte at this address? It is what `%p` prints, plus any offset.
    LastWrite { address: u64 },
    /// For each line of this launch, and each array that it reads or writes, which request cost the most?
    WorstAccesses { launch: u32 },
    /// What does this warp do, line by line? The answer has details of the steps around this one.
    Trace { warp: WarpId, step: usize },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Answer {
    /// None if no thread wrote it.
    LastWrite(Option<LastWrite>),
    /// By line, and the costliest first within each.
    WorstAccesses(Vec<Access>),
    /// It has no steps if there is no such warp.
    Trace(Trace),
}

/// A run that goes only as far as its question needs. Like a [`Machine`], it runs on fuel.
pub struct Replay(Machine);

impl Replay {
    pub fn new(mut program: Program, settings: Settings, question: Question) -> Self {
        let as_written = matches!(question, Question::Trace { .. }).then(|| program.functions.clone());
        code::optimise(&mut program);
        let probe = Probe::new(question, program.functions.len() as u32);
        as_written.into_iter().for_each(|functions| recorder::add_twins(&mut program, functions));
        let mut machine = Machine::unoptimised(program, settings);
        machine.world.probe = Some(Box::new(probe));
        Self(machine)
    }

    /// Runs for about `fuel` steps, and returns whether the answer is ready.
    pub fn run(&mut self, fuel: u64) -> bool {
        self.is_done() || self.0.run(fuel) || self.is_done()
    }

    fn is_done(&self) -> bool {
        self.0.world.probe.as_ref().is_none_or(|probe| probe.is_done())
    }

    pub fn progress(&self) -> Progress {
        self.0.progress()
    }

    /// Runs whatever is left.
    pub fn into_answer(mut self) -> Answer {
        while !self.run(u64::MAX) {}
        let probe = self.0.world.probe.take().expect("a replay keeps its probe");
        probe.into_answer(&self.0.world)
    }
}

/// Asks [`Question::LastWrite`].
pub fn last_write(program: Program, settings: Settings, address: u64) -> Option<LastWrite> {
    match Replay::new(program, settings, Question::LastWrite { address }).into_answer() {
        Answer::LastWrite(write) => write,
        _ => unreachable!("an answer is of its question's kind"),
    }
}

/// Asks [`Question::WorstAccesses`].
pub fn worst_accesses(program: Program, settings: Settings, launch: u32) -> Vec<Access> {
    match Replay::new(program, settings, Question::WorstAccesses { launch }).into_answer() {
        Answer::WorstAccesses(accesses) => accesses,
        _ => unreachable!("an answer is of its question's kind"),
    }
}

/// Asks [`Question::Trace`].
pub fn trace(program: Program, settings: Settings, warp: WarpId, step: usize) -> Trace {
    match Replay::new(program, settings, Question::Trace { warp, step }).into_answer() {
        Answer::Trace(trace) => trace,
        _ => unreachable!("an answer is of its question's kind"),
    }
}
