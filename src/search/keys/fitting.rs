//! What `examples/fit_keys` needs: the signals behind each possible answer, and a way to try other weights.

use super::advisor::Advisor;
use super::blank;
use super::case::Case;
pub use super::signals::{Reading, SIGNALS, Signal, Signals, Weights};
pub use super::tally::PASSAGES_COUNTED;
use super::tally::Support;
pub use super::trial::Trial;
pub use super::weights::WEIGHTS;
use crate::exchange::{Draft, code};

/// One reading of a statement, as evidence of one answer.
pub struct Measured {
    pub signals: Signals,
    pub reading: Reading,
    /// The same for the statements of one passage.
    pub passage: usize,
    /// What it would put in a gap.
    pub filling: String,
}

impl Advisor {
    pub fn set_weights(&mut self, weights: Weights) {
        self.weights = weights;
    }

    /// A list for each possible answer: the options in order, true and then false, or the fillings. There are
    /// none for a question whose key is not simply what the course bears out best.
    pub fn measure(&mut self, draft: &Draft) -> Vec<Vec<Measured>> {
        let draft = &Draft { prompt: code::plain(&draft.prompt), ..draft.clone() };
        let near = self.read_near(draft);
        let (case, sources) = (Case::new(draft, &self.index.prepared), self.sources(&near));
        let measured = |support: Support| Measured {
            passage: near.iter().take_while(|(address, _)| *address != support.said.source.address).count(),
            filling: blank::filled(&support).into(),
            reading: support.reading,
            signals: support.signals,
        };
        if matches!(&case, Case::Choice { choice, .. } if !choice.is_plain()) {
            return Vec::new();
        }
        let tallies = case.tallies(&sources);
        tallies.into_iter().map(|tally| tally.supports.into_iter().map(measured).collect()).collect()
    }
}
