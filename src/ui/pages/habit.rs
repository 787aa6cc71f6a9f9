//! The week's days, the streak, and reminders for a calendar.

use leptos::prelude::*;
use warpwise::progress::Day;
use warpwise::study::Scope;
use warpwise::study::habit::{Habit, Milestone, WeeklyGoal};
use warpwise::study::plan::Plan;
use warpwise::study::reminders::{Reminders, Weekdays};

use crate::browser::{clock, files, page as document};
use crate::ui::app::App;
use crate::ui::fields::{checkbox, fieldset, radios, select};
use crate::ui::phrases::count;
use crate::ui::widgets::{button, each, group, live, nothing, paragraph, pressable, section, span, when};
use crate::ui::{anchors, dialog};

const WEEK_HINT: &str = "A streak outlasts the days off that this allows, and one more in seven. A plan for an exam counts on this many days at first, and then on those that you really study.";
const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
const FEWEST_DAYS: u8 = 2;
const FIRST_HOUR: u8 = 5;
const USUAL_HOUR: u8 = 19;
const REMINDER_HOUR: &str = "reminder-hour";
const REMINDERS_SAVED: &str = "reminders-saved";
/// The days in its low byte, and above them the week's goal for which they were chosen.
const REMINDER_DAYS: &str = "reminder-days";

pub fn in_words(habit: &Habit) -> String {
    let week = match (habit.days_this_week(), habit.goal) {
        // With a streak beside it, more would not fit a phone's line.
        (days, goal) if days >= goal && habit.streak > 1 => "Goal met".into(),
        (days, goal) if days >= goal => "Week's goal met".into(),
        (days, goal) => format!("{days} of {goal} this week"),
    };
    if habit.streak < 2 { week } else { format!("{week} · {}-day streak", habit.streak) }
}

pub fn days(habit: &Habit, today: Day) -> AnyView {
    let class = if habit.days_this_week() >= habit.goal { "detail met" } else { "detail" };
    vec![cells(habit, today), span(class, &in_words(habit))].into_any()
}

/// For the end of a session, on a day that has reached one.
pub fn milestone(app: App) -> Option<AnyView> {
    let (history, today) = (app.history(), app.today.get());
    let (habit, reached) = (Habit::new(&history, today), Milestone::reached(&history, today));
    let words = |milestone: &Milestone| match milestone {
        Milestone::Streak(days) => format!("A {days}-day streak"),
        Milestone::WeekMet => format!("Your week's goal of {} met", count(habit.goal, "day")),
        Milestone::Forgiven => "Your streak goes on after your time off".into(),
    };
    let (first, rest) = reached.split_first()?;
    let rest = each(rest, |milestone| paragraph("small", &words(milestone)));
    Some(group(
        "card milestone",
        vec![paragraph("title", &words(first)), group("week large", vec![cells(&habit, today)]), rest],
    ))
}

fn cells(habit: &Habit, today: Day) -> AnyView {
    let day = |weekday: usize| {
        let class = match (habit.week[weekday], weekday as i32 == today.weekday()) {
            (true, _) => "studied",
            (false, true) => "open",
            (false, false) => "",
        };
        span(class, &WEEKDAYS[weekday][..1])
    };
    view! { <span class="week-days" aria-hidden="true">{each(0..7, day)}</span> }.into_any()
}

/// Opens the week's goal and the reminders.
pub fn week(app: App, today: Day) -> AnyView {
    pressable("week", days(&Habit::new(&app.history(), today), today), Box::new(move || open_week(app)))
}

/// Until a file has been saved on this device.
pub fn offer_of_reminders(app: App) -> AnyView {
    match app.note(REMINDERS_SAVED) {
        Some(_) => nothing(),
        None => button("minor remind", "Put reminders in my calendar", move || open_week(app)),
    }
}

fn open_week(app: App) {
    let standing = move || days(&Habit::new(&app.history(), app.today.get()), app.today.get());
    dialog::open(app, "Your week", move || {
        group("stack", vec![group("week large", vec![live(standing)]), choices(app)])
    });
}

pub fn settings(app: App) -> AnyView {
    anchors::target("week", section("card stack", "Keeping it up", vec![choices(app)]))
}

