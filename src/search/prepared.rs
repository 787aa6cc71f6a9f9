//! The part of the index that is built with the site.

use fnv::{FnvHashMap, FnvHashSet};
use serde::{Deserialize, Serialize};

use super::lexicon::{Lexicon, names_of, stems_of};
use super::passages::{Address, Passage, Shelves};
use super::postings::Postings;
use super::reading::read;
use super::words::{Stem, fold, split, stem};
use crate::bank::{Block, Part};

/// A word in fewer passages of prose than this is not offered for a slip, unless it is in a name.
const LEAST_USES_TO_OFFER: usize = 3;

/// Its documents are those of `Shelves::addresses`.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Prepared {
    pub(super) lexicon: Lexicon,
    pub(super) postings: Postings,

    /// The documents that have a name, with its stems between spaces.
    pub(super) names: Vec<(usize, String)>,
}

impl Prepared {
    pub(super) fn new(shelves: &Shelves) -> Self {
        let passages: Vec<_> =
            shelves.addresses().into_iter().map(|address| (address, shelves.passage(address))).collect();
        let texts: Vec<&str> =
            passages.iter().flat_map(|(_, passage)| passage).map(|passage| &*passage.text).collect();
        let mut prepared =
            Self { lexicon: Lexicon::new(&shelves.library.glossary, &texts), ..Self::default() };
        for (document, (address, passage)) in passages.iter().enumerate() {
            let Some(Passage { title, heading, text, .. }) = passage else {
                prepared.add("");
                continue;
            };
            let names = match *address {
                Address::Term(index) => names_of(&shelves.library.glossary[index]),
                Address::Lesson(_) | Address::Lab(_, 0) | Address::Exercise(_) | Address::Page(_) => {
                    vec![&**title]
                }
                _ => Vec::new(),
            };
            prepared.names.extend(names.iter().map(|name| (document, stems_of(name).join(" "))));
            // A name counts twice.
            let name = names.first().unwrap_or(&"");
            prepared.add(&format!("{name}\n{title}\n{heading}\n{text}"));
        }
        let mut ordinary = ordinary_words(shelves, &passages);
        ordinary.extend(prepared.names().flat_map(|(_, stems)| stems));
        prepared.postings.mark_obscure(|stem| !ordinary.contains(&stem));
        prepared
    }

    pub(super) fn add(&mut self, text: &str) {
        self.postings.add(&read(text, &self.lexicon));
    }

    pub(super) fn names(&self) -> impl Iterator<Item = (usize, impl Iterator<Item = Stem>)> {
        self.names.iter().map(|(document, stems)| (*document, stems.split(' ').map(Stem::of)))
    }
}

/// Those that the prose uses several times, other than in names like `FragC` and `row_start`.
fn ordinary_words(shelves: &Shelves, passages: &[(Address, Option<Passage>)]) -> FnvHashSet<Stem> {
    let is_code = |address: Address| match address {
        Address::Block(lesson, at) => matches!(
            shelves.lesson(lesson).0.blocks().nth(at),
            Some((Part::Program { .. }, _) | (_, Some(Block::Code(_) | Block::Program(_))))
        ),
        _ => false,
    };
    let mut uses = FnvHashMap::<Stem, usize>::default();
    let prose = passages.iter().filter(|(address, _)| !is_code(*address));
    for Passage { text, .. } in prose.flat_map(|(_, passage)| passage) {
        let is_identifier = |range: &std::ops::Range<usize>| {
            let letters = text[range.clone()].as_bytes();
            letters.windows(2).any(|pair| pair[0].is_ascii_lowercase() && pair[1].is_ascii_uppercase())
                || text[..range.start].ends_with('_')
                || text[range.end..].starts_with(['_', '[', '('])
        };
        let words = split(text).into_iter().filter(|range| !is_identifier(range));
        for word in words.map(|range| Stem::of(&stem(&fold(&text[range])))).collect::<FnvHashSet<_>>() {
            *uses.entry(word).or_default() += 1;
        }
    }
    uses.into_iter().filter(|(_, count)| *count >= LEAST_USES_TO_OFFER).map(|(word, _)| word).collect()
}
