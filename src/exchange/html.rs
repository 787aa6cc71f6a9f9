//! The text of the HTML that Anki and Moodle store. Nothing here is ever rendered as HTML.

use pulldown_cmark::{Event, Parser};

use super::code::{self, BLOCK};
use super::rows::FORMULA_STARTS;
use super::text::{is_one_of, strip_label};

pub const MEDIA_LEFT_OUT: &str = "A picture, sound or script in this question was left out.";

const BLOCKS: &str = "div|p|li|ul|ol|tr|table|pre|blockquote|hr|h1|h2|h3|h4|h5|h6|dl|dt|dd|details|summary";
const INLINE: &str = "a|b|i|u|s|em|strong|span|font|code|small|big|mark|sub|sup|tt|kbd|del|ins|strike|center|\
                      tbody|thead|td|th|br|ruby|rt|rb|anki-mathjax|label|o:p";
const MEDIA: &str = "img|audio|video|source|iframe|object|embed|svg|link|script|style";
const LONGEST_ENTITY: usize = 33;
/// Inside a `<code>` or `<sup>`. Looking only so far keeps the time linear.
const MAX_INNER_TAGS: usize = 100;

/// Sets `has_media` if something was left out. What only looks like a tag, such as `<float>`, stays.
pub fn to_text(html: &str, has_media: &mut bool) -> String {
    let (mut text, mut rest) = (String::new(), html);
    let (mut is_in_block, mut script) = (false, 0);
    while let Some(start) = rest.find(['<', '&', '[']) {
        text.push_str(&rest[..start]);
        rest = &rest[start..];
        if let Some((characters, after)) = entity(rest) {
            text += &characters;
            rest = after;
        } else if let Some((_, after)) =
            rest.strip_prefix("[sound:").and_then(|sound| split_within(sound, b']', 200))
        {
            *has_media = true;
            rest = after;
        } else if let Some((name, closes, after)) = tag(rest) {
            *has_media |= is_one_of(name, MEDIA);
            match (name.to_ascii_lowercase().as_str(), closes) {
                ("pre", _) if is_in_block == closes => {
                    text.extend((!closes && !text.is_empty() && !text.ends_with('\n')).then_some('\n'));
                    text.push(BLOCK[usize::from(closes)]);
                    text.extend(closes.then_some('\n'));
                    is_in_block = !closes;
                }
                ("code" | "tt" | "kbd", _) if !is_in_block => text.push(code::INLINE[usize::from(closes)]),
                (name @ ("sup" | "sub"), false) => {
                    text.push(if name == "sup" { '^' } else { '_' });
                    script = text.len();
                }
                ("sup" | "sub", true) => bracket(&mut text, std::mem::take(&mut script)),
                ("br", _) => text.push('\n'),
                ("td" | "th", true) => text.push(' '),
                (name, _) if is_block(name) => {
                    text.extend(
                        (!text.is_empty() && !text.ends_with('\n') && !text.ends_with("• ")).then_some('\n'),
                    );
                    text += if name == "li" && !closes { "• " } else { "" };
                }
                _ => {}
            }
            rest = if is_one_of(name, "script|style") && !closes { skip_to_end(name, after) } else { after };
            if text.ends_with('\n') && !is_in_block {
                rest = rest.trim_start_matches('\n');
            }
        } else {
            text.push_str(&rest[..1]);
            rest = &rest[1..];
        }
    }
    text + rest
}

