//! The learner's own decks. See docs/decks.md.

mod change;
mod collection;
mod course;
mod form;
mod keying;
mod likeness;
mod merge;
mod names;
mod numbering;
mod page;
mod part;
mod preview;
mod question;
mod recognise;
mod restore;
mod revision;
mod store;
mod stored;
mod unsaved;

pub use change::Change;
pub use collection::{Binned, Collection, Deck};
pub use course::{DeckSummary, TRACK, add_track};
pub use form::Form;
pub use keying::credit_for_suggestion;
pub use merge::{Decision, Finding, Merge, Target};
pub use page::DeckPage;
pub use part::Part;
pub use preview::{Adjustment, Preview};
pub use question::DeckQuestion;
pub use restore::DeckChanges;
pub use revision::{Choices, Revision, Side};
pub use store::DeckStore;
pub use unsaved::Unsaved;

use crate::exchange::{Flaw, MAX_QUESTIONS};

/// Stored as Base64, this takes 2 of localStorage's 5.2 million characters. 100,000 answers take 1.9.
pub const MAX_BYTES: usize = 1_500_000;
pub const MAX_DECKS: usize = 100;
pub const DAYS_IN_THE_BIN: i32 = 30;

/// Why a change was not made. No part of it was.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum DeckError {
    #[error(
        "Your decks would pass their limit of 1.5 MB, {MAX_QUESTIONS} questions or {MAX_DECKS} decks, which keeps \
         room for your progress. Add fewer questions, or export a deck and delete it for good."
    )]
    PastLimit,
    #[error("It does not fit in the browser's storage with room left for your progress.")]
    NoRoom,
    #[error("A deck needs a name.")]
    NoName,
    #[error("That deck has been deleted.")]
    NoDeck,
    #[error("Another tab has changed that in the meantime.")]
    Overtaken,
    #[error("It holds a deck or question that cannot be used.")]
    Unusable,
    #[error(transparent)]
    Flawed(#[from] Flaw),
}

#[allow(deprecated)]
pub mod hints {
    pub use crate::search::hints::{Hint, Hints};
}

#[deprecated(note = "renamed to `DeckStore`")]
pub type Shelf = DeckStore;

#[deprecated(note = "renamed to `DeckQuestion`")]
pub type Filed = DeckQuestion;

#[deprecated(note = "renamed to `DeckError`")]
pub type Refusal = DeckError;

#[deprecated(note = "renamed to `MAX_BYTES`")]
pub const MOST_BYTES: usize = MAX_BYTES;

#[deprecated(note = "renamed to `MAX_DECKS`")]
pub const MOST_DECKS: usize = MAX_DECKS;
