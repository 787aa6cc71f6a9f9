//! What surrounds a page: navigation, notices, the dialog and the toast.

use std::time::Duration;

use leptos::prelude::*;
use warpwise::decks::DeckPage;
use warpwise::route::{Query, Route};
use warpwise::study::practice::Practice;

use super::app::App;
use super::dialog::Modal;
use super::icons::{Icon, logo};
use super::waiting::once_planned;
use super::widgets::{each, labelled, link_around, live, span, tool, when};
use super::{dialog, keys, notices, pages};
use crate::browser::page;

/// A phone's bar shows this many destinations. The rest are under More, at the top.
const ON_THE_BAR: usize = 5;
const TOAST_TIME: Duration = Duration::from_secs(5);

#[component]
pub fn Shell() -> impl IntoView {
    let app: App = expect_context();
    keys::on_key(app, move |key| {
        match key {
            "/" => app.go(&Route::Search(String::new())),
            "?" => app.with_pages(move |pages| (pages.show_keys)(app)),
            _ => return false,
        }
        true
    });
    view! {
        <div id="app">
            <Navigation />
            <main tabindex="-1"><Banners /><CurrentPage /></main>
            <Modal />
            <Toast />
        </div>
    }
}

#[component]
fn Banners() -> impl IntoView {
    let app: App = expect_context();
    notices::banners(app, once_planned(app, move |planner| (planner.banners)(app)))
}

#[component]
fn CurrentPage() -> impl IntoView {
    let app: App = expect_context();
    live(move || {
        let route = app.route.get();
        dialog::close(app);
        page::arrive();
        untrack(|| pages::view(app, route))
    })
}

fn destinations(app: App) -> Vec<(Icon, &'static str, Route)> {
    let catalog = app.catalog.get_untracked();
    let has_lessons = catalog.topics.iter().any(|topic| topic.summary.is_some());
    let all = [
        (true, Icon::Today, "Today", Route::Today),
        (has_lessons, Icon::Learn, "Learn", Route::Learn),
        (true, Icon::Practice, "Practice", Route::Practice(Practice::default())),
        (!catalog.labs.is_empty(), Icon::Labs, "Labs", Route::Labs),
        (catalog.has_playground, Icon::Code, "Code", Route::Code(Query::default())),
        (true, Icon::Exam, "Mocks", Route::Exams),
        (true, Icon::Progress, "Progress", Route::Progress),
        (true, Icon::Decks, "Decks", Route::Decks(DeckPage::List)),
        (catalog.has_glossary, Icon::Glossary, "Glossary", Route::Glossary(None)),
        (true, Icon::Search, "Search", Route::Search(String::new())),
        (true, Icon::Settings, "Settings", Route::Settings),
        (true, Icon::About, "About", Route::About),
    ];
    all.into_iter()
        .filter(|(is_offered, ..)| *is_offered)
        .map(|(_, icon, label, route)| (icon, label, route))
        .collect()
}

/// The destination that a page belongs under.
fn home_of(route: &Route) -> Route {
    match route {
        Route::Goal | Route::Review | Route::Start(_) => Route::Today,
        Route::Lesson(_) | Route::Passage(..) | Route::Placement(_) | Route::Sheet(_) => Route::Learn,
        Route::Practice(_) => Route::Practice(Practice::default()),
        Route::Cheat(_) => Route::Learn,
        Route::Mock(_) | Route::Exam(_) => Route::Exams,
        Route::Lab(..) => Route::Labs,
        Route::Code(_) | Route::Exercises | Route::Exercise(_) => Route::Code(Query::default()),
        Route::Decks(_) => Route::Decks(DeckPage::List),
        Route::Glossary(_) | Route::Terms(_) => Route::Glossary(None),
        Route::Search(_) => Route::Search(String::new()),
        other => other.clone(),
    }
}

fn destination(app: App, class: &'static str, (icon, label, route): (Icon, &str, Route)) -> AnyView {
    let href = route.to_string();
    let current = move || if home_of(&app.route.read()) == route { "page" } else { "false" };
    view! { <a class=class href=href aria-current=current on:click=move |_| dialog::close(app)>{labelled(icon, label)}</a> }.into_any()
}

#[component]
fn Navigation() -> impl IntoView {
    let app: App = expect_context();
    let brand = vec![logo(), span("", &app.catalog.get_untracked().title)];
    let place = |(index, entry)| {
        destination(app, if index < ON_THE_BAR { "destination" } else { "destination wide-only" }, entry)
    };
    let rest = move || {
        let links = each(destinations(app).into_iter().skip(ON_THE_BAR), |entry| {
            destination(app, "destination", entry)
        });
        view! { <nav class="more" aria-label="More">{links}</nav> }.into_any()
    };
    view! {
        <header class="masthead">
            {link_around("brand", brand.into_any(), &Route::Today)}
            {link_around("tool narrow-only", labelled(Icon::Search, "Search"), &Route::Search(String::new()))}
            {tool("tool narrow-only", Icon::More, "More", move || dialog::open(app, "More", rest))}
            <nav aria-label="Main">{each(destinations(app).into_iter().enumerate(), place)}</nav>
        </header>
    }
}

#[component]
fn Toast() -> impl IntoView {
    let app: App = expect_context();
    Effect::new(move || {
        if !app.toast.read().is_empty() {
            let timer = set_timeout_with_handle(move || app.show_toast(""), TOAST_TIME);
            on_cleanup(move || drop(timer.map(|timer| timer.clear())));
        }
    });
    let message = move || view! { <p>{move || app.toast.get()}</p> }.into_any();
    view! { <div class="toast" aria-live="polite">{when(move || !app.toast.read().is_empty(), message)}</div> }
}
