//! The passes that one warp's read of shared memory takes.

use super::conditions::reach;
use super::lanes::{Columns, Formula, MARGIN, choose, heading, legend, note, wires};
use super::phrases::{code, counted, lane_list, table};
use super::{Anchor, Challenge, Figure, Inputs, Lab, Outcome, Screen};
use crate::bank::Text;
use crate::gpu::Hardware;
use crate::gpu::banks::{BANKS, Read, bank_of, banks_used, degree, reads, tile_words};
use crate::gpu::expression::per_lane;
use crate::gpu::warp::{Mask, PerLane, distinct};

/// 256 KB, which is more than any SM has.
const LAST_WORD: u32 = 65_535;
const LAST_ROW: u32 = 255;
const LEFT: f32 = 44.0;
const BANK_TOP: f32 = 92.0;
const PASS_TOP: f32 = 122.0;
const PASS_ROOM: f32 = 92.0;
const KEYS: [(&str, &str); 3] = [("solid", "served first"), ("bad", "has to wait"), ("ink", "broadcast")];

pub static LAB: Lab = Lab {
    id: "banks",
    title: "Banks",
    summary: "See lanes queue at shared memory's 32 banks, and clear the queue with padding.",
    leaves_out: "One read of 4-byte words by one full warp, on compute capability 5.0 or later, from an array that \
        starts in bank 0. Narrower and wider elements, writes and atomics are left out.",
    presets: &[
        ("Side by side", "index=tid"),
        ("Stride 2", "index=2*tid"),
        ("Broadcast", "index=tid/8"),
        ("Down a column", "view=tile&row=tid&column=0&width=32&padding=0"),
        ("Padded", "view=tile&row=tid&column=0&width=32&padding=1"),
    ],
    challenges: &[
        Challenge::Predict {
            question: "Stride 2 takes two passes. How many does s[3 * tid] take?",
            query: "index=3*tid",
            readout: "degree",
            options: &["1", "2", "3", "32"],
            why: "3 shares no factor with 32, so the lanes visit every bank once. Any odd stride does.",
        },
        Challenge::Predict {
            question: "All 32 lanes read s[5]. How many passes does that take?",
            query: "index=5",
            readout: "degree",
            options: &["1", "5", "16", "32"],
            why: "A bank reads a word once and broadcasts it. Only different words conflict.",
        },
        reach! {
            goal: "Read down a column of a tile 48 words wide with no conflict.",
            query: "view=tile&row=tid&column=0&width=48&padding=0",
            needs: [
                "The width must be 48." => |screen| screen.shows(&[("width", 48.0)]),
                "The lanes must read successive rows." => |screen| reads_row_by_row(screen),
                "The lanes must all read one column." => |screen| screen.lanes("column").is_some_and(|columns| distinct(columns).len() == 1),
                "No two lanes may conflict." => |screen| screen.shows(&[("degree", 1.0)]),
            ],
            solution: "view=tile&row=tid&column=0&width=48&padding=1",
            why: "Padding that makes a row an odd number of words starts each row in a different bank.",
        },
        reach! {
            goal: "Now without padding: keep the row as tid in a tile 32 wide, and change the column to end the conflict.",
            query: "view=tile&row=tid&column=5&width=32&padding=0",
            needs: [
                "The width must be 32." => |screen| screen.shows(&[("width", 32.0)]),
                "The padding must be 0." => |screen| screen.shows(&[("padding", 0.0)]),
                "The lanes must read successive rows." => |screen| reads_row_by_row(screen),
                "No two lanes may conflict." => |screen| screen.shows(&[("degree", 1.0)]),
            ],
            solution: "view=tile&row=tid&column=5^tid&width=32&padding=0",
            why: "If each row stores column c at c ^ row, a column is spread over all the banks. This is a swizzle.",
        },
    ],
    draw,
};

fn reads_row_by_row(screen: &Screen) -> bool {
    let is_next = |rows: &[u32]| rows[0].abs_diff(rows[1]) == 1;
    let is_row_by_row = |rows: PerLane| distinct(rows).len() == rows.len() && rows.windows(2).all(is_next);
    screen.lanes("row").is_some_and(is_row_by_row)
}

fn draw(inputs: &mut Inputs, _: &Hardware) -> Result<Outcome, String> {
    let (words, source) = match choose(inputs, "view", "View", &[("array", "Array"), ("tile", "2D tile")]) {
        0 => ask_array(inputs),
        _ => ask_tile(inputs),
    };
    let reads = reads(&words);
    let meaning = match degree(&reads) {
        1 if reads.len() < words.len() => {
            "No conflict: lanes that want the same word share one read, a broadcast.".into()
        }
        1 => "No conflict: each lane has a bank to itself, so one pass serves the warp.".into(),
        degree => format!(
            "The busiest bank is asked for {degree} different words, so the read takes {degree} passes in place of one."
        ),
    };
    let row = |read: &Read| {
        vec![
            read.word.to_string(),
            bank_of(read.word).to_string(),
            (read.pass + 1).to_string(),
            lane_list(read.lanes),
        ]
    };
    let details =
        Text(vec![code(&source), table(&["Word", "Bank", "Pass", "Lanes"], reads.iter().map(row).collect())]);
    let figures = vec![
        queues(&words, Mask::ALL, std::slice::from_ref(&reads), meaning.clone()),
        layout(&words, &reads),
    ];
    let mut outcome = Outcome { meaning, figures, details, ..Outcome::default() };
    outcome.read_out("degree", "Passes", degree(&reads).to_string(), "");
    outcome.read_out("banks-used", "Banks used", banks_used(&reads).to_string(), "");
    outcome.read_out("words", "Different words", reads.len().to_string(), "");
    Ok(outcome)
}

