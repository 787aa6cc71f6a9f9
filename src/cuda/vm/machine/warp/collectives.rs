//! Shuffles, votes and `__syncwarp`. Each waits for the lanes that its mask names, which may come by other paths.

use std::rc::Rc;

use warpwise_gpu::warp::{Mask, WARP_SIZE};

use super::paths::{Path, Wait};
use super::registers::{LANES, Slot, each};
use super::{Kernel, Step, Warp};
use crate::checks::access::{self, Direction};
use crate::checks::barrier::{self, Waiter};
use crate::checks::faults;
use crate::checks::unset::{self, UnsetOrigin};
use crate::code::{Builtin, BuiltinCall, Collective, Instruction, Pointer, Program, Scalar};
use crate::machine::settings::cost;
use crate::machine::world::{Stop, World};
use crate::runtime::collectives::{self, MATRIX_ELEMENTS, MMA_FLOPS, Matrix};

/// Lanes that have reached one call.
struct Party<'a> {
    call: &'a BuiltinCall,
    mask: u32,
    base: usize,
    line: u32,
}

impl<'a> Party<'a> {
    fn of(program: &'a Program, path: &Path) -> Option<Self> {
        let Instruction::Builtin(call) = path.instruction(program) else { return None };
        Some(Self { call, mask: path.mask, base: path.frame.base, line: path.line(program) })
    }

    fn slot(&self, argument: usize) -> Option<usize> {
        Some(self.base + self.call.arguments.get(argument)?.0.0 as usize)
    }
}

impl Warp {
    pub(super) fn arrive(&mut self, step: &mut Step, path: &Path, call: &BuiltinCall) -> Result<Wait, Stop> {
        let party = Party { call, mask: path.mask, base: step.base, line: step.line };
        if self.named_lanes(&party) & !path.mask != 0 {
            return Ok(Wait::Lanes);
        }
        if self.shuffle_whole_warp(step, call).is_none() {
            self.act_together(step.world, step.kernel, &[party])?;
        }
        Ok(Wait::Ready)
    }

    /// The usual shuffle, of 32 bits among all lanes, needs none of the care that others do.
    fn shuffle_whole_warp(&mut self, step: &mut Step, call: &BuiltinCall) -> Option<()> {
        let (Builtin::Collective(op), &[(mask, _), (value, ty), (selector, _), (width, _)]) =
            (call.builtin, &call.arguments[..])
        else {
            return None;
        };
        let uniform = |register| self.registers.uniform(step.slot(register).low(), step.mask);
        let (selector, width, result) = (uniform(selector)?, uniform(width)?, call.result?.0);
        if !op.is_shuffle() || uniform(mask)? & step.mask != u32::MAX || ty.bytes() > 4 || self.unset.any() {
            return None;
        }
        let values = self.registers.lanes(step.slot(value).low());
        let results =
            each(|lane| values[collectives::source_lane(op, lane as u32, selector, width) as usize % LANES]);
        self.registers.set_lanes(step.slot(result).low(), &results, step.mask);
        step.world.steps += cost::WARP_ACCESS;
        Some(())
    }

    /// The lanes that the party waits for. Those that have ended are not waited for.
    fn named_lanes(&self, party: &Party) -> u32 {
        let Some(slot) = party.slot(0).map(Slot) else { return 0 };
        let named = self.registers.uniform(slot.low(), party.mask).unwrap_or_else(|| {
            Mask(party.mask).lanes().fold(0, |all, lane| all | self.registers.value(slot, lane) as u32)
        });
        named & self.live
    }

