//! The quizzes that text2qti turns into Canvas's, where a sign at the start of each line says what it is.

use super::line::{Line, lines};
use super::table::{self, Cells};
use super::text::{append, excerpt, numbered, starts_with_any, strip_label};
use super::token::Token;
use super::{Alternative, Import};
use crate::bank::Kind;

pub fn fits(lines: &[Line]) -> bool {
    let has = |starts: &str| lines.iter().any(|line| starts_with_any(line.raw, starts));
    has("1. ") && has("*a)|*b)|*c)|*d)|[*]") && has("Quiz title:|... |[*]|=  |*   ")
}

pub fn read(text: &str, import: &mut Import) {
    let mut rows = Vec::<Cells>::new();
    for Line { number, text, raw, token, .. } in lines(text) {
        if let Some((_, prompt)) = numbered(raw) {
            rows.push(Cells {
                lines: (number, number),
                prompt: prompt.trim().into(),
                has_backticks: true,
                ..Cells::default()
            });
            continue;
        }
        let (sign, rest) = raw.split_once(' ').map_or((raw, ""), |(sign, rest)| (sign, rest.trim()));
        let Some(cells) = rows
            .last_mut()
            .filter(|_| !starts_with_any(raw, "Title:|Points:|%|___|^^^|GROUP|END_GROUP|pick:|points per"))
        else {
            match strip_label(raw, "Quiz title:") {
                Some(title) => import.title = excerpt(title),
                None => import.note(number, "Left out: it is a setting or a comment."),
            }
            continue;
        };
        match (sign, token, cells.options.last_mut()) {
            ("", _, Some(option)) => append(&mut option.text, "\n", raw.strip_prefix("    ").unwrap_or(text)),
            ("", _, None) => append(&mut cells.prompt, "\n", raw.strip_prefix("    ").unwrap_or(text)),
            ("...", _, Some(option)) => option.why = rest.into(),
            ("..." | "+" | "-", ..) => append(&mut cells.explanation, "\n", rest),
            ("*", ..) => {
                cells.kind = Some(Kind::Blank);
                cells.options.push(Alternative::new(rest, false));
            }
            ("=", ..) => {
                let (value, tolerance) = rest.split_once("+-").unwrap_or((rest, ""));
                (cells.answer, cells.tolerance) = (value.trim().into(), tolerance.trim().into());
                // A range or a percentage stays as it is written.
                match [&cells.answer, &cells.tolerance]
                    .iter()
                    .all(|number| number.is_empty() || number.parse::<f64>().is_ok())
                {
                    true => cells.kind = Some(Kind::Numeric),
                    false => cells.answer = rest.into(),
                }
            }
            (_, Token::Lettered { is_marked, text, .. }, _) => {
                cells.options.push(Alternative::new(text, is_marked))
            }
            (_, Token::Bulleted(boxed), _) => cells.options.push(Alternative::new(boxed, false)),
            _ => import.skip(number, "Left out: it is not part of a question, its options or its answer."),
        }
        cells.lines.1 = number;
    }
    table::add_all(rows, None, import);
}
