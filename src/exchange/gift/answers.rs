//! What stands between a GIFT question's braces.

use super::escape::{Markup, PARTED_ARROW, split, unescaped};
use crate::bank::Kind;
use crate::exchange::text::{any_of, append, truth};
use crate::exchange::{Alternative, Answer, MAX_PARTS};

const FULL_CREDIT: f64 = 100.0;
const FEEDBACK_LEFT_OUT: &str = "Feedback on particular responses was left out.";

struct Entry<'a> {
    is_marked_right: bool,
    /// In per cent.
    weight: f64,
    text: &'a str,
    feedback: &'a str,
}

/// The answer and the explanation.
pub fn read(key: &str, kind: Option<Kind>, markup: &mut Markup) -> Result<(Answer, String), &'static str> {
    let (key, general) = split(key, "####").unwrap_or((key, ""));
    let key = key.trim();
    let entries = entries(key.strip_prefix('#').unwrap_or(key));
    let Some(first) = entries.first() else {
        return Err("Essays are not supported: this question has no answer in its { }.");
    };
    let is_pair = |entry: &Entry| entry.text.contains("->");
    let (answer, feedback) = match truth(first.text) {
        _ if key.starts_with('#') => numeric(&entries, markup)?,
        _ if entries.iter().any(|entry| !entry.is_marked_right) => (choice(&entries, markup), ""),
        Some(answer) if !key.starts_with('=') => {
            let (if_wrong, if_right) = split(first.feedback, "#").unwrap_or((first.feedback, ""));
            if !if_right.trim().is_empty() {
                markup.note("The feedback for a right response was left out.");
            }
            (Answer::TrueFalse(Some(answer)), if_wrong)
        }
        _ if kind == Some(Kind::Card) => (Answer::Card(literal(&markup.plain(first.text))), first.feedback),
        _ if entries.len() > 1 && entries.iter().all(is_pair) && kind != Some(Kind::Blank) => {
            (pairs(&entries, kind, markup), "")
        }
        _ => typed(&entries, kind.is_some(), markup),
    };
    let mut explanation = markup.text(feedback);
    append(&mut explanation, "\n", &markup.text(general));
    Ok((answer, explanation))
}

fn entries(key: &str) -> Vec<Entry<'_>> {
    let mut starts: Vec<usize> =
        unescaped(key).filter(|&at| matches!(key.as_bytes()[at], b'=' | b'~')).collect();
    // With each answer on a line of its own, a sign further along the line is one that nobody escaped.
    let starts_line = |&at: &usize| key[..at].trim_end_matches(any_of(" \t")).ends_with('\n') || at == 0;
    if starts.iter().filter(|at| starts_line(at)).count() > 1
        && key.lines().all(|line| line.matches('~').count() < 2)
    {
        starts.retain(|at| starts_line(at) || key.as_bytes()[*at] == b'~');
    }
    let bounds: Vec<usize> = [0].into_iter().chain(starts).chain([key.len()]).collect();
    bounds
        .windows(2)
        .map(|pair| key[pair[0]..pair[1]].trim())
        .filter(|raw| !raw.is_empty())
        .map(entry)
        .collect()
}

fn entry(raw: &str) -> Entry<'_> {
    let is_marked_right = !raw.starts_with('~');
    let raw = raw.strip_prefix(any_of("=~")).unwrap_or(raw).trim_start();
    let weighted = raw.strip_prefix('%').and_then(|rest| rest.split_once('%'));
    let weighted = weighted.and_then(|(weight, rest)| Some((weight.replace(',', ".").parse().ok()?, rest)));
    let (weight, raw) = weighted.unwrap_or((if is_marked_right { FULL_CREDIT } else { 0.0 }, raw));
    let (text, feedback) = split(raw, "#").unwrap_or((raw, ""));
    Entry { is_marked_right, weight, text: text.trim(), feedback: feedback.trim() }
}

