//! A warp's registers. Each is two halves of 32 bits, so that most arithmetic fills vector registers, and a
//! half that is the same in every active lane, or rises evenly, is kept once. The high half of a pointer
//! nearly always is.

use warpwise_gpu::warp::{Mask, PerLane, WARP_SIZE};

use super::ramp::Ramp;

pub const LANES: usize = WARP_SIZE as usize;

/// A register, counted from the bottom of the stack.
#[derive(Clone, Copy)]
pub struct Slot(pub usize);

#[derive(Clone, Copy)]
pub struct Half(usize);

impl Slot {
    #[inline(always)]
    pub fn low(self) -> Half {
        Half(2 * self.0)
    }

    #[inline(always)]
    pub fn high(self) -> Half {
        Half(2 * self.0 + 1)
    }
}

#[derive(Clone, Copy)]
struct Summary {
    ramp: Ramp,
    /// The lanes that are known to hold its values.
    same: u32,
    /// Those of them for which it has not been written out.
    unwritten: u32,
}

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row(PerLane);

#[derive(Default)]
pub struct Registers {
    summaries: Vec<Summary>,
    rows: Vec<Row>,
    /// The lanes that have ended or never began, whose values may be overwritten.
    pub idle: u32,
}

impl Registers {
    pub fn reserve(&mut self, slots: usize) {
        if self.rows.len() < 2 * slots {
            self.summaries.resize(2 * slots, Summary { ramp: Ramp::flat(0), same: u32::MAX, unwritten: 0 });
            self.rows.resize(2 * slots, Row([0; LANES]));
        }
    }

    /// The value, if it is known to be the same in all these lanes.
    #[inline(always)]
    pub fn uniform(&self, half: Half, mask: u32) -> Option<u32> {
        let ramp = self.ramp(half, mask)?;
        if ramp.is_flat() { Some(ramp.first) } else { None }
    }

    #[inline(always)]
    pub fn ramp(&self, half: Half, mask: u32) -> Option<Ramp> {
        let summary = &self.summaries[half.0];
        if mask & !summary.same == 0 { Some(summary.ramp) } else { None }
    }

    /// The high half is 0 unless it `is_wide`.
    #[inline(always)]
    pub fn uniform_value(&self, slot: Slot, is_wide: bool, mask: u32) -> Option<u64> {
        let low = self.uniform(slot.low(), mask)?;
        Some(join(low, if is_wide { self.uniform(slot.high(), mask)? } else { 0 }))
    }

    #[inline(always)]
    fn write_out(&mut self, half: Half) {
        if self.summaries[half.0].unwritten != 0 {
            self.write_out_ramp(half);
        }
    }

    #[inline(never)]
    fn write_out_ramp(&mut self, half: Half) {
        let summary = &mut self.summaries[half.0];
        assign(&mut self.rows[half.0].0, &summary.ramp.lanes(), summary.unwritten | self.idle);
        summary.unwritten = 0;
    }

    #[inline(always)]
    pub fn lanes(&mut self, half: Half) -> &PerLane {
        self.write_out(half);
        &self.rows[half.0].0
    }

    #[inline(always)]
    pub fn both(&mut self, first: Half, second: Half) -> (&PerLane, &PerLane) {
        self.write_out(first);
        self.write_out(second);
        (&self.rows[first.0].0, &self.rows[second.0].0)
    }

    #[inline(always)]
    pub fn values(&mut self, slot: Slot, is_wide: bool) -> [u64; LANES] {
        if is_wide {
            let (low, high) = self.both(slot.low(), slot.high());
            each(|lane| join(low[lane], high[lane]))
        } else {
            let low = self.lanes(slot.low());
            each(|lane| low[lane].into())
        }
    }

    #[inline]
    pub fn value(&self, slot: Slot, lane: u32) -> u64 {
        let of = |half: Half| {
            self.ramp(half, 1 << lane)
                .map_or(self.rows[half.0].0[lane as usize], |ramp| ramp.lane(lane as usize))
        };
        join(of(slot.low()), of(slot.high()))
    }

