//! What a run gives back. It serialises to the JSON of `bank run`, and reads back from it.

mod formats;

use std::fmt;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub status: Status,
    /// As a shell would show it: 134 after an abort, 139 after a bad pointer. None if the program did not end.
    pub exit_code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
    /// One for each kind and pair of lines, in the order in which they were met.
    pub findings: Vec<Finding>,
    pub notes: Vec<Note>,
    pub launches: Vec<Launch>,
    /// The work done, in the unit of the step limit.
    pub steps: u64,
}

impl Report {
    pub fn not_run(findings: Vec<Finding>) -> Self {
        Self {
            status: Status::NotRun,
            exit_code: None,
            stdout: String::new(),
            stderr: String::new(),
            findings,
            notes: Vec::new(),
            launches: Vec::new(),
            steps: 0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    Ok,
    Faults,
    /// It did not compile.
    NotRun,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Compile,
    Unsupported,
    Launch,
    /// Host memory on the device or the reverse, freed, null or misaligned.
    Pointer,
    OutOfBounds,
    Uninitialized,
    Race,
    Barrier,
    /// An integer divided by zero.
    Arithmetic,
    Assert,
    Limit,
}

impl Kind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Compile => "compile",
            Self::Unsupported => "unsupported",
            Self::Launch => "launch",
            Self::Pointer => "pointer",
            Self::OutOfBounds => "out-of-bounds",
            Self::Uninitialized => "uninitialized",
            Self::Race => "race",
            Self::Barrier => "barrier",
            Self::Arithmetic => "arithmetic",
            Self::Assert => "assert",
            Self::Limit => "limit",
        }
    }
}

/// Something wrong with the program. Lines and columns count from 1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct Finding {
    pub kind: Kind,
    pub line: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub column: Option<u32>,
    /// The other access of a race, the other barrier, or where the memory came from.
    pub other_line: Option<u32>,
    /// Whole sentences: what happened, then the likely fix.
    pub message: String,
    /// The thread at `line`, then the one at `other_line`. The host is not listed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub threads: Vec<Thread>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub element: Option<Element>,
    /// Who did what to the memory: the access at `line`, then the other one of a race.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub touches: Vec<Touch>,
}

impl Finding {
    pub fn new(kind: Kind, line: u32, message: impl Into<String>) -> Self {
        let message = message.into();
        let (column, other_line, threads, element, touches) = Default::default();
        Self { kind, line, column, other_line, message, threads, element, touches }
    }

    pub fn at_column(self, column: u32) -> Self {
        Self { column: Some(column), ..self }
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "line {}", self.line)?;
        if let Some(column) = self.column {
            write!(out, ":{column}")?;
        }
        write!(out, ": {}: {}", self.kind.name(), self.message)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Thread {
    /// Counts launches from 0.
    pub launch: u32,
    pub block: [u32; 3],
    pub thread: [u32; 3],
}

/// The place in memory that a finding concerns.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Element {
    pub variable: String,
    /// From the start of the allocation, with all dimensions flattened.
    pub index: i64,
    pub length: u64,
    /// The array's lengths, outermost first. Empty for a variable that is no array.
    pub dimensions: Vec<u64>,
    pub region: Region,
}

/// The kind of memory that something lies in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Region {
    Host,
    /// Device, managed or pinned.
    Global,
    Constant,
    Shared,
    /// A thread's own.
    Local,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Touch {
    pub line: u32,
    pub act: Act,
    /// None for the host or a copy, and for a thread that the race check has forgotten.
    pub thread: Option<Thread>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Act {
    Read,
    Write,
    Atomic,
}

impl Act {
    pub fn verb(self) -> &'static str {
        match self {
            Self::Read => "reads",
            Self::Write => "writes",
            Self::Atomic => "atomically updates",
        }
    }
}

/// Worth knowing, but not wrong.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Note {
    pub line: u32,
    pub message: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct Launch {
    pub kernel: String,
    /// Where it was launched.
    pub line: u32,
    pub grid: [u32; 3],
    pub block: [u32; 3],
    #[serde(flatten)]
    pub counts: Counts,
    /// The lines that ran, in order.
    pub lines: Vec<LineCounts>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct LineCounts {
    pub line: u32,
    #[serde(flatten)]
    pub counts: Counts,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Counts {
    pub global_loads: GlobalTraffic,
    pub global_stores: GlobalTraffic,
    pub shared_loads: SharedTraffic,
    pub shared_stores: SharedTraffic,
    pub branches: u64,
    pub divergent_branches: u64,
    pub atomics: u64,
    /// Those of them that are on global memory.
    pub global_atomics: u64,
    pub flops: u64,
    /// Instructions that warps issued, and the lanes that were active in them.
    pub instructions: u64,
    pub active_lanes: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct GlobalTraffic {
    pub requests: u64,
    pub sectors: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SharedTraffic {
    pub requests: u64,
    pub wavefronts: u64,
}
