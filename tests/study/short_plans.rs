//! A student whose goal does not fit, taken through real sessions with their steps.

use fastrand::Rng;
use warpwise::bank::ItemId;
use warpwise::progress::{Action, Answer, Day, Grade, Mark, Mode, Response, Setting};
use warpwise::study::agenda::Agenda;
use warpwise::study::habit::WeeklyGoal;
use warpwise::study::path::{self, Stage};
use warpwise::study::placement::{Check, Start, passed_topics};
use warpwise::study::plan::{self, Plan};
use warpwise::study::practice::Practice;
use warpwise::study::readiness::{Advice, Readiness, Remedy};
use warpwise::study::session::{Attempt, Session, Standing};
use warpwise::study::teaching::{self, Cause, Step};
use warpwise::study::{History, Scope, mock, skips};

use crate::support::{CATALOG, Diary, START, answered};

/// What `answered` takes, and its feedback.
const ANSWER_SECONDS: u32 = 30;

fn topic(id: &str) -> usize {
    CATALOG.topic_index(id).unwrap()
}

fn questions_of(id: &str) -> Vec<ItemId> {
    Practice::of(id).matching(&CATALOG, &History::default())
}

struct Student {
    diary: Diary,
    rng: Rng,
    /// A topic in which every first attempt misses.
    struggles_with: Option<usize>,
}

#[derive(Default)]
struct StudyDay {
    topics: Vec<usize>,
    steps: Vec<Step>,
    /// New steps whose section before was unread.
    jumps: usize,
    promised_minutes: u32,
    seconds: u32,
}

impl Student {
    fn new(goal: &str, days: i32, seed: u64) -> Self {
        let mut diary = Diary::default();
        diary.set(Setting::Goal(vec![goal.into()]));
        diary.set(Setting::ExamDay(Some(START + days)));
        Self { diary, rng: Rng::with_seed(seed), struggles_with: None }
    }

    /// In week six, with the first two modules behind them, and having missed both questions on divergence.
    fn placed(seed: u64) -> Self {
        let mut student = Self::new("gpu", 14, seed);
        let start = Start::at(topic("kernels-grids"), &CATALOG).entry(0, &CATALOG);
        student.diary.add(START, Action::Entry(start.into()));
        student.sit_test("latency-throughput", &[true; 3]);
        student.sit_test("simt-divergence", &[false; 2]);
        student
    }

    /// Takes the placement check, and skips all that it offers to.
    fn check(&mut self, track: &str, knows: impl Fn(usize) -> bool) {
        let track = CATALOG.tracks.iter().position(|own| own.id == track).unwrap();
        let mut session = Check::new(track, &CATALOG).session(&self.diary.history(), &mut self.rng);
        while let Some(ask) = session.current() {
            let topic = CATALOG.listing(ask.question).unwrap().topic;
            let action = answered(ask.question, Grade::of(knows(topic)), session.mode());
            let event = self.diary.add(START, action).id();
            let standing = if knows(topic) { Standing::Right } else { Standing::Wrong };
            session.answer(Attempt { response: Response::Nothing, event, standing });
            session.advance();
            let next = Check::of(&session, &CATALOG).unwrap().next(&self.diary.history(), &mut self.rng);
            session.ask_instead(next.unwrap());
        }
        let check = Check::of(&session, &CATALOG).unwrap();
        let start = check.start().with(&check.less_certain(&self.diary.history()), true, &CATALOG);
        self.diary.add(START, Action::Entry(start.entry(track, &CATALOG).into()));
    }

    fn sit_test(&mut self, topic: &str, answers: &[bool]) {
        for (&item, &is_right) in questions_of(topic).iter().rev().zip(answers) {
            self.diary.add(START, answered(item, Grade::of(is_right), Mode::Practice));
        }
    }

    fn plan(&mut self, day: i32) -> Plan {
        Plan::new(&CATALOG, &self.diary.history(), START + day)
    }

    fn agenda(&mut self, day: Day, under_way: Option<Session>) -> Agenda {
        Agenda::new(&CATALOG, &self.diary.history(), day, under_way, &mut self.rng)
    }

