//! The groups into which a warp's lanes have diverged.
//!
//! The group that is earliest in the code runs first, so it catches up with the others and joins them.
//! Code is laid out in the source's order, which makes that the end of the `if` or the loop.

use std::cmp::Ordering;

use crate::code::{FunctionId, Instruction, Program};

#[derive(Clone, Copy, Default)]
pub struct Frame {
    pub function: FunctionId,
    /// The instruction that runs next, or the call that is running.
    pub pc: usize,
    /// Where its registers start.
    pub base: usize,
    /// The allocation of its first local.
    pub locals: u32,
    /// The learner's line that led here.
    pub call_line: u32,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Wait {
    Ready,
    /// It lets others run until the block's next round.
    Yielded,
    Barrier,
    /// For other lanes to reach a shuffle, vote or `__syncwarp`.
    Lanes,
}

#[derive(Clone)]
pub struct Path {
    pub mask: u32,
    pub frame: Frame,
    pub callers: Vec<Frame>,
    pub wait: Wait,
}

impl Path {
    pub fn frames(&self) -> impl DoubleEndedIterator<Item = &Frame> {
        self.callers.iter().chain([&self.frame])
    }

    /// By how far each has got. Equal paths are at one instruction, by way of the same calls.
    #[inline]
    pub fn compare(&self, other: &Self) -> Ordering {
        let place = |frame: &Frame| (frame.function.0, frame.pc);
        if self.callers.is_empty() && other.callers.is_empty() {
            return self.frame.pc.cmp(&other.frame.pc);
        }
        self.frames().map(place).cmp(other.frames().map(place))
    }

    pub fn instruction<'a>(&self, program: &'a Program) -> &'a Instruction {
        &program.functions[self.frame.function.0 as usize].code[self.frame.pc]
    }

    pub fn line(&self, program: &Program) -> u32 {
        match program.functions[self.frame.function.0 as usize].places[self.frame.pc].line {
            0 => self.frame.call_line,
            line => line,
        }
    }

    /// Moves some of the lanes to a new path.
    pub fn split(&mut self, lanes: u32, pc: usize) -> Self {
        self.mask &= !lanes;
        Self {
            mask: lanes,
            frame: Frame { pc, ..self.frame },
            callers: self.callers.clone(),
            wait: Wait::Ready,
        }
    }
}

/// The paths that are not running.
#[derive(Default)]
pub struct Paths(Vec<Path>);

impl Paths {
    /// Joins it to any path that waits in the same way at the same place.
    pub fn add(&mut self, path: Path) {
        match self.0.iter_mut().find(|other| other.wait == path.wait && other.compare(&path).is_eq()) {
            Some(other) => other.mask |= path.mask,
            None if path.mask != 0 => self.0.push(path),
            None => {}
        }
    }

    fn first_ready_index(&self) -> Option<usize> {
        let ready = self.0.iter().enumerate().filter(|(_, path)| path.wait == Wait::Ready);
        ready.min_by(|(_, a), (_, b)| a.compare(b)).map(|(index, _)| index)
    }

    pub fn first_ready(&self) -> Option<&Path> {
        self.first_ready_index().map(|index| &self.0[index])
    }

    pub fn take_first_ready(&mut self) -> Option<Path> {
        self.first_ready_index().map(|index| self.0.remove(index))
    }

    /// The instruction of its own function at which the running path would catch up with another.
    pub fn meeting_point(&self, running: &Path) -> usize {
        let Some(next) = self.first_ready() else { return usize::MAX };
        let mut frames = next.frames();
        let shares_calls = running.callers.iter().all(|mine| {
            frames.next().is_some_and(|theirs| (theirs.function, theirs.pc) == (mine.function, mine.pc))
        });
        frames
            .next()
            .filter(|frame| shares_calls && frame.function == running.frame.function)
            .map_or(usize::MAX, |frame| frame.pc)
    }

    /// Removes and returns the paths that pass the test.
    pub fn take(&mut self, test: impl Fn(&Path) -> bool) -> Vec<Path> {
        self.0.extract_if(.., |path| test(path)).collect()
    }

    /// Makes the paths that wait in this way ready, after a last look at each. Returns whether there were any.
    pub fn wake(&mut self, wait: Wait, mut prepare: impl FnMut(&mut Path)) -> bool {
        let mut has_woken = false;
        while let Some(index) = self.0.iter().position(|path| path.wait == wait) {
            let mut path = self.0.remove(index);
            prepare(&mut path);
            self.add(Path { wait: Wait::Ready, ..path });
            has_woken = true;
        }
        has_woken
    }

    pub fn iter(&self) -> std::slice::Iter<'_, Path> {
        self.0.iter()
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}
