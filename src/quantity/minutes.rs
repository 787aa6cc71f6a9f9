//! A length of time as someone says it of their day. An answer to a question is read more strictly.

use super::read;

const EACH_DAY: [&str; 7] = ["a day", "per day", "each day", "every day", "/day", "daily", "or so"];
/// The reader of numbers would pass over these words, and take the rest for a day's minutes.
const NOT_A_DAY: [&str; 5] = ["week", "month", "twice", "times", "other day"];
const SAYINGS: [(&str, f64); 7] = [
    ("half an hour", 30.0),
    ("half hour", 30.0),
    ("quarter of an hour", 15.0),
    ("quarter hour", 15.0),
    ("three quarters of an hour", 45.0),
    ("hour", 60.0),
    ("couple of hours", 120.0),
];

/// To the nearest minute. A range gives its middle.
pub fn whole_minutes(text: &str) -> Option<u32> {
    let text = text.to_lowercase();
    if NOT_A_DAY.iter().any(|word| text.contains(word)) {
        return None;
    }
    let text = EACH_DAY.iter().fold(text.trim(), |text, ending| text.trim_end_matches(ending).trim_end());
    let minutes = range(text).or_else(|| one(text))?;
    // Zero may stand for no limit, so nothing else is rounded to it.
    (minutes == 0.0 || minutes >= 0.5).then(|| minutes.round() as u32)
}

fn one(text: &str) -> Option<f64> {
    if let Some((hours, rest)) =
        text.split_once(" and ").filter(|_| text.contains("hour") || text.contains("hr"))
    {
        return match rest.strip_prefix("a half") {
            Some(unit) => Some(one(&format!("{hours}{unit}"))? + 30.0),
            None => Some(one(hours)? + one(rest)?),
        };
    }
    let bare = ["about ", "an ", "a "].iter().fold(text.trim(), |text, word| text.trim_start_matches(word));
    let said = SAYINGS.iter().find(|(saying, _)| *saying == bare);
    said.map(|&(_, minutes)| minutes).or_else(|| read(text, "min").ok())
}

fn range(text: &str) -> Option<f64> {
    let (low, high) = ["-", "–", " to ", " or "].iter().find_map(|mark| text.split_once(mark))?;
    // In "1-2 hours", the unit serves both ends.
    let unit = if low.contains(char::is_alphabetic) {
        ""
    } else {
        high.trim_start_matches(|letter: char| !letter.is_alphabetic())
    };
    let (low, high) = (one(&format!("{low} {unit}"))?, one(high)?);
    (low < high).then_some((low + high) / 2.0)
}
