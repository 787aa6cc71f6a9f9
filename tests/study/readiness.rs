use fastrand::Rng;
use warpwise::bank::ItemId;
use warpwise::progress::{Action, Grade, Mode};
use warpwise::study::Catalog;
use warpwise::study::plan::Plan;
use warpwise::study::readiness::{Advice, Estimate, Readiness, Remedy, Target, trend};

use crate::simulation::{self, Forgetting, Outcome};
use crate::support::{Diary, START, answered};

const LEARNERS_A_GROUP: usize = 500;

fn coverage<'a>(outcomes: impl Iterator<Item = &'a Outcome> + Clone) -> f64 {
    let is_held =
        |outcome: &&Outcome| (outcome.estimate.low..=outcome.estimate.high).contains(&outcome.score);
    outcomes.clone().filter(is_held).count() as f64 / outcomes.count() as f64
}

/// Run with `--nocapture` for the figures in docs/readiness.md.
#[test]
fn the_range_holds_the_next_mock_nine_times_in_ten() {
    let (catalog, mut rng) = (simulation::catalog(), Rng::with_seed(1));
    let mut all = Vec::new();
    let mut is_calibrated = true;
    for (group, lowest, highest) in [("weak", -2.0, -0.7), ("middling", -0.7, 0.8), ("strong", 0.8, 2.6)] {
        let outcomes: Vec<Outcome> = (0..LEARNERS_A_GROUP)
            .map(|_| simulation::run(&catalog, lowest + rng.f64() * (highest - lowest), &mut rng))
            .collect();
        let mean = |of: fn(&Outcome) -> f64| outcomes.iter().map(of).sum::<f64>() / outcomes.len() as f64;
        let mut margins: Vec<f64> = outcomes
            .iter()
            .filter(|outcome| outcome.attempts >= 150)
            .map(|outcome| (outcome.estimate.high - outcome.estimate.low) / 2.0)
            .collect();
        margins.sort_by(f64::total_cmp);
        let (held, margin, bias) = (
            coverage(outcomes.iter()),
            margins[margins.len() / 2],
            mean(|outcome| outcome.estimate.expected - outcome.score),
        );
        println!(
            "{group}: mean score {:.3}, held {held:.3}, median margin after 150 attempts {margin:.3}, bias {bias:+.3}",
            mean(|outcome| outcome.score)
        );
        is_calibrated &= (0.85..=0.95).contains(&held) && margin <= 0.15;
        all.extend(outcomes);
    }
    for forgetting in [Forgetting::Never, Forgetting::PowerLaw, Forgetting::Exponential] {
        println!(
            "{forgetting:?}: held {:.3}",
            coverage(all.iter().filter(|outcome| outcome.forgetting == forgetting))
        );
    }
    let chance = |outcome: &Outcome, target: u8| outcome.estimate.chance_of(Target(target), 50);
    for band in 0..5 {
        let bets = all.iter().flat_map(|outcome| [60, 70, 80].map(|target| (outcome, target)));
        let bets: Vec<_> = bets
            .filter(|&(outcome, target)| ((chance(outcome, target) * 5.0) as usize).min(4) == band)
            .collect();
        let said =
            bets.iter().map(|&(outcome, target)| chance(outcome, target)).sum::<f64>() / bets.len() as f64;
        let won =
            bets.iter().filter(|&&(outcome, target)| outcome.score + 1e-9 >= Target(target).share()).count();
        let reached = won as f64 / bets.len() as f64;
        println!("chance given {said:.2}, target reached {reached:.2}");
        // It may be cautious, but may not flatter.
        is_calibrated &= (-0.03..0.2).contains(&(reached - said));
    }
    assert!(is_calibrated);
}

/// Every `stride`-th study question, with `right` in four of them right.
fn attempted(catalog: &Catalog, stride: usize, right: usize) -> (Diary, Vec<ItemId>) {
    let items: Vec<ItemId> = catalog
        .entries()
        .filter(|(_, question)| !question.reserved)
        .map(|(item, _)| item)
        .step_by(stride)
        .collect();
    let (mut diary, mut rng) = (Diary::default(), Rng::with_seed(3));
    items.iter().for_each(|&item| diary.answer(START, item, rng.usize(..4) < right));
    (diary, items)
}

fn estimate(catalog: &Catalog, diary: &mut Diary, day: i32) -> Option<Estimate> {
    Readiness::new(&catalog.blueprints[0], catalog, &diary.history(), START + day).estimate
}

#[test]
fn too_few_fair_attempts_give_no_estimate() {
    let catalog = simulation::catalog();
    let (mut diary, items) = attempted(&catalog, 10, 4);
    assert_eq!(items.len(), 27);
    let others: Vec<ItemId> =
        catalog.entries().map(|(item, _)| item).filter(|item| !items.contains(item)).collect();
    diary.add(START, Action::Shown(others[..20].into()));
    others[..20].iter().for_each(|&item| diary.answer(START, item, true));
    for &item in &others[20..40] {
        diary.add(START, answered(item, Grade::Good, Mode::Lesson));
    }
    assert_eq!(estimate(&catalog, &mut diary, 0), None);
    others[40..43].iter().for_each(|&item| diary.answer(START, item, true));
    assert!(estimate(&catalog, &mut diary, 0).is_some());
}

