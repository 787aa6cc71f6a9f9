use std::ops::Range;

use warpwise::study::Pacing;

use crate::campaigns::{Case, Forecast, KINDS, Kind, Method, PART_TIMERS, UNTUNED, run};

const THREE_WEEKS: Case = Case { goal: "aiio", days: 21, minutes: 20 };

/// In points, for each seed: the plan's score, and its lead over reviews first.
fn scores(case: Case, kind: Kind, seeds: Range<u64>) -> (Vec<f32>, Vec<f32>) {
    let both = |seed| [Method::Plan, Method::ReviewsFirst].map(|method| run(case, kind, method, seed).score);
    seeds.map(both).map(|[plan, other]| (100.0 * plan, 100.0 * (plan - other))).unzip()
}

#[test]
fn when_time_is_short_the_plan_scores_more_than_reviews_first() {
    for kind in KINDS {
        let (_, leads) = scores(Case { days: 10, ..THREE_WEEKS }, kind, 500..501);
        assert!(leads[0] > 0.0, "{}: {leads:?}", kind.name);
    }
}

#[test]
fn a_long_campaign_leaves_a_forgetful_learner_time_to_review() {
    let (_, leads) = scores(Case { goal: "gpu", days: 60, minutes: 15 }, KINDS[3], 500..501);
    assert!(leads[0] > 2.0, "{leads:?}");
}

#[test]
fn three_weeks_meet_every_objective_a_few_a_day_and_as_many_questions_as_forecast() {
    for kind in KINDS[..3].iter().chain(&PART_TIMERS) {
        let outcomes = [500, 501, 502].map(|seed| run(THREE_WEEKS, *kind, Method::AsTheAppRuns, seed));
        for outcome in outcomes {
            for forecast in [&outcome.forecasts[0], &outcome.after_first_session, &outcome.forecasts[1]] {
                assert!(forecast.held(), "{}: {}% of the forecast", kind.name, forecast.percent_met());
            }
            assert_eq!(outcome.topics_met, 22, "{}", kind.name);
            let most = outcome.days.iter().map(|&(topics, _)| topics).max();
            assert!(most <= Some(4) || kind.name == "Three days", "{}: {:?}", kind.name, outcome.days);
        }
    }
}

#[test]
#[ignore = "takes minutes; prints the table of scores in docs/scheduling.md"]
fn the_plan_is_no_worse_for_any_learner_in_any_case() {
    let cases = [
        ("aiio", 5, 20),
        ("aiio", 21, 20),
        ("aiio", 21, 60),
        ("essentials", 3, 45),
        ("cuda", 42, 20),
        ("gpu", 14, 30),
        ("gpu", 60, 15),
    ];
    let (mut worst, mut errors) = (f32::MAX, Vec::new());
    for case in cases.map(|(goal, days, minutes)| Case { goal, days, minutes }) {
        print!("| {}, {} days of {} min |", case.goal, case.days, case.minutes);
        for kind in KINDS {
            let (scores, leads) = scores(case, kind, UNTUNED..UNTUNED + 16);
            print!(" {:.0} ({:+.1}) |", mean(&scores), mean(&leads));
            worst = worst.min(mean(&leads));
            errors.push(standard_error(&leads));
        }
        println!();
    }
    println!("Standard errors of the leads: {:.2?}", mean_and_range(errors));
    assert!(worst > -0.5, "{worst}");
}

#[test]
#[ignore = "takes a minute; prints the table of forecasts in docs/scheduling.md"]
fn the_forecast_of_questions_holds() {
    let (mut days, mut topics, mut worst) = (Vec::new(), Vec::new(), 1.0f32);
    let (mut every_day, mut spreads) = (Vec::new(), [const { Vec::new() }; 4]);
    for case in [THREE_WEEKS, Case { goal: "gpu", days: 14, minutes: 20 }] {
        for kind in KINDS.into_iter().chain(PART_TIMERS) {
            let outcomes: Vec<_> =
                (UNTUNED..UNTUNED + 20).map(|seed| run(case, kind, Method::AsTheAppRuns, seed)).collect();
            let fewest = outcomes.iter().map(|outcome| outcome.topics_met).min().unwrap();
            print!("| {} | {} | {fewest} |", case.goal, kind.name);
            for (day, spreads) in [Some(0), None, Some(1), Some(7)].into_iter().zip(&mut spreads) {
                let forecasts = outcomes.iter().filter_map(|own| {
                    day.map_or(Some(&own.after_first_session), |day| own.forecasts.get(day))
                });
                let shown: Vec<&Forecast> = forecasts.filter(is_shown).collect();
                if shown.is_empty() {
                    print!(" |");
                    continue;
                }
                let held = shown.iter().filter(|forecast| forecast.held()).count();
                let (_, low, high) = mean_and_range(shown.iter().map(|own| own.percent_met()).collect());
                print!(" {held} of {} ({low:.0}–{high:.0}) |", shown.len());
                worst = worst.min(held as f32 / shown.len() as f32);
                let ranges = shown.iter().filter_map(|own| own.pacing.reach.range.clone());
                spreads.extend(ranges.map(|range| *range.end() as f32 / *range.start().max(&1) as f32));
            }
            println!();
            for outcome in outcomes {
                for forecast in outcome.forecasts.iter().filter(is_shown) {
                    let Pacing { reach, topics_met, .. } = &forecast.pacing;
                    every_day.push(f32::from(forecast.held()));
                    if reach.is_pace_known && reach.study_days == forecast.days_studied {
                        topics.push(100.0 * outcome.topics_met as f32 / *topics_met as f32);
                    }
                }
                days.extend(outcome.days);
            }
        }
    }
    println!("Held on any study day: {:.3} of {}", mean(&every_day), every_day.len());
    println!("A range's top over its bottom: {:.2?}", spreads.map(mean_and_range));
    let topics_held = topics.iter().filter(|&&percent| (85.0..=115.0).contains(&percent)).count();
    println!("Topics within 15%: {topics_held} of {}, {:.0?}", topics.len(), mean_and_range(topics.clone()));
    println!("Minutes a day: {:.1?}", mean_and_range(days.iter().map(|day| day.1).collect()));
    println!("Days over 22 minutes: {} of {}", days.iter().filter(|day| day.1 > 22.0).count(), days.len());
    for topics in [1..=1, 2..=4, 5..=99] {
        println!(
            "Days with {topics:?} topics: {}",
            days.iter().filter(|day| topics.contains(&day.0)).count()
        );
    }
    assert!(worst >= 0.9, "{worst}");
}

/// On the eve the goal page offers a cram instead.
fn is_shown(forecast: &&Forecast) -> bool {
    forecast.pacing.days_left > 1
}

fn mean(values: &[f32]) -> f32 {
    values.iter().sum::<f32>() / values.len() as f32
}

fn standard_error(values: &[f32]) -> f32 {
    let squares: Vec<f32> = values.iter().map(|value| (value - mean(values)).powi(2)).collect();
    (mean(&squares) / (values.len() - 1) as f32).sqrt()
}

fn mean_and_range(mut values: Vec<f32>) -> (f32, f32, f32) {
    values.sort_by(f32::total_cmp);
    (mean(&values), values[0], values[values.len() - 1])
}
