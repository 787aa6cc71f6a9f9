//! A first visit: one tap chooses the goal and opens a question.

use leptos::prelude::*;
use warpwise::bank::Showcase;
use warpwise::decks::DeckPage;
use warpwise::route::Route;
use warpwise::study::packs::Goal;

use crate::ui::app::App;
use crate::ui::notices;
use crate::ui::phrases::count;
use crate::ui::text::diagram;
use crate::ui::widgets::{
    each, group, heading, link, link_around, list, nothing, paragraph, row, section, span, words,
};

/// With no `goal`, for the learner's own.
pub fn ask_when(goal: Option<&String>) -> AnyView {
    let answer = |label, days| link("button small", label, &Route::When { goal: goal.cloned(), days });
    let answers = vec![answer("Tonight", Some(0)), answer("Tomorrow", Some(1)), answer("Later", None)];
    group("when", vec![paragraph("", "When is your test?"), group("buttons even", answers)])
}

pub fn view(app: App, goals: &[Goal], under_way: AnyView) -> AnyView {
    let catalog = app.catalog();
    let goals = goals.iter().map(|Goal { id, title, description, questions }| {
        // A track made of uploaded files has only the tagline, which is already the heading.
        let detail =
            if *description == catalog.tagline { &count(*questions, "question") } else { description };
        let when = if catalog.set_index(id).is_some() { ask_when(Some(id)) } else { nothing() };
        vec![row(title, detail, nothing(), &Route::Start(id.clone())), when].into_any()
    });
    let title = if catalog.tagline.is_empty() { &catalog.title } else { &catalog.tagline };
    group(
        "page welcome",
        vec![
            heading("", title),
            paragraph("lead", &catalog.description),
            each(&catalog.showcase, showcase),
            under_way,
            notices::bring_progress_hint(),
            section("stack", "What are you studying for?", vec![list("rows goals", goals.collect())]),
            link("minor", "Or paste your own questions", &Route::Decks(DeckPage::List)),
            notices::install_hint(app),
            view! {
                <p class="small muted">
                    {words("No account needed: progress stays on this device. Studied here before? ")}
                    {link("", "Restore a backup", &Route::Settings)}
                </p>
            }
            .into_any(),
            notices::offline_status(app),
        ],
    )
}

fn showcase(Showcase { svg, description, label, link }: &Showcase) -> AnyView {
    link_around("showcase", vec![diagram(svg, description), span("", label)].into_any(), &Route::parse(link))
}
