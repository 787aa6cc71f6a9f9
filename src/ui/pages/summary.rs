//! The end of a session: the score, the misses, and another go at them.

use leptos::prelude::*;
use warpwise::bank::{ItemId, Key};
use warpwise::progress::{Response, Showing};
use warpwise::route::Route;
use warpwise::study::cram::RoundNumber;
use warpwise::study::plan::Plan;
use warpwise::study::session::{Attempt, Purpose, Session, Standing, Summary};

use super::{cram, daily, day_end, habit, mock_offer, setup};
use crate::browser::page as document;
use crate::ui::app::App;
use crate::ui::keys;
use crate::ui::phrases::count;
use crate::ui::question::recap;
use crate::ui::widgets::{button, each, group, lanes, link, list, nothing, page, paragraph, section};

pub fn view(app: App, session: Session, undo: Callback<()>) -> AnyView {
    if let Some(result) = super::placement::result(app, &session) {
        return result;
    }
    let summary = session.summary();
    let answered = summary.right.len() + summary.missed.len();
    let (skipped, asked) = (summary.skipped.len(), answered + summary.skipped.len());
    let share = summary.right.len() as f32 / asked.max(1) as f32;
    let is_test = matches!(session.purpose, Purpose::TestOut(_));
    keys::on_key(app, move |key| {
        match key {
            "u" if !is_test => undo.run(()),
            _ => return false,
        }
        true
    });
    document::start_over();

    let again = |class, label: &str, asks: &[Showing]| {
        let questions: Vec<ItemId> =
            asks.iter().map(|ask| ask.question).filter(|&item| app.catalog().get(item).is_some()).collect();
        let title = label.to_string();
        if questions.is_empty() {
            nothing()
        } else {
            button(class, label, move || app.go(&app.new_session(title.clone(), Purpose::Cram, &questions)))
        }
    };
    let is_cram = session.purpose == Purpose::Cram
        && (answered >= cram::FULL_ROUND || cram::days_to_test(app).is_some());
    let has_studied = !is_test && answered > 0;
    let is_send_off =
        has_studied && (cram::days_to_test(app) == Some(0) || cram::has_finished_last_night(app));
    let mock = if is_cram && !is_send_off { mock_offer::line(app) } else { None };
    // The daily plan brings misses back by itself, and a cram has done so until they were right.
    let is_day_open = answered == 0 && daily::not_counted(app).is_some();
    let is_enough = summary.missed.is_empty()
        || session.purpose == Purpose::Review
        || session.purpose == Purpose::Cram && summary.unmended == 0
        || is_send_off;
    let misses = summary.missed.iter().filter_map(|&ask| miss(app, &session, ask));
    let score = match (answered, skipped) {
        (0, _) => format!("{skipped} skipped, none answered"),
        (_, 0) => format!("{} of {asked} right first time", summary.right.len()),
        _ => format!("{} of {asked} right first time, {skipped}\u{a0}skipped", summary.right.len()),
    };
    let milestone = habit::milestone(app).filter(|_| has_studied && !is_send_off);
    let rest_of_day =
        if has_studied { day_end::view(app, milestone.is_none(), session.purpose) } else { nothing() };
    let is_round_next = has_studied && day_end::is_round_next(app, session.purpose);
    let class_of = |is_best: bool| if is_best && !is_round_next { "button primary" } else { "button" };
    page(
        if is_send_off && !is_round_next { cram::good_luck(app) } else { "Session complete" },
        vec![
            milestone.into_any(),
            group(
                "card hero outcome",
                vec![
                    each(RoundNumber::of(&session), |round| {
                        paragraph("part-title exam-near", &round.label())
                    }),
                    paragraph("headline", &score),
                    lanes(share, share, score.clone()),
                    if has_studied { day_end::gains(app) } else { nothing() },
                    paragraph(
                        if has_studied { "small muted" } else { "muted" },
                        &outlook(app, session.purpose, &summary),
                    ),
                    group(
                        "buttons",
                        vec![
                            again(
                                class_of(!is_enough),
                                &format!("Retry {}", count(summary.missed.len(), "miss")),
                                &summary.missed,
                            ),
                            again(
                                class_of(is_day_open),
                                &format!("Try the {} skipped", summary.skipped.len()),
                                &summary.skipped,
                            ),
                            link(
                                class_of(is_enough && !is_day_open),
                                "Done",
                                &if is_test { Route::Learn } else { Route::Today },
                            ),
                        ],
                    ),
                ],
            ),
            if session.purpose == Purpose::Review { setup::question(app) } else { nothing() },
            rest_of_day,
            each(mock, |mock| list("rows", vec![mock])),
            if summary.missed.is_empty() {
                nothing()
            } else {
                section("stack", "What you missed", vec![list("rows", misses.collect())])
            },
            if is_test {
                nothing()
            } else {
                group("buttons", vec![button("minor", "Undo the last question", move || undo.run(()))])
            },
        ],
    )
}

