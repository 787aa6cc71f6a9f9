//! Readiness, weak spots, mastery, and study over time.

use leptos::prelude::*;
use warpwise::bank::ItemId;
use warpwise::labs::Figure;
use warpwise::progress::{Day, Mark};
use warpwise::route::Route;
use warpwise::study::habit::Habit;
use warpwise::study::ladder::Standing;
use warpwise::study::mastery::{self, Mastery};
use warpwise::study::mock_result::Score;
use warpwise::study::practice::Practice;
use warpwise::study::{Scope, plan};

use super::{habit, next_exercise, practice, readiness};
use crate::ui::app::App;
use crate::ui::figure::drawing;
use crate::ui::phrases::{count, percent, thousands};
use crate::ui::question::{feedback, recap};
use crate::ui::widgets::{
    button, dead_end, disclosure, each, group, link, list, live, meter, nothing, page, paragraph, row,
    section, span, subheading, titled,
};
use crate::ui::{anchors, charts};

const FORECAST_DAYS: usize = 14;
const TREND_POINTS: usize = 30;
const MAX_STICKING_POINTS: usize = 20;

pub fn view(app: App) -> AnyView {
    // Suspending a question here must not redraw the page under the learner's finger.
    let answers =
        Memo::new(move |_| app.history().days.values().map(|tally| tally.answers as usize).sum::<usize>());
    live(move || {
        let (answers, today) = (answers.get(), app.today.get());
        if answers == 0
            && untrack(|| app.history().exams.is_empty() && Standing::new(&app.history()).is_empty())
        {
            return dead_end(
                "Progress",
                "Answer a few questions, and your mastery, readiness and study days will show here.",
            );
        }
        untrack(|| {
            let (catalog, history) = (app.catalog(), app.history());
            let topics = mastery::of_begun_tracks(&catalog, &history, today);
            let of_goal =
                mastery::by_topic(&catalog, &history, &Scope::new(&catalog, &history.settings.goal), today);
            let questions = history.records.keys().filter(|&&item| catalog.get(item).is_some()).count();
            let stat = |number: usize, noun: &str| {
                let label = if number == 1 { noun.into() } else { format!("{noun}s") };
                group("stat", vec![span("figure", &thousands(number)), span("detail", &label)])
            };
            let has_solved = !Standing::new(&history).is_empty();
            let exercises = next_exercise::line(app, &Scope::new(&catalog, &history.settings.goal))
                .or_else(|| next_exercise::line(app, &Scope::new(&catalog, &[])).filter(|_| has_solved));
            page(
                "Progress",
                vec![
                    group(
                        "card stats",
                        vec![
                            stat(answers, "answer"),
                            stat(questions, "question"),
                            stat(history.days.len(), "study day"),
                        ],
                    ),
                    readiness::cards(app, today),
                    list("rows", Vec::from_iter(exercises)),
                    weakest(app, if mastery::weakest(&of_goal).is_empty() { &topics } else { &of_goal }),
                    sticking_points(app),
                    anchors::target("mastery", by_module(app, &topics, today)),
                    over_time(app, today),
                ],
            )
        })
    })
}

pub fn met(mastery: Mastery) -> String {
    format!("{} of {} met", thousands(mastery.seen as usize), thousands(mastery.questions as usize))
}

pub fn gauge(mastery: Mastery) -> AnyView {
    meter(mastery.share(), mastery.share_seen(), "Mastery")
}

fn with_first_tries(detail: String, mastery: Mastery) -> String {
    match mastery.first_try_accuracy() {
        Some(accuracy) => format!("{detail} · {} right first time", percent(accuracy)),
        None => detail,
    }
}

fn weakest(app: App, topics: &[Mastery]) -> AnyView {
    let catalog = app.catalog();
    let entry = |index: usize| {
        let (topic, mastery) = (&catalog.topics[index], topics[index]);
        let setup = Practice::of(&topic.id);
        let ways_in = vec![
            each(&topic.summary, |_| link("button small", "Lesson", &Route::Lesson(topic.id.clone()))),
            button("button small", "Practice", move || practice::start(app, &setup)),
        ];
        let missed = format!("Missed {} of {}", mastery.missed, count(mastery.asked as usize, "question"));
        group("row wrapping", vec![titled(&topic.title, &missed), group("buttons", ways_in)])
    };
    let weak: Vec<AnyView> = mastery::weakest(topics).into_iter().map(entry).collect();
    let body = if weak.is_empty() {
        paragraph("muted", "None stands out among the topics in which you have met three questions or more.")
    } else {
        list("rows", weak)
    };
    section(
        "stack",
        "Weakest topics",
        vec![body, link("button small", "Review sheet of your misses", &Route::Sheet(None))],
    )
}

