//! Where a question's words are in one statement, and the signals that this gives.

use super::signals::{Signal, Signals};
use super::statements::{Origin, Source, Statement};
use super::wording::{Weighted, Wording, is_opposite, likeness, share};
use crate::search::english;
use crate::search::passages::Address;
use crate::search::reading::Sort;

/// What a match is worth, by where it is.
const IN_ANOTHER_CLAUSE: f32 = 0.5;
const IN_THE_SUBJECT: f32 = 0.9;
const IN_THE_LAST_SENTENCE: f32 = 0.8;
const IN_THE_SETTING: f32 = 0.7;
const IN_THE_PASSAGE: f32 = 0.55;
/// For `Signal::Near`, a match this many mentions away is worth half.
const HALF_DISTANCE: f32 = 4.0;
/// From this worth up, a mention counts as there.
pub const PRESENT: f32 = 0.55;
/// And from this worth up, as more than a part of another phrase.
pub const SURELY_PRESENT: f32 = 0.75;
/// The weight that any clause is taken to leave unexplained, so that one of two words proves little.
const UNSAID: f32 = 4.0;
/// A statement with this much of a question that gives figures has done the same calculation.
const WORKED_ALREADY: f32 = 0.8;
/// A statement with less of the question than this, even counting its passage, is not looked at further.
const LEAST_SHARE: f32 = 0.22;

/// A statement in its passage.
#[derive(Clone, Copy)]
pub struct Said<'a> {
    pub source: &'a Source,
    pub statement: &'a Statement,
    /// The passage's BM25 score as a share of the best, or 0 if it is not indexed.
    pub rank: f32,
}

impl<'a> Said<'a> {
    pub fn mentions(&self) -> &'a [Weighted] {
        &self.statement.wording.0
    }

    pub fn holds(&self) -> bool {
        self.statement.origin != Origin::WrongAnswer
    }

    pub fn is_focus(&self, place: usize) -> bool {
        self.statement.focus.contains(&self.mentions()[place].range().start)
    }

    /// How much of the term defined, or of the course's answer, `wording` has.
    pub fn share_of_focus(&self, wording: &Wording) -> f32 {
        let focus = self.mentions().iter().filter(|own| self.statement.focus.contains(&own.range().start));
        share(focus.map(|own| (own.weight, wording.holds(own))))
    }
}

/// One mention of the question.
#[derive(Clone)]
pub struct Link<'a> {
    pub asked: &'a Weighted,
    /// Where the statement has it, and how nearly.
    pub places: Vec<(usize, f32)>,
    in_subject: f32,
    /// Its worth in the rest of the passage.
    around: f32,
}

impl Link<'_> {
    /// How nearly the statement has it.
    fn likeness(&self) -> f32 {
        self.places.iter().map(|(_, likeness)| *likeness).fold(0.0, f32::max)
    }
}

/// A link, seen from one place in the statement.
#[derive(Clone, Copy)]
pub struct Match<'a> {
    pub asked: &'a Weighted,
    pub place: Option<usize>,
    pub worth: f32,
    /// The same, or more if the rest of the passage has it.
    pub around: f32,
}

#[derive(Clone)]
pub struct Alignment<'a> {
    pub said: Said<'a>,
    pub links: Vec<Link<'a>>,
}

impl<'a> Alignment<'a> {
    /// With each statement of one passage.
    pub fn each(wording: &'a Wording, source: &'a Source, rank: f32) -> Vec<Self> {
        let mut all: Vec<Self> = source
            .statements
            .iter()
            .map(|statement| Self::alone(wording, Said { source, statement, rank }))
            .collect();
        for link in 0..all.first().map_or(0, |first| first.links.len()) {
            let worths: Vec<f32> =
                all.iter().map(|own| own.links[link].likeness() * f32::from(own.said.holds())).collect();
            let in_setting = source.setting.holds(all[0].links[link].asked);
            for (place, own) in all.iter_mut().enumerate() {
                let others = worths.iter().enumerate().filter(|(other, _)| *other != place);
                let from_here = others.map(|(other, worth)| {
                    let is_close = other + 1 == place || source.statements[other].origin == Origin::Answer;
                    worth * if is_close { IN_THE_LAST_SENTENCE } else { IN_THE_PASSAGE }
                });
                own.links[link].around = from_here.fold(IN_THE_SETTING * in_setting, f32::max);
            }
        }
        all
    }

