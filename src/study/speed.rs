//! How long study takes this learner.

use super::teaching::{self, Reading};
use super::{Catalog, History, Tally, skips};
use crate::bank::ItemId;
use crate::progress::Day;

const USUAL_ANSWER_SECONDS: f32 = 20.0;
const FEEDBACK_SECONDS: f32 = 10.0;
/// The learner's own record outweighs each usual figure once it has this many answers. Misses are more a matter of luck.
const ANSWERS_TO_KNOW_SPEED: f32 = 5.0;
const ANSWERS_TO_KNOW_MISSES: f32 = 15.0;
const USUAL_WRONG_SHARE: f32 = 0.28;
/// A miss comes back once, and is then mostly right, so retries are more common than wrong answers.
const RETRIES_PER_WRONG_SHARE: f32 = 1.3;
/// At least this many come to each new question, once reviews fall due.
const REVIEWS_PER_NEW: f32 = 0.5;
/// A cram's questions come untaught, and each miss returns until it is right.
const ANSWERS_IN_A_CRAM: f32 = 1.5;
/// Keeps rounding from costing a day its last question, or adding a minute to it.
const SPARE_SECONDS: f32 = 0.01;

/// What the daily plan has taken of a day so far, with what was skipped.
#[derive(Clone, Copy, Default)]
pub struct Spent {
    /// Questions.
    pub new: usize,
    pub reviews: usize,
    /// Seconds, reading included.
    pub on_new: f32,
    pub in_all: f32,
}

impl Spent {
    pub fn on(catalog: &Catalog, history: &History, day: Day) -> Self {
        let (mut tally, seconds_each) = (history.tally(day), seconds_a_question(history, day));
        for item in skips::on(day, history) {
            match history.records.get(&item) {
                Some(record) if record.first_day < day => tally.planned_reviews += 1,
                _ => tally.planned_new += 1,
            }
        }
        let asking = |questions: u32| questions as f32 * seconds_each;
        let read = teaching::seconds_read(history, day);
        let first_read = if read == 0 { 0 } else { teaching::seconds_first_read(catalog, history, day) };
        Self {
            new: tally.planned_new as usize,
            reviews: tally.planned_reviews as usize,
            on_new: asking(tally.planned_new) + first_read as f32,
            in_all: asking(tally.planned_new + tally.planned_reviews) + read as f32,
        }
    }
}

/// What is left of a day.
#[derive(Clone)]
pub struct Time<'a> {
    seconds: f32,
    seconds_each: f32,
    reading: Reading<'a>,
}

impl<'a> Time<'a> {
    pub fn new(catalog: &'a Catalog, history: &'a History, today: Day, seconds: f32) -> Self {
        let reading = Reading::new(catalog, history, today);
        Self { seconds, seconds_each: seconds_a_question(history, today), reading }
    }

    pub fn most_questions(&self) -> usize {
        (self.seconds / self.seconds_each) as usize + 1
    }

    /// The seconds that would be left after all of these.
    pub fn left_after(&self, items: &[ItemId]) -> f32 {
        let mut time = self.clone();
        if time.take(items, self.seconds) == items.len() { time.seconds } else { 0.0 }
    }

    /// Takes questions from the start for as long as they fit, and says how many.
    pub fn take(&mut self, items: &[ItemId], at_most: f32) -> usize {
        let floor = (self.seconds - at_most).max(0.0) - SPARE_SECONDS;
        let fits = |item: &&ItemId| {
            let left = self.seconds - self.seconds_each - self.reading.cost(**item) as f32;
            if left >= floor {
                self.seconds = left;
                self.reading.add(**item);
            }
            left >= floor
        };
        items.iter().take_while(fits).count()
    }
}

/// For questions that bring no reading.
pub fn minutes_for(questions: usize, history: &History, today: Day) -> u32 {
    minutes(questions as f32 * seconds_a_question(history, today))
}

pub fn minutes_with_reading(items: &[ItemId], catalog: &Catalog, history: &History, today: Day) -> u32 {
    let mut reading = Reading::new(catalog, history, today);
    let read: u32 = items.iter().map(|&item| reading.add(item)).sum();
    minutes(items.len() as f32 * seconds_a_question(history, today) + read as f32)
}

pub fn minutes_in_a_cram(questions: usize, history: &History, today: Day) -> u32 {
    minutes(questions as f32 * seconds_in_a_cram(history, today))
}

fn minutes(seconds: f32) -> u32 {
    ((seconds - 2.0 * SPARE_SECONDS) / 60.0).ceil() as u32
}

pub fn seconds_in_a_cram(history: &History, today: Day) -> f32 {
    recent(history, today, 0.0).0 * ANSWERS_IN_A_CRAM
}

/// With its retry, as often as this learner needs one.
pub fn seconds_a_question(history: &History, today: Day) -> f32 {
    with_retry(recent(history, today, 0.0))
}

/// What `seconds_a_question` will come to after today. A first few days hold mostly new questions, and so more misses
/// than the later ones, with their reviews.
pub fn seconds_in_the_coming_days(history: &History, today: Day) -> f32 {
    let to_come = |tally: &Tally| tally.planned_new as f32 * REVIEWS_PER_NEW - tally.planned_reviews as f32;
    let reviews = month_before(today + 1, history).map(to_come).sum::<f32>().max(0.0);
    with_retry(recent(history, today + 1, reviews))
}

/// Those that `seconds_in_the_coming_days` rests on.
pub fn answers_lately(history: &History, today: Day) -> u32 {
    month_before(today + 1, history).map(|tally| tally.answers).sum()
}

fn with_retry((seconds, wrong_share): (f32, f32)) -> f32 {
    seconds * (1.0 + (RETRIES_PER_WRONG_SHARE * wrong_share).min(1.0))
}

fn month_before(day: Day, history: &History) -> impl Iterator<Item = &Tally> {
    history.days.range(day + -30..day).map(|(_, tally)| tally)
}

/// The seconds that an answer and its feedback take, and the share of answers that are wrong. They are those of the
/// month before today, so that today's plan holds still while it is worked.
fn recent(history: &History, today: Day, reviews_supposed: f32) -> (f32, f32) {
    let (mut answers, mut seconds, mut wrong) =
        (0.0, ANSWERS_TO_KNOW_SPEED * USUAL_ANSWER_SECONDS, ANSWERS_TO_KNOW_MISSES * USUAL_WRONG_SHARE);
    for tally in month_before(today, history) {
        answers += tally.answers as f32;
        seconds += tally.seconds as f32;
        wrong += (tally.answers - tally.right) as f32;
    }
    (
        seconds / (answers + ANSWERS_TO_KNOW_SPEED) + FEEDBACK_SECONDS,
        (wrong + reviews_supposed * (1.0 - history.settings.retention()))
            / (answers + ANSWERS_TO_KNOW_MISSES + reviews_supposed),
    )
}
