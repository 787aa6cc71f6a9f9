use std::collections::HashSet;

use fastrand::Rng;
use warpwise::bank::{Blueprint, ItemId, Key};
use warpwise::progress::Grade;
use warpwise::progress::Response;
use warpwise::study::exam::{Exam, Score, score_by_module};
use warpwise::study::mock::{self, Mock};
use warpwise::study::plan::Plan;
use warpwise::study::practice::Practice;
use warpwise::study::readiness::Readiness;
use warpwise::study::{History, Scope};

use crate::support::{CATALOG, Diary, START, noon};

fn blueprint(id: &str) -> Blueprint {
    Mock { blueprint: Some(id.into()), ..Mock::default() }.resolve(&CATALOG)
}

fn start(blueprint: &Blueprint, history: &History, seed: u64) -> Exam {
    Exam::start(blueprint, String::new(), &CATALOG, history, noon(START).seconds, &mut Rng::with_seed(seed))
        .unwrap()
}

#[test]
fn a_goal_of_some_modules_has_a_mock_of_those_alone_unless_the_weights_are_published() {
    let fitted = |ids: &[&str]| {
        let ids: Vec<String> = ids.iter().map(|&id| id.into()).collect();
        mock::fitted_to_goal(&CATALOG, &Scope::new(&CATALOG, &ids)).remove(0)
    };
    let part = fitted(&["warps", "memory"]);
    let modules = Vec::from_iter(part.domains.iter().map(|&(module, _)| CATALOG.modules[module].id.as_str()));
    assert_eq!(modules, ["warps", "memory"]);
    assert_eq!((part.length, part.minutes), (20, 28));
    assert_eq!(part.title, "GPU architecture mock, your modules");
    assert!(!part.description.contains("whole track"));
    assert_eq!(Mock::matching(&part, &CATALOG).resolve(&CATALOG), part);

    let objective = CATALOG.modules.iter().find(|module| module.weight.is_some()).unwrap();
    for whole in [fitted(&["gpu"]), fitted(&["essentials"]), fitted(&[&objective.id])] {
        assert!(CATALOG.blueprints.contains(&whole), "{}", whole.title);
        assert_eq!(Mock::matching(&whole, &CATALOG), Mock::of(&whole));
    }
}

#[test]
fn six_mocks_are_wholly_unseen_even_after_all_study_and_follow_the_weights() {
    let mut diary = Diary::default();
    Practice::default()
        .matching(&CATALOG, &History::default())
        .into_iter()
        .for_each(|item| diary.answer(START, item, true));
    for (mock, seen_before) in [0, 0, 0, 0, 0, 0, 50].into_iter().enumerate() {
        let mut exam = start(&blueprint("aiio"), &diary.history(), mock as u64);
        (0..50).for_each(|index| exam.go_to(index, noon(START).seconds));
        diary.log.add(exam.hand_in(
            ItemId::from_bits(100 + mock as u64),
            &CATALOG,
            noon(START + 1 + mock as i32),
        ));
        let (_, record) = &diary.history().exams[mock];
        assert_eq!(record.answers.iter().filter(|answer| answer.seen_before).count(), seen_before);
        assert_eq!(
            score_by_module(record, &CATALOG).iter().map(|(_, score)| score.asked).collect::<Vec<_>>(),
            [19, 20, 11]
        );
    }
}

#[test]
fn quotas_add_up_and_stay_within_one_of_the_weights() {
    for length in 1..=120 {
        let blueprint = Blueprint { length, ..blueprint("gpu") };
        assert_eq!(blueprint.quotas().iter().sum::<usize>(), length);
        for (quota, (_, weight)) in blueprint.quotas().into_iter().zip(&blueprint.domains) {
            assert!((quota as f32 - length as f32 * *weight as f32 / 100.0).abs() < 1.0);
        }
    }
}

