//! Turns the log into a history, starting from a checkpoint so that the cost does not grow with the log.

use fnv::FnvHashSet;
use serde::{Deserialize, Serialize};

use super::History;
use crate::bank::ItemId;
use crate::progress::{Action, Answer, Event, EventId, Grade, Log, Mode};

/// The checkpoint stays this far behind, so that an undo seldom reaches into it.
const LAG: usize = 64;
const STRIDE: usize = 192;

/// The history as of the log's first `count` events.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Checkpoint {
    epoch: u32,
    count: usize,
    last: Option<EventId>,
    /// Later events that amend those, and that `history` already reflects.
    amendments: Vec<EventId>,
    history: History,
}

impl Checkpoint {
    /// Change it with the layout or meaning of `History`, so that a stored checkpoint is not trusted.
    pub const EDITION: u32 = 4;

    pub fn count(&self) -> usize {
        self.count
    }

    /// The same checkpoint, for a log that leaves out some of the events before it and so has only `count` of them.
    pub fn with_count(&self, count: usize) -> Self {
        Self { count, ..self.clone() }
    }

    /// The history of the whole log. Moves the checkpoint on, or starts over if the log has changed beneath it.
    pub fn replay(&mut self, log: &Log) -> History {
        if !self.is_start_of(log) {
            *self = Self { epoch: log.epoch(), ..Self::default() };
        }
        let mut tail = &log.events()[self.count..];
        let amendments = Amendments::in_events(tail);
        if tail.len() >= LAG + STRIDE {
            let (settled, rest) = tail.split_at(tail.len() - LAG);
            amendments.replay(settled, &mut self.history);
            self.count += settled.len();
            self.last = settled.last().map(Event::id);
            self.amendments = reaching_back(rest);
            tail = rest;
        }
        let mut history = self.history.clone();
        amendments.replay(tail, &mut history);
        history
    }

    /// Within an epoch events are only added, so if the last one is still in its place, so are the rest.
    pub fn is_start_of(&self, log: &Log) -> bool {
        let Some((head, tail)) = log.events().split_at_checked(self.count) else { return false };
        self.epoch == log.epoch()
            && head.last().map(Event::id) == self.last
            && reaching_back(tail) == self.amendments
    }
}

/// The events that amend an answer which is not among them.
fn reaching_back(events: &[Event]) -> Vec<EventId> {
    let ids: FnvHashSet<EventId> = events.iter().map(Event::id).collect();
    let reaches_back = |event: &&Event| match event.action {
        Action::Undone(target) | Action::Guessed(target) | Action::Overruled(target) => {
            !ids.contains(&target)
        }
        _ => false,
    };
    events.iter().filter(reaches_back).map(Event::id).collect()
}

#[derive(Default)]
struct Amendments {
    undone: FnvHashSet<EventId>,
    guessed: FnvHashSet<EventId>,
    overruled: FnvHashSet<EventId>,
}

impl Amendments {
    fn in_events(events: &[Event]) -> Self {
        let mut all = Self::default();
        for event in events {
            match event.action {
                Action::Undone(target) => all.undone.insert(target),
                Action::Guessed(target) => all.guessed.insert(target),
                Action::Overruled(target) => all.overruled.insert(target),
                _ => continue,
            };
        }
        all
    }

    fn replay(&self, events: &[Event], history: &mut History) {
        for event in events.iter().filter(|event| !self.undone.contains(&event.id())) {
            match &event.action {
                // Two tabs or devices handed in the same mock, which is the writer of its answers.
                Action::Answered(Answer { mode: Mode::Exam, .. })
                    if history.exam(ItemId::from_bits(event.writer)).is_some() => {}
                Action::Answered(answer) => {
                    let given = if self.overruled.contains(&event.id()) { Grade::Good } else { answer.grade };
                    let grade = if self.guessed.contains(&event.id()) { Grade::Again } else { given };
                    history.answer(Answer { grade, ..*answer }, given.is_right(), event.day);
                }
                Action::Marked(mark, item, true) => drop(history.marks.insert((*mark, *item))),
                Action::Marked(mark, item, false) => drop(history.marks.remove(&(*mark, *item))),
                Action::Set(setting) => history.settings.apply(setting),
                Action::Shown(items) => history.shown.extend(items),
                Action::Examined(record) if history.exam(record.id).is_some() => {}
                Action::Examined(record) => history.examine(record, event.day),
                Action::Entry(entry) => drop(history.entries.insert(entry.slot(), entry.clone())),
                Action::Undone(_) | Action::Guessed(_) | Action::Overruled(_) | Action::Filed(_) => {}
            }
        }
    }
}
