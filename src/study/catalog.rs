use std::ops::Deref;
use std::sync::Arc;

use fnv::FnvHashMap;

use super::grade::context::complete_keys;
use super::{History, Scope};
use crate::bank::{Course, Family, ItemId, Listing, Question, Source};
use crate::exchange::Draft;
use crate::gpu::Hardware;
use crate::problems;
use crate::progress::Showing;

type Generator = fn(&Family, u32, &Hardware) -> Option<Question>;

/// A course whose questions can be looked up by the ids that progress stores.
///
/// Planning needs only listings, and a view needs the questions themselves. In the app these arrive in packs,
/// so `get`, `entries` and `instantiate` give only what has been loaded, and `Course::questions` is not the way to them.
#[derive(Clone)]
pub struct Catalog {
    course: Course,
    pub hardware: Hardware,
    listings: Vec<Listing>,
    /// Beside their listings.
    loaded: Vec<Option<Arc<Question>>>,
    positions: FnvHashMap<ItemId, usize>,
    is_indexed: bool,
    /// Of the learner's own blanks, while they are only listed. Those of one cloze note have the same number.
    pub(super) unloaded_notes: FnvHashMap<ItemId, usize>,
    /// Held as a value, so that its code need not be in the first download.
    generator: Option<Generator>,
}

impl Catalog {
    /// Holds everything. Each family of generated problems is one question, after the others of its topic.
    pub fn new(mut course: Course, hardware: Hardware) -> Self {
        complete_keys(&mut course.questions);
        for sample in course.families.iter().filter_map(|family| problems::generate(family, 0, &hardware)) {
            let end_of_topic = course.questions.partition_point(|question| question.topic <= sample.topic);
            course.questions.insert(end_of_topic, Arc::new(sample));
        }
        let mut catalog = Self::unindexed(course);
        catalog.take_in(catalog.course.questions.clone(), Vec::new());
        catalog.take_in_hardware(hardware);
        Self { is_indexed: true, ..catalog }
    }

    /// Lists only the questions that it takes in.
    pub fn unindexed(course: Course) -> Self {
        Self {
            course,
            hardware: Hardware::default(),
            listings: Vec::new(),
            loaded: Vec::new(),
            positions: FnvHashMap::default(),
            is_indexed: false,
            unloaded_notes: FnvHashMap::default(),
            generator: None,
        }
    }

    /// Lists `listings` and then `course.questions`, which are the learner's own. What was loaded stays so.
    pub fn indexed(&self, mut course: Course, listings: &[Listing]) -> Self {
        complete_keys(&mut course.questions);
        let own = std::mem::take(&mut course.questions);
        if course.sources.is_empty() {
            course.sources = self.sources.clone();
        }
        let mut catalog = Self {
            hardware: self.hardware.clone(),
            listings: listings.into(),
            loaded: listings.iter().map(|listing| self.get(listing.item).cloned()).collect(),
            positions: listings.iter().map(|listing| listing.item).zip(0..).collect(),
            generator: self.generator,
            ..Self::unindexed(course)
        };
        catalog.take_in(own, Vec::new());
        Self { is_indexed: true, ..catalog }
    }

    /// `sources` are those that the questions cite, with their places in `Course::sources`.
    pub fn take_in(&mut self, questions: Vec<Arc<Question>>, sources: Vec<(usize, Source)>) {
        for question in questions {
            let position = *self.positions.entry(question.item()).or_insert_with(|| {
                self.listings.push(Listing::of(&question));
                self.loaded.push(None);
                self.loaded.len() - 1
            });
            self.loaded[position] = Some(question);
        }
        for (place, source) in sources {
            self.course.sources.resize_with(self.course.sources.len().max(place + 1), Source::default);
            self.course.sources[place] = source;
        }
    }

    /// From then on, it can make generated problems.
    pub fn take_in_hardware(&mut self, hardware: Hardware) {
        self.hardware = hardware;
        self.generator = Some(problems::generate);
    }

    /// In the course's order, each with its stored id.
    pub fn listed(&self) -> impl Iterator<Item = (ItemId, &Listing)> {
        self.listings.iter().map(|listing| (listing.item, listing))
    }

    pub fn listing(&self, item: ItemId) -> Option<&Listing> {
        self.positions.get(&item).map(|&position| &self.listings[position])
    }

    /// False only for what is known not to be in the course, which takes the index.
    pub fn may_hold(&self, item: ItemId) -> bool {
        !self.is_indexed || self.positions.contains_key(&item)
    }

    /// Every loaded question with its stored id, in the course's order.
    pub fn entries(&self) -> impl Iterator<Item = (ItemId, &Question)> {
        self.listings
            .iter()
            .zip(&self.loaded)
            .filter_map(|(listing, question)| Some((listing.item, question.as_deref()?)))
    }

    pub fn get(&self, item: ItemId) -> Option<&Arc<Question>> {
        self.loaded[*self.positions.get(&item)?].as_ref()
    }

    /// The question as one showing of it reads.
    pub fn instantiate(&self, ask: Showing) -> Option<Arc<Question>> {
        let listed = self.get(ask.question)?;
        match self.family_of(listed) {
            Some(family) => self.generator?(family, ask.seed, &self.hardware).map(Arc::new),
            None => Some(listed.clone()),
        }
    }

    #[deprecated(note = "renamed to `instantiate`")]
    pub fn pose(&self, ask: Showing) -> Option<Arc<Question>> {
        self.instantiate(ask)
    }

    /// A part of the course to export, without the questions that mocks have yet to show.
    pub fn exportable(&self, scope: &Scope, history: &History) -> Vec<Draft> {
        let entries = self
            .entries()
            .filter(|&(item, question)| scope.contains(question) && history.may_study(item, question));
        entries.map(|(_, question)| Draft::of(question, self)).collect()
    }

    pub fn family_of(&self, question: &Question) -> Option<&Family> {
        self.families.iter().find(|family| family.id == question.id)
    }
}

impl Deref for Catalog {
    type Target = Course;

    fn deref(&self) -> &Course {
        &self.course
    }
}
