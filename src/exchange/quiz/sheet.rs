//! A key that stands apart from its questions: "1. b", or "1-b 2-c 3-a".

use std::collections::VecDeque;

use super::section::names_section;
use super::{Pending, Reader, State};
use crate::exchange::key;
use crate::exchange::text::{any_of, is_table_rule, leading_number, strip_subnumber, strip_word, truth};
use crate::exchange::token::{Token, classify};

impl<'a> Reader<'a> {
    /// Takes the line if it opens the key or is one of its entries.
    pub(super) fn read_key(&mut self, index: usize) -> bool {
        let line = self.lines[index];
        let is_in_key = matches!(self.state, State::Key(_));
        if line.token == Token::KeyHeading
            && self.state != State::Preamble
            && labelled_entries(line.text).is_none()
        {
            let leads_entries = |index: usize| {
                self.lines.get(index).is_some_and(|line| !entries(line.text).is_empty())
                    || self.is_above_rule(index)
                    || self.across(index).is_some()
            };
            let is_key = leads_entries(index + 1) || (line.text.len() > 9 && leads_entries(index + 2));
            self.state = if is_key { State::Key(None) } else { self.state };
            return is_key;
        }
        if is_in_key && self.read_key_table(index) {
            return true;
        }
        let labelled = labelled_entries(line.text).filter(|_| self.state != State::Preamble);
        let is_in_key = is_in_key || labelled.is_some();
        let entries = labelled.unwrap_or_else(|| entries(line.text));
        let Some(&(number, answer)) = entries.first() else { return false };
        let awaiting = self.awaiting_key.get(&number).and_then(VecDeque::front);
        let has_options = self.token(index + 1).is_option(0) && !line.token.is_answer();
        let is_entry = match awaiting {
            _ if is_in_key => !has_options && (awaiting.is_some() || is_bare(answer)),
            Some(&question) => {
                let is_past_it = self.state != State::Prompt || question + 1 < self.questions.len();
                is_past_it
                    && self.list_number == 0
                    && is_bare(answer)
                    && !self.questions[question].has_key()
                    && !line.token.is_answer()
            }
            None => false,
        };
        if is_entry {
            entries.into_iter().for_each(|(number, answer)| self.apply_key(line.number, number, answer));
        }
        is_entry
    }

    /// Takes the head of a table of answers, or a row of numbers with a row of answers below it.
    fn read_key_table(&mut self, index: usize) -> bool {
        if let Some((last, entries)) = self.across(index) {
            let line = self.lines[last].number;
            entries.into_iter().for_each(|(number, answer)| self.apply_key(line, number, answer));
            self.next_unread = last + 1;
        } else if self.is_above_rule(index) {
            self.next_unread = index + 2;
        }
        index < self.next_unread
    }

    fn is_above_rule(&self, index: usize) -> bool {
        self.lines.get(index + 1).is_some_and(|next| is_table_rule(next.text))
    }

