//! Observers of the machine. Each decides what is wrong, and says so in words that teach.

pub mod access;
pub mod barrier;
pub mod faults;
pub mod launch;
pub mod limits;
pub mod naming;
pub mod race;
pub mod unset;

use rustc_hash::FxHashSet;

use crate::machine::Limits;
use crate::machine::world::Actor;
use crate::report::{Finding, Kind, Note, Touch};

pub struct Findings {
    findings: Vec<Finding>,
    notes: Vec<(Topic, Note)>,
    /// The kind, and the two lines in order.
    seen: FxHashSet<(Kind, u32, u32)>,
    noted: FxHashSet<(Topic, u32)>,
    /// Once a launch or a copy has failed, what it left unset is no news.
    pub expects_unset: bool,
}

/// What a note is about. There is at most one note on a topic for each line.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Topic {
    Compiler,
    BenignRace,
    EarlyReturn,
    LostOutput,
    UnawaitedEvent,
    FailedCall,
    Format,
    /// The rest are noted once in a run.
    Clock,
    LargeStack,
    ForgottenAccesses,
    UnlistedLaunches,
    UnlistedFindings,
}

impl Findings {
    pub fn new(notes: Vec<Note>) -> Self {
        let (seen, noted) = Default::default();
        let notes = notes.into_iter().map(|note| (Topic::Compiler, note)).collect();
        Self { findings: Vec::new(), notes, seen, noted, expects_unset: false }
    }

    /// Whether a finding of this kind on these lines should be filed, which is so only the first time.
    /// Asking first spares the wording of a fault that a million threads share.
    pub fn is_new(&mut self, kind: Kind, line: u32, other_line: Option<u32>) -> bool {
        let other = other_line.unwrap_or(line);
        if self.findings.len() >= Limits::FINDINGS {
            self.note(Topic::UnlistedFindings, line, || {
                format!("Only the first {} findings are listed.", Limits::FINDINGS)
            });
            return false;
        }
        self.seen.insert((kind, line.min(other), line.max(other)))
    }

    pub fn filed(&self) -> &[Finding] {
        &self.findings
    }

    pub fn file(&mut self, finding: Finding) {
        self.findings.push(finding);
    }

    /// Files a finding that concerns one actor and one line, if it is new.
    pub fn report(&mut self, kind: Kind, actor: &Actor, message: impl FnOnce() -> String) {
        if self.is_new(kind, actor.line, None) {
            self.file(finding(kind, actor, message()));
        }
    }

    pub fn is_new_note(&mut self, topic: Topic, line: u32) -> bool {
        let is_once = topic as u8 >= Topic::Clock as u8;
        (is_once || self.notes.len() < Limits::FINDINGS)
            && self.noted.insert((topic, if is_once { 0 } else { line }))
    }

    pub fn file_note(&mut self, topic: Topic, line: u32, message: String) {
        self.notes.push((topic, Note { line, message }));
    }

    pub fn note(&mut self, topic: Topic, line: u32, message: impl FnOnce() -> String) {
        if self.is_new_note(topic, line) {
            self.file_note(topic, line, message());
        }
    }

    /// A line that races is not also called harmless.
    pub fn into_lists(mut self) -> (Vec<Finding>, Vec<Note>) {
        let races = |line| {
            self.findings.iter().any(|finding| {
                finding.kind == Kind::Race && (finding.line == line || finding.other_line == Some(line))
            })
        };
        self.notes.retain(|(topic, note)| *topic != Topic::BenignRace || !races(note.line));
        (self.findings, self.notes.into_iter().map(|(_, note)| note).collect())
    }
}

pub fn finding(kind: Kind, actor: &Actor, message: String) -> Finding {
    let threads = actor.thread.iter().map(|thread| thread.to_report()).collect();
    Finding { threads, ..Finding::new(kind, actor.line, message) }
}

pub fn touch(actor: &Actor, direction: access::Direction) -> Touch {
    let thread = actor.thread.as_ref().map(|thread| thread.to_report());
    Touch { line: actor.line, act: direction.into(), thread }
}
