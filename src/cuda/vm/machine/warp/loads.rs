//! A warp's loads, stores and copies.

use warpwise_gpu::warp::{Mask, PerLane};

use super::registers::{LANES, each, join};
use super::request::{Request, Site};
use super::{Step, Warp};
use crate::checks::access::Direction;
use crate::checks::race::{Effect, Role};
use crate::checks::unset::UnsetOrigin;
use crate::code::{Address, Reg, Scalar};
use crate::counters::Reached;
use crate::machine::memory::Space;
use crate::machine::settings::cost;
use crate::machine::storage::{Storage, ones};
use crate::machine::world::Stop;

/// The widest load or store.
const WIDEST: u32 = 16;

/// Up to 16 bytes for each lane, on their way from one place in memory to another.
pub struct Pieces {
    pub bytes: [[u8; WIDEST as usize]; LANES],
    /// Which of them are set.
    pub marks: [u16; LANES],
}

impl Pieces {
    pub const ZERO: Self = Self { bytes: [[0; WIDEST as usize]; LANES], marks: [u16::MAX; LANES] };
}

impl Warp {
    #[inline(never)]
    pub(super) fn load(&mut self, step: &mut Step, ty: Scalar, to: Reg, site: Site) -> Result<(), Stop> {
        let (to, is_wide) = (step.slot(to), ty.bytes() == 8);
        let (mut pending, mut reached) = (step.mask, Reached::default());
        let request = &mut Request::new(step, self.number, site, ty.bytes());
        while pending != 0 {
            let asked = pending;
            self.next_request(step, site.address, Direction::Read, &mut pending, request)?;
            let faulty = asked & !pending & !request.mask;
            if faulty != 0 {
                self.registers.set_uniform_value(to, 0, is_wide, faulty);
            }
            if request.mask == 0 {
                continue;
            }
            step.world.counters.access(request, Direction::Read, &mut reached);
            step.observe(request, Effect::Read);
            let allocation = &step.world.memory[request.allocation];
            let storage = &allocation.storage;
            if request.is_uniform {
                self.registers.set_uniform_value(
                    to,
                    storage.read(request.offsets[0] as usize, ty),
                    is_wide,
                    request.mask,
                );
            } else if ty.bytes() == 4 {
                self.registers.set_lanes(to.low(), &gather_words(storage, request), request.mask);
            } else {
                let values = each(|lane| storage.read(request.offsets[lane] as usize, ty));
                self.registers.set_values(to, &values, is_wide, request.mask);
            }
            let unset = if storage.is_all_set() { 0 } else { unset_lanes(storage, request) };
            if unset != 0 {
                step.world.steps += cost::LANE * LANES as u64;
                let lane = unset.trailing_zeros();
                let origin = UnsetOrigin::memory(
                    request.label,
                    step.line,
                    request.pointer(lane, allocation.stride()),
                    lane,
                );
                self.unset.mark(to.0, unset, origin);
            }
            if site.address.volatile {
                self.note_poll(step, request);
            }
        }
        Ok(())
    }

