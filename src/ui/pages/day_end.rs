//! For the end of a session: what the day has gained, and what comes next.

use leptos::prelude::*;
use warpwise::route::Route;
use warpwise::study::gains::Gains;
use warpwise::study::habit::Habit;
use warpwise::study::plan::Plan;
use warpwise::study::session::Purpose;

use super::{cram, daily, habit, on_the_test, readiness};
use crate::ui::app::App;
use crate::ui::icons::Icon;
use crate::ui::phrases::count;
use crate::ui::widgets::{button, each, group, link, list, nothing, paragraph, section};

const NAMED_TOPICS: usize = 4;

pub fn gains(app: App) -> AnyView {
    let Gains { met, put_right, held, topics } = Gains::on(app.today.get(), &app.catalog(), &app.history());
    // One title would be no sample of a cram's many.
    let titles = if topics.len() > NAMED_TOPICS {
        String::new()
    } else {
        format!(": {}", daily::titles(app, &topics))
    };
    let facts = [
        (met, format!("{} met", count(met, "new question"))),
        (put_right, format!("{put_right} of them missed, then right")),
        (held, format!("{} remembered", count(held, "older question"))),
        (topics.len(), format!("{} begun{titles}", count(topics.len(), "topic"))),
    ];
    let gain = |(_, fact): &(usize, String)| vec![Icon::Right.view(), paragraph("", fact)].into_any();
    let facts: Vec<AnyView> = facts.iter().filter(|(number, _)| *number > 0).map(gain).collect();
    if facts.is_empty() { nothing() } else { section("gained", "Gained today", vec![list("gains", facts)]) }
}

/// The week is left out where a milestone has shown it. The expected score rests on first attempts, and so would
/// say nothing of what a cram has mended.
pub fn view(app: App, with_week: bool, purpose: Purpose) -> AnyView {
    if cram::days_to_test(app).is_some() {
        return before_the_test(app, purpose);
    }
    let (history, today) = (app.history(), app.today.get());
    let score = readiness::in_words(app, today).filter(|_| purpose != Purpose::Cram);
    let week = with_week.then(|| group("week", vec![habit::days(&Habit::new(&history, today), today)]));
    let standing: Vec<AnyView> = week.into_iter().chain(score.map(|score| paragraph("", &score))).collect();
    let standing =
        if standing.is_empty() { nothing() } else { section("card stack", "Where you stand", standing) };
    group("day-end", vec![tomorrow(app), standing])
}

fn tomorrow(app: App) -> AnyView {
    let (catalog, history, today) = (app.catalog(), app.history(), app.today.get());
    if history.settings.goal.is_empty() {
        return nothing();
    }
    let plan = Plan::new(&catalog, &history, today);
    let (title, plan) = if plan.is_empty() {
        ("Tomorrow", Plan::new(&catalog, &history, today + 1))
    } else {
        ("Still to do today", plan)
    };
    let topics = each(daily::new_topics(app, &plan), |topics| {
        paragraph("small muted", &format!("New questions on {topics}"))
    });
    let work = daily::in_words(&plan).map_or("Nothing is due.".into(), |work| format!("{work}."));
    section("card stack", title, vec![paragraph("", &work), topics, habit::offer_of_reminders(app)])
}

/// Whether a round is the best step after a session with this purpose.
pub fn is_round_next(app: App, purpose: Purpose) -> bool {
    purpose == Purpose::Cram
        && cram::days_to_test(app).is_some()
        && app.date.get() == app.today.get()
        && !cram::is_time_to_rest(app)
        && !cram::round(app).is_empty()
}

fn before_the_test(app: App, purpose: Purpose) -> AnyView {
    let (round, number, is_next) = (cram::round(app), cram::next_number(app), is_round_next(app, purpose));
    let warm_up = cram::warm_up(app, "button").filter(|_| !is_next && app.date.get() == app.today.get());
    let advice = match round.len() {
        _ if warm_up.is_some() => "Go over more of your misses, or read the cheat sheet.".into(),
        length if is_next => format!("{}: {}.", number.label(), cram::size(app, length)),
        0 => "Rest. You have had every question right today.".into(),
        _ if app.date.get() != app.today.get() => {
            "Sleep. It is past midnight, and that will help you more than another round.".into()
        }
        _ if cram::is_time_to_rest(app) => {
            "Sleep. That is enough for tonight, and sleep helps it stay.".into()
        }
        length => format!(
            "Read the cheat sheet. With time to spare, a round of cramming is {}.",
            cram::size(app, length)
        ),
    };
    let another = each((!round.is_empty()).then_some(round), |round| {
        let class = if is_next { "button primary" } else { "button quiet" };
        button(class, &format!("Start round {}", number.number), move || app.go(&cram::begin(app, &round)))
    });
    let sheet = link("button", "Cheat sheet", &Route::Cheat(None));
    section(
        "card stack",
        "Best next step",
        vec![
            paragraph("", &advice),
            group(
                "buttons even",
                if is_next { vec![another, sheet] } else { vec![sheet, warm_up.unwrap_or(another)] },
            ),
            if purpose == Purpose::Cram { cram::coverage(app) } else { nothing() },
            on_the_test::way_in(app).filter(|_| !cram::is_time_to_rest(app)).into_any(),
        ],
    )
}
