//! How well each topic is known.

use std::iter::Sum;

use super::{Catalog, History, Record, Scope};
use crate::bank::ItemId;
use crate::progress::{Day, Mark};

/// Recall is judged this far ahead, since everything is recalled a moment after it is answered.
const DAYS_AHEAD: i32 = 7;
/// With fewer questions asked, a topic is not yet called weak.
const ENOUGH_TO_JUDGE: u32 = 3;
/// A topic is weak if more than this share of its questions went wrong.
const WEAK_ABOVE: f32 = 0.25;
/// What a missed question counts for once it has been learnt after all.
const SETTLED_MISS: f32 = 0.5;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Mastery {
    pub questions: u32,
    pub seen: u32,
    /// How many would be recalled a week from now. One that was last missed counts as none.
    pub recalled: f32,
    /// Those seen, and those left blank in a mock.
    pub asked: u32,
    pub missed: u32,
    /// Of the missed, those that have been learnt since.
    pub settled: u32,
    /// First attempts that were a fair test.
    pub first_tries: u32,
    pub first_hits: u32,
}

impl Mastery {
    pub fn share(self) -> f32 {
        self.recalled / self.questions.max(1) as f32
    }

    pub fn share_seen(self) -> f32 {
        self.seen as f32 / self.questions.max(1) as f32
    }

    pub fn share_of_seen(self) -> f32 {
        self.recalled / self.seen.max(1) as f32
    }

    /// The share of first attempts that were right, if there were any.
    pub fn first_try_accuracy(self) -> Option<f32> {
        (self.first_tries > 0).then(|| self.first_hits as f32 / self.first_tries as f32)
    }

    pub(super) fn is_weak(self) -> bool {
        self.asked >= ENOUGH_TO_JUDGE && self.weakness() > WEAK_ABOVE
    }

    pub(super) fn weakness(self) -> f32 {
        ((self.missed - self.settled) as f32 + SETTLED_MISS * self.settled as f32) / self.asked.max(1) as f32
    }

    fn of_question(item: ItemId, history: &History, today: Day) -> Self {
        let (record, first_try) = (history.records.get(&item), history.first_try(item));
        let is_missed = history.ever_missed(item);
        Self {
            questions: 1,
            seen: record.is_some().into(),
            recalled: record
                .filter(|record| record.last_grade.is_right())
                .map_or(0.0, |record| record.recall_on(today + DAYS_AHEAD)),
            asked: (record.is_some() || is_missed).into(),
            missed: is_missed.into(),
            settled: (is_missed && !history.last_missed(item) && record.is_some_and(Record::is_settled))
                .into(),
            first_tries: first_try.is_some().into(),
            first_hits: first_try.is_some_and(|(_, is_right)| is_right).into(),
        }
    }
}

impl Sum for Mastery {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        parts.fold(Self::default(), |a, b| Self {
            questions: a.questions + b.questions,
            seen: a.seen + b.seen,
            recalled: a.recalled + b.recalled,
            asked: a.asked + b.asked,
            missed: a.missed + b.missed,
            settled: a.settled + b.settled,
            first_tries: a.first_tries + b.first_tries,
            first_hits: a.first_hits + b.first_hits,
        })
    }
}

/// For each topic, the mastery of its questions that are in `scope`.
pub fn by_topic(catalog: &Catalog, history: &History, scope: &Scope, today: Day) -> Vec<Mastery> {
    let mut topics = vec![Mastery::default(); catalog.topics.len()];
    for (item, question) in catalog.listed().filter(|&(item, question)| history.may_study(item, question)) {
        let Some(home) = scope.home_of(question) else { continue };
        topics[home] = [topics[home], Mastery::of_question(item, history, today)].into_iter().sum();
    }
    topics
}

pub fn of_goal(catalog: &Catalog, history: &History, today: Day) -> Mastery {
    by_topic(catalog, history, &Scope::new(catalog, &history.settings.goal), today).into_iter().sum()
}

/// The topics of one track, with the questions that it borrows from others.
pub fn of_track(catalog: &Catalog, history: &History, track: usize, today: Day) -> Vec<Mastery> {
    by_topic(catalog, history, &Scope::new(catalog, std::slice::from_ref(&catalog.tracks[track].id)), today)
}

/// Each topic as its own track counts it. A track is left empty until the learner has begun it, which
/// meeting a question that it shares with the goal does not do. The tracks of a goal are begun together.
pub fn of_begun_tracks(catalog: &Catalog, history: &History, today: Day) -> Vec<Mastery> {
    let goal = Scope::new(catalog, &history.settings.goal);
    let mut is_begun = vec![false; catalog.tracks.len()];
    for (_, question) in catalog.listed().filter(|&(item, _)| history.has_seen(item)) {
        is_begun[catalog.track_of(goal.home_of(question).unwrap_or(question.topic))] = true;
    }
    if is_begun.contains(&true) && !history.settings.goal.is_empty() {
        for topic in (0..catalog.topics.len()).filter(|&topic| goal.has_whole_topic(topic)) {
            is_begun[catalog.track_of(topic)] = true;
        }
    }
    let mut topics = vec![Mastery::default(); catalog.topics.len()];
    for track in (0..is_begun.len()).filter(|&track| is_begun[track]) {
        let counted = of_track(catalog, history, track, today).into_iter().enumerate();
        counted
            .filter(|(_, mastery)| mastery.questions > 0)
            .for_each(|(topic, mastery)| topics[topic] = mastery);
    }
    topics
}

/// Up to three topics in which the learner gets the most wrong.
pub fn weakest(topics: &[Mastery]) -> Vec<usize> {
    let mut weak: Vec<usize> = (0..topics.len()).filter(|&topic| topics[topic].is_weak()).collect();
    weak.sort_by(|&a, &b| topics[b].weakness().total_cmp(&topics[a].weakness()));
    weak.truncate(3);
    weak
}

/// The lessons, among the topics that have questions in `topics`, that have been neither read nor tested out of.
pub fn unread_lessons(
    catalog: &Catalog,
    history: &History,
    topics: &[Mastery],
) -> impl Iterator<Item = usize> {
    (0..topics.len()).filter(|&topic| topics[topic].questions > 0).filter(|&topic| {
        let topic = &catalog.topics[topic];
        topic.summary.is_some()
            && !history.is_marked(Mark::LessonRead, ItemId::of(&topic.id))
            && !history.is_marked(Mark::TestedOut, ItemId::of(&catalog.modules[topic.module].id))
    })
}
