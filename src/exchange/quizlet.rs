//! Quizlet's export, and any list of terms with their definitions. Nothing is quoted, so it is not CSV.

use super::line::{Line, count, lines};
use super::text::{append, excerpt, is_caption, leading_number, marked_heading, strip_bullet, strip_word};
use super::{Answer, Draft, Import, Reading};

const SEPARATORS: [&str; 19] = [
    "\t", " - ", " – ", " — ", " :: ", " | ", " = ", " => ", " -> ", " → ", " ; ", ": ", "：", "*", "~",
    "->", ASKED, ";", ",",
];
/// The first of them that are also punctuation, and so must be on nearly every line.
const FIRST_PUNCTUATION: usize = 11;
/// This one stays with the front.
const ASKED: &str = "? ";
const LONGEST_TERM: usize = 300;
/// A typed list mixes these, since Word changes some hyphens and not others.
const DASHES: [&str; 6] = [" - ", " – ", " — ", "- ", "– ", " -- "];
const WORDS_BEFORE_ANOTHER_DASH: usize = 4;

pub fn fits(lines: &[Line], reading: &Reading) -> bool {
    !reading.separator.is_empty()
        || find_separator(lines).is_some_and(|separator| !matches!(separator, ";" | ","))
}

/// Quizlet's other standard export: a semicolon after each card, and no line breaks between them.
pub fn is_one_line(lines: &[Line]) -> bool {
    let cards = || lines.iter().flat_map(|line| line.text.split(';')).filter(|card| !card.is_empty());
    let is_pair = |card: &&str| {
        card.contains('\t') || card.split_once(',').is_some_and(|(_, back)| !back.starts_with(' '))
    };
    let count = cards().count();
    count >= 2 * lines.len().max(1)
        && (lines.len() == 1 || count > 4 * lines.len())
        && cards().filter(is_pair).count() * 4 > count * 3
}

/// The separator that splits the most lines, if it splits enough of them.
fn find_separator<'a>(lines: &[Line<'a>]) -> Option<&'a str> {
    let lines = &lines[..lines.len().min(400)];
    let sections = sections(lines);
    let fits = |separator: &str, share: usize| {
        let is_card =
            |line: &Line| (sections == 0 || section(line).is_none()) && split(line.raw, separator).is_some();
        let (first, cards) = (lines.iter().take(4).position(is_card)?, count(lines, &is_card));
        let is_sub_item =
            |line: &Line| line.raw != line.text && strip_bullet(line.text).is_some() && !is_card(line);
        let overlooked = sections + count(lines, &is_sub_item).min(cards);
        // Notes have headings and inner lists too, so these are overlooked only if they are nearly all that is not a card.
        let is_enough =
            cards * 100 >= (lines.len() - first) * share || cards * 10 >= (lines.len() - overlooked) * 9;
        (is_enough && cards > first.min(1))
            .then(|| count(lines, &|line| is_card(line) && line.raw.contains(separator)))
    };
    let listed = SEPARATORS.into_iter().enumerate().map(|(index, separator)| match index {
        0 => (separator, 25),
        1..FIRST_PUNCTUATION => (separator, 60),
        _ => (separator, 80),
    });
    let custom =
        lines.iter().take(4).filter_map(|line| run_of_symbols(line.text)).map(|separator| (separator, 80));
    let candidates =
        listed.chain(custom).filter_map(|(separator, share)| Some((separator, fits(separator, share)?)));
    let rank =
        |&(separator, count): &(&str, usize)| (separator == "\t", !matches!(separator, ";" | ","), count);
    candidates.rev().max_by_key(rank).map(|(separator, _)| separator)
}

/// How many headings part the cards. Where most lines are headings, they are the cards.
fn sections(lines: &[Line]) -> usize {
    Some(count(lines, &|line| section(line).is_some()))
        .filter(|headings| headings * 2 < lines.len())
        .unwrap_or(0)
}

fn section<'a>(line: &Line<'a>) -> Option<&'a str> {
    marked_heading(line.text).filter(|_| line.text.starts_with('#') && !line.raw.contains('\t'))
}

/// Such as `##` or `|||`, which people choose because no card holds it.
fn run_of_symbols(text: &str) -> Option<&str> {
    text.split(|c: char| !"#|@~;:=>$%^&/".contains(c)).find(|run| run.len() > 1)
}

/// Among dashes or colons, any dash after a short term will do, unless the line may go on from the one above.
fn split<'a>(text: &'a str, separator: &str) -> Option<(&'a str, &'a str)> {
    let is_term = |(term, definition): &(&str, &str)| {
        term.split(' ').count() <= WORDS_BEFORE_ANOTHER_DASH
            && term.starts_with(char::is_uppercase)
            && strip_word(definition, "and|or|to").is_none()
    };
    let may_be_mixed = (DASHES.contains(&separator) || separator == ": ") && !text.starts_with([' ', '\t']);
    let at_other =
        || DASHES.iter().filter(|_| may_be_mixed).find_map(|dash| split_at(text, dash).filter(is_term));
    split_at(text, separator).or_else(at_other)
}

