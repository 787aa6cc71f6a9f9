//! A lab is a pure function from its link to a screen, which one view draws.

mod axes;
pub(crate) mod banks;
mod chip;
mod cluster;
pub(crate) mod coalescing;
mod conditions;
pub mod digits;
mod fields;
mod figure;
mod formats;
mod inputs;
pub(crate) mod lanes;
mod launch;
mod marks;
pub(crate) mod occupancy;
pub(crate) mod phrases;
mod roofline;
mod tensor;
mod warps;

pub use figure::{Anchor, Button, Figure, Shape};
pub use inputs::{Control, Inputs, Widget};

use crate::gpu::Hardware;
use crate::gpu::expression::per_lane;
use crate::gpu::warp::PerLane;
use crate::quantity;
use crate::query::Query;

pub static LABS: &[&Lab] = &[
    &chip::LAB,
    &launch::LAB,
    &warps::LAB,
    &occupancy::LAB,
    &coalescing::LAB,
    &banks::LAB,
    &formats::LAB,
    &tensor::LAB,
    &roofline::LAB,
    &cluster::LAB,
];

pub struct Lab {
    pub id: &'static str,
    pub title: &'static str,
    /// One sentence for the list of labs.
    pub summary: &'static str,
    /// What its model leaves out.
    pub leaves_out: &'static str,
    /// Each a label and a query.
    pub presets: &'static [(&'static str, &'static str)],
    pub challenges: &'static [Challenge],
    /// Declares every control first, so that they all show even when one of them is at fault.
    draw: fn(&mut Inputs, &Hardware) -> Result<Outcome, String>,
}

/// One thing that a target asks, as a sentence and as a test.
pub type Condition = (&'static str, fn(&Screen) -> bool);

pub enum Challenge {
    /// The right option is the one that equals the named readout at `query`.
    Predict {
        question: &'static str,
        query: &'static str,
        readout: &'static str,
        options: &'static [&'static str],
        why: &'static str,
    },
    /// Starts at `query`, and is judged when the learner says so. `solution` is one query that meets it.
    Reach {
        goal: &'static str,
        query: &'static str,
        conditions: &'static [Condition],
        /// Whether all of them hold.
        is_met: fn(&Screen) -> bool,
        /// All of them, in words.
        needs: &'static str,
        solution: &'static str,
        why: &'static str,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Screen {
    pub controls: Vec<Control>,
    /// The error says what is wrong with the input and what would do.
    pub outcome: Result<Outcome, String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outcome {
    /// What the result means, in a sentence or two.
    pub meaning: String,
    pub readouts: Vec<Readout>,
    /// The first stays beside the controls; the rest follow them.
    pub figures: Vec<Figure>,
    /// Shown after the figures.
    pub details: crate::bank::Text,
}

/// Shown as `<output name="…">` holding exactly `value`.
#[derive(Clone, Debug, PartialEq)]
pub struct Readout {
    pub name: &'static str,
    pub label: &'static str,
    pub value: String,
    pub unit: &'static str,
}

pub fn find(id: &str) -> Option<&'static Lab> {
    LABS.iter().copied().find(|lab| lab.id == id)
}

impl Lab {
    pub fn screen(&self, query: &Query, hardware: &Hardware) -> Screen {
        let mut inputs = Inputs::new(query);
        let outcome = (self.draw)(&mut inputs, hardware);
        inputs.into_screen(outcome)
    }
}

impl Challenge {
    /// Why the screen does not reach this target, if it is one: an input at fault, or else what does not hold yet.
    pub fn shortfall(&self, screen: &Screen) -> Option<String> {
        let Self::Reach { conditions, .. } = self else { return None };
        match &screen.outcome {
            Err(fault) => Some(format!("This cannot be checked yet. {fault}")),
            Ok(_) => {
                let unmet: Vec<&str> =
                    conditions.iter().filter(|(_, holds)| !holds(screen)).map(|(words, _)| *words).collect();
                (!unmet.is_empty()).then(|| format!("Not there yet. {}", unmet.join(" ")))
            }
        }
    }
}

impl Screen {
    /// The value of a readout or, failing that, of a control.
    pub fn value(&self, name: &str) -> Option<&str> {
        let readout = self.outcome.as_ref().ok()?.readouts.iter().find(|readout| readout.name == name);
        let control = || self.control(name).map(|control| &control.value);
        readout.map(|readout| &readout.value).or_else(control).map(String::as_str)
    }

    /// The same as a number, however it was typed.
    pub fn number(&self, name: &str) -> Option<f64> {
        let value = self.value(name)?;
        let control = self.control(name).filter(|control| control.value == value);
        control.and_then(|control| control.number).or_else(|| quantity::read(value, "").ok())
    }

    /// Whether each of the named readouts and controls has its number.
    pub fn shows(&self, numbers: &[(&str, f64)]) -> bool {
        numbers.iter().all(|&(name, number)| self.number(name) == Some(number))
    }

    /// What an expression comes to in each lane.
    pub fn lanes(&self, name: &str) -> Option<PerLane> {
        per_lane(self.value(name)?, lanes::LARGEST_INDEX).ok()
    }

    fn control(&self, name: &str) -> Option<&Control> {
        self.controls.iter().find(|control| control.name == name)
    }
}

impl Outcome {
    pub fn read_out(&mut self, name: &'static str, label: &'static str, value: String, unit: &'static str) {
        self.readouts.push(Readout { name, label, value, unit });
    }
}
