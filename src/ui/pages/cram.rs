//! The last day or two before a test: asking when it is, and rounds of cramming.

use leptos::prelude::*;
use warpwise::bank::ItemId;
use warpwise::route::Route;
use warpwise::study::agenda::Agenda;
use warpwise::study::cram::RoundNumber;
use warpwise::study::session::{Progress, Purpose, Session};
use warpwise::study::sittings::Saved;
use warpwise::study::{Learner, Scope, cram, mastery};

use super::{aim, on_the_test};
use crate::browser::clock;
use crate::ui::app::App;
use crate::ui::phrases::{count, thousands};
use crate::ui::widgets::{button, each, group, lanes, link, nothing, paragraph};

/// A shorter cram is most likely a retry of a few misses.
pub const FULL_ROUND: usize = 10;
const LATE_HOUR: u8 = 22;
const MOST: f32 = 0.8;

/// On the calendar: 0 for today and 1 for tomorrow.
pub fn days_to_test(app: App) -> Option<i32> {
    app.history().settings.exam_day.map(|day| day - app.date.get()).filter(|days| (0..=1).contains(days))
}

/// On the eve, someone who has followed the plan is better served by its last reviews, unless they have
/// taken to cramming.
pub fn is_due(app: App, agenda: &Agenda) -> bool {
    match days_to_test(app) {
        Some(0) => true,
        Some(_) => agenda.plan.unseen > 0 && agenda.reviews <= agenda.new || next_number(app).number > 1,
        None => false,
    }
}

/// Whether that time falls on the last evening before the test, or in the small hours that follow it.
fn is_last_night(app: App, seconds: u32) -> bool {
    let study_day = clock::moment_at(seconds).day;
    study_day == app.today.get()
        && app.history().settings.exam_day == Some(study_day + 1)
        && (aim::is_evening(seconds) || clock::date_at(seconds) != study_day)
}

/// Whether a round or the plan's session has been finished on the last night.
pub fn has_finished_last_night(app: App) -> bool {
    let is_finished = |session: &Session| {
        session.current().is_none()
            && (session.purpose == Purpose::Review
                || session.purpose == Purpose::Cram && session.progress().total >= FULL_ROUND)
    };
    let all = app.peek(|learner| learner.sittings.all());
    all.iter().any(|saved| is_last_night(app, saved.at) && saved.session().is_some_and(is_finished))
}

/// After that, more work stops being the next step once it is late, or most of the goal has been met.
pub fn is_time_to_rest(app: App) -> bool {
    let is_late = || clock::hour_at(clock::now().seconds) >= LATE_HOUR || app.date.get() != app.today.get();
    let met = || mastery::of_goal(&app.catalog(), &app.history(), app.today.get()).share_seen();
    has_finished_last_night(app) && (is_late() || met() >= MOST)
}

/// Today's card from then on.
pub fn good_night(app: App) -> AnyView {
    let round = round(app);
    let another = match round.len() {
        0 => nothing(),
        _ => button("minor", "Or take another round", move || app.go(&begin(app, &round))),
    };
    vec![
        paragraph("part-title exam-near", "Enough for tonight"),
        paragraph("headline", good_luck(app)),
        coverage(app),
        link("button", "Read the cheat sheet", &Route::Cheat(None)),
        group("subject", vec![another]),
    ]
    .into_any()
}

pub fn good_luck(app: App) -> &'static str {
    if days_to_test(app) == Some(0) { "Good luck today" } else { "Good luck tomorrow" }
}

pub fn under_way(app: App, unfinished: &[Saved]) -> Option<(ItemId, &Session)> {
    let sessions = unfinished
        .iter()
        .filter(|saved| !aim::is_left_behind(app, saved))
        .filter_map(|saved| Some((saved.id, saved.session()?)));
    sessions.into_iter().find(|(_, session)| session.purpose == Purpose::Cram)
}

pub fn round(app: App) -> Vec<ItemId> {
    cram::round(&app.catalog(), &app.history(), app.today.get())
}

pub fn next_number(app: App) -> RoundNumber {
    let (today, all) = (app.today.get(), app.peek(|learner| learner.sittings.all()));
    let todays = all
        .iter()
        .filter(|saved| clock::moment_at(saved.at).day == today && !aim::is_left_behind(app, saved));
    let sessions: Vec<&Session> = todays.filter_map(Saved::session).collect();
    RoundNumber::next(&sessions, &app.catalog(), &app.history(), today)
}

