//! Test banks as they come out of a PDF.

use crate::support::*;

#[test]
fn a_place_for_the_answer_may_come_before_the_number() {
    for slot in ["T F", "T  F\t", "T/F", "T / F", "(T/F)", "True False", "TRUE or FALSE", "____", "[ ]"] {
        assert_reads(
            &format!("{slot} 1. Owls hunt.\n{slot} 2. Cod fly.\nAnswer key\n1. T 2. F"),
            &["truefalse: Owls hunt. => true", "truefalse: Cod fly. => false"],
        );
    }
    assert_reads(
        "T F 1. List prices vary.\nT F 2. Cod fly.",
        &["truefalse: List prices vary. => ?", "truefalse: Cod fly. => ?"],
    );
    assert_reads("___1. Which flies?\na. cod\nb. owl\nANS: B", &["choice: Which flies? => cod | *owl"]);
}

#[test]
fn options_may_run_down_columns() {
    for (options, expected) in [
        ("A. ant C. cod\nB. bee D. doe", "ant | bee | *cod | doe"),
        ("a.\tant\tc.\tcod\nb.\tbee\td.\tdoe", "ant | bee | *cod | doe"),
        ("A. ant   C. cod\nB. bee", "ant | bee | *cod"),
        ("A. ant D. doe\nB. bee E. elk\nC. cod", "ant | bee | *cod | doe | elk"),
        ("A. ant C. cod E. elk\nB. bee D. doe F. fox", "ant | bee | *cod | doe | elk | fox"),
        ("A. ant C. cod\nB. bee D. doe\nE. none", "ant | bee | *cod | doe | none"),
        ("A. ant B. bee\nC. cod D. doe", "ant | bee | *cod | doe"),
        ("A. Vitamin C. Or not\nB. bee\nC. cod", "Vitamin C. Or not | bee | *cod"),
    ] {
        assert_reads(
            &format!("1. Which swims?\n{options}\nAnswer: C"),
            &[&format!("choice: Which swims? => {expected}")],
        );
    }
}

#[test]
fn headings_stay_out_of_questions_after_a_page_break_and_in_the_key() {
    for [first, second] in [["TRUE OR FALSE", "SHORT ANSWER"], ["Night Birds", "Sea Fish"]] {
        let import = read(&format!(
            "Zoology Test Bank\n{first}\n1. Owls hunt.\nPage 1 of 2\nZoology Test Bank\n{second}\n\
             2. Cod live in the ___.\nANSWER KEY\n{first}\n1. T\n{second}\n2. sea"
        ));
        assert_eq!(digests(&import), ["truefalse: Owls hunt. => true", "blank: Cod live in the ___. => sea"]);
        assert_eq!(tags(&import), [first, second]);
    }
}

#[test]
fn wrapped_prose_is_rejoined_but_code_and_lists_are_not() {
    let prompt = |text: &str| read(&format!("1. {text}\nAnswer: yes")).drafts()[0].prompt.clone();
    for (wrapped, whole) in [
        ("Can blocks share mem-\nory?", "Can blocks share memory?"),
        ("Can blocks share mem\u{ad}\nory?", "Can blocks share memory?"),
        ("Is it a 32-\nbit, on-\nchip store?", "Is it a 32-bit, on-chip store?"),
        ("Is most of the die control\nlogic?", "Is most of the die control logic?"),
        ("Was the platform first made by\nNVIDIA?", "Was the platform first made by NVIDIA?"),
    ] {
        assert_eq!(prompt(wrapped), whole);
    }
    for kept in [
        "Does this code add to every element\nint i = threadIdx.x;\nif (i < n)\n  x[i] += 1;",
        "Are all of these on the chip\ni. the registers of a thread\nii. the cache",
        "Are these on the chip?\nregisters\nshared memory",
    ] {
        assert_eq!(prompt(kept), kept);
    }
    assert_reads(
        "1. Which?\nA. shared mem-\nory\nB. cache\nAnswer: A\nExplanation: It is the near-\nest.",
        &["choice: Which? => *shared memory | cache ## It is the nearest."],
    );
}

#[test]
fn wrapped_notes_are_rejoined() {
    assert_reads(
        "# Owls\nThey hunt in the dark-\nness.\n- barn\n- tawny",
        &["card: Owls => They hunt in the darkness.\n• barn\n• tawny"],
    );
}

