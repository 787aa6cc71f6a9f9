//! Importing into a deck that is already there.

use proptest::prelude::*;
use warpwise::bank::ItemId;
use warpwise::decks::{Decision, DeckError, Finding, Part, Target};
use warpwise::exchange::{Answer, Draft, Format};

use crate::support::*;

const CAPITALS: &str = "ID,Question,Answer\n1,What is the capital of Peru?,Lima\n2,What is the capital of Chad?,N'Djamena\n\
                        3,What is the capital of Laos?,Vientiane";
const EVERY_KIND: &str = "kind,question,answer,a,why a,b,unit,tags\nchoice,Salt?,a,Halite,It is NaCl,Calcite,,\"\"\"rocks, soft\"\"\"\n\
    multi,Carbonates?,\"a,b\",Calcite,,Dolomite\ntruefalse,Talc is hard.,false\nblank,Chalk is _____.,calcite,lime\n\
    numeric,Sound's speed?,343,,,,m/s,week 1\ncard,Ratio?,3:1\nmatch,Pair,,a → b,,c → d\norder,Sort,,x,,y";

fn id_of(device: &Device, deck: &str, prompt: &str) -> ItemId {
    device.deck(deck).questions.iter().find(|filed| filed.draft().prompt.contains(prompt)).unwrap().id()
}

#[test]
fn a_sheet_that_shares_only_ids_or_prompts_is_not_taken_for_an_update() {
    let mut device = Device::new(1);
    device.import("Capitals", CAPITALS);
    device.import("Ice", "::Q1::Ice is cold.{T}");
    device.import("French", "dog\tchien\ncat\tchat");
    for text in [
        "ID,Question,Answer\n1,Salt?,NaCl\n2,Chalk?,CaCO3\n3,Lime?,CaO",
        "ID,Question,Answer\n1,What is the capital of Iran?,Tehran\n2,What is the capital of Cuba?,Havana",
        "::Q1::Ice is slippery.{T}",
        "dog\tperro\ncat\tgato",
    ] {
        assert_eq!(device.home_of(text), None, "{text}");
    }
    assert_eq!(device.home_of(&CAPITALS.replace("Lima", "Cusco")).unwrap(), "Capitals");
}

#[test]
fn of_two_decks_with_a_file_s_questions_its_own_is_updated() {
    let (mut device, edited) = (Device::new(1), CAPITALS.replace("Lima", "Cusco"));
    device.import("Edited", &edited);
    device.import("Capitals", CAPITALS);
    device.import("Week 6", CAPITALS);
    let home = |text: &str, file_name| {
        let decks = device.learner.shelf.collection();
        decks.home_of_file(&read(text).drafts(), "", file_name).unwrap().name.clone()
    };
    assert_eq!(home(CAPITALS, "week 6.csv"), "Week 6");
    assert_eq!(home(CAPITALS, "capitals.csv"), "Capitals");
    assert_ne!(home(CAPITALS, "copy.csv"), "Edited");
    assert_eq!(home(&edited, "copy.csv"), "Edited");
}

#[test]
fn a_second_copy_is_told_from_a_question_that_has_left_the_file() {
    let mut device = Device::new(1);
    device.import("Minerals", "Salt\tNaCl\nChalk\tCaCO3\nSalt\tNaCl\nLime\tCaO");
    let merge = device.plan("Minerals", "Salt\tNaCl\nChalk\tCaCO3").unwrap();
    let missing = merge.missing.iter().map(|own| (&*own.draft().prompt, merge.spare.contains(&own.id())));
    assert_eq!(missing.collect::<Vec<_>>(), [("Salt", true), ("Lime", false)]);
}

#[test]
fn an_id_alone_replaces_nothing_even_in_a_chosen_deck() {
    let mut device = Device::new(1);
    device.import("Capitals", CAPITALS);
    let merge = device
        .plan("Capitals", "ID,Question,Answer\n1,Salt?,NaCl\n2,What is the capital of Cuba?,Havana")
        .unwrap();
    assert_eq!((merge.findings, merge.missing.len()), (vec![Finding::New; 2], 3));
    assert_eq!(device.import("Capitals", "ID,Question,Answer\n1,Name Peru's capital city.,Lima"), [0, 1, 0]);
}

