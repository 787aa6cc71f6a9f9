//! All that the page and its worker say to each other. Each request has one reply, and both travel as postcard.

use serde::{Deserialize, Serialize};
use warpwise_cuda::inspect::{Answer, Question};
use warpwise_cuda::{Device, Finding, Progress, Settings};
use warpwise_marker::{Suite, Verdict};

use crate::outcome::Outcome;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Request {
    /// Gives `Compiled`.
    Compile { source: String, device: Device },
    /// Gives `Compiled`, for an exercise's code, which needs no `main`.
    Diagnose { source: String },
    /// Gives `Marked`.
    Mark { suite: Suite, code: String, seed: u32 },
    /// Starts a run, in place of any other. Gives `Running` after a moment's work, or `Ran`.
    Run(Job),
    /// Gives `Running` after another moment, or `Ran`.
    Continue,
    /// Gives `Ran`, with what has happened so far.
    Stop,
    /// Runs the job again, as far as the question needs and with no pause. Gives `Inspected`.
    Inspect(Job, Question),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Reply {
    Compiled {
        errors: Vec<Finding>,
        reads_input: bool,
    },
    Running {
        progress: Progress,
        /// The end of what has been printed.
        printed: String,
    },
    Ran(Box<Outcome>),
    Marked(Box<Verdict>),
    Inspected(Box<Answer>),
    /// There was no run to continue or stop.
    Idle,
}

/// All that decides how a run goes.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Job {
    pub source: String,
    pub settings: Settings,
}
