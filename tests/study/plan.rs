use std::collections::BTreeSet;

use fastrand::Rng;
use warpwise::bank::ItemId;
use warpwise::progress::{Action, Day, Mark, Setting};
use warpwise::study::attendance::Attendance;
use warpwise::study::habit::WeeklyGoal;
use warpwise::study::plan::{self, Plan};
use warpwise::study::practice::Practice;
use warpwise::study::{History, Scope, cram, mastery, path, teaching};

use crate::support::{CATALOG, Diary, START};

fn aiming_at(goal: &str, days: Option<i32>) -> Diary {
    let mut diary = Diary::default();
    diary.set(Setting::Goal(vec![goal.into()]));
    diary.set(Setting::ExamDay(days.map(|days| START + days)));
    diary.add(START, Action::Entry(teaching::questions_only(true).into()));
    diary
}

fn questions_of(goal: &str) -> Vec<ItemId> {
    Practice::of(goal).matching(&CATALOG, &History::default())
}

fn plan_on(diary: &mut Diary, day: Day) -> Plan {
    Plan::new(&CATALOG, &diary.history(), day)
}

/// Does the day's plan as a learner who knows 60% at first and then forgets as FSRS predicts.
fn study(diary: &mut Diary, day: Day, rng: &mut Rng) -> Plan {
    let (history, plan) = (diary.history(), plan_on(diary, day));
    for item in plan.queue(&CATALOG) {
        diary.answer(
            day,
            item,
            rng.f32() < history.records.get(&item).map_or(0.6, |record| record.recall_on(day)),
        );
    }
    plan
}

#[test]
fn new_questions_follow_the_course_and_stop_for_the_day() {
    let mut diary = aiming_at("gpu", None);
    let order = plan::unseen_in_order(&CATALOG, &diary.history(), START);
    assert!(order.iter().map(|&item| CATALOG.listing(item).unwrap().topic).take(100).is_sorted());
    assert_eq!(study(&mut diary, START, &mut Rng::with_seed(1)).new, order[..15]);
    assert!(plan_on(&mut diary, START).is_empty());
    assert_eq!(plan_on(&mut diary, START + 1).new, order[15..30]);
}

#[test]
fn with_the_minutes_it_asks_for_everything_is_seen_and_reviewed_in_time() {
    for (goal, days, seed) in
        [("aiio", 21, 1), ("gpu", 30, 2), ("essentials", 5, 3), ("warps", 60, 4), ("amd", 2, 5)]
    {
        let (mut diary, mut rng) = (aiming_at(goal, Some(days)), Rng::with_seed(seed));
        let minutes = plan_on(&mut diary, START).pacing.unwrap().minutes_needed.unwrap();
        diary.set(Setting::Minutes(minutes));
        assert!(plan_on(&mut diary, START).pacing.unwrap().fits);
        for day in 0..days {
            assert!(study(&mut diary, START + day, &mut rng).minutes <= minutes.into());
        }
        let history = diary.history();
        let unreviewed = questions_of(goal)
            .iter()
            .filter(|item| history.records.get(item).is_none_or(|record| record.first_day == record.last_day))
            .count();
        assert_eq!(unreviewed, 0, "{goal} in {days} days at {minutes} minutes");
    }
}

#[test]
fn when_it_cannot_fit_it_says_how_far_it_will_get_and_follows_the_weights() {
    let (mut diary, mut rng) = (aiming_at("aiio", Some(12)), Rng::with_seed(1));
    diary.set(Setting::Minutes(10));
    diary.add(START, Action::Entry(WeeklyGoal(7).entry().into()));
    let pacing = plan_on(&mut diary, START).pacing.unwrap();
    assert!(!pacing.fits && pacing.minutes_needed > Some(10));
    assert_eq!(plan_on(&mut diary, START).minutes, 10);
    (0..12).for_each(|day| drop(study(&mut diary, START + day, &mut rng)));

    let history = diary.history();
    let seen = history.records.len() as f32;
    assert!((seen / pacing.will_see as f32 - 1.0).abs() < 0.15, "{seen} against {}", pacing.will_see);
    let topics = mastery::by_topic(&CATALOG, &history, &Scope::new(&CATALOG, &["aiio".into()]), START);
    for (id, weight) in [("ai-essentials", 0.38), ("ai-infrastructure", 0.40), ("ai-operations", 0.22)] {
        let in_module: u32 =
            CATALOG.topics_in(CATALOG.module_index(id).unwrap()).map(|topic| topics[topic].seen).sum();
        assert!((in_module as f32 / seen - weight).abs() < 0.05, "{id}: {in_module} of {seen}");
    }
}

