//! Which documents use each stem, and their BM25 scores for a query.

use fnv::FnvHashMap;
use serde::{Deserialize, Serialize};

use super::reading::Mention;
use super::words::{Stem, stem};

/// BM25's k1: how soon more uses of a word stop counting.
const SATURATION: f32 = 1.2;
/// BM25's b: how much a long document is discounted.
const LENGTH_COST: f32 = 0.5;

#[derive(Clone, Default)]
pub struct Entry {
    pub key: String,
    /// The shortest word with this stem, or nothing for a phrase.
    pub word: String,
    /// In order, and once for each use.
    uses: Vec<u32>,
    pub documents: usize,
    /// Whether it is too rare, or too much like code, to be what a slip was meant for.
    pub is_obscure: bool,
}

impl Entry {
    fn add_use(&mut self, document: u32) {
        self.documents += usize::from(self.uses.last() != Some(&document));
        self.uses.push(document);
    }
}

/// One word of a query. A document counts for the best of the stems that it has.
#[derive(Clone, Debug, PartialEq)]
pub struct Wanted {
    pub own: Stem,
    pub weight: f32,
    /// Each with how nearly it is the word, up to 1.
    pub stems: Vec<(Stem, f32)>,
}

#[derive(Clone, Copy, Default)]
pub struct Score {
    pub bm25: f32,
    /// The weight of the query's words that the document has.
    pub covered: f32,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(from = "Packed", into = "Packed")]
pub struct Postings {
    entries: Vec<Entry>,
    places: FnvHashMap<Stem, usize>,
    lengths: Vec<u32>,
}

impl Postings {
    /// Documents are numbered in the order of adding.
    pub fn add(&mut self, mentions: &[Mention]) {
        self.lengths.push(0);
        for mention in mentions {
            mention.words.iter().for_each(|word| self.add_use(&word.key, &word.folded));
            if !mention.has_word(mention.stem) {
                self.add_use(&mention.key, "");
            }
        }
    }

    fn add_use(&mut self, key: &str, word: &str) {
        let place = *self.places.entry(Stem::of(key)).or_insert(self.entries.len());
        if place == self.entries.len() {
            self.entries.push(Entry { key: key.into(), ..Entry::default() });
        }
        let (entry, document) = (&mut self.entries[place], self.lengths.len() - 1);
        if !word.is_empty() && (entry.word.is_empty() || word.len() < entry.word.len()) {
            entry.word = word.into();
        }
        entry.add_use(document as u32);
        self.lengths[document] += 1;
    }

    pub fn mark_obscure(&mut self, is_obscure: impl Fn(Stem) -> bool) {
        self.entries.iter_mut().for_each(|entry| entry.is_obscure = is_obscure(Stem::of(&entry.key)));
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn key(&self, stem: Stem) -> Option<&str> {
        self.places.get(&stem).map(|&place| &*self.entries[place].key)
    }

    /// How many documents have this word, in any of its forms.
    pub fn uses(&self, folded: &str) -> usize {
        self.documents_with(Stem::of(&stem(folded)))
    }

    pub fn documents_with(&self, stem: Stem) -> usize {
        self.places.get(&stem).map_or(0, |&place| self.entries[place].documents)
    }

    /// BM25's inverse document frequency. It is greatest for a word that no document has.
    pub fn rarity(&self, stem: Stem) -> f32 {
        let (all, with) = (self.lengths.len() as f32, self.documents_with(stem) as f32);
        (1.0 + (all - with + 0.5) / (with + 0.5)).ln()
    }

    /// How much likelier than chance a document with the one is to have the other, as a logarithm from 0 up.
    pub fn association(&self, one: Stem, other: Stem) -> f32 {
        let [one, other] = [one, other].map(|stem| self.places.get(&stem).map(|&place| &self.entries[place]));
        let Some((one, other)) = one.zip(other) else { return 0.0 };
        let both = one.uses.chunk_by(|a, b| a == b).filter(|run| other.uses.binary_search(&run[0]).is_ok());
        let by_chance = (one.documents * other.documents) as f32 / self.lengths.len() as f32;
        ((both.count() as f32 + 0.5) / (by_chance + 0.5)).ln().max(0.0)
    }

    /// One for each document.
    pub fn scores(&self, query: &[Wanted]) -> Vec<Score> {
        let average = self.lengths.iter().sum::<u32>() as f32 / self.lengths.len().max(1) as f32;
        let mut scores = vec![Score::default(); self.lengths.len()];
        let (mut best, mut found) = (vec![0.0_f32; self.lengths.len()], Vec::new());
        for wanted in query {
            for (stem, nearness) in &wanted.stems {
                let uses = self.places.get(stem).map_or(&[][..], |&place| &self.entries[place].uses);
                for run in uses.chunk_by(|a, b| a == b) {
                    let (document, count) = (run[0] as usize, run.len() as f32);
                    let length = 1.0 - LENGTH_COST + LENGTH_COST * self.lengths[document] as f32 / average;
                    found.extend((best[document] == 0.0).then_some(document));
                    let score = nearness * count * (SATURATION + 1.0) / (count + SATURATION * length);
                    best[document] = best[document].max(score);
                }
            }
            for document in found.drain(..) {
                scores[document].bm25 += wanted.weight * std::mem::take(&mut best[document]);
                scores[document].covered += wanted.weight;
            }
        }
        scores
    }
}

/// In columns and as differences, which gzip packs best.
#[derive(Serialize, Deserialize)]
struct Packed {
    documents: usize,
    /// A line for each stem, with the word after a space unless the two are the same.
    words: String,
    counts: Vec<usize>,
    are_obscure: Vec<bool>,
    steps: Vec<u32>,
}

impl From<Postings> for Packed {
    fn from(Postings { mut entries, lengths, .. }: Postings) -> Self {
        entries.sort_by(|a, b| a.key.cmp(&b.key));
        let line = |Entry { key, word, .. }: &Entry| {
            if key == word { format!("{key}\n") } else { format!("{key} {word}\n") }
        };
        let steps = entries.iter().flat_map(|entry| {
            entry.uses.iter().scan(0, |last, &document| Some(document - std::mem::replace(last, document)))
        });
        Self {
            documents: lengths.len(),
            words: entries.iter().map(line).collect(),
            counts: entries.iter().map(|entry| entry.uses.len()).collect(),
            are_obscure: entries.iter().map(|entry| entry.is_obscure).collect(),
            steps: steps.collect(),
        }
    }
}

impl From<Packed> for Postings {
    fn from(Packed { documents, words, counts, are_obscure, steps }: Packed) -> Self {
        let mut postings = Self { lengths: vec![0; documents], ..Self::default() };
        let mut steps = steps.into_iter();
        for ((line, count), is_obscure) in words.lines().zip(counts).zip(are_obscure) {
            let (key, word) = line.split_once(' ').unwrap_or((line, line));
            let mut entry = Entry { key: key.into(), word: word.into(), is_obscure, ..Entry::default() };
            entry.uses.reserve(count);
            let mut document = 0;
            for step in steps.by_ref().take(count) {
                document += step;
                entry.add_use(document);
                postings.lengths[document as usize] += 1;
            }
            postings.places.insert(Stem::of(key), postings.entries.len());
            postings.entries.push(entry);
        }
        postings
    }
}
