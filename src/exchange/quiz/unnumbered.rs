//! A key at the end of a quiz or of a section that has no numbers, and so goes by order alone.

use super::page_clutter::is_page_clutter;
use super::sheet::is_bare;
use super::{Pending, Reader, State};
use crate::exchange::line::Line;
use crate::exchange::prompt::count_asked;
use crate::exchange::text::{any_of, is_table_rule, leading_number, strip_bullet, strip_word};
use crate::exchange::token::Token;

/// The index of the line that may open such a key, given that of the last question.
pub fn find(lines: &[Line], last_start: usize) -> Option<usize> {
    (last_start + 1..lines.len()).find(|&index| after_heading(&lines[index]).is_some())
}

fn after_heading<'a>(line: &Line<'a>) -> Option<&'a str> {
    strip_word(line.text.trim_start_matches(any_of("#* ")), "answers|answer key|key")
}

impl Reader<'_> {
    /// Takes the line, and those that belong to it, if it opens such a key.
    pub(super) fn read_unnumbered_key(&mut self, index: usize) -> bool {
        let line = self.lines[index];
        let is_lettered = |line: &&Line| {
            line.token.place().is_some() || is_bare(strip_bullet(line.text).unwrap_or(line.text))
        };
        let lettered = match line.token {
            Token::KeyHeading => self.lines[index + 1..].iter().take_while(is_lettered).count(),
            _ => 0,
        };
        let waiting = self.first_unkeyed..self.questions.len();
        let is_long = lettered > 1
            && (lettered == waiting.len()
                || self
                    .questions
                    .last()
                    .is_some_and(|last| lettered > last.options.len().max(waiting.len() / 2)));
        let is_heading = (self.unnumbered_key == Some(index) || is_long) && waiting.len() > 1;
        let Some(rest) = after_heading(&line).filter(|_| is_heading && !matches!(self.state, State::Key(_)))
        else {
            return false;
        };
        let listed = rest
            .strip_prefix(':')
            .map(|rest| rest.trim_matches(any_of(" *")))
            .filter(|rest| !rest.is_empty());
        let below = self.lines[index + 1..].iter().map(|line| strip_bullet(line.text).unwrap_or(line.text));
        let mut answers: Vec<&str> = match listed {
            Some(listed) => vec![listed],
            None if line.token == Token::KeyHeading => below
                .take(if lettered > 0 { lettered } else { usize::MAX })
                .take_while(|text| !is_page_clutter(text))
                .collect(),
            None => return false,
        };
        let taken = if listed.is_some() { 0 } else { answers.len() };
        if let [all] = answers[..] {
            let gaps: &[char] = if all.contains(any_of(",;")) { &[',', ';'] } else { &[' ', '\t'] };
            answers = all.split(gaps).map(str::trim).filter(|answer| !answer.is_empty()).collect();
        }
        let is_numbered = |answer: &&str| {
            leading_number(answer.trim_start_matches(|c: char| !c.is_ascii_digit()))
                .is_some_and(|(number, _)| number == 1)
        };
        let is_for_last_question = listed.is_some() && count_asked(&self.current().prompt).is_some();
        if answers.len() < 2
            || is_for_last_question
            || answers.iter().take(3).any(|answer| is_numbered(answer) || is_table_rule(answer))
            || self.questions[waiting].iter().any(Pending::has_key)
        {
            return false;
        }
        self.apply_in_order(line.number, &answers);
        (self.next_unread, self.state) = (index + 1 + taken, State::Between);
        true
    }

    fn apply_in_order(&mut self, line: usize, answers: &[&str]) {
        let first = std::mem::replace(&mut self.first_unkeyed, self.questions.len());
        let (given, needed) = (answers.len(), self.questions.len() - first);
        if given != needed {
            let reason =
                format!("Left out: this key has {given} answers for {needed} questions. Number them.");
            return self.import.skip(line, &reason);
        }
        for (question, &answer) in self.questions[first..].iter_mut().zip(answers) {
            (question.answer, question.answer_line) = (answer.into(), line);
        }
    }
}
