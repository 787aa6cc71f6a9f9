//! What a run is given: its input, its device and its limits.

use serde::{Deserialize, Serialize};

use super::Device;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Settings {
    /// What follows the program's name in `argv`.
    pub arguments: Vec<String>,
    pub stdin: Vec<u8>,
    pub device: Device,
    pub limits: Limits,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Limits {
    /// One step is one simple instruction on the host. Other work costs steps in proportion to its time.
    pub steps: u64,
    /// What the program may hold at once, on host and device together. The race check may use as much again.
    pub memory_bytes: u64,
    /// Standard output and standard error together.
    pub output_bytes: usize,
    /// Whether a message may suggest raising them.
    pub can_be_raised: bool,
}

impl Default for Limits {
    fn default() -> Self {
        Self { steps: 5_000_000_000, memory_bytes: 1 << 30, output_bytes: 16 << 20, can_be_raised: true }
    }
}

impl Limits {
    pub const HOST_CALL_DEPTH: usize = 100_000;
    pub const DEVICE_CALL_DEPTH: usize = 256;
    pub const FINDINGS: usize = 100;
    pub const STREAMS: usize = 1_024;
    pub const EVENTS: usize = 16_384;
    /// Later launches run and are checked, but are not listed.
    pub const LISTED_LAUNCHES: usize = 10_000;
    pub const LAUNCHES_LISTED_BY_LINE: usize = 1_000;
}

/// What work costs in steps, so that a step takes about the same time whatever a program does.
pub(crate) mod cost {
    /// A host instruction that has no quick form.
    pub const HOST_INSTRUCTION: u64 = 10;
    pub const LIBRARY_CALL: u64 = 20;
    pub const API_CALL: u64 = 200;
    pub const LAUNCH: u64 = 2_000;
    pub const FORMATTED_BYTE: u64 = 20;
    pub const BYTES_PER_STEP: u64 = 2;
    pub const WARP_START: u64 = 60;
    pub const WARP_INSTRUCTION: u64 = 5;
    /// One pass of vector instructions over the lanes.
    pub const WARP_VECTOR: u64 = 3;
    pub const WARP_ACCESS: u64 = 20;
    /// Switching between the diverged lanes of a warp, for each group of them.
    pub const PATH: u64 = 15;
    /// Anything that is done lane by lane, for each lane.
    pub const LANE: u64 = 3;
    pub const MATHS: u64 = 10;
    /// Looking into a fault or a possible race, even one that was already reported.
    pub const FAULT: u64 = 20;

    /// Small allocations are cleared at once, and the pages of large ones when they are first touched.
    pub fn allocation(bytes: u64) -> u64 {
        3 * LIBRARY_CALL + bytes / (2 * BYTES_PER_STEP)
    }
}