    fn study(&mut self, day: i32) -> StudyDay {
        let day = START + day;
        let Agenda { plan, mut session, minutes, .. } = self.agenda(day, None);
        let topics = plan.new_topics(&CATALOG, &self.diary.history());
        let mut record = StudyDay { topics, promised_minutes: minutes, ..StudyDay::default() };
        while session.current().is_some() {
            self.read(&session, day, &mut record);
            self.answer(&mut session, day);
            record.seconds += ANSWER_SECONDS;
        }
        record
    }

    /// The day must end, whatever is skipped.
    fn study_but(&mut self, day: i32, is_skipped: impl Fn(ItemId) -> bool) {
        let day = START + day;
        let mut session = self.agenda(day, None).session;
        while session.current().is_some() {
            self.read(&session, day, &mut StudyDay::default());
            if let Some(item) = session.place_in_plan().filter(|&item| is_skipped(item)) {
                self.diary.add(day, Action::Entry(skips::entry(item, day, true).into()));
                session.advance();
            } else {
                self.answer(&mut session, day);
            }
        }
        assert!(self.agenda(day, None).is_empty(), "day {}", day - START);
    }

    fn read(&mut self, session: &Session, day: Day, record: &mut StudyDay) {
        while let Some(step) = Step::before(session, &CATALOG, &self.diary.history(), day) {
            let section = &CATALOG.sections[step.section];
            let (id, lesson) = (&CATALOG.topics[section.topic].id, CATALOG.sections_of(section.topic));
            let is_jump = teaching::follows_a_gap(step.section, &CATALOG, &self.diary.history());
            record.jumps += usize::from(is_jump && step.cause == Cause::New);
            record.seconds += section.seconds;
            record.steps.push(step);
            self.diary.add(day, Action::Entry(step.entry(&CATALOG, day).into()));
            let history = self.diary.history();
            if CATALOG.sections[lesson].iter().all(|section| teaching::is_read(section, &CATALOG, &history)) {
                self.diary.add(day, Action::Marked(Mark::LessonRead, ItemId::of(id), true));
            }
        }
    }

    fn answer(&mut self, session: &mut Session, day: Day) {
        let item = session.current().unwrap().question;
        let chance = match self.diary.history().has_seen(item) {
            true if session.is_retry() => 0.85,
            true => 0.7,
            false if Some(CATALOG.listing(item).unwrap().topic) == self.struggles_with => 0.0,
            false => 0.6,
        };
        let is_right = self.rng.f32() < chance;
        let event = self.diary.add(day, answered(item, Grade::of(is_right), Mode::Review)).id();
        let standing = if is_right { Standing::Right } else { Standing::Wrong };
        session.answer(Attempt { response: Response::Nothing, event, standing });
        session.advance();
    }

    fn met_in(&mut self, id: &str) -> usize {
        let history = self.diary.history();
        questions_of(id).into_iter().filter(|&item| history.has_seen(item)).count()
    }

    fn covered(&mut self, day: i32) -> Vec<usize> {
        plan::covered_topics(&CATALOG, &self.diary.history(), START + day)
    }
}

fn weekdays(days: i32) -> impl Iterator<Item = i32> {
    (0..days).filter(|day| day % 7 < 5)
}

#[test]
fn a_day_has_a_few_topics_each_opened_at_its_start_and_takes_the_time_that_it_said() {
    for mut student in [Student::placed(1), Student::new("aiio", 21, 2), Student::new("cuda", 14, 3)] {
        let (mut opened, mut over) = (Vec::new(), Vec::new());
        for day in weekdays(12) {
            let record = student.study(day);
            assert!((1..=4).contains(&record.topics.len()), "day {day}: {:?}", record.topics);
            for step in record.steps.iter().filter(|step| step.cause == Cause::New) {
                let topic = CATALOG.sections[step.section].topic;
                assert!(opened.contains(&topic) || step.section == CATALOG.sections_of(topic).start);
                opened.push(topic);
            }
            over.push(record.seconds as f32 / 60.0 - record.promised_minutes as f32);
        }
        let mean = over.iter().sum::<f32>() / over.len() as f32;
        assert!(mean.abs() < 1.0 && over.iter().all(|&minutes| minutes < 3.0), "{over:?}");
    }
}

