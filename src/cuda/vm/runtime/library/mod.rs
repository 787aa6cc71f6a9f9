//! The built-ins under the C library.

mod heap;
mod numbers;
mod printf;
mod random;
mod scanf;
mod text;

pub use heap::{allocation_to_free, free};
pub use random::Random;

use super::console::{self, STDERR, STDIN, STDOUT};
use super::{Arguments, CudaError};
use crate::checks::access::{Direction, allocation_of, reach, span_within};
use crate::checks::naming::subject;
use crate::checks::{Topic, faults, unset};
use crate::code::arithmetic::{Bits, convert, wrap};
use crate::code::{Library, Pointer, Scalar};
use crate::machine::settings::cost;
use crate::machine::world::{Actor, Stop, World};
use crate::report::Kind;

const EOF: i64 = -1;

pub fn call(world: &mut World, actor: &Actor, function: Library, arguments: &Arguments) -> Result<u64, Stop> {
    world.steps += cost::LIBRARY_CALL;
    let result = match function {
        Library::Printf => print(world, actor, STDOUT, arguments, 0)?,
        Library::Fprintf => print(world, actor, arguments.bits(0), arguments, 1)?,
        Library::Sprintf => print_to_memory(world, actor, u64::MAX, arguments, 1)?,
        Library::Snprintf => print_to_memory(world, actor, arguments.bits(1), arguments, 2)?,
        Library::Scanf => scanf::from_stdin(world, actor, arguments, 0)?,
        Library::Fscanf if arguments.bits(0) == STDIN => scanf::from_stdin(world, actor, arguments, 1)?,
        Library::Fscanf => EOF,
        Library::Sscanf => scanf::from_string(world, actor, arguments)?,
        Library::Fputc => {
            let byte = arguments.bits(0) as u8;
            if console::write(world, actor, arguments.bits(1), &[byte])? { byte.into() } else { EOF }
        }
        Library::Fwrite => {
            let data = used_bytes(
                world,
                actor,
                arguments.pointer(0),
                arguments.bits(1).saturating_mul(arguments.bits(2)),
            )?;
            if console::write(world, actor, arguments.bits(3), &data)? { arguments.integer(2) } else { 0 }
        }
        Library::Fgetc => read_byte(world, arguments.bits(0)),
        Library::Ungetc => unread_byte(world, arguments.integer(0), arguments.bits(1)),
        Library::Feof => (arguments.bits(0) == STDIN && world.runtime.console.has_met_end).into(),
        Library::Malloc => heap::malloc(world, actor, arguments.bits(0))?.0 as i64,
        Library::Calloc => {
            heap::calloc(world, actor, arguments.bits(0).saturating_mul(arguments.bits(1)))?.0 as i64
        }
        Library::Realloc => heap::realloc(world, actor, arguments.pointer(0), arguments.bits(1))?.0 as i64,
        Library::Free => free(world, actor, arguments.pointer(0)).map(|()| 0)?,
        Library::Memcpy | Library::Memset if arguments.bits(2) == 0 => arguments.integer(0),
        Library::Memcpy => {
            let source = reach(world, actor, arguments.pointer(1), arguments.bits(2), Direction::Read)?;
            let target = reach(world, actor, arguments.pointer(0), arguments.bits(2), Direction::Write)?;
            target.zip(source).into_iter().for_each(|(target, source)| world.memory.copy(&target, &source));
            arguments.integer(0)
        }
        Library::Memset => {
            if let Some(span) =
                reach(world, actor, arguments.pointer(0), arguments.bits(2), Direction::Write)?
            {
                world.memory[span.allocation].storage.fill(span.range, arguments.bits(1) as u8);
            }
            arguments.integer(0)
        }
        Library::Memcmp => {
            let [left, right] =
                [0, 1].map(|index| bytes(world, actor, arguments.pointer(index), arguments.bits(2)));
            left?
                .iter()
                .zip(&right?)
                .map(|(left, right)| i64::from(*left) - i64::from(*right))
                .find(|&by| by != 0)
                .unwrap_or(0)
        }
        Library::Strlen => text::read(world, actor, arguments.pointer(0), usize::MAX)?.len() as i64,
        Library::Strtol | Library::Strtoul | Library::Strtod => {
            parse_number(world, actor, function, arguments)? as i64
        }
        Library::Rand => world.runtime.random.next().into(),
        Library::Srand => {
            world.runtime.random = Random::seeded(arguments.bits(0) as u32);
            world.steps += cost::LAUNCH;
            0
        }
        Library::Nanoseconds => nanoseconds(world, actor.line) as i64,
        Library::Sleep => {
            let slept = world.runtime.slept_nanoseconds.saturating_add(arguments.integer(0).max(0) as u64);
            world.runtime.slept_nanoseconds = slept.min(1 << 60);
            0
        }
        Library::Exit => return Err(Stop::Exit(arguments.bits(0) as i32)),
        Library::Abort | Library::AssertFailed | Library::Throw | Library::Unsupported => {
            return Err(stop(world, actor, function, arguments)?);
        }
        Library::IsUnset => is_unset(world, arguments.pointer(0), arguments.bits(1)).into(),
        Library::OutOfBounds => {
            let name = text::read_lossy(world, actor, arguments.pointer(0))?;
            let (index, length) = (arguments.integer(1), arguments.integer(2));
            world.findings.report(Kind::OutOfBounds, actor, || {
                format!("{} asks for element {index} of a {name} that has {length}. Check the index and the size.", subject(actor))
            });
            0
        }
    };
    Ok(wrap(arguments.result_ty(), result as u64))
}

