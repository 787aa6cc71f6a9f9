//! Lanes whose values rise evenly, as `threadIdx` does. Most indices and addresses are such ramps, and
//! arithmetic on one takes three operations in place of 32.

use warpwise_gpu::warp::{PerLane, Run};

use super::compute::Operands;
use super::registers::{LANES, Registers, Slot, each};
use crate::code::{BinaryOp, Comparison, Scalar};

const HALF: usize = LANES / 2;

/// The halves of the warp rise alike but may start apart, as in a block that is 16 threads wide. Sums wrap.
#[derive(Clone, Copy, PartialEq)]
pub struct Ramp {
    pub first: u32,
    /// From each lane to the next.
    across: u32,
    /// From the first half to the second.
    down: u32,
}

/// The least and greatest of a ramp's values.
#[derive(Clone, Copy)]
pub struct Extent {
    pub least: i64,
    pub most: i64,
}

impl Ramp {
    #[inline(always)]
    pub fn flat(value: u32) -> Self {
        Self { first: value, across: 0, down: 0 }
    }

    #[inline(always)]
    pub fn is_flat(self) -> bool {
        self.across | self.down == 0
    }

    #[inline(always)]
    pub fn fit(values: &PerLane) -> Option<Self> {
        let first = values[0];
        let ramp =
            Self { first, across: values[1].wrapping_sub(first), down: values[HALF].wrapping_sub(first) };
        if ramp.lane(LANES - 1) == values[LANES - 1] && ramp.lanes() == *values { Some(ramp) } else { None }
    }

    #[inline(always)]
    pub fn lane(self, lane: usize) -> u32 {
        let start = if lane < HALF { self.first } else { self.first.wrapping_add(self.down) };
        start.wrapping_add(self.across.wrapping_mul((lane % HALF) as u32))
    }

    #[inline(always)]
    pub fn lanes(self) -> PerLane {
        let rising = |across| each(|lane| Self { across, ..self }.lane(lane));
        match self.across {
            0 => rising(0),
            4 => rising(4),
            across => rising(across),
        }
    }

    /// The bits that are set in any lane's value, among the low ones that say how it is aligned.
    #[inline(always)]
    pub fn low_bits(self) -> u32 {
        self.first | self.across | self.down
    }

    /// None if the values wrap round.
    #[inline(always)]
    pub fn extent(self, is_signed: bool) -> Option<Extent> {
        let (first, floor) =
            if is_signed { (i64::from(self.first as i32), i32::MIN.into()) } else { (self.first.into(), 0) };
        let (across, down) = (i64::from(self.across as i32) * (HALF as i64 - 1), i64::from(self.down as i32));
        let (least, most) = (first + across.min(0) + down.min(0), first + across.max(0) + down.max(0));
        if least >= floor && most <= floor + i64::from(u32::MAX) {
            Some(Extent { least, most })
        } else {
            None
        }
    }

    /// For addresses that do not wrap.
    #[inline(always)]
    pub fn runs(self) -> Option<[Run; 2]> {
        let run = |start| Run { first: self.lane(start), last: self.lane(start + HALF - 1) };
        if self.across & !4 == 0 { Some([run(0), run(HALF)]) } else { None }
    }

    #[inline(always)]
    pub fn plus(self, other: Self) -> Self {
        Self {
            first: self.first.wrapping_add(other.first),
            across: self.across.wrapping_add(other.across),
            down: self.down.wrapping_add(other.down),
        }
    }

    #[inline(always)]
    fn times(self, factor: u32) -> Self {
        Self {
            first: self.first.wrapping_mul(factor),
            across: self.across.wrapping_mul(factor),
            down: self.down.wrapping_mul(factor),
        }
    }
}

/// Each of these does nothing and gives None, unless the operands are ramps and so is the result.
impl Registers {
    /// A 64-bit integer is taken only if its high half is 0.
    #[inline(always)]
    fn integer_ramp(&self, slot: Slot, ty: Scalar, mask: u32) -> Option<(Ramp, Extent)> {
        let (ramp, is_wide) = (self.ramp(slot.low(), mask)?, ty.bytes() == 8);
        if ty.is_float() || is_wide && self.uniform(slot.high(), mask)? != 0 {
            return None;
        }
        Some((ramp, ramp.extent(ty.is_signed() && !is_wide)?))
    }

