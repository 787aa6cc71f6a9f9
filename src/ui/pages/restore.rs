//! Restoring a backup: choosing it, seeing what it would do, and being told what it did.

use leptos::prelude::*;
use leptos::task::spawn_local;
use warpwise::decks::{self, Choices, DeckChanges};
use warpwise::progress::Aim;
use warpwise::progress::backup::{BackupError, Contents, MAX_BYTES};
use warpwise::study::{RestoreEffects, Scope, Settings};

use crate::browser::{clock, files};
use crate::ui::app::App;
use crate::ui::decks::restore_changes;
use crate::ui::dialog;
use crate::ui::fields::{fieldset, file_button, text_area};
use crate::ui::notices::{alert, notice};
use crate::ui::phrases::count;
use crate::ui::widgets::{
    button, each, group, list, live, nothing, paragraph, section, subheading, titled, words,
};

#[derive(Clone)]
enum Outcome {
    Done(String),
    Partly(String),
    Refused(String),
}

type Report = RwSignal<Option<Outcome>>;

pub fn view(app: App) -> AnyView {
    let report: Report = RwSignal::new(None);
    let choose = Callback::new(move |file: web_sys::File| {
        spawn_local(async move {
            let text = match file.size() > MAX_BYTES as f64 {
                true => Err(BackupError::TooLarge.to_string()),
                false => files::read_text(&file).await.ok_or("The file could not be read.".into()),
            };
            if let Err(cause) = text.and_then(|text| offer(app, &text, report)) {
                report.try_set(Some(Outcome::Refused(cause)));
            }
        });
    });
    let paste = button("button", "Paste a backup", move || ask_for_paste(app, report));
    section(
        "card stack",
        "Restore",
        vec![
            paragraph(
                "",
                "Restoring combines a backup with what is here, so you can join your phone and laptop as often as you like. It first shows what it would add and change.",
            ),
            group("buttons", vec![file_button("Restore from a file", choose), paste]),
            shown(report),
        ],
    )
}

fn shown(report: Report) -> AnyView {
    let message = move || {
        each(report.get(), |outcome| match outcome {
            Outcome::Done(message) => notice("notice right", &message, vec![]),
            Outcome::Partly(message) => alert(&message, vec![]),
            Outcome::Refused(cause) => {
                alert(&format!("That could not be restored, and nothing has changed. {cause}"), vec![])
            }
        })
    };
    view! { <div aria-live="polite">{live(message)}</div> }.into_any()
}

fn ask_for_paste(app: App, report: Report) {
    dialog::open(app, "Paste a backup", move || {
        let (pasted, refusal): (_, Report) = (RwSignal::new(String::new()), RwSignal::new(None));
        let read = move || {
            if let Err(cause) = offer(app, &pasted.get_untracked(), report) {
                refusal.set(Some(Outcome::Refused(cause)));
            }
        };
        let area = text_area("The copied backup", 5, "", Callback::new(move |text| pasted.set(text)));
        group("stack", vec![area, shown(refusal), button("button primary large", "Continue", read)])
    });
}

fn offer(app: App, text: &str, report: Report) -> Result<(), String> {
    let backup = app.peek(|learner| learner.read_backup(text)).map_err(|refusal| refusal.to_string())?;
    let effects = app.change(|learner| learner.preview_restore(&backup));
    if effects.decks == Err(decks::DeckError::Unusable) {
        return Err(decks::DeckError::Unusable.to_string());
    }
    if effects.is_nothing() {
        dialog::close(app);
        report.try_set(Some(Outcome::Done("Everything in that backup was already here.".into())));
    } else {
        report.try_set(None);
        dialog::open(app, "Restore this backup?", move || preview(app, &backup, &effects, report));
    }
    Ok(())
}

