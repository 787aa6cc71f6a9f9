use std::collections::BTreeSet;

use fastrand::Rng;
use warpwise::bank::ItemId;
use warpwise::labs::LABS;
use warpwise::progress::{Action, Grade, Mark, Response, Setting};
use warpwise::study::challenges::SolvedChallenge;
use warpwise::study::cheat_sheet::{CheatSheet, MAX_CHARACTERS};
use warpwise::study::gains::Gains;
use warpwise::study::path::{self, Stage};
use warpwise::study::practice::Practice;
use warpwise::study::session::{Attempt, Purpose, Session, Standing};
use warpwise::study::{History, Scope, cram, placement, samples};

use crate::support::{CATALOG, CONTENT, Diary, START, answered};

fn questions_of(topic: usize) -> Vec<ItemId> {
    Practice::of(&CATALOG.topics[topic].id).matching(&CATALOG, &History::default())
}

#[test]
fn a_topic_is_done_fades_and_is_done_again_once_refreshed() {
    let mut diary = Diary::default();
    diary.add(START, Action::Marked(Mark::LessonRead, ItemId::of(&CATALOG.topics[0].id), true));
    questions_of(0).iter().for_each(|&item| diary.answer(START, item, true));
    diary.answer(START, questions_of(1)[0], true);
    let on = |diary: &mut Diary, day| path::of_track(&CATALOG, &diary.history(), 0, START + day);
    let stops = on(&mut diary, 1);
    assert_eq!([0, 1, 2].map(|topic| stops[topic].stage), [Stage::Done, Stage::Begun, Stage::Ahead]);
    assert_eq!(path::next_lesson(&stops, &CATALOG, &diary.history(), START), Some(1));

    let later = on(&mut diary, 14).remove(0);
    assert_eq!((later.stage, later.is_done), (Stage::Fading, true));
    later.faded.iter().for_each(|&item| diary.answer(START + 14, item, true));
    assert_eq!(on(&mut diary, 14)[0].stage, Stage::Done);
}

#[test]
fn until_the_exam_no_lesson_outside_the_goal_is_next() {
    let (mut diary, only) = (Diary::default(), &CATALOG.topics[3].id);
    diary.set(Setting::Goal(vec![only.clone()]));
    diary.set(Setting::ExamDay(Some(START + 1)));
    diary.add(START, Action::Marked(Mark::LessonRead, ItemId::of(only), true));
    let history = diary.history();
    let next = |track, day| {
        path::next_lesson(&path::of_track(&CATALOG, &history, track, day), &CATALOG, &history, day)
    };
    assert_eq!([0, 1, 2].map(|day| next(0, START + day)), [None, None, Some(0)]);
    assert!(next(1, START).is_some());
}

#[test]
fn a_topic_that_a_set_in_the_goal_draws_on_is_part_of_the_goal() {
    let part = |ids: &[&str]| {
        let mut diary = Diary::default();
        diary.set(Setting::Goal(ids.iter().map(|id| id.to_string()).collect()));
        placement::part_in_goal(&CATALOG, &diary.history(), 0)
    };
    let (amd, warps) =
        (CATALOG.topic_index("amd-architecture").unwrap(), CATALOG.topic_index("simt-divergence").unwrap());
    assert_eq!(part(&["amd-architecture"]), Some(vec![amd]));
    assert!(
        part(&["essentials", "amd-architecture"])
            .is_some_and(|part| part.contains(&amd) && part.contains(&warps))
    );
    assert!(part(&["essentials"]).is_some_and(|part| part.contains(&warps)));
    assert_eq!([part(&["gpu"]), part(&["cuda"])], [None, None]);
}

#[test]
fn a_skipped_topic_is_begun_and_then_done_as_it_is_studied() {
    let (mut diary, questions) = (Diary::default(), questions_of(0));
    diary.add(START, Action::Marked(Mark::TestedOut, ItemId::of(&CATALOG.modules[0].id), true));
    let mut stage_after = |study: &[ItemId]| {
        study.iter().for_each(|&item| diary.answer(START, item, true));
        path::of_track(&CATALOG, &diary.history(), 0, START)[0].stage
    };
    assert_eq!(stage_after(&[]), Stage::Passed);
    assert_eq!(stage_after(&questions[..1]), Stage::Begun);
    assert_eq!(stage_after(&questions[2..]), Stage::Done);
}

#[test]
fn a_goal_of_many_modules_is_named_by_its_track() {
    let title = |count| {
        let ids: Vec<String> = CATALOG.modules[..count].iter().map(|module| module.id.clone()).collect();
        Scope::new(&CATALOG, &ids).title()
    };
    assert_eq!([2, 7].map(title), ["Why GPUs and 1 more", "7 modules of GPU architecture"]);
}

