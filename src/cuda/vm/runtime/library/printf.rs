//! `printf`'s formatting, as glibc does it. Rust's own gives the exact digits, with ties to even.

use super::text;
use crate::checks::{Topic, limits};
use crate::code::arithmetic::Bits;
use crate::code::{Pointer, Scalar};
use crate::machine::settings::cost;
use crate::machine::world::{Actor, Stop, World};
use crate::runtime::Arguments;

/// No `double` has more digits than this, so the rest are zeros.
const MAX_DIGITS: usize = 1_100;

#[derive(Default)]
struct Specification {
    flags: Vec<u8>,
    width: usize,
    precision: Option<usize>,
    /// Of an integer.
    bytes: u32,
    conversion: u8,
}

pub fn format(
    world: &mut World,
    actor: &Actor,
    arguments: &Arguments,
    format_at: usize,
) -> Result<Vec<u8>, Stop> {
    let format = text::read(world, actor, arguments.pointer(format_at), usize::MAX)?;
    let (mut format, mut out, mut next) = (&format[..], Vec::new(), format_at + 1..);
    let mut take = || next.next().unwrap_or(0);
    while let Some(&byte) = format.split_off_first() {
        if byte != b'%' {
            out.push(byte);
            continue;
        }
        let start = format;
        let specification = Specification::read(&mut format, || arguments.integer(take()) as i32);
        let (conversion, most) = (specification.conversion, world.settings.limits.output_bytes);
        if out
            .len()
            .max(specification.width)
            .max(specification.precision.filter(|_| conversion != b's').unwrap_or(0))
            > most
        {
            return Err(limits::too_much_output(world, actor.line));
        }
        let written = &start[..start.len() - format.len()];
        if !b"diuoxXcspfFeEgGaA".contains(&conversion) {
            out.push(b'%');
            out.extend_from_slice(if conversion == b'%' { &[] } else { written });
            continue;
        }
        let index = take();
        let wants_real = b"fFeEgGaA".contains(&conversion);
        let suits = index < arguments.count() && wants_real == arguments.ty(index).is_float();
        if !suits {
            note_mismatch(world, actor, written, (index < arguments.count()).then(|| arguments.ty(index)));
        }
        let bits = if suits { arguments.bits(index) } else { 0 };
        match conversion {
            b'c' => specification.pad(&mut out, "", &[bits as u8], false),
            b's' if bits == 0 => specification.pad(&mut out, "", b"(null)", false),
            b's' => {
                let text =
                    text::read(world, actor, Pointer(bits), specification.precision.unwrap_or(usize::MAX))?;
                specification.pad(&mut out, "", &text, false);
            }
            b'p' if bits == 0 => specification.pad(&mut out, "", b"(nil)", false),
            b'p' => specification.pad(&mut out, "0x", format!("{bits:x}").as_bytes(), true),
            _ if wants_real => specification.real(&mut out, f64::of(bits)),
            _ => specification.integer(&mut out, bits),
        }
        world.steps += cost::FORMATTED_BYTE * if wants_real { 15 } else { 5 };
    }
    world.steps += cost::LANE * out.len() as u64;
    Ok(out)
}

fn note_mismatch(world: &mut World, actor: &Actor, written: &[u8], given: Option<Scalar>) {
    world.findings.note(Topic::Format, actor.line, || {
        let given = match given {
            None => "no argument",
            Some(ty) if ty.is_float() => "a floating-point value",
            Some(_) => "an integer or a pointer",
        };
        format!(
            "`%{}` is given {given}, so it prints 0 here and anything at all elsewhere.",
            String::from_utf8_lossy(written)
        )
    });
}

pub fn number(format: &mut &[u8]) -> Option<usize> {
    let count = format.iter().take_while(|byte| byte.is_ascii_digit()).count();
    let digits = format.split_off(..count)?.iter().map(|digit| usize::from(digit - b'0'));
    digits.reduce(|number, digit| number.saturating_mul(10).saturating_add(digit))
}

/// The size of integer that `hh`, `l` and the like ask for.
pub fn length_modifier(format: &mut &[u8]) -> u32 {
    let (bytes, length) = match format {
        [b'h', b'h', ..] => (1, 2),
        [b'h', ..] => (2, 1),
        [b'l', b'l', ..] => (8, 2),
        [b'l' | b'z' | b'j' | b't' | b'L' | b'q', ..] => (8, 1),
        _ => (4, 0),
    };
    *format = &format[length..];
    bytes
}

impl Specification {
    /// Reads what follows a `%`.
    fn read(format: &mut &[u8], mut next_integer: impl FnMut() -> i32) -> Self {
        let count = format.iter().take_while(|flag| b"-+ #0'".contains(flag)).count();
        let mut flags = format.split_off(..count).unwrap_or_default().to_vec();
        let mut amount = |format: &mut &[u8]| match format.strip_prefix(b"*") {
            Some(rest) => {
                *format = rest;
                i64::from(next_integer())
            }
            None => number(format).unwrap_or(0).min(i32::MAX as usize) as i64,
        };
        let width = amount(format);
        flags.extend((width < 0).then_some(b'-'));
        let mut precision = None;
        if let Some(rest) = format.strip_prefix(b".") {
            *format = rest;
            precision = usize::try_from(amount(format)).ok();
        }
        let bytes = length_modifier(format);
        Self {
            flags,
            width: width.unsigned_abs() as usize,
            precision,
            bytes,
            conversion: format.split_off_first().map_or(0, |byte| *byte),
        }
    }

