//! Importing: a three-way merge of a file, a deck, and what the file said before.

use fnv::FnvHashSet;

use super::change::Purpose;
use super::keying::{self, Bearing};
use super::question::origin_of;
use super::recognise::{Known, clue_in_full};
use super::{Change, Collection, Deck, DeckError, DeckQuestion, Part};
use crate::bank::{ItemId, Kind};
use crate::exchange::{Draft, ids};
use crate::progress::DeckRecord;

#[derive(Clone, Debug, PartialEq)]
pub enum Target {
    /// With this name, or one like it if that is taken.
    New(String),
    Update(ItemId),
}

/// What the learner says to do with an entry of the file.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Decision {
    #[default]
    Usual,
    LeaveOut,
    /// Even over the learner's own edits.
    TakeFile,
    /// As usual, where the rest are `TakeFile`.
    KeepMine,
    /// Although the learner deleted it.
    BringBack,
    /// It is not the question that it was taken for.
    AddAsNew,
}

/// How an entry of the file stands to the deck.
#[derive(Clone, Debug, PartialEq)]
pub enum Finding {
    New,
    /// The file has nothing new to say, though the question may have been edited here.
    Same,
    Changed {
        before: DeckQuestion,
        /// With all of the file's changes.
        after: Box<Draft>,
        /// The parts that were changed here too, or may have been. They usually stay as they are.
        disputed: Vec<Part>,
    },
    /// Deleted here. It usually stays so.
    Deleted,
}

/// What importing would do.
#[derive(Clone, Debug, PartialEq)]
pub struct Merge {
    pub deck: ItemId,
    pub name: String,
    pub added: usize,
    pub updated: usize,
    /// Entries that leave their question as it is, for whatever reason.
    pub unchanged: usize,
    /// Those of `unchanged` that the file has not changed.
    pub same: usize,
    /// Those of `unchanged` where the learner's own version stands against the file's.
    pub kept: usize,
    /// One for each entry.
    pub findings: Vec<Finding>,
    /// Imported earlier, and no longer in the file. They stay unless `delete_missing` is called.
    pub missing: Vec<DeckQuestion>,
    /// Those of `missing` that are second copies of a question which the file still has.
    pub spare: Vec<ItemId>,
    pub change: Change,
}

impl Merge {
    pub fn delete_missing(&mut self) {
        // With no trace, so that they return if the file has them again.
        for deck_question in &self.missing {
            self.change.add(Change::of(deck_question.id(), DeckRecord::Deleted).replacing(deck_question));
        }
    }
}

impl Collection {
    /// Brings questions into the deck of this name, which is made if need be.
    pub fn import(&self, name: &str, drafts: &[&Draft]) -> Result<Merge, DeckError> {
        let target =
            self.named(name).map_or_else(|| Target::New(name.into()), |deck| Target::Update(deck.id));
        let merge = self.merge(&target, drafts, &[])?;
        self.check_limits(&merge.change).map(|()| merge)
    }

    pub fn check_limits(&self, change: &Change) -> Result<(), DeckError> {
        let earlier = if let Purpose::Undo(size) = change.purpose { size } else { self.size() };
        let size = self.with(&mut change.deck_items.iter()).size();
        if size.may_follow(&[self.size(), earlier]) { Ok(()) } else { Err(DeckError::PastLimit) }
    }

    /// `decisions` go with `drafts`, and are the usual ones where they run out.
    pub fn merge(
        &self,
        target: &Target,
        drafts: &[&Draft],
        decisions: &[Decision],
    ) -> Result<Merge, DeckError> {
        let (deck, change, known) = match target {
            Target::Update(id) => {
                let deck = self.deck(*id).ok_or(DeckError::NoDeck)?;
                (deck.clone(), Change::default(), self.recognise(deck, drafts))
            }
            Target::New(name) => {
                let deck = self.new_deck(name, drafts)?;
                let change = deck.rename(&deck.name)?;
                (deck, change, vec![None; drafts.len()])
            }
        };
        let mut merge = Merge {
            deck: deck.id,
            name: deck.name.clone(),
            added: 0,
            updated: 0,
            unchanged: 0,
            same: 0,
            kept: 0,
            findings: Vec::new(),
            missing: Vec::new(),
            spare: Vec::new(),
            change: Change { purpose: Purpose::Import, ..change },
        };
        // What stands for the deck itself, so that nothing goes into one that has just been deleted.
        merge.change.replaces.push(self.deck_item(deck.id));
        let mut in_file = FnvHashSet::default();
        for (index, (&entry, known)) in drafts.iter().zip(known).enumerate() {
            let decision = decisions.get(index).copied().unwrap_or_default();
            let finding = known.as_ref().map_or(Finding::New, |known| compare(known, entry));
            let known = known.filter(|_| decision != Decision::AddAsNew);
            in_file.extend(known.as_ref().map(|known| known.id));
            let place = (deck.id, deck.next_position().saturating_add(merge.added as u32));
            match (known, &finding, decision) {
                (None, _, Decision::LeaveOut) => {}
                (None, ..) => {
                    let id = self.new_question_id(deck.id, entry, index, &mut in_file);
                    merge.change.add(Change::file(id, place, entry.clone(), true, None)?);
                    merge.added += 1;
                }
                (Some(known), Finding::Deleted, Decision::BringBack) => {
                    merge.change.add(Change::file(known.id, place, entry.clone(), true, None)?);
                    merge.added += 1;
                }
                (
                    Some(known),
                    Finding::Changed { before, after, disputed },
                    Decision::Usual | Decision::KeepMine | Decision::TakeFile,
                ) if decision == Decision::TakeFile
                    || Part::differing(before.draft(), after) != *disputed =>
                {
                    let kept = if decision == Decision::TakeFile { &[] } else { &disputed[..] };
                    let draft = Part::taken(kept, before.draft(), after);
                    merge.change.add(update(&known, before, draft, entry, deck.id)?);
                    merge.updated += 1;
                }
                _ => {
                    merge.unchanged += 1;
                    merge.same += usize::from(finding == Finding::Same);
                    merge.kept += usize::from(
                        matches!(finding, Finding::Changed { .. }) && decision != Decision::LeaveOut,
                    );
                }
            }
            merge.findings.push(finding);
        }
        merge.missing = deck.questions;
        merge.missing.retain(|deck_question| {
            !in_file.contains(&deck_question.id())
                && deck_question.is_imported()
                && deck_question.origin().deck == deck.id
        });
        merge.spare = spare_copies(&merge.missing, drafts);
        Ok(merge)
    }

