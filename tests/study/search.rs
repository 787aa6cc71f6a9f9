use std::collections::BTreeSet;
use std::rc::Rc;
use std::sync::{Arc, LazyLock};

use proptest::prelude::*;
use warpwise::decks::DeckPage;
use warpwise::exchange::{Alternative, Answer, Draft};
use warpwise::progress::{MemoryStorage, Moment};
use warpwise::route::Route;
use warpwise::search::{Group, Hit, Index, Prepared};
use warpwise::study::{Catalog, History, Learner};

use crate::support::{CATALOG, CONTENT, seeded};

static PACK: LazyLock<Vec<u8>> = LazyLock::new(|| Index::of_course(&CATALOG, &CONTENT.library).pack());
static PREPARED: LazyLock<Arc<Prepared>> = LazyLock::new(|| postcard::from_bytes(&PACK).unwrap());
/// By way of its pack, as the app has it.
pub static INDEX: LazyLock<Index> = LazyLock::new(|| {
    Index::open(PREPARED.clone(), Arc::new(CATALOG.clone()), Arc::new(CONTENT.library.clone()))
        .with_questions_of(&History::default())
});

fn best(query: &str, count: usize) -> Vec<Hit> {
    let results = INDEX.rank(query);
    INDEX.describe(&results, &mut results.found.iter().take(count))
}

fn first_of(group: Group, query: &str) -> Hit {
    let results = INDEX.rank(query);
    let mut first = results.found.iter().filter(|found| found.group == group).take(1);
    INDEX.describe(&results, &mut first).pop().unwrap_or_else(|| panic!("no {group:?} for {query}"))
}

fn marks(hit: &Hit) -> Vec<&str> {
    hit.excerpt.pieces().into_iter().filter(|(_, is_marked)| *is_marked).map(|(piece, _)| piece).collect()
}

#[test]
fn a_slip_that_hides_a_words_ending_is_mended() {
    let first = |query| best(query, 1).remove(0).route;
    assert_eq!(first("diffrence between cpu and gpu"), first("difference between cpu and gpu"));
}

#[test]
fn a_term_comes_first_however_it_is_typed() {
    for (query, term) in [
        ("warps", "Warp"),
        ("what is a warp?", "Warp"),
        ("whats a warp", "Warp"),
        ("Define occupancy.", "Occupancy"),
        ("3. Briefly explain latency hiding", "Latency hiding"),
        ("Name the CUDA compiler.", "nvcc"),
        ("What is a CUDA stream?", "Stream"),
        ("Which of the following is the fastest memory on a GPU?", "Register"),
        ("nv link", "NVLink"),
        ("cuda cores", "CUDA core"),
        ("DPUs", "DPU"),
        ("dpus", "DPU"),
        ("sms", "SM"),
        ("streaming multiprocessors", "SM"),
        ("bank conflicts", "Bank conflict"),
        ("latencies", "Latency"),
        ("amdahls law", "Amdahl's law"),
        ("Amdahl’s law", "Amdahl's law"),
        ("amdhal", "Amdahl's law"),
        (" Shared-MEMORY ", "Shared memory"),
        ("shared memroy", "Shared memory"),
        ("arithmatic intesity", "Arithmetic intensity"),
        ("latnecy hidng", "Latency hiding"),
        ("quantisation", "Quantization"),
        ("OCCUPAN", "Occupancy"),
        ("coalesci", "Coalescing"),
        ("allreduce", "All-reduce"),
        ("<<<", "Execution configuration (<<< >>>)"),
        (">>>", "Execution configuration (<<< >>>)"),
        ("<<<>>>", "Execution configuration (<<< >>>)"),
        ("<<< >>>", "Execution configuration (<<< >>>)"),
        ("__syncthreads()", "__syncthreads"),
        ("C++", "C++"),
        ("what is c++?", "C++"),
    ] {
        let first = best(query, 1).pop().map(|hit| (hit.group, hit.title));
        assert_eq!(first, Some((Group::Glossary, term.into())), "{query}");
        let filtered = PREPARED.terms(query, &CONTENT.library.glossary);
        assert_eq!(CONTENT.library.glossary[filtered[0]].term, term, "{query}");
    }
    assert_eq!(first_of(Group::Lessons, "shared memory").route.to_string(), "#/learn/shared-memory");
}

