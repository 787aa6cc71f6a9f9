//! Fits the weights of `src/search/keys/weights.rs` to the questions in `tests/data`. See docs/search.md.

mod beliefs;
mod descent;
mod questions;

use std::fmt::Write;
use std::path::Path;

use questions::Question;
use warpwise::content;
use warpwise::search::Index;
use warpwise::search::keys::Advisor;
use warpwise::search::keys::fitting::Weights;
use warpwise::study::Catalog;

const FOLDS: usize = 4;
const TABLE: &str = "src/search/keys/weights.rs";

pub fn main() -> anyhow::Result<()> {
    let content = content::load(Path::new("content"));
    let catalog = Catalog::new(content.course, content.hardware);
    let mut advisor = Advisor::new(Index::of_course(&catalog, &content.library));
    let questions = questions::read(&mut advisor)?;
    cross_validate(&questions, &mut advisor);
    std::fs::write(TABLE, table(&descent::fit(&questions.iter().collect::<Vec<_>>()))?)?;
    println!("Wrote {TABLE}");
    Ok(())
}

/// Prints how each file fares with weights that were fitted without the question asked.
fn cross_validate(questions: &[Question], advisor: &mut Advisor) {
    let mut outcomes = vec![None; questions.len()];
    for fold in 0..FOLDS {
        let others = questions.iter().enumerate().filter(|(place, _)| place % FOLDS != fold);
        advisor.set_weights(descent::fit(&others.map(|(_, question)| question).collect::<Vec<_>>()));
        for place in (fold..questions.len()).step_by(FOLDS) {
            outcomes[place] = questions[place].trial.outcome(advisor).map(|(_, is_right)| is_right);
        }
    }
    for (file, _) in questions::FILES {
        let own = || questions.iter().zip(&outcomes).filter(|(question, _)| question.file == file);
        let wrong: Vec<_> = own().filter(|(_, outcome)| **outcome == Some(false)).collect();
        let suggested = own().filter(|(_, outcome)| outcome.is_some()).count();
        println!("{file}: {} questions, {suggested} suggestions, {} wrong", own().count(), wrong.len());
        wrong.iter().for_each(|(question, _)| println!("    {}", question.trial.keyless.prompt));
    }
}

fn table(weights: &Weights) -> Result<String, std::fmt::Error> {
    let mut table = String::from(
        "//! Written by `cargo run --release --example fit_keys`. See docs/search.md.\n\n\
         use super::signals::{Signal, Weights};\n\n#[rustfmt::skip]\npub const WEIGHTS: Weights = [\n",
    );
    for (signal, row) in weights {
        // Adding 0 turns −0 into 0.
        let row = row.map(|weight| format!("{:5.1}", (weight * 10.0).round() / 10.0 + 0.0)).join(", ");
        writeln!(table, "    (Signal::{:16} [{row}]),", format!("{signal:?},"))?;
    }
    Ok(table + "];\n")
}
