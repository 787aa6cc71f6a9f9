//! The course cut into the passages that are indexed, and the text and link of each.

use std::sync::Arc;

use super::app_pages::APP_PAGES;
use crate::bank::{Block, Key, Lesson, Library, Listing, Part, Question, Term, Topic};
use crate::decks;
use crate::labs::{self, Lab};
use crate::route::{Query, Route};
use crate::study::Catalog;

/// Indices into the library's lists and the catalog's, which were built together with the index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Address {
    Term(usize),
    /// Its title and summary.
    Lesson(usize),
    /// A lesson, and one of its blocks.
    Block(usize, usize),
    /// A lab as it opens, or after that at one of its presets.
    Lab(usize, usize),
    Exercise(usize),
    Page(usize),
    Prompt(usize),
    /// A lesson, and one of its key facts. They repeat the lesson, so only `keys` indexes them.
    KeyFact(usize, usize),
    /// A question with its answer and explanation. It is not indexed, so Search never shows one.
    Answered(usize),
}

pub struct Passage {
    pub route: Route,
    pub title: String,
    /// The heading that it stands under, or the name of its preset or deck.
    pub heading: String,
    pub text: String,
}

#[derive(Clone)]
pub struct Shelves {
    pub catalog: Arc<Catalog>,
    pub library: Arc<Library>,
}

impl Shelves {
    /// In the index's order, with the glossary first. It needs no question's text.
    pub fn addresses(&self) -> Vec<Address> {
        let Self { catalog, library } = self;
        let mut all: Vec<Address> = (0..library.glossary.len()).map(Address::Term).collect();
        for (index, lesson) in library.lessons.iter().enumerate() {
            let has_text = |(_, block): &(usize, (&Part, Option<&Block>))| match block {
                (_, Some(block)) => !matches!(block, Block::Heading(_)),
                (part, None) => matches!(part, Part::Diagram { .. } | Part::Program { .. }),
            };
            all.push(Address::Lesson(index));
            all.extend(lesson.blocks().enumerate().filter(has_text).map(|(at, _)| Address::Block(index, at)));
        }
        for (index, used) in catalog.labs.iter().enumerate() {
            let views = labs::find(&used.id).map_or(0, |lab| lab.presets.len() + 1);
            all.extend((0..views).map(|view| Address::Lab(index, view)));
        }
        all.extend((0..library.exercises.len()).map(Address::Exercise));
        all.extend((0..APP_PAGES.len()).map(Address::Page));
        let listed = catalog.listed().enumerate();
        all.extend(
            listed
                .filter(|(_, (_, listing))| self.is_open(listing))
                .map(|(position, _)| Address::Prompt(position)),
        );
        all
    }

    /// Whether a question is the course's, and is not reserved.
    pub fn is_open(&self, listing: &Listing) -> bool {
        !listing.reserved && !self.is_deck(listing.topic)
    }

    fn is_deck(&self, topic: usize) -> bool {
        self.catalog.tracks[self.catalog.track_of(topic)].id == decks::TRACK
    }

    /// The topic of a lesson's passage or of a question.
    pub fn topic(&self, address: Address) -> Option<usize> {
        match address {
            Address::Term(index) => self.library.glossary[index].lesson,
            Address::Lesson(index) | Address::Block(index, _) | Address::KeyFact(index, _) => {
                Some(self.library.lessons[index].topic)
            }
            Address::Prompt(position) | Address::Answered(position) => Some(self.question(position)?.topic),
            _ => None,
        }
    }

    pub fn question(&self, position: usize) -> Option<&Arc<Question>> {
        self.catalog.get(self.catalog.listed().nth(position)?.0)
    }

    pub fn lesson(&self, index: usize) -> (&Lesson, &Topic) {
        let lesson = &self.library.lessons[index];
        (lesson, &self.catalog.topics[lesson.topic])
    }

