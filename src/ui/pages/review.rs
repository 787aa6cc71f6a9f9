//! The way into the daily plan.

use leptos::prelude::*;
use warpwise::progress::Setting;
use warpwise::route::Route;
use warpwise::study::practice::Practice;
use warpwise::study::sittings::Sitting;
use warpwise::study::{Learner, Scope};

use super::{aim, before_question, daily, practice};
use crate::ui::app::App;
use crate::ui::widgets::{button, dead_end, each, group, nothing, page, paragraph};

pub fn start(app: App, id: String) -> AnyView {
    let (catalog, history) = (app.catalog(), app.history());
    if Practice::of(&id).matching(&catalog, &history).is_empty() {
        return dead_end("No such goal", "The link may be mistyped, or from another course.");
    }
    match history.settings.goal.as_slice() {
        [] => app.set(Setting::Goal(vec![id])),
        [only] if *only == id => {}
        goal => return ask_about_goal(app, goal, id),
    }
    enter(app, true)
}

fn ask_about_goal(app: App, goal: &[String], id: String) -> AnyView {
    let catalog = app.catalog();
    let title = |ids: &[String]| Scope::new(&catalog, ids).title();
    let aim_at = |class, label: &str, goal: Vec<String>| {
        button(class, label, move || {
            aim::change(app, Setting::Goal(goal.clone()));
            app.redirect(Route::Review);
        })
    };
    let setup = Practice::of(&id);
    let (present, linked) = (title(goal), title(&setup.scope));
    let add = (!Scope::includes(&catalog, goal, &id)).then(|| Scope::edited(&catalog, goal, &id, true));
    page(
        "Change your goal?",
        vec![
            paragraph("lead", &format!("Your goal is {present}, and this link is for {linked}.")),
            each(app.history().settings.exam_day.filter(|&day| day >= app.date.get()), |day| {
                paragraph("", &format!("Your exam date, {}, stays as it is.", day.long()))
            }),
            group(
                "stack",
                vec![
                    button("button primary large", "Practice it, and keep my goal", move || {
                        practice::start(app, &setup)
                    }),
                    each(add, |both| aim_at("button large", "Add it to my goal", both)),
                    aim_at("button large", "Make it my goal instead", vec![id]),
                ],
            ),
        ],
    )
}

pub fn view(app: App) -> AnyView {
    enter(app, false)
}

fn enter(app: App, is_question_first: bool) -> AnyView {
    app.check_clock();
    let (agenda, under_way) = daily::agenda(app, &app.peek(Learner::unfinished));
    if agenda.is_empty() {
        return page("Review", vec![group("card hero", vec![daily::done(app, &agenda.plan)])]);
    }
    let sitting = Sitting::Session(agenda.session.clone());
    let id = match under_way {
        Some(id) => {
            app.save_sitting(id, sitting);
            id
        }
        None => {
            app.change(|learner| learner.sittings.drop_reviews());
            app.begin_sitting(sitting)
        }
    };
    if is_question_first {
        before_question::ask_at_once(app, id, &agenda.session);
    }
    // Not while the route is being drawn.
    queue_microtask(move || app.redirect(Route::Session(id)));
    nothing()
}