#[test]
fn renumbered_rows_keep_their_own_progress() {
    let mut device = Device::new(1);
    device.import("Capitals", CAPITALS);
    let peru = id_of(&device, "Capitals", "Peru");
    let renumbered = CAPITALS
        .replace("3,", "4,")
        .replace("2,", "3,")
        .replace("1,", "1,What is the capital of Cuba?,Havana\n2,");
    assert_eq!(device.import("Capitals", &renumbered), [1, 0, 3]);
    assert_eq!(id_of(&device, "Capitals", "Peru"), peru);
}

#[test]
fn a_new_deck_never_takes_a_name_that_is_in_use() {
    let mut device = Device::new(1);
    let name = |device: &Device, file: &str| device.learner.shelf.collection().usual_name("", file);
    assert_eq!(
        ["Week 1.1.csv", "Week 1.2", "bank.gift.txt"].map(|file| name(&device, file)),
        ["Week 1.1", "Week 1.2", "bank"]
    );
    device.import("Deck 1", "a\tb");
    device.import("Deck 2", "c\td");
    device.apply(device.deck("Deck 1").delete());
    assert_eq!(["", "deck 2.csv"].map(|file| name(&device, file)), ["Deck 3", "deck 2 (2)"]);
    let merge = device.learner.shelf.collection().merge(&Target::New("Deck 2".into()), &[], &[]).unwrap();
    assert_ne!(merge.deck, device.deck("Deck 2").id);
}

#[test]
fn a_deck_s_own_export_changes_nothing_in_any_format() {
    let mut device = Device::new(1);
    assert_eq!(device.import("All", EVERY_KIND), [8, 0, 0]);
    device.edit("All", 5, |draft| draft.explanation = "Mine".into());
    for format in Format::ALL {
        let text = format.write("course", "All", &device.deck("All").exportable()).text;
        let merge = device.plan("All", &text).unwrap();
        assert_eq!((device.home_of(&text).unwrap(), merge.findings), ("All".into(), vec![Finding::Same; 8]));
    }
}

#[test]
fn an_export_that_was_flattened_to_flashcards_does_not_flatten_the_deck() {
    let mut device = Device::new(1);
    device.import("All", EVERY_KIND);
    let text = Format::Anki.write("course", "All", &device.deck("All").exportable()).text;
    assert_eq!(device.import("All", &text.replace("<!--kind:", "<!--")), [0, 0, 8]);
}

#[test]
fn an_edited_export_does_not_let_the_first_file_revert_it() {
    let mut device = Device::new(1);
    device.import("Capitals", CAPITALS);
    let export = Format::Csv.write("course", "Capitals", &device.deck("Capitals").exportable()).text;
    assert_eq!(device.import("Capitals", &export.replace("Lima", "Lima, on the coast")), [0, 1, 2]);
    assert_eq!(device.import("Capitals", CAPITALS), [0, 0, 3]);
}

#[test]
fn edits_and_deletions_outlast_importing_again() {
    let mut device = Device::new(1);
    device.import("Capitals", CAPITALS);
    device.edit("Capitals", 0, |draft| {
        *draft = Draft { explanation: "Mine".into(), ..Draft::card("Peru?", "LIMA") }
    });
    device.apply(device.deck("Capitals").questions[1].delete());
    let before = device.decks();
    assert_eq!(
        device.plan("Capitals", CAPITALS).unwrap().findings,
        [Finding::Same, Finding::Deleted, Finding::Same]
    );
    device.import("Capitals", &CAPITALS.replace("capital of Chad", "capitol of Chad"));
    assert_eq!(device.decks(), before);
    device.import_deciding("Capitals", CAPITALS, &[Decision::Usual, Decision::BringBack]);
    assert_eq!(device.deck("Capitals").questions.len(), 3);
}

