use std::fs;
use std::process::Command;

use serde_json::Value;
use warpwise::bank::{Block, Part};

use crate::sample::Sample;

const LESSON: &str = "lessons/owls.md";

fn program(stride: u32) -> String {
    format!(
        "#include <cstdio>\n// show\n__global__ void fill(int* x) {{ x[{stride} * threadIdx.x] = 7; }}\n// hide\n\
         int main() {{\n  int* x;\n  cudaMallocManaged(&x, 256);\n  // show\n  fill<<<1, 32>>>(x);\n  // hide\n  \
         cudaDeviceSynchronize();\n  printf(\"%d\\n\", x[0]);\n}}\n"
    )
}

fn with_files(files: &[(&str, &str)]) -> Sample {
    let sample = Sample::new();
    for (name, text) in files {
        let path = sample.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    sample
}

fn asking(stride: u32, fields: &str) -> Sample {
    let program = program(stride);
    Sample::new()
        .with_question(&format!("id = \"run\"\nprompt = \"What?\"\nprogram = '''\n{program}'''\n{fields}"))
}

#[test]
fn a_key_comes_from_the_run() {
    let options = r#"options = [{ text = "None", value = "none", why = "No." }, { text = "An overrun", value = "out-of-bounds" }]"#;
    for (stride, fields, key) in [
        (2, "kind = \"numeric\"\nkey_from = \"global_stores.sectors\"".into(), "8"),
        (1, "kind = \"numeric\"\nkey_from = \"sectors\"\nanswer = 4".into(), "4"),
        (1, "kind = \"blank\"\nkey_from = \"stdout\"".into(), "7"),
        (3, format!("kind = \"choice\"\nkey_from = \"finding\"\n{options}"), "An overrun"),
    ] {
        let content = asking(stride, &fields).load();
        assert_eq!(content.faults, []);
        let question = content.course.questions.last().unwrap();
        assert_eq!(question.key.answers(), [key]);
        let shown = format!(
            "__global__ void fill(int* x) {{ x[{stride} * threadIdx.x] = 7; }}\n\nfill<<<1, 32>>>(x);"
        );
        assert_eq!(question.prompt.plain(), format!("What?\n\n{shown}"));
        let source = &question.prompt.program().unwrap().source;
        assert!(source.contains("int main") && !source.contains("// show"));
    }
}

#[test]
fn a_key_that_the_run_contradicts_is_a_fault() {
    let options = r#"options = [{ text = "7", why = "No." }, { text = "8", correct = true }]"#;
    for (stride, fields, words) in [
        (2, "kind = \"numeric\"\nkey_from = \"sectors\"\nanswer = 4".into(), "sectors, which is \"8\""),
        (1, format!("kind = \"choice\"\nkey_from = \"stdout\"\n{options}"), "stdout, which is \"7\""),
        (1, "kind = \"truefalse\"\nkey_from = \"stdout\"\nanswer = true".into(), "does not fit"),
        (1, "kind = \"numeric\"\nkey_from = \"speed\"\nanswer = 1".into(), "unknown `speed`"),
        (3, "kind = \"numeric\"\nkey_from = \"stdout\"".into(), "has a finding on its line 2: out-of-bounds"),
    ] {
        let faults = asking(stride, &fields).faults();
        assert!(faults.iter().any(|fault| fault.contains(words)), "no {words} in {faults:#?}");
    }
}

fn series(first: &str, second: &str) -> Sample {
    with_files(&[("programs/a.cu", first), ("programs/b.cu", second)]).edit(LESSON, |text| {
        text + "\n![](program:a \"First.\")\n\n![](program:b?fewer=sectors \"Second.\")\n"
    })
}

#[test]
fn each_program_of_a_series_must_do_better() {
    let content = series(&program(2), &program(1)).load();
    let Some(Part::Program { saving: Some(saving), .. }) = content.library.lessons[0].parts.last() else {
        panic!("{:?}", content.faults)
    };
    assert_eq!((saving.before, saving.after, content.faults.len()), (8, 4, 0));
    let faults = series(&program(1), &program(1)).faults();
    assert!(faults[0].contains("`b` has 4 sectors, and the program before it 4"), "{faults:?}");
}

#[test]
fn a_faulty_program_must_say_so_and_be_so() {
    let faults = |first: &str| series(first, &program(1)).faults().join("\n");
    assert_eq!(faults(&format!("// faulty: out-of-bounds\n{}", program(3))), "");
    assert!(faults(&program(3)).starts_with("programs/a.cu:1: the program has a finding"));
    assert!(faults(&format!("// faulty: race\n{}", program(3))).contains("does not fail so"));
    assert!(faults(&format!("// faulty: result\n{}", program(2))).contains("does not fail so"));
}

#[test]
fn a_program_that_never_ends_is_stopped_at_the_limit() {
    let faults = series("int main() { volatile int turns = 0; for (;;) turns = 1; }", &program(1)).faults();
    assert!(
        faults.join("\n").contains("programs/a.cu:1: the program takes over 20000000 steps"),
        "{faults:?}"
    );
}

#[test]
fn a_prompt_may_hold_a_figure() {
    let question = "id = \"disc\"\nkind = \"truefalse\"\nanswer = true\nprompt = \"Round?\\n\\n![A shape.](diagram:face)\"";
    let content = Sample::new().with_question(question).load();
    let prompt = &content.course.questions.last().unwrap().prompt;
    assert!(
        matches!(&prompt.0[1], Block::Figure { svg, .. } if svg.contains("<circle")),
        "{:?}",
        content.faults
    );
}

const SOLUTION: &str = "__global__ void one(int* x) { x[threadIdx.x] = 1; }";

fn with_exercise() -> Sample {
    with_files(&[
        ("exercises/ladder.toml", "[[rung]]\ntitle = \"First\"\nexercises = [\"ones\"]"),
        (
            "exercises/ones/exercise.toml",
            "title = \"Ones\"\ntopic = \"owls\"\npicture = \"A dot.\"\ntask = \"Write ones.\"\nwalkthrough = \"So.\"\n\
             [[case]]\nname = \"Five\"\narguments = [5]",
        ),
        ("exercises/ones/picture.svg", "<svg viewBox=\"0 0 340 9\"><circle r=\"4\"/></svg>"),
        ("exercises/ones/starter.cu", "__global__ void one(int* x) {}"),
        ("exercises/ones/solution.cu", SOLUTION),
        (
            "exercises/ones/check.cu",
            "void check(int n) { Data<int> x = zeros<int>(\"x\", n); one<<<1, n>>>(x.device()); \
             expect(x, std::vector<int>(n, 1)); }",
        ),
    ])
}

#[test]
fn an_exercise_is_a_folder_that_the_build_proves() {
    assert_eq!(with_exercise().faults(), [""; 0]);
    for (file, old, new, words) in [
        ("ones/solution.cu", "= 1", "= 2", "ones/exercise.toml:1: the solution fails \"Five\": `x[0]` is 2"),
        ("ones/exercise.toml", "owls", "larks", "exercise.toml:2: there is no topic `larks`"),
        ("ones/exercise.toml", "ones.", "[ones](term:one).", "there is no term `one`"),
        ("ones/picture.svg", "circle", "script", "may not have the element `script`"),
        ("ladder.toml", "\"ones\"", "", "`ones` is on no rung"),
        ("ladder.toml", "\"ones\"", "\"ones\", \"twos\"", "ladder.toml:3: there is no exercise `twos`"),
    ] {
        let faults = with_exercise().replace(&format!("exercises/{file}"), old, new).faults();
        assert!(faults.iter().any(|fault| fault.contains(words)), "no {words} in {faults:#?}");
    }
}

#[test]
fn the_tool_dumps_and_marks_exercises() {
    let sample = with_exercise();
    let bank = |arguments: &[&str]| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_bank"));
        let output =
            command.current_dir(sample.0.path()).args(["--content", "."]).args(arguments).output().unwrap();
        let json: Value = serde_json::from_slice(&output.stdout).unwrap_or_default();
        (output.status.success(), json, String::from_utf8(output.stderr).unwrap())
    };
    let exercise = &bank(&["dump"]).1["exercises"][0];
    assert_eq!([&exercise["id"], &exercise["topic"], &exercise["solution"]], ["ones", "owls", SOLUTION]);

    let (is_success, right, _) = bank(&["solve", "ones", "exercises/ones/solution.cu", "--json"]);
    assert!(
        is_success && right["passed"] == true && right["findings"] == Value::Array(Vec::new()),
        "{right}"
    );
    let (is_success, wrong, _) = bank(&["solve", "ones", "exercises/ones/starter.cu", "--json"]);
    assert!(!is_success && wrong["passed"] == false && wrong["failures"][0]["case"] == "Five", "{wrong}");
    assert!(bank(&["solve", "twos", "a.cu"]).2.contains("there is no exercise `twos`"));
    assert!(bank(&["solve", "ones", "a.cu"]).2.contains("cannot read a.cu"));
}
