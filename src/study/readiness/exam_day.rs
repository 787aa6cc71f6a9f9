//! The score to expect on the day of the exam: the model, run again as if the plan had been kept to.

use super::model::{ALL_DAYS, KEPT_UP, Model, forgotten};
use super::{ENOUGH_ATTEMPTS, Estimate};
use crate::bank::Blueprint;
use crate::progress::{Day, Grade};
use crate::study::due::due_day;
use crate::study::reviews::scheduled;
use crate::study::{Catalog, History, Memory, Pacing};

/// The part of what a learner lacks in a topic that meeting or reviewing all its questions is taken to make up.
const LEARNING_SHARE: f64 = 0.3;
/// How unsure that gain is, relative to its size.
const LEARNING_SPREAD: f64 = 0.6;

/// Nothing while there is no estimate for today, or on the eve, when little of the plan is left.
pub fn on_exam_day(
    blueprint: &Blueprint,
    catalog: &Catalog,
    history: &History,
    today: Day,
    pacing: &Pacing,
) -> Option<Estimate> {
    let day = today + pacing.days_left;
    let now = Model::new(blueprint, catalog, history, day, ALL_DAYS);
    if now.score().attempts < ENOUGH_ATTEMPTS || pacing.days_left < 2 {
        return None;
    }
    let saved_by_reviews =
        |forgotten: f64| f64::from(pacing.share_reviewed) * (forgotten - f64::from(1.0 - KEPT_UP)).max(0.0);
    let mut then = now.clone();
    let due =
        scheduled(catalog, history).filter(|(_, record)| due_day(record, &history.settings, today) < day);
    let due = due.filter_map(|(item, _)| catalog.listing(item));
    for question in due.filter(|question| blueprint.may_ask(question.kind, question)) {
        let item = question.item;
        then.suppose_return(question, pacing.share_reviewed.into());
        if history.first_try(item).is_some_and(|(_, hit)| hit) {
            then.suppose_review(question, saved_by_reviews(forgotten(item, history, day, ALL_DAYS)));
        }
    }
    let (levels, fresh) = (now.levels(), Memory::after(None, 0, Grade::Good));
    for (place, question) in pacing.ahead.iter().filter_map(|&item| catalog.listing(item)).enumerate() {
        if blueprint.may_ask(question.kind, question) {
            let age = pacing.days_left as usize * (pacing.ahead.len() - place) / pacing.ahead.len();
            let forgotten = 1.0 - f64::from(fresh.recall(age as u32));
            then.suppose_study(question, &levels, forgotten - saved_by_reviews(forgotten));
        }
    }
    let score = then.score();
    let learnt = LEARNING_SHARE * score.within_reach;
    Some(Estimate::around(score.expected + learnt, score.deviation.hypot(LEARNING_SPREAD * learnt)))
}
