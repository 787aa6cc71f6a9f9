//! The host's common instructions, decoded so that each takes one dispatch.
//!
//! There is a quick form at the index of every instruction. One that does the work of several skips the
//! rest, so a jump into the middle, or a return to the full interpreter, needs no map. A quick form does
//! nothing at all if it meets anything unusual, and the full interpreter then runs that instruction.

use crate::code::arithmetic::{binary, compare, convert, widen};
use crate::code::{BinaryOp, Comparison, Intrinsic, Maths, Pointer, Scalar, Target};
use crate::machine::memory::{Allocation, QuickAccess};
use crate::machine::world::World;
use crate::runtime::{intrinsics, maths};

/// So many registers that any `u16` is an index, which spares the bounds checks.
pub type Window = [u64; 1 << 16];

#[derive(Clone, Copy)]
pub struct Operands {
    pub to: u16,
    pub left: u16,
    pub right: u16,
}

/// Compares two registers, and goes one way or the other.
#[derive(Clone, Copy)]
pub struct Fork {
    pub left: u16,
    pub right: u16,
    pub yes: Target,
    pub no: Target,
}

#[derive(Clone, Copy)]
pub enum Quick {
    Slow,
    Constant {
        to: u16,
        bits: u64,
    },
    Move {
        to: u16,
        from: u16,
    },
    Add32(Operands),
    Subtract32(Operands),
    Multiply32(Operands),
    Add64(Operands),
    Multiply64(Operands),
    AddF32(Operands),
    SubtractF32(Operands),
    MultiplyF32(Operands),
    DivideF32(Operands),
    AddF64(Operands),
    MultiplyF64(Operands),
    Binary(BinaryOp, Scalar, Operands),
    /// `left * right + addend`, in two roundings.
    MultiplyAdd32(Operands, u16),
    MultiplyAddF32(Operands, u16),
    Compare(Comparison, Scalar, Operands),
    I32ToF32 {
        to: u16,
        from: u16,
    },
    I32ToI64 {
        to: u16,
        from: u16,
    },
    F32ToF64 {
        to: u16,
        from: u16,
    },
    Convert {
        to_ty: Scalar,
        from_ty: Scalar,
        to: u16,
        from: u16,
    },
    Offset {
        index_ty: Scalar,
        operands: Operands,
        scale: i32,
    },
    Load32 {
        value: u16,
        base: u16,
        offset: i32,
    },
    Load64 {
        value: u16,
        base: u16,
        offset: i32,
    },
    Load {
        ty: Scalar,
        value: u16,
        base: u16,
        offset: i32,
    },
    Store32 {
        value: u16,
        base: u16,
        offset: i32,
    },
    Store {
        ty: Scalar,
        value: u16,
        base: u16,
        offset: i32,
    },
    /// `base[index]`, for 4-byte elements and an `int` index.
    LoadElement32 {
        value: u16,
        base: u16,
        index: u16,
    },
    StoreElement32 {
        value: u16,
        base: u16,
        index: u16,
    },
    LoadElement {
        ty: Scalar,
        index_ty: Scalar,
        value: u16,
        base: u16,
        index: u16,
        scale: i16,
        offset: i32,
    },
    StoreElement {
        ty: Scalar,
        index_ty: Scalar,
        value: u16,
        base: u16,
        index: u16,
        scale: i16,
        offset: i32,
    },
    /// `base[left * right + addend]`, likewise.
    LoadCell32 {
        value: u16,
        base: u16,
        operands: Operands,
        addend: u16,
    },
    /// `base[left + right]`, likewise.
    LoadSum32 {
        value: u16,
        base: u16,
        left: u16,
        right: u16,
    },
    Rand {
        to: u16,
    },
    Maths(Maths, Scalar, Operands),
    Intrinsic(Intrinsic, Scalar, Operands),
    Jump(Target),
    IfNonzero {
        condition: u16,
        yes: Target,
        no: Target,
    },
    IfLessI32(Fork),
    IfLessU64(Fork),
    If(Comparison, Scalar, Fork),
    /// The foot of a counting loop: adds `step` to `left`, and compares.
    StepIfLessI32 {
        step: u16,
        fork: Fork,
    },
}

