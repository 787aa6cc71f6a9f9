//! The app's one modal dialog: a sheet from the bottom on a phone.

use std::sync::Arc;

use leptos::html;
use leptos::prelude::*;

use super::app::{App, Dialog};
use super::icons::Icon;
use super::widgets::{button, each, group, live, paragraph, tool, words};
use crate::browser::taps;

pub fn open(app: App, title: &str, contents: impl Fn() -> AnyView + Send + Sync + 'static) {
    taps::raise_shield();
    app.dialog.set(Some(Dialog { title: title.into(), contents: Arc::new(contents) }));
}

pub fn close(app: App) {
    if app.dialog.read_untracked().is_some() {
        taps::raise_shield();
        app.dialog.set(None);
    }
}

/// Asks before doing something that cannot be undone.
pub fn confirm(
    app: App,
    title: &str,
    warning: String,
    verb: &'static str,
    act: impl Fn() + Copy + Send + Sync + 'static,
) {
    open(app, title, move || {
        let go_ahead = button("button primary", verb, move || {
            close(app);
            act();
        });
        group(
            "stack",
            vec![
                paragraph("", &warning),
                group("buttons", vec![button("button", "Go back", move || close(app)), go_ahead]),
            ],
        )
    });
}

#[component]
pub fn Modal() -> impl IntoView {
    let app: App = expect_context();
    let element = NodeRef::<html::Dialog>::new();
    Effect::new(move || {
        let Some(element) = element.get() else { return };
        element.close();
        if app.dialog.read().is_some() {
            // After the contents are drawn, so that the browser has something to focus.
            request_animation_frame(move || {
                drop(app.dialog.read_untracked().is_some().then(|| element.show_modal()))
            });
        }
    });
    let contents = move |Dialog { title, contents }| {
        view! {
            <header><h2 id="dialog-title">{words(&title)}</h2>{tool("tool", Icon::Close, "Close", move || close(app))}</header>
            <div class="dialog-body">{untrack(|| contents())}</div>
        }
        .into_any()
    };
    // Only a click on the backdrop has the dialog itself as its target.
    let close_on_backdrop = move |event: web_sys::MouseEvent| {
        if event.target() == event.current_target() {
            close(app);
        }
    };
    view! {
        <dialog node_ref=element aria-labelledby="dialog-title" on:cancel=move |_: web_sys::Event| close(app) on:click=close_on_backdrop>
            {live(move || each(app.dialog.get(), contents))}
        </dialog>
    }
}
