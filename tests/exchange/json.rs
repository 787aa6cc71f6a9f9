use warpwise::exchange::{self, ImportError, Reading};

use crate::support::*;

const PLANET: &str = "choice: Largest planet? => Mars | *Jupiter | Venus";
const OPTIONS: &str = r#"["Mars", "Jupiter", "Venus"]"#;

#[test]
fn options_and_keys_come_in_many_shapes() {
    for fields in [
        r#""options": @, "answer": "Jupiter""#,
        r#""choices": @, "correct_answer": "B""#,
        r#""answers": @, "correct": [false, true, false]"#,
        r#""options": ["A. Mars", "B. Jupiter", "C. Venus"], "correctAnswer": "B. Jupiter""#,
        r#""options": {"a": "Mars", "b": "Jupiter", "c": "Venus"}, "answer": "b""#,
        r#""options": {"Mars": false, "Jupiter": true, "Venus": false}"#,
        r#""answers": [{"text": "Mars"}, {"text": "Jupiter", "isCorrect": true}, {"text": "Venus", "isCorrect": false}]"#,
        r#""options": [{"id": 7, "text": "Mars"}, {"id": 8, "text": "Jupiter"}, {"id": 9, "text": "Venus"}], "correctOptionId": 8"#,
        r#""option1": "Mars", "option2": "Jupiter", "option3": "Venus", "answer": "option2""#,
        r#""a": "Mars", "b": "Jupiter", "c": "Venus", "correct": "b""#,
        r#""answers": {"answer_a": "Mars", "answer_b": "Jupiter", "answer_c": "Venus", "answer_d": null}, "correct_answers": {"answer_a_correct": "false", "answer_b_correct": "true"}"#,
    ] {
        let object = format!(r#"{{"question": "Largest planet?", {}}}"#, fields.replace('@', OPTIONS));
        for text in [format!("[{object}]"), format!(r#"{{"quiz": {{"sky": {{"q1": {object}}}}}}}"#), object] {
            assert_eq!(digests(&read(&text)), [PLANET], "{text}");
        }
    }
}

#[test]
fn cards_truths_and_code_are_read_in_the_files_order() {
    let import = read(
        r#"{"title": "Mixed", "zoo": [{"term": "Cat", "description": "Small"}],
        "art": [{"q": "Red is a color.", "a": true}, {"note": "nothing"},
        {"question": "Is &quot;ice&quot; cold?", "correct_answer": "True", "incorrect_answers": ["False"]},
        {"question": "What does `f` print?", "code": "f(1,\n  2);", "answer": 3}]}"#,
    );
    assert_eq!(
        digests(&import),
        [
            "card: Cat => Small",
            "truefalse: Red is a color. => true",
            "truefalse: Is \"ice\" cold? => true",
            "card: What does `f` print?\n```\nf(1,\n  2);\n``` => 3"
        ]
    );
    assert_eq!((&*import.title, problem_lines(&import)), ("Mixed", vec![2]));
    assert_eq!(import.entries.iter().map(|entry| entry.line).collect::<Vec<_>>(), [1, 2, 3, 4]);
    assert_eq!(tags(&import), ["zoo", "art", "art", "art"]);
}

#[test]
fn the_whole_file_settles_where_keys_count_from_or_else_the_learner_does() {
    let bank = |keys: [&str; 2]| {
        keys.map(|key| {
            format!("{{\"question\": \"Largest planet?\", \"options\": {OPTIONS}, \"answer\": {key}}}\n")
        })
        .concat()
    };
    assert_eq!(digests(&read(&bank(["1", "0"])))[0], PLANET);
    assert_eq!(
        digests(&read(&bank(["2", "[1, 3]"]))),
        [PLANET, "multi: Largest planet? => *Mars | Jupiter | *Venus"]
    );
    for keys in [["1", "2"], ["0", "3"]] {
        let open = read(&bank(keys));
        assert!(open.has_open_count && open.drafts().iter().all(|draft| !draft.answer.is_keyed()));
        assert!(open.problems[0].message.contains("from 0 or from 1"));
    }
    for first in [0, 1] {
        let told = exchange::read_counting(&bank(["1", "2"]), &Reading::default(), Some(first)).unwrap();
        assert_eq!((&*digests(&told)[first], told.problems.len()), (PLANET, 0));
    }
}

#[test]
fn a_number_is_a_place_or_an_option_as_the_other_keys_are() {
    let bank = |first: &str| {
        format!(
            r#"[{{"question": "Largest planet?", "options": {OPTIONS}, "answer": {first}}}, {{"question": "Sum?", "options": [2, 4, 1], "answer": 2}}]"#
        )
    };
    assert_eq!(digests(&read(&bank("0")))[1], "choice: Sum? => 2 | 4 | *1");
    assert_eq!(digests(&read(&bank("\"Jupiter\"")))[1], "choice: Sum? => *2 | 4 | 1");
}

#[test]
fn other_json_is_refused_or_doubted() {
    let refusal = |text| exchange::read(text, &Reading::default()).unwrap_err();
    assert_eq!(refusal("[\n{\"question\": \"Why?\",,}\n]"), ImportError::BadJson(2));
    assert_eq!(refusal(r#"{"width": 3, "points": [1, 2]}"#), ImportError::NoQuestionsInJson);
    for text in [r#"[{"de": "Katze", "en": "cat"}]"#, r#"{"Katze": "cat"}"#, r#"[["Katze", "cat"]]"#] {
        let import = read(text);
        assert_eq!((digests(&import), import.doubt.is_some()), (vec!["card: Katze => cat".into()], true));
    }
}

#[test]
fn each_problem_on_one_line_quotes_its_own_question() {
    let question = |prompt: &str, key: u32| {
        format!(r#"{{"question": "{prompt}", "options": {OPTIONS}, "answer": {key}}}"#)
    };
    let import =
        read(&format!("[{}, {}, {}]", question("Red?", 0), question("Ringed?", 7), question("Blue?", 8)));
    assert_eq!(
        import.problems.iter().map(|problem| &*problem.text).collect::<Vec<_>>(),
        ["Ringed?", "Blue?"]
    );
}

#[test]
fn json_may_follow_comments_a_title_or_a_scripts_name_for_it() {
    let bank = format!(r#"[{{"question": "Largest planet?", "options": {OPTIONS}, "answer": "B"}}]"#);
    for text in ["// exported today\n@", "/* Week 1\n */\n@", "# Planets\n\n@\n", "const questions = @;"] {
        let import = read(&text.replace('@', &bank));
        assert_eq!((digests(&import), import.doubt), (vec![PLANET.into()], None), "{text}");
    }
    let broken = exchange::read("// today\n[\n{\"question\" \"Why?\"}\n]", &Reading::default());
    assert_eq!(broken.unwrap_err(), ImportError::BadJson(3));
    assert_reads(
        "1. Is this valid?\n{\"a\": 1}\nAnswer: Yes, as is {}",
        &["card: Is this valid?\n{\"a\": 1} => Yes, as is {}"],
    );
}

#[test]
fn each_option_keeps_its_reason() {
    for fields in [
        r#""options": ["Mars", "Jupiter"], "option_explanations": {"A": "Too small."}"#,
        r#""options": [{"text": "Mars", "distractorReason": "Too small."}, {"text": "Jupiter"}]"#,
    ] {
        let import = read(&format!(r#"[{{"question": "Largest planet?", "answer": "B", {fields}}}]"#));
        assert_eq!(import.entries[0].draft.answer.options()[0].why, "Too small.");
        assert_eq!(digests(&import), ["choice: Largest planet? => Mars | *Jupiter"]);
    }
}

#[test]
fn steps_are_put_in_the_order_of_their_key_or_else_reported() {
    let ordering = |key: &str| {
        let items = r#"[{"id": "j", "text": "Jupiter"}, {"id": "m", "text": "Mars"}]"#;
        read(&format!(
            r#"[{{"type": "ordering", "prompt": "By size", "items": {items}, "correctOrder": {key}}}]"#
        ))
    };
    assert_eq!(digests(&ordering(r#"["m", "j"]"#)), ["order: By size => Mars | Jupiter"]);
    let unknown = ordering(r#"["x", "j"]"#);
    assert!(unknown.entries.is_empty() && unknown.problems[0].is_loss);
}

#[test]
fn a_list_that_holds_the_answer_is_the_options_whatever_its_name() {
    assert_reads(
        &format!(r#"[{{"title": "Largest planet?", "answer": "Jupiter", "picks": {OPTIONS}}}]"#),
        &[PLANET],
    );
}

#[test]
fn a_comma_may_follow_the_last_item() {
    let import = read(
        "[\n{\"front\": \"Is [1,] a list?\", \"back\": \"In \\\",}\\\" no\",\n},\n{\"front\": \"Owl\", \"back\": \"Bird\"},\n]",
    );
    assert_eq!(digests(&import), ["card: Is [1,] a list? => In \",}\" no", "card: Owl => Bird"]);
    assert_eq!(import.entries[1].line, 4);
}

#[test]
fn an_open_count_is_asked_once_and_settles_options_that_are_numbers() {
    let bank = r#"[{"question": "Which flies?", "options": ["Owl", "Cod"], "answer": "Owl"},
        {"question": "Legs of a bee?", "options": ["4", "8", "6"], "correctIndex": 2}]"#;
    let open = read(bank);
    assert_eq!(open.problems.iter().map(|problem| &*problem.text).collect::<Vec<_>>(), ["Legs of a bee?"]);
    let told = exchange::read_counting(bank, &Reading::default(), Some(0)).unwrap();
    assert_eq!(digests(&told)[1], "choice: Legs of a bee? => 4 | 8 | *6");
}

#[test]
fn of_several_unknown_fields_the_one_that_asks_is_the_prompt() {
    assert_reads(
        r#"[{"habitat": "Coasts and estuaries of the north", "vignette": "Which dives?", "options": ["Tern", "Lark"], "correct_index": 0}]"#,
        &["choice: Which dives? => *Tern | Lark"],
    );
}

#[test]
fn a_key_may_be_a_whole_number_with_a_point() {
    assert_reads(
        r#"[{"question": "Which dives?", "options": ["Tern", "Lark"], "answer": 0.0}]"#,
        &["choice: Which dives? => *Tern | Lark"],
    );
    assert_reads(
        r#"[{"question": "Half of two?", "options": ["2.0", "1.0"], "answer": "1.0"}]"#,
        &["choice: Half of two? => 2.0 | *1.0"],
    );
}

#[test]
fn fields_may_be_single_letters() {
    assert_reads(
        r#"[{"q": "Which dives?", "o": ["Tern", "Lark"], "a": 0}]"#,
        &["choice: Which dives? => *Tern | Lark"],
    );
}

#[test]
fn an_answer_in_an_unknown_form_is_reported() {
    let import = read(
        r#"[{"question": "Which dives?", "answer": "Tern"}, {"question": "Which sings?", "answer": null},
            {"question": "A ___ wades.", "answer": [{"accepted": ["heron"]}]}]"#,
    );
    let reported: Vec<_> = import.problems.iter().map(|problem| (&*problem.text, problem.is_loss)).collect();
    assert_eq!(reported, [("A ___ wades.", true)]);
}

#[test]
fn a_number_among_numerals_in_quotation_marks_is_a_place() {
    let bank = |key: &str| {
        format!(r#"[{{"question": "Bytes in FP16?", "options": ["1", "2", "4"], "answer": {key}}}]"#)
    };
    assert!(read(&bank("1")).has_open_count);
    let told = exchange::read_counting(&bank("1"), &Reading::default(), Some(0)).unwrap();
    for import in [told, read(&bank("\"2\""))] {
        assert_eq!(digests(&import), ["choice: Bytes in FP16? => 1 | *2 | 4"]);
    }
    assert_reads(&bank("4"), &["choice: Bytes in FP16? => 1 | 2 | *4"]);
}

#[test]
fn a_field_of_prose_that_is_left_out_is_named_once() {
    let import = read(
        r#"[{"question": "Which dives?", "answer": "Tern", "hint": "It is white", "level": "easy"},
            {"question": "Which wades?", "answer": "Heron", "hint": "It is tall"}]"#,
    );
    let [problem] = &import.problems[..] else { panic!("{import:?}") };
    assert!(problem.message.contains("\"hint\"") && problem.text == "Which dives?");
}
