//! Moodle's GIFT.

mod answers;
mod escape;
pub mod write;

use std::ops::RangeInclusive;

use super::line::{Line, count, lines};
use super::text::{any_of, append, excerpt, is_caption, strip_label, truth};
use super::{Answer, Draft, Import};
use crate::bank::Kind;
use escape::{Markup, split};

const CATEGORY: &str = "$CATEGORY:";
const GAP: &str = "_____";
/// GIFT has no units, so an export puts one after the question, between these.
const AROUND_UNIT: [&str; 2] = [" (Answer in ", ".)"];

pub fn starts_unmistakably(lines: &[Line]) -> bool {
    let first = lines.iter().find(|line| !line.text.starts_with("//"));
    first.is_some_and(|line| is_named(line) && line.text.contains('{'))
}

fn is_named(line: &Line) -> bool {
    line.text.strip_prefix("::").is_some_and(|rest| rest.contains("::"))
}

pub fn fits(lines: &[Line]) -> bool {
    let opens_key = |index: usize| {
        let Some((_, rest)) = split(lines[index].text, "{") else { return false };
        let rest = if rest.trim().is_empty() {
            lines.get(index + 1).map_or("", |next| next.text)
        } else {
            rest.trim()
        };
        rest.starts_with(any_of("=~#"))
            || rest
                .split(any_of("}#"))
                .next()
                .is_some_and(|word| rest.len() > word.len() && truth(word).is_some())
    };
    let keys = (0..lines.len()).filter(|&index| opens_key(index) || is_named(&lines[index])).count();
    let paragraphs = count(lines, &|line| line.follows_blank && !line.text.starts_with("//"));
    let is_tabbed =
        |line: &Line| line.text.split_once('\t').is_some_and(|(term, _)| !term.contains(any_of("{=~:")));
    lines.iter().any(|line| strip_label(line.text, CATEGORY).is_some())
        || (keys > 0
            && keys * 4 >= paragraphs
            && keys * 40 >= lines.len()
            && count(lines, &is_tabbed) <= keys)
}

/// A question's lines so far, with what the comments above it said.
#[derive(Default)]
struct Block {
    lines: Option<RangeInclusive<usize>>,
    text: String,
    braces: Braces,
    id: String,
    tags: Vec<String>,
    kind: Option<Kind>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Braces {
    #[default]
    Ahead,
    Open,
    Closed,
}

pub fn read(text: &str, import: &mut Import) {
    let (mut block, mut category) = (Block::default(), String::new());
    for line in lines(text) {
        let new_category = strip_label(line.text, CATEGORY);
        if new_category.is_some() || block.ends_before(&line) {
            std::mem::take(&mut block).finish(&category, import);
        }
        if let Some(path) = new_category {
            category =
                excerpt(&path.replace("//", "∕").rsplit('/').next().unwrap_or_default().replace('∕', "/"));
        } else if let Some(comment) = line.text.strip_prefix("//") {
            block.read_comment(comment);
        } else {
            block.push(&line);
        }
    }
    block.finish(&category, import);
}

impl Block {
    /// A blank line ends a question, but people leave them out between questions and put them among answers.
    fn ends_before(&self, line: &Line) -> bool {
        match self.braces {
            _ if self.lines.is_none() => false,
            Braces::Ahead => {
                let is_only_name =
                    self.text.len() > 4 && self.text.starts_with("::") && self.text.ends_with("::");
                line.text.starts_with("::")
                    || (line.follows_blank && !line.text.starts_with('{') && !is_only_name)
            }
            Braces::Open => {
                line.text.starts_with("::") || (line.follows_blank && !line.text.starts_with(any_of("=~#}")))
            }
            Braces::Closed => {
                line.follows_blank
                    || line.text.starts_with("::")
                    || line.text.starts_with("//")
                    || split(line.text, "{").is_some()
            }
        }
    }

    fn push(&mut self, line: &Line) {
        self.lines = Some(self.lines.as_ref().map_or(line.number, |lines| *lines.start())..=line.number);
        append(&mut self.text, "\n", line.text);
        if self.braces == Braces::Ahead && split(line.text, "{").is_some() {
            self.braces = Braces::Open;
        }
        if self.braces == Braces::Open && split(line.text, "}").is_some() {
            self.braces = Braces::Closed;
        }
    }

    /// Moodle writes `[id:…]` and `[tag:…]` in comments. `[kind:…]` is ours, for what GIFT has no form for.
    fn read_comment(&mut self, comment: &str) {
        let mut rest = comment;
        while let Some((_, opened)) = rest.split_once('[') {
            let Some((end, _)) = opened.match_indices(']').find(|&(at, _)| !opened[..at].ends_with('\\'))
            else {
                return;
            };
            rest = &opened[end..];
            match opened[..end].replace("\\]", "]").split_once(':') {
                Some(("id", id)) => self.id = id.into(),
                Some(("tag", tag)) => self.tags.push(tag.into()),
                Some(("kind", kind)) => self.kind = Kind::parse(kind),
                _ => {}
            }
        }
    }

    fn finish(mut self, category: &str, import: &mut Import) {
        let Some(lines) = self.lines.take() else { return };
        let line = *lines.start();
        if self.braces == Braces::Ahead
            && import.entries.is_empty()
            && !self.text.starts_with("::")
            && self.text.lines().all(is_caption)
        {
            return self.text.lines().zip(lines).for_each(|(text, line)| import.preamble(line, text));
        }
        match self.to_draft() {
            Ok((mut draft, markup)) => {
                draft.tags.insert(0, category.into());
                import.add(lines, draft);
                markup.notes.into_iter().for_each(|note| import.note(line, note));
            }
            Err(reason) => import.skip_all(lines, reason),
        }
    }

    fn to_draft(&self) -> Result<(Draft, Markup), &'static str> {
        let named = self.text.strip_prefix("::").and_then(|rest| split(rest, "::"));
        let (name, text) = named.unwrap_or(("", &self.text));
        let (before, rest) =
            split(text, "{").ok_or("Descriptions are not supported: this text has no answers in { }.")?;
        let (key, after) = split(rest, "}").ok_or("The { is never closed. Add a } after the answers.")?;
        if split(after, "{").is_some() {
            return Err(
                "Questions with more than one set of answers are not supported. Write \\{ for a brace in the text.",
            );
        }
        let mut markup = Markup::of(before);
        let is_mid_sentence = after.contains(|c: char| c.is_alphanumeric() || ".?!)".contains(c));
        if !is_mid_sentence && !after.trim().is_empty() {
            markup.note("Stray characters after the } were left out.");
        }
        let prompt = if is_mid_sentence { format!("{before}{GAP}{after}") } else { before.into() };
        let name = escape::unescape(name);
        let mut prompt =
            Some(markup.text(&prompt)).filter(|prompt| !prompt.is_empty()).unwrap_or_else(|| name.clone());
        let (mut answer, explanation) = answers::read(key, self.kind, &mut markup)?;
        if let (Answer::Numeric { unit, .. }, Some(Kind::Numeric)) = (&mut answer, self.kind)
            && let Some((question, named)) =
                prompt.strip_suffix(AROUND_UNIT[1]).and_then(|rest| rest.rsplit_once(AROUND_UNIT[0]))
        {
            (*unit, prompt) = (named.into(), question.into());
        }
        let name = if self.id.is_empty() { name } else { self.id.clone() };
        Ok((Draft { name, prompt, answer, explanation, tags: self.tags.clone() }, markup))
    }
}
