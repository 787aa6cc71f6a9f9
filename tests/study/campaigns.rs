//! Simulated learners follow a plan for some weeks, and then sit an exam. See docs/scheduling.md.

use fastrand::Rng;
use fnv::FnvHashMap;
use warpwise::bank::{Blueprint, ItemId, Listing};
use warpwise::progress::{Action, Answer, Day, Grade, Mode, Setting};
use warpwise::study::grade::chance;
use warpwise::study::habit::WeeklyGoal;
use warpwise::study::plan::Plan;
use warpwise::study::readiness::{Estimate, on_exam_day};
use warpwise::study::{History, Pacing, Reach, Scope, mock, teaching};

use crate::reviews_first;
use crate::support::{CATALOG, Diary, START};

const FEEDBACK_SECONDS: f32 = 10.0;
/// No constant was chosen on this seed or a later one.
pub const UNTUNED: u64 = 5000;

/// Its memory follows rules of its own, and not FSRS.
#[derive(Clone, Copy)]
pub struct Kind {
    pub name: &'static str,
    /// The share of questions known before any study.
    known: f32,
    /// The share of a topic that understanding it gives, beyond the questions met.
    insight: f32,
    /// The days for which a fact lasts after one reading, and what each later day of review multiplies that by.
    lasts: (f32, f32),
    forgets_exponentially: bool,
    answer_seconds: u16,
    /// The share of days on which they study.
    attendance: f32,
    /// The days of each week on which they never do.
    days_off: u64,
}

const AVERAGE: Kind = Kind {
    name: "Average",
    known: 0.3,
    insight: 0.3,
    lasts: (4.0, 2.5),
    forgets_exponentially: false,
    answer_seconds: 20,
    attendance: 1.0,
    days_off: 0,
};

pub const KINDS: [Kind; 6] = [
    AVERAGE,
    Kind { name: "Beginner", known: 0.05, lasts: (2.0, 2.2), answer_seconds: 28, ..AVERAGE },
    Kind { name: "Experienced", known: 0.65, lasts: (8.0, 3.0), answer_seconds: 14, ..AVERAGE },
    Kind { name: "Forgetful", lasts: (6.0, 2.5), forgets_exponentially: true, ..AVERAGE },
    Kind { name: "By rote", insight: 0.0, ..AVERAGE },
    Kind { name: "Irregular", attendance: 0.7, ..AVERAGE },
];

/// Each sets a week's goal and keeps it, and no more.
pub const PART_TIMERS: [Kind; 2] =
    [Kind { name: "Five days", days_off: 2, ..AVERAGE }, Kind { name: "Three days", days_off: 4, ..AVERAGE }];

#[derive(Clone, Copy)]
pub struct Case {
    pub goal: &'static str,
    pub days: i32,
    pub minutes: u16,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Method {
    /// The plan. The learner stops when the day's minutes are up, so that both methods have the same.
    Plan,
    ReviewsFirst,
    /// The plan, with the lessons' steps, and each session finished.
    AsTheAppRuns,
}

pub struct Outcome {
    /// Expected, from 0 to 1.
    pub score: f32,
    pub topics_met: usize,
    /// One from the start of each study day, and one from the end of the first.
    pub forecasts: Vec<Forecast>,
    pub after_first_session: Forecast,
    /// Of each study day: the topics of its new questions, and the minutes that it took.
    pub days: Vec<(usize, f32)>,
    /// Of the score, on each study day that had one.
    pub score_forecasts: Vec<Estimate>,
    /// On one paper, with the course's own kinds of question.
    pub mock_score: f64,
}

/// What the goal page said, and what came of it.
pub struct Forecast {
    pub pacing: Pacing,
    unseen: usize,
    /// From then on. The days are without the eve.
    questions_met: usize,
    pub days_studied: usize,
}

impl Forecast {
    /// What the page makes of a figure for the days that were really studied.
    fn for_days_studied(&self, figure: usize) -> f32 {
        let Reach { study_days, missed_day, extra_day, .. } = self.pacing.reach;
        let extra = self.days_studied as f32 - study_days as f32;
        let percent = extra * if extra < 0.0 { missed_day } else { extra_day } as f32;
        (figure as f32 * (1.0 + percent / 100.0)).clamp(0.0, self.unseen as f32)
    }

    /// Whether the questions met were inside the range shown, or within 15% of a single figure.
    pub fn held(&self) -> bool {
        let figure = self.for_days_studied(self.pacing.will_see);
        let [low, high] = match &self.pacing.reach.range {
            Some(range) => [*range.start(), *range.end()].map(|end| self.for_days_studied(end).round()),
            None => [0.85 * figure, 1.15 * figure],
        };
        (low..=high).contains(&(self.questions_met as f32))
    }

