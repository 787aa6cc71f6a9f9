//! What would raise the expected score most. Each gain is the model's own answer to "what if this were done today?".

use fastrand::Rng;

use super::model::{ALL_DAYS, Model, forgotten};
use crate::bank::{Blueprint, ItemId};
use crate::progress::{Day, Mark};
use crate::study::placement::passed_topics;
use crate::study::plan::{self, Plan, USUAL_NEW};
use crate::study::syllabus::sorted;
use crate::study::{Catalog, History, Scope, mock, teaching};

const MAX_ADVICE: usize = 3;
const QUESTIONS_A_TOPIC: usize = 5;
const QUESTIONS_A_REVIEW: usize = 20;
/// Topics are advised from about a week of the plan, since later ones lean on what comes between.
const QUESTIONS_AHEAD: usize = 7 * USUAL_NEW;
/// Less is not worth saying, and would be shown as nothing.
const LEAST_GAIN: f64 = 0.0005;

#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub remedy: Remedy,
    pub questions: Vec<ItemId>,
    /// What the expected score would rise by, from 0 to 1.
    pub gain: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Remedy {
    /// Get right what Today offers.
    Today,
    /// Get these unseen questions of the topic right. It has had no first attempt yet.
    Begin(usize),
    /// The same, in a topic that has had some.
    Strengthen(usize),
    /// Review these, which were right at first and have faded most.
    Refresh,
    /// Score the target on a mock, which holds these unseen questions.
    Mock,
}

impl Advice {
    /// The questions `offered` on Today, and then the greatest gains among those that the `plan` brings next.
    /// A mock only measures, so it is advised only if study has too little left to offer.
    pub fn best(
        blueprint: &Blueprint,
        catalog: &Catalog,
        history: &History,
        today: Day,
        plan: &Plan,
        offered: &[ItemId],
        target: f64,
    ) -> Vec<Self> {
        let model = Model::new(blueprint, catalog, history, today, ALL_DAYS);
        let now = model.score().expected;
        // Today's miss stands, however its retry goes.
        let can_refresh = |item: ItemId| {
            history.first_try(item).is_some_and(|(_, hit)| hit)
                && !(history.last_missed(item) && history.records[&item].last_day == today)
        };
        let weigh = |remedy: Remedy, questions: Vec<ItemId>| {
            let mut supposed = model.clone();
            let listings = questions.iter().filter_map(|&item| catalog.listing(item));
            for question in listings.filter(|own| blueprint.may_ask(own.kind, *own)) {
                if !history.has_seen(question.item) {
                    supposed.suppose_attempt(question, if remedy == Remedy::Mock { target } else { 1.0 });
                } else if can_refresh(question.item) {
                    supposed.suppose_review(question, forgotten(question.item, history, today, ALL_DAYS));
                }
            }
            Some(Self { remedy, questions, gain: supposed.score().expected - now })
                .filter(|advice| advice.gain >= LEAST_GAIN)
        };

        let is_examined = |topic: usize| {
            blueprint.domains.iter().any(|&(module, _)| module == catalog.topics[topic].module)
        };
        let home_of = |item: ItemId| {
            let question = catalog.listing(item).filter(|own| blueprint.may_ask(own.kind, *own))?;
            question.topics().find(|&topic| is_examined(topic) && !history.is_marked(Mark::Suspended, item))
        };
        let goal = Scope::new(catalog, &history.settings.goal);
        let is_planned_for =
            !history.settings.goal.is_empty() && mock::fitted_to_goal(catalog, &goal).contains(blueprint);
        let (offered, later) = match is_planned_for {
            true => (offered, coming_soon(catalog, history, today, plan)),
            false => (&[][..], as_lessons_go(catalog)),
        };
        let (mut unseen, mut is_left_out) =
            (vec![Vec::new(); catalog.topics.len()], passed_topics(catalog, history));
        for topic in offered.iter().filter(|&&item| !history.has_seen(item)).filter_map(|&item| home_of(item))
        {
            is_left_out[topic] = true;
        }
        for item in later.into_iter().filter(|&item| !history.has_seen(item)) {
            if let Some(topic) =
                home_of(item).filter(|&own| !is_left_out[own] && unseen[own].len() < QUESTIONS_A_TOPIC)
            {
                unseen[topic].push(item);
            }
        }
        let was_right = |&item: &ItemId| can_refresh(item) && home_of(item).is_some();
        let right =
            catalog.listed().map(|(item, _)| item).filter(was_right).filter(|item| !offered.contains(item));
        let mut faded: Vec<(f64, ItemId)> =
            right.map(|item| (forgotten(item, history, today, ALL_DAYS), item)).collect();
        faded.retain(|&(forgotten, _)| forgotten > 0.0);
        faded.sort_by(|a, b| b.0.total_cmp(&a.0));
        let faded = faded.into_iter().take(QUESTIONS_A_REVIEW).map(|(_, item)| item).collect();

        let topics = unseen.into_iter().enumerate().filter(|(_, items)| !items.is_empty());
        let study = topics.filter_map(|(topic, items)| {
            weigh(
                if model.attempts_in(topic) == 0 { Remedy::Begin(topic) } else { Remedy::Strengthen(topic) },
                items,
            )
        });
        let mut all: Vec<Self> = study.chain(weigh(Remedy::Refresh, faded)).collect();
        let first = weigh(Remedy::Today, offered.into());
        if all.len() + usize::from(first.is_some()) < MAX_ADVICE {
            let mut paper = mock::draw(blueprint, catalog, history, &mut Rng::with_seed(0));
            paper.retain(|&item| !history.has_seen(item));
            all.extend(weigh(Remedy::Mock, paper));
        }
        all.sort_by(|a, b| b.gain.total_cmp(&a.gain));
        first.into_iter().chain(all).take(MAX_ADVICE).collect()
    }
}

/// The new questions of the plan's next days.
fn coming_soon(catalog: &Catalog, history: &History, today: Day, plan: &Plan) -> Vec<ItemId> {
    let mut later = plan::unseen_in_order(catalog, history, today);
    let reach = plan.pacing.as_ref().map(|pacing| pacing.will_see).filter(|&reach| reach > plan.new.len());
    later.truncate(reach.unwrap_or(usize::MAX).min(plan.new.len() + QUESTIONS_AHEAD));
    later
}

/// A mock that the goal does not lead to has no plan, and may draw on any question.
fn as_lessons_go(catalog: &Catalog) -> Vec<ItemId> {
    let open = catalog.listed().filter(|(_, question)| !question.reserved);
    sorted(open.map(|(item, question)| (0, teaching::rank(catalog, question).0 as f32, item)).collect())
}
