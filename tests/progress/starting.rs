//! A start reads only the newest chunks, and must come to the same history as reading them all.

use std::rc::Rc;

use proptest::prelude::*;
use warpwise::bank::ItemId;
use warpwise::progress::envelope::{self, Unreadable};
use warpwise::progress::{Action, Grade, Journal, MemoryStorage, Mode, Storage};
use warpwise::study::{Checkpoint, History};

use crate::support::{Diary, START, answered, noon, seeded};
use crate::{answer, answer_many, answers, open};

fn long_history() -> Rc<MemoryStorage> {
    let (mut diary, storage) = (Diary::default(), Rc::<MemoryStorage>::default());
    (0..3300).for_each(|index| {
        diary.answer(START + (index / 100 - 40), ItemId::from_bits(index as u64 % 70), index % 3 > 0)
    });
    Journal::open(storage.clone(), "course:log:".into(), 1).adopt(diary.log.events().to_vec()).unwrap();
    open(&storage, 2);
    storage
}

fn from_every_event(storage: &Rc<MemoryStorage>) -> History {
    Checkpoint::default().replay(Journal::open(storage.clone(), "course:log:".into(), 0).log())
}

fn chunks_skipped(storage: &Rc<MemoryStorage>) -> usize {
    let mut learner = open(storage, 0);
    std::iter::from_fn(|| learner.check_storage().then_some(())).count()
}

#[test]
fn old_chunks_are_skipped_yet_backed_up_and_erased() {
    let storage = long_history();
    assert_eq!(chunks_skipped(&storage), 3);
    let mut learner = open(&storage, 3);
    answer_many(&mut learner, 1700);
    assert!(chunks_skipped(&storage) > 3);
    assert_eq!(open(&Rc::default(), 4).restore(&learner.backup()).unwrap().answers, 5000);
    assert_eq!(learner.restore(&learner.backup()).unwrap().answers, 0);
    open(&storage, 5).reset().unwrap();
    assert_eq!(storage.keys(), ["course:log:1:start"]);
}

#[test]
fn damage_to_a_skipped_chunk_is_found_afterwards() {
    let storage = long_history();
    let key = storage
        .keys_under("course:log")
        .into_iter()
        .max_by_key(|key| storage.get(key).unwrap().len())
        .unwrap();
    storage.set(&key, "1:0:AAAA").unwrap();
    let mut learner = open(&storage, 3);
    while learner.check_storage() {}
    assert_eq!((learner.unreadable(), answers(&learner)), (Some(Unreadable::Damaged), 2300));
    storage.remove(&key);
    assert_eq!(**open(&storage, 4).history(), from_every_event(&storage));
}

proptest! {
    #![proptest_config(seeded(10))]

    #[test]
    fn skipping_never_changes_the_history(story in prop::collection::vec((0..2usize, 0..6u8, 0..3300usize), 4..10)) {
        let storage = long_history();
        let mut tabs = [open(&storage, 3), open(&storage, 4)];
        for (index, (tab, kind, number)) in story.into_iter().enumerate() {
            let (learner, writer) = (&mut tabs[tab], 10 + index as u64);
            match kind {
                0 => _ = learner.record(Action::Undone(learner.log().events()[number].id()), noon(START)),
                1 => {
                    let mut elsewhere = open(&Rc::default(), writer);
                    elsewhere.record(answered(ItemId::from_bits(1), Grade::Easy, Mode::Exam), noon(START + -(number as i32 / 80)));
                    learner.restore(&elsewhere.backup()).unwrap();
                }
                2 => answer_many(learner, number as u64 / 4),
                3 => _ = answer(learner, 1),
                _ => *learner = open(&storage, writer),
            }
            learner.sync();
            let expected = from_every_event(&storage);
            prop_assert_eq!(&**learner.history(), &expected);
            prop_assert!(**open(&storage, 0).history() == expected);
        }
    }
}

/// A stored checkpoint is trusted as it is, so any change to its layout or meaning needs a new edition.
#[test]
fn the_checkpoint_s_edition_changes_with_what_is_derived_from_a_log() {
    let mut learner = open(&Rc::default(), 1);
    for backup in ["format-1/backup.json", "format-1/released-backup.json", "format-2/backup.json"] {
        let text = std::fs::read_to_string(format!("tests/data/{backup}")).unwrap();
        learner.restore(&text.replacen("\"warpwise\"", "\"course\"", 1)).unwrap();
    }
    let mut diary = Diary::default();
    learner.log().events().iter().for_each(|event| _ = diary.add(event.day, event.action.clone()));
    (0..300).for_each(|index| {
        diary.answer(START + index / 7, ItemId::from_bits(index as u64 % 9), index % 4 > 0)
    });
    let mut checkpoint = Checkpoint::default();
    checkpoint.replay(&diary.log);
    // The last digits of a float differ between platforms.
    let fingerprint = envelope::checksum(without_decimals(&format!("{checkpoint:?}")).as_bytes());
    assert_eq!(
        (Checkpoint::EDITION, fingerprint.as_str()),
        (4, "c99b6446746417f5"),
        "Raise the edition, and record the new pair here"
    );
}

fn without_decimals(text: &str) -> String {
    text.split('.')
        .map(|piece| piece.trim_start_matches(|character: char| character.is_ascii_digit()))
        .collect()
}