#[test]
fn memorising_questions_never_lifts_it_above_the_first_attempts() {
    let catalog = simulation::catalog();
    let (mut diary, items) = attempted(&catalog, 2, 2);
    let at_first = estimate(&catalog, &mut diary, 0).unwrap().expected;
    for day in 0..10 {
        items.iter().for_each(|&item| diary.answer(START + day, item, true));
        assert!(estimate(&catalog, &mut diary, day).unwrap().expected <= at_first + 1e-9);
    }
}

#[test]
fn a_missed_review_wins_nothing_back_even_if_its_retry_is_right() {
    let catalog = simulation::catalog();
    let (mut diary, items) = attempted(&catalog, 2, 4);
    let faded = estimate(&catalog, &mut diary, 20).unwrap().expected;
    for is_right in [false, true] {
        items.iter().for_each(|&item| diary.answer(START + 20, item, is_right));
        assert!(estimate(&catalog, &mut diary, 20).unwrap().expected <= faded + 1e-9);
    }
    items.iter().for_each(|&item| diary.answer(START + 21, item, true));
    assert!(estimate(&catalog, &mut diary, 21).unwrap().expected > faded + 0.05);
}

#[test]
fn it_falls_and_widens_with_time_away_and_with_topics_untried() {
    let catalog = simulation::catalog();
    let (mut diary, items) = attempted(&catalog, 1, 3);
    let (fresh, later) =
        (estimate(&catalog, &mut diary, 0).unwrap(), estimate(&catalog, &mut diary, 60).unwrap());
    let mut narrow = Diary::default();
    items[..96].iter().enumerate().for_each(|(index, &item)| narrow.answer(START, item, index % 4 > 0));
    for other in [later, estimate(&catalog, &mut narrow, 0).unwrap()] {
        assert!(
            other.expected < fresh.expected - 0.05 && other.high - other.low > fresh.high - fresh.low,
            "{other:?} against {fresh:?}"
        );
    }
}

#[test]
fn someone_who_only_guesses_is_expected_to_score_chance() {
    let catalog = simulation::catalog();
    let expected = estimate(&catalog, &mut attempted(&catalog, 1, 1).0, 30).unwrap().expected;
    assert!((0.22..0.31).contains(&expected), "{expected}");
}

#[test]
fn taking_a_piece_of_advice_raises_the_estimate_by_what_it_said() {
    let catalog = simulation::catalog();
    let mut remedies = Vec::new();
    for (stride, tried, day) in [(1, 100, 0), (3, 264, 0), (1, 264, 40)] {
        let mut diary = Diary::default();
        let items = attempted(&catalog, 1, 0).1.into_iter().take(tried).step_by(stride);
        items.enumerate().for_each(|(index, item)| diary.answer(START, item, index % 3 > 0));
        let before = estimate(&catalog, &mut diary, day).unwrap().expected;
        let (history, today) = (diary.history(), START + day);
        let plan = Plan::new(&catalog, &history, today);
        let best = Advice::best(
            &catalog.blueprints[0],
            &catalog,
            &history,
            today,
            &plan,
            &plan.queue(&catalog),
            1.0,
        );
        assert!(best.is_sorted_by(|a, b| a.gain >= b.gain));
        for Advice { remedy, questions, gain } in best {
            let mut diary = diary.clone();
            questions.iter().for_each(|&item| diary.answer(START + day, item, true));
            let rise = estimate(&catalog, &mut diary, day).unwrap().expected - before;
            assert!(gain > 0.0 && (rise - gain).abs() < 1e-6, "{remedy:?}: {rise} against {gain}");
            remedies.push(remedy);
        }
    }
    assert!(
        matches!(
            remedies[..],
            [Remedy::Begin(_), _, _, Remedy::Strengthen(_), _, _, Remedy::Mock, Remedy::Refresh]
        ),
        "{remedies:?}"
    );
}

#[test]
fn the_trend_is_near_what_each_day_showed_and_ends_with_today() {
    let catalog = simulation::catalog();
    let (mut diary, items) = (Diary::default(), attempted(&catalog, 1, 0).1);
    let mut shown = Vec::new();
    for day in 0..12 {
        let (earlier, later) = items.split_at(day as usize * 20);
        later[..20]
            .iter()
            .enumerate()
            .for_each(|(index, &item)| diary.answer(START + day, item, index % 4 > 0));
        earlier.iter().rev().skip(40).take(20).for_each(|&item| diary.answer(START + day, item, true));
        shown.extend(estimate(&catalog, &mut diary, day).map(|estimate| (START + day, estimate.expected)));
    }
    let points = trend(&catalog.blueprints[0], &catalog, &diary.history(), START + 11, 15);
    assert_eq!((points.len(), points.last()), (shown.len(), shown.last()));
    assert!(
        points.iter().zip(&shown).all(|(a, b)| a.0 == b.0 && (a.1 - b.1).abs() < 0.015),
        "{points:?} {shown:?}"
    );
}
