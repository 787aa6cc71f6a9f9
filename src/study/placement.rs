//! Where in a track a learner starts: by their own word, or by a short adaptive check. See docs/teaching.md.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::session::{Purpose, Session};
use super::{Catalog, History, Scope};
use crate::bank::{ItemId, Kind};
use crate::progress::{Entry, EntryKind, Mark};

const LENGTH: usize = 15;
/// The chance of a right answer in a topic that the learner has studied, and in one that they have not.
const RIGHT_IF_KNOWN: f32 = 0.8;
const RIGHT_IF_NEW: f32 = 0.25;
/// The share of those who take the check that are taken to be new to a strand.
const BEGINNERS: f32 = 0.4;
/// Starting too late costs more than starting too early, so a topic is taken to be known only at this certainty.
const SURE: f32 = 0.8;
const LIKELY: f32 = 0.5;
/// With this many of a track's questions behind them, a learner has made their start. It is more than a first session.
const SETTLED_IN: usize = 40;
/// With this many right answers for each wrong one, few of the right ones were lucky guesses.
const RIGHT_PER_WRONG: usize = 2;

/// The topics of one track that the learner has got past. Its subject is the track.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Start {
    passed: Vec<String>,
}

impl EntryKind for Start {
    const NAME: &'static str = "starting-point";
}

impl Start {
    /// Passes all that comes before the topic in its track.
    pub fn at(topic: usize, catalog: &Catalog) -> Self {
        Self::passing((0..topic).filter(|&other| catalog.track_of(other) == catalog.track_of(topic)), catalog)
    }

    /// Passes only the goal's part of that, so that a module which joins the goal later is still taught.
    pub fn within_goal_at(topic: usize, catalog: &Catalog, history: &History) -> Self {
        let topics = topics_to_place(catalog, history, catalog.track_of(topic));
        Self::passing(topics.into_iter().filter(|&other| other < topic), catalog)
    }

    pub fn entry(&self, track: usize, catalog: &Catalog) -> Entry {
        Entry::new(ItemId::of(&catalog.tracks[track].id), self)
    }

    pub fn of(track: usize, catalog: &Catalog, history: &History) -> Self {
        history.entry(ItemId::of(&catalog.tracks[track].id)).unwrap_or_default()
    }

    pub fn passes(&self, topic: usize, catalog: &Catalog) -> bool {
        self.passed.contains(&catalog.topics[topic].id)
    }

    /// In the course's order.
    pub fn topics(&self, catalog: &Catalog) -> Vec<usize> {
        (0..catalog.topics.len()).filter(|&topic| self.passes(topic, catalog)).collect()
    }

    pub fn with(mut self, topics: &[usize], is_passed: bool, catalog: &Catalog) -> Self {
        for id in topics.iter().map(|&topic| &catalog.topics[topic].id) {
            self.passed.retain(|own| own != id);
            self.passed.extend(is_passed.then(|| id.clone()));
        }
        self
    }

    fn passing(topics: impl Iterator<Item = usize>, catalog: &Catalog) -> Self {
        Self { passed: topics.map(|topic| catalog.topics[topic].id.clone()).collect() }
    }
}

/// By topic. The plan leaves a passed topic's new questions until last, and asks them without steps.
pub fn passed_topics(catalog: &Catalog, history: &History) -> Vec<bool> {
    let starts: Vec<Start> =
        (0..catalog.tracks.len()).map(|track| Start::of(track, catalog, history)).collect();
    (0..catalog.topics.len()).map(|topic| starts[catalog.track_of(topic)].passes(topic, catalog)).collect()
}

/// The track that the goal is, or is a part of. The learner's own decks are no such part.
pub fn track_of_goal(catalog: &Catalog, history: &History) -> Option<usize> {
    let ids = &history.settings.goal;
    let is_whole = |track: usize| *ids == [catalog.tracks[track].id.clone()];
    let has_lessons = |track: usize| {
        catalog
            .topics
            .iter()
            .any(|topic| catalog.modules[topic.module].track == track && topic.summary.is_some())
    };
    let holds = |track: usize| {
        let whole = std::slice::from_ref(&catalog.tracks[track].id);
        !ids.is_empty() && ids.iter().all(|id| Scope::includes(catalog, whole, id))
    };
    (0..catalog.tracks.len()).find(|&track| is_whole(track) || has_lessons(track) && holds(track))
}

