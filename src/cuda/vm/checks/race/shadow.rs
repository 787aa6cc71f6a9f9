//! The latest accesses to each cell of an allocation: a write, an atomic, and reads by two threads.
//! Two are enough, since a writer is at most one of them.

use std::ops::Range;

use warpwise_gpu::warp::{Mask, PerLane};

use super::timeline::{Access, Time};
use crate::checks::access::Direction;

const PAGE_CELLS: usize = 256;
type Page = [Access; PAGE_CELLS];

/// One access for each cell, in pages that are made when they are first needed.
#[derive(Default)]
pub struct Cells {
    pages: Vec<Option<Box<Page>>>,
    pages_made: usize,
    /// No access here is later.
    pub latest: Time,
}

impl Cells {
    #[inline(always)]
    pub fn get(&self, cell: usize) -> Access {
        match self.pages.get(cell / PAGE_CELLS) {
            Some(Some(page)) => page[cell % PAGE_CELLS],
            _ => Access::default(),
        }
    }

    #[inline(always)]
    pub fn get_mut(&mut self, cell: usize) -> &mut Access {
        let index = cell / PAGE_CELLS;
        if index >= self.pages.len() {
            self.pages.resize_with(index + 1, || None);
        }
        &mut self.pages[index].get_or_insert_with(|| new_page(&mut self.pages_made))[cell % PAGE_CELLS]
    }

    /// The cells of a warp whose lanes have one each, in order, unless they cross a page.
    #[inline(always)]
    fn row(&mut self, first: usize) -> Option<&mut [Access; 32]> {
        self.get_mut(first);
        self.pages[first / PAGE_CELLS].as_mut()?[first % PAGE_CELLS..].first_chunk_mut()
    }

    /// Whether such a row holds nothing that could race with `access`, which is lane 0's.
    #[inline(always)]
    pub fn is_row_clear(&self, first: usize, access: Access, horizon: Time, turn_start: Time) -> bool {
        let start = first % PAGE_CELLS;
        let Some(Some(page)) = self.pages.get(first / PAGE_CELLS) else { return start + 32 <= PAGE_CELLS };
        let Some(row) = page[start..].first_chunk::<32>() else { return false };
        // The top bit of a difference says which is less. Unlike a 64-bit comparison, that has a vector form.
        let doubt = |(earlier, lane): (&Access, u32)| {
            let is_anothers = earlier.time().wrapping_sub(turn_start)
                | earlier.thread_apart(access.by_lane(lane)).wrapping_neg();
            !earlier.time().wrapping_sub(horizon) & is_anothers
        };
        row.iter().zip(0..).fold(0, |all, cell| all | doubt(cell)) >> 63 == 0
    }

    /// Records a whole row, if it is clear. Returns false if it did nothing.
    #[inline(always)]
    pub fn replace_row(&mut self, first: usize, access: Access, horizon: Time, turn_start: Time) -> bool {
        if self.latest >= horizon && !self.is_row_clear(first, access, horizon, turn_start) {
            return false;
        }
        let Some(row) = self.row(first) else { return false };
        row.iter_mut().zip(0..).for_each(|(cell, lane)| *cell = access.by_lane(lane));
        self.latest = access.time();
        true
    }

    /// Makes each cell into `1 << by` cells.
    fn split(&mut self, by: u32) {
        let old = std::mem::take(&mut self.pages);
        self.pages_made = 0;
        for (first, page) in (0..).step_by(PAGE_CELLS).zip(old) {
            for (cell, access) in (first..).zip(page.iter().flat_map(|page| page.iter())) {
                if *access != Access::default() {
                    (cell << by..(cell + 1) << by).for_each(|part| *self.get_mut(part) = *access);
                }
            }
        }
    }

    fn bytes(&self) -> u64 {
        (self.pages_made * size_of::<Page>() + self.pages.len() * size_of::<usize>()) as u64
    }
}

#[cold]
fn new_page(pages_made: &mut usize) -> Box<Page> {
    *pages_made += 1;
    Box::new([Access::default(); PAGE_CELLS])
}

