//! Small tests and changes of text that the importers share.

use super::code;

/// The last few are what Word's bullets turn into when they are copied.
const BULLETS: &str = "•◦▪▫■□●○◯◉‣⁃·∙►▸▶➢➤→❖◆◇☐❑❍\u{f0b7}\u{f0a7}\u{f0d8}\u{f076}";
/// These also start numbers and code, so they are bullets only before a space.
const DASHES: &str = "-–—−*+";
pub(super) const QUESTION_MARKS: [char; 3] = ['?', '？', '؟'];
const MAX_CAPTION_WORDS: usize = 10;
const MAX_CAPTION_BYTES: usize = 120;

/// One kind of line break and of space, and no invisible characters.
pub fn tidy(text: &str) -> String {
    let plain = |character: char| match character {
        '\n' | '\t' => Some(character),
        '\r' | '\u{b}' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\u{feff}' | '\u{200b}' | '\u{2060}' | '\u{ad}' => None,
        _ if character.is_whitespace() => Some(' '),
        _ => (!character.is_control()).then_some(character),
    };
    let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n");
    // A soft hyphen shows where it ends a line.
    text.replace("\u{ad}\n", "-\n").chars().filter_map(plain).collect()
}

/// A pattern for these characters. Arrays would each bring their own copy of the searching code.
pub(super) fn any_of(characters: &'static str) -> impl Fn(char) -> bool + Copy {
    move |character| characters.chars().any(|listed| listed == character)
}

/// The entries of a table of words, which is written "one|two|three".
pub(super) fn each(table: &str) -> impl Iterator<Item = &str> + Clone {
    table.split('|')
}

/// What follows `label`, whatever its case.
pub(super) fn strip_label<'a>(text: &'a str, label: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(label.len())?;
    start.eq_ignore_ascii_case(label).then_some(rest)
}

pub(super) fn strip_ending<'a>(text: &'a str, ending: &str) -> Option<&'a str> {
    let (rest, end) = text.split_at_checked(text.len().checked_sub(ending.len())?)?;
    end.eq_ignore_ascii_case(ending).then_some(rest)
}

/// What follows the first of `labels` that stands as a whole word.
pub(super) fn strip_word<'a>(text: &'a str, labels: &str) -> Option<&'a str> {
    entries(labels).find_map(|label| {
        let (start, rest) = text.split_at_checked(label.len())?;
        (start.as_bytes().eq_ignore_ascii_case(label) && !rest.starts_with(char::is_alphabetic))
            .then_some(rest)
    })
}

pub(super) fn is_one_of(text: &str, table: &str) -> bool {
    entries(table).any(|word| word.eq_ignore_ascii_case(text.as_bytes()))
}

/// As `each`, but faster, for the tables that every line is tested against.
fn entries(table: &str) -> impl Iterator<Item = &[u8]> {
    table.as_bytes().split(|&byte| byte == b'|')
}

pub(super) fn starts_with_any(text: &str, table: &str) -> bool {
    entries(table).any(|start| text.as_bytes().starts_with(start))
}

pub(super) fn contains_any(text: &str, table: &str) -> bool {
    each(table).any(|part| text.contains(part))
}

pub(super) fn first_lines(text: &str, count: usize) -> &str {
    &text[..text.match_indices('\n').nth(count).map_or(text.len(), |(end, _)| end)]
}

/// With its bullet, if it has one, as the one that is stored.
pub(super) fn with_plain_bullet(text: &str) -> String {
    strip_bullet(text).map_or(text.into(), |item| format!("• {item}"))
}

/// The number of "2. text" or "2) text", and its text.
pub(super) fn numbered(text: &str) -> Option<(u16, &str)> {
    let (number, rest) = leading_number(text)?;
    Some((number, rest.strip_prefix(any_of(".)"))?))
}

pub(super) fn strip_bullet(text: &str) -> Option<&str> {
    let mut characters = text.chars();
    let (first, rest) = (characters.next()?, characters.as_str());
    let is_bullet = BULLETS.contains(first)
        || (DASHES.contains(first) && rest.starts_with(any_of(" \t")))
        || (matches!(first, '-' | '–' | '—') && rest.starts_with(char::is_uppercase))
        || (first == 'o' && (rest.starts_with('\t') || rest.starts_with("  ")));
    is_bullet.then(|| rest.trim_start())
}

pub(super) fn is_emoji(character: char) -> bool {
    matches!(character, '\u{2600}'..='\u{27bf}' | '\u{2b00}'..='\u{2bff}' | '\u{fe0f}' | '\u{1f000}'..)
}

fn is_points(text: &str) -> bool {
    leading_number(text).is_some_and(|(_, unit)| is_one_of(unit.trim(), "point|points|pt|pts|mark|marks"))
}

