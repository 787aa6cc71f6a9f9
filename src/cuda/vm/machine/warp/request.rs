//! Turns the pointers in a warp's lanes into checked requests, one for each allocation that they reach.

use warpwise_gpu::warp::{Mask, PerLane, Run, WARP_SIZE, runs};

use super::ramp::{Extent, Ramp};
use super::registers::each;
use super::{Step, Warp};
use crate::checks::access::{self, Direction, Fault};
use crate::checks::race::Role;
use crate::code::{Address, LabelId, Pointer};
use crate::machine::memory::Space;
use crate::machine::settings::cost;
use crate::machine::world::Stop;

/// An access in the code.
#[derive(Clone, Copy)]
pub struct Site {
    pub address: Address,
    pub role: Role,
}

impl Site {
    #[inline]
    pub fn new(address: Address, role: Role) -> Self {
        Self { address, role: if address.volatile { Role::Watch } else { role } }
    }
}

/// An access that some lanes of a warp may make to one allocation.
pub struct Request {
    /// Into the storage, and aligned. A lane outside the mask repeats one that is inside.
    pub offsets: PerLane,
    /// The same offsets, where they can be put so briefly.
    pub runs: Option<[Run; 2]>,
    pub allocation: u32,
    pub space: Space,
    pub warp: u32,
    pub mask: u32,
    /// A power of two up to 16.
    pub bytes: u32,
    /// Whether it is known that all lanes have one offset.
    pub is_uniform: bool,
    pub role: Role,
    pub line: u32,
    pub label: LabelId,
}

impl Request {
    #[inline(always)]
    pub(super) fn new(step: &Step, warp: u32, site: Site, bytes: u32) -> Self {
        let (role, line, label) = (site.role, step.line, site.address.label);
        Self {
            offsets: [0; 32],
            runs: None,
            allocation: 0,
            space: Space::Host,
            warp,
            mask: 0,
            bytes,
            is_uniform: false,
            role,
            line,
            label,
        }
    }

    /// Whether each lane has the element after the one before.
    #[inline(always)]
    pub fn is_contiguous(&self) -> bool {
        if self.bytes == 4 {
            return self.mask == u32::MAX
                && matches!(self.runs, Some([low, high]) if high.first == low.last + 4 && high.last == low.first + 124);
        }
        let (first, shift) = (self.offsets[0], self.bytes.trailing_zeros());
        let gaps: PerLane = each(|lane| self.offsets[lane] ^ first.wrapping_add((lane as u32) << shift));
        self.mask == u32::MAX && gaps.iter().fold(0, |all, gap| all | gap) == 0
    }

    pub fn pointer(&self, lane: u32, stride: u32) -> Pointer {
        let own_copy = (self.warp * WARP_SIZE + lane) * stride;
        Pointer::to(self.allocation).plus((self.offsets[lane as usize] - own_copy).into())
    }
}

impl Warp {
    /// Fills the request with those of the `pending` lanes that share the first one's allocation, and takes them
    /// out of `pending`. Lanes at fault are reported and left out, so the request's mask may be empty.
    #[inline(always)]
    pub(super) fn next_request(
        &mut self,
        step: &mut Step,
        address: Address,
        direction: Direction,
        pending: &mut u32,
        request: &mut Request,
    ) -> Result<(), Stop> {
        let base = step.slot(address.base);
        (request.allocation, request.mask) = match self.registers.uniform(base.high(), *pending) {
            Some(allocation) => (allocation, *pending),
            None => {
                let highs = self.registers.lanes(base.high());
                let first = highs[pending.trailing_zeros() as usize];
                (first, *pending & !Mask::of_nonzero(&each(|lane| highs[lane] ^ first)).0)
            }
        };
        *pending &= !request.mask;
        step.world.steps += cost::WARP_ACCESS;
        let to_offset = (address.offset as u32).wrapping_sub(Pointer::START);
        let ramp = self.registers.ramp(base.low(), request.mask).map(|ramp| ramp.plus(Ramp::flat(to_offset)));
        if let Some(ramp) = ramp.filter(|ramp| request.mask == u32::MAX || ramp.is_flat())
            && let Some(Extent { most, .. }) = ramp.extent(false)
            && let Some(space) = sound_space(step, request, direction, most as u32, ramp.low_bits())
            && space != Space::Local
        {
            (request.offsets, request.runs, request.space) = (ramp.lanes(), ramp.runs(), space);
            request.is_uniform = ramp.is_flat();
            return Ok(());
        }
        self.fill_from_lanes(step, address, direction, request)
    }

