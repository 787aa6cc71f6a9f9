//! `glossary/*.toml`.

use std::collections::BTreeMap;

use serde::Deserialize;
use toml::Spanned;

use super::files::{Ids, Place};
use super::{Context, markdown};
use crate::bank::Term;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Head {}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TermDraft {
    id: Spanned<String>,
    term: String,
    expansion: Option<String>,
    text: String,
    lesson: Option<String>,
    #[serde(default)]
    names: BTreeMap<String, String>,
}

pub fn read(Context { folder, course, faults, .. }: &Context) -> Vec<(Term, Place)> {
    let mut ids = Ids::default();
    let mut terms = Vec::new();
    for file in folder.files("glossary", "toml", faults) {
        for draft in
            file.parse_entries::<Head, TermDraft>("term", faults).into_iter().flat_map(|(_, drafts)| drafts)
        {
            let place = file.place_of(&draft.id);
            ids.claim(draft.id.get_ref(), &place, faults);
            let lesson = draft.lesson.as_deref().and_then(|id| course.topic_index(id));
            if let (Some(id), None) = (&draft.lesson, lesson) {
                faults.dangling(&place, "topic", id, "course.toml");
            }
            let term = Term {
                id: draft.id.into_inner(),
                term: draft.term,
                expansion: draft.expansion,
                text: markdown::text(&draft.text, &place, faults),
                lesson,
                passage: None,
                names: draft.names.into_iter().collect(),
            };
            terms.push((term, place));
        }
    }
    terms
        .sort_by_key(|(term, _)| term.term.trim_start_matches(|c: char| !c.is_alphanumeric()).to_lowercase());
    terms
}
