//! Search as the learner types.

use leptos::prelude::*;
use warpwise::route::Route;
use warpwise::search::{Found, Group, Hit, Index, Results};

use crate::browser::page as document;
use crate::ui::app::App;
use crate::ui::fields::{field, fieldset, plain_input};
use crate::ui::phrases::{count, thousands};
use crate::ui::searching::{self, marked};
use crate::ui::visit::{kept, kept_place, remembered};
use crate::ui::waiting::with_search;
use crate::ui::widgets::{button, each, group, link_around, nothing, page, patched, span, when, words};

/// Each with the names of the group and of one result.
const GROUPS: [(Group, &str, &str); 6] = [
    (Group::Glossary, "Glossary", "Glossary"),
    (Group::Lessons, "Lessons", "Lesson"),
    (Group::Labs, "Labs", "Lab"),
    (Group::Exercises, "Exercises", "Exercise"),
    (Group::Questions, "Questions", "Question"),
    (Group::Pages, "Pages", "Page"),
];
/// Drawing is most of a key press.
const FIRST_SHOWN: usize = 10;
const MORE_SHOWN: usize = 20;
const UNKNOWN_SHOWN: usize = 2;

/// The box is there before the index, so that nothing typed is lost.
pub fn view(app: App, initial: String) -> AnyView {
    let query = RwSignal::new(initial);
    let enter = Callback::new(move |text: String| {
        document::replace_route(&Route::Search(text.clone()));
        query.set(text);
    });
    // After Back, the results stay where they were left, and no keyboard covers them.
    if !std::mem::replace(&mut *remembered("was-shown", || false).write_untracked(), true) {
        document::focus("main input");
    }
    // A whole question may be pasted.
    let input = plain_input("search", "search", "", query.into(), enter).attr("maxlength", "1000").into_any();
    page(
        "Search",
        vec![field("Search the course", input), with_search(app, move |code| (code.results)(app, query))],
    )
}

pub fn results(app: App, query: RwSignal<String>) -> AnyView {
    let index = StoredValue::new(searching::index(app).with_questions_of(&app.history()));
    let results = Memo::new(move |_| index.read_value().rank(&query.read()));
    // Among the chips, of which the first is for all groups.
    let chosen = kept_place(app, "search-group");
    let presses =
        move |(of, more): &(String, usize)| if *of == *query.read() { (more / MORE_SHOWN) as u8 } else { 0 };
    let opened = kept(app, "search-shown".into(), presses, |presses| {
        (query.get_untracked(), usize::from(presses) * MORE_SHOWN)
    });
    // A group that the next word empties gives way to the rest.
    let only = Memo::new(move |_| {
        let group = GROUPS.get(chosen.get().checked_sub(1)?).map(|&(group, ..)| group);
        group.filter(|&group| within(&results.read(), Some(group)).next().is_some())
    });
    let shown = move || opened.with(|(of, more)| FIRST_SHOWN + if *of == *query.read() { *more } else { 0 });
    let hits = move || {
        let results = results.read();
        Index::describe(&index.read_value(), &results, &mut within(&results, only.get()).take(shown()))
    };
    let show_more = move || {
        let before = shown();
        opened.set((query.get(), before - FIRST_SHOWN + MORE_SHOWN));
        document::focus(&format!(".hits > :nth-child({}) a", before + 1));
    };
    let list = move || {
        vec![
            groups(results, only, chosen),
            view! { <ol class="rows hits" aria-label="Results">{patched(hits, hit)}</ol> }.into_any(),
            when(
                move || within(&results.read(), only.get()).count() > shown(),
                move || group("buttons", vec![button("button", "Show more", show_more)]),
            ),
        ]
        .into_any()
    };
    let outcome =
        view! { <p class="muted" aria-live="polite">{move || outcome(&query.read(), &results.read())}</p> };
    vec![outcome.into_any(), when(move || !results.read().found.is_empty(), list)].into_any()
}

fn within(results: &Results, only: Option<Group>) -> impl Iterator<Item = &Found> {
    results.found.iter().filter(move |found| only.is_none_or(|group| found.group == group))
}

fn outcome(query: &str, results: &Results) -> String {
    let lacking = match &results.unknown[..results.unknown.len().min(UNKNOWN_SHOWN)] {
        [] => String::new(),
        words => format!(", none with “{}”", words.join("” or “")),
    };
    match (results.found.len(), &results.mended) {
        _ if query.trim().is_empty() => {
            "Type a term or paste a question. A question's key is never shown here.".into()
        }
        (0, _) => "Nothing matches. Try other words.".into(),
        (found, Some(mended)) => format!("{} for “{mended}”{lacking}", count(found, "result")),
        (found, None) => count(found, "result") + &lacking,
    }
}

fn groups(results: Memo<Results>, only: Memo<Option<Group>>, chosen: RwSignal<usize>) -> AnyView {
    let chip = move |(place, (group, name)): (usize, (Option<Group>, &str))| {
        let found = Memo::new(move |_| within(&results.read(), group).count());
        view! {
            <label class="chip" hidden=move || found.get() == 0>
                <input type="radio" name="group" prop:checked=move || only.get() == group on:change=move |_| chosen.set(place) />
                {span("", name)}" "<span class="count">{move || thousands(found.get())}</span>
            </label>
        }
        .into_any()
    };
    let groups = GROUPS.map(|(group, name, _)| (Some(group), name));
    fieldset("chips strip", "Show", each([(None, "All")].into_iter().chain(groups).enumerate(), chip))
}

fn hit(Hit { group, route, title, heading, excerpt, .. }: &Hit) -> AnyView {
    let kind = GROUPS.iter().find(|(own, ..)| own == group).map_or("", |(.., kind)| kind);
    let place = if heading.is_empty() { kind.into() } else { format!("{kind} · {heading}") };
    let contents = view! {
        <span class="titled">
            {if title.is_empty() { nothing() } else { span("title", title) }}" "
            <span class="kind">{words(&place)}</span>" "
            <span class="detail">{marked(excerpt)}</span>
        </span>
    };
    view! { <li>{link_around("row", contents.into_any(), route)}</li> }.into_any()
}
