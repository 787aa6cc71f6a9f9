//! What the arithmetic instructions compute, on values as registers hold them. Constant folding, the host
//! and warps all call these.

use super::{BinaryOp, Comparison, Scalar, UnaryOp};

/// A Rust type that a register can hold.
pub trait Bits: Copy {
    fn of(bits: u64) -> Self;
    fn bits(self) -> u64;
}

macro_rules! bits {
    ($($ty:ty: $of:expr, $bits:expr;)*) => {$(
        impl Bits for $ty {
            #[inline(always)]
            fn of(bits: u64) -> Self { $of(bits) }
            #[inline(always)]
            fn bits(self) -> u64 { $bits(self) }
        }
    )*};
}

bits! {
    i32: |bits| bits as i32, |value| u64::from(value as u32);
    u32: |bits| bits as u32, u64::from;
    i64: |bits| bits as i64, |value| value as u64;
    u64: |bits| bits, |value| value;
    f32: |bits| f32::from_bits(bits as u32), |value: f32| u64::from(value.to_bits());
    f64: f64::from_bits, f64::to_bits;
}

/// Wraps an integer into the type.
#[inline(always)]
pub fn wrap(ty: Scalar, bits: u64) -> u64 {
    match ty {
        Scalar::I8 => i32::from(bits as i8).bits(),
        Scalar::U8 => u64::from(bits as u8),
        Scalar::I16 => i32::from(bits as i16).bits(),
        Scalar::U16 => u64::from(bits as u16),
        Scalar::I32 | Scalar::U32 | Scalar::F32 => u64::from(bits as u32),
        Scalar::I64 | Scalar::U64 | Scalar::F64 => bits,
    }
}

/// Extends an integer to 64 bits.
#[inline(always)]
pub fn widen(ty: Scalar, bits: u64) -> i64 {
    match ty {
        Scalar::I8 | Scalar::I16 | Scalar::I32 => i64::from(bits as i32),
        Scalar::U8 | Scalar::U16 | Scalar::U32 | Scalar::F32 => i64::from(bits as u32),
        Scalar::I64 | Scalar::U64 | Scalar::F64 => bits as i64,
    }
}

#[inline(always)]
pub fn unary(op: UnaryOp, ty: Scalar, value: u64) -> u64 {
    match (op, ty) {
        (UnaryOp::Negate, Scalar::F32) => (-f32::of(value)).bits(),
        (UnaryOp::Negate, Scalar::F64) => (-f64::of(value)).bits(),
        (UnaryOp::Negate, _) => wrap(ty, value.wrapping_neg()),
        (UnaryOp::Complement, _) => wrap(ty, !value),
    }
}

/// None if an integer is divided by zero. A shift's count wraps at the width, as on x86.
#[inline(always)]
pub fn binary(op: BinaryOp, ty: Scalar, left: u64, right: u64) -> Option<u64> {
    macro_rules! integer {
        ($ty:ty) => {{
            let (a, b) = (<$ty>::of(left), <$ty>::of(right));
            match op {
                BinaryOp::Add => a.wrapping_add(b),
                BinaryOp::Subtract => a.wrapping_sub(b),
                BinaryOp::Multiply => a.wrapping_mul(b),
                BinaryOp::Divide | BinaryOp::Remainder if b == 0 => return None,
                BinaryOp::Divide => a.wrapping_div(b),
                BinaryOp::Remainder => a.wrapping_rem(b),
                BinaryOp::And => a & b,
                BinaryOp::Or => a | b,
                BinaryOp::Xor => a ^ b,
                BinaryOp::ShiftLeft => a.wrapping_shl(right as u32),
                BinaryOp::ShiftRight => a.wrapping_shr(right as u32),
            }
            .bits()
        }};
    }
    macro_rules! float {
        ($ty:ty) => {{
            let (a, b) = (<$ty>::of(left), <$ty>::of(right));
            match op {
                BinaryOp::Add => a + b,
                BinaryOp::Subtract => a - b,
                BinaryOp::Multiply => a * b,
                _ => a / b,
            }
            .bits()
        }};
    }
    Some(match ty {
        Scalar::I8 | Scalar::I16 | Scalar::I32 => integer!(i32),
        Scalar::U8 | Scalar::U16 | Scalar::U32 => integer!(u32),
        Scalar::I64 => integer!(i64),
        Scalar::U64 => integer!(u64),
        Scalar::F32 => float!(f32),
        Scalar::F64 => float!(f64),
    })
}

/// Whether the host and a GPU would disagree: it is a shift by the type's width or more.
#[inline(always)]
pub fn is_overlong_shift(op: BinaryOp, ty: Scalar, count: u64) -> bool {
    matches!(op, BinaryOp::ShiftLeft | BinaryOp::ShiftRight)
        && count as u32 >= if ty.bytes() == 8 { 64 } else { 32 }
}

/// A GPU shifts every bit out where the host's count would wrap, so `(1u << 32) - 1` is a full mask.
#[inline(always)]
pub fn binary_on_gpu(op: BinaryOp, ty: Scalar, left: u64, right: u64) -> Option<u64> {
    match is_overlong_shift(op, ty, right) {
        true if op == BinaryOp::ShiftRight && ty.is_signed() => binary(op, ty, left, u64::MAX),
        true => Some(0),
        false => binary(op, ty, left, right),
    }
}

#[inline(always)]
pub fn compare(op: Comparison, ty: Scalar, left: u64, right: u64) -> bool {
    #[inline(always)]
    fn holds<T: Bits + PartialOrd>(op: Comparison, left: u64, right: u64) -> bool {
        let (a, b) = (T::of(left), T::of(right));
        match op {
            Comparison::Equal => a == b,
            Comparison::NotEqual => a != b,
            Comparison::Less => a < b,
            Comparison::LessOrEqual => a <= b,
            Comparison::Greater => a > b,
            Comparison::GreaterOrEqual => a >= b,
        }
    }
    match ty {
        Scalar::I8 | Scalar::I16 | Scalar::I32 => holds::<i32>(op, left, right),
        Scalar::U8 | Scalar::U16 | Scalar::U32 => holds::<u32>(op, left, right),
        Scalar::I64 => holds::<i64>(op, left, right),
        Scalar::U64 => holds::<u64>(op, left, right),
        Scalar::F32 => holds::<f32>(op, left, right),
        Scalar::F64 => holds::<f64>(op, left, right),
    }
}

/// A float that is out of an integer's range, where C leaves the result open, saturates as on a GPU.
#[inline(always)]
pub fn convert(to: Scalar, from: Scalar, value: u64) -> u64 {
    macro_rules! cast {
        ($value:expr) => {
            match to {
                Scalar::F32 => ($value as f32).bits(),
                Scalar::F64 => ($value as f64).bits(),
                Scalar::I64 => ($value as i64).bits(),
                Scalar::U64 => $value as u64,
                Scalar::U32 => ($value as u32).bits(),
                _ => wrap(to, ($value as i32).bits()),
            }
        };
    }
    match from {
        Scalar::F32 => cast!(f32::of(value)),
        Scalar::F64 => cast!(f64::of(value)),
        Scalar::U64 => cast!(value),
        Scalar::I8 | Scalar::I16 | Scalar::I32 => cast!(i32::of(value)),
        _ => cast!(widen(from, value)),
    }
}
