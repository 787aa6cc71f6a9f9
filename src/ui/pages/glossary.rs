//! The glossary, and a term's definition opened in place.

use std::cell::Cell;
use std::sync::Arc;

use leptos::prelude::*;
use warpwise::bank::{Course, Library, Term};
use warpwise::route::Route;

use crate::browser::page as document;
use crate::ui::app::App;
use crate::ui::dialog;
use crate::ui::fields::{field, plain_input, radios, select};
use crate::ui::phrases::count;
use crate::ui::text::text;
use crate::ui::visit::{kept, kept_place};
use crate::ui::waiting::{with_library, with_search};
use crate::ui::widgets::{each, group, link, live, nothing, page, paragraph, patched, words};

/// More would make a key press slow, and those further down only mention the word.
const MAX_FOUND: usize = 12;

pub fn view(app: App, target: Option<String>, words: String) -> AnyView {
    let filter = RwSignal::new(words);
    let entries = with_library(app, move |library| {
        let target = target.as_ref().and_then(|id| library.term(id)).cloned();
        target.iter().for_each(|term| document::focus_at_top(&format!("#term-{}", term.id)));
        let is_filtered = Memo::new(move |_| !filter.read().trim().is_empty());
        live(move || {
            let library = library.clone();
            if is_filtered.get() {
                with_search(app, move |code| found(app, library.clone(), code.terms, filter))
            } else {
                untrack(|| browse(app, library, target.as_ref()))
            }
        })
    });
    let enter = Callback::new(move |words: String| {
        document::replace_route(&Route::Terms(words.clone()));
        filter.set(words);
    });
    let input = plain_input("search", "search", "", filter.into(), enter);
    page("Glossary", vec![field("Find a term", input), entries])
}

fn found(
    app: App,
    library: Arc<Library>,
    find: fn(&str, &[Term]) -> Vec<usize>,
    filter: RwSignal<String>,
) -> AnyView {
    let searched = library.clone();
    let found = Memo::new(move |_| find(&filter.read(), &searched.glossary));
    let outcome = move || match found.read().len() {
        0 => "No term matches.".into(),
        all @ ..=MAX_FOUND => count(all, "term"),
        all => format!("The best {MAX_FOUND} of {}", count(all, "term")),
    };
    let best = move || found.read().iter().take(MAX_FOUND).copied().collect();
    vec![
        view! { <p class="muted" aria-live="polite">{outcome}</p> }.into_any(),
        group("glossary", vec![patched(best, move |&index| entry(app, &library.glossary[index]))]),
        live(move || link("minor", "Search the whole course for it", &Route::Search(filter.get()))),
    ]
    .into_any()
}

/// A part of the glossary.
#[derive(Clone, Copy, PartialEq)]
enum Subject {
    All,
    /// The terms whose lessons are in this module.
    Module(usize),
    Renamed,
}

impl Subject {
    fn has(self, term: &Term, course: &Course) -> bool {
        match self {
            Self::All => true,
            Self::Module(module) => term.lesson.is_some_and(|topic| course.topics[topic].module == module),
            Self::Renamed => !term.names.is_empty(),
        }
    }

    fn title(self, course: &Course) -> String {
        match self {
            Self::All => "All subjects".into(),
            Self::Module(module) => course.modules[module].title.clone(),
            Self::Renamed => "Terms that vendors name differently".into(),
        }
    }
}

/// One letter at a time, or all the terms of a subject.
fn browse(app: App, library: Arc<Library>, target: Option<&Term>) -> AnyView {
    let catalog = app.catalog();
    let modules = (0..catalog.modules.len()).map(Subject::Module);
    let mut subjects: Vec<Subject> = [Subject::All, Subject::Renamed].into_iter().chain(modules).collect();
    subjects.retain(|subject| library.glossary.iter().any(|term| subject.has(term, &catalog)));
    if subjects.is_empty() {
        return paragraph("muted", "This course has no glossary.");
    }
    let titles = subjects.iter().map(|subject| subject.title(&catalog)).collect();
    let letter = kept_letter(app, target.or(library.glossary.first()).map(initial));
    let place = kept_place(app, "glossary-subject");
    // Another letter or subject no longer shows the term that the address names.
    Effect::watch(
        move || (letter.get(), place.get()),
        |_, _, _| document::replace_route(&Route::Glossary(None)),
        false,
    );
    let choose = Callback::new(move |chosen: usize| {
        place.set(chosen);
        letter.set(None);
    });
    let terms = live(move || {
        let subject = subjects.get(place.get()).copied().unwrap_or(Subject::All);
        let chosen =
            (0..library.glossary.len()).filter(|&index| subject.has(&library.glossary[index], &catalog));
        by_letter(app, library.clone(), chosen.collect(), letter)
    });
    vec![select("Subject", titles, Signal::derive(move || Some(place.get())), choose), terms].into_any()
}