    fn alone(wording: &'a Wording, said: Said<'a>) -> Self {
        // A definition may go on to speak of something else.
        let opens_with_other = said
            .mentions()
            .first()
            .is_some_and(|first| first.sort == Sort::Term && said.source.subject.holds(first) < PRESENT);
        let of_subject = if opens_with_other { IN_ANOTHER_CLAUSE } else { IN_THE_SUBJECT };
        let link = |asked: &'a Weighted| {
            let places = said.mentions().iter().map(|found| likeness(asked, found)).enumerate();
            let places: Vec<(usize, f32)> = places.filter(|(_, likeness)| *likeness > 0.0).collect();
            let in_subject = of_subject * said.source.subject.holds(asked);
            Link { asked, places, in_subject, around: 0.0 }
        };
        Self { said, links: wording.0.iter().filter(|asked| asked.sort != Sort::Gap).map(link).collect() }
    }

    /// With every statement that has a fair part of `wording`.
    pub fn all(wording: &'a Wording, sources: &[(&'a Source, f32)]) -> Vec<Self> {
        let all = sources.iter().flat_map(|&(source, rank)| Self::each(wording, source, rank));
        all.filter(|alignment| alignment.share() >= LEAST_SHARE).collect()
    }

    /// How much of the question the statement and its passage have, wherever it stands.
    pub fn share(&self) -> f32 {
        share(
            self.links
                .iter()
                .map(|link| (link.asked.weight, link.likeness().max(link.in_subject).max(link.around))),
        )
    }

    /// How much of it the statement itself has.
    pub fn stated(&self) -> f32 {
        share(self.links.iter().map(|link| (link.asked.weight, link.likeness().max(link.in_subject))))
    }

    /// Each link's best place as seen from `anchor`, other than those that are `taken` by an answer.
    pub fn matches(&self, anchor: usize, taken: &[usize]) -> Vec<Match<'a>> {
        let mentions = self.said.mentions();
        let clause = mentions[anchor].clause;
        // As in "An FMA is one instruction but counts as two".
        let keeps_subject = mentions.iter().find(|own| own.clause == clause).is_some_and(|first| {
            let before = self.said.statement.text[..first.range().start].trim_end();
            first.sort == Sort::Word
                && [" but", " and", " so", " it", " its", " they"].iter().any(|joint| before.ends_with(joint))
        });
        let seen = |link: &Link<'a>| {
            let worth = |&(place, likeness): &(usize, f32)| match mentions[place].clause == clause {
                true => (place, likeness),
                false if place == 0 && keeps_subject => (place, likeness * IN_THE_SUBJECT),
                false => (place, likeness * IN_ANOTHER_CLAUSE),
            };
            let order = |&(place, worth): &(usize, f32)| worth - place.abs_diff(anchor) as f32 / 1000.0;
            // A phrase that is the answer may also hold a word of the question, as "shared memory" holds "memory".
            let free = link
                .places
                .iter()
                .filter(|(place, _)| !taken.contains(place) || mentions[*place].words.len() > 1);
            let best = free.map(worth).max_by(|a, b| order(a).total_cmp(&order(b)));
            let worth = best.map_or(0.0, |(_, worth)| worth).max(link.in_subject);
            Match {
                asked: link.asked,
                place: best.map(|(place, _)| place),
                worth,
                around: link.around.max(worth),
            }
        };
        self.links.iter().map(seen).collect()
    }

    /// Whether the question names vendors, and the statement is first of all about another.
    fn is_of_other_vendor(&self) -> bool {
        let Said { source, statement, .. } = self.said;
        let asked = || self.links.iter().filter(|link| link.asked.is_vendor);
        let definition = source.statements.first().filter(|_| matches!(source.address, Address::Term(_)));
        let about = [&statement.wording, &source.setting]
            .into_iter()
            .chain(definition.map(|first| &first.wording))
            .chain([&source.summary])
            .find_map(|wording| wording.vendors().next());
        asked().next().is_some()
            && about.is_some_and(|about| asked().all(|link| link.asked.words[0].stem != about.words[0].stem))
    }

    /// The signals that every kind of question has.
    pub fn signals(&self, matches: &[Match], anchor: usize, taken: &[usize]) -> Signals {
        let (said, mentions) = (self.said, self.said.mentions());
        let of_question = |worth: &dyn Fn(&Match) -> f32| {
            share(matches.iter().map(|found| (found.asked.weight, worth(found))))
        };
        let count = |is_counted: &dyn Fn(&Match) -> bool| {
            matches.iter().filter(|found| is_counted(found)).count().min(2) as f32
        };
        let is_used = |place: usize| {
            taken.contains(&place)
                || self.links.iter().any(|link| link.places.iter().any(|(own, _)| *own == place))
        };
        let clause =
            || (0..mentions.len()).filter(|&place| mentions[place].clause == mentions[anchor].clause);
        let others = || clause().filter(|&place| !is_used(place)).map(|place| &mentions[place]);
        let is_absent = |found: &Match| found.worth < PRESENT;
        let is_thing = |mention: &Weighted| mention.is_telling() || mention.sort == Sort::Term;
        let distance = |found: &Match| {
            found.place.map_or(HALF_DISTANCE, |place| place.abs_diff(anchor).saturating_sub(1) as f32)
        };
        let things = || matches.iter().filter(|found| found.asked.sort != Sort::Word);
        let placed: Vec<usize> =
            things().filter(|found| found.worth >= SURELY_PRESENT).filter_map(|found| found.place).collect();
        let places: Vec<usize> = matches.iter().filter_map(|found| found.place).collect();

        let mut signals = Signals::default();
        signals[Signal::Start] = 1.0;
        signals[Signal::Rank] = said.rank.max(self.share().powi(2));
        signals[Signal::Stated] = of_question(&|found| found.worth);
        signals[Signal::Around] = of_question(&|found| found.around);
        signals[Signal::Apart] = of_question(&|found| {
            f32::from(
                is_absent(found)
                    && found.place.is_some_and(|place| mentions[place].clause != mentions[anchor].clause),
            )
        });
        let crosses =
            |is_asked_so: bool| {
                let mut sure = things()
                    .filter(|found| found.worth >= SURELY_PRESENT && found.asked.is_yardstick == is_asked_so);
                f32::from(sure.any(|found| {
                    found.place.is_some_and(|place| mentions[place].is_yardstick != is_asked_so)
                }))
            };
        signals[Signal::OtherSide] = crosses(true) + crosses(false);
        signals[Signal::OtherSubject] =
            f32::from(clause().next().is_some_and(|place| !is_used(place) && is_thing(&mentions[place])));
        signals[Signal::PolarLacking] = count(&|found| is_absent(found) && found.asked.is_polar());
        signals[Signal::ThingsStated] = share(things().map(|found| (found.asked.weight, found.worth)));
        signals[Signal::ThingsAround] = share(things().map(|found| (found.asked.weight, found.around)));
        let is_figure = |asked: &Weighted| {
            (asked.sort == Sort::Number && asked.key != "1")
                || (asked.sort == Sort::Word && english::is_multiple(&asked.words[0].folded))
        };
        let mut figures = matches.iter().filter(|found| is_figure(found.asked));
        signals[Signal::Calculation] = f32::from(
            mentions[anchor].sort == Sort::Number
                && figures.any(|found| is_absent(found) || signals[Signal::Stated] < WORKED_ALREADY),
        );
        signals[Signal::Definition] = f32::from(matches!(said.source.address, Address::Term(_)));
        signals[Signal::KeyFact] = f32::from(matches!(said.source.address, Address::KeyFact(..)));
        signals[Signal::Long] = (mentions.len() as f32).ln();
        signals[Signal::Near] = of_question(&|found| found.worth / (1.0 + distance(found) / HALF_DISTANCE));
        signals[Signal::Amount] =
            matches.iter().map(|found| found.asked.weight * found.worth).sum::<f32>().ln_1p();
        signals[Signal::HeaviestLack] =
            matches.iter().map(|found| found.asked.weight * (1.0 - found.around)).fold(0.0, f32::max) / 5.0;
        signals[Signal::NameLacking] =
            count(&|found| found.asked.is_telling() && found.around < PRESENT / 2.0);
        signals[Signal::ThingElsewhere] = count(&|found| is_thing(found.asked) && is_absent(found));
        signals[Signal::Neighbor] = count(&|found| {
            is_absent(found)
                && found.asked.sort != Sort::Word
                && others().any(|other| other.sort == found.asked.sort)
        });
        signals[Signal::Lacking] = (matches.iter().filter(|found| is_absent(found)).count() as f32).ln_1p();
        signals[Signal::Unknown] =
            of_question(&|found| f32::from(found.asked.is_unknown && found.around < PRESENT)).sqrt();
        for (asked, other, qualifies) in displacements(matches, mentions, taken) {
            match (asked.asked.sort, other.sort) {
                (Sort::Name | Sort::Term, Sort::Name | Sort::Term) | (Sort::Number, Sort::Number) => {
                    signals[Signal::ThingDisplaced] = 1.0
                }
                _ if qualifies && is_absent(asked) => signals[Signal::WordDisplaced] = 1.0,
                _ => {}
            }
        }
        signals[Signal::OtherVendor] = f32::from(self.is_of_other_vendor());
        signals[Signal::OtherName] = others().filter(|other| other.is_telling()).count().min(2) as f32;
        signals[Signal::Explained] = share(
            clause().map(|place| (mentions[place].weight, f32::from(is_used(place)))).chain([(UNSAID, 0.0)]),
        );
        signals[Signal::InOrder] = in_order(matches);
        signals[Signal::MinimalPair] = signals[Signal::WordDisplaced] * signals[Signal::InOrder].powi(2);
        signals[Signal::OutOfOrder] =
            places.windows(2).filter(|pair| pair[1] < pair[0]).count() as f32 / matches.len().max(1) as f32;
        signals[Signal::Swapped] = f32::from(
            placed
                .windows(2)
                .any(|pair| pair[1] + 1 == pair[0] && mentions[pair[0]].sort == mentions[pair[1]].sort),
        );
        signals[Signal::Negated] = of_question(&|found| {
            f32::from(found.place.is_some_and(|place| mentions[place].is_negated != found.asked.is_negated))
        })
        .sqrt();
        signals[Signal::OnlyAsked] = f32::from(said.statement.is_question && !said.is_focus(anchor));
        let is_opposed = |found: &Match| others().any(|other| is_opposite(found.asked, other));
        signals[Signal::Opposite] = count(&|found| is_absent(found) && is_opposed(found));
        signals[Signal::OppositeBeside] = count(&|found| !is_absent(found) && is_opposed(found));
        let has_extreme = |found: &Match| {
            !is_absent(found) && found.place.is_some_and(|place| mentions[place].is_extreme())
        };
        signals[Signal::ExtremeLacking] = count(&|found| found.asked.is_extreme() && !has_extreme(found));
        signals[Signal::Altered] = [Signal::ThingDisplaced, Signal::Opposite, Signal::Neighbor]
            .iter()
            .fold(0.0, |most, &way| signals[way].max(most))
            * signals[Signal::InOrder].powi(2);
        signals[Signal::Scenario] = f32::from(said.statement.sets_a_scene());
        signals
    }
}

