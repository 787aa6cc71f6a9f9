//! The questions that have been met: when they fall due, and which are most worth a review.

use super::due::{days_to_exam, due_day};
use super::pace::REVIEW_ONLY_DAYS;
use super::syllabus::sorted;
use super::{Catalog, History, Memory, Record, Scope};
use crate::bank::ItemId;
use crate::progress::{Day, Grade, Mark};

/// With no exam, a review is valued by what it adds to recall this many days ahead.
const HORIZON_DAYS: i32 = 30;
const OUTSIDE_GOAL_WEIGHT: f32 = 0.1;
/// In the last days before an exam, what has never been reviewed is worth this many times more.
const LAST_CHANCE_WEIGHT: f32 = 100.0;
/// A question that has never been missed was probably known before it was asked, and fades less than FSRS expects.
const NEVER_MISSED_WEIGHT: f32 = 0.3;
/// The recall on the day of an exam at which one more review would add nothing.
const FRESH: f32 = 0.95;

pub fn scheduled<'a>(
    catalog: &'a Catalog,
    history: &'a History,
) -> impl Iterator<Item = (ItemId, &'a Record)> {
    let records = catalog.listed().filter_map(|(item, _)| Some((item, history.records.get(&item)?)));
    records.filter(|&(item, _)| !history.is_marked(Mark::Suspended, item))
}

/// How many reviews fall due on each of the coming days. What is overdue counts as due today.
pub fn forecast(catalog: &Catalog, history: &History, today: Day, days: usize) -> Vec<u32> {
    let mut counts = vec![0; days];
    for (_, record) in scheduled(catalog, history) {
        if let Some(count) =
            counts.get_mut((due_day(record, &history.settings, today) - today).max(0) as usize)
        {
            *count += 1;
        }
    }
    counts
}

/// Questions that are missed again and again.
pub fn troublesome(catalog: &Catalog, history: &History) -> Vec<ItemId> {
    scheduled(catalog, history).filter(|(_, record)| record.is_troublesome()).map(|(item, _)| item).collect()
}

/// Every due review, the most valuable first: the goal's misses of the last study day, and then by the recall that
/// a review would add, weighted by its domain.
pub fn due_by_value(catalog: &Catalog, history: &History, today: Day) -> Vec<ItemId> {
    let goal = Scope::new(catalog, &history.settings.goal);
    let horizon = days_to_exam(&history.settings, today).unwrap_or(HORIZON_DAYS);
    let last_study_day = history.days.range(..today).next_back().map_or(today, |(day, _)| *day);
    let weights: Vec<f32> =
        (0..catalog.modules.len()).map(|module| relative_weight(catalog, module)).collect();
    let gain = |record: &Record| {
        let later = |grade| {
            Memory::after(Some(record.memory), record.days_since(today), grade).recall(horizon as u32)
        };
        let recall = record.recall_on(today);
        recall * later(Grade::Good) + (1.0 - recall) * later(Grade::Again) - record.recall_on(today + horizon)
    };
    let urgency = |record: &Record| {
        let is_last_chance = horizon <= REVIEW_ONLY_DAYS && record.first_day == record.last_day;
        (if is_last_chance { LAST_CHANCE_WEIGHT } else { 1.0 })
            * if record.days_missed == 0 { NEVER_MISSED_WEIGHT } else { 1.0 }
    };
    let value = |(item, record): (ItemId, &Record)| {
        let home = catalog.listing(item).and_then(|question| goal.home_of(question));
        let weight = home.map_or(OUTSIDE_GOAL_WEIGHT, |topic| weights[catalog.topics[topic].module]);
        let is_fresh_miss = home.is_some() && record.last_day >= last_study_day && history.last_missed(item);
        (is_fresh_miss, weight * urgency(record) * gain(record).max(0.001), item)
    };
    let due =
        scheduled(catalog, history).filter(|(_, record)| due_day(record, &history.settings, today) <= today);
    let mut valued: Vec<(bool, f32, ItemId)> = due.map(value).collect();
    valued.sort_by(|a, b| b.0.cmp(&a.0).then(b.1.total_cmp(&a.1)));
    valued.into_iter().map(|(.., item)| item).collect()
}

/// The goal's questions that are not due but will have faded by an exam in the next days, the most faded first.
pub fn before_they_are_due(catalog: &Catalog, history: &History, goal: &Scope, today: Day) -> Vec<ItemId> {
    let days_left = days_to_exam(&history.settings, today).filter(|&days| days <= REVIEW_ONLY_DAYS);
    let Some(exam) = days_left.map(|days| today + days) else { return Vec::new() };
    let mut fading = Vec::new();
    for (item, record) in scheduled(catalog, history) {
        let is_early = record.last_day < today && due_day(record, &history.settings, today) > today;
        if is_early
            && record.recall_on(exam) < FRESH
            && catalog.listing(item).is_some_and(|own| goal.contains(own))
        {
            fading.push((0, record.recall_on(exam), item));
        }
    }
    sorted(fading)
}

/// One for a module of average weight in its track.
fn relative_weight(catalog: &Catalog, module: usize) -> f32 {
    let weights: Vec<u32> = catalog
        .modules_in(catalog.modules[module].track)
        .filter_map(|other| catalog.modules[other].weight)
        .collect();
    catalog.modules[module]
        .weight
        .map_or(1.0, |weight| (weight as usize * weights.len()) as f32 / weights.iter().sum::<u32>() as f32)
}
