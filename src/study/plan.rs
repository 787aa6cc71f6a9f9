//! What to study today. See docs/scheduling.md.

use super::due::days_to_exam;
pub use super::due::due_day;
use super::focus::Focus;
use super::pace::Pace;
use super::pacing::{Campaign, Pacing};
use super::reviews::{before_they_are_due, scheduled};
pub use super::reviews::{due_by_value, forecast, troublesome};
use super::shares::Shares;
use super::siblings::{self, Turns};
use super::skips::Backlog;
pub use super::speed::minutes_for;
use super::speed::{Spent, Time, minutes_with_reading};
use super::syllabus::{Syllabus, in_course_order};
use super::{Catalog, History, Scope, Settings, skips, teaching};
use crate::bank::ItemId;
use crate::progress::{Day, Grade};

/// New questions a day, with no exam date and no limit set.
pub const USUAL_NEW: usize = 15;
/// With no exam date, the part of a day that reviews outside the goal cannot take from its new questions.
const KEPT_FROM_OTHER_SUBJECTS: f32 = 0.65;

#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    /// Most valuable first.
    pub reviews: Vec<ItemId>,
    pub new: Vec<ItemId>,
    /// Reviews that are due but left for the coming days. Before an exam, only the goal's.
    pub postponed: usize,
    /// Questions of the goal that have not been met, today's included.
    pub unseen: usize,
    /// With the reading that the questions bring.
    pub minutes: u32,
    pub pacing: Option<Pacing>,
}

impl Plan {
    pub fn new(catalog: &Catalog, history: &History, today: Day) -> Self {
        let Settings { minutes, new_limit, review_limit, .. } = history.settings;
        let (seconds, spent) = (f32::from(minutes) * 60.0, Spent::on(catalog, history, today));
        let mut time = Time::new(catalog, history, today, seconds - spent.in_all);
        let (mut new, campaign) = order_and_campaign(catalog, history, today);
        let (unseen, skipped) = (new.len(), skips::on(today, history));
        let unskipped = |mut items: Vec<ItemId>| {
            items.retain(|item| !skipped.contains(item));
            items
        };
        new = unskipped(new);
        let share = campaign.as_ref().map(|Campaign { pace, pacing, .. }| {
            (new.len() + spent.new).div_ceil(pace.days_to_share(pacing.days_left, pacing.study_share))
        });
        let quota = share.into_iter().chain(new_limit.map(usize::from)).min().unwrap_or(USUAL_NEW);
        let (mut turns, reviews) =
            (Turns::today(catalog, history, today), unskipped(due_by_value(catalog, history, today)));
        // Before an exam, other subjects get only the time that the goal leaves over.
        let goal = Scope::new(catalog, &history.settings.goal);
        let (reviews, others): (Vec<ItemId>, Vec<ItemId>) =
            reviews.into_iter().partition(|&item| campaign.is_none() || is_in(&goal, item, catalog));
        let due = reviews.len();
        let allowed =
            review_limit.map_or(usize::MAX, |limit| usize::from(limit).saturating_sub(spent.reviews));
        let mut reviews = turns.take(reviews, allowed.min(time.most_questions()));
        let is_short = campaign.as_ref().is_some_and(|campaign| campaign.pace == Pace::Short);
        let (quota, left_by_reviews) = (quota.saturating_sub(spent.new), time.left_after(&reviews));
        let wanted = if let Some(Campaign { pace, pacing, first_round, topics_a_day, .. }) = &campaign {
            let focus = Focus::new(&goal, catalog, history, today);
            // A blank that waited for a day of its own might never be met.
            siblings::spread(&mut new, catalog);
            new = focus.narrow(&new, *topics_a_day);
            new.truncate(quota);
            let kept = pace.share_kept(pacing.days_left) * seconds - spent.on_new;
            let fitting = time.clone().take(&new, kept.max(left_by_reviews));
            match pacing.days_left {
                _ if !is_short => fitting,
                // An objective that would otherwise never be met comes before any review.
                1 => fitting.max(*first_round).min(new.len()),
                _ => focus.tidy_end(&new, fitting),
            }
        } else {
            new = turns.take(new, quota);
            // What an earlier goal has left to review does not hold up this one.
            let own = Vec::from_iter(reviews.iter().copied().filter(|&item| is_in(&goal, item, catalog)));
            let kept = time.left_after(&own).min(KEPT_FROM_OTHER_SUBJECTS * seconds - spent.on_new);
            time.clone().take(&new, kept.max(left_by_reviews))
        };
        let mut taken = time.take(&new[..wanted], seconds);
        let mut reviewed = time.take(&reviews, seconds);
        // Even if one question and its reading take longer than the day has.
        if taken + reviewed == 0 && spent.in_all == 0.0 {
            (reviewed, taken) = (1, usize::from(reviews.is_empty()));
        }
        reviews.truncate(reviewed);
        new.truncate(taken);
        let postponed = due - reviews.len();
        if postponed == 0 && campaign.is_some() && !is_short {
            let others = [unskipped(before_they_are_due(catalog, history, &goal, today)), others].concat();
            let others = turns.take(others, allowed.saturating_sub(reviews.len()).min(time.most_questions()));
            reviews.extend(&others[..time.take(&others, seconds)]);
        }

        let minutes = minutes_with_reading(&[reviews.as_slice(), &new].concat(), catalog, history, today);
        let pacing = campaign.map(|campaign| campaign.pacing);
        Self { postponed, reviews, new, unseen, minutes, pacing }
    }

