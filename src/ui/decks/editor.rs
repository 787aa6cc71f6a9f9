//! Writing, editing and moving a question.

use leptos::prelude::*;
use warpwise::bank::{ItemId, Kind};
use warpwise::decks::{DeckError, DeckPage, Form, Unsaved};
use warpwise::exchange::Draft;

use super::form_fields::{key_fields, text};
use super::{apply, changes, deck, fault_view, gone, route};
use crate::ui::app::{App, new_id};
use crate::ui::dialog;
use crate::ui::fields::select;
use crate::ui::notices::notice;
use crate::ui::widgets::{button, group, heading, link, live, nothing, paragraph};

const CODE_HINT: &str = "Code goes between backticks, `like this`, or between two lines of three.";

/// A question being written. It is kept as a draft until it is saved or discarded.
#[derive(Clone, Copy)]
struct Editor {
    app: App,
    /// `None` for a new one.
    question: Option<ItemId>,
    home: ItemId,
    opened: StoredValue<Draft>,
    form: RwSignal<Form>,
    chosen_deck: RwSignal<Option<ItemId>>,
    /// What this editor last kept. Another tab's editor may have kept something else since.
    kept: StoredValue<String>,
    fault: RwSignal<String>,
}

fn draft_name(question: Option<ItemId>, home: ItemId) -> String {
    format!("question {}", question.unwrap_or(home))
}

impl Editor {
    fn keep(self, text: String) {
        let name = draft_name(self.question, self.home);
        let is_own = || self.app.draft(&name).is_some_and(|stored| stored == *self.kept.read_value());
        if text != *self.kept.read_value() && (!text.is_empty() || is_own()) {
            self.app.keep_draft(&name, &text);
        }
        self.kept.set_value(text);
    }

    fn unsaved(self) -> Unsaved {
        Unsaved { opened: self.opened.get_value(), form: self.form.get(), deck: self.chosen_deck.get() }
    }

    fn discard(self) {
        self.keep(String::new());
        dialog::close(self.app);
        self.app.redirect(self.app.route.get_untracked());
    }

    /// Only the parts that were edited here are written, and none over another editor's without asking.
    fn save(self, may_replace: bool) {
        self.app.sync();
        let (decks, Unsaved { opened, form, deck }) =
            (self.app.decks.get_untracked(), untrack(|| self.unsaved()));
        let deck_question = self.question.and_then(|id| decks.question(id));
        let deck =
            deck.or(deck_question.as_ref().map(|deck_question| deck_question.deck())).unwrap_or(self.home);
        let Some(deck) = decks.deck(deck) else { return self.report_missing(decks.binned(deck).is_some()) };
        let id = self.question.unwrap_or_else(new_id);
        let change = match (form.to_draft(&opened), deck_question) {
            (Err(flaw), _) => Err(DeckError::from(flaw)),
            (Ok(draft), None) => deck.add(id, draft),
            (Ok(draft), Some(deck_question)) => match deck_question.with_edits(&opened, &draft) {
                (merged, disputed) if disputed.is_empty() || may_replace => {
                    deck_question.revise(merged, deck)
                }
                (merged, _) => return self.ask_which(deck_question.draft().clone(), merged),
            },
        };
        if apply(self.app, change, "Saved the question.", self.fault) {
            self.keep(String::new());
            self.app.redirect(route(DeckPage::Deck(deck.id)));
            let place = deck.questions.iter().position(|deck_question| deck_question.id() == id);
            deck::list_start().set(place.unwrap_or(deck.questions.len()));
        }
    }

    fn report_missing(self, is_in_bin: bool) {
        // If storage was cleared, the draft went with the deck.
        self.app.keep_draft(&draft_name(self.question, self.home), &self.kept.read_value());
        let cause = match is_in_bin {
            true => {
                "That deck has been deleted. Choose another, or bring it back from Recently deleted in Decks."
            }
            false => {
                "That deck is no longer on this device: it was deleted for good, or the browser's storage was \
                 cleared. If you have a backup, restore it in Settings. What you wrote here will be waiting."
            }
        };
        self.fault.set(cause.into());
    }