#[test]
fn basics_come_before_what_builds_on_them_and_every_module_is_met() {
    let mut student = Student::placed(1);
    let taught: Vec<usize> = weekdays(14).flat_map(|day| student.study(day).topics).collect();
    let place = |id: &str| taught.iter().position(|&own| own == topic(id)).unwrap_or(usize::MAX);
    assert!(
        place("simt-divergence") < place("reconvergence")
            && place("simt-divergence") < place("mixed-precision")
    );
    assert!(
        place("memory-hierarchy") < place("coalescing") && place("matrix-multiply") < place("cuda-language")
    );
    for module in CATALOG.modules_in(0).skip(2) {
        assert!(
            CATALOG.topics_in(module).any(|topic| taught.contains(&topic)),
            "{}",
            CATALOG.modules[module].id
        );
    }
}

#[test]
fn a_covered_topic_stays_covered_and_the_map_tells_it_from_a_done_one() {
    let (mut student, mut covered) = (Student::placed(2), Vec::new());
    for day in 0..8 {
        student.study(day);
        let now = student.covered(day);
        assert!(covered.iter().all(|topic| now.contains(topic)), "day {day}");
        covered = now;
    }
    let mut stops = path::of_track(&CATALOG, &student.diary.history(), 0, START + 7);
    stops.retain(|stop| stop.stage == Stage::Covered);
    assert!(covered.len() >= 10 && !stops.is_empty(), "{covered:?}");
    assert!(stops.iter().all(|stop| (3..stop.mastery.questions).contains(&stop.mastery.seen)));
    let masteries = Vec::from_iter(stops.iter().map(|stop| stop.mastery));
    assert!(warpwise::study::mastery::weakest(&masteries).is_empty());
    student.diary.set(Setting::Minutes(300));
    assert!(student.covered(7).is_empty());
    student.diary.set(Setting::Minutes(20));
    student.diary.set(Setting::ExamDay(None));
    assert!(student.covered(7).is_empty());
}

#[test]
fn a_topic_failed_in_a_test_is_taught_first_and_gets_more() {
    let (mut failed, mut passed) = (Student::new("gpu", 14, 1), Student::new("gpu", 14, 1));
    failed.sit_test("simt-divergence", &[false; 2]);
    passed.sit_test("simt-divergence", &[true; 2]);
    assert_eq!(failed.study(0).topics[0], topic("simt-divergence"));
    assert_ne!(passed.study(0).topics[0], topic("simt-divergence"));
    for student in [&mut failed, &mut passed] {
        (1..7).for_each(|day| drop(student.study(day)));
    }
    assert!(failed.met_in("simt-divergence") >= passed.met_in("simt-divergence") + 3);
}

#[test]
fn after_a_placement_check_the_first_day_is_as_announced_with_basics_first_and_nothing_skipped() {
    for (goal, known) in [("gpu", 12), ("gpu", 30), ("aiio", 6), ("aiio", 10), ("cuda", 8)] {
        let mut student = Student::new(goal, 21, 1);
        let first = (0..).find(|&topic| CATALOG.tracks[CATALOG.track_of(topic)].id == goal).unwrap();
        student.check(goal, |topic| topic < first + known && topic % 7 != 3);
        let history = student.diary.history();
        let announced =
            plan::topics_of(&plan::unseen_in_order(&CATALOG, &history, START), &CATALOG, &history);
        let (taught, passed) = (student.study(0).topics, passed_topics(&CATALOG, &history));
        assert!(announced.starts_with(&taught), "{goal}: {taught:?} after {announced:?}");
        assert!(passed.contains(&true) && taught.iter().all(|&topic| !passed[topic]), "{goal}: {taught:?}");
        assert!(goal == "aiio" || taught.is_sorted(), "{goal}: {taught:?}");
    }
}

#[test]
fn one_miss_in_a_test_does_not_put_a_topic_before_its_basics() {
    let mut student = Student::new("gpu", 35, 1);
    student.sit_test("chip-hierarchy", &[true; 4]);
    student.sit_test("half-precision", &[false]);
    let taught = student.study(0).topics;
    assert!(taught[0] == 0 && !taught.contains(&topic("half-precision")), "{taught:?}");
}

