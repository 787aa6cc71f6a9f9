//! Moodle's Aiken: a question, its lettered options, then `ANSWER: B`.

use super::line::{Line, lines};
use super::table::{self, Cells};
use super::text::{append, is_caption};
use super::token::Token;
use super::{Alternative, Import, key};

const UNFINISHED: &str =
    "Left out: this question is unfinished, with no ANSWER line. Read the text as a quiz to keep it.";

/// Anything more, such as numbers, marks or explanations, makes it a quiz.
pub fn fits(lines: &[Line]) -> bool {
    let is_keyed =
        |index: usize| lines[index - 1].token.place().is_some() && lines[index].text.starts_with("ANSWER");
    let is_foreign = |index: usize| match lines[index].token {
        Token::Question { .. } | Token::Explanation(_) | Token::KeyHeading | Token::Bulleted(_) => true,
        Token::Lettered { text, is_marked, .. } => is_marked || key::unmark(text).1,
        // Text that follows a key and is not the next question explains that key.
        Token::Text => {
            index > 0
                && is_keyed(index.max(2) - 1)
                && !lines[index].follows_blank
                && lines.get(index + 1).is_some_and(|next| next.follows_blank && next.is_text())
        }
        Token::Answer { .. } => false,
    };
    (1..lines.len()).any(is_keyed) && !(0..lines.len()).any(is_foreign)
}

pub fn read(text: &str, import: &mut Import) {
    let lines = lines(text);
    let (mut rows, mut rest) = (Vec::new(), &lines[..]);
    while !rest.is_empty() {
        let (cells, length) = question(rest);
        let (first, last) = (rest[0], rest[length - 1]);
        match last.token {
            Token::Answer { .. } if cells.prompt.is_empty() => {
                import.skip(last.number, "Left out: no question comes before it.")
            }
            Token::Answer { text, .. } => rows.push(Cells {
                lines: (first.number, last.number),
                answer_line: last.number,
                answer: text.into(),
                ..cells
            }),
            _ if rows.is_empty() && cells.options.is_empty() && is_caption(first.text) && first.is_text() => {
                rest[..length].iter().for_each(|line| import.preamble(line.number, line.text))
            }
            _ => import.skip_all(first.number..=last.number, UNFINISHED),
        }
        rest = &rest[length..];
    }
    table::add_all(rows, Some(1), import);
}

/// The question that the lines start with, and how many of them it takes.
fn question(lines: &[Line]) -> (Cells, usize) {
    let mut cells = Cells { are_lettered: true, ..Cells::default() };
    for (index, line) in lines.iter().enumerate() {
        let count = cells.options.len();
        let is_among_options =
            count > 0 && lines.get(index + 1).is_some_and(|next| next.token.is_option(count));
        match line.token {
            Token::Answer { .. } => return (cells, index + 1),
            Token::Lettered { index: 0, .. } if index == 0 => return (cells, 1),
            Token::Lettered { index, text, .. } if index == count => {
                cells.options.push(Alternative::new(text, false))
            }
            _ if is_among_options => append(&mut cells.options[count - 1].text, " ", line.text),
            _ if count > 0 || (index > 0 && line.follows_blank && is_caption(lines[0].text)) => {
                return (cells, index);
            }
            _ => append(&mut cells.prompt, "\n", line.raw),
        }
    }
    (cells, lines.len())
}
