//! `scanf` and its kin.

use super::numbers::{self, is_space, spaces};
use super::printf::{length_modifier, number};
use super::{EOF, store, text};
use crate::checks::access::{Direction, reach};
use crate::code::Scalar;
use crate::code::arithmetic::Bits;
use crate::machine::settings::cost;
use crate::machine::world::{Actor, Stop, World};
use crate::runtime::Arguments;

pub fn from_stdin(
    world: &mut World,
    actor: &Actor,
    arguments: &Arguments,
    format_at: usize,
) -> Result<i64, Stop> {
    let input = std::mem::take(&mut world.settings.stdin);
    let mut rest = &input[world.runtime.console.input_at..];
    let assigned = scan(world, actor, &mut rest, arguments, format_at);
    world.runtime.console.input_at = input.len() - rest.len();
    world.runtime.console.has_met_end |= rest.is_empty();
    world.settings.stdin = input;
    assigned
}

pub fn from_string(world: &mut World, actor: &Actor, arguments: &Arguments) -> Result<i64, Stop> {
    let input = text::read(world, actor, arguments.pointer(0), usize::MAX)?;
    scan(world, actor, &mut &input[..], arguments, 1)
}

enum Field<'a> {
    Number(Scalar, u64),
    Text(&'a [u8]),
    Characters(&'a [u8]),
}

fn scan(
    world: &mut World,
    actor: &Actor,
    input: &mut &[u8],
    arguments: &Arguments,
    format_at: usize,
) -> Result<i64, Stop> {
    let format = text::read(world, actor, arguments.pointer(format_at), usize::MAX)?;
    world.steps += cost::FORMATTED_BYTE * format.len() as u64;
    let (mut format, whole) = (&format[..], input.len());
    let (mut assigned, mut next_argument) = (0, format_at + 1);
    while let Some(&byte) = format.split_off_first() {
        let failure = |input: &[u8]| if input.is_empty() && assigned == 0 { EOF } else { assigned };
        if is_space(byte) {
            *input = &input[spaces(input)..];
            continue;
        }
        if byte != b'%' || format.first() == Some(&b'%') {
            format = &format[usize::from(byte == b'%')..];
            let Some(rest) = input.strip_prefix(&[byte]) else { return Ok(failure(input)) };
            *input = rest;
            continue;
        }
        let is_skipped = format.first() == Some(&b'*');
        format = &format[usize::from(is_skipped)..];
        let (width, bytes) = (number(&mut format), length_modifier(&mut format));
        let Some(&conversion) = format.split_off_first() else { break };
        if !matches!(conversion, b'c' | b'[' | b'n') {
            *input = &input[spaces(input)..];
        }
        let text =
            &input[..input.len().min(width.unwrap_or(if conversion == b'c' { 1 } else { usize::MAX }))];
        let field = match conversion {
            b'n' => Some((Field::Number(Scalar::I32, (whole - input.len()) as u64), 0)),
            _ => read_field(conversion, bytes, &mut format, text),
        };
        let Some((field, length)) = field else { return Ok(failure(input)) };
        *input = &input[length..];
        if is_skipped {
            continue;
        }
        let target = arguments.pointer(next_argument);
        match field {
            Field::Number(ty, value) => store(world, actor, target, ty, value)?,
            Field::Text(text) => text::write(world, actor, target, text)?,
            Field::Characters(text) => {
                if let Some(span) = reach(world, actor, target, text.len() as u64, Direction::Write)? {
                    world.memory[span.allocation].storage.write_bytes(span.range.start, text);
                }
            }
        }
        next_argument += 1;
        assigned += i64::from(conversion != b'n');
    }
    Ok(assigned)
}

/// The field, and how much of the text it took.
fn read_field<'a>(
    conversion: u8,
    bytes: u32,
    format: &mut &[u8],
    text: &'a [u8],
) -> Option<(Field<'a>, usize)> {
    let run = |accepts: &dyn Fn(u8) -> bool| {
        let length = text.iter().take_while(|&&byte| accepts(byte)).count();
        (length > 0).then(|| (Field::Text(&text[..length]), length))
    };
    let integer = |base, is_signed| {
        let ty = [Scalar::U8, Scalar::U16, Scalar::U32, Scalar::U64][bytes.ilog2() as usize];
        numbers::integer(text, base, is_signed).map(|(value, length)| (Field::Number(ty, value), length))
    };
    match conversion.to_ascii_lowercase() {
        b'd' => integer(10, true),
        b'i' => integer(0, true),
        b'u' => integer(10, false),
        b'o' => integer(8, false),
        b'x' => integer(16, false),
        b'f' | b'e' | b'g' | b'a' => numbers::real(text).map(|(value, length)| match bytes {
            8 => (Field::Number(Scalar::F64, value.bits()), length),
            _ => (Field::Number(Scalar::F32, (value as f32).bits()), length),
        }),
        b'c' => (!text.is_empty()).then_some((Field::Characters(text), text.len())),
        b's' => run(&|byte| !is_space(byte)),
        b'[' => {
            let members = character_set(format)?;
            run(&|byte| members[usize::from(byte)])
        }
        _ => None,
    }
}

/// Reads the rest of `[^a-z]`.
fn character_set(format: &mut &[u8]) -> Option<[bool; 256]> {
    let is_negated = format.first() == Some(&b'^');
    let rest = &format[usize::from(is_negated)..];
    // A `]` that comes first is a member.
    let end = 1 + rest.get(1..)?.iter().position(|&byte| byte == b']')?;
    let (mut listed, mut members) = (&rest[..end], [is_negated; 256]);
    *format = &rest[end + 1..];
    while let Some(&first) = listed.split_off_first() {
        let mut last = first;
        if let [b'-', end, rest @ ..] = listed {
            (last, listed) = (*end, rest);
        }
        (first..=last).for_each(|member| members[usize::from(member)] = !is_negated);
    }
    Some(members)
}
