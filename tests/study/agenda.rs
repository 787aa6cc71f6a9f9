use fastrand::Rng;
use warpwise::bank::ItemId;
use warpwise::progress::{Day, Grade, Response, Setting};
use warpwise::study::agenda::Agenda;
use warpwise::study::cram::{self, RoundNumber};
use warpwise::study::session::{Attempt, Purpose, Session, Standing};

use crate::support::{CATALOG, Diary, START, answered};

fn agenda(diary: &mut Diary, day: Day, under_way: Option<&Session>) -> Agenda {
    let agenda = Agenda::new(&CATALOG, &diary.history(), day, under_way.cloned(), &mut Rng::with_seed(1));
    assert_eq!(agenda.reviews + agenda.new, agenda.session.steps_left());
    agenda
}

/// Leaves the feedback of the last answer showing.
fn work(diary: &mut Diary, day: Day, session: &mut Session, answers: &[bool]) {
    for &is_right in answers {
        if session.attempt().is_some() {
            session.advance();
        }
        let action = answered(session.current().unwrap().question, Grade::of(is_right), session.mode());
        let standing = if is_right { Standing::Right } else { Standing::Wrong };
        session.answer(Attempt { response: Response::Nothing, event: diary.add(day, action).id(), standing });
    }
}

fn begun(answers: &[bool]) -> (Diary, Session) {
    let mut diary = Diary::default();
    diary.set(Setting::Goal(vec!["gpu".into()]));
    let mut session = agenda(&mut diary, START, None).session;
    work(&mut diary, START, &mut session, answers);
    (diary, session)
}

#[test]
fn a_last_miss_is_one_review_and_a_last_hit_ends_the_day() {
    for (is_right, reviews) in [(false, 1), (true, 0)] {
        let (mut diary, session) = begun(&[[true; 14].as_slice(), &[is_right]].concat());
        let left = agenda(&mut diary, START, Some(&session));
        assert_eq!(
            (left.reviews, left.new, left.is_resumed, left.is_empty()),
            (reviews, 0, !is_right, is_right)
        );
    }
}

#[test]
fn answers_from_elsewhere_leave_the_session() {
    let (mut diary, session) = begun(&[true, false]);
    let elsewhere: Vec<ItemId> = session.waiting().skip(3).take(5).collect();
    elsewhere.iter().for_each(|&item| diary.answer(START, item, true));
    let left = agenda(&mut diary, START, Some(&session));
    assert_eq!((left.reviews, left.new, left.session.steps_done()), (1, 8, 2));
    assert!(left.session.waiting().all(|item| !elsewhere.contains(&item)));
}

#[test]
fn a_new_goal_or_limit_changes_the_session_and_keeps_its_retries() {
    let (mut diary, session) = begun(&[false]);
    diary.set(Setting::Goal(vec!["amd".into()]));
    diary.set(Setting::NewLimit(Some(4)));
    let left = agenda(&mut diary, START, Some(&session));
    let expected = [vec![session.current().unwrap().question], left.plan.new].concat();
    assert_eq!((left.session.waiting().collect::<Vec<_>>(), left.new), (expected, 3));
}

#[test]
fn an_exam_date_gives_the_session_the_new_plans_order() {
    let (mut diary, session) = begun(&[true]);
    diary.set(Setting::ExamDay(Some(START + 21)));
    let left = agenda(&mut diary, START, Some(&session));
    assert!(left.is_resumed);
    assert_eq!(left.session.waiting().collect::<Vec<_>>(), left.plan.queue(&CATALOG));
}

#[test]
fn a_crams_rounds_count_up_to_the_end_that_the_first_named() {
    let (mut diary, mut rounds) = (Diary::default(), Vec::<Session>::new());
    diary.set(Setting::Goal(vec!["essentials".into()]));
    let next = |diary: &mut Diary, rounds: &[Session]| {
        RoundNumber::next(&Vec::from_iter(rounds), &CATALOG, &diary.history(), START)
    };
    let of = next(&mut diary, &[]).of;
    for number in 1..=of {
        let (expected, items) = (RoundNumber { number, of }, cram::round(&CATALOG, &diary.history(), START));
        assert!(!items.is_empty());
        let mut round = Session::new(expected.title("A, B"), Purpose::Cram, &items, &mut Rng::with_seed(1));
        // One that is begun and left takes no number.
        rounds.push(round.clone());
        assert_eq!(next(&mut diary, &rounds), expected);
        work(&mut diary, START, &mut round, &[vec![false], vec![true; items.len()]].concat());
        round.advance();
        rounds.push(round);
    }
    assert!(of > 1 && cram::round(&CATALOG, &diary.history(), START).is_empty());
}

#[test]
fn a_session_open_as_the_day_turns_gives_way_to_the_new_plan() {
    let (mut diary, session) = begun(&[false, false, true]);
    let left = agenda(&mut diary, START + 1, Some(&session));
    assert_eq!((left.reviews, left.new, left.is_resumed), (2, 15, false));
}