/// Runs from `pc` until an instruction needs the full interpreter, or the fuel is spent at a jump.
/// Returns the index of the next instruction, and the fuel that is left.
pub fn run(
    code: &[Quick],
    mut pc: usize,
    window: &mut Window,
    world: &mut World,
    mut fuel: i64,
) -> (usize, i64) {
    let memory = &mut world.memory.allocations[..];
    macro_rules! at {
        ($register:expr) => {
            window[usize::from($register)]
        };
    }
    macro_rules! or_slow {
        ($attempt:expr) => {
            match $attempt {
                Some(value) => value,
                None => return (pc, fuel),
            }
        };
    }
    macro_rules! arithmetic {
        ($op:expr, $ty:expr, $operands:expr) => {
            at!($operands.to) = or_slow!(binary($op, $ty, at!($operands.left), at!($operands.right)))
        };
    }
    macro_rules! multiply_add {
        ($ty:expr, $operands:expr, $addend:expr) => {{
            let product = or_slow!(binary(Multiply, $ty, at!($operands.left), at!($operands.right)));
            at!($operands.to) = or_slow!(binary(Add, $ty, at!($addend), product));
            pc += 1;
        }};
    }
    macro_rules! jump {
        ($target:expr) => {{
            pc = $target as usize;
            fuel -= 1;
            if fuel <= 0 {
                return (pc, fuel);
            }
            continue;
        }};
    }
    macro_rules! fork {
        ($op:expr, $ty:expr, $fork:expr) => {
            if compare($op, $ty, at!($fork.left), at!($fork.right)) {
                jump!($fork.yes)
            } else {
                jump!($fork.no)
            }
        };
    }
    use BinaryOp::{Add, Divide, Multiply, Subtract};
    use Scalar::{F32, F64, I32, I64, U32, U64};
    loop {
        match *or_slow!(code.get(pc)) {
            Quick::Slow => return (pc, fuel),
            Quick::Constant { to, bits } => at!(to) = bits,
            Quick::Move { to, from } => at!(to) = at!(from),
            Quick::Add32(operands) => arithmetic!(Add, U32, operands),
            Quick::Subtract32(operands) => arithmetic!(Subtract, U32, operands),
            Quick::Multiply32(operands) => arithmetic!(Multiply, U32, operands),
            Quick::Add64(operands) => arithmetic!(Add, U64, operands),
            Quick::Multiply64(operands) => arithmetic!(Multiply, U64, operands),
            Quick::AddF32(operands) => arithmetic!(Add, F32, operands),
            Quick::SubtractF32(operands) => arithmetic!(Subtract, F32, operands),
            Quick::MultiplyF32(operands) => arithmetic!(Multiply, F32, operands),
            Quick::DivideF32(operands) => arithmetic!(Divide, F32, operands),
            Quick::AddF64(operands) => arithmetic!(Add, F64, operands),
            Quick::MultiplyF64(operands) => arithmetic!(Multiply, F64, operands),
            Quick::Binary(op, ty, operands) => {
                arithmetic!(op, ty, operands);
                fuel -= 1;
            }
            Quick::MultiplyAdd32(operands, addend) => multiply_add!(U32, operands, addend),
            Quick::MultiplyAddF32(operands, addend) => multiply_add!(F32, operands, addend),
            Quick::Compare(op, ty, Operands { to, left, right }) => {
                at!(to) = compare(op, ty, at!(left), at!(right)).into();
                fuel -= 1;
            }
            Quick::I32ToF32 { to, from } => at!(to) = convert(F32, I32, at!(from)),
            Quick::I32ToI64 { to, from } => at!(to) = convert(I64, I32, at!(from)),
            Quick::F32ToF64 { to, from } => at!(to) = convert(F64, F32, at!(from)),
            Quick::Convert { to_ty, from_ty, to, from } => {
                at!(to) = convert(to_ty, from_ty, at!(from));
                fuel -= 1;
            }
            Quick::Offset { index_ty, operands: Operands { to, left, right }, scale } => {
                at!(to) = Pointer(at!(left)).plus(widen(index_ty, at!(right)).saturating_mul(scale.into())).0;
            }
            Quick::Load32 { value, base, offset } => {
                at!(value) = or_slow!(load(memory, at!(base), offset.into(), U32))
            }
            Quick::Load64 { value, base, offset } => {
                at!(value) = or_slow!(load(memory, at!(base), offset.into(), U64))
            }
            Quick::Load { ty, value, base, offset } => {
                at!(value) = or_slow!(load(memory, at!(base), offset.into(), ty))
            }
            Quick::Store32 { value, base, offset } => {
                or_slow!(store(memory, at!(base), offset.into(), U32, at!(value)))
            }
            Quick::Store { ty, value, base, offset } => {
                or_slow!(store(memory, at!(base), offset.into(), ty, at!(value)))
            }
            Quick::LoadElement32 { value, base, index } => {
                at!(value) = or_slow!(load(memory, at!(base), widen(I32, at!(index)) * 4, U32));
                (pc, fuel) = (pc + 1, fuel - 1);
            }
            Quick::StoreElement32 { value, base, index } => {
                or_slow!(store(memory, at!(base), widen(I32, at!(index)) * 4, U32, at!(value)));
                (pc, fuel) = (pc + 1, fuel - 1);
            }
            Quick::LoadElement { ty, index_ty, value, base, index, scale, offset } => {
                let offset = or_slow!(element_offset(index_ty, at!(index), scale, offset));
                at!(value) = or_slow!(load(memory, at!(base), offset, ty));
                (pc, fuel) = (pc + 1, fuel - 2);
            }
            Quick::StoreElement { ty, index_ty, value, base, index, scale, offset } => {
                let offset = or_slow!(element_offset(index_ty, at!(index), scale, offset));
                or_slow!(store(memory, at!(base), offset, ty, at!(value)));
                (pc, fuel) = (pc + 1, fuel - 2);
            }
            Quick::LoadCell32 { value, base, operands, addend } => {
                let index = or_slow!(binary(Multiply, U32, at!(operands.left), at!(operands.right)));
                let index = or_slow!(binary(Add, U32, index, at!(addend)));
                at!(value) = or_slow!(load(memory, at!(base), widen(I32, index) * 4, U32));
                (pc, fuel) = (pc + 3, fuel - 1);
            }
            Quick::LoadSum32 { value, base, left, right } => {
                let index = or_slow!(binary(Add, U32, at!(left), at!(right)));
                at!(value) = or_slow!(load(memory, at!(base), widen(I32, index) * 4, U32));
                (pc, fuel) = (pc + 2, fuel - 1);
            }
            Quick::Rand { to } => {
                at!(to) = world.runtime.random.next().into();
                fuel -= 1;
            }
            Quick::Maths(function, ty, Operands { to, left, right }) => {
                at!(to) = maths::evaluate(function, ty, [at!(left), at!(right), 0]);
                fuel -= maths::cost(function) as i64;
            }
            Quick::Intrinsic(function, ty, Operands { to, left, right }) => {
                at!(to) = intrinsics::evaluate(function, ty, at!(left), at!(right));
                fuel -= 2;
            }
            Quick::Jump(target) => jump!(target),
            Quick::IfNonzero { condition, yes, no } => match at!(condition) as u32 {
                0 => jump!(no),
                _ => jump!(yes),
            },
            Quick::IfLessI32(fork) => fork!(Comparison::Less, I32, fork),
            Quick::IfLessU64(fork) => fork!(Comparison::Less, U64, fork),
            Quick::If(op, ty, fork) => {
                fuel -= 1;
                fork!(op, ty, fork)
            }
            Quick::StepIfLessI32 { step, fork } => {
                arithmetic!(Add, U32, Operands { to: fork.left, left: fork.left, right: step });
                fork!(Comparison::Less, I32, fork)
            }
        }
        (pc, fuel) = (pc + 1, fuel - 1);
    }
}

