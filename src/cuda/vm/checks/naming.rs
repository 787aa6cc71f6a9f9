//! What messages call threads, variables and their elements.

use crate::code::{GlobalSpace, LabelId, Pointer, Program};
use crate::machine::memory::{Allocation, Allocator, Origin};
use crate::machine::world::{Actor, World};
use crate::report::{Element, Region};

/// The subject of a sentence: "Thread 3 of block 0", "The host" or "memcpy".
pub fn subject(actor: &Actor) -> String {
    match (&actor.thread, actor.through.filter(|name| !name.starts_with("__builtin"))) {
        (Some(thread), Some(function)) => format!("In {thread}, {function}"),
        (Some(thread), None) => capitalised(&thread.to_string()),
        (None, Some(function)) => function.into(),
        (None, None) => "The host".into(),
    }
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map(|first| first.to_uppercase().chain(letters).collect()).unwrap_or_default()
}

/// As "1 byte" or "4,096 bytes".
pub fn count(number: u64, thing: &str) -> String {
    format!("{} {thing}{}", grouped(number), if number == 1 { "" } else { "s" })
}

pub fn grouped(number: u64) -> String {
    match number {
        0..1_000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1_000), number % 1_000),
    }
}

impl Allocator {
    pub fn name(self) -> &'static str {
        match self {
            Self::Malloc => "malloc or new",
            Self::DeviceMalloc => "a kernel's malloc or new",
            Self::CudaMalloc => "cudaMalloc",
            Self::CudaMallocManaged => "cudaMallocManaged",
            Self::CudaMallocHost => "cudaMallocHost",
        }
    }

    pub fn releaser(self) -> &'static str {
        match self {
            Self::Malloc => "free or delete, on the host",
            Self::DeviceMalloc => "free or delete, in a kernel",
            Self::CudaMalloc | Self::CudaMallocManaged => "cudaFree",
            Self::CudaMallocHost => "cudaFreeHost",
        }
    }
}

pub fn label_name(program: &Program, label: Option<LabelId>) -> Option<&str> {
    Some(program.labels.get(label?.0 as usize)?.name.as_str()).filter(|name| !name.is_empty())
}

/// A place in an allocation, as the learner would write it.
pub struct Named {
    pub name: Option<String>,
    /// Empty for a variable that is no array.
    pub dimensions: Vec<u64>,
    pub element_bytes: u64,
    region: Region,
    size: u64,
    offset: i64,
    /// Where it was declared or allocated.
    pub origin_line: Option<u32>,
    allocator: Option<Allocator>,
    pub is_dynamic_shared: bool,
}

impl Named {
    /// A variable goes by its own name, and other memory by the pointer that reached it.
    pub fn at(world: &World, pointer: Pointer, label: Option<LabelId>, access_bytes: u64) -> Self {
        let program = &*world.program;
        let allocation: &Allocation = world.memory.find(pointer).unwrap_or(&world.memory[0]);
        let is_dynamic_shared = matches!(allocation.origin, Origin::Global(id)
            if program.globals[id.0 as usize].space == GlobalSpace::DynamicShared);
        let variable = allocation.variable(program);
        let labelled = label.and_then(|label| program.labels.get(label.0 as usize));
        let (name, element_bytes, mut dimensions) =
            match variable.filter(|v| !v.name.is_empty() && !is_dynamic_shared) {
                Some(variable) => (
                    Some(variable.name.as_str()),
                    u64::from(variable.element_bytes),
                    variable.dimensions.iter().map(|&length| u64::from(length)).collect(),
                ),
                None => {
                    let bytes = labelled.map(|label| label.element_bytes.into()).filter(|&bytes| bytes > 0);
                    (label_name(program, label), bytes.unwrap_or(access_bytes), vec![0])
                }
            };
        let (size, element_bytes) = (u64::from(allocation.size), element_bytes.max(1));
        if dimensions.contains(&0) {
            dimensions = vec![size / element_bytes];
        }
        let (origin_line, allocator) = match allocation.origin {
            Origin::Heap { by, line } => (Some(line), Some(by)),
            _ => (variable.map(|variable| variable.place.line).filter(|&line| line != 0), None),
        };
        let (name, offset) = (name.map(String::from), pointer.offset().into());
        let region = allocation.space.region();
        Self {
            name,
            dimensions,
            element_bytes,
            region,
            size,
            offset,
            origin_line,
            allocator,
            is_dynamic_shared,
        }
    }

    pub fn index(&self) -> i64 {
        self.offset.div_euclid(self.element_bytes as i64)
    }

    pub fn length(&self) -> u64 {
        self.size / self.element_bytes
    }

    /// Whether the pointer's offset has stopped at the end of its range.
    pub fn is_far(&self) -> bool {
        self.offset.abs() >= i64::from(i32::MAX) - 1024
    }

    /// As "`tile[1][5]`", "`sum`" or "element 5 of the memory from cudaMalloc on line 9".
    pub fn element(&self) -> String {
        let Some(name) = &self.name else { return format!("element {} of {}", self.index(), self.whole()) };
        let (mut rest, mut subscripts) = (self.index(), String::new());
        for &length in self.dimensions.iter().skip(1).rev() {
            subscripts = format!("[{}]{subscripts}", rest.rem_euclid(length as i64));
            rest = rest.div_euclid(length as i64);
        }
        match (self.dimensions.is_empty(), rest) {
            (true, 0) => format!("`{name}`"),
            (true, _) => format!("`(&{name})[{rest}]`"),
            (false, _) => format!("`{name}[{rest}]{subscripts}`"),
        }
    }

    /// As "`tile`" or "the memory from cudaMalloc on line 9".
    pub fn whole(&self) -> String {
        match (&self.name, self.allocator, self.origin_line) {
            (Some(name), ..) => format!("`{name}`"),
            (None, Some(by), Some(line)) => format!("the memory from {} on line {line}", by.name()),
            (None, _, Some(line)) => format!("the value made on line {line}"),
            _ => "a block of memory".into(),
        }
    }

    /// As "`a` has 100 elements (400 bytes, from cudaMalloc on line 9)".
    pub fn extent(&self) -> String {
        let lengths: Vec<_> = self.dimensions.iter().map(u64::to_string).collect();
        let elements = match self.dimensions[..] {
            [] => "is a single value".into(),
            [1] => "has 1 element".into(),
            _ => format!("has {} elements", lengths.join(" × ")),
        };
        let bytes = count(self.size, "byte");
        match (&self.name, self.allocator.zip(self.origin_line)) {
            (None, _) => format!("it {elements} ({bytes})"),
            (Some(name), Some((by, line))) => {
                format!("`{name}` {elements} ({bytes}, from {} on line {line})", by.name())
            }
            (Some(name), None) => format!("`{name}` {elements}"),
        }
    }

    pub fn to_report(&self) -> Option<Element> {
        Some(Element {
            variable: self.name.clone().filter(|_| !self.is_far())?,
            index: self.index(),
            length: self.length(),
            dimensions: self.dimensions.clone(),
            region: self.region,
        })
    }
}
