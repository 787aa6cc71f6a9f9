//! A line with no label: more of what came before it, a heading, or part of the page.

use super::page_clutter::{OF_THE_PAGE, is_page_clutter, repeats};
use super::section::names_section;
use super::sheet::is_bare;
use super::{Reader, State};
use crate::exchange::line::Role;
use crate::exchange::text::{
    any_of, append, ends_sentence, excerpt, is_caption, is_one_of, is_title_case, marked_heading, runs_on,
    strip_bullet, truth, with_plain_bullet,
};
use crate::exchange::token::Token;
use crate::exchange::wrapped::{is_wrapped, run_on};
use crate::exchange::{Alternative, code, key};

/// How many lines the foot of one page and the head of the next may take.
const MAX_PAGE_LINES: usize = 6;
/// How many lines of instructions may stand between a heading and its first question.
const MAX_INSTRUCTIONS: usize = 3;
const BYTES_TO_THE_MARGIN: usize = 55;
const MAX_OPTION_LINES: usize = 10;

impl<'a> Reader<'a> {
    pub(super) fn read_prose(&mut self, index: usize) {
        let line = self.lines[index];
        let is_clutter = is_page_clutter(line.text);
        if line.role == Role::Section && !is_clutter {
            return self.start_section(index);
        }
        if (self.is_outlined && !is_clutter && !self.heads_entries(index))
            || (self.is_awaited() && !(is_clutter && line.text.contains(' ')))
        {
            return self.continue_question(index);
        }
        let is_title = self.state == State::Preamble && self.import.title.is_empty();
        match self.heading(index) {
            _ if is_clutter || self.is_page_number(index) => self.import.note(line.number, OF_THE_PAGE),
            _ if is_title => self.import.preamble(line.number, line.text),
            _ if self.state != State::Preamble && self.is_footer(index) => {
                self.import.note(line.number, "Left out: it looks like the page's title or footer.");
                self.end_question(index > self.last_start);
            }
            None if self.heads_entries(index) => self.end_question(true),
            Some(heading) => {
                if self.heading(index + 1).is_some() && marked_heading(line.text).is_none() {
                    self.import.note(line.number, "Left out: another heading follows it.");
                } else if !line.follows_blank
                    && self.lines.get(index + 1).is_some_and(|next| next.follows_blank)
                {
                    let above = if self.questions.is_empty() { "title" } else { "question" };
                    self.import.note(
                        line.number,
                        &format!("Taken as a heading, and not as part of the {above} above it."),
                    );
                }
                self.section = excerpt(heading);
                self.end_question(true);
            }
            None => self.continue_question(index),
        }
    }

    fn start_section(&mut self, index: usize) {
        let line = self.lines[index];
        if self.state == State::Preamble && (self.import.title.is_empty() || self.import.title == line.text) {
            self.import.title.clear();
            return self.import.preamble(line.number, line.text);
        }
        self.section = excerpt(line.text);
        self.end_question(true);
    }

    fn is_page_number(&self, index: usize) -> bool {
        self.lines[index].text.parse::<u16>().is_ok()
            && self.lines.get(index + 1).is_some_and(|next| is_page_clutter(next.text))
    }

    fn end_question(&mut self, is_ended: bool) {
        self.state = match self.state {
            state if !is_ended || state == State::Preamble => state,
            State::Key(_) => State::Key(None),
            _ => State::Between,
        };
    }

    /// Whether a label on a line of its own is still waiting for its text.
    fn is_awaited(&self) -> bool {
        match self.state {
            State::Prompt => self.current().prompt.is_empty(),
            State::Options => self.current().options.last().is_some_and(|option| option.text.is_empty()),
            State::Answer => self.current().answer.is_empty(),
            State::Explanation => self.current().explanation.is_empty(),
            State::Key(Some(question)) => self.questions[question].answer.is_empty(),
            _ => false,
        }
    }

