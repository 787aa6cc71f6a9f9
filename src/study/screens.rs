//! Cuts a long section into the pieces that a step reveals in turn, each about a phone's screen.

use std::ops::Range;

use crate::bank::{Block, Lesson, Part};

/// Heights are in lines of prose, at 360 by 740 pixels.
const SCREEN: usize = 19;
/// Less than this is not worth a tap.
const SHORTEST: usize = 6;
const LETTERS_A_LINE: usize = 36;
const DIAGRAM: usize = 9;
const PROGRAM_BUTTONS: usize = 3;

/// `blocks` and the pieces are indices into `Lesson::blocks`. A lab, with the paragraph that leads into it, starts a piece.
pub fn of(lesson: &Lesson, blocks: Range<usize>) -> Vec<Range<usize>> {
    let all: Vec<_> = lesson.blocks().take(blocks.end).collect();
    let heights: Vec<usize> = all.iter().map(|&(part, block)| height(part, block)).collect();
    let lines = |range: Range<usize>| heights[range].iter().sum::<usize>();
    let is_lab = |at: usize| matches!(all.get(at), Some((Part::Lab(_), _)));
    let leads_in = |at: usize| match all[at] {
        (_, Some(Block::Heading(_))) => true,
        (_, Some(Block::Paragraph(words))) => is_lab(at + 1) || words.plain().ends_with(':'),
        _ => false,
    };
    let (mut pieces, mut start) = (Vec::new(), blocks.start);
    for at in (blocks.start + 1..blocks.end).filter(|&at| heights[at] > 0 && !leads_in(at - 1)) {
        let next = (at..blocks.end).find(|&last| !leads_in(last)).map_or(blocks.end, |last| last + 1);
        let is_full = lines(start..next) > SCREEN && lines(at..blocks.end) >= SHORTEST;
        if is_full && lines(start..at) >= SHORTEST {
            pieces.push(start..at);
            start = at;
        }
    }
    pieces.push(start..blocks.end);
    pieces
}

fn height(part: &Part, block: Option<&Block>) -> usize {
    let wrapped = |text: &str| text.lines().map(|line| line.len().div_ceil(LETTERS_A_LINE)).sum::<usize>();
    let code = |text: String| text.lines().count() * 2 / 3 + 1;
    match (part, block) {
        (_, Some(Block::Heading(_))) | (Part::Question(_), _) => 0,
        (_, Some(Block::Code(line))) => code(line.plain()),
        (Part::Prose(_), block) => block.map_or(0, |block| wrapped(&block.plain())),
        (Part::Diagram { caption, .. }, _) => DIAGRAM + wrapped(caption),
        (Part::Program { program, .. }, _) => code(program.shown.plain()) + PROGRAM_BUTTONS,
        (Part::Lab(_), _) => SCREEN,
    }
}
