//! Arithmetic on all the lanes at once. Each common operation gets a loop of its own, in which the
//! operation is a constant, so that it compiles to vector instructions.

use warpwise_gpu::warp::{Mask, PerLane};

use super::ramp::Ramp;
use super::registers::{LANES, Registers, Slot, each};
use crate::code::BinaryOp::{
    Add, And, Divide, Multiply, Or, Remainder, ShiftLeft, ShiftRight, Subtract, Xor,
};
use crate::code::Comparison::{Equal, Greater, GreaterOrEqual, Less, LessOrEqual, NotEqual};
use crate::code::Scalar::{F32, F64, I32, I64, U8, U32, U64};
use crate::code::arithmetic::{self, widen};
use crate::code::{BinaryOp, Comparison, Pointer, Scalar, UnaryOp};
use crate::machine::settings::cost;

#[derive(Clone, Copy)]
pub struct Operands {
    pub to: Slot,
    pub left: Slot,
    pub right: Slot,
    pub mask: u32,
}

/// The steps that an operation took, beyond those of any instruction.
pub type Steps = u64;

const UNIFORM: Steps = 0;
const RAMP: Steps = 1;
const NARROW: Steps = cost::WARP_VECTOR;
const WIDE: Steps = 5 * cost::WARP_VECTOR;
const BY_LANE: Steps = cost::LANE * LANES as u64;

impl Registers {
    #[inline(always)]
    fn narrow(
        &mut self,
        Operands { to, left, right, mask }: Operands,
        apply: impl Fn(u64, u64) -> u64,
    ) -> Steps {
        let (left, right) = self.both(left.low(), right.low());
        let results: PerLane = each(|lane| apply(left[lane].into(), right[lane].into()) as u32);
        self.set_lanes(to.low(), &results, mask);
        NARROW
    }

    #[inline(always)]
    fn narrow_one(&mut self, to: Slot, from: Slot, mask: u32, apply: impl Fn(u64) -> u64) -> Steps {
        let from = self.lanes(from.low());
        let results: PerLane = each(|lane| apply(from[lane].into()) as u32);
        self.set_lanes(to.low(), &results, mask);
        NARROW
    }

    #[inline(always)]
    fn wide(
        &mut self,
        Operands { to, left, right, mask }: Operands,
        gives_wide: bool,
        apply: impl Fn(u64, u64) -> u64,
    ) -> Steps {
        let (left, right) = (self.values(left, true), self.values(right, true));
        self.set_values(to, &each(|lane| apply(left[lane], right[lane])), gives_wide, mask);
        WIDE
    }

    /// Visits only the active lanes. The operands' high halves hold anything unless their type is wide.
    fn by_lane(
        &mut self,
        Operands { to, left, right, mask }: Operands,
        gives_wide: bool,
        mut apply: impl FnMut(u32, u64, u64) -> u64,
    ) -> Steps {
        let (left, right, mut results) = (self.values(left, true), self.values(right, true), [0; LANES]);
        for lane in Mask(mask).lanes() {
            results[lane as usize] = apply(lane, left[lane as usize], right[lane as usize]);
        }
        self.set_values(to, &results, gives_wide, mask);
        BY_LANE
    }

    #[inline(always)]
    fn uniform_operands(&self, operands: Operands, ty: Scalar) -> Option<(u64, u64)> {
        let value = |slot| self.uniform_value(slot, ty.bytes() == 8, operands.mask);
        Some((value(operands.left)?, value(operands.right)?))
    }

    #[inline(never)]
    pub fn unary(&mut self, op: UnaryOp, ty: Scalar, to: Slot, from: Slot, mask: u32) -> Steps {
        let is_wide = ty.bytes() == 8;
        if let Some(value) = self.uniform_value(from, is_wide, mask) {
            self.set_uniform_value(to, arithmetic::unary(op, ty, value), is_wide, mask);
            return UNIFORM;
        }
        match (op, ty) {
            (UnaryOp::Negate, F32) => {
                self.narrow_one(to, from, mask, |value| arithmetic::unary(UnaryOp::Negate, F32, value))
            }
            _ => self.by_lane(Operands { to, left: from, right: from, mask }, is_wide, |_, value, _| {
                arithmetic::unary(op, ty, value)
            }),
        }
    }

    /// Adds the lanes that divide by zero to `faulty`. They get all ones, as a GPU's quotient does.
    #[inline(always)]
    pub fn binary(&mut self, op: BinaryOp, ty: Scalar, operands: Operands, faulty: &mut u32) -> Steps {
        match self
            .uniform_operands(operands, ty)
            .and_then(|(left, right)| arithmetic::binary_on_gpu(op, ty, left, right))
        {
            Some(value) => {
                self.set_uniform_value(operands.to, value, ty.bytes() == 8, operands.mask);
                UNIFORM
            }
            None if !ty.is_float() && self.binary_of_ramps(op, ty, operands).is_some() => RAMP,
            None => self.varying_binary(op, ty, operands, faulty),
        }
    }

