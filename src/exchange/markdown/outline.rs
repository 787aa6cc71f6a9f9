//! Where each of a page's questions starts and ends.

use std::ops::Range;

use super::block::{Block, Kind};
use super::page::{Page, Style};
use super::question::{Body, Habits};
use crate::exchange::line::{Line, Role};
use crate::exchange::prompt::asks_about_options;
use crate::exchange::quiz::names_section;
use crate::exchange::token::{Token, strip_dotted_number};

pub fn lines(blocks: &[Block]) -> Vec<Line<'_>> {
    let page = Page::of(blocks);
    let mut lines: Vec<Line> =
        blocks.iter().zip(&page.tokens).map(|(block, token)| line(block, token)).collect();
    let first_options = page.tokens.iter().filter(|token| token.is_option(0)).count();
    // Where many lists of options would be left over, the markup is no guide.
    let accounts_for_them = |questions: &Vec<Range<usize>>| questions.len() * 3 + 2 >= first_options * 2;
    if let Some(mut questions) = page.style().map(|style| questions(&page, style)).filter(accounts_for_them) {
        for index in (0..lines.len()).filter(|&index| !page.is_in_key[index]) {
            let is_section = blocks[index].level().is_some() || page.is_unmarked_section(index);
            lines[index].role = if is_section { Role::Section } else { Role::Settled };
            lines[index].token = Token::Text;
        }
        questions = with_other_styles(&page, questions);
        let footer = cut_footer(&page, &mut questions);
        lines[footer]
            .iter_mut()
            .for_each(|line| line.role = Role::LeftOut("Left out: it looks like the page's footer."));
        let bodies: Vec<Body> = questions
            .iter()
            .map(|range| Body::of(&blocks[range.clone()], &page.tokens[range.clone()]))
            .collect();
        let habits = Habits::of(&bodies, page.is_in_key.contains(&true));
        bodies
            .iter()
            .zip(&questions)
            .for_each(|(body, range)| body.give_roles(&mut lines[range.clone()], &habits));
        drop_dotted_numbers(&mut lines, &questions);
    }
    let is_needless = |line: &Line| {
        line.text.is_empty() && line.is_text() && matches!(line.role, Role::Unknown | Role::Settled)
    };
    lines.retain(|line| !is_needless(line));
    lines
}

/// As it is read where no style is found.
fn line<'a>(block: &'a Block, token: &Token) -> Line<'a> {
    let raw = if block.kind == Kind::Summary && *token == Token::Text { "Answer" } else { &block.text };
    let mut line = Line::new(block.number, raw, block.follows_blank && block.kind != Kind::Code);
    line.is_bold |= block.is_bold || block.kind == Kind::Task(true);
    match block.kind {
        Kind::Heading(_) if line.is_text() && !raw.contains('?') => line.role = Role::Section,
        Kind::Code => line.settle(Token::Text),
        _ => {}
    }
    line
}

/// "1.2" numbers a question only if every question has the like, and one of them asks. "802.11" is part of its heading.
fn drop_dotted_numbers(lines: &mut [Line], questions: &[Range<usize>]) {
    let heads = || questions.iter().map(|range| lines[range.start].text);
    if heads().any(|head| head.ends_with('?')) && heads().all(|head| strip_dotted_number(head).is_some()) {
        for range in questions {
            let head = &mut lines[range.start];
            if let Some(text) = strip_dotted_number(head.text).filter(|_| head.token.number().is_none()) {
                head.token = Token::question(text);
            }
        }
    }
}

/// A page that was pasted together from several may change its style between two of its questions, or after the last.
fn with_other_styles(page: &Page, found: Vec<Range<usize>>) -> Vec<Range<usize>> {
    let mut all = Vec::new();
    for (place, lines) in found.iter().enumerate() {
        all.push(lines.clone());
        let gap = lines.end..found.get(place + 1).map_or(page.blocks.len(), |next| next.start);
        let is_answered = |index: usize| page.is_of_question(index) && !page.is_in_key[index];
        if gap.clone().any(is_answered) {
            let rest = Page::of(&page.blocks[gap.clone()]);
            let others = rest.style().map(|style| questions(&rest, style)).unwrap_or_default();
            let in_page = others.into_iter().map(|other| other.start + gap.start..other.end + gap.start);
            all.extend(
                in_page.filter(|other| !page.is_in_key[other.start] && other.clone().any(is_answered)),
            );
        }
    }
    all
}

/// Takes off the last question any prose after a rule, if no other question goes on past one.
fn cut_footer(page: &Page, questions: &mut [Range<usize>]) -> Range<usize> {
    let rule_in = |lines: &Range<usize>| lines.clone().skip(2).find(|&index| page.blocks[index].follows_rule);
    let [others @ .., last] = questions else { return 0..0 };
    let is_footer = |&rule: &usize| {
        others.len() > 1
            && others.iter().all(|lines| rule_in(lines).is_none())
            && (rule..last.end)
                .all(|index| page.tokens[index] == Token::Text && page.blocks[index].kind == Kind::Text)
    };
    let start = rule_in(last).filter(is_footer).unwrap_or(last.end);
    start..std::mem::replace(&mut last.end, start)
}