fn choices(app: App) -> AnyView {
    let goal =
        Signal::derive(move || WeeklyGoal::of(&app.history()).0.checked_sub(FEWEST_DAYS).map(usize::from));
    let set_goal =
        Callback::new(move |index: usize| app.record_entry(WeeklyGoal(index as u8 + FEWEST_DAYS).entry()));
    let hour =
        move || app.note(REMINDER_HOUR).map_or(USUAL_HOUR, |hour| hour.clamp(FIRST_HOUR.into(), 23) as u8);
    let hours = select(
        "Remind me at",
        (FIRST_HOUR..24).map(|hour| format!("{hour:02}:00")).collect(),
        Signal::derive(move || Some((hour() - FIRST_HOUR).into())),
        Callback::new(move |index: usize| app.set_note(REMINDER_HOUR, index as i32 + i32::from(FIRST_HOUR))),
    );
    let save = move || {
        let file = untrack(|| with_reminders(app, hour(), |reminders| reminders.file(clock::now())));
        if files::download("study-reminders.ics", "text/calendar", &file).is_err() {
            app.show_toast("This browser would not save the file.");
        } else {
            app.set_note(REMINDERS_SAVED, 1);
        }
    };
    let contents = live(move || {
        let has_exam = app.history().settings.exam_day.is_some_and(|day| day >= app.date.get());
        let (days, eve) = with_reminders(app, hour(), |reminders| (reminders.days(), reminders.eve()));
        let series =
            days.first().map(|first| format!("{} from {}", count(days.len(), "reminder"), first.short()));
        let contents = match (series, eve, has_exam) {
            (Some(series), Some(_), _) => format!("{series}, one more on the eve of your exam, and the exam"),
            (Some(series), None, _) => series,
            (None, Some(_), _) => "a reminder on the eve of your exam, and the exam".into(),
            (None, None, true) => "your exam".into(),
            (None, None, false) => return paragraph("hint", "Choose a day to be reminded on."),
        };
        paragraph("hint", &format!("A file with {contents}. The app itself never sends any."))
    });
    let day = |weekday: usize| {
        let toggle = move |_| {
            let (goal, days) = untrack(|| (WeeklyGoal::of(&app.history()), weekdays(app)));
            app.set_note(REMINDER_DAYS, i32::from(goal.0) << 8 | i32::from(days.0 ^ 1 << weekday));
        };
        let is_on = Signal::derive(move || weekdays(app).has(weekday));
        checkbox("chip", span("", WEEKDAYS[weekday]), is_on, Callback::new(toggle))
    };
    let has_any = move || weekdays(app).0 != 0 || app.history().settings.exam_day >= Some(app.date.get());
    vec![
        radios("Study days a week", (FEWEST_DAYS..=7).map(|days| days.to_string()).collect(), goal, set_goal),
        paragraph("hint", WEEK_HINT),
        fieldset("chips weekdays", "Remind me on", each(0..7, day)),
        hours,
        when(has_any, move || button("button", "Add to calendar", save)),
        contents,
    ]
    .into_any()
}

/// Those that were chosen, until the week's goal is changed.
fn weekdays(app: App) -> Weekdays {
    let goal = WeeklyGoal::of(&app.history());
    let chosen = app.note(REMINDER_DAYS).filter(|note| note >> 8 == i32::from(goal.0));
    chosen.map_or(Weekdays::for_goal(goal), |note| Weekdays(note as u8))
}

fn with_reminders<T>(app: App, hour: u8, use_them: impl FnOnce(&Reminders) -> T) -> T {
    let (catalog, history, address) = (app.catalog(), app.history(), document::address());
    let date = app.date.get();
    let is_done = || history.days.contains_key(&date) && Plan::new(&catalog, &history, date).is_empty();
    // Today counts while its hour and its study are still ahead, or if the exam would be left out with it.
    let has_today =
        history.settings.exam_day == Some(date) || clock::hour_at(clock::now().seconds) < hour && !is_done();
    use_them(&Reminders {
        course: &catalog,
        settings: &history.settings,
        goal: &Scope::new(&catalog, &history.settings.goal).title(),
        first_day: date + i32::from(!has_today),
        weekdays: weekdays(app),
        hour,
        address: address.split('#').next().unwrap_or_default(),
    })
}
