use std::io::Write;
use std::sync::Arc;

use flate2::Compression;
use flate2::write::GzEncoder;
use serde::de::DeserializeOwned;
use warpwise::bank::{Course, Question};
use warpwise::progress::{Setting, Showing};
use warpwise::study::Catalog;
use warpwise::study::packs::{self, Index, Outline, PackName, QuestionPack};
use warpwise::study::plan::Plan;

use crate::support::{CATALOG, CONTENT, Diary, START};

struct Packs(Vec<(PackName, Vec<u8>)>);

impl Packs {
    fn of(catalog: &Catalog) -> Self {
        Self(packs::all(catalog, &CONTENT.library))
    }

    fn open<T: DeserializeOwned>(&self, name: PackName) -> T {
        postcard::from_bytes(&self.0.iter().find(|(own, _)| *own == name).unwrap().1).unwrap()
    }

    fn largest_gzipped(&self, prefix: &str) -> usize {
        let gzipped = |(_, bytes): &(PackName, Vec<u8>)| {
            let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
            encoder.write_all(bytes).unwrap();
            encoder.finish().unwrap().len()
        };
        let named = self.0.iter().filter(|(name, _)| name.to_string().starts_with(prefix));
        named.max_by_key(|(_, bytes)| bytes.len()).map(gzipped).unwrap()
    }
}

#[test]
fn a_question_and_its_sources_come_from_its_one_pack_with_no_index() {
    let packs = Packs::of(&CATALOG);
    let outline: Outline = packs.open(PackName::Outline);
    for (item, question) in CATALOG.entries().step_by(7) {
        let mut catalog = Catalog::unindexed(outline.course.clone());
        let pack: QuestionPack = packs.open(PackName::Questions(outline.pack_of(item)));
        catalog.take_in(pack.questions, pack.sources);
        catalog.take_in_hardware(packs.open(PackName::Hardware));
        let ask = Showing { question: item, seed: 5 };
        assert_eq!(catalog.instantiate(ask), CATALOG.instantiate(ask));
        for citation in &question.citations {
            assert_eq!(catalog.sources[citation.source], CATALOG.sources[citation.source]);
        }
    }
}

#[test]
fn two_packs_hold_every_question_and_source_and_a_later_index_keeps_them() {
    let packs = Packs::of(&CATALOG);
    let mut catalog = Catalog::unindexed(packs.open::<Outline>(PackName::Outline).course);
    for name in [PackName::Sources, PackName::AllQuestions] {
        let pack: QuestionPack = packs.open(name);
        catalog.take_in(pack.questions, pack.sources);
    }
    let index: Index = packs.open(PackName::Index);
    let catalog = catalog.indexed(index.course, &index.listings);
    assert!(catalog.entries().eq(CATALOG.entries()));
    assert_eq!(catalog.sources, CATALOG.sources);
}

#[test]
fn the_index_plans_as_the_whole_course_does_and_each_opening_is_its_first_session() {
    let packs = Packs::of(&CATALOG);
    let (outline, index): (Outline, Index) = (packs.open(PackName::Outline), packs.open(PackName::Index));
    let listed = Catalog::unindexed(outline.course).indexed(index.course, &index.listings);
    assert_eq!(listed.entries().count(), 0);
    for goal in outline.goals {
        let mut diary = Diary::default();
        diary.set(Setting::Goal(vec![goal.id.clone()]));
        let queue = Plan::new(&listed, &diary.history(), START).queue(&listed);
        let opening: QuestionPack = packs.open(PackName::Opening(goal.id.clone()));
        let opened: Vec<_> = opening.questions.iter().map(|question| question.item()).collect();
        assert!(
            queue.iter().filter(|&item| *item != opened[0]).eq(&opened[1..]) && queue.len() == opened.len()
        );
        assert!(opening.questions[0].kind().is_picked(), "{} would wait for the other kinds", goal.id);

        queue.iter().for_each(|&item| diary.answer(START, item, false));
        let (history, later) = (diary.history(), START + 3);
        assert_eq!(Plan::new(&listed, &history, later), Plan::new(&CATALOG, &history, later));
    }
}

#[test]
fn a_course_of_10_000_questions_costs_a_first_visit_at_most_60_kb_more() {
    let originals = &CONTENT.course.questions;
    let copy = |number: usize| {
        let question = &originals[number * originals.len() / 10_000];
        Arc::new(Question { id: format!("{}-{number}", question.id), ..Question::clone(question) })
    };
    let course = Course { questions: (0..10_000).map(copy).collect(), ..CONTENT.course.clone() };
    let (now, large) = (Packs::of(&CATALOG), Packs::of(&Catalog::new(course, CONTENT.hardware.clone())));
    for then in ["opening", "questions"] {
        let bytes = |packs: &Packs| packs.largest_gzipped("outline") + packs.largest_gzipped(then);
        println!("The outline and the largest of {then}: {} bytes, against {}", bytes(&large), bytes(&now));
        assert!(bytes(&large) <= bytes(&now) + 60_000);
    }
}
