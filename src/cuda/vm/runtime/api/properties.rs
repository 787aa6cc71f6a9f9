//! What a program can ask about the device and its kernels.

use warpwise_gpu::launch::MAX_THREADS_PER_BLOCK;
use warpwise_gpu::occupancy::{Kernel, Occupancy};
use warpwise_gpu::warp::WARP_SIZE;

use super::{Outcome, give, refuse};
use crate::code::{FunctionId, Scalar};
use crate::machine::Device;
use crate::machine::kernel::KernelFacts;
use crate::machine::settings::cost;
use crate::machine::world::{Actor, World};
use crate::runtime::{Arguments, CudaError};

/// We allocate no real registers, so occupancy assumes a number that never limits it.
const ASSUMED_REGISTERS: u32 = 32;
const MAX_DYNAMIC_SHARED_MEMORY_SIZE: u64 = 8;

/// By the values of `cudaDeviceAttr`.
fn value_of(device: &Device, attribute: u64) -> u32 {
    let (sm, (major, minor)) = (&device.sm, device.capability());
    match attribute {
        1 => MAX_THREADS_PER_BLOCK,
        2..=4 => Device::MAX_BLOCK[attribute as usize - 2],
        5..=7 => Device::MAX_GRID[attribute as usize - 5],
        8 => Device::USUAL_SHARED_BYTES,
        9 => Device::CONSTANT_BYTES,
        10 => WARP_SIZE,
        // The largest pitch.
        11 => i32::MAX as u32,
        12 | 82 => sm.registers,
        13 => device.boost_mhz * 1000,
        // The alignment of textures.
        14 => 512,
        16 => device.sms,
        // The memory's clock in kHz. Data moves on both of its edges.
        36 => device.bus.pin_mbps * 500,
        37 => device.bus.bits,
        38 => device.l2_bytes,
        39 => u32::from(sm.warps) * WARP_SIZE,
        // Copy engines.
        40 => 2,
        75 => major,
        76 => minor,
        81 => sm.shared_bytes,
        97 => sm.most_shared_bytes(),
        106 => sm.blocks.into(),
        // Overlap, mapped memory, concurrent kernels, ECC, unified addressing, and managed memory in both senses.
        15 | 19 | 31 | 32 | 41 | 83 | 89 => 1,
        _ => 0,
    }
}

pub fn attribute(world: &mut World, actor: &Actor, arguments: &Arguments) -> Outcome {
    if arguments.bits(2) != 0 {
        return Err(refuse(world, actor, CudaError::INVALID_DEVICE, "the only device is number 0"));
    }
    give(
        world,
        actor,
        arguments.pointer(0),
        Scalar::I32,
        value_of(&world.settings.device, arguments.bits(1)).into(),
    )
}

/// The kernel, and the shared memory that it declares.
fn kernel_at(world: &mut World, actor: &Actor, address: u64) -> Outcome<(FunctionId, u64)> {
    let Some(kernel) = FunctionId::at(address, &world.program) else {
        return Err(refuse(world, actor, CudaError::INVALID_DEVICE_FUNCTION, "it is not given a kernel"));
    };
    world.steps += cost::LIBRARY_CALL
        * world.program.functions.iter().map(|function| function.code.len() as u64).sum::<u64>();
    Ok((kernel, KernelFacts::of(&world.program, kernel).static_shared_bytes))
}

pub fn set_function_attribute(world: &mut World, actor: &Actor, arguments: &Arguments) -> Outcome {
    let (kernel, static_bytes) = kernel_at(world, actor, arguments.bits(0))?;
    if arguments.bits(1) == MAX_DYNAMIC_SHARED_MEMORY_SIZE {
        let most = world.settings.device.sm.most_shared_bytes();
        if arguments.bits(2).saturating_add(static_bytes) > most.into() {
            let reason = format!("a block of this device can have at most {most} bytes of shared memory");
            return Err(refuse(world, actor, CudaError::INVALID_VALUE, &reason));
        }
        world.runtime.dynamic_shared_bytes.insert(kernel, arguments.bits(2));
    }
    Ok(())
}

pub fn active_blocks(world: &mut World, actor: &Actor, arguments: &Arguments) -> Outcome {
    let (_, static_bytes) = kernel_at(world, actor, arguments.bits(1))?;
    let shared_bytes = u32::try_from(arguments.bits(3).saturating_add(static_bytes)).unwrap_or(u32::MAX);
    let kernel = Kernel { threads: arguments.bits(2) as u32, registers: ASSUMED_REGISTERS, shared_bytes };
    let blocks = Occupancy { sm: &world.settings.device.sm, kernel }.blocks();
    give(world, actor, arguments.pointer(0), Scalar::I32, blocks.into())
}
