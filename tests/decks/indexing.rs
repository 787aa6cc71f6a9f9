//! A start from the index of large decks.

use warpwise::bank::{Course, ItemId, Listing};
use warpwise::progress::{Action, Setting, Storage};
use warpwise::study::plan::Plan;
use warpwise::study::{Catalog, DeckIndex, Learner};

use crate::support::*;

const BUILD: &str = "first";
const KEY: &str = "course:cache:decks";

fn indexed_device() -> Device {
    let mut device = Device::new(1);
    let note =
        |number: usize| format!("{{{{c1::Moon{number}}}}} is {{{{c2::red}}}} and {{{{c3::cold}}}}.\t\n");
    device.import("Moons", &(0..20).map(note).collect::<String>());
    device.import("Keyless", "1. Which is larger?\nA. A warp\nB. A grid\n");
    device.import("Terms", &cards(400, "One"));
    device.learner.index_decks(BUILD);
    device
}

fn start(device: &Device, build: &str) -> (Learner, Option<DeckIndex>) {
    let mut learner = Learner::open_partly(device.storage.clone(), "course", 2);
    let index = learner.open_for_planning(build);
    (learner, index)
}

#[test]
fn the_index_gives_the_same_catalog_and_plan_as_the_cards_do() {
    let mut device = indexed_device();
    let (learner, index) = start(&device, BUILD);
    assert!(learner.shelf.collection().decks.is_empty());
    let (index, known) = (index.unwrap(), Catalog::unindexed(Course::default()));
    let counts: Vec<_> =
        index.decks.iter().map(|deck| (deck.name.as_str(), deck.keyed, deck.keyless)).collect();
    assert_eq!(counts, [("Moons", 60, 0), ("Keyless", 0, 1), ("Terms", 400, 0)]);

    let mut course = Course::default();
    device.learner.shelf.collection().add_to(&mut course);
    let (read, listed) = (known.indexed(course, &[]), index.catalog(&known, Course::default(), &[]));
    let listings =
        |catalog: &Catalog| Vec::<Listing>::from_iter(catalog.listed().map(|(_, own)| own.clone()));
    assert_eq!(listings(&listed), listings(&read));
    assert_eq!(format!("{:?}", *listed), format!("{:?}", *read));

    device.answer(read.listed().next().unwrap().0);
    for exam in [None, Some(device.now().day + 9)] {
        device.learner.record(Action::Set(Box::new(Setting::ExamDay(exam))), device.now());
        let plan = |catalog| Plan::new(catalog, device.learner.history(), device.now().day);
        assert!(plan(&read).new.len() > 9);
        assert_eq!(plan(&listed), plan(&read));
    }
}

#[test]
fn the_cards_are_read_if_the_index_is_stale_damaged_or_of_another_build() {
    let reads_cards = |device: &Device, build: &str| {
        let (learner, index) = start(device, build);
        index.is_none() && learner.shelf.collection().decks == device.decks()
    };
    let mut device = indexed_device();
    assert!(reads_cards(&device, "second"));
    device.edit("Terms", 0, |draft| draft.prompt = "Reworded?".into());
    assert!(reads_cards(&device, BUILD));
    device.learner.index_decks(BUILD);
    assert!(!reads_cards(&device, BUILD));
    device.storage.set(KEY, "2:0:garbage").unwrap();
    assert!(reads_cards(&device, BUILD));
}

#[test]
fn a_tab_that_has_not_seen_another_s_change_leaves_no_index_that_would_be_trusted() {
    let mut device = indexed_device();
    let behind = Device::on(device.storage.clone(), 3);
    device.import("Late", "Warp?\t32 threads\n");
    device.storage.remove(KEY);
    behind.learner.index_decks(BUILD);
    assert!(start(&device, BUILD).1.is_none());
}

#[test]
fn the_index_goes_with_the_decks_and_gives_way_to_an_answer() {
    let mut device = indexed_device();
    device.storage.quota.set(Some(device.storage.characters_under("")));
    device.answer(ItemId::of("any"));
    assert!(!device.learner.has_unsaved() && device.storage.get(KEY).is_none());

    let mut device = indexed_device();
    device.bin("Terms");
    device.learner.index_decks(BUILD);
    assert!(device.storage.get(KEY).is_none());
}