fn miss(app: App, session: &Session, ask: Showing) -> Option<AnyView> {
    let catalog = app.catalog();
    let question = catalog.instantiate(ask)?;
    let Some((said, response)) = session
        .attempt_at(ask, &catalog)
        .and_then(|attempt| Some((own_answer(&question.key, attempt)?, attempt.response.clone())))
    else {
        return Some(recap::plain_entry(app, question, ask.seed));
    };
    Some(recap::entry(app, question, ask.seed, nothing(), &said, Some(response)))
}

/// Gives nothing for a flashcard, whose answer was never entered.
fn own_answer(key: &Key, attempt: &Attempt) -> Option<String> {
    let verb = if attempt.standing == Standing::Guessed { "guessed" } else { "answered" };
    let answer = match (key, &attempt.response) {
        (Key::TrueFalse(_), Response::Picked(picked)) => if *picked == [0] { "True" } else { "False" }.into(),
        (_, Response::Picked(picked)) => {
            let options = picked.iter().filter_map(|&index| key.choices().get(index));
            options.map(|option| option.text.plain()).collect::<Vec<_>>().join("; ")
        }
        (_, Response::Typed(text)) => text.clone(),
        (Key::Order(steps), Response::Placed(placed)) => {
            let steps = placed.iter().filter_map(|step| steps.get((*step)?));
            steps.map(|step| step.plain()).collect::<Vec<_>>().join(" → ")
        }
        (_, Response::Placed(placed)) => {
            let in_place = placed.iter().enumerate().filter(|&(slot, item)| *item == Some(slot)).count();
            format!("{in_place} of {} in the right place", placed.len())
        }
        (_, Response::Nothing | Response::Rated(_)) => return None,
    };
    Some(format!("You {verb}: {answer}"))
}

/// Whether some reviews will come later than they fall due.
fn is_short_of_time(app: App) -> bool {
    let plan = Plan::new(&app.catalog(), &app.history(), app.today.get());
    plan.postponed > 0 || plan.pacing.is_some_and(|pacing| !pacing.fits)
}

fn outlook(app: App, purpose: Purpose, summary: &Summary) -> String {
    match purpose {
        Purpose::TestOut(_) if summary.passes_test_out() => {
            "You have tested out. The daily plan will skip the rest of this module."
        }
        Purpose::TestOut(_) => {
            "That is short of the four in five needed to test out, so the module stays in your plan."
        }
        Purpose::Cram if summary.unmended > 0 => {
            return format!("Skipped, and still to get right: {}.", count(summary.unmended, "miss"));
        }
        _ if summary.right.is_empty() && summary.missed.is_empty() => {
            daily::not_counted(app).unwrap_or_default()
        }
        _ if cram::days_to_test(app).is_some() => "",
        Purpose::Review if !summary.skipped.is_empty() => {
            "Misses and skips come back soon. A new question that is skipped twice waits until last."
        }
        _ if is_short_of_time(app) => "Reviews come back as time allows, with your misses first.",
        _ if !summary.missed.is_empty() => {
            "What you missed comes back tomorrow or soon after, and the rest when you are about to forget it."
        }
        _ => "Each question comes back when you are about to forget it.",
    }
    .into()
}
