//! How many questions the plan will reach, and what that depends on.

use std::ops::RangeInclusive;

use super::pace::Pace;
use super::workload::{Limits, Workload};

/// With this many answers in the past month, the learner's pace is known.
const ANSWERS_TO_KNOW_PACE: u32 = 80;
/// How much further than a usual learner a quick one gets, and the answers that halve that doubt. A slow one falls
/// short by half as much.
const QUICKER_BY: f32 = 0.65;
const ANSWERS_TO_HALVE_DOUBT: f32 = 40.0;
/// A single figure is good to within this, so a range is no narrower.
const USUAL_ERROR: f32 = 0.15;
/// Reading comes in lumps of up to this part of a day, which a few days do not even out.
const LUMP: f32 = 0.7;
/// Nobody knows where the days off will fall. That adds this error, and the plan is played with them at these phases.
const DAYS_OFF_ERROR: f32 = 0.08;
const PHASES: [f32; 3] = [0.17, 0.5, 0.83];

/// What goes with `Pacing::will_see`.
#[derive(Clone, Debug, PartialEq)]
pub struct Reach {
    /// Those that it expects before the eve, with today if most of that is still to come.
    pub study_days: usize,
    /// In per cent: what each day fewer costs, and what each day more adds.
    pub missed_day: u32,
    pub extra_day: u32,
    /// To be given in place of the figure, while the learner's pace is unknown or few days are left.
    pub range: Option<RangeInclusive<usize>>,
    pub is_pace_known: bool,
}

impl Reach {
    /// With the unseen questions that will be met.
    pub(super) fn of(workload: &Workload, limits: Limits, pace: Pace, answers: u32) -> (usize, Self) {
        let (between, unseen) = (workload.days_between(), workload.unseen());
        let seen = |days: usize, factor: f32| {
            let mut limits = limits.scaled(factor);
            limits.study_share = days as f32 / between.max(1) as f32;
            let at = |phase: f32| {
                limits.phase = phase;
                workload.play(limits, Pace::Short).seen
            };
            if pace == Pace::Short { PHASES.map(at).iter().sum::<usize>() / PHASES.len() } else { unseen }
        };
        // The eve is one of the coming study days.
        let days = (((between + 1) as f32 * limits.study_share).round() as usize).saturating_sub(1);
        let (will_see, study_days) = (seen(days, 1.0), days + usize::from(workload.is_today_ahead(limits)));
        let percent_a_day = |other: usize| {
            let change = 100 * seen(other, 1.0).abs_diff(will_see);
            (change as f32 / (other.abs_diff(days) * will_see).max(1) as f32).round() as u32
        };
        let is_pace_known = answers >= ANSWERS_TO_KNOW_PACE;
        let (mut low, mut high) = (will_see, will_see);
        let times = |factor: f32| (will_see as f32 * factor).round() as usize;
        if !is_pace_known {
            let doubt = QUICKER_BY / (1.0 + answers as f32 / ANSWERS_TO_HALVE_DOUBT);
            let (slow, quick) = (1.0 - USUAL_ERROR.max(doubt / 2.0), 1.0 + doubt);
            // A daily limit, or the end of the goal, narrows it.
            low = seen(days, slow).clamp(times(slow), will_see);
            high = seen(days, quick).clamp(will_see, times(quick));
        }
        let error = LUMP / study_days.max(1) as f32 + if days < between { DAYS_OFF_ERROR } else { 0.0 };
        if error > USUAL_ERROR && will_see < unseen {
            (low, high) = (low.min(times(1.0 - error)), high.max(times(1.0 + error)).min(unseen));
        }
        let (missed_day, extra_day) = (percent_a_day(days / 3), percent_a_day(between));
        let range = (low < high).then_some(low..=high);
        (will_see, Self { study_days, missed_day, extra_day, range, is_pace_known })
    }
}
