//! The evidence for one answer, gathered from several passages.

use std::ops::Range;

use super::alignment::Said;
use super::signals::{Reading, Signals, Weights};
use crate::exchange::Answer;

/// More passages than this only repeat each other.
pub const PASSAGES_COUNTED: usize = 5;
/// Evidence for another answer counts extra: where the course seems to say both, words have misled.
const DOUBT: f32 = 1.5;

/// The confidence that it takes to fill a gap, where hundreds of words take a share.
pub const FAIRLY_SURE: f32 = 0.66;
/// And to pick an option.
pub const SURE: f32 = 0.74;
/// And to rule an option out.
pub const VERY_SURE: f32 = 0.82;
/// And to judge a claim, where a sentence of much the same words can say something else.
pub const SURE_OF_A_CLAIM: f32 = 0.85;
/// A strong suggestion leaves at most this share of the doubt that any may.
const STRONG_DOUBT: f32 = 0.25;

/// An answer with the statement behind it.
pub struct Verdict<'a> {
    pub answer: Answer,
    pub said: Said<'a>,
    /// From 0 to 1.
    pub confidence: f32,
    /// It is offered from this confidence up.
    pub needed: f32,
}

impl Verdict<'_> {
    pub fn is_strong(&self) -> bool {
        1.0 - self.confidence <= STRONG_DOUBT * (1.0 - self.needed)
    }
}

#[derive(Clone)]
pub struct Support<'a> {
    pub signals: Signals,
    pub reading: Reading,
    /// Set by `Tally::weigh`.
    pub odds: f32,
    pub said: Said<'a>,
    /// Where a gap's filling is in the statement's text.
    pub filling: Range<usize>,
}

/// Every statement, until `weigh` leaves the best of each passage, best first.
#[derive(Clone, Default)]
pub struct Tally<'a> {
    pub supports: Vec<Support<'a>>,
}

impl<'a> Tally<'a> {
    pub fn add(&mut self, signals: Signals, reading: Reading, said: Said<'a>, filling: Range<usize>) {
        self.supports.push(Support { signals, reading, odds: 0.0, said, filling });
    }

    pub fn weigh(&mut self, weights: &Weights) {
        for mut support in std::mem::take(&mut self.supports) {
            let (odds, address) =
                (support.signals.weigh(support.reading, weights).exp(), support.said.source.address);
            let is_same = |other: &Support| other.said.source.address == address;
            if !self.supports.iter().any(|other| is_same(other) && other.odds >= odds) {
                self.supports.retain(|other| !is_same(other));
                support.odds = odds;
                self.supports.insert(self.supports.partition_point(|other| other.odds >= odds), support);
            }
        }
    }

    /// Against the course's not settling the question.
    pub fn odds(&self) -> f32 {
        // An empty `sum` is −0, which would sort apart from the other odds.
        self.supports.iter().take(PASSAGES_COUNTED).fold(0.0, |sum, support| sum + support.odds)
    }
}

/// The best of answers that exclude each other, and its share of all the odds.
pub fn likeliest<'t, 'a>(tallies: &'t [Tally<'a>]) -> Option<(usize, &'t Support<'a>, f32)> {
    let (place, best) = tallies.iter().enumerate().max_by(|a, b| a.1.odds().total_cmp(&b.1.odds()))?;
    Some((
        place,
        best.supports.first()?,
        best.odds()
            / (1.0 + best.odds() + DOUBT * (tallies.iter().map(Tally::odds).sum::<f32>() - best.odds())),
    ))
}
