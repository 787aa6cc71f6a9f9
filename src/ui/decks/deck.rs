//! One deck and its questions.

use leptos::prelude::*;
use warpwise::bank::ItemId;
use warpwise::decks::{DAYS_IN_THE_BIN, Deck, DeckError, DeckPage, DeckQuestion};
use warpwise::exchange::code;
use warpwise::exchange::text::excerpt;
use warpwise::progress::Setting;
use warpwise::route::Route;
use warpwise::search::keys::Suggestion;
use warpwise::study::Scope;
use warpwise::study::practice::Practice;

use super::{apply, counts, deck_gone, deck_now, export, fault_view, paged, route, shown};
use crate::browser::clock;
use crate::ui::app::App;
use crate::ui::dialog;
use crate::ui::fields::{checkbox, field, plain_input};
use crate::ui::notices::notice;
use crate::ui::phrases::count;
use crate::ui::visit::remembered;
use crate::ui::widgets::{
    button, disclosure, group, heading, link, live, nothing, paragraph, section, titled, words,
};

/// A shorter deck needs no filter.
const LONG_DECK: usize = 20;
/// No goal at all means everything, so a goal of nothing needs an id that nothing has.
const EMPTY_GOAL: &str = "nothing_chosen";

/// The first question of the page of the list that is showing.
pub fn list_start() -> RwSignal<usize> {
    remembered("deck page", || 0)
}

pub fn view(app: App, id: ItemId) -> AnyView {
    let (filter, fault, start) =
        (remembered("deck filter", String::new), RwSignal::new(String::new()), list_start());
    live(move || {
        let Some(deck) = app.decks.read().deck(id).cloned() else { return deck_gone(app, id) };
        let finder =
            plain_input("search", "search", "", filter.into(), Callback::new(move |text| filter.set(text)));
        let delete = move || {
            let Some(deck) = deck_now(app, id) else { return };
            let done = format!("Deleted “{}”. It can be brought back for {DAYS_IN_THE_BIN} days.", deck.name);
            if apply(app, Ok(deck.put_in_bin(clock::now().day)), &done, fault) {
                app.redirect(route(DeckPage::List));
            }
        };
        group(
            "page",
            vec![
                link("crumb", "Decks", &route(DeckPage::List)),
                heading("", &deck.name),
                paragraph("lead", &counts::contents(&deck)),
                untrack(|| study(app, &deck)),
                group(
                    "buttons",
                    vec![
                        link("button small", "Add a question", &route(DeckPage::Add(id))),
                        button("button small", "Export", move || export::of_deck(app, id)),
                        button("button small", "Rename", move || ask_for_name(app, Some(id))),
                        button("button small danger", "Delete deck", delete),
                    ],
                ),
                fault_view(fault),
                section(
                    "stack",
                    "Questions",
                    vec![
                        if deck.questions.len() > LONG_DECK {
                            field("Find in this deck", finder)
                        } else {
                            nothing()
                        },
                        live(move || questions(app, &deck, &filter.read(), start, fault)),
                    ],
                ),
            ],
        )
    })
}

fn study(app: App, deck: &Deck) -> AnyView {
    let keyless = deck.keyless().count();
    let reminder = notice(
        "notice note",
        &format!("{} cannot be studied without an answer.", count(keyless, "question")),
        vec![
            link("button small", "See suggestions", &route(DeckPage::Suggestions(deck.id))),
            link("button small", "Give answers", &route(DeckPage::Answers(deck.id))),
        ],
    );
    let topic = StoredValue::new(deck.topic_id());
    // No goal at all means everything.
    let goal = move || match &app.history().settings.goal {
        goal if goal.is_empty() => app.catalog().tracks.iter().map(|track| track.id.clone()).collect(),
        goal => goal.clone(),
    };
    let is_daily = Signal::derive(move || Scope::includes(&app.catalog(), &goal(), &topic.read_value()));
    let set_daily = Callback::new(move |is_on| {
        let edited = Scope::edited(&app.catalog(), &goal(), &topic.read_value(), is_on);
        app.set(Setting::Goal(if edited.is_empty() { vec![EMPTY_GOAL.into()] } else { edited }))
    });
    let ways = group(
        "card stack",
        vec![
            link(
                "button primary large",
                "Practice this deck",
                &Route::Practice(Practice::of(&deck.topic_id())),
            ),
            link("button large", "Review sheet", &Route::Sheet(Some(deck.topic_id()))),
            checkbox("check", words("Include in my daily review"), is_daily, set_daily),
        ],
    );
    vec![
        if keyless > 0 { reminder } else { nothing() },
        if keyless < deck.questions.len() { ways } else { nothing() },
    ]
    .into_any()
}

