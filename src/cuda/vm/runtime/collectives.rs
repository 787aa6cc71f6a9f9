//! What shuffles, votes and the matrix unit compute, once their lanes have gathered.

use warpwise_gpu::warp::{Mask, PerLane, WARP_SIZE};

use super::atomics;
use crate::code::arithmetic::wrap;
use crate::code::{Atomic, Collective, Scalar};

const LANES: usize = WARP_SIZE as usize;

/// The lane that a shuffle reads. Where that would leave its segment of `width` lanes, a lane reads itself.
#[inline]
pub fn source_lane(op: Collective, lane: u32, selector: u32, width: u32) -> u32 {
    let within = if width.is_power_of_two() { width.min(WARP_SIZE) - 1 } else { WARP_SIZE - 1 };
    let (first, last, selector) = (lane & !within, lane | within, selector % WARP_SIZE);
    match op {
        Collective::ShuffleUp => lane.checked_sub(selector).filter(|&source| source >= first),
        Collective::ShuffleDown => Some(lane + selector).filter(|&source| source <= last),
        Collective::ShuffleXor => Some(lane ^ selector).filter(|&source| source <= last),
        _ => Some(first | selector & within),
    }
    .unwrap_or(lane)
}

/// Divides the lanes into the groups that their masks name, such as tiles.
pub fn groups(members: &PerLane, present: u32) -> impl Iterator<Item = u32> {
    let mut rest = present;
    std::iter::from_fn(move || {
        let lane = Mask(rest).lanes().next()?;
        let group = members[lane as usize] | 1 << lane;
        rest &= !group;
        Some(group)
    })
}

/// A vote or a reduction.
pub fn combine(
    op: Collective,
    ty: Scalar,
    values: &[u64; LANES],
    members: &PerLane,
    present: u32,
) -> [u64; LANES] {
    let mut results = [0; LANES];
    let value = |lane: u32| wrap(ty, values[lane as usize]);
    for group in groups(members, present) {
        let lanes_where =
            |test: &dyn Fn(u64) -> bool| u64::from(group & Mask::of(|lane| test(value(lane as u32))).0);
        let reduce =
            |by| Mask(group).lanes().map(value).reduce(|all, one| atomics::update(by, ty, all, one, 0));
        let shared = match op {
            Collective::Ballot => Some(lanes_where(&|value| value != 0)),
            Collective::Any => Some((lanes_where(&|value| value != 0) != 0).into()),
            Collective::All => Some((lanes_where(&|value| value == 0) == 0).into()),
            Collective::ReduceAdd => reduce(Atomic::Add),
            Collective::ReduceMin => reduce(Atomic::Min),
            Collective::ReduceMax => reduce(Atomic::Max),
            Collective::ReduceAnd => reduce(Atomic::And),
            Collective::ReduceOr => reduce(Atomic::Or),
            Collective::ReduceXor => reduce(Atomic::Xor),
            _ => None,
        };
        for lane in Mask(group).lanes() {
            results[lane as usize] = shared.unwrap_or_else(|| lanes_where(&|other| other == value(lane)));
        }
    }
    results
}

const SIDE: usize = 16;
pub const MATRIX_ELEMENTS: usize = SIDE * SIDE;
pub const MMA_FLOPS: u64 = 2 * (SIDE as u64).pow(3);

/// Row-major.
pub type Matrix = [f32; MATRIX_ELEMENTS];

/// Where a lane's element of a fragment lies in its matrix, as `tile_offset` in `mma.h` has it.
pub fn place_in_matrix(lane: u32, element: usize, is_turned: bool) -> usize {
    let lane = lane as usize;
    let (row, column) = (lane / 4 + element / 2 % 2 * 8, lane % 4 * 2 + element / 4 * 8 + element % 2);
    if is_turned { column * SIDE + row } else { row * SIDE + column }
}

/// `a × b + c`
pub fn multiply_add([a, b, c]: &[Matrix; 3]) -> Matrix {
    let mut sums = *c;
    for (sums, a_row) in sums.chunks_exact_mut(SIDE).zip(a.chunks_exact(SIDE)) {
        for (factor, b_row) in a_row.iter().zip(b.chunks_exact(SIDE)) {
            sums.iter_mut().zip(b_row).for_each(|(sum, element)| *sum += factor * element);
        }
    }
    sums
}