    #[inline(never)]
    fn varying_binary(&mut self, op: BinaryOp, ty: Scalar, operands: Operands, faulty: &mut u32) -> Steps {
        let Operands { to, left, right, mask } = operands;
        macro_rules! apply {
            ($op:expr, $ty:expr) => {
                |left, right| arithmetic::binary_on_gpu($op, $ty, left, right).unwrap_or(0)
            };
        }
        macro_rules! by_constant {
            ($op:expr, $ty:expr, $right:expr) => {{
                let right = u64::from($right);
                let left = self.lanes(left.low());
                let results = each(|lane| apply!($op, $ty)(left[lane].into(), right) as u32);
                // As with `threadIdx.x / 32`, the lanes often still rise evenly.
                match Ramp::fit(&results) {
                    Some(ramp) => self.set_ramp(to.low(), ramp, mask),
                    None => self.set_lanes(to.low(), &results, mask),
                }
                2 * NARROW
            }};
        }
        match (op, ty, self.uniform(right.low(), mask)) {
            (Add, I32 | U32, _) => self.narrow(operands, apply!(Add, U32)),
            (Subtract, I32 | U32, _) => self.narrow(operands, apply!(Subtract, U32)),
            (Multiply, I32 | U32, _) => self.narrow(operands, apply!(Multiply, U32)),
            (And, I32 | U32, _) => self.narrow(operands, apply!(And, U32)),
            (Or, I32 | U32, _) => self.narrow(operands, apply!(Or, U32)),
            (Xor, I32 | U32, _) => self.narrow(operands, apply!(Xor, U32)),
            (ShiftLeft, I32 | U32, Some(count)) => by_constant!(ShiftLeft, U32, count),
            (ShiftRight, I32, Some(count)) => by_constant!(ShiftRight, I32, count),
            (ShiftRight, U32, Some(count)) => by_constant!(ShiftRight, U32, count),
            (Divide | Remainder, I32 | U32, Some(divisor))
                if self.divides_by_shift(ty, left, divisor, mask) =>
            {
                match op {
                    Divide => by_constant!(ShiftRight, U32, divisor.trailing_zeros()),
                    _ => by_constant!(And, U32, divisor - 1),
                }
            }
            (Add, F32, _) => self.narrow(operands, apply!(Add, F32)),
            (Subtract, F32, _) => self.narrow(operands, apply!(Subtract, F32)),
            (Multiply, F32, _) => self.narrow(operands, apply!(Multiply, F32)),
            (Divide, F32, _) => self.narrow(operands, apply!(Divide, F32)),
            (Add, I64 | U64, _) => self.wide(operands, true, apply!(Add, U64)),
            (Subtract, I64 | U64, _) => self.wide(operands, true, apply!(Subtract, U64)),
            (Multiply, I64 | U64, _) => self.wide(operands, true, apply!(Multiply, U64)),
            (Add, F64, _) => self.wide(operands, true, apply!(Add, F64)),
            (Subtract, F64, _) => self.wide(operands, true, apply!(Subtract, F64)),
            (Multiply, F64, _) => self.wide(operands, true, apply!(Multiply, F64)),
            (Divide, F64, _) => self.wide(operands, true, apply!(Divide, F64)),
            _ => self.by_lane(operands, ty.bytes() == 8, |lane, left, right| {
                arithmetic::binary_on_gpu(op, ty, left, right).unwrap_or_else(|| {
                    *faulty |= 1 << lane;
                    u64::MAX
                })
            }),
        }
    }

    fn divides_by_shift(&mut self, ty: Scalar, dividend: Slot, divisor: u32, mask: u32) -> bool {
        let dividends = self.lanes(dividend.low());
        let negative = Mask::of_nonzero(&each(|lane| (dividends[lane] | divisor) >> 31)).0;
        divisor.is_power_of_two() && (ty == U32 || negative & mask == 0)
    }

    #[inline(always)]
    pub fn compare(&mut self, op: Comparison, ty: Scalar, operands: Operands) -> Steps {
        match self.uniform_operands(operands, ty) {
            Some((left, right)) => {
                self.set_uniform(
                    operands.to.low(),
                    arithmetic::compare(op, ty, left, right).into(),
                    operands.mask,
                );
                UNIFORM
            }
            None if self.compare_ramps(op, ty, operands).is_some() => RAMP,
            None => self.varying_compare(op, ty, operands),
        }
    }

    #[inline(never)]
    fn varying_compare(&mut self, op: Comparison, ty: Scalar, operands: Operands) -> Steps {
        let swapped = Operands { left: operands.right, right: operands.left, ..operands };
        macro_rules! in_type {
            ($ty:expr, $method:ident $(, $extra:expr)?) => {{
                let test = |op| move |left, right| u64::from(arithmetic::compare(op, $ty, left, right));
                match op {
                    Equal => self.$method(operands, $($extra,)? test(Equal)),
                    NotEqual => self.$method(operands, $($extra,)? test(NotEqual)),
                    Less | Greater => self.$method(if op == Less { operands } else { swapped }, $($extra,)? test(Less)),
                    LessOrEqual | GreaterOrEqual => {
                        self.$method(if op == LessOrEqual { operands } else { swapped }, $($extra,)? test(LessOrEqual))
                    }
                }
            }};
        }
        match ty {
            F32 => in_type!(F32, narrow),
            F64 => in_type!(F64, wide, false),
            I64 => in_type!(I64, wide, false),
            U64 => in_type!(U64, wide, false),
            _ if ty.is_signed() => in_type!(I32, narrow),
            _ => in_type!(U32, narrow),
        }
    }

