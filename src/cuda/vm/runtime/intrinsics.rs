//! Bit tricks, and the conversions under `half` and `bfloat16`.

use half::{bf16, f16};

use super::maths;
use crate::code::arithmetic::{Bits, compare, convert, widen, wrap};
use crate::code::{Comparison, Intrinsic, Maths, Scalar};

/// `ty` is the first argument's.
#[inline]
pub fn evaluate(function: Intrinsic, ty: Scalar, first: u64, second: u64) -> u64 {
    let (first, width) = (wrap(ty, first), 8 * ty.bytes().max(4));
    let as_double = || f64::of(convert(Scalar::F64, ty, first));
    match function {
        Intrinsic::Reinterpret | Intrinsic::Vouch => first,
        Intrinsic::Min => extreme(Comparison::Less, ty, first, second),
        Intrinsic::Max => extreme(Comparison::Greater, ty, first, second),
        Intrinsic::PopCount => first.count_ones().into(),
        Intrinsic::LeadingZeros => (first.leading_zeros() - (64 - width)).into(),
        Intrinsic::FirstSet if first == 0 => 0,
        Intrinsic::FirstSet => (first.trailing_zeros() + 1).into(),
        Intrinsic::Reverse => first.reverse_bits() >> (64 - width),
        Intrinsic::MultiplyHigh if ty == Scalar::U64 => {
            ((u128::from(first) * u128::from(second)) >> 64) as u64
        }
        Intrinsic::MultiplyHigh => {
            wrap(ty, ((i128::from(widen(ty, first)) * i128::from(widen(ty, second))) >> width) as u64)
        }
        Intrinsic::ToHalf => f16::from_f32(to_odd(as_double())).to_bits().into(),
        Intrinsic::ToBfloat => bf16::from_f32(to_odd(as_double())).to_bits().into(),
        Intrinsic::FromHalf => f16::from_bits(first as u16).to_f32().bits(),
        Intrinsic::FromBfloat => bf16::from_bits(first as u16).to_f32().bits(),
    }
}

/// The lesser or greater of two values. A NaN loses to any number.
#[inline]
pub fn extreme(wins: Comparison, ty: Scalar, first: u64, second: u64) -> u64 {
    if ty.is_float() {
        return maths::evaluate(
            if wins == Comparison::Less { Maths::Fmin } else { Maths::Fmax },
            ty,
            [first, second, 0],
        );
    }
    wrap(ty, if compare(wins, ty, second, first) { second } else { first })
}

/// Rounds an inexact value to an odd `float`, so that rounding again gives what one rounding would.
fn to_odd(value: f64) -> f32 {
    let nearest = value as f32;
    if f64::from(nearest) == value || !nearest.is_finite() || nearest.to_bits() & 1 == 1 {
        return nearest;
    }
    if f64::from(nearest) < value { nearest.next_up() } else { nearest.next_down() }
}