#[test]
fn a_backlog_is_cleared_in_bearable_days_with_topics_interleaved() {
    let (mut diary, mut rng) = (aiming_at("gpu", None), Rng::with_seed(1));
    // Spread out, since a day's reviews could otherwise all be of one topic.
    questions_of("gpu").iter().step_by(2).take(120).for_each(|&item| diary.answer(START, item, true));
    let first = plan_on(&mut diary, START + 14);
    assert!(first.new.is_empty() && first.reviews.len() + first.postponed == 120 && first.postponed > 60);
    let topics: Vec<usize> =
        first.queue(&CATALOG).iter().map(|&item| CATALOG.get(item).unwrap().topic).collect();
    assert!(topics.windows(2).filter(|pair| pair[0] == pair[1]).count() <= topics.len() / 8, "{topics:?}");
    let postponed: Vec<usize> = (14..22)
        .map(|day| study(&mut diary, START + day, &mut rng))
        .inspect(|plan| assert!(plan.minutes <= 20))
        .map(|plan| plan.postponed)
        .collect();
    assert_eq!(postponed.last(), Some(&0), "{postponed:?}");
}

#[test]
fn after_a_break_the_misses_of_the_first_day_back_come_first_on_the_second() {
    let mut diary = aiming_at("gpu", None);
    for day in [-60, -58, -50] {
        questions_of("gpu")[..200].iter().for_each(|&item| diary.answer(START + day, item, true));
    }
    let first = plan_on(&mut diary, START + 30).reviews;
    let missed = &first[..8];
    first.iter().for_each(|item| diary.answer(START + 30, *item, !missed.contains(item)));
    let second =
        (31..40).map(|day| plan_on(&mut diary, START + day)).find(|plan| plan.reviews.contains(&missed[0]));
    let second = second.unwrap();
    assert!(second.postponed > 100 && second.reviews[..8].iter().all(|item| missed.contains(item)));
}

#[test]
fn reading_takes_its_part_of_the_minutes_and_even_one_minute_brings_a_question() {
    let mut diary = aiming_at("aiio", Some(21));
    let without = plan_on(&mut diary, START);
    diary.add(START, Action::Entry(teaching::questions_only(false).into()));
    let with = plan_on(&mut diary, START);
    assert!(with.new.len() < without.new.len() && (17..=20).contains(&with.minutes), "{with:?}");
    assert!(with.pacing.unwrap().will_see < without.pacing.unwrap().will_see);
    diary.set(Setting::Minutes(1));
    assert_eq!(plan_on(&mut diary, START).new.len(), 1);
}

#[test]
fn the_same_questions_take_the_same_minutes_in_the_plan_and_in_practice() {
    let mut diary = aiming_at("gpu", None);
    for limit in 1..=12 {
        diary.set(Setting::NewLimit(Some(limit)));
        let in_practice = plan::minutes_for(limit.into(), &diary.history(), START);
        assert_eq!(plan_on(&mut diary, START).minutes, in_practice);
    }
}

#[test]
fn a_short_plan_holds_still_while_it_is_worked() {
    let (mut diary, mut rng) = (aiming_at("aiio", Some(14)), Rng::with_seed(1));
    (0..6).for_each(|day| drop(study(&mut diary, START + day, &mut rng)));
    let plan = plan_on(&mut diary, START + 6);
    assert!(plan.postponed > 0 && !plan.new.is_empty());
    let mut left = plan.queue(&CATALOG);
    while !left.is_empty() {
        diary.answer(START + 6, left.remove(0), true);
        let now = plan_on(&mut diary, START + 6).queue(&CATALOG);
        assert!(now.len() == left.len() && now.iter().all(|item| left.contains(item)), "{} left", left.len());
    }
}

#[test]
fn with_too_little_time_for_a_whole_topic_its_essentials_come_first() {
    let plan = plan_on(&mut aiming_at("gpu", Some(10)), START);
    let is_essential = |item: &ItemId| !CATALOG.listing(*item).unwrap().sets.is_empty();
    let of_first_topic = questions_of(&CATALOG.topics[0].id);
    let taken: Vec<ItemId> = plan.new.into_iter().filter(|item| of_first_topic.contains(item)).collect();
    assert!(!taken.is_empty() && taken.iter().all(is_essential) && !of_first_topic.iter().all(is_essential));
}

