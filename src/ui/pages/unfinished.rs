//! The ways back into what was left part done, and word of a mock that ended unattended.

use std::time::Duration;

use leptos::prelude::*;
use warpwise::bank::ItemId;
use warpwise::route::Route;
use warpwise::study::Learner;
use warpwise::study::exam::Exam;
use warpwise::study::mock_result::MockResult;
use warpwise::study::session::{Purpose, Session};
use warpwise::study::sittings::Saved;

use super::aim;
use crate::browser::clock;
use crate::ui::app::App;
use crate::ui::dialog;
use crate::ui::icons::Icon;
use crate::ui::notices::notice;
use crate::ui::phrases::{self, count};
use crate::ui::widgets::{
    button, disclosure, each, group, link, list, live, nothing, paragraph, row, tool, when, words,
};

const RESULT_SEEN: &str = "mock-result-seen";

/// Unix time, renewed each second for as long as the calling view lives.
pub fn ticking() -> RwSignal<u32> {
    let now = RwSignal::new(clock::now().seconds);
    let ticker = set_interval_with_handle(move || now.set(clock::now().seconds), Duration::from_secs(1));
    on_cleanup(move || drop(ticker.map(|ticker| ticker.clear())));
    now
}

/// Every mock under way and, until its result has been seen, the last one if its time ran out.
pub fn mocks(app: App) -> AnyView {
    let resumable = app.resumable();
    live(move || {
        let under_way = each(resumable.get(), |saved| each(saved.exam(), |exam| mock(app, saved.id, exam)));
        vec![under_way, ran_out(app)].into_any()
    })
}

fn mock(app: App, id: ItemId, exam: &Exam) -> AnyView {
    let is_running = exam.is_timed() && !exam.is_paused();
    let (now, exam) = (ticking(), exam.clone());
    let answered = format!("{}: {}.", exam.title, answered(app, &exam));
    let message = move || match exam.seconds_left(now.get()).map(phrases::clock) {
        Some(left) if is_running => format!("{answered} The clock is running, with {left} left."),
        Some(left) => format!("{answered} It is paused, with {left} left."),
        None => answered.clone(),
    };
    let pause = button("button small", "Pause", move || app.change_mock(id, &Exam::pause));
    group(
        if is_running { "notice note" } else { "notice" },
        vec![
            view! { <p class="steady">{message}</p> }.into_any(),
            group(
                "buttons even",
                vec![
                    link("button small", "Return to your mock", &Route::Exam(id)),
                    if is_running { pause } else { nothing() },
                    button("button small", "Give up", move || ask_to_give_up(app, id, || ())),
                ],
            ),
        ],
    )
}

pub fn answered(app: App, exam: &Exam) -> String {
    format!("{} of {} answered", exam.answered(&app.catalog.get_untracked()), exam.slots.len())
}

pub fn ask_to_give_up(app: App, id: ItemId, then: impl Fn() + Copy + Send + Sync + 'static) {
    let warning = "It will not be marked. The questions that you opened will count as seen.".into();
    dialog::confirm(app, "Give up this mock?", warning, "Give up", move || {
        app.change(|learner| learner.give_up_mock(id, clock::now()));
        then();
    });
}

fn ran_out(app: App) -> AnyView {
    let history = app.history();
    let last = history.exams.last().and_then(|(_, record)| MockResult::of(record.id, &history));
    let is_news = |result: &MockResult| {
        result.conditions.ran_out && app.note(RESULT_SEEN) != Some(short_id(result.record.id))
    };
    each(last.filter(is_news), |MockResult { record, opened, .. }| {
        let id = record.id;
        notice(
            "notice note",
            &format!(
                "Time ran out on “{}”, so it was handed in. You had opened {} of its {}.",
                record.title,
                opened.answers.len(),
                count(record.answers.len(), "question")
            ),
            vec![
                link("button small", "See the result", &Route::Exam(id)),
                button("button small", "Dismiss", move || note_result_seen(app, id)),
            ],
        )
    })
}

pub fn note_result_seen(app: App, id: ItemId) {
    if app.peek(|learner| learner.history().exams.last().is_some_and(|(_, last)| last.id == id)) {
        app.set_note(RESULT_SEEN, short_id(id));
    }
}

/// A note holds 32 bits.
fn short_id(id: ItemId) -> i32 {
    id.bits() as i32
}

/// Those that are on offer, and folded away below them, those of an earlier exam or goal.
pub fn sessions(app: App) -> AnyView {
    let resumable = app.resumable();
    let earlier = move || own_sessions(app, &resumable.read(), None, true);
    let fold = move || {
        disclosure("aside", words("Unfinished from earlier"), move || live(move || rows(app, earlier())))
    };
    vec![sessions_but(app, None), when(move || !earlier().is_empty(), fold)].into_any()
}

pub fn sessions_but(app: App, offered: Option<ItemId>) -> AnyView {
    let resumable = app.resumable();
    live(move || rows(app, own_sessions(app, &resumable.get(), offered, false)))
}

/// Every half-done cram, and the latest other session outside the daily plan.
fn own_sessions(
    app: App,
    all: &[Saved],
    but: Option<ItemId>,
    are_left_behind: bool,
) -> Vec<(ItemId, Session)> {
    let own = all
        .iter()
        .filter(|saved| !saved.is_review() && Some(saved.id) != but)
        .filter(|saved| aim::is_left_behind(app, saved) == are_left_behind)
        .filter_map(|saved| Some((saved.id, saved.session()?.clone())));
    let (crams, others): (Vec<_>, Vec<_>) = own.partition(|(_, session)| session.is_half_done_cram());
    others.into_iter().take(1).chain(crams).collect()
}

fn rows(app: App, sessions: Vec<(ItemId, Session)>) -> AnyView {
    list("rows", sessions.iter().map(|(id, session)| self::session(app, *id, session)).collect())
}

fn session(app: App, id: ItemId, session: &Session) -> AnyView {
    let title = if session.purpose == Purpose::Cram { "Resume cram" } else { "Resume practice" };
    let detail = format!("{}: {} to go", session.title, count(session.steps_left(), "question"));
    let warning = format!("{detail}. The answers that you gave still count.");
    let discard = tool("tool", Icon::Close, "Discard this session", move || {
        let discard = move || app.change(|learner| learner.discard_sitting(id));
        dialog::confirm(app, "Discard this session?", warning.clone(), "Discard", discard);
    });
    group("with-tool", vec![row(title, &detail, nothing(), &Route::Session(id)), discard])
}

/// What a reset would take besides the record of progress.
pub fn lost_by_reset(app: App) -> AnyView {
    each(app.peek(Learner::unfinished), |saved| match (saved.exam(), saved.session()) {
        (Some(exam), _) => paragraph(
            "",
            &format!(
                "It also erases the mock under way, “{}” ({}). A backup holds that too.",
                exam.title,
                answered(app, exam)
            ),
        ),
        (_, Some(session)) if session.is_half_done_cram() => paragraph(
            "",
            &format!(
                "It also ends your cram, “{}”. A backup holds its answers, but not your place.",
                session.title
            ),
        ),
        _ => nothing(),
    })
}