    /// Nothing for a question that has not loaded.
    pub fn passage(&self, address: Address) -> Option<Passage> {
        let passage =
            |route, title: &str, heading, text| Passage { route, title: title.into(), heading, text };
        Some(match address {
            Address::Term(index) => {
                let term = &self.library.glossary[index];
                passage(Route::Glossary(Some(term.id.clone())), &term.term, String::new(), definition(term))
            }
            Address::Lesson(index) => {
                let (_, topic) = self.lesson(index);
                passage(Route::Lesson(topic.id.clone()), &topic.title, String::new(), topic.summary.clone()?)
            }
            Address::Block(index, at) => {
                let (lesson, topic) = self.lesson(index);
                let text = match lesson.blocks().nth(at)? {
                    (_, Some(Block::List { items, .. })) => {
                        items.iter().map(|item| format!("• {}", item.plain())).collect::<Vec<_>>().join("\n")
                    }
                    (_, Some(block)) => block.plain(),
                    (Part::Diagram { description, caption, .. }, _) => format!("{description} {caption}"),
                    (Part::Program { program, caption, .. }, _) => {
                        format!("{caption}\n{}", program.shown.plain())
                    }
                    _ => return None,
                };
                passage(Route::Passage(topic.id.clone(), at), &topic.title, heading_above(lesson, at), text)
            }
            Address::KeyFact(index, fact) => {
                let (lesson, topic) = self.lesson(index);
                passage(
                    Route::Cheat(Some(topic.id.clone())),
                    &topic.title,
                    String::new(),
                    lesson.key_facts[fact].plain(),
                )
            }
            Address::Exercise(index) => {
                let exercise = &self.library.exercises[index];
                passage(
                    Route::Exercise(exercise.id.clone()),
                    &exercise.title,
                    String::new(),
                    exercise.task.plain(),
                )
            }
            Address::Page(index) => {
                let (route, name, purpose) = &APP_PAGES[index];
                passage(route.clone(), name, String::new(), (*purpose).into())
            }
            Address::Lab(index, view) => self.lab(labs::find(&self.catalog.labs[index].id)?, view),
            Address::Prompt(position) | Address::Answered(position) => {
                let question = self.question(position)?;
                let text = if address == Address::Prompt(position) {
                    self.asked(question)
                } else {
                    answered(question)
                };
                let deck =
                    self.is_deck(question.topic).then(|| self.catalog.topics[question.topic].title.clone());
                passage(Route::question(&question.id), "", deck.unwrap_or_default(), text)
            }
        })
    }

    /// A deck's options are often all that names its subject. The course's would lead to its wrong ideas.
    pub fn asked(&self, question: &Question) -> String {
        let mut text = question.prompt.plain();
        for choice in question.key.choices().iter().filter(|_| self.is_deck(question.topic)) {
            text += &format!("\n• {}", choice.text.plain());
        }
        text
    }

    fn lab(&self, lab: &Lab, view: usize) -> Passage {
        let (heading, link) = view.checked_sub(1).map_or(("", ""), |preset| lab.presets[preset]);
        let query = Query::parse(link);
        let text = match (view > 0).then(|| lab.screen(&query, &self.catalog.hardware).outcome) {
            Some(Ok(outcome)) => {
                let labels: Vec<&str> = outcome.readouts.iter().map(|readout| readout.label).collect();
                format!("{} Shows: {}.", outcome.meaning, labels.join(", "))
            }
            _ => lab.summary.into(),
        };
        Passage {
            route: Route::Lab(lab.id.into(), query),
            title: lab.title.into(),
            heading: heading.into(),
            text,
        }
    }
}

fn definition(term: &Term) -> String {
    let names = term.names.iter().map(|(vendor, name)| format!(" {vendor}: {name}."));
    let expansion = term.expansion.iter().map(|expansion| format!("{expansion}. "));
    expansion.chain([term.text.plain()]).chain(names).collect()
}

fn heading_above(lesson: &Lesson, at: usize) -> String {
    let headings = lesson.blocks().take(at).filter_map(|(_, block)| match block {
        Some(Block::Heading(heading)) => Some(heading),
        _ => None,
    });
    headings.last().map(|heading| heading.plain()).unwrap_or_default()
}

fn answered(question: &Question) -> String {
    let answer = match &question.key {
        Key::TrueFalse(holds) => if *holds { "True" } else { "False" }.into(),
        Key::Blank(blank) => blank.answers.first().cloned().unwrap_or_default(),
        key => key.answers().join("; "),
    };
    format!(
        "{}\nAnswer: {}.\n{}",
        question.prompt.plain(),
        answer.trim_end_matches('.'),
        question.explanation.plain()
    )
}
