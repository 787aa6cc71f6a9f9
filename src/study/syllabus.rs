//! The goal's questions by topic, and the orders in which they are taken with no exam, and in a cram.

use std::ops::Range;

use super::placement::passed_topics;
use super::{Catalog, History, Scope, mock, teaching};
use crate::bank::{ItemId, Listing};
use crate::progress::Mark;

/// A topic's questions are taken up to this many together, so that a day does not hop from one to another.
pub const LONGEST_RUN: usize = 4;
/// The questions that an objective gets although the learner was placed beyond it.
pub const SPOT_CHECK: usize = 3;

pub struct Syllabus {
    /// In the course's order.
    topics: Vec<Strand>,
}

/// One topic of the goal.
pub struct Strand {
    pub topic: usize,
    pub module: usize,
    /// Its module's published share of the exam.
    pub published: Option<u32>,
    /// Its part in the exam, counted in questions.
    pub weight: f32,
    /// The learner was placed beyond it.
    pub is_passed: bool,
    /// Met or not, as its lesson takes them.
    pub questions: Vec<Member>,
    met: usize,
    /// Those of them that were known, or have been taught. A miss in a test covers nothing.
    covered: usize,
}

pub struct Member {
    pub item: ItemId,
    pub section: usize,
    /// The course picks it out in a set.
    pub is_essential: bool,
    /// It is borrowed from another topic, or was reserved for mocks.
    pub is_extra: bool,
}

impl Strand {
    fn size(&self) -> usize {
        self.questions.len()
    }

    /// An exam's objective is asked about even if it was passed.
    pub fn is_left_out(&self) -> bool {
        self.is_passed && self.published.is_none()
    }

    /// Its questions in a first round that gives other topics `run`.
    fn first_run(&self, run: usize) -> usize {
        match self.is_passed {
            _ if self.is_left_out() => 0,
            true => run.min(SPOT_CHECK),
            false => run,
        }
    }

    pub fn has_essentials(&self) -> bool {
        self.questions.iter().any(|question| question.is_essential && !question.is_extra)
    }

    fn unseen(&self, history: &History) -> impl Iterator<Item = &Member> {
        self.questions.iter().filter(|question| !history.records.contains_key(&question.item))
    }

    /// Of the unseen.
    pub fn essentials_first(&self, history: &History) -> impl Iterator<Item = ItemId> {
        let those = |wanted: bool| self.unseen(history).filter(move |own| own.is_essential == wanted);
        those(true).chain(those(false)).map(|question| question.item)
    }
}

impl Syllabus {
    pub fn new(catalog: &Catalog, history: &History) -> Self {
        let goal = Scope::new(catalog, &history.settings.goal);
        let strand = |(topic, is_passed): (usize, bool)| {
            let module = catalog.topics[topic].module;
            let published = catalog.modules[module].weight;
            Strand {
                topic,
                module,
                published,
                weight: 0.0,
                is_passed,
                questions: Vec::new(),
                met: 0,
                covered: 0,
            }
        };
        let mut topics: Vec<Strand> =
            passed_topics(catalog, history).into_iter().enumerate().map(strand).collect();
        for (topic, is_extra, (section, _), question) in members(catalog, history, &goal, true) {
            let (strand, item) = (&mut topics[topic], question.item);
            if history.records.contains_key(&item) {
                strand.met += 1;
                strand.covered += usize::from(!teaching::is_untaught_miss(item, catalog, history));
            }
            strand.questions.push(Member {
                item,
                section,
                is_essential: !question.sets.is_empty(),
                is_extra,
            });
        }
        topics.retain(|topic| topic.size() > 0);
        weigh(&mut topics, catalog, &goal);
        Self { topics }
    }

    pub fn strands(&self) -> &[Strand] {
        &self.topics
    }

    /// The topics of which nothing has been met, but for those left out.
    pub fn unmet(&self) -> impl Iterator<Item = &Strand> {
        self.topics.iter().filter(|topic| topic.met == 0 && !topic.is_left_out())
    }

    /// How many questions it takes for every topic to have had `run` of them.
    pub fn first_round(&self, run: usize) -> usize {
        let wanted =
            |topic: &Strand| topic.first_run(run).saturating_sub(topic.covered).min(topic.size() - topic.met);
        self.topics.iter().map(wanted).sum()
    }

