//! The parts of a page that are there to get round it, or that are about its repository.

use super::block::{Block, Kind};

use crate::exchange::text::is_one_of;
use crate::exchange::token::Token;

const CONTENTS: &str = "contents|table of contents|table of content|toc|question index";
const ASIDES: &str = "contributing|contribute|contribution|contributions|contributors|how to contribute|license|\
                      licence|credits|acknowledgements|acknowledgments|disclaimer|author|authors|about the author|\
                      about me|contact|further reading|see also|thanks|sponsors|how to use|star history";
/// These may be subjects too, so they count only after the last of a page's questions.
const ENDINGS: &str = "references|resources|sources|links|conclusion|summary|next steps|support|about";

/// Gives the first line of each thing that it takes out, and the reason.
pub fn remove(blocks: &mut Vec<Block>) -> Vec<(usize, String)> {
    let (mut left_out, mut links, mut is_kept) = (Vec::new(), Vec::new(), vec![true; blocks.len()]);
    let asking = |block: &Block| block.is_title() && block.text.contains('?');
    let last_question = blocks.iter().rposition(asking).unwrap_or(blocks.len());
    let is_ending = |index: usize| {
        index > last_question
            && blocks[index].level() <= blocks[last_question].level()
            && is_named(&blocks[index], ENDINGS)
    };
    let mut index = 0;
    while let Some(block) = blocks.get(index) {
        let below = &blocks[index + 1..];
        let length = if block.is_title() && is_named(block, CONTENTS) {
            left_out.push((block.number, "Left out: it is the table of contents.".into()));
            let is_entry = |(place, block): &(usize, &Block)| {
                let is_listed = block.kind == Kind::Item || block.text.starts_with('|');
                block.level().is_none()
                    && (block.is_link || (is_listed && (*place == 0 || !block.follows_blank)))
            };
            1 + below.iter().enumerate().take_while(is_entry).count()
        } else if block.level().is_some() && (is_named(block, ASIDES) || is_ending(index)) {
            left_out.push((
                block.number,
                "Left out, with the text below it: it is about the page itself.".into(),
            ));
            let asks = |block: &Block| match block.token() {
                Token::Question { is_labelled, text, .. } => is_labelled || text.contains('?'),
                _ => asking(block),
            };
            1 + below.iter().take_while(|block| block.level().is_none() && !asks(block)).count()
        } else if block.kind == Kind::Text
            && is_named(block, "your answer")
            && below.first().is_none_or(|next| next.follows_rule || next.is_title())
        {
            left_out.push((block.number, "Left out: it is a space for the learner's answer.".into()));
            1
        } else if is_only_link(block, below.first()) {
            links.push(block.number);
            1
        } else {
            index += 1;
            continue;
        };
        is_kept[index..index + length].fill(false);
        index += length;
    }
    left_out.extend(links.first().map(|&first| match links.len() {
        1 => (first, "Left out: it is only a link.".into()),
        count => (first, format!("Left out: it is the first of {count} lines that are only links.")),
    }));
    let mut is_kept = is_kept.into_iter();
    blocks.retain(|_| is_kept.next().unwrap_or(true));
    left_out
}

fn is_named(block: &Block, names: &str) -> bool {
    is_one_of(block.text.trim_matches(|c: char| !c.is_alphabetic()), names)
}

/// A question or an option may be a link too.
fn is_only_link(block: &Block, next: Option<&Block>) -> bool {
    let is_option = |block: &Block| matches!(block.kind, Kind::Task(_)) || block.letter().is_some();
    let is_question = block.text.contains('?') && next.is_some_and(is_option);
    let is_way_back = ["top", "contents"].iter().any(|end| {
        block.text.trim_end_matches(|c: char| !c.is_alphabetic()).to_ascii_lowercase().ends_with(end)
    });
    block.is_link
        && !is_option(block)
        && !is_question
        && (is_way_back || !matches!(block.kind, Kind::Heading(_) | Kind::Summary))
}
