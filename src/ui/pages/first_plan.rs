//! The first tap had to reach a question, so the session then stops to ask for the exam's date and the level.

use leptos::prelude::*;
use warpwise::progress::Setting;
use warpwise::route::Route;
use warpwise::study::teaching::{Cause, Step};

use super::{aim, cram, goal, on_the_test, placement, session, setup, steps, when};
use crate::browser::page;
use crate::ui::app::App;
use crate::ui::fields::radios;
use crate::ui::widgets::{button, group, heading, live, nothing, paragraph};

/// Holds 1 from the first question here until the session has been brought into line with the answers.
const IS_OPEN: &str = "first-plan";
const DAYS_AHEAD: [(&str, i32); 6] = [
    ("Today", 0),
    ("Tomorrow", 1),
    ("In a week", 7),
    ("In 2 weeks", 14),
    ("In 3 weeks", 21),
    ("In 6 weeks", 42),
];

#[derive(Clone, Copy, PartialEq)]
enum Ask {
    Date,
    /// In this track.
    Level(usize),
}

/// Takes the place of a step on the first day of study, until both are answered or dismissed.
pub fn or_step(app: App, step: Step, bar: AnyView, onward: Callback<()>) -> AnyView {
    let is_dating = RwSignal::new(setup::asks_date(app));
    let ask = Memo::new(move |_| match is_dating.get() {
        true => Some(Ask::Date),
        false => setup::unplaced_track(app).map(Ask::Level),
    });
    let is_due = ask.get().is_some() && step.cause == Cause::New && app.history().days.len() == 1;
    if !is_in_daily_session(app) || !is_due && app.note(IS_OPEN) != Some(1) {
        return steps::view(app, step, bar, onward);
    }
    let note_open = move |is_open: bool| app.peek(|learner| learner.set_note(IS_OPEN, is_open.into()));
    let screen = move || {
        let ask = ask.get();
        note_open(ask.is_some());
        page::start_over();
        untrack(|| match ask {
            Some(Ask::Date) => date(app, is_dating),
            Some(Ask::Level(track)) => level(app, track),
            None => {
                // Not while the route is being drawn.
                queue_microtask(move || app.redirect(Route::Review));
                nothing()
            }
        })
    };
    session::stage(vec![bar, live(screen)])
}

fn is_in_daily_session(app: App) -> bool {
    let Route::Session(id) = app.route.get() else { return false };
    app.peek(|learner| learner.sittings.get(id)).is_some_and(|saved| saved.is_review())
}

fn date(app: App, is_dating: RwSignal<bool>) -> AnyView {
    let day_of = move |index: usize| when::day_in(app, DAYS_AHEAD[index].1);
    let exam = Memo::new(move |_| app.history().settings.exam_day.filter(|&day| day >= app.date.get()));
    let go_on = move || match (exam.get(), cram::days_to_test(app)) {
        (Some(day), Some(_)) => app.redirect(when::cram_for(app, day)),
        (Some(_), None) => is_dating.set(false),
        (None, _) => {
            if app.history().settings.exam_day.is_some() {
                app.set(Setting::ExamDay(None));
            }
            setup::note_no_exam(app);
            is_dating.set(false);
        }
    };
    let has_exam = Memo::new(move |_| exam.get().is_some());
    let action = live(move || {
        let (class, label) =
            if has_exam.get() { ("button primary", "Continue") } else { ("button", "No exam") };
        button(class, label, move || untrack(go_on))
    });
    let choices = radios(
        "Your sessions are planned around it.",
        DAYS_AHEAD.map(|(label, _)| label.into()).into(),
        Signal::derive(move || (0..DAYS_AHEAD.len()).rfind(|&index| exam.get() == Some(day_of(index)))),
        Callback::new(move |index| aim::change(app, Setting::ExamDay(Some(day_of(index))))),
    );
    screen("When is your exam?", vec![on_the_test::folded(app), choices, goal::date_and_minutes(app)], action)
}

fn level(app: App, track: usize) -> AnyView {
    let dismiss = button("button", "I'm new to it", move || setup::note_from_the_start(app));
    screen("Know some of this already?", vec![placement::ways(app, track)], dismiss)
}

fn screen(question: &str, answers: Vec<AnyView>, action: AnyView) -> AnyView {
    let contents = vec![paragraph("context", "Before the lesson"), heading("", question), answers.into_any()];
    vec![group("step first-plan", contents), group("actions", vec![group("main-action", vec![action])])]
        .into_any()
}
