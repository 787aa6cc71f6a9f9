//! The machine's one point of contact with a replay.

use super::access::WorstAccesses;
use super::recorder::Recorder;
use super::writer::Writer;
use super::{Answer, Question};
use crate::code::FunctionId;
use crate::machine::memory::Span;
use crate::machine::shape::Shape;
use crate::machine::warp::{Kernel, Request, Stretch};
use crate::machine::world::World;
use crate::report::Act;

pub enum Probe {
    Writer(Writer),
    Accesses(WorstAccesses),
    Recorder(Box<Recorder>),
}

impl Probe {
    /// `functions` is how many the program has of its own.
    pub fn new(question: Question, functions: u32) -> Self {
        match question {
            Question::LastWrite { address } => Self::Writer(Writer::new(address)),
            Question::WorstAccesses { launch } => Self::Accesses(WorstAccesses::new(launch)),
            Question::Trace { warp, step } => Self::Recorder(Box::new(Recorder::new(warp, step, functions))),
        }
    }

    pub fn is_done(&self) -> bool {
        match self {
            Self::Writer(_) => false,
            Self::Accesses(accesses) => accesses.is_done,
            Self::Recorder(recorder) => recorder.ending.is_some(),
        }
    }

    pub fn into_answer(self, world: &World) -> Answer {
        match self {
            Self::Writer(writer) => Answer::LastWrite(writer.last),
            Self::Accesses(accesses) => Answer::WorstAccesses(accesses.into_list()),
            Self::Recorder(recorder) => Answer::Trace(recorder.into_trace(world)),
        }
    }

    pub fn access(&mut self, world: &World, kernel: &Kernel, request: &Request, act: Act) {
        match self {
            Self::Writer(writer) => writer.access(world, kernel, request, act),
            Self::Accesses(accesses) => accesses.access(world, kernel, request, act),
            Self::Recorder(recorder) => recorder.access(world, kernel, request, act),
        }
    }

    /// A copy or a fill by the runtime has written these bytes.
    pub fn transfer(&mut self, span: &Span, line: u32) {
        if let Self::Writer(writer) = self {
            writer.transfer(span, line);
        }
    }

    /// Returns the function that the warp is to run, and whether to watch it.
    pub fn warp_starts(&mut self, world: &World, kernel: &Kernel, warp: u32) -> (FunctionId, bool) {
        match self {
            Self::Recorder(recorder) => recorder.warp_starts(world, kernel, warp),
            _ => (kernel.shape().kernel, false),
        }
    }

    pub fn ran(&mut self, world: &World, stretch: &Stretch) {
        if let Self::Recorder(recorder) = self {
            recorder.ran(world, stretch);
        }
    }

    pub fn barrier_opens(&mut self, world: &World, kernel: &Kernel) {
        if let Self::Recorder(recorder) = self {
            recorder.barrier_opens(world, kernel);
        }
    }

    pub fn block_ends(&mut self, kernel: &Kernel) {
        if let Self::Recorder(recorder) = self {
            recorder.block_ends(kernel);
        }
    }

    pub fn launch_ends(&mut self, shape: &Shape) {
        match self {
            Self::Writer(_) => {}
            Self::Accesses(accesses) => accesses.launch_ends(shape),
            Self::Recorder(recorder) => recorder.launch_ends(shape),
        }
    }
}