#[inline(always)]
fn element_offset(index_ty: Scalar, index: u64, scale: i16, offset: i32) -> Option<i64> {
    Some(i64::from(i32::try_from(widen(index_ty, index)).ok()?) * i64::from(scale) + i64::from(offset))
}

/// Where the value starts, if all of it is inside the storage.
#[inline(always)]
fn position(pointer: Pointer, offset: i64, ty: Scalar, length: usize) -> Option<usize> {
    let at = u32::try_from(i64::from(pointer.offset()).wrapping_add(offset)).ok()?;
    if u64::from(at) + u64::from(ty.bytes()) <= length as u64 { Some(at as usize) } else { None }
}

#[inline(always)]
fn load(memory: &[Allocation], pointer: u64, offset: i64, ty: Scalar) -> Option<u64> {
    let allocation = memory.get(Pointer(pointer).allocation() as usize)?;
    let storage = &allocation.storage;
    let at = position(Pointer(pointer), offset, ty, storage.bytes.len())?;
    if allocation.quick == QuickAccess::Nothing || !storage.is_set(at, ty.bytes() as usize) {
        return None;
    }
    Some(storage.read(at, ty))
}

#[inline(always)]
fn store(memory: &mut [Allocation], pointer: u64, offset: i64, ty: Scalar, value: u64) -> Option<()> {
    let allocation = memory.get_mut(Pointer(pointer).allocation() as usize)?;
    let at = position(Pointer(pointer), offset, ty, allocation.storage.bytes.len())?;
    if allocation.quick != QuickAccess::Write {
        return None;
    }
    allocation.storage.write(at, ty, value);
    Some(())
}
