//! A key that was given here to a question which its file left without one.

use super::Part;
use super::likeness::{is_corrected, key};
use crate::exchange::{Alternative, Answer, Draft};
use crate::progress::Origin;

/// Opens a note in the explanation, for a key that came from a suggestion.
pub fn credit_for_suggestion(answer: &Answer) -> String {
    let key = answer.to_key().map(|key| key.answers()).unwrap_or_default();
    format!(
        "The answer “{}” was suggested by the app, and may be wrong. It rests on this, from",
        key.join("”, “")
    )
}

/// How the file's new version of a question bears on its key.
pub(super) enum Bearing {
    /// The key is not all that was done to the answer here, or the file has another.
    Usual,
    /// The file has reworded the question, so the learner's key may not fit it.
    InDoubt,
    /// There is no quarrel. These are to be merged in place of the question and the file's entry.
    Settled(Box<[Draft; 2]>),
}

/// The learner's key outlasts a change to the other options. A suggested one gives way to the file's key, and is
/// withdrawn if the question or its options change.
pub(super) fn bearing(origin: &Origin, mine: &Draft, entry: &Draft) -> Bearing {
    let Some(mut standing) = before_its_key(origin, mine) else { return Bearing::Usual };
    let mut incoming = entry.clone();
    let is_reworded = !is_corrected(&origin.prompt, &entry.prompt);
    let (own, texts) = (mine.answer.options(), entry.answer.texts());
    let is_kept = |option: &Alternative| texts.contains(&&*option.text);
    let has_same_options = own.len() == entry.answer.options().len() && own.iter().all(is_kept);
    match without_credit(mine) {
        Some(explanation) if entry.answer.is_keyed() || is_reworded || !has_same_options => {
            standing.explanation = explanation;
            return Bearing::Settled(Box::new([standing, incoming]));
        }
        _ if entry.answer.is_keyed() => {}
        _ if is_reworded => return Bearing::InDoubt,
        _ => copy_key(&mine.answer, &mut incoming.answer),
    }
    let (mine, theirs) = (key(&mine.answer), key(&incoming.answer));
    // The file may have mended a typo in the very option that the learner chose.
    let is_mended =
        own.iter().any(|option| option.correct && !is_kept(option)) && is_corrected(&mine, &theirs);
    if mine == theirs || is_mended && entry.answer.is_keyed() {
        Bearing::Settled(Box::new([standing, incoming]))
    } else if is_reworded {
        Bearing::InDoubt
    } else {
        Bearing::Usual
    }
}

/// The question without its key, if giving that is all that was done to its answer here.
pub(super) fn before_its_key(origin: &Origin, mine: &Draft) -> Option<Draft> {
    let mut unkeyed = mine.clone();
    remove_key(&mut unkeyed.answer);
    (mine.answer.is_keyed() && Part::Answer.hash(&unkeyed) == origin.hashes?[Part::Answer as usize])
        .then_some(unkeyed)
}

/// Its explanation without the note, if its key is a suggested one.
fn without_credit(draft: &Draft) -> Option<String> {
    let (before, note) = draft.explanation.split_once(&credit_for_suggestion(&draft.answer))?;
    // The note ends with its quotation, and the learner may have written on below it.
    let after = note.split_once("”\n").or(note.rsplit_once('”')).map_or("", |(_, after)| after);
    Some(format!("{before}{}", after.trim_start()).trim_end().into())
}

fn remove_key(answer: &mut Answer) {
    match answer {
        Answer::Choice(options) | Answer::Multi(options) => {
            options.iter_mut().for_each(|option| option.correct = false)
        }
        Answer::TrueFalse(truth) => *truth = None,
        Answer::Blank(answers) => answers.clear(),
        Answer::Card(back) => back.clear(),
        Answer::Numeric { .. } | Answer::Match(_) | Answer::Order(_) => {}
    }
}

fn copy_key(from: &Answer, to: &mut Answer) {
    if let Answer::Choice(options) | Answer::Multi(options) = to {
        for option in options {
            option.correct = from.options().iter().any(|own| own.correct && own.text == option.text);
        }
    }
}
