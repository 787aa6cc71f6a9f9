//! The state that all pages share, and the events outside the app that change it.

mod late_code;
mod loading;
mod sittings;

use std::rc::Rc;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use gloo_events::EventListener;
pub use late_code::{CodeCode, PagesCode, PlannerCode, SearchCode};
use leptos::prelude::*;
use leptos::task::spawn_local;
pub use loading::{Part, Status};
use warpwise::bank::{ItemId, Library};
use warpwise::decks::{Change, Collection, DeckSummary};
use warpwise::exercises::Exercise;
use warpwise::playground::Playground;
use warpwise::progress::{
    Action, Day, Drafts, Entry, EventId, Mark, MemoryStorage, SavedDraft, Setting, Storage, TypedText,
};
use warpwise::route::Route;
use warpwise::study::packs::{Index, Outline};
use warpwise::study::{Catalog, DeckIndex, History, Learner};

use crate::browser::offline::Offline;
use crate::browser::{clock, device, files, page, storage};

const STORAGE_CHECK_PAUSE: Duration = Duration::from_millis(30);
const CLOCK_CHECK: Duration = Duration::from_secs(30);

pub type App = &'static State;

#[derive(Clone)]
pub struct Dialog {
    pub title: String,
    pub contents: Arc<dyn Fn() -> AnyView + Send + Sync>,
}

pub struct State {
    learner: StoredValue<Learner, LocalStorage>,
    pub is_storage_blocked: bool,
    pub route: RwSignal<Route>,
    pub outline: Outline,
    /// The first session of each goal whose opening has loaded.
    pub openings: StoredValue<Vec<(String, Vec<ItemId>)>>,
    /// The course as it was built, without the learner's decks.
    pub index: OnceLock<Index>,
    /// It comes with `Part::Code`.
    pub playground: OnceLock<Playground>,
    /// In the order of the library's list of them.
    pub exercises: OnceLock<Vec<Exercise>>,
    loader: loading::Loader,
    /// Those that have been asked for.
    parts: RwSignal<Vec<(Part, Status)>>,
    pub late_code: late_code::LateCode,
    is_house_kept: StoredValue<bool>,
    pub catalog: RwSignal<Arc<Catalog>>,
    pub decks: RwSignal<Arc<Collection>>,
    /// Stands in for `decks` until `Part::Decks`, if they are large.
    pub deck_index: StoredValue<Option<DeckIndex>>,
    /// What was last done to the decks, and the change that takes it back.
    pub deck_undo: RwSignal<Option<(String, Change)>>,
    pub library: RwSignal<Option<Arc<Library>>>,
    /// Fires after any change to the learner.
    changed: Trigger,
    /// Fires after another tab's work has been taken in.
    pub synced: Trigger,
    /// The study day, which turns at 04:00.
    pub today: RwSignal<Day>,
    /// The date on the wall, which turns at midnight.
    pub date: RwSignal<Day>,
    pub offline: RwSignal<Offline>,
    /// The host has a newer build, and no longer the parts that this one lacks.
    pub is_superseded: RwSignal<bool>,
    pub dialog: RwSignal<Option<Dialog>>,
    pub toast: RwSignal<String>,
}

impl State {
    pub fn start(outline: Outline, loader: loading::Loader) -> App {
        let local = storage::Local::open();
        let is_storage_blocked = local.is_none();
        let storage: Rc<dyn Storage> =
            local.map_or_else(|| Rc::new(MemoryStorage::default()) as _, |local| Rc::new(local) as _);
        let learner = Learner::open_partly(storage, &outline.course.id, new_id().bits());
        let decks = learner.shelf.collection().clone();
        let app: App = Box::leak(Box::new(Self {
            learner: StoredValue::new_local(learner),
            is_storage_blocked,
            route: RwSignal::new(page::route()),
            catalog: RwSignal::new(Arc::new(Catalog::unindexed(outline.course.clone()))),
            outline,
            openings: StoredValue::default(),
            index: OnceLock::new(),
            playground: OnceLock::new(),
            exercises: OnceLock::new(),
            loader,
            parts: RwSignal::default(),
            late_code: late_code::LateCode::default(),
            is_house_kept: StoredValue::new(false),
            decks: RwSignal::new(decks),
            deck_index: StoredValue::new(None),
            deck_undo: RwSignal::new(None),
            library: RwSignal::new(None),
            changed: Trigger::new(),
            synced: Trigger::new(),
            today: RwSignal::new(clock::now().day),
            date: RwSignal::new(clock::date()),
            offline: RwSignal::new(Offline::Preparing),
            is_superseded: RwSignal::new(false),
            dialog: RwSignal::new(None),
            toast: RwSignal::new(String::new()),
        }));
        app.listen();
        app.load_ahead();
        app
    }

