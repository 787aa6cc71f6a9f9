//! What planning needs of the learner's decks, kept so that a start need not read every card. See docs/storage.md.

use fnv::FnvHashMap;
use serde::{Deserialize, Serialize};

use super::{Catalog, siblings};
use crate::bank::{Course, ItemId, Kind, Listing};
use crate::decks::{self, Collection, DeckSummary};

#[derive(Debug, Serialize, Deserialize)]
pub struct DeckIndex {
    pub decks: Vec<DeckSummary>,
    /// Those with a key, deck after deck.
    questions: Vec<Indexed>,
}

#[derive(Debug, Serialize, Deserialize)]
struct Indexed {
    item: ItemId,
    kind: Kind,
    options: usize,
    is_long: bool,
    /// The place of the first blank of its cloze note.
    note: Option<usize>,
}

impl DeckIndex {
    pub fn of(collection: &Collection) -> Self {
        let mut course = Course::default();
        collection.add_to(&mut course);
        let (mut questions, mut first_blanks) = (Vec::new(), FnvHashMap::<ItemId, usize>::default());
        for (place, question) in course.questions.iter().enumerate() {
            let Listing { item, kind, options, is_long, .. } = Listing::of(question);
            let note = siblings::note_in(question).map(|note| *first_blanks.entry(note).or_insert(place));
            questions.push(Indexed { item, kind, options, is_long, note });
        }
        Self { decks: collection.summaries(), questions }
    }

    /// As `Catalog::indexed` gives it for a course with the decks added, but with none of their questions loaded.
    pub fn catalog(&self, known: &Catalog, mut course: Course, listings: &[Listing]) -> Catalog {
        let (mut listings, mut notes, mut questions) =
            (listings.to_vec(), FnvHashMap::default(), self.questions.iter());
        for (topic, deck) in (course.topics.len()..).zip(self.decks.iter().filter(|deck| deck.keyed > 0)) {
            for &Indexed { item, kind, options, is_long, note } in questions.by_ref().take(deck.keyed) {
                let (also, sets) = Default::default();
                listings.push(Listing {
                    item,
                    kind,
                    options,
                    topic,
                    also,
                    sets,
                    reserved: false,
                    passage: None,
                    is_long,
                });
                note.map(|note| notes.insert(item, note));
            }
        }
        decks::add_track(&self.decks, &mut course);
        let mut catalog = known.indexed(course, &listings);
        catalog.unloaded_notes = notes;
        catalog
    }
}
