//! C strings in the program's memory.

use crate::checks::access::{Direction, locate, reach};
use crate::checks::unset;
use crate::code::Pointer;
use crate::machine::world::{Actor, Stop, World};

/// Up to the terminating 0, or `most` bytes.
pub fn read(world: &mut World, actor: &Actor, pointer: Pointer, most: usize) -> Result<Vec<u8>, Stop> {
    if most == 0 {
        return Ok(Vec::new());
    }
    let thread = actor.thread.as_ref().map(|thread| thread.thread);
    let Ok(first) = locate(&world.memory, thread, pointer, 1, Direction::Read) else {
        return reach(world, actor, pointer, 1, Direction::Read).map(|_| Vec::new());
    };
    let allocation = &world.memory[first.allocation];
    let (start, room) = (first.range.start, (allocation.size as usize - pointer.offset() as usize).min(most));
    let rest = &allocation.storage.bytes[start..start + room];
    let text = rest[..rest.iter().position(|&byte| byte == 0).unwrap_or(room)].to_vec();
    let examined = (text.len() + 1).min(most);
    if let Some(at) = allocation.storage.first_unset(start..start + examined.min(room)) {
        unset::report_memory(world, actor, pointer.plus((at - start) as i64), "as part of a string");
    }
    // This reports a string that runs off the end.
    reach(world, actor, pointer, examined as u64, Direction::Read)?;
    world.steps += text.len() as u64;
    Ok(text)
}

/// For a message.
pub fn read_lossy(world: &mut World, actor: &Actor, pointer: Pointer) -> Result<String, Stop> {
    Ok(String::from_utf8_lossy(&read(world, actor, pointer, 1_000)?).into_owned())
}

/// Adds the terminating 0.
pub fn write(world: &mut World, actor: &Actor, pointer: Pointer, text: &[u8]) -> Result<(), Stop> {
    if let Some(span) = reach(world, actor, pointer, text.len() as u64 + 1, Direction::Write)? {
        world.memory[span.allocation].storage.write_bytes(span.range.start, &[text, &[0]].concat());
    }
    Ok(())
}
