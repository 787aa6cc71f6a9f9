use fastrand::Rng;
use warpwise::bank::{Block, ItemId, Kind, Part};
use warpwise::progress::{Action, Day, Entry, Grade, Mark, Response, Setting};
use warpwise::study::placement::Start;
use warpwise::study::plan::Plan;
use warpwise::study::practice::Practice;
use warpwise::study::session::{Attempt, Purpose, Session, Standing};
use warpwise::study::teaching::{self, Cause, Reading, Step};
use warpwise::study::{History, screens};

use crate::support::{CATALOG, CONTENT, Diary, START, answered};

const TOPIC: &str = "occupancy";

fn topic() -> usize {
    CATALOG.topic_index(TOPIC).unwrap()
}

fn in_teaching_order(topic: usize) -> Vec<ItemId> {
    let mut items = Practice::of(&CATALOG.topics[topic].id).matching(&CATALOG, &History::default());
    items.retain(|&item| CATALOG.listing(item).unwrap().topic == topic);
    teaching::runs(&CATALOG, &items).concat()
}

fn section_of(item: ItemId) -> usize {
    CATALOG.section_of(CATALOG.listing(item).unwrap()).unwrap()
}

fn record(diary: &mut Diary, entry: Entry) {
    diary.add(START, Action::Entry(entry.into()));
}

fn session(purpose: Purpose, items: &[ItemId]) -> Session {
    Session::new(String::new(), purpose, items, &mut Rng::with_seed(1))
}

fn answer(diary: &mut Diary, day: Day, session: &mut Session, is_right: bool) {
    let action = answered(session.current().unwrap().question, Grade::of(is_right), session.mode());
    let standing = if is_right { Standing::Right } else { Standing::Wrong };
    session.answer(Attempt { response: Response::Nothing, event: diary.add(day, action).id(), standing });
    session.advance();
}

/// Reads all that comes before the current question.
fn read(diary: &mut Diary, day: Day, session: &Session) -> Vec<Step> {
    let mut steps = Vec::new();
    while let Some(step) = Step::before(session, &CATALOG, &diary.history(), day) {
        assert!(!steps.contains(&step), "{step:?} came twice");
        record(diary, step.entry(&CATALOG, day));
        steps.push(step);
    }
    steps
}

#[test]
fn every_lesson_is_taught_whole_and_in_order_at_the_cost_that_was_planned() {
    for lesson in &CONTENT.library.lessons {
        let (items, history) = (in_teaching_order(lesson.topic), History::default());
        let mut reading = Reading::new(&CATALOG, &history, START);
        let planned: u32 = items.iter().map(|&item| reading.add(item)).sum();

        let (mut diary, mut session, mut shown) =
            (Diary::default(), session(Purpose::Review, &items), Vec::new());
        while let Some(ask) = session.current() {
            shown.extend(read(&mut diary, START, &session).iter().map(|step| step.section));
            assert!(shown.contains(&section_of(ask.question)));
            answer(&mut diary, START, &mut session, true);
        }
        assert_eq!(shown, CATALOG.sections_of(lesson.topic).collect::<Vec<_>>());
        let blocks = shown.iter().flat_map(|&section| CATALOG.sections[section].blocks.clone());
        assert!(blocks.eq(0..lesson.blocks().count()));
        let history = diary.history();
        assert_eq!(
            (teaching::seconds_read(&history, START), teaching::seconds_read(&history, START + 1)),
            (planned, 0)
        );
    }
}

#[test]
fn a_section_asks_for_a_choice_before_a_calculation() {
    let all = Practice::default().matching(&CATALOG, &History::default());
    let runs = teaching::runs(&CATALOG, &all);
    assert_eq!(runs.concat().len(), all.len());
    for run in runs {
        let mut kinds = run.iter().map(|&item| CATALOG.listing(item).unwrap().kind);
        assert!(run.iter().all(|&item| section_of(item) == section_of(run[0])));
        assert!(!(kinds.any(|kind| kind == Kind::Numeric) && kinds.any(|kind| kind == Kind::Choice)));
    }
}

#[test]
fn what_is_known_passed_or_read_has_no_steps_and_only_an_unread_one_follows_a_miss() {
    let item = in_teaching_order(topic())[0];
    let entry = |entry: Entry| Action::Entry(entry.into());
    let passed = Start::at(topic() + 1, &CATALOG).entry(CATALOG.track_of(topic()), &CATALOG);
    for (action, follows_a_miss) in [
        (entry(teaching::known(TOPIC)), true),
        (entry(passed), true),
        (entry(teaching::questions_only(true)), false),
        (Action::Marked(Mark::LessonRead, ItemId::of(TOPIC), true), false),
    ] {
        let (mut diary, mut session) = (Diary::default(), session(Purpose::Review, &[item]));
        diary.add(START, action);
        assert_eq!(Reading::new(&CATALOG, &diary.history(), START).cost(item), 0);
        assert_eq!(read(&mut diary, START, &session), []);
        answer(&mut diary, START, &mut session, false);
        let step = Step { section: section_of(item), cause: Cause::Missed(item) };
        assert_eq!(read(&mut diary, START, &session), Vec::from_iter(follows_a_miss.then_some(step)));
    }
}

