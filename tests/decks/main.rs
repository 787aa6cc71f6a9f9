//! The learner's own decks.

mod drafts;
mod editing;
mod hints;
mod indexing;
mod keying;
mod merging;
mod recovering;
mod siblings;
mod storing;
mod support;