/// HTML that shows the text as it is, and in which Anki and spreadsheets find no markup of their own.
pub fn from_text(text: &str) -> String {
    let mut html = String::new();
    let mut before = '\n';
    for (index, character) in text.char_indices() {
        let is_doubled = character == before || text[index + character.len_utf8()..].starts_with(character);
        let is_markup = matches!(character, '\t' | '[' | '\\' | '{' | '}')
            || (character == ':' && (is_doubled || index == 0))
            || (index == 0 && FORMULA_STARTS.contains(&character));
        match character {
            '\n' if before == BLOCK[1] => {}
            '\n' => html.push_str("<br>"),
            _ if BLOCK.contains(&character) => {
                html.push_str(if character == BLOCK[0] { "<pre>" } else { "</pre>" })
            }
            _ if character == code::INLINE[0] => html.push_str("<code>"),
            _ if character == code::INLINE[1] => html.push_str("</code>"),
            '&' => html.push_str("&amp;"),
            '<' => html.push_str("&lt;"),
            '>' => html.push_str("&gt;"),
            ' ' if matches!(before, ' ' | '\n') => html.push_str("&nbsp;"),
            _ if is_markup => html.push_str(&format!("&#{};", u32::from(character))),
            _ => html.push(character),
        }
        before = character;
    }
    html
}

/// `2^(n+1)`, which without its brackets would be another number.
fn bracket(text: &mut String, start: usize) {
    let script = text[start..].trim().trim_start_matches(['-', '−']);
    if start > 0
        && script.len() < 100
        && script.chars().count() > 1
        && !script.chars().all(char::is_alphanumeric)
        && !script.starts_with(['(', '['])
    {
        text.insert(start, '(');
        text.push(')');
    }
}

pub fn is_block(name: &str) -> bool {
    is_one_of(name, BLOCKS)
}

/// The length of the element that starts the text, if it is closed.
pub fn element_length(name: &str, text: &str) -> Option<usize> {
    let closing = format!("</{name}>");
    let mut starts = text.match_indices('<').take(MAX_INNER_TAGS);
    Some(starts.find(|&(at, _)| strip_label(&text[at..], &closing).is_some())?.0 + closing.len())
}

/// Whether a field is written in HTML, as against being about it.
pub fn is_used_in(field: &str) -> bool {
    let has_closing =
        field.match_indices("</").any(|(at, _)| tag(&field[at..]).is_some() && !field[..at].ends_with('>'));
    has_closing
        || field.contains("<br")
        || field.contains("[sound:")
        || field.match_indices('&').any(|(at, _)| entity(&field[at..]).is_some())
}

/// Looking only so far keeps a text full of openings from taking quadratic time.
fn split_within(text: &str, end: u8, reach: usize) -> Option<(&str, &str)> {
    let at = text.bytes().take(reach).position(|byte| byte == end)?;
    Some((&text[..at], &text[at + 1..]))
}

fn entity(text: &str) -> Option<(String, &str)> {
    let (name, rest) = split_within(text.strip_prefix('&')?, b';', LONGEST_ENTITY)?;
    // The Markdown parser has the whole table of names, and a second library would ship it twice.
    let written = Some(&text[..name.len() + 2])
        .filter(|_| name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'#'))?;
    let Event::Text(characters) = Parser::new(written).nth(1)? else { return None };
    let is_shown = |c: char| c != char::REPLACEMENT_CHARACTER && (!c.is_control() || c.is_whitespace());
    (*characters != *written && characters.chars().all(is_shown)).then(|| (characters.to_string(), rest))
}

/// A known tag's name, whether it is a closing one, and what follows it.
pub fn tag(text: &str) -> Option<(&str, bool, &str)> {
    let inside = text.strip_prefix('<')?;
    if let Some(comment) = inside.strip_prefix("!--") {
        return Some(("", true, comment.split_once("-->").map_or("", |(_, rest)| rest)));
    }
    let named = inside.strip_prefix('/').unwrap_or(inside);
    let name = &named[..named.bytes().take(20).position(|byte| b" \n\t/>".contains(&byte))?];
    if ![BLOCKS, INLINE, MEDIA].iter().any(|list| is_one_of(name, list)) {
        return None;
    }
    // Stopping at the next opening keeps a text full of them from taking quadratic time.
    let rest = named[named.find(['<', '>'])?..].strip_prefix('>')?;
    Some((name, named.len() < inside.len(), rest))
}

fn skip_to_end<'a>(name: &str, text: &'a str) -> &'a str {
    let end = text.match_indices("</").find(|&(at, _)| strip_label(&text[at + 2..], name).is_some());
    end.map_or("", |(at, _)| &text[at..])
}