#[test]
fn a_pages_foot_may_name_its_book() {
    assert_reads(
        "1. Do owls hunt?\na. Yes\nb. No\nAnswer: a\nDay 2 Page 8 of 9 Zoology\n2. Do cod fly?\na. Yes\nb. No\nAnswer: b\n\n3. Do bees?\na. Yes\nb. No",
        &[
            "choice: Do owls hunt? => *Yes | No",
            "choice: Do cod fly? => Yes | *No",
            "choice: Do bees? => Yes | No",
        ],
    );
}

#[test]
fn a_question_in_notes_may_go_on_to_a_request() {
    assert_reads(
        "What is clay?\nFine soil.\nWhat is it for? Give an example.\nPots and bricks.",
        &["card: What is clay? => Fine soil.", "card: What is it for? Give an example. => Pots and bricks."],
    );
}

#[test]
fn a_number_needs_no_period_if_it_counts_with_its_neighbors() {
    assert_reads(
        "1. Do owls hunt?\na. Yes\nb. No\nAnswer:\n2 Which of these\nSwims?\na. Cod\nb. Bee\nAnswer:\n1 Bees have\na. Wings\nb. Fins\nAnswer:\n2 Cod have\na. Wings\nb. Fins",
        &[
            "choice: Do owls hunt? => Yes | No",
            "choice: Which of these\nSwims? => Cod | Bee",
            "choice: Bees have => Wings | Fins",
            "choice: Cod have => Wings | Fins",
        ],
    );
    assert_reads(
        "## 1 What is clay?\nSoil.\n## 2 What is ice?\nWater.",
        &["card: What is clay? => Soil.", "card: What is ice? => Water."],
    );
    assert_reads(
        "2 GB is how many MB?\na. 2000\nb. 20\n\n12 Eggs make what?\na. A dozen\nb. A score",
        &["choice: 2 GB is how many MB? => 2000 | 20", "choice: 12 Eggs make what? => A dozen | A score"],
    );
}

#[test]
fn a_number_may_follow_no() {
    assert_reads("NO.1 Which flies?\nA. Owl\nB. Cod\nAnswer: A", &["choice: Which flies? => *Owl | Cod"]);
}

#[test]
fn a_mistyped_answer_does_not_become_a_tag_unreported() {
    let import = read("1. Owls hunt.\nANS: True\n\n2. Cod fly.\nANZ: False\n\n3. Bees sting.\nANS: True");
    assert_eq!(problem_lines(&import), [5]);
}

#[test]
fn the_last_option_may_wrap_on_to_a_line_that_starts_with_a_capital() {
    let text = "1. Where do swifts sleep?\nA. In a nest.\nThen under a roof.\nLater on a wire.\nAt last on a wall.\nAnd in a tree.\n\
                B. On the wing, high above the ground, over the plains of West\nAfrica.\nThey seldom land.\n\nAnswer: B";
    assert_reads(
        text,
        &[
            "choice: Where do swifts sleep? => In a nest. Then under a roof. Later on a wire. At last on a wall. And in a tree. | \
           *On the wing, high above the ground, over the plains of West Africa. They seldom land.",
        ],
    );
    let hinted = read(
        "1. Where do swifts sleep?\nA. In a nest\nB. On the wing, high above the ground, over the plains of Africa\nHint: look up\nAnswer: B",
    );
    assert!(digests(&hinted)[0].ends_with("plains of Africa"));
    assert_eq!(problem_lines(&hinted), [4]);
}

#[test]
fn a_foot_above_each_page_number_is_left_out_wherever_it_falls() {
    let foot = |page: u32| format!("Birds of the coast, second edition\nwww.example.org/birds\n{page}");
    let text = format!(
        "1. Which dives?\nA. Tern\n{}\nB. Lark\nAnswer: A\n2. Which of these\n{}\nwades?\nA. Swift\nB. Heron\nAnswer: B\n{}",
        foot(7),
        foot(8),
        foot(9)
    );
    assert_reads(
        &text,
        &["choice: Which dives? => *Tern | Lark", "choice: Which of these\nwades? => Swift | *Heron"],
    );
    assert_reads(
        "Q: What is the first number?\n1\nQ: What is the second?\n2\nQ: What is the third?\n3",
        &[
            "card: What is the first number? => 1",
            "card: What is the second? => 2",
            "card: What is the third? => 3",
        ],
    );
}

#[test]
fn a_few_lost_ligatures_are_noted_and_the_file_is_read() {
    let import = read(
        "1. Which bird dives?\nA. Tern\nB. Lark\nAnswer: A\n2. Which bird eats \0sh?\nA. Swift\nB. Heron\nAnswer: B",
    );
    assert_eq!(digests(&import)[1], "choice: Which bird eats sh? => Swift | *Heron");
    assert_eq!(problem_lines(&import), [5]);
}

