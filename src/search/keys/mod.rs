//! Evidence for a question that has no key, and the key if the evidence settles it. See docs/search.md.

mod advisor;
mod alignment;
mod blank;
mod case;
mod choice;
mod claim;
mod evidence;
#[cfg(not(target_arch = "wasm32"))]
pub mod fitting;
mod options;
mod retrieval;
mod signals;
mod statements;
mod tally;
#[cfg(not(target_arch = "wasm32"))]
mod trial;
mod truth;
mod weights;
mod wording;

pub use advisor::{Advice, Advisor};
pub use evidence::{Evidence, Suggestion};
