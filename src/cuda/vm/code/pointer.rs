//! A pointer is 64 bits that name an allocation and an offset in it, so it keeps its allocation through
//! memory and through casts to integers.

/// The high half is the allocation, where 0 is none. The low half is the offset plus [`Pointer::START`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pointer(pub u64);

impl Pointer {
    pub const NULL: Self = Self(0);
    /// The low half at offset 0. It is mid-range, so that a negative offset stays with its allocation.
    pub const START: u32 = 1 << 31;

    #[inline]
    pub fn to(allocation: u32) -> Self {
        Self::from_halves(allocation, Self::START)
    }

    #[inline]
    pub fn from_halves(allocation: u32, low: u32) -> Self {
        Self(u64::from(allocation) << 32 | u64::from(low))
    }

    #[inline]
    pub fn allocation(self) -> u32 {
        (self.0 >> 32) as u32
    }

    #[inline]
    pub fn offset(self) -> i32 {
        (self.0 as u32 ^ Self::START) as i32
    }

    /// Stops at 2 GiB either side of the start, which is outside every allocation.
    #[inline]
    pub fn plus(self, bytes: i64) -> Self {
        let low = i64::from(self.0 as u32).saturating_add(bytes).clamp(0, u32::MAX.into());
        Self::from_halves(self.allocation(), low as u32)
    }
}