#[test]
fn one_who_fails_the_whole_check_starts_at_the_beginning() {
    let mut student = Student::new("gpu", 21, 1);
    student.check("gpu", |_| false);
    let taught: Vec<usize> = (0..3).flat_map(|day| student.study(day).topics).collect();
    // One that goes badly comes back.
    let first_visits = (0..taught.len()).filter(|&place| !taught[..place].contains(&taught[place]));
    assert!(taught[0] == 0 && first_visits.map(|place| taught[place]).is_sorted(), "{taught:?}");
}

#[test]
fn a_topic_that_goes_badly_is_not_covered_until_it_has_had_more() {
    let mut student = Student::placed(1);
    student.struggles_with = Some(topic("kernels-grids"));
    let day = (0..5).find(|&day| student.study(day).topics.contains(&topic("kernels-grids"))).unwrap();
    assert!(!student.covered(day).contains(&topic("kernels-grids")));
    let at_first = student.met_in("kernels-grids");
    (day + 1..day + 3).for_each(|day| drop(student.study(day)));
    assert!(student.covered(day + 2).contains(&topic("kernels-grids")));
    assert!(student.met_in("kernels-grids") >= at_first + 3);
}

#[test]
fn only_a_short_plan_skips_ahead_in_a_lesson() {
    let jumps = |student: &mut Student| (0..3).map(|day| student.study(day).jumps).sum::<usize>();
    let mut unhurried = Student::new("gpu", 14, 1);
    unhurried.diary.set(Setting::ExamDay(None));
    assert!(jumps(&mut Student::placed(1)) > 0 && jumps(&mut unhurried) == 0);
}

#[test]
fn the_plan_holds_still_through_its_steps_and_misses() {
    let mut student = Student::placed(3);
    for day in 0..6 {
        let mut session = student.agenda(START + day, None).session;
        let new = student.plan(day).new;
        while session.current().is_some() {
            student.read(&session, START + day, &mut StudyDay::default());
            student.answer(&mut session, START + day);
            let history = student.diary.history();
            let left: Vec<ItemId> = new.iter().copied().filter(|&item| !history.has_seen(item)).collect();
            assert_eq!(student.plan(day).new, left, "day {day}");
        }
        assert!(student.plan(day).is_empty(), "day {day}");
    }
}

#[test]
fn the_forecast_follows_the_weeks_goal_and_a_day_off_within_it_changes_little() {
    let total = |student: &mut Student, day: i32| {
        (student.diary.history().records.len() + student.plan(day).pacing.unwrap().will_see) as f32
    };
    for day_off in 1..5 {
        let mut student = Student::placed(1);
        (0..day_off).for_each(|day| drop(student.study(day)));
        let (before, after) = (total(&mut student, day_off), total(&mut student, day_off + 1));
        assert!((after / before - 1.0).abs() < 0.08, "day {day_off}: {before} to {after}");
    }
    let mut student = Student::placed(1);
    let usual = student.plan(0).pacing.unwrap();
    student.diary.add(START, Action::Entry(WeeklyGoal(7).entry().into()));
    let daily = student.plan(0).pacing.unwrap().will_see as f32;
    let gain = ((13 - usual.reach.study_days as u32) * usual.reach.extra_day) as f32 / 100.0;
    assert!(gain > 0.2 && (usual.will_see as f32 * (1.0 + gain) / daily - 1.0).abs() < 0.1, "{gain} {daily}");
}

#[test]
fn the_forecast_is_a_range_that_narrows_to_a_figure_and_widens_again_for_the_last_days() {
    let mut student = Student::new("gpu", 21, 1);
    let mut spread_on = |day: i32| {
        let range = student.plan(day).pacing.unwrap().reach.range;
        student.study(day);
        range.map(|range| *range.end() as f32 / *range.start() as f32)
    };
    let spreads: Vec<Option<f32>> = (0..19).map(&mut spread_on).collect();
    assert!(spreads[0] < Some(2.5) && spreads[..3].is_sorted_by(|a, b| a > b && b.is_some()), "{spreads:?}");
    assert!(spreads[7..14].iter().all(Option::is_none) && spreads[18].is_some(), "{spreads:?}");
}

