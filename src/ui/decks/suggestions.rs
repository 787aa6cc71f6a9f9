//! Every key that the course suggests for a deck, to accept or reject together.

use std::time::Duration;

use leptos::prelude::*;
use warpwise::bank::ItemId;
use warpwise::decks::{Deck, DeckError, DeckPage, DeckQuestion};
use warpwise::exchange::code;
use warpwise::search::keys::{Advice, Advisor};

use super::advice::{self, Decisions};
use super::{apply, deck_gone, deck_now, fault_view, paged, route};
use crate::ui::app::App;
use crate::ui::fields::checkbox;
use crate::ui::phrases::{count, thousands};
use crate::ui::searching;
use crate::ui::text::text;
use crate::ui::visit::remembered;
use crate::ui::widgets::{button, each, group, heading, link, live, nothing, paragraph, when, words};

type Advised = Vec<(DeckQuestion, Advice)>;

pub fn view(app: App, id: ItemId) -> AnyView {
    let advisor = StoredValue::new(Advisor::new(searching::index(app)));
    // Back from a passage finds the list at once, and so at the same place.
    let (advised, fault) = (remembered("advised", Advised::new), RwSignal::new(String::new()));
    live(move || {
        let decks = app.decks.get();
        let Some(deck) = decks.deck(id).cloned() else { return deck_gone(app, id) };
        let is_advised = |deck_question: &&DeckQuestion| {
            advised.read_untracked().iter().any(|(known, _)| known == *deck_question)
        };
        let waiting = RwSignal::new(
            deck.keyless().filter(|deck_question| !is_advised(deck_question)).cloned().collect::<Vec<_>>(),
        );
        work_through(waiting, advisor, advised);
        let (crumb, all) = (link("crumb", &deck.name, &route(DeckPage::Deck(id))), deck.keyless().count());
        let progress = move || {
            let done = move || thousands(all - waiting.read().len());
            view! { <p class="muted">"Looking through the course: "{done}" of "{thousands(all)}</p> }
                .into_any()
        };
        let contents = vec![
            when(move || !waiting.read().is_empty(), progress),
            when(move || waiting.read().is_empty(), move || proposals(app, &deck, &advised.read(), fault)),
        ];
        group("page", vec![crumb, heading("", "Suggested answers"), contents.into_any()])
    })
}

/// One question at a time, so that the page stays alive. It stops when the page goes.
fn work_through(
    waiting: RwSignal<Vec<DeckQuestion>>,
    advisor: StoredValue<Advisor>,
    advised: RwSignal<Advised>,
) {
    let step = move || {
        let Some(deck_question) = waiting.try_with_untracked(|waiting| waiting.last().cloned()).flatten()
        else {
            return;
        };
        // The passages are not shown here, and would fill the memory for a large deck.
        let advice = Advice { evidence: Vec::new(), ..advisor.write_value().advise(deck_question.draft()) };
        advised.write_untracked().push((deck_question, advice));
        waiting.write().pop();
        work_through(waiting, advisor, advised);
    };
    set_timeout(step, Duration::ZERO);
}

fn proposals(app: App, deck: &Deck, advised: &Advised, fault: RwSignal<String>) -> AnyView {
    let advice_on = |deck_question: &DeckQuestion| {
        advised.iter().find(|(known, advice)| known == deck_question && advice.suggestion.is_some())
    };
    let offered: Advised = deck.keyless().filter_map(advice_on).cloned().collect();
    let (id, keyless, total) = (deck.id, deck.keyless().count(), offered.len());
    let by_hand = |class| link(class, "Give answers", &route(DeckPage::Answers(id)));
    if total == 0 {
        return match keyless {
            0 => vec![paragraph("lead", "Every question has an answer."), link("button primary large", "Back to the deck", &route(DeckPage::Deck(id)))],
            _ => vec![
                paragraph("lead", &format!("The course does not clearly settle the {} left. Answer each one beside its closest passages.", count(keyless, "question"))),
                by_hand("button primary large"),
            ],
        }
        .into_any();
    }
    let ids =
        StoredValue::new(offered.iter().map(|(deck_question, _)| deck_question.id()).collect::<Vec<_>>());
    let (offered, decisions) = (StoredValue::new(offered), RwSignal::new(Decisions::of(app, id)));
    let accepted = Memo::new(move |_| {
        offered
            .read_value()
            .iter()
            .filter(|(deck_question, advice)| decisions.read().selects(deck_question.id(), advice))
            .count()
    });
    let set_all = move |is_selected| decisions.write().set(app, &ids.read_value(), is_selected);
    let start = remembered("start", || 0);
    let accept = move |_| accept(app, id, &offered.get_value(), &decisions.get_untracked(), fault);
    vec![
        paragraph("lead", &format!("The course suggests an answer for {} of {}.", thousands(total), count(keyless, "question"))),
        paragraph("hint", "They come from matching words, so check each one. The less sure ones are left for you to select."),
        group(
            "buttons",
            vec![
                button("button small", "Select all", move || set_all(true)),
                button("button small", "Reject all", move || set_all(false)),
                by_hand("button small"),
            ],
        ),
        live(move || paged("proposals", total, start, &|place| proposal(app, &offered.read_value()[place], decisions))),
        fault_view(fault),
        view! {
            <div class="launcher">
                <p aria-live="polite">{move || format!("{} of {} selected", thousands(accepted.get()), thousands(total))}</p>
                <button type="button" class="button primary" disabled=move || accepted.get() == 0 on:click=accept>"Accept"</button>
            </div>
        }
        .into_any(),
    ]
    .into_any()
}

fn proposal(
    app: App,
    (deck_question, advice): &(DeckQuestion, Advice),
    decisions: RwSignal<Decisions>,
) -> AnyView {
    let (id, own) = (deck_question.id(), advice.clone());
    let is_on = Signal::derive(move || decisions.read().selects(id, &own));
    let set = Callback::new(move |is_on: bool| decisions.write().set(app, &[id], is_on));
    group(
        "card stack",
        vec![
            group("prompt", vec![text(&code::to_text(&deck_question.draft().prompt))]),
            each(&advice.suggestion, advice::suggestion),
            other_options(advice),
            advice::exam_note(advice),
            checkbox("check", words("Use this answer"), is_on, set),
        ],
    )
}

fn other_options(advice: &Advice) -> AnyView {
    let choices = advice.suggestion.iter().flat_map(|suggestion| suggestion.answer.choices());
    let others: Vec<String> =
        choices.filter(|choice| !choice.correct).map(|choice| choice.text.plain()).collect();
    if others.is_empty() {
        nothing()
    } else {
        paragraph("hint", &format!("Other options: {}", others.join(" · ")))
    }
}

fn accept(app: App, deck: ItemId, offered: &Advised, decisions: &Decisions, fault: RwSignal<String>) {
    let keyed = |(deck_question, advice): &(DeckQuestion, Advice)| {
        Some((deck_question.clone(), advice.suggestion.as_ref()?.applied_to(deck_question.draft())))
    };
    let edits: Vec<_> = offered
        .iter()
        .filter(|(deck_question, advice)| decisions.selects(deck_question.id(), advice))
        .filter_map(keyed)
        .collect();
    let done = format!("Saved {}.", count(edits.len(), "suggested answer"));
    let change = deck_now(app, deck).ok_or(DeckError::NoDeck).and_then(|deck| deck.revise_all(edits));
    if apply(app, change, &done, fault) {
        app.redirect(route(DeckPage::Deck(deck)));
    }
}
