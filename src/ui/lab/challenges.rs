//! "Predict, then see" and "reach this target".

use leptos::prelude::*;
use warpwise::labs::{self, Challenge, Lab};
use warpwise::route::{Query, Route};
use warpwise::study::challenges::{self, SolvedChallenge, SolvedOn};

use super::OpenLab;
use crate::browser::{page, taps};
use crate::ui::app::App;
use crate::ui::icons::Icon;
use crate::ui::keys;
use crate::ui::visit::kept;
use crate::ui::widgets::{button, group, live, nothing, paragraph, row, tool, words};

/// Which of the lab's challenges is being tried, if any.
type Pursuit = RwSignal<Option<(usize, Stage)>>;

#[derive(Clone, PartialEq)]
pub(super) enum Stage {
    Trying,
    /// With the setting that fell short, and why.
    Missed(Query, String),
    Reached,
    /// The learner asked for a solution, so there is nothing left to judge.
    Shown,
    /// A prediction has been made, and the lab shows its case.
    Seen,
}

/// A shortfall is not among them, since checking again gives it.
const KEPT_STAGES: [Stage; 4] = [Stage::Trying, Stage::Reached, Stage::Shown, Stage::Seen];

pub(super) fn pursuit(app: App, lab: &Lab) -> Pursuit {
    let pack = |pursuit: &Option<(usize, Stage)>| {
        pursuit.as_ref().map_or(0, |(index, stage)| {
            let stage = KEPT_STAGES.iter().position(|kept| kept == stage).unwrap_or_default();
            (1 + index * KEPT_STAGES.len() + stage) as u8
        })
    };
    kept(app, format!("challenge-{}", lab.id), pack, |number| {
        let number = usize::from(number).checked_sub(1)?;
        let (index, stage) = (number / KEPT_STAGES.len(), number % KEPT_STAGES.len());
        (index < lab.challenges.len()).then(|| (index, KEPT_STAGES[stage].clone()))
    })
}

pub(super) fn view(app: App, open_lab: OpenLab, pursuit: Pursuit, index: usize) -> AnyView {
    let challenge = &open_lab.lab.challenges[index];
    let solved = Memo::new(move |_| SolvedOn::of(open_lab.lab, challenge, &app.history()));
    let title = move |kind: &'static str| {
        live(move || match solved.get() {
            Some(SolvedOn(date)) => {
                paragraph("part-title solved", &format!("{kind} · solved {}", date.short()))
            }
            None => paragraph("part-title", kind),
        })
    };
    match *challenge {
        Challenge::Predict { question, query, readout, options, why } => {
            let guess = kept(
                app,
                format!("guess-{}-{index}", open_lab.lab.id),
                move |guess| {
                    options.iter().position(|&option| Some(option) == *guess).map_or(0, |at| at as u8 + 1)
                },
                |number| options.get(usize::from(number).checked_sub(1)?).copied(),
            );
            let answer = move || {
                let screen = open_lab.lab.screen(&Query::parse(query), &app.catalog.get_untracked().hardware);
                screen.value(readout).unwrap_or_default().to_string()
            };
            // Once the answer is out, a second guess predicts nothing.
            let predict = move |option| {
                if guess.get_untracked().is_none() {
                    guess.set(Some(option));
                    if option == answer() {
                        remember(app, open_lab, challenge);
                    }
                }
            };
            let outcome = move || {
                let Some(guess) = guess.get() else { return nothing() };
                let answer = answer();
                let verdict = if guess == answer {
                    paragraph("verdict right", "You called it.")
                } else {
                    paragraph("verdict wrong", &format!("Not {guess}: it is {answer}."))
                };
                group(
                    "stack",
                    vec![
                        verdict,
                        paragraph("", why),
                        button("button small", "See it in the lab", move || {
                            pursue(open_lab, pursuit, index, query, Stage::Seen)
                        }),
                    ],
                )
            };
            let choice = |option: &'static str| {
                let class = move || match guess.get() {
                    Some(_) if option == answer() => "button figure right",
                    Some(guess) if guess == option => "button figure wrong",
                    _ => "button figure",
                };
                view! { <button type="button" class=class on:click=move |_| predict(option)>{words(option)}</button> }
                    .into_any()
            };
            let choices = group("buttons even guesses", options.iter().copied().map(choice).collect());
            card(index, title("Predict, then see"), question, choices, live(outcome))
        }
        Challenge::Reach { goal, query, solution, .. } => {
            let begin = move |query, stage| pursue(open_lab, pursuit, index, query, stage);
            let buttons = vec![
                button("button small", "Try it", move || begin(query, Stage::Trying)),
                button("button small quiet", "Show a solution", move || begin(solution, Stage::Shown)),
            ];
            card(index, title("Reach this target"), goal, group("buttons", buttons), nothing())
        }
    }
}

