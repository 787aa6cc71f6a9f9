//! Keying, one after another, the questions that came without an answer.

use leptos::prelude::*;
use warpwise::bank::{ItemId, Kind};
use warpwise::decks::{DeckError, DeckPage, DeckQuestion, Form, Part};
use warpwise::exchange::{Draft, code};
use warpwise::search::keys::{Advice, Advisor};

use super::advice::{self, Decisions};
use super::{apply, deck_gone, deck_now, fault_view, form_fields, route, undo};
use crate::browser::page;
use crate::ui::app::App;
use crate::ui::fields::{field, plain_input};
use crate::ui::keys;
use crate::ui::phrases::count;
use crate::ui::searching;
use crate::ui::text::{line, text};
use crate::ui::visit::remembered;
use crate::ui::widgets::{button, each, group, heading, link, live, paragraph, pressable, span};

pub fn view(app: App, id: ItemId) -> AnyView {
    let advisor = StoredValue::new(Advisor::new(searching::index(app)));
    let (skipped, fault) = (remembered("skipped", || 0), RwSignal::new(String::new()));
    keys::on_key(app, move |key| {
        match key {
            "s" => *skipped.write() += 1,
            "u" => undo(app),
            _ => return false,
        }
        true
    });
    live(move || {
        let decks = app.decks.get();
        let Some(deck) = decks.deck(id) else { return deck_gone(app, id) };
        let (left, back) = (deck.keyless().count(), route(DeckPage::Deck(id)));
        let contents = match deck.keyless().nth(skipped.get()) {
            Some(deck_question) => untrack(|| {
                question(
                    app,
                    deck_question,
                    advisor.write_value().advise(deck_question.draft()),
                    left,
                    skipped,
                    fault,
                )
            }),
            None if left == 0 => vec![
                paragraph("lead", "Every question has an answer."),
                link("button primary large", "Back to the deck", &back),
            ]
            .into_any(),
            None => vec![
                paragraph(
                    "lead",
                    &format!("You skipped {}. They stay out of study for now.", count(left, "question")),
                ),
                group(
                    "buttons",
                    vec![
                        link("button primary", "Back to the deck", &back),
                        button("button", "Go through them again", move || skipped.set(0)),
                    ],
                ),
            ]
            .into_any(),
        };
        page::start_over();
        group("page keying", vec![link("crumb", &deck.name, &back), heading("", "Give answers"), contents])
    })
}

fn question(
    app: App,
    deck_question: &DeckQuestion,
    advice: Advice,
    left: usize,
    skipped: RwSignal<usize>,
    fault: RwSignal<String>,
) -> AnyView {
    let draft = deck_question.draft();
    // By its text, so that what is typed outlasts a redraw, but not an edit of the question.
    let form = remembered(&Part::ALL.map(|part| part.text(draft)).join("\n"), || Form::of(draft));
    let owned = deck_question.clone();
    let save = Callback::new(move |keyed: Option<Draft>| {
        let draft = keyed.map_or_else(|| form.read_untracked().to_draft(owned.draft()), Ok);
        match (draft, deck_now(app, owned.deck())) {
            (Ok(draft), _) if !draft.answer.is_keyed() => {
                fault.set("Give an answer first, or skip this one.".into())
            }
            (draft, Some(deck)) => {
                apply(
                    app,
                    draft.map_err(DeckError::from).and_then(|draft| owned.revise(draft, &deck)),
                    "Saved the answer.",
                    fault,
                );
            }
            (_, None) => {}
        }
    });
    let is_rejected = Decisions::of(app, deck_question.deck()).rejects(deck_question.id());
    let suggestion = each(advice.suggestion.iter().filter(|_| !is_rejected), |suggestion| {
        let keyed = suggestion.applied_to(draft);
        let accept = button("button primary", "Use this answer", move || save.run(Some(keyed.clone())));
        group("notice update guarded suggestion", vec![advice::suggestion(suggestion), accept])
    });
    vec![
        paragraph("context", &format!("{left} left · {}", draft.answer.kind().label())),
        group("prompt", vec![text(&code::to_text(&draft.prompt))]),
        controls(app, draft, form, save),
        fault_view(fault),
        suggestion,
        advice::exam_note(&advice),
        group(
            "buttons",
            vec![
                button("button small", "Skip", move || *skipped.write() += 1),
                link("button small", "Edit", &route(DeckPage::Edit(deck_question.id()))),
                link("button small", "All suggestions", &route(DeckPage::Suggestions(deck_question.deck()))),
            ],
        ),
        advice::evidence(&advice, draft),
    ]
    .into_any()
}

/// `save` with no draft takes the answer in the form.
fn controls(app: App, draft: &Draft, form: RwSignal<Form>, save: Callback<Option<Draft>>) -> AnyView {
    let kind = form.read_untracked().kind;
    let options: Vec<String> = match kind {
        Kind::TrueFalse => vec!["True".into(), "False".into()],
        _ => draft.answer.shuffle_proof_options().into_iter().map(|option| option.text).collect(),
    };
    let with_button =
        |control: AnyView| super::form("stack", vec![control], "Save", Box::new(move || save.run(None)));
    match kind {
        Kind::Choice | Kind::TrueFalse => one_tap(
            app,
            &options,
            Callback::new(move |index: usize| {
                form.update(|form| {
                    form.mark(index, true);
                    form.truth = Some(index == 0);
                });
                save.run(None);
            }),
        ),
        Kind::Multi => with_button(each(options.iter().enumerate(), |(row, option)| {
            form_fields::right_box(form, row, "check", line(&code::to_line(option)))
        })),
        Kind::Blank => {
            let typed = Signal::derive(move || form.read().answer.clone());
            with_button(field(
                "Answer",
                plain_input("text", "text", "", typed, Callback::new(move |text| form.write().answer = text)),
            ))
        }
        _ => with_button(form_fields::text(form, "Answer", 3, 0, |form, _| &mut form.answer)),
    }
}

fn one_tap(app: App, options: &[String], pick: Callback<usize>) -> AnyView {
    let count = options.len();
    keys::on_key(app, move |key| {
        key.parse()
            .ok()
            .filter(|place| (1..=count).contains(place))
            .map(|place: usize| pick.run(place - 1))
            .is_some()
    });
    let option = |(index, option): (usize, &String)| {
        let label = vec![span("badge", &(index + 1).to_string()), line(&code::to_line(option))].into_any();
        pressable("option", label, Box::new(move || pick.run(index)))
    };
    // Guarded, so that a double tap does not key the next question as well.
    group("options guarded", options.iter().enumerate().map(option).collect())
}
