//! What orders the threads of one launch: barriers, `__syncwarp`, and a fence followed by an atomic.
//!
//! Fences are followed a warp at a time, which can miss a race between lanes but never invents one.

use rustc_hash::FxHashMap;
use warpwise_gpu::warp::{Mask, WARP_SIZE};

use super::timeline::Time;

const LANES: usize = WARP_SIZE as usize;

/// The time of the latest fence that reaches this far.
#[derive(Clone, Copy, Default, PartialEq)]
struct Fenced {
    in_block: Time,
    on_device: Time,
}

impl Fenced {
    fn join(&mut self, other: Self) {
        *self = Self {
            in_block: self.in_block.max(other.in_block),
            on_device: self.on_device.max(other.on_device),
        };
    }
}

#[derive(Default)]
struct WarpOrder {
    /// When all of its lanes last met.
    met: Time,
    /// The time before which each lane knows of each other's accesses, once only some have met.
    met_in_part: Option<Box<[[Time; LANES]; LANES]>>,
    fenced: Fenced,
    /// The barrier that came before that fence, and so what the fence passes on of the other warps' work.
    fenced_barrier: Fenced,
    /// The latest release that it has seen.
    acquired: Time,
}

#[derive(Default)]
pub struct BlockOrder {
    pub index: u64,
    /// Every access since then is this block's.
    pub turn_start: Time,
    /// The latest barrier, or the block's start.
    pub barrier: Time,
    warps: Vec<WarpOrder>,
    /// The latest barrier that followed a fence. Any thread can pass on what came before it.
    fenced_barrier: Fenced,
    has_fenced_or_acquired: bool,
}

impl BlockOrder {
    /// Old times of meeting may stay, since they are before anything that the new block does.
    pub fn restart(&mut self, index: u64, warps: usize, now: Time) {
        if std::mem::take(&mut self.has_fenced_or_acquired) {
            self.warps.clear();
        }
        self.warps.resize_with(warps, WarpOrder::default);
        (self.index, self.turn_start, self.barrier, self.fenced_barrier) =
            (index, now, now, Fenced::default());
    }

    pub fn pass_barrier(&mut self, now: Time) {
        if self.has_fenced_or_acquired {
            let acquired = self.warps.iter().map(|warp| warp.acquired).max().unwrap_or(0);
            let since = |fence: Time| if fence > self.barrier { now } else { 0 };
            for warp in &mut self.warps {
                warp.acquired = acquired;
                self.fenced_barrier.join(Fenced {
                    in_block: since(warp.fenced.in_block),
                    on_device: since(warp.fenced.on_device),
                });
            }
        }
        self.barrier = now;
    }

    pub fn meet(&mut self, warp: u32, lanes: u32, is_whole_warp: bool, now: Time) {
        let warp = &mut self.warps[warp as usize];
        if is_whole_warp {
            warp.met = now;
            return;
        }
        let known = warp.met_in_part.get_or_insert_default();
        let mut together = [0; LANES];
        for lane in Mask(lanes).lanes() {
            together.iter_mut().zip(&known[lane as usize]).for_each(|(all, one)| *all = (*all).max(*one));
            together[lane as usize] = now;
        }
        Mask(lanes).lanes().for_each(|lane| known[lane as usize] = together);
    }

    pub fn met(&self, warp: u32) -> Time {
        self.warps[warp as usize].met
    }

    pub fn fence(&mut self, warp: u32, reaches_device: bool, now: Time) {
        let at = |time| Fenced { in_block: time, on_device: if reaches_device { time } else { 0 } };
        let warp = &mut self.warps[warp as usize];
        warp.fenced.join(at(now));
        warp.fenced_barrier.join(at(self.barrier));
        self.has_fenced_or_acquired = true;
    }

    /// Whether a store by this warp can tell others that earlier work is done.
    #[inline]
    pub fn can_release(&self, warp: u32) -> bool {
        self.has_fenced_or_acquired
            && (self.warps[warp as usize].fenced.in_block != 0 || self.fenced_barrier.in_block != 0)
    }

    #[inline]
    pub fn acquired(&self, thread: u32) -> Time {
        self.warps[(thread / WARP_SIZE) as usize].acquired
    }

    /// Whether a barrier or a meeting of lanes puts what `other` did at `time` before what `thread` does now.
    #[inline]
    pub fn orders(&self, other: u32, time: Time, thread: u32) -> bool {
        if other == thread || time < self.barrier {
            return true;
        }
        let warp = &self.warps[(thread / WARP_SIZE) as usize];
        let in_part =
            |known: &[[Time; LANES]; LANES]| time < known[thread as usize % LANES][other as usize % LANES];
        other / WARP_SIZE == thread / WARP_SIZE
            && (time < warp.met || warp.met_in_part.as_deref().is_some_and(in_part))
    }
}

/// What the blocks of one launch have told each other through flags.
#[derive(Default)]
pub struct Releases {
    /// When each flag, by allocation and offset, was last written after a fence.
    flags: FxHashMap<(u32, u32), Time>,
    /// The work that has been passed on: by block, and by warp or for the whole block.
    published: FxHashMap<(u64, Option<u32>), Fenced>,
}

impl Releases {
    pub fn release(
        &mut self,
        block: &BlockOrder,
        warp: u32,
        flags: impl Iterator<Item = (u32, u32)>,
        now: Time,
    ) {
        let order = &block.warps[warp as usize];
        self.published.entry((block.index, Some(warp))).or_default().join(order.fenced);
        let whole = self.published.entry((block.index, None)).or_default();
        whole.join(order.fenced_barrier);
        whole.join(block.fenced_barrier);
        self.flags.extend(flags.map(|flag| (flag, now)));
    }

    pub fn acquire(&self, block: &mut BlockOrder, warp: u32, flags: impl Iterator<Item = (u32, u32)>) {
        if self.flags.is_empty() {
            return;
        }
        if let Some(&latest) = flags.filter_map(|flag| self.flags.get(&flag)).max() {
            let acquired = &mut block.warps[warp as usize].acquired;
            *acquired = latest.max(*acquired);
            block.has_fenced_or_acquired = true;
        }
    }

    /// Whether a thread's access at `time` has been passed on, to its own block or to all.
    pub fn has_published(&self, block: u64, thread: u32, time: Time, to_own_block: bool) -> bool {
        let covers = |fenced: &Fenced| time < if to_own_block { fenced.in_block } else { fenced.on_device };
        [Some(thread / WARP_SIZE), None]
            .into_iter()
            .any(|warp| self.published.get(&(block, warp)).is_some_and(covers))
    }
}
