//! Backing up and resetting.

use leptos::prelude::*;
use leptos::task::spawn_local;
use warpwise::progress::Day;
use warpwise::study::Learner;

use super::restore;
use crate::browser::files;
use crate::ui::app::App;
use crate::ui::dialog;
use crate::ui::notices::LAST_BACKUP;
use crate::ui::widgets::{button, group, nothing, paragraph, section};

fn file_name(app: App, extension: &str) -> String {
    format!("{}-backup-{}.{extension}", app.catalog.get_untracked().id, app.date.get_untracked())
}

fn conclude(app: App, is_done: bool, success: &str, failure: &str) {
    if is_done {
        app.set_note(LAST_BACKUP, app.today.get_untracked().0);
    }
    app.show_toast(if is_done { success } else { failure });
}

pub fn download(app: App) {
    let is_done =
        files::download(&file_name(app, "json"), "application/json", &app.peek(Learner::backup)).is_ok();
    conclude(app, is_done, "The backup is in your downloads.", "The download failed. Try Copy instead.");
}

fn share(app: App) {
    spawn_local(async move {
        match files::share(&file_name(app, "txt"), &app.peek(Learner::backup)).await {
            Ok(false) => {}
            outcome => conclude(
                app,
                outcome.is_ok(),
                "Backup shared.",
                "Sharing failed. Download the backup instead.",
            ),
        }
    });
}

fn copy(app: App) {
    spawn_local(async move {
        let is_done = files::copy(&app.peek(Learner::backup)).await;
        conclude(
            app,
            is_done,
            "Backup copied.",
            "This browser would not allow copying. Download the backup instead.",
        );
    });
}

pub fn view(app: App) -> AnyView {
    let last = move || {
        app.note(LAST_BACKUP).map_or("You have made no backup on this device.".into(), |day| {
            format!("Last backup on this device: {}.", Day(day).long())
        })
    };
    vec![
        section(
            "card stack",
            "Backup",
            vec![
                view! { <p>"Your progress and decks are stored only in this browser. "{last}</p> }.into_any(),
                group(
                    "buttons",
                    vec![
                        button("button primary", "Back up", move || download(app)),
                        if files::can_share() {
                            button("button", "Share", move || share(app))
                        } else {
                            nothing()
                        },
                        button("button", "Copy", move || copy(app)),
                    ],
                ),
                paragraph("hint", "A backup holds every answer, but not your place in a half-done session."),
            ],
        ),
        restore::view(app),
    ]
    .into_any()
}

pub fn ask_to_reset(app: App) {
    dialog::open(app, "Reset all progress?", move || {
        let reset = move || {
            dialog::close(app);
            let outcome = app.change(Learner::reset);
            app.show_toast(&outcome.map_or_else(
                |full| format!("The reset did not finish. {full}"),
                |()| "Progress has been reset.".into(),
            ));
        };
        group(
            "stack",
            vec![
                paragraph(
                    "",
                    "This erases your answers, schedule, flags, mocks and goal from this browser. Only a backup can bring them back. Your own decks stay.",
                ),
                super::unfinished::lost_by_reset(app),
                button("button large", "Save a backup first", move || download(app)),
                group(
                    "buttons",
                    vec![
                        button("button", "Keep my progress", move || dialog::close(app)),
                        button("button danger", "Erase progress", reset),
                    ],
                ),
            ],
        )
    });
}
