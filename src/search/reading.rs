//! A text as the things that it mentions: words, names, numbers and the glossary's phrases.

use std::ops::Range;

use super::english;
use super::lexicon::{Lexicon, Sense};
use super::words::{GAP, Stem, fold, split, stem};

/// Each begins a clause, as a stop or a semicolon does.
const CONTRASTS: [&str; 4] = ["but", "whereas", "while", "although"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sort {
    Word,
    /// In the glossary, but no name.
    Term,
    /// Capitals or digits set it apart: Volta, cuBLAS, FP16.
    Name,
    Number,
    Gap,
}

#[derive(Clone, Debug)]
pub struct Word {
    pub stem: Stem,
    /// The stem's letters.
    pub key: String,
    pub folded: String,
    pub range: Range<usize>,
}

#[derive(Clone, Debug)]
pub struct Mention {
    /// The same for a phrase and its abbreviation.
    pub stem: Stem,
    pub key: String,
    pub words: Vec<Word>,
    pub sort: Sort,
    pub senses: Vec<Sense>,
    pub clause: usize,
    /// A "not" comes before it, with no comma between.
    pub is_negated: bool,
    /// It is what something else is compared with: a "than" or the like comes before it.
    pub is_yardstick: bool,
}

impl Mention {
    pub fn range(&self) -> Range<usize> {
        self.words[0].range.start..self.words[self.words.len() - 1].range.end
    }

    pub fn has_word(&self, stem: Stem) -> bool {
        self.words.iter().any(|word| word.stem == stem)
    }
}

pub fn read(text: &str, lexicon: &Lexicon) -> Vec<Mention> {
    let singles = single_words(text, lexicon);
    let mut mentions = Vec::new();
    let mut rest = &singles[..];
    while let [first, ..] = rest {
        let (length, mention) = phrase(text, rest, lexicon).unwrap_or_else(|| (1, first.clone()));
        mentions.push(mention);
        rest = &rest[length..];
    }
    mentions
}

fn single_words(text: &str, lexicon: &Lexicon) -> Vec<Mention> {
    let (mut mentions, mut clause, mut is_negated, mut end) = (Vec::new(), 0, false, 0);
    let mut is_yardstick = false;
    for range in split(text) {
        let (written, between) = (&text[range.clone()], &text[end..range.start]);
        let folded = fold(written);
        let opens_sentence = end == 0 || between.contains(['\n', '?', '|', ':']) || between.contains(". ");
        let opens_clause = between.contains([';', '\n'])
            || between.contains(". ")
            || CONTRASTS.contains(&&*folded)
            || (between.contains(',') && matches!(&*folded, "and" | "so"));
        clause += usize::from(opens_clause && end > 0);
        is_negated &= !opens_clause && !between.contains([',', ':', '?', '|', ')']);
        is_yardstick &= !opens_clause && !between.contains([',', ':', '?', '|']);
        is_yardstick |= matches!(&*folded, "than" | "compared") || (folded == "as" && between == ", ");
        end = range.end;
        // "In-band" is not half of "out-of-band".
        let is_prefix = folded == "in" && text[end..].starts_with('-');
        let is_filler = (english::is_filler(&folded) && written != "IT" && !is_prefix)
            || (folded == "well" && text[end..].starts_with(" as "))
            || (folded == "year" && ["hat ", "hich "].iter().any(|asks| text[..range.start].ends_with(asks)));
        if english::is_negation(&folded) {
            is_negated = !is_negated || folded == "nor";
            // "Costs almost nothing" negates what comes before it.
            let before = mentions.iter_mut().rev().take(if folded == "nothing" { 2 } else { 0 });
            before
                .filter(|last: &&mut Mention| last.clause == clause)
                .for_each(|last| last.is_negated = true);
        } else if !is_filler {
            // `__global__` is another thing than global.
            let is_keyword = between.ends_with("__") && text[end..].starts_with("__");
            let sort =
                if is_keyword { Sort::Name } else { sort_of(written, &folded, opens_sentence, lexicon) };
            let own_key = stem(&folded);
            let word = Word { stem: Stem::of(&own_key), key: own_key, folded, range };
            let key = if is_keyword { format!("__{}", word.key) } else { word.key.clone() };
            let senses = lexicon.senses(Stem::of(&key));
            mentions.push(Mention {
                stem: Stem::of(&key),
                key,
                words: vec![word],
                sort,
                senses,
                clause,
                is_negated,
                is_yardstick,
            });
        }
    }
    mentions
}

fn sort_of(written: &str, folded: &str, opens_sentence: bool, lexicon: &Lexicon) -> Sort {
    let is_set_apart = |c: char| c.is_uppercase() || c.is_ascii_digit();
    match () {
        _ if written.starts_with(GAP) => Sort::Gap,

        _ if folded.starts_with(|c: char| c.is_ascii_digit()) => Sort::Number,
        _ if written.chars().skip(usize::from(opens_sentence)).any(is_set_apart) => Sort::Name,
        _ if lexicon.is_term(folded) => Sort::Term,
        _ => Sort::Word,
    }
}

/// The phrase that `words` begin with, and its length: one that the lexicon has, or a name with its number.
fn phrase(text: &str, words: &[Mention], lexicon: &Lexicon) -> Option<(usize, Mention)> {
    let between = |pair: &[Mention]| &text[pair[0].range().end..pair[1].range().start];
    let is_unbroken = |length: usize| {
        let is_joined = |between: &str| match between {
            ", " => length > 2,
            " of " | "-of-" | " and " | " over " | " on " | " for " | " to " | "-to-" => {
                length > 2 || between == " of "
            }
            _ => between.len() <= 1 && between != "\n",
        };
        words[..length].windows(2).all(|pair| is_joined(between(pair)))
    };
    let is_here = |parts: &[Stem]| {
        parts.iter().eq(words.iter().take(parts.len()).map(|word| &word.stem)) && is_unbroken(parts.len())
    };
    let (length, key, sort) =
        match (lexicon.phrases_from(words[0].stem).find(|phrase| is_here(&phrase.parts)), words) {
            (Some(phrase), _) => {
                let sort = if phrase.is_term { Sort::Term } else { Sort::Word };
                (phrase.parts.len(), phrase.key.clone(), sort)
            }
            (None, [name, number, ..]) if is_numbered(text, name, number) && between(&words[..2]) == " " => {
                (2, [&*name.key, &number.key].concat(), Sort::Name)
            }
            _ => return None,
        };
    let parts = words[..length].iter().flat_map(|word| word.words.clone()).collect();
    let (stem, senses) = (Stem::of(&key), lexicon.senses(Stem::of(&key)));
    Some((length, Mention { stem, key, words: parts, sort, senses, ..words[0].clone() }))
}

/// As in "RDNA 2" and "GTX 660".
fn is_numbered(text: &str, name: &Mention, number: &Mention) -> bool {
    let (letters, digits) = (&text[name.range()], &text[number.range()]);
    letters.len() > 2
        && letters.bytes().all(|byte| byte.is_ascii_uppercase())
        && digits.bytes().all(|byte| byte.is_ascii_digit())
}
