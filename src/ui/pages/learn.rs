//! The course map: lessons, labs and exercises in order, with what is done, fading and next.

use leptos::prelude::*;
use warpwise::bank::{ExerciseListing, ItemId};
use warpwise::labs::{self, Lab};
use warpwise::progress::Mark;
use warpwise::route::{Query, Route};
use warpwise::study::ladder::Standing;
use warpwise::study::path::{self, Stage, Stop};
use warpwise::study::practice::{Practice, draw_test_out};
use warpwise::study::session::Purpose;
use warpwise::study::{Scope, bookmark, challenges, mastery, placement};

use super::progress;
use crate::browser::{device, page};
use crate::ui::app::App;
use crate::ui::fields::radios;
use crate::ui::icons::Icon;
use crate::ui::phrases::count;
use crate::ui::widgets::{
    button, each, group, heading, lanes, link, link_around, list, live, nothing, paragraph, section, titled,
};

const LAST_TRACK: &str = "last-track";
const LONGEST_REFRESH: usize = 20;

/// What the map of one track shows.
struct Map {
    app: App,
    track: usize,
    /// The goal's topics, if it has some of the track's and not all.
    goal: Option<Vec<usize>>,
    stops: Vec<Stop>,
    next: Option<usize>,
    solved: Standing,
}

pub fn view(app: App) -> AnyView {
    let (catalog, history) = (app.catalog(), app.history());
    let goal = Scope::new(&catalog, &history.settings.goal);
    let of_goal = (0..catalog.topics.len())
        .find(|&topic| goal.has_whole_topic(topic))
        .map_or(0, |topic| catalog.track_of(topic));
    let remembered =
        app.note(LAST_TRACK).map(|track| track as usize).filter(|&track| track < catalog.tracks.len());
    let track = RwSignal::new(remembered.unwrap_or(of_goal));
    let choose = Callback::new(move |chosen: usize| {
        track.set(chosen);
        app.set_note(LAST_TRACK, chosen as i32);
    });
    let titles: Vec<String> = catalog.tracks.iter().map(|track| track.title.clone()).collect();
    let switch = if titles.len() > 1 {
        group("tracks", vec![radios("Track", titles, Signal::derive(move || Some(track.get())), choose)])
    } else {
        nothing()
    };
    group("page learn", vec![heading("", "Learn"), switch, live(move || map(app, track.get()))])
}

fn map(app: App, index: usize) -> AnyView {
    let (catalog, history, today) = (app.catalog(), app.history(), app.today.get());
    let Some(track) = catalog.tracks.get(index) else { return nothing() };
    let stops = path::of_track(&catalog, &history, index, today);
    let begun = app
        .read(|learner| bookmark::begun(&learner.drafts, &catalog, &history))
        .filter(|&topic| catalog.track_of(topic) == index);
    let next = begun.or_else(|| path::next_lesson(&stops, &catalog, &history, today));
    let goal = placement::part_in_goal(&catalog, &history, index);
    let is_partly_the_goal = goal.is_some();
    let map = Map { app, track: index, goal, stops, next, solved: Standing::new(&history) };
    let cheat_sheet = |title: &str, id: &String| link("button small", title, &Route::Cheat(Some(id.clone())));
    let sheets = catalog.sets.iter().map(|set| cheat_sheet(&format!("Cheat sheet: {}", set.title), &set.id));
    let own_sheet = Route::Cheat((!is_partly_the_goal).then(|| track.id.clone()));
    let has_lessons = map.stops.iter().any(|stop| catalog.topics[stop.topic].summary.is_some());
    let whole = (is_partly_the_goal && has_lessons)
        .then(|| cheat_sheet(&format!("Cheat sheet: all of {}", track.title), &track.id));
    let sheets = whole.into_iter().chain(sheets);
    vec![
        each(next, |topic| offer(app, topic, begun.is_some())),
        map.tally_of_sets().unwrap_or_else(|| map.tally()),
        group(
            "buttons even",
            vec![
                link("button small", "Where to start", &Route::Placement(track.id.clone())),
                link("button small", "Cheat sheet", &own_sheet),
                map.refresh_all(),
            ],
        ),
        each(catalog.modules_in(index), |module| map.module(module)),
        each(&track.note, |note| paragraph("small muted", note)),
        section(
            "stack",
            "More sheets",
            vec![group(
                "buttons",
                sheets.chain([link("button small", "Your misses", &Route::Sheet(None))]).collect(),
            )],
        ),
    ]
    .into_any()
}

