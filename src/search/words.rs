//! Text as words, each folded to one spelling and then to its stem.

use std::hash::Hasher;
use std::ops::Range;

use fnv::FnvHasher;
use frostem::{Algorithm, Stemmer};
use serde::{Deserialize, Serialize};

use super::english;
use crate::bank::words::normalise;

/// No more of a query are read.
pub const MAX_WORDS: usize = 60;
pub const GAP: &str = "___";
/// The brackets of a launch, which are read as words. Both fold to the first.
pub const CHEVRONS: [&str; 2] = ["<<<", ">>>"];

/// The hash of a word's stem, or of a phrase's stems run together, so "work group" is "workgroup".
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Stem(u32);

impl Stem {
    pub fn of(stem: &str) -> Self {
        let mut hasher = FnvHasher::default();
        hasher.write(stem.as_bytes());
        Self((hasher.finish() ^ (hasher.finish() >> 32)) as u32)
    }
}

/// Where the words and gaps are. "1,024", "8.6", "2:4", "C++" and "isn't" are one word each, and "80GB" is two.
pub fn split(text: &str) -> Vec<Range<usize>> {
    let mut words = Vec::new();
    let mut rest = text.char_indices().peekable();
    while let Some((start, first)) = rest.next() {
        let after = |at: usize| &text[at..];
        let continues = |at: usize, c: char| match c {
            _ if first == '_' => c == '_',
            '.' | ':' if first.is_ascii_digit() => after(at + 1).starts_with(|c: char| c.is_ascii_digit()),
            ',' if first.is_ascii_digit() => {
                after(at + 1).bytes().take_while(u8::is_ascii_digit).count() == 3
            }
            _ if first.is_ascii_digit() => c.is_ascii_digit(),
            '\'' | '’' => after(at + c.len_utf8()).starts_with(char::is_alphabetic),
            _ => c.is_alphanumeric(),
        };
        // The "x" of "4x4" is a sign.
        let is_times = first == 'x' && text[..start].ends_with(|c: char| c.is_ascii_digit());
        if matches!(first, '<' | '>') && CHEVRONS.iter().any(|signs| after(start).starts_with(signs)) {
            rest.nth(1);
            words.push(start..start + CHEVRONS[0].len());
        } else if names_cpp(after(start)) {
            rest.nth(1);
            words.push(start..start + "C++".len());
        } else if (first.is_alphanumeric() && !is_times) || after(start).starts_with(GAP) {
            while rest.next_if(|&(at, c)| continues(at, c)).is_some() {}
            words.push(start..rest.peek().map_or(text.len(), |&(at, _)| at));
        }
    }
    words
}

/// Whether it opens with the language's name, and not with a loop's `c++)`.
fn names_cpp(text: &str) -> bool {
    text.starts_with("C++") || text.strip_prefix("c++").is_some_and(|rest| !rest.starts_with([')', ';', ']']))
}

/// In lower case and American spelling, with numbers as digits, and "GPU's" and "GPUs" as "gpu".
pub fn fold(word: &str) -> String {
    if CHEVRONS.contains(&word) {
        return CHEVRONS[0].into();
    }
    let is_capitals = |letters: &&str| letters.len() > 1 && !letters.contains(char::is_lowercase);
    let word = word.strip_suffix('s').filter(is_capitals).unwrap_or(word);
    let mut folded = word.to_ascii_lowercase();
    if !word.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        folded = normalise(word).to_lowercase().replace('’', "'").replace(',', "");
        folded.truncate(folded.strip_suffix("'s").unwrap_or(folded.trim_end_matches('\'')).len());
    }
    english::respell(folded)
}

pub fn stem(folded: &str) -> String {
    match folded {
        // Snowball gives these the stem of "utilization".
        "utility" | "utilities" => "utility".into(),
        _ => Stemmer::new(Algorithm::English).stem(folded).into(),
    }
}