fn is_unset(world: &mut World, start: Pointer, bytes: u64) -> bool {
    let Ok(allocation) = allocation_of(&world.memory, start) else { return true };
    let Ok(span) = span_within(allocation, start, bytes, 0) else { return true };
    world.steps += bytes / 32;
    allocation.storage.first_unset(span.range).is_some()
}

/// A time that rises with the work done, so that it is the same in every run.
pub fn nanoseconds(world: &mut World, line: u32) -> u64 {
    world.findings.note(Topic::Clock, line, || {
        "Clocks and events give made-up times here, which say nothing about a GPU's speed. Compare the counters instead.".into()
    });
    world.steps.saturating_add(world.runtime.slept_nanoseconds)
}

fn stop(world: &mut World, actor: &Actor, function: Library, arguments: &Arguments) -> Result<Stop, Stop> {
    if function == Library::Abort {
        world.findings.report(Kind::Assert, actor, || format!("{} stops the program.", subject(actor)));
        return Ok(if actor.thread.is_some() {
            Stop::KernelFailed(CudaError::LAUNCH_FAILURE)
        } else {
            Stop::ABORTED
        });
    }
    let message = text::read_lossy(world, actor, arguments.pointer(0))?;
    Ok(match function {
        Library::AssertFailed => {
            console::write(
                world,
                actor,
                STDERR,
                format!("program.cu:{}: Assertion `{message}' failed.\n", actor.line).as_bytes(),
            )?;
            faults::assertion_failed(world, actor, &message)
        }
        Library::Throw => {
            console::write(
                world,
                actor,
                STDERR,
                format!("terminate called after throwing {message}\n").as_bytes(),
            )?;
            world
                .findings
                .report(Kind::Assert, actor, || format!("An exception ends the program: {message}"));
            Stop::ABORTED
        }
        _ => faults::unsupported(world, actor, &message),
    })
}

fn print(
    world: &mut World,
    actor: &Actor,
    file: u64,
    arguments: &Arguments,
    format_at: usize,
) -> Result<i64, Stop> {
    let text = printf::format(world, actor, arguments, format_at)?;
    Ok(match console::write(world, actor, file, &text)? {
        false => EOF,
        // A kernel's printf counts its arguments instead.
        true if actor.thread.is_some() => arguments.count() as i64 - 1,
        true => text.len() as i64,
    })
}

fn print_to_memory(
    world: &mut World,
    actor: &Actor,
    size: u64,
    arguments: &Arguments,
    format_at: usize,
) -> Result<i64, Stop> {
    let text = printf::format(world, actor, arguments, format_at)?;
    if size > 0 {
        text::write(world, actor, arguments.pointer(0), &text[..(text.len() as u64).min(size - 1) as usize])?;
    }
    Ok(text.len() as i64)
}

/// Whether or not they are set, since a struct's padding may be among them.
fn bytes(world: &mut World, actor: &Actor, pointer: Pointer, count: u64) -> Result<Vec<u8>, Stop> {
    let span = if count == 0 { None } else { reach(world, actor, pointer, count, Direction::Read)? };
    Ok(span.map_or(Vec::new(), |span| world.memory[span.allocation].storage.bytes[span.range].to_vec()))
}

fn used_bytes(world: &mut World, actor: &Actor, pointer: Pointer, count: u64) -> Result<Vec<u8>, Stop> {
    let bytes = bytes(world, actor, pointer, count)?;
    let start = pointer.offset().max(0) as usize;
    let storage = world.memory.find(pointer).map(|allocation| &allocation.storage);
    if let Some(at) = storage.and_then(|storage| storage.first_unset(start..start + bytes.len())) {
        unset::report_memory(world, actor, pointer.plus((at - start) as i64), "in its output");
    }
    Ok(bytes)
}

/// Stores a result where the program asked for it.
pub fn store(world: &mut World, actor: &Actor, pointer: Pointer, ty: Scalar, value: u64) -> Result<(), Stop> {
    if let Some(span) = reach(world, actor, pointer, ty.bytes().into(), Direction::Write)? {
        world.memory[span.allocation].storage.write(span.range.start, ty, value);
    }
    Ok(())
}

fn read_byte(world: &mut World, file: u64) -> i64 {
    let console = &mut world.runtime.console;
    let byte = world.settings.stdin.get(console.input_at).filter(|_| file == STDIN);
    console.has_met_end |= byte.is_none();
    console.input_at += usize::from(byte.is_some());
    byte.map_or(EOF, |byte| (*byte).into())
}

fn unread_byte(world: &mut World, byte: i64, file: u64) -> i64 {
    let console = &mut world.runtime.console;
    if file != STDIN || byte == EOF || console.input_at == 0 {
        return EOF;
    }
    (console.input_at, console.has_met_end) = (console.input_at - 1, false);
    world.settings.stdin[console.input_at] = byte as u8;
    byte
}

fn parse_number(
    world: &mut World,
    actor: &Actor,
    function: Library,
    arguments: &Arguments,
) -> Result<u64, Stop> {
    /// No number is longer, and the rest of the string may be.
    const LONGEST: usize = 4_096;
    let text = text::read(world, actor, arguments.pointer(0), LONGEST)?;
    let (value, length) = match function {
        Library::Strtod => numbers::real(&text)
            .map(|(value, length)| (convert(arguments.result_ty(), Scalar::F64, value.bits()), length)),
        _ => numbers::integer(&text, arguments.bits(2) as u32, function == Library::Strtol),
    }
    .unwrap_or((0, 0));
    if arguments.pointer(1) != Pointer::NULL {
        store(world, actor, arguments.pointer(1), Scalar::U64, arguments.pointer(0).plus(length as i64).0)?;
    }
    Ok(value)
}