/// A warp's read, with the times that tell which earlier reads it makes needless.
pub struct WarpRead {
    pub access: Access,
    pub mask: u32,
    pub bytes: u32,
    pub offsets: PerLane,
    /// Reads before this are ordered before everything that can follow.
    pub horizon: Time,
    /// Reads since this are its own block's.
    pub turn_start: Time,
    pub barrier: Time,
    pub warp_met: Time,
}

/// An asynchronous copy or fill.
#[derive(Clone)]
pub struct Transfer {
    pub range: Range<usize>,
    pub direction: Direction,
    pub stream: usize,
    pub time: Time,
    pub line: u32,
}

pub struct Shadow {
    /// A cell has `1 << shift` bytes, which is the size of the smallest access so far.
    pub shift: u32,
    pub writes: Cells,
    pub atomics: Cells,
    pub reads: [Cells; 2],
    /// Reads of shared memory that are not in the cells yet. Most never need to be, as a barrier comes first.
    pub deferred: Vec<WarpRead>,
    pub transfers: Vec<Transfer>,
}

const LARGEST_CELL: u32 = 16;

impl Default for Shadow {
    fn default() -> Self {
        let (writes, atomics, reads, deferred, transfers) = Default::default();
        Self { shift: LARGEST_CELL.ilog2(), writes, atomics, reads, deferred, transfers }
    }
}

impl Shadow {
    #[inline]
    pub fn fit(&mut self, access_bytes: u32) {
        let shift = access_bytes.trailing_zeros();
        if shift < self.shift {
            let [first, second] = &mut self.reads;
            for cells in [&mut self.writes, &mut self.atomics, first, second] {
                cells.split(self.shift - shift);
            }
            self.shift = shift;
        }
    }

    #[inline]
    pub fn bytes(&self) -> u64 {
        self.writes.bytes() + self.atomics.bytes() + self.reads[0].bytes() + self.reads[1].bytes()
    }

    pub fn latest(&self) -> Time {
        let transfer = self.transfers.last().map_or(0, |transfer| transfer.time);
        self.writes.latest.max(self.atomics.latest).max(self.reads[0].latest).max(transfer)
    }

    pub fn record_read(&mut self, read: &WarpRead) {
        let [first, second] = &mut self.reads;
        (first.latest, second.latest) = (read.access.time(), read.access.time());
        for_each_cell(read.mask, &read.offsets, read.bytes, self.shift, |lane, cell| {
            let (slot, new) = (first.get_mut(cell), read.access.by_lane(lane));
            let (time, thread) = (slot.time(), slot.thread());
            let is_needless = time < read.horizon
                || time >= read.turn_start
                    && (thread == new.thread()
                        || time < read.barrier
                        || thread / 32 == new.thread() / 32 && time < read.warp_met);
            *(if is_needless { slot } else { second.get_mut(cell) }) = new;
        });
    }

    /// Drops the deferred reads, if a barrier has passed since.
    #[inline]
    pub fn drop_deferred_before(&mut self, horizon: Time) {
        if self.deferred.first().is_some_and(|read| read.access.time() < horizon) {
            self.deferred.clear();
        }
    }

    /// Returns how many there were.
    pub fn record_deferred(&mut self) -> usize {
        let mut deferred = std::mem::take(&mut self.deferred);
        let count = deferred.len();
        deferred.drain(..).for_each(|read| self.record_read(&read));
        self.deferred = deferred;
        count
    }
}

/// Visits each active lane with each cell that it touches.
#[inline(always)]
pub fn for_each_cell(
    mask: u32,
    offsets: &PerLane,
    bytes: u32,
    shift: u32,
    mut visit: impl FnMut(u32, usize),
) {
    for part in 0..(bytes >> shift) as usize {
        for lane in Mask(mask).lanes() {
            visit(lane, (offsets[lane as usize % offsets.len()] >> shift) as usize + part);
        }
    }
}
