//! What a day's study has changed.

use super::reviews::scheduled;
use super::{Catalog, History, Scope, samples};
use crate::progress::Day;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Gains {
    /// Questions met for the first time.
    pub met: usize,
    /// Those of them that were missed, and then got right.
    pub put_right: usize,
    /// Questions from earlier days that were right at once.
    pub held: usize,
    /// Topics of the goal in which the first question was met, other than in a test.
    pub topics: Vec<usize>,
}

impl Gains {
    pub fn on(day: Day, catalog: &Catalog, history: &History) -> Self {
        let goal = Scope::new(catalog, &history.settings.goal);
        let (mut gains, mut begun) = (Self::default(), vec![None; catalog.topics.len()]);
        let samples = samples::all(history);
        for (item, record) in scheduled(catalog, history) {
            if let Some(topic) = catalog
                .listing(item)
                .filter(|_| !samples.contains(&item))
                .and_then(|question| goal.home_of(question))
            {
                begun[topic] =
                    Some(begun[topic].map_or(record.first_day, |other: Day| other.min(record.first_day)));
            }
            if record.first_day == day {
                gains.met += 1;
                gains.put_right += usize::from(record.days_missed > 0 && record.last_grade.is_right());
            } else if record.last_day == day && !history.last_missed(item) {
                gains.held += 1;
            }
        }
        gains.topics = (0..begun.len()).filter(|&topic| begun[topic] == Some(day)).collect();
        gains
    }
}
