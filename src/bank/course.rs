use std::ops::Range;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Citation, ItemId, Kind, Listed, Listing, Question, Source, Text};

/// Its lists are in the course's order.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Course {
    pub id: String,
    pub title: String,
    pub tagline: String,
    pub description: String,
    pub language: String,
    pub updated: String,
    pub about: Text,
    /// Where problems are reported: the address of a GitHub repository.
    pub repository: Option<String>,
    pub tracks: Vec<Track>,
    pub modules: Vec<Module>,
    pub topics: Vec<Topic>,
    /// Of every lesson.
    pub sections: Vec<Section>,
    pub sets: Vec<Set>,
    pub blueprints: Vec<Blueprint>,
    pub sources: Vec<Source>,
    pub questions: Vec<Arc<Question>>,
    pub labs: Vec<LabUse>,
    pub families: Vec<Family>,
    pub has_glossary: bool,
    pub has_playground: bool,
    pub showcase: Option<Showcase>,
}

/// A picture for the first screen, which leads to the thing that it shows.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Showcase {
    /// Holds only the elements and attributes that the compiler allows.
    pub svg: String,
    pub description: String,
    pub label: String,
    /// Without `#/`.
    pub link: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Track {
    pub id: String,
    pub title: String,
    pub description: String,
    /// What is and is not on the track's exam.
    pub note: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Module {
    pub id: String,
    pub title: String,
    pub track: usize,
    /// Its published share of the track's exam, in per cent.
    pub weight: Option<u32>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Topic {
    pub id: String,
    pub title: String,
    pub module: usize,
    /// Present when the topic has a lesson.
    pub summary: Option<String>,
}

/// One idea of a lesson, which a session shows as a step.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Section {
    /// Made from its topic and heading, so that it outlasts edits to the text.
    pub item: ItemId,
    pub topic: usize,
    /// Indices into `Lesson::blocks`.
    pub blocks: Range<usize>,
    /// To read it.
    pub seconds: u32,
    /// Whether it holds the passage of a question that is not reserved.
    pub is_asked: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Set {
    pub id: String,
    pub title: String,
    pub description: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Blueprint {
    pub id: String,
    pub title: String,
    pub description: String,
    pub length: usize,
    /// Zero means no time limit.
    pub minutes: u32,
    /// Module indices with their relative weights.
    pub domains: Vec<(usize, u32)>,
    /// If it draws only from a set: the index into `Course::sets`.
    pub set: Option<usize>,
}

/// One of the app's labs, as this course uses it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct LabUse {
    pub id: String,
    pub topics: Vec<usize>,
    pub citations: Vec<Citation>,
}

/// One of the app's families of generated problems, as this course uses it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Family {
    pub id: String,
    pub topic: usize,
    pub also: Vec<usize>,
    pub citations: Vec<Citation>,
    pub passage: Option<usize>,
}

impl Course {
    pub fn track_of(&self, topic: usize) -> usize {
        self.modules[self.topics[topic].module].track
    }

    pub fn module_of(&self, question: &impl Listed) -> usize {
        self.topics[question.place().topic].module
    }

    pub fn modules_in(&self, track: usize) -> impl Iterator<Item = usize> {
        (0..self.modules.len()).filter(move |&module| self.modules[module].track == track)
    }

    pub fn topics_in(&self, module: usize) -> impl Iterator<Item = usize> {
        (0..self.topics.len()).filter(move |&topic| self.topics[topic].module == module)
    }

    /// Indices into `sections`.
    pub fn sections_of(&self, topic: usize) -> Range<usize> {
        let start_of = |topic: usize| self.sections.partition_point(|section| section.topic < topic);
        start_of(topic)..start_of(topic + 1)
    }

    /// The one that holds the question's passage.
    pub fn section_of(&self, question: &Listing) -> Option<usize> {
        let at = question.passage?;
        self.sections_of(question.topic).find(|&section| self.sections[section].blocks.contains(&at))
    }

    pub fn topic_index(&self, id: &str) -> Option<usize> {
        self.topics.iter().position(|topic| topic.id == id)
    }

    pub fn module_index(&self, id: &str) -> Option<usize> {
        self.modules.iter().position(|module| module.id == id)
    }

    pub fn set_index(&self, id: &str) -> Option<usize> {
        self.sets.iter().position(|set| set.id == id)
    }
}

impl Blueprint {
    /// Whatever its module. A flashcard cannot be marked.
    pub fn may_ask(&self, kind: Kind, question: &impl Listed) -> bool {
        kind != Kind::Card && self.set.is_none_or(|set| question.place().sets.contains(&set))
    }

    /// For a paper of another length, at the same pace.
    pub fn minutes_for(&self, length: usize) -> u32 {
        (self.minutes * length as u32).div_ceil(self.length.max(1) as u32)
    }

    /// How many questions each domain gets, by largest remainder.
    pub fn quotas(&self) -> Vec<usize> {
        let total = self.domains.iter().map(|&(_, weight)| weight as usize).sum::<usize>().max(1);
        let shares: Vec<usize> =
            self.domains.iter().map(|&(_, weight)| self.length * weight as usize).collect();
        let mut quotas: Vec<usize> = shares.iter().map(|share| share / total).collect();
        for _ in quotas.iter().sum()..self.length {
            let shortfall = |&domain: &usize| shares[domain].saturating_sub(quotas[domain] * total);
            if let Some(domain) = (0..quotas.len()).rev().max_by_key(shortfall) {
                quotas[domain] += 1;
            }
        }
        quotas
    }
}
