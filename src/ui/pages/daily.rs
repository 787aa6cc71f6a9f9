//! What Today and the way into its session share.

use leptos::prelude::*;
use warpwise::bank::ItemId;
use warpwise::progress::Day;
use warpwise::route::Route;
use warpwise::study::agenda::Agenda;
use warpwise::study::habit::Habit;
use warpwise::study::plan::{self, Plan, USUAL_NEW};
use warpwise::study::practice::Practice;
use warpwise::study::session::Purpose;
use warpwise::study::sittings::Saved;
use warpwise::study::{siblings, skips};

use crate::browser::{clock, device};
use crate::ui::app::App;
use crate::ui::phrases::count;
use crate::ui::widgets::{button, each, group, link, paragraph};

const FORECAST_DAYS: usize = 366;

/// With the id of the session that it carries on. One left from an earlier day gives way to a fresh plan.
pub fn agenda(app: App, unfinished: &[Saved]) -> (Agenda, Option<ItemId>) {
    let today = app.today.get();
    let saved = unfinished.iter().find(|saved| saved.is_review() && clock::moment_at(saved.at).day == today);
    let session = saved.and_then(Saved::session).cloned();
    let agenda = Agenda::new(&app.catalog(), &app.history(), today, session, &mut device::rng());
    let id = saved.filter(|_| agenda.is_resumed).map(|saved| saved.id);
    (agenda, id)
}

/// Nothing for an empty plan.
pub fn in_words(plan: &Plan) -> Option<String> {
    let parts = [(plan.reviews.len(), "review"), (plan.new.len(), "new question")];
    let parts: Vec<String> =
        parts.iter().filter(|(number, _)| *number > 0).map(|&(number, noun)| count(number, noun)).collect();
    (!plan.is_empty()).then(|| format!("{}, about {} min", parts.join(" and "), plan.minutes))
}

pub fn new_topics(app: App, plan: &Plan) -> Option<String> {
    Some(titles(app, &plan.new_topics(&app.catalog(), &app.history()))).filter(|titles| !titles.is_empty())
}

pub fn titles(app: App, topics: &[usize]) -> String {
    match topics {
        [] => String::new(),
        [only] => app.catalog().topics[*only].title.clone(),
        [first, rest @ ..] => format!("“{}” and {} more", app.catalog().topics[*first].title, rest.len()),
    }
}

/// A sentence on the reviews that are due but not in the plan.
pub fn held_back(plan: &Plan) -> Option<String> {
    let reviews = count(plan.postponed, if plan.reviews.is_empty() { "review" } else { "more review" });
    Some(match plan.pacing {
        _ if plan.postponed == 0 => return None,
        None => format!("{reviews} can wait for the coming days."),
        Some(_) if plan.is_empty() => "With time to spare, there is more to review.".into(),
        Some(_) if plan.new.is_empty() => format!("{reviews} can wait: these matter most."),
        Some(_) => format!("{reviews} can wait, to leave time for new material."),
    })
}

fn more(app: App, class: &'static str, label: &str, items: fn(App, Day) -> Vec<ItemId>) -> AnyView {
    let today = app.today.get();
    button(class, label, move || {
        let mut items = items(app, today);
        siblings::spread(&mut items, &app.catalog());
        items.truncate(USUAL_NEW);
        app.go(&app.new_session("A little more".into(), Purpose::Extra, &items));
    })
}

pub fn learn_more(app: App, class: &'static str) -> AnyView {
    more(app, class, "Learn some more", |app, today| {
        plan::unseen_in_order(&app.catalog(), &app.history(), today)
    })
}

/// For a day whose plan has nothing left.
pub fn headline(app: App, plan: &Plan) -> AnyView {
    let (history, today) = (app.history(), app.today.get());
    let skipped = skips::unanswered(today, &history).len();
    let title = match (history.tally(today).answers, skipped, plan.postponed) {
        (1.., 0, _) => "Done for today".into(),
        (1.., ..) => format!("Done for today, with\u{a0}{skipped}\u{a0}skipped"),
        (0, 1.., _) => format!("{skipped} skipped, none answered"),
        (0, 0, 1..) => "Your limits leave no room today".into(),
        (0, 0, 0) => "Nothing is due today".into(),
    };
    let warning = not_counted(app).filter(|_| skipped > 0);
    vec![paragraph("headline", &title), each(warning, |warning| paragraph("", warning))].into_any()
}

/// For a summary or a day that has only skips.
pub fn not_counted(app: App) -> Option<&'static str> {
    let today = app.today.get();
    let is_counted = Habit::new(&app.history(), today).week[today.weekday() as usize];
    (!is_counted).then_some("Today counts as a study day once you answer one.")
}

/// Today's, in the course's order.
fn retry_skips(app: App) -> Option<AnyView> {
    let unanswered = skips::unanswered(app.today.get(), &app.history());
    let skipped: Vec<ItemId> =
        app.catalog().listed().map(|(item, _)| item).filter(|item| unanswered.contains(item)).collect();
    let class = if not_counted(app).is_some() { "button primary" } else { "button" };
    (!skipped.is_empty()).then(|| {
        button(class, &format!("Try the {} skipped", skipped.len()), move || {
            app.go(&app.new_session("Skipped today".into(), Purpose::Extra, &skipped))
        })
    })
}

pub fn done(app: App, plan: &Plan) -> AnyView {
    let (catalog, history, today) = (app.catalog(), app.history(), app.today.get());
    let coming = plan::forecast(&catalog, &history, today, FORECAST_DAYS)
        .into_iter()
        .zip(0..)
        .skip(1)
        .find(|&(reviews, _)| reviews > 0);
    let waiting = held_back(plan).map_or(String::new(), |reviews| reviews + " ");
    let next = match (in_words(&Plan::new(&catalog, &history, today + 1)), coming) {
        (None, _) if plan.postponed > 0 => waiting,
        (Some(work), _) if app.date.get() != today => {
            format!("{waiting}The new study day starts at 04:00, and brings {work}.")
        }
        (Some(work), _) => format!("{waiting}Tomorrow brings {work}."),
        (None, Some((reviews, days))) => {
            format!("Next: {} on {}.", count(reviews as usize, "review"), (today + days).short())
        }
        (None, None) => "Nothing is scheduled yet.".into(),
    };
    let extra = match (plan.postponed, plan.unseen) {
        (1.., _) => {
            more(app, "button", &format!("Review {} more", plan.postponed.min(USUAL_NEW)), |app, today| {
                plan::postponed_reviews(&app.catalog(), &app.history(), today)
            })
        }
        (0, 1..) => learn_more(app, "button"),
        (0, 0) => link("button", "Take a mock", &Route::Exams),
    };
    let practise = Route::Practice(Practice { scope: history.settings.goal.clone(), ..Practice::default() });
    let buttons = match retry_skips(app) {
        Some(retry) => vec![retry, extra],
        None => vec![extra, link("button", "Practice", &practise)],
    };
    vec![headline(app, plan), paragraph("muted", &next), group("buttons", buttons)].into_any()
}
