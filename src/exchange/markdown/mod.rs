//! Markdown. `parse` takes the markup off, `clutter` finds what is only for getting round the page, and `outline`
//! says what each line is to its question. The readers of plain text do the rest.

mod block;
mod clutter;
mod outline;
mod page;
mod parse;
mod question;
mod roles;

pub use block::{Block, Kind};

use super::letters::swaps_into_order;
use super::line::Line;
use super::text::{excerpt, is_one_of};
use super::{Answer, Import, MAX_PARTS, doubt};

const WRAPPERS: &str = "|text|txt|plaintext|markdown|md|csv|tsv|json";

pub struct Document {
    pub blocks: Vec<Block>,
    title: String,
    question_field: Option<usize>,
    left_out: Vec<(usize, String)>,
}

impl Document {
    /// `None` if nothing in the text is marked up.
    pub fn of(text: &str, is_obsidian: bool) -> Option<Self> {
        let parse::Parsed { mut blocks, title, question_field, pictures, is_marked_up } =
            parse::parse(text, is_obsidian);
        if !is_marked_up && !is_obsidian {
            return None;
        }
        for (one, other) in
            swaps_into_order(blocks.iter().map(|block| block.token().place_in_run()).collect())
        {
            let Ok([one, other]) = blocks.get_disjoint_mut([one, other]) else { continue };
            std::mem::swap(&mut one.text, &mut other.text);
            std::mem::swap(&mut one.is_bold, &mut other.is_bold);
        }
        let mut left_out = clutter::remove(&mut blocks);
        left_out.extend(pictures.into_iter().map(|line| (line, "A picture was left out.".into())));
        Some(Self { blocks, title, question_field, left_out })
    }

    pub fn report(&self, import: &mut Import) {
        import.title = excerpt(&self.title);
        if let Some(line) = self.question_field {
            import.skip(line, "Left out: only the title is read from front matter.");
            import.doubt = Some(doubt::FRONT_MATTER);
        }
        self.left_out.iter().for_each(|(line, reason)| import.note(*line, reason));
    }

    /// Where few answers have a heading or a bold line of their own, one may be a question that is marked otherwise.
    pub fn report_titles_in_answers(&self, import: &mut Import) {
        let (mut blocks, mut found) = (self.blocks.iter().peekable(), Vec::new());
        for (place, entry) in import.entries.iter().enumerate() {
            let end = import.entries.get(place + 1).map_or(usize::MAX, |next| next.line);
            let own: Vec<&Block> =
                std::iter::from_fn(|| blocks.next_if(|block| block.number < end)).collect();
            let Answer::Card(back) = &entry.draft.answer else { continue };
            let is_title = |block: &&&Block| {
                block.number > entry.line
                    && block.is_title()
                    && !block.is_nested
                    && !block.text.ends_with(':')
            };
            let is_inside = |block: &&&Block| back.contains(&format!("\n{}\n", block.text));
            let title = own.iter().filter(is_title).take(MAX_PARTS).find(is_inside);
            found.extend(title.map(|title| (entry.line, &title.text)));
        }
        if found.len() * 2 <= import.entries.len() {
            found.into_iter().for_each(|(line, title)| import.note_possible_question(line, title));
        }
    }

    /// The lines, each with its role if the layout shows where questions start.
    pub fn lines(&self) -> Vec<Line<'_>> {
        outline::lines(&self.blocks)
    }

    /// For the layouts that are not quizzes. Every line keeps its number, a heading one hash, and an item
    /// of an inner list an indent.
    pub fn plain(&self) -> String {
        let (mut plain, mut number) = (String::new(), 1);
        for block in self.blocks.iter().filter(|block| !block.text.is_empty()) {
            let breaks = block.number.saturating_sub(number);
            plain += &if breaks > 0 || plain.is_empty() { "\n".repeat(breaks) } else { " ".into() };
            let is_sub_item = block.is_nested && block.kind == Kind::Item;
            plain.extend([
                if block.is_title() {
                    "# "
                } else if is_sub_item {
                    "  "
                } else {
                    ""
                },
                &block.text,
            ]);
            number += breaks;
        }
        plain
    }
}

/// What is inside a fence that holds most of the text, as a chat assistant's does. Every line keeps its number.
pub fn unwrapped(text: &str) -> Option<String> {
    let (range, language) = parse::first_fence(text)?;
    let before = &text[..range.start];
    let is_introduction =
        |line: &str| !line.starts_with(|c: char| c == '#' || c.is_ascii_digit()) && !line.contains('?');
    (is_one_of(&language, WRAPPERS) && range.len() * 2 > text.len() && before.lines().all(is_introduction))
        .then(|| "\n".repeat(before.matches('\n').count()) + &text[range])
}
