//! Questions that a test asked to learn what was known. Meeting one does not begin its topic.

use fnv::FnvHashSet;
use serde::{Deserialize, Serialize};

use super::History;
use super::session::Session;
use crate::bank::ItemId;
use crate::progress::{Day, Entry, EntryKind};

/// Its subject is the question.
#[derive(Serialize, Deserialize)]
struct Sample(ItemId);

impl EntryKind for Sample {
    const NAME: &'static str = "test-sample";
}

/// What is still to be recorded of a placement check or a test of a module.
pub fn entries(test: &Session, history: &History, today: Day) -> Vec<Entry> {
    let summary = test.summary();
    let answered = summary.right.iter().chain(&summary.missed).map(|ask| ask.question);
    answered
        .filter(|&item| is_first_met(item, today, history) && history.entry::<Sample>(item).is_none())
        .map(|item| Entry::new(item, &Sample(item)))
        .collect()
}

/// With those of mocks.
pub(super) fn all(history: &History) -> FnvHashSet<ItemId> {
    let mut all: FnvHashSet<ItemId> = history.entries().map(|Sample(item)| item).collect();
    for (day, mock) in &history.exams {
        let asked = mock.answers.iter().map(|answer| answer.ask.question);
        all.extend(asked.filter(|&item| is_first_met(item, *day, history)));
    }
    all
}

fn is_first_met(item: ItemId, day: Day, history: &History) -> bool {
    history.records.get(&item).is_some_and(|record| record.first_day == day && !record.is_from_plan)
}