/// `None` is every letter. One that does not fit a byte gives way to `first` at a reload.
fn kept_letter(app: App, first: Option<char>) -> RwSignal<Option<char>> {
    const ALL: u8 = 1;
    // After a change the address names no term, so a reload would have another `first`.
    let has_changed = Cell::new(false);
    let pack = move |&letter: &Option<char>| {
        has_changed.set(has_changed.get() || letter != first);
        match letter {
            _ if !has_changed.get() => 0,
            None => ALL,
            Some(letter) => u8::try_from(letter).unwrap_or_default(),
        }
    };
    kept(app, "glossary-letter".into(), pack, |byte| match byte {
        0 => first,
        ALL => None,
        _ => Some(byte.into()),
    })
}

fn by_letter(app: App, library: Arc<Library>, chosen: Vec<usize>, letter: RwSignal<Option<char>>) -> AnyView {
    let mut letters: Vec<_> = chosen.iter().map(|&index| Some(initial(&library.glossary[index]))).collect();
    letters.dedup();
    letters.insert(0, None);
    let labels = letters.iter().map(|letter| letter.map_or("All".into(), String::from)).collect();
    let letters = StoredValue::new(letters);
    let place = Signal::derive(move || letters.read_value().iter().position(|&own| own == letter.get()));
    let chips = radios(
        "Letter",
        labels,
        place,
        Callback::new(move |place: usize| letter.set(letters.read_value()[place])),
    );
    let entries = live(move || {
        let letter = letter.get();
        let terms = chosen.iter().map(|&index| &library.glossary[index]);
        each(terms.filter(|term| letter.is_none_or(|letter| initial(term) == letter)), |term| {
            entry(app, term)
        })
    });
    vec![group("letters", vec![chips]), group("glossary", vec![entries])].into_any()
}

fn initial(term: &Term) -> char {
    let first = term.term.chars().find(|c| c.is_alphanumeric());
    first.filter(|c| c.is_alphabetic()).and_then(|c| c.to_uppercase().next()).unwrap_or('#')
}

fn entry(app: App, term: &Term) -> AnyView {
    view! {
        <section class="definition" id=format!("term-{}", term.id) tabindex="-1">
            <h2>{words(&term.term)}</h2>
            {definition(app, term)}
        </section>
    }
    .into_any()
}

pub fn define(app: App, id: &str) {
    let Some(library) = app.library.get_untracked() else { return };
    if let Some(term) = library.term(id).cloned() {
        dialog::open(app, &term.term.clone(), move || group("definition", vec![definition(app, &term)]));
    }
}

fn definition(app: App, term: &Term) -> AnyView {
    let catalog = app.catalog();
    let name = |(vendor, name): &(String, String)| {
        view! { <div><dt>{words(vendor)}</dt><dd>{words(name)}</dd></div> }.into_any()
    };
    let lesson = term.lesson.map(|topic| &catalog.topics[topic]).filter(|topic| topic.summary.is_some());
    vec![
        each(&term.expansion, |expansion| paragraph("muted", expansion)),
        text(&term.text),
        if term.names.is_empty() {
            nothing()
        } else {
            view! { <dl class="names">{each(&term.names, name)}</dl> }.into_any()
        },
        each(lesson, |topic| {
            let id = topic.id.clone();
            let route = term.passage.map_or(Route::Lesson(id.clone()), |at| Route::Passage(id, at));
            link("minor", &format!("Lesson: {}", topic.title), &route)
        }),
    ]
    .into_any()
}