#[test]
fn every_challenge_is_remembered_apart_from_the_others() {
    let entries = LABS
        .iter()
        .flat_map(|lab| lab.challenges.iter().map(|own| SolvedChallenge { day: START }.entry(lab, own)));
    let subjects: BTreeSet<u64> = entries.map(|entry| entry.subject.bits()).collect();
    assert_eq!(subjects.len(), LABS.iter().map(|lab| lab.challenges.len()).sum::<usize>());
}

#[test]
fn a_day_gains_what_was_met_put_right_and_held_but_not_what_was_missed() {
    let (mut diary, old) = (Diary::default(), questions_of(0));
    [true, false, true].iter().zip(&old).for_each(|(&is_right, &item)| diary.answer(START, item, is_right));
    for (item, is_right) in [
        (old[0], true),
        (old[1], true),
        (old[2], false),
        (old[2], true),
        (old[3], true),
        (questions_of(1)[0], false),
        (questions_of(1)[1], false),
        (questions_of(1)[1], true),
    ] {
        diary.answer(START + 2, item, is_right);
    }
    assert_eq!(
        Gains::on(START + 2, &CATALOG, &diary.history()),
        Gains { met: 3, put_right: 1, held: 2, topics: vec![1] }
    );
}

#[test]
fn a_test_begins_no_topic_and_the_study_that_follows_does() {
    let (mut diary, asked) = (Diary::default(), [questions_of(2)[0], questions_of(5)[0]]);
    let mut check =
        Session::new(String::new(), Purpose::TestOut(ItemId::of("gpu")), &asked, &mut Rng::with_seed(1));
    for item in asked {
        let event = diary.add(START, answered(item, Grade::Again, check.mode())).id();
        check.answer(Attempt { response: Response::Nothing, event, standing: Standing::Wrong });
        check.advance();
    }
    for entry in samples::entries(&check, &diary.history(), START) {
        diary.add(START, Action::Entry(entry.into()));
    }
    let mut begun_after = |day, study: &[ItemId]| {
        study.iter().for_each(|&item| diary.answer(day, item, true));
        let stops = path::of_track(&CATALOG, &diary.history(), 0, day);
        let on_map = stops.iter().filter(|stop| stop.stage == Stage::Begun).map(|stop| stop.topic).collect();
        (Gains::on(day, &CATALOG, &diary.history()).topics, on_map)
    };
    assert_eq!(begun_after(START, &[]), (vec![], vec![]));
    assert_eq!(begun_after(START + 1, &[asked[0], questions_of(5)[1]]), (vec![5], vec![5]));
}

#[test]
fn a_warm_up_takes_each_topics_misses_in_turn_and_moves_on() {
    let mut diary = Diary::default();
    diary.set(Setting::Goal(vec!["gpu".into()]));
    for (topic, misses) in [(0, 2), (9, 1), (20, 3)] {
        questions_of(topic)[..misses].iter().for_each(|&item| diary.answer(START, item, false));
    }
    let misses = cram::warm_up(&CATALOG, &diary.history(), START + 1);
    let topics: Vec<usize> = misses.iter().map(|&item| CATALOG.listing(item).unwrap().topic).collect();
    assert_eq!(topics, [20, 0, 9, 20, 0, 20]);
    diary.answer(START + 1, misses[0], false);
    assert_eq!(cram::warm_up(&CATALOG, &diary.history(), START + 1).len(), 5);
}

#[test]
fn the_cheat_sheet_puts_the_weakest_first_and_leaves_out_only_the_strongest() {
    let mut diary = Diary::default();
    for (topic, right) in [(0, 6), (3, 3), (7, 0)] {
        questions_of(topic)[..6]
            .iter()
            .enumerate()
            .for_each(|(index, &item)| diary.answer(START, item, index < right));
    }
    let history = diary.history();
    let sheet = |ids: &[String]| {
        CheatSheet::new(&Scope::new(&CATALOG, ids), &CONTENT.library, &CATALOG, &history, START)
    };
    let topics =
        |sheet: &CheatSheet| sheet.lessons.iter().map(|(lesson, _)| lesson.topic).collect::<Vec<_>>();
    let (track, everything) = (sheet(&["gpu".into()]), sheet(&[]));
    assert!(matches!(topics(&track)[..], [7, 3, 1, 2, .., 0]) && track.left_out == 0, "{}", track.characters);
    assert!(
        everything.left_out > 0
            && everything.characters <= MAX_CHARACTERS
            && !topics(&everything).contains(&0)
    );
}
