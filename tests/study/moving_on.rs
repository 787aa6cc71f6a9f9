use warpwise::progress::Setting;
use warpwise::study::Settings;
use warpwise::study::moving_on::{is_fresh_start, was_for_past_exam};

use crate::support::{CATALOG, START};

fn aiming_at(goal: &str, exam_in: Option<i32>) -> Settings {
    Settings { goal: vec![goal.into()], exam_day: exam_in.map(|days| START + days), ..Settings::default() }
}

#[test]
fn dropping_a_subject_or_a_past_exam_is_a_fresh_start_and_adding_or_postponing_is_not() {
    let goal = |ids: &[&str]| Setting::Goal(ids.iter().map(|id| id.to_string()).collect());
    for (settings, setting, is_fresh) in [
        (aiming_at("essentials", None), goal(&["aiio"]), true),
        (aiming_at("essentials", None), goal(&["essentials", "aiio"]), false),
        (aiming_at("warps", None), goal(&["gpu"]), false),
        (aiming_at("gpu", Some(-1)), Setting::ExamDay(None), true),
        (aiming_at("gpu", Some(-1)), Setting::ExamDay(Some(START + 9)), true),
        (aiming_at("gpu", Some(-1)), Setting::Minutes(5), false),
        (aiming_at("gpu", Some(1)), Setting::ExamDay(Some(START + 9)), false),
    ] {
        assert_eq!(is_fresh_start(&setting, &settings, &CATALOG, START), is_fresh, "{setting:?}");
    }
}

#[test]
fn unticking_the_only_subject_before_ticking_another_is_a_fresh_start() {
    assert!(is_fresh_start(&Setting::Goal(Vec::new()), &aiming_at("essentials", None), &CATALOG, START));
}

#[test]
fn a_session_outlives_an_exam_only_if_it_was_worked_on_afterward() {
    let is_over = |left, exam_in| was_for_past_exam(START + left, &aiming_at("gpu", exam_in), START);
    assert!(is_over(-2, Some(-2)) && is_over(-3, Some(-2)));
    assert!(!is_over(-1, Some(-2)) && !is_over(-1, Some(0)) && !is_over(-30, None));
}