    #[inline(always)]
    pub fn set_uniform(&mut self, half: Half, value: u32, mask: u32) {
        self.set_ramp(half, Ramp::flat(value), mask);
    }

    #[inline(always)]
    pub fn set_ramp(&mut self, half: Half, ramp: Ramp, mask: u32) {
        let summary = &mut self.summaries[half.0];
        if summary.ramp == ramp {
            summary.unwritten |= mask & !summary.same;
            summary.same |= mask;
            return;
        }
        if summary.unwritten & !(mask | self.idle) != 0 {
            self.write_out(half);
        }
        self.summaries[half.0] = Summary { ramp, same: mask, unwritten: mask };
    }

    #[inline(always)]
    pub fn set_uniform_value(&mut self, slot: Slot, value: u64, is_wide: bool, mask: u32) {
        self.set_uniform(slot.low(), value as u32, mask);
        if is_wide {
            self.set_uniform(slot.high(), (value >> 32) as u32, mask);
        }
    }

    #[inline(always)]
    pub fn set_lanes(&mut self, half: Half, values: &PerLane, mask: u32) {
        let (summary, written) = (&mut self.summaries[half.0], mask | self.idle);
        summary.same &= !written;
        summary.unwritten &= !written;
        assign(&mut self.rows[half.0].0, values, written);
    }

    /// Notices if the values are all the same, which makes their uses quicker.
    #[inline(always)]
    pub fn set_likely_uniform(&mut self, half: Half, values: &PerLane, mask: u32) {
        let first = values[mask.trailing_zeros() as usize % LANES];
        match Mask::of_nonzero(&each(|lane| values[lane] ^ first)).0 & mask {
            0 => self.set_uniform(half, first, mask),
            _ => self.set_lanes(half, values, mask),
        }
    }

    #[inline(always)]
    pub fn set_values(&mut self, slot: Slot, values: &[u64; LANES], is_wide: bool, mask: u32) {
        self.set_lanes(slot.low(), &each(|lane| values[lane] as u32), mask);
        if is_wide {
            self.set_likely_uniform(slot.high(), &each(|lane| (values[lane] >> 32) as u32), mask);
        }
    }

    #[inline(always)]
    pub fn copy_half(&mut self, to: Half, from: Half, mask: u32) {
        match self.ramp(from, mask) {
            Some(ramp) => self.set_ramp(to, ramp, mask),
            None => {
                let values = *self.lanes(from);
                self.set_lanes(to, &values, mask);
            }
        }
    }

    #[inline]
    pub fn copy(&mut self, to: Slot, from: Slot, mask: u32) {
        self.copy_half(to.low(), from.low(), mask);
        self.copy_half(to.high(), from.high(), mask);
    }

    /// The active lanes whose low half is not 0.
    #[inline(always)]
    pub fn nonzero(&mut self, slot: Slot, mask: u32) -> u32 {
        match self.uniform(slot.low(), mask) {
            Some(0) => 0,
            Some(_) => mask,
            None => Mask::of_nonzero(self.lanes(slot.low())).0 & mask,
        }
    }
}

#[inline(always)]
fn assign(row: &mut PerLane, values: &PerLane, mask: u32) {
    if mask == u32::MAX { *row = *values } else { Mask(mask).assign(row, values) }
}

#[inline(always)]
pub fn join(low: u32, high: u32) -> u64 {
    u64::from(high) << 32 | u64::from(low)
}

/// Like `array::from_fn`, but always inlined, so that the loop becomes vector instructions.
#[inline(always)]
pub fn each<T: Copy + Default>(mut value: impl FnMut(usize) -> T) -> [T; LANES] {
    let mut values = [T::default(); LANES];
    for (lane, slot) in values.iter_mut().enumerate() {
        *slot = value(lane);
    }
    values
}
