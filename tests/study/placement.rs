use fastrand::Rng;
use warpwise::progress::{Action, EventId, Response, Setting, Showing};
use warpwise::study::History;
use warpwise::study::placement::{Check, Start, is_worth_offering, passed_topics, track_of_goal};
use warpwise::study::session::{Attempt, Session, Standing};

use crate::support::{CATALOG, Diary, START};

const LEARNERS: u64 = 40;

fn topics_of(track: usize) -> Vec<usize> {
    (0..CATALOG.topics.len()).filter(|&topic| CATALOG.track_of(topic) == track).collect()
}

/// `reply` gives whether a question of a topic is answered rightly, or nothing for a skip.
fn sit(track: usize, history: &History, seed: u64, mut reply: impl FnMut(usize) -> Option<bool>) -> Session {
    let mut rng = Rng::with_seed(seed);
    let mut session = Check::new(track, &CATALOG).session(history, &mut rng);
    while let Some(ask) = session.current() {
        let question = CATALOG.listing(ask.question).unwrap();
        assert!(!question.reserved && !session.is_retry() && session.progress().total == 15);
        if let Some(is_right) = reply(question.topic) {
            let standing = if is_right { Standing::Right } else { Standing::Wrong };
            let event = EventId { writer: 1, seq: 0 };
            session.answer(Attempt { response: Response::Nothing, event, standing });
        }
        session.advance();
        let next = Check::of(&session, &CATALOG).unwrap().next(history, &mut rng);
        session.ask_instead(next.unwrap());
    }
    session
}

fn topics_in(asks: &[Showing]) -> Vec<usize> {
    let mut topics: Vec<usize> =
        asks.iter().map(|ask| CATALOG.listing(ask.question).unwrap().topic).collect();
    topics.sort();
    topics
}

/// The topics that are skipped, each of which must have had a right answer, and those that are offered besides.
/// `knows` gives the chance of a right answer in a topic.
fn outcome(track: usize, seed: u64, knows: impl Fn(usize) -> f32) -> [Vec<usize>; 2] {
    let (history, mut rng) = (History::default(), Rng::with_seed(!seed));
    let session = sit(track, &history, seed, |topic| Some(rng.f32() < knows(topic)));
    let (check, right) = (Check::of(&session, &CATALOG).unwrap(), topics_in(&session.summary().right));
    let (passed, offered) = (check.start().topics(&CATALOG), check.less_certain(&history));
    assert!(passed.iter().all(|topic| right.contains(topic)), "{passed:?} on {right:?}");
    assert!(offered.iter().all(|&topic| right.iter().any(|&own| module_of(own) == module_of(topic))));
    [passed, offered]
}

fn placed(track: usize, seed: u64, knows: impl Fn(usize) -> f32) -> Vec<usize> {
    outcome(track, seed, knows).concat()
}

fn module_of(topic: usize) -> usize {
    CATALOG.topics[topic].module
}

#[test]
fn a_gap_in_the_middle_of_a_track_is_not_skipped() {
    for gap in CATALOG.modules_in(0) {
        let passed = placed(0, 1, |topic| f32::from(u8::from(module_of(topic) != gap)));
        println!("without {}: passes {}", CATALOG.modules[gap].id, passed.len());
        assert!(passed.iter().all(|&topic| module_of(topic) != gap));
    }
}

#[test]
fn the_check_passes_or_offers_most_of_what_a_learner_knows_and_little_else() {
    for track in 0..CATALOG.tracks.len() {
        let topics = topics_of(track);
        for quarters in 0..=4 {
            let known = &topics[..topics.len() * quarters / 4];
            let (mut rightly, mut wrongly) = (0.0, 0.0);
            for seed in 0..LEARNERS {
                for topic in placed(track, seed, |topic| if known.contains(&topic) { 0.85 } else { 0.25 }) {
                    *(if known.contains(&topic) { &mut rightly } else { &mut wrongly }) +=
                        1.0 / LEARNERS as f32;
                }
            }
            let id = &CATALOG.tracks[track].id;
            println!(
                "{id}: knows {} of {}; passes {rightly:.1} of those, and {wrongly:.1} others",
                known.len(),
                topics.len()
            );
            assert!(rightly >= 0.5 * known.len() as f32 && wrongly <= 0.06 * topics.len() as f32);
        }
    }
}

