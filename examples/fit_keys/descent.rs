//! A conditional logit: every statement of every answer competes with the course's not knowing, whose odds are 1.

use warpwise::exchange::Answer;
use warpwise::search::keys::fitting::{Measured, PASSAGES_COUNTED, SIGNALS, Signal, Weights};

use super::beliefs;
use super::questions::{Candidate, Question};

/// What the second best outcome is worth: silence on a taught fact, or a lucky answer on an untaught one.
const CONSOLATION: f32 = 0.1;
/// A guess at a claim is right half the time, so silence is worth more there.
const SILENCE_ON_A_CLAIM: f32 = 0.25;
/// How strongly a weight is drawn toward what was believed of it.
const PULL: f32 = 0.6;
/// Which statement is a passage's best depends on the weights, so it is chosen again each round.
const ROUNDS: usize = 3;
const STEPS: usize = 200;
const FIRST_STEP: f32 = 0.1;
/// A wrong answer's statement with log-odds this far behind the best changes nothing.
const FAR_BEHIND: f32 = 9.0;
const READINGS: usize = 4;
const START: usize = Signal::Start as usize;

type Matrix = [[f32; SIGNALS]; READINGS];

/// One statement. Its signals are centered, so that a step in one weight does not upset `Signal::Start`.
struct Row {
    reading: usize,
    signals: [f32; SIGNALS],
    is_right: bool,
}

pub fn fit(questions: &[&Question]) -> Weights {
    let mut weights = beliefs::weights();
    let believed = matrix(&weights);
    for _ in 0..ROUNDS {
        let mut rows: Vec<Vec<Row>> = questions.iter().map(|question| rows(question, &weights)).collect();
        let means = center(&mut rows);
        let mut fitted = matrix(&weights);
        (0..READINGS).for_each(|reading| fitted[reading][START] += dot(&fitted[reading], &means[reading]));
        descend(&mut fitted, &believed, |fitted| slopes(fitted, questions, &rows));
        (0..READINGS).for_each(|reading| fitted[reading][START] -= dot(&fitted[reading], &means[reading]));
        weights = weights.map(|(signal, _)| (signal, fitted.map(|column| column[signal as usize])));
    }
    weights
}

fn matrix(weights: &Weights) -> Matrix {
    std::array::from_fn(|reading| weights.map(|(_, row)| row[reading]))
}

fn dot(one: &[f32; SIGNALS], other: &[f32; SIGNALS]) -> f32 {
    one.iter().zip(other).map(|(a, b)| a * b).sum()
}

/// The statements that the app would count.
fn rows(question: &Question, weights: &Weights) -> Vec<Row> {
    let mut counted = Vec::new();
    for Candidate { is_right, statements } in &question.candidates {
        let mut ranked: Vec<(f32, &Measured)> =
            statements.iter().map(|own| (own.signals.weigh(own.reading, weights), own)).collect();
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        let mut passages = std::collections::HashSet::new();
        ranked.retain(|(_, own)| passages.insert(own.passage));
        counted.extend(ranked.into_iter().take(PASSAGES_COUNTED).map(|(score, own)| (score, own, *is_right)));
    }
    let best = counted.iter().map(|(score, ..)| *score).fold(f32::MIN, f32::max);
    counted.retain(|&(score, _, is_right)| is_right || score > best - FAR_BEHIND);
    let row = |(_, own, is_right): (f32, &Measured, bool)| Row {
        reading: own.reading as usize,
        signals: own.signals.0,
        is_right,
    };
    counted.into_iter().map(row).collect()
}

/// Returns the means that it took away.
fn center(rows: &mut [Vec<Row>]) -> Matrix {
    let means: Matrix = std::array::from_fn(|reading| {
        let own: Vec<&Row> = rows.iter().flatten().filter(|row| row.reading == reading).collect();
        let mean = |signal| own.iter().map(|row| row.signals[signal]).sum::<f32>() / own.len().max(1) as f32;
        std::array::from_fn(|signal| if signal == START { 0.0 } else { mean(signal) })
    });
    for row in rows.iter_mut().flatten() {
        row.signals.iter_mut().zip(&means[row.reading]).for_each(|(value, mean)| *value -= mean);
    }
    means
}

/// Of the negative log-likelihood of a good outcome.
fn slopes(weights: &Matrix, questions: &[&Question], rows: &[Vec<Row>]) -> Matrix {
    let mut slopes = [[0.0; SIGNALS]; READINGS];
    for (question, rows) in questions.iter().zip(rows) {
        let (silence, answer) = match question.trial.keyless.answer {
            _ if !question.is_taught => (1.0, CONSOLATION),
            Answer::TrueFalse(_) => (SILENCE_ON_A_CLAIM, 1.0),
            _ => (CONSOLATION, 1.0),
        };
        let worth = |row: &Row| if row.is_right { answer } else { 0.0 };
        let odds: Vec<f32> =
            rows.iter().map(|row| dot(&weights[row.reading], &row.signals).min(50.0).exp()).collect();
        let all = 1.0 + odds.iter().sum::<f32>();
        let good = silence + rows.iter().zip(&odds).map(|(row, odds)| worth(row) * odds).sum::<f32>();
        for (row, odds) in rows.iter().zip(odds) {
            let excess = odds / all - worth(row) * odds / good;
            slopes[row.reading]
                .iter_mut()
                .zip(&row.signals)
                .for_each(|(slope, value)| *slope += excess * value);
        }
    }
    slopes
}

/// Adam, with each weight drawn toward its belief and kept to that sign.
fn descend(weights: &mut Matrix, believed: &Matrix, slopes: impl Fn(&Matrix) -> Matrix) {
    let mut moments = [[(0.0_f32, 0.0_f32); SIGNALS]; READINGS];
    for step in 1..=STEPS {
        let (slopes, size) = (slopes(weights), FIRST_STEP * (1.0 - step as f32 / STEPS as f32));
        for (reading, signal) in
            (0..READINGS).flat_map(|reading| (0..SIGNALS).map(move |signal| (reading, signal)))
        {
            let (weight, belief) = (&mut weights[reading][signal], believed[reading][signal]);
            let is_free = signal == START;
            let slope = slopes[reading][signal] + if is_free { 0.0 } else { PULL * (*weight - belief) };
            let (mean, square) = &mut moments[reading][signal];
            (*mean, *square) = (0.9 * *mean + 0.1 * slope, 0.99 * *square + 0.01 * slope * slope);
            let unbiased = |moment: f32, kept: f32| moment / (1.0 - kept.powi(step as i32));
            *weight -= size * unbiased(*mean, 0.9) / (unbiased(*square, 0.99).sqrt() + 1e-6);
            if !is_free && *weight * belief < 0.0 {
                *weight = 0.0;
            }
        }
    }
}
