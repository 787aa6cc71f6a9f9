//! The index together with the course that it points into.

use std::sync::Arc;

use super::excerpt::{LENGTH, LENGTH_FOR_A_QUESTION, Marked, excerpt};
use super::passages::{Address, Passage, Shelves};
use super::prepared::Prepared;
use super::ranking::{Found, Group, Results};
use crate::bank::{Course, Library};

use crate::route::Route;
use crate::study::{Catalog, History};

#[derive(Clone, Debug, PartialEq)]
pub struct Hit {
    pub group: Group,
    pub route: Route,
    /// A question has none.
    pub title: String,
    /// The heading above a lesson's passage, or the name of a lab's preset or a question's deck.
    pub heading: String,
    pub excerpt: Marked,
    /// The excerpt before its first mark, that mark, and the rest.
    pub snippet: [String; 3],
}

#[derive(Clone)]
pub struct Index {
    pub(super) prepared: Arc<Prepared>,
    pub(super) shelves: Shelves,
    /// Of each document.
    pub(super) addresses: Vec<Address>,
}

impl Default for Index {
    fn default() -> Self {
        Self::of_course(&Catalog::unindexed(Course::default()), &Library::default())
    }
}

impl Index {
    pub fn new(catalog: &Catalog, library: &Library, history: &History) -> Self {
        Self::of_course(catalog, library).with_questions_of(history)
    }

    /// Reads the whole course, which the app leaves to the build.
    pub fn of_course(catalog: &Catalog, library: &Library) -> Self {
        let shelves = Shelves { catalog: Arc::new(catalog.clone()), library: Arc::new(library.clone()) };
        Self::open(Arc::new(Prepared::new(&shelves)), shelves.catalog, shelves.library)
    }

    /// `prepared` was built from the same course.
    pub fn open(prepared: Arc<Prepared>, catalog: Arc<Catalog>, library: Arc<Library>) -> Self {
        let shelves = Shelves { catalog, library };
        Self { prepared, addresses: shelves.addresses(), shelves }
    }

    /// The bytes of the `Prepared` that `open` takes.
    pub fn pack(&self) -> Vec<u8> {
        postcard::to_allocvec(&*self.prepared).expect("an index is plain data")
    }

    /// Adds the learner's own questions, and the prompts of reserved ones that a mock has shown.
    pub fn with_questions_of(mut self, history: &History) -> Self {
        let catalog = &self.shelves.catalog;
        for (position, (item, listing)) in catalog.listed().enumerate() {
            let is_wanted = !self.shelves.is_open(listing) && history.may_study(item, listing);
            if let Some(question) = catalog.get(item).filter(|_| is_wanted) {
                Arc::make_mut(&mut self.prepared).add(&self.shelves.asked(question));
                self.addresses.push(Address::Prompt(position));
            }
        }
        self
    }

    /// They repeat the lessons, so Search does without them.
    pub(super) fn with_key_facts(mut self) -> Self {
        for (lesson, own) in self.shelves.library.lessons.iter().enumerate() {
            for (fact, text) in own.key_facts.iter().enumerate() {
                Arc::make_mut(&mut self.prepared).add(&text.plain());
                self.addresses.push(Address::KeyFact(lesson, fact));
            }
        }
        self
    }

    pub fn rank(&self, query: &str) -> Results {
        self.prepared.rank(query, &self.addresses, &self.shelves.library.glossary)
    }

    /// Every result, best first.
    pub fn find(&self, query: &str) -> Vec<Hit> {
        let results = self.rank(query);
        self.describe(&results, &mut results.found.iter())
    }

    /// The text of some of `results`.
    pub fn describe(&self, results: &Results, shown: &mut dyn Iterator<Item = &Found>) -> Vec<Hit> {
        let stems = results.wanted.iter().flat_map(|word| &word.stems);
        let stems: Vec<_> =
            stems.filter_map(|&(stem, _)| Some((stem, self.prepared.postings.key(stem)?))).collect();
        let length = if results.is_question { LENGTH_FOR_A_QUESTION } else { LENGTH };
        let hit = |&Found { group, address }: &Found| {
            let Passage { route, title, heading, text } = self.shelves.passage(address)?;
            // A definition says most in its opening words.
            let is_defined =
                group == Group::Glossary && !excerpt(&title, &stems, true, length).marks.is_empty();
            let excerpt = excerpt(&text, &stems, is_defined, length);
            let first = excerpt.marks.first().cloned().unwrap_or_default();
            let snippet = [0..first.start, first.clone(), first.end..excerpt.text.len()]
                .map(|range| excerpt.text[range].into());
            Some(Hit { group, route, title, heading, excerpt, snippet })
        };
        shown.filter_map(hit).collect()
    }
}
