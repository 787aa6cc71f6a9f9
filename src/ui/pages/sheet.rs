//! A printable review sheet: questions with their answers, explanations and exam notes.

use leptos::prelude::*;
use warpwise::bank::{Choice, ItemId, Question};
use warpwise::route::Route;
use warpwise::study::Scope;
use warpwise::study::shuffle::{leans_on_options, shown_order};

use crate::browser::page as document;
use crate::ui::app::App;
use crate::ui::fields::checkbox;
use crate::ui::phrases::count;
use crate::ui::question::feedback;
use crate::ui::text::{line, text};
use crate::ui::widgets::{button, dead_end, each, group, link, list, page, paragraph, section, span};

/// With no scope, the questions that the learner has missed.
pub fn view(app: App, id: Option<String>) -> AnyView {
    let (catalog, history) = (app.catalog(), app.history());
    let cheat_sheet = id.clone().map(|id| Route::Cheat(Some(id)));
    let scope = id.map(|id| Scope::new(&catalog, &[id]));
    let is_wanted = |&(item, question): &(ItemId, &Question)| {
        history.may_study(item, question)
            && scope.as_ref().map_or_else(|| history.ever_missed(item), |scope| scope.contains(question))
    };
    let questions: Vec<&Question> =
        catalog.entries().filter(is_wanted).map(|(_, question)| question).collect();
    if questions.is_empty() {
        return dead_end(
            "Review sheet",
            if scope.is_some() {
                "The link names no part of this course."
            } else {
                "You have missed nothing yet. When you do, it will be gathered here."
            },
        );
    }
    let topic = |questions: &[&Question]| {
        let topic = &catalog.topics[questions[0].topic];
        section(
            "sheet-topic",
            &topic.title,
            vec![
                each(&topic.summary, |summary| paragraph("muted", summary)),
                each(questions, |question| entry(question)),
            ],
        )
    };
    let topics = each(questions.chunk_by(|a, b| a.topic == b.topic), topic);
    let has_lessons = questions.iter().any(|question| catalog.topics[question.topic].summary.is_some());
    let cheat_sheet = cheat_sheet.filter(|_| has_lessons);
    let which = if scope.is_some() { "" } else { " that you have ever missed" };
    let is_short = RwSignal::new(false);
    page(
        &format!("Review sheet: {}", scope.as_ref().map_or("your misses".into(), Scope::title)),
        vec![
            group(
                "buttons no-print",
                vec![
                    button("button primary", "Print", document::print),
                    each(cheat_sheet, |route| link("button", "Just the key facts", &route)),
                    paragraph(
                        "muted",
                        &format!("{}{which}, with answers", count(questions.len(), "question")),
                    ),
                ],
            ),
            checkbox(
                "check no-print",
                span("", "Keep it short: answers and exam notes only"),
                is_short.into(),
                Callback::new(move |is_on| is_short.set(is_on)),
            ),
            view! { <div class=move || if is_short.get() { "sheet short" } else { "sheet" }>{topics}</div> }
                .into_any(),
        ],
    )
}

fn entry(question: &Question) -> AnyView {
    let order = shown_order(&question.key, question.item().bits() as u32);
    let options = order.into_iter().filter_map(|index| question.key.choices().get(index));
    group(
        "recap",
        vec![
            text(&question.prompt),
            list(
                if leans_on_options(question) { "choices needed" } else { "choices" },
                options.map(|Choice { text, .. }| line(text)).collect(),
            ),
            feedback::part("part right", "Answer", feedback::key(&question.key)),
            feedback::explanation(question),
        ],
    )
}
