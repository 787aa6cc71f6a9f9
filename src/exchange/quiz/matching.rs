//! A matching exercise on paper: numbered items, then one lettered list from which each takes its answer.

use super::pending::Pending;
use crate::exchange::{Import, key};

/// The list was read as the last item's options, and each item before it gets a copy.
pub(super) fn share_options(questions: &mut [Pending], import: &mut Import) {
    for last in 0..questions.len() {
        let (before, [owner, ..]) = questions.split_at_mut(last) else { continue };
        let is_item = |question: &Pending| match key::letters(&question.answer).as_deref() {
            Some(&[place]) => place < owner.options.len(),
            _ => question.answer.is_empty() && question.prompt.starts_with('_'),
        };
        let is_keyed_apart =
            |question: &Pending| question.answer.is_empty() || question.answer_line > owner.first_line;
        let is_waiting = |question: &&mut Pending| {
            question.options.is_empty() && is_item(question) && is_keyed_apart(question)
        };
        if !owner.are_lettered || !is_item(owner) {
            continue;
        }
        let mut items: Vec<&mut Pending> = before.iter_mut().rev().take_while(is_waiting).collect();
        if items.len() < 2 || items.len() >= owner.options.len() + 2 {
            continue;
        }
        import.note(owner.last_line, "This list was given as options to each of the items above it.");
        let options = owner.options.clone();
        items.push(owner);
        for item in items {
            item.prompt = item.prompt.trim_start_matches(['_', ' ']).into();
            (item.options, item.are_lettered) = (options.clone(), true);
        }
    }
}
