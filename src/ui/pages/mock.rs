//! Setting up a mock. The set-up is in the link, so that it can be shared.

use fastrand::Rng;
use leptos::prelude::*;
use warpwise::route::Route;
use warpwise::study::exam::Exam;
use warpwise::study::mock::{self, MAX_MINUTES, MAX_QUESTIONS, Mock};
use warpwise::study::sittings::Sitting;

use super::exams::terms;
use super::unfinished;
use crate::browser::{clock, device, page as document};
use crate::ui::app::App;
use crate::ui::fields::{fieldset, radios, whole_number, whole_quantity};
use crate::ui::phrases::count;
use crate::ui::widgets::{button, each, group, list, live, page, paragraph, section, span};

/// Each a label and a percentage of the usual time. Zero turns the clock off.
const ALLOWANCES: [(&str, u32); 5] =
    [("Standard", 100), ("+25%", 125), ("+50%", 150), ("Double", 200), ("No limit", 0)];

pub fn view(app: App, initial: Mock) -> AnyView {
    let catalog = app.catalog();
    let base = Mock { blueprint: initial.blueprint.clone(), ..Mock::default() }.resolve(&catalog);
    let asked = initial.as_asked(&catalog);
    let setup = RwSignal::new(initial);
    Effect::new(move || document::replace_route(&Route::Mock(setup.get())));
    let options = match base.domains.is_empty() {
        true => own(app, setup),
        false => allowance(setup, base.minutes_for(asked.length), base.minutes),
    };
    let note = base
        .domains
        .first()
        .and_then(|&(module, _)| catalog.tracks[catalog.modules[module].track].note.as_ref());
    // One seed, so that the paper is the one described.
    let seed = device::rng().u64(..);
    let resumable = app.resumable();
    let offer = Memo::new(move |_| {
        let blueprint = setup.read().resolve(&app.catalog());
        match blueprint.length {
            _ if resumable.read().iter().any(|saved| saved.exam().is_some()) => {
                Err("Finish or give up the mock under way first.")
            }
            _ if blueprint.domains.is_empty() => Err("Give a module a weight."),
            0 => Err("Those modules hold only flashcards, which a mock cannot mark."),
            _ => Ok(terms(&blueprint)),
        }
    });
    let begin = move |_| {
        // Another tab may have started one.
        app.sync();
        if offer.read_untracked().is_ok() {
            start(app, &setup.get_untracked(), seed);
        }
    };
    let launcher = view! {
        <div class="launcher">
            <p aria-live="polite">{move || offer.get().unwrap_or_else(Into::into)}</p>
            <button type="button" class="button primary" disabled=move || offer.read().is_err() on:click=begin>"Start"</button>
        </div>
    };
    page(
        &asked.title,
        vec![
            paragraph("lead", &asked.description),
            unfinished::mocks(app),
            each(note, |note| paragraph("small muted", note)),
            options,
            live(move || preview(app, &setup.get(), seed)),
            group(
                "buttons",
                vec![button("minor", "Copy a link to this set-up", move || {
                    app.copy(document::address(), "Link")
                })],
            ),
            launcher.into_any(),
        ],
    )
}

/// `usual` is for a paper of this length, and `implied` is what a link with no minutes gets.
fn allowance(setup: RwSignal<Mock>, usual: u32, implied: u32) -> AnyView {
    let minutes = move |index: usize| (usual * ALLOWANCES[index].1).div_ceil(100);
    let chosen = Signal::derive(move || {
        (0..ALLOWANCES.len()).find(|&index| minutes(index) == setup.read().minutes.unwrap_or(implied))
    });
    let choose = Callback::new(move |index: usize| {
        setup.write().minutes = Some(minutes(index)).filter(|&minutes| minutes != implied)
    });
    group("card", vec![radios("Time", ALLOWANCES.map(|(label, _)| label.into()).into(), chosen, choose)])
}