    fn ask_which(self, saved: Draft, mine: Draft) {
        dialog::open(self.app, "This question has changed", move || {
            let replace = move || {
                dialog::close(self.app);
                self.save(true);
            };
            let actions = vec![
                button("button", "Discard mine", move || self.discard()),
                button("button primary", "Save mine", replace),
            ];
            let cause = paragraph("", "Another version was saved after you began to edit it.");
            group(
                "stack decks",
                vec![
                    cause,
                    changes::between(&saved, &mine, &|_| (["Saved", "Mine"], 1)),
                    group("buttons", actions),
                ],
            )
        });
    }
}

pub fn view(app: App, deck: Option<ItemId>, question: Option<ItemId>) -> AnyView {
    let decks = app.decks.get_untracked();
    let deck_question = question.and_then(|id| decks.question(id));
    let Some(home) = deck
        .or(deck_question.as_ref().map(|deck_question| deck_question.deck()))
        .and_then(|id| decks.deck(id))
    else {
        return gone();
    };
    let kept = app.draft(&draft_name(question, home.id)).unwrap_or_default();
    let resumed = Unsaved::from_text(&kept);
    let is_resumed = resumed.is_some();
    let unsaved = resumed.unwrap_or_else(|| {
        Unsaved::of(
            &deck_question.map_or_else(|| Draft::card("", ""), |deck_question| deck_question.draft().clone()),
        )
    });
    let (form, fault) = (RwSignal::new(unsaved.form), RwSignal::new(String::new()));
    let editor = Editor {
        app,
        question,
        home: home.id,
        opened: StoredValue::new(unsaved.opened),
        form,
        chosen_deck: RwSignal::new(unsaved.deck.filter(|&id| decks.deck(id).is_some())),
        kept: StoredValue::new(kept),
        fault,
    };
    Effect::new(move || editor.keep(editor.unsaved().to_text()));
    let ids = StoredValue::new(decks.decks.iter().map(|deck| deck.id).collect::<Vec<_>>());
    let target = Signal::derive(move || {
        ids.read_value().iter().position(|&id| id == editor.chosen_deck.get().unwrap_or(editor.home))
    });
    let set_target = Callback::new(move |index: usize| editor.chosen_deck.set(Some(ids.read_value()[index])));
    let kind = Signal::derive(move || Kind::ALL.iter().position(|&kind| kind == form.read().kind));
    let set_kind = Callback::new(move |index: usize| form.write().kind = Kind::ALL[index]);
    let shape = Memo::new(move |_| (form.read().kind, form.read().rows.len()));
    let names = decks.decks.iter().map(|deck| deck.name.clone()).collect();
    let fields = vec![
        group(
            "pair",
            vec![
                select("Kind", Kind::ALL.map(|kind| kind.label().into()).into(), kind, set_kind),
                select("Deck", names, target, set_target),
            ],
        ),
        text(form, "Question", 3, 0, |form, _| &mut form.prompt),
        if editor.opened.read_value().has_code() { paragraph("hint", CODE_HINT) } else { nothing() },
        live(move || key_fields(form, shape.get())),
        text(form, "Explanation (optional)", 2, 0, |form, _| &mut form.explanation),
        fault_view(fault),
    ];
    group(
        "page",
        vec![
            link("crumb", &home.name, &route(DeckPage::Deck(home.id))),
            heading("", if question.is_some() { "Edit the question" } else { "Add a question" }),
            if is_resumed {
                let discard = button("button small", "Discard", move || editor.discard());
                notice("notice", "This is as you left it, and is not saved to the deck yet.", vec![discard])
            } else {
                nothing()
            },
            super::form("stack", fields, "Save", Box::new(move || editor.save(false))),
        ],
    )
}
