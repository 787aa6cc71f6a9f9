//! The names that a quiz gives its sections.

use crate::exchange::text::{each, is_caption, is_one_of, strip_label, strip_word};

const KINDS: &str = "true or false|true/false|multiple choice|multiple-choice|multiple response|\
                     short answer|fill in the blank|fill-in-the-blank|completion|matching|essay";
const SECTION_WORDS: &str = "section|part|chapter|unit|module|topic|week|lesson";

/// "Part 2", or a kind of question.
pub fn names_section(line: &str) -> bool {
    let line = line.trim_end_matches(':');
    let is_kind =
        |kind: &str| strip_label(line, kind).is_some_and(|rest| is_one_of(rest.trim(), "|s|questions"));
    is_caption(line) && (strip_word(line, SECTION_WORDS).is_some() || each(KINDS).any(is_kind))
}
