//! The order of a search's results.

use super::passages::Address;
use super::postings::Wanted;
use super::prepared::Prepared;
use super::query::Typed;
use super::words::Stem;
use crate::bank::Term;
use crate::sorting::sort_by_rank;

/// Of the query's weight, the best result must have this much, and every other this much of what the best has.
const LEAST_COVER: f32 = 0.3;
const LEAST_OF_BEST_COVER: f32 = 0.62;
const LEAST_FOR_A_PAGE: f32 = 0.9;
/// For a result whose name is the whole query, in multiples of the query's weight. BM25 gives at most 2.2.
const NAMED: f32 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Group {
    Glossary,
    Lessons,
    Labs,
    Questions,
    Exercises,
    Pages,
}

impl Group {
    fn of(address: Address) -> Self {
        match address {
            Address::Term(_) => Self::Glossary,
            Address::Lesson(_) | Address::Block(..) | Address::KeyFact(..) => Self::Lessons,
            Address::Exercise(_) => Self::Exercises,
            Address::Page(_) => Self::Pages,
            Address::Lab(..) => Self::Labs,
            Address::Prompt(_) | Address::Answered(_) => Self::Questions,
        }
    }

    /// Someone who asks is better served by an answer than by the same question.
    fn worth(self, is_question: bool, has_every_word: bool) -> f32 {
        match self {
            Self::Glossary if is_question => 1.3,
            Self::Questions if is_question && !has_every_word => 0.45,
            Self::Glossary => 1.1,
            Self::Questions => 0.7,
            _ => 1.0,
        }
    }
}

/// A result whose text has not been looked at yet, which is most of the work.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Found {
    pub group: Group,
    pub(super) address: Address,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Results {
    /// Best first, with one passage for each lesson and one view of each lab.
    pub found: Vec<Found>,
    /// The query as it was understood, if it had slips.
    pub mended: Option<String>,
    /// The words of the query that no result has, since the course does not.
    pub unknown: Vec<String>,
    pub(super) wanted: Vec<Wanted>,
    pub(super) is_question: bool,
}

impl Prepared {
    /// Indices into `glossary`, best first.
    pub fn terms(&self, query: &str, glossary: &[Term]) -> Vec<usize> {
        let index = |found: Found| match found.address {
            Address::Term(index) => Some(index),
            _ => None,
        };
        let terms: Vec<Address> = (0..glossary.len()).map(Address::Term).collect();
        self.rank(query, &terms, glossary).found.into_iter().filter_map(index).collect()
    }

    /// Among the first documents, which have these addresses.
    pub(super) fn rank(&self, query: &str, addresses: &[Address], glossary: &[Term]) -> Results {
        let Typed { wanted, mended, unknown, is_question } = Typed::new(query, self, glossary);
        let whole: f32 = wanted.iter().map(|word| word.weight).sum();
        let mut scores = self.postings.scores(&wanted);
        let mut bonuses = vec![0.0_f32; scores.len()];
        for (document, name) in self.names().filter(|(document, _)| scores[*document].covered > 0.0) {
            let share = named_weight(&name.collect::<Vec<_>>(), &wanted) / whole;
            bonuses[document] = bonuses[document].max(NAMED * whole * share * share);
        }
        let mut found = Vec::new();
        for ((score, bonus), &address) in
            scores.iter_mut().zip(bonuses).zip(addresses).filter(|((score, _), _)| score.covered > 0.0)
        {
            let group = Group::of(address);
            let worth = group.worth(is_question, score.covered >= whole);
            score.bm25 = (score.bm25 + bonus) * worth * (score.covered / whole).sqrt();
            found.push((Found { group, address }, *score));
        }
        // "A ready warp" is not about the learner's readiness.
        found.retain(|(found, score)| {
            found.group != Group::Pages || score.covered >= LEAST_FOR_A_PAGE * whole
        });
        // A question that has the very words would otherwise hide the passages that answer it.
        let best_cover = |of_questions: bool| {
            let alike = found.iter().filter(|(found, _)| (found.group == Group::Questions) == of_questions);
            alike.map(|(_, score)| score.covered).fold(0.0, f32::max)
        };
        let (of_passages, of_questions) = (best_cover(false), best_cover(true));
        found.retain(|(found, score)| {
            let best =
                if found.group == Group::Questions { of_passages.max(of_questions) } else { of_passages };
            best >= LEAST_COVER * whole && score.covered >= LEAST_OF_BEST_COVER * best
        });
        sort_by_rank(&mut found, |(_, score)| u128::from(!score.bm25.to_bits()));
        let found = one_for_each_page(found.into_iter().map(|(found, _)| found));
        Results { found, mended, unknown, wanted, is_question }
    }
}

/// The weight of the query's words that are in a name, less for each word of it that they lack.
fn named_weight(name: &[Stem], query: &[Wanted]) -> f32 {
    let nearness = |word: &Wanted, part: &Stem| {
        let listed = word.stems.iter().find(|(stem, _)| stem == part).map(|(_, nearness)| *nearness);
        (word.own == *part).then_some(1.0).or(listed)
    };
    let named = name.iter().filter(|part| query.iter().any(|word| nearness(word, part).is_some())).count();
    let weight =
        |word: &Wanted| word.weight * name.iter().filter_map(|part| nearness(word, part)).fold(0.0, f32::max);
    query.iter().map(weight).sum::<f32>() * named as f32 / name.len() as f32
}

fn one_for_each_page(found: impl Iterator<Item = Found>) -> Vec<Found> {
    let mut shown = fnv::FnvHashSet::default();
    let is_first = |found: &Found| match found.address {
        Address::Lesson(lesson) | Address::Block(lesson, _) => shown.insert(Address::Lesson(lesson)),
        Address::Lab(lab, _) => shown.insert(Address::Lab(lab, 0)),
        _ => true,
    };
    found.filter(is_first).collect()
}
