//! One topic before an exam: which of its questions matter most, what they cost, and how badly it is needed.

use super::skips::Backlog;
use super::syllabus::{SPOT_CHECK, Strand, Syllabus, sorted, those_first};
use super::teaching::Reading;
use super::{History, Record};
use crate::bank::ItemId;
use crate::progress::Day;

/// The questions in a topic's core. It is not worth opening for fewer.
pub const LEAST_CORE: usize = 3;
const MAX_CORE: usize = 5;
/// A quick topic's core is lengthened to this, so that four fill the new part of 20 minutes.
const LEAST_CORE_SECONDS: f32 = 200.0;
/// A topic is weak if the share of its first attempts that missed is this far above the learner's own.
const WEAKER_BY: f32 = 0.3;
/// The misses that show more than bad luck: in all, and in a test.
const CLEAR_MISSES: f32 = 3.0;
const CLEAR_FAILURES: f32 = 2.0;
/// One who misses more than this in tests is a beginner, and a single miss says nothing about its topic.
const BEGINNERS_MISSES: f32 = 0.8;
/// With more than this left from the last study day, a topic was cut short and not just given a larger share.
const LOOSE_ENDS: usize = 2;

#[derive(Clone, Copy, PartialEq)]
pub enum Need {
    Weak,
    /// Most of what a test or practice asked of it was missed, but that was little.
    Doubtful,
    Usual,
    /// The learner was placed beyond it, and has not failed it since.
    Presumed,
    /// The course picks out essentials, and it has none.
    Peripheral,
}

/// All but `Part::is_met` is as it stood before the day's plan was begun, so that the plan holds still.
pub struct Portion<'a> {
    pub strand: &'a Strand,
    pub need: Need,
    /// The most important first.
    pub parts: Vec<Part>,
    /// How many of them take the learner once through what matters in the lesson.
    pub core: usize,
    /// How many of them the plan has room for.
    pub share: usize,
    /// The last day on which the plan brought one of them.
    pub last_taught: Option<Day>,
}

pub struct Part {
    pub item: ItemId,
    /// In the lesson's order.
    place: usize,
    /// With its reading. Nothing if it had been met.
    pub seconds: f32,
    is_met: bool,
}

/// What the portions of one day have in common.
pub struct Dawn<'a> {
    pub history: &'a History,
    pub day: Day,
    pub seconds_each: f32,
    pub backlog: Backlog,
    pub has_essentials: bool,
}

impl<'a> Dawn<'a> {
    fn record(&self, item: ItemId) -> Option<&'a Record> {
        self.history.records.get(&item).filter(|record| !record.is_from_plan || record.first_day < self.day)
    }

    /// Of the first attempts in these topics.
    fn misses(&self, strands: &[Strand]) -> Misses {
        let mut misses = Misses::default();
        for (strand, question) in strands.iter().flat_map(|own| own.questions.iter().map(move |it| (own, it)))
        {
            let Some(&Record { first_hit: Some(hit), is_from_plan, .. }) = self.record(question.item) else {
                continue;
            };
            let is_test = !is_from_plan || strand.is_passed && !strand.is_left_out();
            misses.asked += 1.0;
            misses.missed += f32::from(!hit);
            misses.tested += f32::from(is_test);
            misses.failed += f32::from(is_test && !hit);
        }
        misses
    }
}

/// In all, and untaught: in a placement check, a mock, practice or a passed objective.
#[derive(Default)]
struct Misses {
    asked: f32,
    missed: f32,
    tested: f32,
    failed: f32,
}

/// The share of first attempts that the learner misses over the whole goal.
#[derive(Clone, Copy)]
pub struct Usual {
    in_all: f32,
    in_tests: f32,
}

impl Usual {
    pub fn of(syllabus: &Syllabus, dawn: &Dawn) -> Self {
        let Misses { asked, missed, tested, failed } = dawn.misses(syllabus.strands());
        Self { in_all: (missed + 1.0) / (asked + 2.0), in_tests: (failed + 1.0) / (tested + 2.0) }
    }
}