    #[inline(never)]
    pub(super) fn store(&mut self, step: &mut Step, ty: Scalar, site: Site, from: Reg) -> Result<(), Stop> {
        let from = step.slot(from);
        let lows = *self.registers.lanes(from.low());
        let highs = if ty.bytes() == 8 { *self.registers.lanes(from.high()) } else { lows };
        let value = |lane: u32| join(lows[lane as usize % LANES], highs[lane as usize % LANES]);
        let (mut pending, mut reached) = (step.mask, Reached::default());
        let request = &mut Request::new(step, self.number, site, ty.bytes());
        while pending != 0 {
            self.next_request(step, site.address, Direction::Write, &mut pending, request)?;
            if request.mask == 0 {
                continue;
            }
            self.announce_write(step, request, &mut reached, &|lane| value(lane).into());
            let storage = &mut step.world.memory[request.allocation].storage;
            if ty.bytes() == 4 && request.is_contiguous() {
                store_row(storage, request.offsets[0] as usize, &lows);
            } else {
                Mask(request.mask)
                    .lanes()
                    .for_each(|lane| storage.write(request.offsets[lane as usize] as usize, ty, value(lane)));
                step.world.steps += cost::LANE * u64::from(request.mask.count_ones()) / 2;
            }
            for lane in Mask(self.unset.lanes(from.0) & request.mask).lanes() {
                storage.put_marks(request.offsets[lane as usize] as usize, ty.bytes() as usize, 0);
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn announce_write(
        &mut self,
        step: &mut Step,
        request: &Request,
        reached: &mut Reached,
        value: &dyn Fn(u32) -> u128,
    ) {
        step.world.counters.access(request, Direction::Write, reached);
        step.observe(request, Effect::Write(value));
        if request.space != Space::Local {
            self.note_change();
        }
    }

    /// Copies a struct, or zeroes it if there is no source, with a request for each piece.
    #[inline(never)]
    pub(super) fn copy(
        &mut self,
        step: &mut Step,
        to: Address,
        from: Option<Address>,
        bytes: u32,
        align: u32,
    ) -> Result<(), Stop> {
        let piece = 1 << (bytes | align | WIDEST).trailing_zeros();
        let mut pieces = Pieces::ZERO;
        for offset in (0..bytes).step_by(piece as usize) {
            if let Some(from) = from {
                self.read_pieces(step, shifted(from, offset), piece, step.mask, &mut pieces)?;
            }
            self.write_pieces(step, shifted(to, offset), piece, step.mask, &pieces)?;
            if step.world.is_spent() {
                break;
            }
        }
        Ok(())
    }

    pub(super) fn read_pieces(
        &mut self,
        step: &mut Step,
        from: Address,
        bytes: u32,
        mut pending: u32,
        pieces: &mut Pieces,
    ) -> Result<(), Stop> {
        let (request, mut reached) =
            (&mut Request::new(step, self.number, Site::new(from, Role::Plain), bytes), Reached::default());
        *pieces = Pieces::ZERO;
        while pending != 0 {
            self.next_request(step, from, Direction::Read, &mut pending, request)?;
            if request.mask == 0 {
                continue;
            }
            step.world.counters.access(request, Direction::Read, &mut reached);
            step.observe(request, Effect::Read);
            let (storage, bytes) = (&step.world.memory[request.allocation].storage, bytes as usize);
            for lane in Mask(request.mask).lanes().map(|lane| lane as usize) {
                let at = request.offsets[lane] as usize;
                copy_piece(&mut pieces.bytes[lane][..bytes], &storage.bytes[at..at + bytes]);
                pieces.marks[lane] = storage.marks(at, bytes) as u16;
            }
            step.world.steps += cost::LANE * u64::from(request.mask.count_ones());
        }
        Ok(())
    }

    pub(super) fn write_pieces(
        &mut self,
        step: &mut Step,
        to: Address,
        bytes: u32,
        mut pending: u32,
        pieces: &Pieces,
    ) -> Result<(), Stop> {
        let (request, mut reached) =
            (&mut Request::new(step, self.number, Site::new(to, Role::Plain), bytes), Reached::default());
        while pending != 0 {
            self.next_request(step, to, Direction::Write, &mut pending, request)?;
            if request.mask == 0 {
                continue;
            }
            self.announce_write(step, request, &mut reached, &|lane| {
                u128::from_le_bytes(pieces.bytes[lane as usize])
            });
            let (storage, bytes) = (&mut step.world.memory[request.allocation].storage, bytes as usize);
            for lane in Mask(request.mask).lanes().map(|lane| lane as usize) {
                let at = request.offsets[lane] as usize;
                copy_piece(&mut storage.bytes[at..at + bytes], &pieces.bytes[lane][..bytes]);
                match u64::from(pieces.marks[lane]) & ones(bytes) {
                    marks if marks == ones(bytes) => storage.set(at, bytes),
                    marks => storage.put_marks(at, bytes, marks),
                }
            }
            step.world.steps += cost::LANE * u64::from(request.mask.count_ones());
        }
        Ok(())
    }
}

pub fn shifted(address: Address, by: u32) -> Address {
    Address { offset: address.offset.saturating_add_unsigned(by), ..address }
}

/// The usual lengths get a move of their own, in place of a call.
#[inline(always)]
fn copy_piece(to: &mut [u8], from: &[u8]) {
    match to.len() {
        4 => to[..4].copy_from_slice(&from[..4]),
        8 => to[..8].copy_from_slice(&from[..8]),
        16 => to[..16].copy_from_slice(&from[..16]),
        _ => to.copy_from_slice(from),
    }
}

#[inline(always)]
fn gather_words(storage: &Storage, request: &Request) -> PerLane {
    let (words, _) = storage.bytes.as_chunks::<4>();
    let Some(runs) = request.runs else {
        return each(|lane| u32::from_le_bytes(words[request.offsets[lane] as usize / 4]));
    };
    let mut values = [0; LANES];
    for (half, run) in values.as_chunks_mut::<{ LANES / 2 }>().0.iter_mut().zip(runs) {
        let first = run.first as usize / 4;
        if run.first == run.last {
            *half = [u32::from_le_bytes(words[first]); LANES / 2];
        } else {
            half.iter_mut()
                .zip(&words[first..first + LANES / 2])
                .for_each(|(value, word)| *value = u32::from_le_bytes(*word));
        }
    }
    values
}

#[inline(always)]
fn store_row(storage: &mut Storage, at: usize, values: &PerLane) {
    let (words, _) = storage.bytes[at..at + 4 * LANES].as_chunks_mut::<4>();
    words.iter_mut().zip(values).for_each(|(word, value)| *word = value.to_le_bytes());
    storage.set(at, 2 * LANES);
    storage.set(at + 2 * LANES, 2 * LANES);
}

fn unset_lanes(storage: &Storage, request: &Request) -> u32 {
    let is_unset =
        |lane: u32| !storage.is_set(request.offsets[lane as usize % LANES] as usize, request.bytes as usize);
    if request.is_uniform {
        return if is_unset(0) { request.mask } else { 0 };
    }
    let start = request.offsets[0] as usize;
    if request.is_contiguous() && storage.first_unset(start..start + LANES * request.bytes as usize).is_none()
    {
        return 0;
    }
    Mask(request.mask).lanes().fold(0, |lanes, lane| lanes | u32::from(is_unset(lane)) << lane)
}
