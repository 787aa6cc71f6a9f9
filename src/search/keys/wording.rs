//! A prompt, an option or a sentence, as mentions weighted by how much each tells.

use crate::search::english;
use crate::search::prepared::Prepared;
use crate::search::reading::{Mention, Sort, read};

/// What a match is worth, by how it matches.
const SYNONYM: f32 = 0.8;
const WORD_OF_A_PHRASE: f32 = 0.7;
const PHRASE_IN_PIECES: f32 = 0.7;
const SAME_ROOT: f32 = 0.6;
const SHORTEST_ROOT: usize = 5;
/// A name that is commoner than this, such as the course's own subject, often goes without saying.
const TELLING_RARITY: f32 = 3.0;
/// A plain word that the course seldom uses may be only the teacher's way of putting it.
const HEAVIEST_PLAIN_WORD: f32 = 5.0;
const SLIGHT_WORD: f32 = 1.2;
/// The "tool" of "Which tool…" says what sort of answer is wanted, which a sentence seldom does.
const SORT_OF_ANSWER: f32 = 0.6;
const WORD_OF_A_LEAD_IN: f32 = 0.7;
const MAX_MENTIONS: usize = 60;

#[derive(Clone)]
pub struct Weighted {
    pub mention: Mention,
    pub weight: f32,
    /// Whether the course has neither it nor a synonym.
    pub is_unknown: bool,
    pub is_vendor: bool,
}

#[derive(Clone, Default)]
pub struct Wording(pub Vec<Weighted>);

impl std::ops::Deref for Weighted {
    type Target = Mention;

    fn deref(&self) -> &Mention {
        &self.mention
    }
}

impl Weighted {
    /// Whether it is a name or number that says which thing is meant.
    pub fn is_telling(&self) -> bool {
        matches!(self.sort, Sort::Name | Sort::Number) && self.weight >= TELLING_RARITY
    }

    pub fn is_polar(&self) -> bool {
        self.senses.iter().any(|sense| sense.has_opposite)
    }

    /// Whether it names one end of a scale, as "slowest" does.
    pub fn is_extreme(&self) -> bool {
        self.words[0].folded.ends_with("est") && self.is_polar()
    }
}

impl Wording {
    pub fn new(text: &str, index: &Prepared) -> Self {
        let weighted = |mention: Mention| {
            let own = index.postings.rarity(mention.stem);
            let synonyms = index.lexicon.synonyms(&mention.senses);
            let commonest = synonyms.map(|stem| index.postings.rarity(stem)).fold(own, f32::min);
            let weight = match mention.sort {
                Sort::Gap => 0.0,
                Sort::Word if english::is_slight(&mention.key) => own.min(SLIGHT_WORD),
                Sort::Word => own.midpoint(commonest).min(HEAVIEST_PLAIN_WORD),
                _ => own,
            };
            let before = text[..mention.range().start].trim_end().rsplit(' ').next().unwrap_or_default();
            let is_sort = mention.sort == Sort::Word && before.eq_ignore_ascii_case("which");
            let weight = if is_sort { weight * SORT_OF_ANSWER } else { weight };
            let is_used = |stem| index.postings.documents_with(stem) > 0;
            let is_unknown = !matches!(mention.sort, Sort::Gap | Sort::Number)
                && mention.senses.is_empty()
                && !english::is_slight(&mention.key)
                && !is_used(mention.stem);
            let is_vendor = index.lexicon.vendors.iter().any(|&vendor| mention.has_word(vendor));
            Weighted { mention, weight, is_unknown, is_vendor }
        };
        Self(read(text, &index.lexicon).into_iter().take(MAX_MENTIONS).map(weighted).collect())
    }

    /// For a prompt, whose earlier sentences are often only a story.
    pub fn asked(text: &str, index: &Prepared) -> Self {
        let mut wording = Self::new(text, index);
        let last_sentence = text.trim_end().rfind(". ").unwrap_or_default();
        for own in
            wording.0.iter_mut().filter(|own| own.range().start < last_sentence && own.sort == Sort::Word)
        {
            own.weight *= WORD_OF_A_LEAD_IN;
        }
        wording
    }

    pub fn vendors(&self) -> impl Iterator<Item = &Weighted> {
        self.0.iter().filter(|own| own.is_vendor)
    }

    pub fn has(&self, other: &Mention) -> bool {
        self.0.iter().any(|own| own.stem == other.stem)
    }

    pub fn without(&self, is_left_out: impl Fn(&Mention) -> bool) -> Self {
        Self(self.0.iter().filter(|own| !is_left_out(own)).cloned().collect())
    }

    /// How nearly it has `wanted`.
    pub fn holds(&self, wanted: &Mention) -> f32 {
        self.0.iter().map(|found| likeness(wanted, found)).fold(0.0, f32::max)
    }

    /// How much its words go with those of `other` anywhere in the course.
    pub fn association(&self, other: &Self, index: &Prepared) -> f32 {
        let pairs = self.0.iter().flat_map(|own| other.0.iter().map(move |other| (own, other)));
        share(pairs.filter(|(own, other)| own.stem != other.stem).map(|(own, other)| {
            (own.weight * other.weight, index.postings.association(own.stem, other.stem))
        }))
    }

    /// How much of `wanted` it has, by weight.
    pub fn share_of(&self, wanted: &Self) -> f32 {
        share(wanted.0.iter().map(|own| (own.weight, self.holds(own))))
    }
}

/// The weighted mean of some worths.
pub fn share(parts: impl Iterator<Item = (f32, f32)>) -> f32 {
    let (found, whole) =
        parts.fold((0.0, 0.0), |(found, whole), (weight, worth)| (found + weight * worth, whole + weight));
    found / f32::max(whole, f32::EPSILON)
}

/// How nearly `found` is `wanted`, from 0 to 1.
pub fn likeness(wanted: &Mention, found: &Mention) -> f32 {
    let is_root = |root: &Mention, of: &Mention| {
        root.key.len() >= SHORTEST_ROOT
            && root.sort == Sort::Word
            && of.sort != Sort::Name
            && of.key.starts_with(&root.key)
    };
    match (wanted.words.len(), found.words.len()) {
        _ if wanted.sort == Sort::Gap => 0.0,
        _ if wanted.stem == found.stem => 1.0,
        _ if wanted.senses.iter().any(|sense| found.senses.contains(sense)) => SYNONYM,
        (1, 1) if is_root(wanted, found) || is_root(found, wanted) => SAME_ROOT,
        (1, 2..) if found.has_word(wanted.stem) => WORD_OF_A_PHRASE,
        (1, _) => 0.0,
        // "Global memory" is not half of "shared memory".
        (_, 2..) if found.sort != Sort::Word => 0.0,
        (count, _) => {
            let shared = wanted.words.iter().filter(|word| found.has_word(word.stem)).count();
            PHRASE_IN_PIECES * shared as f32 / count as f32
        }
    }
}

pub fn is_opposite(one: &Mention, other: &Mention) -> bool {
    one.senses.iter().any(|sense| other.senses.contains(&sense.opposite()))
}
