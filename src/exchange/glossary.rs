//! The list of terms that ends a study guide, below its quiz.

use super::prompt::asks;
use super::text::{any_of, contains_any, is_caption};
use super::token::{Token, classify};

const NAMES: &str = "glossary|key terms|vocabulary|terminology|definitions|words to know|terms to know";

pub struct Guide<'a> {
    pub quiz: &'a str,
    pub heading: &'a str,
    /// Every line keeps its number.
    pub terms: String,
}

pub fn split(text: &str) -> Option<Guide<'_>> {
    // Most texts have none, and need not have each line classified.
    if !contains_any(&text.to_ascii_lowercase(), NAMES) {
        return None;
    }
    let mut start = text.len();
    for line in text.split_inclusive('\n').rev() {
        start -= line.len();
        let (heading, token) = (line.trim_matches(any_of("#*: \n")), classify(line.trim()));
        if is_caption(heading) && contains_any(&heading.to_ascii_lowercase(), NAMES) {
            let (quiz, below) = (&text[..start], &text[start + line.len()..]);
            return Some(Guide { quiz, heading, terms: "\n".repeat(quiz.matches('\n').count() + 1) + below });
        }
        if token.is_answer()
            || token == Token::KeyHeading
            || token.is_option(1)
            || (token.is_question() && asks(line))
        {
            return None;
        }
    }
    None
}