    /// When no path can run, lets those that wait for each other go on. Returns whether any did.
    pub(super) fn gather_waiting_lanes(
        &mut self,
        world: &mut World,
        kernel: &mut Kernel,
    ) -> Result<bool, Stop> {
        if !self.paths.iter().any(|path| path.wait == Wait::Lanes) {
            return Ok(false);
        }
        let program = Rc::clone(&world.program);
        let waiting = self.paths.iter().filter(|path| path.wait == Wait::Lanes);
        let parties: Vec<_> = waiting.filter_map(|path| Party::of(&program, path)).collect();
        world.steps += cost::PATH * parties.len().pow(2) as u64;
        let groups: Vec<_> = parties.iter().map(|party| self.group_of(party, &parties)).collect();
        let lanes = match groups.iter().find(|(present, named)| named & !present == 0) {
            Some(&(present, _)) => present,
            // A spinning lane may yet arrive.
            None if self.paths.iter().any(|path| path.wait == Wait::Yielded) => return Ok(false),
            None => {
                let (Some(party), Some(&(present, named))) = (parties.first(), groups.first()) else {
                    return Ok(false);
                };
                // A `wmma` call has no mask to speak of, and reports missing lanes itself.
                let is_wmma = matches!(party.call.builtin, Builtin::Collective(op) if op.is_wmma());
                if !is_wmma
                    && let Some(absent) = self.paths.iter().find(|path| path.mask & named & !present != 0)
                {
                    let waiting = Waiter { thread: kernel.thread(self.number, party.mask), line: party.line };
                    let absent = Waiter {
                        thread: kernel.thread(self.number, absent.mask & named),
                        line: absent.line(&program),
                    };
                    barrier::absent_lane(world, party.call.builtin.name(), named, &waiting, &absent);
                }
                present
            }
        };
        let parties: Vec<_> = parties.into_iter().filter(|party| party.mask & lanes != 0).collect();
        self.act_together(world, kernel, &parties)?;
        for mut path in self.paths.take(|path| path.mask & lanes != 0) {
            (path.wait, path.frame.pc) = (Wait::Ready, path.frame.pc + 1);
            self.paths.add(path);
        }
        Ok(true)
    }

    /// The lanes of the parties that must act with this one, and all the lanes that they name.
    fn group_of(&self, first: &Party, parties: &[Party]) -> (u32, u32) {
        let (mut present, mut named) = (first.mask, self.named_lanes(first));
        let joins = |party: &Party, missing: u32| {
            party.call.builtin == first.call.builtin && party.mask & missing != 0
        };
        while let Some(party) = parties.iter().find(|party| joins(party, named & !present)) {
            present |= party.mask;
            named |= self.named_lanes(party);
        }
        (present, named)
    }

    /// Each lane's argument, from its own party's call.
    fn gather(&mut self, parties: &[Party], index: usize) -> [u64; LANES] {
        let mut values = self.argument(parties[0].call, parties[0].base, index);
        for party in &parties[1..] {
            let own = self.argument(party.call, party.base, index);
            Mask(party.mask).lanes().for_each(|lane| values[lane as usize] = own[lane as usize]);
        }
        values
    }

    fn act_together(&mut self, world: &mut World, kernel: &Kernel, parties: &[Party]) -> Result<(), Stop> {
        let Some(&Party { call, line, .. }) = parties.first() else { return Ok(()) };
        let Builtin::Collective(op) = call.builtin else { return Ok(()) };
        let present = parties.iter().fold(0, |all, party| all | party.mask);
        let masks = self.gather(parties, 0).map(|mask| mask as u32);
        if let Some(lane) = Mask(present).lanes().find(|&lane| masks[lane as usize] >> lane & 1 == 0) {
            barrier::outside_own_mask(
                world,
                &kernel.actor(self.number, lane, line),
                op.name(),
                masks[lane as usize],
            );
        }
        if op.is_wmma() && present != u32::MAX {
            barrier::partial_warp(world, &kernel.actor(self.number, present.trailing_zeros(), line), present);
        }
        let members = masks.map(|mask| mask & present);
        world.steps += cost::LANE * u64::from(WARP_SIZE) * (1 + parties.len() as u64) / 2;
        let results = match op {
            Collective::SyncWarp => {
                for group in collectives::groups(&members, present) {
                    world.races.meet(self.number, group, group == self.live);
                    world.steps +=
                        if group == self.live { 0 } else { cost::PATH * u64::from(group.count_ones()) };
                }
                return Ok(());
            }
            Collective::BeginTile => {
                world.races.meet(self.number, present, present == self.live);
                let [tiles, strides] = [1, 2].map(|index| self.gather(parties, index));
                let lane = present.trailing_zeros() % WARP_SIZE;
                let (tile, stride) = (Pointer(tiles[lane as usize]), strides[lane as usize] as u32);
                faults::check_tile(world, &kernel.actor(self.number, lane, line), tile, stride);
                [present.into(); LANES]
            }
            Collective::Mma => return self.multiply_matrices(world, kernel, parties, present),
            _ if op.is_shuffle() => self.shuffle(op, parties, &members, present),
            _ => {
                let ty = call.arguments.get(Collective::VALUE).map_or(Scalar::I32, |(_, ty)| *ty);
                collectives::combine(op, ty, &self.gather(parties, Collective::VALUE), &members, present)
            }
        };
        parties.iter().for_each(|party| self.give(party.call, party.base, party.mask, &results));
        Ok(())
    }

