//! The document around the app: its address, focus, and what the packaging step wrote into it.

use gloo_events::{EventListener, EventListenerOptions};
use leptos::prelude::{document, request_animation_frame, window};
use warpwise::route::Route;
use wasm_bindgen::JsCast;
use web_sys::{
    FocusOptions, HtmlElement, ScrollBehavior, ScrollIntoViewOptions, ScrollLogicalPosition, ScrollToOptions,
};

use super::{device, taps, visit};

/// The page for failures has a `main` too.
pub const MAIN: &str = "#app main";
/// A frame can come late, and by then the learner may be typing in the page.
const UNTOUCHED_MAIN: &str = "#app main:not(:has(:focus))";
/// A title and two lines. More would push most questions off a phone's screen.
const PEEK_PIXELS: f64 = 64.0;
/// The height of the bar at the bottom of the screen.
const BAR_PIXELS: f64 = 84.0;
const LINE_PIXELS: f64 = 28.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Edition {
    Hosted,
    OneFile,
    /// A debug build, which has no service worker to get in the way of reloading.
    Development,
}

pub fn edition() -> Edition {
    match build_detail("edition").as_str() {
        "hosted" => Edition::Hosted,
        "one-file" => Edition::OneFile,
        _ => Edition::Development,
    }
}

/// Whether this is the app's page, but of another build.
pub fn names_another_build(html: &str) -> bool {
    html.contains("data-wasm=") && !html.contains(&build_detail("version"))
}

/// They follow the page's own styles, and so win a tie.
pub fn add_styles(css: &str) {
    if let (Some(head), Ok(style)) = (element("head"), document().create_element("style")) {
        style.set_text_content(Some(css));
        drop(head.append_child(&style));
    }
}

pub(super) fn build_detail(name: &str) -> String {
    element("#build").and_then(|build| build.get_attribute(&format!("data-{name}"))).unwrap_or_default()
}

/// Differs from one build to the next. The one-file edition has no version.
pub fn build_name() -> String {
    build_detail("version") + &build_detail("wasm-bytes")
}

pub fn route() -> Route {
    Route::parse(&window().location().hash().unwrap_or_default())
}

pub fn push_route(route: &Route) {
    window().location().set_hash(&route.to_string()).ok();
}

/// Changes the address without a history entry or a `hashchange`.
pub fn replace_route(route: &Route) {
    // Safari throws after 100 calls in quick succession, and then a later call sets it right.
    window()
        .history()
        .and_then(|history| history.replace_state_with_url(&history.state()?, "", Some(&route.to_string())))
        .ok();
}

pub fn address() -> String {
    window().location().href().unwrap_or_default()
}

pub fn reload() {
    window().location().reload().ok();
}

/// Has the browser ask before the page is closed or reloaded, whenever `would_lose_work` holds.
pub fn ask_before_leaving(would_lose_work: impl Fn() -> bool + 'static) {
    let ask = move |event: &web_sys::Event| {
        if would_lose_work() {
            event.prevent_default();
            // Chrome before 119 needs this instead.
            js_sys::Reflect::set(event, &"returnValue".into(), &true.into()).ok();
        }
    };
    EventListener::new_with_options(
        &window(),
        "beforeunload",
        EventListenerOptions::enable_prevent_default(),
        ask,
    )
    .forget();
}

pub fn print() {
    window().print().ok();
}

pub fn element(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()?.map(JsCast::unchecked_into)
}

/// Once the view has been drawn, focuses the first match and scrolls no more than it takes to show it.
pub fn focus(selector: &str) {
    focus_then(selector, |element| scroll_to(element, ScrollLogicalPosition::Nearest));
}

pub fn focus_at_top(selector: &str) {
    focus_then(selector, |element| scroll_to(element, ScrollLogicalPosition::Start));
}

/// Glides just far enough to show the first lines, so that what stands above stays in sight.
pub fn focus_and_peek(selector: &str) {
    focus_then(selector, |element| {
        let place = element.get_bounding_client_rect();
        glide_by((place.top() + place.height().min(PEEK_PIXELS) - floor()).max(0.0));
    });
}

/// Glides at most a screen toward the end of the first match. Gives whether any of it was still below.
pub fn read_on(selector: &str) -> bool {
    let below =
        element(selector).map_or(0.0, |element| element.get_bounding_client_rect().bottom() - floor());
    let is_unread = below > LINE_PIXELS / 2.0;
    if is_unread {
        glide_by((below + LINE_PIXELS).min(floor() - BAR_PIXELS - LINE_PIXELS));
    }
    is_unread
}

/// Where the bar at the bottom begins.
fn floor() -> f64 {
    window().inner_height().ok().and_then(|height| height.as_f64()).unwrap_or_default() - BAR_PIXELS
}

fn glide_by(pixels: f64) {
    let options = ScrollToOptions::new();
    options.set_top(pixels);
    options.set_behavior(if device::prefers_reduced_motion() {
        ScrollBehavior::Instant
    } else {
        ScrollBehavior::Smooth
    });
    window().scroll_by_with_scroll_to_options(&options);
}

fn focus_then(selector: &str, scroll: fn(&HtmlElement)) {
    let selector = selector.to_string();
    request_animation_frame(move || {
        if let Some(element) = element(&selector) {
            let options = FocusOptions::new();
            options.set_prevent_scroll(true);
            let position = window().scroll_y().unwrap_or_default();
            element.focus_with_options(&options).ok();
            // Chrome on Android ignores the option.
            if window().scroll_y() != Ok(position) {
                window().scroll_to_with_x_and_y(0.0, position);
            }
            scroll(&element);
        }
    });
}

fn scroll_to(element: &HtmlElement, position: ScrollLogicalPosition) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(position);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

/// Focuses a page just drawn, and scrolls to its top or to where it was left.
pub fn arrive() {
    taps::raise_shield();
    scroll_to_top();
    let position = visit::scroll_position();
    // A position is right only if all that is above it is laid out, which the styles otherwise put off.
    element("body").map(|body| body.toggle_attribute_with_force("data-returned", position > 0.0));
    focus_then(UNTOUCHED_MAIN, |_| window().scroll_to_with_x_and_y(0.0, visit::scroll_position()));
}

/// In the first second of a start from the cache, with no scroll position to go back to.
pub fn is_starting() -> bool {
    element("html.starting").is_some() && visit::scroll_position() == 0.0
}

/// Once what is being drawn now has reached the screen.
pub fn after_first_paint(act: impl FnOnce() + 'static) {
    request_animation_frame(|| request_animation_frame(act));
}

/// For a view that replaces the whole page without a change of address.
pub fn start_over() {
    taps::raise_shield();
    scroll_to_top();
    focus_then(UNTOUCHED_MAIN, |_| scroll_to_top());
}

/// Once the view has been drawn, scrolls to the first match, leaving the focus where it is.
pub fn reveal(selector: &'static str) {
    request_animation_frame(move || element(selector).iter().for_each(|element| element.scroll_into_view()));
}

pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// Swaps the app for the plain message in index.html.
pub fn show_failure(detail: &str) {
    if let (Some(failure), Some(text)) = (element("#failure"), element("#failure-detail")) {
        text.set_text_content(Some(detail));
        failure.set_hidden(false);
    }
    ["#app", "#splash"].into_iter().filter_map(element).for_each(|part| part.remove());
}
