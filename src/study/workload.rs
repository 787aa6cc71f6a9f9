//! The daily plan, played forward to the exam.

use super::due::due_day;
use super::pace::{FARTHEST_EXAM, Pace};
use super::speed::{Spent, seconds_a_question};
use super::teaching::Reading;
use super::{Catalog, History, Memory, Record, Settings};
use crate::bank::ItemId;
use crate::progress::{Day, Grade};

/// Taken to be the learner's, with the weight of this many attempts, until their own first attempts say more.
const USUAL_FIRST_ATTEMPTS: (f32, f32) = (0.6, 20.0);
const MINUTES_STEP: u16 = 5;
/// The minutes advised leave this much slack, for a run of misses.
const SLACK: f32 = 1.15;

pub struct Workload {
    days_left: i32,
    /// The seconds of reading that the first none, one, two and so on of the unseen questions bring.
    reading: Vec<f32>,
    /// Expected reviews on each coming day, of the questions already met.
    standing: Vec<f32>,
    /// Expected reviews of one new question on each day after it is met.
    follow_up: Vec<f32>,
    today: Spent,
    seconds_each_today: f32,
}

/// For one day.
#[derive(Clone, Copy)]
pub struct Limits {
    seconds: f32,
    new: usize,
    reviews: f32,
    /// What a question takes, after today.
    pub seconds_each: f32,
    /// The chance that it is a study day.
    pub study_share: f32,
    /// From 0 to 1. The higher it is, the later the first day off.
    pub phase: f32,
}

impl Limits {
    pub fn of(settings: &Settings, seconds_each: f32, study_share: f32) -> Self {
        Self {
            seconds: f32::from(settings.minutes) * 60.0,
            new: settings.new_limit.map_or(usize::MAX, usize::from),
            reviews: settings.review_limit.map_or(f32::INFINITY, f32::from),
            seconds_each,
            study_share,
            phase: 0.5,
        }
    }

    /// For a learner who gets this many times as much done.
    pub fn scaled(self, factor: f32) -> Self {
        Self { seconds: self.seconds * factor, ..self }
    }

    fn without_slack(self) -> Self {
        self.scaled(1.0 / SLACK)
    }
}

pub struct Outcome {
    pub seen: usize,
    pub share_reviewed: f32,
    /// Whether everything was seen and reviewed.
    fits: bool,
}

impl Workload {
    /// It goes by the answers before today.
    pub fn new(
        scheduled: &[&Record],
        unseen: &[ItemId],
        catalog: &Catalog,
        history: &History,
        today: Day,
        days_left: i32,
    ) -> Self {
        let days = days_left.min(FARTHEST_EXAM) as usize;
        let retention = history.settings.retention();
        let mut standing = vec![0.0; days];
        for record in scheduled {
            let due = due_day(record, &history.settings, today).max(today);
            // One branch a question keeps this quick. The retention stands in for the lapses left out.
            let (mut memory, mut day, mut elapsed) =
                (record.memory, (due - today) as usize, record.days_since(due));
            while let Some(load) = standing.get_mut(day) {
                *load += 1.0 / retention;
                memory = Memory::after(Some(memory), elapsed, Grade::Good);
                elapsed = memory.interval(retention) as u32;
                day += elapsed as usize;
            }
        }
        let (mut reading, mut total) = (Reading::new(catalog, history, today), 0.0);
        let running = unseen.iter().map(|&item| {
            total += reading.add(item) as f32;
            total
        });
        let mut workload = Self {
            days_left,
            reading: [0.0].into_iter().chain(running).collect(),
            standing,
            follow_up: Vec::new(),
            today: Spent::on(catalog, history, today),
            seconds_each_today: seconds_a_question(history, today),
        };
        workload.go_by_first_attempts(scheduled, today, retention);
        workload
    }

    /// New questions will be missed as often as those met before this day were.
    pub fn go_by_first_attempts(&mut self, scheduled: &[&Record], before: Day, retention: f32) {
        let (usual, mut attempts) = USUAL_FIRST_ATTEMPTS;
        let mut hits = usual * attempts;
        for hit in scheduled.iter().filter_map(|own| own.first_hit.filter(|_| own.first_day < before)) {
            hits += f32::from(hit);
            attempts += 1.0;
        }
        self.follow_up = vec![0.0; self.standing.len()];
        for (grade, share) in [(Grade::Good, hits / attempts), (Grade::Again, 1.0 - hits / attempts)] {
            spread(&mut self.follow_up, Memory::after(None, 0, grade), share, retention);
        }
    }

