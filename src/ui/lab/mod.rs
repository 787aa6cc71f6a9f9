//! The one view that draws every lab from its screen.

mod challenges;
mod controls;
mod figures;

use std::time::Duration;

use leptos::prelude::*;
use warpwise::labs::{self, Lab, Outcome, Readout, Screen};
use warpwise::route::{Query, Route};

use super::app::App;
use super::text::{sources, text};
use super::visit::remembered;
use super::widgets::{
    button, dead_end, each, group, link, list, live, nothing, page, paragraph, patched, row, section, span,
    words,
};
use crate::browser::page as document;

/// Safari refuses more than 100 changes of address in quick succession, which a slider would make.
const ADDRESS_DELAY: Duration = Duration::from_millis(120);

/// A lab with its state.
#[derive(Clone, Copy)]
struct OpenLab {
    lab: &'static Lab,
    query: RwSignal<Query>,
    screen: Memo<Screen>,
}

impl OpenLab {
    /// `place` tells it from the other labs of its page.
    fn new(app: App, id: &str, query: Query, place: &str) -> Option<Self> {
        let catalog = app.catalog.get_untracked();
        let lab = labs::find(id).filter(|_| catalog.labs.iter().any(|used| used.id == id))?;
        let query = remembered(&format!("lab {place}"), || query);
        Some(Self { lab, query, screen: Memo::new(move |_| lab.screen(&query.read(), &catalog.hardware)) })
    }

    fn set(self, name: &str, value: String) {
        self.query.set(self.query.get_untracked().with(name, Some(value)));
    }

    fn route(self) -> Route {
        Route::Lab(self.lab.id.into(), self.query.get())
    }

    /// A list from the outcome, which is empty while the input is at fault.
    fn part<T>(self, pick: impl Fn(&Outcome) -> Vec<T>) -> Vec<T> {
        self.screen.read().outcome.as_ref().map(pick).unwrap_or_default()
    }

    fn view(self) -> AnyView {
        let sentence = move || {
            self.screen.read().outcome.as_ref().map_or_else(Clone::clone, |outcome| outcome.meaning.clone())
        };
        let class = move || match &*self.screen.read() {
            Screen { outcome: Ok(_), .. } => "meaning",
            // The message is under its field, and is here only to be read out.
            Screen { controls, .. } if controls.iter().any(|control| control.fault.is_some()) => {
                "meaning unseen"
            }
            _ => "meaning wrong",
        };
        let readouts = patched(move || self.part(|outcome| outcome.readouts.clone()), readout);
        let details = patched(
            move || self.part(|outcome| vec![outcome.details.clone()]),
            |details| if details.is_empty() { nothing() } else { text(details) },
        );
        group(
            "bench",
            vec![
                figures::main(self),
                group("bench-controls", vec![controls::view(self)]),
                group(
                    "bench-results",
                    vec![
                        view! { <p class=class aria-live="polite">{sentence}</p> }.into_any(),
                        group("readouts", vec![readouts]),
                        group("bench-more", vec![figures::further(self), details]),
                    ],
                ),
            ],
        )
    }
}

fn readout(Readout { name, label, value, unit }: &Readout) -> AnyView {
    // The sentence beside them is what is read out, so the figures themselves stay quiet.
    view! {
        <label class="readout">
            {span("detail", label)}
            <span><output name=*name aria-live="off">{words(value)}</output>" "{span("unit", unit)}</span>
        </label>
    }
    .into_any()
}

pub fn index(app: App) -> AnyView {
    let entry =
        |lab: &Lab| row(lab.title, lab.summary, nothing(), &Route::Lab(lab.id.into(), Query::default()));
    let labs: Vec<AnyView> =
        app.catalog().labs.iter().filter_map(|used| labs::find(&used.id)).map(entry).collect();
    if labs.is_empty() {
        return dead_end("Labs", "This course has no labs.");
    }
    page(
        "Labs",
        vec![
            paragraph(
                "lead",
                "Change something and watch what happens. Every lab keeps its state in its link.",
            ),
            list("rows", labs),
        ],
    )
}

pub fn full(app: App, id: &str, query: Query) -> AnyView {
    let Some(open_lab) = OpenLab::new(app, id, query, id) else {
        return dead_end("No such lab", "The link may be mistyped, or from another course.");
    };
    Effect::new(move || {
        let (route, address) = (open_lab.route(), document::address());
        let update = move || {
            // A link changes the address some time before `hashchange` says so, and must not be undone.
            if document::address() == address {
                document::replace_route(&route);
            }
        };
        let timer = set_timeout_with_handle(update, ADDRESS_DELAY);
        on_cleanup(move || drop(timer.map(|timer| timer.clear())));
    });
    let (catalog, lab) = (app.catalog(), open_lab.lab);
    let preset = |&(label, query): &(&'static str, &'static str)| {
        button("button small", label, move || open_lab.query.set(Query::parse(query)))
    };
    let pursuit = challenges::pursuit(app, lab);
    let copy_link = move || {
        let address = document::address();
        let site = address.split('#').next().unwrap_or_default();
        app.copy(format!("{site}{}", untrack(|| open_lab.route())), "Link");
    };
    let further = each(catalog.labs.iter().find(|used| used.id == id), |used| {
        let lessons =
            used.topics.iter().map(|&topic| &catalog.topics[topic]).filter(|topic| topic.summary.is_some());
        let links = lessons
            .map(|topic| link("button small", &topic.title, &Route::Lesson(topic.id.clone())))
            .collect();
        section(
            "stack",
            "Lessons and sources",
            vec![group("buttons", links), sources(&used.citations, &catalog)],
        )
    });
    group(
        "wide",
        vec![page(
            lab.title,
            vec![
                paragraph("lead", lab.summary),
                challenges::shortcut(app, lab),
                group("presets", lab.presets.iter().map(preset).collect()),
                open_lab.view(),
                group("buttons", vec![button("button small", "Copy link", copy_link)]),
                section(
                    "stack",
                    "Challenges",
                    (0..lab.challenges.len())
                        .map(|index| challenges::view(app, open_lab, pursuit, index))
                        .chain([challenges::onward(app, lab)])
                        .collect(),
                ),
                section("stack", "What this model leaves out", vec![paragraph("", lab.leaves_out)]),
                further,
                challenges::goal_bar(app, open_lab, pursuit),
            ],
        )],
    )
}

/// A lab inside a lesson. `link` is its link without `#/lab/`.
pub fn embedded(app: App, link_text: &str) -> AnyView {
    let (id, query) = link_text.split_once('?').unwrap_or((link_text, ""));
    each(OpenLab::new(app, id, Query::parse(query), link_text), |open_lab| {
        let open = live(move || link("button small", "Open the lab and its challenges", &open_lab.route()));
        group(
            "embedded lab",
            vec![paragraph("part-title", &format!("Lab: {}", open_lab.lab.title)), open_lab.view(), open],
        )
    })
}
