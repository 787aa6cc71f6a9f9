//! The bytes of one allocation, and which of them have been given a value.

use std::ops::Range;

use crate::code::Scalar;
use crate::code::arithmetic::wrap;

/// The most bytes whose marks fit in one word.
pub const CHUNK: usize = u64::BITS as usize;

#[derive(Clone, Default, PartialEq)]
pub struct Storage {
    pub bytes: Vec<u8>,
    /// A bit for each byte, which is 1 if it is set. Empty until some byte is unset.
    marks: Vec<u64>,
    unset_bytes: usize,
}

/// From 1 to 64 low bits.
#[inline(always)]
pub fn ones(count: usize) -> u64 {
    u64::MAX >> (CHUNK - count)
}

impl Storage {
    pub fn unset(length: usize) -> Self {
        Self { bytes: vec![0; length], marks: vec![0; length.div_ceil(CHUNK)], unset_bytes: length }
    }

    pub fn holding(bytes: Vec<u8>) -> Self {
        Self { bytes, marks: Vec::new(), unset_bytes: 0 }
    }

    #[inline(always)]
    pub fn is_all_set(&self) -> bool {
        self.unset_bytes == 0
    }

    /// The marks of up to a chunk of bytes.
    #[inline(always)]
    pub fn marks(&self, at: usize, count: usize) -> u64 {
        if self.is_all_set() {
            return ones(count);
        }
        let (word, shift) = (at / CHUNK, at % CHUNK);
        let mut marks = self.marks[word] >> shift;
        if shift + count > CHUNK {
            marks |= self.marks[word + 1] << (CHUNK - shift);
        }
        marks & ones(count)
    }

    #[inline(always)]
    pub fn is_set(&self, at: usize, count: usize) -> bool {
        self.marks(at, count) == ones(count)
    }

    /// Marks up to a chunk of bytes as set.
    #[inline(always)]
    pub fn set(&mut self, at: usize, count: usize) {
        if self.is_all_set() {
            return;
        }
        let (word, wanted) = (&mut self.marks[at / CHUNK], ones(count) << (at % CHUNK));
        let in_one_word = at % CHUNK + count <= CHUNK;
        if in_one_word && *word & wanted == 0 {
            *word |= wanted;
            self.unset_bytes -= count;
        } else if !in_one_word || *word & wanted != wanted {
            self.put_marks(at, count, ones(count));
        }
    }

    pub fn put_marks(&mut self, at: usize, count: usize, marks: u64) {
        let old = self.marks(at, count);
        if old == marks {
            return;
        }
        if self.marks.is_empty() {
            self.marks = vec![u64::MAX; self.bytes.len().div_ceil(CHUNK)];
        }
        let (word, shift, changed) = (at / CHUNK, at % CHUNK, old ^ marks);
        self.marks[word] ^= changed << shift;
        if shift + count > CHUNK {
            self.marks[word + 1] ^= changed >> (CHUNK - shift);
        }
        self.unset_bytes = self.unset_bytes + old.count_ones() as usize - marks.count_ones() as usize;
    }

    pub fn mark_range(&mut self, range: Range<usize>, is_set: bool) {
        for (at, count) in chunks(range) {
            self.put_marks(at, count, if is_set { ones(count) } else { 0 });
        }
    }

    /// Makes all of it as new.
    pub fn fill_unset(&mut self) {
        self.bytes.fill(0);
        self.marks.clear();
        self.marks.resize(self.bytes.len().div_ceil(CHUNK), 0);
        self.unset_bytes = self.bytes.len();
    }

    pub fn first_unset(&self, range: Range<usize>) -> Option<usize> {
        let (at, count) = chunks(range).find(|&(at, count)| !self.is_set(at, count))?;
        Some(at + self.marks(at, count).trailing_ones() as usize)
    }

    /// The value as a register holds it.
    #[inline(always)]
    pub fn read(&self, at: usize, ty: Scalar) -> u64 {
        match ty.bytes() {
            1 => wrap(ty, self.bytes[at].into()),
            2 => wrap(ty, u16::from_le_bytes(self.array(at)).into()),
            4 => u32::from_le_bytes(self.array(at)).into(),
            _ => u64::from_le_bytes(self.array(at)),
        }
    }

    #[inline(always)]
    fn array<const N: usize>(&self, at: usize) -> [u8; N] {
        let mut array = [0; N];
        array.copy_from_slice(&self.bytes[at..at + N]);
        array
    }

    /// Leaves the marks as they are.
    #[inline(always)]
    pub fn put(&mut self, at: usize, ty: Scalar, value: u64) {
        match ty.bytes() {
            1 => self.bytes[at] = value as u8,
            2 => self.bytes[at..at + 2].copy_from_slice(&(value as u16).to_le_bytes()),
            4 => self.bytes[at..at + 4].copy_from_slice(&(value as u32).to_le_bytes()),
            _ => self.bytes[at..at + 8].copy_from_slice(&value.to_le_bytes()),
        }
    }

    #[inline(always)]
    pub fn write(&mut self, at: usize, ty: Scalar, value: u64) {
        self.put(at, ty, value);
        self.set(at, ty.bytes() as usize);
    }

    pub fn write_bytes(&mut self, at: usize, bytes: &[u8]) {
        self.bytes[at..at + bytes.len()].copy_from_slice(bytes);
        self.mark_range(at..at + bytes.len(), true);
    }

    pub fn fill(&mut self, range: Range<usize>, byte: u8) {
        self.bytes[range.clone()].fill(byte);
        self.mark_range(range, true);
    }

    /// Copies the marks with the bytes.
    pub fn copy_from(&mut self, at: usize, source: &Self, range: Range<usize>) {
        self.bytes[at..at + range.len()].copy_from_slice(&source.bytes[range.clone()]);
        if self.is_all_set() && source.is_all_set() {
            return;
        }
        for (from, count) in chunks(range.clone()) {
            self.put_marks(at + from - range.start, count, source.marks(from, count));
        }
    }

    pub fn copy_within(&mut self, range: Range<usize>, at: usize) {
        self.bytes.copy_within(range.clone(), at);
        if self.is_all_set() {
            return;
        }
        let copy = |(from, count)| self.put_marks(at + from - range.start, count, self.marks(from, count));
        if at < range.start {
            chunks(range.clone()).for_each(copy)
        } else {
            chunks(range.clone()).rev().for_each(copy)
        }
    }
}

/// The start and length of each chunk.
fn chunks(range: Range<usize>) -> impl DoubleEndedIterator<Item = (usize, usize)> {
    let end = range.end;
    range.step_by(CHUNK).map(move |at| (at, CHUNK.min(end - at)))
}
