//! A passage as the separate things that it says.

use std::ops::Range;

use super::wording::{Weighted, Wording};
use crate::bank::{Block, Key, Line, Part, Question, Style, Term};
use crate::search::english;
use crate::search::lexicon::names_of;
use crate::search::passages::{Address, Passage, Shelves};
use crate::search::prepared::Prepared;
use crate::search::reading::Sort;
use crate::search::words::GAP;

/// How many mentions into a sentence its subject may be.
const SUBJECT_WITHIN: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin {
    Sentence,
    /// A definition, or a question with its key.
    Answer,
    /// A question with a wrong option, or a claim that the course marks false.
    WrongAnswer,
}

pub struct Statement {
    pub text: String,
    pub wording: Wording,
    /// Whether it is a course question with one answer filled in.
    pub is_question: bool,
    pub origin: Origin,
    /// Where the term or the answer is in `text`.
    pub focus: Range<usize>,
}

impl Statement {
    /// Whether it is a question of several sentences.
    pub fn sets_a_scene(&self) -> bool {
        self.is_question && self.wording.0.last().is_some_and(|last| last.clause > 0)
    }

    /// The next sentence, whose "It" is taken for the first thing that this one names. Both are quoted.
    fn followed_by(&self, sentence: &str, index: &Prepared) -> Self {
        let text = format!("{} {sentence}", self.text);
        let mut wording = Wording::new(&text, index);
        let is_thing = |own: &&Weighted| matches!(own.sort, Sort::Name | Sort::Term);
        let subject = self.wording.0.iter().take(SUBJECT_WITHIN).find(is_thing).or(self.wording.0.first());
        wording.0.retain(|own| own.range().start > self.text.len());
        if let Some((subject, first)) = subject.zip(wording.0.first()) {
            let mut subject = subject.clone();
            subject.mention.clause = first.clause;
            wording.0.insert(0, subject);
        }
        Self { text, wording, is_question: false, origin: Origin::Sentence, focus: 0..0 }
    }
}

pub struct Source {
    pub address: Address,
    pub passage: Passage,
    /// The term that is defined, which every statement is about.
    pub subject: Wording,
    /// The lesson's title and the heading, or a question's topic.
    pub setting: Wording,
    /// Its lesson's summary, which may be all that says whose product it is about.
    pub summary: Wording,
    pub statements: Vec<Statement>,
    pub exam_note: String,
}

/// Nothing for what is no evidence: a prompt alone, a lab, code or a generated problem.
pub fn source(address: Address, shelves: &Shelves, index: &Prepared) -> Option<Source> {
    let mut passage = shelves.passage(address)?;
    let mut reader = Reader { index, statements: Vec::new() };
    let (mut subject, mut exam_note) = (Wording::default(), String::new());
    match address {
        Address::Term(term) => {
            reader.term(&shelves.library.glossary[term]);
            subject = Wording::new(&passage.title, index);
        }
        Address::Lesson(_) | Address::KeyFact(..) => reader.sentences(&passage.text),
        Address::Block(lesson, at) => match shelves.lesson(lesson).0.blocks().nth(at)? {
            (_, Some(Block::Table { head, rows })) => rows.iter().for_each(|row| reader.row(head, row)),
            (_, Some(Block::Paragraph(line))) => {
                reader.sentences(&passage.text);
                reader.focus_on_bold(line);
            }
            (_, Some(Block::Callout(_) | Block::List { .. })) | (Part::Diagram { .. }, _) => {
                reader.sentences(&passage.text)
            }
            _ => return None,
        },
        Address::Answered(position) => {
            // A generated problem has other figures each time.
            let question = shelves
                .question(position)
                .filter(|question| shelves.catalog.family_of(question).is_none())?;
            reader.question(question);
            passage.title = shelves.catalog.topics[question.topic].title.clone();
            exam_note = question.exam_note.plain();
        }
        _ => return None,
    }
    let setting = Wording::new(&format!("{}\n{}", passage.title, passage.heading), index);
    let summary = shelves.topic(address).and_then(|topic| shelves.catalog.topics[topic].summary.as_deref());
    let summary = Wording::new(summary.unwrap_or_default(), index);
    Some(Source { address, passage, subject, setting, summary, statements: reader.statements, exam_note })
}

struct Reader<'a> {
    index: &'a Prepared,
    statements: Vec<Statement>,
}

