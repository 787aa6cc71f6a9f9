//! Counts what each line of a kernel costs, with the models that the labs use.

use warpwise_gpu::banks::{WORD_BYTES, passes_of_runs, wavefronts_of};
use warpwise_gpu::coalescing::{sector_count, sectors_of_runs};
use warpwise_gpu::divergence::{diverges, lane_use};
use warpwise_gpu::warp::Mask;

use crate::checks::access::Direction;
use crate::code::Program;
use crate::machine::Limits;
use crate::machine::memory::Space;
use crate::machine::shape::Shape;
use crate::machine::warp::Request;
use crate::report::{Counts, Launch, LineCounts, Region};

pub struct Counters {
    /// For the running launch, by line.
    lines: Vec<Counts>,
    launches: Vec<Launch>,
}

/// Which spaces a load or store has reached so far. It is one request to each, however many allocations its
/// lanes point into.
#[derive(Default)]
pub struct Reached {
    global: bool,
    shared: bool,
}

impl Counters {
    pub fn new(program: &Program) -> Self {
        let places = program.functions.iter().flat_map(|function| &function.places);
        let last_line = places.map(|place| place.line).max().unwrap_or(0).max(1);
        Self { lines: vec![Counts::default(); last_line as usize + 1], launches: Vec::new() }
    }

    #[inline]
    pub fn issue(&mut self, line: u32, instructions: u64, active_lanes: u64) {
        let counts = &mut self.lines[line as usize];
        counts.instructions += instructions;
        counts.active_lanes += instructions * active_lanes;
    }

    #[inline]
    pub fn flops(&mut self, line: u32, flops: u64) {
        self.lines[line as usize].flops += flops;
    }

    pub fn atomics(&mut self, line: u32, lanes: u32) {
        self.lines[line as usize].atomics += u64::from(lanes.count_ones());
    }

    pub fn atomic_request(&mut self, request: &Request) {
        if request.space.region() == Region::Global {
            self.lines[request.line as usize].global_atomics += u64::from(request.mask.count_ones());
        }
    }

    #[inline]
    pub fn branch(&mut self, line: u32, active: u32, taken: u32) {
        let counts = &mut self.lines[line as usize];
        counts.branches += 1;
        counts.divergent_branches += u64::from(diverges(Mask(active), Mask(taken)));
    }

    #[inline(always)]
    pub fn access(&mut self, request: &Request, direction: Direction, reached: &mut Reached) {
        let (counts, is_load) = (&mut self.lines[request.line as usize], direction == Direction::Read);
        match request.space {
            Space::Device | Space::Managed | Space::Pinned => {
                let traffic = if is_load { &mut counts.global_loads } else { &mut counts.global_stores };
                traffic.requests += u64::from(!std::mem::replace(&mut reached.global, true));
                traffic.sectors += u64::from(match request.runs {
                    Some(runs) => sectors_of_runs(runs),
                    None => sector_count(&request.offsets, Mask(request.mask)),
                });
            }
            Space::Shared => {
                let traffic = if is_load { &mut counts.shared_loads } else { &mut counts.shared_stores };
                traffic.requests += u64::from(!std::mem::replace(&mut reached.shared, true));
                traffic.wavefronts += u64::from(match request.runs {
                    Some(runs) if request.bytes <= WORD_BYTES => passes_of_runs(runs),
                    _ => wavefronts_of(&request.offsets, Mask(request.mask), request.bytes, is_load),
                });
            }
            Space::Host | Space::Literal | Space::Constant | Space::Local => {}
        }
    }

    pub fn line_count(&self) -> usize {
        self.lines.len()
    }

    /// Returns false if there are too many launches to list this one.
    pub fn finish_launch(&mut self, shape: &Shape, kernel: &str) -> bool {
        let (mut total, mut lines) = (Counts::default(), Vec::new());
        for (line, counts) in (0..).zip(&mut self.lines).filter(|(_, counts)| counts.instructions > 0) {
            let counts = std::mem::take(counts);
            total.add(&counts);
            if self.launches.len() < Limits::LAUNCHES_LISTED_BY_LINE {
                lines.push(LineCounts { line, counts });
            }
        }
        let is_listed = self.launches.len() < Limits::LISTED_LAUNCHES;
        if is_listed {
            let Shape { line, grid, block, .. } = *shape;
            self.launches.push(Launch { kernel: kernel.into(), line, grid, block, counts: total, lines });
        }
        is_listed
    }

    pub fn into_launches(self) -> Vec<Launch> {
        self.launches
    }
}

impl Counts {
    /// The share of lanes that were active in the instructions issued.
    pub fn lane_use(&self) -> f64 {
        lane_use(self.instructions, self.active_lanes)
    }

    pub fn add(&mut self, other: &Self) {
        for (mine, theirs) in
            [(&mut self.global_loads, other.global_loads), (&mut self.global_stores, other.global_stores)]
        {
            mine.requests += theirs.requests;
            mine.sectors += theirs.sectors;
        }
        for (mine, theirs) in
            [(&mut self.shared_loads, other.shared_loads), (&mut self.shared_stores, other.shared_stores)]
        {
            mine.requests += theirs.requests;
            mine.wavefronts += theirs.wavefronts;
        }
        self.branches += other.branches;
        self.divergent_branches += other.divergent_branches;
        self.atomics += other.atomics;
        self.global_atomics += other.global_atomics;
        self.flops += other.flops;
        self.instructions += other.instructions;
        self.active_lanes += other.active_lanes;
    }
}
