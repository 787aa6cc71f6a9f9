//! The Leptos views. They stay thin: what they decide is decided in the core.

mod anchors;
mod app;
mod charts;
mod code;
mod decks;
mod dialog;
mod fields;
mod figure;
mod icons;
mod interview;
mod keys;
mod lab;
mod notices;
mod pages;
mod parts;
mod phrases;
mod program;
mod question;
mod scope_picker;
mod searching;
mod shell;
mod shortcuts;
mod text;
mod visit;
mod waiting;
mod widgets;

use leptos::prelude::*;
use shell::Shell;
use warpwise::study::packs::Outline;

use crate::browser::{self, page};

pub fn mount(outline: Outline) {
    browser::visit::remember_scrolling();
    browser::taps::follow();
    leptos::mount::mount_to_body(move || {
        provide_context(app::State::start(outline, parts::load));
        view! { <Shell /> }
    });
    if let Some(splash) = page::element("#splash") {
        splash.remove();
    }
}