    #[inline(always)]
    pub fn binary_of_ramps(
        &mut self,
        op: BinaryOp,
        ty: Scalar,
        Operands { to, left, right, mask }: Operands,
    ) -> Option<()> {
        let (a, b) = (self.ramp(left.low(), mask)?, self.ramp(right.low(), mask)?);
        let result = match op {
            BinaryOp::Add => a.plus(b),
            BinaryOp::Subtract => a.plus(b.times(u32::MAX)),
            BinaryOp::Multiply if b.is_flat() => a.times(b.first),
            BinaryOp::Multiply if a.is_flat() => b.times(a.first),
            BinaryOp::ShiftLeft if b.is_flat() => a.times(1_u32.unbounded_shl(b.first)),
            _ => return None,
        };
        if !matches!(ty, Scalar::I32 | Scalar::U32) {
            let (a, b) = (self.integer_ramp(left, ty, mask)?.1, self.integer_ramp(right, ty, mask)?.1);
            let extreme = match op {
                BinaryOp::Add => a.most + b.most,
                BinaryOp::Subtract => a.least - b.most,
                BinaryOp::Multiply => a.most.checked_mul(b.most)?,
                _ => return None,
            };
            u32::try_from(extreme).ok()?;
            self.set_uniform(to.high(), 0, mask);
        }
        self.set_ramp(to.low(), result, mask);
        Some(())
    }

    /// For when all lanes agree, as they do at a guard in all but the last warp.
    #[inline(always)]
    pub fn compare_ramps(
        &mut self,
        op: Comparison,
        ty: Scalar,
        Operands { to, left, right, mask }: Operands,
    ) -> Option<()> {
        let (a, b) = (self.integer_ramp(left, ty, mask)?.1, self.integer_ramp(right, ty, mask)?.1);
        let holds = match op {
            Comparison::Less | Comparison::GreaterOrEqual if a.most < b.least => op == Comparison::Less,
            Comparison::Less | Comparison::GreaterOrEqual if a.least >= b.most => op != Comparison::Less,
            Comparison::Greater | Comparison::LessOrEqual if a.least > b.most => op == Comparison::Greater,
            Comparison::Greater | Comparison::LessOrEqual if a.most <= b.least => op != Comparison::Greater,
            Comparison::Equal | Comparison::NotEqual if a.most < b.least || a.least > b.most => {
                op != Comparison::Equal
            }
            _ => return None,
        };
        self.set_uniform(to.low(), holds.into(), mask);
        Some(())
    }

    #[inline(always)]
    pub fn widen_ramp(
        &mut self,
        to_ty: Scalar,
        from_ty: Scalar,
        to: Slot,
        from: Slot,
        mask: u32,
    ) -> Option<()> {
        let (ramp, extent) = self.integer_ramp(from, from_ty, mask)?;
        if extent.least < 0 || !matches!(to_ty, Scalar::I64 | Scalar::U64) {
            return None;
        }
        self.set_ramp(to.low(), ramp, mask);
        self.set_uniform(to.high(), 0, mask);
        Some(())
    }

    #[inline(always)]
    pub fn offset_ramp(
        &mut self,
        index_ty: Scalar,
        scale: i32,
        Operands { to, left, right, mask }: Operands,
    ) -> Option<()> {
        let (base, (index, indices)) =
            (self.ramp(left.low(), mask)?, self.integer_ramp(right, index_ty, mask)?);
        let (bases, scale) = (base.extent(false)?, u16::try_from(scale).ok()?);
        u32::try_from(bases.least + indices.least * i64::from(scale)).ok()?;
        u32::try_from(bases.most + indices.most * i64::from(scale)).ok()?;
        self.set_ramp(to.low(), base.plus(index.times(scale.into())), mask);
        self.copy_half(to.high(), left.high(), mask);
        Some(())
    }
}
