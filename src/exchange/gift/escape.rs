//! GIFT's backslash escapes and its `[html]` marks.

use crate::exchange::html;
use crate::exchange::text::strip_label;

const SPECIAL: [char; 7] = ['\\', ':', '#', '=', '{', '}', '~'];
/// With whether Moodle shows the text as HTML.
const MARKS: [(&str, bool); 4] =
    [("[html]", true), ("[moodle]", true), ("[plain]", false), ("[markdown]", false)];
/// In a typed answer `->` makes Moodle expect pairs, and cannot be escaped. A wildcard can stand for nothing.
pub const PARTED_ARROW: &str = "-*>";

/// The offsets of the bytes that no backslash escapes.
pub fn unescaped(text: &str) -> impl Iterator<Item = usize> {
    let mut is_escaped = false;
    text.bytes().enumerate().filter_map(move |(at, byte)| {
        let was_escaped = is_escaped;
        is_escaped = !was_escaped && byte == b'\\';
        (!was_escaped).then_some(at)
    })
}

pub fn split<'a>(text: &'a str, mark: &str) -> Option<(&'a str, &'a str)> {
    let at = unescaped(text).find(|&at| text.as_bytes()[at..].starts_with(mark.as_bytes()))?;
    Some((&text[..at], &text[at + mark.len()..]))
}

pub fn unescape(text: &str) -> String {
    let (mut plain, mut characters) = (String::new(), text.chars().peekable());
    while let Some(character) = characters.next() {
        plain.push(
            match characters.next_if(|next| character == '\\' && (SPECIAL.contains(next) || *next == 'n')) {
                Some('n') => '\n',
                escaped => escaped.unwrap_or(character),
            },
        );
    }
    plain
}

pub fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        if character == '\n' || SPECIAL.contains(&character) {
            escaped.push('\\');
        }
        escaped.push(if character == '\n' { 'n' } else { character });
    }
    escaped
}

/// Whether Moodle would take the start of this text for its format.
pub fn is_marked(text: &str) -> bool {
    marked(text).is_some()
}

/// The text after its mark, and whether that makes it HTML.
fn marked(raw: &str) -> Option<(&str, bool)> {
    MARKS.iter().find_map(|&(mark, is_html)| Some((strip_label(raw.trim(), mark)?, is_html)))
}

/// A question's format, which its answers share unless they name their own.
pub struct Markup {
    /// `None` if the question names no format, which Moodle reads as HTML.
    is_html: Option<bool>,
    /// What the learner should know of how the question was read.
    pub notes: Vec<&'static str>,
}

impl Markup {
    pub fn of(prompt: &str) -> Self {
        Self { is_html: marked(prompt).map(|(_, is_html)| is_html), notes: Vec::new() }
    }

    pub fn note(&mut self, message: &'static str) {
        self.notes.extend(Some(message).filter(|message| !self.notes.contains(message)));
    }

    pub fn text(&mut self, raw: &str) -> String {
        self.read(raw, self.is_html)
    }

    /// A typed answer is compared as it stands.
    pub fn plain(&mut self, raw: &str) -> String {
        self.read(raw, Some(false))
    }

    /// The right side of a pair has no format. Moodle drops its tags and shows its entities.
    pub fn menu_entry(&mut self, raw: &str) -> String {
        self.read(raw, Some(true))
    }

    fn read(&mut self, raw: &str, is_html: Option<bool>) -> String {
        let (raw, is_html) = marked(raw).map_or((raw, is_html), |(rest, is_html)| (rest, Some(is_html)));
        let literal = unescape(raw);
        let mut has_media = false;
        let text =
            if is_html == Some(false) { literal.clone() } else { html::to_text(&literal, &mut has_media) };
        if is_html.is_none() && text != literal {
            self.note(
                "Read as HTML, as Moodle does. Put [plain] before the question to keep its tags as text.",
            );
        }
        has_media.then(|| self.note(html::MEDIA_LEFT_OUT));
        text.trim().into()
    }
}
