//! The word that was meant by one that is mistyped.

use std::cmp::Reverse;

use super::english;
use super::lexicon::names_of;
use super::postings::Postings;
use super::prepared::Prepared;
use super::words::{MAX_WORDS, fold, split, stem};
use crate::bank::Term;

/// The fewest letters in a word that may have one slip, and two.
const SLIPS_FROM: [usize; 2] = [5, 9];
/// The other word of a term vouches for a shorter one.
const SLIP_IN_A_TERM_FROM: usize = 4;
/// Longer words seldom swap into another real one.
const LONGEST_SWAPPED: usize = 6;
/// How much commoner a word must be to stand in for one that the course also has.
const TIMES_COMMONER: usize = 10;

/// The commonest of the ordinary words that are fewest slips away. The first letter must be right.
pub fn nearest(word: &str, glossary: &[Term], postings: &Postings) -> Option<String> {
    let allowed = SLIPS_FROM.iter().filter(|&&letters| word.len() >= letters).count();
    if allowed == 0 || !word.chars().all(char::is_alphabetic) {
        return None;
    }
    let key = stem(word);
    // A slip can keep the stemmer from taking the ending off, as in "diffrence".
    let root = ["ence", "ance", "ment", "ity"].iter().find_map(|ending| word.strip_suffix(ending));
    let key = root.filter(|root| root.len() >= SLIPS_FROM[0] && root.len() < key.len()).unwrap_or(&key);
    let distance = |typed: &str, known: &str| match typed.len().abs_diff(known.len()) <= allowed {
        true => strsim::osa_distance(typed, known),
        false => usize::MAX,
    };
    let alike = postings.entries().iter().filter(|entry| entry.word.bytes().next() == word.bytes().next());
    let entries = alike.filter(|entry| !entry.is_obscure).filter_map(|entry| {
        let (as_word, as_stem) = (distance(word, &entry.word), distance(key, &entry.key));
        let slips = as_word.min(as_stem);
        (slips <= allowed).then(|| (slips, as_stem < as_word, entry.documents, entry.word.clone()))
    });
    // The index has only the shortest word with each stem: "hide", where the glossary has "hiding".
    let in_names = glossary.iter().flat_map(names_of).flat_map(|name| name.split(' '));
    let in_names = in_names
        .filter(|own| own.bytes().next().map(|letter| letter.to_ascii_lowercase()) == word.bytes().next())
        .map(fold)
        .filter(|own| distance(word, own) <= allowed)
        .map(|own| (distance(word, &own), false, postings.uses(&own), own));
    let near = entries.chain(in_names);
    near.min_by_key(|&(slips, is_by_stem, uses, _)| (slips, is_by_stem, Reverse(uses)))
        .map(|(.., meant)| meant)
}

/// "Shard memory" and "wrap divergence": real words, one slip from a glossary term of two.
pub fn mend_terms(text: &str, glossary: &[Term], postings: &Postings) -> String {
    if !text.contains(' ') {
        return text.into();
    }
    let names = glossary.iter().flat_map(names_of).filter_map(|name| name.split_once(' '));
    let terms: Vec<[String; 2]> = names
        .filter(|(_, rest)| !rest.contains(' '))
        .map(|(first, second)| [first, second].map(fold))
        .collect();
    let (mut mended, mut end) = (String::new(), 0);
    for pair in split(text).windows(2).take(MAX_WORDS) {
        let typed = [&pair[0], &pair[1]].map(|range| fold(&text[range.clone()]));
        let is_meant = |term: &&[String; 2]| {
            (0..2).any(|place| {
                is_slip_for(&typed[place], &term[place], postings)
                    && stem(&typed[1 - place]) == stem(&term[1 - place])
            })
        };
        if pair[0].start < end || &text[pair[0].end..pair[1].start] != " " || terms.contains(&typed) {
            continue;
        }
        if let Some(term) = terms.iter().find(is_meant) {
            mended += &text[end..pair[0].start];
            mended += &term.join(" ");
            end = pair[1].end;
        }
    }
    mended + &text[end..]
}

/// "Wrap size": a real word that is a term with two letters swapped. Before a filler it is a verb, as in "wrap a call".
pub fn unswapped(word: &str, after: &str, index: &Prepared) -> Option<String> {
    let is_verb = after.split_whitespace().next().is_some_and(|next| english::is_filler(&fold(next)));
    if is_verb || after.starts_with('-') || word.len() > LONGEST_SWAPPED {
        return None;
    }
    let swapped = |at: usize| {
        let mut letters = word.as_bytes().to_vec();
        letters.swap(at - 1, at);
        String::from_utf8(letters).ok()
    };
    let mut terms = (2..word.len()).filter_map(swapped).filter(|other| index.lexicon.is_term(other));
    terms.find(|term| is_slip_for(word, term, &index.postings))
}

/// A word that is only half typed has no slip.
fn is_slip_for(typed: &str, meant: &str, postings: &Postings) -> bool {
    typed.len() >= SLIP_IN_A_TERM_FROM
        && typed.bytes().next() == meant.bytes().next()
        && typed.chars().all(char::is_alphabetic)
        && !meant.starts_with(typed)
        && !english::is_filler(typed)
        && strsim::osa_distance(typed, meant) == 1
        && postings.uses(meant) >= TIMES_COMMONER * postings.uses(typed)
}
