//! Bits, as a learner would write them.

use half::{bf16, f16};

use crate::checks::naming::Named;
use crate::code::arithmetic::widen;
use crate::code::{Form, Part, Pointer, Scalar};
use crate::machine::storage::Storage;
use crate::machine::warp::Kernel;
use crate::machine::world::World;

/// None if any of it is unset, or not there.
pub fn read(storage: &Storage, element: usize, part: &Part) -> Option<u64> {
    let ty = match part.form {
        Form::Number(ty) => ty,
        Form::Bool => Scalar::U8,
        Form::Half | Form::Bfloat => Scalar::U16,
        Form::Pointer { .. } => Scalar::U64,
    };
    let (at, bytes) = (element.checked_add(part.offset as usize)?, ty.bytes() as usize);
    (at.checked_add(bytes)? <= storage.bytes.len() && storage.is_set(at, bytes)).then(|| storage.read(at, ty))
}

/// A pointer comes out as its address.
pub fn text(form: Form, bits: u64) -> String {
    match form {
        Form::Bool => (bits as u8 != 0).to_string(),
        Form::Half => real(f16::from_bits(bits as u16).to_f64()),
        Form::Bfloat => real(bf16::from_bits(bits as u16).to_f64()),
        Form::Number(Scalar::F32) => real(f32::from_bits(bits as u32).into()),
        Form::Number(Scalar::F64) => real(f64::from_bits(bits)),
        Form::Number(Scalar::U64) => bits.to_string(),
        Form::Number(ty) => widen(ty, bits).to_string(),
        Form::Pointer { .. } if bits == 0 => "null".into(),
        Form::Pointer { .. } => format!("{bits:#x}"),
    }
}

/// To six digits, like `%g`.
fn real(value: f64) -> String {
    let rounded: f64 = format!("{value:.5e}").parse().unwrap_or(value);
    if rounded == 0.0 || (1e-4..1e6).contains(&rounded.abs()) {
        rounded.to_string()
    } else {
        format!("{rounded:e}")
    }
}

/// As [`text`], but a pointer comes out as `&a[5]` where its array has a name.
pub fn text_in_kernel(world: &World, kernel: &Kernel, form: Form, bits: u64) -> String {
    let (Form::Pointer { pointee_bytes }, pointer) = (form, Pointer(bits)) else { return text(form, bits) };
    let named = Named::at(world, pointer, None, pointee_bytes.into());
    let parameter = || parameter_pointing_to(world, kernel, pointer.allocation());
    let declared = || Some(world.memory.find(pointer)?.variable(&world.program)?.name.as_str());
    match named.name.as_deref().or_else(parameter).or_else(declared).filter(|name| !name.is_empty()) {
        Some(name) => format!("&{name}{}", subscripts(named.index(), &named.dimensions)),
        None => text(form, bits),
    }
}

/// The first of the running kernel's parameters that points to the start of an allocation.
pub fn parameter_pointing_to<'a>(world: &'a World, kernel: &Kernel, allocation: u32) -> Option<&'a str> {
    let index = kernel.arguments.iter().position(|argument| argument.bits == Pointer::to(allocation).0)?;
    let names = &world.program.functions[kernel.shape().kernel.0 as usize].parameter_names;
    names.get(index).map(String::as_str).filter(|name| !name.is_empty())
}

/// As "[1][5]", for an index with all dimensions flattened.
pub fn subscripts(mut index: i64, dimensions: &[u64]) -> String {
    let Some((_, inner)) = dimensions.split_first() else { return String::new() };
    let mut text = String::new();
    for length in inner.iter().rev().map(|&length| length.max(1) as i64) {
        text = format!("[{}]{text}", index.rem_euclid(length));
        index = index.div_euclid(length);
    }
    format!("[{index}]{text}")
}
