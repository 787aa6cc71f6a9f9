//! Whether a pointer may be followed: that it is live, on the right side, aligned and in bounds.

use super::naming::{Named, count, label_name, subject};
use super::{finding, race, touch};
use crate::code::Pointer;
use crate::machine::memory::{Allocation, Life, Memory, Origin, QuickAccess, Space, Span};
use crate::machine::settings::cost;
use crate::machine::world::{Actor, Stop, World};
use crate::report::{Act, Finding, Kind};
use crate::runtime::CudaError;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Direction {
    Read,
    Write,
}

impl Direction {
    pub fn verb(self) -> &'static str {
        Act::from(self).verb()
    }
}

impl From<Direction> for Act {
    fn from(direction: Direction) -> Self {
        match direction {
            Direction::Read => Self::Read,
            Direction::Write => Self::Write,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    Null,
    /// No allocation gave this pointer.
    Wild,
    Freed {
        line: u32,
    },
    Returned,
    StandIn,
    WrongSide,
    ReadOnly,
    Misaligned,
    OutOfBounds,
}

#[inline]
pub fn device_may(allocation: &Allocation, direction: Direction) -> Result<(), Fault> {
    match (allocation.space, direction) {
        (Space::Host, _) => Err(Fault::WrongSide),
        (Space::Literal | Space::Constant, Direction::Write) => Err(Fault::ReadOnly),
        _ => is_live(allocation),
    }
}

fn host_may(allocation: &Allocation, direction: Direction) -> Result<(), Fault> {
    match (allocation.space, direction) {
        (Space::Device | Space::Constant | Space::Shared | Space::Local, _) => Err(Fault::WrongSide),
        (Space::Literal, Direction::Write) => Err(Fault::ReadOnly),
        _ => is_live(allocation),
    }
}

#[inline]
pub fn is_live(allocation: &Allocation) -> Result<(), Fault> {
    match allocation.life {
        Life::Live => Ok(()),
        Life::Freed { line } => Err(Fault::Freed { line }),
        Life::Returned => Err(Fault::Returned),
        Life::StandIn => Err(Fault::StandIn),
    }
}

pub fn allocation_of(memory: &Memory, pointer: Pointer) -> Result<&Allocation, Fault> {
    memory.find(pointer).ok_or(if pointer.allocation() == 0 { Fault::Null } else { Fault::Wild })
}

/// The bytes at a pointer, if all are inside its allocation. `thread` chooses the copy of a kernel's local.
pub fn span_within(
    allocation: &Allocation,
    pointer: Pointer,
    bytes: u64,
    thread: u32,
) -> Result<Span, Fault> {
    let offset = u32::try_from(pointer.offset()).map_err(|_| Fault::OutOfBounds)?;
    let start = thread as usize * allocation.stride() as usize + offset as usize;
    let fits = u64::from(offset).saturating_add(bytes) <= allocation.size.into()
        && start + bytes as usize <= allocation.storage.bytes.len();
    fits.then(|| Span { allocation: pointer.allocation(), range: start..start + bytes as usize })
        .ok_or(Fault::OutOfBounds)
}

/// `thread` is None for the host.
pub fn locate(
    memory: &Memory,
    thread: Option<u32>,
    pointer: Pointer,
    bytes: u64,
    direction: Direction,
) -> Result<Span, Fault> {
    let allocation = allocation_of(memory, pointer)?;
    match thread {
        Some(_) => device_may(allocation, direction)?,
        None => host_may(allocation, direction)?,
    }
    span_within(allocation, pointer, bytes, thread.unwrap_or(0))
}

/// Checks an access by the host or by a library function. None means that it was reported and is to be skipped.
pub fn reach(
    world: &mut World,
    actor: &Actor,
    pointer: Pointer,
    bytes: u64,
    direction: Direction,
) -> Result<Option<Span>, Stop> {
    let thread = actor.thread.as_ref().map(|thread| thread.thread);
    match locate(&world.memory, thread, pointer, bytes, direction) {
        Ok(span) => {
            world.steps += bytes / cost::BYTES_PER_STEP;
            if thread.is_none() && world.memory[span.allocation].quick == QuickAccess::Nothing {
                race::observe_host(world, actor, &span, direction);
            }
            Ok(Some(span))
        }
        Err(fault) => refuse(world, actor, fault, pointer, bytes, direction).map(|()| None),
    }
}

/// Reports a fault, and stops the program or the kernel if real hardware would.
pub fn refuse(
    world: &mut World,
    actor: &Actor,
    fault: Fault,
    pointer: Pointer,
    bytes: u64,
    direction: Direction,
) -> Result<(), Stop> {
    report(world, actor, fault, pointer, bytes, direction);
    let is_symbol =
        world.memory.find(pointer).is_some_and(|allocation| matches!(allocation.origin, Origin::Global(_)));
    match (fault, actor.thread.is_some()) {
        (Fault::OutOfBounds | Fault::Freed { .. } | Fault::Returned, _) => Ok(()),
        // The host has a dummy of its own for each `__device__` variable.
        (Fault::WrongSide, false) if is_symbol => Ok(()),
        (Fault::Misaligned, true) => Err(Stop::KernelFailed(CudaError::MISALIGNED_ADDRESS)),
        (_, true) => Err(Stop::KernelFailed(CudaError::ILLEGAL_ADDRESS)),
        (_, false) => Err(Stop::SEGMENTATION_FAULT),
    }
}

pub fn report(
    world: &mut World,
    actor: &Actor,
    fault: Fault,
    pointer: Pointer,
    bytes: u64,
    direction: Direction,
) {
    world.steps += cost::FAULT;
    // A library call that is skipped leaves a whole range unset.
    world.findings.expects_unset |= actor.through.is_some() && actor.label.is_none();
    let kind = if fault == Fault::OutOfBounds { Kind::OutOfBounds } else { Kind::Pointer };
    if !world.findings.is_new(kind, actor.line, None) {
        return;
    }
    let is_range = actor.label.is_none();
    let named = Named::at(world, pointer, actor.label, if is_range { 1 } else { bytes });
    let (who, verb, whole) = (subject(actor), direction.verb(), named.whole());
    let through =
        label_name(&world.program, actor.label).map_or("a pointer".into(), |name| format!("`{name}`"));
    let message = match fault {
        Fault::Null => format!(
            "{who} {verb} through {through}, which is null. Allocate memory for it first, and check that the \
             allocation succeeded."
        ),
        Fault::Wild => format!("{who} {verb} through {through}, which points to no variable or allocation."),
        Fault::Freed { line } => {
            format!(
                "{who} {verb} {whole}, which was freed on line {line}. Free memory only after its last use."
            )
        }
        Fault::Returned => format!(
            "{who} {verb} {whole}, a local variable of a function that has returned. Allocate memory that must \
             outlive the call."
        ),
        Fault::StandIn => format!(
            "{who} {verb} {whole} through an address that host code took, which is not its address on the device. {}",
            match actor.thread {
                Some(_) => "Name the variable in the kernel, or pass what cudaGetSymbolAddress gives.",
                None => "Use cudaMemcpyToSymbol or cudaMemcpyFromSymbol, or what cudaGetSymbolAddress gives.",
            }
        ),
        Fault::WrongSide => wrong_side(world, actor, pointer, &format!("{who} {verb} {whole}")),
        Fault::ReadOnly if world.memory[pointer.allocation()].space == Space::Constant => {
            format!(
                "{who} writes {whole}, which is in constant memory. Only the host can set it, with cudaMemcpyToSymbol."
            )
        }
        Fault::ReadOnly => {
            format!("{who} writes to a string literal or a constant. Copy it into an array first.")
        }
        Fault::Misaligned => format!(
            "{who} {verb} {bytes} bytes at byte {} of {whole}. A GPU needs the address to be a multiple of \
             {bytes}. Check the cast and the offset.",
            pointer.offset()
        ),
        Fault::OutOfBounds if is_range => {
            overrun_by_range(world, pointer, bytes, &named, &format!("{who} {verb}"))
        }
        Fault::OutOfBounds => overrun(actor, &named, &format!("{who} {verb}")),
    };
    let other_line = if let Fault::Freed { line } = fault { Some(line) } else { None };
    world.findings.file(Finding {
        other_line,
        element: named.to_report(),
        touches: vec![touch(actor, direction)],
        ..finding(kind, actor, message)
    });
}

fn wrong_side(world: &World, actor: &Actor, pointer: Pointer, what: &str) -> String {
    match (&actor.thread, world.memory[pointer.allocation()].origin) {
        (Some(_), _) => format!(
            "{what}, which is host memory that a kernel cannot reach. Pass memory from cudaMalloc and copy the \
             data to it with cudaMemcpy, or use cudaMallocManaged."
        ),
        (None, Origin::Global(_)) => {
            format!(
                "{what}, which is a variable on the device. Use cudaMemcpyFromSymbol or cudaMemcpyToSymbol."
            )
        }
        (None, _) => format!(
            "{what}, which is device memory that the host cannot reach. Copy it with cudaMemcpy, or use \
             cudaMallocManaged."
        ),
    }
}

fn overrun(actor: &Actor, named: &Named, action: &str) -> String {
    let extent = named.extent();
    if named.is_far() {
        return format!(
            "{action} more than 2 GiB away from {}, and {extent}. An unsigned index that goes below 0 wraps round \
             to about 4 billion.",
            named.whole()
        );
    }
    let advice = match (named.index() < 0, &actor.thread) {
        (true, _) => "Guard against an index below 0.",
        _ if named.is_dynamic_shared => "Its size, in bytes, is the third value between <<< and >>>.",
        (_, Some(_)) => "Guard the access with a test of the index, or check the size.",
        (_, None) => "Check the index and the size.",
    };
    format!("{action} {}, but {extent}. {advice}", named.element())
}

fn overrun_by_range(world: &World, pointer: Pointer, bytes: u64, named: &Named, action: &str) -> String {
    let start = match pointer.offset() {
        0 => String::new(),
        offset => format!(" from byte {offset}"),
    };
    let size = count(world.memory[pointer.allocation()].size.into(), "byte");
    format!(
        "{action} {}{start} of {}, which has only {size}. Sizes are in bytes: check both for a missing or \
         extra sizeof.",
        count(bytes, "byte"),
        named.whole()
    )
}
