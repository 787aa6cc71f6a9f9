//! Which of the labs' challenges the learner has solved.

use serde::{Deserialize, Serialize};

use super::History;
use crate::bank::ItemId;
use crate::labs::{Challenge, Lab};
use crate::progress::{Day, Entry, EntryKind};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SolvedChallenge {
    /// The study day, which lags the date until 04:00.
    pub day: Day,
}

impl EntryKind for SolvedChallenge {
    const NAME: &'static str = "solved-challenge";
}

/// The date on the wall when a challenge was solved.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SolvedOn(pub Day);

impl EntryKind for SolvedOn {
    const NAME: &'static str = "challenge-date";
}

impl SolvedOn {
    /// The study day stands in where no date was recorded.
    pub fn of(lab: &Lab, challenge: &Challenge, history: &History) -> Option<Self> {
        let solved = SolvedChallenge::of(lab, challenge, history)?;
        Some(history.entry(subject(lab, challenge)).unwrap_or(Self(solved.day)))
    }

    pub fn entry(self, lab: &Lab, challenge: &Challenge) -> Entry {
        Entry::new(subject(lab, challenge), &self)
    }
}

impl SolvedChallenge {
    pub fn of(lab: &Lab, challenge: &Challenge, history: &History) -> Option<Self> {
        history.entry(subject(lab, challenge))
    }

    pub fn entry(self, lab: &Lab, challenge: &Challenge) -> Entry {
        Entry::new(subject(lab, challenge), &self)
    }
}

pub fn solved_in(lab: &Lab, history: &History) -> usize {
    lab.challenges.iter().filter(|challenge| SolvedChallenge::of(lab, challenge, history).is_some()).count()
}

/// The first unsolved challenge after this one, or else before it.
pub fn next_after(index: usize, lab: &Lab, history: &History) -> Option<usize> {
    (index + 1..lab.challenges.len())
        .chain(0..index)
        .find(|&other| SolvedChallenge::of(lab, &lab.challenges[other], history).is_none())
}

/// A challenge is known by its settings, so it can be reworded or moved.
fn subject(lab: &Lab, challenge: &Challenge) -> ItemId {
    let (Challenge::Predict { query, readout: aim, .. } | Challenge::Reach { query, solution: aim, .. }) =
        challenge;
    ItemId::of(&format!("{}?{query} {aim}", lab.id))
}