#[test]
fn a_daily_limit_that_any_learner_reaches_leaves_no_doubt_about_pace() {
    let mut student = Student::new("gpu", 21, 1);
    student.diary.set(Setting::Minutes(60));
    student.diary.set(Setting::NewLimit(Some(3)));
    let pacing = student.plan(0).pacing.unwrap();
    assert_eq!((pacing.will_see, pacing.reach.range), (3 * (pacing.reach.study_days + 1), None));
}

#[test]
fn todays_answers_move_the_forecast_but_not_todays_plan() {
    let [quick, slow] = [8, 45].map(|seconds| {
        let mut student = Student::new("gpu", 14, 1);
        for question in student.plan(0).new.into_iter().take(6) {
            let answer = Answer { question, grade: Grade::Good, mode: Mode::Review, seconds };
            student.diary.add(START, Action::Answered(answer));
        }
        student.plan(0)
    });
    assert!(!quick.new.is_empty() && quick.new == slow.new);
    let [quick, slow] = [quick, slow].map(|plan| plan.pacing.unwrap().will_see);
    assert!(10 * quick > 12 * slow, "{quick} against {slow}");
}

#[test]
fn advice_is_todays_session_and_the_plans_next_topics_and_gains_what_it_says() {
    let mut student = Student::placed(1);
    (0..3).for_each(|day| drop(student.study(day)));
    for exam in [Some(START + 14), None] {
        student.diary.set(Setting::ExamDay(exam));
        let history = student.diary.history();
        let order = plan::unseen_in_order(&CATALOG, &history, START + 3);
        let goal = Scope::new(&CATALOG, &history.settings.goal);
        let (plan, blueprint) = (student.plan(3), mock::of_goal(&CATALOG, &goal).next().unwrap());
        let reach = plan.pacing.as_ref().map_or(order.len(), |pacing| pacing.will_see);
        let best = Advice::best(blueprint, &CATALOG, &history, START + 3, &plan, &plan.queue(&CATALOG), 0.8);
        assert_eq!((best.len(), best[0].remedy), (3, Remedy::Today));
        let mut after = student.diary.clone();
        plan.queue(&CATALOG).into_iter().for_each(|item| after.answer(START + 3, item, true));
        let expected = |history: &History| {
            Readiness::new(blueprint, &CATALOG, history, START + 3).estimate.unwrap().expected
        };
        assert!((expected(&after.history()) - expected(&history) - best[0].gain).abs() < 1e-6);
        for Advice { remedy, questions, .. } in best {
            let (Remedy::Begin(own) | Remedy::Strengthen(own)) = remedy else { continue };
            let next = order[..reach].iter().find(|&&item| CATALOG.listing(item).unwrap().topic == own);
            assert!(own >= topic("kernels-grids") && next == questions.first(), "{remedy:?}");
        }
    }
}

#[test]
fn a_skipped_new_question_ends_the_day_leads_the_next_and_then_goes_to_the_back() {
    for seed in 0..6 {
        let mut student = Student::placed(seed);
        student.diary.set(Setting::ExamDay([Some(START + 14), Some(START + 300), None][seed as usize % 3]));
        student.diary.set(Setting::Minutes(if seed % 3 == 2 { 40 } else { 20 }));
        student.study(0);
        let plan = student.plan(1);
        let new = plan.new[seed as usize * (plan.new.len() - 1) / 5];
        student.study_but(1, |item| item == new || Some(&item) == plan.reviews.first());
        assert_eq!(student.plan(2).new[0], new, "seed {seed}");
        assert!(!student.covered(1).contains(&CATALOG.listing(new).unwrap().topic), "seed {seed}");
        student.study_but(2, |item| item == new);
        let order = plan::unseen_in_order(&CATALOG, &student.diary.history(), START + 3);
        assert!(order.last() == Some(&new) && !student.plan(3).new.contains(&new), "seed {seed}");
        student.diary.add(START + 2, Action::Entry(skips::entry(new, START + 2, false).into()));
        assert_eq!((student.plan(2).new, student.plan(3).new[0]), (vec![new], new), "seed {seed}");
    }
}

