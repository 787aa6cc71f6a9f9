//! What the log says about the learner. It is derived, and can be rebuilt at any time.

use std::collections::BTreeMap;
use std::sync::Arc;

use fnv::{FnvHashMap, FnvHashSet};
use serde::{Deserialize, Serialize};

use super::Memory;
use super::mock_conditions::Conditions;
use crate::bank::{ItemId, Listed};
use crate::progress::entry::{Slot, slot_of};
use crate::progress::{Aim, Answer, Day, Entry, EntryKind, ExamRecord, Grade, Mark, Mode, Setting};

/// Missed on this many days, a question needs its lesson rather than another review.
const TROUBLE_DAYS: u16 = 4;
/// With this stability, in days, it has been learnt after all.
const SETTLED_DAYS: f32 = 14.0;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct History {
    pub records: FnvHashMap<ItemId, Record>,
    pub days: BTreeMap<Day, Tally>,
    pub settings: Settings,
    /// Finished mocks, oldest first.
    pub exams: Vec<(Day, Arc<ExamRecord>)>,
    pub(super) marks: FnvHashSet<(Mark, ItemId)>,
    /// Questions that a mock has shown, answered or not.
    pub(super) shown: FnvHashSet<ItemId>,
    pub(super) entries: FnvHashMap<Slot, Arc<Entry>>,
}

/// A question that has been answered at least once.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub memory: Memory,
    pub first_day: Day,
    /// Whether the first attempt hit the key. Absent if it was no fair test: the question had been
    /// shown before, or was answered beside its lesson.
    pub first_hit: Option<bool>,
    /// Whether it was first met in the daily plan, and not in a test, a lesson or practice.
    pub is_from_plan: bool,
    pub last_day: Day,
    pub last_grade: Grade,
    pub days_missed: u16,
    last_missed: Option<Day>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub answers: u32,
    pub right: u32,
    pub seconds: u32,
    /// Questions met for the first time, and questions reviewed, in the daily plan.
    pub planned_new: u32,
    pub planned_reviews: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub goal: Vec<String>,
    pub exam_day: Option<Day>,
    pub minutes: u16,
    pub new_limit: Option<u16>,
    pub review_limit: Option<u16>,
    pub retention_percent: u8,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            goal: Vec::new(),
            exam_day: None,
            minutes: 20,
            new_limit: None,
            review_limit: None,
            retention_percent: 90,
        }
    }
}

impl Settings {
    pub const MAX_MINUTES: u16 = 600;
    #[deprecated(note = "renamed to `MAX_MINUTES`")]
    pub const MOST_MINUTES: u16 = Self::MAX_MINUTES;

    pub fn retention(&self) -> f32 {
        f32::from(self.retention_percent) / 100.0
    }

    pub fn aim(&self) -> Aim {
        Aim { goal: self.goal.clone(), exam_day: self.exam_day, minutes: self.minutes }
    }

    /// The setting as it is stored: a change to part of the aim states all of it.
    pub(super) fn completed(&self, setting: Setting) -> Setting {
        let aim = self.aim();
        match setting {
            Setting::Goal(goal) => Setting::Aim(Aim { goal, ..aim }),
            Setting::ExamDay(exam_day) => Setting::Aim(Aim { exam_day, ..aim }),
            Setting::Minutes(minutes) => Setting::Aim(Aim { minutes, ..aim }),
            other => other,
        }
    }

    pub(super) fn apply(&mut self, setting: &Setting) {
        match setting {
            Setting::Goal(goal) => self.goal.clone_from(goal),
            Setting::ExamDay(day) => self.exam_day = *day,
            Setting::Minutes(minutes) => self.minutes = (*minutes).clamp(1, Self::MAX_MINUTES),
            Setting::NewLimit(limit) => self.new_limit = *limit,
            Setting::ReviewLimit(limit) => self.review_limit = *limit,
            Setting::Retention(percent) => self.retention_percent = (*percent).clamp(70, 99),
            Setting::Aim(Aim { goal, exam_day, minutes }) => {
                (self.goal, self.exam_day) = (goal.clone(), *exam_day);
                self.apply(&Setting::Minutes(*minutes));
            }
        }
    }
}

impl Record {
    pub fn days_since(&self, day: Day) -> u32 {
        (day - self.last_day).max(0) as u32
    }

    pub fn recall_on(&self, day: Day) -> f32 {
        self.memory.recall(self.days_since(day))
    }

    pub fn is_troublesome(&self) -> bool {
        self.days_missed >= TROUBLE_DAYS && !self.is_settled()
    }

    pub fn is_settled(&self) -> bool {
        self.memory.stability >= SETTLED_DAYS
    }
}

impl History {
    pub fn is_marked(&self, mark: Mark, item: ItemId) -> bool {
        self.marks.contains(&(mark, item))
    }

