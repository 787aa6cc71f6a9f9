//! "Am I ready?": where the learner stands against each of the course's mocks, and what would help most.

use leptos::prelude::*;
use warpwise::bank::Blueprint;
use warpwise::progress::Day;
use warpwise::route::Route;
use warpwise::study::Scope;
use warpwise::study::agenda::Agenda;
use warpwise::study::mock::{self, Mock};
use warpwise::study::plan::Plan;
use warpwise::study::readiness::{
    Advice, Domain, ENOUGH_ATTEMPTS, Estimate, Readiness, Remedy, Target, on_exam_day, trend,
};
use warpwise::study::session::Purpose;

use super::{cram, daily};
use crate::ui::app::App;
use crate::ui::charts;
use crate::ui::fields::whole_quantity;
use crate::ui::figure::drawing;
use crate::ui::phrases::{count, percent};
use crate::ui::widgets::{
    button, disclosure, each, group, link, list, live, meter, nothing, paragraph, row, section, span,
    subheading, titled,
};

const TREND_DAYS: i32 = 15;
const FAR_OFF: f64 = 0.25;
const WEEK: usize = 7;
const METHOD: &str = "The estimate rests on your first attempt at each question. It allows for lucky guesses, for forgetting, and for topics that you have not tried. A review that you get right wins back what was taken off for forgetting, and no more. Earlier days are worked out from the attempts made by then. It is about this course's mocks and promises no pass in a real exam.";
const FORECAST_DOUBT: &str = "Unlike today's figure, this guesses at how much the study still ahead will teach you, so today's figure may not rise all the way to it. It has been checked only on simulated learners.";

/// To the nearest five, since the model knows no better.
fn chance(estimate: Estimate, target: Target, blueprint: &Blueprint) -> String {
    // A target outside the range is never rounded to its edge.
    match estimate.chance_of(target, blueprint.length) {
        ..0.05 => "under 5%".into(),
        0.95.. => "over 95%".into(),
        chance => format!("{}%", (chance * 20.0).round() as u32 * 5),
    }
}

fn mocks_of_goal(app: App) -> Vec<Blueprint> {
    let catalog = app.catalog();
    mock::fitted_to_goal(&catalog, &Scope::new(&catalog, &app.history().settings.goal))
}

/// The first of the goal's mocks that has an estimate, or else the one that is nearest to having one.
fn of_goal(app: App, today: Day) -> Option<(Blueprint, Readiness)> {
    let mut nearest: Option<(Blueprint, Readiness)> = None;
    for blueprint in mocks_of_goal(app) {
        let readiness = Readiness::new(&blueprint, &app.catalog(), &app.history(), today);
        if readiness.estimate.is_some() {
            return Some((blueprint, readiness));
        }
        if nearest.as_ref().is_none_or(|(_, other)| readiness.attempts > other.attempts) {
            nearest = Some((blueprint, readiness));
        }
    }
    nearest
}

/// Only for a mock that the goal leads to, since the plan prepares for no other.
fn forecast(app: App, blueprint: &Blueprint, plan: &Plan) -> Option<Estimate> {
    let (catalog, history) = (app.catalog(), app.history());
    mocks_of_goal(app).contains(blueprint).then_some(())?;
    on_exam_day(blueprint, &catalog, &history, app.today.get(), plan.pacing.as_ref()?)
}

/// For the goal page.
pub fn forecast_in_words(app: App, plan: &Plan) -> Option<String> {
    let [expected, low, high] = percents(forecast(app, &of_goal(app, app.today.get())?.0, plan)?);
    Some(format!("Keep to it, and expect roughly {expected} on a mock on exam day ({low} to {high})."))
}

fn percents(estimate: Estimate) -> [String; 3] {
    [estimate.expected, estimate.low, estimate.high].map(|share| percent(share as f32))
}

fn exam_day(estimate: Estimate, target: Target, blueprint: &Blueprint) -> AnyView {
    let [expected, low, high] = percents(estimate);
    let odds = format!(
        "If you keep to your plan, expect {low} to {high} on this mock. Your chance of {}% is then {}.",
        target.0,
        chance(estimate, target, blueprint)
    );
    vec![
        subheading(&format!("On exam day: roughly {expected}")),
        paragraph("", &odds),
        paragraph("small muted", FORECAST_DOUBT),
    ]
    .into_any()
}

/// For Today. It names the mock if the goal leads to several.
pub fn line(app: App, plan: &Plan, today: Day) -> Option<AnyView> {
    let (blueprint, readiness) = of_goal(app, today)?;
    let target = Target::of(&app.history());
    let (title, detail) = match readiness.estimate {
        Some(estimate) => (
            format!("Expected score {} today", percent(estimate.expected as f32)),
            // On the day itself, there is no time left to close a gap.
            if app.history().settings.exam_day == Some(app.date.get()) {
                "On a mock of unseen questions".into()
            } else if let Some(then) = forecast(app, &blueprint, plan) {
                format!("Roughly {} by the exam, on your plan", percent(then.expected as f32))
            } else {
                outlook(estimate, target, &blueprint)
            },
        ),
        None => (
            "Expected score".into(),
            format!("Shown after {}", count(ENOUGH_ATTEMPTS - readiness.attempts, "more new question")),
        ),
    };
    let detail =
        if mocks_of_goal(app).len() > 1 { format!("{} · {detail}", blueprint.title) } else { detail };
    Some(row(&title, &detail, nothing(), &Route::Progress))
}