fn preview(app: App, backup: &Contents, effects: &RestoreEffects, report: Report) -> AnyView {
    let own_aim = app.history().settings.aim();
    let has_own_aim = own_aim != Settings::default().aim();
    let aim = RwSignal::new(effects.other_aim.clone().filter(|_| !has_own_aim).unwrap_or(own_aim.clone()));
    let (mut added, changed) = (additions(effects), changes(effects));
    let question = match &effects.other_aim {
        Some(other) if has_own_aim => {
            let options = [("Keep this device's", own_aim), ("Use the backup's", other.clone())];
            fieldset(
                "stack",
                "The two have different goals",
                each(options, |option| aim_option(app, option, aim)),
            )
        }
        other => {
            added.extend(other.iter().map(|other| format!("its goal: {}", described(app, other))));
            nothing()
        }
    };
    let (backup, choices) = (StoredValue::new(backup.clone()), RwSignal::new(Choices::default()));
    let go_ahead = move || {
        let (backup, aim, choices) = (backup.get_value(), aim.get_untracked(), choices.get_untracked());
        dialog::close(app);
        report.try_set(Some(restore(app, backup, aim, &choices)));
    };
    let part = |title: &str, lines: Vec<String>| match lines.is_empty() {
        true => nothing(),
        false => group(
            "effects",
            vec![subheading(title), list("", lines.iter().map(|line| words(line)).collect())],
        ),
    };
    let refused = effects.decks.as_ref().err().map(|cause| format!("Its decks will be left out. {cause}"));
    let own_decks = effects.decks.as_ref().ok().filter(|changes| !changes.is_empty());
    let is_quiet = added.is_empty()
        && changed.is_empty()
        && effects.other_aim.is_none()
        && effects.decks == Ok(DeckChanges::default());
    group(
        "stack",
        vec![
            part("It adds", added),
            part("It changes", changed),
            each(own_decks, |changes| {
                group("effects", vec![subheading("In your decks"), restore_changes(changes, choices)])
            }),
            each(
                is_quiet.then_some("It adds only older records, and changes nothing that you can see."),
                |text| paragraph("", text),
            ),
            each(refused, |message| notice("notice note", &message, vec![])),
            question,
            group(
                "buttons",
                vec![
                    button("button", "Go back", move || dialog::close(app)),
                    button("button primary", "Restore", go_ahead),
                ],
            ),
        ],
    )
}

fn aim_option(app: App, (title, own): (&str, Aim), chosen: RwSignal<Aim>) -> AnyView {
    let (label, is_chosen) = (titled(title, &described(app, &own)), chosen.get_untracked() == own);
    view! {
        <label class="check">
            <input type="radio" name="goal" prop:checked=is_chosen on:change=move |_| chosen.set(own.clone()) />
            {label}
        </label>
    }
    .into_any()
}

fn described(app: App, aim: &Aim) -> String {
    let catalog = app.catalog.get_untracked();
    let day = aim.exam_day.map_or("no exam date".into(), |day| format!("exam on {}", day.long()));
    format!(
        "{}, {day}, {} a day",
        Scope::new(&catalog, &aim.goal).title(),
        count(aim.minutes.into(), "minute")
    )
}

fn restore(app: App, backup: Contents, aim: Aim, choices: &Choices) -> Outcome {
    let changes_aim = app.peek(|learner| learner.history().settings.aim() != aim);
    let effects = match app.change(|learner| learner.restore_choosing(backup, aim, choices, clock::now())) {
        Ok(effects) => effects,
        Err(_) => return Outcome::Refused("It does not fit in the browser's storage.".into()),
    };
    let (mut done, mut changed) = (additions(&effects), changes(&effects));
    let own = effects.decks.clone().unwrap_or_default();
    done.extend(counted(&[
        (own.added.len() + own.brought_back.len(), "deck", ""),
        (own.questions_added + own.questions_brought_back.len(), "question", " of your own"),
        (own.to_bin.len(), "recently deleted deck", ""),
    ]));
    changed.extend(counted(&[
        (own.renamed.len(), "deck name", ""),
        (own.questions_changed, "question", " of your own"),
    ]));
    done.extend(changes_aim.then(|| "its goal".into()));
    let mut sentences = Vec::new();
    sentences.extend((!done.is_empty()).then(|| format!("Restored {}.", done.join(", "))));
    sentences.extend((!changed.is_empty()).then(|| format!("Changed: {}.", changed.join("; "))));
    let kept = own.revisions.len() - own.questions_changed;
    sentences.extend((kept > 0).then(|| format!("Kept your version of {}.", count(kept, "question"))));
    match effects.decks {
        Err(cause) => {
            sentences.push(format!("Its decks were not restored. {cause}"));
            Outcome::Partly(sentences.join(" "))
        }
        Ok(_) if sentences.is_empty() => Outcome::Done("The backup had nothing new for this device.".into()),
        Ok(_) => Outcome::Done(sentences.join(" ")),
    }
}

fn counted(counts: &[(usize, &str, &str)]) -> Vec<String> {
    let phrase = |&(number, noun, rest): &(usize, &str, &str)| format!("{}{rest}", count(number, noun));
    counts.iter().filter(|(number, ..)| *number > 0).map(phrase).collect()
}

fn additions(effects: &RestoreEffects) -> Vec<String> {
    counted(&[
        (effects.answers, "answer", ""),
        (effects.mocks, "mock result", ""),
        (effects.exercises, "solved exercise", ""),
        (effects.marks_set, "mark", " (flags, lessons read and the like)"),
        (
            effects.drafts_added,
            "unfinished item",
            " (drafts, programs, places in lessons and mocks under way)",
        ),
    ])
}

fn changes(effects: &RestoreEffects) -> Vec<String> {
    let mut lines = counted(&[
        (effects.answers_undone, "answer", " undone on the other device"),
        (effects.marks_cleared, "mark", " cleared on the other device"),
        (effects.drafts_replaced, "unfinished item", " replaced by a later version"),
    ]);
    lines.extend(effects.changes_limits.then(|| "your daily limits and target retention".into()));
    lines
}
