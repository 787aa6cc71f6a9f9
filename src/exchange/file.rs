//! Turns away files that are not text, saying how to save them so that they can be read.

use super::{ImportError, MAX_BYTES};

const COPY_THE_TEXT: &str = "Open it, copy the text and paste that, or save it as plain text";
const SAVE_AS_CSV: &str = "Save the sheet as \"CSV UTF-8\", or copy its cells and paste them";
const EXPORT_NOTES: &str = "In Anki, choose File, Export, \"Notes in Plain Text\"";
const BYTES_TO_A_LOST_LETTER: usize = 30;
/// How each file starts, something that it holds, what it is, and what to do.
const SIGNATURES: [(&str, &str, &str, &str); 11] = [
    ("%PDF-", "", "a PDF", COPY_THE_TEXT),
    ("PK\x03\x04", "collection.anki", "an Anki package (.apkg)", EXPORT_NOTES),
    ("PK\x03\x04", "xl/w", "a spreadsheet workbook", SAVE_AS_CSV),
    ("PK\x03\x04", "opendocument.spreadsheet", "a spreadsheet workbook", SAVE_AS_CSV),
    ("PK\x03\x04", "word/", "a Word document", COPY_THE_TEXT),
    (
        "PK\x03\x04",
        "",
        "a workbook, .apkg or other zip file",
        "Save a sheet as \"CSV UTF-8\", or export from Anki as \"Notes in Plain Text\"",
    ),
    ("SQLite format 3", "", "an Anki collection", EXPORT_NOTES),
    ("\u{fffd}\u{fffd}\x11", "", "an old Excel workbook or Word document", SAVE_AS_CSV),
    ("{\\rtf", "", "a rich-text document", COPY_THE_TEXT),
    ("<!DOCTYPE html", "", "a saved web page", COPY_THE_TEXT),
    ("<?xml", "", "an XML file", "In Moodle, export the questions in GIFT format"),
];

pub fn check_size(bytes: u64) -> Result<(), ImportError> {
    if bytes > MAX_BYTES as u64 { Err(ImportError::TooLarge) } else { Ok(()) }
}

pub fn check_format(text: &str) -> Result<(), ImportError> {
    let is_match =
        |start: &str, inside: &str| super::text::strip_label(text, start).is_some() && text.contains(inside);
    match SIGNATURES.iter().find(|(start, inside, ..)| is_match(start, inside)) {
        Some(&(_, _, what, remedy)) => Err(ImportError::OtherFormat { what, remedy }),
        // UTF-16 with no byte-order mark is full of these. A few are letters that were lost from a PDF.
        None if text.matches('\0').count() * BYTES_TO_A_LOST_LETTER > text.len() => refuse_at(text, '\0'),
        None => Ok(()),
    }
}

/// Checks what a decoder made of a file: it leaves U+FFFD wherever the bytes were not Unicode.
pub fn check_decoded(text: &str) -> Result<(), ImportError> {
    check_format(text)?;
    refuse_at(text, char::REPLACEMENT_CHARACTER)
}

fn refuse_at(text: &str, character: char) -> Result<(), ImportError> {
    match text.lines().position(|line| line.contains(character)) {
        Some(index) => Err(ImportError::NotUnicode(index + 1)),
        None => Ok(()),
    }
}

/// The encodings that spreadsheets and older programs save in: each one's label, and where it is used.
pub const ENCODINGS: [(&str, &str); 14] = [
    ("utf-8", "Unicode (UTF-8)"),
    ("windows-1252", "Western European"),
    ("windows-1250", "Central European"),
    ("windows-1251", "Cyrillic"),
    ("windows-1253", "Greek"),
    ("windows-1254", "Turkish"),
    ("windows-1255", "Hebrew"),
    ("windows-1256", "Arabic"),
    ("windows-1257", "Baltic"),
    ("macintosh", "Western, Excel for Mac"),
    ("shift_jis", "Japanese"),
    ("euc-kr", "Korean"),
    ("gbk", "Simplified Chinese"),
    ("big5", "Traditional Chinese"),
];

#[cfg(not(target_arch = "wasm32"))]
pub fn read(path: &std::path::Path, reading: &super::Reading) -> std::io::Result<super::Import> {
    super::read(&decode(path, ENCODINGS[0].0)?, reading).map_err(std::io::Error::other)
}

/// A byte-order mark overrules `encoding`.
#[cfg(not(target_arch = "wasm32"))]
pub fn decode(path: &std::path::Path, encoding: &str) -> std::io::Result<String> {
    use std::io::{Error, Read};

    let encoding = encoding_rs::Encoding::for_label(encoding.as_bytes()).ok_or_else(|| {
        Error::other(format!("`{encoding}` is not the name of an encoding, as windows-1252 is"))
    })?;
    let mut bytes = Vec::new();
    std::fs::File::open(path)?.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    let (text, _, is_damaged) = encoding.decode(&bytes);
    check_format(&text).and(check_size(bytes.len() as u64)).map_err(Error::other)?;
    if is_damaged {
        check_decoded(&text).map_err(Error::other)?;
    }
    Ok(text.into())
}
