//! What the course has to say of a question with no key.

use leptos::prelude::*;
use warpwise::bank::ItemId;
use warpwise::exchange::{Draft, code};
use warpwise::route::Route;
use warpwise::search::keys::{Advice, Evidence, Suggestion};

use crate::ui::app::App;
use crate::ui::icons::Icon;
use crate::ui::question::feedback;
use crate::ui::searching::marked;
use crate::ui::widgets::{each, group, labelled, link, link_around, list, paragraph, section, span};

/// The suggestions for a deck that the learner has selected or turned down. Drafts keep them.
#[derive(Clone)]
pub struct Decisions {
    selected: KeptIds,
    rejected: KeptIds,
}

#[derive(Clone)]
struct KeptIds {
    name: String,
    ids: Vec<ItemId>,
}

impl Decisions {
    pub fn of(app: App, deck: ItemId) -> Self {
        let kept = |which| KeptIds::named(app, format!("{which} suggestions {deck}"));
        Self { selected: kept("selected"), rejected: kept("rejected") }
    }

    pub fn rejects(&self, question: ItemId) -> bool {
        self.rejected.ids.contains(&question)
    }

    /// A weak suggestion waits to be selected.
    pub fn selects(&self, question: ItemId, advice: &Advice) -> bool {
        let is_strong = advice.suggestion.as_ref().is_some_and(|suggestion| suggestion.is_strong);
        !self.rejects(question) && (is_strong || self.selected.ids.contains(&question))
    }

    pub fn set(&mut self, app: App, questions: &[ItemId], is_selected: bool) {
        self.selected.set(app, questions, is_selected);
        self.rejected.set(app, questions, !is_selected);
    }
}

impl KeptIds {
    fn named(app: App, name: String) -> Self {
        let ids = app.draft(&name).unwrap_or_default().split(' ').filter_map(ItemId::parse).collect();
        Self { name, ids }
    }

    fn set(&mut self, app: App, questions: &[ItemId], are_in: bool) {
        self.ids.retain(|id| !questions.contains(id));
        self.ids.extend(questions.iter().filter(|_| are_in));
        app.keep_draft(&self.name, &self.ids.iter().map(ItemId::to_string).collect::<Vec<_>>().join(" "));
    }
}

/// The key, the sentence that it rests on, and where that is.
pub fn suggestion(Suggestion { answer, reason, is_strong }: &Suggestion) -> AnyView {
    let label = if *is_strong { "The course suggests" } else { "The course suggests, less surely" };
    group(
        "stack suggested",
        vec![
            each(answer.to_key(), |key| feedback::part("part", label, feedback::key(&key))),
            quoted(reason),
            link("minor", &reason.title, &reason.route),
        ],
    )
}

pub fn exam_note(advice: &Advice) -> AnyView {
    each(&advice.exam_note, |note| feedback::part("part note", "Exam note", paragraph("", note)))
}

pub fn evidence(advice: &Advice, draft: &Draft) -> AnyView {
    let passage = |evidence: &Evidence| {
        let contents =
            view! { <span class="titled">{span("kind", &evidence.title)}" "{quoted(evidence)}</span> };
        link_around("row", contents.into_any(), &evidence.route)
    };
    let passages = match &advice.evidence[..] {
        [] => paragraph("muted", "The course uses none of this question's words."),
        passages => list("rows evidence", passages.iter().map(passage).collect()),
    };
    let prompt = code::plain(&draft.prompt);
    let words: Vec<&str> =
        prompt.split_whitespace().filter(|word| !word.starts_with("___")).take(60).collect();
    let search = link_around(
        "button small",
        labelled(Icon::Search, "Search for this question"),
        &Route::Search(words.join(" ")),
    );
    let has_question =
        advice.evidence.iter().any(|evidence| matches!(evidence.route, Route::Question { .. }));
    let caution = each(has_question.then_some(()), |()| {
        paragraph("hint", "A question here may ask the opposite of yours, so read it before its answer.")
    });
    section("stack", "Closest in the course", vec![caution, passages, group("buttons", vec![search])])
}

fn quoted(evidence: &Evidence) -> AnyView {
    view! { <span class="quoted">{marked(&evidence.text)}</span> }.into_any()
}
