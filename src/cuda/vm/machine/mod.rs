//! The machine: a host thread, and the grid that it last launched. A kernel runs to its end when it is
//! launched; what may overlap on a GPU is judged by the race check, and not by this schedule.

mod block;
mod device;
pub(crate) mod grid;
mod host;
pub(crate) mod kernel;
pub(crate) mod memory;
pub(crate) mod settings;
pub(crate) mod shape;
pub(crate) mod storage;
pub(crate) mod warp;
pub(crate) mod world;

use std::rc::Rc;

pub use device::Device;
use grid::Grid;
use host::Host;
use serde::{Deserialize, Serialize};
pub use settings::{Limits, Settings};
use world::{Stop, World};

use crate::checks::naming::count;
use crate::checks::{Topic, limits};
use crate::code::{self, Function, Program};
use crate::report::{Report, Status};

pub struct Machine {
    pub(crate) world: World,
    host: Host,
    /// Kept between launches, for the sake of its buffers.
    grid: Grid,
    stop: Option<Stop>,
}

/// Where a run has got to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    pub steps: u64,
    pub line: u32,
    pub kernel: Option<KernelProgress>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KernelProgress {
    pub name: String,
    pub blocks_done: u64,
    pub blocks: u64,
}

impl Machine {
    pub fn new(mut program: Program, settings: Settings) -> Self {
        code::optimise(&mut program);
        Self::unoptimised(program, settings)
    }

    /// Runs the instructions just as they are given, which is slower.
    pub fn unoptimised(mut program: Program, settings: Settings) -> Self {
        program.functions.iter_mut().for_each(Function::drop_unread_atomic_results);
        let mut world = World::new(Rc::new(program), settings);
        let mut host = Host::new(&world.program);
        let stop = host.start(&mut world).err();
        Self { world, host, grid: Grid::default(), stop }
    }

    /// Runs for about `fuel` steps, and returns whether the program has ended. How a run is cut into
    /// calls makes no difference to its report.
    pub fn run(&mut self, fuel: u64) -> bool {
        let most_steps = self.world.settings.limits.steps;
        self.world.pause_at = self.world.steps.saturating_add(fuel).min(most_steps);
        while self.stop.is_none() && !self.world.must_pause() {
            let outcome = match self.grid.is_running() {
                true => self.grid.run(&mut self.world),
                false => self.host.run(&mut self.world, &mut self.grid),
            };
            self.stop = outcome.err();
        }
        if self.stop.is_none() && self.world.steps >= most_steps {
            self.stop_at_limit(&count(most_steps, "step"));
        }
        self.stop.is_some()
    }

    /// Ends a run that has not ended, with a finding that says where it was. `limit` is as "15 seconds".
    pub fn stop_at_limit(&mut self, limit: &str) {
        if self.stop.is_none() {
            let (progress, running) = (self.progress(), self.grid.running_thread(&self.world.program));
            self.stop = Some(limits::ran_too_long(&mut self.world, limit, &progress, running));
        }
    }

    pub fn progress(&self) -> Progress {
        let line = self.grid.line(&self.world.program).unwrap_or_else(|| self.host.line(&self.world.program));
        Progress { steps: self.world.steps, line, kernel: self.grid.progress(&self.world.program) }
    }

    /// What the program has printed so far.
    pub fn stdout(&self) -> &[u8] {
        &self.world.runtime.console.stdout
    }

    /// What has happened so far, whether or not the program has ended.
    pub fn into_report(mut self) -> Report {
        self.grid.abandon(&mut self.world);
        let World { mut runtime, mut findings, counters, steps, .. } = self.world;
        let exit_code = match self.stop {
            Some(Stop::Exit(code)) => Some(code & 0xff),
            _ => None,
        };
        if let Some(line) = runtime.console.unflushed_line().filter(|_| exit_code.is_some()) {
            findings.note(Topic::LostOutput, line, || {
                "The program ended without waiting for this kernel, so a GPU may never show what it printed. \
                 Call cudaDeviceSynchronize() after the launch."
                    .into()
            });
        }
        runtime.console.flush_device();
        let (findings, notes) = findings.into_lists();
        Report {
            status: if findings.is_empty() { Status::Ok } else { Status::Faults },
            exit_code,
            stdout: String::from_utf8_lossy(&runtime.console.stdout).into_owned(),
            stderr: String::from_utf8_lossy(&runtime.console.stderr).into_owned(),
            findings,
            notes,
            launches: counters.into_launches(),
            steps,
        }
    }
}
