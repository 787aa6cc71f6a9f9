//! Builds the CUDA engine's wasm, for the worker.

use std::fs;
use std::process::Command;

use anyhow::Result;
use wasmparser::Payload;

use super::code::{TARGET, find_optimizer};
use super::tools::{cached, rewrite_sections, run, target_folder};

/// The compiler has already optimized the machine for speed. `code::OPTIMIZE` gives the reasons for the rest.
const OPTIMIZE: [&str; 11] = [
    "--low-memory-unused",
    "--zero-filled-memory",
    "-Os",
    "--flatten",
    "--rereloop",
    "-Os",
    "--skip-pass=merge-similar-functions",
    "--enable-bulk-memory",
    "--enable-nontrapping-float-to-int",
    "--enable-simd",
    "--reorder-functions-by-name",
];

/// A debug build has compiled it along with the app.
pub fn build(is_release: bool) -> Result<Vec<u8>> {
    if is_release {
        let build = [
            "build",
            "--profile",
            "worker",
            "--target",
            TARGET,
            "--package",
            "warpwise-runner",
            "--bin",
            "runner",
        ];
        run(Command::new(env!("CARGO")).args(build))?;
    }
    let (target, folder) = (target_folder()?, if is_release { "worker" } else { "debug" });
    let whole = fs::read(target.join(TARGET).join(folder).join("runner.wasm"))?;
    let Some(optimizer) = is_release.then(find_optimizer).flatten() else { return stripped(&whole) };
    let workshop = target.join("split").join("runner");
    cached(&workshop, &whole, &format!("{optimizer:?}{}", include_str!("runner.rs")), || {
        let path = workshop.join("runner.wasm");
        fs::write(&path, &whole)?;
        run(Command::new(&optimizer).args(OPTIMIZE).arg(&path).arg("-o").arg(&path))?;
        stripped(&fs::read(path)?)
    })
}

/// Without its names, or the relocations that only the app needs.
fn stripped(wasm: &[u8]) -> Result<Vec<u8>> {
    rewrite_sections(wasm, |payload, _| Ok(matches!(payload, Payload::CustomSection(_))))
}
