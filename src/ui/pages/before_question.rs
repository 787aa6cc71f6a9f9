//! Whether a session shows a step or its question. Steps load late, and a question never depends on them.

use std::time::Duration;

use leptos::prelude::*;
use warpwise::bank::ItemId;
use warpwise::progress::Mode;
use warpwise::study::cram::RoundNumber;
use warpwise::study::session::Session;
use warpwise::study::teaching::{self, Step};

use crate::ui::app::{App, Part, Status};
use crate::ui::widgets::{button, each, group, paragraph, words};

pub const PATIENCE: Duration = Duration::from_secs(6);
const QUESTION_FIRST: &str = "question-first";
const TEACHING: &str = "teaching-session";

#[derive(Clone, Copy, PartialEq)]
pub enum Next {
    Waiting,
    Step(Step),
    Question,
    /// A step was due, and has not loaded.
    QuestionWithoutStep,
}

/// Has the session's current question come without a step, as a link to a goal promises.
pub fn ask_at_once(app: App, id: ItemId, session: &Session) {
    app.peek(|learner| learner.set_note(QUESTION_FIRST, place(id, session)));
}

/// A half-done session reopens at its question, unless it is the one that has been showing steps.
/// So one from before there were steps opens as it was left.
pub fn reopen(app: App, id: ItemId, session: &Session) {
    if session.steps_done() > 0 && app.peek(|learner| learner.note(TEACHING)) != Some(id.bits() as i32) {
        ask_at_once(app, id, session);
    }
}

pub fn note_work(app: App, id: ItemId, session: &Session) {
    if session.mode() == Mode::Review {
        app.peek(|learner| learner.set_note(TEACHING, id.bits() as i32));
    }
}

pub fn is_asked_at_once(app: App, id: ItemId, session: &Session) -> bool {
    app.peek(|learner| learner.note(QUESTION_FIRST)) == Some(place(id, session))
}

/// A note holds 32 bits.
fn place(id: ItemId, session: &Session) -> i32 {
    id.bits() as i32 ^ session.steps_done() as i32
}

/// It is `Waiting` only while `is_patient`, and has the caller rerun as parts arrive.
pub fn next(app: App, id: ItemId, session: &Session, is_patient: bool) -> Next {
    if !session.may_teach() || is_asked_at_once(app, id, session) {
        return Next::Question;
    }
    let unless_loaded = |parts: &[Part], otherwise: Next| match app.status_of(parts) {
        Status::Loaded => None,
        Status::Pending if is_patient => Some(Next::Waiting),
        _ => Some(otherwise),
    };
    unless_loaded(&[Part::Planner], Next::Question).unwrap_or_else(|| {
        let step = app.late_code.planner.get().and_then(|planner| (planner.step_before)(app, session));
        step.map_or(Next::Question, |step| {
            unless_loaded(
                &[Part::Kinds, Part::Problems, Part::Sources, Part::Pages, Part::Library],
                Next::QuestionWithoutStep,
            )
            .unwrap_or(Next::Step(step))
        })
    })
}

/// Part of the planner.
pub fn step_before(app: App, session: &Session) -> Option<Step> {
    app.peek(|learner| {
        Step::before(session, &app.catalog.read_untracked(), learner.history(), app.today.get_untracked())
    })
}

/// Above a question: a cram's round, or the way back from "I know this". Part of the planner.
pub fn remark(app: App, session: &Session, redraw: Trigger) -> AnyView {
    if let Some(round) = RoundNumber::of(session) {
        return paragraph("remark round", &round.label());
    }
    let catalog = app.catalog.get_untracked();
    each(app.peek(|learner| teaching::skipped_as_known(session, &catalog, learner.history())), |topic| {
        let id = catalog.topics[topic].id.clone();
        let teach = button("minor", "Teach it after all", move || {
            app.record_entry(teaching::not_known(&id));
            redraw.notify();
        });
        group("hint remark skipped", vec![words("Lesson skipped."), teach])
    })
}
