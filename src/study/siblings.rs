//! Blanks that were made from one cloze note. Each shows the others' answers, so they are kept apart.

use fnv::{FnvHashMap, FnvHashSet};

use super::{Catalog, History};
use crate::bank::words::words;
use crate::bank::{ItemId, Key, Question};
use crate::decks::DeckQuestion;
use crate::progress::Day;

fn note_of(item: ItemId, catalog: &Catalog) -> Option<u64> {
    match catalog.get(item) {
        Some(question) => note_in(question).map(ItemId::bits),
        None => catalog.unloaded_notes.get(&item).map(|&note| note as u64),
    }
}

/// The same for blanks of one deck that have the same words once their gaps are filled.
pub(super) fn note_in(question: &Question) -> Option<ItemId> {
    let Key::Blank(blank) = &question.key else { return None };
    DeckQuestion::id_in(&question.id)?;
    let filled = format!("{} {}", question.prompt.plain(), blank.answers.first()?);
    // A hint is in brackets, and only its own blank shows it.
    let mut words: Vec<String> = filled.split(['(', ')']).step_by(2).flat_map(words).collect();
    words.sort_unstable();
    words.dedup();
    Some(ItemId::from_bits(ItemId::of(&words.join(" ")).bits() ^ question.topic as u64))
}

/// The notes that have had their turn today.
pub(super) struct Turns<'a> {
    catalog: &'a Catalog,
    taken: FnvHashSet<u64>,
}

impl<'a> Turns<'a> {
    pub fn today(catalog: &'a Catalog, history: &History, today: Day) -> Self {
        let answered = history.records.iter().filter(|(_, record)| record.last_day == today);
        Self { catalog, taken: answered.filter_map(|(&item, _)| note_of(item, catalog)).collect() }
    }

    /// The first `count` of the items, leaving for another day each whose note has had its turn.
    pub fn take(&mut self, items: Vec<ItemId>, count: usize) -> Vec<ItemId> {
        let has_turn =
            |&item: &ItemId| note_of(item, self.catalog).is_none_or(|note| self.taken.insert(note));
        items.into_iter().filter(has_turn).take(count).collect()
    }
}

/// The first blank of every note, then the second of every note, and so on. The order is otherwise kept.
pub fn spread(items: &mut [ItemId], catalog: &Catalog) {
    let mut notes = FnvHashMap::<u64, (usize, usize)>::default();
    // Each round keeps the order of the first, so that no note ends one round and starts the next.
    let turn = |(place, &item): (usize, &ItemId)| match note_of(item, catalog) {
        Some(note) => (*notes.entry(note).and_modify(|(round, _)| *round += 1).or_insert((0, place)), item),
        None => ((0, place), item),
    };
    let mut turns: Vec<((usize, usize), ItemId)> = items.iter().enumerate().map(turn).collect();
    turns.sort_by_key(|&(turn, _)| turn);
    items.iter_mut().zip(turns).for_each(|(item, (_, next))| *item = next);
}
