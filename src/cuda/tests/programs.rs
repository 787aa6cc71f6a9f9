//! Whole programs against the outputs that g++ or a GPU gave. `scripts/cuda-oracle` makes g++'s again.

use std::fs;
use std::path::{Path, PathBuf};

use warpwise_cuda::inspect::{self, Access, Ending, WarpId};
use warpwise_cuda::report::Launch;
use warpwise_cuda::{Kind, Report, Settings, Status};

fn sources(folder: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(folder)).unwrap();
    let paths = entries.map(|entry| entry.unwrap().path());
    let mut sources: Vec<_> = paths.filter(|path| path.extension().is_some_and(|end| end == "cu")).collect();
    assert!(!sources.is_empty(), "{folder} has no programs");
    sources.sort();
    sources
}

fn run(path: &Path, source: &str) -> Report {
    let arguments = source.lines().find_map(|line| line.strip_prefix("// Arguments: ")).unwrap_or_default();
    let mut settings = Settings {
        arguments: arguments.split_whitespace().map(String::from).collect(),
        stdin: fs::read(path.with_extension("in")).unwrap_or_default(),
        ..Settings::default()
    };
    settings.limits.steps = 50_000_000;
    warpwise_cuda::run(source, settings)
}

/// Checks every program in the folder, and fails with all that went wrong.
fn check_each(folder: &str, faults: impl Fn(&Path, &str) -> Vec<String>) {
    let mut all = String::new();
    for path in sources(folder) {
        for fault in faults(&path, &fs::read_to_string(&path).unwrap()) {
            all += &format!("\n{folder}/{}: {fault}", path.file_name().unwrap().display());
        }
    }
    assert!(all.is_empty(), "{all}");
}

fn differences_from_oracle(path: &Path, source: &str) -> Vec<String> {
    let report = run(path, source);
    let expected = fs::read_to_string(path.with_extension("out")).unwrap();
    if report.status != Status::Ok || report.exit_code != Some(0) {
        let findings: Vec<_> = report.findings.iter().take(3).map(ToString::to_string).collect();
        vec![format!("exit code {:?}; {}", report.exit_code, findings.join("\n    "))]
    } else if report.stdout != expected {
        let differing = report.stdout.lines().zip(expected.lines()).find(|(ours, theirs)| ours != theirs);
        let (ours, theirs) = differing.unwrap_or((&report.stdout, &expected));
        vec![format!("printed {ours:?}, not {theirs:?}")]
    } else {
        Vec::new()
    }
}

/// A trace comes from other code than a run does, so the two are held to each other.
fn differences_of_trace(path: &Path, source: &str) -> Vec<String> {
    let report = run(path, source);
    let program = warpwise_cuda::compile(source).unwrap();
    let trace = inspect::trace(program.clone(), Settings::default(), WarpId::default(), 0);
    let worst = inspect::worst_accesses(program, Settings::default(), 0);
    let mut faults: Vec<_> = trace.marks.iter().map(|mark| mark.finding.to_string()).collect();
    if trace.ending == Ending::Stopped || trace.steps.is_empty() {
        faults.push(format!("{:?} after {} steps", trace.ending, trace.steps.len()));
    }
    for access in trace.details.iter().flat_map(|detail| &detail.accesses).filter(|access| access.cost() > 0)
    {
        let place = |access: &Access| (access.line, access.act, access.allocation);
        if !worst.iter().any(|worst| place(worst) == place(access) && worst.cost() >= access.cost()) {
            faults.push(format!("the run has nothing as costly as {access:?}"));
        }
    }
    for counted in report.launches[0].lines.iter().filter(|line| line.counts.global_loads.requests > 0) {
        if !worst.iter().any(|worst| worst.line == counted.line) {
            faults.push(format!("line {} has no worst access", counted.line));
        }
    }
    faults
}

#[test]
fn a_trace_of_each_kernel_agrees_with_its_run() {
    check_each("programs/kernels", differences_of_trace);
    check_each("programs/device", differences_of_trace);
}

macro_rules! agree_with_the_oracle {
    ($($name:ident: $folder:literal,)*) => {
        $(#[test]
        fn $name() {
            check_each($folder, differences_from_oracle);
        })*
    };
}

