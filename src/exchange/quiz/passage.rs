//! A passage that several questions share. Each gets a copy, since they are studied apart.

use super::{Reader, State};
use crate::exchange::line::{Line, Role};
use crate::exchange::text::{append, contains_any, each, is_caption, leading_number, strip_word};
use crate::exchange::token::Token;

const POINTERS: &str = "passage|following|below|refer|based on";
const INSTRUCTIONS: &str = "choose|select|circle|pick|answer|mark|read|use";
const FEWEST_WORDS: usize = 4;
const MAX_SHARERS: u16 = 20;
const MAX_LINES: usize = 60;
const MAX_BYTES: usize = 10_000;

/// The first and last number in "Questions 2 to 4 refer to this passage", and what follows that sentence.
fn sharers(text: &str) -> Option<(u16, u16, &str)> {
    let line = text.to_ascii_lowercase();
    let (first, rest) = leading_number(line.split_once("questions ")?.1)?;
    let rest = each("-|–|to|through|and|&").find_map(|link| rest.trim_start().strip_prefix(link))?;
    let (last, rest) = leading_number(rest.trim_start())?;
    let end = [". ", ": "].iter().filter_map(|end| rest.find(end)).min().map_or(rest.len(), |end| end + 2);
    let more = text[text.len() - rest.len() + end..].trim_start();
    // "…refer to Fig. 3 below" has not ended at its first period.
    let is_passage = more.split(' ').count() >= FEWEST_WORDS && strip_word(more, INSTRUCTIONS).is_none();
    let passage = if is_passage { more } else { "" };
    (contains_any(&line, POINTERS) && (1..MAX_SHARERS).contains(&last.checked_sub(first)?))
        .then_some((first, last, passage))
}

/// "Passage 2", over a text that the questions share until the next such heading.
fn is_heading(line: &Line) -> bool {
    let number =
        strip_word(line.text.trim_start_matches(['#', ' ']), "reading passage|passage|text|case study");
    number.and_then(|number| leading_number(number.trim_start())).is_some() && is_caption(line.text)
}

/// The same as `sharers`, for the lines below such a heading.
fn sharers_below(lines: &[Line]) -> Option<(u16, u16, &'static str)> {
    let mut numbers = lines
        .iter()
        .take_while(|line| !is_heading(line) && line.token != Token::KeyHeading)
        .filter_map(|line| line.token.number());
    let first = numbers.next()?;
    let more = numbers
        .zip(1..MAX_SHARERS)
        .take_while(|&(number, after)| number.checked_sub(first) == Some(after))
        .count();
    Some((first, first + more as u16, ""))
}

impl Reader<'_> {
    /// Takes the line and the passage in or below it, if it introduces one.
    pub(super) fn read_passage(&mut self, index: usize) -> bool {
        let (line, ahead) = (&self.lines[index], &self.lines[index + 1..]);
        let shared = if is_heading(line) {
            sharers_below(ahead)
        } else {
            sharers(line.text).filter(|_| line.role != Role::Section)
        };
        let Some((first, last, opening)) = shared else { return false };
        let length = ahead.iter().take(MAX_LINES).position(|line| line.token.is_question());
        let is_first =
            |&length: &usize| length + opening.len() > 0 && ahead[length].token.number() == Some(first);
        let Some(length) = length.filter(is_first) else { return false };
        let mut passage = String::from(opening);
        ahead[..length].iter().for_each(|line| append(&mut passage, "\n", line.raw));
        if passage.len() > MAX_BYTES {
            return false;
        }
        self.import
            .note(self.lines[index].number, "The text that follows was put above each of these questions.");
        self.passages = vec![passage.into(); usize::from(last - first + 1)];
        self.next_unread = index + 1 + length;
        self.state = if self.questions.is_empty() { State::Preamble } else { State::Between };
        true
    }
}
