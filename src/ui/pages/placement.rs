//! Choosing where to start in a track, by a check or by name.

use leptos::prelude::*;
use warpwise::bank::ItemId;
use warpwise::progress::{Mark, Setting};
use warpwise::route::Route;
use warpwise::study::placement::{Check, Start, topics_to_place};
use warpwise::study::session::{Purpose, Session};
use warpwise::study::sittings::{Saved, Sitting};
use warpwise::study::{Learner, samples};

use super::starting_point;
use crate::browser::{device, page as document};
use crate::ui::app::App;
use crate::ui::dialog;
use crate::ui::fields::select;
use crate::ui::phrases::count;
use crate::ui::widgets::{button, dead_end, link, nothing, page, paragraph, section, when};

pub fn view(app: App, id: &str) -> AnyView {
    let catalog = app.catalog();
    let Some(track) = catalog.tracks.iter().position(|track| track.id == id) else {
        return dead_end("No such track", "The link may be mistyped, or from another course.");
    };
    // It stays on the page when the last topic is put back.
    let was_placed = Memo::new(move |was: Option<&bool>| {
        Start::of(track, &app.catalog(), &app.history()) != Start::default() || was == Some(&true)
    });
    page(
        "Find your starting point",
        vec![
            paragraph("lead", &format!("{}: begin where you are.", catalog.tracks[track].title)),
            when(move || was_placed.get(), move || starting_point::view(app, track, Vec::new())),
            ways(app, track),
        ],
    )
}

pub fn ways(app: App, track: usize) -> AnyView {
    let catalog = app.catalog();
    let topics = app.peek(|learner| topics_to_place(&catalog, learner.history(), track));
    let chosen = RwSignal::new(0);
    let label = if half_done(app, track).is_some() { "Resume the check" } else { "Start the check" };
    let titles = topics.iter().map(|&topic| catalog.topics[topic].title.clone()).collect();
    let start_at_chosen = move || {
        if let Some(&topic) = topics.get(chosen.get_untracked()) {
            record(app, track, &start_at(app, topic));
            if app.peek(|learner| Start::of(track, &app.catalog.get_untracked(), learner.history()))
                == Start::default()
            {
                app.show_toast("This track starts from its beginning.");
            }
            document::start_over();
        }
    };
    let how =
        "About 15 questions, each chosen by your answers so far. Skip any that you would have to guess.";
    let check = vec![paragraph("", how), button("button primary", label, move || begin(app, track))];
    let first_topic = select(
        "First topic to study",
        titles,
        Signal::derive(move || Some(chosen.get())),
        Callback::new(move |index| chosen.set(index)),
    );
    let by_name = vec![first_topic, button("button", "Start here", start_at_chosen)];
    vec![
        section("card stack", "Take a short check", check),
        section("card stack", "Or say where you are", by_name),
    ]
    .into_any()
}

/// For a lesson that has others before it.
pub fn start_here(app: App, topic: usize) -> AnyView {
    let catalog = app.catalog();
    let track = catalog.track_of(topic);
    let earlier = start_at(app, topic).topics(&catalog).len();
    let warning = format!(
        "Your plan will go on from “{}”, and leave the {} before it until last. Your progress stays as it is.",
        catalog.topics[topic].title,
        count(earlier, "topic")
    );
    let start = move || {
        let catalog = app.catalog.get_untracked();
        record(app, track, &start_at(app, topic));
        app.go(&Route::Placement(catalog.tracks[track].id.clone()));
    };
    let ask = move || dialog::confirm(app, "Start here?", warning.clone(), "Start here", start);
    let can_start = app.peek(|learner| topics_to_place(&catalog, learner.history(), track)).contains(&topic);
    if earlier == 0 || !can_start { nothing() } else { button("minor no-print", "Start my plan here", ask) }
}

fn half_done(app: App, track: usize) -> Option<ItemId> {
    let purpose = Purpose::TestOut(ItemId::of(&app.catalog.read_untracked().tracks[track].id));
    let is_check = |saved: &Saved| saved.session().is_some_and(|session| session.purpose == purpose);
    app.peek(Learner::unfinished).into_iter().find(is_check).map(|saved| saved.id)
}

fn begin(app: App, track: usize) {
    let catalog = app.catalog.get_untracked();
    if let Some(id) = half_done(app, track) {
        return app.go(&Route::Session(id));
    }
    let session =
        app.peek(|learner| Check::new(track, &catalog).session(learner.history(), &mut device::rng()));
    if session.current().is_none() {
        return app.show_toast("This track has no questions that can be marked.");
    }
    app.go(&Route::Session(app.begin_sitting(Sitting::Session(session))));
}

/// Follows each question of a test: it chooses a check's next one, and at the end records the outcome.
pub fn settle_test(app: App, session: &mut Session) {
    let (catalog, today) = (app.catalog.get_untracked(), app.today.get_untracked());
    for entry in app.peek(|learner| samples::entries(session, learner.history(), today)) {
        app.record_entry(entry);
    }
    match (Check::of(session, &catalog), session.purpose, session.current()) {
        (Some(check), _, Some(_)) => {
            let next = app.peek(|learner| check.next(learner.history(), &mut device::rng()));
            next.into_iter().for_each(|item| session.ask_instead(item));
        }
        (Some(check), _, None) => {
            let earlier = app.peek(|learner| Start::of(check.track, &catalog, learner.history()));
            record(app, check.track, &check.start_after(&earlier));
        }
        (None, Purpose::TestOut(module), None) => {
            app.mark(Mark::TestedOut, module, session.summary().passes_test_out())
        }
        (None, ..) => {}
    }
}

/// The end of a session, if it was a check.
pub fn result(app: App, session: &Session) -> Option<AnyView> {
    let catalog = app.catalog();
    let check = Check::of(session, &catalog)?;
    let offered = app.peek(|learner| check.less_certain(learner.history()));
    let score =
        format!("You knew {} of the check's {}.", session.summary().right.len(), session.progress().total);
    let other = Route::Placement(catalog.tracks[check.track].id.clone());
    document::start_over();
    Some(page(
        "Your starting point",
        vec![
            paragraph("lead", &score),
            starting_point::view(app, check.track, offered),
            link("minor", "Choose another starting point", &other),
        ],
    ))
}

fn record(app: App, track: usize, start: &Start) {
    let catalog = app.catalog.get_untracked();
    if app.peek(|learner| learner.history().settings.goal.is_empty()) {
        app.set(Setting::Goal(vec![catalog.tracks[track].id.clone()]));
    }
    app.record_entry(start.entry(track, &catalog));
}

fn start_at(app: App, topic: usize) -> Start {
    app.peek(|learner| Start::within_goal_at(topic, &app.catalog.get_untracked(), learner.history()))
}
