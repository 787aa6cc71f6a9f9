//! Lines that belong to the page that a quiz was copied from.

use crate::exchange::text::{
    after_points, any_of, each, ends_sentence, is_one_of, leading_number, strip_label, strip_word,
};

const CONTROLS: &str = "show answer|hide answer|view answer|reveal answer|check answer|show explanation|\
                        show/hide answer|show hint|next|previous|next question|previous question|submit|\
                        advertisement|sponsored|back to top|flag question|flag this question|report|\
                        report an error|select one|select one or more|question text|not yet answered|share|\
                        discuss|skip to content|prevnext|prev|share this quiz|good luck|finish review|\
                        finish attempt|state\tfinished|status\tfinished";
/// The last few are how chat assistants sign off.
const STARTS: &str = "name __|name: __|quiz score:|copyright ©|copyright (c)|copyright 20|marked out of|\
                      all rights reserved|made with |powered by |would you like me to|would you like more|\
                      do you want me to|let me know if";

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
}

/// Whether a line says again, perhaps cut short, what `earlier` said.
pub fn repeats(line: &str, earlier: &str) -> bool {
    const SHORTEST: usize = 8;
    let line = line.trim_end_matches(any_of("….¶ "));
    let earlier = earlier.trim_end_matches(any_of("…."));
    let (short, long) = if line.len() < earlier.len() { (line, earlier) } else { (earlier, line) };
    let is_cut = |rest: &str| {
        rest.is_empty()
            || (short.contains(' ') && (line == short || rest.trim_start().starts_with(any_of("-–—|"))))
    };
    short.len() >= SHORTEST && strip_label(long, short).is_some_and(is_cut)
}
