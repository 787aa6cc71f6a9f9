//! Study for a test that is today or tomorrow, in rounds that each have an end.

use super::reviews::scheduled;
use super::session::{Purpose, Session};
pub use super::speed::minutes_in_a_cram as minutes_for;
use super::speed::seconds_in_a_cram;
use super::syllabus::{LONGEST_RUN, Syllabus};
use super::{Catalog, History, Record, Scope};
use crate::bank::ItemId;
use crate::progress::Day;
use crate::sorting::{rank, sort_by_rank};

/// About as long as attention lasts.
pub const ROUND_MINUTES: u32 = 30;
pub const WARM_UP: usize = 8;

/// A round's place among the day's. A stored session has it in its title.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RoundNumber {
    pub number: usize,
    /// How many it takes to have had every question of the goal right today.
    pub of: usize,
}

impl RoundNumber {
    /// `sessions` are the day's.
    pub fn next(sessions: &[&Session], catalog: &Catalog, history: &History, today: Day) -> Self {
        let finished = sessions.iter().filter(|session| session.current().is_none());
        let done =
            finished.filter_map(|session| Self::of(session)).map(|round| round.number).max().unwrap_or(0);
        let (open, length) = in_order(catalog, history, today);
        Self { number: done + 1, of: done + open.len().div_ceil(length) }
    }

    pub fn of(session: &Session) -> Option<Self> {
        let words: Vec<&str> = session.title.split([' ', ',']).collect();
        let (Purpose::Cram, ["Round", number, "of", of, ..]) = (session.purpose, &words[..]) else {
            return None;
        };
        Some(Self { number: number.parse().ok()?, of: of.parse().ok()? })
    }

    pub fn label(self) -> String {
        format!("Round {} of {}", self.number, self.of)
    }

    pub fn title(self, goal: &str) -> String {
        format!("{}, {goal}", self.label())
    }
}

/// Misses from earlier days take up to half of a round. Unseen questions follow, across every topic, and then
/// whatever has faded most. What was got right today is left out, so rounds come to an end.
pub fn round(catalog: &Catalog, history: &History, today: Day) -> Vec<ItemId> {
    let (mut round, length) = in_order(catalog, history, today);
    round.truncate(length);
    // In the course's order, since one topic leads to the next.
    let goal = Scope::new(catalog, &history.settings.goal);
    round.sort_by_key(|&item| catalog.listing(item).and_then(|question| goal.home_of(question)));
    round
}

/// All that is left to ask, and the length of a round.
fn in_order(catalog: &Catalog, history: &History, today: Day) -> (Vec<ItemId>, usize) {
    let length = ((ROUND_MINUTES * 60) as f32 / seconds_in_a_cram(history, today)).max(1.0) as usize;
    let goal = Scope::new(catalog, &history.settings.goal);
    let is_open = |&(item, record): &(ItemId, &Record)| {
        (record.last_day != today || !record.last_grade.is_right())
            && catalog.listing(item).is_some_and(|question| goal.contains(question))
    };
    let mut met: Vec<(ItemId, f32)> = scheduled(catalog, history)
        .filter(is_open)
        .map(|(item, record)| (item, record.recall_on(today + 1)))
        .collect();
    met.sort_by(|a, b| a.1.total_cmp(&b.1));
    let (mut misses, faded): (Vec<ItemId>, Vec<ItemId>) =
        met.into_iter().map(|(item, _)| item).partition(|&item| history.last_missed(item));
    let more_misses = misses.split_off(misses.len().min(length / 2));

    let syllabus = Syllabus::new(catalog, history);
    let fits = |&run: &usize| syllabus.first_round(run) + misses.len() <= length;
    let unseen = syllabus.breadth_first((1..=LONGEST_RUN).rfind(fits).unwrap_or(1), history);
    ([misses, unseen, more_misses, faded].concat(), length)
}

/// The goal's misses that have not been asked today, for the last minutes before the test. Each topic has its turn,
/// and those with the most misses go first.
pub fn warm_up(catalog: &Catalog, history: &History, today: Day) -> Vec<ItemId> {
    let mut by_topic = vec![Vec::new(); catalog.topics.len()];
    for item in in_order(catalog, history, today).0 {
        let is_waiting = history.last_missed(item) && history.records[&item].last_day != today;
        if let Some(question) = catalog.listing(item).filter(|_| is_waiting) {
            by_topic[question.topic].push(item);
        }
    }
    let mut misses = Vec::new();
    for own in &by_topic {
        misses.extend(own.iter().zip(0..).map(|(&item, turn)| (rank(turn, !own.len() as u64, 0), item)));
    }
    sort_by_rank(&mut misses, |&(rank, _)| rank);
    misses.into_iter().map(|(_, item)| item).collect()
}
