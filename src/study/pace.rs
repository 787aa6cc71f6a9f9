//! How the days before an exam are divided between new questions and reviews.

/// The last days are for reviews, so that everything is reviewed at least once.
pub const REVIEW_ONLY_DAYS: i32 = 2;
/// An exam further off is paced as if it were this near.
pub const FARTHEST_EXAM: i32 = 365;
/// The part of a day that is kept for new questions when time is short, in the last fortnight and before it. What is
/// met earlier is lost by the exam unless it is reviewed.
const LATE_NEW_SHARE: f32 = 0.65;
const EARLY_NEW_SHARE: f32 = 0.45;
const FORTNIGHT: i32 = 14;
/// It is kept even when everything fits, so that no day is all reviews.
const LEAST_NEW_SHARE: f32 = 0.25;

#[derive(Clone, Copy, PartialEq)]
pub enum Pace {
    /// The same number of new questions each day.
    Even,
    /// As many as there is room for.
    Tight,
    /// Not everything fits, so reviews give way to new questions for much of each day.
    Short,
}

impl Pace {
    /// Over how many study days the unseen questions are shared out.
    pub fn days_to_share(self, days_left: i32, study_share: f32) -> usize {
        let days = (days_left.min(FARTHEST_EXAM) - REVIEW_ONLY_DAYS) as f32 * study_share;
        if self == Self::Even { (days as usize).max(1) } else { 1 }
    }

    /// The part of the day that reviews cannot take from new questions. The eve of the exam is all theirs.
    pub fn share_kept(self, days_left: i32) -> f32 {
        match self {
            _ if days_left <= 1 => 0.0,
            Self::Short if days_left <= FORTNIGHT => LATE_NEW_SHARE,
            Self::Short => EARLY_NEW_SHARE,
            Self::Even | Self::Tight => LEAST_NEW_SHARE,
        }
    }
}

/// What is kept for new questions when time is short, over all the days before the eve.
pub fn mean_new_share(days_left: i32) -> f32 {
    let early = (days_left - FORTNIGHT).max(0) as f32 / (days_left - 1).max(1) as f32;
    LATE_NEW_SHARE - early * (LATE_NEW_SHARE - EARLY_NEW_SHARE)
}
