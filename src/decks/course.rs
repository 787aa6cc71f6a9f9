//! Decks as one more track of the course, so that all study works on them unchanged.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Collection, Deck};
use crate::bank::{Course, ItemId, Module, Topic, Track};
use crate::exchange::Draft;

/// No id in a content folder can have an underscore.
pub const TRACK: &str = "my_decks";

/// A deck without its questions.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DeckSummary {
    pub id: ItemId,
    pub name: String,
    /// How many of its questions have a key, and how many have none.
    pub keyed: usize,
    pub keyless: usize,
}

impl Collection {
    /// Adds a module with one topic for each deck that has a question with a key.
    pub fn add_to(&self, course: &mut Course) {
        let summaries = self.summaries();
        let studied = self.decks.iter().zip(&summaries).filter(|(_, summary)| summary.keyed > 0);
        for (topic, (deck, _)) in (course.topics.len()..).zip(studied) {
            let keyed = deck.questions.iter().filter_map(|deck_question| {
                deck_question.draft().to_question(deck_question.question_id(), topic)
            });
            course.questions.extend(keyed.map(Arc::new));
        }
        add_track(&summaries, course);
    }

    pub fn summaries(&self) -> Vec<DeckSummary> {
        let summary = |deck: &Deck| {
            let keyless = deck.keyless().count();
            DeckSummary {
                id: deck.id,
                name: deck.name.clone(),
                keyed: deck.questions.len() - keyless,
                keyless,
            }
        };
        self.decks.iter().map(summary).collect()
    }
}

/// All that `Collection::add_to` adds but the questions.
pub fn add_track(decks: &[DeckSummary], course: &mut Course) {
    let track = course.tracks.len();
    for DeckSummary { id, name, .. } in decks.iter().filter(|deck| deck.keyed > 0) {
        let (deck, module) = (Deck::empty(*id, name, 0), course.modules.len());
        course.modules.push(Module { id: deck.module_id(), title: name.clone(), track, weight: None });
        course.topics.push(Topic { id: deck.topic_id(), title: name.clone(), module, summary: None });
    }
    if course.modules_in(track).next().is_some() {
        let description = "The questions that you brought or wrote.".into();
        course.tracks.push(Track { id: TRACK.into(), title: "Your decks".into(), description, note: None });
    }
}

impl Deck {
    /// Each is named by its id, so that importing the file again updates it.
    pub fn exportable(&self) -> Vec<Draft> {
        self.questions
            .iter()
            .map(|deck_question| Draft { name: deck_question.question_id(), ..deck_question.draft().clone() })
            .collect()
    }
}