fn choice(entries: &[Entry], markup: &mut Markup) -> Answer {
    let marked = entries.iter().filter(|entry| entry.is_marked_right && entry.weight >= FULL_CREDIT).count();
    let is_right = |entry: &Entry| if marked > 0 { entry.weight >= FULL_CREDIT } else { entry.weight > 0.0 };
    if entries.iter().any(|entry| entry.weight > 0.0 && !is_right(entry)) {
        markup.note("There is no part credit here, so an option that earned some counts as wrong.");
    }
    if marked > 1 {
        markup.note("Several options are marked with =, so all of them must be chosen. Write \\= for a sign in the text.");
    }
    let option = |entry: &Entry| Alternative {
        text: markup.text(entry.text),
        correct: is_right(entry),
        why: markup.text(entry.feedback),
    };
    Answer::among(entries.iter().map(option).collect(), marked == 0 && entries.iter().any(is_right))
}

fn typed<'a>(entries: &[Entry<'a>], is_export: bool, markup: &mut Markup) -> (Answer, &'a str) {
    let (full, part): (Vec<&Entry>, Vec<&Entry>) = entries
        .iter()
        .filter(|entry| entry.weight > 0.0 && !entry.text.is_empty())
        .partition(|entry| entry.weight >= FULL_CREDIT);
    if !part.is_empty() {
        markup.note("There is no part credit here, so an answer that earned some counts as right.");
    }
    let feedback = full.first().map_or("", |entry| entry.feedback);
    if entries.iter().any(|entry| !entry.feedback.is_empty() && entry.feedback != feedback) {
        markup.note(FEEDBACK_LEFT_OUT);
    }
    let patterns: Vec<String> = full.iter().chain(&part).map(|entry| markup.plain(entry.text)).collect();
    let mut answers: Vec<String> = Vec::new();
    for pattern in &patterns {
        let pieces: Vec<String> = pattern.split("\\*").map(|piece| piece.replace('*', "")).collect();
        let (shortest, literal) = (pieces.join("*").trim().to_string(), literal(pattern));
        if !is_export
            && shortest != literal
            && !shortest.is_empty()
            && answers.len() + patterns.len() < MAX_PARTS
        {
            markup.note(
                "In Moodle, * stands for any text. Here the answer is accepted with or without the asterisk.",
            );
            answers.push(shortest);
        }
        answers.push(literal);
    }
    (Answer::Blank(answers), feedback)
}

/// A typed answer, taking each wildcard for an asterisk.
fn literal(pattern: &str) -> String {
    pattern.replace(PARTED_ARROW, "->").replace("\\*", "*")
}

fn pairs(entries: &[Entry], kind: Option<Kind>, markup: &mut Markup) -> Answer {
    let sides = entries.iter().filter_map(|entry| entry.text.split_once("->"));
    let mut pairs: Vec<(String, String)> =
        sides.map(|(left, right)| (markup.text(left), markup.menu_entry(right))).collect();
    pairs.retain(|(left, _)| !left.is_empty());
    if pairs.len() < entries.len() {
        markup.note("A spare answer that matches nothing was left out.");
    }
    match kind {
        Some(Kind::Order) => Answer::Order(pairs.into_iter().map(|(_, step)| step).collect()),
        _ => Answer::Match(pairs),
    }
}

fn numeric<'a>(entries: &[Entry<'a>], markup: &mut Markup) -> Result<(Answer, &'a str), &'static str> {
    let best =
        entries.iter().find(|entry| entry.weight >= FULL_CREDIT).ok_or("No number earns full credit.")?;
    if entries.iter().filter(|entry| entry.weight > 0.0).count() > 1 {
        markup.note("Only the first number with full credit is accepted.");
    } else if entries.iter().any(|entry| entry.feedback != best.feedback) {
        markup.note(FEEDBACK_LEFT_OUT);
    }
    let number = |text: &str| {
        text.trim()
            .parse::<f64>()
            .map_err(|_| "The answer is not a number. Write it as 3.14, 3.14:0.01 or 3..4.")
    };
    let (value, tolerance) = match (best.text.split_once(".."), best.text.split_once(':')) {
        (Some((low, high)), _) => {
            ((number(low)? + number(high)?) / 2.0, (number(high)? - number(low)?).abs() / 2.0)
        }
        (_, Some((value, tolerance))) => (number(value)?, number(tolerance)?),
        _ => (number(best.text)?, 0.0),
    };
    Ok((Answer::Numeric { value, tolerance, unit: String::new() }, best.feedback))
}