fn sticking_points(app: App) -> AnyView {
    let (catalog, history) = (app.catalog(), app.history());
    let entry = |item: ItemId| {
        let question = catalog.get(item)?;
        let topic = &catalog.topics[question.topic];
        let missed = history.records.get(&item).map_or(0, |record| record.days_missed);
        let lesson =
            each(&topic.summary, |_| link("button small", "Lesson", &Route::Lesson(topic.id.clone())));
        let detail = format!("{} · missed on {}", topic.title, count(missed.into(), "day"));
        Some(group(
            "row wrapping",
            vec![
                titled(&recap::headline(question), &detail),
                group("buttons", vec![lesson, feedback::suspend_button(app, question.item())]),
            ],
        ))
    };
    let suspended = catalog
        .entries()
        .map(|(item, _)| item)
        .filter(|&item| history.is_marked(Mark::Suspended, item))
        .collect();
    let mut troublesome = plan::troublesome(&catalog, &history);
    let unlisted = match troublesome.len().saturating_sub(MAX_STICKING_POINTS) {
        0 => String::new(),
        more => format!("And {} more.", thousands(more)),
    };
    troublesome.truncate(MAX_STICKING_POINTS);
    let lists = [
        ("sticking-points", "Sticking points", troublesome, unlisted.as_str()),
        ("suspended", "Suspended", suspended, ""),
    ];
    each(lists.into_iter().filter(|(_, _, items, _)| !items.is_empty()), |(name, title, items, rest)| {
        let rows = list("rows", items.into_iter().filter_map(entry).collect());
        anchors::target(name, section("stack", title, vec![rows, paragraph("small muted", rest)]))
    })
}

fn by_module(app: App, topics: &[Mastery], today: Day) -> AnyView {
    let (catalog, history) = (app.catalog(), app.history());
    let detail = |mastery: Mastery| with_first_tries(met(mastery), mastery);
    let module = |module: usize| {
        let parts: Vec<(usize, Mastery)> =
            catalog.topics_in(module).map(|topic| (topic, topics[topic])).collect();
        let total: Mastery = parts.iter().map(|&(_, mastery)| mastery).sum();
        disclosure(
            "entry",
            vec![titled(&catalog.modules[module].title, &detail(total)), gauge(total)].into_any(),
            move || {
                let catalog = app.catalog();
                let topic = |&(topic, mastery): &(usize, Mastery)| {
                    row(
                        &catalog.topics[topic].title,
                        &detail(mastery),
                        gauge(mastery),
                        &Route::Practice(Practice::of(&catalog.topics[topic].id)),
                    )
                };
                list("rows inner", parts.iter().map(topic).collect())
            },
        )
    };
    let is_begun = |&track: &usize| {
        (0..topics.len()).any(|topic| catalog.track_of(topic) == track && topics[topic].asked > 0)
    };
    let goal = Scope::new(&catalog, &history.settings.goal);
    let total = Some(mastery::of_goal(&catalog, &history, today)).filter(|total| total.questions > 0);
    let is_goal = |&track: &usize| {
        (0..topics.len()).any(|topic| catalog.track_of(topic) == track && goal.has_whole_topic(topic))
    };
    let (of_goal, others): (Vec<usize>, Vec<usize>) =
        (0..catalog.tracks.len()).filter(is_begun).partition(is_goal);
    section(
        "stack",
        "Mastery",
        vec![
            paragraph(
                "small muted",
                "The share of questions that you would recall a week from now. Paler lanes are met but not yet held. A mock's questions join the count once you have seen them.",
            ),
            each(total, |total| {
                let title = titled(&format!("Goal: {}", goal.title()), &detail(total));
                list("rows", vec![group("row", vec![title, gauge(total)])])
            }),
            each([of_goal, others].concat(), |track| {
                vec![
                    subheading(&catalog.tracks[track].title),
                    list("rows", catalog.modules_in(track).map(module).collect()),
                ]
                .into_any()
            }),
        ],
    )
}

fn over_time(app: App, today: Day) -> AnyView {
    let history = app.history();
    let latest = |points: Vec<(Day, f32)>| points[points.len().saturating_sub(TREND_POINTS)..].to_vec();
    let accuracy = latest(
        history
            .days
            .iter()
            .map(|(&day, tally)| (day, tally.right as f32 / tally.answers.max(1) as f32))
            .collect(),
    );
    let scores = latest(
        history.exams.iter().map(|(day, record)| (*day, Score::of(&record.answers).share())).collect(),
    );
    let chart = |title: &str, figure: Figure| section("card stack", title, vec![drawing(figure)]);
    group(
        "charts",
        vec![
            section(
                "card stack",
                "Study days",
                vec![
                    group("week", vec![habit::days(&Habit::new(&history, today), today)]),
                    drawing(charts::calendar(&history, today)),
                    anchors::link("minor", span("", "Week's goal and reminders"), &Route::Goal, "week"),
                ],
            ),
            chart(
                "Reviews to come",
                charts::forecast(&plan::forecast(&app.catalog(), &history, today, FORECAST_DAYS), today),
            ),
            chart("Accuracy by study day", charts::trend("Share of answers right", &accuracy)),
            if scores.is_empty() {
                nothing()
            } else {
                chart("Mock scores", charts::trend("Mock scores", &scores))
            },
        ],
    )
}