    fn listen(&'static self) {
        let navigate = |_: &_| {
            self.try_again();
            self.show_toast("");
            self.route.set(page::route());
        };
        EventListener::new(&window(), "hashchange", navigate).forget();
        EventListener::new(&window(), "online", |_| self.try_again()).forget();
        EventListener::new(&window(), "storage", |_| self.sync()).forget();
        // A page that was frozen or kept in the back-forward cache has missed storage events.
        EventListener::new(&document(), "visibilitychange", |_| self.sync()).forget();
        set_interval(|| self.check_clock(), CLOCK_CHECK);
        page::ask_before_leaving(|| {
            // There may be room by now.
            self.sync();
            self.peek(|learner| {
                learner.has_unsaved() || self.is_storage_blocked && learner.storage_used().0 > 0
            })
        });
    }

    /// Frees the room of what can no longer be taken up or brought back.
    pub fn sweep(&self) {
        let (catalog, now) = (self.catalog.get_untracked(), clock::now());
        // Nothing on screen shows what goes, so the page is not redrawn.
        self.learner.write_value().shelf.empty_old_bin(now);
        self.learner.write_value().sweep_sittings(&catalog);
        if self.have_decks_changed() {
            self.take_in_decks();
        }
    }

    /// Now, and whenever the page is left, rather than at every edit.
    pub fn keep_decks_indexed(&'static self) {
        let index = || self.peek(|learner| learner.index_decks(&page::build_name()));
        index();
        EventListener::new(&document(), "visibilitychange", move |_| index()).forget();
    }

    /// A little at a time, so that no tap has to wait for it.
    pub fn check_storage(&'static self) {
        if self.learner.write_value().check_storage() {
            set_timeout(|| self.check_storage(), STORAGE_CHECK_PAUSE);
        } else if self.peek(Learner::unreadable).is_some() {
            self.changed.notify();
        }
    }

    pub fn sync(&self) {
        let extent =
            |learner: &Learner| (learner.history().clone(), learner.has_unsaved(), learner.unreadable());
        let before = self.peek(extent);
        self.learner.write_value().sync();
        if self.have_decks_changed() {
            self.deck_undo.set(None);
            // The open page may hold questions that have moved or gone. The deck pages look after themselves.
            if !matches!(*self.route.read_untracked(), Route::Decks(_)) {
                self.route.set(page::route());
            }
            self.take_in_decks();
        }
        // Redrawing for nothing would throw away the learner's place on the page.
        if self.peek(extent) != before {
            self.changed.notify();
        }
        self.synced.notify();
        self.check_clock();
    }

    /// Notices a new study day, and hands in any mock whose time ran out, open or not.
    pub fn check_clock(&self) {
        let now = clock::now();
        for (signal, day) in [(self.today, now.day), (self.date, clock::date())] {
            if day != signal.get_untracked() {
                signal.set(day);
            }
        }
        let can_mark = self.parts_for_every_question().iter().all(|part| self.has_loaded(part));
        if let Some(pages) = self.late_code.pages.get().filter(|_| can_mark) {
            (pages.hand_in_overdue_mocks)(self, now.seconds);
        }
    }

    pub fn catalog(&self) -> Arc<Catalog> {
        self.catalog.get()
    }

    pub fn history(&self) -> Arc<History> {
        self.read(|learner| learner.history().clone())
    }

    /// Reads the learner, and has the calling view redrawn when that changes.
    pub fn read<T>(&self, reader: impl FnOnce(&Learner) -> T) -> T {
        self.changed.track();
        self.peek(reader)
    }

    pub fn peek<T>(&self, reader: impl FnOnce(&Learner) -> T) -> T {
        reader(&self.learner.read_value())
    }

    pub fn change<T>(&self, change: impl FnOnce(&mut Learner) -> T) -> T {
        let outcome = change(&mut self.learner.write_value());
        if self.have_decks_changed() {
            self.take_in_decks();
        }
        self.changed.notify();
        outcome
    }

