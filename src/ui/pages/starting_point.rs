//! What a starting point skips, topic by topic, and what the plan then brings first.

use leptos::prelude::*;
use warpwise::progress::Setting;
use warpwise::route::Route;
use warpwise::study::placement::{Start, topics_to_place};
use warpwise::study::{Scope, plan};

use crate::ui::app::App;
use crate::ui::fields::checkbox;
use crate::ui::phrases::count;
use crate::ui::widgets::{
    button, each, group, link, list, live, nothing, paragraph, row, section, span, titled,
};

const NEXT_SHOWN: usize = 3;

/// `offered` are the topics that a check took to be known, but did not show to be.
pub fn view(app: App, track: usize, offered: Vec<usize>) -> AnyView {
    let passed = Memo::new(move |_| Start::of(track, &app.catalog(), &app.history()).topics(&app.catalog()));
    let offered = StoredValue::new(Vec::from_iter(
        offered.into_iter().filter(|topic| !passed.read_untracked().contains(topic)),
    ));
    // A topic that is put back keeps its row.
    let listed = Memo::new(move |last: Option<&Vec<usize>>| {
        let (last, passed) = (last.cloned().unwrap_or_else(|| offered.get_value()), passed.read());
        Vec::from_iter(
            (0..app.catalog().topics.len()).filter(|own| last.contains(own) || passed.contains(own)),
        )
    });
    let tick = move |label: AnyView, topics: Vec<usize>| {
        let topics = StoredValue::new(topics);
        let is_on = move || topics.read_value().iter().all(|topic| passed.read().contains(topic));
        let set = move |is_on: bool| {
            let catalog = app.catalog.get_untracked();
            let start = app.peek(|learner| Start::of(track, &catalog, learner.history()));
            app.record_entry(start.with(&topics.read_value(), is_on, &catalog).entry(track, &catalog));
        };
        checkbox("check", label, Signal::derive(is_on), Callback::new(set))
    };
    let ticks = move || {
        let (catalog, listed, offered) = (app.catalog.get_untracked(), listed.get(), offered.get_value());
        let topics = |are_offered: bool| {
            let those = listed.iter().filter(|topic| offered.contains(topic) == are_offered);
            each(those, |&topic| tick(span("", &catalog.topics[topic].title), vec![topic]))
        };
        if listed.is_empty() {
            return paragraph(
                "muted",
                "Each topic is taught in short steps, and any of them can be skipped.",
            );
        }
        let offer = each(offered.first(), |_| {
            let label = format!("Skip {} too", count(offered.len(), "other topic"));
            group("ticks whole", vec![tick(titled(&label, "Likely known, listed below"), offered.clone())])
        });
        vec![
            paragraph(
                "small muted",
                "A ticked topic comes last, with a lesson only where you miss a question.",
            ),
            offer,
            group("ticks", vec![topics(false)]),
            each(offered.first(), |_| {
                group("ticks", vec![paragraph("part-title", "Likely known"), topics(true)])
            }),
        ]
        .into_any()
    };
    let headline = move || {
        let in_goal = topics_to_place(&app.catalog(), &app.history(), track);
        // Some may have been skipped under another goal.
        let all = in_goal.len() + passed.read().iter().filter(|topic| !in_goal.contains(topic)).count();
        match passed.read().len() {
            0 => paragraph("headline", "No topic is skipped"),
            some => paragraph("headline", &format!("{some} of {} skipped", count(all, "topic"))),
        }
    };
    vec![group("card hero", vec![live(headline), live(ticks)]), live(move || way_on(app, track))].into_any()
}

/// The starting point means nothing to the plan until the goal reaches into its track.
fn way_on(app: App, track: usize) -> AnyView {
    let (catalog, history) = (app.catalog(), app.history());
    let goal = Scope::new(&catalog, &history.settings.goal);
    let mut homes = catalog.listed().filter_map(|(_, question)| goal.home_of(question));
    if !homes.any(|topic| catalog.track_of(topic) == track) {
        let both = Scope::edited(&catalog, &history.settings.goal, &catalog.tracks[track].id, true);
        return vec![
            paragraph("", &format!("Your goal is {}, so your plan does not reach this track.", goal.title())),
            button("button primary large", "Add it to my goal", move || app.set(Setting::Goal(both.clone()))),
        ]
        .into_any();
    }
    let next =
        plan::topics_of(&plan::unseen_in_order(&catalog, &history, app.today.get()), &catalog, &history);
    let lesson = |&topic: &usize| {
        let topic = &catalog.topics[topic];
        let route = if topic.summary.is_some() { Route::Lesson(topic.id.clone()) } else { Route::Learn };
        row(&topic.title, &catalog.modules[topic.module].title, nothing(), &route)
    };
    vec![
        each(next.first(), |_| {
            let rows = next.iter().take(NEXT_SHOWN).map(lesson).collect();
            section("stack", "Next in your plan", vec![list("rows", rows)])
        }),
        link("button primary large pinned", "Go to today's session", &Route::Review),
    ]
    .into_any()
}