#[test]
fn utilization_is_not_a_utility() {
    let marked = |query| -> Vec<String> {
        INDEX.find(query).into_iter().map(|hit| hit.snippet[1].to_lowercase()).collect()
    };
    let (of_use, of_tools) = (marked("utilisation "), marked("utilities "));
    assert!(of_use.contains(&"utilization".into()) && !of_use.contains(&"utility".into()), "{of_use:?}");
    assert!(
        of_tools.contains(&"utility".into()) && !of_tools.contains(&"utilization".into()),
        "{of_tools:?}"
    );
}

#[test]
fn spellings_and_spacings_give_the_same_results() {
    let expected = INDEX.rank("data center ").found;
    assert!(expected.len() > 20);
    for query in ["data centre ", "datacenter ", "Data-centers "] {
        assert_eq!(INDEX.rank(query).found, expected, "{query}");
    }
}

#[test]
fn a_word_of_the_trade_finds_what_the_course_calls_otherwise() {
    assert_eq!(INDEX.find("vram")[0].title, "Global memory");
    assert!(INDEX.find("OOM")[0].excerpt.text.contains("out-of-memory"));
}

#[test]
fn the_words_around_what_is_asked_are_neither_mended_nor_searched_for() {
    let asked = INDEX.rank("what does my professor mean by warp divergence");
    assert_eq!((asked.mended, asked.unknown), (None, Vec::new()));
    let found = |query| BTreeSet::from_iter(INDEX.find(query).iter().map(|hit| hit.route.to_string()));
    assert_eq!(found("difference between shared and global memory"), found("shared and global memory"));
}

#[test]
fn a_mended_slip_is_reported() {
    assert_eq!(INDEX.rank("shared memroy").mended.as_deref(), Some("shared memory"));
    assert_eq!(INDEX.rank("shared memor").mended, None);
}

#[test]
fn a_word_that_the_course_lacks_is_reported_as_it_was_typed() {
    assert_eq!(INDEX.rank("Zucchini shared memory").unknown, ["Zucchini"]);
    for query in ["shared memroy", "shared memor", "what is a warp?", "DPUs", "datacenter", "__global__"] {
        assert_eq!(INDEX.rank(query).unknown, [""; 0], "{query}");
    }
}

#[test]
fn a_real_word_is_mended_where_that_makes_a_term() {
    for (query, meant) in [
        ("shard memory", "shared memory"),
        ("what is wrap divergence?", "what is warp divergence"),
        ("Wrap schedulers", "warp scheduler"),
        ("wrap divergance", "warp divergence"),
        ("wrap size", "warp size"),
        ("what is a wrap", "what is a warp"),
    ] {
        assert_eq!(INDEX.rank(query).mended.as_deref(), Some(meant));
    }
    for query in ["shard a model", "share memory", "shared memo", "wrap a call"] {
        assert_eq!(INDEX.rank(query).mended, None, "{query}");
    }
}

#[test]
fn a_slip_is_never_mended_to_an_identifier_or_a_very_rare_word() {
    assert!(!INDEX.find("FragC").is_empty());
    for query in ["france", "fraggc "] {
        assert_eq!(INDEX.rank(query).mended, None, "{query}");
    }
    // The glossary's names are offered, however rare.
    assert_eq!(INDEX.rank("redfsih").mended.as_deref(), Some("redfish"));
}

