//! Tells which layout a text has.

use super::line::{Line, lines};
use super::text::first_lines;
use super::{Layout, Reading, aiken, anki, gift, json, obsidian, quiz, quizlet, table, text2qti};

/// Enough lines to judge a layout by.
const SAMPLE_LINES: usize = 400;

/// The layouts that declare themselves, whatever else the text holds.
pub(super) fn declared(text: &str, reading: &Reading) -> Option<Layout> {
    let (lines, shape) = (lines(first_lines(text, SAMPLE_LINES)), table::Shape::of(text, reading));
    Some(match () {
        _ if anki::has_headers(&lines) => Layout::Anki,
        _ if gift::starts_unmistakably(&lines) => Layout::Gift,
        _ if json::start(text).is_some() => Layout::Json,
        _ if text2qti::fits(&lines) => Layout::Quiz,
        _ if shape.has_header && shape.separator != b'|' => Layout::Table,
        _ if obsidian::fits(text) => Layout::Obsidian,
        _ if reading.separator.is_empty() && anki::has_html(&lines, &shape) => Layout::Anki,
        _ => return None,
    })
}

/// For a text without its Markdown. Notes, which fit anything, come last.
pub(super) fn recognise(text: &str, has_marked_questions: bool, reading: &Reading) -> Layout {
    let (lines, shape) = (lines(first_lines(text, SAMPLE_LINES)), table::Shape::of(text, reading));
    let is_tabbed = shape.is_regular && shape.separator == b'\t';
    match () {
        _ if has_marked_questions
            && !is_tabbed
            && !gift::fits(&lines)
            && !is_list_of_terms(&lines, reading) =>
        {
            Layout::Quiz
        }
        _ if shape.has_header => Layout::Table,
        _ if anki::has_clozes(&lines) => Layout::Anki,
        _ if !reading.card_separator.is_empty() || reading.separator.len() > 1 => Layout::Quizlet,
        _ if gift::fits(&lines) => Layout::Gift,
        _ if aiken::fits(&lines) => Layout::Aiken,
        _ if quiz::has_options_or_answers(&lines) => Layout::Quiz,
        _ if quizlet::is_one_line(&lines) => Layout::Quizlet,
        _ if shape.is_regular && !shape.is_prose && !shape.is_unquoted_pairs => Layout::Table,
        _ if quiz::is_numbered(&lines) && !shape.is_unquoted_pairs && !quizlet::numbers_terms(&lines) => {
            Layout::Quiz
        }
        _ if quizlet::fits(&lines, reading) => Layout::Quizlet,
        _ if shape.is_uniform || (shape.is_regular && shape.separator == b';') => Layout::Table,
        _ => Layout::Notes,
    }
}

/// Each line holds a card, though its front may be numbered or ask something.
fn is_list_of_terms(lines: &[Line], reading: &Reading) -> bool {
    quizlet::fits(lines, reading)
        && !quiz::has_options_or_answers(lines)
        && !lines.iter().skip(1).any(|line| line.text.ends_with('?'))
}
