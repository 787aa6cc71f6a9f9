//! Prints every CUDA program of the course and of the engine's tests as JSON, each with what the engine makes of it.
//! `scripts/check-gpu` compares that with a real GPU.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde_json::{Value, json};
use warpwise::content::{self, Content};
use warpwise_cuda::{Device, Settings};
use warpwise_marker::{settings_for, whole_program};

const ENGINE_TESTS: &str = "src/cuda/tests";
const SEED: u32 = 1;
/// Above any program that ends, and soon reached by one that does not.
const MAX_STEPS: u64 = 200_000_000;

struct Program {
    name: String,
    source: String,
    runs: Vec<Settings>,
}

impl Program {
    fn run_once(name: String, source: String) -> Self {
        Self { name, source, runs: vec![Settings::default()] }
    }
}

pub fn main() -> Result<()> {
    let id = std::env::args().nth(1).context("name the GPU, such as h100")?;
    let content = content::load(Path::new("content"));
    let device = Device::of(&content.hardware, &id).with_context(|| format!("there is no device `{id}`"))?;
    let mut programs = of_course(&content);
    for (group, folder) in [
        ("lesson", "content/programs".into()),
        ("example", "content/examples".into()),
        ("test", format!("{ENGINE_TESTS}/programs")),
        ("test", format!("{ENGINE_TESTS}/generated")),
        ("probe", format!("{ENGINE_TESTS}/gpu")),
    ] {
        for file in files(&folder, "cu")? {
            programs.push(of_file(group, &file)?);
        }
    }
    programs.extend(of_cases()?);
    println!("{}", programs.iter().map(|program| with_reports(program, &device)).collect::<Value>());
    Ok(())
}

fn of_course(Content { course, exercises, .. }: &Content) -> Vec<Program> {
    let questions = course.questions.iter().filter_map(|question| {
        let source = question.prompt.program()?.source.clone();
        Some(Program::run_once(format!("question/{}", question.id), source))
    });
    let solutions = exercises.iter().map(|exercise| {
        let suite = &exercise.suite;
        Program {
            name: format!("exercise/{}", exercise.id),
            source: whole_program(suite, &suite.solution, &suite.cases[0], SEED),
            runs: suite.cases.iter().map(|case| settings_for(case, SEED)).collect(),
        }
    });
    questions.chain(solutions).collect()
}

fn of_file(group: &str, file: &Path) -> Result<Program> {
    let source = fs::read_to_string(file)?;
    let arguments = source.lines().find_map(|line| line.strip_prefix("// Arguments: ")).unwrap_or_default();
    let settings = Settings {
        arguments: arguments.split_whitespace().map(String::from).collect(),
        stdin: fs::read(file.with_extension("in")).unwrap_or_default(),
        ..Settings::default()
    };
    Ok(Program { name: format!("{group}/{}", stem(file)), source, runs: vec![settings] })
}

fn of_cases() -> Result<Vec<Program>> {
    let folder = format!("{ENGINE_TESTS}/machine/cases");
    let prelude = fs::read_to_string(format!("{folder}/prelude.cu"))?;
    let mut programs = Vec::new();
    // The cases of limits never end, or take all of the memory.
    for file in files(&folder, "cases")?.into_iter().filter(|file| stem(file) != "limits") {
        let text = fs::read_to_string(&file)?;
        for (title, body) in text.split("//// ").filter_map(|case| case.split_once('\n')) {
            programs
                .push(Program::run_once(format!("case/{}: {title}", stem(&file)), prelude.clone() + body));
        }
    }
    Ok(programs)
}

fn with_reports(Program { name, source, runs }: &Program, device: &Device) -> Value {
    let run = |settings: &Settings| {
        let mut settings = Settings { device: device.clone(), ..settings.clone() };
        settings.limits.steps = MAX_STEPS;
        let mut report = warpwise_cuda::run(source, settings.clone());
        report.launches.iter_mut().for_each(|launch| launch.lines.clear());
        let stdin = String::from_utf8_lossy(&settings.stdin);
        json!({ "arguments": settings.arguments, "stdin": stdin, "engine": report })
    };
    json!({ "name": name, "source": source, "runs": runs.iter().map(run).collect::<Value>() })
}

fn files(folder: &str, extension: &str) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in walkdir::WalkDir::new(folder).sort_by_file_name() {
        files.extend(
            Some(entry?.into_path()).filter(|path| path.extension().is_some_and(|end| end == extension)),
        );
    }
    Ok(files)
}

fn stem(file: &Path) -> String {
    file.file_stem().unwrap_or_default().to_string_lossy().into()
}
