//! The app's links. They are hash routes, so one build works at any path and from disk.

use std::fmt;

use crate::bank::{ItemId, Kind};
use crate::decks::DeckPage;
use crate::playground::{Program, link};
pub use crate::query::Query;
use crate::study::mock::Mock;
use crate::study::practice::{DEFAULT_LENGTH, Pool, Practice};

#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Today,
    /// Makes this the goal, and goes straight to a first question.
    Start(String),
    Goal,
    /// Asks when the test of this goal, or of the learner's own, is. With 0 or 1 `days`, starts a cram.
    When {
        goal: Option<String>,
        days: Option<u32>,
    },
    Review,
    Question {
        id: String,
        seed: Option<u32>,
    },
    Practice(Practice),
    Session(ItemId),
    Exams,
    Mock(Mock),
    /// A mock in progress, or its results.
    Exam(ItemId),
    Progress,
    Learn,
    Lesson(String),
    /// A lesson, opened at the block with this index in `Lesson::blocks`.
    Passage(String, usize),
    /// Where to start in the track with this id.
    Placement(String),
    Glossary(Option<String>),
    /// The glossary, with these words in its filter.
    Terms(String),
    /// The review sheet of a module, topic or set, or of the learner's misses.
    Sheet(Option<String>),
    /// The key facts of a track, module, topic or set, or of the learner's goal.
    Cheat(Option<String>),
    Labs,
    Lab(String, Query),
    Exercises,
    Exercise(String),
    /// The playground. `playground::link` reads the query.
    Code(Query),
    Search(String),
    Decks(DeckPage),
    Settings,
    About,
    Unknown(String),
}

impl Route {
    pub fn question(id: &str) -> Self {
        Self::Question { id: id.into(), seed: None }
    }

    /// A link that carries the program to the playground.
    pub fn code(program: &Program) -> Self {
        Self::Code(link::carrying(program))
    }

    pub fn parse(hash: &str) -> Self {
        let link = hash.trim_start_matches('#');
        let (path, query) = link.split_once('?').unwrap_or((link, ""));
        let query = Query::parse(query);
        let unknown = || Self::Unknown(link.into());
        let segments: Vec<&str> = path.split('/').filter(|segment| !segment.is_empty()).collect();
        match segments[..] {
            [] => Self::Today,
            ["start", goal] => Self::Start(goal.into()),
            ["goal"] => Self::Goal,
            ["when"] | ["when", _] => {
                Self::When { goal: segments.get(1).map(|&goal| goal.into()), days: query.number("in") }
            }
            ["review"] => Self::Review,
            ["q", id] => Self::Question { id: id.into(), seed: query.number("seed") },
            ["practice"] => Self::Practice(practice_from(&query)),
            ["session", id] => ItemId::parse(id).map_or_else(unknown, Self::Session),
            ["exam"] => Self::Exams,
            ["exam", "new"] => Self::Mock(mock_from(&query)),
            ["exam", id] => ItemId::parse(id).map_or_else(unknown, Self::Exam),
            ["progress"] => Self::Progress,
            ["learn"] => Self::Learn,
            ["learn", id] => match query.number("at") {
                Some(at) => Self::Passage(id.into(), at as usize),
                None => Self::Lesson(id.into()),
            },
            ["placement", track] => Self::Placement(track.into()),
            ["glossary"] => query.get("q").map_or(Self::Glossary(None), |words| Self::Terms(words.into())),
            ["glossary", id] => Self::Glossary(Some(id.into())),
            ["sheet"] => Self::Sheet(None),
            ["sheet", id] => Self::Sheet(Some(id.into())),
            ["cheat"] => Self::Cheat(None),
            ["cheat", id] => Self::Cheat(Some(id.into())),
            ["search"] => Self::Search(query.get("q").unwrap_or_default().into()),
            ["labs"] => Self::Labs,
            ["lab", id] => Self::Lab(id.into(), query),
            ["exercises"] => Self::Exercises,
            ["exercise", id] => Self::Exercise(id.into()),
            ["code"] => Self::Code(query),
            ["decks", ..] => DeckPage::parse(&segments[1..]).map_or_else(unknown, Self::Decks),
            ["settings"] => Self::Settings,
            ["about"] => Self::About,
            _ => unknown(),
        }
    }