#[test]
fn where_both_changed_the_learner_s_version_stays_unless_they_say() {
    let mut device = Device::new(1);
    device.import("Salts", "Salt\tNaCl");
    device.edit("Salts", 0, |draft| draft.answer = Answer::Card("Mine".into()));
    let findings = device.plan("Salts", "Salt\tTheirs").unwrap().findings;
    assert!(matches!(&findings[0], Finding::Changed { disputed, .. } if *disputed == [Part::Answer]));
    for (decision, backs) in [
        (Decision::Usual, &["Mine"][..]),
        (Decision::TakeFile, &["Theirs"]),
        (Decision::AddAsNew, &["Mine", "Theirs"]),
    ] {
        let undo = device.import_deciding("Salts", "Salt\tTheirs", &[decision]);
        assert_eq!(
            device
                .deck("Salts")
                .questions
                .iter()
                .map(|filed| Part::Answer.text(filed.draft()))
                .collect::<Vec<_>>(),
            backs
        );
        device.apply(undo);
    }
}

#[test]
fn a_file_does_not_replace_a_question_that_the_learner_wrote_or_may_have_edited() {
    let mut device = Device::new(1);
    device.learner.restore(&format_1_backup()).unwrap();
    device.apply(device.deck("Minerals").add(ItemId::of("new"), Draft::card("Lime", "CaO")).unwrap());
    let before = device.decks();
    assert_eq!(
        device.import("Minerals", "Question,Answer\nLime,A fruit\nDiamond is harder than corundum.,false"),
        [0, 0, 2]
    );
    assert_eq!(device.decks(), before);
}

#[test]
fn a_corrected_typo_updates_the_question_and_a_neighbour_does_not() {
    for (old, new, counts) in [
        ("Waht is the captial of Peru?\tLima", "What is the capital of Peru?\tLima", [0, 1, 0]),
        ("What is capital of Peru?\tLima", "What is the capital of Peru?\tLima", [0, 1, 0]),
        ("recieve\tbekommen", "receive\tbekommen", [0, 1, 0]),
        ("1. Ice is cld.\n2. Fog is wet.", "1. Ice is cold.\n2. Fog is wet.", [0, 1, 1]),
        ("Capital of Iran?\tTehran", "Capital of Iraq?\tBaghdad", [1, 0, 0]),
        ("Is 13 prime?\tYes", "Is 17 prime?\tYes", [1, 0, 0]),
        ("1. Which is true?\n*a) Up\nb) Down", "1. Which is true?\n*a) In\nb) Out", [1, 0, 0]),
    ] {
        let mut device = Device::new(1);
        device.import("Deck", old);
        assert_eq!(device.import("Deck", new), counts, "{new}");
    }
}

#[test]
fn a_reworded_prompt_updates_its_question_where_the_answer_or_the_rest_of_the_file_bears_it_out() {
    let options = "\n*a) Mars\nb) Venus\nc) Earth";
    let among = |card: &str| format!("Gold?\tAu\nIron?\tFe\n{card}");
    for (old, new, counts) in [
        ("Largest planet of all?\tJupiter".into(), "Biggest planet of all?\tJupiter".into(), [0, 1, 0]),
        (
            format!("1. Which planet is red?{options}"),
            format!("1. Which planet looks red?{options}"),
            [0, 1, 0],
        ),
        (among("Is Pluto a dwarf planet?\tYes"), among("Is Pluto a minor planet?\tYes"), [0, 1, 2]),
        (
            among("Largest planet by mass?\tJupiter"),
            among("Name the planet of largest mass\tJupiter"),
            [0, 1, 2],
        ),
        (
            format!("1. Which is red?{options}\n2. Which is hotest?{options}"),
            format!("1. Which is red?{options}\n2. Which is hottest?\na) Mars\n*b) Venus\nc) Earth"),
            [0, 1, 1],
        ),
        ("Is Mars a planet?\tYes".into(), "Is Venus a planet?\tYes".into(), [1, 0, 0]),
        (among("Largest planet of all?\tJupiter"), among("Smallest planet of all?\tMercury"), [1, 0, 2]),
        (among("What is 2 times 6?\t12"), among("What is 3 times 4?\t12"), [1, 0, 2]),
    ] {
        let mut device = Device::new(1);
        device.import("Deck", &old);
        assert_eq!(device.import("Deck", &new), counts, "{new}");
    }
}

#[test]
fn typos_are_found_throughout_a_large_deck_of_like_prompts() {
    let mut device = Device::new(1);
    device.import("Big", &cards(1000, "First").replace("ordinary", "ordniary"));
    assert_eq!(device.import("Big", &cards(1000, "First")), [0, 1000, 0]);
}

