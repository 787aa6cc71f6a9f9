//! Shared memory deals successive 32-bit words to its banks, and a bank serves one word at a time.

use super::warp::{Mask, PerLane, Run, WARP_SIZE, distinct};

pub const BANKS: u32 = 32;
pub const WORD_BYTES: u32 = 4;

/// One word, read once for all the lanes that want it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Read {
    pub word: u32,
    pub lanes: Mask,
    /// How many other words its bank serves first.
    pub pass: u32,
}

#[inline]
pub fn bank_of(word: u32) -> u32 {
    word % BANKS
}

/// Lowest word first.
pub fn reads(words: &PerLane) -> Vec<Read> {
    let mut queued = [0; BANKS as usize];
    let read = |word| {
        let queue = &mut queued[bank_of(word) as usize];
        *queue += 1;
        Read { word, lanes: Mask::of(|lane| words[lane] == word), pass: *queue - 1 }
    };
    distinct(*words).into_iter().map(read).collect()
}

/// The passes that the request takes: 1 means no conflict.
pub fn degree(reads: &[Read]) -> u32 {
    reads.iter().map(|read| read.pass + 1).max().unwrap_or(0)
}

#[deprecated(note = "use `wavefronts_of`, which tells a load from a store")]
pub fn wavefronts(addresses: &PerLane, active: Mask, bytes: u32) -> u32 {
    wavefronts_of(addresses, active, bytes, false)
}

/// The passes that the active lanes take, given aligned byte addresses. The later words of a wide access conflict
/// exactly as its first does.
#[inline]
pub fn wavefronts_of(addresses: &PerLane, active: Mask, bytes: u32, is_load: bool) -> u32 {
    if bytes <= WORD_BYTES {
        return passes(addresses, active);
    }
    let together = lanes_together(addresses, active, bytes, is_load);
    let part = |part: u32| Mask(active.0 & (u32::MAX >> (WARP_SIZE - together)) << (part * together));
    (0..WARP_SIZE / together).map(|index| passes(addresses, part(index))).sum()
}

/// How many lanes are served at once: all 32 for words, 16 for accesses of 8 bytes, and 8 for those of 16. A wide load
/// takes twice as many if no lane differs from its neighbor, or none from the lane two away. NVIDIA does not document
/// that; it was measured.
#[inline]
pub fn lanes_together(addresses: &PerLane, active: Mask, bytes: u32, is_load: bool) -> u32 {
    if bytes <= WORD_BYTES {
        return WARP_SIZE;
    }
    let are_paired = |apart: u32| {
        active.lanes().all(|lane| {
            active.0 >> (lane ^ apart) & 1 == 0
                || addresses[lane as usize] == addresses[(lane ^ apart) as usize]
        })
    };
    (WARP_SIZE * WORD_BYTES / bytes) << u32::from(is_load && (are_paired(1) || are_paired(2)))
}

/// The same as [`wavefronts`] for words. Two conflict if they are a whole number of rows apart.
#[inline(always)]
pub fn passes_of_runs([low, high]: [Run; 2]) -> u32 {
    let apart = |from: u32, to: u32| i64::from(to / WORD_BYTES) - i64::from(from / WORD_BYTES);
    let whole_rows = apart(low.first, high.last) & -i64::from(BANKS);
    1 + u32::from(whole_rows != 0 && whole_rows >= apart(low.last, high.first))
}

/// The same as [`degree`], without listing the reads.
#[inline]
fn passes(addresses: &PerLane, active: Mask) -> u32 {
    if active.0 == 0 {
        return 0;
    }
    let mut words = active.spread(addresses);
    for word in &mut words {
        *word /= WORD_BYTES;
    }
    let first = words[0];
    if words.iter().fold(0, |all, word| all | word.wrapping_sub(first)) < BANKS {
        return 1;
    }
    let mut served = [0; BANKS as usize];
    for &word in &words {
        served[bank_of(word) as usize] = word;
    }
    if words.iter().all(|&word| served[bank_of(word) as usize] == word) {
        return 1;
    }
    let mut queued = [0; BANKS as usize];
    for (lane, &word) in words.iter().enumerate() {
        queued[bank_of(word) as usize] += u32::from(!words[..lane].contains(&word));
    }
    queued.into_iter().max().unwrap_or(0)
}

pub fn banks_used(reads: &[Read]) -> u32 {
    reads.iter().filter(|read| read.pass == 0).count() as u32
}

/// The words of `tile[row][column]` in a row-major tile with `pitch` words to a row.
pub fn tile_words(rows: &PerLane, columns: &PerLane, pitch: u32) -> PerLane {
    std::array::from_fn(|lane| rows[lane] * pitch + columns[lane])
}
