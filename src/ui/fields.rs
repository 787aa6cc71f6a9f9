//! Form controls. Each reads its value through a signal, so it keeps its focus when the value changes.

use std::ops::RangeInclusive;

use leptos::prelude::*;
use warpwise::progress::Day;
use warpwise::quantity;

use super::widgets::{each, span, words};
use crate::browser::files;

/// One of several, as a row of chips.
pub fn radios(
    legend: &'static str,
    labels: Vec<String>,
    chosen: Signal<Option<usize>>,
    choose: Callback<usize>,
) -> AnyView {
    let chip = |(index, label): (usize, String)| {
        view! {
            <label class="chip">
                <input type="radio" name=legend prop:checked=move || chosen.get() == Some(index) on:change=move |_| choose.run(index) />
                {span("", &label)}
            </label>
        }
        .into_any()
    };
    fieldset("chips", legend, each(labels.into_iter().enumerate(), chip))
}

pub fn fieldset(class: &'static str, legend: &str, controls: AnyView) -> AnyView {
    view! { <fieldset><legend>{words(legend)}</legend><div class=class>{controls}</div></fieldset> }
        .into_any()
}

pub fn checkbox(class: &'static str, label: AnyView, is_on: Signal<bool>, set: Callback<bool>) -> AnyView {
    view! {
        <label class=class>
            <input type="checkbox" prop:checked=move || is_on.get() on:change=move |event| set.run(event_target_checked(&event)) />
            {label}
        </label>
    }
    .into_any()
}

pub fn select(
    label: &str,
    labels: Vec<String>,
    chosen: Signal<Option<usize>>,
    choose: Callback<usize>,
) -> AnyView {
    let option = |(index, label): (usize, String)| {
        view! { <option value=index.to_string() prop:selected=move || chosen.get() == Some(index)>{label}</option> }.into_any()
    };
    let change = move |event| choose.run(event_target_value(&event).parse().unwrap_or_default());
    field(
        label,
        view! { <select on:change=change>{each(labels.into_iter().enumerate(), option)}</select> }.into_any(),
    )
}

pub fn field(label: &str, control: AnyView) -> AnyView {
    view! { <label class="field">{span("field-label", label)}{control}</label> }.into_any()
}

/// A whole number, or none when left empty. One out of range is refused with the reason.
pub fn whole_number(
    label: &str,
    when_empty: &str,
    range: RangeInclusive<u32>,
    value: Signal<Option<u32>>,
    set: Callback<Option<u32>>,
) -> AnyView {
    whole_quantity(label, "", when_empty, range, value, set)
}

fn read_whole(text: &str, unit: &str) -> Option<u32> {
    if unit == "min" {
        return quantity::minutes::whole_minutes(text);
    }
    let number = quantity::read(text, unit).ok();
    number.filter(|number| number.fract() == 0.0 && *number >= 0.0).map(|number| number as u32)
}

