//! Finds the passages near a question, and has them weighed in the way of its kind.

use fnv::FnvHashMap;

use super::alignment::Alignment;
use super::case::Case;
use super::evidence::{Evidence, Marker, Suggestion};
use super::retrieval;
use super::signals::Weights;
use super::statements::{Source, Statement, source};
use super::tally::{Tally, Verdict};
use super::weights::WEIGHTS;
use super::wording::{self, Wording};
use crate::exchange::text::truth;
use crate::exchange::{Alternative, Answer, Draft, code};
use crate::search::index::Index;
use crate::search::passages::Address;

const PASSAGES_SHOWN: usize = 3;
/// In ordering the passages: beside their share of the prompt, their BM25 scores and their odds for any answer.
const BM25_WORTH: f32 = 0.8;
const ODDS_WORTH: f32 = 0.12;
const LEAST_ODDS: f32 = 0.001;
/// A question that sets a scene shares many words by chance.
const SCENE_COST: f32 = 0.2;
/// A question's exam note applies to another if its passage has this much of that one.
const LEAST_FOR_A_NOTE: f32 = 0.6;
const MAX_SOURCES_KEPT: usize = 1000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Advice {
    /// The likeliest first. There are none only if the course shares no word with the question.
    pub evidence: Vec<Evidence>,
    pub suggestion: Option<Suggestion>,
    /// What a test is likely to expect, where the course knows that to be dated or loose.
    pub exam_note: Option<String>,
}

/// Reserved questions are never used, nor are the learner's own.
pub struct Advisor {
    pub(super) index: Index,
    pub(super) weights: Weights,
    /// Those that have been read, since one test's questions come back to the same passages.
    sources: FnvHashMap<Address, Option<Source>>,
}

impl Advisor {
    pub fn new(index: Index) -> Self {
        Self { index: index.with_key_facts(), weights: WEIGHTS, sources: FnvHashMap::default() }
    }

    pub fn advise(&mut self, draft: &Draft) -> Advice {
        let options = draft.answer.options();
        if options.len() == 2 && options.iter().all(|option| truth(&option.text).is_some()) {
            return self.advise_on_claim(draft);
        }
        let draft = &Draft { prompt: code::plain(&draft.prompt), ..draft.clone() };
        let near = self.read_near(draft);
        let (case, sources) = (Case::new(draft, &self.index.prepared), self.sources(&near));
        let mut tallies = case.tallies(&sources);
        tallies.iter_mut().for_each(|tally| tally.weigh(&self.weights));
        self.advice(case.wordings(), &sources, &tallies, case.verdict(&tallies))
    }

    /// For a choice whose options are "True" and "False".
    fn advise_on_claim(&mut self, draft: &Draft) -> Advice {
        let mut advice = self.advise(&Draft { answer: Answer::TrueFalse(None), ..draft.clone() });
        if let Some(Suggestion { answer, .. }) = &mut advice.suggestion {
            let keyed = |option: &Alternative| Alternative {
                correct: *answer == Answer::TrueFalse(truth(&option.text)),
                ..option.clone()
            };
            *answer = Answer::Choice(draft.answer.options().iter().map(keyed).collect());
        }
        advice
    }

    pub(super) fn read_near(&mut self, draft: &Draft) -> Vec<(Address, f32)> {
        if self.sources.len() > MAX_SOURCES_KEPT {
            self.sources.clear();
        }
        let near = retrieval::near(draft, &self.index);
        let Index { prepared, shelves, .. } = &self.index;
        for &(address, _) in &near {
            self.sources.entry(address).or_insert_with(|| source(address, shelves, prepared));
        }
        near
    }

    /// Of what `read_near` has just found.
    pub(super) fn sources(&self, near: &[(Address, f32)]) -> Vec<(&Source, f32)> {
        near.iter().filter_map(|(address, score)| Some((self.sources[address].as_ref()?, *score))).collect()
    }

    /// `wordings` are the prompt's, and then the options'.
    fn advice(
        &self,
        wordings: Vec<&Wording>,
        sources: &[(&Source, f32)],
        tallies: &[Tally],
        verdict: Option<Verdict>,
    ) -> Advice {
        let verdict = verdict.filter(|verdict| verdict.confidence >= verdict.needed);
        let mut ranked: Vec<(&Source, f32, f32)> = Vec::new();
        for &(source, bm25) in sources {
            let is_this = |other: &Source| other.address == source.address;
            let share = Alignment::all(wordings[0], &[(source, bm25)])
                .iter()
                .map(Alignment::share)
                .fold(0.0, f32::max);
            let supports = tallies
                .iter()
                .flat_map(|tally| &tally.supports)
                .filter(|support| is_this(support.said.source));
            let odds = supports.map(|support| support.odds).fold(LEAST_ODDS, f32::max);
            let defines = wording::share(
                wordings[0].0.iter().map(|asked| (asked.weight, f32::from(source.subject.has(asked)))),
            );
            let sets_a_scene = f32::from(source.statements.first().is_some_and(Statement::sets_a_scene));
            let worth = share + BM25_WORTH * bm25.max(share * share) + ODDS_WORTH * odds.ln() + defines
                - SCENE_COST * sets_a_scene;
            let is_reason = verdict.as_ref().is_some_and(|verdict| is_this(verdict.said.source));
            let score = if is_reason { f32::MAX } else { worth };
            ranked.insert(ranked.partition_point(|(_, other, _)| *other >= score), (source, score, share));
        }
        // Beside a suggested answer, a note is about something else if it is further off than the reason, or is
        // from another topic and names no option.
        let answered = verdict.as_ref().filter(|verdict| !matches!(verdict.answer, Answer::TrueFalse(_)));
        let least = answered.and(ranked.first()).map_or(0.0, |&(.., share)| share).max(LEAST_FOR_A_NOTE);
        let topic = |source: &Source| self.index.shelves.topic(source.address);
        let bears_on = |source: &Source, verdict: &Verdict| {
            topic(source) == topic(verdict.said.source)
                || verdict.answer.texts().iter().any(|text| source.exam_note.contains(text))
        };
        let has_note = |&&(source, _, share): &&(&Source, f32, f32)| {
            !source.exam_note.is_empty() && share >= least && answered.is_none_or(|own| bears_on(source, own))
        };
        let exam_note = ranked
            .iter()
            .take(2 * PASSAGES_SHOWN)
            .find(has_note)
            .map(|(source, ..)| source.exam_note.clone());
        // Most notes warn that a test marks true what is only loosely so.
        let verdict =
            verdict.filter(|verdict| exam_note.is_none() || verdict.answer != Answer::TrueFalse(Some(false)));
        let marker = Marker { wordings, lexicon: &self.index.prepared.lexicon };
        Advice {
            evidence: ranked.iter().take(PASSAGES_SHOWN).map(|(source, ..)| marker.passage(source)).collect(),
            suggestion: verdict.map(|verdict| Suggestion {
                is_strong: verdict.is_strong(),
                reason: marker.sentence(verdict.said),
                answer: verdict.answer,
            }),
            exam_note,
        }
    }
}
