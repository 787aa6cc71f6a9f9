//! One section of a lesson, as a session shows it before a question.

use std::ops::Range;

use leptos::prelude::*;
use warpwise::bank::{Block, ItemId, Lesson, Part};
use warpwise::progress::{Entry, Mark};
use warpwise::route::Route;
use warpwise::study::screens;
use warpwise::study::teaching::{self, Cause, Step};

use super::{passage, session};
use crate::browser::{page, taps};
use crate::ui::app::App;
use crate::ui::fields::checkbox;
use crate::ui::keys;
use crate::ui::widgets::{button, each, group, heading, link, live, nothing, paragraph, titled, when};

/// How many pieces are showing, in its low bits, and of which section.
const PIECES_SHOWN: &str = "step-pieces";
const PIECE_BITS: i32 = 0xf;
/// A lab is there to be tried, and need not be read to its end.
const LAST_TO_READ: &str = ".step > .lesson-block:not(:has(~ .lesson-block, .lab))";

/// `bar` is the session's, and `onward` has it show what is due next.
pub fn view(app: App, step: Step, bar: AnyView, onward: Callback<()>) -> AnyView {
    let catalog = app.catalog();
    let section = &catalog.sections[step.section];
    let (topic, all) = (&catalog.topics[section.topic], catalog.sections_of(section.topic));
    let library = app.library.get();
    let Some(lesson) = library.as_ref().and_then(|library| library.lesson(section.topic)) else {
        return nothing();
    };

    // Two presses can land before what follows is drawn.
    let is_left = StoredValue::new(false);
    let leave = move |entry: Entry| {
        if !std::mem::replace(&mut *is_left.write_value(), true) {
            app.record_entry(entry);
            finish_lesson(app, step);
            onward.run(());
        }
    };
    let (why, question) = match step.cause {
        Cause::New => {
            let is_jump = teaching::follows_a_gap(step.section, &catalog, &app.history());
            let jump = if is_jump { ", skipping ahead" } else { "" };
            (format!("Part {} of {}{jump}", step.section - all.start + 1, all.len()), None)
        }
        Cause::Missed(question) => ("Before another try".into(), Some(question)),
        Cause::MissedAgain(question) => ("A second look".into(), Some(question)),
    };
    let marked = question.and_then(|question| catalog.listing(question)?.passage);
    let (is_new, is_whole) = (step.cause == Cause::New, RwSignal::new(false));
    let pieces = StoredValue::new(pieces(lesson, section.blocks.clone(), step.cause, marked));
    let place = section.item.bits() as i32 & !PIECE_BITS;
    let left_at =
        app.peek(|learner| learner.note(PIECES_SHOWN)).filter(|note| is_new && note & !PIECE_BITS == place);
    let shown = RwSignal::new(left_at.map_or(1, |note| (note & PIECE_BITS) as usize));
    let read = move || match pieces.read_value().get(shown.get_untracked()) {
        Some(next) => {
            shown.update(|shown| *shown += 1);
            app.peek(|learner| learner.set_note(PIECES_SHOWN, place | shown.get_untracked() as i32));
            taps::raise_shield();
            page::focus_at_top(&passage::selector(next.start));
        }
        None => leave(step.entry(&app.catalog.get_untracked(), app.today.get_untracked())),
    };
    keys::on_key(app, move |key| {
        // In a lab's field, Enter belongs to the lab.
        let is_onward = key == "enter" && page::element(".lesson-block :focus").is_none();
        is_onward.then(read).is_some()
    });

    // A key goes straight on, since to a screen reader a scroll is no answer.
    let tap = move |click: web_sys::MouseEvent| {
        if !(is_new && click.detail() > 0 && page::read_on(LAST_TO_READ)) {
            read();
        }
    };
    let go_on = view! { <button type="button" class="button primary" on:click=tap>"Continue"</button> };

    page::start_over();
    if marked.is_some() {
        page::focus(passage::MARKED);
    } else if let Some(last) =
        pieces.read_value()[1..].iter().take(shown.get_untracked().saturating_sub(1)).next_back()
    {
        page::focus_at_top(&passage::selector(last.start));
    }

    let title = lesson.heading_at(section.blocks.start).map(|heading| heading.plain());
    let context =
        if title.is_some() { format!("{why} · {}", topic.title) } else { format!("{why} · Introduction") };
    let earlier = (is_new && step.section > all.start).then(|| {
        let route = Route::Passage(topic.id.clone(), catalog.sections[step.section - 1].blocks.start);
        link("minor", "Read the part before", &route)
    });
    let history = app.history();
    let is_unopened =
        !catalog.sections[all].iter().any(|section| teaching::is_read(section, &catalog, &history));
    let id = topic.id.clone();
    let skip = button("button quiet", "I know this", move || leave(teaching::known(&id)));
    let whole = section.blocks.clone();
    let is_excerpt = !is_new && pieces.read_value()[0] != whole;
    let piece = |(index, range): (usize, Range<usize>)| {
        let whole = whole.clone();
        let view = move || {
            let range = if is_whole.get() { whole.clone() } else { range.clone() };
            untrack(|| blocks(app, step, range, marked))
        };
        when(move || index < shown.get(), move || live(view.clone()))
    };
    let read_all = move || {
        button("minor", "Read the whole section", move || {
            is_whole.set(true);
            page::start_over();
        })
    };
    let other_ways = {
        let questions_only = button("minor", "Questions only from now on", move || {
            leave(teaching::questions_only(true));
            app.show_toast("Questions only. Settings can bring the lessons back.");
        });
        group(
            "buttons other-ways",
            vec![
                when(move || is_excerpt && !is_whole.get(), read_all),
                earlier.unwrap_or_else(nothing),
                questions_only,
            ],
        )
    };
    session::stage(vec![
        bar,
        group(
            "step",
            vec![
                paragraph("context", &context),
                heading("", title.as_deref().unwrap_or(&topic.title)),
                each(topic.summary.as_deref().filter(|_| is_new && is_unopened), |summary| {
                    paragraph("lead", summary)
                }),
                each(matches!(step.cause, Cause::MissedAgain(_)).then_some(()), |()| {
                    paragraph(
                        "hint",
                        "You have missed the next question more than once. The marked passage should help.",
                    )
                }),
                each(pieces.get_value().into_iter().enumerate(), piece),
                other_ways,
            ],
        ),
        group(
            "actions",
            vec![if is_new { skip } else { nothing() }, group("main-action guarded", vec![go_on.into_any()])],
        ),
    ])
}