    /// The questions met, in per cent of the figure for a usual pace.
    pub fn percent_met(&self) -> f32 {
        100.0 * self.questions_met as f32 / self.for_days_studied(self.pacing.will_see).max(1.0)
    }
}

struct Trace {
    day: Day,
    lasts: f32,
}

struct Mind {
    kind: Kind,
    seed: u64,
    traces: FnvHashMap<ItemId, Trace>,
    /// By topic: its questions that can be studied.
    topics: Vec<Vec<ItemId>>,
}

impl Mind {
    /// The same for this learner each time that it is asked.
    fn luck(&self, subject: u64) -> f32 {
        Rng::with_seed(self.seed ^ subject.wrapping_mul(0x9e37_79b9_7f4a_7c15)).f32()
    }

    fn recall(&self, item: ItemId, today: Day) -> f32 {
        self.traces.get(&item).map_or(0.0, |Trace { day, lasts }| {
            let age = (today - *day) as f32 / lasts;
            if self.kind.forgets_exponentially { (-age).exp() } else { (1.0 + age).powf(-0.5) }
        })
    }

    /// The chance of knowing it from before, or from understanding its topic, whose first facts add the most.
    fn background(&self, question: &Listing, topic: usize, today: Day) -> f32 {
        let known = self.kind.known * (0.5 + self.luck(topic as u64));
        if self.luck(question.item.bits()) < known {
            return 1.0;
        }
        let held: f32 = self.topics[topic].iter().map(|&item| self.recall(item, today)).sum();
        self.kind.insight * (1.0 - (-held / 3.0).exp())
    }

    fn chance_right(&self, question: &Listing, topic: usize, recall: f32, guess: f32, today: Day) -> f32 {
        1.0 - (1.0 - self.background(question, topic, today)) * (1.0 - recall) * (1.0 - guess)
    }

    /// A review strengthens a fact more the more it had faded, and a miss less than a hit.
    fn study(&mut self, item: ItemId, today: Day, is_right: bool) {
        let ((first, growth), recall) = (self.kind.lasts, self.recall(item, today));
        let effort = (4.0 * (1.0 - recall)).min(1.0) * if is_right { 1.0 } else { 0.3 };
        let lasts =
            self.traces.get(&item).map_or(first, |trace| trace.lasts * (1.0 + (growth - 1.0) * effort));
        self.traces.insert(item, Trace { day: today, lasts });
    }

