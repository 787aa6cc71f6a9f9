//! When is the test? Tonight or tomorrow leads straight to a cram, and a later day to a plan.

use leptos::prelude::*;
use warpwise::progress::{Day, Setting};
use warpwise::route::Route;
use warpwise::study::Scope;
use warpwise::study::practice::Practice;

use super::{aim, cram, goal, on_the_test};
use crate::ui::app::App;
use crate::ui::widgets::{button, dead_end, each, group, link, nothing, page, paragraph, section};

/// With no `id`, for the learner's present goal.
pub fn view(app: App, id: Option<String>, days: Option<u32>) -> AnyView {
    let (catalog, history, today) = (app.catalog(), app.history(), app.date.get());
    let track = on_the_test::track(app);
    match (id, history.settings.goal.as_slice()) {
        (Some(id), _) if Practice::of(&id).matching(&catalog, &history).is_empty() => {
            return dead_end("No such goal", "The link may be mistyped, or from another course.");
        }
        (Some(id), []) => app.set(Setting::Goal(vec![id])),
        // The modules that were ticked here are still the link's goal.
        (Some(id), _) if track.is_some_and(|track| catalog.tracks[track].id == id) => {}
        (Some(id), goal) if goal != [id.clone()] => return ask_about_goal(app, goal, id),
        (None, []) => return dead_end("No goal yet", "Choose what you are studying for, on Today."),
        _ => {}
    }
    let planned = history.settings.exam_day.filter(|&day| day >= today);
    // A link does not replace a date that the learner has set.
    let linked = days.filter(|&days| days <= 1).map(|days| day_in(app, days as i32));
    if let Some(day) = linked.filter(|&day| planned.is_none_or(|planned| planned == day)) {
        let route = cram_for(app, day);
        // Not while the route is being drawn.
        queue_microtask(move || app.redirect(route));
        return nothing();
    }
    if let (Some(track), Some(day)) = (track, planned.filter(|_| cram::days_to_test(app).is_some())) {
        return modules_to_cram(app, track, day);
    }
    let soon =
        |label: &str, days: i32| button("button", label, move || app.go(&cram_for(app, day_in(app, days))));
    page(
        "When is your test?",
        vec![
            each(planned, |day| paragraph("lead", &format!("Your exam date was set to {}.", day.long()))),
            on_the_test::folded(app),
            section(
                "card hero",
                "Very soon: cram",
                vec![group("buttons", vec![soon("Tonight", 0), soon("Tomorrow", 1)])],
            ),
            section(
                "card hero",
                "Or plan up to a date",
                vec![
                    goal::date_and_minutes(app),
                    link("button primary large pinned", "Start studying", &Route::Review),
                ],
            ),
        ],
    )
}

fn modules_to_cram(app: App, track: usize, day: Day) -> AnyView {
    let go = move || app.go(&cram_for(app, day));
    page(
        "What is on your test?",
        vec![
            group(
                "card hero",
                vec![on_the_test::modules(app, track), button("button primary large pinned", "Cram", go)],
            ),
            link("minor", &format!("Change the date, {}", day.long()), &Route::Goal),
        ],
    )
}

/// Until 04:00, tomorrow is the coming morning.
pub fn day_in(app: App, days: i32) -> Day {
    (app.today.get_untracked() + days).max(app.date.get_untracked())
}

pub fn cram_for(app: App, day: Day) -> Route {
    aim::change(app, Setting::ExamDay(Some(day)));
    match untrack(|| cram::round(app)).as_slice() {
        [] => Route::Today,
        round => cram::begin(app, round),
    }
}

fn ask_about_goal(app: App, goal: &[String], id: String) -> AnyView {
    let title = |ids: &[String]| Scope::new(&app.catalog(), ids).title();
    let linked = vec![id];
    let question = format!("Your goal is {}, and this link is for {}.", title(goal), title(&linked));
    let change = move || {
        aim::change(app, Setting::Goal(linked.clone()));
        app.redirect(Route::When { goal: None, days: None });
    };
    page(
        "Change your goal?",
        vec![
            paragraph("lead", &question),
            group(
                "stack",
                vec![
                    link("button primary large", "Keep my goal", &Route::Today),
                    button("button large", "Make it my goal instead", change),
                ],
            ),
        ],
    )
}
