//! The key facts of a goal's lessons, weakest first, and no more than four pages hold.

use super::mastery::{self, Mastery};
use super::{Catalog, History, Scope};
use crate::bank::{Lesson, Library};
use crate::progress::Day;

/// What four pages hold in the smallest type, counting a heading and the end of a line as characters.
pub const MAX_CHARACTERS: usize = 30_000;
const CHARACTERS_A_HEADING: usize = 90;
const CHARACTERS_A_LINE_END: usize = 25;
/// A topic is drawn toward this share right, as if by this many questions. So an untried one comes after those
/// that go badly, and before those that go well.
const PRIOR: (f32, f32) = (0.75, 3.0);

pub struct CheatSheet<'a> {
    pub lessons: Vec<(&'a Lesson, Mastery)>,
    /// How many of the strongest had no room.
    pub left_out: usize,
    /// As `MAX_CHARACTERS` counts them.
    pub characters: usize,
}

impl<'a> CheatSheet<'a> {
    pub fn new(
        scope: &Scope,
        library: &'a Library,
        catalog: &Catalog,
        history: &History,
        today: Day,
    ) -> Self {
        let topics = mastery::by_topic(catalog, history, scope, today);
        let is_wanted = |lesson: &&Lesson| {
            !lesson.key_facts.is_empty()
                && (topics[lesson.topic].questions > 0 || scope.has_whole_topic(lesson.topic))
        };
        let mut lessons: Vec<(&Lesson, Mastery)> =
            library.lessons.iter().filter(is_wanted).map(|lesson| (lesson, topics[lesson.topic])).collect();
        lessons.sort_by(|a, b| strength(a.1).total_cmp(&strength(b.1)).then(a.0.topic.cmp(&b.0.topic)));
        let (all, mut characters) = (lessons.len(), lessons.iter().map(|(lesson, _)| size(lesson)).sum());
        while characters > MAX_CHARACTERS {
            characters -= lessons.pop().map_or(0, |(lesson, _)| size(lesson));
        }
        Self { left_out: all - lessons.len(), lessons, characters }
    }
}

fn strength(mastery: Mastery) -> f32 {
    let (share, questions) = PRIOR;
    let asked = mastery.asked as f32;
    (asked * (1.0 - mastery.weakness()) + share * questions) / (asked + questions)
}

fn size(lesson: &Lesson) -> usize {
    let facts = lesson.key_facts.iter().map(|fact| fact.plain().chars().count() + CHARACTERS_A_LINE_END);
    CHARACTERS_A_HEADING + facts.sum::<usize>()
}
