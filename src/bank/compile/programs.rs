//! Whole CUDA programs in lessons and questions. Whoever compiles the course supplies the way to run one.

use serde::{Deserialize, Serialize};

use super::Context;
use super::files::Place;
use super::highlight::highlight;
use crate::bank::Program;

/// A phone runs this many in about half a second.
pub const MAX_PROGRAM_STEPS: u64 = 20_000_000;
/// What `// faulty:` names when there is no finding, and only the result is wrong.
const WRONG_RESULT: &str = "result";

pub type Runner<'a> = &'a dyn Fn(&str) -> Run;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Run {
    pub stdout: String,
    pub exit_code: Option<i32>,
    /// The kind and the text of each.
    pub findings: Vec<(String, String)>,
    pub counts: Vec<Counted>,
    pub steps: u64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Counted {
    pub measure: String,
    pub label: String,
    pub count: u64,
}

impl Run {
    pub fn counted(&self, measure: &str) -> Option<&Counted> {
        self.counts.iter().find(|counted| counted.measure == measure)
    }
}

pub struct ReadProgram {
    pub program: Program,
    /// None if it needs a GPU, or nothing here can run it.
    pub run: Option<Run>,
}

/// A program without its lines of direction.
#[derive(Default)]
struct Script {
    source: String,
    shown: Vec<String>,
    fault: Option<String>,
    needs_gpu: bool,
}

impl Script {
    fn read(text: &str) -> Self {
        let (mut script, mut is_showing) = (Self::default(), false);
        for line in text.trim().lines() {
            match line.trim().strip_prefix("// ").unwrap_or_default() {
                "show" => {
                    is_showing = true;
                    script.shown.push(String::new());
                }
                "hide" => is_showing = false,
                "needs a GPU" => script.needs_gpu = true,
                direction if direction.starts_with("faulty:") => {
                    script.fault = direction.split_once(':').map(|(_, kind)| kind.trim().into());
                }
                _ => {
                    script.source.extend([line, "\n"]);
                    script
                        .shown
                        .last_mut()
                        .filter(|_| is_showing)
                        .into_iter()
                        .for_each(|part| part.extend([line, "\n"]));
                }
            }
        }
        script
    }

    fn excerpt(&self) -> String {
        let parts: Vec<String> = self.shown.iter().map(|part| unindented(part.trim_matches('\n'))).collect();
        if parts.is_empty() { self.source.trim_end().into() } else { parts.join("\n\n") }
    }
}

fn unindented(code: &str) -> String {
    let indents =
        code.lines().filter(|line| !line.trim().is_empty()).map(|line| line.len() - line.trim_start().len());
    let margin = indents.min().unwrap_or_default();
    code.lines().map(|line| line.get(margin..).unwrap_or_default()).collect::<Vec<_>>().join("\n")
}

/// If `may_fail`, a finding is no fault, since a question asks what it is.
pub fn read(text: &str, may_fail: bool, place: &Place, context: &Context) -> ReadProgram {
    let script = Script::read(text);
    let run = context.runner.filter(|_| !script.needs_gpu).map(|run| run(&script.source));
    if let Some((problem, remedy)) = run.as_ref().and_then(|run| fault_of(run, &script, may_fail)) {
        context.faults.add(place, problem.trim_end_matches('.'), remedy);
    }
    let shown = highlight(&script.excerpt(), "cuda");
    ReadProgram { program: Program { shown, source: script.source, needs_gpu: script.needs_gpu }, run }
}

fn fault_of(run: &Run, script: &Script, may_fail: bool) -> Option<(String, &'static str)> {
    let has = |wanted: &str| run.findings.iter().any(|(kind, _)| kind == wanted);
    let cannot_run = has("compile") || has("unsupported");
    Some(match (script.fault.as_deref(), run.findings.first()) {
        _ if run.steps > MAX_PROGRAM_STEPS => {
            (format!("the program takes over {MAX_PROGRAM_STEPS} steps"), "Make its data smaller")
        }
        (Some(kind), _) if has(kind) => return None,
        (Some(WRONG_RESULT), None) if run.exit_code != Some(0) => return None,
        (Some(kind), _) => {
            (format!("the program is marked `faulty: {kind}`, and does not fail so"), "Correct the mark")
        }
        (None, Some(_)) if may_fail && !cannot_run => return None,
        (None, Some((_, text))) => {
            (format!("the program has a finding on its {text}"), "Mend it, or mark it `// faulty: KIND`")
        }
        (None, None) if run.exit_code == Some(0) || may_fail => return None,
        (None, None) => ("the program does not return 0".into(), "Mend it, or mark it `// faulty: result`"),
    })
}
