//! What each line of one question is: prompt, option, answer or explanation.

use super::block::Kind;
use super::question::{Body, Habits, Marks, is_explanation};
use crate::exchange::letters::lettered;
use crate::exchange::line::{Line, Role};
use crate::exchange::text::{any_of, is_table_rule};
use crate::exchange::token::{Token, as_question};
use crate::exchange::{code, key};

impl<'a> Body<'_, 'a> {
    pub fn give_roles(&self, lines: &mut [Line<'a>], habits: &Habits) {
        for (line, block) in lines.iter_mut().zip(self.blocks) {
            // A table is shown as its rows.
            let text = if is_table_rule(&block.text) { "" } else { block.text.trim() };
            let row = text.strip_prefix('|').and_then(|row| row.strip_suffix('|')).map(str::trim);
            let raw = row.unwrap_or(if text.is_empty() { "" } else { &block.text });
            (line.text, line.raw) = (row.unwrap_or(text), raw);
            line.settle(Token::Text);
        }
        lines[0].token = as_question(lines[0].text);
        let prompt = self.listed.first().copied().unwrap_or(self.answer);
        for (line, &token) in lines.iter_mut().zip(self.tokens).take(prompt).skip(1) {
            // "Question:" below "Exercise 1".
            if let Token::Question { number: None, text, .. } = token {
                *line = line.part(text);
            }
        }
        let parts = self.answered_parts();
        if !parts.is_empty() {
            for (index, line) in lines.iter_mut().enumerate().skip(1) {
                match self.tokens[index] {
                    _ if parts.contains(&index) => line.role = Role::Part,
                    Token::Answer { text, .. } => *line = line.part(text),
                    _ if self.blocks[index].kind == Kind::Summary => *line = line.part(""),
                    _ => {}
                }
            }
        } else if self.has_options(habits) {
            self.give_options(lines);
            self.give_answer(lines, true);
        } else if self.answer < lines.len()
            && (habits.mark_answers || self.answer <= self.prompt_length())
            && !self.is_only_explained()
        {
            self.give_answer(lines, false);
        } else if let Some(first) = lines
            .get_mut(self.prompt_length())
            .filter(|_| habits.have_text && !habits.has_key && !self.offers_options())
        {
            first.settle(Token::answer(first.text));
            let explanations =
                (self.answer..lines.len()).filter(|&index| is_explanation(&self.blocks[index]));
            explanations.for_each(|index| lines[index].go_by_its_words());
        }
    }

    fn give_options(&self, lines: &mut [Line<'a>]) {
        let is_labelled = |(place, &index): (usize, &usize)| {
            lettered(self.option(index)).is_some_and(|(found, _)| found == place)
        };
        let are_labelled = self.listed.iter().enumerate().all(is_labelled);
        let mut has_code_below = false;
        for (place, &index) in self.listed.iter().enumerate() {
            let mut text = self.option(index);
            text = lettered(text).filter(|_| are_labelled).map_or(text, |(_, text)| text);
            let is_code = |index: usize| self.blocks.get(index).is_some_and(|block| block.kind == Kind::Code);
            // A lone letter only names the code below it.
            let is_name =
                is_code(index + 1) && text.trim_end_matches(any_of(".):")).len() < 2 && !code::is_in(text);
            let is_marked = self.blocks[index].kind == Kind::Task(true);
            match self.marks {
                Marks::Letters => lines[index].go_by_its_words(),
                _ => lines[index].settle(Token::Lettered {
                    index: place,
                    is_marked,
                    text: if is_name { "" } else { text },
                }),
            }
            let is_more = |&below: &usize| {
                let block = &self.blocks[below];
                let is_inside =
                    block.is_nested && !self.blocks[index].is_nested && self.blocks[index].kind != Kind::Text;
                let is_wrapped =
                    !block.follows_blank && block.text.trim_start().starts_with(char::is_lowercase);
                (is_code(below) && below == index + 1 && (is_name || has_code_below || is_inside))
                    || (is_inside && !block.follows_blank && block.kind == Kind::Item)
                    || (text.is_empty() && block.kind == Kind::Item)
                    || (is_wrapped && key::letters(&block.text).is_none())
            };
            let end = self.listed.get(place + 1).copied();
            let end = end.unwrap_or_else(|| {
                (index + 1..self.answer).find(|below| !is_more(below)).unwrap_or(self.answer)
            });
            lines[index + 1..end]
                .iter_mut()
                .filter(|line| !line.text.is_empty())
                .for_each(|line| line.role = Role::MoreOfOption);
            has_code_below |= is_code(index + 1);
        }
    }

    fn give_answer(&self, lines: &mut [Line<'a>], has_options: bool) {
        let is_said = |token: &Token| matches!(token, Token::Answer { text, .. } if !text.is_empty());
        let said = (self.answer..lines.len()).find(|&index| is_said(&self.tokens[index]));
        let is_ticked = self.blocks.iter().any(|block| block.kind == Kind::Task(true));
        let mut is_opening = true;
        for (index, line) in lines.iter_mut().enumerate().skip(self.answer) {
            let block = &self.blocks[index];
            let is_bare_label =
                matches!(self.tokens[index], Token::Answer { text: "", .. } | Token::KeyHeading);
            match self.tokens[index] {
                _ if Some(index) == said && (is_opening || has_options) => line.go_by_its_words(),
                Token::Explanation(_) if has_options || (is_explanation(block) && !is_opening) => {
                    line.go_by_its_words()
                }
                _ if is_opening && (is_bare_label || matches!(block.kind, Kind::Summary | Kind::Unfold)) => {
                    *line = line.part("");
                    continue;
                }
                Token::Explanation(text) if is_opening => line.settle(Token::answer(text)),
                Token::Lettered { index: 0, text, .. }
                    if is_opening && !has_options && index == self.answer =>
                {
                    line.settle(Token::answer(text))
                }
                _ if is_opening && has_options && (is_ticked || said.is_some()) => {
                    line.settle(Token::Explanation(line.text))
                }
                _ if is_opening => line.settle(Token::answer(line.text)),
                _ => {}
            }
            is_opening = false;
        }
    }
}