#[test]
fn a_launch_is_found_and_marked_by_its_brackets() {
    assert!(marks(&first_of(Group::Lessons, "<<<")).iter().any(|mark| mark.contains("<<<")));
}

#[test]
fn a_language_is_not_taken_for_its_letter() {
    let hits = best("C++", 8);
    assert_eq!(hits.len(), 8);
    for hit in hits {
        assert!(hit.title.contains("C++") || marks(&hit).iter().any(|mark| mark.contains("C++")), "{hit:?}");
    }
}

#[test]
fn a_question_about_studying_finds_the_page_for_it() {
    for (query, route) in [
        ("am i ready", Route::Progress),
        ("Am I ready for the exam?", Route::Progress),
        ("weak spots", Route::Progress),
        ("mock exam", Route::Exams),
        ("exam date", Route::Goal),
        ("cheat sheet", Route::Cheat(None)),
        ("cheatsheet", Route::Cheat(None)),
        ("chnage exam date", Route::Goal),
        ("restore a backup", Route::Settings),
        ("does it work offline", Route::Settings),
        ("how do I import anki cards", Route::Decks(DeckPage::List)),
        ("delete a deck", Route::Decks(DeckPage::List)),
    ] {
        assert_eq!(best(query, 1).pop().map(|hit| hit.route), Some(route), "{query}");
    }
    assert_ne!(best("ready warp", 1)[0].group, Group::Pages);
}

#[test]
fn a_keyword_is_not_taken_for_the_plain_word() {
    for keyword in ["__global__", "__shared__"] {
        assert!(best(keyword, 3).iter().any(|hit| hit.excerpt.text.contains(keyword)), "{keyword}");
    }
    assert_ne!(best("__global__", 1)[0].title, "Global memory");
}

#[test]
fn labs_are_found_by_what_they_show_and_exercises_by_name() {
    assert_eq!(
        first_of(Group::Labs, "bank conflict").route.to_string().split('?').next(),
        Some("#/lab/banks")
    );
    assert!(first_of(Group::Labs, "kv cache").route.to_string().starts_with("#/lab/cluster?view=serve"));
    let exercise = &CONTENT.library.exercises[0];
    assert_eq!(first_of(Group::Exercises, &exercise.title).route, Route::Exercise(exercise.id.clone()));
}

#[test]
fn a_pasted_question_finds_its_answer() {
    for (question, answer) in [
        ("How many threads are grouped together in a warp?", "32"),
        ("Which unit computes transcendental functions such as sine and cosine?", "SFU"),
        ("What is the name of AMD's proprietary interconnect between its CPUs and GPUs?", "Infinity Fabric"),
        ("On current NVIDIA hardware, a warp consists of how many threads?", "32 consecutive"),
        ("What is the maximum number of threads per block on modern NVIDIA GPUs?", "1,024"),
        ("When a kernel runs out of registers, the extra variables are placed in", "local memory"),
        (
            "Which type of memory is visible to all threads within a block but not to other blocks?",
            "Shared memory",
        ),
    ] {
        let hits = best(question, 3);
        let has_answer = |hit: &Hit| hit.title.contains(answer) || hit.excerpt.text.contains(answer);
        assert!(hits.iter().any(has_answer), "{question}: {hits:#?}");
    }
}

#[test]
fn a_pasted_questions_number_and_options_are_not_searched_for() {
    let question = "Which is the fastest storage available to a thread? ";
    let expected = INDEX.find(question);
    assert_eq!(expected[0].title, "Register");
    for (number, options) in [
        ("7. ", "A. Global memory B. L2 cache C. Registers D. Local memory"),
        ("Q12) ", "a) Global memory b) Local memory"),
        ("", "(A) Global memory (B) Local memory"),
    ] {
        assert_eq!(INDEX.find(&format!("{number}{question}{options}")), expected, "{options}");
    }
    assert_ne!(INDEX.find("8.6 capability"), INDEX.find("6 capability"));
    assert_ne!(INDEX.find("matrix A. warp"), INDEX.find("matrix "));
}

