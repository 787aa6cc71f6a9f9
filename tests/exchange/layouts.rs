//! Layouts that quiz tools, sites and small programs leave in repositories.

use crate::support::*;

const PLANET: &str = "choice: Largest planet? => Mars | *Jupiter | Venus";
const METAL: &str = "choice: Lightest metal? => *Lithium | Iron | Lead";

#[test]
fn text2qti_has_feedback_boxes_numbers_and_short_answers() {
    let import = read(
        "Quiz title: Sky\n\nTitle: Size\nPoints: 2\n1.  Largest planet?\n... Think of gas.\na)  Mars\n... Too small.\n*b) Jupiter\n\n\
         2.  Which are moons?\n[*] Io\n[ ] Vega\n[*] Titan\n\n3.  How many planets?\n=   8\n\n4.  Our star?\n*   Sun\n*   Sol\n",
    );
    assert_eq!(
        digests(&import),
        [
            "choice: Largest planet? => Mars | *Jupiter ## Think of gas.",
            "multi: Which are moons? => *Io | Vega | *Titan",
            "numeric: How many planets? => 8",
            "blank: Our star? => Sun | Sol"
        ]
    );
    assert_eq!((&*import.title, &*import.drafts()[0].answer.options()[0].why), ("Sky", "Too small."));
}

#[test]
fn questions_may_share_a_line_lose_their_number_or_carry_points() {
    for text in [
        "1. Largest planet? a) Mars b) Jupiter ✓ c) Venus 2. Lightest metal? a) Lithium ✓ b) Iron c) Lead",
        "1. Largest planet?\na) Mars\n*b) Jupiter\nc) Venus 2. Lightest metal?\n*a) Lithium\nb) Iron\nc) Lead",
        "1. Largest planet?\na) Mars\nb) Jupiter\nc) Venus\nAnswer: b\n\nLightest metal?\na) Lithium\nb) Iron\nc) Lead\nAnswer: a",
        "### Question 1 (2 points)\nLargest planet?\n- Mars\n- **Jupiter**\n- Venus\n\n### 2. Lightest metal? [1 mark]\n- **Lithium**\n- Iron\n- Lead",
        "MCQ 1: Largest planet?\na) Mars\n*b) Jupiter\nc) Venus\n\n문제 2\nLightest metal?\n*a) Lithium\nb) Iron\nc) Lead",
        "Largest planet?\nMars\nJupiter\nVenus\n2\n\nLightest metal?\nLithium\nIron\nLead\n1",
    ] {
        assert_reads(text, &[PLANET, METAL]);
    }
    assert_reads(
        "1. Red planet?\n*a) Mars\nb) Venus 2. The hottest planet is\na) Mars\n*b) Venus",
        &["choice: Red planet? => *Mars | Venus", "choice: The hottest planet is => Mars | *Venus"],
    );
}

#[test]
fn numbered_options_go_with_bold_or_a_letter_in_a_fold() {
    assert_reads(
        "1. Largest planet?\n    1. Mars\n    2. **Jupiter**\n    3. Venus\n2. Lightest metal?\n    1. **Lithium**\n    2. Iron\n    3. Lead",
        &[PLANET, METAL],
    );
    assert_reads(
        "#### 1. Largest planet?\n\n<div markdown>\n1. Mars\n2. Jupiter\n3. Venus\n</div>\n\n??? question \"Show Answer\"\n    The correct answer is **B**.\n\n\
         #### 2. Lightest metal?\n\n1. Lithium\n2. Iron\n3. Lead\n\n??? note \"Answer\"\n\n    A",
        &[PLANET, METAL],
    );
}

#[test]
fn a_review_labels_its_options_from_above() {
    assert_reads(
        "Question 1Correct\nLargest planet?\nMars\nYour answer is correct\nJupiter\nVenus\nOverall explanation\nIt is huge.\n\
         Question 2Incorrect\nLightest metal?\nCorrect answer\nLithium\nYour answer is incorrect\nIron\nLead\nOverall explanation\nIt floats.",
        &[&format!("{PLANET} ## It is huge."), &format!("{METAL} ## It floats.")],
    );
}

#[test]
fn what_closes_a_quiz_is_no_question_and_no_explanation() {
    let quiz: String = (1..=5)
        .map(|number| {
            format!("### {number}. Largest planet?\na) Mars\nb) Jupiter\nc) Venus\n\nAnswer: b\n\n")
        })
        .collect();
    for ending in ["That is all for this week.", "### What's next?\n\n1. Read on\n2. Rest"] {
        assert_reads(&format!("{quiz}{ending}"), &[PLANET; 5]);
    }
    assert_eq!(read(&format!("{quiz}Explanation: It is huge.")).drafts()[4].explanation, "It is huge.");
}