/// Far from the target, the chance would stand at nothing for weeks, while the distance shows each day's gain.
fn outlook(estimate: Estimate, target: Target, blueprint: &Blueprint) -> String {
    let gap = usize::from(target.0).saturating_sub((estimate.expected * 100.0).round() as usize);
    if gap > 0 && estimate.chance_of(target, blueprint.length) < FAR_OFF {
        return format!("{} to your {}% target", count(gap, "point"), target.0);
    }
    format!(
        "{} chance of your {}% target",
        chance(estimate, target, blueprint).replace("over", "Over"),
        target.0
    )
}

/// Beside a mock's score, which it will seldom equal.
pub fn after_mock(app: App, modules: &[usize]) -> Option<AnyView> {
    let (blueprint, readiness) = of_goal(app, app.today.get())?;
    let estimate =
        readiness.estimate.filter(|_| blueprint.domains.iter().any(|(own, _)| modules.contains(own)))?;
    let detail = format!(
        "{}. It weighs all {}, not one paper.",
        outlook(estimate, Target::of(&app.history()), &blueprint),
        count(readiness.attempts, "first attempt")
    );
    let title = format!("Expected score {} today", percent(estimate.expected as f32));
    Some(list("rows", vec![row(&title, &detail, nothing(), &Route::Progress)]))
}

pub fn in_words(app: App, today: Day) -> Option<String> {
    let expected = percent(of_goal(app, today)?.1.estimate?.expected as f32);
    Some(format!("Your expected score is {expected}, and your target {}%.", Target::of(&app.history()).0))
}

/// A card for each mock that the goal leads to, Today's first. Others with enough evidence are folded away.
pub fn cards(app: App, today: Day) -> AnyView {
    let (catalog, history) = (app.catalog(), app.history());
    let (mut of_goal, on_today) = (mocks_of_goal(app), of_goal(app, today).map(|(blueprint, _)| blueprint));
    if let Some(place) = of_goal.iter().position(|own| Some(own) == on_today.as_ref()) {
        of_goal.swap(0, place);
    }
    let other = |blueprint: &Blueprint| {
        let estimate = Readiness::new(blueprint, &catalog, &history, today).estimate?;
        let summary =
            titled(&blueprint.title, &format!("Expected score {}", percent(estimate.expected as f32)));
        let blueprint = blueprint.clone();
        Some(disclosure("entry", summary, move || group("stack other-mock", body(app, &blueprint, today))))
    };
    vec![
        each(&of_goal, |blueprint| {
            section("card stack", &format!("Am I ready? {}", blueprint.title), body(app, blueprint, today))
        }),
        list(
            "rows",
            catalog.blueprints.iter().filter(|own| !of_goal.contains(own)).filter_map(other).collect(),
        ),
    ]
    .into_any()
}

fn body(app: App, blueprint: &Blueprint, today: Day) -> Vec<AnyView> {
    let (catalog, history) = (app.catalog(), app.history());
    let readiness = Readiness::new(blueprint, &catalog, &history, today);
    let take = link("button small", "Take this mock", &Route::Mock(Mock::matching(blueprint, &catalog)));
    let Some(estimate) = readiness.estimate else {
        let more = count(ENOUGH_ATTEMPTS - readiness.attempts, "more new question");
        return vec![
            paragraph("muted", &format!("Too early to say: answer {more} first, or take the mock.")),
            take,
        ];
    };
    let target = Memo::new(move |_| Target::of(&app.history()));
    let (own, attempts) = (StoredValue::new(blueprint.clone()), readiness.attempts);
    let set_target = Callback::new(move |percent: Option<u32>| {
        app.record_entry(percent.map_or(Target::USUAL, |percent| Target(percent as u8)).entry());
    });
    let value = Signal::derive(move || Some(target.get().0.into()));
    let (agenda, _) = daily::agenda(app, &app.read(|learner| learner.resumable(&catalog)));
    let then = forecast(app, blueprint, &agenda.plan);
    vec![
        live(move || answer(app, estimate, target.get(), &own.read_value(), attempts)),
        each(then, |then| live(move || exam_day(then, target.get(), &own.read_value()))),
        live(move || {
            let target = target.get();
            untrack(|| advice(app, &own.read_value(), &agenda, target, today))
        }),
        course_of(&trend(blueprint, &catalog, &history, today, TREND_DAYS), target),
        whole_quantity("Your target, in %", "%", &Target::USUAL.0.to_string(), 1..=100, value, set_target),
        take,
        disclosure("aside", span("", "By domain"), move || {
            list("rows compact", readiness.domains.iter().map(|entry| domain(app, entry)).collect())
        }),
        disclosure("aside", span("", "How it is worked out"), || paragraph("", METHOD)),
    ]
}

