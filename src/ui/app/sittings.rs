//! Starting, keeping and ending sessions and mocks.

use leptos::prelude::*;
use warpwise::bank::ItemId;
use warpwise::route::Route;
use warpwise::study::exam::Exam;
use warpwise::study::session::{Purpose, Session};
use warpwise::study::sittings::{Saved, Sitting};

use super::{App, State, new_id};
use crate::browser::{clock, device, storage, taps};

impl State {
    /// What can be taken up again, the latest first. It follows other tabs too.
    pub fn resumable(self: App) -> Memo<Vec<Saved>> {
        Memo::new(move |_| {
            self.synced.track();
            let catalog = self.catalog();
            self.read(|learner| learner.resumable(&catalog))
        })
    }

    pub fn save_sitting(&self, id: ItemId, sitting: Sitting) {
        self.change(|learner| learner.keep_sitting(Saved { id, at: clock::now().seconds, sitting }));
    }

    /// Stores a new session or mock.
    pub fn begin_sitting(&self, sitting: Sitting) -> ItemId {
        let id = new_id();
        // Its page is not drawn until the address has changed, and a second click would begin another.
        taps::raise_shield();
        self.change(|learner| learner.sittings.drop_old_sessions());
        self.save_sitting(id, sitting);
        storage::ask_to_persist();
        id
    }

    /// Stores a new session, and gives its page.
    pub fn new_session(&self, title: String, purpose: Purpose, questions: &[ItemId]) -> Route {
        let session = Session::new(title, purpose, questions, &mut device::rng());
        Route::Session(self.begin_sitting(Sitting::Session(session)))
    }

    /// `change` is given the time. Nothing changes after the deadline, even if the page slept through it.
    pub fn change_mock(&self, id: ItemId, change: &dyn Fn(&mut Exam, u32)) {
        let now = clock::now().seconds;
        if self.change(|learner| learner.change_mock(id, now, &|exam| change(exam, now))).is_none() {
            self.sync();
        }
    }

    pub fn hand_in(&self, id: ItemId) {
        let Some(exam) = self.peek(|learner| learner.mock(id)) else { return };
        let end = clock::moment_at(exam.end(clock::now().seconds));
        let events = exam.hand_in(id, &self.catalog.get_untracked(), end);
        self.change(|learner| learner.finish_exam(id, events));
    }

    /// Whether they are open or not.
    pub fn hand_in_overdue_mocks(&self, now: u32) {
        for saved in self.peek(|learner| learner.resumable(&self.catalog.read_untracked())) {
            if saved.exam().is_some_and(|exam| exam.is_over(now)) {
                self.hand_in(saved.id);
            }
        }
    }
}
