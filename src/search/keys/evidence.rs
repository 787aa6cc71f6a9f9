//! What the learner is shown of the course, beside a question with no key.

use super::alignment::Said;
use super::statements::Source;
use super::wording::{Wording, likeness};
use crate::decks::credit_for_suggestion;
use crate::exchange::text::append;
use crate::exchange::{Answer, Draft};
use crate::route::Route;
use crate::search::excerpt::Marked;
use crate::search::lexicon::Lexicon;
use crate::search::passages::{Address, Passage};
use crate::search::reading::read;

/// A word commoner than this is not marked, since it would be everywhere.
const LEAST_MARKED: f32 = 2.2;

#[derive(Clone, Debug, PartialEq)]
pub struct Evidence {
    /// Such as "Glossary: Warp".
    pub title: String,
    pub route: Route,
    pub text: Marked,
}

/// It is only ever offered.
#[derive(Clone, Debug, PartialEq)]
pub struct Suggestion {
    /// The question's own answer, with a key.
    pub answer: Answer,
    /// The one sentence that it rests on.
    pub reason: Evidence,
    /// Whether it is sure enough to start out selected in a list.
    pub is_strong: bool,
}

/// Marks the words of a question and of its options.
pub(super) struct Marker<'a> {
    pub wordings: Vec<&'a Wording>,
    pub lexicon: &'a Lexicon,
}

impl Marker<'_> {
    pub fn passage(&self, source: &Source) -> Evidence {
        let Passage { title, text, .. } = &source.passage;
        // A definition does not name its term.
        let is_term = matches!(source.address, Address::Term(_));
        self.quote(source, &if is_term { format!("{title}: {text}") } else { text.clone() })
    }

    pub fn sentence(&self, said: Said) -> Evidence {
        let text = &said.statement.text;
        self.quote(said.source, &if said.holds() { text.clone() } else { format!("Not so: {text}") })
    }

    fn quote(&self, source: &Source, text: &str) -> Evidence {
        let telling = || {
            self.wordings.iter().flat_map(|wording| &wording.0).filter(|asked| asked.weight >= LEAST_MARKED)
        };
        let mut mentions = read(text, self.lexicon);
        mentions.retain(|found| telling().any(|wanted| likeness(wanted, found) > 0.5));
        let kind = match source.address {
            Address::Term(_) => "Glossary",
            Address::Answered(_) => "Question",
            Address::KeyFact(..) => "Key fact",
            _ => "Lesson",
        };
        Evidence {
            title: format!("{kind}: {}", source.passage.title),
            route: source.passage.route.clone(),
            text: Marked::new(text, mentions.iter().map(|mention| mention.range())),
        }
    }
}

impl Suggestion {
    /// The right options' text, the word, or `true` or `false`.
    pub fn key(&self) -> Vec<String> {
        self.answer.to_key().map(|key| key.answers()).unwrap_or_default()
    }

    /// The question with this key. Its explanation says where the key came from, wherever the question goes.
    pub fn applied_to(&self, draft: &Draft) -> Draft {
        let mut draft = Draft { answer: self.answer.clone(), ..draft.clone() };
        let Evidence { title, text, .. } = &self.reason;
        let note = format!("{} {title}. “{}”", credit_for_suggestion(&self.answer), text.text);
        append(&mut draft.explanation, "\n\n", &note);
        draft
    }

    /// Whether its key came from a suggestion, and has not been changed since.
    pub fn gave_key_of(draft: &Draft) -> bool {
        draft.explanation.contains(&credit_for_suggestion(&draft.answer))
    }
}