agree_with_the_oracle! {
    the_preprocessor_agrees_with_gcc: "programs/preprocessor",
    c_agrees_with_gcc: "programs/c",
    cpp_agrees_with_gcc: "programs/cpp",
    the_library_agrees_with_gcc: "programs/library",
    the_runtime_agrees_with_gcc: "programs/runtime",
    device_functions_agree_with_gcc: "programs/device",
    kernels_agree_with_gcc: "programs/kernels",
    generated_expressions_agree_with_gcc: "generated",
}

/// Each launch's counts, against those that Nsight Compute gave. `scripts/check-gpu` makes them again.
fn differences_from_profiler(path: &Path, source: &str) -> Vec<String> {
    let row = |Launch { counts, .. }: &Launch| {
        let global =
            [counts.global_loads, counts.global_stores].map(|traffic| [traffic.requests, traffic.sectors]);
        let shared =
            [counts.shared_loads, counts.shared_stores].map(|traffic| [traffic.requests, traffic.wavefronts]);
        [global, shared]
            .as_flattened()
            .as_flattened()
            .iter()
            .map(u64::to_string)
            .collect::<Vec<_>>()
            .join(",")
    };
    let ours: Vec<String> = run(path, source).launches.iter().map(row).collect();
    let table = fs::read_to_string(path.with_extension("csv")).unwrap();
    assert_eq!(ours.len(), table.lines().count() - 1, "{}", path.display());
    let differing =
        ours.iter().zip(table.lines().skip(1)).enumerate().filter(|(_, (ours, theirs))| ours != theirs);
    differing.map(|(launch, (ours, theirs))| format!("launch {launch} counts {ours}, not {theirs}")).collect()
}

#[test]
fn the_probes_print_and_count_what_they_did_on_an_h100() {
    check_each("gpu", differences_from_oracle);
    check_each("gpu", differences_from_profiler);
}

/// Changes one line at a time, wherever `change` has a replacement, and says where `kind` is not found.
fn unnoticed_changes(
    path: &Path,
    source: &str,
    kind: Kind,
    change: fn(&str) -> Option<String>,
) -> Vec<String> {
    let mut unnoticed = Vec::new();
    for (index, line) in source.lines().enumerate() {
        let Some(changed) = change(line) else { continue };
        let mut lines: Vec<_> = source.lines().collect();
        lines[index] = &changed;
        let findings = run(path, &lines.join("\n")).findings;
        if !findings.iter().any(|finding| finding.kind == kind) {
            let found: Vec<_> = findings.iter().map(|finding| finding.kind).collect();
            unnoticed.push(format!("changing line {} gave {found:?}", index + 1));
        }
    }
    unnoticed
}

/// Every barrier in `kernels/` is needed.
#[test]
fn removing_a_barrier_gives_a_race() {
    let remove =
        |line: &str| ["__syncthreads();", "__syncwarp();"].contains(&line.trim()).then(|| ";".to_owned());
    check_each("programs/kernels", |path, source| unnoticed_changes(path, source, Kind::Race, remove));
}

#[test]
fn a_barrier_that_half_the_threads_wait_at_elsewhere_is_found() {
    let split = |line: &str| {
        (line.trim() == "__syncthreads();")
            .then(|| "if (threadIdx.x % 2) __syncthreads(); else __syncthreads();".to_owned())
    };
    check_each("programs/kernels", |path, source| unnoticed_changes(path, source, Kind::Barrier, split));
}

#[test]
fn removing_a_guard_gives_an_overrun() {
    let disarm = |line: &str| {
        let always = if line.contains("return;") { "if (false) if (" } else { "if (true || " };
        line.ends_with("// guard").then(|| line.replacen("if (", always, 1))
    };
    check_each("programs/kernels", |path, source| unnoticed_changes(path, source, Kind::OutOfBounds, disarm));
}

#[test]
fn what_nvcc_rejects_is_rejected_on_the_same_line() {
    check_each("rejected", |path, source| {
        let marked = (1..).zip(source.lines()).find(|(_, line)| line.ends_with("// error")).unwrap().0;
        let findings = run(path, source).findings;
        match findings.first() {
            Some(first) if (first.kind, first.line) == (Kind::Compile, marked) && first.column.is_some() => {
                Vec::new()
            }
            first => vec![format!("expected an error on line {marked}, not {first:?}")],
        }
    });
}
