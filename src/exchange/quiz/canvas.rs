//! Canvas and Udemy give their options no letters. They are known by the labels among them, which also say which are right.

use super::metadata::FILING;
use super::page_clutter::is_page_clutter;
use crate::exchange::line::Line;
use crate::exchange::text::{ends_sentence, has_gap, is_one_of, leading_number};
use crate::exchange::token::Token;

const RIGHT: &str = "Correct!|Correct Answer|Correct Answers|Correct selection|Your answer is correct|Your selection is correct";
const OTHER: &str =
    "You Answered|Group of answer choices|Unanswered|Your answer is incorrect|Your selection is incorrect";

/// Letters the options of each question that has points below its number or an overall explanation, and leaves out the labels.
pub fn settle(lines: &mut [Line]) {
    for question in lines
        .chunk_by_mut(|_, line| !matches!(line.token, Token::Question { is_labelled: true, text: "", .. }))
    {
        let [head, body @ ..] = question else { continue };
        let explanation = body.iter().position(|line| line.text == "Overall explanation");
        let (body, is_typed) = match (body, explanation) {
            _ if !head.token.is_question() => continue,
            ([points, body @ ..], _) if is_points(points.text) => {
                points.role = FILING;
                let is_typed = body.iter().any(|line| has_gap(line.text) || line.text == "Correct Answers");
                (body, is_typed)
            }
            (body, Some(end)) => (&mut body[..end], false),
            _ => continue,
        };
        first_option(body).into_iter().for_each(|first| settle_options(&mut body[first..], is_typed));
    }
}

/// "1 pts" or "0.5 / 1 pts".
fn is_points(text: &str) -> bool {
    leading_number(text).is_some() && text.trim_start_matches(|c: char| !c.is_alphabetic()) == "pts"
}

fn is_label(line: &Line) -> bool {
    is_one_of(line.text, RIGHT) || is_one_of(line.text, OTHER)
}

/// Where the prompt has ended, in a question that has labels and no letters.
fn first_option(lines: &[Line]) -> Option<usize> {
    let label = lines.iter().position(is_label).filter(|&label| label > 0)?;
    let is_indented = |line: &Line| line.raw != line.text;
    let ends_prompt = |line: &Line| ends_sentence(line.text) || line.text.ends_with(':');
    let first = match lines.get(label + 1) {
        _ if lines[label].text == "Group of answer choices" => label,
        Some(option) if is_indented(option) => {
            lines[..label].iter().rposition(|line| !is_indented(line))? + 1
        }
        _ => lines[..label].iter().position(ends_prompt).unwrap_or(0) + 1,
    };
    (!lines.iter().any(|line| line.token.is_option(1))).then_some(first)
}

/// Of typed answers, only the first right one is kept.
fn settle_options(lines: &mut [Line], is_typed: bool) {
    let (mut count, mut is_marked) = (0, false);
    for line in lines {
        if is_label(line) {
            is_marked |= is_one_of(line.text, RIGHT);
            line.role = FILING;
            continue;
        }
        line.token = match is_typed {
            _ if is_page_clutter(line.text) && line.text.contains(' ') => Token::Text,
            false => Token::Lettered { index: count, is_marked, text: line.text },
            true if is_marked && count == 0 => Token::answer(line.text),
            true => Token::Text,
        };
        if is_typed && line.is_text() {
            line.role = FILING;
        }
        (count, is_marked) = (count + usize::from(!line.is_text()), false);
    }
}
