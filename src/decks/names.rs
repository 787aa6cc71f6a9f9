//! The names of decks.

use super::numbering::numbered;
use super::{Collection, Deck, DeckError};
use crate::progress::DeckRecord;

/// Longer than any extension of a text file.
const LONGEST_EXTENSION: usize = 8;

impl Collection {
    pub fn named(&self, name: &str) -> Option<&Deck> {
        let name = tidied(name).ok()?.to_lowercase();
        self.decks.iter().find(|deck| deck.name.to_lowercase() == name)
    }

    /// `wanted`, with a number after it if a deck has that name already.
    pub fn free_name(&self, wanted: &str) -> Result<String, DeckError> {
        let wanted = tidied(wanted)?;
        Ok(self.first_free(&mut [wanted.clone()].into_iter().chain(numbered(&wanted))))
    }

    /// For a new deck: the text's title, or else the file's name, or else a number. No deck has it.
    pub fn usual_name(&self, title: &str, file_name: &str) -> String {
        self.free_name(title).or_else(|_| self.free_name(file_stem(file_name))).unwrap_or_else(|_| {
            let first = self.decks.len() + self.bin.len() + 1;
            self.first_free(&mut (first..).map(|number| format!("Deck {number}")))
        })
    }

    fn first_free(&self, names: &mut dyn Iterator<Item = String>) -> String {
        let mut free = names.filter(|name| self.named(name).is_none());
        free.next().unwrap_or_default()
    }
}

pub(super) fn file_stem(file_name: &str) -> &str {
    let is_extension =
        |ending: &str| ending.len() <= LONGEST_EXTENSION && ending.chars().all(|c| c.is_ascii_alphabetic());
    let stem = file_name.rsplit_once('.').filter(|(_, ending)| is_extension(ending));
    stem.map_or(file_name, |(stem, _)| stem).trim_end_matches(".gift").trim_end_matches(".aiken")
}

pub(super) fn tidied(name: &str) -> Result<String, DeckError> {
    let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
    let name: String = name.chars().take(DeckRecord::LONGEST_NAME).collect();
    if name.is_empty() { Err(DeckError::NoName) } else { Ok(name.trim_end().into()) }
}
