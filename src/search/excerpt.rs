//! The part of a passage that a result shows, with the words that matched.

use std::ops::Range;

use super::words::{Stem, fold, split, stem};

/// In bytes.
pub const LENGTH: usize = 150;
/// The answer lies beside the words that matched, and so needs more room.
pub const LENGTH_FOR_A_QUESTION: usize = 240;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Marked {
    pub text: String,
    /// In order, and not touching.
    pub marks: Vec<Range<usize>>,
}

impl Marked {
    /// Marks that only a space or a hyphen parts become one.
    pub(super) fn new(text: &str, ranges: impl IntoIterator<Item = Range<usize>>) -> Self {
        let mut marks: Vec<Range<usize>> = Vec::new();
        for range in ranges {
            match marks.last_mut() {
                Some(last) if matches!(&text[last.end..range.start], "" | " " | "-") => last.end = range.end,
                _ => marks.push(range),
            }
        }
        Self { text: text.into(), marks }
    }

    /// The whole text in order, each piece with whether it is marked.
    pub fn pieces(&self) -> Vec<(&str, bool)> {
        let (mut pieces, mut end) = (Vec::new(), 0);
        for mark in &self.marks {
            pieces.extend([(&self.text[end..mark.start], false), (&self.text[mark.clone()], true)]);
            end = mark.end;
        }
        pieces.push((&self.text[end..], false));
        pieces.retain(|(piece, _)| !piece.is_empty());
        pieces
    }
}

/// The stretch of `text` with the most different `stems`, each given with its letters, or else its opening.
pub fn excerpt(text: &str, stems: &[(Stem, &str)], is_from_start: bool, length: usize) -> Marked {
    let lead_in = length / 4;
    let matched = |range: Range<usize>| {
        let word = &text[range.clone()];
        // Stemming every word would take longer than a key press may.
        let starts_alike = |(_, key): &(Stem, &str)| {
            key.bytes().zip(word.bytes()).take(3).all(|(own, other)| own == other.to_ascii_lowercase())
        };
        let found = stems.iter().any(starts_alike).then(|| Stem::of(&stem(&fold(word))))?;
        Some((stems.iter().position(|(stem, _)| *stem == found)?, range))
    };
    let matches: Vec<(usize, Range<usize>)> = split(text).into_iter().filter_map(matched).collect();
    let variety = |from: &usize| {
        let near =
            matches.iter().filter(|(_, range)| (*from..from + length - lead_in).contains(&range.start));
        near.fold(0_u128, |seen, (which, _)| seen | 1 << (which % 128)).count_ones()
    };
    let first =
        matches.iter().rev().map(|(_, range)| range.start).max_by_key(variety).filter(|_| !is_from_start);
    let spaces = || text.match_indices(char::is_whitespace).map(|(at, _)| at);
    // Near the end of the text, there is room for more before the match.
    let latest = first.unwrap_or_default().saturating_sub(lead_in).min(text.len().saturating_sub(length));
    let start = spaces().take_while(|&at| at < latest).last().unwrap_or_default();
    let end = spaces().find(|&at| at > start + length).unwrap_or(text.len());
    let (before, after) = (if start > 0 { "…" } else { "" }, if end < text.len() { " …" } else { "" });
    let shown =
        matches.into_iter().map(|(_, range)| range).filter(|range| range.start >= start && range.end <= end);
    let moved = |at: usize| at - start + before.len();
    Marked::new(
        &[before, &text[start..end], after].concat(),
        shown.map(|range| moved(range.start)..moved(range.end)),
    )
}