    fn has(&self, flag: u8) -> bool {
        self.flags.contains(&flag)
    }

    fn sign(&self, is_negative: bool) -> &'static str {
        match (is_negative, self.has(b'+'), self.has(b' ')) {
            (true, ..) => "-",
            (_, true, _) => "+",
            (.., true) => " ",
            _ => "",
        }
    }

    fn pad(&self, out: &mut Vec<u8>, prefix: &str, body: &[u8], may_use_zeros: bool) {
        let padding = self.width.saturating_sub(prefix.len() + body.len());
        let (before, zeros, after) = match (self.has(b'-'), self.has(b'0') && may_use_zeros) {
            (true, _) => (0, 0, padding),
            (_, true) => (0, padding, 0),
            _ => (padding, 0, 0),
        };
        out.resize(out.len() + before, b' ');
        out.extend_from_slice(prefix.as_bytes());
        out.resize(out.len() + zeros, b'0');
        out.extend_from_slice(body);
        out.resize(out.len() + after, b' ');
    }

    fn integer(&self, out: &mut Vec<u8>, bits: u64) {
        let unused = 64 - 8 * self.bytes;
        let (signed, unsigned) = ((bits << unused) as i64 >> unused, bits << unused >> unused);
        let is_marked = self.has(b'#') && unsigned != 0;
        let (prefix, mut digits) = match self.conversion {
            b'd' | b'i' => (self.sign(signed < 0), signed.unsigned_abs().to_string()),
            b'o' => ("", format!("{}{unsigned:o}", if is_marked { "0" } else { "" })),
            b'x' => (if is_marked { "0x" } else { "" }, format!("{unsigned:x}")),
            b'X' => (if is_marked { "0X" } else { "" }, format!("{unsigned:X}")),
            _ => ("", unsigned.to_string()),
        };
        match self.precision {
            Some(0) if unsigned == 0 => digits.clear(),
            precision => {
                digits.insert_str(0, &"0".repeat(precision.unwrap_or(0).saturating_sub(digits.len())))
            }
        }
        self.pad(out, prefix, digits.as_bytes(), self.precision.is_none());
    }

    fn real(&self, out: &mut Vec<u8>, value: f64) {
        let (size, precision) = (value.abs(), self.precision.unwrap_or(6));
        let mut body = match self.conversion.to_ascii_lowercase() {
            _ if value.is_nan() => "nan".into(),
            _ if value.is_infinite() => "inf".into(),
            b'f' => self.fixed(size, precision),
            b'e' => self.scientific(size, precision),
            b'g' => self.general(size, precision.max(1)),
            _ => hexadecimal(size),
        };
        if self.conversion.is_ascii_uppercase() {
            body.make_ascii_uppercase();
        }
        // The sign of a NaN depends on the processor that made it, so it is never shown.
        self.pad(
            out,
            self.sign(value.is_sign_negative() && !value.is_nan()),
            body.as_bytes(),
            value.is_finite(),
        );
    }

    /// What follows the exact digits.
    fn tail(&self, precision: usize) -> String {
        if precision == 0 && self.has(b'#') {
            ".".into()
        } else {
            "0".repeat(precision.saturating_sub(MAX_DIGITS))
        }
    }

    fn fixed(&self, size: f64, precision: usize) -> String {
        format!("{size:.*}{}", precision.min(MAX_DIGITS), self.tail(precision))
    }

    fn scientific(&self, size: f64, precision: usize) -> String {
        let (digits, exponent) = digits_and_exponent(size, precision);
        format!("{digits}{}e{exponent:+03}", self.tail(precision))
    }

    fn general(&self, size: f64, significant: usize) -> String {
        let exponent = digits_and_exponent(size, significant - 1).1 as isize;
        let text = match (significant - 1).checked_add_signed(-exponent).filter(|_| exponent >= -4) {
            Some(precision) => self.fixed(size, precision),
            None => self.scientific(size, significant - 1),
        };
        let (digits, exponent) = text.split_at(text.find('e').unwrap_or(text.len()));
        if self.has(b'#') || !digits.contains('.') {
            return text;
        }
        format!("{}{exponent}", digits.trim_end_matches('0').trim_end_matches('.'))
    }
}

fn digits_and_exponent(size: f64, precision: usize) -> (String, i32) {
    let text = format!("{size:.*e}", precision.min(MAX_DIGITS));
    let (digits, exponent) = text.split_once('e').unwrap_or((&text, "0"));
    (digits.into(), exponent.parse().unwrap_or(0))
}

/// Always exact, whatever the precision.
fn hexadecimal(size: f64) -> String {
    let (biased, fraction) = ((size.to_bits() >> 52) as i32, size.to_bits() % (1 << 52));
    let exponent = if size == 0.0 { 0 } else { biased.max(1) - 1023 };
    let digits = format!("0x{}.{fraction:013x}", u8::from(biased != 0));
    format!("{}p{exponent:+}", digits.trim_end_matches('0').trim_end_matches('.'))
}
