//! Standard input and output. What a kernel prints is held until the host waits for it, as on a GPU.

use crate::checks::limits;
use crate::machine::settings::cost;
use crate::machine::world::{Actor, Stop, World};

pub const STDIN: u64 = 1;
pub const STDOUT: u64 = 2;
pub const STDERR: u64 = 3;

#[derive(Default)]
pub struct Console {
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    from_device: Vec<u8>,
    /// The latest launch that added to it.
    launch_line: u32,
    /// How much of standard input has been read.
    pub input_at: usize,
    pub has_met_end: bool,
}

impl Console {
    pub fn flush_device(&mut self) {
        self.stdout.append(&mut self.from_device);
    }

    pub fn unflushed_line(&self) -> Option<u32> {
        (!self.from_device.is_empty()).then_some(self.launch_line)
    }
}

/// Returns false if the file cannot be written.
pub fn write(world: &mut World, actor: &Actor, file: u64, text: &[u8]) -> Result<bool, Stop> {
    let console = &mut world.runtime.console;
    let room = world
        .settings
        .limits
        .output_bytes
        .saturating_sub(console.stdout.len() + console.stderr.len() + console.from_device.len());
    let target = match (file, &actor.thread) {
        (STDOUT, Some(thread)) => {
            console.launch_line = thread.shape.line;
            &mut console.from_device
        }
        (STDOUT, None) => &mut console.stdout,
        (STDERR, _) => &mut console.stderr,
        _ => return Ok(false),
    };
    target.extend_from_slice(&text[..text.len().min(room)]);
    world.steps += cost::LANE * text.len() as u64;
    if text.len() > room { Err(limits::too_much_output(world, actor.line)) } else { Ok(true) }
}
