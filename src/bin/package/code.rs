//! Compiles the app and cuts it into its parts.
//!
//! The cut must come between cargo and wasm-bindgen, where Trunk has no hook, so Trunk leaves all of it to this.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, anyhow, bail};
use serde::{Deserialize, Serialize};
use wasm_bindgen_cli_support::Bindgen;
use wasm_encoder::{ExportKind, ExportSection};
use wasm_split_cli_support::{Options, transform};
use wasmparser::{ExternalKind, Payload};

use super::tools::{cached, rewrite_sections, run, target_folder};

/// The names under which the two generated scripts import each other.
pub const APP: &str = "app";
pub const LOADER: &str = "loader";
pub const TARGET: &str = "wasm32-unknown-unknown";
/// Like functions have like names, and gzip does better when they stand together than when they are merged.
const OPTIMIZE: [&str; 20] = [
    // The stack lies lowest and grows downward, so its last kilobyte is reached only on the way to overflowing.
    "--low-memory-unused",
    "--zero-filled-memory",
    // Such functions compress better written out than called.
    "--always-inline-max-function-size=6",
    // Long ones compress better apart from their only caller.
    "--one-caller-inline-max-function-size=100",
    "-Oz",
    // Control flow comes out a little smaller each time that it is rebuilt from its graph.
    "--flatten",
    "--rereloop",
    "-Oz",
    "--flatten",
    "--rereloop",
    "-Oz",
    "-Oz",
    "--skip-pass=merge-similar-functions",
    "--enable-bulk-memory",
    "--enable-nontrapping-float-to-int",
    "--enable-simd",
    "--reorder-functions-by-name",
    "--strip-debug",
    "--strip-producers",
    "--strip-target-features",
];

#[derive(Serialize, Deserialize)]
pub struct Code {
    pub script: String,
    pub wasm: Vec<u8>,
    /// The splitter's script, which fetches each module by the path in `Module::reference`.
    pub loader: String,
    pub modules: Vec<Module>,
}

#[derive(Serialize, Deserialize)]
pub struct Module {
    /// The parts that need it.
    pub parts: Vec<String>,
    pub reference: String,
    pub wasm: Vec<u8>,
}

/// No content is linked in, so another course or an edit to this one reuses the last result.
pub fn build(is_release: bool) -> Result<Code> {
    let (profile, folder) = if is_release { ("site", "site") } else { ("dev", "debug") };
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args([
        "build",
        "--target",
        TARGET,
        "--profile",
        profile,
        "--package",
        "warpwise",
        "--bin",
        "warpwise",
    ]);
    if !is_release {
        // Built apart, the two would ask for different features, and each would compile the engine.
        cargo.args(["--package", "warpwise-runner", "--bin", "runner"]);
    }
    run(&mut cargo)?;
    let target = target_folder()?;
    let whole = fs::read(target.join(TARGET).join(folder).join("warpwise.wasm"))?;

    let optimizer = is_release.then(find_optimizer).flatten();
    let recipe = format!("{optimizer:?}{}", include_str!("code.rs"));
    let workshop = target.join("split").join(folder);
    cached(&workshop, &whole, &recipe, || split(&whole, &workshop, optimizer.as_deref()))
}

pub fn find_optimizer() -> Option<PathBuf> {
    let warn = |_: &_| {
        eprintln!(
            "wasm-opt is not on the path, so the app is larger than it need be. scripts/build installs it."
        )
    };
    which::which("wasm-opt").inspect_err(warn).ok()
}

fn split(whole: &[u8], folder: &Path, optimizer: Option<&Path>) -> Result<Code> {
    let unbound = folder.join("app.wasm");
    let whole = without_streams(whole)?;
    let mut options = Options::new(&whole);
    (options.output_dir, options.main_out_path) = (folder, &unbound);
    (options.link_name, options.main_module) = (LOADER, APP);
    let split = transform(options).map_err(|error| anyhow!("{error:#}"))?;
    Bindgen::new().input_path(&unbound).web(true)?.keep_lld_exports(true).demangle(false).generate(folder)?;

    let finished = |path: &Path| -> Result<Vec<u8>> {
        let Some(optimizer) = optimizer else { return Ok(fs::read(path)?) };
        let optimized = path.with_extension("optimized");
        run(Command::new(optimizer).args(OPTIMIZE).arg(path).arg("-o").arg(&optimized))?;
        Ok(fs::read(optimized)?)
    };
    let module = |path: &PathBuf| -> Result<Module> {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let users = split.prefetch_map.iter().filter(|(_, stems)| stems.contains(&stem));
        let mut parts: Vec<String> = users.map(|(part, _)| part.clone()).collect();
        parts.sort();
        Ok(Module { parts, reference: format!("./{stem}.wasm"), wasm: finished(path)? })
    };
    Ok(Code {
        script: fs::read_to_string(folder.join("app.js"))?,
        wasm: finished(&folder.join("app_bg.wasm"))?,
        loader: fs::read_to_string(folder.join(LOADER))?,
        modules: split.split_modules.iter().map(module).collect::<Result<_>>()?,
    })
}

/// Leptos depends on `wasm-streams` for calls to a server. Nothing here uses its classes, but they are exported.
fn without_streams(wasm: &[u8]) -> Result<Vec<u8>> {
    rewrite_sections(wasm, |payload, module| {
        let Payload::ExportSection(exports) = payload else { return Ok(false) };
        let mut section = ExportSection::new();
        for export in exports.clone() {
            let export = export?;
            let kind = match export.kind {
                ExternalKind::Func => ExportKind::Func,
                ExternalKind::Table => ExportKind::Table,
                ExternalKind::Memory => ExportKind::Memory,
                ExternalKind::Global => ExportKind::Global,
                other => bail!("{} is an export of the kind {other:?}", export.name),
            };
            if !export.name.contains("intounderlying") {
                section.export(export.name, kind, export.index);
            }
        }
        module.section(&section);
        Ok(true)
    })
}