    fn shuffle(
        &mut self,
        op: Collective,
        parties: &[Party],
        members: &[u32; LANES],
        present: u32,
    ) -> [u64; LANES] {
        let [values, selectors, widths] = [1, 2, 3].map(|index| self.gather(parties, index));
        let (mut unset_sources, mut origin) = (0, None);
        for (party, slot) in parties.iter().filter_map(|party| Some((party, party.slot(Collective::VALUE)?)))
        {
            unset_sources |= self.unset.lanes(slot) & party.mask;
            origin = origin.or(self.unset.origin(slot));
        }
        let (mut results, mut from_unset, mut from_absent) = ([0; LANES], 0, 0);
        for lane in Mask(present).lanes() {
            let index = lane as usize;
            let source = collectives::source_lane(op, lane, selectors[index] as u32, widths[index] as u32);
            let is_there = (members[index] | 1 << lane) >> source & 1;
            results[index] = values[source as usize] * u64::from(is_there);
            from_absent |= (is_there ^ 1) << lane;
            from_unset |= (unset_sources >> source & is_there) << lane;
        }
        for party in parties {
            let Some((result, _)) = party.call.result else { continue };
            let slot = party.base + result.0 as usize;
            self.unset.clear(slot, party.mask);
            self.unset.mark(slot, from_absent & party.mask, UnsetOrigin::absent_lane(party.line));
            origin.into_iter().for_each(|origin| self.unset.mark(slot, from_unset & party.mask, origin));
        }
        results
    }

    fn multiply_matrices(
        &mut self,
        world: &mut World,
        kernel: &Kernel,
        parties: &[Party],
        present: u32,
    ) -> Result<(), Stop> {
        const SHARE: usize = MATRIX_ELEMENTS / LANES;
        let line = parties[0].line;
        let [results, inputs @ .., turned] = [1, 2, 3, 4, 5].map(|index| self.gather(parties, index));
        let mut matrices: [Matrix; 3] = [[0.0; MATRIX_ELEMENTS]; 3];
        for lane in Mask(present).lanes() {
            let actor = kernel.actor(self.number, lane, line);
            for (operand, (matrix, pointers)) in matrices.iter_mut().zip(&inputs).enumerate() {
                let pointer = Pointer(pointers[lane as usize]);
                let Some(span) = access::reach(world, &actor, pointer, 4 * SHARE as u64, Direction::Read)?
                else {
                    continue;
                };
                let storage = &world.memory[span.allocation].storage;
                let is_turned = turned[lane as usize] >> operand & 1 == 1;
                for (element, at) in span.range.clone().step_by(4).enumerate() {
                    matrix[collectives::place_in_matrix(lane, element, is_turned)] =
                        f32::from_bits(storage.read(at, Scalar::F32) as u32);
                }
                if storage.first_unset(span.range).is_some() {
                    unset::report_memory(world, &actor, pointer, "in a matrix multiply");
                }
            }
        }
        let product = collectives::multiply_add(&matrices);
        for lane in Mask(present).lanes() {
            let (actor, pointer) = (kernel.actor(self.number, lane, line), Pointer(results[lane as usize]));
            let Some(span) = access::reach(world, &actor, pointer, 4 * SHARE as u64, Direction::Write)?
            else {
                continue;
            };
            for (element, at) in span.range.step_by(4).enumerate() {
                let element = product[collectives::place_in_matrix(lane, element, false)];
                world.memory[span.allocation].storage.write(at, Scalar::F32, element.to_bits().into());
            }
        }
        world.counters.flops(line, MMA_FLOPS);
        world.steps += MMA_FLOPS / 4;
        Ok(())
    }
}
