//! One index over the course, for Search, the glossary's filter and keyless questions. See docs/search.md.

mod app_pages;
mod english;
mod excerpt;
pub(crate) mod hints;
mod index;
pub mod keys;
mod lexicon;
mod passages;
mod postings;
mod prepared;
mod query;
mod ranking;
mod reading;
mod slips;
mod words;

pub use excerpt::Marked;
pub use index::{Hit, Index};
pub use prepared::Prepared;
pub use ranking::{Found, Group, Results};
