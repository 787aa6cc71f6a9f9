//! Which question in the decks each entry of a file is a later state of.

use fnv::{FnvHashMap, FnvHashSet};

use super::keying::before_its_key;
use super::likeness::{
    agree, have_same_digits, is_corrected, is_one_word_apart, is_reworded, is_telling, key, share_parts,
};
use super::names::file_stem;
use super::{Collection, Deck, DeckQuestion, Part};
use crate::bank::words::words;
use crate::bank::{ItemId, Kind};
use crate::exchange::{Draft, ids};
use crate::progress::{DeckRecord, Origin};

/// An entry is compared only with the first few questions under its rarest clues, so the time is linear.
const RAREST_CLUES: usize = 3;
const MAX_TRIED_A_CLUE: usize = 8;

/// A question that an entry may be.
#[derive(Clone)]
pub(super) struct Known {
    pub id: ItemId,
    /// `None` if it has been deleted.
    pub deck_question: Option<DeckQuestion>,
    pub origin: Origin,
}

impl Known {
    fn of(deck_question: &DeckQuestion) -> Self {
        Self {
            id: deck_question.id(),
            deck_question: Some(deck_question.clone()),
            origin: deck_question.origin(),
        }
    }

    fn draft(&self) -> Option<&Draft> {
        self.deck_question.as_ref().map(DeckQuestion::draft)
    }

    /// As its file had it, and as it is now if that differs.
    fn prompts(&self) -> impl Iterator<Item = &str> {
        let edited = self.draft().map(|draft| &*draft.prompt).filter(|prompt| *prompt != self.origin.prompt);
        [&*self.origin.prompt].into_iter().chain(edited)
    }

    fn answer_hashes(&self) -> impl Iterator<Item = u32> {
        let first = self.origin.hashes.map(|hashes| hashes[Part::Answer as usize]);
        first.into_iter().chain(self.draft().map(|draft| Part::Answer.hash(draft)))
    }

    fn agrees_with(&self, entry: &Draft) -> bool {
        self.answer_hashes().any(|hash| hash == Part::Answer.hash(entry))
            || self.draft().is_some_and(|draft| agree(&draft.answer, &entry.answer))
    }

    /// Whether the entry is from an export of this very question.
    pub fn is_exported_as(&self, entry: &Draft) -> bool {
        DeckQuestion::id_in(&entry.name) == Some(self.id)
    }

    /// A telling answer, and the rest of the file being from this deck, each allow more of the prompt to differ.
    fn is_reworded_as(&self, entry: &Draft, is_same_file: bool) -> bool {
        let is_like = |prompt: &str| match (is_same_file, is_telling(&entry.answer)) {
            (false, false) => false,
            (true, true) if is_reworded(prompt, &entry.prompt) => true,
            _ => is_one_word_apart(prompt, &entry.prompt),
        };
        self.agrees_with(entry)
            && self.draft().is_none_or(|draft| {
                // Options bear it out, though the key was given here or has been added to the file.
                share_parts(&draft.answer, &entry.answer)
                    && (draft.answer.is_keyed() == entry.answer.is_keyed()
                        || is_same_file && has_telling_options(draft) && has_telling_options(entry))
            })
            && self.prompts().any(|prompt| have_same_digits(prompt, &entry.prompt) && is_like(prompt))
    }

    /// A typo and the key were corrected together, which only its options can bear out. A key that was given here may
    /// well be wrong, so a whole word may then differ.
    fn is_rekeyed_as(&self, entry: &Draft) -> bool {
        let was_keyed_here = || self.draft().and_then(|draft| before_its_key(&self.origin, draft)).is_some();
        let is_like = |prompt: &str| {
            is_corrected(prompt, &entry.prompt)
                || is_one_word_apart(prompt, &entry.prompt)
                    && have_same_digits(prompt, &entry.prompt)
                    && was_keyed_here()
        };
        has_telling_options(entry)
            && self
                .draft()
                .is_some_and(|draft| has_telling_options(draft) && share_parts(&draft.answer, &entry.answer))
            && self.prompts().any(is_like)
    }

    /// Rows get renumbered, and any two sheets have a row 1, so an id needs the text to bear it out.
    fn bears_out_id(&self, entry: &Draft) -> bool {
        let prompt_is =
            |test: fn(&str, &str) -> bool| self.prompts().any(|prompt| test(prompt, &entry.prompt));
        let has_written_key = entry.answer.is_keyed() && entry.answer.kind() != Kind::TrueFalse;
        match self.is_exported_as(entry) {
            true if has_written_key && self.agrees_with(entry) => true,
            true => {
                prompt_is(is_reworded) || prompt_is(is_corrected) || prompt_is(|old, new| new.contains(old))
            }
            false if has_written_key => {
                prompt_is(is_corrected) || (prompt_is(is_reworded) && self.agrees_with(entry))
            }
            false => prompt_is(is_corrected) || prompt_is(is_reworded),
        }
    }
}