fn answer(app: App, estimate: Estimate, target: Target, blueprint: &Blueprint, attempts: usize) -> AnyView {
    let verdict = match estimate.chance_of(target, blueprint.length) {
        // Too late for a verdict to help.
        ..0.5 if app.history().settings.exam_day.is_some_and(|day| day <= app.date.get()) => "Your estimate",
        ..FAR_OFF => "Not yet",
        ..0.5 => "Getting close",
        ..0.8 => "More likely than not",
        _ => "Likely ready",
    };
    let [expected, low, high] = percents(estimate);
    let odds = format!(
        "Your chance of scoring your target of {}% on this mock today is {}.",
        target.0,
        chance(estimate, target, blueprint)
    );
    let meaning = format!(
        "On questions that you have never seen, expect {low} to {high} nine times in ten. This rests on {} (cards, the checks in lessons and topics outside this mock do not count), and is no promise of a pass.",
        count(attempts, "first attempt"),
    );
    vec![
        paragraph("headline", &format!("{verdict}: a score of about {expected}")),
        paragraph("", &odds),
        drawing(charts::range(estimate, target)),
        paragraph("small muted", &meaning),
    ]
    .into_any()
}

fn advice(app: App, blueprint: &Blueprint, agenda: &Agenda, target: Target, today: Day) -> AnyView {
    let catalog = app.catalog();
    let is_cram = cram::is_due(app, agenda);
    let (offer, offered) = match is_cram {
        true => ("A cram", cram::round(app)),
        false => ("Today's session", agenda.session.waiting().collect()),
    };
    let entry = |Advice { remedy, questions, gain }| {
        let rise = format!("+{:.1} points", gain * 100.0);
        let (title, condition, label) = match remedy {
            Remedy::Today => (offer.into(), "if all is right first time".into(), "Start"),
            Remedy::Begin(topic) | Remedy::Strengthen(topic) => (
                catalog.topics[topic].title.clone(),
                format!("for {} right", questions.len()),
                if remedy == Remedy::Begin(topic) { "Begin" } else { "Go on" },
            ),
            Remedy::Refresh => {
                ("Review what has faded".into(), format!("for {} right", questions.len()), "Review")
            }
            Remedy::Mock => ("Show it on a mock".into(), format!("if you score {}%", target.0), "Set up"),
        };
        let (name, mock) = (title.clone(), Route::Mock(Mock::matching(blueprint, &catalog)));
        let start = move || match remedy {
            Remedy::Today if is_cram => app.go(&cram::begin(app, &untrack(|| cram::round(app)))),
            Remedy::Today => app.go(&Route::Review),
            Remedy::Mock => app.go(&mock),
            _ => app.go(&app.new_session(name.clone(), Purpose::Extra, &questions)),
        };
        group(
            "row",
            vec![titled(&title, &format!("{rise} {condition}")), button("button small", label, start)],
        )
    };
    match Advice::best(blueprint, &catalog, &app.history(), today, &agenda.plan, &offered, target.share()) {
        best if best.is_empty() => nothing(),
        best => vec![
            subheading("What would raise it most"),
            list("rows advice", best.into_iter().map(entry).collect()),
        ]
        .into_any(),
    }
}

fn course_of(points: &[(Day, f64)], target: Memo<Target>) -> AnyView {
    let [.., _, (_, now)] = *points else { return nothing() };
    let (since, then) = points[points.len().saturating_sub(WEEK + 1)];
    let change = match (now * 100.0).round() as i32 - (then * 100.0).round() as i32 {
        0 => "Steady".into(),
        rise @ 1.. => format!("Up {}", count(rise as usize, "point")),
        fall => format!("Down {}", count(-fall as usize, "point")),
    };
    let points: Vec<(Day, f32)> = points.iter().map(|&(day, share)| (day, share as f32)).collect();
    vec![
        subheading(&format!("{change} since {}", since.short())),
        drawing(Signal::derive(move || charts::toward(target.get(), &points))),
    ]
    .into_any()
}

fn domain(app: App, Domain { module, attempts, untried_topics, expected }: &Domain) -> AnyView {
    let untried = if *untried_topics > 0 {
        format!(", {} untried", count(*untried_topics, "topic"))
    } else {
        String::new()
    };
    let score = expected
        .map_or_else(|| span("detail", "Too few"), |expected| meter(expected as f32, 0.0, "Expected score"));
    group(
        "row",
        vec![
            titled(
                &app.catalog().modules[*module].title,
                &format!("{}{untried}", count(*attempts, "first attempt")),
            ),
            score,
        ],
    )
}
