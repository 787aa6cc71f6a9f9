//! Where the learner stands at each topic of a track.

use super::due::days_to_exam;
use super::mastery::{self, Mastery};
use super::placement::passed_topics;
use super::plan::{covered_topics, unseen_in_order};
use super::reviews::scheduled;
use super::{Catalog, History, Scope, samples};
use crate::bank::ItemId;
use crate::progress::{Day, Mark};

/// A topic is done once its lesson is read and this share of its questions met.
const ENOUGH_MET: f32 = 0.8;
/// A question has faded once its recall is this far below the learner's target retention.
const FADED_BY: f32 = 0.05;
/// A miss fades within a day, but the plan brings that back by itself.
const DAYS_TO_FADE: u32 = 3;
/// A topic is fading once one in this many of the questions met have.
const FADING_ONE_IN: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    Ahead,
    Begun,
    /// It has had the share that there is time for before the exam, and is not weak.
    Covered,
    Done,
    Fading,
    /// By testing out or by placement, and not begun since.
    Passed,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Stop {
    pub topic: usize,
    pub stage: Stage,
    /// It stays so while it is fading.
    pub is_done: bool,
    pub is_read: bool,
    pub is_passed: bool,
    pub mastery: Mastery,
    pub faded: Vec<ItemId>,
}

/// In the course's order.
pub fn of_track(catalog: &Catalog, history: &History, track: usize, today: Day) -> Vec<Stop> {
    let scope = Scope::new(catalog, std::slice::from_ref(&catalog.tracks[track].id));
    let mut faded = vec![Vec::new(); catalog.topics.len()];
    for (item, record) in scheduled(catalog, history) {
        let has_faded = record.days_since(today) >= DAYS_TO_FADE
            && record.recall_on(today) < history.settings.retention() - FADED_BY;
        if let Some(topic) = catalog.listing(item).filter(|_| has_faded).and_then(|own| scope.home_of(own)) {
            faded[topic].push(item);
        }
    }
    let (masteries, passed) =
        (mastery::by_topic(catalog, history, &scope, today), passed_topics(catalog, history));
    let mut sampled = vec![0; catalog.topics.len()];
    for item in samples::all(history) {
        if let Some(topic) = catalog.listing(item).and_then(|own| scope.home_of(own)) {
            sampled[topic] += 1;
        }
    }
    let covered = covered_topics(catalog, history, today);
    let stop = |(index, faded): (usize, Vec<ItemId>)| {
        let (topic, mastery) = (&catalog.topics[index], masteries[index]);
        let is_read = history.is_marked(Mark::LessonRead, ItemId::of(&topic.id));
        let is_passed = passed[index]
            || history.is_marked(Mark::TestedOut, ItemId::of(&catalog.modules[topic.module].id));
        let is_met = mastery.seen as f32 >= ENOUGH_MET * mastery.questions as f32;
        let is_begun = is_read || mastery.seen > sampled[index];
        let is_done = is_met
            && (is_read || is_passed && is_begun || mastery.seen == mastery.questions && mastery.seen > 0);
        let stage = if faded.len() > 1 && faded.len() * FADING_ONE_IN >= mastery.seen as usize {
            Stage::Fading
        } else if is_done {
            Stage::Done
        } else if covered.contains(&index) && !mastery.is_weak() {
            Stage::Covered
        } else if is_begun {
            Stage::Begun
        } else if is_passed {
            Stage::Passed
        } else {
            Stage::Ahead
        };
        Stop { topic: index, stage, is_done, is_read, is_passed, mastery, faded }
    };
    faded.into_iter().enumerate().filter(|&(topic, _)| catalog.track_of(topic) == track).map(stop).collect()
}

/// The first lesson that is neither read nor passed, and whose questions have not all been met. One of the
/// goal goes before others. Before an exam the plan's order is followed, and the goal's track offers nothing outside it.
pub fn next_lesson(stops: &[Stop], catalog: &Catalog, history: &History, today: Day) -> Option<usize> {
    let goal = Scope::new(catalog, &history.settings.goal);
    let of_goal = mastery::by_topic(catalog, history, &goal, today);
    let is_in_goal = |topic: usize| of_goal[topic].questions > 0;
    let keeps_to_goal = history.settings.exam_day.is_some_and(|day| day >= today)
        && stops.iter().any(|stop| is_in_goal(stop.topic));
    let mut open = stops
        .iter()
        .filter(|stop| is_in_goal(stop.topic) || !keeps_to_goal)
        .filter(|stop| catalog.topics[stop.topic].summary.is_some() && !stop.is_read && !stop.is_passed)
        .filter(|stop| stop.mastery.seen < stop.mastery.questions.max(1))
        .map(|stop| stop.topic);
    let planned = days_to_exam(&history.settings, today).and_then(|_| {
        let order = unseen_in_order(catalog, history, today);
        let mut topics = order.into_iter().filter_map(|item| goal.home_of(catalog.listing(item)?));
        topics.find(|&topic| open.clone().any(|own| own == topic))
    });
    planned.or(open.clone().find(|&topic| is_in_goal(topic))).or(open.next())
}