    #[inline(never)]
    pub fn convert(&mut self, to_ty: Scalar, from_ty: Scalar, to: Slot, from: Slot, mask: u32) -> Steps {
        if let Some(value) = self.uniform_value(from, from_ty.bytes() == 8, mask) {
            self.set_uniform_value(to, arithmetic::convert(to_ty, from_ty, value), to_ty.bytes() == 8, mask);
            return UNIFORM;
        }
        if self.widen_ramp(to_ty, from_ty, to, from, mask).is_some() {
            return RAMP;
        }
        let operands = Operands { to, left: from, right: from, mask };
        macro_rules! narrow {
            ($to:expr, $from:expr) => {
                self.narrow_one(to, from, mask, |value| arithmetic::convert($to, $from, value))
            };
        }
        macro_rules! wide {
            ($to:expr, $from:expr) => {{
                let values = self.values(from, $from.bytes() == 8);
                self.set_values(
                    to,
                    &each(|lane| arithmetic::convert($to, $from, values[lane])),
                    $to.bytes() == 8,
                    mask,
                );
                WIDE
            }};
        }
        match (to_ty, from_ty) {
            (F32, I32 | U8) => narrow!(F32, I32),
            (F32, U32) => narrow!(F32, U32),
            (I32, F32) => 3 * narrow!(I32, F32),
            (U8, I32 | U32) => narrow!(U8, U32),
            (I64 | U64, I32) => wide!(I64, I32),
            (I64 | U64, U32) => wide!(U64, U32),
            (F64, F32) => wide!(F64, F32),
            (F32, F64) => wide!(F32, F64),
            (F64, I32) => wide!(F64, I32),
            _ => self.by_lane(operands, to_ty.bytes() == 8, |_, value, _| {
                arithmetic::convert(to_ty, from_ty, value)
            }),
        }
    }

    /// The pointer is the left operand, and the index the right.
    #[inline(always)]
    pub fn offset(&mut self, index_ty: Scalar, scale: i32, operands: Operands) -> Steps {
        match self.offset_ramp(index_ty, scale, operands) {
            Some(()) => RAMP,
            None => self.varying_offset(index_ty, scale, operands),
        }
    }

    #[inline(never)]
    fn varying_offset(&mut self, index_ty: Scalar, scale: i32, operands: Operands) -> Steps {
        let Operands { to, left, right, mask } = operands;
        let add =
            move |base, index| Pointer(base).plus(widen(index_ty, index).saturating_mul(scale.into())).0;
        if let Some(index) = self.uniform_value(right, index_ty.bytes() == 8, mask)
            && let Some(base) = self.uniform_value(left, true, mask)
        {
            self.set_uniform_value(to, add(base, index), true, mask);
            return UNIFORM;
        }
        match self.near_offset(index_ty, scale, operands) {
            true => 2 * NARROW,
            false => self.by_lane(operands, true, |_, base, index| add(base, index)),
        }
    }

    /// Adds in 32 bits, if each pointer and each step is under 1 GiB, so that no sum can overflow.
    fn near_offset(
        &mut self,
        index_ty: Scalar,
        scale: i32,
        Operands { to, left, right, mask }: Operands,
    ) -> bool {
        const NEAR_BITS: u32 = 30;
        let Some(index_bits) =
            NEAR_BITS.checked_sub(scale.unsigned_abs().next_power_of_two().trailing_zeros())
        else {
            return false;
        };
        let mut far = 0;
        if index_ty.bytes() == 8 {
            let (low, high) = self.both(right.low(), right.high());
            far = Mask::of_nonzero(&each(|lane| high[lane] ^ (low[lane] as i32 >> 31) as u32)).0;
        }
        let bias = if index_ty == U32 { 0 } else { 1 << index_bits >> 1 };
        let (base, index) = self.both(left.low(), right.low());
        let excess = each(|lane| {
            index[lane].wrapping_add(bias) >> index_bits
                | base[lane].wrapping_sub(1 << NEAR_BITS) >> (NEAR_BITS + 1)
        });
        if (far | Mask::of_nonzero(&excess).0) & mask != 0 {
            return false;
        }
        let sums = match scale {
            4 => each(|lane| base[lane].wrapping_add(index[lane] << 2)),
            _ => each(|lane| base[lane].wrapping_add(index[lane].wrapping_mul(scale as u32))),
        };
        self.set_lanes(to.low(), &sums, mask);
        self.copy_half(to.high(), left.high(), mask);
        true
    }
}
