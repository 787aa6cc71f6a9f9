//! The chip explorer: zoom from a whole GPU to its execution units.

mod plan;

use super::conditions::reach;
use super::digits::precise;
use super::marks::Bar;
use super::phrases::table;
use super::{Challenge, Figure, Inputs, Lab, Outcome};
use crate::bank::Text;
use crate::gpu::Hardware;
use crate::gpu::hardware::Chip;

pub static LAB: Lab = Lab {
    id: "chip",
    title: "Chip explorer",
    summary: "Zoom from a whole GPU to its arithmetic units, and compare three vendors' designs and words.",
    leaves_out: "These are block diagrams, not floor plans, and most graphics hardware is missing. Lanes \
        alone do not give speed, since clocks and matrix units differ.",
    presets: &[
        ("All of Hopper", "chip=hopper&zoom=0"),
        ("A Hopper SM", "chip=hopper&zoom=3"),
        ("A Fermi SM", "chip=fermi&zoom=2"),
        ("An AMD Compute Unit", "chip=cdna&zoom=2&compare=hopper"),
        ("An Intel subslice", "chip=gen8&zoom=2&compare=hopper"),
    ],
    challenges: &[
        Challenge::Predict {
            question: "A full GH100 has 8 GPCs of 9 TPCs. How many SMs is that?",
            query: "chip=hopper&zoom=3",
            readout: "copies",
            options: &["72", "132", "144", "288"],
            why: "A TPC is a pair of SMs, so 8 × 9 × 2 = 144. The H100 SXM is sold with 132 of them enabled.",
        },
        Challenge::Predict {
            question: "An Intel Gen8 execution unit holds seven threads. How many FP32 lanes does it have?",
            query: "chip=gen8&zoom=3",
            readout: "lanes",
            options: &["1", "7", "8", "56"],
            why: "It has two floating-point units of four lanes. Threads keep the lanes busy, but add none.",
        },
        reach! {
            goal: "Find the part of AMD's RDNA that has as many FP32 lanes as this Hopper SM.",
            query: "chip=hopper&zoom=3",
            needs: [
                "The chip must be RDNA." => |screen| screen.value("chip") == Some("rdna"),
                "Zoom to a part with 128 FP32 lanes." => |screen| screen.shows(&[("lanes", 128.0)]),
            ],
            solution: "chip=rdna&zoom=3",
            why: "A workgroup processor has 128 lanes and one scratchpad, so it matches an SM better than a \
                CU does.",
        },
    ],
    draw,
};

fn draw(inputs: &mut Inputs, hardware: &Hardware) -> Result<Outcome, String> {
    let naming: fn(&Chip) -> (&str, &str) = |chip| (&chip.id, &chip.name);
    let chip = inputs.one_of("chip", "Chip", &hardware.chips, naming, "hopper")?;
    let depth = inputs.stepper("zoom", "Zoom", chip.levels.len().saturating_sub(1) as u32, 0) as usize;
    let other = inputs.one_of("compare", "Compare words with", &hardware.chips, naming, "cdna")?;
    let level = chip.levels.get(depth).ok_or("Chip: this course gives no levels for it.")?;

    let mut outcome = Outcome {
        meaning: format!("{} {}", level.about, chip.note),
        figures: vec![plan::draw(chip, depth), compare_lanes(&hardware.chips, chip)],
        details: compare_words([chip, other]),
        ..Outcome::default()
    };
    outcome.read_out("level", "Level", level.name.clone(), "");
    outcome.read_out("copies", "Copies on the chip", precise(chip.copies(depth)), "");
    outcome.read_out("lanes", "FP32 lanes in each", precise(chip.lanes_in(depth)), "");
    Ok(outcome)
}

fn compare_lanes(chips: &[Chip], chosen: &Chip) -> Figure {
    let bars: Vec<Bar> = chips
        .iter()
        .map(|chip| Bar {
            label: &chip.name,
            value: chip.lanes_in(0),
            is_chosen: chip.id == chosen.id,
            sets: Some(("chip", &chip.id)),
        })
        .collect();
    Figure::of_bars("The chips compared", "FP32 lanes on the whole chip", &bars)
}

fn compare_words(chips: [&Chip; 2]) -> Text {
    let things = ["Runs a block", "FP32 lane", "Threads in step", "Block", "Scratchpad", "Matrix unit"];
    let [first, second] = chips.map(|Chip { words, .. }| {
        [&words.processor, &words.lane, &words.warp, &words.block, &words.scratchpad, &words.matrix_unit]
    });
    let row = |(index, thing): (usize, &str)| vec![thing.into(), first[index].clone(), second[index].clone()];
    Text(vec![table(
        &["Thing", &chips[0].name, &chips[1].name],
        things.into_iter().enumerate().map(row).collect(),
    )])
}
