//! Notes: each heading is the front of a card, and the text below it is the back.

use std::ops::RangeInclusive;

use super::line::{Line, lines};
use super::prompt::is_request;
use super::quiz::page_clutter::{OF_THE_PAGE, is_page_clutter};
use super::text::{
    QUESTION_MARKS, any_of, append, ends_sentence, is_caption, is_title_case, leading_number, marked_heading,
    numbered, runs_on, strip_bullet, with_plain_bullet,
};
use super::wrapped::rejoin;
use super::{Draft, Import, doubt};
use crate::bank::words::words;

const COUNTS: [&str; 7] = ["two", "three", "four", "five", "six", "seven", "eight"];
const LONGEST_QUESTION: usize = 200;

#[derive(Clone, Copy, PartialEq)]
enum State {
    /// No heading yet.
    Start,
    /// A heading with nothing below it so far.
    Headed,
    Body,
    /// Unmarked items after a colon, with how many the colon's line announced.
    List {
        items: usize,
        announced: Option<usize>,
    },
}

struct Card<'a> {
    lines: RangeInclusive<usize>,
    front: &'a str,
    back: String,
}

pub fn read(text: &str, import: &mut Import) {
    let mut lines = lines(text);
    // Blank lines say nothing where every line has one.
    if lines.iter().all(|line| line.follows_blank) {
        lines.iter_mut().for_each(|line| line.follows_blank = false);
    }
    let has_marks = lines.iter().skip(1).any(|line| marked_heading(line.text).is_some());
    let (mut state, mut cards) = (State::Start, Vec::<Card>::new());
    for (index, line) in lines.iter().enumerate() {
        let next = lines.get(index + 1);
        let heading = match marked_heading(line.text) {
            _ if is_page_clutter(line.text) => {
                import.note(line.number, OF_THE_PAGE);
                continue;
            }
            None if !has_marks || state == State::Start => is_heading(line, next, state).then_some(line.text),
            marked => marked,
        };
        match (heading, cards.last_mut()) {
            (Some(front), _) => {
                cards.push(Card {
                    lines: line.number..=line.number,
                    front: front.trim_end_matches(':'),
                    back: String::new(),
                });
                state = State::Headed;
            }
            (None, Some(card)) => {
                append(&mut card.back, "\n", &with_plain_bullet(line.text));
                card.lines = *card.lines.start()..=line.number;
                state = after_body(line.text, state);
            }
            (None, None) => import.skip(line.number, "Left out: no heading comes before it."),
        }
    }
    let is_answered = |card: &Card| card.front.ends_with(QUESTION_MARKS) && card.back.lines().count() == 1;
    let doubt = if has_marks { doubt::ONLY_HEADINGS } else { doubt::GUESSED_HEADINGS };
    import.doubt =
        import.doubt.or(Some(doubt).filter(|_| cards.len() < 3 || !cards[1..].iter().all(is_answered)));
    add(&cards, import);
}

fn is_heading(line: &Line, next: Option<&Line>, state: State) -> bool {
    let text = line.text;
    // "What is it? Give an example."
    let asks = text.ends_with(QUESTION_MARKS)
        || text.rsplit_once("? ").is_some_and(|(_, more)| is_request(more) && more.ends_with('.'));
    let is_question = asks && text.len() <= LONGEST_QUESTION && strip_bullet(text).is_none();
    let leads_prose = next.is_some_and(|next| {
        !next.follows_blank && (strip_bullet(next.text).is_some() || next.text.ends_with(any_of(".:。")))
    });
    let starts_paragraph = line.follows_blank && next.is_some_and(|next| !next.follows_blank);
    let ends_paragraph = !line.follows_blank && next.is_some_and(|next| next.follows_blank);
    let is_wrapped =
        next.is_some_and(|next| !next.follows_blank && text.split(' ').count() > 5 && runs_on(next.text));
    let is_term = text.split(' ').count() <= 3
        && !ends_sentence(text)
        && strip_bullet(text).is_none()
        && text.starts_with(char::is_alphabetic)
        && !text.contains(any_of("=:;,"));
    let is_label = text
        .strip_suffix(':')
        .is_some_and(|label| is_caption(label) && (starts_paragraph || state == State::Start));
    let is_numbered_item = numbered(text).is_some()
        && !starts_paragraph
        && !next.is_some_and(|next| {
            strip_bullet(next.text).is_some()
                || (leads_prose && leading_number(next.text).is_none() && is_title_case(text))
        });
    let could_be = is_question
        || is_label
        || (is_caption(text) && !is_wrapped && !is_numbered_item)
        || (is_term && (starts_paragraph || leads_prose));
    let is_field = !line.follows_blank && text.split_once(": ").is_some_and(|(_, value)| runs_on(value));
    match state {
        State::Start => could_be || is_term,
        _ if is_field && !is_question => false,
        State::Headed => {
            could_be
                && !is_wrapped
                && (starts_paragraph
                    || (line.follows_blank && is_title_case(text) && next.is_some())
                    || (leads_prose && !is_label))
        }
        State::Body if ends_paragraph && text.contains(": ") => false,
        State::Body => could_be && (next.is_some() || is_question || line.follows_blank),
        State::List { items, announced } => {
            let is_over = announced
                .map_or(items > 1 && leads_prose && (is_question || is_title_case(text)), |count| {
                    items >= count
                });
            could_be && next.is_some() && (is_over || (line.follows_blank && items > 0))
        }
    }
}

fn after_body(text: &str, state: State) -> State {
    match state {
        _ if text.ends_with(any_of(":：")) => {
            let count = |word: &String| COUNTS.iter().position(|count| count == word).map(|index| index + 2);
            State::List { items: 0, announced: words(text).iter().find_map(count) }
        }
        State::List { items, announced } if !ends_sentence(text) && strip_bullet(text).is_none() => {
            State::List { items: items + 1, announced }
        }
        _ => State::Body,
    }
}

/// A heading with only another heading below it is the title or a section's name.
fn add(cards: &[Card], import: &mut Import) {
    let mut section = "";
    for (index, card) in cards.iter().enumerate() {
        let line = *card.lines.start();
        if !card.back.is_empty() || card.front.ends_with('?') {
            let draft = Draft { tags: vec![section.into()], ..Draft::card(card.front, &rejoin(&card.back)) };
            import.add(card.lines.clone(), draft);
        } else if index == 0 {
            import.preamble(line, card.front);
        } else if cards.get(index + 1).is_some_and(|next| !next.back.is_empty()) {
            section = card.front;
            import.note(line, "Taken as the name of a section, since it has no text of its own.");
        } else {
            import.skip(line, "Left out: this heading has no text below it.");
        }
    }
}
