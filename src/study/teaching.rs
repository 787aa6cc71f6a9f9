//! Which sections of the lessons a session shows before a question, and what reading them costs.
//!
//! A step is not stored in its session. It follows from the history, so it is never shown twice on two devices.

use fnv::FnvHashSet;
use serde::{Deserialize, Serialize};

use super::placement::passed_topics;
use super::session::{Purpose, Session};
use super::{Catalog, History};
use crate::bank::{ItemId, Kind, Listing, Section};
use crate::progress::{Day, Entry, EntryKind, Mark, Mode};

/// Missed on this many days, or this many times in a session, a question gets its passage first.
const REPEATED: usize = 2;

/// Its subject is a section, or the question for which a section was brought back.
#[derive(Serialize, Deserialize)]
struct Read {
    day: Day,
    /// What it took from that day's minutes.
    seconds: u32,
}

impl EntryKind for Read {
    const NAME: &'static str = "section-read";
}

/// "I know this", said of a topic.
#[derive(Serialize, Deserialize)]
struct Known(bool);

impl EntryKind for Known {
    const NAME: &'static str = "topic-known";
}

#[derive(Serialize, Deserialize)]
struct QuestionsOnly(bool);

impl EntryKind for QuestionsOnly {
    const NAME: &'static str = "questions-only";
}

/// A section to read before the session's current question.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Step {
    /// Index into `Course::sections`.
    pub section: usize,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    New,
    /// This question was met today without its section, and missed.
    Missed(ItemId),
    MissedAgain(ItemId),
}

impl Step {
    /// The next that is due, of which there may be several in turn.
    pub fn before(session: &Session, catalog: &Catalog, history: &History, today: Day) -> Option<Self> {
        let item = session.current().filter(|_| session.may_teach())?.question;
        let reading = Reading::new(catalog, history, today);
        let misses = session.misses_of(item);
        let repeated = reading.reminder(item, misses);
        if !matches!(session.purpose, Purpose::Review | Purpose::Extra) {
            return repeated;
        }
        // A link to a goal opens with a question, and its section follows.
        let opener = session.only_one_done().filter(|&item| reading.is_new_today(item));
        let unseen = Some(item).filter(|item| !history.records.contains_key(item));
        let new = opener.into_iter().chain(unseen).flat_map(|item| reading.lead_up(item)).next();
        let untaught = reading.section_of(item).filter(|&section| {
            misses > 0 && reading.is_new_today(item) && !is_read(&catalog.sections[section], catalog, history)
        });
        new.map(|section| Self { section, cause: Cause::New })
            .or(untaught.map(|section| Self { section, cause: Cause::Missed(item) }))
            // The day's minutes allowed for no second look before a retry, so that waits for the next review.
            .or(repeated.filter(|_| misses == 0))
    }

    /// What to record once it has been read.
    pub fn entry(self, catalog: &Catalog, today: Day) -> Entry {
        let section = &catalog.sections[self.section];
        Entry::new(self.subject(catalog), &Read { day: today, seconds: section.seconds })
    }

    fn subject(self, catalog: &Catalog) -> ItemId {
        match self.cause {
            Cause::MissedAgain(question) => question,
            Cause::New | Cause::Missed(_) => catalog.sections[self.section].item,
        }
    }
}

/// Adds up the reading that questions bring with them, counting each section once.
#[derive(Clone)]
pub struct Reading<'a> {
    catalog: &'a Catalog,
    history: &'a History,
    today: Day,
    is_off: bool,
    /// Whether what the plan has had read today counts as unread.
    is_at_dawn: bool,
    /// By topic: whether its new questions come with steps.
    is_taught: Vec<bool>,
    counted: FnvHashSet<ItemId>,
}

impl<'a> Reading<'a> {
    pub fn new(catalog: &'a Catalog, history: &'a History, today: Day) -> Self {
        Self::as_of(catalog, history, today, false)
    }

    /// As it stood before today's steps.
    pub(super) fn at_dawn(catalog: &'a Catalog, history: &'a History, today: Day) -> Self {
        Self::as_of(catalog, history, today, true)
    }

