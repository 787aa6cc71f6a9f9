//! Lines that hold several things: a question and its options, options in columns, an answer, or two questions.

use crate::exchange::letters::{inline_option, lettered};
use crate::exchange::line::{Line, Role};
use crate::exchange::prompt::asks;
use crate::exchange::text::{any_of, each, ends_sentence, strip_bullet, strip_word, truth};
use crate::exchange::token::{Token, split_before_question};
use crate::exchange::{MAX_PARTS, key};

const ANSWER_LABELS: &str = "Correct Answer:|Correct answer:|Answer:|ANSWER:|Ans:|ANS:|Back:|Definition:";
const DIVIDERS: &str = " \t|-–—→([:;";

/// Each thing comes out as a line of its own, with the number of the line that it was on.
pub fn split<'a>(lines: &[Line<'a>]) -> Vec<Line<'a>> {
    let (mut parts, mut rows) = (Vec::<Line>::with_capacity(lines.len()), 0);
    for (index, mut line) in lines.iter().copied().enumerate() {
        let next = lines.get(index + 1).map_or(Token::Text, |next| next.token);
        let above = parts.last().map_or(Token::Text, |above| above.token);
        rows = if line.token.is_option(0) { rows_of_columns(&lines[index..]) } else { rows };
        // After "p)", "q)" is an option and not a question.
        if above.is_option(15)
            && let Some((16, text)) =
                lettered(strip_bullet(line.text).unwrap_or(line.text).trim_start_matches('*'))
        {
            line.token = Token::Lettered { index: 16, is_marked: line.text.starts_with('*'), text };
        }
        let is_explained = matches!(above, Token::Answer { .. } | Token::Explanation(_));
        let (number, mut answer) = (line.number, None);
        let part = |text| Line { is_bold: line.is_bold, ..Line::new(number, text, false) };
        let mut last = line;
        while let Some((own, rest)) =
            split_before_question(last.text, next.is_option(0) && last.token.place() > Some(0))
                .filter(|_| last.role == Role::Unknown)
        {
            let first = last.part(own);
            parts.extend(split(&[first]));
            last = part(rest);
        }
        if let Some((own, text)) = split_before_answer(&last, next) {
            answer = Some(Line { token: Token::answer(text), ..Line::new(number, text, false) });
            last = last.part(own);
        }
        let next = answer.map_or(next, |answer| answer.token);
        while let Some(own) =
            before_option(&last, next, rows).filter(|_| !(is_explained && line.token.is_option(0)))
        {
            let rest = &last.text[own..];
            parts.push(last.part(&last.text[..own]));
            rows = if last.token.place().is_some() { rows } else { 0 };
            last = part(rest.trim_start());
        }
        parts.extend([last].into_iter().chain(answer));
    }
    parts
}

/// How many rows there are if the letters run down columns from the first line, or else 0.
fn rows_of_columns(lines: &[Line]) -> usize {
    let is_in_order = |&(row, line): &(usize, &Line)| line.token.is_option(row);
    let rows = lines.iter().take(MAX_PARTS).enumerate().take_while(is_in_order).count();
    let Some((own, _)) = inline_option(lines[0].text, rows).filter(|_| rows > 1) else { return 0 };
    // "Written in C. It is fast" has neither a wide gap nor a letter below it.
    let is_spaced = ["  ", "\t", " \t"].iter().any(|gap| lines[0].text[own.len()..].starts_with(gap));
    if is_spaced || inline_option(lines[1].text, rows + 1).is_some() { rows } else { 0 }
}

