//! The shape of a launch, and the names of its threads.

use std::fmt;
use std::rc::Rc;

use crate::code::FunctionId;
use crate::report::Thread;

#[derive(Debug, Default)]
pub struct Shape {
    /// Counts launches from 0.
    pub number: u32,
    pub kernel: FunctionId,
    pub line: u32,
    pub stream: usize,
    pub grid: [u32; 3],
    pub block: [u32; 3],
}

impl Shape {
    pub fn blocks(&self) -> u64 {
        self.grid.iter().map(|&length| u64::from(length)).product()
    }

    pub fn threads(&self) -> u32 {
        self.block.iter().product()
    }
}

/// The coordinates of the `index`th item, where x varies fastest.
pub fn coordinates(index: u64, lengths: [u32; 3]) -> [u32; 3] {
    let [width, height, _] = lengths.map(u64::from);
    [index % width, index / width % height, index / width / height].map(|coordinate| coordinate as u32)
}

/// One thread of one launch. Both indices are flat.
#[derive(Clone, Debug)]
pub struct ThreadId {
    pub shape: Rc<Shape>,
    pub block: u64,
    pub thread: u32,
}

impl ThreadId {
    pub fn to_report(&self) -> Thread {
        Thread {
            launch: self.shape.number,
            block: coordinates(self.block, self.shape.grid),
            thread: coordinates(self.thread.into(), self.shape.block),
        }
    }

    /// As "thread 5" or "thread (5, 2)".
    pub fn within_block(&self) -> String {
        format!("thread {}", position(self.thread.into(), self.shape.block))
    }
}

/// As "thread 5 of block (1, 2)".
impl fmt::Display for ThreadId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} of block {}", self.within_block(), position(self.block, self.shape.grid))
    }
}

/// With only the axes that the launch uses.
fn position(index: u64, lengths: [u32; 3]) -> String {
    match (coordinates(index, lengths), lengths) {
        ([x, ..], [_, 1, 1]) => x.to_string(),
        ([x, y, _], [_, _, 1]) => format!("({x}, {y})"),
        ([x, y, z], _) => format!("({x}, {y}, {z})"),
    }
}
