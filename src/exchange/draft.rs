//! The one form that every importer yields and every exporter takes. Its text is literal, apart from
//! what `code` marks.

use serde::{Deserialize, Serialize};

use super::code;
use super::text::{append, tidy};
use crate::bank::Kind;

/// Options, accepted answers, pairs or steps.
pub const MAX_PARTS: usize = 20;
pub(super) const MAX_QUESTION_BYTES: usize = 20_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    /// What its file calls it, if anything: an Anki guid, a GIFT name or an id.
    pub name: String,
    pub prompt: String,
    pub answer: Answer,
    pub explanation: String,
    pub tags: Vec<String>,
}

/// Without a key, no option is correct, or the answer is `None` or empty.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    Choice(Vec<Alternative>),
    Multi(Vec<Alternative>),
    TrueFalse(Option<bool>),
    Blank(Vec<String>),
    Numeric { value: f64, tolerance: f64, unit: String },
    Card(String),
    Match(Vec<(String, String)>),
    Order(Vec<String>),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Alternative {
    pub text: String,
    pub correct: bool,
    pub why: String,
}

/// What stops a draft from being kept. Having no key does not.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Flaw {
    #[error("The question has no text.")]
    NoPrompt,
    #[error("The question is longer than {} KB.", MAX_QUESTION_BYTES / 1000)]
    TooLong,
    #[error("The question needs at least 2 options, pairs or steps.")]
    TooFewParts,
    #[error("The question has more than {MAX_PARTS} options, answers, pairs or steps.")]
    TooManyParts,
    #[error("One of the question's options, answers, pairs or steps is empty.")]
    EmptyPart,
    #[error("A single-choice question has more than one right option.")]
    SeveralRight,
    #[error(
        "Write the answer and its tolerance as plain numbers, such as 1024 or 0.5. A tolerance cannot be negative."
    )]
    BadNumber,
}

impl Alternative {
    pub fn new(text: &str, correct: bool) -> Self {
        Self { text: text.into(), correct, why: String::new() }
    }
}

impl Draft {
    pub fn new(prompt: &str, answer: Answer) -> Self {
        Self {
            name: String::new(),
            prompt: prompt.into(),
            answer,
            explanation: String::new(),
            tags: Vec::new(),
        }
    }

    pub fn card(front: &str, back: &str) -> Self {
        Self::new(front, Answer::Card(back.into()))
    }

    /// Trims every text and takes out invisible characters.
    pub fn tidied(mut self) -> Self {
        let typed = if let Answer::Blank(answers) = &mut self.answer { &mut answers[..] } else { &mut [] };
        for text in self.tags.iter_mut().chain(typed).filter(|text| code::is_in(text)) {
            *text = code::plain(text);
        }
        let settle = |text: &mut String| {
            let is_plain = text.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\n'));
            if !is_plain || text.trim().len() < text.len() {
                *text = code::settled(text, tidy);
            }
        };
        self.tags.iter_mut().chain([&mut self.name]).for_each(settle);
        self.texts_mut().into_iter().for_each(settle);
        self.tags.retain(|tag| !tag.is_empty());
        self
    }

    pub fn has_code(&self) -> bool {
        self.texts().any(code::is_in)
    }

    /// With each text that may hold code changed.
    pub fn with_texts(mut self, change: fn(&str) -> String) -> Self {
        if matches!(self.answer, Answer::Blank(_) | Answer::Numeric { .. }) {
            [&mut self.prompt, &mut self.explanation].into_iter().for_each(|text| *text = change(text));
        } else {
            self.texts_mut().into_iter().for_each(|text| *text = change(text));
        }
        self
    }

    fn texts(&self) -> impl Iterator<Item = &str> {
        let reasons = self.answer.options().iter().map(|option| option.why.as_str());
        [&*self.prompt, &self.explanation].into_iter().chain(self.answer.texts()).chain(reasons)
    }

    pub(super) fn texts_mut(&mut self) -> Vec<&mut String> {
        let mut texts = vec![&mut self.prompt, &mut self.explanation];
        match &mut self.answer {
            Answer::Choice(options) | Answer::Multi(options) => {
                texts.extend(options.iter_mut().flat_map(|option| [&mut option.text, &mut option.why]));
            }
            Answer::Blank(parts) | Answer::Order(parts) => texts.extend(parts),
            Answer::Card(text) | Answer::Numeric { unit: text, .. } => texts.push(text),
            Answer::Match(pairs) => texts.extend(pairs.iter_mut().flat_map(|(left, right)| [left, right])),
            Answer::TrueFalse(_) => {}
        }
        texts
    }

    pub fn bytes(&self) -> usize {
        let labels = self.tags.iter().chain([&self.name]).map(String::as_str);
        self.texts().chain(labels).map(|text| text.len() + 1).sum()
    }

