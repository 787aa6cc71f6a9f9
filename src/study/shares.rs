//! The time before an exam, shared out among the goal's topics, and the order in which they are taught.

use super::attendance::Attendance;
use super::habit::WeeklyGoal;
use super::pace::mean_new_share;
use super::portion::{Dawn, LEAST_CORE, Need, Portion, Usual};
use super::skips::Backlog;
use super::speed::seconds_a_question;
use super::syllabus::{LONGEST_RUN, Strand, Syllabus, sorted, those_first};
use super::teaching::Reading;
use super::{Catalog, History};
use crate::bank::ItemId;
use crate::progress::Day;

/// The shares are to be taught this many study days early, in case days are missed, but no more than this part of them.
const SPARE_DAYS: f32 = 1.5;
const MAX_SPARE_SHARE: f32 = 0.15;
/// A day holds this many topics, or one for each five minutes of a longer day.
const TOPICS_A_DAY: usize = 4;
const WEAK_WEIGHT: f32 = 2.0;

pub struct Shares<'a> {
    /// In the course's order, without the topics that are left out.
    portions: Vec<Portion<'a>>,
    passed: Vec<&'a Strand>,
    backlog: Backlog,
    /// The last day on which the plan brought a new question.
    last_study_day: Option<Day>,
    /// Whether there is no time even for one question from each objective.
    is_overdrawn: bool,
    /// The study days in which the shares are to be taught.
    days: f32,
}

impl<'a> Shares<'a> {
    pub fn new(
        syllabus: &'a Syllabus,
        catalog: &Catalog,
        history: &History,
        day: Day,
        days_left: i32,
    ) -> Self {
        let (passed, open): (Vec<&Strand>, Vec<&Strand>) =
            syllabus.strands().iter().partition(|strand| strand.is_left_out());
        let seconds_a_day = mean_new_share(days_left) * f32::from(history.settings.minutes) * 60.0;
        let seconds_by_limit =
            history.settings.new_limit.map_or(0.0, |new| seconds_a_day / f32::from(new.max(1)));
        let dawn = Dawn {
            history,
            day,
            seconds_each: seconds_a_question(history, day).max(seconds_by_limit),
            backlog: Backlog::before(day, history),
            has_essentials: open.iter().any(|strand| strand.has_essentials()),
        };
        let (usual, mut reading) = (Usual::of(syllabus, &dawn), Reading::at_dawn(catalog, history, day));
        let portions: Vec<Portion> =
            open.into_iter().map(|strand| Portion::new(strand, &dawn, usual, &mut reading)).collect();

        let attendance = Attendance::before(day, history);
        // Today counts whole, and the eve is for reviews.
        let coming = (days_left - 2).max(0) as f32 * attendance.expected(WeeklyGoal::of(history), days_left);
        let spare = SPARE_DAYS.min(MAX_SPARE_SHARE * (attendance.studied as f32 + 1.0 + coming));
        let days = 1.0 + (coming - spare).max(0.0);
        let last_study_day = portions.iter().filter_map(|portion| portion.last_taught).max();
        let mut shares =
            Self { portions, passed, backlog: dawn.backlog, last_study_day, is_overdrawn: false, days };
        shares.share_out(days * seconds_a_day);
        shares
    }

    /// Every objective gets a question, and then its part by weight. Other topics get their whole core or nothing.
    fn share_out(&mut self, seconds: f32) {
        let weight = |only: fn(&Portion) -> bool| -> f32 {
            self.portions.iter().filter(|portion| only(portion)).map(|portion| portion.strand.weight).sum()
        };
        let for_objectives = seconds * weight(is_objective) / weight(|_| true).max(f32::MIN_POSITIVE);
        self.portions.iter_mut().for_each(|portion| portion.share = is_objective(portion).into());
        self.is_overdrawn = self.seconds() > seconds;
        self.deepen(for_objectives);

        let mut left = seconds - self.seconds();
        for index in self.by_priority() {
            let portion = &mut self.portions[index];
            if portion.share == 0 {
                let cost = portion.seconds(portion.core);
                left -= cost;
                if left >= 0.0 || cost == 0.0 || portion.last_taught.is_some() {
                    portion.share = portion.core;
                }
            }
        }
        if left >= 0.0 {
            self.deepen(seconds);
        }
    }

    fn seconds(&self) -> f32 {
        self.portions.iter().map(|portion| portion.seconds(portion.share)).sum()
    }

    /// Lengthens the shares that there are, in step with their weights, until they take `seconds` in all.
    fn deepen(&mut self, seconds: f32) {
        let mut turns = Vec::new();
        for (index, portion) in self.portions.iter().enumerate().filter(|(_, portion)| portion.share > 0) {
            turns.extend((portion.share..portion.most()).map(|number| (0, turn(portion, number), index)));
        }
        let mut left = seconds - self.seconds();
        for index in sorted(turns) {
            let portion = &mut self.portions[index];
            left -= portion.parts[portion.share].seconds;
            if left < 0.0 {
                return;
            }
            portion.share += 1;
        }
    }

