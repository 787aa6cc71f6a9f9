//! Whether two questions are the same one, a little altered.

use crate::bank::words::{content_words, words};
use crate::exchange::{Answer, ids};

const MAX_SLIPS: usize = 2;
/// In a shorter text, two slips make another word.
const SHORTEST_WITH_TWO_SLIPS: usize = 8;

/// Whether the texts differ by no more than a typo or two, or by small words such as "the".
pub(super) fn is_corrected(one: &str, other: &str) -> bool {
    let [first, second]: [Vec<char>; 2] = [one, other].map(|text| ids::essence(text).chars().collect());
    let slips = if first.len().min(second.len()) < SHORTEST_WITH_TWO_SLIPS { 1 } else { MAX_SLIPS };
    let has_same_words = || {
        let words = content_words(one);
        words.len() > 1 && words == content_words(other)
    };
    have_same_digits(one, other) && (is_within(&first, &second, slips) || has_same_words())
}

/// "Chapter 12" and "Chapter 13" are different questions.
pub(super) fn have_same_digits(one: &str, other: &str) -> bool {
    one.bytes().filter(u8::is_ascii_digit).eq(other.bytes().filter(u8::is_ascii_digit))
}

/// Whether one word was changed, added or dropped, and at least two were left as they were.
pub(super) fn is_one_word_apart(one: &str, other: &str) -> bool {
    let [one, other] = [one, other].map(words);
    let start = one.iter().zip(&other).take_while(|(a, b)| a == b).count();
    let end = one[start..].iter().rev().zip(other[start..].iter().rev()).take_while(|(a, b)| a == b).count();
    start + end > 1 && start + end + 1 >= one.len().max(other.len())
}

/// Whether few other questions would have this answer, or these options.
pub(super) fn is_telling(answer: &Answer) -> bool {
    let key = key(answer).to_ascii_lowercase();
    answer.options().len() > 2 || !matches!(key.trim_end_matches('.'), "" | "true" | "false" | "yes" | "no")
}

/// Whether at least half of their words are shared.
pub(super) fn is_reworded(one: &str, other: &str) -> bool {
    let [one, other] = [one, other].map(|text| {
        let mut words = content_words(text);
        words.sort_unstable();
        words.dedup();
        words
    });
    let shared = one.iter().filter(|word| other.binary_search(word).is_ok()).count();
    shared > 0 && shared * 4 >= one.len() + other.len()
}

/// Whether the answers say the same, as far as both say anything.
pub(super) fn agree(one: &Answer, other: &Answer) -> bool {
    let has_options = |answer: &Answer| !answer.options().is_empty();
    match (one.is_keyed() && other.is_keyed(), has_options(one) && has_options(other)) {
        (true, _) => is_corrected(&key(one), &key(other)),
        (false, true) => share_parts(one, other),
        (false, false) => true,
    }
}

/// Whether they are not plainly the options, pairs or steps of different questions. "Which is true?" heads many.
pub(super) fn share_parts(one: &Answer, other: &Answer) -> bool {
    let parts = |answer: &Answer| match answer {
        Answer::Choice(_) | Answer::Multi(_) | Answer::Match(_) | Answer::Order(_) => {
            answer.texts().into_iter().map(ids::hash).collect()
        }
        _ => Vec::new(),
    };
    let (one, other) = (parts(one), parts(other));
    one.iter().filter(|part| other.contains(part)).count() * 2 >= one.len().min(other.len())
}

/// The right answer, without what may be said about it.
pub(super) fn key(answer: &Answer) -> String {
    match answer {
        Answer::Choice(options) | Answer::Multi(options) => {
            let right = options.iter().filter(|option| option.correct);
            let mut texts: Vec<&str> = right.map(|option| &*option.text).collect();
            texts.sort_unstable();
            texts.join(" ")
        }
        Answer::TrueFalse(truth) => truth.map(|truth| truth.to_string()).unwrap_or_default(),
        Answer::Numeric { value, .. } => value.to_string(),
        Answer::Blank(answers) => answers.first().cloned().unwrap_or_default(),
        Answer::Card(_) | Answer::Match(_) | Answer::Order(_) => answer.texts().join(" "),
    }
}

/// Whether so many characters added, dropped, changed or swapped make one text of the other.
///
/// A full edit distance would take time in the square of the length, and a prompt can be 20 KB.
fn is_within(one: &[char], other: &[char], slips: usize) -> bool {
    let same = one.iter().zip(other).take_while(|(a, b)| a == b).count();
    match (&one[same..], &other[same..]) {
        ([], rest) | (rest, []) => rest.len() <= slips,
        _ if slips == 0 => false,
        ([a, b, one @ ..], [c, d, other @ ..]) if (a, b) == (d, c) && is_within(one, other, slips - 1) => {
            true
        }
        (one, other) => {
            [(1, 1), (1, 0), (0, 1)].iter().any(|&(a, b)| is_within(&one[a..], &other[b..], slips - 1))
        }
    }
}
