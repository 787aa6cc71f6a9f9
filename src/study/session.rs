//! A run of questions with feedback after each.

use std::collections::VecDeque;

use fastrand::Rng;
use fnv::FnvHashSet;
use serde::{Deserialize, Serialize};

use super::Catalog;
use crate::bank::{ItemId, Key};
use crate::progress::{EventId, Mode, Response, Showing, envelope};

/// A miss comes back after this many other questions, if there are that many.
const GAP: usize = 4;
const TEST_OUT_PERCENT: usize = 80;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Purpose {
    /// A miss returns once.
    Practice,
    /// A miss returns until it is right.
    Cram,
    /// The daily plan. A miss returns once.
    Review,
    /// One try at each question: to test out of a module, or to be placed in a track.
    TestOut(ItemId),
    /// More reviews or new questions than the daily plan asks for. A miss returns once.
    Extra,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Session {
    pub title: String,
    pub purpose: Purpose,
    /// The current question is first.
    queue: VecDeque<Showing>,
    /// The answer to the current question, while its feedback shows.
    answered: Option<Attempt>,
    done: Vec<(Showing, Outcome)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    pub response: Response,
    pub event: EventId,
    pub standing: Standing,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Standing {
    Right,
    Wrong,
    Guessed,
    Overruled,
}

impl Standing {
    pub fn is_known(self) -> bool {
        matches!(self, Self::Right | Self::Overruled)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Outcome {
    Skipped,
    Answered(EventId, Standing),
    /// With what was entered, and the edition of the key that it points into.
    Entered(Attempt, u16),
}

impl Outcome {
    fn answer(&self) -> Option<(EventId, Standing)> {
        match *self {
            Self::Skipped => None,
            Self::Answered(event, standing) | Self::Entered(Attempt { event, standing, .. }, _) => {
                Some((event, standing))
            }
        }
    }
}

/// How each question went at its first showing.
#[derive(Debug, Default, PartialEq)]
pub struct Summary {
    pub right: Vec<Showing>,
    pub missed: Vec<Showing>,
    pub skipped: Vec<Showing>,
    /// How many of the missed were not got right later.
    pub unmended: usize,
}

/// How far a session has got, counting each question once however often it comes back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Progress {
    pub total: usize,
    /// The current question and those before it.
    pub met: usize,
    /// Those that will not come back.
    pub settled: usize,
}

impl Summary {
    pub fn passes_test_out(&self) -> bool {
        let asked = self.right.len() + self.missed.len() + self.skipped.len();
        asked > 0 && self.right.len() * 100 >= asked * TEST_OUT_PERCENT
    }
}

impl Session {
    pub fn new(title: String, purpose: Purpose, questions: &[ItemId], rng: &mut Rng) -> Self {
        let queue = questions.iter().map(|&question| Showing { question, seed: rng.u32(..) }).collect();
        Self { title, purpose, queue, answered: None, done: Vec::new() }
    }

    /// The session of the daily plan.
    pub fn daily(questions: &[ItemId], rng: &mut Rng) -> Self {
        Self::new("Today's session".into(), Purpose::Review, questions, rng)
    }

    pub fn mode(&self) -> Mode {
        if matches!(self.purpose, Purpose::Review | Purpose::Extra) { Mode::Review } else { Mode::Practice }
    }

    pub fn current(&self) -> Option<Showing> {
        self.queue.front().copied()
    }

    pub fn attempt(&self) -> Option<&Attempt> {
        self.answered.as_ref()
    }

    pub fn steps_done(&self) -> usize {
        self.done.len()
    }

    pub fn steps_left(&self) -> usize {
        self.queue.len()
    }

    pub fn progress(&self) -> Progress {
        let done: FnvHashSet<ItemId> = self.done.iter().map(|(ask, _)| ask.question).collect();
        let returning = self.waiting().filter(|item| done.contains(item)).count();
        Progress {
            total: done.len() + self.queue.len() - returning,
            met: done.len() + usize::from(self.current().is_some() && !self.is_retry()),
            settled: done.len().saturating_sub(returning),
        }
    }

    /// Whether a section of a lesson could come before the current question.
    pub fn may_teach(&self) -> bool {
        self.answered.is_none() && !matches!(self.purpose, Purpose::TestOut(_))
    }

    pub(super) fn misses_of(&self, item: ItemId) -> usize {
        let is_miss = |outcome: &Outcome| outcome.answer().is_some_and(|(_, standing)| !standing.is_known());
        self.done.iter().filter(|(ask, outcome)| ask.question == item && is_miss(outcome)).count()
    }

    /// The first question, while it is the only one that has been left behind.
    pub(super) fn only_one_done(&self) -> Option<ItemId> {
        self.done.first().filter(|_| self.done.len() == 1).map(|(ask, _)| ask.question)
    }

    /// Puts a question in place of the current one, which leaves the session as long as it was.
    pub fn ask_instead(&mut self, item: ItemId) {
        match (self.queue.iter().position(|ask| ask.question == item), self.queue.front_mut()) {
            (Some(place), _) => self.queue.swap(0, place),
            (None, Some(current)) => current.question = item,
            (None, None) => {}
        }
    }

    /// The current question and those after it.
    pub fn waiting(&self) -> impl Iterator<Item = ItemId> {
        self.queue.iter().map(|ask| ask.question)
    }

    pub fn is_half_done_cram(&self) -> bool {
        self.purpose == Purpose::Cram && self.can_undo() && !self.queue.is_empty()
    }

    /// Whether the current question was already missed in this session.
    pub fn is_retry(&self) -> bool {
        self.current().is_some_and(|current| self.last_outcome(current.question).is_some())
    }

    /// The current question, if skipping it would use up its place in the daily plan.
    pub fn place_in_plan(&self) -> Option<ItemId> {
        let is_open = self.purpose == Purpose::Review && self.answered.is_none() && !self.is_retry();
        self.current().filter(|_| is_open).map(|ask| ask.question)
    }

    fn last_outcome(&self, item: ItemId) -> Option<&Outcome> {
        self.done.iter().rfind(|(ask, _)| ask.question == item).map(|(_, outcome)| outcome)
    }

    /// Answers the current question, or amends its answer.
    pub fn answer(&mut self, attempt: Attempt) {
        self.answered = Some(attempt);
    }

    /// Moves on. A question that was not answered is skipped.
    pub fn advance(&mut self) {
        self.move_on(None);
    }

    /// Moves on, and keeps what was entered for the summary.
    pub fn advance_in(&mut self, catalog: &Catalog) {
        self.move_on(
            self.current()
                .and_then(|ask| catalog.instantiate(ask))
                .map(|question| fingerprint(&question.key)),
        );
    }

    fn move_on(&mut self, edition: Option<u16>) {
        let Some(ask) = self.queue.pop_front() else { return };
        let outcome = match (self.answered.take(), edition) {
            (Some(attempt), Some(edition)) => Outcome::Entered(attempt, edition),
            (Some(attempt), None) => Outcome::Answered(attempt.event, attempt.standing),
            (None, _) => Outcome::Skipped,
        };
        if let Some(place) = self.place_to_return(ask.question, &outcome) {
            self.queue.insert(place, Showing { seed: ask.seed.wrapping_add(1), ..ask });
        }
        self.done.push((ask, outcome));
    }

    fn place_to_return(&self, item: ItemId, outcome: &Outcome) -> Option<usize> {
        let (before, end) = (self.last_outcome(item), self.queue.len());
        match (self.purpose, outcome.answer()) {
            (Purpose::TestOut(_), _) => None,
            (_, Some((_, standing))) if standing.is_known() => None,
            (purpose, Some(_)) => (purpose == Purpose::Cram || before.is_none()).then_some(GAP.min(end)),
            // A skipped retry goes to the back, but not twice running, or a cram could never be skipped to its end.
            (Purpose::Cram, None) => (end > 0 && before.and_then(Outcome::answer).is_some()).then_some(end),
            (_, None) => None,
        }
    }

    /// The session with `plan` for its questions yet to be met, and its retries kept. Gives nothing if that
    /// leaves none, or if the plan asks again for one answered here, as it does once the day has turned.
    pub(super) fn following(mut self, plan: &[ItemId], rng: &mut Rng) -> Option<Self> {
        let wanted: FnvHashSet<ItemId> = plan.iter().copied().collect();
        if self.done.iter().any(|(ask, outcome)| outcome.answer().is_some() && wanted.contains(&ask.question))
        {
            return None;
        }
        let held: FnvHashSet<ItemId> = self.done.iter().map(|(ask, _)| ask.question).collect();
        self.queue.retain(|ask| held.contains(&ask.question) || wanted.contains(&ask.question));
        let is_planned = |item: &ItemId| !held.contains(item);
        let mut asks: Vec<Showing> = Vec::new();
        for &question in plan.iter().filter(|item| is_planned(item)) {
            let waiting = self.queue.iter().find(|ask| ask.question == question).copied();
            asks.push(waiting.unwrap_or_else(|| Showing { question, seed: rng.u32(..) }));
        }
        // A plan that brings other questions brings its own order too, so that each topic is taught in one piece.
        if asks.len() > self.waiting().filter(is_planned).count() {
            let mut asks = asks.into_iter();
            for (place, ask) in self.queue.iter_mut().filter(|ask| is_planned(&ask.question)).zip(&mut asks) {
                *place = ask;
            }
            self.queue.extend(asks);
        }
        self.current().is_some().then_some(self)
    }

    pub fn can_undo(&self) -> bool {
        self.answered.is_some() || !self.done.is_empty()
    }

    /// Takes back the latest answer or skip. Returns the event that must be undone in the log.
    pub fn undo(&mut self) -> Option<EventId> {
        if let Some(attempt) = self.answered.take() {
            return Some(attempt.event);
        }
        let (ask, outcome) = self.done.pop()?;
        self.queue.retain(|waiting| waiting.question != ask.question);
        self.queue.push_front(ask);
        outcome.answer().map(|(event, _)| event)
    }

    /// Drops waiting questions that have left the course.
    pub fn retain(&mut self, exists: impl Fn(ItemId) -> bool) {
        if self.current().is_some_and(|ask| !exists(ask.question)) {
            self.answered = None;
        }
        self.queue.retain(|ask| exists(ask.question));
    }

    /// The attempt at one showing, unless the question's key has been edited since.
    pub fn attempt_at(&self, ask: Showing, catalog: &Catalog) -> Option<&Attempt> {
        let current = fingerprint(&catalog.instantiate(ask)?.key);
        self.done.iter().find_map(|(shown, outcome)| match outcome {
            Outcome::Entered(attempt, edition) if *shown == ask && *edition == current => Some(attempt),
            _ => None,
        })
    }

    pub fn summary(&self) -> Summary {
        let mut summary = Summary::default();
        let (mut counted, mut known) = (FnvHashSet::default(), FnvHashSet::default());
        for (ask, outcome) in &self.done {
            let is_known = outcome.answer().map(|(_, standing)| standing.is_known());
            if is_known == Some(true) {
                known.insert(ask.question);
            }
            match is_known {
                _ if !counted.insert(ask.question) => {}
                Some(true) => summary.right.push(*ask),
                Some(false) => summary.missed.push(*ask),
                None => summary.skipped.push(*ask),
            }
        }
        summary.unmended = summary.missed.iter().filter(|ask| !known.contains(&ask.question)).count();
        summary
    }
}

/// Changes when the key does.
pub(super) fn fingerprint(key: &Key) -> u16 {
    ItemId::of(&envelope::seal(key)).bits() as u16
}
