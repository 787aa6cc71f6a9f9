//! A true-or-false claim, and how one statement agrees with it or differs.

use super::alignment::{Alignment, Match, PRESENT, SURELY_PRESENT, Said, lacks_absolute};
use super::blank::counts;
use super::signals::{MAX_ALTERED, Reading, Signal, Signals};
use super::statements::Origin;
use super::wording::{Weighted, Wording, is_opposite, share};
use crate::search::prepared::Prepared;
use crate::search::reading::Sort;

/// Words about which the order of two things is the point.
const RELATIONS: [&str; 6] = [" than ", " subset ", " part of ", " before ", " after ", " inside "];

/// They are not read as words, but a statement without the claim's own is about something else.
const SIGNS: [&str; 6] = [" < ", " > ", " <= ", " >= ", " == ", " != "];
/// With any of these, a statement does not bear a claim out, however many words they share.
const FATAL_TO_TRUTH: [Signal; 8] = [
    Signal::RolesSwapped,
    Signal::ThingDisplaced,
    Signal::OtherSide,
    Signal::Opposite,
    Signal::OppositeBeside,
    Signal::AbsoluteLacking,
    Signal::CountsOther,
    Signal::OtherVendor,
];
/// With any of these, it differs from the claim in a second way, and two differences may cancel out.
const FATAL_TO_DENIAL: [Signal; 4] =
    [Signal::NameLacking, Signal::CountsOther, Signal::OtherSubject, Signal::OtherVendor];
/// The two sides of a "not" are at most this many mentions apart in a statement that says the reverse.
const ACROSS_A_NOT: usize = 2;
/// Of a claim, a statement needs this much to be weighed at all, and this much to settle it.
const LEAST_TO_WEIGH: f32 = 0.3;
const LEAST_TO_SETTLE: f32 = 0.6;
pub const NEARLY_ALL: f32 = 0.85;

pub struct Claim {
    pub wording: Wording,
    relation: Option<&'static str>,
    /// Where that is.
    pivot: usize,
    signs: Vec<&'static str>,
}

/// A claim against one clause of a statement.
pub struct Comparison<'c, 'a> {
    claim: &'c Claim,
    alignment: &'c Alignment<'a>,
    anchor: usize,
    matches: Vec<Match<'a>>,
}

impl Claim {
    pub fn new(text: &str, index: &Prepared) -> Self {
        let relation = RELATIONS.into_iter().find(|relation| text.contains(relation));
        let pivot = relation.and_then(|relation| text.find(relation)).unwrap_or_default();
        Self {
            wording: Wording::asked(text, index),
            relation,
            pivot,
            signs: SIGNS.into_iter().filter(|sign| text.contains(sign)).collect(),
        }
    }
}

fn reading(mut signals: Signals, reading: Reading, is_firm: bool) -> Option<(Signals, Reading)> {
    let fatal: &[Signal] = if matches!(reading, Reading::True) { &FATAL_TO_TRUTH } else { &FATAL_TO_DENIAL };
    let is_firm = is_firm
        && signals[Signal::Stated] >= LEAST_TO_SETTLE
        && fatal.iter().all(|&signal| signals[signal] == 0.0);
    signals[Signal::Loose] = f32::from(!is_firm);
    (signals[Signal::Stated] >= LEAST_TO_WEIGH).then_some((signals, reading))
}

impl<'c, 'a> Comparison<'c, 'a> {
    pub fn new(claim: &'c Claim, alignment: &'c Alignment<'a>, anchor: usize) -> Self {
        Self { claim, alignment, anchor, matches: alignment.matches(anchor, &[]) }
    }