    /// Ids come from the text, so importing a file on two devices and merging makes no twins, while two
    /// devices' "Vocab", one French and one German, stay apart.
    fn new_deck(&self, name: &str, drafts: &[&Draft]) -> Result<Deck, DeckError> {
        let name = self.free_name(name)?;
        let first = drafts.first().map(|&draft| fingerprint(draft)).unwrap_or_default();
        let id = self.unused(ItemId::of(&format!("{}/{first}", name.to_lowercase())));
        let all = self.decks.iter().chain(self.bin.iter().map(|binned| &binned.deck));
        Ok(Deck::empty(id, &name, all.map(|deck| deck.position.saturating_add(1)).max().unwrap_or(0)))
    }

    fn new_question_id(
        &self,
        deck: ItemId,
        entry: &Draft,
        index: usize,
        taken: &mut FnvHashSet<ItemId>,
    ) -> ItemId {
        let text = format!("{deck}/{}", fingerprint(entry));
        let id = self.unused(ItemId::of(&text));
        if taken.insert(id) { id } else { self.unused(ItemId::of(&format!("{text}/{index}"))) }
    }

    fn unused(&self, mut id: ItemId) -> ItemId {
        while self.deck_item(id).record != DeckRecord::Deleted || self.deck(id).is_some() {
            id = ItemId::of(&id.to_string());
        }
        id
    }
}

fn fingerprint(entry: &Draft) -> String {
    format!("{}/{}", ids::hash(&entry.prompt), Part::Answer.hash(entry))
}

fn spare_copies(missing: &[DeckQuestion], drafts: &[&Draft]) -> Vec<ItemId> {
    if missing.is_empty() {
        return Vec::new();
    }
    let in_file: FnvHashSet<ItemId> = drafts.iter().map(|draft| clue_in_full(draft)).collect();
    missing.iter().filter(|own| in_file.contains(&clue_in_full(own.draft()))).map(DeckQuestion::id).collect()
}

fn compare(known: &Known, entry: &Draft) -> Finding {
    let Some(deck_question) = &known.deck_question else { return Finding::Deleted };
    let mine = deck_question.draft();
    // Some other file never said anything of a question that the learner wrote.
    let base = known.origin.hashes.filter(|_| deck_question.is_imported() || known.is_exported_as(entry));
    let bearing = base.map_or(Bearing::Usual, |_| keying::bearing(&known.origin, mine, entry));
    let [mine, entry] =
        if let Bearing::Settled(drafts) = &bearing { drafts.each_ref() } else { [mine, entry] };
    let [mut free, mut disputed] = Part::changed(base, mine, entry);
    let is_in_doubt = matches!(bearing, Bearing::InDoubt);
    if is_in_doubt {
        for parts in [&mut free, &mut disputed] {
            parts.retain(|part| !matches!(part, Part::Prompt | Part::Answer));
        }
        disputed = [vec![Part::Prompt, Part::Answer], disputed].concat();
    }
    if mine.answer.kind() != Kind::Card && entry.answer.kind() == Kind::Card && known.is_exported_as(entry) {
        // Another program flattened it, and moved its options into the prompt.
        (free, disputed) = (Vec::new(), Part::differing(mine, entry));
    }
    // Having no key, or no column for something that the learner wrote, does not ask for it to go.
    let has_same_options = entry.answer.options().is_empty() || entry.answer.texts() == mine.answer.texts();
    let is_silent = |part: &Part| match part {
        Part::Answer => {
            !entry.answer.is_keyed() && mine.answer.is_keyed() && has_same_options && !is_in_doubt
        }
        _ => part.text(entry).is_empty(),
    };
    disputed.retain(|part| !is_silent(part));
    free.retain(|part| *part != Part::Answer || !is_silent(part));
    match Part::taken(&[free, disputed.clone()].concat(), entry, mine) {
        after if after == *deck_question.draft() => Finding::Same,
        after => Finding::Changed { before: deck_question.clone(), after: Box::new(after), disputed },
    }
}

fn update(
    known: &Known,
    deck_question: &DeckQuestion,
    draft: Draft,
    entry: &Draft,
    deck: ItemId,
) -> Result<Change, DeckError> {
    // An edited export is the learner's own edit, and says nothing of the file that the question came from.
    let (name, is_imported, origin) = match known.is_exported_as(entry) {
        true => (draft.name.clone(), deck_question.is_imported(), known.origin.clone()),
        false => (entry.name.clone(), true, origin_of(deck, entry)),
    };
    let place = (deck_question.deck(), deck_question.position());
    Ok(Change::file(deck_question.id(), place, Draft { name, ..draft }, is_imported, Some(origin))?
        .replacing(deck_question))
}
