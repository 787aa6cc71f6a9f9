//! Simulated learners, whose knowledge follows rules of their own rather than the estimator's.

use std::sync::Arc;

use fastrand::Rng;
use warpwise::bank::{Blueprint, Choice, Course, ItemId, Key, Line, Module, Question, Text, Topic, Track};
use warpwise::gpu::Hardware;
use warpwise::progress::{Day, Grade, Mode, Setting};
use warpwise::study::grade::chance;
use warpwise::study::plan::Plan;
use warpwise::study::readiness::{Estimate, Readiness, on_exam_day};
use warpwise::study::{Catalog, mock};

use crate::support::{Diary, START, answered};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Forgetting {
    Never,
    PowerLaw,
    Exponential,
}

pub struct Outcome {
    pub forgetting: Forgetting,
    pub attempts: usize,
    pub estimate: Estimate,
    pub score: f64,
}

/// Three domains of 8, 10 and 4 topics, each with 12 questions to study and 7 reserved.
pub fn catalog() -> Catalog {
    let mut course = Course::default();
    course.tracks.push(Track {
        id: "track".into(),
        title: String::new(),
        description: String::new(),
        note: None,
    });
    let options: Vec<Choice> = (0..4)
        .map(|index| Choice { text: Line::default(), correct: index == 0, why: Line::default() })
        .collect();
    for (module, topics) in [8, 10, 4].into_iter().enumerate() {
        course.modules.push(Module {
            id: format!("m{module}"),
            title: String::new(),
            track: 0,
            weight: None,
        });
        for topic in course.topics.len()..course.topics.len() + topics {
            course.topics.push(Topic {
                id: format!("t{topic}"),
                title: String::new(),
                module,
                summary: None,
            });
            for index in 0..19 {
                let key = match index {
                    0 => Key::TrueFalse(true),
                    1 | 2 | 18 => Key::Multi(options.clone()),
                    _ => Key::Choice(options.clone()),
                };
                let question = Question::new(format!("q{topic}-{index}"), topic, Text::default(), key);
                course.questions.push(Arc::new(Question { reserved: index >= 12, ..question }));
            }
        }
    }
    let domains = vec![(0, 38), (1, 40), (2, 22)];
    course.blueprints.push(Blueprint {
        id: "mock".into(),
        title: String::new(),
        description: String::new(),
        length: 50,
        minutes: 60,
        domains,
        set: None,
    });
    Catalog::new(course, Hardware::default())
}

struct Mind {
    /// For each topic: skill in logits, and the day it was last touched.
    topics: Vec<(f64, Option<Day>)>,
    /// The share of its skill that a topic has before it is studied.
    head_start: f64,
    /// The logits that each explanation read adds to its topic.
    transfer: f64,
    forgetting: Forgetting,
    /// In days.
    time_scale: f64,
    /// The share that is never forgotten.
    durable: f64,
    /// Fixes each question's difficulty for this learner.
    seed: u64,
}

fn between(rng: &mut Rng, low: f64, high: f64) -> f64 {
    low + rng.f64() * (high - low)
}

fn normal(rng: &mut Rng, deviation: f64) -> f64 {
    ((0..12).map(|_| rng.f64()).sum::<f64>() - 6.0) * deviation
}

impl Mind {
    fn new(catalog: &Catalog, ability: f64, rng: &mut Rng) -> Self {
        let domains: Vec<f64> = catalog.modules.iter().map(|_| ability + normal(rng, 0.3)).collect();
        Self {
            topics: catalog
                .topics
                .iter()
                .map(|topic| (domains[topic.module] + normal(rng, 0.6), None))
                .collect(),
            head_start: if rng.bool() { between(rng, 0.8, 1.0) } else { between(rng, 0.2, 0.7) },
            transfer: between(rng, 0.0, 0.03),
            forgetting: [Forgetting::Never, Forgetting::PowerLaw, Forgetting::Exponential][rng.usize(..3)],
            time_scale: between(rng, 10.0, 50.0),
            durable: between(rng, 0.2, 0.6),
            seed: rng.u64(..),
        }
    }

