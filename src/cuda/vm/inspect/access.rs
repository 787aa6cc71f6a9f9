//! A warp's request, lane by lane, and the costliest of a launch.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use warpwise_gpu::banks::wavefronts_of;
use warpwise_gpu::coalescing::sector_count;
use warpwise_gpu::warp::{Mask, PerLane};

use super::trace::WarpId;
use super::values::parameter_pointing_to;
use crate::checks::naming::Named;
use crate::code::Pointer;
use crate::machine::shape::Shape;
use crate::machine::warp::{Kernel, Request};
use crate::machine::world::World;
use crate::report::{Act, Region};

/// One request by one warp to one array. Lanes that were out of bounds are not in it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Access {
    pub warp: WarpId,
    pub line: u32,
    pub act: Act,
    pub region: Region,
    /// The same for all accesses to one allocation, whatever they call it.
    pub allocation: u32,
    pub variable: String,
    /// The array's lengths, outermost first. Empty for a variable that is no array.
    pub dimensions: Vec<u64>,
    pub element_bytes: u32,
    pub mask: u32,
    /// In bytes, from the start of the array, which is also that of a sector and of a row of banks. A lane
    /// outside the mask repeats one that is inside.
    pub offsets: PerLane,
    /// What each lane reads or writes.
    pub bytes: u32,
}

impl Access {
    pub(super) fn of(world: &World, kernel: &Kernel, request: &Request, act: Act) -> Self {
        let Request { allocation, mask, offsets, bytes, line, .. } = *request;
        let named = Named::at(world, Pointer::to(allocation), Some(request.label), bytes.into());
        let variable =
            named.name.or_else(|| parameter_pointing_to(world, kernel, allocation).map(String::from));
        Self {
            warp: WarpId { launch: kernel.shape().number, block: kernel.block_idx, warp: request.warp },
            variable: variable.unwrap_or_else(|| "memory".into()),
            region: request.space.region(),
            dimensions: named.dimensions,
            element_bytes: named.element_bytes as u32,
            line,
            act,
            allocation,
            mask,
            offsets,
            bytes,
        }
    }

    /// Its sectors in global memory, or its passes in shared memory.
    pub fn cost(&self) -> u32 {
        cost(self.region, self.act, &self.offsets, self.mask, self.bytes)
    }

    /// A lane's element, with all dimensions flattened. None if the lane takes no part.
    pub fn index(&self, lane: u32) -> Option<u32> {
        let offset = self.offsets.get(lane as usize).filter(|_| self.mask >> lane & 1 == 1)?;
        Some(offset / self.element_bytes.max(1))
    }

    /// The subscripts of an element, as "[1][5]". Empty for a variable that is no array.
    pub fn subscripts(&self, index: u32) -> String {
        super::values::subscripts(index.into(), &self.dimensions)
    }
}

fn cost(region: Region, act: Act, offsets: &PerLane, mask: u32, bytes: u32) -> u32 {
    match region {
        Region::Global => sector_count(offsets, Mask(mask)),
        Region::Shared => wavefronts_of(offsets, Mask(mask), bytes, act == Act::Read),
        _ => 0,
    }
}

pub struct WorstAccesses {
    launch: u32,
    /// Where in `worst` each line's act on each allocation is.
    places: FxHashMap<(u32, u8, u32), usize>,
    worst: Vec<(u32, Access)>,
    pub is_done: bool,
}

/// Passed only by a kernel that reaches thousands of separate allocations.
const MAX_ACCESSES: usize = 2_000;

impl WorstAccesses {
    pub fn new(launch: u32) -> Self {
        Self { launch, places: FxHashMap::default(), worst: Vec::new(), is_done: false }
    }

    pub fn access(&mut self, world: &World, kernel: &Kernel, request: &Request, act: Act) {
        if kernel.shape().number != self.launch {
            return;
        }
        let cost = cost(request.space.region(), act, &request.offsets, request.mask, request.bytes);
        let key = (request.line, act as u8, request.allocation);
        match self.places.get(&key).map(|&place| &mut self.worst[place]) {
            Some(worst) if cost > worst.0 => *worst = (cost, Access::of(world, kernel, request, act)),
            None if cost > 0 && self.places.len() < MAX_ACCESSES => {
                self.places.insert(key, self.worst.len());
                self.worst.push((cost, Access::of(world, kernel, request, act)));
            }
            _ => {}
        }
    }

    pub fn launch_ends(&mut self, shape: &Shape) {
        self.is_done |= shape.number == self.launch;
    }

    pub fn into_list(mut self) -> Vec<Access> {
        self.worst.sort_by_key(|(cost, access)| (access.line, std::cmp::Reverse(*cost)));
        self.worst.into_iter().map(|(_, access)| access).collect()
    }
}
