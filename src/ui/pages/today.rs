//! The one next step, and where the learner stands.

use leptos::prelude::*;
use warpwise::decks::DeckPage;
use warpwise::progress::Day;
use warpwise::route::Route;
use warpwise::study::agenda::Agenda;
use warpwise::study::habit::{Habit, WeeklyGoal};
use warpwise::study::packs::Goal;
use warpwise::study::plan::{self, Plan};
use warpwise::study::{Pacing, Scope, bookmark, mastery, moving_on};

use super::{
    after_exam, cram, daily, habit, mock_offer, next_exercise, progress, readiness, setup, unfinished,
    welcome,
};
use crate::browser::page;
use crate::ui::anchors;
use crate::ui::app::App;
use crate::ui::icons::Icon;
use crate::ui::notices::{self, notice};
use crate::ui::phrases::{count, thousands};
use crate::ui::widgets::{each, group, heading, link, list, live, nothing, paragraph, row, span, titled};

pub fn view(app: App) -> AnyView {
    let resumable = app.resumable();
    // The main button is painted first, since what stands below it takes longest to work out.
    let is_whole = RwSignal::new(!page::is_starting());
    if !is_whole.get_untracked() {
        page::after_first_paint(move || _ = is_whole.try_set(true));
    }
    live(move || {
        let history = app.history();
        if history.settings.goal.is_empty() && history.records.is_empty() {
            return welcome::view(
                app,
                &Goal::all(&app.catalog(), &history),
                vec![unfinished::mocks(app), unfinished::sessions(app)].into_any(),
            );
        }
        let (today, resumable) = (app.today.get(), resumable.get());
        let (agenda, _) = daily::agenda(app, &resumable);
        let is_test_near = cram::days_to_test(app).is_some();
        let half_done = cram::under_way(app, &resumable).filter(|_| is_test_near);
        let what_next = after_exam::ask(app);
        let is_over = what_next.is_some();
        let is_resting = half_done.is_none() && cram::is_time_to_rest(app);
        let step = if let Some(what_next) = what_next {
            what_next
        } else if is_resting {
            cram::good_night(app)
        } else if cram::is_due(app, &agenda) {
            cram::next_step(app, half_done)
        } else if is_test_near {
            cram::around(app, last_reviews(app, &agenda), half_done)
        } else if agenda.is_empty() {
            daily::done(app, &agenda.plan)
        } else {
            vec![greeting(app), session(&agenda), reasons(app, &agenda)].into_any()
        };
        let is_in_mock = resumable.iter().any(|saved| saved.exam().is_some());
        let half_done = half_done.map(|(id, _)| id);
        let below = move || {
            if !is_whole.get() {
                return nothing();
            }
            let mock = mock_offer::in_the_last_days(app).filter(|_| !is_in_mock && !is_over && !is_resting);
            vec![
                setup::question(app),
                standing(app, &agenda.plan, today, mock),
                unfinished::sessions_but(app, half_done),
                notices::install_hint(app),
                notices::backup_reminder(app, today),
                notices::offline_status(app),
            ]
            .into_any()
        };
        group(
            "page today",
            vec![
                group("today-head", vec![heading("", "Today"), habit::week(app, today)]),
                unfinished::mocks(app),
                group("card hero", vec![step]),
                live(below),
            ],
        )
    })
}

/// A break is met with a greeting, not with a count of the days lost. The week's own days off are no break.
fn greeting(app: App) -> AnyView {
    let (history, today) = (app.history(), app.today.get());
    let days_off = (7 - i32::from(WeeklyGoal::of(&history).0)).max(1);
    let is_back = history.days.keys().max().is_some_and(|&last| today - last > days_off + 1);
    let words = match is_back {
        true => "Welcome back",
        false if !is_exam_week(app, today) && Habit::new(&history, today).is_day_off(today) => {
            "Today can be a day off"
        }
        false => return nothing(),
    };
    paragraph("part-title exam-near subject", words)
}

fn is_exam_week(app: App, day: Day) -> bool {
    app.history().settings.exam_day.is_some_and(|exam| (0..=7).contains(&(exam - day)))
}

fn session(agenda: &Agenda) -> AnyView {
    let stat = |number: usize, label: &str| {
        group("stat", vec![span("figure", &thousands(number)), span("detail", label)])
    };
    vec![
        group(
            "stats",
            vec![
                // While some wait, a nought would say that none is due.
                if agenda.reviews == 0 && agenda.plan.postponed > 0 {
                    nothing()
                } else {
                    stat(agenda.reviews, "to review")
                },
                stat(agenda.new, "new"),
                stat(agenda.minutes.max(1) as usize, "min or so"),
            ],
        ),
        link(
            "button primary large",
            if agenda.is_resumed { "Continue today's session" } else { "Start today's session" },
            &Route::Review,
        ),
    ]
    .into_any()
}

fn last_reviews(app: App, agenda: &Agenda) -> Vec<AnyView> {
    let step = if agenda.is_empty() { daily::headline(app, &agenda.plan) } else { session(agenda) };
    vec![step, each(daily::held_back(&agenda.plan), |reviews| remark(&reviews))]
}