    fn is_right(&self, question: &Question, day: Day, rng: &mut Rng) -> bool {
        let (skill, touched) = self.topics[question.topic];
        let kept = touched.map_or(self.head_start, |touched| {
            let age = f64::from(day - touched) / self.time_scale;
            let fading = match self.forgetting {
                Forgetting::Never => 1.0,
                Forgetting::PowerLaw => (1.0 + 4.0 * age).powf(-0.3),
                Forgetting::Exponential => (-age).exp(),
            };
            self.durable + (1.0 - self.durable) * fading
        });
        let difficulty = normal(&mut Rng::with_seed(self.seed ^ question.item().bits()), 0.9);
        rng.f64() < kept / (1.0 + (difficulty - skill).exp()) || rng.f64() < chance(&question.key)
    }

    fn study(&mut self, question: &Question, day: Day) {
        self.topics[question.topic] = (self.topics[question.topic].0 + self.transfer, Some(day));
    }
}

/// A learner of this ability, in logits, studies for some weeks, perhaps takes a break, and sits a mock.
pub fn run(catalog: &Catalog, ability: f64, rng: &mut Rng) -> Outcome {
    let (mut mind, mut diary) = (Mind::new(catalog, ability, rng), Diary::default());
    let mut order: Vec<(ItemId, &Question)> =
        catalog.entries().filter(|(_, question)| !question.reserved).collect();
    if rng.bool() {
        rng.shuffle(&mut order);
    }
    order.truncate(rng.usize(40..=order.len()));
    let (a_day, reviews_a_day) = (order.len().div_ceil(rng.usize(4..30)), rng.usize(0..15));
    let mut today = START;
    for (index, batch) in order.chunks(a_day).enumerate() {
        today = today + 1;
        for &(item, question) in batch {
            mind.topics[question.topic].1.get_or_insert(today);
            diary.answer(today, item, mind.is_right(question, today, rng));
            mind.study(question, today);
        }
        // A question met before is mostly remembered, whatever the learner makes of its topic.
        for _ in 0..reviews_a_day.min(index * a_day) {
            let (item, question) = order[rng.usize(..index * a_day)];
            diary.answer(today, item, rng.f64() < 0.9);
            mind.study(question, today);
        }
    }
    let longest_break = [1, 1, 7, 21, 45][rng.usize(..5)];
    today = today + rng.i32(0..=longest_break);

    let (history, blueprint) = (diary.history(), &catalog.blueprints[0]);
    let readiness = Readiness::new(blueprint, catalog, &history, today);
    let paper = mock::draw(blueprint, catalog, &history, rng);
    let right = paper.iter().filter(|&&item| mind.is_right(catalog.get(item).unwrap(), today, rng)).count();
    Outcome {
        forgetting: mind.forgetting,
        attempts: readiness.attempts,
        estimate: readiness.estimate.unwrap(),
        score: right as f64 / paper.len() as f64,
    }
}

/// The same learner follows the plan for one to three weeks, and sits a mock on the day. Gives each study day's
/// forecast, and the score.
pub fn follow_plan(catalog: &Catalog, ability: f64, rng: &mut Rng) -> (Vec<Estimate>, f64) {
    let (mut mind, mut diary) = (Mind::new(catalog, ability, rng), Diary::default());
    let (days, blueprint, mut forecasts) = (rng.i32(7..=21), &catalog.blueprints[0], Vec::new());
    diary.set(Setting::ExamDay(Some(START + days)));
    diary.set(Setting::Minutes(rng.u16(10..=30)));
    for today in (0..days).filter(|day| day % 7 < 5).map(|day| START + day) {
        let history = diary.history();
        let plan = Plan::new(catalog, &history, today);
        forecasts.extend(on_exam_day(blueprint, catalog, &history, today, plan.pacing.as_ref().unwrap()));
        let answer = |item: ItemId| {
            let question = catalog.get(item).unwrap();
            mind.topics[question.topic].1.get_or_insert(today);
            let is_right =
                if history.has_seen(item) { rng.f64() < 0.9 } else { mind.is_right(question, today, rng) };
            mind.study(question, today);
            answered(item, Grade::of(is_right), Mode::Review)
        };
        diary.add_all(today, plan.queue(catalog).into_iter().map(answer).collect());
    }
    let paper = mock::draw(blueprint, catalog, &diary.history(), rng);
    let right = paper.iter().filter(|&&item| mind.is_right(catalog.get(item).unwrap(), START + days, rng));
    (forecasts, right.count() as f64 / paper.len() as f64)
}
