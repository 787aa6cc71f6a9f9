//! The loosest layouts make cards of any text. This says when the result should not be trusted.

use fnv::FnvHashSet;

use super::code::{self, Piece};
use super::prompt::{asks, is_request};
use super::text::{contains_any, each, starts_with_any, strip_word};
use super::token::classify;
use super::{Answer, Draft, Layout};

pub const GUESSED_HEADINGS: &str = "No questions were found, so each line that looks like a heading became a card. Check them before you import.";
pub const ONLY_HEADINGS: &str =
    "No questions were found, so each heading became a card. Check them before you import.";
pub const GUESSED_FIELDS: &str = "No field is named question, front or term, so each pair of texts became a card. Check them before you import.";
pub const NO_ANSWER_FIELD: &str = "No field was recognized as the answer. If there is one, name it \"answer\", and any options \"options\".";
pub const ONLY_TABLES: &str =
    "No questions were found, so each row of a table became a card. Check them before you import.";
pub const PROSE: &str =
    "This looks like prose that was cut at its commas. Check the cards, or choose another layout.";
pub const UNNAMED_COLUMNS: &str =
    "There are many columns and no header, so the answers may be wrong. Add a row of names.";
const STRAY_KEYS: &str =
    "The answers look like keys, but no options were found. Check the cards, or choose another layout.";
const MISSED_ANSWERS: &str =
    "The text seems to give answers, but few were recognized. Check it, or choose another layout.";
const SYNTAX: &str = "This looks like code, markup or data rather than questions, and may not have been understood. \
                      Check the cards, or choose another layout.";
const MUCH_LEFT_OUT: &str =
    "Much of the text was left out, so it may not have been understood. Check it, or choose another layout.";
const NO_QUESTIONS: &str =
    "Little here asks anything or marks an answer, so it may be a list or notes. Check it before you import.";

const FEW_QUESTIONS: &str =
    "This is much text for few questions and answers, so it may be notes. Check it, or choose that layout.";

/// In bytes of the file.
const LONGEST_USUAL_QUESTION: usize = 1000;
const STARTS: &str = "\\|{|</|//|#include|import |$ ";
const ENDS: &str = "{|}|[|],|\",|);|/>|\":";
const INSIDES: &str = "</|\": |\\begin{|\\item|](|```|{{|=\"";

pub fn find(layout: Layout, drafts: &[&Draft], left_out: usize, text: &str) -> Option<&'static str> {
    let is_loose = matches!(layout, Layout::Quiz | Layout::Notes | Layout::Table | Layout::Quizlet);
    let prompts: FnvHashSet<&str> = drafts.iter().map(|draft| &*draft.prompt).collect();
    let is_card = |draft: &&Draft| matches!(draft.answer, Answer::Card(_));
    // In YAML and logs, the same few names come round again and again.
    let is_repetitive =
        drafts.len() > 3 && prompts.len() * 3 <= drafts.len() * 2 && drafts.iter().all(is_card);
    let with_syntax = drafts.iter().filter(|draft| has_syntax(draft)).count();
    let lines = text.lines().filter(|line| !line.trim().is_empty()).count();
    let is_sparse = text.len() > drafts.len() * LONGEST_USUAL_QUESTION;
    let is_mostly_lost =
        is_sparse && drafts.iter().map(|draft| draft.bytes()).sum::<usize>() * 3 < text.len();
    let most = |test: fn(&Draft, &str) -> bool| {
        let passes = |draft: &&&Draft| matches!(&draft.answer, Answer::Card(back) if test(draft, back));
        drafts.len() > 1 && drafts.iter().filter(passes).count() * 2 > drafts.len()
    };
    let labels = text
        .to_ascii_lowercase()
        .lines()
        .filter(|line| {
            contains_any(line, "answer|ans:|(correct|correct:")
                && !asks(line)
                && !line.contains("choose")
                && !line.contains("select")
        })
        .count();
    let keyed = drafts.iter().filter(|draft| draft.answer.is_keyed()).count();
    match () {
        _ if drafts.is_empty() => None,
        _ if is_loose && (is_repetitive || with_syntax * 3 >= drafts.len()) => Some(SYNTAX),
        _ if (left_out > 10 && left_out * 3 > lines) || (is_loose && is_mostly_lost) => Some(MUCH_LEFT_OUT),
        _ if is_loose && drafts.iter().all(|draft| draft.answer == Answer::TrueFalse(None)) => {
            Some(NO_QUESTIONS)
        }
        _ if is_loose && most(is_stray_key) => Some(STRAY_KEYS),
        _ if is_loose && keyed * 2 < drafts.len() && labels > keyed + drafts.len() / 3 => {
            Some(MISSED_ANSWERS)
        }
        _ if layout == Layout::Quiz && most(is_miscut) => Some(MISSED_ANSWERS),
        _ if layout == Layout::Quiz && signs_of_questions(drafts, text) * 3 <= drafts.len() => {
            Some(NO_QUESTIONS)
        }
        _ if is_loose && is_sparse && keyed * 2 <= drafts.len() => Some(FEW_QUESTIONS),
        _ => None,
    }
}

/// Plans and changelogs have steps and lists too, but few that ask, and no labels for answers or letters for options.
fn signs_of_questions(drafts: &[&Draft], text: &str) -> usize {
    let is_sure = |draft: &&&Draft| match &draft.answer {
        _ if asks(&draft.prompt) || is_request(draft.prompt.trim_end_matches(':')) => true,
        Answer::Multi(options) if options.iter().all(|option| option.correct) => false,
        answer => answer.is_keyed() && !matches!(answer, Answer::Card(_)),
    };
    let is_label = |line: &&str| {
        let (token, words) = (classify(line.trim()), line.trim_start_matches(|c: char| !c.is_alphabetic()));
        token.is_answer() || token.is_option(0) || strip_word(words, "back|definition|details").is_some()
    };
    drafts.iter().filter(is_sure).count() + text.lines().filter(is_label).take(drafts.len()).count()
}

/// "B", "B) 32", or a digit beside what may be options.
fn is_stray_key(draft: &Draft, back: &str) -> bool {
    let has_lines = draft.prompt.lines().chain(draft.explanation.lines()).count() > 2;
    let is_letter =
        matches!(back.as_bytes(), [b'A'..=b'E' | b'a'..=b'e'] | [b'A'..=b'E' | b'a'..=b'e', b')', ..]);
    (is_letter && draft.prompt.contains(' ') && !back.contains('\n'))
        || (has_lines && matches!(back.as_bytes(), [b'0'..=b'5']))
}

/// The back ends in the next question, or the front goes on to its own answer.
fn is_miscut(draft: &Draft, back: &str) -> bool {
    (back.contains('\n') && back.ends_with('?'))
        || (back.is_empty() && draft.prompt.contains("?\n") && !draft.has_code())
}

fn has_syntax(draft: &Draft) -> bool {
    let texts = [&*draft.prompt].into_iter().chain(draft.answer.texts());
    let prose = texts.flat_map(code::pieces).filter_map(|piece| match piece {
        Piece::Prose(prose) => Some(prose),
        _ => None,
    });
    matches!(draft.answer, Answer::Card(_) | Answer::TrueFalse(None))
        && prose.flat_map(str::lines).any(|line| {
            starts_with_any(line, STARTS)
                || each(ENDS).any(|end| line.ends_with(end))
                || contains_any(line, INSIDES)
        })
}
