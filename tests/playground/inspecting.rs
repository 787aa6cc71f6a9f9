//! What the stepper and the lane-by-lane picture say, from the worker's answers.

use warpwise::labs::{Figure, Shape};
use warpwise::playground::moment::Moment;
use warpwise::playground::{Program, access_picture, shared_picture};
use warpwise_cuda::inspect::{Access, Answer, Question, Trace, WarpId};
use warpwise_runner::{Reply, Request, Runner};

use crate::{ask, example, run, support};

fn inspect(program: &Program, question: Question) -> Answer {
    let job = program.job(&support::CONTENT.hardware).unwrap();
    match ask(&mut Runner::default(), &Request::Inspect(job, question)) {
        Reply::Inspected(answer) => *answer,
        other => panic!("{other:?}"),
    }
}

/// The first line of this kernel is line 2.
fn kernel(body: &str, launches: &str) -> Program {
    let source = format!(
        "__global__ void k(float *a, int n) {{ int t = threadIdx.x;\n{body}\n}}
        int main() {{ float *a; cudaMalloc(&a, 8192); cudaMemset(a, 0, 8192); {launches} }}"
    );
    Program { source, ..example("vector-add") }
}

fn accesses(program: &Program, line: u32) -> Vec<Access> {
    let launch = access_picture::costliest_launch(&run(program).report.launches, line).unwrap() as u32;
    let Answer::WorstAccesses(accesses) = inspect(program, Question::WorstAccesses { launch }) else {
        panic!()
    };
    access_picture::on_line(&accesses, line)
}

fn trace(program: &Program) -> Trace {
    let Answer::Trace(trace) = inspect(program, Question::Trace { warp: WarpId::default(), step: 0 }) else {
        panic!()
    };
    trace
}

/// How many rectangles of a class there are, less the legend's.
fn rectangles(figure: &Figure, wanted: &str) -> usize {
    let count = |shape: &Shape| match shape {
        Shape::Path { class, data } if *class == wanted => data.matches('z').count(),
        _ => 0,
    };
    figure.shapes.iter().map(count).sum::<usize>() - 1
}

#[test]
fn a_line_opens_on_its_most_wasteful_access_in_its_costliest_launch() {
    let program = kernel(
        "if (t < 20) a[1024 + t] = a[t * n];",
        "k<<<1, 32>>>(a, 1); k<<<1, 32>>>(a, 2); k<<<1, 32>>>(a, 1);",
    );
    let accesses = accesses(&program, 2);
    assert_eq!(
        accesses.iter().map(access_picture::label).collect::<Vec<_>>(),
        ["reads a[…]: 5 sectors", "writes a[…]: 3 sectors"]
    );
    assert_eq!(
        access_picture::draw(&accesses[0]).description,
        "The warp uses 80 of the 160 bytes in 5 sectors. Packed and aligned, they would need 3."
    );
    assert_eq!(access_picture::costliest_launch(&run(&program).report.launches, 1), None);
}

#[test]
fn wide_words_are_drawn_in_the_passes_that_are_counted() {
    for (stride, waiting, said) in [(1, 0, "served in 2 passes"), (2, 32, "4 passes in place of 2")] {
        let program =
            kernel("__shared__ double s[64]; s[t * n] = 1;", &format!("k<<<1, 32>>>(a, {stride});"));
        let figure = access_picture::draw(&accesses(&program, 2)[0]);
        assert!(figure.description.contains(said), "{}", figure.description);
        assert_eq!([rectangles(&figure, "solid"), rectangles(&figure, "bad")], [64 - waiting, waiting]);
    }
}

#[test]
fn a_wide_load_of_one_address_is_drawn_in_half_the_passes() {
    for (stride, said) in [(1, "served in 2 passes"), (0, "served in 1 pass.")] {
        let body = "__shared__ double s[32]; s[t] = 1; __syncthreads();\na[t] = s[t * n];";
        let on_line = accesses(&kernel(body, &format!("k<<<1, 32>>>(a, {stride});")), 3);
        let figure = access_picture::draw(on_line.iter().find(|access| access.variable == "s").unwrap());
        assert!(figure.description.contains(said), "{}", figure.description);
    }
}

#[test]
fn a_moment_tells_what_differs_between_lanes_from_what_does_not() {
    let trace = trace(&kernel("if (t >= n) return;\nif (t < 3)\na[2 * t] = 1;", "k<<<1, 16>>>(a, 8);"));
    let store = Moment::of(&trace, trace.steps.iter().position(|step| step.line == 4).unwrap()).unwrap();
    assert_eq!(store.caption, "Lanes 0–2 ran line 4. The other 5 are masked off.");
    assert_eq!([2, 3, 8, 16].map(|lane| store.state_of(lane)), ["active", "waiting", "idle", "idle"]);
    assert_eq!(store.uniform, ["n = 8"]);
    assert_eq!(
        store.rows.iter().map(|row| row.in_lane(2)).collect::<Vec<_>>(),
        ["threadIdx.x = 2", "t = 2", "writes a[4]"]
    );
    assert_eq!((&store.shown("gone").name[..], &store.shown("t").name[..]), ("writes a", "t"));
    assert!(Moment::of(&trace, trace.steps.len() - 1).unwrap().caption.ends_with("The warp has finished."));
}

#[test]
fn shared_memory_fills_up_by_this_warp_and_then_by_the_block() {
    let trace = trace(&kernel(
        "__shared__ int s[80]; s[t] = t;\n__syncthreads();\na[t] = s[t / 8];",
        "k<<<1, 64>>>(a, 0);",
    ));
    let drawn = |step: usize| {
        let figure = shared_picture::draw(&trace.shared_at(step)[0], &trace.details[step].accesses);
        ["grid", "heat-1", "warn", "solid"].map(|class| rectangles(&figure, class))
    };
    assert_eq!([0, 1, 2, 3].map(drawn), [[80, 0, 0, 0], [48, 0, 0, 32], [16, 64, 0, 0], [16, 60, 4, 0]]);
    assert!(shared_picture::listing(&trace.shared_at(1)).ends_with("s[30] = 30\ns[31] = 31"));
}
