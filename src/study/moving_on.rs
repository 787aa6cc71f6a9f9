//! When an exam is over, and when the sessions left unfinished stop being worth an offer.

use super::{Catalog, History, Scope, Settings};
use crate::progress::{Day, Setting};

/// Whether the setting leaves something behind: a part of the goal, or an exam that has passed.
pub fn is_fresh_start(setting: &Setting, settings: &Settings, catalog: &Catalog, date: Day) -> bool {
    let mut after = settings.clone();
    after.apply(setting);
    let is_dropped = |id: &String| after.goal != settings.goal && !Scope::includes(catalog, &after.goal, id);
    settings.goal.iter().any(is_dropped) || (is_past(settings, date) && after.exam_day != settings.exam_day)
}

pub fn is_past(settings: &Settings, date: Day) -> bool {
    settings.exam_day.is_some_and(|day| day < date)
}

/// Whether the daily plan has been taken up again since the exam, which answers what comes next.
pub fn has_carried_on(history: &History) -> bool {
    let since = history.settings.exam_day.map(|day| history.days.range(day + 1..));
    since.into_iter().flatten().any(|(_, tally)| tally.planned_new + tally.planned_reviews > 0)
}

/// Whether a session last worked on at the date `left` was for an exam that has since passed.
pub fn was_for_past_exam(left: Day, settings: &Settings, date: Day) -> bool {
    is_past(settings, date) && Some(left) <= settings.exam_day
}
