//! What next, once the exam is over.

use leptos::prelude::*;
use warpwise::progress::Setting;
use warpwise::route::Route;
use warpwise::study::moving_on;
use warpwise::study::packs::Goal;

use super::{aim, setup};
use crate::browser::page;
use crate::ui::app::App;
use crate::ui::dialog;
use crate::ui::icons::Icon;
use crate::ui::phrases::count;
use crate::ui::widgets::{button, each, group, list, paragraph, pressable, titled};

/// Today's next step, until the date is cleared or moved, or the learner has simply carried on.
pub fn ask(app: App) -> Option<AnyView> {
    let (history, is_unsure) = (app.history(), aim::may_exam_be_over(app));
    if !is_unsure && !moving_on::is_past(&history.settings, app.date.get())
        || moving_on::has_carried_on(&history)
    {
        return None;
    }
    let (title, question) = match is_unsure {
        true => ("Exam day", "Is your exam over?"),
        false => ("Your exam is behind you", "What next?"),
    };
    let met = Some(history.records.len()).filter(|&met| met > 0);
    let keep = move || {
        close_exam(app);
        setup::note_no_exam(app);
    };
    let not_yet = move || button("minor", "My exam is still to come", move || aim::note_exam_ahead(app));
    let card = vec![
        paragraph("part-title exam-near", title),
        paragraph("headline", question),
        each(met, |met| {
            let (met, days) = (count(met, "question"), count(history.days.len(), "day"));
            paragraph("muted", &format!("You met {met} in {days} of study. That stays, whatever comes next."))
        }),
        group(
            "buttons",
            vec![
                button("button primary", "A new goal", move || choose_goal(app)),
                button("button", "Keep reviewing", keep),
            ],
        ),
        each(is_unsure.then_some(()), |()| group("subject", vec![not_yet()])),
    ];
    Some(card.into_any())
}

fn close_exam(app: App) {
    aim::start_afresh(app);
    app.set(Setting::ExamDay(None));
    page::start_over();
}

/// The one that is picked takes the old goal's place.
fn choose_goal(app: App) {
    dialog::open(app, "Your next goal", move || {
        let (catalog, history) = untrack(|| (app.catalog(), app.history()));
        let pick = |Goal { id, title, description, .. }| {
            let take = move || {
                dialog::close(app);
                close_exam(app);
                app.set(Setting::Goal(vec![id.clone()]));
            };
            let contents = vec![titled(&title, &description), Icon::Forward.view()];
            pressable("row", contents.into_any(), Box::new(take))
        };
        let others = Goal::all(&catalog, &history)
            .into_iter()
            .filter(|goal| goal.questions > 0 && history.settings.goal != [goal.id.clone()]);
        let edit = move || {
            dialog::close(app);
            close_exam(app);
            app.go(&Route::Goal);
        };
        group(
            "stack",
            vec![
                list("rows goals", others.map(pick).collect()),
                button("minor", "Or plan a retake, or edit your goal", edit),
            ],
        )
    });
}