fn has_telling_options(draft: &Draft) -> bool {
    draft.answer.options().len() > 2
}

impl Collection {
    /// The deck that over half of these questions are from, with their answers.
    pub fn home_of(&self, drafts: &[&Draft]) -> Option<&Deck> {
        self.home_of_file(drafts, "", "")
    }

    /// Of several such decks, the one named after the file, or else the one that has most of it unchanged.
    pub fn home_of_file(&self, drafts: &[&Draft], title: &str, file_name: &str) -> Option<&Deck> {
        let paired = self.paired_home(drafts);
        // An export names its questions exactly.
        if self.decks.is_empty() || drafts.iter().any(|draft| DeckQuestion::id_in(&draft.name).is_some()) {
            return paired;
        }
        let mut in_file: FnvHashMap<ItemId, usize> = FnvHashMap::default();
        for draft in drafts {
            *in_file.entry(clue_in_full(draft)).or_default() += 1;
        }
        let unchanged = |deck: &Deck| -> usize {
            let origins =
                deck.questions.iter().map(DeckQuestion::origin).filter(|origin| origin.deck == deck.id);
            let clues = origins.filter_map(|origin| {
                Some(clue_of_both(&origin.prompt, origin.hashes?[Part::Answer as usize]))
            });
            clues.collect::<FnvHashSet<_>>().iter().filter_map(|clue| in_file.get(clue)).sum()
        };
        let is = |other: Option<&Deck>, deck: &Deck| other.is_some_and(|other| other.id == deck.id);
        let named = self.named(title).or_else(|| self.named(file_stem(file_name)));
        let homes = self.decks.iter().map(|deck| (deck, unchanged(deck)));
        homes
            .filter(|&(deck, unchanged)| is(paired, deck) || unchanged * 2 > drafts.len())
            .max_by_key(|&(deck, unchanged)| (is(named, deck), unchanged, is(paired, deck)))
            .map(|(deck, _)| deck)
    }

    /// Each entry is paired only once, so of two decks that have it the first gets it.
    fn paired_home(&self, drafts: &[&Draft]) -> Option<&Deck> {
        let mut counts: FnvHashMap<ItemId, usize> = FnvHashMap::default();
        for (known, draft) in pair(self.known().collect(), drafts, None).into_iter().zip(drafts) {
            let home = match known {
                Some(known) if known.is_exported_as(draft) => {
                    known.deck_question.map_or(known.origin.deck, |deck_question| deck_question.deck())
                }
                Some(known) if known.agrees_with(draft) => known.origin.deck,
                _ => continue,
            };
            *counts.entry(home).or_default() += 1;
        }
        self.decks.iter().find(|deck| counts.get(&deck.id).is_some_and(|count| count * 2 > drafts.len()))
    }

    /// For each draft, the question that it is among those that are in this deck or began there.
    pub(super) fn recognise(&self, deck: &Deck, drafts: &[&Draft]) -> Vec<Option<Known>> {
        let first_ids: FnvHashSet<ItemId> =
            ids::assign(drafts).iter().map(|id| format_1_id(deck.id, id)).collect();
        let belongs = |known: &Known| {
            known.origin.deck == deck.id
                || known.deck_question.as_ref().is_some_and(|deck_question| deck_question.deck() == deck.id)
                || first_ids.contains(&known.id)
        };
        pair(self.known().filter(belongs).collect(), drafts, Some(deck.id))
    }

    fn known(&self) -> impl Iterator<Item = Known> {
        let dropped =
            self.decks.iter().flat_map(|deck| &deck.dropped).filter_map(|deck_item| {
                match &deck_item.record {
                    DeckRecord::Dropped(origin) => {
                        Some(Known { id: deck_item.id, deck_question: None, origin: origin.clone() })
                    }
                    _ => None,
                }
            });
        self.decks.iter().flat_map(|deck| &deck.questions).map(Known::of).chain(dropped)
    }
}

/// A question from format 1 has no origin, but its id still says which deck and entry it began as.
fn format_1_id(deck: ItemId, id_in_file: &str) -> ItemId {
    ItemId::of(&format!("{deck}/{id_in_file}"))
}

/// Equal for drafts with the same prompt and answer.
pub(super) fn clue_in_full(draft: &Draft) -> ItemId {
    clue_of_both(&draft.prompt, Part::Answer.hash(draft))
}

fn clue_of_both(prompt: &str, answer_hash: u32) -> ItemId {
    ItemId::from_bits(ids::hash(prompt).bits() ^ u64::from(answer_hash))
}

