//! Studying: grading, sessions, scheduling, mock exams and readiness.

pub mod agenda;
pub mod attendance;
pub mod bookmark;
mod catalog;
pub mod challenges;
pub mod cheat_sheet;
pub mod cram;
mod deck_index;
mod due;
pub mod exam;
mod focus;
pub mod gains;
pub mod grade;
pub mod habit;
mod history;
pub mod interview;
pub mod ladder;
mod learner;
pub mod mastery;
mod memory;
pub mod mock;
mod mock_conditions;
pub mod mock_result;
pub mod moving_on;
mod pace;
mod pacing;
pub mod packs;
pub mod path;
pub mod placement;
pub mod plan;
mod portion;
pub mod practice;
mod reach;
pub mod readiness;
pub mod reminders;
mod replay;
mod reviews;
pub mod samples;
mod scope;
pub mod screens;
pub mod session;
mod shares;
pub mod shuffle;
pub mod siblings;
pub mod sittings;
pub mod skips;
mod speed;
mod syllabus;
pub mod teaching;
mod workload;

pub use catalog::Catalog;
pub use deck_index::DeckIndex;
pub use history::{History, Record, Settings, Tally};
pub use learner::{Learner, RestoreEffects, RestoreError, Restored};
pub use memory::Memory;
pub use pacing::Pacing;
pub use reach::Reach;
pub use replay::Checkpoint;
pub use scope::Scope;

#[deprecated(note = "moved to `search`")]
pub mod search {
    pub use crate::search::*;
}
