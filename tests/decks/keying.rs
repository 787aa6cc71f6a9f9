//! Importing a later version of a file whose questions were given their keys here.

use warpwise::decks::{Decision, credit_for_suggestion};
use warpwise::exchange::{Alternative, Answer, Draft};

use crate::support::*;

const KEYLESS: &str = "1. Which is the largest planet of all?\nA. Mars\nB. Jupiter\nC. Venus\n\n\
                       2. Lightest metal?\nA. Lithium\nB. Iron\nC. Lead\n\n3. Red planet?\nA. Mars\nB. Earth\nC. Saturn";

/// The first question has Jupiter for its key.
fn keyed_here(explanation: fn(&Answer) -> String) -> Device {
    let mut device = Device::new(1);
    device.import("Test", KEYLESS);
    device.edit("Test", 0, |draft| {
        if let Answer::Choice(options) = &mut draft.answer {
            options[1].correct = true;
        }
        draft.explanation = explanation(&draft.answer);
    });
    device
}

fn by_the_learner(_: &Answer) -> String {
    "Mine.".into()
}

fn suggested(answer: &Answer) -> String {
    format!("Above.\n\n{} Lesson: Sky. “A “gas giant” is large.”\n\nBelow.", credit_for_suggestion(answer))
}

fn first(device: &Device) -> Draft {
    device.deck("Test").questions[0].draft().clone()
}

fn options(device: &Device) -> String {
    let shown = |option: &Alternative| format!("{}{}", if option.correct { "*" } else { "" }, option.text);
    first(device).answer.options().iter().map(shown).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_same_file_again_changes_nothing() {
    for explanation in [by_the_learner, suggested] {
        assert_eq!(keyed_here(explanation).import("Test", KEYLESS), [0, 0, 3]);
    }
}

#[test]
fn a_key_in_the_file_replaces_a_suggested_one_and_its_note_but_not_the_learner_s_own() {
    let keyed = KEYLESS.replace("C. Venus", "C. Venus\nAnswer: C");
    let (mut trusting, mut sure) = (keyed_here(suggested), keyed_here(by_the_learner));
    assert_eq!(trusting.import("Test", &keyed), [0, 1, 2]);
    assert_eq!(
        (&*options(&trusting), &*first(&trusting).explanation),
        ("Mars Jupiter *Venus", "Above.\n\nBelow.")
    );
    assert_eq!(sure.import("Test", &keyed), [0, 0, 3]);
    assert_eq!(options(&sure), "Mars *Jupiter Venus");
}

#[test]
fn the_learner_s_key_outlasts_changes_to_the_other_options_and_a_mended_typo() {
    let mut device = keyed_here(by_the_learner);
    for (old, new, expected) in [
        ("Venus", "Pluto", "Mars *Jupiter Pluto"),
        ("A. Mars\nB. Jupiter", "A. Jupiter\nB. Mars", "*Jupiter Mars Venus"),
        ("planet of", "planett of", "Mars *Jupiter Venus"),
        ("Jupiter\nC. Venus", "Jupitor\nC. Ceres\nAnswer: B", "Mars *Jupitor Ceres"),
    ] {
        assert_eq!(device.import("Test", &KEYLESS.replace(old, new)), [0, 1, 2], "{new}");
        assert_eq!((&*options(&device), &*first(&device).explanation), (expected, "Mine."));
    }
}

#[test]
fn a_reworded_question_keeps_its_old_words_with_the_learner_s_key_until_they_choose() {
    let (mut device, reversed) = (keyed_here(by_the_learner), KEYLESS.replace("largest", "smallest"));
    assert_eq!(device.import("Test", &reversed), [0, 0, 3]);
    assert!(first(&device).prompt.contains("largest") && first(&device).answer.is_keyed());
    device.import_deciding("Test", &reversed, &[Decision::TakeFile]);
    assert!(first(&device).prompt.contains("smallest"));
    assert_eq!((&*options(&device), &*first(&device).explanation), ("Mars Jupiter Venus", "Mine."));
}

#[test]
fn a_reworded_question_with_another_key_is_a_dispute_and_not_a_second_question() {
    let mut device = keyed_here(by_the_learner);
    let keyed = KEYLESS.replace("largest", "hottest").replace("C. Venus", "C. Venus\nAnswer: C");
    assert_eq!(device.import("Test", &keyed), [0, 0, 3]);
    assert!(first(&device).prompt.contains("largest"));
    device.import_deciding("Test", &keyed, &[Decision::TakeFile]);
    assert_eq!((device.deck("Test").questions.len(), &*options(&device)), (3, "Mars Jupiter *Venus"));
}

#[test]
fn a_suggestion_is_withdrawn_when_the_question_or_its_options_change_but_not_their_order() {
    for (old, new, expected) in [
        ("largest", "smallest", "Mars Jupiter Venus"),
        ("Venus", "Saturn", "Mars Jupiter Saturn"),
        ("A. Mars\nB. Jupiter", "A. Jupiter\nB. Mars", "*Jupiter Mars Venus"),
    ] {
        let mut device = keyed_here(suggested);
        assert_eq!(device.import("Test", &KEYLESS.replace(old, new)), [0, 1, 2], "{new}");
        assert_eq!(options(&device), expected);
        assert_eq!(first(&device).explanation.contains("suggested"), expected.contains('*'));
    }
}

#[test]
fn a_key_stays_if_the_file_drops_its_option() {
    let mut device = keyed_here(by_the_learner);
    assert_eq!(device.import("Test", &KEYLESS.replace("Jupiter", "Neptune")), [0, 0, 3]);
    assert_eq!(options(&device), "Mars *Jupiter Venus");
}
