//! A line of a Markdown text, without its markup.

use crate::exchange::letters::lettered;
use crate::exchange::text::{is_one_of, strip_bullet};
use crate::exchange::token::{Token, classify};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Kind {
    #[default]
    Text,
    Heading(u8),
    /// The first line of an item of a list, which keeps its bullet or number.
    Item,
    /// The same with a box, and whether that is ticked.
    Task(bool),
    /// All of the lines of a block of code.
    Code,
    /// The first line of what a `<details>` shows while it is closed.
    Summary,
    /// Where what it hides starts. It has no text.
    Unfold,
}

#[derive(Default)]
pub struct Block {
    pub number: usize,
    pub text: String,
    pub kind: Kind,
    pub follows_blank: bool,
    pub follows_rule: bool,
    /// All of it, apart from a bullet, number or letter.
    pub is_bold: bool,
    /// It has no words but those of links.
    pub is_link: bool,
    /// Inside an item of a list.
    pub is_nested: bool,
    /// Inside a `<details>`.
    pub is_folded: bool,
}

impl Block {
    pub fn level(&self) -> Option<u8> {
        if let Kind::Heading(level) = self.kind { Some(level) } else { None }
    }

    /// A heading, or a line that is bold for want of one.
    pub fn is_title(&self) -> bool {
        self.level().is_some()
            || self.kind == Kind::Summary
            || (self.is_bold && self.kind == Kind::Text && self.token().place().is_none())
    }

    /// Among tasks, `[]` and `[ x]` are meant as boxes too.
    pub fn mend_box(&mut self) {
        let boxed = self.text.strip_prefix("- [").and_then(|rest| rest.split_once(']'));
        if let Some((mark, text)) = boxed.filter(|_| self.kind == Kind::Item)
            && is_one_of(mark.trim(), "|x|*|✓")
        {
            (self.kind, self.text) = (Kind::Task(!mark.trim().is_empty()), format!("- {}", text.trim()));
        }
    }

    /// A line is meant to be bold though a space stands inside its stars, or a question lacks the closing ones.
    pub fn mend_bold(&mut self) {
        let Some(rest) = self.text.strip_prefix("**").filter(|_| self.kind == Kind::Text) else { return };
        let inside = rest.strip_suffix("**").or(rest.ends_with('?').then_some(rest)).map(str::trim);
        if let Some(inside) = inside.filter(|inside| inside.contains(' ') && !inside.contains('*')) {
            (self.text, self.is_bold) = (inside.into(), true);
        }
    }

    /// The place that its letter has among options.
    pub fn letter(&self) -> Option<usize> {
        let text = self.text.trim();
        let (place, _) = lettered(strip_bullet(text).unwrap_or(text))?;
        matches!(self.kind, Kind::Text | Kind::Item).then_some(place)
    }

    pub fn token(&self) -> Token<'_> {
        match self.kind {
            Kind::Code | Kind::Unfold | Kind::Task(_) => Token::Text,
            _ => classify(self.text.trim()),
        }
    }
}
