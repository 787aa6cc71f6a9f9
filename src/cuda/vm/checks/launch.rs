//! Whether a device can run a launch. A real program learns this only if it asks.

use warpwise_gpu::launch::MAX_THREADS_PER_BLOCK;

use super::naming::{count, grouped};
use crate::machine::Device;
use crate::machine::grid::Request;
use crate::machine::world::{Actor, World};
use crate::report::Kind;
use crate::runtime::CudaError;

/// Reports a launch that cannot run, and gives the error that CUDA would.
pub fn check(world: &mut World, request: &Request, static_shared_bytes: u64) -> Result<(), CudaError> {
    let Err((error, reason)) = judge(world, request, static_shared_bytes) else { return Ok(()) };
    let name = &world.program.functions[request.kernel.0 as usize].name;
    world.findings.report(Kind::Launch, &Actor::host(request.line), || {
        format!(
            "`{name}` does not run: {reason}. A GPU says nothing unless the program calls cudaGetLastError(), which \
             gives {}.",
            error.name()
        )
    });
    Err(error)
}

fn judge(world: &World, request: &Request, static_shared_bytes: u64) -> Result<(), (CudaError, String)> {
    let misshapen = |reason| Err((CudaError::INVALID_CONFIGURATION, reason));
    let kernel = &world.program.functions[request.kernel.0 as usize];
    let threads = request.block.iter().fold(1_u64, |threads, &length| threads.saturating_mul(length.into()));
    if threads > MAX_THREADS_PER_BLOCK.into() {
        let [x, y, z] = request.block;
        let shape = if y == 1 && z == 1 { String::new() } else { format!(" ({x} × {y} × {z})") };
        return misshapen(format!(
            "a block has {}{shape}, and the most is {}. Use smaller blocks and more of them, and check that the \
             grid comes first between <<< and >>>",
            count(threads, "thread"),
            grouped(MAX_THREADS_PER_BLOCK.into())
        ));
    }
    for (what, lengths, most) in
        [("grid", request.grid, Device::MAX_GRID), ("block", request.block, Device::MAX_BLOCK)]
    {
        for ((axis, length), most) in ["x", "y", "z"].into_iter().zip(lengths).zip(most) {
            if length == 0 {
                return misshapen(format!(
                    "the {what}'s {axis} is 0. Division rounds down, so write (n + size - 1) / size to round up"
                ));
            } else if length > most {
                let (length, most) = (grouped(length.into()), grouped(most.into()));
                return misshapen(format!("the {what}'s {axis} is {length}, and the most is {most}"));
            }
        }
    }
    if let Some(most) = kernel.most_threads.filter(|&most| threads > most.into()) {
        let reason = format!("a block has {threads} threads, and its __launch_bounds__ allow {most}");
        return Err((CudaError::INVALID_VALUE, reason));
    }
    let usual = u64::from(Device::USUAL_SHARED_BYTES);
    let allowed = world
        .runtime
        .dynamic_shared_bytes
        .get(&request.kernel)
        .map_or(usual, |bytes| bytes + static_shared_bytes);
    let shared_bytes = request.shared_bytes.saturating_add(static_shared_bytes);
    if shared_bytes > allowed {
        let reason = format!(
            "a block needs {} of shared memory, and may have {}. This device allows up to {} after \
             cudaFuncSetAttribute with cudaFuncAttributeMaxDynamicSharedMemorySize",
            count(shared_bytes, "byte"),
            grouped(allowed),
            grouped(world.settings.device.sm.most_shared_bytes().into())
        );
        return Err((CudaError::INVALID_VALUE, reason));
    }
    if world.races.streams.find(request.stream).is_none() {
        return Err((
            CudaError::INVALID_RESOURCE_HANDLE,
            "its stream was never created, or has been destroyed".into(),
        ));
    }
    Ok(())
}