/// Without a "(2 points)" at its start.
pub(super) fn after_points(text: &str) -> &str {
    let parts = text.strip_prefix(any_of("([")).and_then(|text| text.split_once(any_of(")]")));
    parts.filter(|parts| is_points(parts.0)).map_or(text, |(_, rest)| rest.trim_start_matches(any_of(":. ")))
}

pub(super) fn before_points(text: &str) -> &str {
    let parts = text.strip_suffix(any_of(")]")).and_then(|text| text.rsplit_once(any_of("([")));
    parts.filter(|parts| is_points(parts.1)).map_or(text, |(own, _)| own.trim_end())
}

/// What follows the ".2" of "1.2", given what follows its "1".
pub(super) fn strip_subnumber(rest: &str) -> Option<&str> {
    Some(leading_number(rest.strip_prefix('.')?)?.1)
}

pub(super) fn leading_number(text: &str) -> Option<(u16, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    if rest.len() < text.len() {
        return Some((text[..text.len() - rest.len()].parse().ok()?, rest));
    }
    // Arabic's and Persian's digits each start at a multiple of 16.
    let rest = text.trim_start_matches(|c| matches!(c, '٠'..='٩' | '۰'..='۹'));
    let digits: String = text[..text.len() - rest.len()]
        .chars()
        .filter_map(|c| char::from_digit(u32::from(c) % 16, 10))
        .collect();
    Some((digits.parse().ok()?, rest))
}

pub(crate) fn truth(text: &str) -> Option<bool> {
    let word = text.trim().trim_end_matches('.').trim_matches(code::INLINE);
    let is_true = is_one_of(word, "true|t");
    (is_true || is_one_of(word, "false|f")).then_some(is_true)
}

pub(super) fn has_gap(text: &str) -> bool {
    text.contains("___")
}

pub(super) fn ends_sentence(text: &str) -> bool {
    text.trim_end_matches(any_of("\"”’)")).ends_with(any_of(".!?。？؟！…"))
}

/// A heading that is marked as one, without its marks.
pub(super) fn marked_heading(text: &str) -> Option<&str> {
    let hashed = text.strip_prefix('#').and_then(|rest| rest.trim_start_matches('#').strip_prefix(' '));
    let bold = text.strip_prefix("**").and_then(|rest| rest.strip_suffix("**"));
    hashed.or(text.strip_suffix('¶')).or(bold).map(|heading| heading.trim_matches(any_of(" ¶*")))
}

/// The line below a Markdown table's header: `|---|:-:|`.
pub(super) fn is_table_rule(line: &str) -> bool {
    line.contains('|') && line.contains('-') && line.chars().all(|c| "|-: \n".contains(c))
}

/// Short and unpunctuated, as headings, titles and menu entries are.
pub(super) fn is_caption(text: &str) -> bool {
    text.len() <= MAX_CAPTION_BYTES
        && text.split_whitespace().count() <= MAX_CAPTION_WORDS
        && !ends_sentence(text)
        && !text.ends_with(any_of(":,;{}：-"))
        && !text.contains(any_of("=_"))
        && text.contains(char::is_alphabetic)
        && !runs_on(text)
        && !text.starts_with(code::BLOCK[0])
        && strip_bullet(text).is_none()
}

/// Whether a line starts in mid-sentence: with a word in lower case, which "cuBLAS" is not.
pub(super) fn runs_on(text: &str) -> bool {
    let first_word = text.split(' ').next().unwrap_or_default();
    first_word.starts_with(char::is_lowercase) && !first_word.contains(char::is_uppercase)
}

pub(super) fn is_title_case(text: &str) -> bool {
    text.split_whitespace().all(|word| word.len() < 4 || !word.chars().all(char::is_lowercase))
}

/// Adds a part to a text, with `joint` between them if both have something.
pub fn append(text: &mut String, joint: &str, part: &str) {
    if !text.is_empty() && !part.is_empty() {
        text.push_str(joint);
    }
    text.push_str(part);
}

/// The start of a text, on one line, for naming it in a message.
pub fn excerpt(text: &str) -> String {
    const LENGTH: usize = 70;
    let text = code::plain(text);
    let mut characters = text.trim().chars().map(|c| if c.is_whitespace() { ' ' } else { c });
    let start: String = characters.by_ref().take(LENGTH).collect();
    match characters.next() {
        Some(_) => format!(
            "{} …",
            start
                .rsplit_once(' ')
                .filter(|(words, _)| words.len() > LENGTH / 2)
                .map_or(&*start, |(words, _)| words)
        ),
        None => start,
    }
}
