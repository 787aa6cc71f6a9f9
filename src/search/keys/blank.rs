//! What fills a gap, or answers a question that has no options.

use std::ops::Range;

use super::alignment::{Alignment, Said};
use super::signals::{Reading, Signal};
use super::statements::Source;
use super::tally::{FAIRLY_SURE, Support, Tally, Verdict, likeliest};
use super::wording::{Weighted, Wording, likeness};
use crate::exchange::Answer;
use crate::search::english;
use crate::search::prepared::Prepared;
use crate::search::reading::{Mention, Sort, Word};
use crate::search::words::Stem;

const MAX_WORDS: usize = 5;

pub struct Gap {
    pub prompt: Wording,
    /// The words on either side.
    before: Option<Stem>,
    after: Option<Stem>,
    counted: Option<Weighted>,
    /// The words on either side as they are written, however slight.
    sides: [String; 2],
    /// Whether a word that matters leads straight into the gap.
    is_led: bool,
    /// The "T" of "The T in TPC stands for ___".
    initial: Option<String>,
    /// The phrases that such a word begins or goes on with. "A fused ___" is not "a fused FMA".
    begun: Vec<Stem>,
    wants_name: bool,
    wants_number: bool,
    /// Whether a plural follows the gap, as in "has ___ stream processors".
    is_count: bool,
    wants_total: bool,
    wants_expansion: bool,
    has_gap: bool,
}

/// Some words of a statement that could fill the gap.
struct Filling {
    /// The same for every way of writing it.
    name: Stem,
    range: Range<usize>,
    has_before: bool,
    has_after: bool,
    is_focus: bool,
}

/// The thing that a number in answer would count: what follows "how many", or the gap.
pub fn counted<'a>(text: &str, prompt: &'a Wording) -> Option<&'a Weighted> {
    let asked = text.to_ascii_lowercase().find("how many ");
    let gap = prompt.0.iter().find(|mention| mention.sort == Sort::Gap).map(|gap| gap.range().end);
    let after =
        prompt.0.iter().find(|mention| asked.or(gap).is_some_and(|start| mention.range().start > start));
    after.filter(|after| asked.is_some() || gap.is_some_and(|end| after.range().start == end + 1))
}

/// Whether the number at `place` counts `thing`, as in "32 threads" or a table's "Threads: 32".
pub fn counts(said: Said, place: usize, thing: &Mention) -> bool {
    let (before, after) = (&said.mentions()[..place], &said.mentions()[place + 1..]);
    let beside = if after.is_empty() { &before[place.saturating_sub(3)..] } else { after };
    beside.iter().take(3).take_while(|next| next.sort != Sort::Number).any(|next| likeness(thing, next) > 0.0)
}

/// Whether the number at `place` is what each of several things has, as in "16 SMs of 32 cores".
fn is_share(said: Said, place: usize) -> bool {
    let (mentions, text) = (said.mentions(), &said.statement.text);
    let number = &mentions[place];
    let is_each = |own: &Weighted| own.clause == number.clause && matches!(&*own.key, "each" | "per");
    let follows_count = place >= 2
        && mentions[place - 2].sort == Sort::Number
        && text[..number.range().start].ends_with(" of ");
    number.sort == Sort::Number && (follows_count || mentions.iter().take(place + 3).any(is_each))
}

impl Gap {
    /// Nothing if there are several gaps.
    pub fn new(text: &str, index: &Prepared) -> Option<Self> {
        let initial = initial(text);
        let prompt = Wording::asked(text, index).without(|own| initial.as_ref() == Some(&own.key));
        let mentions = &prompt.0;
        let mut gaps = (0..mentions.len()).filter(|&place| mentions[place].sort == Sort::Gap);
        let (gap, None) = (gaps.next(), gaps.next()) else { return None };
        let lower = text.to_lowercase();
        let has = |cues: &[&str]| cues.iter().any(|cue| lower.contains(cue));
        let before = gap.and_then(|gap| Some(mentions[..gap].last()?.words.last()?.stem));
        let is_led = gap
            .is_some_and(|gap| gap > 0 && mentions[gap - 1].range().end + 1 == mentions[gap].range().start);
        let noun = gap.map(|gap| text[mentions[gap].range().end..].split([' ', '.', ',']).skip(1).take(2));
        let counted = counted(text, &prompt).cloned();
        let is_plural =
            |word: &str| word.ends_with('s') && !word.ends_with("ss") && !english::is_filler(word);
        Some(Self {
            is_count: counted.is_some() && noun.is_some_and(|mut words| words.any(is_plural)),
            before,
            after: gap.and_then(|gap| Some(mentions.get(gap + 1)?.words.first()?.stem)),
            counted,
            sides: gap.map(|gap| sides(text, mentions[gap].range())).unwrap_or_default(),
            is_led,
            begun: before.filter(|_| is_led).map(|word| index.lexicon.terms_with(word)).unwrap_or_default(),
            initial,
            wants_name: has(&["called", "known as", "name", "term"]),
            wants_number: (has(&["how many", " year", "at most __", "up to __", "as many as __"])
                || lower.find("number of").is_some_and(|at| lower[..at].split(' ').count() <= 3))
                && !has(&["called", "known as", "term", "name"]),
            wants_total: has(&["total", " in all", "altogether"]),
            wants_expansion: has(&[
                "stand for",
                "stands for",
                "stood for",
                "short for",
                "abbreviat",
                "acronym for",
            ]),
            has_gap: gap.is_some(),
            prompt,
        })
    }

