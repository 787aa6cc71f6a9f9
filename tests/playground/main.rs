mod content;
mod drafts;
mod inspecting;
mod links;
mod results;
mod running;
#[path = "../support/mod.rs"]
mod support;

use warpwise::playground::Program;
use warpwise_runner::{Outcome, Reply, Request, Runner};

fn example(id: &str) -> Program {
    support::CONTENT.playground.as_ref().unwrap().example(id).unwrap().program.clone()
}

/// Both go through postcard, as they do between the page and its worker.
fn ask(runner: &mut Runner, request: &Request) -> Reply {
    let reply = runner.answer(postcard::from_bytes(&postcard::to_allocvec(request).unwrap()).unwrap());
    postcard::from_bytes(&postcard::to_allocvec(&reply).unwrap()).unwrap()
}

fn run(program: &Program) -> Outcome {
    let (mut runner, mut request) =
        (Runner::default(), Request::Run(program.job(&support::CONTENT.hardware).unwrap()));
    loop {
        match ask(&mut runner, &request) {
            Reply::Ran(outcome) => return *outcome,
            Reply::Running { .. } => request = Request::Continue,
            other => panic!("{other:?}"),
        }
    }
}
