//! Keys that an explanation gives, where the answer before it has named too few options or none.

use super::draft::count_correct;
use super::{Alternative, key};

/// Marks the options on the first lines that do nothing but name one, up to `wanted` in all. Gives the rest.
pub fn take_listed<'a>(mut text: &'a str, options: &mut [Alternative], wanted: usize) -> &'a str {
    while count_correct(options) < wanted {
        let (line, rest) = text.trim_start().split_once('\n').unwrap_or((text, ""));
        let Some((named, "")) = key::find(line, options, true) else { break };
        named.into_iter().for_each(|place| options[place].correct = true);
        text = rest;
    }
    text
}

/// Marks each option of which a line says "B is correct" or "B) Correct".
pub fn mark_judged(text: &str, options: &mut [Alternative]) {
    for line in text.lines().take(60) {
        let judged = key::find(line, options, true).filter(|(_, remark)| key::verdict(remark) == Some(true));
        judged.into_iter().flat_map(|(named, _)| named).for_each(|place| options[place].correct = true);
    }
}