    fn filling(&self, said: Said, words: &[&Word], anchor: usize) -> Option<Filling> {
        let (mention, focus) = (&said.mentions()[anchor], &said.statement.focus);
        let within = |span: &Range<usize>| {
            words.partition_point(|word| word.range.start < span.start)
                ..words.partition_point(|word| word.range.start < span.end)
        };
        let is_focus = said.is_focus(anchor) && within(focus).len() <= MAX_WORDS;
        let whole = within(&if is_focus { focus.clone() } else { mention.range() });
        // "___ memory" takes only the first word of "constant memory".
        let mut places = whole.clone();
        let is_side = |side: Option<Stem>, place: usize| {
            side.is_some_and(|side| words.get(place).is_some_and(|word| word.stem == side))
        };
        places.end = places.clone().skip(1).find(|&place| is_side(self.after, place)).unwrap_or(places.end);
        places.start = places
            .clone()
            .rev()
            .skip(1)
            .find(|&place| is_side(self.before, place))
            .map_or(places.start, |place| place + 1);
        // And "the law of ___" takes only the first of "Amdahl's law".
        places.end -=
            usize::from(self.sides[0] == "of" && places.len() > 1 && is_side(self.before, places.end - 1));
        if let Some(initial) = &self.initial {
            let mut fitting = whole.clone().filter(|&place| words[place].folded.starts_with(initial));
            let (Some(place), None, true) = (fitting.next(), fitting.next(), whole.len() > 1) else {
                return None;
            };
            places = place..place + 1;
        }

        let is_asked = |word: &&Word| self.prompt.0.iter().any(|asked| asked.has_word(word.stem));
        let is_repeated = match mention.sort {
            _ if self.prompt.has(mention) => !self.wants_expansion || mention.words.len() == 1,
            sort => sort == Sort::Word && words[whole.clone()].iter().all(is_asked),
        };
        let is_given = if places == whole { is_repeated } else { words[places.clone()].iter().all(is_asked) };
        let is_abbreviated = mention.words.len() == 1 && self.begun.contains(&mention.stem);
        if is_given
            || is_abbreviated
            || mention.is_negated
            || (self.wants_total && is_share(said, anchor))
            || (self.wants_number && mention.sort != Sort::Number)
        {
            return None;
        }
        let keys: String = words[places.clone()].iter().map(|word| &*word.key).collect();
        let range = words[places.start].range.start..words[places.end - 1].range.end;
        Some(Filling {
            name: if places == within(&mention.range()) { mention.stem } else { Stem::of(&keys) },
            range: if is_focus && places == whole {
                focus.clone()
            } else {
                with_underscores(&said.statement.text, range)
            },
            has_before: is_side(self.before, places.start.wrapping_sub(1)),
            has_after: is_side(self.after, places.end),
            is_focus,
        })
    }