    /// What the last entry of this kind says about the subject.
    pub fn entry<T: EntryKind>(&self, subject: ItemId) -> Option<T> {
        self.entries.get(&slot_of::<T>(subject))?.read()
    }

    /// The last entry of this kind for each subject, in no order.
    pub fn entries<T: EntryKind>(&self) -> impl Iterator<Item = T> {
        self.entries.values().filter_map(|entry| entry.read())
    }

    pub fn has_seen(&self, item: ItemId) -> bool {
        self.records.contains_key(&item) || self.shown.contains(&item)
    }

    /// A reserved question stays hidden until a mock has shown it.
    pub fn may_study(&self, item: ItemId, question: &impl Listed) -> bool {
        !question.place().reserved || self.has_seen(item)
    }

    /// Whether it was missed on the last day that it was asked. A retry minutes after the answer proves little.
    pub fn last_missed(&self, item: ItemId) -> bool {
        self.records.get(&item).is_some_and(|record| record.last_missed >= Some(record.last_day))
    }

    pub fn ever_missed(&self, item: ItemId) -> bool {
        self.records.get(&item).is_some_and(|record| record.days_missed > 0)
    }

    /// The day of the first attempt and whether it was right, if it was a fair test. A blank in a mock is wrong.
    pub fn first_try(&self, item: ItemId) -> Option<(Day, bool)> {
        self.records.get(&item).and_then(|record| Some((record.first_day, record.first_hit?)))
    }

    pub fn exam(&self, id: ItemId) -> Option<&(Day, Arc<ExamRecord>)> {
        self.exams.iter().find(|(_, record)| record.id == id)
    }

    pub fn tally(&self, day: Day) -> Tally {
        self.days.get(&day).copied().unwrap_or_default()
    }

    /// `hit` says whether the key was given. It differs from the grade when the learner guessed.
    pub(super) fn answer(&mut self, Answer { question, grade, mode, seconds }: Answer, hit: bool, day: Day) {
        let before = self.records.get(&question).copied();
        let tally = self.days.entry(day).or_default();
        tally.answers += 1;
        tally.right += u32::from(hit);
        tally.seconds = tally.seconds.saturating_add(seconds.into());
        if mode == Mode::Review {
            tally.planned_new += u32::from(before.is_none());
            tally.planned_reviews += u32::from(before.is_some_and(|record| record.last_day != day));
        }

        let first_hit = (mode != Mode::Lesson && !self.shown.contains(&question)).then_some(hit);
        let record = self.record_after(question, day, grade);
        let first = Record { first_hit, is_from_plan: mode == Mode::Review, ..record };
        self.records.insert(question, if before.is_some() { record } else { first });
    }

    pub(super) fn conditions_of(&self, record: &ExamRecord) -> Conditions {
        self.entry(record.id).unwrap_or_else(|| Conditions::inferred(record))
    }

    /// Takes in a finished mock, whose answers have been taken in already.
    pub(super) fn examine(&mut self, record: &Arc<ExamRecord>, day: Day) {
        let conditions = self.conditions_of(record);
        for miss in record.answers.iter().filter(|answer| !answer.right && conditions.was_opened(answer)) {
            let item = miss.ask.question;
            let before = self.records.get(&item);
            // A blank is no answer in the log, but is scheduled like a wrong one.
            if before.is_none_or(|record| record.last_day != day || record.last_grade.is_right()) {
                let first_hit =
                    before.map_or((!miss.seen_before).then_some(false), |record| record.first_hit);
                self.records.insert(item, Record { first_hit, ..self.record_after(item, day, Grade::Again) });
            }
        }
        self.exams.push((day, record.clone()));
    }

    /// The record that answering on `day` would leave.
    pub(super) fn record_after(&self, item: ItemId, day: Day, grade: Grade) -> Record {
        let mut record = match self.records.get(&item) {
            // Only a miss, and the answer that mends it, count twice in a day. Otherwise drilling
            // would pass for spaced practice.
            Some(before)
                if before.days_since(day) == 0 && grade.is_right() && before.last_grade.is_right() =>
            {
                *before
            }
            Some(before) => Record {
                memory: Memory::after(Some(before.memory), before.days_since(day), grade),
                ..*before
            },
            None => Record {
                memory: Memory::after(None, 0, grade),
                first_day: day,
                first_hit: None,
                is_from_plan: false,
                last_day: day,
                last_grade: grade,
                days_missed: 0,
                last_missed: None,
            },
        };
        (record.last_day, record.last_grade) = (day, grade);
        if !grade.is_right() && record.last_missed != Some(day) {
            record.days_missed = record.days_missed.saturating_add(1);
            record.last_missed = Some(day);
        }
        record
    }
}