fn own(app: App, setup: RwSignal<Mock>) -> AnyView {
    let catalog = app.catalog();
    let blueprint = move || setup.read().as_asked(&app.catalog());
    let weight = |module: usize| {
        let id = catalog.modules[module].id.clone();
        let given = Signal::derive(move || {
            blueprint().domains.iter().find(|&&(other, _)| other == module).map(|&(_, weight)| weight)
        });
        let set = Callback::new(move |weight: Option<u32>| {
            let mut setup = setup.write();
            setup.domains.retain(|(named, _)| *named != id);
            setup.domains.extend(weight.map(|weight| (id.clone(), weight)));
        });
        whole_number(&catalog.modules[module].title, "0", 0..=100, given, set)
    };
    let set_length =
        Callback::new(move |length: Option<u32>| setup.write().length = length.map(|length| length as usize));
    let set_minutes =
        Callback::new(move |minutes: Option<u32>| setup.write().minutes = Some(minutes.unwrap_or(0)));
    vec![
        group(
            "card pair",
            vec![
                whole_number(
                    "Questions",
                    "",
                    1..=MAX_QUESTIONS as u32,
                    Signal::derive(move || Some(blueprint().length as u32)),
                    set_length,
                ),
                whole_quantity(
                    "Minutes",
                    "min",
                    "No limit",
                    0..=MAX_MINUTES,
                    Signal::derive(move || Some(blueprint().minutes).filter(|&minutes| minutes > 0)),
                    set_minutes,
                ),
            ],
        ),
        section(
            "card stack",
            "Weights",
            vec![
                paragraph(
                    "hint",
                    "Give 1 to each module that you want, or more to those that should count for more.",
                ),
                each(catalog.tracks.iter().enumerate(), |(index, track)| {
                    fieldset("weights", &track.title, each(catalog.modules_in(index), weight))
                }),
            ],
        ),
    ]
    .into_any()
}

/// What the paper will hold, and how much of it the learner has met before.
fn preview(app: App, setup: &Mock, seed: u64) -> AnyView {
    let (catalog, history) = (app.catalog(), app.history());
    let blueprint = setup.resolve(&catalog);
    let drawn = mock::draw(&blueprint, &catalog, &history, &mut Rng::with_seed(seed));
    let domain = |&(module, _): &(usize, u32)| {
        let asked = drawn
            .iter()
            .filter(|&&item| {
                catalog.listing(item).is_some_and(|question| catalog.module_of(question) == module)
            })
            .count();
        group("row", vec![span("titled", &catalog.modules[module].title), span("figure", &asked.to_string())])
    };
    let freshness = match drawn.iter().filter(|&&item| history.has_seen(item)).count() {
        _ if drawn.is_empty() => "Nothing yet.".into(),
        0 => format!("You have seen none of these {}.", count(drawn.len(), "question")),
        seen => format!(
            "You have seen {seen} of these {} before, which will flatter the score.",
            count(drawn.len(), "question")
        ),
    };
    let shortage = match setup.as_asked(&catalog).length {
        asked if asked > blueprint.length => {
            format!("These modules can fill only {} of the {asked} places.", blueprint.length)
        }
        _ => String::new(),
    };
    section(
        "stack",
        "The paper",
        vec![
            paragraph("", &shortage),
            paragraph("muted", &freshness),
            list("rows compact", blueprint.domains.iter().map(domain).collect()),
        ],
    )
}

fn start(app: App, setup: &Mock, seed: u64) {
    let (catalog, history) = untrack(|| (app.catalog(), app.history()));
    let (blueprint, link) = (setup.resolve(&catalog), Route::Mock(setup.clone()).query().to_string());
    let now = clock::now().seconds;
    if let Some(exam) = Exam::start(&blueprint, link, &catalog, &history, now, &mut Rng::with_seed(seed)) {
        app.go(&Route::Exam(app.begin_sitting(Sitting::Exam(exam))));
    }
}