fn offer(app: App, topic: usize, is_begun: bool) -> AnyView {
    let topic = &app.catalog().topics[topic];
    let stop = format!(".stop[href='{}']", Route::Lesson(topic.id.clone()));
    let (role, action) =
        if is_begun { ("Where you left off", "Continue") } else { ("Next lesson", "Read it") };
    group(
        "card hero",
        vec![
            paragraph("part-title", role),
            paragraph("headline", &topic.title),
            paragraph("small muted", topic.summary.as_deref().unwrap_or_default()),
            group(
                "buttons",
                vec![
                    link("button primary", action, &Route::Lesson(topic.id.clone())),
                    button("minor", "Show on the map", move || page::focus_at_top(&stop)),
                ],
            ),
        ],
    )
}

impl Map {
    fn counts(&self, topic: usize) -> bool {
        self.goal.as_ref().is_none_or(|goal| goal.contains(&topic))
    }

    fn tally(&self) -> AnyView {
        let stops = || self.stops.iter().filter(|stop| self.counts(stop.topic));
        let at = |stage| stops().filter(|stop| stop.stage == stage).count();
        let all = stops().count();
        // The plan comes round to skipped topics in the end.
        let has_returned = stops().any(|stop| stop.is_passed && stop.stage != Stage::Passed);
        let skipped = if has_returned { "still skipped" } else { "skipped" };
        // Before an exam the plan may want only part of a topic, and then few would ever be done.
        let done = stops().filter(|stop| stop.is_done).count() + at(Stage::Covered);
        let begun = all - done - at(Stage::Passed) - at(Stage::Ahead);
        let others = [(begun, "begun"), (at(Stage::Passed), skipped)];
        let others = others.iter().filter(|(topics, _)| *topics > 0);
        let others: String = others.map(|(topics, word)| format!(" · {topics} {word}")).collect();
        let fading = match at(Stage::Fading) {
            0 => String::new(),
            topics => format!(". {} to refresh.", count(topics, "topic")),
        };
        let how_far = if at(Stage::Covered) > 0 { " as far as planned" } else { "" };
        let whose = if self.goal.is_some() { "your goal's " } else { "" };
        let words = format!("{done} of {whose}{} done{how_far}{others}{fading}", count(all, "topic"));
        let share = |topics: usize| topics as f32 / all.max(1) as f32;
        let lanes = lanes(share(done), share(all - at(Stage::Ahead)), "Topics done and begun".into());
        group("map-tally", vec![lanes, paragraph("small muted", &words)])
    }

    /// A goal of sets alone finishes no topic, so its questions are counted.
    fn tally_of_sets(&self) -> Option<AnyView> {
        let (catalog, history) = (self.app.catalog(), self.app.history());
        let goal = Scope::new(&catalog, &history.settings.goal);
        self.goal.as_ref().filter(|topics| !topics.iter().any(|&topic| goal.has_whole_topic(topic)))?;
        let total = mastery::of_goal(&catalog, &history, self.app.today.get());
        let words = format!("Your goal, {}: {}", goal.title(), progress::met(total));
        let lanes = lanes(total.share_seen(), 0.0, "Share of the goal met".into());
        Some(group("map-tally", vec![lanes, paragraph("small muted", &words)]))
    }

    /// One session for all the fading topics, which each have a button too.
    fn refresh_all(&self) -> AnyView {
        let fading: Vec<&Stop> = self.stops.iter().filter(|stop| stop.stage == Stage::Fading).collect();
        if fading.len() < 2 {
            return nothing();
        }
        let in_turn = |place: usize| fading.iter().filter_map(move |stop| stop.faded.get(place).copied());
        let (app, faded) =
            (self.app, Vec::from_iter((0..LONGEST_REFRESH).flat_map(in_turn).take(LONGEST_REFRESH)));
        button("button small", "Refresh what is fading", move || {
            app.go(&app.new_session("Refresh".into(), Purpose::Practice, &faded))
        })
    }

    fn module(&self, index: usize) -> AnyView {
        let (app, catalog, history) = (self.app, self.app.catalog(), self.app.history());
        let module = &catalog.modules[index];
        let item = ItemId::of(&module.id);
        let is_tested_out = history.is_marked(Mark::TestedOut, item);
        let test = if is_tested_out {
            button("minor", "Study it anyway", move || app.mark(Mark::TestedOut, item, false))
        } else {
            button("minor", "Test out", move || test_out(app, index))
        };
        let standing = module
            .weight
            .map(|weight| format!("{weight}% of the exam"))
            .into_iter()
            .chain(is_tested_out.then(|| "Tested out".into()))
            .chain(
                (!catalog.topics_in(index).any(|topic| self.counts(topic)))
                    .then(|| "Not in your goal".into()),
            );
        let own = self.stops.iter().filter(|stop| catalog.topics[stop.topic].module == index);
        section(
            "card map",
            &module.title,
            vec![
                paragraph("small muted", &standing.collect::<Vec<_>>().join(" · ")),
                list("path", own.flat_map(|stop| self.topic(stop)).collect()),
                group(
                    "buttons",
                    vec![
                        link("minor", "Practice", &Route::Practice(Practice::of(&module.id))),
                        test,
                        link("minor", "Review sheet", &Route::Sheet(Some(module.id.clone()))),
                    ],
                ),
            ],
        )
    }

