//! JSON with its fields in the order in which they were written, and the line of each object.

use std::fmt;

use serde::de::{Deserialize, Deserializer, Error, MapAccess, SeqAccess, Visitor};

pub enum Node {
    /// A string. Null is an empty one.
    Text(String),
    /// A number, true or false.
    Value(String),
    List(usize, Vec<Node>),
    Object(usize, Vec<(String, Node)>),
}

/// What starts a word that had no quotation marks, once it has been given some.
const BARE: char = '\u{1}';

/// Several values may follow one another, as in JSON Lines, and they may be written as in JavaScript.
pub fn parse(text: &str) -> serde_json::Result<Vec<Node>> {
    let (strict, openings) = to_strict(text);
    let mut nodes: Vec<Node> =
        serde_json::Deserializer::from_str(&strict).into_iter().collect::<Result<_, _>>()?;
    let mut openings = openings.into_iter();
    nodes.iter_mut().for_each(|node| node.take_lines(&mut openings));
    Ok(nodes)
}

/// With comments and trailing commas gone and every word in double quotes, and the line of each opening bracket.
fn to_strict(mut text: &str) -> (String, Vec<usize>) {
    let (mut strict, mut openings, mut line) = (String::new(), Vec::new(), 1);
    while let Some(sign) = text.chars().next() {
        let through = |end: &str| text.find(end).map_or(text.len(), |at| at + end.len());
        let word = text.find(|c: char| !c.is_alphanumeric() && !"_.+-".contains(c)).unwrap_or(text.len());
        let mut length = sign.len_utf8();
        match sign {
            '"' | '\'' => {
                let mut is_escaped = false;
                strict.push('"');
                for character in text[1..].chars() {
                    length += character.len_utf8();
                    match character {
                        '\'' if is_escaped => drop(strict.pop()),
                        _ if character == sign && !is_escaped => break,
                        '"' if !is_escaped => strict.push('\\'),
                        _ => {}
                    }
                    strict.push(if character == '\t' { ' ' } else { character });
                    is_escaped = character == '\\' && !is_escaped;
                }
                strict.push('"');
            }
            '/' if text.starts_with("//") || text.starts_with("/*") => {
                length = through(if text.starts_with("//") { "\n" } else { "*/" });
                strict.extend(text[..length].matches('\n'));
            }
            _ if word > 0 => {
                length = word;
                strict += &format!("\"\\u0001{}\"", &text[..word]);
            }
            ']' | '}' if strict.trim_end().ends_with(',') => {
                strict.remove(strict.trim_end().len() - 1);
                strict.push(sign);
            }
            _ => strict.push(sign),
        }
        openings.extend(matches!(sign, '{' | '[').then_some(line));
        line += text[..length].matches('\n').count();
        text = &text[length..];
    }
    (strict, openings)
}

impl Node {
    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) | Self::Value(text) = self { Some(text) } else { None }
    }

    fn take_lines(&mut self, openings: &mut dyn Iterator<Item = usize>) {
        if let Self::List(line, _) | Self::Object(line, _) = self {
            *line = openings.next().unwrap_or(1);
        }
        match self {
            Self::List(_, items) => items.iter_mut().for_each(|item| item.take_lines(openings)),
            Self::Object(_, fields) => fields.iter_mut().for_each(|(_, value)| value.take_lines(openings)),
            _ => {}
        }
    }
}

impl<'de> Deserialize<'de> for Node {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(AnyNode)
    }
}

struct AnyNode;

impl<'de> Visitor<'de> for AnyNode {
    type Value = Node;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("JSON")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Node, E> {
        Ok(match text.strip_prefix(BARE) {
            Some("null" | "None") => Node::Text(String::new()),
            Some(word) => Node::Value(word.into()),
            None => Node::Text(text.into()),
        })
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Node, A::Error> {
        Ok(Node::List(0, std::iter::from_fn(|| items.next_element().transpose()).collect::<Result<_, _>>()?))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<Node, A::Error> {
        let mut named = Vec::new();
        while let Some((name, value)) = fields.next_entry::<Node, Node>()? {
            named.push((name.text().unwrap_or_default().into(), value));
        }
        Ok(Node::Object(0, named))
    }
}