    /// The index of the row of answers below a row of numbers, and the two rows paired.
    fn across(&self, index: usize) -> Option<(usize, Vec<(u16, &'a str)>)> {
        let cells = |index: usize| {
            let text = self.lines.get(index)?.text;
            Some(text.rsplit(any_of("|\t ")).filter(|cell| !cell.is_empty()))
        };
        let numbers: Vec<u16> = cells(index)?.map_while(|cell| cell.parse().ok()).collect();
        let last = index + 1 + usize::from(self.is_above_rule(index));
        let answers: Vec<&str> = cells(last)?.take_while(|cell| is_bare(cell)).collect();
        (numbers.len() > 1 && numbers.len() == answers.len())
            .then(|| (last, numbers.into_iter().zip(answers).rev().collect()))
    }

    /// The question that a line would answer as an entry of the key.
    pub(super) fn keyed_by(&self, index: usize) -> Option<&Pending> {
        let (number, _) = entry(self.lines.get(index)?.text)?;
        Some(&self.questions[*self.awaiting_key.get(&number)?.front()?])
    }

    pub(super) fn apply_key(&mut self, line: usize, number: u16, answer: &str) {
        // In a table, the cells after the key explain it, and those before it file it.
        let cells: Vec<&str> = answer.split(" | ").collect();
        let key = cells.iter().position(|cell| is_bare(cell)).filter(|_| cells.len() > 1);
        let answer = &key.map_or(answer.into(), |key| cells[key..].join(" | ").replacen(" | ", " - ", 1));
        let target = self.awaiting_key.get_mut(&number).and_then(VecDeque::pop_front);
        self.state = State::Key(target);
        match target.map(|target| &mut self.questions[target]) {
            Some(question) if question.answer.is_empty() => {
                (question.answer, question.answer_line) = (answer.into(), line)
            }
            Some(question) if question.answer.eq_ignore_ascii_case(answer) => {}
            Some(_) => self.import.skip(line, &format!("Left out: question {number} already has an answer.")),
            None => {
                self.import.skip(line, &format!("Left out: there is no question {number} for this answer."))
            }
        }
    }
}

/// The numbers and answers on a line of the key.
fn entries(line: &str) -> Vec<(u16, &str)> {
    let mut entries = Vec::new();
    // "Part B: 1-a, 2-b"
    let after_section =
        || line.split_once(':').filter(|(name, _)| names_section(name)).and_then(|(_, rest)| entry(rest));
    let mut next = entry(line).or_else(|| {
        after_section().filter(|(_, rest)| rest.split(any_of(" ,;")).next().is_some_and(is_bare))
    });
    while let Some((number, rest)) = next.take() {
        // Only a bare key can have another after it, or "1. About 2 ms" would be two.
        let following = rest.match_indices(any_of(" \t,;|")).take(30).find_map(|(at, _)| {
            let following =
                entry(&rest[at + 1..]).filter(|&(later, _)| later >= number && is_bare(&rest[..at]))?;
            Some((&rest[..at], following))
        });
        let answer = following.map_or(rest, |(answer, _)| answer).trim_end_matches(any_of(" \t|"));
        entries.push((number, if is_bare(answer) { answer.trim_end_matches(any_of(",;")) } else { answer }));
        next = following.map(|(_, following)| following);
    }
    entries
}

/// A whole key on its heading's line: "Answers: 1. b, 2. c".
fn labelled_entries(line: &str) -> Option<Vec<(u16, &str)>> {
    let rest = strip_word(line, "answer key|answers|key")?.strip_prefix(':')?;
    Some(entries(rest)).filter(|entries| entries.len() > 1)
}

pub fn is_key_entry(line: &str) -> bool {
    entry(line).is_some_and(|(_, answer)| !answer.ends_with('?'))
}

/// Only letters, or true or false.
pub(super) fn is_bare(answer: &str) -> bool {
    let answer = answer.trim_matches(any_of(" \t,;|"));
    key::letters(answer).is_some() || truth(answer).is_some()
}

fn entry(text: &str) -> Option<(u16, &str)> {
    if let Token::Answer { number: Some(number), text: "" } = classify(text) {
        return Some((number, ""));
    }
    let text = text.trim_start_matches(any_of(" \t(*#•-|"));
    let text = strip_word(text, "question|answer|q").map_or(text, str::trim_start);
    let (number, rest) = leading_number(text)?;
    let rest = strip_subnumber(rest).filter(|rest| rest.starts_with(any_of(".:) "))).unwrap_or(rest);
    let marked = rest.trim_start().strip_prefix(any_of(".):-–—=|"));
    let answer = marked.unwrap_or(rest).trim_start();
    let answer = strip_word(answer, "answer:|ans:").map_or(answer, str::trim_start);
    let is_decimal = rest.starts_with('.') && rest[1..].starts_with(|c: char| c.is_ascii_digit());
    let starts_bare = || answer.split(any_of(" \t")).next().is_some_and(is_bare);
    (!is_decimal && (marked.is_some() || rest.starts_with('\t') || starts_bare())).then_some((number, answer))
}
