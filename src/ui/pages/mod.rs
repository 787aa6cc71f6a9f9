//! One file a page.

mod about;
mod after_exam;
mod aim;
pub mod backup;
pub mod before_question;
mod cheat;
mod cram;
mod daily;
mod day_end;
mod exams;
mod exercises;
pub mod first_plan;
mod fit;
pub mod glossary;
mod goal;
mod habit;
mod learn;
mod lesson;
mod lesson_check;
mod lesson_place;
mod mock;
mod mock_offer;
mod next_exercise;
mod on_the_test;
mod open_mock;
mod opening;
mod passage;
pub mod placement;
pub mod practice;
mod progress;
mod readiness;
mod reserved;
mod restore;
mod results;
mod review;
pub mod search;
mod session;
mod settings;
mod setup;
mod sheet;
mod single;
mod starting_point;
mod steps;
pub mod summary;
mod today;
mod unfinished;
mod welcome;
mod when;

use leptos::prelude::*;
use warpwise::bank::ItemId;
use warpwise::route::Route;
use warpwise::study::Learner;

use super::app::{App, Part};
use super::waiting::page_once_loaded;
use super::widgets::{dead_end, each, live};
use super::{decks, lab};

/// The pages that lead to a first question are in the first download. Each page waits for the parts that it needs.
pub fn view(app: App, route: Route) -> AnyView {
    match route {
        Route::Today => {
            let is_new = Memo::new(move |_| opening::is_new_learner(app));
            live(move || {
                if is_new.get() { untrack(|| opening::welcome(app)) } else { from_planner(app, Route::Today) }
            })
        }
        Route::Start(goal) if opening::has_opening(app, &goal) => opening::start(app, goal),
        Route::Start(_) | Route::Review => from_planner(app, route),
        Route::Question { id, seed } => {
            let item = ItemId::of(&id);
            let view = move || {
                let id = id.clone();
                reserved::guard(app, item, move || single::view(app, &id, seed))
            };
            page_once_loaded(app, Box::new(move || app.parts_for_question(item)), Box::new(view))
        }
        Route::Session(id) => session::view(app, id),
        Route::Code(_) | Route::Exercise(_) if app.outline.course.has_playground => {
            let mut parts = app.parts_for_code();
            if matches!(route, Route::Exercise(_)) {
                parts.extend([Part::Library, Part::Exercises]);
            }
            let view = move || each(app.late_code.code.get(), |code| (code.page)(app, route.clone()));
            page_once_loaded(app, Box::new(move || parts.clone()), Box::new(view))
        }
        _ => {
            let parts =
                if shows_questions(&route) { app.parts_for_every_question() } else { app.parts_for_pages() };
            let view = move || each(app.late_code.pages.get(), |pages| (pages.page)(app, route.clone()));
            page_once_loaded(app, Box::new(move || parts.clone()), Box::new(view))
        }
    }
}

fn from_planner(app: App, route: Route) -> AnyView {
    let needs = move || {
        app.late_code.planner.get().map_or_else(|| vec![Part::Planner], |planner| (planner.needs)(app))
    };
    let view = move || each(app.late_code.planner.get(), |planner| (planner.page)(app, route.clone()));
    page_once_loaded(app, Box::new(needs), Box::new(view))
}

pub fn planner_needs(app: App) -> Vec<Part> {
    let mut parts = vec![Part::Planner];
    for saved in app.read(Learner::unfinished) {
        // A mock may have to be marked, and an answer in today's session put away for its summary.
        match saved.session() {
            None => parts.extend(app.parts_for_every_question()),
            Some(session) => {
                let answered = session.current().filter(|_| saved.is_review() && session.attempt().is_some());
                parts.extend(answered.into_iter().flat_map(|ask| app.parts_for_question(ask.question)));
            }
        }
    }
    parts
}

fn shows_questions(route: &Route) -> bool {
    use Route::{About, Glossary, Goal, Lab, Labs, Learn, Practice, Unknown};
    !matches!(
        route,
        Route::Exercises
            | Route::Exercise(_)
            | Route::Placement(_)
            | Route::When { .. }
            | Route::Cheat(_)
            | Route::Terms(_)
            | Goal
            | Practice(_)
            | Learn
            | Glossary(_)
            | Labs
            | Lab(..)
            | About
            | Unknown(_)
    )
}

pub fn planner_page(app: App, route: Route) -> AnyView {
    match route {
        Route::Start(goal) => review::start(app, goal),
        Route::Review => review::view(app),
        _ => today::view(app),
    }
}

pub fn later_page(app: App, route: Route) -> AnyView {
    match route {
        Route::Today | Route::Start(_) | Route::Review | Route::Question { .. } | Route::Session(_) => {
            view(app, route)
        }
        Route::Goal => goal::view(app),
        Route::When { goal, days } => when::view(app, goal, days),
        Route::Practice(setup) => practice::view(app, setup),
        Route::Exams => exams::view(app),
        Route::Mock(setup) => mock::view(app, setup),
        Route::Exam(id) => open_mock::view(app, id),
        Route::Progress => progress::view(app),
        Route::Learn => learn::view(app),
        Route::Lesson(id) => lesson::view(app, &id, None),
        Route::Passage(id, at) => lesson::view(app, &id, Some(at)),
        Route::Placement(track) => placement::view(app, &track),
        Route::Glossary(term) => glossary::view(app, term, String::new()),
        Route::Terms(words) => glossary::view(app, None, words),
        Route::Sheet(scope) => sheet::view(app, scope),
        Route::Code(_) => dead_end("Playground", "This course has no playground."),
        Route::Cheat(scope) => cheat::view(app, scope),
        Route::Labs => lab::index(app),
        Route::Lab(id, query) => lab::full(app, &id, query),
        Route::Exercises | Route::Exercise(_) => exercises::view(app),
        Route::Search(words) => search::view(app, words),
        Route::Decks(page) => decks::view(app, page),
        Route::Settings => settings::view(app),
        Route::About => about::view(app),
        Route::Unknown(_) => {
            dead_end("No such page", "The link may be mistyped, or from a newer version of the app.")
        }
    }
}
