//! Work that is not in a deck yet: a preview's choices, and a question in the editor.

use warpwise::bank::{ItemId, Kind};
use warpwise::decks::{Adjustment, Decision, DeckError, Part, Preview, Unsaved};
use warpwise::exchange::Draft;

use crate::support::*;

#[test]
fn a_preview_names_the_line_that_an_entry_repeats() {
    let mut preview = Preview::default();
    preview.show(Some(read("Salt\tNaCl\nChalk\tCaCO3\nsalt \tNaCl\nChalk\tA soft rock\nSalt\tNaCl")));
    assert_eq!(preview.repeats(), [None, None, Some(1), None, Some(1)]);
}

#[test]
fn a_preview_s_adjustments_follow_their_entries_as_the_text_is_edited() {
    let text = "Salt\tNaCl\nChalk\tCaCO3\nLime\tCaO\nSand\tSiO2";
    let mut preview = Preview::default();
    preview.show(Some(read(text)));
    preview.adjust(1, Adjustment::MergeWithAbove);
    preview.adjust(2, Adjustment::Decide(Decision::LeaveOut));
    preview.show(None);
    let longer = format!("Rust\tFe2O3\n{text}");
    for text in
        [longer.clone(), longer.replace("Sand", "Sands"), longer.replace("Sand\tSiO2", "Sands\tSiO2.")]
    {
        preview.show(Some(read(&text)));
        assert_eq!(Part::Answer.text(preview.import().unwrap().drafts()[1]), "NaCl\nChalk\nCaCO3");
        assert_eq!(
            preview.decisions(),
            [Decision::Usual, Decision::Usual, Decision::Usual, Decision::LeaveOut]
        );
    }
}

#[test]
fn a_half_written_question_is_kept_as_it_stands() {
    let mut unsaved = Unsaved::of(&Draft::card("Salt", "NaCl"));
    assert_eq!(unsaved.to_text(), "");
    (unsaved.form.kind, unsaved.deck) = (Kind::Numeric, Some(ItemId::of("deck")));
    unsaved.form.rows[2].text = "Half an opt".into();
    assert_eq!(Unsaved::from_text(&unsaved.to_text()), Some(unsaved));
}

#[test]
fn two_editors_keep_each_other_s_changes_and_a_clash_is_named() {
    let mut first = Device::new(1);
    first.import("Salts", "Salt\tNaCl");
    let stale = first.deck("Salts").questions[0].clone();
    Device::on(first.storage.clone(), 2).edit("Salts", 0, |draft| draft.explanation = "Theirs".into());
    let mine = Draft::card("Table salt", "NaCl");
    assert_eq!(
        first.try_apply(stale.revise(mine.clone(), &first.deck("Salts")).unwrap()),
        Err(DeckError::Overtaken)
    );
    let current = &first.deck("Salts").questions[0];
    let noted = |note: &str| Draft { explanation: note.into(), ..mine.clone() };
    assert_eq!(current.with_edits(stale.draft(), &mine), (noted("Theirs"), vec![]));
    assert_eq!(current.with_edits(stale.draft(), &noted("Mine")), (noted("Mine"), vec![Part::Explanation]));
}
