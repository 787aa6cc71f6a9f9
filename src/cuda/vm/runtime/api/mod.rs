//! The built-ins under the CUDA runtime's API.

mod memory;
mod properties;
mod streams;

pub use streams::Events;

use super::{Arguments, CudaError, library};
use crate::checks::Topic;
use crate::checks::race::streams::Clock;
use crate::code::{Api, Pointer, Scalar};
use crate::machine::memory::{Allocator, Origin, Space};
use crate::machine::settings::cost;
use crate::machine::world::{Actor, Stop, World};
use crate::report::Kind;

/// A call returns an error to the program, or ends the run.
enum Failure {
    Error(CudaError),
    Stop(Stop),
}

type Outcome<T = ()> = Result<T, Failure>;

impl From<CudaError> for Failure {
    fn from(error: CudaError) -> Self {
        Self::Error(error)
    }
}

impl From<Stop> for Failure {
    fn from(stop: Stop) -> Self {
        Self::Stop(stop)
    }
}

pub fn call(world: &mut World, actor: &Actor, function: Api, arguments: &Arguments) -> Result<u64, Stop> {
    world.steps += cost::API_CALL + world.races.streams.count().pow(2) as u64 / 4;
    let given_error = CudaError(arguments.bits(0) as u32);
    let lasting = world.runtime.failure.filter(|_| world.runtime.has_seen_failure);
    let outcome = match function {
        Api::GetLastError => {
            return Ok(lasting.unwrap_or(std::mem::take(&mut world.runtime.last_error)).0.into());
        }
        Api::PeekAtLastError => return Ok(lasting.unwrap_or(world.runtime.last_error).0.into()),
        Api::GetErrorString => return text(world, actor, given_error.text()),
        Api::GetErrorName => return text(world, actor, given_error.name()),
        Api::DeviceName => return text(world, actor, &world.settings.device.name.clone()),
        Api::MemoryType => return Ok(memory::memory_type(world, arguments.pointer(0))),
        Api::SymbolSize => return Ok(memory::symbol_size(world, arguments.pointer(0))),
        Api::SymbolAddress => return Ok(memory::symbol_address(world, arguments.pointer(0)).0),
        Api::DeviceReset => {
            memory::reset(world);
            Ok(())
        }
        _ => lasting.map_or_else(|| act(world, actor, function, arguments), |error| Err(error.into())),
    };
    match outcome {
        Ok(()) => Ok(CudaError::SUCCESS.0.into()),
        Err(Failure::Stop(stop)) => Err(stop),
        Err(Failure::Error(error)) => {
            world.runtime.last_error = error;
            Ok(error.0.into())
        }
    }
}

fn act(world: &mut World, actor: &Actor, function: Api, arguments: &Arguments) -> Outcome {
    let (first, second) = (arguments.pointer(0), arguments.bits(1));
    match function {
        Api::Malloc => memory::allocate(world, actor, Allocator::CudaMalloc, first, second),
        Api::MallocManaged => memory::allocate(world, actor, Allocator::CudaMallocManaged, first, second),
        Api::MallocHost => memory::allocate(world, actor, Allocator::CudaMallocHost, first, second),
        Api::Free => {
            memory::free(world, actor, first, &[Allocator::CudaMalloc, Allocator::CudaMallocManaged])
        }
        Api::FreeHost => memory::free(world, actor, first, &[Allocator::CudaMallocHost]),
        Api::HostRegister => memory::change_space(world, first, Space::Host, Space::Pinned),
        Api::HostUnregister => memory::change_space(world, first, Space::Pinned, Space::Host),
        Api::Memcpy => memory::copy(world, actor, arguments, None),
        Api::MemcpyAsync => memory::copy(world, actor, arguments, Some(arguments.bits(4))),
        Api::Memset => memory::fill(world, actor, arguments, None),
        Api::MemsetAsync => memory::fill(world, actor, arguments, Some(arguments.bits(3))),
        Api::MemGetInfo => memory::info(world, actor, first, Pointer(second)),
        Api::DeviceSynchronize => wait_for_device(world),
        Api::DeviceGetAttribute => properties::attribute(world, actor, arguments),
        Api::FuncSetAttribute => properties::set_function_attribute(world, actor, arguments),
        Api::ActiveBlocks => properties::active_blocks(world, actor, arguments),
        Api::StreamCreate => streams::create(world, actor, first, second),
        Api::StreamDestroy => streams::destroy(world, actor, first.0),
        Api::StreamSynchronize => streams::synchronize(world, actor, first.0),
        Api::StreamWaitEvent => streams::wait_for_event(world, actor, first.0, second),
        Api::EventCreate => streams::create_event(world, actor, first, second),
        Api::EventDestroy => streams::destroy_event(world, actor, first.0),
        Api::EventRecord => streams::record_event(world, actor, first.0, second),
        Api::EventSynchronize => streams::synchronize_event(world, actor, first.0),
        Api::EventElapsedTime => streams::elapsed_time(world, actor, first, second, arguments.bits(2)),
        Api::SetError if CudaError(first.0 as u32) == CudaError::INVALID_SYMBOL => {
            world.findings.expects_unset = true;
            world.findings.report(Kind::Pointer, actor, || {
                "This call is not given a __device__ or __constant__ variable, so it copies nothing. Pass the variable \
                 itself, with no & and no quotes."
                    .into()
            });
            Err(CudaError::INVALID_SYMBOL.into())
        }
        _ => Err(refuse(world, actor, CudaError(first.0 as u32), "its arguments do not suit this device")),
    }
}

/// Fails a call that a program may have made on purpose, to see the error.
fn refuse(world: &mut World, actor: &Actor, error: CudaError, reason: &str) -> Failure {
    world.findings.note(Topic::FailedCall, actor.line, || {
        format!("This call fails with {}, as {reason}.", error.name())
    });
    error.into()
}

/// The host learns of a failed kernel, and sees what kernels have printed.
fn wait_for(world: &mut World, clock: &Clock) -> Outcome {
    world.races.host_waits_for(clock);
    world.runtime.console.flush_device();
    world.runtime.has_seen_failure = world.runtime.failure.is_some();
    world.runtime.failure.map_or(Ok(()), |error| Err(error.into()))
}

fn wait_for_device(world: &mut World) -> Outcome {
    wait_for(world, &world.races.streams.issued.clone())
}

/// Stores a result through a pointer argument.
fn give(world: &mut World, actor: &Actor, pointer: Pointer, ty: Scalar, value: u64) -> Outcome {
    if pointer == Pointer::NULL {
        world.findings.report(Kind::Pointer, actor, || {
            format!(
                "{} has nowhere to put its result. Pass the address of the variable, with &.",
                actor.through.unwrap_or("This call")
            )
        });
        return Err(CudaError::INVALID_VALUE.into());
    }
    Ok(library::store(world, actor, pointer, ty, value)?)
}

fn text(world: &mut World, actor: &Actor, text: &str) -> Result<u64, Stop> {
    if let Some(pointer) = world.runtime.texts.get(text) {
        return Ok(pointer.0);
    }
    let pointer = world.with_memory(actor.line, |memory, _| {
        memory.allocate(Space::Literal, Origin::Runtime, text.len() as u64 + 1)
    })?;
    world.memory[pointer.allocation()].storage.write_bytes(0, format!("{text}\0").as_bytes());
    world.runtime.texts.insert(text.into(), pointer);
    Ok(pointer.0)
}
