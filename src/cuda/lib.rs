//! Runs CUDA programs with no GPU, and reports what a GPU would hide.
//!
//! [`compile`] turns a source file into a [`Program`], and a [`Machine`] runs it, a little at a time if need
//! be. Nothing here touches a browser, a clock, a file or a thread,
//! so the same program gives the same [`Report`] everywhere.

mod compiler;
mod lower;
mod syntax;
mod types;

pub use code::Program;
pub use report::{Finding, Kind, Note, Report, Status};
pub use warpwise_vm::{
    Device, KernelProgress, Limits, Machine, Progress, Settings, code, inspect, report, runtime,
};

/// Fails with findings of the kinds `Compile`, `Unsupported` and `Limit`.
pub fn compile(source: &str) -> Result<Program, Vec<Finding>> {
    compile_for(source, &Device::default())
}

/// As [`compile`], with `__CUDA_ARCH__` set for that device.
pub fn compile_for(source: &str, device: &Device) -> Result<Program, Vec<Finding>> {
    let (major, minor) = device.capability();
    compiler::compile(source, 100 * major + 10 * minor)
}

/// Compiles a program and runs it to its end, or to a limit.
pub fn run(source: &str, settings: Settings) -> Report {
    match compile_for(source, &settings.device) {
        Ok(program) => {
            let mut machine = Machine::new(program, settings);
            machine.run(u64::MAX);
            machine.into_report()
        }
        Err(findings) => Report::not_run(findings),
    }
}
