//! A line that is not blank, and what it is to a quiz.

use super::token::{self, Token};

/// Word and web pages put these round right-to-left text, where they would hide a number or a letter.
const DIRECTION_MARKS: [char; 7] =
    ['\u{200e}', '\u{200f}', '\u{61c}', '\u{202a}', '\u{202b}', '\u{202c}', '\u{2069}'];

#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
    /// With its indentation, which code needs.
    pub raw: &'a str,
    pub follows_blank: bool,
    /// Or it has a plus for its bullet, which marks a right option as bold does.
    pub is_bold: bool,
    pub token: Token<'a>,
    pub role: Role,
}

/// What is known of a line from its markup or its company, and not from its own words.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Unknown,
    /// It is what its token says, whatever it looks like.
    Settled,
    Section,
    MoreOfOption,
    /// A lettered part of an exercise, with its own answer below it.
    Part,
    /// With the reason.
    LeftOut(&'static str),
}

impl<'a> Line<'a> {
    pub fn new(number: usize, raw: &'a str, follows_blank: bool) -> Self {
        let text = raw.trim();
        let (token, is_bold) = (token::classify(text), text.starts_with("+ "));
        Self { number, text, raw, follows_blank, is_bold, token, role: Role::Unknown }
    }

    pub fn part(&self, text: &'a str) -> Self {
        let token = match self.role {
            Role::Unknown => token::classify(text),
            _ if self.token.is_question() => token::as_question(text),
            _ => self.token,
        };
        Self { text, raw: text, token, ..*self }
    }

    pub fn settle(&mut self, token: Token<'a>) {
        (self.role, self.token) = (Role::Settled, token);
    }

    pub fn go_by_its_words(&mut self) {
        (self.role, self.token) = (Role::Unknown, token::classify(self.text));
    }

    pub fn is_text(&self) -> bool {
        self.token == Token::Text
    }
}

pub fn lines(text: &str) -> Vec<Line<'_>> {
    let mut lines: Vec<Line> = Vec::new();
    for (raw, number) in text.lines().zip(1..).filter(|(raw, _)| !raw.trim().is_empty()) {
        let follows_blank = lines.last().is_none_or(|last| last.number + 1 < number);
        lines.push(Line::new(number, raw.trim_matches(DIRECTION_MARKS).trim_end(), follows_blank));
    }
    // Where the whole text is indented, the indentation means nothing.
    if lines.iter().all(|line| line.raw != line.text) {
        lines.iter_mut().for_each(|line| line.raw = line.text);
    }
    lines
}

pub fn count(lines: &[Line], test: &dyn Fn(&Line) -> bool) -> usize {
    lines.iter().filter(|line| test(line)).count()
}

/// Whether markup has said where each question starts.
pub fn are_outlined(lines: &[Line]) -> bool {
    lines.iter().any(|line| line.role == Role::Settled && line.token.is_question())
}
