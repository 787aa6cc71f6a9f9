//! The decks as they now stand: the last record for each id.

use std::sync::Arc;

use fnv::FnvHashMap;

use super::question::question_in;
use super::{DAYS_IN_THE_BIN, DeckQuestion, MAX_BYTES, MAX_DECKS, numbering};
use crate::bank::ItemId;
use crate::exchange::MAX_QUESTIONS;
use crate::progress::{Action, Day, DeckItem, DeckRecord, Event};
use crate::sorting::sort_by_rank;

/// What an event takes in storage besides its record.
const BYTES_AN_EVENT: usize = 12;
/// For questions that one tab added while another deleted their deck for good.
const RECOVERED: &str = "Recovered questions";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Collection {
    /// Oldest first.
    pub decks: Vec<Deck>,
    /// Deleted decks that can still be brought back. They count towards the limits.
    pub bin: Vec<Binned>,
    pub(super) records: FnvHashMap<ItemId, Arc<DeckItem>>,
    bytes: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Deck {
    pub id: ItemId,
    pub name: String,
    pub questions: Vec<DeckQuestion>,
    pub(super) position: u32,
    /// Its deleted questions that an import would know again.
    pub(super) dropped: Vec<Arc<DeckItem>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Binned {
    pub deck: Deck,
    pub last_day: Day,
}

/// Bytes, questions and decks.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Size([usize; 3]);

impl Size {
    /// Decks that are past a limit may still shrink, or go back to what they were.
    pub(super) fn may_follow(self, earlier: &[Self]) -> bool {
        let is_allowed = |(index, most): (usize, usize)| {
            self.0[index] <= earlier.iter().map(|size| size.0[index]).fold(most, usize::max)
        };
        [MAX_BYTES, MAX_QUESTIONS, MAX_DECKS].into_iter().enumerate().all(is_allowed)
    }
}

impl Deck {
    pub(super) fn empty(id: ItemId, name: &str, position: u32) -> Self {
        Self { id, name: name.into(), questions: Vec::new(), position, dropped: Vec::new() }
    }

    pub fn topic_id(&self) -> String {
        format!("deck-{}", self.id)
    }

    pub fn module_id(&self) -> String {
        format!("own-deck-{}", self.id)
    }

    pub fn keyless(&self) -> impl Iterator<Item = &DeckQuestion> {
        self.questions.iter().filter(|deck_question| !deck_question.draft().answer.is_keyed())
    }
}

pub(super) fn deck_item_in(event: &Event) -> Option<&Arc<DeckItem>> {
    match &event.action {
        Action::Filed(deck_item) => Some(deck_item),
        _ => None,
    }
}

pub(super) fn stored_bytes(deck_item: &DeckItem) -> usize {
    let counter = postcard::ser_flavors::Size::default();
    BYTES_AN_EVENT + postcard::serialize_with_flavor(&deck_item.record, counter).unwrap_or(0)
}

impl Collection {
    /// `events` are in the log's order.
    pub fn of(events: &[Event]) -> Self {
        Self::default().with(&mut events.iter().filter_map(deck_item_in))
    }

    pub(super) fn with(&self, deck_items: &mut dyn Iterator<Item = &Arc<DeckItem>>) -> Self {
        let mut records = self.records.clone();
        records.extend(deck_items.map(|deck_item| (deck_item.id, deck_item.clone())));
        let mut ordered: Vec<&Arc<DeckItem>> = records.values().collect();
        sort_by_rank(&mut ordered, |deck_item| {
            let (group, position) = match deck_item.record {
                DeckRecord::Deck { position, .. } | DeckRecord::Binned { position, .. } => (0, position),
                DeckRecord::Question { position, .. } | DeckRecord::Entry { position, .. } => (1, position),
                _ => (2, 0),
            };
            // Ids order by their bytes, the lowest first.
            group << 96 | u128::from(position) << 64 | u128::from(deck_item.id.bits().swap_bytes())
        });
        let (mut all, mut places) = (Vec::new(), FnvHashMap::<ItemId, usize>::default());
        let mut bytes = 0;
        for deck_item in ordered {
            bytes += stored_bytes(deck_item);
            match (&deck_item.record, question_in(&deck_item.record)) {
                (DeckRecord::Deck { name, position } | DeckRecord::Binned { name, position, .. }, _) => {
                    places.insert(deck_item.id, all.len());
                    all.push(Deck::empty(deck_item.id, name, *position));
                }
                (_, Some((deck, ..))) => {
                    let place = *places.entry(deck).or_insert_with(|| {
                        all.push(Deck::empty(deck, RECOVERED, 0));
                        all.len() - 1
                    });
                    all[place].questions.extend(DeckQuestion::of(deck_item));
                }
                (DeckRecord::Dropped(origin), _) if places.contains_key(&origin.deck) => {
                    all[places[&origin.deck]].dropped.push(deck_item.clone());
                }
                _ => {}
            }
        }
        let (mut decks, mut bin) = (Vec::new(), Vec::new());
        for deck in all {
            match records.get(&deck.id).map(|deck_item| &deck_item.record) {
                Some(&DeckRecord::Binned { since, .. }) => {
                    bin.push(Binned { deck, last_day: Day(since.0.saturating_add(DAYS_IN_THE_BIN)) })
                }
                _ => decks.push(deck),
            }
        }
        numbering::tell_apart(decks.iter_mut().map(|deck| &mut deck.name).collect());
        Self { decks, bin, records, bytes }
    }

    pub fn deck(&self, id: ItemId) -> Option<&Deck> {
        self.decks.iter().find(|deck| deck.id == id)
    }

    pub fn binned(&self, id: ItemId) -> Option<&Binned> {
        self.bin.iter().find(|binned| binned.deck.id == id)
    }

    /// Unless it is in the bin.
    pub fn question(&self, id: ItemId) -> Option<DeckQuestion> {
        self.records
            .get(&id)
            .and_then(DeckQuestion::of)
            .filter(|deck_question| self.binned(deck_question.deck()).is_none())
    }

    /// About what the decks take in storage, before Base64.
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    pub(super) fn size(&self) -> Size {
        let all = || self.decks.iter().chain(self.bin.iter().map(|binned| &binned.deck));
        Size([self.bytes, all().map(|deck| deck.questions.len()).sum(), all().count()])
    }

    /// Whether this is the event that its id's record came from.
    pub(super) fn stands(&self, event: &Event) -> bool {
        deck_item_in(event).is_some_and(|deck_item| {
            self.records.get(&deck_item.id).is_some_and(|last| Arc::ptr_eq(last, deck_item))
        })
    }

    /// What stands for an id. One that was never used is as good as deleted.
    pub(super) fn deck_item(&self, id: ItemId) -> Arc<DeckItem> {
        self.records
            .get(&id)
            .cloned()
            .unwrap_or_else(|| Arc::new(DeckItem { id, record: DeckRecord::Deleted }))
    }
}
