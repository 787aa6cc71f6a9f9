//! Study reminders as an iCalendar file (RFC 5545).

use super::Settings;
use super::habit::WeeklyGoal;
use crate::bank::Course;
use crate::progress::{Day, Moment, SECONDS_A_DAY};

/// With no exam ahead, reminders stop after this many days, so that none outlives its welcome.
pub const DAYS_WITHOUT_EXAM: i32 = 28;
const LINE_OCTETS: usize = 75;
const WEEKDAY_CODES: [&str; 7] = ["MO", "TU", "WE", "TH", "FR", "SA", "SU"];

/// A bit for each day of the week, Monday's the lowest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Weekdays(pub u8);

impl Weekdays {
    /// As many as the goal has: spread out, and on working days where they fit.
    pub fn for_goal(WeeklyGoal(days): WeeklyGoal) -> Self {
        Self(match days {
            2 => 0b1001,
            3 => 0b1_0101,
            4 => 0b1_1011,
            _ => (1 << days.min(7)) - 1,
        })
    }

    pub fn has(self, weekday: usize) -> bool {
        self.0 >> weekday & 1 == 1
    }
}

pub struct Reminders<'a> {
    pub course: &'a Course,
    pub settings: &'a Settings,
    /// The goal's title.
    pub goal: &'a str,
    pub first_day: Day,
    pub weekdays: Weekdays,
    /// By the clock of wherever the learner is that day.
    pub hour: u8,
    /// Of the app.
    pub address: &'a str,
}

impl Reminders<'_> {
    fn exam_day(&self) -> Option<Day> {
        self.settings.exam_day.filter(|&day| day >= self.first_day)
    }

    /// It has a reminder whatever its day of the week.
    pub fn eve(&self) -> Option<Day> {
        self.exam_day().map(|day| day + -1).filter(|&eve| eve >= self.first_day)
    }

    /// The days before the eve that have a reminder.
    pub fn days(&self) -> Vec<Day> {
        let span = self.exam_day().map_or(DAYS_WITHOUT_EXAM, |day| day - self.first_day - 1);
        let all = (0..span).map(|days| self.first_day + days);
        all.filter(|day| self.weekdays.has(day.weekday() as usize)).collect()
    }

    /// Its events keep their ids, so a later file replaces them in a calendar that has an earlier one.
    pub fn file(&self, now: Moment) -> String {
        let Self { course, settings, goal, weekdays, hour, address, .. } = self;
        let (day, time) = (Day((now.seconds / SECONDS_A_DAY) as i32), now.seconds % SECONDS_A_DAY);
        let stamp = format!("{}T{:02}{:02}{:02}Z", date(day), time / 3600, time / 60 % 60, time % 60);
        let event = |name: &str, lines: Vec<String>| {
            let head = [
                "BEGIN:VEVENT".into(),
                format!("UID:{name}@{}", escaped(&course.id)),
                format!("DTSTAMP:{stamp}"),
                format!("SEQUENCE:{}", now.seconds / 60),
            ];
            head.into_iter().chain(lines).chain(["END:VEVENT".into()])
        };
        let summary = escaped(&format!("{}: {goal}", course.title));
        let mut lines: Vec<String> = vec![
            "BEGIN:VCALENDAR".into(),
            "VERSION:2.0".into(),
            format!("PRODID:-//{}//Study reminders//EN", escaped(&course.id)),
        ];
        let reminder = |day: Day| {
            vec![
                format!("DTSTART:{}T{hour:02}0000", date(day)),
                format!("DURATION:PT{}M", settings.minutes),
                format!("SUMMARY:{summary}"),
                format!("DESCRIPTION:{}", escaped(&format!("Today's session: {address}"))),
                "TRANSP:TRANSPARENT".into(),
                "BEGIN:VALARM".into(),
                "ACTION:DISPLAY".into(),
                format!("DESCRIPTION:{summary}"),
                "TRIGGER:PT0S".into(),
                "END:VALARM".into(),
            ]
        };
        let days = self.days();
        if let Some(&first) = days.first() {
            let codes: Vec<&str> =
                (0..7).filter(|&day| weekdays.has(day)).map(|day| WEEKDAY_CODES[day]).collect();
            let mut series = reminder(first);
            series.insert(1, format!("RRULE:FREQ=WEEKLY;BYDAY={};COUNT={}", codes.join(","), days.len()));
            lines.extend(event("study", series));
        }
        if let Some(eve) = self.eve() {
            lines.extend(event("eve", reminder(eve)));
        }
        if let Some(day) = self.exam_day() {
            let title = format!("SUMMARY:{}", escaped(&format!("Exam: {goal}")));
            lines.extend(event("exam", vec![format!("DTSTART;VALUE=DATE:{}", date(day)), title]));
        }
        lines.push("END:VCALENDAR".into());
        lines.iter().map(|line| folded(line)).collect()
    }
}

fn date(day: Day) -> String {
    day.to_string().replace('-', "")
}

fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    for letter in text.chars() {
        match letter {
            '\\' | ';' | ',' => escaped.extend(['\\', letter]),
            '\n' => escaped.push_str("\\n"),
            _ if letter.is_ascii_control() => {}
            _ => escaped.push(letter),
        }
    }
    escaped
}

/// A long line goes on after a break and a space, and never breaks inside a character.
fn folded(line: &str) -> String {
    let (mut folded, mut octets) = (String::new(), 0);
    for letter in line.chars() {
        if octets + letter.len_utf8() > LINE_OCTETS {
            folded.push_str("\r\n ");
            octets = 1;
        }
        folded.push(letter);
        octets += letter.len_utf8();
    }
    folded + "\r\n"
}
