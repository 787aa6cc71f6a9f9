//! Whether the goal fits the time, and the best plan if it does not.

use leptos::prelude::*;
use warpwise::progress::Setting;
use warpwise::route::Route;
use warpwise::study::attendance::Attendance;
use warpwise::study::habit::WeeklyGoal;
use warpwise::study::plan::Plan;
use warpwise::study::{Pacing, Reach, teaching};

use crate::browser::{page, taps};
use crate::ui::app::App;
use crate::ui::notices::notice;
use crate::ui::phrases::{count, thousands};
use crate::ui::widgets::{button, disclosure, group, link, nothing, paragraph, span};

const FEW_DAYS: usize = 3;

pub fn verdict(app: App, plan: &Plan) -> AnyView {
    let cram = |days| link("button small", "Start a cram", &Route::When { goal: None, days: Some(days) });
    match (&plan.pacing, app.history().settings.exam_day.map(|day| day - app.date.get())) {
        (_, Some(0)) => notice(
            "notice",
            "Your exam is today. Good luck.",
            vec![cram(0), link("button small", "Cheat sheet", &Route::Cheat(None))],
        ),
        (_, Some(..0)) => notice(
            "notice",
            "Your exam date has passed, so the plan is back to its usual pace.",
            vec![button("button small", "Clear the date", move || {
                super::aim::change(app, Setting::ExamDay(None))
            })],
        ),
        (None, _) => nothing(),
        (Some(Pacing { days_left: 1, .. }), _) => notice(
            "notice note",
            "Your exam is tomorrow, which leaves no day to review on. A cram repeats each miss until you have it.",
            vec![cram(1)],
        ),
        (Some(pacing @ Pacing { fits: true, .. }), _) => {
            let message = format!(
                "On schedule: you will meet and review all of your goal before the exam, {}.",
                habit(app, pacing)
            );
            notice("notice", &message, vec![])
        }
        (Some(pacing), _) => shortfall(app, pacing, plan.unseen),
    }
}

/// What the minutes are taken to hold, and the days off that are allowed for.
fn habit(app: App, pacing: &Pacing) -> String {
    let (goal, Attendance { studied, days }) = (WeeklyGoal::of(&app.history()), pacing.attendance);
    let pace = if pacing.reach.is_pace_known { "" } else { "at a usual pace, " };
    match pacing.attendance.outweighs(goal) {
        true => format!("{pace}going by your {studied} study days in the last {days}"),
        false => format!("{pace}on {} a week", count(goal.0.into(), "day")),
    }
}

fn reach(pacing: &Pacing, unseen: usize) -> String {
    let Reach { study_days, missed_day, extra_day, is_pace_known, .. } = pacing.reach;
    let questions = match &pacing.reach.range {
        Some(range) => format!("{} to {}", thousands(*range.start()), thousands(*range.end())),
        None if pacing.will_see < unseen => format!("about {}", thousands(pacing.will_see)),
        None => return "You will meet every question, and review your misses first.".into(),
    };
    let topics = match (pacing.topics_met, pacing.topics) {
        (_, 1) => "The essentials".into(),
        (met, all) if met == all => format!("The essentials of all {all} topics"),
        (met, all) if is_pace_known => format!("The {met} main topics of {all}"),
        _ => "The main topics".into(),
    };
    let skipped = match pacing.topics_left_out {
        0 => String::new(),
        some => format!(", apart from {some} that you skipped"),
    };
    let pace = if is_pace_known || pacing.reach.range.is_none() { "" } else { ", depending on your pace" };
    let days = match study_days {
        0 => "on the eve".into(),
        days => format!("in {} and the eve", count(days, "study day")),
    };
    let other_days = match (missed_day, extra_day) {
        // With so few days, a share would be most of it, and only alarm.
        _ if study_days < FEW_DAYS => String::new(),
        (0, 0) => String::new(),
        (0, _) => format!(" An extra day adds about {extra_day}% to those."),
        (_, 0) => format!(" A day missed costs about {missed_day}% of those."),
        _ => format!(" A day missed costs about {missed_day}% of those, and an extra one adds {extra_day}%."),
    };
    format!("{topics}{skipped}: {questions} more questions {days}{pace}.{other_days}")
}

fn shortfall(app: App, pacing: &Pacing, unseen: usize) -> AnyView {
    let minutes = app.history().settings.minutes;
    let lift = move || {
        [Setting::NewLimit(None), Setting::ReviewLimit(None)].into_iter().for_each(|setting| app.set(setting))
    };
    let all = if pacing.will_see < unseen {
        format!("All {} left, with every review,", thousands(unseen))
    } else {
        "Every review".into()
    };
    let (cure, remedy) = match pacing.minutes_needed {
        Some(needed) if needed > minutes => {
            // Few can more than double their time, but many can find a little more.
            let offered = if needed > 2 * minutes {
                (minutes + minutes.div_ceil(2)).next_multiple_of(5).min(needed)
            } else {
                needed
            };
            (
                format!("{all} would take {needed} minutes a day, {}.", habit(app, pacing)),
                button("button small", &format!("Study {offered} minutes a day"), move || {
                    taps::raise_shield();
                    app.set(Setting::Minutes(offered))
                }),
            )
        }
        Some(_) => (
            format!("{all} would fit without your daily limits."),
            button("button small", "Lift the limits", lift),
        ),
        None => (format!("{all} would not fit, however long the days."), nothing()),
    };
    // One who has studied on an earlier day is going with it already, and a session has its own way on.
    let accept = match pacing.attendance.studied {
        0 if !matches!(app.route.get_untracked(), Route::Session(_)) => {
            link("button small", "Go with this plan", &Route::Today)
        }
        _ => nothing(),
    };
    let fit_more = move || group("buttons", vec![fewer_modules(app), skip_reading(app)]);
    group(
        "notice note fit",
        vec![
            paragraph("title", &format!("Your best plan for {} a day", count(minutes.into(), "minute"))),
            paragraph("", &reach(pacing, unseen)),
            paragraph("", &cure),
            group("buttons", vec![accept, remedy]),
            disclosure("aside", span("", "Other ways to fit more"), fit_more),
        ],
    )
}

fn fewer_modules(app: App) -> AnyView {
    button("button small", "Study fewer modules", move || {
        if app.route.get_untracked() == Route::Goal {
            page::focus_at_top(".picker input")
        } else {
            app.go(&Route::Goal)
        }
    })
}

fn skip_reading(app: App) -> AnyView {
    if teaching::is_questions_only(&app.history()) || app.catalog().sections.is_empty() {
        return nothing();
    }
    button("button small", "Skip the reading", move || app.record_entry(teaching::questions_only(true)))
}