    pub fn query(&self) -> Query {
        match self {
            Self::Question { seed, .. } => Query::default().with("seed", seed.map(|seed| seed.to_string())),
            Self::When { days, .. } => Query::default().with("in", days.map(|days| days.to_string())),
            Self::Practice(practice) => practice_query(practice),
            Self::Mock(mock) => mock_query(mock),
            Self::Passage(_, at) => Query::default().with("at", Some(at.to_string())),
            Self::Lab(_, query) | Self::Code(query) => query.clone(),
            Self::Search(words) | Self::Terms(words) => {
                Query::default().with("q", Some(words.clone()).filter(|words| !words.is_empty()))
            }
            _ => Query::default(),
        }
    }

    fn path(&self) -> String {
        match self {
            Self::Today => String::new(),
            Self::Start(goal) => format!("start/{goal}"),
            Self::Goal => "goal".into(),
            Self::When { goal: None, .. } => "when".into(),
            Self::When { goal: Some(goal), .. } => format!("when/{goal}"),
            Self::Review => "review".into(),
            Self::Question { id, .. } => format!("q/{id}"),
            Self::Practice(_) => "practice".into(),
            Self::Session(id) => format!("session/{id}"),
            Self::Exams => "exam".into(),
            Self::Mock(_) => "exam/new".into(),
            Self::Exam(id) => format!("exam/{id}"),
            Self::Progress => "progress".into(),
            Self::Learn => "learn".into(),
            Self::Lesson(id) | Self::Passage(id, _) => format!("learn/{id}"),
            Self::Placement(track) => format!("placement/{track}"),
            Self::Glossary(None) | Self::Terms(_) => "glossary".into(),
            Self::Glossary(Some(id)) => format!("glossary/{id}"),
            Self::Sheet(None) => "sheet".into(),
            Self::Sheet(Some(id)) => format!("sheet/{id}"),
            Self::Cheat(None) => "cheat".into(),
            Self::Cheat(Some(id)) => format!("cheat/{id}"),
            Self::Labs => "labs".into(),
            Self::Lab(id, _) => format!("lab/{id}"),
            Self::Exercises => "exercises".into(),
            Self::Exercise(id) => format!("exercise/{id}"),
            Self::Code(_) => "code".into(),
            Self::Search(_) => "search".into(),
            Self::Decks(page) => page.path(),
            Self::Settings => "settings".into(),
            Self::About => "about".into(),
            Self::Unknown(link) => link.trim_start_matches('/').into(),
        }
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let query = self.query().to_string();
        write!(f, "#/{}{}{query}", self.path(), if query.is_empty() { "" } else { "?" })
    }
}

fn practice_from(query: &Query) -> Practice {
    let length =
        query.number("length").filter(|&length| length > 0).map_or(DEFAULT_LENGTH, |length| length as usize);
    Practice {
        scope: query.list("in").map(Into::into).collect(),
        kinds: query.list("kinds").filter_map(Kind::parse).collect(),
        pool: Pool::ALL.into_iter().find(|pool| query.get("from") == Some(pool.name())).unwrap_or_default(),
        length: (query.get("length") != Some("all")).then_some(length),
        cram: query.get("mode") == Some("cram"),
    }
}

fn practice_query(Practice { scope, kinds, pool, length, cram }: &Practice) -> Query {
    Query::default()
        .with_list("in", scope.clone())
        .with_list("kinds", kinds.iter().map(|kind| kind.name().into()).collect())
        .with("from", (*pool != Pool::All).then(|| pool.name().into()))
        .with(
            "length",
            (*length != Some(DEFAULT_LENGTH))
                .then(|| length.map_or("all".into(), |length| length.to_string())),
        )
        .with("mode", cram.then(|| "cram".into()))
}

pub fn mock_from(query: &Query) -> Mock {
    let domain = |item: &str| {
        let (id, weight) = item.split_once(':').unwrap_or((item, "1"));
        Some((id.to_string(), weight.parse().ok()?))
    };
    Mock {
        blueprint: query.get("blueprint").map(Into::into),
        length: query.number("length").map(|length| length as usize),
        minutes: query.number("minutes"),
        domains: query.list("in").filter_map(domain).collect(),
    }
}

fn mock_query(Mock { blueprint, length, minutes, domains }: &Mock) -> Query {
    Query::default()
        .with("blueprint", blueprint.clone())
        .with_list("in", domains.iter().map(|(id, weight)| format!("{id}:{weight}")).collect())
        .with("length", length.map(|length| length.to_string()))
        .with("minutes", minutes.map(|minutes| minutes.to_string()))
}
