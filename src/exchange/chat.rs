//! What a chat assistant says before and after the questions that it was asked for.

use super::text::{contains_any, each, strip_label, strip_word};
use super::token::{Token, classify};

pub const CLOSING_REMARK: &str = "Left out: it looks like a closing remark.";
const GREETINGS: &str = "sure|certainly|of course|okay|absolutely|here are|here is|here's|here’s";
/// A line that starts so is no part of a question, wherever it stands.
const OFFERS: &str = "would you like me to|would you like more|do you want me to|let me know if";
/// These could be an answer, so they count only in the last paragraph.
const FAREWELLS: &str = "good luck|want me to|would you like me|would you like more|let me know|how did you do|\
                         ve got this|hope this helps|hope these help|happy studying|if you'd like, i|if you’d like, i|\
                         if you want, i";
/// A guide to scoring may stand between a rule and the farewell.
const MAX_CLOSING_LINES: usize = 12;

pub fn greets(line: &str) -> bool {
    strip_word(line, GREETINGS).is_some()
}

pub fn offers_more(line: &str) -> bool {
    each(OFFERS).any(|start| strip_label(line, start).is_some())
}

/// Where the last paragraph starts if it is a farewell, or a rule above it with no question or answer between.
pub fn farewell(text: &str) -> Option<usize> {
    let (above, last) = text.trim_end().rsplit_once("\n\n")?;
    let is_prose = |line: &str| matches!(classify(line.trim()), Token::Text | Token::Bulleted(_));
    let is_farewell = last.len() < 400
        && last.split(' ').count() > 2
        && last.lines().all(|line| classify(line.trim()) == Token::Text && !line.contains(['\t', '|']))
        && contains_any(&last.to_ascii_lowercase(), FAREWELLS)
        && !last.ends_with('"');
    let is_scoring = |(_, rest): &(&str, &str)| {
        rest.lines().count() <= MAX_CLOSING_LINES
            && rest.lines().all(is_prose)
            && contains_any(&rest.to_ascii_lowercase(), "scoring|score")
    };
    is_farewell.then(|| above.rsplit_once("\n---\n").filter(is_scoring).map_or(above, |(own, _)| own).len())
}
