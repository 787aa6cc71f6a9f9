//! What the compiler makes and the machine runs: functions of typed register instructions.

pub mod arithmetic;
mod builtin;
mod input;
mod instruction;
mod operands;
mod optimise;
mod pointer;
mod program;
mod usage;

pub use builtin::*;
pub use instruction::*;
pub use optimise::optimise;
pub use pointer::Pointer;
pub use program::*;
pub(crate) use usage::Usage;
