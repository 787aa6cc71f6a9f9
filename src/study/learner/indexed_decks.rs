//! Keeps an index of large decks, and starts from it.

use super::Learner;
use crate::bank::ItemId;
use crate::progress::envelope;
use crate::study::DeckIndex;

/// Fewer questions are read about as quickly as their index.
const WORTH_INDEXING: usize = 300;

impl Learner {
    /// As `open_the_rest`, unless this `build` has indexed the decks as they are stored. It then gives the index and
    /// leaves them unread.
    pub fn open_for_planning(&mut self, build: &str) -> Option<DeckIndex> {
        let index = self.stored_index(&source(build, self.shelf.journal().stored_keys()));
        match index {
            Some(_) => self.move_mocks_to_drafts(),
            None => self.open_the_rest(),
        }
        index
    }

    /// For the next start. An index that does not fit is let go.
    pub fn index_decks(&self, build: &str) {
        let (collection, source) =
            (self.shelf.collection(), source(build, self.shelf.journal().known_keys()));
        let is_large =
            collection.decks.iter().map(|deck| deck.questions.len()).sum::<usize>() >= WORTH_INDEXING;
        let is_as_stored = !self.has_unsaved() && self.shelf.journal().unreadable().next().is_none();
        if !is_large || !is_as_stored {
            self.storage.remove(&key(&self.course));
        } else if self.stored_index(&source).is_none() {
            self.storage.set(&key(&self.course), &envelope::seal(&(source, DeckIndex::of(collection)))).ok();
        }
    }

    fn stored_index(&self, source: &str) -> Option<DeckIndex> {
        let (own, index): (String, _) = envelope::open(&self.storage.get(&key(&self.course))?).ok()?;
        (own == source).then_some(index)
    }
}

pub(super) fn key(course: &str) -> String {
    format!("{course}:cache:decks")
}

/// Chunks are named after their contents, so their keys, in any order, stand for the decks.
fn source(build: &str, keys: Vec<String>) -> String {
    format!("{build} {}", keys.iter().fold(0, |all, key| all ^ ItemId::of(key).bits()))
}
