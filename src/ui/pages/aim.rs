//! Changes of goal and of date, and what they leave behind.

use leptos::prelude::*;
use warpwise::progress::Setting;
use warpwise::study::moving_on;
use warpwise::study::sittings::Saved;

use crate::browser::clock;
use crate::ui::app::App;

/// Notes of a Unix time.
const FRESH_START: &str = "fresh-start";
const EXAM_AHEAD: &str = "exam-ahead";
const HOUR: u32 = 3600;
const EVENING_HOUR: u8 = 18;
/// For this long, an exam that was said to be tonight is not asked about.
const TAKEN_ON_TRUST: u32 = 5 * HOUR;

pub fn change(app: App, setting: Setting) {
    untrack(|| {
        let date = app.date.get();
        if moving_on::is_fresh_start(&setting, &app.history().settings, &app.catalog(), date) {
            start_afresh(app);
        }
        if matches!(setting, Setting::ExamDay(Some(day)) if day == date) {
            note_exam_ahead(app);
        }
        // The old goal's exam would have Today ask what is next, which this has just said.
        if matches!(setting, Setting::Goal(_)) && moving_on::is_past(&app.history().settings, date) {
            start_afresh(app);
            app.set(Setting::ExamDay(None));
        }
    });
    app.set(setting);
}

pub fn start_afresh(app: App) {
    app.set_note(FRESH_START, clock::now().seconds as i32);
}

/// It is kept, but Today no longer offers it. Taking it up again brings it back.
pub fn is_left_behind(app: App, saved: &Saved) -> bool {
    app.note(FRESH_START).is_some_and(|since| saved.at < since as u32)
        || moving_on::was_for_past_exam(clock::date_at(saved.at), &app.history().settings, app.date.get())
}

pub fn note_exam_ahead(app: App) {
    app.set_note(EXAM_AHEAD, clock::now().seconds as i32);
}

/// An exam has a date but no time, so on its evening the app can only ask.
pub fn may_exam_be_over(app: App) -> bool {
    let (now, date) = (clock::now().seconds, app.date.get());
    app.history().settings.exam_day == Some(date)
        && is_evening(now)
        && app.note(EXAM_AHEAD).is_none_or(|said| now.saturating_sub(said as u32) > TAKEN_ON_TRUST)
}

pub fn is_evening(seconds: u32) -> bool {
    clock::hour_at(seconds) >= EVENING_HOUR
}