    /// A first round that gives each topic `run` questions, and then the rest in step with the topics' weights.
    pub fn breadth_first(&self, run: usize, history: &History) -> Vec<ItemId> {
        let mut items = Vec::new();
        for module in self.topics.chunk_by(|a, b| a.module == b.module) {
            for (place, topic) in module.iter().enumerate() {
                let first_turn = match topic.published {
                    // So short a round may not be finished.
                    _ if run == 1 => -topic.weight,
                    Some(weight) => (place as f32 + 0.5) / weight as f32,
                    None => f32::MAX,
                };
                for (item, number) in topic.essentials_first(history).zip(topic.covered..) {
                    let turn = ((number / LONGEST_RUN) as f32 + 0.5) / topic.weight;
                    items.push(match number {
                        _ if number < topic.first_run(run) => (0, first_turn, item),
                        _ if topic.is_passed => (2, turn, item),
                        _ => (1, turn, item),
                    });
                }
            }
        }
        sorted(items)
    }
}

/// The goal's unseen questions, with those of passed topics last.
pub fn in_course_order(catalog: &Catalog, history: &History) -> Vec<ItemId> {
    let unseen = members(catalog, history, &Scope::new(catalog, &history.settings.goal), false);
    let passed = passed_topics(catalog, history);
    those_first(0..unseen.len(), |place| !passed[unseen[place].0]).map(|place| unseen[place].3.item).collect()
}

/// A question with its topic in the goal, whether it is an extra there, and its rank in the lesson.
type Placed<'a> = (usize, bool, (usize, u8), &'a Listing);

/// In the course's order.
fn members<'a>(catalog: &'a Catalog, history: &History, goal: &Scope, with_met: bool) -> Vec<Placed<'a>> {
    let is_tested_out: Vec<bool> = catalog
        .modules
        .iter()
        .map(|module| history.is_marked(Mark::TestedOut, ItemId::of(&module.id)))
        .collect();
    let mut members = Vec::new();
    for (item, question) in catalog.listed() {
        let is_met = history.records.contains_key(&item);
        if is_met && !with_met || !history.may_study(item, question) {
            continue;
        }
        let Some(topic) = goal.home_of(question) else { continue };
        if is_met || !is_tested_out[catalog.topics[topic].module] && !history.is_marked(Mark::Suspended, item)
        {
            let is_extra = topic != question.topic || question.reserved;
            members.push((topic, is_extra, teaching::rank(catalog, question), question));
        }
    }
    members.sort_by_key(|&(topic, is_extra, rank, _)| (topic, is_extra, rank));
    members
}

/// By round, and then by turn.
pub fn sorted<T: Copy>(items: Vec<(u8, f32, T)>) -> Vec<T> {
    // Not generic, so that the download has one copy of the sort.
    fn sort(keys: &mut [(u8, f32, usize)]) {
        keys.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
    }
    let mut keys: Vec<_> = items.iter().enumerate().map(|(place, item)| (item.0, item.1, place)).collect();
    sort(&mut keys);
    keys.into_iter().map(|(.., place)| items[place].2).collect()
}

pub fn those_first(
    places: Range<usize>,
    is_first: impl Fn(usize) -> bool + Copy,
) -> impl Iterator<Item = usize> {
    places.clone().filter(move |&place| is_first(place)).chain(places.filter(move |&place| !is_first(place)))
}

/// A module has its published weight, or else its weight in the goal's mock, and shares it among its topics by
/// their sizes. Modules with neither count for their size.
fn weigh(topics: &mut [Strand], catalog: &Catalog, goal: &Scope) {
    let of_mocks: Vec<(usize, u32)> =
        mock::of_goal(catalog, goal).flat_map(|blueprint| blueprint.domains.iter().copied()).collect();
    let weight_of = |topic: &Strand| {
        let of_mock = of_mocks.iter().find(|(module, _)| *module == topic.module);
        topic.published.or(of_mock.map(|&(_, weight)| weight)).map(|weight| weight.max(1) as f32)
    };
    let size = |module: &[Strand]| module.iter().map(Strand::size).sum::<usize>() as f32;
    let (mut weights, mut sizes) = (0.0, 0.0);
    for module in topics.chunk_by(|a, b| a.module == b.module) {
        if let Some(weight) = weight_of(&module[0]) {
            weights += weight;
            sizes += size(module);
        }
    }
    for module in topics.chunk_by_mut(|a, b| a.module == b.module) {
        let density = weight_of(&module[0]).map_or(1.0, |weight| weight / weights * sizes / size(module));
        module.iter_mut().for_each(|topic| topic.weight = density * topic.size() as f32);
    }
}
