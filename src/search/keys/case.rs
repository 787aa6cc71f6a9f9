//! A question, read in the way of its kind.

use super::blank::{self, Gap};
use super::choice::Choice;
use super::claim::Claim;
use super::statements::Source;
use super::tally::{Tally, Verdict};
use super::truth;
use super::wording::Wording;
use crate::exchange::{Answer, Draft};
use crate::search::prepared::Prepared;

pub enum Case<'a> {
    Choice {
        choice: Choice<'a>,
        is_multi: bool,
    },
    Claim(Claim),
    Gap {
        gap: Gap,
        is_card: bool,
    },
    /// It can be given passages, but no key.
    Open(Wording),
}

impl<'a> Case<'a> {
    pub fn new(Draft { prompt, answer, .. }: &'a Draft, index: &Prepared) -> Self {
        let open = || Self::Open(Wording::new(prompt, index));
        match answer {
            Answer::Choice(options) | Answer::Multi(options) => Self::Choice {
                choice: Choice::new(prompt, options, index),
                is_multi: matches!(answer, Answer::Multi(_)),
            },
            // One "not" can be weighed, but not a claim about a claim.
            Answer::TrueFalse(_) if prompt.contains("false that") => open(),
            Answer::TrueFalse(_) => Self::Claim(Claim::new(prompt, index)),
            Answer::Blank(_) | Answer::Card(_) => Gap::new(prompt, index)
                .map_or_else(open, |gap| Self::Gap { gap, is_card: matches!(answer, Answer::Card(_)) }),
            _ => open(),
        }
    }

    /// The prompt's, and then the options'.
    pub fn wordings(&self) -> Vec<&Wording> {
        match self {
            Self::Choice { choice, .. } => [&choice.prompt].into_iter().chain(&choice.wordings).collect(),
            Self::Claim(claim) => vec![&claim.wording],
            Self::Gap { gap, .. } => vec![&gap.prompt],
            Self::Open(wording) => vec![wording],
        }
    }

    /// One for each possible answer, not yet weighed.
    pub fn tallies<'s>(&'s self, sources: &[(&'s Source, f32)]) -> Vec<Tally<'s>> {
        match self {
            Self::Choice { choice, .. } => choice.tallies(sources),
            Self::Claim(claim) => truth::tallies(claim, sources),
            Self::Gap { gap, .. } => gap.tallies(sources),
            Self::Open(_) => Vec::new(),
        }
    }

    pub fn verdict<'s>(&self, tallies: &[Tally<'s>]) -> Option<Verdict<'s>> {
        match self {
            Self::Choice { choice, is_multi } => choice.verdict(tallies, *is_multi),
            Self::Claim(claim) => truth::verdict(claim, tallies),
            Self::Gap { is_card, .. } => blank::verdict(tallies, *is_card),
            Self::Open(_) => None,
        }
    }
}
