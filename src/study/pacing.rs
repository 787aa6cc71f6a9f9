//! Whether the goal fits into the days before an exam, and how far the plan will get.

use super::attendance::Attendance;
use super::habit::WeeklyGoal;
use super::pace::Pace;
use super::reach::Reach;
use super::shares::Shares;
use super::speed::{answers_lately, seconds_a_question, seconds_in_the_coming_days};
use super::syllabus::{Strand, Syllabus};
use super::workload::{Limits, Workload};
use super::{Catalog, History, Record, Scope};
use crate::bank::ItemId;
use crate::progress::Day;

/// The part of the coming questions that will go deeper than now planned, as topics are failed, and open no new one.
const DEEPENING: f32 = 0.1;

/// But for `is_tight`, it goes by today's answers too.
#[derive(Clone, Debug, PartialEq)]
pub struct Pacing {
    pub days_left: i32,
    /// How many of the unseen questions the plan will reach with the present settings.
    pub will_see: usize,
    pub reach: Reach,
    /// Those that it will reach, in their order.
    pub ahead: Vec<ItemId>,
    /// Of the reviews that will fall due, those that there will be time for.
    pub share_reviewed: f32,
    /// Whether it sees and reviews everything in time.
    pub fits: bool,
    /// Whether an even pace would fall short, so that each day takes all the new questions it has room for.
    pub is_tight: bool,
    /// The minutes a day that would fit it all, with no daily limits. Absent if no setting is enough.
    pub minutes_needed: Option<u16>,
    /// Of the goal, without those left out, and how many of them will have been met.
    pub topics: usize,
    pub topics_met: usize,
    /// Those that the learner was placed beyond, and that are no objective of an exam.
    pub topics_left_out: usize,
    /// The share of the coming days on which all of the above expects study.
    pub study_share: f32,
    pub attendance: Attendance,
}

/// How the days before an exam are to be used.
pub struct Campaign {
    pub pace: Pace,
    pub pacing: Pacing,
    /// Every unseen question, in the order to meet them.
    pub order: Vec<ItemId>,
    /// How many of those it takes to have met every objective of the exam.
    pub first_round: usize,
    pub topics_a_day: usize,
}

impl Campaign {
    pub fn new(
        scheduled: &[&Record],
        catalog: &Catalog,
        history: &History,
        today: Day,
        days_left: i32,
    ) -> Self {
        let (syllabus, settings) = (Syllabus::new(catalog, history), &history.settings);
        let shares = Shares::new(&syllabus, catalog, history, today, days_left);
        let order = shares.order(history);
        let attendance = Attendance::before(today, history);
        let study_share = attendance.expected(WeeklyGoal::of(history), days_left);
        let mut workload = Workload::new(scheduled, &order, catalog, history, today, days_left);
        let mut limits = Limits::of(settings, seconds_a_question(history, today), study_share);
        let pace = workload.pace(limits);

        // Today's plan holds still, but the coming days' will go by today's answers.
        workload.go_by_first_attempts(scheduled, today + 1, settings.retention());
        limits.seconds_each = seconds_in_the_coming_days(history, today);
        let later_pace = workload.pace(limits);
        let (will_see, reach) = Reach::of(&workload, limits, later_pace, answers_lately(history, today));

        let goal = Scope::new(catalog, &settings.goal);
        let mut first_places = vec![order.len(); catalog.topics.len()];
        for (place, &item) in order.iter().enumerate().rev() {
            if let Some(topic) = catalog.listing(item).and_then(|question| goal.home_of(question)) {
                first_places[topic] = place;
            }
        }
        let first_place = |strand: &Strand| first_places[strand.topic];
        let is_reached = |strand: &Strand| {
            let is_sure = strand.published.is_some() || will_see == order.len();
            (first_place(strand) as f32) < will_see as f32 * if is_sure { 1.0 } else { 1.0 - DEEPENING }
        };
        let topics_left_out = syllabus.strands().iter().filter(|strand| strand.is_left_out()).count();
        let topics = syllabus.strands().len() - topics_left_out;
        let pacing = Pacing {
            days_left,
            will_see,
            reach,
            ahead: order[..will_see].into(),
            share_reviewed: workload.play(limits, later_pace).share_reviewed,
            fits: later_pace != Pace::Short,
            is_tight: pace != Pace::Even,
            minutes_needed: workload.minutes_needed(limits),
            topics,
            topics_left_out,
            topics_met: topics - syllabus.unmet().filter(|strand| !is_reached(strand)).count(),
            study_share,
            attendance,
        };
        let objectives = syllabus.unmet().filter(|strand| strand.published.is_some());
        let first_round = objectives.map(|strand| first_place(strand) + 1).max().unwrap_or(0);
        Self { pace, pacing, order, first_round, topics_a_day: shares.topics_a_day(settings.minutes) }
    }
}