#[test]
fn a_question_that_has_left_the_file_stays_unless_asked() {
    let mut device = Device::new(1);
    device.import("Salts", "Salt\tNaCl\nChalk\tCaCO3");
    device.apply(device.deck("Salts").add(ItemId::of("new"), Draft::card("Lime", "CaO")).unwrap());
    let mut merge = device.plan("Salts", "Salt\tNaCl").unwrap();
    assert_eq!(merge.missing, device.deck("Salts").questions[1..2]);
    device.apply(merge.change.clone());
    assert_eq!(device.deck("Salts").questions.len(), 3);
    merge.delete_missing();
    device.apply(merge.change);
    assert_eq!(device.deck("Salts").questions.len(), 2);
}

#[test]
fn an_import_previewed_before_another_tab_s_edit_is_refused() {
    let mut first = Device::new(1);
    first.import("Salts", "Salt\tNaCl");
    let change = first.plan("Salts", "Salt\tHalite").unwrap().change;
    Device::on(first.storage.clone(), 2).edit("Salts", 0, |draft| draft.explanation = "Mine".into());
    assert_eq!(first.try_apply(change), Err(DeckError::Overtaken));
}

proptest! {
    #![proptest_config(seeded(60))]

    /// For each row, the app and the file each change the answer, the explanation, both or neither.
    #[test]
    fn each_part_ends_as_whoever_changed_it_left_it(
        changes in prop::collection::vec((any::<[bool; 4]>(), prop::bool::weighted(0.2)), 6),
        order in Just((0..6).collect::<Vec<usize>>()).prop_shuffle(),
    ) {
        let text = |part: &str, row: usize, by: &str| format!("{part} {row} by {by}");
        let by = |is_changed: bool, who| if is_changed { who } else { "nobody" };
        let file = |order: &[usize], is_second: bool| {
            let line = |(id, &row): (usize, &usize)| {
                let [answer, note] = [2, 3].map(|part| by(is_second && changes[row].0[part], "file"));
                format!("\n{id},Question {row},{},{}", text("Answer", row, answer), text("Note", row, note))
            };
            "Id,Question,Answer,Explanation".to_string() + &order.iter().enumerate().map(line).collect::<String>()
        };
        let mut device = Device::new(1);
        device.import("Deck", &file(&[0, 1, 2, 3, 4, 5], false));
        let ids: Vec<ItemId> = device.deck("Deck").questions.iter().map(|filed| filed.id()).collect();
        for (row, &([answer, note, ..], is_deleted)) in changes.iter().enumerate().rev() {
            device.edit("Deck", row, |draft| {
                draft.answer = Answer::Card(text("Answer", row, by(answer, "app")));
                draft.explanation = text("Note", row, by(note, "app"));
            });
            if is_deleted {
                device.apply(device.deck("Deck").questions[row].delete());
            }
        }
        prop_assert_eq!(device.import("Deck", &file(&order, true))[0], 0);
        prop_assert_eq!(device.import("Deck", &file(&order, true)), [0, 0, 6]);
        for (row, &(changed, is_deleted)) in changes.iter().enumerate() {
            let last = |part: usize| if changed[part] { "app" } else { by(changed[part + 2], "file") };
            let expected = (!is_deleted).then(|| [text("Answer", row, last(0)), text("Note", row, last(1))]);
            let filed = device.learner.shelf.collection().question(ids[row]);
            prop_assert_eq!(filed.map(|filed| [Part::Answer, Part::Explanation].map(|part| part.text(filed.draft()))), expected);
        }
    }
}

#[test]
fn a_version_that_is_kept_is_not_counted_as_the_same() {
    let mut device = Device::new(1);
    device.import("Salts", "Salt\tNaCl\nChalk\tCaO\nSand\tSiO2");
    device.edit("Salts", 1, |draft| *draft = Draft::card("Chalk", "Calcite"));
    device.apply(device.deck("Salts").questions[2].delete());
    let merge = device.plan("Salts", "Salt\tNaCl\nChalk\tCaCO3\nSand\tSiO2").unwrap();
    assert_eq!([merge.updated, merge.kept, merge.same, merge.unchanged], [0, 1, 1, 3]);
}
