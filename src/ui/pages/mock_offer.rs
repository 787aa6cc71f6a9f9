//! Steering a learner to the goal's mock when it is time for one.

use leptos::prelude::*;
use warpwise::route::Route;
use warpwise::study::Scope;
use warpwise::study::mock::{self, Mock};

use super::exams;
use crate::ui::app::App;
use crate::ui::widgets::{nothing, row};

const LAST_DAYS: i32 = 5;
const LATELY_DAYS: i32 = 7;

/// Nothing if the goal has no mock, or one was taken lately.
pub fn line(app: App) -> Option<AnyView> {
    let (catalog, history, today) = (app.catalog(), app.history(), app.today.get());
    if history.exams.iter().any(|&(day, _)| today - day < LATELY_DAYS) {
        return None;
    }
    let goal = Scope::new(&catalog, &history.settings.goal);
    let mock = Mock::matching(mock::fitted_to_goal(&catalog, &goal).first()?, &catalog);
    let terms = exams::terms(&mock.resolve(&catalog));
    Some(row("Take a mock", &terms, nothing(), &Route::Mock(mock)))
}

pub fn in_the_last_days(app: App) -> Option<AnyView> {
    let days_left = app.history().settings.exam_day? - app.date.get();
    if (1..=LAST_DAYS).contains(&days_left) { line(app) } else { None }
}