/// The share of neighboring words that follow each other closely in the statement too.
pub fn in_order(matches: &[Match]) -> f32 {
    let follows = |pair: &&[Match]| {
        pair[0].place.zip(pair[1].place).is_some_and(|(first, second)| (first..=first + 2).contains(&second))
    };
    matches.windows(2).filter(follows).count() as f32 / matches.len().saturating_sub(1).max(1) as f32
}

/// The share of the pairs of words that the statement has the other way round.
pub fn crossed(places: &[usize]) -> f32 {
    let pairs = (0..places.len()).flat_map(|next| places[..next].iter().map(move |&one| one > places[next]));
    share(pairs.map(|is_crossed| (1.0, f32::from(is_crossed))))
}

/// Whether an "only" or an "always" is among what the statement lacks.
pub fn lacks_absolute(matches: &[Match]) -> bool {
    matches.iter().any(|found| found.place.is_none() && english::is_absolute(&found.asked.words[0].folded))
}

/// What the statement has in place of each word that it lacks, judging by the word on either side, and whether it
/// is judged by the following one.
fn displacements<'m, 'a>(
    matches: &'m [Match<'a>],
    mentions: &'m [Weighted],
    taken: &[usize],
) -> Vec<(&'m Match<'a>, &'m Weighted, bool)> {
    let is_free = |place: usize| {
        !taken.contains(&place)
            && matches.iter().all(|found| found.place != Some(place) || found.worth < SURELY_PRESENT)
    };
    let mut displacements = Vec::new();
    for (link, lacking) in matches.iter().enumerate().filter(|(_, found)| found.worth < SURELY_PRESENT) {
        let before = link.checked_sub(1).and_then(|before| Some((matches[before].place? + 1, false)));
        let after = matches.get(link + 1).and_then(|after| Some((after.place?.checked_sub(1)?, true)));
        for (place, qualifies) in before.into_iter().chain(after).filter(|(place, _)| is_free(*place)) {
            displacements.extend(mentions.get(place).map(|other| (lacking, other, qualifies)));
        }
    }
    displacements
}