#[test]
fn a_cram_starts_across_every_topic_and_its_rounds_come_to_an_end() {
    let mut diary = aiming_at("essentials", Some(1));
    let all = questions_of("essentials");
    let topics = |items: &[ItemId]| -> BTreeSet<usize> {
        items.iter().map(|&item| CATALOG.listing(item).unwrap().topic).collect()
    };
    diary.answer(START + -1, all[100], false);
    let mut round = cram::round(&CATALOG, &diary.history(), START);
    assert!(round.contains(&all[100]) && round.len() == 40 && topics(&round) == topics(&all));
    let mut asked = 0;
    while !round.is_empty() {
        asked += round.len();
        round.iter().for_each(|&item| diary.answer(START, item, true));
        round = cram::round(&CATALOG, &diary.history(), START);
    }
    assert_eq!(asked, all.len());
}

#[test]
fn the_most_valuable_review_is_a_fading_one_in_a_heavy_domain_of_the_goal() {
    let own = |module: &str| {
        questions_of(module)
            .into_iter()
            .filter(|&item| CATALOG.get(item).unwrap().also.is_empty())
            .collect::<Vec<_>>()
    };
    let (heavy, light, outside, solid) =
        (own("ai-infrastructure")[0], own("ai-operations")[0], own("warps")[0], own("ai-infrastructure")[1]);
    let mut diary = aiming_at("aiio", None);
    [-60, -57, -45].into_iter().for_each(|day| diary.answer(START + day, solid, true));
    [outside, light, heavy].into_iter().for_each(|item| diary.answer(START, item, true));
    assert_eq!(plan_on(&mut diary, START + 14).reviews, [heavy, light, solid, outside]);
}

#[test]
fn suspended_questions_and_modules_tested_out_of_are_left_out() {
    let mut diary = aiming_at("gpu", None);
    let hard = questions_of("warps")[0];
    (0..4).for_each(|day| diary.answer(START + day, hard, false));
    assert_eq!(
        (
            plan::troublesome(&CATALOG, &diary.history()),
            plan::forecast(&CATALOG, &diary.history(), START + 3, 3)
        ),
        (vec![hard], vec![0, 1, 0])
    );
    diary.add(START, Action::Marked(Mark::Suspended, hard, true));
    diary.add(START, Action::Marked(Mark::TestedOut, ItemId::of("why-gpus"), true));
    let plan = plan_on(&mut diary, START + 9);
    assert_eq!((plan.reviews.len(), plan.new.len()), (0, 15));
    assert!(plan.new.iter().all(|item| questions_of("inside-the-chip").contains(item)));
}

#[test]
fn answers_to_a_question_that_has_left_the_course_are_kept_but_not_planned() {
    let mut diary = aiming_at("gpu", None);
    diary.answer(START, ItemId::of("retired"), false);
    assert!(
        diary.history().last_missed(ItemId::of("retired"))
            && plan_on(&mut diary, START + 5).reviews.is_empty()
    );
}

#[test]
fn mastery_fades_and_the_weakest_topics_come_worst_first() {
    let mut diary = Diary::default();
    for (topic, right) in
        [("occupancy", 2), ("coalescing", 0), ("roofline", 4), ("profiling", 1), ("rocm-hip", 3)]
    {
        questions_of(topic)[..4]
            .iter()
            .enumerate()
            .for_each(|(index, &item)| diary.answer(START, item, index < right));
    }
    let history = diary.history();
    let on = |day| mastery::by_topic(&CATALOG, &history, &Scope::new(&CATALOG, &[]), START + day);
    let weakest: Vec<&str> =
        mastery::weakest(&on(0)).into_iter().map(|topic| CATALOG.topics[topic].id.as_str()).collect();
    assert_eq!(weakest, ["coalescing", "profiling", "occupancy"]);
    let roofline = CATALOG.topic_index("roofline").unwrap();
    assert!(on(60)[roofline].share() < on(0)[roofline].share() * 0.8);
}

#[test]
fn before_an_exam_reviews_never_take_a_whole_day_from_new_questions() {
    for (goal, minutes) in [("essentials", 15), ("essentials", 20), ("aiio", 40), ("aiio", 50)] {
        let mut diary = aiming_at(goal, Some(21));
        diary.set(Setting::Minutes(minutes));
        // A keen first day, all of which falls due together.
        questions_of(goal)
            .iter()
            .take(4 * usize::from(minutes))
            .for_each(|&item| diary.answer(START, item, true));
        let plan = plan_on(&mut diary, START + 2);
        assert!(plan.postponed > 0 && plan.new.len() >= 3, "{goal} at {minutes}: {plan:?}");
        assert!(plan.minutes <= minutes.into());
    }
}

