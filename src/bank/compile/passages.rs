//! Finds the block of its lesson that teaches each question: the one with the most of its rarer words.

use std::collections::BTreeMap;
use std::ops::Range;

use super::files::Faults;
use super::lessons::ReadLesson;
use super::question_drafts::ReadQuestion;
use super::sections;
use crate::bank::words::content_words;
use crate::bank::{Block, Key, Lesson, Part, Question, Term};

/// How much a word counts in each part of a question.
const IN_PROMPT: f32 = 1.0;
const IN_ANSWER: f32 = 1.5;
const IN_EXPLANATION: f32 = 1.0;
/// Two words in a row, against one alone.
const PAIR: f32 = 0.5;
/// How soon repeating a word stops adding to a text's score, as `k1` in BM25.
const SATURATION: f32 = 0.9;
/// A check is about what comes before it, and most often just before.
const JUST_BEFORE_CHECK: f32 = 1.4;
/// A heading's words count as if they stood this many times in its section.
const IN_HEADING: usize = 2;

type Counts = BTreeMap<String, f32>;

/// One lesson, ready to be matched against its questions.
pub struct Matcher<'a> {
    lesson: &'a Lesson,
    sections: Vec<Range<usize>>,
    by_section: Texts,
    by_block: Texts,
}

impl<'a> Matcher<'a> {
    pub fn new(lesson: &'a Lesson) -> Self {
        let (texts, sections) = (block_texts(lesson), sections::cut(lesson));
        let with_headings: Vec<String> = lesson
            .blocks()
            .zip(&texts)
            .map(|((_, block), text)| match block {
                Some(heading @ Block::Heading(_)) => format!("{} ", heading.plain()).repeat(IN_HEADING),
                _ => text.clone(),
            })
            .collect();
        let joined: Vec<String> =
            sections.iter().map(|range| with_headings[range.clone()].join(" ")).collect();
        Self { lesson, by_section: Texts::new(&joined), by_block: Texts::new(&texts), sections }
    }

    /// Nothing if the lesson has no word in common with the question.
    pub fn passage_for(&self, question: &Question) -> Option<usize> {
        let wanted = wanted_words(question);
        let is_check = |part: &Part| matches!(part, Part::Question(id) if *id == question.id);
        let check = self.lesson.blocks().position(|(part, _)| is_check(part));
        let mut best = (0.0, None);
        for (index, section) in self.sections.iter().enumerate() {
            let around = self.by_section.score(index, &wanted);
            let nearness =
                if check.is_some_and(|at| section.contains(&at)) { JUST_BEFORE_CHECK } else { 1.0 };
            for at in section.clone().filter(|&at| check.is_none_or(|check| at < check)) {
                let own = self.by_block.score(at, &wanted);
                if own > 0.0 && (own + around) * nearness > best.0 {
                    best = ((own + around) * nearness, Some(at));
                }
            }
        }
        best.1
    }
}

/// Places each question whose author has quoted its passage.
pub(super) fn follow_quotes(questions: &mut [ReadQuestion], lessons: &[ReadLesson], faults: &Faults) {
    let spaced = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    for ReadQuestion { question, quote, place, .. } in questions {
        let Some(quote) = quote.as_deref().map(spaced) else { continue };
        let lesson = lessons.iter().find(|read| read.lesson.topic == question.topic);
        let texts = lesson.map(|read| block_texts(&read.lesson)).unwrap_or_default();
        question.passage = texts.iter().position(|text| !quote.is_empty() && spaced(text).contains(&quote));
        if question.passage.is_none() {
            faults.add(
                place,
                format!("the lesson of `{}` does not say \"{quote}\"", question.id),
                "In `passage`, quote a few words of one paragraph, without markup",
            );
        }
    }
}

/// What each block says. It is empty for one that cannot be a passage.
pub fn block_texts(lesson: &Lesson) -> Vec<String> {
    let text = |block: (&Part, Option<&Block>)| match block {
        (_, Some(Block::Heading(_))) | (Part::Question(_) | Part::Lab(_), _) => String::new(),
        (Part::Prose(_), block) => block.map(Block::plain).unwrap_or_default(),
        (Part::Diagram { description, caption, .. }, _) => format!("{description} {caption}"),
        (Part::Program { program, caption, .. }, _) => format!("{} {caption}", program.shown.plain()),
    };
    lesson.blocks().map(text).collect()
}

/// Wrong options are left out, since they name what the question is not about.
fn wanted_words(question: &Question) -> Counts {
    let answers = if matches!(question.key, Key::TrueFalse(_)) { Vec::new() } else { question.key.answers() };
    let mut wanted = Counts::new();
    for (text, weight) in [
        (question.prompt.plain(), IN_PROMPT),
        (answers.join(" "), IN_ANSWER),
        (question.explanation.plain(), IN_EXPLANATION),
    ] {
        for term in counts(&text).into_keys() {
            let weight = if term.contains(' ') { weight * PAIR } else { weight };
            *wanted.entry(term).or_default() += weight;
        }
    }
    wanted
}

/// Of each word, and of each two in a row.
fn counts(text: &str) -> Counts {
    let words: Vec<String> = content_words(text).iter().map(|word| stem(word).into()).collect();
    let mut counts = Counts::new();
    for term in words.windows(2).map(|pair| pair.join(" ")).chain(words.iter().cloned()) {
        *counts.entry(term).or_default() += 1.0;
    }
    counts
}

fn stem(word: &str) -> &str {
    let endings = ["ing", "ies", "ed", "es", "s", "e", "y"];
    endings.iter().filter_map(|ending| word.strip_suffix(ending)).find(|stem| stem.len() > 2).unwrap_or(word)
}

/// Texts that compete for a question, scored by BM25.
struct Texts {
    counts: Vec<Counts>,
    /// Against the average.
    lengths: Vec<f32>,
    rarity: Counts,
}

impl Texts {
    fn new(texts: &[String]) -> Self {
        let counts: Vec<Counts> = texts.iter().map(|text| counts(text)).collect();
        let lengths: Vec<f32> = counts.iter().map(|text| text.values().sum()).collect();
        let total = counts.iter().filter(|text| !text.is_empty()).count().max(1) as f32;
        let average = (lengths.iter().sum::<f32>() / total).max(1.0);
        let mut rarity = Counts::new();
        for term in counts.iter().flat_map(Counts::keys) {
            *rarity.entry(term.clone()).or_default() += 1.0;
        }
        rarity.values_mut().for_each(|holders| *holders = ((total + 1.0) / (*holders + 0.5)).ln());
        Self { counts, lengths: lengths.iter().map(|length| length / average).collect(), rarity }
    }

    fn score(&self, text: usize, wanted: &Counts) -> f32 {
        let damping = SATURATION * (0.5 + 0.5 * self.lengths[text]);
        let gain = |(term, weight): (&String, &f32)| {
            let count = self.counts[text].get(term)?;
            Some(weight * self.rarity[term] * count / (count + damping))
        };
        wanted.iter().filter_map(gain).sum()
    }
}

/// The first block in which a word starts with the term or its expansion.
pub fn first_naming(term: &Term, lesson: &Lesson) -> Option<usize> {
    let spaced =
        |text: &str| format!(" {}", text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), " "));
    let names: Vec<String> = term.expansion.iter().chain([&term.term]).map(|name| spaced(name)).collect();
    let names_it = |text: String| names.iter().any(|name| text.contains(name.trim_end()));
    lesson.blocks().position(|(_, block)| block.is_some_and(|block| names_it(spaced(&block.plain()))))
}
