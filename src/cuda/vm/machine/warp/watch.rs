//! Tells a replay what the warp that it follows has just run.

use std::ops::RangeInclusive;

use super::registers::Slot;
use super::{Frame, Kernel, Path, Step, Warp};

/// Instructions of one line that the same lanes have run, going forward.
pub struct Stretch<'a> {
    pub warp: &'a Warp,
    pub kernel: &'a Kernel,
    /// Its frames are those in which the stretch ran, and it says what the lanes now wait for.
    pub path: &'a Path,
    pub mask: u32,
    pub line: u32,
    pub code: RangeInclusive<usize>,
}

/// In place of a stretch's start, once it has been told.
const TOLD: usize = usize::MAX;

impl Warp {
    #[inline(always)]
    pub(super) fn watch(&self, step: &mut Step, path: &Path) {
        if self.is_watched {
            self.tell_watcher(step, path);
        }
    }

    /// At the foot of a loop, after which a new stretch begins even on the same line.
    #[inline(always)]
    pub(super) fn watch_loop(&self, step: &mut Step, path: &Path) {
        if self.is_watched {
            self.tell_watcher(step, path);
            step.line = 0;
        }
    }

    #[cold]
    #[inline(never)]
    fn tell_watcher(&self, step: &mut Step, path: &Path) {
        let start = std::mem::replace(&mut step.start, TOLD);
        if step.line != 0 && start <= step.pc {
            let Step { mask, line, pc, .. } = *step;
            let stretch = Stretch { warp: self, kernel: step.kernel, path, mask, line, code: start..=pc };
            step.world.show(|probe, world| probe.ran(world, &stretch));
        }
    }

    /// What a register holds in one lane, unless it is unset.
    pub fn peek(&self, frame: &Frame, register: u32, lane: u32) -> Option<u64> {
        let slot = frame.base + register as usize;
        (self.unset.lanes(slot) >> lane & 1 == 0).then(|| self.registers.value(Slot(slot), lane))
    }
}
