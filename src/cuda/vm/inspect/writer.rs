//! Who last wrote a byte.

use serde::{Deserialize, Serialize};
use warpwise_gpu::warp::Mask;

use crate::code::Pointer;
use crate::machine::memory::Span;
use crate::machine::warp::{Kernel, Request};
use crate::machine::world::World;
use crate::report::{Act, Thread};

/// The last store or atomic by a thread. What the host stores directly in managed memory is not seen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LastWrite {
    pub thread: Thread,
    /// As findings name it: "thread 5 of block (1, 2)".
    pub who: String,
    pub kernel: String,
    pub line: u32,
    pub is_atomic: bool,
    /// How many times threads wrote it, this one included.
    pub writes: u64,
    /// The line of a `cudaMemcpy` or `cudaMemset` that has written over it since.
    pub replaced_on: Option<u32>,
}

pub struct Writer {
    address: Pointer,
    pub last: Option<LastWrite>,
}

impl Writer {
    pub fn new(address: u64) -> Self {
        Self { address: Pointer(address), last: None }
    }

    pub fn access(&mut self, world: &World, kernel: &Kernel, request: &Request, act: Act) {
        if act == Act::Read || request.allocation != self.address.allocation() {
            return;
        }
        let byte = self.address.offset() as u32;
        let lanes =
            request.mask & Mask::of(|lane| byte.wrapping_sub(request.offsets[lane]) < request.bytes).0;
        // Lanes write in order.
        let Some(lane) = lanes.checked_ilog2() else { return };
        let thread = kernel.thread(request.warp, 1 << lane);
        self.last = Some(LastWrite {
            thread: thread.to_report(),
            who: thread.to_string(),
            kernel: world.program.functions[thread.shape.kernel.0 as usize].name.clone(),
            line: request.line,
            is_atomic: act == Act::Atomic,
            writes: self.last.as_ref().map_or(0, |last| last.writes) + u64::from(lanes.count_ones()),
            replaced_on: None,
        });
    }

    pub fn transfer(&mut self, span: &Span, line: u32) {
        if let Some(last) = &mut self.last
            && span.allocation == self.address.allocation()
            && span.range.contains(&(self.address.offset() as usize))
        {
            last.replaced_on = Some(line);
        }
    }
}
