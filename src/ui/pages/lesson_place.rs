//! The reader's place in a lesson: followed as they scroll, kept, and shown in the contents.

use leptos::ev;
use leptos::prelude::*;
use warpwise::bank::{Block, ItemId, Lesson, Part};
use warpwise::progress::Mark;
use warpwise::study::History;
use warpwise::study::bookmark::{Bookmark, LessonCheck};

use super::passage;
use crate::browser::{clock, page, visit};
use crate::ui::app::App;
use crate::ui::visit::remembered;
use crate::ui::widgets::{button, each, group, list, paragraph, words};

/// A block that ends above this line has been read. One that is scrolled to starts just above it.
const READING_LINE_PIXELS: f64 = 80.0;
/// Someone who reaches the end more than this many times faster than the estimate has only looked.
const FASTEST_READER: u32 = 3;

#[derive(Clone, Copy)]
pub struct Place {
    /// The first block in view.
    current: RwSignal<usize>,
    /// Where the lesson was taken up again.
    pub resumed_at: Option<usize>,
}

impl Place {
    /// Scrolls to the passage `at`, or else to the bookmark. Looking a passage up moves no bookmark.
    pub fn open(app: App, lesson: &Lesson, at: Option<usize>) -> Self {
        let (id, length) = (app.catalog().topics[lesson.topic].id.clone(), lesson.blocks().count());
        let item = ItemId::of(&id);
        let saved = app.peek(|learner| learner.drafts.get::<Bookmark>(item)).map(|bookmark| bookmark.block);
        // Back finds the page as it was left, to the pixel.
        let resumed = remembered("resumed at", || None::<Option<usize>>);
        let is_back = resumed.get_untracked().is_some() && visit::scroll_position() > 0.0;
        if !is_back {
            resumed.set(Some(saved.filter(|&block| at.is_none() && (1..length).contains(&block))));
        }
        let resumed_at = resumed.get_untracked().flatten();
        if let Some(block) = at.or(resumed_at).filter(|_| !is_back) {
            page::focus_at_top(&passage::selector(block));
        }

        let checks = lesson.blocks().filter_map(|(part, _)| match part {
            Part::Question(id) => app.catalog().get(ItemId::of(id)).cloned(),
            _ => None,
        });
        let catalog = app.catalog();
        let sections = catalog.sections[catalog.sections_of(lesson.topic)].iter();
        let ahead =
            sections.filter(|section| Some(section.blocks.end) > resumed_at).map(|section| section.seconds);
        let read_by = clock::now().seconds + ahead.sum::<u32>() / FASTEST_READER;
        let last_check = checks.last();
        let has_worked_through = move |history: &History| {
            history.is_marked(Mark::LessonRead, item)
                || clock::now().seconds >= read_by
                || last_check
                    .as_ref()
                    .is_some_and(|check| LessonCheck::of(check, history).attempt().is_some())
        };
        let current = RwSignal::new(0);
        let listener = window_event_listener(ev::scroll, move |_| {
            let block = first_in_view(length);
            let is_finished = is_at_end(length) && app.peek(|learner| has_worked_through(learner.history()));
            let has_moved = current.try_get_untracked().is_some_and(|current| current != block);
            if has_moved {
                current.set(block);
            }
            match at {
                Some(_) => {}
                None if is_finished => {
                    app.mark(Mark::LessonRead, item, true);
                    forget(app, item);
                }
                None if has_moved => app
                    .change_drafts(|drafts| drafts.put(Bookmark { block }.draft(&id, clock::now().seconds))),
                None => {}
            }
        });
        on_cleanup(move || listener.remove());
        Self { current, resumed_at }
    }

    /// Shown only where there is room beside the text.
    pub fn contents(self, lesson: &Lesson) -> AnyView {
        let headings = lesson.blocks().enumerate().filter_map(|(at, (_, block))| match block {
            Some(Block::Heading(heading)) => Some((at, heading.plain())),
            _ => None,
        });
        let headings: Vec<(usize, String)> = headings.collect();
        let entry = |(index, (at, title)): (usize, &(usize, String))| {
            let (at, end) = (*at, headings.get(index + 1).map_or(usize::MAX, |(next, _)| *next));
            let is_current = move || (at..end).contains(&self.current.get()).to_string();
            let go = move |_| page::focus_at_top(&passage::selector(at));
            view! { <button type="button" aria-current=is_current on:click=go>{words(title)}</button> }
                .into_any()
        };
        each(
            (headings.len() > 1).then(|| list("", headings.iter().enumerate().map(entry).collect())),
            |entries| {
                view! { <nav class="contents no-print" aria-label="Contents">{paragraph("part-title", "Contents")}{entries}</nav> }.into_any()
            },
        )
    }
}

pub fn resumed_note() -> AnyView {
    group(
        "resumed no-print",
        vec![
            paragraph("part-title", "You were here"),
            button("minor", "Start from the top", page::start_over),
        ],
    )
}

pub fn forget(app: App, lesson: ItemId) {
    app.change_drafts(|drafts| drafts.discard::<Bookmark>(lesson));
}

fn bottom_of(block: usize) -> f64 {
    page::element(&passage::selector(block))
        .map_or(f64::MAX, |element| element.get_bounding_client_rect().bottom())
}

fn first_in_view(length: usize) -> usize {
    let earlier: Vec<usize> = (0..length.saturating_sub(1)).collect();
    earlier.partition_point(|&block| bottom_of(block) < READING_LINE_PIXELS)
}

fn is_at_end(length: usize) -> bool {
    Some(bottom_of(length.saturating_sub(1)))
        < window().inner_height().ok().and_then(|height| height.as_f64())
}
