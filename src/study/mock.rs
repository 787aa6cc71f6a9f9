//! Setting up a mock exam and drawing its questions.

use fastrand::Rng;

use super::{Catalog, History, Scope, siblings};
use crate::bank::{Blueprint, ItemId, Kind};

pub const MAX_QUESTIONS: usize = 200;
pub const MAX_MINUTES: u32 = 600;
const USUAL_LENGTH: usize = 20;

/// A mock as its link gives it: one of the course's blueprints, with anything that the learner changed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mock {
    pub blueprint: Option<String>,
    pub length: Option<usize>,
    /// Zero means no time limit.
    pub minutes: Option<u32>,
    /// Module ids with their weights. With none, those of the blueprint.
    pub domains: Vec<(String, u32)>,
}

impl Mock {
    pub fn of(blueprint: &Blueprint) -> Self {
        Self { blueprint: Some(blueprint.id.clone()), ..Self::default() }
    }

    /// It spells the blueprint out, unless that is as the course gives it.
    pub fn matching(blueprint: &Blueprint, catalog: &Catalog) -> Self {
        if catalog.blueprints.contains(blueprint) {
            return Self::of(blueprint);
        }
        let named = |&(module, weight): &(usize, u32)| (catalog.modules[module].id.clone(), weight);
        Self {
            length: Some(blueprint.length),
            minutes: Some(blueprint.minutes),
            domains: blueprint.domains.iter().map(named).collect(),
            ..Self::of(blueprint)
        }
    }

    /// The mock that would be sat. It is shorter than asked if its modules hold too few questions.
    pub fn resolve(&self, catalog: &Catalog) -> Blueprint {
        let mut blueprint = self.as_asked(catalog);
        if !blueprint.domains.is_empty() {
            let held = blueprint
                .domains
                .iter()
                .flat_map(|&(module, _)| pool_of(&blueprint, catalog, module))
                .count();
            blueprint.length = blueprint.length.min(held);
        }
        blueprint
    }

    pub fn as_asked(&self, catalog: &Catalog) -> Blueprint {
        let base = catalog.blueprints.iter().find(|blueprint| Some(&blueprint.id) == self.blueprint.as_ref());
        let mut blueprint = base.cloned().unwrap_or_else(|| Blueprint {
            id: String::new(),
            title: "Your own mock".into(),
            description: String::new(),
            length: USUAL_LENGTH,
            minutes: 25,
            domains: Vec::new(),
            set: None,
        });
        blueprint.length = self.length.unwrap_or(blueprint.length).clamp(1, MAX_QUESTIONS);
        blueprint.minutes = self.minutes.unwrap_or(blueprint.minutes).min(MAX_MINUTES);
        if !self.domains.is_empty() {
            let weight_of = |id: &String| {
                self.domains.iter().find(|(named, _)| named == id).map(|&(_, weight)| weight.min(100))
            };
            let weights = catalog
                .modules
                .iter()
                .enumerate()
                .filter_map(|(index, module)| Some((index, weight_of(&module.id)?)));
            blueprint.domains = weights.filter(|&(_, weight)| weight > 0).collect();
            if base.is_some_and(|base| base.domains.len() > blueprint.domains.len()) {
                blueprint.title += ", your modules";
                blueprint.description = "A paper on the modules below, and on no others.".into();
            }
        }
        blueprint
    }
}

/// The questions that a mock may take from a module: all but the flashcards, which cannot be marked.
pub fn pool(catalog: &Catalog, module: usize) -> impl Iterator<Item = ItemId> {
    let entries = catalog
        .listed()
        .filter(move |(_, question)| catalog.module_of(question) == module && question.kind != Kind::Card);
    entries.map(|(item, _)| item)
}

fn pool_of(blueprint: &Blueprint, catalog: &Catalog, module: usize) -> impl Iterator<Item = ItemId> {
    pool(catalog, module).filter(|&item| {
        catalog.listing(item).is_some_and(|question| blueprint.may_ask(question.kind, question))
    })
}

/// The course's mocks that the goal leads to.
pub fn of_goal<'a>(catalog: &'a Catalog, goal: &Scope) -> impl Iterator<Item = &'a Blueprint> {
    catalog.blueprints.iter().filter(move |blueprint| match blueprint.set {
        Some(set) => goal.has_set(set),
        None => {
            let mut topics = blueprint.domains.iter().flat_map(|&(module, _)| catalog.topics_in(module));
            topics.any(|topic| goal.has_whole_topic(topic))
        }
    })
}

/// The same, each without the modules that the goal leaves out, and shorter for it. An exam with published weights
/// asks about them anyway.
pub fn fitted_to_goal(catalog: &Catalog, goal: &Scope) -> Vec<Blueprint> {
    let is_asked = |&(module, _): &(usize, u32)| {
        catalog.modules[module].weight.is_some()
            || catalog.topics_in(module).any(|topic| goal.has_whole_topic(topic))
    };
    let fitted = |whole: &Blueprint| {
        if whole.set.is_some() || whole.domains.iter().all(is_asked) {
            return whole.clone();
        }
        let mut part = whole.clone();
        part.domains.retain(is_asked);
        let share = whole.length * part.domains.len() / whole.domains.len();
        part.length = share.max(USUAL_LENGTH).min(whole.length);
        part.minutes = whole.minutes_for(part.length);
        Mock::matching(&part, catalog).resolve(catalog)
    };
    of_goal(catalog, goal).map(fitted).collect()
}

/// Unseen questions come first, reserved ones before the rest; then those not answered for longest.
/// What one domain cannot fill is made up from the others.
pub fn draw(blueprint: &Blueprint, catalog: &Catalog, history: &History, rng: &mut Rng) -> Vec<ItemId> {
    let preference = |item: &ItemId| {
        let is_reserved = catalog.listing(*item).is_some_and(|question| question.reserved);
        (history.has_seen(*item), history.records.get(item).map(|record| record.last_day), !is_reserved)
    };
    let (mut drawn, mut spare) = (Vec::new(), Vec::new());
    for (&(module, _), quota) in blueprint.domains.iter().zip(blueprint.quotas()) {
        let mut items: Vec<ItemId> = pool_of(blueprint, catalog, module).collect();
        rng.shuffle(&mut items);
        items.sort_by_key(preference);
        siblings::spread(&mut items, catalog);
        spare.extend(items.split_off(quota.min(items.len())));
        drawn.extend(items);
    }
    rng.shuffle(&mut spare);
    spare.sort_by_key(preference);
    spare.truncate(blueprint.length - drawn.len());
    drawn.extend(spare);
    rng.shuffle(&mut drawn);
    drawn
}

#[deprecated(note = "renamed to `MAX_QUESTIONS`")]
pub const MOST_QUESTIONS: usize = MAX_QUESTIONS;

#[deprecated(note = "renamed to `MAX_MINUTES`")]
pub const MOST_MINUTES: u32 = MAX_MINUTES;
