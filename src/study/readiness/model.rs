//! From first attempts to an expected score.

use crate::bank::{Blueprint, ItemId, Listing};
use crate::progress::{Day, Grade};
use crate::study::grade::chance_among;
use crate::study::{Catalog, History, Memory, Record};

/// An attempt this many days old counts half.
const HALF_LIFE_DAYS: f64 = 45.0;
/// How many attempts' worth of pull the level above has on a domain, and on a topic.
const DOMAIN_PULL: f64 = 12.0;
const TOPIC_PULL: f64 = 8.0;
/// An untried topic is taken to be known this well, relative to the rest, give or take the spread.
const UNTRIED_SHARE: f64 = 0.65;
const UNTRIED_SPREAD: f64 = 0.22;
/// The part of the forgetting that FSRS predicts which is taken to reach unseen questions.
const FORGETTING_SHARE: f64 = 0.7;
/// How unsure that loss is, relative to its size.
const FORGETTING_SPREAD: f64 = 0.6;
/// Change in the learner that the attempts cannot show.
const DRIFT: f64 = 0.02;

/// The recall of a question that is being kept up, midway between two reviews.
pub const KEPT_UP: f32 = 0.95;
/// For `until`. A history may hold days later than today, from a clock that was wrong.
pub const ALL_DAYS: Day = Day(i32::MAX);

/// The evidence about one mock, which can be added to in order to ask what would follow.
#[derive(Clone)]
pub struct Model<'a> {
    blueprint: &'a Blueprint,
    catalog: &'a Catalog,
    topics: Vec<Evidence>,
}

pub struct DomainScore {
    pub module: usize,
    pub attempts: usize,
    pub untried_topics: usize,
    pub expected: f64,
}

pub struct Score {
    pub attempts: usize,
    pub expected: f64,
    /// Of the score on one mock.
    pub deviation: f64,
    /// The part of the score that is lacking, as far as the study that is supposed bears on it.
    pub within_reach: f64,
    pub domains: Vec<DomainScore>,
}

impl<'a> Model<'a> {
    /// Attempts after `until` are left out.
    pub fn new(
        blueprint: &'a Blueprint,
        catalog: &'a Catalog,
        history: &History,
        day: Day,
        until: Day,
    ) -> Self {
        let mut topics = vec![Evidence::default(); catalog.topics.len()];
        for (item, question) in
            catalog.listed().filter(|(_, question)| blueprint.may_ask(question.kind, question))
        {
            let guess = chance_among(question.kind, question.options);
            topics[question.topic].pool += 1.0;
            topics[question.topic].pool_chance += guess;
            question.topics().for_each(|topic| topics[topic].to_study += f64::from(!question.reserved));
            let Some((first_day, hit)) = history.first_try(item).filter(|&(first_day, _)| first_day <= until)
            else {
                continue;
            };
            let forgotten = if hit { forgotten(item, history, day, until) } else { 0.0 };
            for topic in question.topics() {
                topics[topic].attempt(hit.into(), guess, day - first_day);
                topics[topic].forgotten += forgotten;
            }
        }
        Self { blueprint, catalog, topics }
    }

    /// As if it were first attempted today, with this chance of being right.
    pub fn suppose_attempt(&mut self, question: &Listing, chance: f64) {
        let guess = chance_among(question.kind, question.options);
        question.topics().for_each(|topic| self.topics[topic].attempt(chance, guess, 0));
    }

    /// As if it were attempted at its topics' present `levels`, which is no new evidence of them.
    pub fn suppose_study(&mut self, question: &Listing, levels: &[f64], forgotten: f64) {
        let guess = chance_among(question.kind, question.options);
        for topic in question.topics() {
            let (evidence, chance) = (&mut self.topics[topic], guess + (1.0 - guess) * levels[topic]);
            evidence.attempt(chance, guess, 0);
            evidence.forgotten += chance * forgotten;
            evidence.supposed += 1.0;
            evidence.to_come += 1.0;
        }
    }

    /// As if it had this chance of being asked again.
    pub fn suppose_return(&mut self, question: &Listing, chance: f64) {
        question.topics().for_each(|topic| self.topics[topic].to_come += chance);
    }

    /// By topic: the share known, before forgetting and lucky guesses.
    pub fn levels(&self) -> Vec<f64> {
        let overall = self.examined().overall();
        let domains: Vec<f64> = (0..self.catalog.modules.len())
            .map(|module| Evidence::total(self.in_module(module)).level(overall, DOMAIN_PULL))
            .collect();
        let topics = self.topics.iter().zip(&self.catalog.topics);
        topics.map(|(own, topic)| own.level(domains[topic.module], TOPIC_PULL).clamp(0.0, 1.0)).collect()
    }

    fn in_module(&self, module: usize) -> impl Iterator<Item = Evidence> {
        self.catalog.topics_in(module).map(|topic| self.topics[topic])
    }

    fn examined(&self) -> Evidence {
        Evidence::total(self.blueprint.domains.iter().flat_map(|&(module, _)| self.in_module(module)))
    }

    /// As if it were reviewed today, with this chance of having been forgotten.
    pub fn suppose_review(&mut self, question: &Listing, forgotten: f64) {
        question.topics().for_each(|topic| self.topics[topic].forgotten -= forgotten);
    }

    pub fn attempts_in(&self, topic: usize) -> usize {
        self.topics[topic].attempts
    }

