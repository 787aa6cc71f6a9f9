//! A finished mock: the score, by domain too, and every question with its explanation.

use leptos::prelude::*;
use warpwise::bank::ItemId;
use warpwise::progress::{ExamRecord, MarkedAnswer};
use warpwise::route::{Query, Route, mock_from};
use warpwise::study::exam::edition;
use warpwise::study::grade::is_complete;
use warpwise::study::mock_result::{MockResult, Score, misses_by_topic, score_by_module};
use warpwise::study::session::Purpose;

use super::{readiness, unfinished};
use crate::ui::app::App;
use crate::ui::icons::Icon;
use crate::ui::notices::notice;
use crate::ui::phrases::{clock, count, percent};
use crate::ui::question::recap;
use crate::ui::widgets::{
    button, group, lanes, link, list, meter, nothing, page, paragraph, row, section, titled,
};

pub fn view(app: App, result: &MockResult) -> AnyView {
    let (catalog, id) = (app.catalog(), result.record.id);
    Effect::new(move || untrack(|| unfinished::note_result_seen(app, id)));
    let domain = |(module, score): (usize, Score)| {
        let title = &catalog.modules[module].title;
        group(
            "row",
            vec![
                titled(title, &format!("{} of {}", score.right, score.asked)),
                meter(score.share(), 0.0, "Score"),
            ],
        )
    };
    let scores = score_by_module(&result.record, &catalog);
    let modules: Vec<usize> = scores.iter().map(|&(module, _)| module).collect();
    let domains = scores.into_iter().map(domain).collect();
    page(
        &result.record.title,
        vec![
            caveats(result),
            score(app, result),
            readiness::after_mock(app, &modules).unwrap_or_else(nothing),
            section("stack", "By domain", vec![list("rows compact", domains)]),
            lessons_to_revisit(app, &result.opened),
            questions(app, result),
        ],
    )
}

fn score(app: App, result: &MockResult) -> AnyView {
    let (score, seconds) = (result.score(), result.seconds());
    let time = format!(
        "{} · {} spent on the questions, {} on each.",
        result.day.long(),
        clock(seconds),
        clock(seconds / result.opened.answers.len().max(1) as u32)
    );
    let cram = |class, title: &'static str, label: fn(usize) -> String, mut items: Vec<ItemId>| {
        items.retain(|&item| app.catalog().get(item).is_some());
        if items.is_empty() {
            return nothing();
        }
        button(class, &label(items.len()), move || {
            app.go(&app.new_session(title.into(), Purpose::Cram, &items))
        })
    };
    let again = Route::Mock(mock_from(&Query::parse(&result.record.setup)));
    let ways_on = vec![
        cram(
            "button primary",
            "Misses from a mock",
            |missed| format!("Practice {}", count(missed, "miss")),
            result.misses(),
        ),
        cram(
            "button",
            "Flagged in a mock",
            |flagged| format!("Practice {flagged} flagged"),
            result.conditions.flagged.clone(),
        ),
        link("button", "Take another", &again),
    ];
    group(
        "card hero",
        vec![
            paragraph(
                "headline",
                &format!("{}: {} of {} right", percent(score.share()), score.right, score.asked),
            ),
            lanes(score.share(), 0.0, "Score".into()),
            paragraph("muted", &format!("{time} {}", freshness(&result.opened))),
            group("buttons", ways_on),
        ],
    )
}

/// What the score has to be read with.
fn caveats(result: &MockResult) -> AnyView {
    let (opened, pauses) = (Score::of(&result.opened.answers), result.conditions.pauses);
    let unopened = result.record.answers.len() - opened.asked;
    let sentences = [
        result.conditions.ran_out.then(|| "Time ran out, so it was handed in as it stood.".into()),
        (pauses > 0).then(|| match pauses {
            1 => "It was paused once.".into(),
            2 => "It was paused twice.".into(),
            _ => format!("It was paused {pauses} times."),
        }),
        (unopened > 0).then(|| {
            format!(
                "You left {} unopened. An unopened question scores nothing, but is not a miss. On the {} that you opened you scored {}.",
                count(unopened, "question"),
                opened.asked,
                percent(opened.share())
            )
        }),
    ];
    match sentences.into_iter().flatten().collect::<Vec<String>>().join(" ").as_str() {
        "" => nothing(),
        message => notice("notice note", message, vec![]),
    }
}

fn lessons_to_revisit(app: App, record: &ExamRecord) -> AnyView {
    let catalog = app.catalog();
    let entry = |(topic, misses): (usize, usize)| {
        let topic = &catalog.topics[topic];
        topic
            .summary
            .as_ref()
            .map(|_| row(&topic.title, &count(misses, "miss"), nothing(), &Route::Lesson(topic.id.clone())))
    };
    let lessons: Vec<AnyView> =
        misses_by_topic(record, &catalog).into_iter().filter_map(entry).take(3).collect();
    if lessons.is_empty() {
        nothing()
    } else {
        section("stack", "Lessons to revisit", vec![list("rows", lessons)])
    }
}

fn freshness(record: &ExamRecord) -> String {
    let unseen = Score::of(record.answers.iter().filter(|answer| !answer.seen_before));
    match (record.answers.len() - unseen.asked, unseen.asked) {
        (0, _) => "You had seen none of these questions before.".into(),
        (_, 0) => "You had seen all of these questions before.".into(),
        (seen, _) => format!(
            "You had seen {seen} of these questions before; on the rest you scored {}.",
            percent(unseen.share())
        ),
    }
}

/// To show one that is still unseen would spend it.
fn questions(app: App, result: &MockResult) -> AnyView {
    let history = app.history();
    let (seen, unseen): (Vec<_>, Vec<_>) =
        result.record.answers.iter().zip(1..).partition(|(answer, _)| history.has_seen(answer.ask.question));
    let kept = match unseen.len() {
        0 => String::new(),
        unseen => format!("Not shown, and kept for another mock: {}.", count(unseen, "unopened question")),
    };
    let entries = seen.into_iter().map(|(answer, number)| entry(app, result, answer, number)).collect();
    section("stack", "Every question", vec![list("rows", entries), paragraph("small muted", &kept)])
}

fn entry(app: App, result: &MockResult, answer: &MarkedAnswer, number: usize) -> AnyView {
    let was_opened = result.conditions.was_opened(answer);
    let (class, icon) = match (answer.right, was_opened) {
        (true, _) => ("badge right", Icon::Right.view()),
        (false, true) => ("badge wrong", Icon::Close.view()),
        (false, false) => ("badge", nothing()),
    };
    let mark = view! { <span class=class>{icon}</span> }.into_any();
    let Some(question) = app.catalog().instantiate(answer.ask) else {
        return group(
            "row",
            vec![mark, titled(&format!("Question {number}"), "It has since left the course.")],
        );
    };
    let is_unchanged = edition(&question.key) == answer.edition;
    let outcome = match answer.right {
        true => "Right",
        false if is_complete(&question.key, &answer.response) => "Wrong",
        false if was_opened => "Blank",
        false => "Not opened",
    };
    let time = format!(" · {}", clock(answer.seconds.into()));
    let remarks = [
        (was_opened, time.as_str()),
        (result.is_flagged(answer), " · flagged"),
        (answer.seen_before, " · seen before"),
        (!is_unchanged, " · edited since"),
    ];
    let remarks: String =
        remarks.into_iter().filter(|(applies, _)| *applies).map(|(_, remark)| remark).collect();
    let detail = format!("{number}. {outcome}{remarks}");
    recap::entry(app, question, answer.ask.seed, mark, &detail, is_unchanged.then(|| answer.response.clone()))
}
