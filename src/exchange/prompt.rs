//! What the wording of a prompt, or of a plain answer, says about the kind of question.

use std::ops::RangeInclusive;

use super::text::{
    QUESTION_MARKS, any_of, contains_any, each, ends_sentence, has_gap, strip_ending, strip_label,
    strip_word, truth,
};
use super::{Answer, MAX_PARTS};

const TRUE_OR_FALSE: &str = "true  false|true\tfalse|true or false|true/false|true / false|t/f|t / f|t or f|\
                             true false";
const QUESTION_WORDS: &str = "what|which|why|how|who";
const REQUESTS: &str = "explain|describe|define|name|list|give|state|compare|discuss|calculate|compute|write|\
                        identify|outline|find|show|convert";
const COUNTS: &str = "two|three|four|2|3|4|all";
const LONGEST_TYPED: usize = 60;

pub fn asks(text: &str) -> bool {
    text.contains(QUESTION_MARKS) || has_gap(text)
}

pub fn is_request(prompt: &str) -> bool {
    prompt.contains(QUESTION_MARKS)
        || prompt.ends_with(':')
        || strip_word(prompt, QUESTION_WORDS).or(strip_word(prompt, REQUESTS)).is_some()
}

/// A term, or a question such as "What does it print?", to which "true" is an answer like any other.
pub fn asks_openly(prompt: &str) -> bool {
    let is_term = prompt.split(' ').count() < 3 && !ends_sentence(prompt) && prompt.is_ascii();
    strip_true_or_false(prompt).is_none() && (is_term || strip_word(prompt, QUESTION_WORDS).is_some())
}

/// "Why are the others wrong?", which heads part of an explanation.
pub fn asks_about_options(text: &str) -> bool {
    let text = text.to_ascii_lowercase();
    text.contains("why") && contains_any(&text, "other|wrong|incorrect|why not")
}

/// How many options a prompt such as "… (Choose two.)" asks for. "All that apply" may be any number.
pub fn count_asked(prompt: &str) -> Option<RangeInclusive<usize>> {
    let prompt = prompt.to_ascii_lowercase();
    let after = |(at, verb): (usize, &str)| {
        each(COUNTS).zip([2..=2, 3..=3, 4..=4, 2..=2, 3..=3, 4..=4, 1..=MAX_PARTS]).find_map(
            |(word, count)| {
                let rest = strip_word(&prompt[at + verb.len()..], word)?;
                (prompt[..at].ends_with('(') || rest.trim_matches(any_of(".):")).is_empty()).then_some(count)
            },
        )
    };
    let counted = each("choose |select |pick ").flat_map(|verb| prompt.match_indices(verb)).find_map(after);
    counted.or(prompt.contains("all that apply").then_some(1..=MAX_PARTS))
}

/// A short answer to a gap is typed. A long one could never be typed exactly, so it is a card.
pub fn for_gap(answer: &str) -> Answer {
    match answer {
        "" => Answer::Blank(Vec::new()),
        _ if answer.len() > LONGEST_TYPED || answer.contains('\n') => Answer::Card(answer.into()),
        _ => Answer::Blank(vec![answer.into()]),
    }
}

/// "False", "False. It is…" or "False (it is…)", but not "False sharing".
pub fn leading_truth(answer: &str) -> Option<(bool, &str)> {
    let rest = answer.trim_start_matches(char::is_alphabetic);
    let word = &answer[..answer.len() - rest.len()];
    if let Some(aside) =
        rest.strip_prefix(" (").and_then(|aside| aside.trim_end_matches('.').strip_suffix(')'))
    {
        return Some((truth(word).filter(|_| word.len() > 1 || aside.contains(' '))?, aside));
    }
    let remark = rest.trim_start().strip_prefix(any_of(".,:;-–—")).or(rest.is_empty().then_some(""))?;
    let is_apart =
        remark.is_empty() || (remark.starts_with(' ') && (word.len() > 1 || !rest.starts_with('.')));
    Some((truth(word).filter(|_| is_apart)?, remark))
}

pub fn strip_true_or_false(prompt: &str) -> Option<&str> {
    let at_start = |label: &str| {
        strip_label(prompt.trim_start_matches(any_of("([")), label)
            .filter(|rest| !rest.starts_with(char::is_alphanumeric))
    };
    let at_end = |label: &str| {
        strip_ending(prompt.trim_end_matches(any_of("?)].:")), label)
            .filter(|rest| !rest.trim_end().ends_with(char::is_lowercase))
    };
    let statement = match each(TRUE_OR_FALSE).find_map(at_start) {
        Some(rest) => rest.trim_start_matches(any_of(":?.,)]-–— ")),
        None => each(TRUE_OR_FALSE).chain(["true\nfalse"]).find_map(at_end)?.trim_end_matches(any_of("([")),
    };
    Some(statement.trim()).filter(|statement| !statement.is_empty())
}