    pub fn score(&self) -> Score {
        let all = self.examined();
        let overall = all.overall();
        let total_weight: f64 = self.blueprint.domains.iter().map(|&(_, weight)| f64::from(weight)).sum();

        let mut outlook = Outlook::default();
        let mut domains = Vec::new();
        for &(module, weight) in &self.blueprint.domains {
            let parts: Vec<Evidence> = self.in_module(module).collect();
            let domain = domain_outlook(&parts, overall);
            let share = f64::from(weight) / total_weight;
            outlook.score += share * domain.score;
            outlook.lost += share * domain.lost;
            outlook.untried += share * domain.untried;
            outlook.within_reach += share * domain.within_reach;
            domains.push(DomainScore {
                module,
                attempts: parts.iter().map(|topic| topic.attempts).sum(),
                untried_topics: parts.iter().filter(|topic| topic.attempts == 0 && topic.pool > 0.0).count(),
                expected: domain.score,
            });
        }
        let deviation = deviation(&outlook, &all, self.blueprint.length);
        Score {
            attempts: all.attempts,
            expected: outlook.score,
            deviation,
            within_reach: outlook.within_reach,
            domains,
        }
    }
}

/// The chance that a question has been forgotten by `day`. The history holds only its last review, so one that was
/// reviewed after `until` is taken to have been kept up. A review that was missed restores nothing.
pub fn forgotten(item: ItemId, history: &History, day: Day, until: Day) -> f64 {
    let recall = |record: &Record| {
        let unreviewed =
            || Memory::after(None, 0, Grade::Good).recall((day - record.first_day).max(0) as u32);
        match history.last_missed(item) {
            _ if record.last_day > until => unreviewed().max(KEPT_UP),
            true => unreviewed().min(record.recall_on(day)),
            false => record.recall_on(day),
        }
    };
    history.records.get(&item).map_or(0.0, |record| 1.0 - f64::from(recall(record)))
}

/// What the first attempts in a topic, or in several, add up to.
#[derive(Clone, Copy, Default)]
struct Evidence {
    attempts: usize,
    weight: f64,
    squared_weight: f64,
    /// Weighted hits, corrected for guessing.
    known: f64,
    /// Over the questions that were right first time: how many, and their total chance of being forgotten.
    hits: f64,
    forgotten: f64,
    /// Over the questions that a mock could draw: how many, and their total chance of being guessed.
    pool: f64,
    pool_chance: f64,
    /// The questions that are not reserved.
    to_study: f64,
    /// Of the attempts, those that are only planned. Each weighs one.
    supposed: f64,
    /// The questions that are still to be met or reviewed.
    to_come: f64,
}

impl Evidence {
    fn attempt(&mut self, hit: f64, guess: f64, age: i32) {
        let weight = 0.5f64.powf(f64::from(age.max(0)) / HALF_LIFE_DAYS);
        self.attempts += 1;
        self.weight += weight;
        self.squared_weight += weight * weight;
        self.known += weight * (hit - guess) / (1.0 - guess);
        self.hits += hit;
    }

    fn total(parts: impl Iterator<Item = Self>) -> Self {
        parts.fold(Self::default(), |a, b| Self {
            attempts: a.attempts + b.attempts,
            weight: a.weight + b.weight,
            squared_weight: a.squared_weight + b.squared_weight,
            known: a.known + b.known,
            hits: a.hits + b.hits,
            forgotten: a.forgotten + b.forgotten,
            pool: a.pool + b.pool,
            pool_chance: a.pool_chance + b.pool_chance,
            to_study: a.to_study + b.to_study,
            supposed: a.supposed + b.supposed,
            to_come: a.to_come + b.to_come,
        })
    }

    /// The share known, drawn towards `prior` as if by `pull` attempts of average weight.
    fn level(&self, prior: f64, pull: f64) -> f64 {
        if self.weight <= 0.0 {
            return prior;
        }
        let pull = pull * self.weight / self.attempts as f64;
        (self.known + pull * prior) / (self.weight + pull)
    }

    fn overall(&self) -> f64 {
        self.level(0.5, 2.0)
    }

    fn loss(&self) -> f64 {
        FORGETTING_SHARE * self.forgotten / self.hits.max(1.0)
    }
}

/// A domain's or a mock's expected score, and the parts of it that are most in doubt.
#[derive(Default)]
struct Outlook {
    score: f64,
    lost: f64,
    untried: f64,
    within_reach: f64,
}

fn domain_outlook(topics: &[Evidence], overall: f64) -> Outlook {
    let domain = Evidence::total(topics.iter().copied());
    let level = domain.level(overall, DOMAIN_PULL);
    let mut outlook = Outlook::default();
    for topic in topics.iter().filter(|topic| topic.pool > 0.0) {
        let (share, guess) = (topic.pool / domain.pool, topic.pool_chance / topic.pool);
        let known = topic.level(level, TOPIC_PULL).clamp(0.0, 1.0) * (1.0 - guess);
        let is_untried = topic.attempts == 0;
        let lost = known * if is_untried { 0.0 } else { topic.loss() };
        let score = guess + if is_untried { known * UNTRIED_SHARE } else { known - lost };
        outlook.score += share * score;
        // A topic's first questions teach the most.
        let studied = (topic.to_come / topic.to_study.max(1.0)).min(1.0).sqrt();
        outlook.within_reach += share * (1.0 - score) * studied;
        outlook.lost += share * lost;
        outlook.untried += if is_untried { share * known } else { 0.0 };
    }
    outlook
}

fn deviation(outlook: &Outlook, all: &Evidence, length: usize) -> f64 {
    let noise = (outlook.score * (1.0 - outlook.score)).max(0.03);
    let effective_attempts =
        ((all.weight - all.supposed).powi(2) / (all.squared_weight - all.supposed)).max(1.0);
    let variance = noise / length as f64
        + noise / effective_attempts
        + (UNTRIED_SPREAD * outlook.untried).powi(2)
        + (FORGETTING_SPREAD * outlook.lost).powi(2)
        + DRIFT.powi(2);
    variance.sqrt()
}