/// The lines of each question.
fn questions(page: &Page, style: Style) -> Vec<Range<usize>> {
    let (starts, count) = (starts(page, style), page.blocks.len());
    let level = if let Style::Heading(level) = style { level } else { u8::MAX };
    let lines = |(place, &start): (usize, &usize)| {
        let next = starts.get(place + 1).copied().unwrap_or(count);
        let is_past = |&index: &usize| {
            let block = &page.blocks[index];
            let is_inside = page.is_label(index) || block.is_folded || block.is_nested;
            page.is_in_key[index]
                || (block.level().is_some_and(|own| own <= level) && !is_inside)
                || (style == Style::Summary && !block.is_folded)
                || (index + 1 == next && next < count && page.is_unmarked_section(index))
        };
        start..(start + 1..next).find(is_past).unwrap_or(next)
    };
    starts.iter().enumerate().map(lines).collect()
}

fn starts(page: &Page, style: Style) -> Vec<usize> {
    let is_sure = |index: usize| page.has(index, style) && page.is_question(index, style);
    let sure: Vec<usize> = (0..page.blocks.len()).filter(|&index| is_sure(index)).collect();
    let are_numbered = sure.iter().filter(|&&index| page.number(index).is_some()).count() * 2 > sure.len();
    // The first few may be statements, of which only the numbers tell.
    let is_first = |&index: &usize| page.has(index, style) && page.number(index) == Some(1);
    let first = sure
        .first()
        .filter(|&&index| page.number(index) > Some(1))
        .and_then(|&index| (0..index).rfind(is_first));
    // The numbers of the last question and of the last item of a list in it.
    let (mut starts, mut last, mut listed) = (Vec::new(), None::<u16>, None::<u16>);
    let (mut is_below_section, mut has_had_options) = (false, false);
    for (index, block) in page.blocks.iter().enumerate().filter(|&(index, _)| !page.is_in_key[index]) {
        let number = page.number(index);
        let follows = |before: Option<u16>| {
            number.is_some() && number == before.and_then(|before| before.checked_add(1))
        };
        let is_next = follows(last) && !follows(listed);
        let is_past_introduction = sure.first().is_some_and(|&first| index > first);
        let has_text = page
            .blocks
            .get(index + 1)
            .is_some_and(|next| next.level().is_none() || next.level() > block.level());
        let is_start = match (page.has(index, style), style) {
            _ if first == Some(index) => true,
            // A list in an answer may ask things too.
            (true, _) if is_sure(index) => {
                style != Style::Numbered || !follows(listed) || (follows(last) && page.asks(index))
            }
            // One that asks nothing is known by the company that it keeps.
            (true, Style::Heading(_)) if are_numbered => {
                is_next || (has_text && number.is_some() && !block.is_nested)
            }
            (true, Style::Heading(_)) => has_text && is_past_introduction && !names_section(&block.text),
            (true, Style::Summary) => true,
            (true, Style::Unmarked) if block.kind == Kind::Item => is_past_introduction && !is_below_section,
            (true, Style::Bold) if strip_dotted_number(&block.text).is_some() => starts
                .last()
                .is_some_and(|&last: &usize| strip_dotted_number(&page.blocks[last].text).is_some()),
            (true, Style::Bold)
                if is_past_introduction && block.follows_rule && has_text && !names_section(&block.text) =>
            {
                true
            }
            (true, _) => is_next || (number == Some(1) && is_below_section),
            // Writers slip in the level of a heading, or leave its marks out.
            (false, _) if block.level().is_some() => {
                let is_outer = matches!(style, Style::Heading(level) if block.level() < Some(level));
                let is_first = starts.is_empty() && number == Some(1) && style == Style::Numbered;
                let is_like = is_next
                    || is_first
                    || page.is_labelled(index)
                    || (is_outer && is_past_introduction && has_text);
                is_like && page.asks(index) && (number.is_some() || is_outer)
            }
            // A question that has lost its number.
            (false, _)
                if number.is_none() && has_had_options && block.kind == Kind::Text && !block.is_folded =>
            {
                page.asks(index)
                    && !asks_about_options(&block.text)
                    && page.tokens.get(index + 1).is_some_and(|next| next.is_option(0))
            }
            (false, _) => {
                is_next
                    && !block.is_nested
                    && !block.is_folded
                    && page.asks(index)
                    && (page.is_labelled(index) || style == Style::Bold)
            }
        };
        has_had_options = !is_start && (has_had_options || page.tokens[index].is_option(1));
        if is_start {
            starts.push(index);
            (last, listed, is_below_section) = (number.or(last), None, false);
        } else if !page.is_label(index) && (block.level().is_some() || page.is_unmarked_section(index)) {
            (listed, is_below_section) = (None, names_section(&block.text));
        } else if page.has(index, style) {
            (listed, is_below_section) = (number, false);
        }
    }
    if are_numbered { without_asides(page, starts) } else { starts }
}

/// "What's next?" is no question if it stands outside the numbered ones, and they have answers where it has none.
fn without_asides(page: &Page, starts: Vec<usize>) -> Vec<usize> {
    let is_answered = |place: usize| {
        let below = starts[place] + 1..starts.get(place + 1).copied().unwrap_or(page.blocks.len());
        below.take_while(|&index| !page.is_in_key[index]).any(|index| page.is_of_question(index))
    };
    let places = || 0..starts.len();
    let have_answers = page.is_in_key.contains(&true)
        || places().filter(|&place| is_answered(place)).count() * 2 > starts.len();
    let is_numbered = |&place: &usize| page.number(starts[place]).is_some();
    let numbered = places().find(is_numbered).unwrap_or(0)..=places().rfind(is_numbered).unwrap_or(0);
    let is_question = |&place: &usize| !have_answers || numbered.contains(&place) || is_answered(place);
    places().filter(is_question).map(|place| starts[place]).collect()
}