fn split_at<'a>(text: &'a str, separator: &str) -> Option<(&'a str, &'a str)> {
    let numbered = leading_number(text).and_then(|(_, rest)| rest.strip_prefix(". "));
    let text =
        if separator == "\t" { text } else { strip_bullet(text.trim_start()).or(numbered).unwrap_or(text) };
    let (term, definition) = text.trim_start().split_once(separator)?;
    let term = if separator == ASKED { &text.trim_start()[..=term.len()] } else { term };
    let is_term = (separator == "\t" || term.len() <= LONGEST_TERM) && strip_bullet(term) != Some("");
    let is_table_row = separator != "\t" && text.starts_with("| ") && text.ends_with(" |");
    let is_operator = matches!(separator, "*" | "~") && definition.contains(separator);
    (is_term && !is_table_row && !is_operator && !term.trim().is_empty()).then_some((term, definition))
}

pub fn read(text: &str, reading: &Reading, import: &mut Import) {
    let mut pieces = lines(text);
    let given = |separator: &str| {
        Some(separator.replace("\\t", "\t").replace("\\n", "\n")).filter(|given| !given.is_empty())
    };
    match given(&reading.card_separator).or_else(|| is_one_line(&pieces).then(|| ";".into())) {
        Some(card_separator) => pieces = cut(text, &card_separator),
        // A term with no definition ends in a tab, which trimming took off.
        None => pieces
            .iter_mut()
            .zip(text.lines().filter(|raw| !raw.trim().is_empty()))
            .for_each(|(line, raw)| line.raw = raw),
    }
    let separator =
        given(&reading.separator).unwrap_or_else(|| find_separator(&pieces).unwrap_or("\t").into());
    let has_spaced_cards =
        pieces.iter().skip(1).all(|line| line.follows_blank == split(line.raw, &separator).is_some());
    let has_sections = sections(&pieces) > 0;
    let is_tsv = pieces.iter().all(|line| line.raw.contains('\t') || line.text.starts_with('#'));
    let (mut cards, mut is_open, mut tag) = (Vec::<(usize, usize, Draft)>::new(), false, "");
    for (index, line) in pieces.iter().enumerate() {
        let is_more =
            !line.follows_blank || !(has_spaced_cards || is_caption(line.text) || index + 1 == pieces.len());
        // A spreadsheet pads its title with a tab, and leaves an empty row below it.
        let is_title =
            index == 0 && is_caption(line.text) && pieces.get(1).is_some_and(|next| next.follows_blank);
        let sides = split(line.raw, &separator).filter(|(_, back)| !(is_title && back.trim().is_empty()));
        let is_heading =
            section(line).is_some_and(is_caption) && (line.follows_blank || line.text.starts_with("##"));
        match (section(line).filter(|_| has_sections), sides, cards.last_mut()) {
            (_, None, _) if is_tsv && index > 0 && !is_heading => {
                import.note(line.number, "Left out: it is a comment.")
            }
            (Some(heading), ..) if index > 0 && (line.follows_blank || !is_open) => {
                (tag, is_open) = (heading, false)
            }
            (heading, Some((term, back)), _) if heading.is_none() || index > 0 => {
                let card = Draft { tags: vec![excerpt(tag)], ..Draft::card(term, back.trim_end()) };
                cards.push((line.number, line.number, card));
                is_open = true;
            }
            (.., None) => import.preamble(line.number, line.text),
            (.., Some((_, last, Draft { answer: Answer::Card(back), .. }))) if is_open && is_more => {
                *last = line.number;
                append(back, "\n", line.text);
            }
            _ => {
                is_open = false;
                import.skip(line.number, "Left out: nothing separates a term from a definition here.");
            }
        }
    }
    cards.into_iter().for_each(|(first, last, card)| import.add(first..=last, card));
}

/// The pieces between card separators, each taken as one line.
fn cut<'a>(text: &'a str, card_separator: &str) -> Vec<Line<'a>> {
    let (mut pieces, mut number) = (Vec::new(), 1);
    for piece in text.split(card_separator) {
        let raw = piece.trim_start();
        let blank_lines = piece[..piece.len() - raw.len()].matches('\n').count();
        if !raw.is_empty() {
            pieces.push(Line::new(number + blank_lines, raw, false));
        }
        number += piece.matches('\n').count() + card_separator.matches('\n').count();
    }
    pieces
}