/// The track's topics that the goal has, if it has some and leaves others out. A topic is not left out if one of the
/// goal's sets has a question of it.
pub fn part_in_goal(catalog: &Catalog, history: &History, track: usize) -> Option<Vec<usize>> {
    let goal = Scope::new(catalog, &history.settings.goal);
    let mut is_reached = Vec::from_iter((0..catalog.topics.len()).map(|topic| goal.has_whole_topic(topic)));
    for topic in catalog.listed().filter_map(|(_, question)| goal.home_of(question)) {
        is_reached[topic] = true;
    }
    let topics = || (0..catalog.topics.len()).filter(|&topic| catalog.track_of(topic) == track);
    let is_part = topics().any(|topic| is_reached[topic]) && topics().any(|topic| !is_reached[topic]);
    is_part.then(|| topics().filter(|&topic| is_reached[topic]).collect())
}

/// The goal's part of the track, or the whole track if the goal has none of it.
pub fn topics_to_place(catalog: &Catalog, history: &History, track: usize) -> Vec<usize> {
    let whole = || (0..catalog.topics.len()).filter(|&topic| catalog.track_of(topic) == track).collect();
    part_in_goal(catalog, history, track).unwrap_or_else(whole)
}

/// Until the learner has been placed in the track, or has made their start without. Not for a goal of a few topics.
pub fn is_worth_offering(track: usize, catalog: &Catalog, history: &History) -> bool {
    let met = history.records.keys().filter_map(|&item| catalog.listing(item));
    let check = Check::new(track, catalog);
    history.entry::<Start>(ItemId::of(&catalog.tracks[track].id)).is_none()
        && met.filter(|question| catalog.track_of(question.topic) == track).nth(SETTLED_IN - 1).is_none()
        && topics_to_place(catalog, history, track).len() >= LENGTH.min(check.strands.concat().len())
}

/// It assumes that the learner knows each strand of topics up to some point, and looks for that point.
pub struct Check<'a> {
    catalog: &'a Catalog,
    pub track: usize,
    /// The whole track in order or, since an exam's domains are studied apart, each domain.
    strands: Vec<Vec<usize>>,
    /// Each question that was asked, with its topic and whether it was known.
    asked: Vec<(ItemId, usize, bool)>,
    /// Whether the learner skipped what they did not know, so that a right answer is unlikely to be luck.
    seldom_guesses: bool,
}

impl<'a> Check<'a> {
    pub fn new(track: usize, catalog: &'a Catalog) -> Self {
        let mut strands: Vec<Vec<usize>> =
            catalog.modules_in(track).map(|module| catalog.topics_in(module).collect()).collect();
        if catalog.modules_in(track).any(|module| catalog.modules[module].weight.is_none()) {
            strands = vec![strands.concat()];
        }
        Self { catalog, track, strands, asked: Vec::new(), seldom_guesses: false }
    }

    /// The check as far as the session has got, if it is one. A skipped question was not known.
    pub fn of(session: &Session, catalog: &'a Catalog) -> Option<Self> {
        let is_its_track = |id: &str| session.purpose == Purpose::TestOut(ItemId::of(id));
        let mut check = Self::new(catalog.tracks.iter().position(|track| is_its_track(&track.id))?, catalog);
        let summary = session.summary();
        check.seldom_guesses = summary.right.len() >= RIGHT_PER_WRONG * summary.missed.len();
        for (asks, is_known) in [(summary.right, true), (summary.missed, false), (summary.skipped, false)] {
            asks.iter().for_each(|ask| check.take(ask.question, is_known));
        }
        Some(check)
    }

    /// Its questions after the first only hold the places of those that the answers will choose.
    pub fn session(mut self, history: &History, rng: &mut Rng) -> Session {
        while let Some(item) = self.next(history, rng).filter(|_| self.asked.len() < LENGTH) {
            self.take(item, rng.bool());
        }
        let track = &self.catalog.tracks[self.track];
        let questions: Vec<ItemId> = self.asked.iter().map(|&(item, ..)| item).collect();
        Session::new(
            format!("Placement check: {}", track.title),
            Purpose::TestOut(ItemId::of(&track.id)),
            &questions,
            rng,
        )
    }

