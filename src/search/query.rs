//! What was typed, as stems to look for: with slips mended, synonyms added and the last word completed.

use super::english;
use super::postings::{Entry, Postings, Wanted};
use super::prepared::Prepared;
use super::reading::{Mention, Sort, read};
use super::slips::{mend_terms, nearest, unswapped};
use super::words::{MAX_WORDS, Stem, fold, split, stem};
use crate::bank::Term;

const MAX_COMPLETIONS: usize = 12;
/// How nearly each of these is the word that was typed.
const WORD_OUT_OF_ITS_PHRASE: f32 = 0.7;
const KEYWORD_AS_A_WORD: f32 = 0.1;
const SYNONYM: f32 = 0.5;
const COMPLETION_OF_A_WORD: f32 = 0.35;
/// A query of this many words is read as a question, whose plain words may be only the asker's way of putting it.
const WORDS_OF_A_QUESTION: usize = 6;
/// The most that such a word then weighs, however rare.
const HEAVIEST_PLAIN_WORD: f32 = 3.5;
const HEAVIEST_SLIGHT_WORD: f32 = 0.6;

pub struct Typed {
    pub wanted: Vec<Wanted>,
    /// The query as it was understood, if it had slips.
    pub mended: Option<String>,
    /// The words that nothing has, in any form or as a synonym.
    pub unknown: Vec<String>,
    pub is_question: bool,
}

impl Typed {
    pub fn new(text: &str, index: &Prepared, glossary: &[Term]) -> Self {
        let postings = &index.postings;
        let joined = joined(prompt_of(text), postings);
        let text = &mend_terms(&joined, glossary, postings);
        let (mut understood, mut end, mut has_slip) = (String::new(), 0, *text != joined);
        let (mut last, mut completions) = (String::new(), Vec::new());
        for range in split(text).into_iter().take(MAX_WORDS) {
            understood += &text[end..range.start];
            let written = &text[range.clone()];
            (last, end) = (fold(written), range.end);
            if end == text.len() {
                completions = completions_of(&last, postings);
            }
            let is_known = english::is_filler(&last)
                || english::is_negation(&last)
                || english::is_slight(&stem(&last))
                || postings.uses(&last) > 0;
            let may_be_wrong = !is_known && completions.is_empty();
            let respaced =
                singular(&last, postings).or_else(|| halves(&last, index).filter(|_| may_be_wrong));
            let mended =
                (may_be_wrong && respaced.is_none()).then(|| nearest(&last, glossary, postings)).flatten();
            let mended = mended.or_else(|| unswapped(&last, &text[end..], index).filter(|_| is_known));
            has_slip |= mended.is_some();
            understood += respaced.or(mended).as_deref().unwrap_or(written);
        }
        // They end a keyword such as `__global__`.
        understood.extend(text[end..].chars().take_while(|&c| c == '_'));
        let mut mentions = read(&understood, &index.lexicon);
        // "The difference between A and B" is about A and B.
        if let Some(at) =
            mentions.windows(2).position(|pair| pair[0].key == "differ" && pair[1].key == "between")
        {
            mentions.remove(at + 1);
            mentions.remove(at);
        }
        let mut wanted = wanted(&mentions, index);
        let ends_in_last = mentions.last().is_some_and(|mention| mention.range().end == understood.len());
        // A filler is taken for the start of a word only if there is nothing else to look for.
        if wanted.is_empty() && !completions.is_empty() {
            wanted.push(Wanted {
                own: completions[0],
                weight: 1.0,
                stems: completions.iter().map(|&stem| (stem, 1.0)).collect(),
            });
        } else if let (Some(word), Some(&likeliest)) =
            (wanted.last_mut().filter(|_| ends_in_last), completions.first())
        {
            let is_whole = postings.uses(&last) > 0;
            word.weight = if is_whole { word.weight } else { postings.rarity(likeliest) };
            word.stems.extend(
                completions.iter().map(|&stem| (stem, if is_whole { COMPLETION_OF_A_WORD } else { 1.0 })),
            );
        }
        let unknown = unknown_words(&understood, &mentions, &wanted, postings);
        let is_question = split(text).len() >= WORDS_OF_A_QUESTION;
        if is_question {
            lighten_plain_words(&mut wanted, &mentions, postings);
        }
        Self { wanted, mended: has_slip.then_some(understood), unknown, is_question }
    }
}

/// A pasted question without its number, a "Define" or the like, and its options, most of which are wrong.
fn prompt_of(text: &str) -> &str {
    let unnumbered = text.trim_start_matches(|c: char| c.is_ascii_digit() || " Q".contains(c));
    let mut text = unnumbered.strip_prefix(['.', ')']).filter(|rest| rest.starts_with(' ')).unwrap_or(text);
    while let Some((first, rest)) = text.trim_start().split_once(' ')
        && english::is_order(&fold(first), rest)
        && !rest.trim().is_empty()
    {
        text = rest;
    }
    let options = [["A.", "B."], ["a.", "b."], ["A)", "B)"], ["a)", "b)"]].iter().find_map(|labels| {
        let label = |label: &str, from: usize| {
            let starts_word = |at: &usize| text[..*at].ends_with([' ', '(']);
            text[from..].match_indices(label).map(|(at, _)| from + at).find(starts_word)
        };
        label(labels[0], 0).filter(|&first| label(labels[1], first).is_some())
    });
    &text[..options.unwrap_or(text.len())]
}

