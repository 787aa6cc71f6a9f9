//! Reads a number and its unit as people type them. Questions, problems, labs and settings all use it.

pub(crate) mod float;
mod hours;
pub mod minutes;
mod nouns;
pub(crate) mod units;

use units::Unit;

use crate::bank::words::normalise;

const SMALL_NUMBERS: &str = "zero one two three four five six seven eight nine ten eleven twelve thirteen \
    fourteen fifteen sixteen seventeen eighteen nineteen";
const TENS: &str = "twenty thirty forty fifty sixty seventy eighty ninety";
const HEDGES: [&str; 6] = ["about", "around", "roughly", "approximately", "approx.", "approx"];
const MAX_LEADING_WORDS: usize = 8;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Misread {
    #[error("Type a number, such as 12.5")]
    NoNumber,
    #[error("Give a number in {0}")]
    OtherUnit(String),
}

/// A number, and the unit that was written after it.
#[derive(Clone, Debug, PartialEq)]
pub struct Quantity {
    pub number: f64,
    pub unit: String,
    is_fraction: bool,
}

/// The value in `unit`, converted if the text has another unit of the same kind.
pub fn read(text: &str, unit: &str) -> Result<f64, Misread> {
    if unit == "min"
        && let Some(minutes) = hours::in_minutes(text)
    {
        return Ok(minutes);
    }
    let quantity = Quantity::parse(text).ok_or(Misread::NoNumber)?;
    quantity.in_unit(unit).ok_or(if unit.is_empty() {
        Misread::NoNumber
    } else {
        Misread::OtherUnit(unit.into())
    })
}

/// `1,024` is read as a thousand and `1.024` as a decimal, but either could be the other. For such a text,
/// this gives the two ways to write it, in that order.
pub fn both_readings(text: &str) -> Option<[String; 2]> {
    let text = normalise(&spell_out_forms(conclusion(text).unwrap_or(text)));
    let start = text.find(|c: char| c.is_ascii_digit())?;
    let digits = text[start..].split(|c: char| !c.is_ascii_digit() && !".,".contains(c)).next()?;
    let digits = digits.trim_end_matches('.');
    let readings = [",", "."].map(|mark| text.replacen(digits, &digits.replace([',', '.'], mark), 1));
    let [grouped, decimal] = [0, 1].map(|index| Quantity::parse(&readings[index]));
    (is_grouped(digits) && grouped? != decimal?).then_some(readings)
}

impl Quantity {
    /// Accepts a decimal comma, thousands separators, an exponent, a power, a fraction, or words below 100.
    pub fn parse(text: &str) -> Option<Self> {
        let text = normalise(&spell_out_forms(text)).replace(['−', '–'], "-").replace(['×', '*'], "x");
        let text = text.replace('⁄', "/");
        let text = HEDGES.iter().find_map(|hedge| strip_word(text.trim(), hedge)).unwrap_or(&text);
        let text = text.trim().trim_start_matches(['~', '≈', '=', '$', '€', '£', 'x', ' ']);
        let (number, rest, is_fraction) = match fraction(text) {
            Some((number, rest)) => (number, rest, true),
            None => {
                scientific(text).or_else(|| in_words(text)).map(|(number, rest)| (number, rest, false))?
            }
        };
        let unit = rest.trim().trim_start_matches('-');
        // More digits or a sign would make it a sum, a range or a list.
        let is_unit = !unit.starts_with(|c: char| c.is_ascii_digit() || "+^,".contains(c))
            && !unit.split(' ').any(|word| word.trim_start_matches(['x', '/']).parse::<u32>().is_ok());
        (number.is_finite() && is_unit).then(|| Self { number, unit: unit.into(), is_fraction })
    }

    /// The amount that an answer comes to, after any words or working: "at least 24", "100/25 = 4".
    pub fn parse_answer(text: &str) -> Option<Self> {
        Self::parse(conclusion(text)?)
    }

    /// With KB as 1,024 bytes and MB as 1,024 KB, as sizes of on-chip memory are written.
    pub fn in_binary(&self) -> Self {
        let lower = self.unit.to_lowercase();
        let is_size = ["k", "kb", "mb", "gb"].contains(&lower.as_str())
            && (self.unit == lower || !self.unit.ends_with('b'));
        Self { unit: if is_size { format!("{}iB", &self.unit[..1]) } else { self.unit.clone() }, ..*self }
    }

    /// `None` if it measures something else.
    pub fn in_unit(&self, unit: &str) -> Option<f64> {
        let wanted = Unit::parse(unit);
        let ratio = match self.unit.as_str() {
            "" if unit == "%" && self.is_fraction && self.number <= 1.0 => 100.0,
            // Nobody means eight billion billion.
            "" if wanted.multiple() >= 1e6 && self.number >= wanted.multiple() => 1.0 / wanted.multiple(),
            "" => 1.0,
            own if own == unit || own == unit.to_lowercase() => 1.0,
            own => Unit::parse_beside(own, Some(&wanted)).ratio_to(&wanted)?,
        };
        // Fourteen digits shed the noise of converting, so that 1.98 GHz is a whole number of MHz.
        let value =
            if ratio == 1.0 { self.number } else { float::parse(&format!("{:.13e}", self.number * ratio))? };
        value.is_finite().then_some(value)
    }
}

