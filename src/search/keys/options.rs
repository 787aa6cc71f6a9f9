//! How a question with options is put: whether it asks for the odd one out, and which options name others.

use crate::bank::words::words;
use crate::exchange::Alternative;

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Plain,
    AllOfThem,
    NoneOfThem,
    /// Such as "Both A and C".
    SomeOfThem,
}

impl Role {
    pub fn of(option: &Alternative) -> Self {
        const POINTERS: &str =
            "above and answers are choices correct ii iii nor of only options or the them these";
        let is_letter = |word: &str| word.len() == 1 && word.chars().all(char::is_alphabetic);
        let points = |word: &String| is_letter(word) || POINTERS.split(' ').any(|pointer| pointer == word);
        match words(&option.text).split_first() {
            Some((first, rest)) if rest.iter().all(points) => match &**first {
                "all" => Self::AllOfThem,
                "none" | "neither" => Self::NoneOfThem,
                "both" => Self::SomeOfThem,
                _ if is_letter(first) && rest.iter().any(|word| word == "and") => Self::SomeOfThem,
                _ => Self::Plain,
            },
            _ => Self::Plain,
        }
    }
}

/// Whether it is of the form "Which is NOT…" or "All are… except".
pub fn asks_for_odd_one(prompt: &str) -> bool {
    let question = words(prompt.rsplit(". ").next().unwrap_or(prompt));
    let place = |wanted: &[&str]| question.iter().position(|word| wanted.contains(&&**word));
    // The "t" is that of "isn't".
    let asks_which =
        place(&["which", "what"]).is_some_and(|which| place(&["not", "cannot", "t", "never"]) > Some(which));
    place(&["except", "false", "incorrect", "untrue"]).is_some()
        || prompt.contains("LEAST")
        || prompt.contains("NOT")
        || asks_which
}

/// Whether it asks what holds of one thing "but not" of another, which no one statement settles.
pub fn asks_for_contrast(prompt: &str) -> bool {
    prompt.to_ascii_lowercase().contains(" but not ")
}

/// Whether it asks for the "second largest" or the "fastest after" something, where a sentence would give the first.
pub fn asks_for_runner_up(prompt: &str) -> bool {
    let is_superlative = |word: &str| word.len() > 5 && word.ends_with("est") && word != "request";
    words(prompt).windows(2).any(|pair| match (&*pair[0], &*pair[1]) {
        ("second" | "next", word) | (word, "after" | "besides" | "apart") => is_superlative(word),
        _ => false,
    })
}