fn index_with_deck(draft: &Draft) -> Index {
    let mut learner = Learner::open(Rc::new(MemoryStorage::default()), "course", 1);
    let change = learner.shelf.collection().import("Quiz 2", &[draft]).unwrap().change;
    learner.shelf.apply(change, Moment::new(1_800_000_000, 0)).unwrap();
    let mut course = CONTENT.course.clone();
    learner.shelf.collection().add_to(&mut course);
    Index::open(
        PREPARED.clone(),
        Arc::new(Catalog::new(course, CONTENT.hardware.clone())),
        Arc::new(CONTENT.library.clone()),
    )
    .with_questions_of(learner.history())
}

#[test]
fn a_question_of_a_deck_is_found_by_any_of_its_options() {
    let options = vec![Alternative::new("Kestrel", false), Alternative::new("Cormorant", true)];
    let index = index_with_deck(&Draft::new("Which of these dives?", Answer::Choice(options)));
    for word in ["Kestrel", "Cormorant"] {
        let hit = &index.find(word)[0];
        assert_eq!((&*hit.heading, &*hit.snippet[1]), ("Quiz 2", word));
    }
}

#[test]
fn a_question_with_the_very_words_does_not_hide_the_passages() {
    let question = "When a kernel runs out of registers, where are the extra variables placed?";
    let index = index_with_deck(&Draft::new(question, Answer::Card("Local memory".into())));
    assert!(index.find(question)[..3].iter().any(|hit| hit.heading == "Quiz 2"));
    let (own, of_course): (Vec<Hit>, Vec<Hit>) =
        index.find(question).into_iter().partition(|hit| hit.heading == "Quiz 2");
    let passages = |hits: &[Hit]| hits.iter().filter(|hit| hit.group != Group::Questions).count();
    assert_eq!((own.len(), passages(&of_course)), (1, passages(&INDEX.find(question))));
}

#[test]
fn a_lesson_opens_at_the_block_that_matched() {
    let hit = first_of(Group::Lessons, "MI250X Graphics Compute Dies");
    let Route::Passage(id, at) = &hit.route else { panic!("{}", hit.route) };
    let lesson = CONTENT.library.lesson(CATALOG.topic_index(id).unwrap()).unwrap();
    let block = lesson.blocks().nth(*at).unwrap().1.unwrap();
    assert!(block.plain().contains("has two Graphics Compute Dies"));
    assert_eq!(marks(&hit)[..2], ["MI250X", "Graphics Compute Dies"]);
}

#[test]
fn a_question_is_found_by_its_prompt_alone_and_never_while_reserved() {
    let reserved = CATALOG.questions.iter().find(|question| question.reserved).unwrap().prompt.plain();
    let mut found = 0;
    for query in ["warp", "nvidia", "a team", &reserved] {
        for hit in INDEX.find(query).into_iter().filter(|hit| hit.group == Group::Questions) {
            let question =
                CATALOG.questions.iter().find(|question| Route::question(&question.id) == hit.route).unwrap();
            let shown = hit.snippet.concat();
            assert!(
                !question.reserved && question.prompt.plain().contains(shown.trim_matches(['…', ' ', '\n'])),
                "{}",
                question.id
            );
            found += 1;
        }
    }
    assert!(found > 8, "no group is cut short");
    assert_eq!((INDEX.find("").len(), INDEX.find("warp zzzz").len()), (0, 0));
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn any_query_gives_excerpts_that_their_pieces_rebuild(query in "(warp|GPUs|1,024|__|[ '’.,:x×éİ_²0-9a-s]|\\PC){0,12}") {
        for hit in best(&query, 5) {
            let pieces: String = hit.excerpt.pieces().into_iter().map(|(piece, _)| piece).collect();
            prop_assert_eq!(pieces, hit.excerpt.text);
        }
    }
}
