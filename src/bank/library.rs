use serde::{Deserialize, Serialize};

use super::{Block, Citation, Line, Program, Text};

/// Lessons, glossary and the list of exercises.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Library {
    pub lessons: Vec<Lesson>,
    /// In alphabetical order.
    pub glossary: Vec<Term>,
    pub rungs: Vec<Rung>,
    /// In the ladder's order.
    pub exercises: Vec<ExerciseListing>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Lesson {
    pub topic: usize,
    pub parts: Vec<Part>,
    pub citations: Vec<Citation>,
    /// For the cheat sheet.
    pub key_facts: Vec<Line>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Part {
    Prose(Text),
    /// `svg` holds only the elements and attributes that the compiler allows.
    Diagram {
        svg: String,
        description: String,
        caption: String,
    },
    Question(String),
    /// A lab's link, without `#/lab/`.
    Lab(String),
    Program {
        program: Program,
        caption: String,
        saving: Option<Saving>,
    },
}

/// What a program counts less of than the one before it, by the build's runs of both.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Saving {
    pub label: String,
    pub before: u64,
    pub after: u64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Rung {
    pub title: String,
    pub description: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ExerciseListing {
    pub id: String,
    pub title: String,
    pub topic: usize,
    /// Index into `Library::rungs`.
    pub rung: usize,
    pub task: Text,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Term {
    pub id: String,
    pub term: String,
    pub expansion: Option<String>,
    pub text: Text,
    pub lesson: Option<usize>,
    /// The first block of that lesson to name it, by its index in `Lesson::blocks`.
    pub passage: Option<usize>,
    /// Each vendor with its word for the same thing.
    pub names: Vec<(String, String)>,
}

impl Library {
    pub fn lesson(&self, topic: usize) -> Option<&Lesson> {
        self.lessons.iter().find(|lesson| lesson.topic == topic)
    }

    pub fn term(&self, id: &str) -> Option<&Term> {
        self.glossary.iter().find(|term| term.id == id)
    }
}

impl Part {
    /// How many of a lesson's top-level blocks it is.
    pub fn length(&self) -> usize {
        match self {
            Self::Prose(text) => text.0.len(),
            _ => 1,
        }
    }
}

impl Lesson {
    /// The top-level blocks, as a passage's link counts them. Only prose has a `Block`.
    pub fn blocks(&self) -> impl Iterator<Item = (&Part, Option<&Block>)> {
        self.parts.iter().flat_map(|part| {
            (0..part.length()).map(move |index| match part {
                Part::Prose(text) => (part, text.0.get(index)),
                _ => (part, None),
            })
        })
    }

    /// The heading that this block is, or stands under.
    pub fn heading_at(&self, at: usize) -> Option<&Line> {
        let headings = self.blocks().take(at + 1).filter_map(|(_, block)| match block {
            Some(Block::Heading(heading)) => Some(heading),
            _ => None,
        });
        headings.last()
    }

    pub fn plain(&self) -> String {
        let texts = self.parts.iter().filter_map(|part| match part {
            Part::Prose(text) => Some(text.plain()),
            Part::Diagram { description, caption, .. } => Some(format!("{description} {caption}")),
            Part::Program { program, caption, .. } => Some(format!("{}\n\n{caption}", program.shown.plain())),
            Part::Question(_) | Part::Lab(_) => None,
        });
        texts.collect::<Vec<_>>().join("\n\n")
    }
}