    pub fn unseen(&self) -> usize {
        self.reading.len() - 1
    }

    /// After today and before the eve.
    pub fn days_between(&self) -> usize {
        self.standing.len().saturating_sub(2)
    }

    /// Whether most of today is still to come.
    pub fn is_today_ahead(&self, limits: Limits) -> bool {
        2.0 * self.today.in_all < limits.seconds
    }

    pub fn pace(&self, limits: Limits) -> Pace {
        if self.play(limits.without_slack(), Pace::Even).fits {
            Pace::Even
        } else if self.play(limits, Pace::Tight).fits {
            Pace::Tight
        } else {
            Pace::Short
        }
    }

    pub fn minutes_needed(&self, Limits { seconds_each, study_share, .. }: Limits) -> Option<u16> {
        let is_enough = |minutes: u16| {
            let settings = Settings { minutes, ..Settings::default() };
            let limits = Limits::of(&settings, seconds_each, study_share).without_slack();
            [Pace::Even, Pace::Tight].into_iter().any(|pace| self.play(limits, pace).fits)
        };
        let choices: Vec<u16> = (MINUTES_STEP..=Settings::MAX_MINUTES).step_by(MINUTES_STEP.into()).collect();
        choices.get(choices.partition_point(|&minutes| !is_enough(minutes))).copied()
    }

    pub fn play(&self, limits: Limits, pace: Pace) -> Outcome {
        let (mut due, unseen) = (self.standing.clone(), self.unseen());
        let (mut seen, mut waiting, mut is_seen_in_time) = (0, 0.0, false);
        let mut days_earned = limits.phase;
        for day in 0..due.len() {
            let days_left = (due.len() - day) as i32;
            // Missed days are spread evenly. Today is not one of them, and nor is the eve.
            if day > 0 && days_left > 1 {
                days_earned += limits.study_share;
                if days_earned < 1.0 {
                    waiting += due[day];
                    continue;
                }
                days_earned -= 1.0;
            }
            let (spent, seconds_each) = match day {
                0 => (self.today, self.seconds_each_today),
                _ => (Spent::default(), limits.seconds_each),
            };
            let room = (limits.seconds - spent.in_all).max(0.0);
            let share =
                (unseen - seen + spent.new).div_ceil(pace.days_to_share(days_left, limits.study_share));
            let quota = share.min(limits.new).saturating_sub(spent.new).min(unseen - seen);
            let cost = |new: usize| new as f32 * seconds_each + self.reading[seen + new] - self.reading[seen];
            let fitting = |seconds: f32| (1..=quota).take_while(|&new| cost(new) <= seconds).count();

            let kept = (pace.share_kept(days_left) * limits.seconds - spent.on_new).min(room);
            let for_reviews = room - cost(fitting(kept));
            let reviews = (waiting + due[day]).min(for_reviews / seconds_each).min(limits.reviews);
            waiting += due[day] - reviews;
            let is_idle = spent.in_all == 0.0 && reviews < 0.5;
            let new =
                fitting(room - reviews * seconds_each).max(fitting(kept)).max(quota.min(is_idle.into()));
            seen += new;
            // The last day but one still leaves a day to review on.
            is_seen_in_time |= seen == unseen && (days_left > 1 || self.days_left == 1);
            for (load, follow_up) in due[day..].iter_mut().zip(&self.follow_up) {
                *load += new as f32 * follow_up;
            }
        }
        let share_reviewed = 1.0 - waiting / due.iter().sum::<f32>().max(1.0);
        Outcome { seen, share_reviewed, fits: is_seen_in_time && waiting < 0.5 }
    }
}

/// Adds the reviews that follow from a memory formed on day 0, over every likely run of hits and misses.
fn spread(days: &mut [f32], memory: Memory, share: f32, retention: f32) {
    const NEGLIGIBLE: f32 = 0.005;
    let interval = memory.interval(retention) as u32;
    let Some(later @ [_, ..]) = days.get_mut(interval as usize..).filter(|_| share > NEGLIGIBLE) else {
        return;
    };
    later[0] += share;
    let recall = memory.recall(interval);
    for (grade, chance) in [(Grade::Good, recall), (Grade::Again, 1.0 - recall)] {
        spread(later, Memory::after(Some(memory), interval, grade), share * chance, retention);
    }
}