#[test]
fn an_exams_domains_are_placed_apart() {
    let track = CATALOG.tracks.iter().position(|track| track.id == "aiio").unwrap();
    let last = CATALOG.modules_in(track).last().unwrap();
    let passed = placed(track, 1, |topic| f32::from(u8::from(CATALOG.topics[topic].module == last)));
    assert!(!passed.is_empty() && passed.iter().all(|&topic| CATALOG.topics[topic].module == last));
}

#[test]
fn starting_here_passes_only_its_own_track_and_can_be_taken_back() {
    let (topics, mut diary) = (topics_of(1), Diary::default());
    for (start, passed) in [(Start::at(topics[3], &CATALOG), &topics[..3]), (Start::default(), &[])] {
        diary.add(START, Action::Entry(start.entry(1, &CATALOG).into()));
        let by_topic = passed_topics(&CATALOG, &diary.history());
        assert_eq!((0..by_topic.len()).filter(|&topic| by_topic[topic]).collect::<Vec<_>>(), passed);
    }
}

#[test]
fn one_who_skips_rather_than_guess_is_excused_just_what_they_got_right() {
    for (track, seed) in (0..CATALOG.tracks.len()).flat_map(|track| (0..5).map(move |seed| (track, seed))) {
        let mut asked = seed;
        let session = sit(track, &History::default(), seed, |_| {
            asked += 1;
            [Some(true), None, None, None][asked as usize % 4].or((asked == 7).then_some(false))
        });
        let passed = Check::of(&session, &CATALOG).unwrap().start().topics(&CATALOG);
        assert_eq!(passed, topics_in(&session.summary().right));
    }
}

#[test]
fn lucky_guesses_excuse_next_to_nothing() {
    for track in 0..CATALOG.tracks.len() {
        let passed: usize = (0..LEARNERS).map(|seed| outcome(track, seed, |_| 0.25)[0].len()).sum();
        println!("{}: {passed} topics in {LEARNERS} checks", CATALOG.tracks[track].id);
        assert!(passed < LEARNERS as usize / 2);
    }
}

#[test]
fn a_second_check_keeps_what_was_skipped_unless_it_is_missed() {
    let session = sit(0, &History::default(), 1, |topic| Some(topic != 2 && topic < 4));
    let earlier = Start::at(50, &CATALOG);
    let (missed, mut kept) = (topics_in(&session.summary().missed), earlier.topics(&CATALOG));
    kept.retain(|topic| !missed.contains(topic));
    assert_eq!(Check::of(&session, &CATALOG).unwrap().start_after(&earlier).topics(&CATALOG), kept);
}

#[test]
fn a_goal_of_some_modules_is_placed_within_them() {
    let with_goal = |ids: &[&str]| {
        let mut diary = Diary::default();
        diary.set(Setting::Goal(ids.iter().map(|&id| id.into()).collect()));
        diary.history()
    };
    let ids = ["inside-the-chip", "cuda-model", "warps", "memory"];
    let history = with_goal(&ids);
    assert!(track_of_goal(&CATALOG, &history) == Some(0) && is_worth_offering(0, &CATALOG, &history));
    let session = sit(0, &history, 1, |_| Some(true));
    let offered = Check::of(&session, &CATALOG).unwrap().less_certain(&history);
    for topic in [topics_in(&session.summary().right), offered].concat() {
        assert!(ids.contains(&CATALOG.modules[module_of(topic)].id.as_str()));
    }
    assert!(!is_worth_offering(0, &CATALOG, &with_goal(&["amd"])));
    for other in [&[][..], &["essentials"], &["gpu", "cuda"], &["warps", "patterns"]] {
        assert_eq!(track_of_goal(&CATALOG, &with_goal(other)), None, "{other:?}");
    }
}
