//! What a first visit had no time to ask: the exam's date, and then where to start. One question at a time.

use leptos::prelude::*;
use warpwise::bank::ItemId;
use warpwise::route::Route;
use warpwise::study::placement;

use super::welcome;
use crate::browser::taps;
use crate::ui::app::App;
use crate::ui::widgets::{button, group, link, live, nothing, paragraph};

/// Each holds the goal of which it was said, so a new goal is asked about again.
const NO_EXAM: &str = "no-exam";
const FROM_THE_START: &str = "from-the-start";

/// Nothing once both are answered or dismissed.
pub fn question(app: App) -> AnyView {
    live(move || {
        let (catalog, history) = (app.catalog(), app.history());
        let dismiss = |label, note| button("button small", label, move || decline(app, note));
        let ask =
            |question, answers| group("when", vec![paragraph("", question), group("buttons even", answers)]);
        let contents = match (asks_date(app), history.settings.goal.as_slice(), starting_point(app)) {
            // A set is what someone picks for a test soon.
            (true, [only], _) if catalog.set_index(only).is_some() => {
                vec![welcome::ask_when(None), button("minor", "No test", move || note_no_exam(app))]
            }
            (true, ..) => {
                let set = link("button small", "Set the date", &Route::When { goal: None, days: None });
                vec![ask("Is there an exam to plan for?", vec![set, dismiss("No exam", NO_EXAM)])]
            }
            (false, _, Some(route)) => {
                let find = link("button small", "Find my level", &route);
                vec![ask("Know some of this already?", vec![find, dismiss("I'm new to it", FROM_THE_START)])]
            }
            (false, _, None) => return nothing(),
        };
        group("notice setup", contents)
    })
}

pub fn asks_date(app: App) -> bool {
    let settings = &app.history().settings;
    settings.exam_day.is_none() && !settings.goal.is_empty() && !is_declined(app, NO_EXAM)
}

pub fn starting_point(app: App) -> Option<Route> {
    unplaced_track(app).map(|track| Route::Placement(app.catalog().tracks[track].id.clone()))
}

/// For a learner's first days in a track, unless a test is too near for it.
pub fn unplaced_track(app: App) -> Option<usize> {
    let (catalog, history) = (app.catalog(), app.history());
    let track = placement::track_of_goal(&catalog, &history)?;
    let is_open = !catalog.sections.is_empty()
        && history.settings.exam_day.is_none_or(|day| day - app.date.get() > 1)
        && placement::is_worth_offering(track, &catalog, &history)
        && !is_declined(app, FROM_THE_START);
    is_open.then_some(track)
}

pub fn note_no_exam(app: App) {
    decline(app, NO_EXAM);
}

pub fn note_from_the_start(app: App) {
    decline(app, FROM_THE_START);
}

fn decline(app: App, note: &str) {
    taps::raise_shield();
    app.set_note(note, untrack(|| goal_id(app)));
}

fn is_declined(app: App, note: &str) -> bool {
    app.note(note) == Some(goal_id(app))
}

/// A note holds 32 bits.
fn goal_id(app: App) -> i32 {
    ItemId::of(&app.history().settings.goal.join(" ")).bits() as i32
}