/// Keeps the target in sight while the learner works the controls, and judges them when asked.
pub(super) fn goal_bar(app: App, open_lab: OpenLab, pursuit: Pursuit) -> AnyView {
    let pursued = Memo::new(move |_| pursuit.get().map(|(index, _)| index));
    live(move || {
        let Some(index) = pursued.get() else { return nothing() };
        let challenge = &open_lab.lab.challenges[index];
        let (Challenge::Reach { goal, why, .. } | Challenge::Predict { question: goal, why, .. }) =
            *challenge;
        let stage = Memo::new(move |_| pursuit.get().map(|(_, stage)| stage));
        let check = move || {
            let stage = match challenge.shortfall(&open_lab.screen.read_untracked()) {
                None => Stage::Reached,
                Some(reason) => Stage::Missed(open_lab.query.get_untracked(), reason),
            };
            if stage == Stage::Reached {
                remember(app, open_lab, challenge);
            }
            pursuit.set(Some((index, stage)));
        };
        let outcome = move || match stage.get() {
            Some(Stage::Reached) => {
                vec![paragraph("verdict right", "Target reached."), paragraph("", why)].into_any()
            }
            Some(Stage::Shown) => {
                vec![paragraph("verdict", "This is one solution."), paragraph("", why)].into_any()
            }
            Some(Stage::Seen) => paragraph("muted", why),
            Some(Stage::Missed(tried, reason)) if tried == *open_lab.query.read() => {
                paragraph("verdict wrong", &reason)
            }
            _ => nothing(),
        };
        let is_over =
            Memo::new(move |_| matches!(stage.get(), Some(Stage::Reached | Stage::Shown | Stage::Seen)));
        let next = Memo::new(move |_| challenges::next_after(index, open_lab.lab, &app.history()));
        let label = move || match (is_over.get(), next.get()) {
            (false, _) => "Check",
            (true, Some(_)) => "Next",
            (true, None) => "Done",
        };
        keys::on_key(app, move |key| {
            let is_entry = key == "enter" && page::element(".bench input:focus").is_some();
            (is_entry && !is_over.get_untracked()).then(check).is_some()
        });
        let press = move |_| {
            taps::raise_shield();
            if is_over.get_untracked() { go_on(open_lab, pursuit, next.get_untracked()) } else { check() }
        };
        let buttons = vec![
            // One button throughout, which keeps the focus.
            view! { <button type="button" class="button small primary" on:click=press>{label}</button> }
                .into_any(),
            tool("tool", Icon::Close, "Close", move || pursuit.set(None)),
        ];
        view! {
            <aside class="goal-bar" aria-label="Target">
                <div class="goal">{paragraph("", goal)}<div aria-live="polite">{live(outcome)}</div></div>
                {buttons}
            </aside>
        }
        .into_any()
    })
}

/// For the top of the page, since the challenges stand below the lab.
pub(super) fn shortcut(app: App, lab: &'static Lab) -> AnyView {
    live(move || {
        let (history, all) = (app.history(), lab.challenges.len());
        let first = challenges::next_after(all, lab, &history).unwrap_or_default();
        let label = format!("Challenges: {} of {all} solved", challenges::solved_in(lab, &history));
        button("minor to-challenges", &label, move || reveal(first))
    })
}

/// Below the challenges. After the last lab comes the list of them all.
pub(super) fn onward(app: App, lab: &'static Lab) -> AnyView {
    let catalog = app.catalog();
    let later = catalog.labs.iter().skip_while(|used| used.id != lab.id).skip(1);
    let way = match later.filter_map(|used| labs::find(&used.id)).next() {
        Some(next) => row("Next lab", next.title, nothing(), &Route::Lab(next.id.into(), Query::default())),
        None => row("All labs", "", nothing(), &Route::Labs),
    };
    view! { <div id="next-lab" class="rows">{way}</div> }.into_any()
}

fn pursue(open_lab: OpenLab, pursuit: Pursuit, index: usize, query: &str, stage: Stage) {
    open_lab.query.set(Query::parse(query));
    page::focus_at_top(".bench");
    pursuit.set(Some((index, stage)));
}

fn go_on(open_lab: OpenLab, pursuit: Pursuit, next: Option<usize>) {
    match next.map(|index| (index, &open_lab.lab.challenges[index])) {
        Some((index, Challenge::Reach { query, .. })) => {
            pursue(open_lab, pursuit, index, query, Stage::Trying)
        }
        _ => {
            pursuit.set(None);
            next.map_or_else(|| page::focus("#next-lab a"), reveal);
        }
    }
}

fn reveal(index: usize) {
    page::focus_at_top(&format!("#challenge-{index}"));
}

fn remember(app: App, open_lab: OpenLab, challenge: &Challenge) {
    if app.peek(|learner| SolvedChallenge::of(open_lab.lab, challenge, learner.history()).is_none()) {
        app.record_entry(SolvedOn(app.date.get_untracked()).entry(open_lab.lab, challenge));
        app.record_entry(SolvedChallenge { day: app.today.get_untracked() }.entry(open_lab.lab, challenge));
    }
}

fn card(index: usize, title: AnyView, task: &str, buttons: AnyView, outcome: AnyView) -> AnyView {
    view! {
        <div class="card stack" id=format!("challenge-{index}") tabindex="-1">
            {vec![title, paragraph("", task), buttons]}
            <div aria-live="polite">{outcome}</div>
        </div>
    }
    .into_any()
}
