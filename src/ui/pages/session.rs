//! A session: one step or question at a time, with nothing around it but progress and a way out.

use leptos::prelude::*;
use warpwise::bank::ItemId;
use warpwise::progress::{Action, Mark, Response, Showing};
use warpwise::route::Route;
use warpwise::study::session::{Attempt, Progress, Purpose, Session};
use warpwise::study::sittings::Sitting;
use warpwise::study::skips;

use super::before_question::{self, Next, PATIENCE};
use crate::browser::taps;
use crate::ui::app::App;
use crate::ui::icons::Icon;
use crate::ui::keys;
use crate::ui::question::Quiz;
use crate::ui::waiting::page_once_loaded;
use crate::ui::widgets::{
    button, dead_end, each, group, heading, labelled, lanes, link_around, live, nothing, paragraph,
};

/// A session on screen. Every change to it is stored at once.
#[derive(Clone, Copy)]
struct Run {
    app: App,
    id: ItemId,
    session: RwSignal<Session>,
    /// Fires when the question on screen must be drawn afresh.
    redraw: Trigger,
    /// Once a wait for a step has been given up, there are no more.
    is_patient: RwSignal<bool>,
}

pub fn view(app: App, id: ItemId) -> AnyView {
    let load = move || {
        let mut session = app.peek(|learner| learner.sitting(id))?.session()?.clone();
        let catalog = app.catalog.get_untracked();
        session.retain(|item| catalog.may_hold(item));
        (session.steps_done() + session.steps_left() > 0).then_some(session)
    };
    let Some(session) = load() else {
        return dead_end(
            "This session is not here",
            "It was started in another browser, has made way for newer ones, or its questions were deleted. Any answers given in it still count.",
        );
    };
    before_question::reopen(app, id, &session);
    let run = Run {
        app,
        id,
        session: RwSignal::new(session),
        redraw: Trigger::new(),
        is_patient: RwSignal::new(true),
    };
    // A duplicated tab shows the same session, and follows it.
    Effect::new(move || {
        app.synced.track();
        match load() {
            Some(stored) if stored != *run.session.read_untracked() => {
                run.session.set(stored);
                run.redraw.notify();
            }
            Some(_) => {}
            None => app.redirect(Route::Today),
        }
    });
    live(move || {
        run.redraw.track();
        let current = run.session.read_untracked().current();
        untrack(|| match current {
            Some(ask) => run.step_or_question(ask),
            None => page_once_loaded(
                app,
                Box::new(move || app.parts_for_every_question()),
                Box::new(move || run.summary()),
            ),
        })
    })
}

impl Run {
    fn change<T>(self, change: impl FnOnce(&mut Session) -> T) -> T {
        let outcome = change(&mut self.session.write());
        self.app.save_sitting(self.id, Sitting::Session(self.session.get_untracked()));
        before_question::note_work(self.app, self.id, &self.session.read_untracked());
        outcome
    }

    fn keep(self, attempt: Attempt) {
        // A flashcard has shown its feedback before it is graded.
        let is_card = matches!(attempt.response, Response::Rated(_));
        self.change(|session| session.answer(attempt));
        if is_card {
            self.advance();
        }
    }

    fn advance(self) {
        self.app.show_toast("");
        self.note_skip(true);
        let mut next = self.session.get_untracked();
        next.advance_in(&self.app.catalog.get_untracked());
        if let Some(pages) = self.app.late_code.pages.get().filter(|_| self.is_test()) {
            (pages.settle_test)(self.app, &mut next);
        }
        self.change(|session| *session = next);
        self.move_on();
    }

    fn move_on(self) {
        taps::raise_shield();
        self.redraw.notify();
    }

    fn undo(self) {
        if let Some(event) = self.change(Session::undo) {
            self.app.record(Action::Undone(event));
        } else {
            self.note_skip(false);
        }
        self.redraw.notify();
    }

    fn note_skip(self, is_skipped: bool) {
        let item = self.session.read_untracked().place_in_plan();
        if let Some(item) = item {
            self.app.record_entry(skips::entry(item, self.app.today.get_untracked(), is_skipped));
        }
    }

    fn is_test(self) -> bool {
        matches!(self.session.read_untracked().purpose, Purpose::TestOut(_))
    }

    fn step_or_question(self, ask: Showing) -> AnyView {
        let (app, session) = (self.app, self.session.get());
        let is_opener =
            before_question::is_asked_at_once(app, self.id, &session) && app.history().records.is_empty();
        // What is on screen stays there, whatever loads afterward.
        let next = Memo::new(move |last: Option<&Next>| match last {
            None | Some(Next::Waiting) => {
                before_question::next(app, self.id, &session, self.is_patient.get())
            }
            Some(shown) => *shown,
        });
        live(move || {
            let next = next.get();
            untrack(|| match next {
                Next::Waiting => self.waiting(),
                Next::Step(step) => each(app.late_code.pages.get(), |pages| {
                    (pages.step)(
                        app,
                        step,
                        bar_of(vec![self.lanes()]),
                        Callback::new(move |()| self.move_on()),
                    )
                }),
                Next::Question if is_opener => {
                    self.question_once_loaded(ask, "Try this first. Its lesson comes next.")
                }
                Next::Question => self.question_once_loaded(ask, ""),
                Next::QuestionWithoutStep => self.question_once_loaded(ask, "Its lesson has not loaded yet."),
            })
        })
    }