    fn heading(&self, index: usize) -> Option<&'a str> {
        let line = self.lines.get(index).filter(|line| line.is_text() && line.role != Role::Settled)?;
        let distance =
            self.lines[index + 1..].iter().take(MAX_INSTRUCTIONS + 1).position(|line| !line.is_text())?;
        if !self.token(index + 1 + distance).is_question() {
            return None;
        }
        let is_named = names_section(line.text);
        let is_after_end = || match self.state {
            State::Options => true,
            State::Answer if is_bare(&self.current().answer) => true,
            _ => ends_sentence(self.text_before(index)),
        };
        let stands_apart = line.follows_blank
            || matches!(self.state, State::Preamble | State::Between)
            || (is_title_case(line.text) && is_after_end());
        let is_option =
            self.state == State::Prompt && (distance > 0 || self.lines[index - 1].text.ends_with(':'));
        // "Circle one. (2 points each)" is an instruction.
        let is_short = is_caption(line.text) && !line.text.contains(". (");
        let is_unmarked = is_short && stands_apart && !is_option && self.state_allows_heading(index);
        marked_heading(line.text).or((is_named || is_unmarked).then_some(line.text))
    }

    /// The last line before this one, passing over a page break.
    fn text_before(&self, index: usize) -> &str {
        let earlier = self.lines[..index].iter().rev().take(MAX_PAGE_LINES + 1);
        let is_content = |text: &&str| !is_page_clutter(text) && !repeats(text, &self.import.title);
        earlier.map(|line| line.text).find(is_content).unwrap_or_default()
    }

    /// Whether a line of the key repeats the heading of a section.
    fn heads_entries(&self, index: usize) -> bool {
        let text = self.lines[index].text;
        let is_next_section = || {
            let heading = excerpt(marked_heading(text).unwrap_or(text));
            self.keyed_by(index + 1).is_some_and(|question| question.section.eq_ignore_ascii_case(&heading))
        };
        matches!(self.state, State::Key(_)) && (names_section(text) || is_next_section())
    }

    /// Text after a colon, and a lone "True" or "False", belong to the question.
    fn state_allows_heading(&self, index: usize) -> bool {
        self.state == State::Preamble
            || !(self.lines[index - 1].text.ends_with(':') || truth(self.lines[index].text).is_some())
    }

    fn is_footer(&self, index: usize) -> bool {
        let (line, before) = (self.lines[index], self.lines[index - 1]);
        if repeats(line.text, &self.import.title) && is_caption(line.text) {
            return true;
        }
        let is_last = index > self.last_start
            && self.lines[index..]
                .iter()
                .take(20)
                .all(|line| matches!(line.token, Token::Text | Token::Bulleted(_)));
        let is_teaser = || self.questions.iter().take(3).any(|question| repeats(line.text, &question.prompt));
        let stands_apart = line.follows_blank
            || ends_sentence(before.text)
            || (is_title_case(line.text) && line.text.contains(' ') && self.state != State::Prompt);
        let is_menu = is_caption(line.text)
            && stands_apart
            && self.state_allows_heading(index)
            && (self.state != State::Prompt || line.follows_blank);
        is_last && (self.state == State::Between || is_teaser() || is_menu)
    }

    fn continue_question(&mut self, index: usize) {
        let line = self.lines[index];
        let text = with_plain_bullet(line.text);
        let is_item = strip_bullet(line.text).is_some();
        let is_by_code =
            || self.lines[index - 1..=index].iter().any(|line| line.text.starts_with(code::BLOCK[0]));
        let starts_paragraph =
            self.is_outlined && line.follows_blank && !is_item && index > 0 && !is_by_code();
        let joint = if starts_paragraph { "\n\n" } else { "\n" };
        match self.state {
            State::Preamble => self.import.preamble(line.number, line.text),
            State::Prompt
                if is_one_of(line.text.trim_end_matches(any_of(":：")), "options|choices|problem|选项") => {
            }
            State::Prompt => {
                let text = if self.is_outlined && is_item { &text } else { line.raw };
                append(&mut self.claim(index, State::Prompt).prompt, joint, text)
            }
            State::Options if line.role == Role::MoreOfOption => {
                let Some(option) = self.claim(index, State::Options).options.last_mut() else { return };
                match strip_bullet(line.text) {
                    Some(reason) if !option.text.is_empty() => append(&mut option.why, "\n", reason),
                    _ => append(&mut option.text, if line.follows_blank { "\n" } else { " " }, line.text),
                }
            }
            State::Options if !self.is_outlined && self.continues_option(index) => {
                let options = &mut self.claim(index, State::Options).options;
                options.last_mut().into_iter().for_each(|option| run_on(&mut option.text, line.text));
            }
            State::Options if !self.current().are_lettered && self.token(index + 1).is_option(0) => {
                let question = self.claim(index, State::Prompt);
                question.fold_options_into_prompt();
                append(&mut question.prompt, "\n", line.raw);
            }
            State::Answer if !self.current().is_answer_whole() => {
                let question = self.claim(index, State::Answer);
                let item = strip_bullet(line.text).filter(|_| !question.options.is_empty());
                append(&mut question.answer, joint, item.unwrap_or(&text));
            }
            State::Options | State::Answer | State::Explanation
                if self.state != State::Options || self.current().has_key() =>
            {
                append(&mut self.claim(index, State::Explanation).explanation, joint, &text);
            }
            State::Key(Some(question)) => {
                let question = &mut self.questions[question];
                let text = match line.token {
                    Token::Explanation(text) | Token::Answer { text, .. } => text,
                    _ => &text,
                };
                let is_more = question.options.is_empty()
                    && question.explanation.is_empty()
                    && !matches!(line.token, Token::Explanation(_))
                    && (!question.is_answer_whole()
                        || (!line.follows_blank && is_wrapped(self.lines[index - 1].text, text)));
                let is_answer = question.answer.is_empty() || is_more;
                append(if is_answer { &mut question.answer } else { &mut question.explanation }, "\n", text);
            }
            _ => self
                .import
                .skip(line.number, "Left out: it is not part of a question, its options or its answer."),
        }
    }

    /// A long option wraps on to the next line.
    fn continues_option(&self, index: usize) -> bool {
        let (line, count) = (self.lines[index], self.current().options.len());
        let is_long = |option: &Alternative| option.text.len() >= BYTES_TO_THE_MARGIN;
        let could_wrap = self.current().options.last().is_some_and(is_long)
            && !line.follows_blank
            && !self.current().has_key()
            && !line.text.split(' ').take(2).any(|word| word.ends_with(':'));
        let ahead = index + 1..index + if line.follows_blank { 4 } else { MAX_OPTION_LINES };
        let is_among_options = match ahead.map(|below| self.token(below)).find(|&token| token != Token::Text)
        {
            Some(Token::Lettered { index: next, .. }) => next == count,
            Some(Token::Bulleted(_)) => !self.current().are_lettered && !line.follows_blank,
            Some(Token::Answer { .. }) => could_wrap && line.is_text(),
            _ => false,
        };
        let is_run_on = !line.follows_blank && line.is_text() && runs_on(line.text);
        self.is_awaited()
            || is_among_options
            || is_run_on
            || key::unmark(&format!("x {}", line.text)) == ("x", true)
    }
}