/// A word that the course lacks keeps its weight, since it tells that the question is on another subject.
fn lighten_plain_words(wanted: &mut [Wanted], mentions: &[Mention], postings: &Postings) {
    for word in mentions.iter().filter(|mention| mention.sort == Sort::Word).flat_map(|own| &own.words) {
        let heaviest = match english::is_slight(&word.key) || english::is_relation(&word.folded) {
            true => HEAVIEST_SLIGHT_WORD,
            false if postings.documents_with(word.stem) == 0 => continue,
            false => HEAVIEST_PLAIN_WORD,
        };
        for own in wanted.iter_mut().filter(|own| own.own == word.stem) {
            own.weight = own.weight.min(heaviest);
        }
    }
}

fn unknown_words(text: &str, mentions: &[Mention], wanted: &[Wanted], postings: &Postings) -> Vec<String> {
    let is_nowhere = |word: &&Wanted| word.stems.iter().all(|&(stem, _)| postings.documents_with(stem) == 0);
    let as_typed = |own: Stem| {
        mentions
            .iter()
            .flat_map(|mention| &mention.words)
            .find(|word| word.stem == own && !english::is_slight(&word.key))
    };
    wanted
        .iter()
        .filter(is_nowhere)
        .filter_map(|word| Some(text[as_typed(word.own)?.range.clone()].into()))
        .collect()
}

/// One for each word. A phrase or its abbreviation stands for all of its words.
pub fn wanted(mentions: &[Mention], index: &Prepared) -> Vec<Wanted> {
    let mut wanted: Vec<Wanted> = Vec::new();
    for mention in mentions.iter().filter(|mention| mention.sort != Sort::Gap).take(MAX_WORDS) {
        for word in &mention.words {
            let mut stems = vec![(mention.stem, 1.0)];
            let is_keyword = mention.key.starts_with("__");
            let alone = if is_keyword { KEYWORD_AS_A_WORD } else { WORD_OUT_OF_ITS_PHRASE };
            stems.extend((word.stem != mention.stem).then_some((word.stem, alone)));
            let synonyms = index.lexicon.synonyms(&mention.senses);
            stems.extend(synonyms.filter(|&stem| stem != word.stem).map(|stem| (stem, SYNONYM)));
            // A word that the course lacks is as telling as the commonest that it has in its place.
            let rarities = stems.iter().map(|&(stem, _)| index.postings.rarity(stem));
            let weight = match index.postings.documents_with(word.stem) {
                0 => rarities.fold(f32::MAX, f32::min),
                _ => index.postings.rarity(word.stem),
            };
            let word = Wanted { own: if is_keyword { mention.stem } else { word.stem }, weight, stems };
            if !wanted.contains(&word) {
                wanted.push(word);
            }
        }
    }
    wanted
}

/// The stemmer leaves the "s" on "dpus" and "sms".
fn singular(word: &str, postings: &Postings) -> Option<String> {
    let singular =
        word.strip_suffix('s').filter(|singular| singular.len() > 1 && !english::is_filler(word))?;
    (postings.uses(singular) > postings.uses(word)).then(|| singular.into())
}

/// "NV link" and "H-100" as one word, which is how the course writes them.
fn joined(text: &str, postings: &Postings) -> String {
    let (mut joined, mut end) = (String::new(), 0);
    for pair in split(text).windows(2).take(MAX_WORDS) {
        let [first, second] = [&pair[0], &pair[1]].map(|range| text[range.clone()].to_lowercase());
        let together = postings.uses(&format!("{first}{second}"));
        let is_product = first.len() == 1 && first != "a" && second.starts_with(|c: char| c.is_ascii_digit());
        let apart = if is_product { 0 } else { postings.uses(&first).min(postings.uses(&second)) };
        let may_join = first.starts_with(char::is_alphabetic)
            && !english::is_filler(&first)
            && !english::is_filler(&second);
        if may_join && together > apart && matches!(&text[pair[0].end..pair[1].start], " " | "-") {
            joined += &text[end..pair[0].end];
            end = pair[1].start;
        }
    }
    joined + &text[end..]
}

/// "Datacenter" as two words.
fn halves(word: &str, Prepared { postings, names, .. }: &Prepared) -> Option<String> {
    let is_name = |&(first, second): &(&str, &str)| {
        let stems = format!("{} {}", stem(first), stem(second));
        names.iter().any(|(_, name)| *name == stems)
    };
    let cuts = (3..word.len().min(30).saturating_sub(2)).filter_map(|at| word.split_at_checked(at));
    let rarer = |&(first, second): &(&str, &str)| postings.uses(first).min(postings.uses(second));
    let cut = cuts.max_by_key(rarer).filter(|cut| rarer(cut) > 1 || is_name(cut));
    cut.map(|(first, second)| format!("{first} {second}"))
}

/// Commonest first. "Coalesci" has gone past its stem, and is not yet a word.
fn completions_of(start: &str, postings: &Postings) -> Vec<Stem> {
    const ENDINGS: [&str; 5] = ["ing", "ation", "ies", "ment", "ity"];
    let is_past_stem = |entry: &Entry| {
        let ending =
            start.strip_prefix(&*entry.key).filter(|ending| !ending.is_empty() && entry.key.len() > 3);
        ending.is_some_and(|typed| ENDINGS.iter().any(|ending| ending.starts_with(typed)))
    };
    let alike = postings.entries().iter().filter(|entry| entry.word.bytes().next() == start.bytes().next());
    let mut found: Vec<&Entry> =
        alike.filter(|entry| entry.word.starts_with(start) || is_past_stem(entry)).collect();
    crate::sorting::sort_by_rank(&mut found, |entry| u128::MAX - entry.documents as u128);
    found.iter().take(MAX_COMPLETIONS).map(|entry| Stem::of(&entry.key)).collect()
}
