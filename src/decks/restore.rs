//! What a backup's decks add to those here. A restore never deletes, so its deletions count for nothing here.

use std::sync::Arc;

use fnv::FnvHashMap;

use super::collection::deck_item_in;
use super::question::question_in;
use super::revision::differ;
use super::{Choices, Collection, DeckError, DeckQuestion, Revision, Side};
use crate::bank::ItemId;
use crate::exchange::Draft;
use crate::progress::{Day, DeckItem, DeckRecord, Event, Log};

/// What a restore does to the decks. Decks are given by name.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct DeckChanges {
    pub added: Vec<String>,
    /// They had been deleted here.
    pub brought_back: Vec<String>,
    /// They were in the backup's bin, and go into this one.
    pub to_bin: Vec<String>,
    /// From and to.
    pub renamed: Vec<(String, String)>,
    /// With those of the decks that are added.
    pub questions_added: usize,
    /// The prompts of questions that had been deleted here, alone or with their decks.
    pub questions_brought_back: Vec<String>,
    /// How many of `revisions` leave their question other than it is here.
    pub questions_changed: usize,
    /// Every question that differs, whichever side is later.
    pub revisions: Vec<Revision>,
}

impl DeckChanges {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    fn between(here: &Collection, after: &Collection, mut revisions: FnvHashMap<ItemId, Revision>) -> Self {
        let mut changes = Self::default();
        for deck in &after.decks {
            match here.deck(deck.id) {
                Some(old) if old.name != deck.name => {
                    changes.renamed.push((old.name.clone(), deck.name.clone()))
                }
                Some(_) => {}
                None if here.records.contains_key(&deck.id) => changes.brought_back.push(deck.name.clone()),
                None => changes.added.push(deck.name.clone()),
            }
            for deck_question in &deck.questions {
                if !here.records.contains_key(&deck_question.id()) {
                    changes.questions_added += 1;
                } else if here.question(deck_question.id()).is_none() {
                    changes.questions_brought_back.push(deck_question.draft().prompt.clone());
                }
                if let Some(revision) = revisions.remove(&deck_question.id()) {
                    changes.questions_changed += usize::from(differ(&revision.here, deck_question));
                    changes.revisions.push(revision);
                }
            }
        }
        let binned = after.bin.iter().filter(|binned| here.binned(binned.deck.id).is_none());
        changes.to_bin = binned.map(|binned| binned.deck.name.clone()).collect();
        changes
    }
}

pub(super) struct Restore {
    /// The backup's events that are later than anything here for their ids.
    pub adopted: Vec<Event>,
    /// Records that must be written anew, to come after a deletion or a version that was not chosen.
    pub rewritten: Vec<Arc<DeckItem>>,
    pub changes: DeckChanges,
}

impl Restore {
    /// `standing` are the events behind `here`.
    pub fn of(
        here: &Collection,
        standing: &[Event],
        backup: Vec<Event>,
        choices: &Choices,
        today: Day,
    ) -> Result<Self, DeckError> {
        if !backup
            .iter()
            .all(|event| deck_item_in(event).is_some_and(|deck_item| is_usable(&deck_item.record)))
        {
            return Err(DeckError::Unusable);
        }
        let backup = Log::new(0, backup);
        let there = Collection::of(backup.events());
        let orders: FnvHashMap<ItemId, _> =
            standing.iter().filter_map(|event| Some((deck_item_in(event)?.id, event.order()))).collect();
        let is_absent = |deck: ItemId| here.deck(deck).is_none() && here.binned(deck).is_none();
        let (mut adopted, mut rewritten) = (Vec::new(), Vec::new());
        let mut revisions = FnvHashMap::default();
        for event in backup.events().iter().filter(|event| there.stands(event)) {
            let Some(deck_item) = deck_item_in(event) else { continue };
            let (id, own) = (deck_item.id, here.deck_item(deck_item.id));
            let is_deleted = matches!(own.record, DeckRecord::Deleted | DeckRecord::Dropped(_));
            let is_later = orders.get(&id).is_none_or(|&order| order < event.order());
            let mut rewrite = |record| rewritten.push(Arc::new(DeckItem { id, record }));
            let binned_deck = question_in(&deck_item.record).and_then(|(deck, ..)| there.binned(deck));
            match (&deck_item.record, &own.record) {
                (DeckRecord::Deck { .. }, DeckRecord::Binned { name, position, .. }) => {
                    rewrite(DeckRecord::Deck { name: name.clone(), position: *position })
                }
                (DeckRecord::Binned { name, position, .. }, _) if is_absent(id) => {
                    rewrite(DeckRecord::Binned { name: name.clone(), position: *position, since: today })
                }
                (DeckRecord::Dropped(_), _) if !orders.contains_key(&id) => adopted.push(event.clone()),
                (DeckRecord::Deleted | DeckRecord::Dropped(_) | DeckRecord::Binned { .. }, _) => {}
                _ if binned_deck.is_some_and(|binned| !(is_deleted && is_absent(binned.deck.id))) => {}
                (record, _) => match revision_of((here, &own), (&there, deck_item), is_later) {
                    Some(revision) => {
                        let side = revision.side(choices);
                        let standing = revision.standing(side);
                        if is_later && standing == revision.backup {
                            adopted.push(event.clone());
                        } else if standing != revision.here || side != revision.later {
                            rewritten.push(standing.deck_item);
                        }
                        revisions.insert(id, revision);
                    }
                    None if is_later => adopted.push(event.clone()),
                    None if is_deleted => rewrite(record.clone()),
                    None => {}
                },
            }
        }
        let after = here.with(&mut adopted.iter().filter_map(deck_item_in).chain(&rewritten));
        if !after.size().may_follow(&[here.size()]) {
            return Err(DeckError::PastLimit);
        }
        Ok(Self { adopted, rewritten, changes: DeckChanges::between(here, &after, revisions) })
    }
}

/// A question in the bin here counts, since it too has a text to lose.
fn revision_of(
    (here, own): (&Collection, &Arc<DeckItem>),
    (there, theirs): (&Collection, &Arc<DeckItem>),
    is_backup_later: bool,
) -> Option<Revision> {
    let (own, theirs) = (DeckQuestion::of(own)?, DeckQuestion::of(theirs)?);
    if !differ(&own, &theirs) {
        return None;
    }
    let decks = here.deck(own.deck()).zip(there.deck(theirs.deck())).filter(|(from, to)| from.id != to.id);
    let moved = decks.map(|(from, to)| (from.name.clone(), to.name.clone()));
    let later = if is_backup_later { Side::Backup } else { Side::Here };
    Some(Revision { here: own, backup: theirs, later, moved })
}

fn is_usable(record: &DeckRecord) -> bool {
    match (record, question_in(record)) {
        (DeckRecord::Deck { name, .. } | DeckRecord::Binned { name, .. }, _) => {
            !name.trim().is_empty() && name.chars().count() <= DeckRecord::LONGEST_NAME
        }
        (_, Some((_, _, question))) => Draft::from(question.clone()).check().is_ok(),
        _ => true,
    }
}
