//! FSRS-6 with its default parameters.

use std::sync::LazyLock;

use fsrs::{FSRS, FSRS6_DEFAULT_DECAY, FSRSItem, FSRSReview, MemoryState};
use serde::{Deserialize, Serialize};

use crate::progress::Grade;

const LONGEST_INTERVAL: f32 = 36_500.0;

static MODEL: LazyLock<FSRS> = LazyLock::new(FSRS::default);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Memory {
    /// The days until recall falls to 90%.
    pub stability: f32,
    /// From 1 to 10.
    pub difficulty: f32,
}

impl Memory {
    /// The memory after an answer, given `days` after the one that left `before`.
    pub fn after(before: Option<Self>, days: u32, grade: Grade) -> Self {
        let item = FSRSItem { reviews: vec![FSRSReview { rating: grade as u32 + 1, delta_t: days }] };
        let state = MODEL
            .memory_state(item, before.map(Self::state))
            .expect("FSRS clamps its state to finite values");
        Self { stability: state.stability, difficulty: state.difficulty }
    }

    /// The chance of recall `days` after the last answer.
    pub fn recall(self, days: u32) -> f32 {
        fsrs::current_retrievability(self.state(), days as f32, FSRS6_DEFAULT_DECAY)
    }

    /// The days until recall falls to `retention`.
    pub fn interval(self, retention: f32) -> i32 {
        MODEL.next_interval(Some(self.stability), retention, 0).round().clamp(1.0, LONGEST_INTERVAL) as i32
    }

    fn state(self) -> MemoryState {
        MemoryState { stability: self.stability, difficulty: self.difficulty }
    }
}
