//! The cheat sheet: a goal's key facts on a few printed pages.

use leptos::prelude::*;
use warpwise::bank::{Lesson, Library};
use warpwise::decks::Deck;
use warpwise::route::Route;
use warpwise::study::Scope;
use warpwise::study::cheat_sheet::{CheatSheet, MAX_CHARACTERS};
use warpwise::study::mastery::Mastery;

use crate::browser::page as document;
use crate::ui::app::App;
use crate::ui::icons::Icon;
use crate::ui::phrases::count;
use crate::ui::text::line;
use crate::ui::visit::remembered;
use crate::ui::waiting::with_library;
use crate::ui::widgets::{button, dead_end, each, group, labelled, link, list, page, paragraph, span};

/// With no `id`, for the learner's goal.
pub fn view(app: App, id: Option<String>) -> AnyView {
    let ids = id.map_or_else(|| app.history().settings.goal.clone(), |id| vec![id]);
    let catalog = app.catalog();
    let scope = Scope::new(&catalog, &ids);
    if !catalog.listed().any(|(_, question)| scope.contains(question)) {
        return dead_end("Cheat sheet", "The link names no part of this course.");
    }
    page(
        &format!("Cheat sheet: {}", scope.title()),
        vec![with_library(app, move |library| sheet(app, &ids, &library))],
    )
}

fn sheet(app: App, ids: &[String], library: &Library) -> AnyView {
    let (catalog, history) = (app.catalog(), app.history());
    let scope = Scope::new(&catalog, ids);
    let sheet = CheatSheet::new(&scope, library, &catalog, &history, app.today.get());
    let has_missed =
        ids == history.settings.goal && sheet.lessons.iter().any(|(_, mastery)| mastery.missed > 0);
    let questions = match ids {
        [only] if !has_missed => link("button small", "Review sheet", &Route::Sheet(Some(only.clone()))),
        _ => link("button small", "Your misses", &Route::Sheet(None)),
    };
    if sheet.lessons.is_empty() {
        return vec![
            paragraph("lead", "No lesson here states key facts."),
            group("buttons", vec![questions]),
        ]
        .into_any();
    }
    let facts = sheet.lessons.iter().map(|(lesson, _)| lesson.key_facts.len()).sum();
    let is_tried = sheet.lessons.iter().any(|(_, mastery)| mastery.asked > 0);
    let order =
        if is_tried { "your weakest first" } else { "in the course's order until you have answered some" };
    let rest = match sheet.left_out {
        0 => String::new(),
        more => format!(" Four pages have no room for the last {}.", count(more, "topic")),
    };
    let class = match sheet.characters * 4 / MAX_CHARACTERS {
        0 | 1 => "cheat",
        2 => "cheat full",
        _ => "cheat packed",
    };
    let folded = remembered("folded topics", Vec::new);
    let all = sheet.lessons.iter().map(|(lesson, _)| lesson.topic).collect();
    vec![
        paragraph(
            "muted",
            &format!(
                "{} from {}, {order}.{rest}",
                count(facts, "key fact"),
                count(sheet.lessons.len(), "topic")
            ),
        ),
        deck_sheets(app, &scope),
        group(
            "buttons no-print",
            vec![button("button small primary", "Print", document::print), questions, fold_all(folded, all)],
        ),
        group(class, vec![each(sheet.lessons, |(lesson, mastery)| topic(app, lesson, mastery, folded))]),
    ]
    .into_any()
}

/// A deck has no lesson, and so no key facts.
fn deck_sheets(app: App, scope: &Scope) -> AnyView {
    let (catalog, decks) = (app.catalog(), app.decks.read());
    let is_in_scope = |deck: &&Deck| {
        catalog.topic_index(&deck.topic_id()).is_some_and(|topic| scope.has_whole_topic(topic))
    };
    let sheet = |deck: &Deck| link("minor", &deck.name, &Route::Sheet(Some(deck.topic_id())));
    let mut links: Vec<AnyView> = decks.decks.iter().filter(is_in_scope).map(sheet).collect();
    if !links.is_empty() {
        links.insert(0, span("muted", "Your decks have sheets of their own:"));
    }
    group("deck-sheets no-print", links)
}

/// Only a phone folds topics, and print has them all.
fn fold_all(folded: RwSignal<Vec<usize>>, all: Vec<usize>) -> AnyView {
    let label = move || if folded.read().is_empty() { "Titles only" } else { "Show all" };
    let toggle =
        move |_| folded.update(|folded| *folded = if folded.is_empty() { all.clone() } else { Vec::new() });
    view! { <button type="button" class="button small unfold" on:click=toggle>{label}</button> }.into_any()
}

fn topic(app: App, lesson: &Lesson, mastery: Mastery, folded: RwSignal<Vec<usize>>) -> AnyView {
    let index = lesson.topic;
    let is_open = move || !folded.read().contains(&index);
    let toggle = move |_| {
        folded.update(|folded| match folded.contains(&index) {
            true => folded.retain(|&other| other != index),
            false => folded.push(index),
        })
    };
    let topic = &app.catalog().topics[lesson.topic];
    let title = link("", &topic.title, &Route::Lesson(topic.id.clone()));
    let missed = each((mastery.missed > 0).then_some(mastery), |Mastery { missed, asked, .. }| {
        span("detail", &format!("missed {missed} of {asked}"))
    });
    let facts = list("", lesson.key_facts.iter().map(line).collect());
    let label = labelled(Icon::Down, &format!("Key facts of {}", topic.title));
    view! {
        <section>
            <h2>{title}" "{missed}</h2>
            <button type="button" class="tool unfold" aria-expanded=move || is_open().to_string() on:click=toggle>{label}</button>
            {facts}
        </section>
    }
    .into_any()
}
