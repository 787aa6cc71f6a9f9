//! Code inside the text of a draft. It stands between control characters, which no earlier release let into a
//! question, so a stored question that has backticks of its own stays as it was.

use crate::bank::{Block, Line, Style, Text};

pub(super) const INLINE: [char; 2] = ['\u{e}', '\u{f}'];
pub(super) const BLOCK: [char; 2] = ['\u{2}', '\u{3}'];
const MARKS: [char; 4] = [INLINE[0], INLINE[1], BLOCK[0], BLOCK[1]];
/// What the readers of lines split at, and what stands for each while they read.
const SHIELDS: [(char, char); 6] =
    [(' ', '\u{10}'), ('\n', '\u{11}'), ('\t', '\u{12}'), ('|', '\u{13}'), (':', '\u{14}'), ('?', '\u{15}')];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Piece<'a> {
    Prose(&'a str),
    Inline(&'a str),
    Block(&'a str),
}

/// Each piece runs to the next mark, so a text that was cut inside code still has a reading.
pub fn pieces(text: &str) -> impl Iterator<Item = Piece<'_>> {
    let marks = [INLINE[1]].into_iter().chain(text.chars().filter(|c| MARKS.contains(c)));
    text.split(MARKS).zip(marks).filter(|(part, _)| !part.is_empty()).map(|(part, mark)| match mark {
        _ if mark == INLINE[0] => Piece::Inline(part),
        _ if mark == BLOCK[0] => Piece::Block(part),
        _ => Piece::Prose(part),
    })
}

pub fn is_in(text: &str) -> bool {
    // One character at a time is much quicker, and this runs over every imported card at the start.
    MARKS.iter().any(|&mark| text.contains(mark))
}

/// Whether the text stops inside code.
pub(super) fn is_open(text: &str) -> bool {
    text.chars().rfind(|c| MARKS.contains(c)).is_some_and(|mark| mark == INLINE[0] || mark == BLOCK[0])
}

pub fn inline(code: &str) -> String {
    format!("{}{code}{}", INLINE[0], INLINE[1])
}

pub fn block(code: &str) -> String {
    format!("{}{code}{}", BLOCK[0], BLOCK[1])
}

/// The text with its code as ordinary words.
pub fn plain(text: &str) -> String {
    let bare = |c| SHIELDS.iter().find(|(_, shield)| *shield == c).map_or(c, |&(bare, _)| bare);
    text.chars().filter(|c| !MARKS.contains(c)).map(bare).collect()
}

/// As one word, in which no reader finds an option, a label or the end of a line. `settled` undoes it.
pub(super) fn shielded(text: &str) -> String {
    text.chars()
        .map(|c| SHIELDS.iter().find(|(bare, _)| *bare == c).map_or(c, |&(_, shield)| shield))
        .collect()
}

/// In the one form that is stored: each block on lines of its own, and no inline code beside more of it.
pub(super) fn settled(text: &str, tidy: fn(&str) -> String) -> String {
    let mut settled = String::new();
    for piece in pieces(text) {
        let (Piece::Prose(part) | Piece::Inline(part) | Piece::Block(part)) = piece;
        let part = tidy(&plain(part));
        let is_block = matches!(piece, Piece::Block(_)) || part.contains('\n');
        let part = match piece {
            Piece::Prose(_) => part,
            _ if part.trim().is_empty() => part,
            _ if is_block => block(part.trim_matches('\n')),
            _ if settled.ends_with(INLINE[1]) => {
                settled.pop();
                format!("{part}{}", INLINE[1])
            }
            _ => inline(&part),
        };
        let is_at_edge = settled.ends_with(BLOCK[1]) || part.starts_with(BLOCK[0]);
        if is_at_edge && !settled.ends_with('\n') && !part.starts_with('\n') {
            settled.push('\n');
        }
        settled += &part;
    }
    settled.trim().into()
}

/// For an option or a step, where a block is a span with line breaks.
pub fn to_line(text: &str) -> Line {
    let mut line = Line::default();
    for piece in pieces(text) {
        match piece {
            Piece::Prose(prose) => line.push_with_gaps(&Style::Plain, prose),
            Piece::Inline(code) | Piece::Block(code) => line.push(&Style::Code, code),
        }
    }
    line
}

pub fn to_text(text: &str) -> Text {
    if !is_in(text) {
        return Text::literal(text);
    }
    let mut blocks = Vec::new();
    for part in text.split_inclusive(BLOCK[1]) {
        let (prose, code) = part.split_once(BLOCK[0]).unwrap_or((part, ""));
        let (prose, mut lines) = (to_line(prose.trim_matches('\n')), Line::default());
        lines.push(&Style::Plain, &plain(code));
        blocks.extend((!prose.0.is_empty()).then_some(Block::Paragraph(prose)));
        blocks.extend((!lines.0.is_empty()).then_some(Block::Code(lines)));
    }
    Text(blocks)
}

/// As people type code. A backtick in the prose gets a backslash, and backslashes before any are doubled.
pub fn to_backticks(text: &str) -> String {
    let mut typed = String::new();
    let double_backslashes = |typed: &mut String| {
        typed.push_str(&"\\".repeat(typed.len() - typed.trim_end_matches('\\').len()));
    };
    for piece in pieces(text) {
        match piece {
            Piece::Prose(prose) => {
                for character in prose.chars() {
                    if character == '`' {
                        double_backslashes(&mut typed);
                        typed.push('\\');
                    }
                    typed.push(character);
                }
            }
            Piece::Inline(code) => {
                let pad = if code.starts_with(['`', ' ']) || code.ends_with('`') { " " } else { "" };
                double_backslashes(&mut typed);
                typed += &format!("{0}{pad}{code}{pad}{0}", fence(code, 1));
            }
            Piece::Block(code) => typed += &format!("{0}\n{code}\n{0}", fence(code, 3)),
        }
    }
    typed
}

fn fence(code: &str, shortest: usize) -> String {
    "`".repeat(code.split(|c| c != '`').map(|run| run.len() + 1).fold(shortest, usize::max))
}

/// The reverse of `to_backticks`. Backticks that are never closed are text.
pub fn from_backticks(mut typed: &str) -> String {
    let mut text = String::new();
    while let Some(start) = typed.find('`') {
        let prose = typed[..start].trim_end_matches('\\');
        let backslashes = start - prose.len();
        text += prose;
        text += &"\\".repeat(backslashes / 2);
        let is_escaped = backslashes % 2 == 1;
        let rest = if is_escaped { &typed[start + 1..] } else { typed[start..].trim_start_matches('`') };
        let fence = &typed[start..typed.len() - rest.len()];
        let is_whole_run = |&(at, _): &(usize, &str)| {
            !rest[..at].ends_with('`') && !rest[at + fence.len()..].starts_with('`')
        };
        let end = if is_escaped { None } else { rest.match_indices(fence).find(is_whole_run) };
        let Some((end, _)) = end else {
            text += fence;
            typed = rest;
            continue;
        };
        let code = &rest[..end];
        text += &match code.split_once('\n') {
            Some((language, lines)) if fence.len() > 2 && !language.trim().contains([' ', '(']) => {
                block(lines)
            }
            _ => inline(code.strip_prefix(' ').and_then(|code| code.strip_suffix(' ')).unwrap_or(code)),
        };
        typed = &rest[end + fence.len()..];
    }
    text + typed
}
