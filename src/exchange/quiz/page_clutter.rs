//! Lines that belong to the page that a quiz was copied from.

use crate::exchange::chat;
use crate::exchange::line::{Line, Role};
use crate::exchange::prompt::asks;
use crate::exchange::text::{
    after_points, any_of, each, ends_sentence, is_one_of, leading_number, strip_label, strip_word,
};

pub const OF_THE_PAGE: &str = "Left out: it looks like part of the page.";
/// A shorter text may come again by chance.
const SHORTEST: usize = 8;
const MAX_FOOT_LINES: usize = 3;
const CONTROLS: &str = "show answer|hide answer|view answer|reveal answer|check answer|show explanation|\
                        show/hide answer|show hint|next|previous|next question|previous question|submit|\
                        advertisement|sponsored|back to top|flag question|flag this question|report|\
                        report an error|select one|select one or more|question text|not yet answered|share|\
                        discuss|skip to content|prevnext|prev|share this quiz|good luck|finish review|\
                        finish attempt|state\tfinished|status\tfinished";
const STARTS: &str = "name __|name: __|quiz score:|copyright ©|copyright (c)|copyright 20|marked out of|\
                      all rights reserved|end of practice test|end of the quiz|end of quiz|end of exam|\
                      made with |powered by ";

pub fn is_page_clutter(line: &str) -> bool {
    let bare = line.trim_matches(|c: char| !c.is_alphanumeric());
    let is_counter = |rest: &str| {
        leading_number(rest.trim_start())
            .is_some_and(|(_, rest)| rest.is_empty() || rest.starts_with(" of ") || rest.starts_with('/'))
    };
    let is_rule = line.len() > 2 && line.chars().all(|c| matches!(c, '-' | '=' | '*' | '—' | '─'));
    let is_breadcrumb =
        strip_word(line, "home").is_some_and(|rest| rest.trim_start().starts_with(any_of(">›»/")));
    let is_page_foot =
        line.split_once(" Page ").is_some_and(|(_, rest)| rest.contains(" of ") && is_counter(rest))
            && !ends_sentence(line);
    is_rule
        || is_page_foot
        || is_breadcrumb
        || (after_points(line).is_empty() && !line.is_empty())
        || is_one_of(bare, CONTROLS)
        || strip_word(bare, "page|flashcard|card").is_some_and(is_counter)
        || line.starts_with('©')
        || each(STARTS).any(|start| strip_label(line, start).is_some())
        || chat::offers_more(line)
}

/// The foot of a printed page may fall anywhere. It is known by coming again above each of three pages' numbers.
pub(super) fn leave_out_page_feet(lines: &mut [Line]) {
    let numbered = |index: usize| Some((index, lines[index].text.parse::<u16>().ok()?));
    let pages: Vec<(usize, u16)> = (0..lines.len()).filter_map(numbered).collect();
    for run in
        pages.windows(3).filter(|run| run.windows(2).all(|pair| pair[0].1.checked_add(1) == Some(pair[1].1)))
    {
        let is_shared = |&up: &usize| {
            let above = |page: &(usize, u16)| page.0.checked_sub(up).map(|index| lines[index].text);
            let first = run[0].0.checked_sub(up).map(|index| lines[index]);
            first.is_some_and(|first| first.is_text() && !asks(first.text) && first.text.len() > SHORTEST)
                && run.iter().all(|page| above(page) == above(&run[0]))
        };
        let height = (1..=MAX_FOOT_LINES).take_while(is_shared).count();
        for &(index, _) in run.iter().filter(|_| height > 0) {
            lines[index - height..=index].iter_mut().for_each(|line| line.role = Role::LeftOut(OF_THE_PAGE));
        }
    }
}

/// Whether a line says again, perhaps cut short, what `earlier` said.
pub fn repeats(line: &str, earlier: &str) -> bool {
    let line = line.trim_end_matches(any_of("….¶ "));
    let earlier = earlier.trim_end_matches(any_of("…."));
    let (short, long) = if line.len() < earlier.len() { (line, earlier) } else { (earlier, line) };
    let is_cut = |rest: &str| {
        rest.is_empty()
            || (short.contains(' ') && (line == short || rest.trim_start().starts_with(any_of("-–—|"))))
    };
    short.len() >= SHORTEST && strip_label(long, short).is_some_and(is_cut)
}
