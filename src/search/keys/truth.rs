//! Whether the course says what a claim says, or something that rules it out.

use super::alignment::{Alignment, SURELY_PRESENT};
use super::claim::{Claim, Comparison, NEARLY_ALL};
use super::signals::{Reading, Signal};
use super::statements::Source;
use super::tally::{SURE_OF_A_CLAIM, Support, Tally, Verdict, likeliest};
use crate::exchange::Answer;

/// What speaks for a claim, and what against.
pub fn tallies<'a>(claim: &'a Claim, sources: &[(&'a Source, f32)]) -> Vec<Tally<'a>> {
    let (mut held, mut denied) = (Tally::default(), Tally::default());
    let alignments = Alignment::all(&claim.wording, sources);
    let best_held = alignments
        .iter()
        .filter(|alignment| alignment.said.holds())
        .map(Alignment::stated)
        .fold(0.0, f32::max);
    for alignment in &alignments {
        let mut anchors: Vec<usize> =
            alignment.links.iter().flat_map(|link| &link.places).map(|(place, _)| *place).collect();
        anchors.sort_unstable();
        anchors.dedup();
        for anchor in anchors {
            let comparison = Comparison::new(claim, alignment, anchor);
            for (mut signals, reading) in comparison.readings() {
                signals[Signal::HeldElsewhere] = (best_held - alignment.stated()).max(0.0);
                let tally = if matches!(reading, Reading::True) { &mut held } else { &mut denied };
                tally.add(signals, reading, alignment.said, 0..0);
            }
        }
    }
    let is_outright = |Support { signals, .. }: &Support| {
        signals[Signal::Stated] >= NEARLY_ALL
            && signals[Signal::Loose] + signals[Signal::ThingElsewhere] == 0.0
    };
    if held.supports.iter().any(is_outright) {
        let denials = [Signal::ByNegation, Signal::ByOpposite, Signal::ByWrongAnswer, Signal::Reversed];
        for Support { signals, .. } in &mut denied.supports {
            let denies = signals[Signal::Loose] == 0.0 && denials.iter().any(|&way| signals[way] > 0.0);
            signals[Signal::HeldOutright] = f32::from(!denies);
        }
    }
    vec![held, denied]
}

pub fn verdict<'a>(claim: &Claim, tallies: &[Tally<'a>]) -> Option<Verdict<'a>> {
    let (place, support, confidence) = likeliest(tallies)?;
    // The weights doubt a short claim, however exactly the course repeats it.
    let is_word_for_word = support.signals[Signal::Stated] >= SURELY_PRESENT
        && support.signals[Signal::Crossed] == 0.0
        && support.said.mentions().len() == claim.wording.0.len()
        && support.said.mentions().iter().all(|own| claim.wording.holds(own) >= SURELY_PRESENT);
    (support.signals[Signal::Loose] == 0.0).then_some(Verdict {
        answer: Answer::TrueFalse(Some(place == 0)),
        said: support.said,
        confidence: if is_word_for_word { 1.0 } else { confidence },
        needed: SURE_OF_A_CLAIM,
    })
}