    #[inline(never)]
    fn fill_from_lanes(
        &mut self,
        step: &mut Step,
        address: Address,
        direction: Direction,
        request: &mut Request,
    ) -> Result<(), Stop> {
        let (lows, to_offset) = (
            self.registers.lanes(step.slot(address.base).low()),
            (address.offset as u32).wrapping_sub(Pointer::START),
        );
        request.offsets = Mask(request.mask).spread(&each(|lane| lows[lane].wrapping_add(to_offset)));
        request.is_uniform = false;
        step.world.steps += cost::WARP_ACCESS;
        let (most, low_bits) =
            request.offsets.iter().fold((0, 0), |(most, bits), &offset| (offset.max(most), bits | offset));
        if sound_space(step, request, direction, most, low_bits).is_none() {
            self.drop_faulty_lanes(step, address, direction, request)?;
            if request.mask == 0 {
                return Ok(());
            }
        }
        let allocation = &step.world.memory[request.allocation];
        request.space = allocation.space;
        if request.space == Space::Local {
            let (stride, first_thread) = (allocation.stride(), self.number * WARP_SIZE);
            let offsets = each(|lane| {
                request.offsets[lane].wrapping_add((first_thread + lane as u32).wrapping_mul(stride))
            });
            request.offsets = Mask(request.mask).spread(&offsets);
        }
        request.runs = runs(&request.offsets);
        Ok(())
    }

    #[cold]
    fn drop_faulty_lanes(
        &self,
        step: &mut Step,
        address: Address,
        direction: Direction,
        request: &mut Request,
    ) -> Result<(), Stop> {
        let bytes = u64::from(request.bytes);
        for lane in Mask(request.mask).lanes() {
            let pointer =
                Pointer(self.registers.value(step.slot(address.base), lane)).plus(address.offset.into());
            let fault = match access::locate(
                &step.world.memory,
                Some(self.number * WARP_SIZE + lane),
                pointer,
                bytes,
                direction,
            ) {
                Ok(_) if pointer.0.is_multiple_of(bytes) => continue,
                Ok(_) => Fault::Misaligned,
                Err(fault) => fault,
            };
            request.mask &= !(1 << lane);
            let actor = step.kernel.actor(self.number, lane, step.line).using(address.label);
            access::refuse(step.world, &actor, fault, pointer, bytes, direction)?;
        }
        request.offsets = Mask(request.mask).spread(&request.offsets);
        step.world.steps += cost::FAULT * u64::from(WARP_SIZE) / 2;
        Ok(())
    }
}

/// Checks all the lanes at once, from their greatest offset and the bits that any has.
#[inline(always)]
fn sound_space(
    step: &Step,
    request: &Request,
    direction: Direction,
    most: u32,
    low_bits: u32,
) -> Option<Space> {
    let allocation = step.world.memory.allocations.get(request.allocation as usize)?;
    // A variable that this block never declared has no storage for it.
    let needed = match allocation.space {
        Space::Local => u64::from(allocation.stride()) * u64::from(step.kernel.shape().threads()),
        _ => allocation.size.into(),
    };
    let is_sound = most <= allocation.size.checked_sub(request.bytes)?
        && low_bits & (request.bytes - 1) == 0
        && needed <= allocation.storage.bytes.len() as u64
        && access::device_may(allocation, direction).is_ok();
    if is_sound { Some(allocation.space) } else { None }
}
