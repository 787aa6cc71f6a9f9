//! Questions skipped in the daily session. Each uses up its place in that day. A new one leads the next day's new
//! questions, and if it is skipped again goes to the back, so that skips cannot pile up in front of the course.

use serde::{Deserialize, Serialize};

use super::History;
use super::syllabus::sorted;
use crate::bank::ItemId;
use crate::progress::{Day, Entry, EntryKind};

/// Its subject is the question and the day together. With no day, it was taken back.
#[derive(Serialize, Deserialize)]
struct Skip {
    question: ItemId,
    day: Option<Day>,
}

impl EntryKind for Skip {
    const NAME: &'static str = "question-skipped";
}

pub fn entry(question: ItemId, day: Day, is_skipped: bool) -> Entry {
    let subject = ItemId::from_bits(question.bits() ^ day.0 as u64);
    Entry::new(subject, &Skip { question, day: is_skipped.then_some(day) })
}

pub fn on(day: Day, history: &History) -> Vec<ItemId> {
    history.entries().filter(|skip: &Skip| skip.day == Some(day)).map(|skip| skip.question).collect()
}

/// Those of the day that have not been answered since.
pub fn unanswered(day: Day, history: &History) -> Vec<ItemId> {
    let mut skipped = on(day, history);
    skipped.retain(|item| history.records.get(item).is_none_or(|record| record.last_day < day));
    skipped
}

pub(super) fn todays_last(items: &[ItemId], history: &History, today: Day) -> Vec<ItemId> {
    let skipped = on(today, history);
    sorted(items.iter().map(|item| (skipped.contains(item).into(), 0.0, *item)).collect())
}

/// The questions that were still unmet when a day began, once for each earlier day on which they were skipped.
pub(super) struct Backlog(Vec<ItemId>);

impl Backlog {
    pub fn before(day: Day, history: &History) -> Self {
        let is_waiting = |skip: &Skip| {
            skip.day.is_some_and(|skipped| skipped < day)
                && history.records.get(&skip.question).is_none_or(|record| record.first_day >= day)
        };
        Self(history.entries().filter(is_waiting).map(|skip| skip.question).collect())
    }

    pub fn returns(&self, item: ItemId) -> bool {
        self.skips_of(item) == 1
    }

    pub fn puts_off(&self, item: ItemId) -> bool {
        self.skips_of(item) > 1
    }

    /// Those that return come first, and those put off last.
    pub fn arrange(&self, items: &[ItemId]) -> Vec<ItemId> {
        let round = |item| if self.returns(item) { 0 } else { 1 + u8::from(self.puts_off(item)) };
        sorted(items.iter().map(|&item| (round(item), 0.0, item)).collect())
    }

    fn skips_of(&self, item: ItemId) -> usize {
        self.0.iter().filter(|&&own| own == item).count()
    }
}