/// The same for a number of some unit, which may be typed too.
pub fn whole_quantity(
    label: &str,
    unit: &'static str,
    when_empty: &str,
    range: RangeInclusive<u32>,
    value: Signal<Option<u32>>,
    set: Callback<Option<u32>>,
) -> AnyView {
    let (fault, is_focused) = (RwSignal::new(String::new()), RwSignal::new(false));
    let shown = unless_edited(value, Signal::derive(move || is_focused.get() || !fault.read().is_empty()));
    let reading = RwSignal::new(String::new());
    let before_typing = StoredValue::new(value.get_untracked());
    let enter = move |event| {
        let text = event_target_value(&event);
        let typed = read_whole(&text, unit);
        let is_valid = text.trim().is_empty() || typed.is_some_and(|value| range.contains(&value));
        // On the way to 700, both 7 and 70 were valid, and neither was meant.
        let meant = if is_valid { typed } else { before_typing.get_value() };
        let reworded = typed.filter(|typed| is_valid && typed.to_string() != text.trim());
        reading.set(reworded.map(|typed| format!("Taken as {typed}.")).unwrap_or_default());
        fault.set(if is_valid {
            String::new()
        } else {
            let kept = meant.map(|kept| format!(" It stays at {kept}.")).unwrap_or_default();
            format!("Give a whole number from {} to {}.{kept}", range.start(), range.end())
        });
        if meant != value.get_untracked() {
            set.run(meant);
        }
    };
    let focus = move |_| {
        before_typing.set_value(value.get_untracked());
        is_focused.set(true);
    };
    // A value set from elsewhere takes the place of a refused one.
    let current = Memo::new(move |_| value.get());
    Effect::new(move || {
        current.track();
        if !is_focused.get_untracked() {
            fault.set(String::new());
            reading.set(String::new());
        }
    });
    let input = view! {
        <input
            type="text"
            inputmode="numeric"
            autocomplete="off"
            placeholder=when_empty.to_string()
            prop:value=move || shown.get()
            on:focus=focus
            on:blur=move |_| is_focused.set(false)
            aria-invalid=move || (!fault.read().is_empty()).to_string()
            on:input=enter
        />
    };
    view! {
        <div>
            {field(label, input.into_any())}
            <p class="fault" aria-live="polite">{move || fault.get()}</p>
            <p class="hint" aria-live="polite">{move || reading.get()}</p>
        </div>
    }
    .into_any()
}

/// A date, or none while the field is empty or half filled in.
pub fn date(label: &str, earliest: Day, value: Signal<Option<Day>>, set: Callback<Option<Day>>) -> AnyView {
    let is_focused = RwSignal::new(false);
    let shown = unless_edited(value, is_focused.into());
    let enter = move |event| {
        let day = Day::parse(&event_target_value(&event));
        if day != value.get_untracked() {
            set.run(day);
        }
    };
    let input = view! {
        <input
            type="date"
            min=earliest.to_string()
            prop:value=move || shown.get()
            on:focus=move |_| is_focused.set(true)
            on:blur=move |_| is_focused.set(false)
            on:change=enter
        />
    };
    field(label, input.into_any())
}

/// The value as a field shows it. What is being typed is left alone, even if it is not yet valid.
fn unless_edited<T: ToString + Clone + Send + Sync + 'static>(
    value: Signal<Option<T>>,
    is_edited: Signal<bool>,
) -> RwSignal<String> {
    let shown = RwSignal::new(String::new());
    Effect::new(move || {
        if !is_edited.get() {
            shown.set(value.get().map(|value| value.to_string()).unwrap_or_default())
        }
    });
    shown
}

/// A text input that the phone leaves alone: no autocorrect, capitals or suggestions.
pub fn plain_input(
    kind: &'static str,
    keypad: &'static str,
    placeholder: &str,
    value: Signal<String>,
    set: Callback<String>,
) -> AnyView {
    view! {
        <input
            type=kind
            inputmode=keypad
            placeholder=placeholder.to_string()
            autocomplete="off"
            autocapitalize="off"
            spellcheck="false"
            maxlength="200"
            prop:value=move || value.get()
            on:input=move |event| set.run(event_target_value(&event))
        />
    }
    .attr("autocorrect", "off")
    .into_any()
}

/// Text of any length. The value is read once, so the caller rebuilds the field to change it.
pub fn text_area(label: &str, rows: u8, initial: &str, set: Callback<String>) -> AnyView {
    let area = view! { <textarea rows=rows.to_string() prop:value=initial.to_string() on:input=move |event| set.run(event_target_value(&event))></textarea> };
    field(label, area.into_any())
}

pub fn file_button(label: &str, choose: Callback<web_sys::File>) -> AnyView {
    let change =
        move |event| files::take_chosen(&event_target(&event)).into_iter().for_each(|file| choose.run(file));
    view! { <label class="button"><input type="file" class="unseen" on:change=change />{words(label)}</label> }.into_any()
}
