//! The expected score on a mock of questions never seen. docs/readiness.md gives the method and its limits.

mod advice;
mod exam_day;
mod model;

pub use advice::{Advice, Remedy};
pub use exam_day::on_exam_day;
use model::{ALL_DAYS, DomainScore, Model};
use serde::{Deserialize, Serialize};

use super::{Catalog, History};
use crate::bank::{Blueprint, ItemId};
use crate::progress::{Day, Entry, EntryKind};

/// With fewer first attempts, no estimate is given.
pub const ENOUGH_ATTEMPTS: usize = 30;
const ENOUGH_IN_A_DOMAIN: usize = 5;
/// Standard deviations either side for a 90% range.
const Z_90: f64 = 1.645;

/// Scales the logistic curve to within 0.01 of the normal distribution's.
const LOGISTIC_SCALE: f64 = 1.702;

#[derive(Clone, Debug, PartialEq)]
pub struct Readiness {
    pub attempts: usize,
    /// Absent while there is too little evidence.
    pub estimate: Option<Estimate>,
    pub domains: Vec<Domain>,
}

/// Scores from 0 to 1. The range is for the score on one mock, luck of the draw included.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub expected: f64,
    pub low: f64,
    pub high: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Domain {
    pub module: usize,
    pub attempts: usize,
    pub untried_topics: usize,
    pub expected: Option<f64>,
}

/// The score that the learner wants, in per cent. It is their own, and no exam's pass mark.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Target(pub u8);

impl EntryKind for Target {
    const NAME: &'static str = "target-score";
}

impl Target {
    pub const USUAL: Self = Self(80);

    pub fn of(history: &History) -> Self {
        history.entry(ItemId::of(Self::NAME)).map_or(Self::USUAL, |Self(percent)| Self(percent.clamp(1, 100)))
    }

    pub fn entry(self) -> Entry {
        Entry::new(ItemId::of(Self::NAME), &self)
    }

    pub fn share(self) -> f64 {
        f64::from(self.0) / 100.0
    }
}

impl Estimate {
    fn around(expected: f64, deviation: f64) -> Self {
        let margin = Z_90 * deviation;
        Self { expected, low: (expected - margin).max(0.0), high: (expected + margin).min(1.0) }
    }

    /// The chance of scoring the target or more on a mock of `length` questions.
    pub fn chance_of(self, target: Target, length: usize) -> f64 {
        // The range is cut off at 0 and 1, but never on both sides.
        let deviation = (self.high - self.expected).max(self.expected - self.low) / Z_90;
        let needed = ((length * usize::from(target.0)).div_ceil(100) as f64 - 0.5) / length as f64;
        1.0 / (1.0 + (LOGISTIC_SCALE * (needed - self.expected) / deviation).exp())
    }
}

impl Readiness {
    pub fn new(blueprint: &Blueprint, catalog: &Catalog, history: &History, today: Day) -> Self {
        Self::of(&Model::new(blueprint, catalog, history, today, ALL_DAYS))
    }

    fn of(model: &Model) -> Self {
        let score = model.score();
        let estimate = Estimate::around(score.expected, score.deviation);
        let domain = |DomainScore { module, attempts, untried_topics, expected }| Domain {
            module,
            attempts,
            untried_topics,
            expected: (attempts >= ENOUGH_IN_A_DOMAIN).then_some(expected),
        };
        Self {
            attempts: score.attempts,
            estimate: (score.attempts >= ENOUGH_ATTEMPTS).then_some(estimate),
            domains: score.domains.into_iter().map(domain).collect(),
        }
    }
}

/// The expected score at the end of each of the last `days` days that had one, ending with today's.
pub fn trend(
    blueprint: &Blueprint,
    catalog: &Catalog,
    history: &History,
    today: Day,
    days: i32,
) -> Vec<(Day, f64)> {
    let point = |day: Day| {
        let model = Model::new(blueprint, catalog, history, day, if day == today { ALL_DAYS } else { day });
        Some((day, Readiness::of(&model).estimate?.expected))
    };
    let mut points: Vec<(Day, f64)> = (0..days).map_while(|ago| point(today + -ago)).collect();
    points.reverse();
    points
}