#[test]
fn a_space_for_the_learner_is_not_an_answer_and_a_key_s_entry_is_kept_whole() {
    assert_reads(
        "### Q1: Tides\nExplain the tides.\n\n**Your answer:**\n\n---\n\n### Q2: Why is Mars red?\n\n**Your answer:**",
        &["card: Tides\nExplain the tides. => ?", "card: Why is Mars red? => ?"],
    );
    assert_reads(
        "### Q1: Why tides?\n\n### Q2: Why is Mars red?\n\n## Answer key\n\n### Q1: Gravity\n- The Moon pulls\n\n### Q2: Rust",
        &["card: Why tides? => Gravity\n• The Moon pulls", "card: Why is Mars red? => Rust"],
    );
}

#[test]
fn a_table_s_options_may_be_a_list_and_its_names_in_any_language() {
    for text in [
        "question,choices,answer\nLargest planet?,\"['Mars', 'Jupiter', 'Venus']\",1\nLightest metal?,\"[\"\"Lithium\"\", \"\"Iron\"\", \"\"Lead\"\"]\",0",
        "question,options,answer\nLargest planet?,\"{'A': 'Mars', 'B': 'Jupiter', 'C': 'Venus'}\",B\nLightest metal?,Lithium|Iron|Lead,A",
        "Nr;Opgave;A;B;C;Goed\n1;Largest planet?;Mars;Jupiter;Venus;B\n2;Lightest metal?;Lithium;Iron;Lead;A",
    ] {
        assert_reads(text, &[PLANET, METAL]);
    }
}

