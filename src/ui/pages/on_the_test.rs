//! Which of its track's modules a test covers.

use leptos::prelude::*;
use warpwise::progress::Setting;
use warpwise::route::Route;
use warpwise::study::{Scope, placement};

use super::aim;
use crate::ui::app::App;
use crate::ui::phrases::count;
use crate::ui::scope_picker;
use crate::ui::widgets::{disclosure, each, group, link, live, nothing, paragraph, span};

const QUESTION: &str = "What is on it?";

/// The goal's, unless it has only one module or its exam has published objectives.
pub fn track(app: App) -> Option<usize> {
    let catalog = app.catalog();
    placement::track_of_goal(&catalog, &app.history()).filter(|&track| {
        catalog.modules_in(track).count() > 1
            && catalog.modules_in(track).all(|module| catalog.modules[module].weight.is_none())
    })
}

pub fn way_in(app: App) -> Option<AnyView> {
    let (catalog, history) = (app.catalog(), app.history());
    let route = match track(app) {
        Some(_) => Route::When { goal: None, days: None },
        None if catalog.sets.iter().any(|set| history.settings.goal.contains(&set.id)) => Route::Goal,
        None => return None,
    };
    Some(link("minor", "Choose what is on the test", &route))
}

/// It costs no tap to someone whose test covers everything.
pub fn folded(app: App) -> AnyView {
    each(untrack(|| track(app)), |track| {
        let summary = vec![span("", QUESTION), live(move || span("detail", &extent(app, track)))];
        disclosure("aside on-the-test", summary.into_any(), move || modules(app, track))
    })
}

pub fn modules(app: App, track: usize) -> AnyView {
    let catalog = app.catalog.get_untracked();
    let whole = catalog.tracks[track].id.clone();
    // An empty goal would mean the whole course, so only the ticks are ever empty.
    let ticked = RwSignal::new(app.peek(|learner| learner.history().settings.goal.clone()));
    let set = Callback::new(move |ids: Vec<String>| {
        aim::change(app, Setting::Goal(if ids.is_empty() { vec![whole.clone()] } else { ids.clone() }));
        ticked.set(ids);
    });
    let choice =
        |id: &str, title: &str| scope_picker::choice(app, ticked.into(), set, "check", id, span("", title));
    let note = move || match ticked.read().as_slice() {
        [] => paragraph("hint", "With none ticked, you study them all."),
        _ => nothing(),
    };
    group(
        "ticks whole",
        vec![
            choice(&catalog.tracks[track].id, "All of it"),
            each(catalog.modules_in(track), |module| {
                choice(&catalog.modules[module].id, &catalog.modules[module].title)
            }),
            live(note),
        ],
    )
}

fn extent(app: App, track: usize) -> String {
    let catalog = app.catalog();
    let goal = Scope::new(&catalog, &app.history().settings.goal);
    let is_on = |&module: &usize| catalog.topics_in(module).any(|topic| goal.has_whole_topic(topic));
    let (some, all) = (catalog.modules_in(track).filter(is_on).count(), catalog.modules_in(track).count());
    if some == all { format!("All {all} modules") } else { format!("{some} of {}", count(all, "module")) }
}