/// Stores the round, and gives its page. One that is half done, and was left by Back, is taken up instead.
pub fn begin(app: App, round: &[ItemId]) -> Route {
    let unfinished = app.peek(Learner::unfinished);
    let half_done = untrack(|| under_way(app, &unfinished));
    if let Some((id, _)) = half_done.filter(|(_, session)| RoundNumber::of(session).is_some()) {
        return Route::Session(id);
    }
    let title =
        untrack(|| next_number(app).title(&Scope::new(&app.catalog(), &app.history().settings.goal).title()));
    app.new_session(title, Purpose::Cram, round)
}

pub fn size(app: App, questions: usize) -> String {
    let minutes = cram::minutes_for(questions, &app.history(), app.today.get());
    format!("{}, about\u{a0}{minutes}\u{a0}min", count(questions, "question"))
}

/// How much of the goal has been met, in lanes and in words.
pub fn coverage(app: App) -> AnyView {
    let (catalog, history) = (app.catalog(), app.history());
    let goal = Scope::new(&catalog, &history.settings.goal);
    let mut topics = mastery::by_topic(&catalog, &history, &goal, app.today.get());
    topics.retain(|topic| topic.questions > 0);
    let total: mastery::Mastery = topics.iter().copied().sum();
    let covered = format!(
        "{} of {} met, in {} of {}",
        thousands(total.seen as usize),
        count(total.questions as usize, "question"),
        topics.iter().filter(|topic| topic.seen > 0).count(),
        count(topics.len(), "topic")
    );
    vec![lanes(total.share_seen(), 0.0, "Share of the goal met".into()), paragraph("small muted", &covered)]
        .into_any()
}

pub fn next_step(app: App, half_done: Option<(ItemId, &Session)>) -> AnyView {
    let (round, number) = (round(app), next_number(app));
    // On the day, the misses lead until a round has been worked on.
    let is_today = |id| {
        app.peek(|learner| learner.sittings.get(id))
            .is_some_and(|saved| clock::moment_at(saved.at).day == app.today.get())
    };
    let is_cramming = number.number > 1 || half_done.is_some_and(|(id, _)| is_today(id));
    let other_way = match warm_up(app, if is_cramming { "minor" } else { "button primary" }) {
        Some(start) if !is_cramming => return around(app, vec![start], half_done),
        start => each(start.or_else(|| on_the_test::way_in(app)), |way| group("subject", vec![way])),
    };
    let (headline, detail, progress) = match half_done {
        Some((_, session)) => {
            let Progress { total, met, settled } = session.progress();
            let share = |questions: usize| questions as f32 / total as f32;
            (
                RoundNumber::of(session).map_or("A cram under way".into(), RoundNumber::label),
                format!("{} of {} left", total - settled, count(total, "question")),
                lanes(share(settled), share(met), "Share of the round done".into()),
            )
        }
        None if round.is_empty() => {
            ("You have had every question right today".into(), String::new(), coverage(app))
        }
        None => (number.label(), size(app, round.len()), coverage(app)),
    };
    vec![
        title(app),
        group("", vec![paragraph("headline", &headline), paragraph("", &detail)]),
        progress,
        offers(app, "button primary", round, half_done),
        other_way,
    ]
    .into_any()
}

pub fn warm_up(app: App, class: &'static str) -> Option<AnyView> {
    days_to_test(app).filter(|&days| days == 0)?;
    let mut misses = cram::warm_up(&app.catalog(), &app.history(), app.today.get());
    let label = match misses.len() {
        0 => return None,
        all @ ..=cram::WARM_UP => format!("Warm up on {}", count(all, "miss")),
        all => format!("Warm up on {} of {all} misses", cram::WARM_UP),
    };
    misses.truncate(cram::WARM_UP);
    Some(button(class, &label, move || {
        app.go(&app.new_session("Warm-up".into(), Purpose::Practice, &misses))
    }))
}

/// The same card, for when the plan's last reviews or a warm-up come first.
pub fn around(app: App, reviews: Vec<AnyView>, half_done: Option<(ItemId, &Session)>) -> AnyView {
    vec![title(app), reviews.into_any(), offers(app, "button", round(app), half_done)].into_any()
}

fn title(app: App) -> AnyView {
    let when = match days_to_test(app) {
        Some(0) => "Your exam is today. Good luck.",
        _ if has_finished_last_night(app) => "Good luck tomorrow",
        _ => "Your exam is tomorrow",
    };
    paragraph("part-title exam-near", when)
}

fn offers(
    app: App,
    class: &'static str,
    round: Vec<ItemId>,
    half_done: Option<(ItemId, &Session)>,
) -> AnyView {
    let go = match half_done {
        Some((id, _)) => link(class, "Resume cram", &Route::Session(id)),
        None if round.is_empty() => nothing(),
        None => button(class, "Cram", move || app.go(&begin(app, &round))),
    };
    group("buttons", vec![go, link("button", "Cheat sheet", &Route::Cheat(None))])
}
