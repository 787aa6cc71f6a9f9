//! The half of the CUDA engine that runs a program. It is a crate of its own so that the worker can have it
//! optimized for speed, and the compiler for size. `warpwise_cuda` re-exports it.

mod checks;
pub mod code;
mod counters;
pub mod inspect;
mod machine;
pub mod report;
pub mod runtime;

pub use machine::{Device, KernelProgress, Limits, Machine, Progress, Settings};