fn questions(
    app: App,
    deck: &Deck,
    filter: &str,
    start: RwSignal<usize>,
    fault: RwSignal<String>,
) -> AnyView {
    let filter = filter.trim().to_lowercase();
    let is_found = |deck_question: &&DeckQuestion| {
        let draft = deck_question.draft();
        filter.is_empty()
            || [&draft.prompt]
                .into_iter()
                .chain(&draft.tags)
                .any(|text| code::plain(text).to_lowercase().contains(&filter))
    };
    let found: Vec<&DeckQuestion> = deck.questions.iter().filter(is_found).collect();
    match found.len() {
        0 if deck.questions.is_empty() => paragraph("muted", "None yet. Add one, or import some from Decks."),
        0 => paragraph("muted", "No question or tag has those words."),
        total => paged("rows questions", total, start, &|index| question(app, found[index].clone(), fault)),
    }
}

fn question(app: App, deck_question: DeckQuestion, fault: RwSignal<String>) -> AnyView {
    let draft = deck_question.draft();
    let state = match () {
        _ if !draft.answer.is_keyed() => "No answer · ",
        _ if Suggestion::gave_key_of(draft) => "Suggested answer · ",
        _ => "",
    };
    let detail = format!("{state}{}", shown::detail(draft));
    disclosure("entry", titled(&excerpt(&draft.prompt), &detail), move || {
        let change = deck_question.delete();
        group(
            "entry-body",
            vec![
                shown::view(deck_question.draft(), deck_question.question_id()),
                group(
                    "buttons",
                    vec![
                        link("button small", "Edit or move", &route(DeckPage::Edit(deck_question.id()))),
                        button("button small danger", "Delete", move || {
                            apply(app, Ok(change.clone()), "Deleted the question.", fault);
                        }),
                    ],
                ),
            ],
        )
    })
}

/// Renames a deck, or with none starts one.
pub fn ask_for_name(app: App, id: Option<ItemId>) {
    dialog::open(app, if id.is_some() { "Rename the deck" } else { "Start a deck" }, move || {
        let deck = id.and_then(|id| deck_now(app, id));
        let name = RwSignal::new(deck.map(|deck| deck.name).unwrap_or_default());
        let fault = RwSignal::new(String::new());
        let save = move || {
            let (decks, name) = (app.decks.get_untracked(), name.get_untracked());
            if decks.named(&name).is_some_and(|other| Some(other.id) != id) {
                return fault.set("You already have a deck of that name.".into());
            }
            let (change, done) = match id.map(|id| decks.deck(id)) {
                Some(None) => (Err(DeckError::NoDeck), ""),
                Some(Some(deck)) => (deck.rename(&name), "Renamed the deck."),
                None => (decks.import(&name, &[]).map(|merge| merge.change), "Started the deck."),
            };
            if apply(app, change, done, fault) {
                dialog::close(app);
                app.decks
                    .read_untracked()
                    .named(&name)
                    .into_iter()
                    .for_each(|deck| app.go(&route(DeckPage::Deck(deck.id))));
            }
        };
        let input = plain_input("text", "text", "", name.into(), Callback::new(move |text| name.set(text)));
        super::form("stack", vec![field("Deck name", input), fault_view(fault)], "Save", Box::new(save))
    });
}