impl Reader<'_> {
    fn add(&mut self, origin: Origin, [before, focus, after]: [&str; 3]) {
        let text = [before, focus, after].concat();
        let wording = Wording::new(&text, self.index);
        self.statements.push(Statement {
            text,
            wording,
            is_question: false,
            origin,
            focus: before.len()..before.len() + focus.len(),
        });
    }

    fn sentences(&mut self, text: &str) {
        for line in text.lines() {
            for (place, sentence) in sentences(line).into_iter().enumerate() {
                match self.statements.last().filter(|_| place > 0 && english::refers_back(sentence)) {
                    Some(last) => self.statements.push(last.followed_by(sentence, self.index)),
                    None => self.add(Origin::Sentence, [sentence, "", ""]),
                }
            }
        }
    }

    /// A lesson sets a word in bold where it defines it.
    fn focus_on_bold(&mut self, line: &Line) {
        for bold in line.0.iter().filter(|span| span.style == Style::Strong && !span.text.ends_with('.')) {
            let mut places =
                self.statements.iter_mut().filter_map(|own| Some((own.text.find(&bold.text)?, own)));
            if let Some((start, statement)) = places.next() {
                statement.focus = start..start + bold.text.len();
            }
        }
    }

    fn term(&mut self, term: &Term) {
        let name = term.term.split(" (").next().unwrap_or_default();
        for (place, sentence) in sentences(&term.text.plain()).into_iter().enumerate() {
            if place == 0 || english::refers_back(sentence) {
                self.add(Origin::Answer, ["", name, &format!(": {sentence}")]);
            } else {
                self.add(Origin::Sentence, [sentence, "", ""]);
            }
        }
        if let Some(expansion) = &term.expansion {
            self.add(Origin::Answer, [&format!("{name} stands for "), expansion, "."]);
        }
        if let [_, short] = names_of(term)[..]
            && term.expansion.is_none()
            && short.chars().all(char::is_uppercase)
        {
            self.add(Origin::Answer, [&format!("{short} stands for "), name, "."]);
        }
        for (vendor, other) in term.names.iter().filter(|(_, other)| !other.eq_ignore_ascii_case(name)) {
            self.add(Origin::Answer, [&format!("The {vendor} counterpart of {name} is "), other, "."]);
        }
    }

    /// Each cell goes with the heads of its row and column, so that a neighbor's figure is not taken for it.
    fn row(&mut self, head: &[Line], row: &[Line]) {
        let Some(first) = row.first().map(Line::plain) else { return };
        for (column, cell) in head.iter().zip(row).skip(1) {
            let text = format!("{first} | {}: {}", column.plain(), cell.plain());
            let origin =
                if matches!(&*cell.plain(), "No" | "None") { Origin::WrongAnswer } else { Origin::Sentence };
            self.add(origin, [&text, "", ""]);
        }
    }

    fn question(&mut self, question: &Question) {
        let prompt = question.prompt.plain();
        let (before, after) = match prompt.split_once(GAP) {
            Some((before, after)) => (before.to_string(), after.trim_start_matches('_')),
            None => (format!("{prompt} "), ""),
        };
        let origin = |is_right| if is_right { Origin::Answer } else { Origin::WrongAnswer };
        match &question.key {
            Key::Choice(options) | Key::Multi(options) => {
                options.iter().for_each(|option| {
                    self.add(origin(option.correct), [&before, &option.text.plain(), after])
                });
            }
            Key::TrueFalse(holds) => self.add(origin(*holds), [&prompt, "", ""]),
            Key::Blank(_) | Key::Numeric(_) => {
                question
                    .key
                    .answers()
                    .iter()
                    .take(1)
                    .for_each(|answer| self.add(Origin::Answer, [&before, answer, after]));
            }
            Key::Card(back) => self.sentences(&back.plain()),
            Key::Match(pairs) => {
                for (left, right) in pairs {
                    self.add(Origin::Sentence, [&format!("{}: {}", left.plain(), right.plain()), "", ""]);
                }
            }
            Key::Order(_) => {}
        }
        self.statements.iter_mut().for_each(|statement| statement.is_question = !statement.focus.is_empty());
        self.sentences(&question.explanation.plain());
    }
}

fn sentences(text: &str) -> Vec<&str> {
    text.lines()
        .flat_map(|line| line.split_inclusive(". "))
        .map(|sentence| sentence.trim_start_matches('•').trim())
        .filter(|sentence| !sentence.is_empty())
        .collect()
}
