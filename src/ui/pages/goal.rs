//! The goal, the exam date and the daily limits, and whether they fit together.

use leptos::prelude::*;
use warpwise::progress::Setting;
use warpwise::route::Route;
use warpwise::study::plan::{Plan, USUAL_NEW};
use warpwise::study::{Settings, placement};

use super::{aim, fit, habit, readiness, steps};
use crate::browser::page as document;
use crate::ui::app::App;
use crate::ui::fields::{date, radios, whole_number, whole_quantity};
use crate::ui::scope_picker;
use crate::ui::widgets::{button, each, group, link, live, page, paragraph, section, when};

const RETENTIONS: [u8; 5] = [80, 85, 90, 93, 95];
const MAX_A_DAY: u32 = 9999;

pub fn view(app: App) -> AnyView {
    let goal = Signal::derive(move || app.history().settings.goal.clone());
    let limit = |label,
                 when_empty: &str,
                 value: fn(&Settings) -> Option<u16>,
                 setting: fn(Option<u16>) -> Setting| {
        whole_number(
            label,
            when_empty,
            0..=MAX_A_DAY,
            Signal::derive(move || value(&app.history().settings).map(u32::from)),
            Callback::new(move |value: Option<u32>| app.set(setting(value.map(|value| value as u16)))),
        )
    };
    let retention = Signal::derive(move || {
        RETENTIONS.iter().position(|&percent| percent == app.history().settings.retention_percent)
    });
    page(
        "Goal and plan",
        vec![
            section("card stack", "When, and how much", vec![date_and_minutes(app), steps::choice(app)]),
            section(
                "card stack",
                "What you are studying",
                vec![
                    scope_picker::view(
                        app,
                        goal,
                        Callback::new(move |ids| aim::change(app, Setting::Goal(ids))),
                        false,
                    ),
                    live(move || starting_points(app, &goal.get())),
                ],
            ),
            habit::settings(app),
            section(
                "card stack",
                "Daily limits",
                vec![
                    limit(
                        "New questions a day",
                        &format!("{USUAL_NEW}, or what the exam date needs"),
                        |settings| settings.new_limit,
                        Setting::NewLimit,
                    ),
                    limit(
                        "Reviews a day",
                        "As many as fit the minutes",
                        |settings| settings.review_limit,
                        Setting::ReviewLimit,
                    ),
                    radios(
                        "Target retention",
                        RETENTIONS.map(|percent| format!("{percent}%")).into(),
                        retention,
                        Callback::new(move |index: usize| app.set(Setting::Retention(RETENTIONS[index]))),
                    ),
                    paragraph(
                        "hint",
                        "A question comes back when your chance of recalling it falls to this. Higher means more reviews.",
                    ),
                ],
            ),
            group("buttons", vec![done(app)]),
        ],
    )
}

/// With the verdict on whether the goal fits them.
pub fn date_and_minutes(app: App) -> AnyView {
    let verdict = live(move || {
        let plan = Plan::new(&app.catalog(), &app.history(), app.today.get());
        let forecast = each(readiness::forecast_in_words(app, &plan), |words| paragraph("hint", &words));
        vec![fit::verdict(app, &plan), forecast].into_any()
    });
    vec![exam_date(app), minutes(app), view! { <div aria-live="polite">{verdict}</div> }.into_any()]
        .into_any()
}

fn starting_points(app: App, goal: &[String]) -> AnyView {
    let catalog = app.catalog();
    let holder = placement::track_of_goal(&catalog, &app.history());
    let tracks = catalog.tracks.iter().enumerate();
    each(tracks.filter(|&(index, track)| goal.contains(&track.id) || holder == Some(index)), |(_, track)| {
        link(
            "minor",
            &format!("Find your starting point in {}", track.title),
            &Route::Placement(track.id.clone()),
        )
    })
}

fn done(app: App) -> AnyView {
    const REFUSED: &str = "main [aria-invalid=true]";
    let leave = move |event: web_sys::MouseEvent| {
        if document::element(REFUSED).is_some() {
            event.prevent_default();
            document::focus(REFUSED);
        } else if app.peek(|learner| learner.history().settings.goal.is_empty()) {
            // No subject ticked means everything, which Today would take for no choice made.
            let tracks = app.catalog.read_untracked().tracks.iter().map(|track| track.id.clone()).collect();
            app.set(Setting::Goal(tracks));
        }
    };
    view! { <a class="button primary" href=Route::Today.to_string() on:click=leave>"Done"</a> }.into_any()
}

fn minutes(app: App) -> AnyView {
    let usual = Settings::default().minutes;
    let value = Signal::derive(move || Some(app.history().settings.minutes.into()));
    let set = Callback::new(move |value: Option<u32>| {
        app.set(Setting::Minutes(value.map_or(usual, |value| value as u16)))
    });
    whole_quantity("Minutes a day", "min", &usual.to_string(), 1..=Settings::MAX_MINUTES.into(), value, set)
}

fn exam_date(app: App) -> AnyView {
    let day = move || app.history().settings.exam_day;
    let set = Callback::new(move |day| aim::change(app, Setting::ExamDay(day)));
    group(
        "with-unit",
        vec![
            date("Exam date, if any", app.date.get_untracked(), Signal::derive(day), set),
            when(
                move || day().is_some(),
                move || button("button", "Clear", move || aim::change(app, Setting::ExamDay(None))),
            ),
        ],
    )
}
