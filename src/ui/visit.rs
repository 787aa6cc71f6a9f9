//! State that outlives its view, so that Back and a redraw find a page as it was left.

use std::any::Any;
use std::cell::RefCell;

use leptos::prelude::*;

use super::app::App;
use crate::browser::visit;

/// Chromium and Firefox keep as many entries in a tab's history.
const VISITS_KEPT: usize = 50;

struct Visit {
    id: u32,
    values: Vec<(String, Box<dyn Any>)>,
}

thread_local! {
    /// The latest is last.
    static VISITS: RefCell<Vec<Visit>> = RefCell::default();
}

/// A signal that belongs to the current entry of the browser's history. `name` tells it from the page's others.
pub fn remembered<T: Send + Sync + 'static>(name: &str, initial: impl FnOnce() -> T) -> RwSignal<T> {
    let known = with_values(|values| {
        values.iter().find_map(|(known, value)| value.downcast_ref().filter(|_| known == name).cloned())
    });
    let signal: ArcRwSignal<T> = known.unwrap_or_else(|| {
        let signal = ArcRwSignal::new(initial());
        with_values(|values| values.push((name.into(), Box::new(signal.clone()))));
        signal
    });
    signal.into()
}

/// One that a reload finds too. `pack` makes a number of it, which is 0 for its first value.
pub fn kept<T: Send + Sync + 'static>(
    app: App,
    name: String,
    pack: impl Fn(&T) -> u8 + 'static,
    unpack: impl FnOnce(u8) -> T,
) -> RwSignal<T> {
    // The note's other bits say whose it is.
    let owner = visit::id() as i32 & !0xff;
    let noted = move |name: &str| {
        app.peek(|learner| learner.note(name)).filter(|note| note & !0xff == owner).unwrap_or_default() as u8
    };
    let signal = remembered(&name, || unpack(noted(&name)));
    Effect::new(move || {
        let packed = pack(&signal.read());
        if packed != noted(&name) {
            app.peek(|learner| learner.set_note(&name, owner | i32::from(packed)));
        }
    });
    signal
}

/// A place in a list of choices, which starts at the first.
pub fn kept_place(app: App, name: &str) -> RwSignal<usize> {
    kept(app, name.into(), |&place| u8::try_from(place).unwrap_or_default(), usize::from)
}

fn with_values<T>(use_them: impl FnOnce(&mut Vec<(String, Box<dyn Any>)>) -> T) -> T {
    let mut current = take_current();
    let outcome = use_them(&mut current.values);
    VISITS.with_borrow_mut(|visits| visits.push(current));
    outcome
}

fn take_current() -> Visit {
    let id = visit::id();
    VISITS.with_borrow_mut(|visits| {
        let known = visits.iter().position(|visit| visit.id == id).map(|index| visits.remove(index));
        if visits.len() > VISITS_KEPT {
            visits.remove(0);
        }
        known.unwrap_or(Visit { id, values: Vec::new() })
    })
}