    fn waiting(self) -> AnyView {
        let give_up = move || self.is_patient.set(false);
        let timer = set_timeout_with_handle(give_up, PATIENCE);
        on_cleanup(move || drop(timer.map(|timer| timer.clear())));
        stage(vec![
            heading("unseen", &self.session.read().title),
            bar_of(vec![self.lanes()]),
            paragraph("muted loading", "Loading…"),
            group("actions", vec![button("button quiet", "Go to the question", give_up)]),
        ])
    }

    fn question_once_loaded(self, ask: Showing, remark: &'static str) -> AnyView {
        let app = self.app;
        // A test's outcome is worked out with the other pages.
        let extra = if self.is_test() { app.parts_for_pages() } else { Vec::new() };
        let needs = move || app.parts_for_question(ask.question).into_iter().chain(extra.clone()).collect();
        page_once_loaded(app, Box::new(needs), Box::new(move || self.question(ask, remark)))
    }

    fn lanes(self) -> AnyView {
        let Progress { total, met, settled } = self.session.read().progress();
        lanes(settled as f32 / total as f32, met as f32 / total as f32, format!("Question {met} of {total}"))
    }

    fn summary(self) -> AnyView {
        let undo = Callback::new(move |()| self.undo());
        each(self.app.late_code.pages.get(), |pages| (pages.summary)(self.app, self.session.get(), undo))
    }

    fn question(self, ask: Showing, remark: &str) -> AnyView {
        let (app, session) = (self.app, self.session.get());
        let Some(question) = app.catalog().instantiate(ask) else { return nothing() };
        let attempt = Signal::derive(move || self.session.read().attempt().cloned());
        let quiz = Quiz::new(
            app,
            question.clone(),
            ask.seed,
            session.mode(),
            attempt,
            Callback::new(move |attempt| self.keep(attempt)),
        );
        // Two presses can land before the next question is drawn; the second must not skip it.
        let step = session.steps_done();
        let is_current = move || self.session.read_untracked().steps_done() == step;
        let advance = Callback::new(move |()| {
            if is_current() {
                self.advance()
            }
        });
        // A test that could be undone after its feedback would prove nothing.
        let undo = (!self.is_test()).then(|| Callback::new(move |()| self.undo()));
        keys::on_key(app, move |key| {
            match (key, untrack(|| quiz.is_answered()), undo) {
                _ if !is_current() => {}
                ("enter", true, _) | ("s", false, _) => advance.run(()),
                ("u", _, Some(undo)) => undo.run(()),
                _ => return quiz.press(key),
            }
            true
        });
        let can_undo = Signal::derive(move || undo.is_some() && self.session.read().can_undo());
        // Not the topic, whose title would often give the answer away.
        let Progress { total, met, settled } = session.progress();
        let context = match session.is_retry() {
            true if met == total => format!("{met} of {total} · Another try, {} to go", session.steps_left()),
            // Misses can hold a cram's count still for long, so it shows what does move.
            true if session.purpose == Purpose::Cram => {
                format!("{met} of {total} · Another try, {} to put right", met - settled)
            }
            true => format!("{met} of {total} · Another try"),
            false => format!("{met} of {total} · {}", question.kind().label()),
        };
        quiz.form.focus();
        stage(vec![
            heading("unseen", &session.title),
            bar(quiz, self.lanes(), can_undo, undo),
            paragraph("context", &context),
            match app.late_code.planner.get().filter(|_| remark.is_empty()) {
                Some(planner) => (planner.remark)(app, &session, self.redraw),
                None => paragraph("hint remark", question.passage.map_or("", |_| remark)),
            },
            quiz.view(),
            quiz.actions(Some(advance), move || {
                button("button primary", "Continue", move || advance.run(()))
            }),
        ])
    }
}

/// A page without navigation around it.
pub fn stage(children: Vec<AnyView>) -> AnyView {
    group("stage", children)
}

pub fn bar(quiz: Quiz, middle: AnyView, can_undo: Signal<bool>, undo: Option<Callback<()>>) -> AnyView {
    let (app, item) = (quiz.app, quiz.form.question().item());
    let undo = each(undo, |undo| {
        view! { <button type="button" class="tool" disabled=move || !can_undo.get() on:click=move |_| undo.run(())>{labelled(Icon::Undo, "Undo")}</button> }.into_any()
    });
    let flag = flag_button(
        Signal::derive(move || app.is_marked(Mark::Flagged, item)),
        Callback::new(move |()| app.toggle(Mark::Flagged, item)),
    );
    bar_of(vec![middle, undo, flag])
}

fn bar_of(rest: Vec<AnyView>) -> AnyView {
    group(
        "stage-bar",
        vec![link_around("tool", labelled(Icon::Close, "Leave"), &Route::Today), rest.into_any()],
    )
}

pub fn flag_button(is_on: Signal<bool>, toggle: Callback<()>) -> AnyView {
    view! { <button type="button" class="tool" aria-pressed=move || is_on.get().to_string() on:click=move |_| toggle.run(())>{labelled(Icon::Flag, "Flag")}</button> }.into_any()
}