#[test]
fn json_is_known_by_its_shape_where_its_names_are_new() {
    for text in [
        r#"[{"opgave": "Largest planet?", "keuzes": ["Mars", "Jupiter", "Venus"], "goed": "Jupiter"}]"#,
        r#"[{"question": "Largest planet?", "options": ["Mars", "Jupiter", "Venus"], "respuesta_correcta": "B"}]"#,
        r#"[{"question": "Largest planet?", "answers": [["Mars", false], ["Jupiter", true], ["Venus", false]]}]"#,
        r#"[{"question": "Largest planet?", "choices": {"text": ["Mars", "Jupiter", "Venus"], "label": ["A", "B", "C"]}, "answerKey": "B"}]"#,
        "const quiz = [\n  // Space\n  {questionText: 'Largest planet?', answerOptions: [{answerText: 'Mars'}, {answerText: 'Jupiter', isCorrect: true}, {answerText: 'Venus'}]},\n];",
    ] {
        assert_reads(text, &[PLANET]);
    }
    assert_reads(
        r#"[{"type": "cloze", "text": "The {{c1::Sun}} is a star."}]"#,
        &["blank: The ___ is a star. => Sun"],
    );
    assert!(
        read(r#"[{"question": "Largest planet?", "options": ["Mars", "Jupiter"], "k": 1}]"#).doubt.is_some()
    );
}

#[test]
fn a_note_s_cards_end_at_their_schedule_or_the_next_tagged_item() {
    for text in [
        "#flashcards\n\nLargest planet\n?\nJupiter\n<!--SR:!2031-01-02,3,250-->\nLightest metal\n?\n\nLithium",
        "- Largest planet #card\n  card-repeats:: 1\n\t- Jupiter\n- Lightest metal #card\n  id:: 12\n\t- Lithium",
        "START\nBasic\nLargest planet\nBack: Jupiter\nTags: sky\n<!--ID: 1-->\nEND\n\nSTART\nBasic\nFront: Lightest metal\nBack:\nLithium\nEND",
        "#flashcards\n\n1. Largest planet::Jupiter\n2. Lightest metal::Lithium",
    ] {
        assert_reads(text, &["card: Largest planet => Jupiter", "card: Lightest metal => Lithium"]);
    }
}

#[test]
fn a_first_question_that_asks_nothing_does_not_make_a_list_of_the_rest() {
    assert_reads(
        "## Sky\n\n1. Mars is red.\n\n   > True\n\n2. Largest planet?\n\n   > Jupiter\n\n3. Our star?\n\n   > The Sun",
        &[
            "truefalse: Mars is red. => true",
            "card: Largest planet? => Jupiter",
            "card: Our star? => The Sun",
        ],
    );
}

#[test]
fn an_object_with_no_question_is_reported_only_among_questions() {
    let import = read(
        "{\"cards\": [\n{\"back\": \"Mars\"},\n{\"front\": \"Our star?\", \"back\": \"The Sun\"}],\n\"authors\": [{\"id\": 1}]}",
    );
    assert_eq!(problem_lines(&import), [2]);
}

#[test]
fn a_typed_list_may_mix_its_dashes() {
    assert_reads(
        "Latency - time for one operation\nWarp – 32 threads\nSM - a multiprocessor\nBlock- a group of warps\nGrid - all blocks",
        &[
            "card: Latency => time for one operation",
            "card: Warp => 32 threads",
            "card: SM => a multiprocessor",
            "card: Block => a group of warps",
            "card: Grid => all blocks",
        ],
    );
    let wrapped = read(
        "Cache - fast memory\nwhich is small — very small\nHook - a script\nPre- and post-build\nSM - a core\nALU - an adder",
    );
    assert_eq!(
        wrapped.drafts().iter().map(|draft| &*draft.prompt).collect::<Vec<_>>(),
        ["Cache", "Hook", "SM", "ALU"]
    );
}

#[test]
fn terms_in_bullets_may_have_headings_and_inner_lists() {
    let import = read(
        "# OS\n\n## Scheduling\n- **FIFO**: in order\n- **SJF**: shortest first\n  - can starve\n- **Round robin** - in slices\n\n\
         ## Memory\n- **TLB:** a cache\n- **Page fault**: a trap",
    );
    let fronts: Vec<&str> = import.drafts().iter().map(|draft| &*draft.prompt).collect();
    assert_eq!(fronts, ["FIFO", "SJF", "Round robin", "TLB", "Page fault"]);
    assert!(import.drafts()[1].answer.texts()[0].ends_with("can starve"));
}

#[test]
fn a_shared_passage_may_be_on_the_line_that_announces_it() {
    let prompts = |announcement: &str| -> Vec<String> {
        let text = format!(
            "1. Red planet?\n*a) Mars\nb) Venus\n\n{announcement}\n\n2. How many?\n*a) 2\nb) 3\n\n3. Which?\n*a) Io\nb) Vega"
        );
        read(&text).drafts().iter().map(|draft| draft.prompt.clone()).collect()
    };
    for announcement in [
        "Use the following for questions 2 and 3. It has two moons.",
        "Questions 2 and 3 refer to Fig. 3 below.\nIt has two moons.",
        "Questions 2 & 3 refer to this: It has two moons.",
        "Questions 2-3 are based on the text below. Choose the best answer.\nIt has two moons.",
    ] {
        assert_eq!(
            prompts(announcement),
            ["Red planet?", "It has two moons.\n\nHow many?", "It has two moons.\n\nWhich?"]
        );
    }
}

#[test]
fn an_answer_that_lists_things_by_letter_is_still_an_answer() {
    assert_reads(
        "Q: What is RAM?\nA: Memory\nQ: Name the states.\nA: a) solid b) liquid c) gas",
        &["card: What is RAM? => Memory", "card: Name the states. => a) solid b) liquid c) gas"],
    );
    let import = read("Q. What is RAM?\nA. Memory\n\nQ. List the states.\nA:\na) solid\nb) liquid");
    assert_eq!((digests(&import).len(), &*digests(&import)[0]), (2, "card: What is RAM? => Memory"));
}

#[test]
fn a_question_may_wrap_just_before_a_letter() {
    let import = read(
        "1. Night blindness comes from a lack of vitamin\nA. Which food has it?\nA. Carrots\nB. Rice\nAnswer: A",
    );
    assert!(digests(&import)[0].ends_with("Which food has it? => *Carrots | Rice"));
}

#[test]
fn a_sheet_of_choices_may_be_headed_in_another_language() {
    for header in [
        "Frage;Antwort A;Antwort B;Antwort C;Richtige Antwort",
        "Pregunta;Opción 1;Opción 2;Opción 3;Respuesta correcta",
        "Question;Réponse A;Réponse B;Réponse C;Bonne réponse",
        "Pergunta;Alternativa A;Alternativa B;Alternativa C;Resposta correta",
        "Domanda;Opzione 1;Opzione 2;Opzione 3;Risposta corretta",
    ] {
        assert_reads(
            &format!("{header}\nLargest planet?;Mars;Jupiter;Venus;B\nLightest metal?;Lithium;Iron;Lead;A"),
            &[PLANET, METAL],
        );
    }
}

#[test]
fn each_markdown_table_has_columns_of_its_own() {
    let import = read(
        "| # | Question | Answer |\n|---|---|---|\n| 1 | Show GPUs? | nvidia-smi |\n\n## Git\n\n\
         | Command | What it does |\n|---|---|\n| git log | Shows history |\n| git diff | Shows changes |\n\n\
         | Answer | Question |\n|---|---|\n| ls | List files? |",
    );
    assert_eq!(
        digests(&import),
        [
            "card: Show GPUs? => nvidia-smi",
            "card: git log => Shows history",
            "card: git diff => Shows changes",
            "card: List files? => ls"
        ]
    );
    assert!(import.problems[0].message.starts_with("Column 1 (\"#\")"));
}

#[test]
fn a_list_of_terms_may_be_numbered_titled_and_wrapped() {
    let expected = [
        "card: Osmosis => the diffusion of water across a selectively permeable membrane.",
        "card: Hypertonic => with more solute.",
        "card: Active transport => movement against the gradient, which takes energy.",
    ];
    for (marker, separator) in [("N.\t", " – "), ("N. ", " - "), ("N) ", ": "), ("•\t", ": ")] {
        let terms = [
            "Osmosis=the diffusion of water across a selectively permeable\nmembrane.",
            "Hypertonic=with more solute.",
            "Active transport=movement against the gradient, which\ntakes energy.",
        ];
        let item = |(term, number): (&str, u8)| {
            marker.replace('N', &number.to_string()) + &term.replace('=', separator)
        };
        let text = terms.into_iter().zip(1..).map(item).collect::<Vec<_>>().join("\n");
        assert_reads(&text, &expected);
        assert_reads(&format!("Biology – Cells\n{text}"), &expected);
    }
    assert!(
        digests(&read(
            "1. True or false: Ice is cold.\n2. True or false: Fire is wet.\n3. True or false: Air is thin."
        ))[0]
            .starts_with("truefalse")
    );
}

#[test]
fn a_line_that_says_more_of_a_term_is_no_card_although_it_has_the_separator() {
    let fronts =
        |text: &str| read(text).drafts().iter().map(|draft| draft.prompt.clone()).collect::<Vec<_>>();
    assert_eq!(
        fronts(
            "speed = distance a second\nmomentum = mass times velocity\n   (p = mv)\nwork = force times distance"
        ),
        ["speed", "momentum", "work"]
    );
    assert_eq!(
        fronts(
            "Metaphor: no like or as.\nExample: Time is a thief.\n\nSimile: like or as.\nExample: Brave as a lion."
        ),
        ["Metaphor", "Simile"]
    );
    assert_eq!(
        fronts(
            "Federalism: Power that is divided, and that comes in two main\nforms: dual and cooperative.\nVeto: A refusal to sign.\nBill: A draft law."
        ),
        ["Federalism", "Veto", "Bill"]
    );
    assert_eq!(
        fronts(
            "Terms\n\nosmosis: the diffusion of water across a membrane\nexample: a case\nla suegra- mother-in-law\ncell: a unit of life."
        ),
        ["osmosis", "example", "la suegra", "cell"]
    );
}

#[test]
fn a_numbered_passage_goes_above_the_questions_until_the_next() {
    for mark in ["", "## "] {
        let import = read(&format!(
            "{mark}Passage 1\nIt opened in 1825.\n\n1. When?\na. 1815\nb. 1825\n\n2. Why?\na. Trade\nb. War\n\n\
             {mark}Passage 2\nIt ran for months.\n\n3. How long?\na. Days\nb. Months\n\nAnswer Key:\n1. b\n2. a\n3. b"
        ));
        let prompts: Vec<&str> = import.drafts().iter().map(|draft| &*draft.prompt).collect();
        assert_eq!(
            prompts,
            ["It opened in 1825.\n\nWhen?", "It opened in 1825.\n\nWhy?", "It ran for months.\n\nHow long?"]
        );
    }
}

#[test]
fn each_item_of_a_matching_exercise_gets_the_list_as_its_options() {
    assert_reads(
        "1. ___ Noun\n2. ___ Verb\n3. ___ Adjective\n\nA. Acts\nB. Describes\nC. Names\n\nAnswers\n1. C\n2. A\n3. B",
        &[
            "choice: Noun => Acts | Describes | *Names",
            "choice: Verb => *Acts | Describes | Names",
            "choice: Adjective => Acts | *Describes | Names",
        ],
    );
    let apart = read(
        "1. Which vitamin is in oranges?\nAnswer: C\n2. Which is in carrots?\nAnswer: A\n3. Red planet?\nA. Io\nB. Mars\nC. Vega\nAnswer: B",
    );
    assert_eq!(digests(&apart)[0], "card: Which vitamin is in oranges? => C");
}

#[test]
fn two_languages_are_a_header_under_their_own_names_for_each_other() {
    assert_reads(
        "Deutsch;Englisch\nder Hund;dog\ndie Katze;cat",
        &["card: der Hund => dog", "card: die Katze => cat"],
    );
}
