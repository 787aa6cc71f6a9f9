//! Keeps the second tap of a double tap from acting on what the first one brought up.

use gloo_events::{EventListener, EventListenerOptions};
use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use web_sys::MouseEvent;

/// Keeps the shield, which is inert until it is raised, over the place last tapped.
pub fn follow() {
    let move_shield = |event: &web_sys::Event| {
        // A click made by a key has no count of taps, and no place.
        let tap = event.dyn_ref::<MouseEvent>().filter(|click| click.detail() > 0);
        let place =
            tap.map_or(String::new(), |tap| format!("left:{}px;top:{}px", tap.client_x(), tap.client_y()));
        document().get_element_by_id("shield").map(|shield| shield.set_attribute("style", &place));
    };
    EventListener::new_with_options(
        &window(),
        "click",
        EventListenerOptions::run_in_capture_phase(),
        move_shield,
    )
    .forget();
}

/// Called when the screen is replaced, or a file is saved. Putting the shield into the page anew restarts its animation.
pub fn raise_shield() {
    if let Some((shield, body)) = document().get_element_by_id("shield").zip(document().body()) {
        body.append_child(&shield).ok();
    }
}