#[test]
fn one_who_skips_often_sees_each_skip_again_and_still_moves_through_the_course() {
    let topics_met = |is_skipped: fn(ItemId) -> bool| {
        let (mut student, mut asked) = (Student::new("gpu", 35, 1), Vec::new());
        for day in 0..10 {
            let new = student.plan(day).new;
            let is_owed =
                |item: &&ItemId| is_skipped(**item) && asked.iter().filter(|own| own == item).count() == 1;
            assert!(asked.iter().filter(is_owed).all(|item| new.contains(item)), "day {day}");
            student.study_but(day, is_skipped);
            asked.extend(new);
        }
        plan::topics_of(&asked, &CATALOG, &student.diary.history()).len()
    };
    let (skipping, answering) = (topics_met(|item| item.bits() % 4 == 0), topics_met(|_| false));
    assert!(4 * skipping >= 3 * answering, "{skipping} against {answering}");
}

#[test]
fn the_reviews_offered_after_a_day_of_skips_are_those_that_were_counted() {
    let mut student = Student::placed(1);
    (0..4).for_each(|day| drop(student.study(day)));
    student.study_but(8, |_| true);
    let history = student.diary.history();
    let (offered, skipped) =
        (plan::postponed_reviews(&CATALOG, &history, START + 8), skips::on(START + 8, &history));
    assert!(!offered.is_empty() && offered.iter().all(|item| !skipped.contains(item)));
    assert_eq!(offered.len(), student.plan(8).postponed);
}

/// With the objectives that the placement check skipped.
fn placed_in_aiio(days: i32, seed: u64) -> (Student, Vec<usize>) {
    let mut student = Student::new("aiio", days, seed);
    student.check("aiio", |topic| {
        CATALOG.topics_in(CATALOG.topics[topic].module).take(5).any(|own| own == topic)
    });
    let passed = passed_topics(&CATALOG, &student.diary.history());
    (student, (0..passed.len()).filter(|&topic| passed[topic]).collect())
}

#[test]
fn every_objective_is_met_before_the_exam_although_placement_skipped_it() {
    for (days, least) in [(21, 3), (10, 1)] {
        let (mut student, passed) = placed_in_aiio(days, 1);
        let promise = student.plan(0).pacing.unwrap();
        assert!(passed.len() >= 8 && (promise.topics_met, promise.topics) == (22, 22), "{passed:?}");
        weekdays(days).for_each(|day| drop(student.study(day)));
        let modules = CATALOG.modules_in(CATALOG.track_of(passed[0]));
        for topic in modules.flat_map(|module| CATALOG.topics_in(module)) {
            let id = &CATALOG.topics[topic].id;
            assert!(student.met_in(id) >= least, "{id} in {days} days");
        }
    }
}

#[test]
fn a_skipped_objective_gets_a_few_questions_unless_it_is_failed() {
    let (mut student, passed) = placed_in_aiio(21, 1);
    let mut spot_checked = None;
    for day in 0..21 {
        if spot_checked.is_some_and(|first| day > first + 1) {
            break;
        }
        for item in student.plan(day).queue(&CATALOG) {
            let is_right = CATALOG.listing(item).unwrap().topic != passed[1];
            if !is_right && !student.diary.history().has_seen(item) {
                spot_checked.get_or_insert(day);
            }
            student.diary.add(START + day, answered(item, Grade::of(is_right), Mode::Review));
        }
    }
    let [known, failed] = [0, 1].map(|place| student.met_in(&CATALOG.topics[passed[place]].id));
    assert!((3..=5).contains(&known) && failed >= 6, "{known} {failed}");
}

#[test]
fn topics_that_placement_leaves_out_are_not_promised() {
    let whole = Student::new("gpu", 14, 1).plan(0).pacing.unwrap().topics;
    let (pacing, skipped) = (Student::placed(1).plan(0).pacing.unwrap(), topic("kernels-grids"));
    assert_eq!((pacing.topics, pacing.topics_left_out), (whole - skipped, skipped));
}