impl<'a> Portion<'a> {
    pub fn new(strand: &'a Strand, dawn: &Dawn, misses: Usual, reading: &mut Reading) -> Self {
        let (places, walk) = by_importance(strand);
        let part = |place: usize| {
            let item = strand.questions[place].item;
            let seconds = match dawn.record(item) {
                Some(_) => 0.0,
                None => dawn.seconds_each + reading.add_as_new(item) as f32,
            };
            Part { item, place, seconds, is_met: dawn.history.records.contains_key(&item) }
        };
        let is_put_off = |place: usize| dawn.backlog.puts_off(strand.questions[place].item);
        let places = sorted(places.into_iter().map(|place| (is_put_off(place).into(), 0.0, place)).collect());
        let parts: Vec<Part> = places.into_iter().map(part).collect();
        let need = need(strand, dawn, misses);
        let usual = walk.clamp(LEAST_CORE, MAX_CORE);
        let core = match need {
            Need::Weak => usual + LEAST_CORE,
            Need::Doubtful => usual + 1,
            Need::Usual => usual,
            Need::Presumed => SPOT_CHECK,
            Need::Peripheral => LEAST_CORE,
        };
        let taught = parts.iter().filter_map(|part| dawn.record(part.item)).filter(|own| own.is_from_plan);
        let last_taught = taught.map(|record| record.first_day).max();
        let mut portion = Self { strand, need, core: core.min(parts.len()), share: 0, last_taught, parts };
        while last_taught.is_none()
            && need != Need::Presumed
            && portion.core < portion.parts.len()
            && portion.seconds(portion.core) < LEAST_CORE_SECONDS
        {
            portion.core += 1;
        }
        portion
    }

    /// The longest that its share can be.
    pub fn most(&self) -> usize {
        if self.need == Need::Presumed { self.core } else { self.parts.len() }
    }

    pub fn seconds(&self, parts: usize) -> f32 {
        self.parts[..parts].iter().map(|part| part.seconds).sum()
    }

    /// Of the first `parts`.
    pub fn met(&self, parts: usize) -> usize {
        self.parts[..parts].iter().filter(|part| part.seconds == 0.0).count()
    }

    /// Whether its turn is over, short of the whole topic. A share grows as the learner gets ahead of the
    /// forecast, and that does not reopen it: the growth waits for a second visit.
    pub fn is_closed(&self, last_study_day: Option<Day>) -> bool {
        let met = self.met(self.share);
        let may_wait = match self.need {
            Need::Weak | Need::Presumed => 0,
            _ if self.share >= self.core && self.met(self.core) + 1 < self.core => 0,
            _ if self.last_taught == last_study_day => LOOSE_ENDS.min(met),
            _ => met,
        };
        met > 0 && self.share < self.most() && self.share - met <= may_wait
    }

    /// The unmet questions among these parts, as the lesson takes them.
    pub fn unseen(&self, from: usize, to: usize) -> impl Iterator<Item = ItemId> + use<> {
        let unmet = self.parts[from..to].iter().filter(|part| !part.is_met);
        sorted(unmet.map(|part| (0, part.place as f32, part.item)).collect()).into_iter()
    }
}

/// The places of a topic's questions, and how many of them make a walk through its lesson: one from the opening
/// section, and one from each that has essentials, or from every section if none has. The other essentials come next.
fn by_importance(strand: &Strand) -> (Vec<usize>, usize) {
    let (has_essentials, mut start, mut ranked) = (strand.has_essentials(), 0, Vec::new());
    for section in strand.questions.chunk_by(|a, b| (a.section, a.is_extra) == (b.section, b.is_extra)) {
        let places = those_first(start..start + section.len(), |place| strand.questions[place].is_essential);
        for (round, place) in places.enumerate() {
            let question = &strand.questions[place];
            let class = match round {
                _ if question.is_extra => 3,
                0 if question.is_essential || start == 0 || !has_essentials => 0,
                _ if question.is_essential => 1,
                _ => 2,
            };
            ranked.push((class, round as f32, place));
        }
        start += section.len();
    }
    let walk = ranked.iter().filter(|&&(class, ..)| class == 0).count();
    (sorted(ranked), walk)
}

fn need(strand: &Strand, dawn: &Dawn, usual: Usual) -> Need {
    let Misses { asked, missed, tested, failed } = dawn.misses(std::slice::from_ref(strand));
    let (is_worse, has_failed) = (missed >= asked * (usual.in_all + WEAKER_BY), 2.0 * failed > tested);
    // A failed test stands, so that the first right answers do not take back the share that it earned.
    if is_worse && missed >= CLEAR_MISSES || has_failed && failed >= CLEAR_FAILURES {
        Need::Weak
    } else if has_failed && usual.in_tests <= BEGINNERS_MISSES {
        Need::Doubtful
    } else if strand.is_passed {
        Need::Presumed
    } else if dawn.has_essentials && strand.published.is_none() && !strand.has_essentials() {
        Need::Peripheral
    } else {
        Need::Usual
    }
}