/// The end of the text, from the amount that it gives as its result.
fn conclusion(text: &str) -> Option<&str> {
    let (working, mut rest) = text.rsplit_once(['=', '≈']).unwrap_or(("", text));
    if working.ends_with('!') || working.split(' ').any(|word| word.eq_ignore_ascii_case("or")) {
        return None;
    }
    for _ in 0..=MAX_LEADING_WORDS {
        rest = rest.trim_start_matches([' ', '>', '<', '≥', '≤']);
        if Quantity::parse(rest).is_some() {
            return Some(rest);
        }
        let (word, after) = rest.split_once([' ', ':'])?;
        if !word.chars().all(|c| c.is_alphabetic() || "'’_".contains(c)) || nouns::alters_a_number(word) {
            return None;
        }
        rest = after;
    }
    None
}

/// The number that one word names.
pub(crate) fn named(word: &str) -> Option<usize> {
    let place = |names: &str| names.split(' ').position(|name| name.eq_ignore_ascii_case(word));
    place(SMALL_NUMBERS).or_else(|| Some(20 + 10 * place(TENS)?))
}

fn in_words(text: &str) -> Option<(f64, &str)> {
    fn next(text: &str) -> Option<(usize, &str)> {
        let (word, rest) = text.split_once([' ', '-']).unwrap_or((text, ""));
        Some((named(word)?, rest))
    }
    let (first, rest) = next(text)?;
    let (units, rest) = next(rest).filter(|&(units, _)| first >= 20 && units < 10).unwrap_or((0, rest));
    Some(((first + units) as f64, rest))
}

fn strip_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    text.split_at_checked(word.len())
        .filter(|(start, _)| start.eq_ignore_ascii_case(word))
        .map(|(_, rest)| rest)
}

/// Unicode normalisation alone would turn 10³ into 103, and 4½ into 41⁄2.
pub(crate) fn spell_out_forms(text: &str) -> String {
    let mut spelt = String::new();
    for character in text.chars() {
        match character {
            _ if !spelt.ends_with(|c: char| c.is_ascii_digit()) => {}
            '⁰' | '¹' | '²' | '³' | '⁴'..='⁹' | '⁻' => spelt.push('^'),
            '¼'..='¾' | '⅐'..='⅞' => spelt.push(' '),
            _ => {}
        }
        spelt.push(character);
    }
    spelt
}

/// The value of `3/8` or `4 1/2` at the start of the text, and what follows it.
fn fraction(text: &str) -> Option<(f64, &str)> {
    let (above, below) = text.split_once('/')?;
    let (divisor, rest) = scientific(below.trim_start())?;
    let alone = |text| scientific(text).filter(|(_, rest)| rest.trim().is_empty()).map(|(value, _)| value);
    let mixed = || {
        let (whole, part) = above.trim().split_once(' ')?;
        let whole = alone(whole)?;
        Some(whole + (alone(part)? / divisor).copysign(whole))
    };
    Some((alone(above).map(|value| value / divisor).or_else(mixed)?, rest))
}

/// The value at the start of the text, with its exponent or power, and what follows it.
fn scientific(text: &str) -> Option<(f64, &str)> {
    let (value, rest) = decimal(text)?;
    let operand = |text, sign| decimal(strip_word(str::trim_start(text), sign)?.trim_start());
    let power_of_ten = || operand(strip_word(rest.trim_start(), "x")?, "10^");
    Some(if let Some((exponent, rest)) = operand(rest, "e").or_else(power_of_ten) {
        (float::parse(&format!("{value}e{exponent}"))?, rest)
    } else if let Some((exponent, rest)) = operand(rest, "^") {
        (value.abs().powf(exponent).copysign(value), rest)
    } else {
        (value, rest)
    })
}

fn decimal(text: &str) -> Option<(f64, &str)> {
    let unsigned = text.strip_prefix(['-', '+']).unwrap_or(text);
    let end = unsigned.find(|c: char| !c.is_ascii_digit() && !".,'’ _".contains(c)).unwrap_or(unsigned.len());
    let digits = unsigned[..end].trim().trim_end_matches('.');
    let last_mark = digits.rfind(['.', ',']).filter(|&at| {
        let mark = &digits[at..=at];
        digits.matches(mark).count() == 1
            && !(mark == ","
                && is_grouped(digits)
                && digits.len() - at == 4
                && !digits[..at].contains(['.', ' ']))
    });
    let (whole, fraction) = last_mark.map_or((digits, ""), |at| (&digits[..at], &digits[at + 1..]));
    if !whole.chars().all(|c| c.is_ascii_digit()) && !is_grouped(whole) {
        return None;
    }
    let whole: String = whole.chars().filter(char::is_ascii_digit).collect();
    let value = float::parse(&format!("{whole}.{}", fraction.replace(' ', "")))?;
    Some((if text.starts_with('-') { -value } else { value }, &unsigned[end..]))
}

/// Whether the digits stand in thousands, or in the lakhs and crores of South Asia.
fn is_grouped(digits: &str) -> bool {
    let groups: Vec<&str> = digits.split(|c: char| !c.is_ascii_digit()).collect();
    let [first, middle @ .., last] = groups.as_slice() else { return false };
    (1..=3).contains(&first.len())
        && !first.starts_with('0')
        && last.len() == 3
        && middle.iter().all(|group| (2..=3).contains(&group.len()))
}