    fn as_of(catalog: &'a Catalog, history: &'a History, today: Day, is_at_dawn: bool) -> Self {
        let is_taught = |(topic, is_passed): (usize, bool)| {
            let item = ItemId::of(&catalog.topics[topic].id);
            let mut lesson = catalog.sections[catalog.sections_of(topic)].iter();
            let is_read = history.is_marked(Mark::LessonRead, item)
                && !(is_at_dawn && lesson.any(|section| seconds_on(today, section, history) > 0));
            !is_passed && !is_read && !is_known(item, history)
        };
        let is_taught = passed_topics(catalog, history).into_iter().enumerate().map(is_taught).collect();
        Self {
            catalog,
            history,
            today,
            is_off: is_questions_only(history),
            is_at_dawn,
            is_taught,
            counted: FnvHashSet::default(),
        }
    }

    /// The seconds that this question, new or reviewed, would add.
    pub fn cost(&self, item: ItemId) -> u32 {
        self.steps(item).iter().map(|step| self.catalog.sections[step.section].seconds).sum()
    }

    /// Counts the question in, and gives the seconds that it added.
    pub fn add(&mut self, item: ItemId) -> u32 {
        self.count_in(self.steps(item))
    }

    /// The same, even if it has been met.
    pub(super) fn add_as_new(&mut self, item: ItemId) -> u32 {
        self.count_in(
            self.lead_up(item).into_iter().map(|section| Step { section, cause: Cause::New }).collect(),
        )
    }

    fn count_in(&mut self, steps: Vec<Step>) -> u32 {
        let added = steps.iter().filter(|step| self.counted.insert(step.subject(self.catalog)));
        added.map(|step| self.catalog.sections[step.section].seconds).sum()
    }

    /// Those that this question would add.
    pub fn steps(&self, item: ItemId) -> Vec<Step> {
        let mut steps: Vec<Step> = if self.history.records.contains_key(&item) {
            self.reminder(item, 0).into_iter().collect()
        } else {
            self.lead_up(item).into_iter().map(|section| Step { section, cause: Cause::New }).collect()
        };
        steps.retain(|step| !self.counted.contains(&step.subject(self.catalog)));
        steps
    }

    fn section_of(&self, item: ItemId) -> Option<usize> {
        self.catalog.section_of(self.catalog.listing(item).filter(|_| !self.is_off)?)
    }

    fn is_new_today(&self, item: ItemId) -> bool {
        self.history.records.get(&item).is_none_or(|record| record.first_day == self.today)
    }

    /// The question's section, unless it has been read, with those beside it that no question would bring.
    fn lead_up(&self, item: ItemId) -> Vec<usize> {
        let sections = &self.catalog.sections;
        let Some(own) = self.section_of(item).filter(|&own| self.is_taught[sections[own].topic]) else {
            return Vec::new();
        };
        let lesson = self.catalog.sections_of(sections[own].topic);
        let is_asked = |&section: &usize| sections[section].is_asked;
        let first = (lesson.start..own).rfind(is_asked).map_or(lesson.start, |before| before + 1);
        let end = if (own + 1..lesson.end).any(|later| is_asked(&later)) { own + 1 } else { lesson.end };
        let is_unread = |&section: &usize| {
            let read = self.history.entry::<Read>(sections[section].item);
            read.is_none_or(|read| self.is_at_dawn && read.day == self.today && read.seconds > 0)
        };
        (first..end).filter(is_unread).collect()
    }

    /// At most once a day for a question.
    fn reminder(&self, item: ItemId, misses_in_session: usize) -> Option<Step> {
        let record = self.history.records.get(&item)?;
        let is_repeated = misses_in_session >= REPEATED
            || usize::from(record.days_missed) >= REPEATED && self.history.last_missed(item);
        if !is_repeated || self.history.entry(item).is_some_and(|read: Read| read.day == self.today) {
            return None;
        }
        Some(Step { section: self.section_of(item)?, cause: Cause::MissedAgain(item) })
    }
}

/// Whether the question was last missed, and its section is still to be read.
pub(super) fn is_untaught_miss(item: ItemId, catalog: &Catalog, history: &History) -> bool {
    let missed = catalog.listing(item).filter(|_| history.last_missed(item) && !is_questions_only(history));
    let section = missed.and_then(|question| catalog.section_of(question));
    section.is_some_and(|section| !is_read(&catalog.sections[section], catalog, history))
}

