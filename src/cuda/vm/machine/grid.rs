//! Runs a launch. Blocks go one at a time and in order, unless one waits for another: then more become
//! resident, as many as the device could hold, and they take turns.

use std::collections::VecDeque;
use std::rc::Rc;

use rustc_hash::FxHashMap;
use warpwise_gpu::occupancy::{self, Occupancy};

use super::block::{Block, Outcome, Suspended};
use super::kernel::KernelFacts;
use super::settings::cost;
use super::shape::{Shape, ThreadId};
use super::warp::Kernel;
use super::world::{Stop, World};
use super::{KernelProgress, Limits};
use crate::checks::unset::UnsetOrigin;
use crate::checks::{Topic, launch, limits, race};
use crate::code::{FunctionId, Pointer, Program};

/// What the registers of the resident blocks may take.
const RESIDENT_BYTES: usize = 256 << 20;

/// What the source asks for between `<<<` and `>>>`.
pub struct Request {
    pub kernel: FunctionId,
    pub grid: [u32; 3],
    pub block: [u32; 3],
    pub shared_bytes: u64,
    pub stream: u64,
    pub line: u32,
}

pub struct Argument {
    pub bits: u64,
    pub unset: Option<UnsetOrigin>,
    /// Whether it points to a copy of a struct, which lasts as long as the launch.
    pub is_copy: bool,
}

#[derive(Default)]
pub struct Grid {
    facts: FxHashMap<FunctionId, Rc<KernelFacts>>,
    kernel: Kernel,
    launches: u32,
    running: Option<Running>,
    /// The block whose turn it is, or the last one that had a turn.
    block: Block,
}

struct Running {
    shape: Rc<Shape>,
    first_step: u64,
    blocks_started: u64,
    blocks_done: u64,
    most_resident: usize,
    waiting: VecDeque<Suspended>,
}

impl Grid {
    #[inline]
    pub fn is_running(&self) -> bool {
        self.running.is_some()
    }

    /// Starts a launch if it is legal, for [`Grid::run`] to carry on.
    pub fn launch(
        &mut self,
        world: &mut World,
        request: &Request,
        arguments: Vec<Argument>,
    ) -> Result<(), Stop> {
        world.steps +=
            cost::LAUNCH + (world.counters.line_count() + world.races.streams.count().pow(2)) as u64;
        let facts = self
            .facts
            .entry(request.kernel)
            .or_insert_with(|| Rc::new(KernelFacts::of(&world.program, request.kernel)));
        let verdict = launch::check(world, request, facts.static_shared_bytes);
        if let Err(error) = verdict {
            world.runtime.last_error = error;
        }
        let stream = world.races.streams.find(request.stream);
        let Some(stream) = stream.filter(|_| verdict.is_ok() && world.runtime.failure.is_none()) else {
            world.findings.expects_unset = true;
            free_copies(world, &arguments, request.line);
            return Ok(());
        };
        let Request { kernel, grid, block, line, .. } = *request;
        let shape = Rc::new(Shape { number: self.launches, kernel, line, stream, grid, block });
        self.launches = self.launches.wrapping_add(1);
        let written = |parameters: u64| {
            let arguments =
                arguments.iter().take(63).enumerate().filter(|(index, _)| parameters >> index & 1 == 1);
            arguments.map(|(_, argument)| Pointer(argument.bits).allocation()).collect()
        };
        world.races.begin_launch(&shape, facts.written_parameters.map(written));
        self.kernel.prepare(world, &shape, arguments, &facts.shared, request.shared_bytes as u32);
        let shared_bytes = (facts.static_shared_bytes + request.shared_bytes) as u32;
        self.running = Some(Running {
            most_resident: most_resident(world, &shape, shared_bytes),
            first_step: world.steps,
            blocks_started: 1,
            blocks_done: 0,
            waiting: VecDeque::new(),
            shape,
        });
        self.block.start(world, &mut self.kernel, 0)
    }

    /// Runs until the launch ends or it is time to pause.
    pub fn run(&mut self, world: &mut World) -> Result<(), Stop> {
        match self.run_blocks(world) {
            Ok(false) => return Ok(()),
            Ok(true) => {}
            Err(Stop::KernelFailed(error)) => {
                world.runtime.failure = Some(error);
                world.findings.expects_unset = true;
            }
            Err(stop) => return Err(stop),
        }
        self.abandon(world);
        Ok(())
    }

