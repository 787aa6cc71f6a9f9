//! The questions to fit on, each with the signals for its possible answers.

use warpwise::exchange::Answer;
use warpwise::search::keys::Advisor;
use warpwise::search::keys::fitting::{Measured, Trial};

/// Each with whether the course teaches its facts.
pub const FILES: [(&str, bool); 8] = [
    ("keyless-blind.txt", true),
    ("keyless-teachers.txt", true),
    ("keyless-taught.txt", true),
    ("keyless-plain.txt", true),
    ("keyless-claims.txt", true),
    ("keyless-reworded.txt", true),
    ("keyless.txt", true),
    ("keyless-untaught.txt", false),
];

pub struct Question {
    pub file: &'static str,
    pub is_taught: bool,
    pub trial: Trial,
    pub candidates: Vec<Candidate>,
}

pub struct Candidate {
    pub is_right: bool,
    pub statements: Vec<Measured>,
}

pub fn read(advisor: &mut Advisor) -> anyhow::Result<Vec<Question>> {
    let mut questions = Vec::new();
    for (file, is_taught) in FILES {
        for trial in Trial::all_in(&std::fs::read_to_string(format!("tests/data/{file}"))?)? {
            let measured = advisor.measure(&trial.keyless);
            let candidate = |(place, statements): (usize, Vec<Measured>)| {
                let is_right = match &trial.keyless.answer {
                    Answer::Choice(options) => trial.accepts(&options[place].text, advisor),
                    Answer::TrueFalse(_) => trial.accepts(&(place == 0).to_string(), advisor),
                    _ => statements.iter().any(|statement| trial.accepts(&statement.filling, advisor)),
                };
                Candidate { is_right, statements }
            };
            let candidates = measured.into_iter().enumerate().map(candidate).collect();
            questions.push(Question { file, is_taught, trial, candidates });
        }
    }
    Ok(questions)
}