    /// One for each filling.
    pub fn tallies<'a>(&'a self, sources: &[(&'a Source, f32)]) -> Vec<Tally<'a>> {
        let (mut names, mut tallies) = (Vec::new(), Vec::new());
        let alignments = Alignment::all(&self.prompt, sources);
        let term_of = |asked: &Alignment| Some((asked.said.source.subject.0.first()?.stem, asked.share()));
        let terms: Vec<(Stem, f32)> = alignments.iter().filter_map(term_of).collect();
        for asked in alignments.iter().filter(|asked| asked.said.holds()) {
            let said = asked.said;
            let words: Vec<&Word> = said.mentions().iter().flat_map(|mention| &mention.words).collect();
            for (anchor, mention) in said.mentions().iter().enumerate() {
                let Some(filling) = self.filling(said, &words, anchor) else { continue };
                let is_count = mention.sort == Sort::Number
                    && self.counted.as_ref().is_some_and(|thing| counts(said, anchor, thing));
                // With no gap, any word of a sentence could be the answer.
                if !self.has_gap && !filling.is_focus && !is_count {
                    continue;
                }
                let matches = asked.matches(anchor, &[anchor]);
                let mut signals = asked.signals(&matches, anchor, &[anchor]);
                if !signals.is_relevant() {
                    continue;
                }
                let within = |own: &&Weighted| filling.range.contains(&own.range().start);
                signals[Signal::AnswerIsAsked] = f32::from(
                    !self.wants_expansion
                        && said.mentions().iter().filter(within).any(|own| self.prompt.has(own)),
                );
                let is_other_number = |own: &Weighted| {
                    own.sort == Sort::Number
                        && own.clause == mention.clause
                        && own.stem != mention.stem
                        && !self.prompt.has(own)
                };
                signals[Signal::RivalBeside] =
                    f32::from(mention.sort == Sort::Number && said.mentions().iter().any(is_other_number));
                signals[Signal::Focus] = f32::from(filling.is_focus);
                signals[Signal::AnswerAmount] = mention.weight.ln_1p();
                let text = &said.statement.text[filling.range.clone()];
                let entries = terms.iter().filter(|(term, _)| *term == mention.stem);
                signals[Signal::Defined] = entries.map(|(_, share)| *share).fold(0.0, f32::max);
                signals[Signal::AnswerSubject] = said.source.setting.holds(mention);
                signals[Signal::AnswerSize] = (text.split([' ', '-']).count() as f32).ln();
                signals[Signal::Counts] = f32::from(is_count);
                signals[Signal::IsThing] = f32::from(matches!(mention.sort, Sort::Name | Sort::Term));
                signals[Signal::IsNumber] = f32::from(mention.sort == Sort::Number);
                signals[Signal::WordBefore] = f32::from(filling.has_before);
                signals[Signal::WordAfter] = f32::from(filling.has_after);
                signals[Signal::NounLacking] =
                    f32::from(self.counted.is_some() && !filling.has_after && !is_count);
                signals[Signal::CompletesPhrase] =
                    f32::from(mention.words.len() > 1 && filling.name != mention.stem);
                let beside = sides(&said.statement.text, filling.range.clone());
                signals[Signal::Adjoins] = self
                    .sides
                    .iter()
                    .zip(&beside)
                    .filter(|(own, other)| !own.is_empty() && own == other)
                    .count() as f32;
                signals[Signal::Named] = signals[Signal::Focus] * f32::from(!said.statement.is_question);
                signals[Signal::SideLacking] = f32::from(self.is_led && !filling.has_before);
                signals[Signal::NumberAmiss] = f32::from(match mention.sort {
                    Sort::Number => self.wants_name,
                    _ => self.is_count,
                });
                let place = names.iter().position(|name| *name == filling.name).unwrap_or_else(|| {
                    names.push(filling.name);
                    tallies.push(Tally::default());
                    names.len() - 1
                });
                tallies[place].add(signals, Reading::Filling, said, filling.range);
            }
        }
        tallies.iter_mut().for_each(count_witnesses);
        tallies
    }
}

fn count_witnesses(tally: &mut Tally) {
    let passages = tally.supports.chunk_by(|a, b| a.said.source.address == b.said.source.address);
    let witnesses =
        passages.filter(|own| own.iter().any(|support| support.signals[Signal::Around] > 0.5)).count();
    for support in &mut tally.supports {
        support.signals[Signal::Witnesses] = (witnesses as f32).ln_1p();
    }
}

pub fn verdict<'a>(tallies: &[Tally<'a>], is_card: bool) -> Option<Verdict<'a>> {
    let (_, support, confidence) = likeliest(tallies)?;
    let text = filled(support).to_string();
    let answer = if is_card { Answer::Card(text) } else { Answer::Blank(vec![text]) };
    Some(Verdict { answer, said: support.said, confidence, needed: FAIRLY_SURE })
}

/// What a statement puts in the gap.
pub fn filled<'a>(support: &Support<'a>) -> &'a str {
    let text = &support.said.statement.text[support.filling.clone()];
    let articles = ["A ", "An ", "The ", "a ", "an ", "the "];
    let text = articles.iter().find_map(|article| text.strip_prefix(article)).unwrap_or(text);
    text.trim_end_matches("'s").trim_end_matches("’s")
}

fn initial(text: &str) -> Option<String> {
    let words: Vec<&str> =
        text.split(' ').map(|word| word.trim_matches(|c: char| !c.is_alphanumeric())).collect();
    let is_capitals = |word: &str| !word.is_empty() && word.chars().all(char::is_uppercase);
    let is_letter_of_a_name = |pair: &&[&str]| {
        pair[0].len() == 1
            && matches!(pair[1], "in" | "stands")
            && words.iter().any(|name| name.len() > 1 && is_capitals(name) && name.contains(pair[0]))
    };
    Some(words.windows(2).find(is_letter_of_a_name)?[0].to_ascii_lowercase())
}

fn sides(text: &str, gap: Range<usize>) -> [String; 2] {
    let is_apart = |c: char| !c.is_alphanumeric();
    let before = text[..gap.start].trim_end_matches([' ', '-']).rsplit(is_apart).next();
    let after = text[gap.end..].trim_start_matches([' ', '-']).split(is_apart).next();
    [before, after].map(|word| word.unwrap_or_default().to_ascii_lowercase())
}

/// As in `__global__`.
fn with_underscores(text: &str, range: Range<usize>) -> Range<usize> {
    text[..range.start].trim_end_matches('_').len()
        ..text.len() - text[range.end..].trim_start_matches('_').len()
}
