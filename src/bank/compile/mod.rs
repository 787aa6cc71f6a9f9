//! Reads and checks a content folder. Every fault is reported, not just the first.

mod blueprints;
mod computed_keys;
pub(crate) mod diagram;
mod duplicates;
mod embeds;
mod facts;
pub mod figures;
pub(crate) mod files;
mod glossary;
pub mod guessability;
pub(crate) mod highlight;
mod keys;
mod labs;
mod lessons;
mod links;
mod manifest;
pub(crate) mod markdown;
mod neighbours;
pub mod passages;
mod programs;
mod question_drafts;
mod questions;
pub mod sections;
mod sources;
mod uploads;

use std::path::Path;
use std::sync::Arc;

pub use files::{Fault, Place};
use files::{Faults, Folder};
pub use programs::{Counted, MAX_PROGRAM_STEPS, Run, Runner};
pub use uploads::Upload;

use super::{Course, Library};

pub struct Compiled {
    pub course: Course,
    pub library: Library,
    /// The course may be shipped only if this is empty.
    pub faults: Vec<Fault>,
}

/// What the parts of a course are checked against.
struct Context<'a> {
    folder: &'a Folder,
    course: &'a Course,
    rules: &'a manifest::Rules,
    sources: &'a sources::Sources,
    facts: &'a facts::Facts,
    faults: &'a Faults,
    runner: Option<Runner<'a>>,
}

/// Runs no program, so each key stands as it is stated.
pub fn compile(content: &Path, uploads: Vec<Upload>) -> Compiled {
    compile_running(content, uploads, None)
}

pub fn compile_running(content: &Path, uploads: Vec<Upload>, runner: Option<Runner>) -> Compiled {
    let faults = Faults::default();
    let (course, library) = read(&Folder::new(content), uploads, runner, &faults).unwrap_or_default();
    Compiled { course, library, faults: faults.into_sorted() }
}

fn read(
    folder: &Folder,
    uploads: Vec<Upload>,
    runner: Option<Runner>,
    faults: &Faults,
) -> Option<(Course, Library)> {
    let manifest = manifest::read(folder, &uploads, faults)?;
    let sources = sources::read(folder, faults);
    let facts = facts::read(folder, &manifest.course, faults);
    let context = Context {
        folder,
        course: &manifest.course,
        rules: &manifest.rules,
        sources: &sources,
        facts: &facts,
        faults,
        runner,
    };

    let mut questions = questions::read(&context, uploads);
    let (labs, families) = labs::read(&context, &questions);
    let lessons = lessons::read(&context, &questions);
    let glossary = glossary::read(&context);
    let blueprints = blueprints::read(&context, &questions);
    if manifest.rules.distinct_questions {
        duplicates::check(&questions, faults);
    }
    links::check(&context, &questions, &lessons, &glossary, &labs);
    facts.check_covered(&context, &questions, &lessons);
    manifest.check_covered(&questions, &lessons, faults);
    passages::follow_quotes(&mut questions, &lessons, faults);
    neighbours::find(&mut questions, &lessons);

    let mut course = manifest.course.clone();
    for read in &lessons {
        course.topics[read.lesson.topic].summary = Some(read.summary.clone());
    }
    course.questions = questions.into_iter().map(|read| Arc::new(read.question)).collect();
    course.blueprints = blueprints;
    course.labs = labs;
    course.families = families;
    course.sources = sources.list;
    course.has_glossary = !glossary.is_empty();
    if manifest.rules.guessability {
        guessability::check(&course, &manifest.track_places, faults);
    }
    let library = Library {
        lessons: lessons.into_iter().map(|read| read.lesson).collect(),
        glossary: glossary.into_iter().map(|(term, _)| term).collect(),
        ..Library::default()
    };
    Some((course, library))
}
