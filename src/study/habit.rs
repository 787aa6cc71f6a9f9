//! Days of study: the streak, and the week's goal.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::History;
use super::challenges::SolvedChallenge;
use super::ladder::Solved;
use crate::bank::ItemId;
use crate::progress::{Day, Entry, EntryKind};

/// A streak forgives one missed day in this many.
const FORGIVEN_EVERY: i32 = 7;

/// The days a week on which the learner means to study.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct WeeklyGoal(pub u8);

impl EntryKind for WeeklyGoal {
    const NAME: &'static str = "weekly-goal";
}

impl WeeklyGoal {
    pub fn of(history: &History) -> Self {
        Self(history.entry(ItemId::of(Self::NAME)).map_or(5, |Self(days)| days.clamp(1, 7)))
    }

    pub fn entry(self) -> Entry {
        Entry::new(ItemId::of(Self::NAME), &self)
    }
}

/// What makes a day of study worth a word.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Milestone {
    /// Of this many days.
    Streak(usize),
    WeekMet,
    /// The streak has outlasted yesterday, which was missed.
    Forgiven,
}

impl Milestone {
    /// Those that today's study has reached, the rarest first.
    pub fn reached(history: &History, today: Day) -> Vec<Self> {
        let (habit, yesterday) = (Habit::new(history, today), today + -1);
        let has_studied = |habit: &Habit, day: Day| habit.week[day.weekday() as usize];
        let is_round = matches!(habit.streak, 3 | 7 | 14 | 21 | 30) || habit.streak.is_multiple_of(50);
        let all = [
            (Self::Streak(habit.streak), is_round),
            (Self::WeekMet, habit.days_this_week() == habit.goal),
            (Self::Forgiven, habit.streak > 1 && !has_studied(&Habit::new(history, yesterday), yesterday)),
        ];
        let reached = all.into_iter().filter(|&(_, is_reached)| is_reached && has_studied(&habit, today));
        reached.map(|(milestone, _)| milestone).collect()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Habit {
    /// Study days in a row. A planned or forgiven day off keeps it going but does not add to it.
    pub streak: usize,
    /// From Monday: whether there was study.
    pub week: [bool; 7],
    pub goal: usize,
}

impl Habit {
    /// A day counts if it has an answer, a solved exercise or a solved challenge.
    pub fn new(history: &History, today: Day) -> Self {
        let solving: BTreeSet<Day> = (history.entries().map(|solved: Solved| solved.day))
            .chain(history.entries().map(|solved: SolvedChallenge| solved.day))
            .collect();
        let studied = |day: Day| history.days.contains_key(&day) || solving.contains(&day);
        let goal = usize::from(WeeklyGoal::of(history).0);
        // A day off is planned if its week met the goal, or still can.
        let is_planned = |day: Day| {
            let week = (0..7).map(|weekday| day + (weekday - day.weekday()));
            week.filter(|&day| day >= today || studied(day)).count() >= goal
        };
        let (mut streak, mut forgiven) = (usize::from(studied(today)), None);
        for day in (1..).map(|ago| today + -ago) {
            if studied(day) {
                streak += 1;
            } else if is_planned(day) {
                continue;
            } else if forgiven.is_none_or(|later: Day| later - day >= FORGIVEN_EVERY) {
                forgiven = Some(day);
            } else {
                break;
            }
        }
        let monday = today + -today.weekday();
        Self { streak, week: std::array::from_fn(|weekday| studied(monday + weekday as i32)), goal }
    }

    /// Whether the week's goal was met before `today`, which has had no study.
    pub fn is_day_off(&self, today: Day) -> bool {
        self.days_this_week() >= self.goal && !self.week[today.weekday() as usize]
    }

    pub fn days_this_week(&self) -> usize {
        self.week.iter().filter(|&&is_studied| is_studied).count()
    }
}
