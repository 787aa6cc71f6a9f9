//! A key that was given here to a question which its file left without one.

use super::Part;
use super::likeness::key;
use crate::exchange::{Answer, Draft};

/// Opens a note in the explanation, for a key that came from a suggestion.
pub fn credit_for_suggestion(answer: &Answer) -> String {
    let key = answer.to_key().map(|key| key.answers()).unwrap_or_default();
    format!(
        "The answer “{}” was suggested by the app, and may be wrong. It rests on this, from",
        key.join("”, “")
    )
}

/// What to merge in place of `mine` and `entry`, if the key is all that was done to the answer since `base` and the file
/// has no quarrel with it. A suggested key gives way to the file's, and any key outlasts a change to the other options.
pub(super) fn reconciled(base: [u32; 4], mine: &Draft, entry: &Draft) -> Option<[Draft; 2]> {
    let (mut standing, mut incoming) = (mine.clone(), entry.clone());
    remove_key(&mut standing.answer);
    if !mine.answer.is_keyed() || Part::Answer.hash(&standing) != base[Part::Answer as usize] {
        return None;
    }
    if !entry.answer.is_keyed() {
        copy_key(&mine.answer, &mut incoming.answer);
    } else if let Some((before, note)) = mine.explanation.split_once(&credit_for_suggestion(&mine.answer)) {
        // The note ends with its quotation, and the learner may have written on below it.
        let after = note.split_once("”\n").or(note.rsplit_once('”')).map_or("", |(_, after)| after);
        standing.explanation = format!("{before}{}", after.trim_start()).trim_end().into();
        return Some([standing, incoming]);
    }
    (key(&incoming.answer) == key(&mine.answer)).then_some([standing, incoming])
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