    /// Its lesson, and then the labs and exercises that belong to it.
    fn topic(&self, stop: &Stop) -> Vec<AnyView> {
        let catalog = self.app.catalog();
        let first_use =
            |topics: &[usize]| topics.iter().copied().find(|&topic| catalog.track_of(topic) == self.track);
        let labs = catalog.labs.iter().filter(|used| first_use(&used.topics) == Some(stop.topic));
        let exercises = self.app.index.get().into_iter().flat_map(|index| &index.exercises);
        let mut entries = vec![self.lesson(stop)];
        entries.extend(labs.filter_map(|used| labs::find(&used.id)).map(|lab| self.lab(lab)));
        entries.extend(exercises.filter(|own| own.topic == stop.topic).map(|own| self.exercise(own)));
        entries
    }

    fn lesson(&self, stop: &Stop) -> AnyView {
        let (app, catalog) = (self.app, self.app.catalog());
        let topic = &catalog.topics[stop.topic];
        let route = if topic.summary.is_some() {
            Route::Lesson(topic.id.clone())
        } else {
            Route::Practice(Practice::of(&topic.id))
        };
        let read = if stop.is_read { "Read · " } else { "" };
        let done = if stop.is_done { "Done · " } else { "" };
        let met = format!("{read}{}", progress::met(stop.mastery));
        let (class, icon, detail) = match stop.stage {
            Stage::Fading => {
                ("stop fading", Icon::Undo, format!("{done}{met} · {} fading", stop.faded.len()))
            }
            _ if self.next == Some(stop.topic) => ("stop next", Icon::Learn, format!("Next · {met}")),
            Stage::Done => ("stop done", Icon::Right, format!("{done}{met}")),
            Stage::Covered => ("stop begun", Icon::Right, format!("No more planned · {met}")),
            Stage::Passed => ("stop passed", Icon::Forward, format!("Skipped · {met}")),
            Stage::Begun => ("stop begun", Icon::Learn, met),
            Stage::Ahead => ("stop", Icon::Learn, met),
        };
        let refresh = each(
            (stop.stage == Stage::Fading).then(|| (topic.title.clone(), stop.faded.clone())),
            |(title, faded)| {
                button("button small", "Refresh", move || {
                    app.go(&app.new_session(title.clone(), Purpose::Practice, &faded))
                })
            },
        );
        vec![entry(class, icon, &topic.title, &detail, &route), refresh].into_any()
    }

    fn lab(&self, lab: &Lab) -> AnyView {
        let (solved, all) = (challenges::solved_in(lab, &self.app.history()), lab.challenges.len());
        let (class, icon) = match solved {
            0 => ("stop side", Icon::Labs),
            _ if solved < all => ("stop side begun", Icon::Labs),
            _ => ("stop side done", Icon::Right),
        };
        let detail = format!("Lab · {solved} of {} solved", count(all, "challenge"));
        entry(class, icon, lab.title, &detail, &Route::Lab(lab.id.into(), Query::default()))
    }

    fn exercise(&self, exercise: &ExerciseListing) -> AnyView {
        let (class, icon, detail) = if self.solved.is_solved(&exercise.id) {
            ("stop side done", Icon::Right, "Exercise · solved")
        } else {
            ("stop side", Icon::Code, "Exercise")
        };
        entry(class, icon, &exercise.title, detail, &Route::Exercise(exercise.id.clone()))
    }
}

fn entry(class: &'static str, icon: Icon, title: &str, detail: &str, route: &Route) -> AnyView {
    let node = view! { <span class="node">{icon.view()}</span> }.into_any();
    link_around(class, vec![node, titled(title, detail)].into_any(), route)
}

fn test_out(app: App, index: usize) {
    let catalog = app.catalog.get_untracked();
    let module = &catalog.modules[index];
    match app.peek(|learner| draw_test_out(index, &catalog, learner.history(), &mut device::rng())).as_slice()
    {
        [] => app.show_toast("This module has no questions that can be marked."),
        questions => app.go(&app.new_session(
            format!("Test out: {}", module.title),
            Purpose::TestOut(ItemId::of(&module.id)),
            questions,
        )),
    }
}