fn remark(text: &str) -> AnyView {
    paragraph("small muted subject", text)
}

/// What is new and what waits.
fn reasons(app: App, agenda: &Agenda) -> AnyView {
    let (plan, history, today) = (&agenda.plan, app.history(), app.today.get());
    let held_back = daily::held_back(plan);
    let is_full = agenda.new == 0
        && plan.unseen > 0
        && !plan.reviews.is_empty()
        && history.settings.new_limit != Some(0)
        && history.records.values().all(|record| record.first_day != today);
    if is_full {
        let why =
            remark(&format!("Reviews fill today, so nothing is new. {}", held_back.unwrap_or_default()));
        return group("subject", vec![why, daily::learn_more(app, "minor")]);
    }
    group("subject", vec![new_topics(app, plan), each(held_back, |reviews| remark(&reviews))])
}

fn new_topics(app: App, plan: &Plan) -> AnyView {
    let (catalog, history) = (app.catalog(), app.history());
    each(plan.new_topics(&catalog, &history).split_first(), |(&first, rest)| {
        let others =
            if rest.is_empty() { String::new() } else { format!(" +\u{a0}{}\u{a0}more", rest.len()) };
        paragraph("small new-topics", &format!("New: {}{others}", catalog.topics[first].title))
    })
}

fn standing(app: App, plan: &Plan, today: Day, mock: Option<AnyView>) -> AnyView {
    let (catalog, history) = (app.catalog(), app.history());
    let goal = Scope::new(&catalog, &history.settings.goal);
    let total = mastery::of_goal(&catalog, &history, today);
    if total.questions == 0 {
        return notice(
            "notice note",
            "Your goal has no questions left: they were deleted, or have left the course.",
            vec![link("button small", "Choose a goal", &Route::Goal)],
        );
    }
    let lesson = app.read(|learner| bookmark::begun(&learner.drafts, &catalog, &history)).map(|topic| {
        let topic = &catalog.topics[topic];
        row("Continue your lesson", &topic.title, nothing(), &Route::Lesson(topic.id.clone()))
    });
    let (met, part) = match plan::troublesome(&catalog, &history).len() {
        0 => (progress::met(total), "mastery"),
        stuck => {
            (format!("{} · {}", progress::met(total), count(stuck, "sticking point")), "sticking-points")
        }
    };
    let is_ahead = !moving_on::is_past(&history.settings, app.date.get());
    let mut rows = Vec::from_iter(readiness::line(app, plan, today).filter(|_| is_ahead));
    let mastery = vec![titled("Mastery", &met), progress::gauge(total), Icon::Forward.view()];
    rows.push(anchors::link("row", mastery.into_any(), &Route::Progress, part));
    rows.push(aim(app, &goal, plan));
    let exercise = next_exercise::line(app, &goal).filter(|_| cram::days_to_test(app).is_none());
    let other_ways = [keyless(app), mock, cheat_sheet(app), starting_point(app), lesson, exercise]
        .into_iter()
        .flatten()
        .collect();
    vec![list("rows", rows), list("rows one-line", other_ways)].into_any()
}

/// They are left out of study, and may be those most like the test.
fn keyless(app: App) -> Option<AnyView> {
    let is_near = is_exam_week(app, app.date.get());
    let deck = is_near.then(|| app.deck_summaries())?.into_iter().rfind(|deck| deck.keyless > 0)?;
    let title = format!("{} with no answer", count(deck.keyless, "question"));
    Some(row(&title, &deck.name, nothing(), &Route::Decks(DeckPage::Answers(deck.id))))
}

/// In the last week. From the eve, the next step has it.
fn cheat_sheet(app: App) -> Option<AnyView> {
    let days_left = app.history().settings.exam_day? - app.date.get();
    (2..=7)
        .contains(&days_left)
        .then(|| row("Cheat sheet", "The key facts, your weakest first", nothing(), &Route::Cheat(None)))
}

/// While the question of the date stands in the way of its own.
fn starting_point(app: App) -> Option<AnyView> {
    let route = setup::starting_point(app).filter(|_| setup::asks_date(app))?;
    Some(row("Know some of this already?", "Find your starting point", nothing(), &route))
}

fn aim(app: App, goal: &Scope, plan: &Plan) -> AnyView {
    let settings = &app.history().settings;
    let pace = match plan.pacing {
        Some(Pacing { fits: true, .. }) => "on schedule",
        Some(Pacing { will_see, .. }) if will_see == plan.unseen => "little review time",
        Some(Pacing { topics, topics_met, topics_left_out: 0, .. }) if topics_met == topics => {
            "part of every topic"
        }
        _ => "main topics first",
    };
    let detail = match settings.exam_day.map(|day| day - app.date.get()) {
        Some(days @ 2..) => format!("Exam in {} · {pace}", count(days as usize, "day")),
        Some(1) => "Exam tomorrow".into(),
        Some(0) => "Exam today".into(),
        Some(_) => "Your exam date has passed".into(),
        None => "Set an exam date to be paced".into(),
    };
    row(&format!("Goal: {}", goal.title()), &detail, nothing(), &Route::Goal)
}