/// The surest evidence goes first.
fn pair(known: Vec<Known>, drafts: &[&Draft], deck: Option<ItemId>) -> Vec<Option<Known>> {
    let mut pairing =
        Pairing { free: known.into_iter().map(Some).collect(), drafts, found: vec![None; drafts.len()] };
    let in_full = |known: &Known| {
        known
            .prompts()
            .flat_map(|prompt| known.answer_hashes().map(move |answer| clue_of_both(prompt, answer)))
            .collect()
    };
    let entry_in_full = |entry: &Draft| vec![clue_in_full(entry)];
    let by_prompt = |known: &Known| known.prompts().map(ids::hash).chain([known.id]).collect();
    let entry_by_prompt = |entry: &Draft| {
        let prompt = ids::hash(&entry.prompt);
        [prompt].into_iter().chain(deck.map(|deck| format_1_id(deck, &format!("q-{prompt}")))).collect()
    };
    let in_words = |prompt: &str| words(prompt).iter().map(|word| ItemId::of(word)).collect::<Vec<_>>();
    let by_answer = |draft: &Draft| ids::hash(&key(&draft.answer));
    let name = |draft: &Draft| (!draft.name.is_empty()).then(|| ItemId::of(&draft.name));

    // An export names its questions exactly, which tells twins apart, in one deck or in two.
    pairing.pass(
        &|known| vec![known.id],
        &|entry| DeckQuestion::id_in(&entry.name).into_iter().collect(),
        &|known, entry| known.prompts().any(|prompt| prompt == entry.prompt),
    );
    pairing.pass(&in_full, &entry_in_full, &|_, _| true);
    pairing.pass(&by_prompt, &entry_by_prompt, &|known, entry| known.agrees_with(entry));
    pairing.pass(&by_prompt, &entry_by_prompt, &|known, entry| {
        known.draft().is_none_or(|draft| share_parts(&draft.answer, &entry.answer))
    });
    let by_words =
        |known: &Known| known.prompts().flat_map(in_words).chain(known.draft().map(by_answer)).collect();
    let entry_by_words = |entry: &Draft| [in_words(&entry.prompt), vec![by_answer(entry)]].concat();
    pairing.pass(&by_words, &entry_by_words, &|known, entry| {
        known.prompts().any(|prompt| is_corrected(prompt, &entry.prompt)) && known.agrees_with(entry)
    });
    // An id from elsewhere means something only in a deck that was chosen.
    pairing.pass(
        &|known| {
            known.draft().and_then(name).filter(|_| deck.is_some()).into_iter().chain([known.id]).collect()
        },
        &|entry| name(entry).into_iter().chain(DeckQuestion::id_in(&entry.name)).collect(),
        &Known::bears_out_id,
    );
    let is_same_file = pairing.found.iter().flatten().count() * 2 >= drafts.len();
    // Alone, a likeness is too little to suggest replacing a deck's questions.
    if is_same_file || deck.is_some() {
        pairing.pass(&by_words, &entry_by_words, &|known, entry| known.is_reworded_as(entry, is_same_file));
    }
    if is_same_file {
        pairing.pass(&by_words, &entry_by_words, &Known::is_rekeyed_as);
    }
    pairing.found
}

struct Pairing<'a> {
    free: Vec<Option<Known>>,
    drafts: &'a [&'a Draft],
    found: Vec<Option<Known>>,
}

impl Pairing<'_> {
    /// Pairs what is still single, where the two have a clue in common and pass the test.
    fn pass(
        &mut self,
        clues_of_known: &dyn Fn(&Known) -> Vec<ItemId>,
        clues_of_entry: &dyn Fn(&Draft) -> Vec<ItemId>,
        is_same: &dyn Fn(&Known, &Draft) -> bool,
    ) {
        if self.found.iter().all(Option::is_some) || self.free.iter().all(Option::is_none) {
            return;
        }
        // Each list has its first question last, where it is quick to take out.
        let mut index: FnvHashMap<ItemId, Vec<usize>> = FnvHashMap::default();
        for (place, known) in self.free.iter().enumerate().rev() {
            for clue in known.iter().flat_map(clues_of_known) {
                let places = index.entry(clue).or_default();
                places.extend(Some(place).filter(|place| places.last() != Some(place)));
            }
        }
        for (found, entry) in self.found.iter_mut().zip(self.drafts).filter(|(found, _)| found.is_none()) {
            let mut clues = clues_of_entry(entry);
            clues.retain(|clue| index.contains_key(clue));
            clues.sort_by_key(|clue| index[clue].len());
            let mut tried = Vec::new();
            *found = clues.iter().take(RAREST_CLUES).find_map(|clue| {
                let places = index.get_mut(clue)?;
                let free = std::iter::from_fn(|| places.pop()).filter(|&place| self.free[place].is_some());
                let first: Vec<usize> = free.take(MAX_TRIED_A_CLUE).collect();
                places.extend(first.iter().rev());
                first.into_iter().find_map(|place| {
                    let is_untried = !tried.contains(&place);
                    tried.push(place);
                    self.free[place].take_if(|known| is_untried && is_same(known, entry))
                })
            });
        }
    }
}