    /// Each question of the exam is new. Six in ten turn on the same fact as one that could be studied.
    fn score(&self, blueprint: &Blueprint, day: Day, guess: fn(ItemId) -> f32) -> f32 {
        let of_domain = |module: usize| {
            let twins = CATALOG
                .topics_in(module)
                .flat_map(|topic| self.topics[topic].iter().map(move |&item| (topic, item)));
            let chances: Vec<f32> = twins
                .map(|(topic, item)| {
                    self.chance_right(
                        CATALOG.listing(item).unwrap(),
                        topic,
                        0.6 * self.recall(item, day),
                        guess(item),
                        day,
                    )
                })
                .collect();
            chances.iter().sum::<f32>() / chances.len() as f32
        };
        let total: u32 = blueprint.domains.iter().map(|(_, weight)| weight).sum();
        blueprint.domains.iter().map(|&(module, weight)| of_domain(module) * weight as f32).sum::<f32>()
            / total as f32
    }
}

pub fn run(case: Case, kind: Kind, method: Method, seed: u64) -> Outcome {
    let goal = Scope::new(&CATALOG, &[case.goal.into()]);
    let mut mind =
        Mind { kind, seed, traces: FnvHashMap::default(), topics: vec![Vec::new(); CATALOG.topics.len()] };
    for (item, question) in CATALOG.listed().filter(|(_, question)| !question.reserved) {
        goal.home_of(question).into_iter().for_each(|topic| mind.topics[topic].push(item));
    }
    let mut diary = Diary::default();
    diary.set(Setting::Goal(vec![case.goal.into()]));
    diary.set(Setting::ExamDay(Some(START + case.days)));
    diary.set(Setting::Minutes(case.minutes));
    diary.add(START, Action::Entry(teaching::questions_only(method != Method::AsTheAppRuns).into()));
    if kind.days_off > 0 {
        diary.add(START, Action::Entry(WeeklyGoal(7 - kind.days_off as u8).entry().into()));
    }

    let blueprint = mock::of_goal(&CATALOG, &goal).next().unwrap();
    let (mut rng, mut forecasts, mut score_forecasts) = (Rng::with_seed(seed), Vec::new(), Vec::new());
    let (mut topics_by_day, mut after_first_session) = (Vec::new(), None);
    for today in (0..case.days).map(|day| START + day) {
        // The first day is any one of the week's study days.
        let is_off = ((today - START) as u64 + seed % (7 - kind.days_off)) % 7 >= 7 - kind.days_off;
        if today > START && (is_off || mind.luck(today.0 as u64) >= kind.attendance) {
            continue;
        }
        let history = diary.history();
        let plan = Plan::new(&CATALOG, &history, today);
        let pacing = plan.pacing.as_ref().unwrap();
        forecasts.push((plan.clone(), history.records.len(), today));
        score_forecasts.extend(on_exam_day(blueprint, &CATALOG, &history, today, pacing));
        let queue = match method {
            Method::ReviewsFirst => reviews_first::queue(&history, today, &plan),
            Method::Plan | Method::AsTheAppRuns => plan.queue(&CATALOG),
        };
        topics_by_day.push((today, plan.new_topics(&CATALOG, &history).len()));
        let seconds =
            if method == Method::AsTheAppRuns { f32::INFINITY } else { f32::from(case.minutes) * 60.0 };
        let mut actions = steps(&queue, &history, today);
        actions.extend(session(&mut mind, &goal, &queue, seconds, today, &mut rng));
        diary.add_all(today, actions);
        if today == START {
            let history = diary.history();
            after_first_session =
                Some((Plan::new(&CATALOG, &history, today), history.records.len(), today + 1));
        }
    }
    let on_mock = mind.score(blueprint, START + case.days, guess_at);
    let right = (0..blueprint.length).filter(|_| rng.f32() < on_mock).count();
    let history = diary.history();
    let minutes = |day: Day| {
        let (tally, read) = (history.tally(day), teaching::seconds_read(&history, day));
        ((tally.seconds + read) as f32 + tally.answers as f32 * FEEDBACK_SECONDS) / 60.0
    };
    let judged = |(plan, met, from): (Plan, usize, Day)| Forecast {
        pacing: plan.pacing.unwrap(),
        unseen: plan.unseen,
        questions_met: mind.traces.len() - met,
        days_studied: history
            .days
            .keys()
            .filter(|&&day| day >= from && day < START + (case.days - 1))
            .count(),
    };
    Outcome {
        days: topics_by_day.into_iter().map(|(day, topics)| (topics, minutes(day))).collect(),
        score: mind.score(blueprint, START + case.days, |_| 0.25),
        score_forecasts,
        mock_score: right as f64 / blueprint.length as f64,
        topics_met: mind
            .topics
            .iter()
            .filter(|items| items.iter().any(|item| mind.traces.contains_key(item)))
            .count(),
        forecasts: forecasts.into_iter().map(judged).collect(),
        after_first_session: judged(after_first_session.unwrap()),
    }
}

fn guess_at(item: ItemId) -> f32 {
    chance(&CATALOG.get(item).unwrap().key) as f32
}

/// Records the sections that the day's questions bring as read.
fn steps(queue: &[ItemId], history: &History, today: Day) -> Vec<Action> {
    let reading = teaching::Reading::new(&CATALOG, history, today);
    let steps = queue.iter().flat_map(|&item| reading.steps(item));
    steps.map(|step| Action::Entry(step.entry(&CATALOG, today).into())).collect()
}

/// A miss returns once, and is then right.
fn session(
    mind: &mut Mind,
    goal: &Scope,
    queue: &[ItemId],
    mut seconds: f32,
    today: Day,
    rng: &mut Rng,
) -> Vec<Action> {
    let mut actions = Vec::new();
    for &item in queue {
        if seconds <= 0.0 {
            break;
        }
        let question = CATALOG.listing(item).unwrap();
        let topic = goal.home_of(question).unwrap();
        let guess = guess_at(item);
        let is_right = rng.f32() < mind.chance_right(question, topic, mind.recall(item, today), guess, today);
        mind.study(item, today, is_right);
        let grades: &[Grade] = if is_right { &[Grade::Good] } else { &[Grade::Again, Grade::Good] };
        for &grade in grades {
            let answer =
                Answer { question: item, grade, mode: Mode::Review, seconds: mind.kind.answer_seconds };
            seconds -= f32::from(answer.seconds) + FEEDBACK_SECONDS;
            actions.push(Action::Answered(answer));
        }
    }
    actions
}