#[test]
fn the_forecast_follows_a_learner_who_studies_every_other_day() {
    let (mut diary, mut rng) = (aiming_at("gpu", Some(41)), Rng::with_seed(1));
    (0..14).step_by(2).for_each(|day| drop(study(&mut diary, START + day, &mut rng)));
    let (before, pacing) = (diary.history().records.len(), plan_on(&mut diary, START + 14).pacing.unwrap());
    assert_eq!(pacing.attendance, Attendance { studied: 7, days: 14 });
    (14..41).step_by(2).for_each(|day| drop(study(&mut diary, START + day, &mut rng)));
    let met = diary.history().records.len();
    assert!(
        (met as f32 / (before + pacing.will_see) as f32 - 1.0).abs() < 0.15,
        "{met} against {before} and {pacing:?}"
    );
}

#[test]
fn days_missed_before_a_long_break_are_not_held_against_the_learner() {
    let mut diary = aiming_at("gpu", Some(21));
    [-20, -15, -2, -1].into_iter().for_each(|day| diary.answer(START + day, questions_of("gpu")[0], true));
    assert_eq!(plan_on(&mut diary, START).pacing.unwrap().attendance, Attendance { studied: 2, days: 2 });
}

#[test]
fn misses_in_a_placement_check_do_not_cost_a_topic_its_turn() {
    let mut diary = aiming_at("gpu", Some(14));
    diary.add(START, Action::Entry(teaching::questions_only(false).into()));
    let place_of = |diary: &mut Diary, topic: &str| {
        let (order, own) = (plan::unseen_in_order(&CATALOG, &diary.history(), START), questions_of(topic));
        order.iter().position(|item| own.contains(item)).unwrap()
    };
    questions_of("simt-divergence")[..4].iter().for_each(|&item| diary.answer(START, item, false));
    assert!(place_of(&mut diary, "simt-divergence") < place_of(&mut diary, "reconvergence"));
}

#[test]
fn before_an_exam_the_maps_next_lesson_is_the_one_that_the_plan_has_reached() {
    let (mut diary, mut rng) = (aiming_at("gpu", Some(14)), Rng::with_seed(1));
    (0..3).for_each(|day| drop(study(&mut diary, START + day, &mut rng)));
    let (history, day) = (diary.history(), START + 3);
    let next = path::next_lesson(&path::of_track(&CATALOG, &history, 0, day), &CATALOG, &history, day);
    assert!(
        next > Some(0) && next == plan_on(&mut diary, day).new_topics(&CATALOG, &history).first().copied()
    );
}

#[test]
fn before_an_exam_other_subjects_get_only_the_time_that_is_left_over() {
    let mut diary = aiming_at("aiio", Some(21));
    let untouched = plan_on(&mut diary, START + 1);
    questions_of("warps").iter().for_each(|&item| diary.answer(START + -40, item, false));
    let plan = plan_on(&mut diary, START + 1);
    assert_eq!((plan.reviews.len(), plan.postponed, &plan.new), (0, 0, &untouched.new));
    diary.set(Setting::Minutes(120));
    assert!(!plan_on(&mut diary, START + 1).reviews.is_empty());
}

#[test]
fn a_new_goal_begins_at_once_however_much_an_earlier_one_has_left_to_review() {
    let mut diary = aiming_at("aiio", None);
    let (earlier, present) = (questions_of("essentials"), questions_of("aiio"));
    earlier.iter().filter(|item| !present.contains(item)).for_each(|&item| diary.answer(START, item, false));
    let plan = plan_on(&mut diary, START + 2);
    assert!(
        plan.new.len() > plan.reviews.len() && !plan.reviews.is_empty() && plan.postponed > 0,
        "{plan:?}"
    );

    diary.set(Setting::Goal(vec!["gpu".into()]));
    assert_eq!(plan_on(&mut diary, START + 2).new, []);
}

#[test]
fn time_to_spare_in_the_last_two_days_goes_to_what_will_have_faded_by_the_exam() {
    let mut diary = aiming_at("occupancy", Some(12));
    let all = questions_of("occupancy");
    for day in [0, 3] {
        all.iter().for_each(|&item| diary.answer(START + day, item, true));
    }
    assert!(plan::due_by_value(&CATALOG, &diary.history(), START + 10).is_empty());
    assert!(plan_on(&mut diary, START + 9).is_empty());
    let early = plan_on(&mut diary, START + 10).reviews;
    assert_eq!(early.len(), all.len());
    early.into_iter().for_each(|item| diary.answer(START + 10, item, true));
    assert!(plan_on(&mut diary, START + 10).is_empty() && plan_on(&mut diary, START + 11).is_empty());
}
