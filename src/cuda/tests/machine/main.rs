//! What the machine finds and counts in small programs.

mod cases;
mod counters;
mod inspection;
mod running;

use warpwise_cuda::{Limits, Report, Settings};

/// Comes before every program of these tests.
const PRELUDE: &str = include_str!("cases/prelude.cu");

/// Low enough that an endless loop ends at once.
fn settings() -> Settings {
    Settings {
        limits: Limits {
            steps: 40_000_000,
            memory_bytes: 64 << 20,
            output_bytes: 1 << 16,
            ..Limits::default()
        },
        ..Settings::default()
    }
}

fn run(source: &str) -> Report {
    warpwise_cuda::run(&format!("{PRELUDE}{source}"), settings())
}
