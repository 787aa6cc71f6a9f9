//! What the learner does to their decks, as the records that it writes.

use std::sync::Arc;

use super::collection::Size;
use super::question::origin_of;
use super::{Binned, Collection, Deck, DeckError, DeckQuestion, Part, names};
use crate::bank::ItemId;
use crate::exchange::Draft;
use crate::progress::{Day, DeckItem, DeckRecord, Origin};

/// Records to be written together.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Change {
    pub(super) deck_items: Vec<Arc<DeckItem>>,
    /// What it was made from. If another tab has replaced any of these since, it is refused.
    pub(super) replaces: Vec<Arc<DeckItem>>,
    pub(super) purpose: Purpose,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Purpose {
    #[default]
    Edit,
    Import,
    /// Back to decks of this size.
    Undo(Size),
}

impl Change {
    pub(super) fn of(id: ItemId, record: DeckRecord) -> Self {
        Self { deck_items: vec![Arc::new(DeckItem { id, record })], ..Self::default() }
    }

    /// Files a question. With no `origin`, it is its own.
    pub(super) fn file(
        id: ItemId,
        (deck, position): (ItemId, u32),
        draft: Draft,
        is_imported: bool,
        origin: Option<Origin>,
    ) -> Result<Self, DeckError> {
        let draft = draft.tidied();
        draft.check()?;
        let mut origin = origin.filter(|origin| *origin != origin_of(deck, &draft));
        origin
            .iter_mut()
            .filter(|origin| origin.prompt == draft.prompt)
            .for_each(|origin| origin.prompt.clear());
        Ok(Self::of(id, DeckRecord::Entry { deck, position, draft: draft.into(), is_imported, origin }))
    }

    pub(super) fn replacing(self, deck_question: &DeckQuestion) -> Self {
        Self { replaces: vec![deck_question.deck_item.clone()], ..self }
    }

    pub(super) fn add(&mut self, other: Self) {
        self.deck_items.extend(other.deck_items);
        self.replaces.extend(other.replaces);
    }
}

impl Deck {
    pub fn rename(&self, name: &str) -> Result<Change, DeckError> {
        Ok(Change::of(self.id, DeckRecord::Deck { name: names::tidied(name)?, position: self.position }))
    }

    /// Deletes it so that it can be brought back.
    pub fn put_in_bin(&self, today: Day) -> Change {
        Change::of(
            self.id,
            DeckRecord::Binned { name: self.name.clone(), position: self.position, since: today },
        )
    }

    /// Deletes it for good.
    pub fn delete(&self) -> Change {
        let ids = self
            .questions
            .iter()
            .map(DeckQuestion::id)
            .chain(self.dropped.iter().map(|deck_item| deck_item.id));
        let deleted = |id| Arc::new(DeckItem { id, record: DeckRecord::Deleted });
        Change { deck_items: ids.chain([self.id]).map(deleted).collect(), ..Change::default() }
    }

    /// `id` is random, so that two devices never give the same one to different questions.
    pub fn add(&self, id: ItemId, draft: Draft) -> Result<Change, DeckError> {
        Change::file(id, (self.id, self.next_position()), draft, false, None)
    }

    /// Edits several of its questions, as one change.
    pub fn revise_all(&self, edits: Vec<(DeckQuestion, Draft)>) -> Result<Change, DeckError> {
        let mut change = Change::default();
        for (deck_question, draft) in edits {
            change.add(deck_question.revise(draft, self)?);
        }
        Ok(change)
    }

    pub(super) fn next_position(&self) -> u32 {
        self.questions.last().map_or(0, |last| last.position().saturating_add(1))
    }
}

impl DeckQuestion {
    /// Edits the question, moves it, or both. It keeps its id, and so its progress.
    pub fn revise(&self, draft: Draft, deck: &Deck) -> Result<Change, DeckError> {
        let position = if deck.id == self.deck() { self.position() } else { deck.next_position() };
        let change =
            Change::file(self.id(), (deck.id, position), draft, self.is_imported(), Some(self.origin()));
        Ok(change?.replacing(self))
    }

    /// An editor made `edited` out of `opened`, and the question may have been saved elsewhere since. Gives the
    /// question with the editor's changes, and the parts in which those would replace the other changes.
    pub fn with_edits(&self, opened: &Draft, edited: &Draft) -> (Draft, Vec<Part>) {
        let [free, disputed] = Part::changed(Some(Part::hashes(opened)), self.draft(), edited);
        (Part::taken(&[free, disputed.clone()].concat(), edited, self.draft()), disputed)
    }

    pub fn delete(&self) -> Change {
        Change::of(self.id(), DeckRecord::Dropped(self.origin())).replacing(self)
    }
}

impl Collection {
    pub fn bring_back(&self, Binned { deck, .. }: &Binned) -> Result<Change, DeckError> {
        deck.rename(&self.free_name(&deck.name)?)
    }
}