    /// From the goal's unasked topic that is nearest to an even chance of being known, and unseen if it can be.
    /// The last questions are kept for the modules that seem known but have not been shown to be.
    pub fn next(&self, history: &History, rng: &mut Rng) -> Option<ItemId> {
        let chances = self.chances();
        let owed = self.answers_owed(&chances);
        let is_pressed = owed.iter().sum::<usize>() + self.asked.len() >= LENGTH;
        let mut doubts = vec![None; self.catalog.topics.len()];
        let topics = topics_to_place(self.catalog, history, self.track);
        for strand in &self.strands {
            let asked_here = self.asked.iter().filter(|(_, topic, _)| strand.contains(topic)).count();
            for &topic in strand.iter().filter(|topic| topics.contains(topic)) {
                let module = self.catalog.topics[topic].module;
                let urgency = match owed[module] {
                    answers @ 1.. if is_pressed && chances[topic] >= LIKELY => answers,
                    _ => usize::MAX,
                };
                let certainty = ((chances[topic] - 0.5).abs() * 1000.0) as u32;
                // The strands take turns, and the longer ones take more.
                let turn = asked_here * 1000 / strand.len();
                doubts[topic] = Some((self.answers_in(topic).count(), urgency, turn, certainty));
            }
        }
        let fit = self.catalog.listed().filter(|&(item, question)| {
            !question.reserved
                && question.kind != Kind::Card
                && !history.is_marked(Mark::Suspended, item)
                && self.asked.iter().all(|&(asked, ..)| asked != item)
        });
        let ranked = fit.filter_map(|(item, question)| {
            let is_slow = question.kind != Kind::Choice;
            Some(((doubts[question.topic]?, history.has_seen(item), is_slow, rng.u32(..)), item))
        });
        ranked.min_by_key(|&(rank, _)| rank).map(|(_, item)| item)
    }

    /// A topic is passed only on its own right answers, and only if they are unlikely to have been luck.
    pub fn start(&self) -> Start {
        self.start_after(&Start::default())
    }

    /// What was passed earlier stays so, unless this check found it unknown.
    pub fn start_after(&self, earlier: &Start) -> Start {
        let chances = self.chances();
        let is_passed = |&topic: &usize| match self.lead_in(topic) {
            1.. if self.seldom_guesses || chances[topic] >= SURE => true,
            lead => lead >= 0 && earlier.passes(topic, self.catalog),
        };
        Start::passing((0..chances.len()).filter(is_passed), self.catalog)
    }

    /// The topics that seem known but are not passed, and that only the learner can pass: those whose right answer
    /// may have been luck, and unasked ones in modules that were shown to be known.
    pub fn less_certain(&self, history: &History) -> Vec<usize> {
        let (chances, start) = (self.chances(), self.start());
        let owed = self.answers_owed(&chances);
        let mut topics = topics_to_place(self.catalog, history, self.track);
        topics.retain(|&topic| match self.answers_in(topic).next() {
            Some(_) => {
                self.lead_in(topic) > 0 && chances[topic] >= LIKELY && !start.passes(topic, self.catalog)
            }
            None => chances[topic] >= SURE && owed[self.catalog.topics[topic].module] == 0,
        });
        topics
    }

    /// By module: the right answers that it would take for those in its likely topics to outnumber the wrong ones.
    fn answers_owed(&self, chances: &[f32]) -> Vec<usize> {
        let owed = |module: usize| {
            let likely = self.catalog.topics_in(module).filter(|&topic| chances[topic] >= LIKELY);
            let lead = likely.map(|topic| self.lead_in(topic)).reduce(|sum, lead| sum + lead);
            lead.map_or(0, |lead| (1 - lead).max(0) as usize)
        };
        (0..self.catalog.modules.len()).map(owed).collect()
    }

    /// Right answers less wrong ones.
    fn lead_in(&self, topic: usize) -> i32 {
        self.answers_in(topic).map(|is_known| if is_known { 1 } else { -1 }).sum()
    }

    fn take(&mut self, item: ItemId, is_known: bool) {
        self.asked.extend(self.catalog.listing(item).map(|question| (item, question.topic, is_known)));
    }

    fn answers_in(&self, topic: usize) -> impl Iterator<Item = bool> {
        self.asked.iter().filter(move |&&(_, own, _)| own == topic).map(|&(.., is_known)| is_known)
    }

    /// By topic: the chance that the learner's knowledge reaches past it.
    fn chances(&self) -> Vec<f32> {
        let mut chances = vec![0.0; self.catalog.topics.len()];
        for strand in &self.strands {
            strand.iter().zip(self.chances_in(strand)).for_each(|(&topic, chance)| chances[topic] = chance);
        }
        chances
    }

    fn chances_in(&self, strand: &[usize]) -> Vec<f32> {
        let likelihood = |reach: usize| -> f32 {
            let answers = strand.iter().enumerate().flat_map(|(place, &topic)| {
                let right = if place < reach { RIGHT_IF_KNOWN } else { RIGHT_IF_NEW };
                self.answers_in(topic).map(move |is_known| if is_known { right } else { 1.0 - right })
            });
            let prior = if reach == 0 { BEGINNERS } else { (1.0 - BEGINNERS) / strand.len() as f32 };
            prior * answers.product::<f32>()
        };
        let by_reach: Vec<f32> = (0..=strand.len()).map(likelihood).collect();
        let total: f32 = by_reach.iter().sum();
        (1..=strand.len()).map(|reach| by_reach[reach..].iter().sum::<f32>() / total).collect()
    }
}
