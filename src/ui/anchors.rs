//! Links to a part of a long page. Routes ignore the `show` in their query.

use leptos::prelude::*;
use warpwise::route::Route;

use crate::browser::{page, visit};

pub fn link(class: &'static str, contents: AnyView, route: &Route, name: &str) -> AnyView {
    view! { <a class=class href=format!("{route}?show={name}")>{contents}</a> }.into_any()
}

/// Back finds the page where it was left instead.
pub fn target(name: &'static str, contents: AnyView) -> AnyView {
    if page::address().ends_with(&format!("?show={name}")) && visit::scroll_position() == 0.0 {
        page::focus_at_top(&format!("#{name}"));
    }
    view! { <div class="anchor" id=name tabindex="-1">{contents}</div> }.into_any()
}
