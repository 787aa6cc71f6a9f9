//! Every allocation of a running program: each variable in memory, and each block from an allocator.

use std::collections::VecDeque;
use std::ops::{Index, IndexMut, Range};

use super::storage::Storage;
use crate::checks::race::Shadow;
use crate::code::{FunctionId, GlobalId, GlobalSpace, LocalId, Pointer, Program, Variable};
use crate::report::Region;

/// What an allocation costs us beyond its bytes.
const OVERHEAD_BYTES: u64 = 128;
/// A freed allocation's number is not used again until this many more are freed.
const QUARANTINE: usize = 16_384;
/// Offsets must fit a pointer's low half, with room to tell an overrun.
const LARGEST_ALLOCATION: u64 = 1 << 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Space {
    Host,
    /// Read-only, for both sides.
    Literal,
    /// Page-locked host memory, which a kernel can reach too.
    Pinned,
    Managed,
    Device,
    Constant,
    Shared,
    /// A kernel's variable, with a copy for each thread of the block.
    Local,
}

impl Space {
    pub fn region(self) -> Region {
        match self {
            Self::Host => Region::Host,
            Self::Pinned | Self::Managed | Self::Device => Region::Global,
            Self::Literal | Self::Constant => Region::Constant,
            Self::Shared => Region::Shared,
            Self::Local => Region::Local,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Allocator {
    Malloc,
    DeviceMalloc,
    CudaMalloc,
    CudaMallocManaged,
    CudaMallocHost,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin {
    Global(GlobalId),
    Local(FunctionId, LocalId),
    Heap {
        by: Allocator,
        line: u32,
    },
    /// Made by the machine, as `argv` is.
    Runtime,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Life {
    Live,
    Freed {
        line: u32,
    },
    /// A local of a function that has returned.
    Returned,
    /// The host's stand-in for a device variable, which never has storage.
    StandIn,
}

/// What the host may do with no check but bounds and unset bytes.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum QuickAccess {
    Nothing,
    Read,
    Write,
}

pub struct Allocation {
    pub storage: Storage,
    /// Of one thread's copy, in the local space.
    pub size: u32,
    pub space: Space,
    pub origin: Origin,
    pub life: Life,
    pub quick: QuickAccess,
    pub shadow: Option<Box<Shadow>>,
}

impl Allocation {
    pub fn new(space: Space, origin: Origin, storage: Storage) -> Self {
        let quick = match space {
            Space::Host | Space::Pinned | Space::Managed => QuickAccess::Write,
            Space::Literal => QuickAccess::Read,
            _ => QuickAccess::Nothing,
        };
        Self {
            size: storage.bytes.len() as u32,
            storage,
            space,
            origin,
            life: Life::Live,
            quick,
            shadow: None,
        }
    }

    /// The distance between two threads' copies.
    #[inline]
    pub fn stride(&self) -> u32 {
        if self.space == Space::Local { self.size.next_multiple_of(16) } else { 0 }
    }

    pub fn variable<'a>(&self, program: &'a Program) -> Option<&'a Variable> {
        match self.origin {
            Origin::Global(id) => Some(&program.globals[id.0 as usize].variable),
            Origin::Local(function, local) => {
                Some(&program.functions[function.0 as usize].locals[local.0 as usize])
            }
            Origin::Heap { .. } | Origin::Runtime => None,
        }
    }
}

/// Bytes of one allocation's storage, which a check has allowed.
#[derive(Clone, Debug)]
pub struct Span {
    pub allocation: u32,
    pub range: Range<usize>,
}

/// The program asked for more than the limit.
pub struct OutOfMemory {
    pub wanted: u64,
}

pub struct Memory {
    /// Indexed by a pointer's high half.
    pub allocations: Vec<Allocation>,
    freed: VecDeque<u32>,
    pub used_bytes: u64,
    most_bytes: u64,
}

impl Memory {
    pub fn new(most_bytes: u64) -> Self {
        let mut nothing = Allocation::new(Space::Host, Origin::Runtime, Storage::default());
        nothing.quick = QuickAccess::Nothing;
        Self { allocations: vec![nothing], freed: VecDeque::new(), used_bytes: 0, most_bytes }
    }

    /// Globals must be added first and in order, to get the numbers that their addresses have.
    pub fn add_global(&mut self, program: &Program, id: GlobalId) -> Result<(), OutOfMemory> {
        let global = &program.globals[id.0 as usize];
        let (space, size) = match global.space {
            GlobalSpace::Host => (Space::Host, global.variable.bytes),
            GlobalSpace::Literal => (Space::Literal, global.variable.bytes),
            GlobalSpace::Device => (Space::Device, global.variable.bytes),
            GlobalSpace::Constant => (Space::Constant, global.variable.bytes),
            GlobalSpace::Managed => (Space::Managed, global.variable.bytes),
            // A block gives these their storage.
            GlobalSpace::Shared | GlobalSpace::DynamicShared => (Space::Shared, 0),
            GlobalSpace::StandIn(_) => (Space::Device, 0),
        };
        let mut bytes = vec![0; self.reserve(size.into())?];
        bytes.iter_mut().zip(&global.initial).for_each(|(byte, initial)| *byte = *initial);
        let mut allocation = Allocation::new(space, Origin::Global(id), Storage::holding(bytes));
        if let GlobalSpace::StandIn(_) = global.space {
            (allocation.life, allocation.size) = (Life::StandIn, global.variable.bytes);
        }
        self.allocations.push(allocation);
        Ok(())
    }

    /// Counts an allocation against the limit, and returns its length.
    pub fn reserve(&mut self, bytes: u64) -> Result<usize, OutOfMemory> {
        if bytes > LARGEST_ALLOCATION || self.used_bytes + bytes > self.most_bytes {
            return Err(OutOfMemory { wanted: bytes });
        }
        self.used_bytes += bytes + OVERHEAD_BYTES;
        Ok(bytes as usize)
    }

    pub fn release(&mut self, bytes: usize) {
        self.used_bytes = self.used_bytes.saturating_sub(bytes as u64 + OVERHEAD_BYTES);
    }

    /// The new bytes are unset.
    pub fn allocate(&mut self, space: Space, origin: Origin, bytes: u64) -> Result<Pointer, OutOfMemory> {
        let allocation = Allocation::new(space, origin, Storage::unset(self.reserve(bytes)?));
        if self.freed.len() > QUARANTINE
            && let Some(id) = self.freed.pop_front()
        {
            self[id] = allocation;
            return Ok(Pointer::to(id));
        }
        self.allocations.push(allocation);
        Ok(Pointer::to(self.allocations.len() as u32 - 1))
    }

    /// Makes the locals of one call, with consecutive numbers and no storage yet. Returns the first number.
    pub fn add_locals(
        &mut self,
        program: &Program,
        function: FunctionId,
        space: Space,
    ) -> Result<u32, OutOfMemory> {
        let first = self.allocations.len() as u32;
        for local in 0..program.functions[function.0 as usize].locals.len() as u32 {
            self.reserve(0)?;
            self.allocations.push(Allocation::new(
                space,
                Origin::Local(function, LocalId(local)),
                Storage::default(),
            ));
        }
        Ok(first)
    }

    /// Gives an allocation new, unset storage.
    pub fn renew(&mut self, id: u32, bytes: u64) -> Result<(), OutOfMemory> {
        self.release(self[id].storage.bytes.len());
        self[id].storage = Storage::unset(self.reserve(bytes)?);
        Ok(())
    }

    pub fn free(&mut self, id: u32, line: u32) {
        self.release(self[id].storage.bytes.len());
        let allocation = &mut self[id];
        (allocation.life, allocation.quick) = (Life::Freed { line }, QuickAccess::Nothing);
        (allocation.storage, allocation.shadow) = (Storage::default(), None);
        self.freed.push_back(id);
    }

    /// None for null, and for a pointer that no allocation gave.
    #[inline]
    pub fn find(&self, pointer: Pointer) -> Option<&Allocation> {
        self.allocations.get(pointer.allocation() as usize).filter(|_| pointer.allocation() != 0)
    }

    /// Copies as much as both spans hold, unset bytes included.
    pub fn copy(&mut self, to: &Span, from: &Span) {
        let source = from.range.start..from.range.start + from.range.len().min(to.range.len());
        match self.allocations.get_disjoint_mut([to.allocation as usize, from.allocation as usize]) {
            Ok([target, origin]) => target.storage.copy_from(to.range.start, &origin.storage, source),
            Err(_) => self[to.allocation].storage.copy_within(source, to.range.start),
        }
    }
}

impl Index<u32> for Memory {
    type Output = Allocation;

    #[inline]
    fn index(&self, id: u32) -> &Allocation {
        &self.allocations[id as usize]
    }
}

impl IndexMut<u32> for Memory {
    #[inline]
    fn index_mut(&mut self, id: u32) -> &mut Allocation {
        &mut self.allocations[id as usize]
    }
}