#[test]
fn a_first_question_that_came_without_its_section_is_followed_by_it() {
    let (first, other) = (in_teaching_order(topic())[0], in_teaching_order(topic() + 1)[0]);
    let (mut diary, mut session) = (Diary::default(), session(Purpose::Review, &[first, other]));
    answer(&mut diary, START, &mut session, true);
    let shown: Vec<usize> = read(&mut diary, START, &session).iter().map(|step| step.section).collect();
    assert!(shown.is_sorted() && shown.contains(&section_of(first)) && shown.contains(&section_of(other)));
}

#[test]
fn misses_on_two_days_bring_the_passage_back_once_a_day_until_the_question_is_known() {
    let item = in_teaching_order(topic())[0];
    let reminder = Step { section: section_of(item), cause: Cause::MissedAgain(item) };
    let mut diary = Diary::default();
    diary.answer(START, item, false);
    for (day, is_due, is_right) in [(1, false, false), (2, true, false), (3, true, true), (4, false, true)] {
        let (day, mut session) = (START + day, session(Purpose::Review, &[item]));
        assert_eq!(Reading::new(&CATALOG, &diary.history(), day).cost(item) > 0, is_due);
        assert_eq!(read(&mut diary, day, &session), Vec::from_iter(is_due.then_some(reminder)));
        answer(&mut diary, day, &mut session, is_right);
    }
}

#[test]
fn a_cram_shows_the_passage_after_two_misses_and_a_test_never_does() {
    let item = in_teaching_order(topic())[0];
    let (mut diary, mut cram) = (Diary::default(), session(Purpose::Cram, &[item]));
    for steps in [0, 0, 1, 0] {
        assert_eq!(read(&mut diary, START, &cram).len(), steps);
        answer(&mut diary, START, &mut cram, false);
    }
    diary.answer(START + 1, item, false);
    assert_eq!(read(&mut diary, START + 2, &session(Purpose::TestOut(item), &[item])), []);
}

#[test]
fn a_sessions_total_holds_however_much_is_missed() {
    let items = &in_teaching_order(topic())[..6];
    let (mut diary, mut session, mut met) = (Diary::default(), session(Purpose::Review, items), Vec::new());
    while session.current().is_some() {
        assert_eq!(session.progress().total, 6);
        met.push(session.progress().met);
        answer(&mut diary, START, &mut session, false);
    }
    assert_eq!((met, session.progress().settled), (vec![1, 2, 3, 4, 5, 5, 5, 5, 5, 5, 6, 6], 6));
}

#[test]
fn i_know_this_can_be_taken_back() {
    let (mut diary, session) = (Diary::default(), session(Purpose::Review, &in_teaching_order(topic())[..1]));
    for (entry, skipped) in [(teaching::known(TOPIC), Some(topic())), (teaching::not_known(TOPIC), None)] {
        record(&mut diary, entry);
        assert_eq!(teaching::skipped_as_known(&session, &CATALOG, &diary.history()), skipped);
        assert_eq!(read(&mut diary, START, &session).is_empty(), skipped.is_some());
    }
}

#[test]
fn a_step_comes_in_pieces_that_cover_its_section_and_keep_a_lab_with_its_prompt() {
    for section in &CATALOG.sections {
        let lesson = CONTENT.library.lesson(section.topic).unwrap();
        let (pieces, blocks) = (screens::of(lesson, section.blocks.clone()), Vec::from_iter(lesson.blocks()));
        assert!(pieces.iter().cloned().flatten().eq(section.blocks.clone()));
        assert!(section.seconds > 20 || pieces.len() == 1, "{section:?}");
        assert!(section.seconds < 90 || pieces.len() > 1, "{section:?}");
        for piece in &pieces[1..] {
            assert!(!matches!(blocks[piece.start].0, Part::Lab(_) | Part::Question(_)), "{section:?}");
            assert!(!matches!(blocks[piece.start - 1].1, Some(Block::Heading(_))), "{section:?}");
        }
    }
}

#[test]
fn a_week_of_a_plan_that_is_short_of_time_still_meets_labs() {
    let mut diary = Diary::default();
    diary.set(Setting::Goal(vec!["gpu".into()]));
    diary.set(Setting::ExamDay(Some(START + 14)));
    let mut labs = 0;
    for day in (0..7).map(|days| START + days) {
        let queue = Plan::new(&CATALOG, &diary.history(), day).queue(&CATALOG);
        let mut session = session(Purpose::Review, &queue);
        while session.current().is_some() {
            for Step { section, .. } in read(&mut diary, day, &session) {
                let section = &CATALOG.sections[section];
                let blocks = Vec::from_iter(CONTENT.library.lesson(section.topic).unwrap().blocks());
                labs += blocks[section.blocks.clone()]
                    .iter()
                    .filter(|(part, _)| matches!(part, Part::Lab(_)))
                    .count();
            }
            answer(&mut diary, day, &mut session, true);
        }
    }
    assert!(labs >= 4, "{labs}");
}
