//! All that is stored about one learner in one course, and the history derived from it.

mod indexed_decks;
mod restore;
mod under_way;

use std::rc::Rc;
use std::sync::Arc;

pub use restore::{RestoreEffects, RestoreError, Restored};

use super::sittings::Sittings;
use super::{Checkpoint, History, bookmark};
use crate::decks::DeckStore;
use crate::progress::backup;
use crate::progress::envelope::{self, Unreadable};
use crate::progress::{Action, Drafts, EventId, Full, Journal, Log, Moment, Storage};

/// The checkpoint is stored once it has moved on by this many events.
const EVENTS_BETWEEN_CACHES: usize = 500;

pub struct Learner {
    course: String,
    storage: Rc<dyn Storage>,
    journal: Journal,
    checkpoint: Checkpoint,
    cached_count: usize,
    history: Arc<History>,
    pub sittings: Sittings,
    pub shelf: DeckStore,
    /// Held as a value, so that the decks' code need not be in the first download.
    sync_decks: fn(&mut DeckStore),
    pub drafts: Drafts,
}

impl Learner {
    /// Every key starts with the course's id, since other sites may share the origin.
    pub fn open(storage: Rc<dyn Storage>, course: &str, writer: u64) -> Self {
        let mut learner = Self::open_partly(storage, course, writer);
        learner.open_the_rest();
        learner
    }

    /// Until `open_the_rest`, it has no decks, and must not be asked for a backup.
    pub fn open_partly(storage: Rc<dyn Storage>, course: &str, writer: u64) -> Self {
        let (caches, in_use) = (storage.keys_under(&format!("{course}:cache:")), cache_keys(course));
        caches.iter().filter(|key| !in_use.contains(key)).for_each(|key| storage.remove(key));
        let cached = storage.get(&cache_key(course)).and_then(|sealed| envelope::open(&sealed).ok());
        let (covered_chunks, checkpoint): (Vec<String>, Checkpoint) = cached.unwrap_or_default();
        let mut learner = Self {
            course: course.into(),
            journal: Journal::open_skipping(
                storage.clone(),
                format!("{course}:log:"),
                writer,
                covered_chunks,
            ),
            sittings: Sittings::new(storage.clone(), format!("{course}:sitting:")),
            shelf: DeckStore::unread(storage.clone(), course, writer),
            sync_decks: |_| {},
            drafts: Drafts::new(storage.clone(), format!("{course}:draft:")),
            storage,
            cached_count: checkpoint.count(),
            checkpoint,
            history: Arc::default(),
        };
        learner.refresh();
        learner
    }

    pub fn open_the_rest(&mut self) {
        self.sync_decks = DeckStore::sync;
        self.shelf.sync();
        self.move_mocks_to_drafts();
    }

    /// Whether nothing has been recorded, begun or imported.
    pub fn is_new(&self) -> bool {
        let (keys, notes) = (self.storage.keys_under(&format!("{}:", self.course)), self.note_key(""));
        keys.iter().all(|key| key.starts_with(&notes)) && !self.has_unsaved()
    }

    pub fn history(&self) -> &Arc<History> {
        &self.history
    }

    /// Reads every event, which the start avoids.
    pub fn log(&self) -> Log {
        self.journal.whole_log()
    }

    /// Checks a little more of what the start did not read. Gives whether there was any left.
    pub fn check_storage(&mut self) -> bool {
        self.journal.check_a_skipped_chunk()
    }

    pub fn record(&mut self, action: Action, now: Moment) -> EventId {
        let action = match action {
            Action::Set(setting) => {
                // The rest of the aim may have been changed by another tab.
                self.sync();
                Action::Set(Box::new(self.history.settings.completed(*setting)))
            }
            other => other,
        };
        let id = self.journal.record(action, now);
        self.refresh();
        id
    }

    /// Takes in what other tabs have written, and saves what there was no room for before.
    pub fn sync(&mut self) {
        (self.sync_decks)(&mut self.shelf);
        self.drafts.sync();
        self.journal.sync();
        self.journal.save();
        self.refresh();
    }

    pub fn has_unsaved(&self) -> bool {
        self.journal.unsaved() + self.shelf.journal().unsaved() > 0
            || self.sittings.has_unsaved()
            || self.drafts.has_unsaved()
    }

    /// Why some of what is stored could not be read, if that is so. A newer format is told first.
    pub fn unreadable(&self) -> Option<Unreadable> {
        self.unreadable_keys()
            .into_iter()
            .map(|(_, cause)| cause)
            .max_by_key(|&cause| cause == Unreadable::Newer)
    }

    /// The unreadable entries as they are stored, one a line.
    pub fn unreadable_entries(&self) -> String {
        let line = |(key, _): (String, _)| format!("{key}\t{}\n", self.storage.get(&key).unwrap_or_default());
        self.unreadable_keys().into_iter().map(line).collect()
    }

    fn unreadable_keys(&self) -> Vec<(String, Unreadable)> {
        let chunks = self.journal.unreadable().chain(self.shelf.journal().unreadable());
        chunks
            .map(|(key, cause)| (key.into(), cause))
            .chain(self.drafts.unreadable().iter().cloned())
            .chain(self.sittings.unreadable())
            .collect()
    }

    pub fn backup(&self) -> String {
        backup::write_with_drafts(&self.course, self.log().events(), &self.shelf.events(), self.drafts.all())
    }

    pub fn reset(&mut self) -> Result<(), Full> {
        self.discard_sittings();
        bookmark::discard_all(&mut self.drafts);
        self.storage.remove(&cache_key(&self.course));
        let outcome = self.journal.reset();
        self.refresh();
        outcome
    }

    /// In characters: what this course takes, and what the whole origin does.
    pub fn storage_used(&self) -> (usize, usize) {
        (self.storage.characters_under(&format!("{}:", self.course)), self.storage.characters_under(""))
    }

    /// A number that belongs to this device rather than to the learner, such as the day of its last backup.
    pub fn note(&self, name: &str) -> Option<i32> {
        self.storage.get(&self.note_key(name))?.parse().ok()
    }

    /// A note that does not fit is let go: at worst a reminder shows again.
    pub fn set_note(&self, name: &str, value: i32) {
        self.storage.set(&self.note_key(name), &value.to_string()).ok();
    }

    fn note_key(&self, name: &str) -> String {
        format!("{}:note:{name}", self.course)
    }

    fn refresh(&mut self) {
        if !self.checkpoint.is_start_of(self.journal.log()) {
            self.journal.stop_skipping();
            self.cached_count = 0;
        }
        self.history = Arc::new(self.checkpoint.replay(self.journal.log()));
        if self.has_unsaved() {
            // The caches can be rebuilt and answers cannot, so they give way.
            cache_keys(&self.course).iter().for_each(|key| self.storage.remove(key));
            self.journal.save();
            self.sittings.save();
            self.drafts.save();
        } else if self.checkpoint.count() >= self.cached_count + EVENTS_BETWEEN_CACHES {
            self.store_checkpoint();
        }
    }

    fn store_checkpoint(&mut self) {
        self.cached_count = self.checkpoint.count();
        let last = self.journal.log().events()[self.cached_count - 1].order();
        let (covered_chunks, count) = self.journal.skippable_before(last);
        self.storage
            .set(
                &cache_key(&self.course),
                &envelope::seal(&(covered_chunks, self.checkpoint.with_count(count))),
            )
            .ok();
    }
}

fn cache_keys(course: &str) -> [String; 2] {
    [cache_key(course), indexed_decks::key(course)]
}

fn cache_key(course: &str) -> String {
    format!("{course}:cache:{}", Checkpoint::EDITION)
}