/// The length of the line up to an option that starts later in it.
fn before_option(line: &Line, next: Token, rows: usize) -> Option<usize> {
    let (text, place) = match line.token {
        // "A: a) solid b) liquid" is an answer that lists things.
        Token::Lettered { index: 0, text, .. } if line.text.starts_with('A') && text.starts_with("a)") => {
            return None;
        }
        Token::Lettered { index, text, .. } if line.role == Role::Unknown => (text, index + rows.max(1)),
        Token::Question { text, .. } => (text, 0),
        Token::Text if line.role == Role::Unknown && asks(line.text) => (line.text, 0),
        Token::Text if strip_word(line.text, "options:|choices:").is_some() => (line.text, 0),
        _ => return None,
    };
    let (own, rest) = inline_option(text, place).filter(|(own, _)| !own.is_empty())?;
    let has = |place| inline_option(rest, place).is_some();
    let is_keyed = matches!(next, Token::Answer { text, .. } if text.len() < 4);
    let is_list = place > 0 || (has(1) && (own.ends_with(any_of("?:._")) || is_keyed || has(3)));
    (is_list && !next.is_option(place)).then_some(line.text.rfind(text)? + own.len())
}

fn split_before_answer<'a>(line: &Line<'a>, next: Token) -> Option<(&'a str, &'a str)> {
    let is_above_option = matches!(next, Token::Lettered { .. } | Token::Bulleted(_));
    match line.token {
        token if line.role != Role::Unknown && !token.is_question() => None,
        Token::Question { text, .. } if !is_above_option => {
            after_label(line.text, text).or_else(|| after_statement(line.text, text))
        }
        Token::Lettered { index: place, text, .. } => after_label(line.text, text)
            .or_else(|| after_tab(line.text, text, place).filter(|_| !is_above_option)),
        Token::Text if line.text.contains('?') => after_label(line.text, line.text),
        _ => None,
    }
}

/// "… Answer: B", "… (Answer: B)" or "Q: … A: …". `text` is the end of `line`, past its number or letter.
fn after_label<'a>(line: &'a str, text: &'a str) -> Option<(&'a str, &'a str)> {
    let short_label = (line.starts_with('Q') && !text.contains(" B:")).then_some("A:");
    let (before, answer) = each(ANSWER_LABELS).chain(short_label).find_map(|label| text.split_once(label))?;
    let own = before.trim_end_matches(any_of(DIVIDERS));
    let divider = &before[own.len()..];
    // "Choose the Correct Answer: …" is all one question.
    let is_apart = divider != " "
        || own.ends_with(|c: char| !c.is_alphabetic())
        || line.starts_with(any_of("FT"))
        || key::letters(answer).is_some();
    let answer = if divider.contains(any_of("([")) { answer.trim_end_matches(any_of(")]")) } else { answer };
    (is_apart && !own.is_empty() && !divider.is_empty() && !answer.trim().is_empty())
        .then(|| (&line[..line.len() - text.len() + own.len()], answer.trim()))
}

/// "… (True)", "… - False" or "…. TRUE".
fn after_statement<'a>(line: &'a str, text: &'a str) -> Option<(&'a str, &'a str)> {
    let open = text.trim_end_matches(any_of(")]."));
    let (before, word) = open.split_at(open.trim_end_matches(char::is_alphabetic).len());
    let own = before.trim_end_matches(any_of(DIVIDERS));
    let divider = &before[own.len()..];
    let is_set_off =
        divider.starts_with(any_of(" \t")) && divider != " " && (word.len() > 1 || ends_sentence(own));
    let is_apart = is_set_off || (divider == " " && ends_sentence(own) && word.len() > 1);
    let is_offer = own.rsplit(any_of(" \t(")).next().is_some_and(|last| truth(last).is_some());
    (truth(word).is_some() && is_apart && !is_offer && own.contains(' '))
        .then(|| (&line[..line.len() - text.len() + own.len()], word))
}

/// A flashcard whose front ends in options has its back after a tab. A later option is only the next column.
fn after_tab<'a>(line: &'a str, text: &'a str, place: usize) -> Option<(&'a str, &'a str)> {
    let (own, answer) = text.split_once('\t')?;
    let is_column = lettered(answer.trim()).is_some_and(|(later, _)| later > place);
    let is_mark = key::unmark(text).1 || answer.trim() == "*";
    let is_row_of_keys = line.split('\t').all(super::sheet::is_bare);
    (place > 0 && !is_column && !is_mark && !is_row_of_keys)
        .then(|| (line[..line.len() - text.len() + own.len()].trim_end(), answer.trim()))
}