    pub fn is_empty(&self) -> bool {
        self.reviews.is_empty() && self.new.is_empty()
    }

    /// The new questions as they are taught, with the reviews spread between their runs. Neighboring reviews are
    /// from different topics.
    pub fn queue(&self, catalog: &Catalog) -> Vec<ItemId> {
        let topic = |item: ItemId| catalog.listing(item).map(|question| question.topic);
        let (mut reviews, mut queue, mut new_so_far) = (self.reviews.clone(), Vec::<ItemId>::new(), 0);
        for run in teaching::runs(catalog, &self.new).into_iter().chain([Vec::new()]) {
            new_so_far += run.len();
            let to_leave = match run.len() {
                0 => 0,
                _ => self.reviews.len() * (self.new.len() - new_so_far) / self.new.len(),
            };
            while reviews.len() > to_leave {
                let previous = queue.last().and_then(|&item| topic(item));
                let next = reviews.iter().position(|&item| topic(item) != previous).unwrap_or(0);
                queue.push(reviews.remove(next));
            }
            queue.extend(run);
        }
        queue
    }

    /// The topics of the new questions, as they first come.
    pub fn new_topics(&self, catalog: &Catalog, history: &History) -> Vec<usize> {
        topics_of(&self.new, catalog, history)
    }
}

/// The goal's topics that these questions are from, as they first come.
pub fn topics_of(items: &[ItemId], catalog: &Catalog, history: &History) -> Vec<usize> {
    let goal = Scope::new(catalog, &history.settings.goal);
    let mut topics = Vec::new();
    for topic in items.iter().filter_map(|&item| goal.home_of(catalog.listing(item)?)) {
        if !topics.contains(&topic) {
            topics.push(topic);
        }
    }
    topics
}

/// The reviews that a plan with nothing left in it counts as postponed, the most valuable first.
pub fn postponed_reviews(catalog: &Catalog, history: &History, today: Day) -> Vec<ItemId> {
    let (goal, skipped) = (Scope::new(catalog, &history.settings.goal), skips::on(today, history));
    let has_exam = days_to_exam(&history.settings, today).is_some();
    let mut due = due_by_value(catalog, history, today);
    due.retain(|&item| !skipped.contains(&item) && (!has_exam || is_in(&goal, item, catalog)));
    due
}

/// The days until a question would be wanted again, if it were given `grade` today.
pub fn next_interval(history: &History, item: ItemId, today: Day, grade: Grade) -> i32 {
    due_day(&history.record_after(item, today, grade), &history.settings, today) - today
}

/// The goal's unmet questions, in the order that the plan will take them.
pub fn unseen_in_order(catalog: &Catalog, history: &History, today: Day) -> Vec<ItemId> {
    let order = match days_to_exam(&history.settings, today) {
        Some(days) => {
            Shares::new(&Syllabus::new(catalog, history), catalog, history, today, days).order(history)
        }
        None => Backlog::before(today, history).arrange(&in_course_order(catalog, history)),
    };
    skips::todays_last(&order, history, today)
}

/// The topics that have had, by the end of `day`, the share that there is time for before the exam. A topic whose
/// share is all of it is never among them.
pub fn covered_topics(catalog: &Catalog, history: &History, day: Day) -> Vec<usize> {
    let Some(exam) = history.settings.exam_day.filter(|&exam| exam >= day) else { return Vec::new() };
    let syllabus = Syllabus::new(catalog, history);
    Shares::new(&syllabus, catalog, history, day + 1, (exam - day - 1).max(1)).covered()
}

fn order_and_campaign(catalog: &Catalog, history: &History, today: Day) -> (Vec<ItemId>, Option<Campaign>) {
    let Some(days_left) = days_to_exam(&history.settings, today) else {
        return (unseen_in_order(catalog, history, today), None);
    };
    let goal = Scope::new(catalog, &history.settings.goal);
    let records = scheduled(catalog, history)
        .filter(|&(item, _)| is_in(&goal, item, catalog))
        .map(|(_, record)| record);
    let campaign = Campaign::new(&Vec::from_iter(records), catalog, history, today, days_left);
    (campaign.order.clone(), Some(campaign))
}

fn is_in(goal: &Scope, item: ItemId, catalog: &Catalog) -> bool {
    catalog.listing(item).is_some_and(|question| goal.contains(question))
}
