//! Everything in a content folder, checked and ready to pack.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use warpwise_cuda::{Limits, Settings};
use warpwise_marker::{Measure, cached};

use crate::bank::compile::passages::{self, Matcher};
use crate::bank::compile::{
    Compiled, Counted, Fault, MAX_PROGRAM_STEPS, Place, Run, compile_running, figures, sections,
};
use crate::bank::{Course, Library};
use crate::exchange::uploads;
use crate::exercises::{self, Exercise};
use crate::gpu::Hardware;
use crate::playground::{self, Playground};
use crate::problems;

/// Names another content folder to build the app from.
pub const FOLDER_VARIABLE: &str = "COURSE_CONTENT";

pub fn folder_to_build() -> PathBuf {
    std::env::var_os(FOLDER_VARIABLE).map_or("content".into(), PathBuf::from)
}

pub struct Content {
    pub course: Course,
    pub library: Library,
    pub hardware: Hardware,
    pub exercises: Vec<Exercise>,
    pub playground: Option<Playground>,
    /// The course may be shipped only if this is empty.
    pub faults: Vec<Fault>,
}

/// Figures that some labs and families cannot do without.
struct Need {
    what: &'static str,
    is_met: fn(&Hardware) -> bool,
    users: &'static [&'static str],
}

const NEEDS: &[Need] = &[
    Need { what: "a [[chip]]", is_met: |hardware| !hardware.chips.is_empty(), users: &["chip"] },
    Need {
        what: "a [[gpu]] with `rates`",
        is_met: |hardware| hardware.gpus.iter().any(|gpu| !gpu.rates.is_empty()),
        users: &["roofline", "cluster", "problem-roofline-bound", "problem-model-memory"],
    },
    Need {
        what: "a [[link]]",
        is_met: |hardware| !hardware.links.is_empty(),
        users: &["cluster", "problem-transfer-time", "problem-all-reduce-time"],
    },
    Need {
        what: "a [[server]]",
        is_met: |hardware| !hardware.servers.is_empty(),
        users: &["cluster", "problem-rack-power"],
    },
    Need {
        what: "a [[capability]]",
        is_met: |hardware| !hardware.capabilities.is_empty(),
        users: &["occupancy", "problem-occupancy"],
    },
];

pub fn load(folder: &Path) -> Content {
    let Compiled { mut course, mut library, mut faults } =
        compile_running(folder, uploads::read(folder), Some(&run));
    let (exercises, exercise_faults) = exercises::compile::read(folder, &course, &mut library);
    faults.extend(exercise_faults);
    let (hardware, hardware_faults) = load_hardware(folder);
    // A file that cannot be read would make all its figures seem to be missing.
    faults.extend(if hardware_faults.is_empty() {
        unmet_needs(folder, &course, &hardware)
    } else {
        hardware_faults
    });
    // A problem cannot be generated from figures that are missing.
    if faults.is_empty() {
        tie_to_lessons(&mut course, &library, &hardware);
        for term in &mut library.glossary {
            let lesson = library.lessons.iter().find(|lesson| Some(lesson.topic) == term.lesson);
            term.passage = lesson.and_then(|lesson| passages::first_naming(term, lesson));
        }
    }
    let (playground, playground_faults) = playground::compile::read(folder, &course, &hardware);
    faults.extend(playground_faults);
    course.has_playground = playground.is_some();
    Content { course, library, hardware, exercises, playground, faults }
}

/// Gives each question and family its passage, and each lesson its sections.
fn tie_to_lessons(course: &mut Course, library: &Library, hardware: &Hardware) {
    for lesson in &library.lessons {
        let matcher = Matcher::new(lesson);
        let mut asked = Vec::new();
        for question in course.questions.iter_mut().filter(|question| question.topic == lesson.topic) {
            let passage = question.passage.or_else(|| matcher.passage_for(question));
            Arc::make_mut(question).passage = passage;
            asked.extend(passage.filter(|_| !question.reserved));
        }
        for family in course.families.iter_mut().filter(|family| family.topic == lesson.topic) {
            family.passage =
                problems::generate(family, 0, hardware).and_then(|sample| matcher.passage_for(&sample));
            asked.extend(family.passage);
        }
        course.sections.extend(sections::of(lesson, &course.topics[lesson.topic].id, &asked));
    }
}

/// Much quicker than [`load`], which runs the course's programs.
pub fn load_hardware(folder: &Path) -> (Hardware, Vec<Fault>) {
    let (parts, faults) = figures::read(folder, "hardware");
    (parts.into_iter().fold(Hardware::default(), join), faults)
}

fn run(source: &str) -> Run {
    cached(source, || {
        let limits = Limits { steps: MAX_PROGRAM_STEPS + 1, ..Limits::default() };
        let report = warpwise_cuda::run(source, Settings { limits, ..Settings::default() });
        let count = |measure: &Measure| Counted {
            measure: measure.name.into(),
            label: measure.label.into(),
            count: measure.of(&report.launches),
        };
        Run {
            counts: Measure::ALL.iter().map(count).collect(),
            findings: report
                .findings
                .iter()
                .map(|finding| (finding.kind.name().into(), finding.to_string()))
                .collect(),
            stdout: report.stdout,
            exit_code: report.exit_code,
            steps: report.steps,
        }
    })
}

fn join(first: Hardware, second: Hardware) -> Hardware {
    Hardware {
        chips: [first.chips, second.chips].concat(),
        gpus: [first.gpus, second.gpus].concat(),
        links: [first.links, second.links].concat(),
        servers: [first.servers, second.servers].concat(),
        capabilities: [first.capabilities, second.capabilities].concat(),
    }
}

fn unmet_needs(folder: &Path, course: &Course, hardware: &Hardware) -> Vec<Fault> {
    let file = folder.join("labs.toml");
    let text = std::fs::read_to_string(&file).unwrap_or_default();
    let listed = course.labs.iter().map(|lab| &lab.id).chain(course.families.iter().map(|family| &family.id));
    let mut faults = Vec::new();
    for id in listed {
        let declares_id = |line: &str| line.starts_with("id") && line.contains(&format!("\"{id}\""));
        let line = text.lines().position(declares_id).unwrap_or_default() + 1;
        let unmet = NEEDS.iter().filter(|need| need.users.contains(&id.as_str()) && !(need.is_met)(hardware));
        faults.extend(unmet.map(|need| Fault {
            place: Place { file: file.clone(), line },
            problem: format!("`{id}` needs {}", need.what),
            remedy: "Add one to a file in hardware/, or remove this entry".into(),
        }));
    }
    faults
}
