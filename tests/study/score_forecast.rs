//! The score forecast for the day of the exam.

use std::ops::Range;

use fastrand::Rng;
use warpwise::progress::Setting;
use warpwise::study::plan::Plan;
use warpwise::study::readiness::{Estimate, Readiness, Target, on_exam_day};

use crate::campaigns::{self, Case, KINDS, Method, UNTUNED};
use crate::simulation;
use crate::support::{Diary, START};

/// A learner's forecasts, day by day, and their score.
type Run = (Vec<Estimate>, f64);

/// Those of the readiness model, who learn little from a question.
fn slow_learners(seeds: Range<u64>) -> Vec<Run> {
    let catalog = simulation::catalog();
    let run = |mut rng: Rng| simulation::follow_plan(&catalog, -2.0 + 4.6 * rng.f64(), &mut rng);
    seeds.map(Rng::with_seed).map(run).collect()
}

/// Those of the plan, who learn much. Each seed has its own kind of learner and case.
fn quick_learners(seeds: Range<u64>) -> Vec<Run> {
    let cases =
        [("gpu", 14, 20), ("aiio", 21, 20), ("aiio", 10, 40), ("cuda", 14, 20), ("essentials", 7, 30)];
    let run = |seed: u64| {
        let (goal, days, minutes) = cases[seed as usize % cases.len()];
        let kind = KINDS[seed as usize % KINDS.len()];
        let outcome = campaigns::run(Case { goal, days, minutes }, kind, Method::AsTheAppRuns, seed);
        (outcome.score_forecasts, outcome.mock_score)
    };
    seeds.map(run).collect()
}

/// The mean error and the share of ranges that held, for the forecast that `pick` takes from each run.
fn calibration(runs: &[Run], pick: fn(&[Estimate]) -> Option<&Estimate>) -> (f64, f64) {
    let bets: Vec<(&Estimate, f64)> =
        runs.iter().filter_map(|(all, score)| Some((pick(all)?, *score))).collect();
    let error: f64 = bets.iter().map(|(said, score)| said.expected - score).sum();
    let held = bets.iter().filter(|(said, score)| (said.low..=said.high).contains(score)).count();
    (error / bets.len() as f64, held as f64 / bets.len() as f64)
}

#[test]
fn the_first_forecast_lies_between_slow_and_quick_learners_and_its_range_mostly_holds() {
    let runs = [slow_learners(500..515), quick_learners(500..515)].concat();
    let (bias, held) = calibration(&runs, <[_]>::first);
    assert!(bias.abs() < 0.05 && held >= 0.75, "{bias} {held}");
}

#[test]
#[ignore = "takes minutes; prints the table of docs/readiness.md"]
fn the_exam_day_forecast_is_calibrated() {
    let seeds = UNTUNED..UNTUNED + 150;
    let (slow, quick) = (slow_learners(seeds.clone()), quick_learners(seeds));
    let all = [slow.as_slice(), &quick].concat();
    for (name, runs) in [("slow", &slow), ("quick", &quick), ("all", &all)] {
        let margins: f64 = runs.iter().filter_map(|run| run.0.first()).map(|said| said.high - said.low).sum();
        let (first, last) = (calibration(runs, <[_]>::first), calibration(runs, <[_]>::last));
        println!(
            "{name}: first {first:.3?}, last {last:.3?}, margin {:.3}",
            margins / 2.0 / runs.len() as f64
        );
    }
    for band in 0..3 {
        let bets = all.iter().filter_map(|(said, score)| Some((*said.first()?, *score)));
        let bets = bets.flat_map(|(said, score)| {
            [60, 70, 80]
                .map(Target)
                .map(|target| (said.chance_of(target, 50), score + 1e-9 >= target.share()))
        });
        let (said, won): (Vec<f64>, Vec<bool>) =
            bets.filter(|(said, _)| (said * 2.999) as usize == band).unzip();
        let (count, won) = (said.len() as f64, won.iter().filter(|&&is_won| is_won).count() as f64);
        println!("chance given {:.2}, target reached {:.2}", said.iter().sum::<f64>() / count, won / count);
    }
    let (bias, held) = calibration(&all, <[_]>::first);
    assert!(bias.abs() < 0.03 && (0.85..=0.95).contains(&held), "{bias} {held}");
}

#[test]
fn more_minutes_raise_it_and_it_is_less_sure_than_todays_estimate() {
    let (catalog, mut diary) = (simulation::catalog(), Diary::default());
    let blueprint = &catalog.blueprints[0];
    let forecast = |diary: &mut Diary, days: i32, minutes: u16| {
        diary.set(Setting::ExamDay(Some(START + days)));
        diary.set(Setting::Minutes(minutes));
        let history = diary.history();
        on_exam_day(blueprint, &catalog, &history, START, &Plan::new(&catalog, &history, START).pacing?)
    };
    assert_eq!(forecast(&mut diary, 14, 20), None);
    let items = catalog.entries().filter(|(_, question)| !question.reserved).take(40);
    items.enumerate().for_each(|(index, (item, _))| diary.answer(START + -1, item, index % 3 > 0));
    let today = Readiness::new(blueprint, &catalog, &diary.history(), START).estimate.unwrap();
    let [little, some, much] = [1, 10, 60].map(|minutes| forecast(&mut diary, 14, minutes).unwrap());
    assert!(little.expected < some.expected && some.expected < much.expected, "{little:?} {some:?} {much:?}");
    assert!(much.expected > today.expected + 0.1 && much.high - much.low > today.high - today.low);
    assert_eq!(forecast(&mut diary, 1, 60), None);
}

#[test]
fn with_no_study_left_it_is_todays_estimate_less_what_will_be_forgotten() {
    let (catalog, mut diary) = (simulation::catalog(), Diary::default());
    let blueprint = &catalog.blueprints[0];
    let items = catalog.entries().filter(|(_, question)| !question.reserved).step_by(2);
    items.enumerate().for_each(|(index, (item, _))| diary.answer(START + -1, item, index % 3 > 0));
    diary.set(Setting::ExamDay(Some(START + 10)));
    diary.set(Setting::NewLimit(Some(0)));
    let mut forecast = |review_limit: Option<u16>| {
        diary.set(Setting::ReviewLimit(review_limit));
        let history = diary.history();
        let pacing = Plan::new(&catalog, &history, START).pacing.unwrap();
        on_exam_day(blueprint, &catalog, &history, START, &pacing).unwrap().expected
    };
    let [idle, some, all] = [Some(0), Some(5), None].map(&mut forecast);
    let [today, then] = [START, START + 10]
        .map(|day| Readiness::new(blueprint, &catalog, &diary.history(), day).estimate.unwrap().expected);
    assert!((idle - then).abs() < 0.001 && then < today, "{idle} {then} {today}");
    assert!(idle < some && some < all && today < all, "{idle} {some} {all}");
}
