//! How many of the days the learner really studies on, and how many to expect.

use super::History;
use super::habit::WeeklyGoal;
use crate::progress::Day;

const DAYS_COUNTED: i32 = 28;
const WEEK: u32 = 7;
/// After a longer break the learner is making a fresh start.
const LONGEST_GAP: i32 = 7;
/// The week's goal counts for this many days of a record that falls short of it, so that one missed day does not
/// upset the forecast.
const CREDIT: f32 = 4.0;
/// Days off that are still owed come at most this much more often than the week's goal has them.
const MAX_EXTRA_REST: f32 = 0.2;

/// Of the recent days before today. Once there is a week of them, only whole weeks count.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Attendance {
    pub studied: u32,
    pub days: u32,
}

impl Attendance {
    pub fn before(today: Day, history: &History) -> Self {
        let mut since = today;
        for (&day, _) in history.days.range(today + -DAYS_COUNTED..today).rev() {
            if since - day > LONGEST_GAP {
                break;
            }
            since = day;
        }
        let days = (today - since) as u32;
        let days = if days < WEEK { days } else { days - days % WEEK };
        Self { studied: history.days.range(today + -(days as i32)..today).count() as u32, days }
    }

    /// Whether it says more than the week's goal does: it covers a week, or has more days off than the goal allows.
    pub fn outweighs(self, goal: WeeklyGoal) -> bool {
        self.days >= WEEK || self.days - self.studied + u32::from(goal.0) > WEEK
    }

    /// Of the days between today and the exam, those on which study is expected.
    pub fn expected(self, goal: WeeklyGoal, days_left: i32) -> f32 {
        let (aim, studied, days) = (f32::from(goal.0) / WEEK as f32, self.studied as f32, self.days as f32);
        if self.outweighs(goal) {
            let credit = if studied > aim * days { 1.0 } else { CREDIT };
            return (studied + credit * aim) / (days + credit);
        }
        // Days off that have not been taken are still to come, so taking one leaves the total as it was.
        let coming = (days_left - 1).max(1) as f32;
        ((aim * (days + 1.0 + coming) - studied - 1.0) / coming).clamp(aim * (1.0 - MAX_EXTRA_REST), 1.0)
    }
}