    /// Which topics get time first: those begun, the weak, one from each module, and then the modules in step with
    /// their weights. A module gives its topics in the course's order, with the peripheral ones last of all.
    fn by_priority(&self) -> Vec<usize> {
        let (mut ranked, mut start) = (Vec::new(), 0);
        for module in self.portions.chunk_by(|a, b| a.strand.module == b.strand.module) {
            let weight: f32 = module.iter().map(|portion| portion.strand.weight).sum();
            let places = those_first(0..module.len(), |place| module[place].need != Need::Peripheral);
            for (seat, place) in places.enumerate() {
                let class = match module[place].need {
                    _ if module[place].last_taught.is_some() => 0,
                    Need::Weak | Need::Doubtful => 1,
                    _ if seat == 0 => 2,
                    Need::Usual | Need::Presumed => 3,
                    Need::Peripheral => 4,
                };
                ranked.push((class, (seat as f32 + 0.5) / weight, start + place));
            }
            start += module.len();
        }
        sorted(ranked)
    }

    /// In what order they are taught: the one under way, the weak, the others as the course has them but with
    /// weighted domains side by side, the peripheral, and then the presumed.
    fn as_taught(&self) -> Vec<&Portion<'a>> {
        let is_all = self.portions.iter().all(|portion| portion.share == portion.most());
        let mut ranked = Vec::new();
        for module in self.portions.chunk_by(|a, b| a.strand.module == b.strand.module) {
            for (place, portion) in module.iter().enumerate() {
                let is_under_way =
                    portion.last_taught.is_some() && portion.last_taught == self.last_study_day;
                let class = match portion.need {
                    Need::Presumed => 4,
                    _ if is_under_way => 0,
                    Need::Peripheral if !is_all => 3,
                    Need::Weak => 1,
                    _ => 2,
                };
                let turn = match portion.strand.published {
                    // So short a round may not be finished.
                    Some(_) if self.is_overdrawn => -portion.strand.weight,
                    Some(weight) => (place as f32 + 0.5) / weight as f32,
                    None => f32::MAX,
                };
                ranked.push((class, turn, portion));
            }
        }
        sorted(ranked)
    }

    /// Every unseen question: each topic's share in one piece, then what more time would bring.
    pub fn order(&self, history: &History) -> Vec<ItemId> {
        let (closed, open): (Vec<&Portion>, Vec<&Portion>) =
            self.as_taught().into_iter().partition(|portion| portion.is_closed(self.last_study_day));
        let shares = open.into_iter().chain(closed).flat_map(|portion| portion.unseen(0, portion.share));
        let left_out = self.by_priority().into_iter().map(|index| &self.portions[index]);
        let cores = left_out.filter(|portion| portion.share == 0).flat_map(|own| own.unseen(0, own.core));

        let mut runs = Vec::new();
        for portion in &self.portions {
            let (taken, all) =
                (if portion.share == 0 { portion.core } else { portion.share }, portion.parts.len());
            for from in (taken..all).step_by(LONGEST_RUN) {
                let run = portion.unseen(from, all.min(from + LONGEST_RUN));
                runs.extend(
                    run.map(|item| ((portion.need == Need::Presumed).into(), turn(portion, from), item)),
                );
            }
        }
        for strand in &self.passed {
            let unseen = strand.essentials_first(history).enumerate();
            runs.extend(
                unseen.map(|(number, item)| (1, ((number / LONGEST_RUN) as f32 + 0.5) / strand.weight, item)),
            );
        }
        self.backlog.arrange(&Vec::from_iter(shares.chain(cores).chain(sorted(runs))))
    }

    /// The most that a day should have. Meeting every objective in time comes first.
    pub fn topics_a_day(&self, minutes: u16) -> usize {
        let to_teach = self.portions.iter().filter(|own| is_objective(own) && !own.strand.is_passed);
        let unmet = to_teach.filter(|own| own.last_taught.is_none()).count();
        // One more may be under way.
        let needed = (unmet as f32 / self.days).ceil() as usize + 1;
        TOPICS_A_DAY.max(usize::from(minutes) / 5).max(needed)
    }

    /// The topics that have had their share, though not all their questions, and have no skip still to return.
    pub fn covered(&self) -> Vec<usize> {
        let is_covered = |portion: &&Portion| {
            !portion.parts.iter().any(|part| self.backlog.returns(part.item))
                && portion.is_closed(self.last_study_day)
                && portion.met(portion.parts.len()) >= LEAST_CORE
        };
        self.portions.iter().filter(is_covered).map(|portion| portion.strand.topic).collect()
    }
}

/// Whether it is in a domain with a published weight.
fn is_objective(portion: &Portion) -> bool {
    portion.strand.published.is_some()
}

/// The lower it is, the sooner a topic has its question of this number.
fn turn(portion: &Portion, number: usize) -> f32 {
    (number as f32 + 0.5) / portion.strand.weight / if portion.need == Need::Weak { WEAK_WEIGHT } else { 1.0 }
}