    /// Returns whether all are done.
    fn run_blocks(&mut self, world: &mut World) -> Result<bool, Stop> {
        let Some(running) = &mut self.running else { return Ok(true) };
        let blocks = running.shape.blocks();
        while !world.must_pause() {
            let outcome = self.block.run(world, &mut self.kernel)?;
            let can_start =
                running.blocks_started < blocks && running.waiting.len() + 1 < running.most_resident;
            let starts_another = match outcome {
                Outcome::Paused => break,
                Outcome::Done => {
                    running.blocks_done += 1;
                    if running.blocks_done == blocks {
                        return Ok(true);
                    }
                    limits::check_pace(
                        world,
                        &running.shape,
                        running.blocks_started,
                        world.steps - running.first_step,
                    )?;
                    running.waiting.is_empty()
                }
                Outcome::Waiting if !can_start && running.waiting.is_empty() => continue,
                Outcome::Waiting => {
                    running.waiting.push_back(std::mem::take(&mut self.block).suspend(world, &self.kernel));
                    can_start
                }
            };
            race::economise(world, running.shape.line);
            if !race::has_time(world) {
                let message = "The program has run more blocks than the race check can count. Launch fewer.";
                return Err(limits::reached(world, running.shape.line, message.into()));
            }
            if starts_another {
                running.blocks_started += 1;
                self.block.start(world, &mut self.kernel, running.blocks_started - 1)?;
            } else if let Some(suspended) = running.waiting.pop_front() {
                self.block = suspended.resume(world, &mut self.kernel);
            }
        }
        Ok(false)
    }

    /// Ends the launch, if there is one, and lists what it has counted.
    pub fn abandon(&mut self, world: &mut World) {
        let Some(Running { shape, waiting, .. }) = self.running.take() else { return };
        waiting.into_iter().for_each(|suspended| suspended.discard(world));
        world.show(|probe, _| probe.launch_ends(&shape));
        world.races.end(shape.stream);
        free_copies(world, &self.kernel.arguments, shape.line);
        if !world.counters.finish_launch(&shape, &world.program.functions[shape.kernel.0 as usize].name) {
            world.findings.note(Topic::UnlistedLaunches, shape.line, || {
                format!(
                    "Every launch was checked, but only the first {} are listed.",
                    Limits::LISTED_LAUNCHES
                )
            });
        }
        race::economise(world, shape.line);
    }

    pub fn progress(&self, program: &Program) -> Option<KernelProgress> {
        let Running { shape, blocks_done, .. } = self.running.as_ref()?;
        let name = program.functions[shape.kernel.0 as usize].name.clone();
        Some(KernelProgress { name, blocks_done: *blocks_done, blocks: shape.blocks() })
    }

    pub fn line(&self, program: &Program) -> Option<u32> {
        let launch_line = self.running.as_ref()?.shape.line;
        Some(self.block.running(program).map_or(launch_line, |(_, line)| line))
    }

    /// The thread that runs next, and whether its block has been waiting for a value.
    pub fn running_thread(&self, program: &Program) -> Option<(ThreadId, bool)> {
        let shape = Rc::clone(&self.running.as_ref()?.shape);
        let thread = self.block.running(program).map_or(0, |(thread, _)| thread);
        Some((ThreadId { shape, block: self.block.index, thread }, self.block.is_stuck))
    }
}

fn free_copies(world: &mut World, arguments: &[Argument], line: u32) {
    for argument in arguments.iter().filter(|argument| argument.is_copy) {
        world.memory.free(Pointer(argument.bits).allocation(), line);
    }
}

fn most_resident(world: &World, shape: &Shape, shared_bytes: u32) -> usize {
    let device = &world.settings.device;
    let kernel = occupancy::Kernel { threads: shape.threads(), registers: 0, shared_bytes };
    let on_device = Occupancy { sm: &device.sm, kernel }.blocks() * device.sms;
    let registers = world.program.functions[shape.kernel.0 as usize].registers.max(1) as usize;
    (on_device as usize)
        .min(RESIDENT_BYTES / size_of::<u64>() / registers / shape.threads().next_multiple_of(32) as usize)
}