    pub fn check(&self) -> Result<(), Flaw> {
        let (fewest, parts) = match &self.answer {
            Answer::Choice(options) | Answer::Multi(options) => (2, options.len()),
            Answer::Match(pairs) => (2, pairs.len()),
            Answer::Order(steps) => (2, steps.len()),
            Answer::Blank(answers) => (0, answers.len()),
            _ => (0, 0),
        };
        Err(match &self.answer {
            _ if self.prompt.trim().is_empty() => Flaw::NoPrompt,
            _ if self.bytes() > MAX_QUESTION_BYTES => Flaw::TooLong,
            _ if parts < fewest => Flaw::TooFewParts,
            _ if parts > MAX_PARTS => Flaw::TooManyParts,
            answer if parts > 0 && answer.texts().iter().any(|text| text.trim().is_empty()) => {
                Flaw::EmptyPart
            }
            Answer::Choice(options) if count_correct(options) > 1 => Flaw::SeveralRight,
            Answer::Numeric { value, tolerance, .. }
                if !(value.is_finite() && tolerance.is_finite() && *tolerance >= 0.0) =>
            {
                Flaw::BadNumber
            }
            _ => return Ok(()),
        })
    }

    /// One card in place of two: the second card's front becomes a line of the first card's back.
    pub fn merged_with(&self, next: &Self) -> Option<Self> {
        let (Answer::Card(back), Answer::Card(next_back)) = (&self.answer, &next.answer) else { return None };
        let (mut back, mut explanation) = (back.clone(), self.explanation.clone());
        append(&mut back, "\n", &next.prompt);
        append(&mut back, "\n", next_back);
        append(&mut explanation, "\n", &next.explanation);
        Some(Self { answer: Answer::Card(back), explanation, ..self.clone() })
    }

    /// Two cards in place of one: this line of the back, from 0, becomes the front of the second.
    pub fn split_at(&self, line: usize) -> Option<(Self, Self)> {
        let Answer::Card(back) = &self.answer else { return None };
        let lines: Vec<&str> = back.lines().collect();
        let (kept, [front, rest @ ..]) = lines.split_at_checked(line)? else { return None };
        let is_in_code = kept.iter().chain([front]).flat_map(|line| line.matches(code::BLOCK)).count() % 2
            == 1
            || front.ends_with(code::BLOCK[1]);
        let first = Self { answer: Answer::Card(kept.join("\n")), ..self.clone() };
        let second = Self { tags: self.tags.clone(), ..Self::card(front, &rest.join("\n")) };
        (!is_in_code && second.check().is_ok()).then(|| (first.tidied(), second.tidied()))
    }
}

impl Answer {
    /// Multi-select if that was asked for or if several options are right.
    pub fn among(options: Vec<Alternative>, is_multi: bool) -> Self {
        if is_multi || count_correct(&options) > 1 { Self::Multi(options) } else { Self::Choice(options) }
    }

    pub fn kind(&self) -> Kind {
        match self {
            Self::Choice(_) => Kind::Choice,
            Self::Multi(_) => Kind::Multi,
            Self::TrueFalse(_) => Kind::TrueFalse,
            Self::Blank(_) => Kind::Blank,
            Self::Numeric { .. } => Kind::Numeric,
            Self::Card(_) => Kind::Card,
            Self::Match(_) => Kind::Match,
            Self::Order(_) => Kind::Order,
        }
    }

    pub fn is_keyed(&self) -> bool {
        match self {
            Self::Choice(options) | Self::Multi(options) => count_correct(options) > 0,
            Self::TrueFalse(answer) => answer.is_some(),
            Self::Blank(answers) => !answers.is_empty(),
            Self::Card(back) => !back.is_empty(),
            Self::Numeric { .. } | Self::Match(_) | Self::Order(_) => true,
        }
    }

    pub fn options(&self) -> &[Alternative] {
        match self {
            Self::Choice(options) | Self::Multi(options) => options,
            _ => &[],
        }
    }

    pub fn texts(&self) -> Vec<&str> {
        match self {
            Self::Choice(options) | Self::Multi(options) => {
                options.iter().map(|option| &*option.text).collect()
            }
            Self::Blank(parts) | Self::Order(parts) => parts.iter().map(String::as_str).collect(),
            Self::Card(text) | Self::Numeric { unit: text, .. } => vec![text],
            Self::Match(pairs) => pairs.iter().flat_map(|(left, right)| [&**left, right]).collect(),
            Self::TrueFalse(_) => Vec::new(),
        }
    }
}

pub(super) fn count_correct(options: &[Alternative]) -> usize {
    options.iter().filter(|option| option.correct).count()
}