/// What Continue reveals in turn. A second look keeps to the piece with its passage.
fn pieces(lesson: &Lesson, section: Range<usize>, cause: Cause, marked: Option<usize>) -> Vec<Range<usize>> {
    let all = screens::of(lesson, section.clone());
    let around = |at: usize| all.iter().find(|piece| piece.contains(&at)).cloned();
    match cause {
        Cause::New => all,
        Cause::Missed(_) => vec![section],
        Cause::MissedAgain(_) => vec![marked.and_then(around).unwrap_or(section)],
    }
}

/// Without the heading, which is the page's, or the checks, which the session asks in its own time.
fn blocks(app: App, step: Step, range: Range<usize>, marked: Option<usize>) -> AnyView {
    let (catalog, library) = (app.catalog.get_untracked(), app.library.get_untracked());
    let section = &catalog.sections[step.section];
    let Some(lesson) = library.as_ref().and_then(|library| library.lesson(section.topic)) else {
        return nothing();
    };
    let shown = lesson.blocks().enumerate().filter(|&(at, (part, block))| {
        let is_title = at == section.blocks.start && matches!(block, Some(Block::Heading(_)));
        range.contains(&at) && !is_title && !matches!(part, Part::Question(_))
    });
    each(shown, |(at, (part, block))| {
        passage::frame(at, marked == Some(at), passage::contents(app, part, block))
    })
}

/// A lesson has been read once all its sections have.
fn finish_lesson(app: App, step: Step) {
    let (catalog, history) = (app.catalog.get_untracked(), app.peek(|learner| learner.history().clone()));
    let topic = catalog.sections[step.section].topic;
    if catalog.sections[catalog.sections_of(topic)]
        .iter()
        .all(|section| teaching::is_read(section, &catalog, &history))
    {
        app.mark(Mark::LessonRead, ItemId::of(&catalog.topics[topic].id), true);
    }
}

/// The setting that turns steps off.
pub fn choice(app: App) -> AnyView {
    checkbox(
        "check",
        titled(
            "Questions only",
            "Sessions leave out the lessons' steps, and the time goes to more questions.",
        ),
        Signal::derive(move || teaching::is_questions_only(&app.history())),
        Callback::new(move |is_on| app.record_entry(teaching::questions_only(is_on))),
    )
}
