//! Keeps a day's new questions to a few topics.

use super::placement::passed_topics;
use super::skips::Backlog;
use super::syllabus::those_first;
use super::{Catalog, History, Scope, skips};
use crate::bank::ItemId;
use crate::progress::Day;

pub struct Focus<'a> {
    goal: &'a Scope,
    catalog: &'a Catalog,
    /// The topics from which the plan has brought a new question today.
    begun: Vec<Option<usize>>,
    passed: Vec<bool>,
    backlog: Backlog,
}

impl<'a> Focus<'a> {
    pub fn new(goal: &'a Scope, catalog: &'a Catalog, history: &History, today: Day) -> Self {
        let (passed, backlog) = (passed_topics(catalog, history), Backlog::before(today, history));
        let mut focus = Self { goal, catalog, begun: Vec::new(), passed, backlog };
        let mut brought = skips::on(today, history);
        brought.retain(|item| !history.records.contains_key(item));
        let met =
            history.records.iter().filter(|(_, record)| record.first_day == today && record.is_from_plan);
        for item in met.map(|(&item, _)| item).chain(brought) {
            if !focus.is_begun(item) && !focus.backlog.returns(item) {
                focus.begun.push(focus.topic_of(item));
            }
        }
        focus
    }

    /// Brings forward all that is left of the first `most` topics, so that a day goes deeper and not wider.
    /// A passed objective has no steps, so it is not counted, and is not gone into more deeply. Nor does a
    /// skipped question that returns hold the day to its topic.
    pub fn narrow(&self, new: &[ItemId], most: usize) -> Vec<ItemId> {
        let (mut chosen, mut is_chosen) = (self.begun.clone(), Vec::new());
        chosen.retain(|&topic| !self.is_passed_objective(topic));
        for &item in new {
            let topic = self.topic_of(item);
            if self.is_passed_objective(topic) || self.backlog.returns(item) {
                is_chosen.push(chosen.len() < most || self.backlog.returns(item));
                continue;
            }
            if chosen.len() < most && !chosen.contains(&topic) {
                chosen.push(topic);
            }
            is_chosen.push(chosen.contains(&topic));
        }
        those_first(0..new.len(), |place| is_chosen[place]).map(|place| new[place]).collect()
    }

    /// How many to take when `fitting` fit, so that a topic is not opened for the first of several questions.
    pub fn tidy_end(&self, new: &[ItemId], fitting: usize) -> usize {
        let (Some((&last, before)), Some(&next)) = (new[..fitting].split_last(), new.get(fitting)) else {
            return fitting;
        };
        let is_own = |&item: &ItemId| self.topic_of(item) == self.topic_of(last);
        let is_opener = is_own(&next) && !self.is_begun(last) && !before.iter().any(is_own);
        fitting - usize::from(is_opener && !self.backlog.returns(last) && before.len() + self.begun.len() > 0)
    }

    fn topic_of(&self, item: ItemId) -> Option<usize> {
        self.goal.home_of(self.catalog.listing(item)?)
    }

    fn is_passed_objective(&self, topic: Option<usize>) -> bool {
        let (modules, topics) = (&self.catalog.modules, &self.catalog.topics);
        topic.is_some_and(|topic| self.passed[topic] && modules[topics[topic].module].weight.is_some())
    }

    fn is_begun(&self, item: ItemId) -> bool {
        self.begun.contains(&self.topic_of(item))
    }
}
