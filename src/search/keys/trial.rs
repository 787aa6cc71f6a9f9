//! A question with its key held back, to see whether the suggestion is right.

use anyhow::Context;

use super::advisor::Advisor;
use super::evidence::Suggestion;
use crate::exchange::{self, Alternative, Answer, Draft, Reading};
use crate::search::reading::read;

pub struct Trial {
    pub keyless: Draft,
    key: Vec<String>,
}

impl Trial {
    /// One for each question of a file, all of which must have keys.
    pub fn all_in(file: &str) -> anyhow::Result<Vec<Self>> {
        let trial = |draft: &Draft| {
            let key = draft.answer.to_key().with_context(|| format!("no key for: {}", draft.prompt))?;
            Ok(Self { keyless: Draft::new(&draft.prompt, without_key(&draft.answer)), key: key.answers() })
        };
        exchange::read(file, &Reading::default())?.drafts().into_iter().map(trial).collect()
    }

    /// A gap's filling may differ in form, as "seven" and "7" do, or a term and its abbreviation.
    pub fn accepts(&self, answer: &str, advisor: &Advisor) -> bool {
        let stems =
            |text| read(text, &advisor.index.prepared.lexicon).iter().map(|own| own.stem).collect::<Vec<_>>();
        let is_gap = matches!(self.keyless.answer, Answer::Blank(_));
        self.key.iter().any(|key| {
            key.eq_ignore_ascii_case(answer)
                || (is_gap && !stems(key).is_empty() && stems(key) == stems(answer))
        })
    }

    /// The suggestion, if there is one, and whether it is right.
    pub fn outcome(&self, advisor: &mut Advisor) -> Option<(Suggestion, bool)> {
        let suggestion = advisor.advise(&self.keyless).suggestion?;
        let is_right = self.accepts(&suggestion.key()[0], advisor);
        Some((suggestion, is_right))
    }
}

fn without_key(answer: &Answer) -> Answer {
    let unmarked = || answer.options().iter().map(|option| Alternative::new(&option.text, false)).collect();
    match answer {
        Answer::Choice(_) => Answer::Choice(unmarked()),
        Answer::Multi(_) => Answer::Multi(unmarked()),
        Answer::TrueFalse(_) => Answer::TrueFalse(None),
        _ => Answer::Blank(Vec::new()),
    }
}