/// The seconds that steps took from a day's minutes.
pub fn seconds_read(history: &History, day: Day) -> u32 {
    history
        .entries()
        .filter(|read: &Read| read.day == day)
        .map(|read| read.seconds)
        .fold(0, u32::saturating_add)
}

/// Those of them that were not second looks.
pub(super) fn seconds_first_read(catalog: &Catalog, history: &History, day: Day) -> u32 {
    catalog.sections.iter().map(|section| seconds_on(day, section, history)).fold(0, u32::saturating_add)
}

fn seconds_on(day: Day, section: &Section, history: &History) -> u32 {
    history.entry(section.item).filter(|read: &Read| read.day == day).map_or(0, |read| read.seconds)
}

/// Whether a plan has passed over the section before this one, so that its number would look like a jump.
pub fn follows_a_gap(section: usize, catalog: &Catalog, history: &History) -> bool {
    section > catalog.sections_of(catalog.sections[section].topic).start
        && !is_read(&catalog.sections[section - 1], catalog, history)
}

pub fn is_read(section: &Section, catalog: &Catalog, history: &History) -> bool {
    history.entry::<Read>(section.item).is_some()
        || history.is_marked(Mark::LessonRead, ItemId::of(&catalog.topics[section.topic].id))
}

/// For a section that was read in its lesson, outside the day's minutes.
pub fn read_in_lesson(section: &Section, today: Day) -> Entry {
    Entry::new(section.item, &Read { day: today, seconds: 0 })
}

/// The topic's new questions will come without steps.
pub fn known(topic_id: &str) -> Entry {
    Entry::new(ItemId::of(topic_id), &Known(true))
}

pub fn not_known(topic_id: &str) -> Entry {
    Entry::new(ItemId::of(topic_id), &Known(false))
}

/// The topic of the current question, if "I know this" is all that keeps its section from coming first.
pub fn skipped_as_known(session: &Session, catalog: &Catalog, history: &History) -> Option<usize> {
    let item = session.current().filter(|_| session.mode() == Mode::Review)?.question;
    let section = &catalog.sections[catalog.section_of(catalog.listing(item)?)?];
    let is_skipped = is_known(ItemId::of(&catalog.topics[section.topic].id), history)
        && !history.records.contains_key(&item)
        && !is_read(section, catalog, history)
        && !is_questions_only(history)
        && !passed_topics(catalog, history)[section.topic];
    is_skipped.then_some(section.topic)
}

fn is_known(topic: ItemId, history: &History) -> bool {
    history.entry(topic).is_some_and(|Known(is_known)| is_known)
}

pub fn is_questions_only(history: &History) -> bool {
    history.entry(ItemId::of(QuestionsOnly::NAME)).is_some_and(|QuestionsOnly(is_on)| is_on)
}

pub fn questions_only(is_on: bool) -> Entry {
    Entry::new(ItemId::of(QuestionsOnly::NAME), &QuestionsOnly(is_on))
}

/// Orders a topic's questions: by section, and then from recognizing an answer to working one out.
pub fn rank(catalog: &Catalog, question: &Listing) -> (usize, u8) {
    let Some(section) = catalog.section_of(question) else { return (usize::MAX, 0) };
    let effort = match question.kind {
        Kind::Choice | Kind::TrueFalse => 0,
        Kind::Card | Kind::Blank | Kind::Multi | Kind::Match | Kind::Order => 1,
        Kind::Numeric => 2,
    };
    (section, effort * 2 + u8::from(question.is_long))
}

/// New questions as they are taught: topic by topic as they first come, in one run for each section.
pub fn runs(catalog: &Catalog, new: &[ItemId]) -> Vec<Vec<ItemId>> {
    let listings: Vec<&Listing> = new.iter().filter_map(|&item| catalog.listing(item)).collect();
    let key = |(place, question): (usize, &&Listing)| {
        let (section, effort) = rank(catalog, question);
        let topic = listings.iter().position(|other| other.topic == question.topic);
        // A question without a lesson is a run by itself.
        let run = (topic, section, (section == usize::MAX).then_some(place));
        (run, effort, question.item)
    };
    let mut keyed: Vec<_> = listings.iter().enumerate().map(key).collect();
    keyed.sort_by_key(|&(run, effort, _)| (run, effort));
    keyed.chunk_by(|a, b| a.0 == b.0).map(|run| run.iter().map(|&(.., item)| item).collect()).collect()
}