    fn said(&self) -> Said<'a> {
        self.alignment.said
    }

    /// The statement as saying the same, or as differing in one way. A loose reading settles nothing, but casts doubt.
    pub fn readings(&self) -> Vec<(Signals, Reading)> {
        let mut plain = self.signals(None);
        let has_signs = self.claim.signs.iter().all(|sign| self.said().statement.text.contains(sign));
        if plain[Signal::Stated] < LEAST_TO_WEIGH / 2.0 || !has_signs {
            return Vec::new();
        }
        // A wrong option only fails to answer its question, and a prompt may hold a "not" of its own.
        let is_prose = !self.said().statement.is_question;
        let (way, is_firm) = match (self.said().holds(), self.is_negated(), self.is_reversed()) {
            (true, false, false) => return self.agreeing(plain),
            (true, true, false) => {
                (Signal::ByNegation, is_prose && self.has_what_is_denied() && self.is_denied_in_place())
            }
            (true, false, true) => (Signal::Reversed, self.compares_alike()),
            (false, false, false) if plain[Signal::OnlyAsked] <= 0.5 => {
                let is_same = plain[Signal::Stated] >= NEARLY_ALL && plain[Signal::OnlyAsked] == 0.0;
                (Signal::ByWrongAnswer, (is_prose || is_same) && self.has_all_things())
            }
            _ => return Vec::new(),
        };
        plain[way] = 1.0;
        reading(plain, Reading::False, is_firm).into_iter().collect()
    }

    /// For a statement that does not deny the claim: it says the same, or has something else in one place.
    fn agreeing(&self, plain: Signals) -> Vec<(Signals, Reading)> {
        let is_firm = plain[Signal::MinimalPair] <= MAX_ALTERED;
        let mut readings: Vec<_> = reading(plain, Reading::True, is_firm).into_iter().collect();
        let is_odd = |&link: &usize| self.is_absent(link) && !self.matches[link].asked.is_unknown;
        for odd in (0..self.matches.len()).filter(is_odd) {
            readings.extend(self.rivals(odd).filter_map(|rival| self.replaced(odd, rival)));
        }
        readings
    }

    fn is_absent(&self, link: usize) -> bool {
        self.matches[link].worth
            < if self.matches[link].asked.sort == Sort::Word { PRESENT } else { SURELY_PRESENT }
            || self.is_other_count(link)
    }

    /// Whether it is a number that the statement has, but for something else.
    fn is_other_count(&self, link: usize) -> bool {
        let (number, thing) = (&self.matches[link], self.matches.get(link + 1));
        let counts_other = |(place, thing): (usize, &Match)| {
            thing.asked.range().start == number.asked.range().end + 1
                && !counts(self.said(), place, thing.asked)
        };
        number.asked.sort == Sort::Number && number.place.zip(thing).is_some_and(counts_other)
    }

    /// What makes a statement wrong may be the very thing that the claim leaves out.
    fn has_all_things(&self) -> bool {
        self.said()
            .mentions()
            .iter()
            .all(|own| own.sort == Sort::Word || self.claim.wording.holds(own) >= PRESENT)
    }

    /// A statement that leaves out what the claim denies does not contradict it.
    fn has_what_is_denied(&self) -> bool {
        let mut denied = self.matches.iter().filter(|found| found.asked.is_negated).peekable();
        denied.peek().is_none() || share(denied.map(|found| (found.asked.weight, found.worth))) >= PRESENT
    }

    /// Whether the words on either side of the "not" follow each other in both, so that it denies the same thing.
    fn is_denied_in_place(&self) -> bool {
        let mentions = self.said().mentions();
        let is_denied =
            |(link, place): (usize, usize)| self.matches[link].asked.is_negated || mentions[place].is_negated;
        let Some((link, place)) = self.found().find(|&pair| is_denied(pair)) else { return false };
        let is_first = if self.matches[link].asked.is_negated {
            link == 0 || !self.matches[link - 1].asked.is_negated
        } else {
            place == 0 || !mentions[place - 1].is_negated
        };
        let leads = |(before, at): (usize, usize)| {
            (before + 1..=before + ACROSS_A_NOT).contains(&link)
                && (at + 1..=at + ACROSS_A_NOT).contains(&place)
        };
        is_first && self.found().any(leads)
    }

    /// "A is slower than B" agrees with "B is faster than A", so a reversal counts only by the same measure.
    fn compares_alike(&self) -> bool {
        let is_measure = |asked: &Weighted| asked.range().start < self.claim.pivot && asked.is_polar();
        self.matches.iter().filter(|found| is_measure(found.asked)).all(|found| found.worth >= SURELY_PRESENT)
    }

    /// Whether any word is what only one of the two compares with.
    fn changes_sides(&self) -> bool {
        self.found().any(|(link, place)| {
            self.matches[link].asked.is_yardstick != self.said().mentions()[place].is_yardstick
        })
    }

    /// The claim's words that the statement has: where each is in the one, and in the other.
    fn found(&self) -> impl Iterator<Item = (usize, usize)> {
        let present = self.matches.iter().enumerate().filter(|(_, found)| found.worth >= PRESENT);
        present.filter_map(|(link, found)| Some((link, found.place?)))
    }

    /// Whether just one of the two says "not".
    fn is_negated(&self) -> bool {
        let mentions = self.said().mentions();
        self.matches.iter().any(|found| found.asked.is_negated)
            != self.found().any(|(_, place)| mentions[place].is_negated)
    }

    /// Whether both relate the same two things, from opposite ends.
    fn is_reversed(&self) -> bool {
        let Some(relation) = self.claim.relation else { return false };
        let Some(pivot) = self.said().statement.text.find(relation) else { return false };
        // For each thing, whether it follows the relation in the claim, and whether it does in the statement.
        let sides: Vec<[bool; 2]> = (self.matches.iter())
            .filter(|found| found.asked.sort != Sort::Word && found.worth >= SURELY_PRESENT)
            .filter_map(|found| {
                let own = &self.said().mentions()[found.place?];
                Some([found.asked.range().start > self.claim.pivot, own.range().start > pivot])
            })
            .collect();
        sides.contains(&[true, false]) && sides.contains(&[false, true])
    }

    /// The places that could stand where the claim has `odd`: opposites, or other things of its sort.
    fn rivals(&self, odd: usize) -> impl Iterator<Item = usize> {
        let (mentions, odd) = (self.said().mentions(), self.matches[odd].asked);
        (0..mentions.len()).filter(move |&place| {
            let other = &mentions[place];
            let is_alike = match (odd.sort, other.sort) {
                (Sort::Number, Sort::Number) | (Sort::Name | Sort::Term, Sort::Name | Sort::Term) => true,
                _ => is_opposite(odd, other),
            };
            is_alike
                && other.clause == mentions[self.anchor].clause
                && !other.is_negated
                && self.claim.wording.holds(other) < SURELY_PRESENT
        })
    }

    /// The statement as having `rival` in place of `odd`. That is firm if something shows it to be its place.
    fn replaced(&self, odd: usize, rival: usize) -> Option<(Signals, Reading)> {
        let (said, asked) = (self.said(), self.matches[odd].asked);
        let other: &Weighted = &said.mentions()[rival];
        let is_beside = |link: usize, place: usize| {
            self.matches.get(link).is_some_and(|found| found.place == Some(place))
        };
        let mut signals = self.signals(Some((odd, rival)));
        signals[Signal::WordBefore] =
            f32::from(is_beside(odd.wrapping_sub(1), rival.wrapping_sub(1)) || (odd, rival) == (0, 0));
        signals[Signal::WordAfter] = f32::from(is_beside(odd + 1, rival + 1));
        signals[Signal::Focus] = f32::from(said.is_focus(rival));
        signals[Signal::SameHead] = f32::from(asked.words.iter().any(|word| other.has_word(word.stem)));
        signals[Signal::OtherSort] = f32::from(asked.sort != other.sort);
        let (before, after) =
            (&said.statement.text[..other.range().start], &said.statement.text[other.range().end..]);
        signals[Signal::OddAround] = self.matches[odd].around;
        match asked.sort {
            _ if is_opposite(asked, other) => signals[Signal::ByOpposite] = 1.0,
            Sort::Number => {
                signals[Signal::IsNumber] = 1.0;
                signals[Signal::Counts] = f32::from(
                    self.matches.get(odd + 1).is_some_and(|thing| counts(said, rival, thing.asked)),
                );
            }
            _ => {}
        }
        let signs = [
            Signal::WordBefore,
            Signal::WordAfter,
            Signal::Focus,
            Signal::SameHead,
            Signal::Counts,
            Signal::ByOpposite,
        ];
        let is_placed = signs.into_iter().any(|sign| signals[sign] > 0.0);
        let may_both_hold = match asked.sort {
            // What a question asks about, it does not state.
            _ if is_opposite(asked, other) => {
                (said.statement.is_question && !said.is_focus(rival)) || self.changes_sides()
            }
            // What holds for "two GPUs" may hold for eight.
            Sort::Number => odd == 0,
            // A list that has the rival may only have left the other out.
            _ => [", ", " and ", " or "]
                .iter()
                .any(|joint| before.ends_with(joint) || after.starts_with(joint)),
        };
        let is_simple = self.claim.wording.0.iter().all(|own| own.clause == 0 && !own.is_negated);
        let is_firm = is_placed && is_simple && !may_both_hold && signals[Signal::OtherSide] == 0.0;
        reading(signals, Reading::False, is_firm)
    }

    fn signals(&self, replacement: Option<(usize, usize)>) -> Signals {
        let said = self.said();
        let kept = || (0..self.matches.len()).filter(|&link| replacement.is_none_or(|(odd, _)| odd != link));
        let matches: Vec<Match> = kept().map(|link| self.matches[link]).collect();
        let taken: Vec<usize> = replacement.iter().map(|(_, rival)| *rival).collect();
        let mut signals = self.alignment.signals(&matches, self.anchor, &taken);
        // How much lies outside the "not", which is a reading of its own here.
        signals[Signal::Negated] =
            if self.is_negated() { 1.0 - signals[Signal::Negated] } else { signals[Signal::Negated] };
        let subject = (0..self.matches.len()).find(|&link| self.matches[link].asked.sort != Sort::Word);
        signals[Signal::CoreLacking] =
            f32::from(kept().any(|link| Some(link) == subject && self.is_absent(link)));
        signals[Signal::CountsOther] = f32::from(
            kept().any(|link| self.matches[link].asked.sort == Sort::Number && self.is_absent(link)),
        );
        signals[Signal::AbsoluteLacking] = f32::from(lacks_absolute(&matches));
        // A course question says nothing without its answer.
        let focus =
            (0..said.mentions().len()).filter(|&place| said.is_focus(place) && !taken.contains(&place));
        let lacking = focus
            .map(|place| &said.mentions()[place])
            .map(|own| (own.weight, 1.0 - self.claim.wording.holds(own)));
        signals[Signal::OnlyAsked] =
            if said.statement.origin == Origin::Sentence { 0.0 } else { share(lacking) };
        signals[Signal::RelationLacking] =
            f32::from(self.claim.relation.is_some_and(|relation| !said.statement.text.contains(relation)));
        self.measure_roles(&mut signals, replacement);
        signals[Signal::WordLacking] =
            matches.iter().map(|found| found.asked.weight * (1.0 - found.worth)).fold(0.0, f32::max) / 5.0;
        signals
    }

    /// The same words say something else in another order, or with others among them.
    fn measure_roles(&self, signals: &mut Signals, replacement: Option<(usize, usize)>) {
        let mentions = self.said().mentions();
        let kept = self.found().filter(|(link, _)| replacement.is_none_or(|(odd, _)| odd != *link));
        let found: Vec<(usize, usize)> = kept.chain(replacement).collect();
        let pairs = || {
            found
                .iter()
                .flat_map(|one| found.iter().filter(|next| one.0 < next.0).map(move |next| (one, next)))
        };
        let is_thing = |link: usize| self.matches[link].asked.sort != Sort::Word;
        signals[Signal::Crossed] = share(pairs().map(|(one, next)| (1.0, f32::from(one.1 > next.1))));
        signals[Signal::ThingsCrossed] =
            f32::from(pairs().any(|(one, next)| one.1 > next.1 && is_thing(one.0) && is_thing(next.0)));
        let sort = |link: usize| self.matches[link].asked.sort;
        signals[Signal::RolesSwapped] = f32::from(pairs().any(|(one, next)| {
            let is_between = |&(link, place): &(usize, usize)| {
                sort(link) == Sort::Word
                    && (one.0..next.0).contains(&link)
                    && (next.1..one.1).contains(&place)
            };
            is_thing(one.0) && sort(one.0) == sort(next.0) && found.iter().any(is_between)
        }));
        let places = || found.iter().map(|(_, place)| *place);
        let span = places().min().unwrap_or_default()..places().max().unwrap_or_default();
        let others =
            || span.clone().filter(|&place| places().all(|own| own != place)).map(|place| &mentions[place]);
        signals[Signal::Interrupted] = (others().count() as f32).ln_1p();
        signals[Signal::Restricted] = f32::from(others().any(|other| other.words[0].folded == "only"));
    }
}