    /// Of the planner, which makes the decks part of the catalog.
    pub fn open_for_planning(&self) {
        self.open_decks(&|learner| learner.open_for_planning(&page::build_name()));
    }

    pub fn open_the_rest(&self) {
        self.open_decks(&|learner| {
            learner.open_the_rest();
            None
        });
    }

    fn open_decks(&self, open: &dyn Fn(&mut Learner) -> Option<DeckIndex>) {
        self.deck_index.set_value(open(&mut self.learner.write_value()));
        *self.decks.write_untracked() = self.peek(|learner| learner.shelf.collection().clone());
    }

    /// Whether the decks have been read or not.
    pub fn deck_summaries(&self) -> Vec<DeckSummary> {
        let decks = self.decks.read();
        self.deck_index.read_value().as_ref().map_or_else(|| decks.summaries(), |index| index.decks.clone())
    }

    fn have_decks_changed(&self) -> bool {
        self.peek(|learner| !Arc::ptr_eq(learner.shelf.collection(), &self.decks.read_untracked()))
    }

    fn take_in_decks(&self) {
        *self.decks.write_untracked() = self.peek(|learner| learner.shelf.collection().clone());
        if let Some(planner) = self.late_code.planner.get() {
            self.catalog.set(Arc::new((planner.catalog)(self)));
        }
        self.decks.notify();
    }

    pub fn record(&self, action: Action) -> EventId {
        self.change(|learner| learner.record(action, clock::now()))
    }

    pub fn record_entry(&self, entry: Entry) {
        self.record(Action::Entry(entry.into()));
    }

    pub fn set(&self, setting: Setting) {
        self.record(Action::Set(Box::new(setting)));
    }

    pub fn is_marked(&self, mark: Mark, item: ItemId) -> bool {
        self.history().is_marked(mark, item)
    }

    pub fn mark(&self, mark: Mark, item: ItemId, is_on: bool) {
        if self.peek(|learner| learner.history().is_marked(mark, item)) != is_on {
            self.record(Action::Marked(mark, item, is_on));
        }
    }

    pub fn toggle(&self, mark: Mark, item: ItemId) {
        self.mark(mark, item, !self.peek(|learner| learner.history().is_marked(mark, item)));
    }

    pub fn note(&self, name: &str) -> Option<i32> {
        self.read(|learner| learner.note(name))
    }

    pub fn set_note(&self, name: &str, value: i32) {
        self.change(|learner| learner.set_note(name, value));
    }

    pub fn draft(&self, name: &str) -> Option<String> {
        self.peek(|learner| learner.drafts.get(ItemId::of(name))).map(|TypedText(text)| text)
    }

    /// Saves what is being typed, in place of its earlier version. Empty text discards it.
    pub fn keep_draft(&self, name: &str, text: &str) {
        let subject = ItemId::of(name);
        self.change_drafts(|drafts| {
            if text.is_empty() {
                drafts.discard::<TypedText>(subject);
            } else {
                let entry = Entry::new(subject, &TypedText(text.into()));
                drafts.put(SavedDraft { at: clock::now().seconds, entry });
            }
        });
    }

    /// A key press redraws nothing, unless the alert about storage has to come or go.
    pub fn change_drafts<T>(&self, change: impl FnOnce(&mut Drafts) -> T) -> T {
        let had_unsaved = self.peek(Learner::has_unsaved);
        let outcome = change(&mut self.learner.write_value().drafts);
        if self.peek(Learner::has_unsaved) != had_unsaved {
            self.changed.notify();
        }
        outcome
    }

    pub fn go(&self, route: &Route) {
        page::push_route(route);
    }

    /// Goes to a page in place of this one, so that Back skips this one.
    pub fn redirect(&self, route: Route) {
        page::replace_route(&route);
        self.route.set(route);
    }

    pub fn show_toast(&self, message: &str) {
        self.toast.set(message.into());
    }

    pub fn copy(&'static self, text: String, what: &'static str) {
        spawn_local(async move {
            let copied = files::copy(&text).await;
            self.show_toast(&if copied {
                format!("{what} copied.")
            } else {
                "This browser would not allow copying.".into()
            });
        });
    }
}

pub fn new_id() -> ItemId {
    ItemId::from_bits(device::rng().u64(..))
}
