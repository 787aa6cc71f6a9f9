//! What each atomic leaves in memory.

use half::{bf16, f16};

use super::intrinsics::extreme;
use crate::code::arithmetic::{binary, wrap};
use crate::code::{Atomic, BinaryOp, Comparison, Scalar};

/// `second` is only for `atomicCAS`, whose `first` is what it compares.
#[inline]
pub fn update(op: Atomic, ty: Scalar, old: u64, first: u64, second: u64) -> u64 {
    let (first, combine) = (wrap(ty, first), |op| binary(op, ty, old, first).unwrap_or(old));
    match op {
        Atomic::Add => combine(BinaryOp::Add),
        Atomic::Sub => combine(BinaryOp::Subtract),
        Atomic::And => old & first,
        Atomic::Or => old | first,
        Atomic::Xor => old ^ first,
        Atomic::Exch => first,
        Atomic::Min => extreme(Comparison::Less, ty, old, first),
        Atomic::Max => extreme(Comparison::Greater, ty, old, first),
        Atomic::Inc if old >= first => 0,
        Atomic::Inc => old + 1,
        Atomic::Dec if old == 0 || old > first => first,
        Atomic::Dec => old - 1,
        Atomic::Cas if old == first => wrap(ty, second),
        Atomic::Cas => old,
        Atomic::AddHalf => (f16::from_bits(old as u16) + f16::from_bits(first as u16)).to_bits().into(),
        Atomic::AddBfloat => (bf16::from_bits(old as u16) + bf16::from_bits(first as u16)).to_bits().into(),
    }
}
