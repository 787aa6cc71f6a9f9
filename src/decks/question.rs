//! A question in a deck.

use std::sync::{Arc, OnceLock};

use super::Part;
use crate::bank::ItemId;
use crate::exchange::Draft;
use crate::progress::{DeckItem, DeckRecord, Origin, StoredQuestion};

#[derive(Clone, Debug)]
pub struct DeckQuestion {
    pub(super) deck_item: Arc<DeckItem>,
    /// Made when first asked for, since the decks are read afresh whenever another tab saves.
    draft: Arc<OnceLock<Draft>>,
}

impl PartialEq for DeckQuestion {
    fn eq(&self, other: &Self) -> bool {
        self.deck_item == other.deck_item
    }
}

/// A question's deck, position and text, if the record is of one.
pub(super) fn question_in(record: &DeckRecord) -> Option<(ItemId, u32, &StoredQuestion)> {
    match record {
        DeckRecord::Question { deck, position, draft } | DeckRecord::Entry { deck, position, draft, .. } => {
            Some((*deck, *position, draft))
        }
        _ => None,
    }
}

impl DeckQuestion {
    pub(super) fn of(deck_item: &Arc<DeckItem>) -> Option<Self> {
        question_in(&deck_item.record).map(|_| Self { deck_item: deck_item.clone(), draft: Arc::default() })
    }

    pub fn id(&self) -> ItemId {
        self.deck_item.id
    }

    /// Its id in links and progress.
    pub fn question_id(&self) -> String {
        format!("own-{}", self.id())
    }

    /// The reverse of `question_id`, for any text that holds one.
    pub fn id_in(text: &str) -> Option<ItemId> {
        ItemId::parse(text.split_once("own-")?.1.get(..12)?)
    }

    pub fn deck(&self) -> ItemId {
        self.parts().0
    }

    pub fn draft(&self) -> &Draft {
        self.draft.get_or_init(|| self.parts().2.clone().into())
    }

    pub(super) fn position(&self) -> u32 {
        self.parts().1
    }

    /// Whether it came from a file, or may have.
    pub(super) fn is_imported(&self) -> bool {
        !matches!(self.deck_item.record, DeckRecord::Entry { is_imported: false, .. })
    }

    pub(super) fn origin(&self) -> Origin {
        let (deck, draft) = (self.deck(), self.draft());
        match &self.deck_item.record {
            DeckRecord::Entry { origin: Some(origin), .. } if origin.prompt.is_empty() => {
                Origin { prompt: draft.prompt.clone(), ..*origin }
            }
            DeckRecord::Entry { origin: Some(origin), .. } => origin.clone(),
            DeckRecord::Entry { .. } => origin_of(deck, draft),
            _ => Origin { deck, prompt: draft.prompt.clone(), hashes: None },
        }
    }

    fn parts(&self) -> (ItemId, u32, &StoredQuestion) {
        question_in(&self.deck_item.record).expect("only questions are kept in decks")
    }
}

pub(super) fn origin_of(deck: ItemId, draft: &Draft) -> Origin {
    Origin { deck, prompt: draft.prompt.clone(), hashes: Some(Part::hashes(draft)) }
}