#[test]
fn a_domain_that_runs_short_is_made_up_from_the_others() {
    let blueprint = Mock {
        length: Some(60),
        domains: vec![("amd".into(), 9), ("warps".into(), 1), ("nonsense".into(), 5)],
        ..Mock::default()
    }
    .resolve(&CATALOG);
    let drawn = mock::draw(&blueprint, &CATALOG, &History::default(), &mut Rng::with_seed(1));
    assert_eq!(drawn.iter().collect::<HashSet<_>>().len(), 60);
}

#[test]
fn answers_feed_the_schedule_and_opened_blanks_join_it_as_misses() {
    let mut exam = start(&blueprint("aiio"), &History::default(), 1);
    let answered = exam
        .slots
        .iter()
        .position(|slot| matches!(CATALOG.get(slot.ask.question).unwrap().key, Key::Choice(_)))
        .unwrap();
    let (item, blank) = (exam.slots[answered].ask.question, exam.slots[49].ask.question);
    exam.slots[answered].response = Response::Picked(
        CATALOG
            .get(item)
            .unwrap()
            .key
            .choices()
            .iter()
            .position(|choice| choice.correct)
            .into_iter()
            .collect(),
    );
    exam.go_to(answered, noon(START).seconds);
    exam.go_to(49, noon(START).seconds + 42);
    assert!(!Practice::default().matching(&CATALOG, &History::default()).contains(&blank));

    let mut diary = Diary::default();
    for _tab in 0..2 {
        diary.log.add(exam.clone().hand_in(ItemId::of("exam"), &CATALOG, noon(START + 1)));
    }
    let history = diary.history();
    let records: Vec<_> = history.exams.iter().map(|(_, record)| record).collect();
    assert_eq!(
        (records.len(), Score::of(&records[0].answers), records[0].answers[answered].seconds),
        (1, Score { right: 1, asked: 50 }, 42)
    );
    assert_eq!([item, blank].map(|item| history.records[&item].first_hit), [Some(true), Some(false)]);
    assert_eq!((history.records[&blank].last_grade, history.tally(START + 1).answers), (Grade::Again, 1));
    assert!(Plan::new(&CATALOG, &history, START + 2).reviews.contains(&blank));
    assert!(Practice::default().matching(&CATALOG, &history).contains(&blank));
}

#[test]
fn the_deadline_holds_whatever_the_clock_does() {
    let (mut exam, now) = (start(&blueprint("aiio"), &History::default(), 1), noon(START).seconds);
    assert_eq!(
        [now - 9999, now + 60, now + 9999].map(|time| exam.seconds_left(time)),
        [Some(3600), Some(3540), Some(0)]
    );
    assert_eq!(exam.end(now + 9999), now + 3600);
    exam.extend(10);
    assert!(!exam.is_over(now + 4199) && exam.is_over(now + 4200));
    exam.stop_clock();
    assert!(!exam.is_over(u32::MAX));
}

#[test]
fn the_mock_of_a_set_draws_only_from_it_and_only_its_questions_are_evidence() {
    let (essentials, set) = (blueprint("essentials"), CATALOG.set_index("essentials").unwrap());
    let is_in_set = |item: &ItemId| CATALOG.listing(*item).unwrap().sets.contains(&set);
    let paper = mock::draw(&essentials, &CATALOG, &History::default(), &mut Rng::with_seed(1));
    assert!(paper.len() == 30 && paper.iter().all(is_in_set));

    let mut diary = Diary::default();
    let others = CATALOG.listed().map(|(item, _)| item).filter(|item| !is_in_set(item)).take(40);
    others.chain(paper).for_each(|item| diary.answer(START, item, is_in_set(&item)));
    let readiness = Readiness::new(&essentials, &CATALOG, &diary.history(), START);
    assert!(readiness.attempts == 30 && readiness.estimate.unwrap().expected > 0.8);
    for goal in ["essentials", "gpu"] {
        let mocks: Vec<&Blueprint> = mock::of_goal(&CATALOG, &Scope::new(&CATALOG, &[goal.into()])).collect();
        assert_eq!(mocks, [&blueprint(goal)]);
    }
}
