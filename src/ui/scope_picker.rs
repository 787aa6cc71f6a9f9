//! Choosing sets, tracks, modules and topics.

use leptos::prelude::*;
use warpwise::study::Scope;

use crate::ui::app::App;
use crate::ui::fields::checkbox;
use crate::ui::widgets::{disclosure, each, group, nothing, span, titled};

pub fn view(app: App, ids: Signal<Vec<String>>, set: Callback<Vec<String>>, with_topics: bool) -> AnyView {
    let catalog = app.catalog();
    let choice = move |class, id: &str, label| choice(app, ids, set, class, id, label);
    let parts = move |track: usize| {
        let catalog = app.catalog();
        each(catalog.modules_in(track), |module| {
            let topics = catalog.topics_in(module).map(|topic| &catalog.topics[topic]);
            let is_split = with_topics && catalog.topics_in(module).count() > 1;
            let topics = if is_split {
                each(topics, |topic| choice("check nested", &topic.id, span("", &topic.title)))
            } else {
                nothing()
            };
            vec![
                choice("check", &catalog.modules[module].id, span("", &catalog.modules[module].title)),
                topics,
            ]
            .into_any()
        })
    };
    let tracks = each(catalog.tracks.iter().enumerate(), |(index, track)| {
        let summary = span("", if with_topics { "Modules and topics" } else { "Modules" });
        vec![
            choice("check", &track.id, titled(&track.title, "")),
            disclosure("aside nested", summary, move || parts(index)),
        ]
        .into_any()
    });
    let chosen = move || format!("Chosen: {}", Scope::new(&app.catalog(), &ids.read()).title());
    group(
        "picker",
        vec![
            each(&catalog.sets, |set| choice("check", &set.id, titled(&set.title, ""))),
            tracks,
            view! { <p class="hint">{chosen}</p> }.into_any(),
        ],
    )
}

/// The tick of one set, track, module or topic.
pub fn choice(
    app: App,
    ids: Signal<Vec<String>>,
    set: Callback<Vec<String>>,
    class: &'static str,
    id: &str,
    label: AnyView,
) -> AnyView {
    let id = StoredValue::new(id.to_string());
    let is_on = Signal::derive(move || Scope::includes(&app.catalog(), &ids.read(), &id.read_value()));
    let edit =
        move |is_on| set.run(Scope::edited(&app.catalog(), &ids.get_untracked(), &id.read_value(), is_on));
    checkbox(class, label, is_on, Callback::new(edit))
}