/// The word that each lane reads, and the code that reads it.
fn ask_array(inputs: &mut Inputs) -> (PerLane, String) {
    let index =
        Formula::ask(inputs, "index", "Index into the array", "4*tid", &|text| per_lane(text, LAST_WORD));
    (index.values, format!("extern __shared__ float s[];\nfloat x = s[{}];", index.text))
}

fn ask_tile(inputs: &mut Inputs) -> (PerLane, String) {
    let width = inputs.slider("width", "Words in a row", 1..=128, 1, 32);
    let pitch = width + inputs.slider("padding", "Words of padding", 0..=8, 1, 0);
    let row = Formula::ask(inputs, "row", "Row", "tid", &|text| per_lane(text, LAST_ROW));
    let column = Formula::ask(inputs, "column", "Column", "0", &|text| per_lane(text, width - 1));
    let rows = row.values.iter().max().map_or(1, |last| last + 1);
    let source =
        format!("__shared__ float tile[{rows}][{pitch}];\nfloat x = tile[{}][{}];", row.text, column.text);
    (tile_words(&row.values, &column.values, pitch), source)
}

/// `turns` holds the reads of each part of the warp that is served apart, as its halves are for wide words.
pub(crate) fn queues(words: &PerLane, active: Mask, turns: &[Vec<Read>], description: String) -> Figure {
    let mut figure = Figure::new("Lanes queueing at the banks", description, 240.0);
    let columns = Columns::of_lanes(LEFT);
    let title = match turns.iter().map(|reads| degree(reads)).max().unwrap_or(1) {
        1 => "No conflict".into(),
        worst => format!("{worst}-way conflict"),
    };
    let used = turns.iter().flatten().fold(0, |banks, read| banks | 1 << bank_of(read.word));
    heading(&mut figure, &title, &format!("{} of 32 banks used", Mask(used).count()));
    wires(&mut figure, columns, active, words.map(|word| columns.centre(bank_of(word))), BANK_TOP);
    columns.fill(&mut figure, "box", Mask::ALL, BANK_TOP, 11.0);
    columns.number(&mut figure, BANK_TOP + 24.0);
    note(&mut figure, MARGIN, 46.0, Anchor::Start, "lanes");
    note(&mut figure, MARGIN, BANK_TOP + 9.0, Anchor::Start, "banks");

    let passes: u32 = turns.iter().map(|reads| degree(reads)).sum();
    let pitch = (PASS_ROOM / passes as f32).min(24.0);
    let top_of = |pass: u32| PASS_TOP + pass as f32 * pitch;
    let mut earlier = 0;
    for reads in turns {
        for read in reads {
            draw_read(
                &mut figure,
                read,
                columns.cell(bank_of(read.word), top_of(earlier + read.pass), pitch * 0.85),
            );
        }
        earlier += degree(reads);
    }
    for pass in (0..passes).filter(|&pass| pitch >= 12.0 || pass == 0 || pass == passes - 1) {
        let label = if pass == 0 { "pass 1".into() } else { (pass + 1).to_string() };
        note(&mut figure, LEFT - 6.0, top_of(pass) + pitch * 0.42 + 4.0, Anchor::End, &label);
    }
    legend(&mut figure, &KEYS);
    figure
}

fn draw_read(figure: &mut Figure, read: &Read, area @ [x, y, width, height]: [f32; 4]) {
    let is_broadcast = read.lanes.count() > 1;
    let class = match read.pass {
        0 if is_broadcast => "accent",
        0 => "solid",
        _ => "bad",
    };
    figure.rect(class, area);
    if is_broadcast {
        figure.dot("ink", x + width / 2.0, y + height / 2.0, 2.0);
    }
}

/// Memory as rows of 32 words, so that a bank is a column. Only rows that are read are drawn.
fn layout(words: &PerLane, reads: &[Read]) -> Figure {
    let rows = distinct(words.map(|word| word / BANKS));
    let (top, pitch) = (40.0, if rows.len() > 16 { 7.0 } else { 14.0 });
    let description = format!(
        "The words lie in {} of 32 words and in {}.",
        counted(rows.len() as u32, "row"),
        counted(banks_used(reads), "bank")
    );
    let mut figure = Figure::new("Where the words lie", description, top + rows.len() as f32 * pitch + 26.0);
    heading(&mut figure, "", "each column is a bank");
    let columns = Columns::of_lanes(LEFT);
    columns.number(&mut figure, top - 6.0);
    note(&mut figure, LEFT - 6.0, top - 6.0, Anchor::End, "word");
    for (place, row) in rows.iter().enumerate() {
        let y = top + place as f32 * pitch;
        figure.line("frame", &[(LEFT, y + pitch / 2.0 - 1.0), (columns.edge(BANKS), y + pitch / 2.0 - 1.0)]);
        for read in reads.iter().filter(|read| read.word / BANKS == *row) {
            draw_read(&mut figure, read, columns.cell(bank_of(read.word), y, pitch - 2.0));
        }
        if pitch > 12.0 || place % 4 == 0 {
            note(&mut figure, LEFT - 6.0, y + pitch / 2.0 + 3.0, Anchor::End, &(row * BANKS).to_string());
        }
    }
    legend(&mut figure, &KEYS);
    figure
}