#[test]
fn numbers_may_be_keycaps_or_end_in_a_bracket() {
    for [first, second] in [["9️⃣ ", "🔟 "], ["1️⃣1️⃣ ", "1️⃣2️⃣. "], ["1] ", "2]"]] {
        assert_reads(
            &format!(
                "{first}Which dives?\nA. Tern\nB. Lark\nAnswer: A\n{second}Which wades?\nA. Swift\nB. Heron\nAnswer: B"
            ),
            &["choice: Which dives? => *Tern | Lark", "choice: Which wades? => Swift | *Heron"],
        );
    }
}

#[test]
fn a_question_may_lack_its_label_among_others_whose_options_are_numbered() {
    assert_reads(
        "Q. Which dives?\n1. Tern\n2. Lark\nAnswer: 1\n\nWhich wades?\n1. Swift\n2. Heron\nAnswer: 2\n\nQ. Which hoots?\n1. Owl\n2. Wren\nAnswer: 1",
        &[
            "choice: Which dives? => *Tern | Lark",
            "choice: Which wades? => Swift | *Heron",
            "choice: Which hoots? => *Owl | Wren",
        ],
    );
}

#[test]
fn a_question_that_falls_into_an_explanation_is_reported() {
    let import = read(
        "Q1. Which dives?\nA. Tern\nB. Lark\nAnswer: A\nAnd which wades?\nSwift, or heron.\nAnswer: Heron\nQ2. Which hoots?\nA. Owl\nB. Wren\nAnswer: A",
    );
    assert!(import.problems.iter().any(|problem| problem.is_loss && problem.line == 1), "{import:?}");
}

#[test]
fn labels_may_be_chinese() {
    assert_reads(
        "问题：\n哪种鸟潜水？\n选项：\nA. 燕鸥\nB. 云雀\n正确答案：A\n解释：\nA - 正确\nB - 错误",
        &["choice: 哪种鸟潜水？ => *燕鸥 | 云雀 ## A - 正确\nB - 错误"],
    );
}

#[test]
fn a_paragraph_that_asks_above_an_answer_needs_no_label() {
    assert_reads(
        "Question: Which dives?\nans: Tern\n\nA bird stands in a pond.\nWhich is it?\nans: Heron\n\nQuestion: Which hoots?\nans: Owl",
        &[
            "card: Which dives? => Tern",
            "card: A bird stands in a pond.\nWhich is it? => Heron",
            "card: Which hoots? => Owl",
        ],
    );
}

#[test]
fn a_key_may_be_in_brackets_and_a_number_may_end_in_a_chinese_comma() {
    for (mark, key) in [(". ", "Ans [b]"), (". ", "Answer (B)"), ("、", "ans: B")] {
        assert_reads(
            &format!(
                "1{mark}Which wades?\n(a) Swift\n(b) Heron\n{key}\n2{mark}Which dives?\n(a) Lark\n(b) Tern\n{key}"
            ),
            &["choice: Which wades? => Swift | *Heron", "choice: Which dives? => Lark | *Tern"],
        );
    }
}

#[test]
fn a_key_may_have_a_line_for_each_part() {
    let part = |name: &str| {
        format!("Part {name}\n1. Which dives?\na) Tern\nb) Lark\n2. Which wades?\na) Swift\nb) Heron\n\n")
    };
    assert_reads(
        &format!("{}{}Answers\nPart A: 1-a, 2-b\nPart B: 1-b, 2-a", part("A"), part("B")),
        &[
            "choice: Which dives? => *Tern | Lark",
            "choice: Which wades? => Swift | *Heron",
            "choice: Which dives? => Tern | *Lark",
            "choice: Which wades? => *Swift | Heron",
        ],
    );
}

#[test]
fn an_answer_that_points_to_the_explanation_is_that_explanation() {
    let import = read(
        "QUESTION 1\nPair each bird with its home.\nCorrect Answer: See explanation\nExplanation: Terns nest on shingle.\n\nQUESTION 2\nPair each bird with its food.\nCorrect Answer: See explanation",
    );
    let answers: Vec<_> = import.drafts().iter().map(|draft| draft.answer.clone()).collect();
    assert_eq!(
        answers,
        ["Terns nest on shingle.", ""].map(|back| warpwise::exchange::Answer::Card(back.into()))
    );
}
