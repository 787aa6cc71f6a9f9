//! The sectors that one warp's load brings from global memory.

use super::conditions::reach;
use super::lanes::{Columns, Formula, LARGEST_INDEX, MARGIN, RIGHT, SPAN, heading, legend, note, wires};
use super::phrases::{counted, grouped, in_percent, lane_list, table};
use super::{Anchor, Challenge, Figure, Inputs, Lab, Outcome};
use crate::bank::Text;
use crate::gpu::Hardware;
use crate::gpu::coalescing::{Request, SECTOR_BYTES};
use crate::gpu::expression::per_lane;
use crate::gpu::warp::{Mask, WARP_SIZE, distinct};

/// Each a type and its size in bytes.
pub const ELEMENTS: [(&str, u32); 5] =
    [("char", 1), ("half", 2), ("float", 4), ("double", 8), ("float4", 16)];
const STRIP_TOP: f32 = 104.0;
const STRIP_HEIGHT: f32 = 28.0;
/// The room for sectors that are skipped, as a share of a sector's width.
const SKIP: f32 = 0.3;
/// Between any two sectors, in the same measure.
const SEAM: f32 = 0.06;

pub static LAB: Lab = Lab {
    id: "coalescing",
    title: "Coalescing",
    summary: "Type the index that each lane reads, and see the sectors fetched and the bytes wasted.",
    leaves_out: "One load by one full warp, from an aligned array, on compute capability 6.0 or later. Caches are left \
        out: a neighboring warp often uses the bytes that this one wastes.",
    presets: &[
        ("Side by side", "index=tid"),
        ("Off by one", "index=tid+1"),
        ("Reversed", "index=31-tid"),
        ("x of {x, y, z}", "index=3*tid"),
        ("Down a column", "index=1024*tid"),
        ("All the same", "index=0"),
    ],
    challenges: &[
        Challenge::Predict {
            question: "A warp reads the floats a[tid + 1]. How many sectors are fetched?",
            query: "index=tid+1",
            readout: "sectors",
            options: &["4", "5", "8", "32"],
            why: "The 128 bytes start 4 bytes into a sector, so the last float spills into a fifth.",
        },
        Challenge::Predict {
            question: "Neighboring lanes swap floats, reading a[tid ^ 1]. How many sectors are fetched?",
            query: "index=tid^1",
            readout: "sectors",
            options: &["4", "8", "16", "32"],
            why: "Only the set of addresses counts, not which lane asks for which.",
        },
        reach! {
            goal: "Read the floats a[tid + k], with some k above 0, in only 4 sectors.",
            query: "index=tid+3",
            needs: [
                "Lane 0 must start above index 0." => |screen| screen.lanes("index").is_some_and(|indices| indices[0] > 0),
                "Each lane must read the next element." => |screen| {
                    screen.lanes("index").is_some_and(|at| at.windows(2).all(|pair| pair[1] == pair[0] + 1))
                },
                "The element must be a float." => |screen| screen.shows(&[("bytes", 4.0)]),
                "Sectors must be 4." => |screen| screen.shows(&[("sectors", 4.0)]),
            ],
            solution: "index=tid+8",
            why: "A sector holds 8 floats, so a shift by any multiple of 8 keeps the warp aligned.",
        },
        reach! {
            goal: "Fetch 16 sectors and waste nothing.",
            query: "index=4*tid",
            needs: [
                "Sectors must be exactly 16." => |screen| screen.shows(&[("sectors", 16.0)]),
                "No byte may be wasted." => |screen| screen.shows(&[("bytes-wasted", 0.0)]),
            ],
            solution: "index=tid&bytes=16",
            why: "32 lanes can use 512 bytes only if each reads 16. Many sectors need not mean waste.",
        },
    ],
    draw,
};

fn draw(inputs: &mut Inputs, _: &Hardware) -> Result<Outcome, String> {
    let index = Formula::ask(inputs, "index", "Index into the array", "2*tid+1", &|text| {
        per_lane(text, LARGEST_INDEX)
    });
    let options =
        ELEMENTS.map(|(name, bytes)| (bytes.to_string(), format!("{name} ({})", counted(bytes, "byte"))));
    let (_, element_bytes) = ELEMENTS[inputs.select("bytes", "Element", options.into(), "4")];
    let request = Request { indices: index.values, element_bytes };

    let (sectors, fewest) = (request.sectors().len() as u32, request.fewest_sectors());
    let meaning = format!(
        "The warp uses {} of the {} that it fetches in {}. {}",
        request.bytes_used(),
        counted(request.bytes_moved(), "byte"),
        counted(sectors, "sector"),
        if sectors == fewest {
            "No layout could need fewer.".into()
        } else {
            format!("Packed and aligned, they would need {fewest}.")
        }
    );
    let figures = vec![picture(&request, Mask::ALL, "fetched", meaning.clone())];
    let mut outcome = Outcome { meaning, figures, details: details(&request), ..Outcome::default() };
    outcome.read_out("sectors", "Sectors", sectors.to_string(), "");
    outcome.read_out("efficiency", "Bytes used", in_percent(request.efficiency()).to_string(), "%");
    outcome.read_out(
        "bytes-wasted",
        "Bytes wasted",
        (request.bytes_moved() - request.bytes_used()).to_string(),
        "",
    );
    Ok(outcome)
}

fn details(request: &Request) -> Text {
    let row = |sector: u32| {
        let first = u64::from(sector) * u64::from(SECTOR_BYTES);
        vec![
            grouped(sector.into()),
            format!("{}–{}", grouped(first), grouped(first + u64::from(SECTOR_BYTES) - 1)),
            lane_list(Mask::of(|lane| request.sector_of(request.indices[lane]) == sector)),
        ]
    };
    Text(vec![table(&["Sector", "Bytes", "Lanes"], request.sectors().into_iter().map(row).collect())])
}

/// A lane that is not `active` must repeat the index of one that is. `moved` is as "fetched".
pub(crate) fn picture(request: &Request, active: Mask, moved: &str, description: String) -> Figure {
    let mut figure = Figure::new("Lanes and the sectors that they fetch", description, 224.0);
    let sectors = request.sectors();
    heading(
        &mut figure,
        &format!("{}, {}", counted(active.count(), "lane"), counted(sectors.len() as u32, "sector")),
        "a sector is 32 bytes",
    );
    let (lefts, width) = lay_out(&sectors);
    let element_width = width / request.elements_per_sector() as f32;
    let left_of = |index: u32| {
        let place = sectors.partition_point(|&sector| sector < request.sector_of(index));
        lefts[place] + (index % request.elements_per_sector()) as f32 * element_width
    };
    wires(
        &mut figure,
        Columns::of_lanes(MARGIN),
        active,
        request.indices.map(|index| left_of(index) + element_width / 2.0),
        STRIP_TOP,
    );
    lefts.iter().for_each(|&left| figure.rect("box", [left, STRIP_TOP, width, STRIP_HEIGHT]));
    let gap = if element_width > 4.0 { 0.7 } else { 0.0 };
    for index in distinct(request.indices) {
        figure.rect(
            "solid",
            [left_of(index) + gap, STRIP_TOP + 3.0, (element_width - 2.0 * gap).max(1.0), STRIP_HEIGHT - 6.0],
        );
    }
    for (pair, left) in sectors.windows(2).zip(&lefts[1..]) {
        if pair[1] > pair[0] + 1 {
            figure.dot("ink", left - (SKIP + SEAM) * width / 2.0, STRIP_TOP + STRIP_HEIGHT + 4.0, 1.5);
        }
    }
    let byte = |sector: u32| u64::from(sector) * u64::from(SECTOR_BYTES);
    note(&mut figure, lefts[0], 150.0, Anchor::Start, &format!("byte {}", grouped(byte(sectors[0]))));
    let (last, end) = (sectors.len() - 1, byte(sectors[sectors.len() - 1]) + u64::from(SECTOR_BYTES) - 1);
    note(&mut figure, lefts[last] + width, 150.0, Anchor::End, &grouped(end));
    draw_traffic(&mut figure, request, moved);
    let keys = [("solid", "used"), ("box", "wasted"), ("ink", "sectors skipped")];
    legend(&mut figure, &keys[..if sectors[last] - sectors[0] > last as u32 { 3 } else { 2 }]);
    figure
}

/// The left edge of each sector, and their common width. Those not fetched leave only a gap.
fn lay_out(sectors: &[u32]) -> (Vec<f32>, f32) {
    let mut starts = vec![0.0];
    for pair in sectors.windows(2) {
        let gap = if pair[1] > pair[0] + 1 { SKIP } else { 0.0 };
        starts.push(starts[starts.len() - 1] + 1.0 + SEAM + gap);
    }
    let length = starts[starts.len() - 1] + 1.0;
    let width = SPAN / length.max(2.0);
    let left = MARGIN + (SPAN - length * width) / 2.0;
    (starts.iter().map(|start| left + start * width).collect(), width)
}

/// To one scale for every request, so that they can be compared.
fn draw_traffic(figure: &mut Figure, request: &Request, moved: &str) {
    let most = WARP_SIZE * SECTOR_BYTES;
    let bar = |bytes: u32| [MARGIN, 180.0, SPAN * bytes as f32 / most as f32, 16.0];
    figure.text(
        "small strong",
        MARGIN,
        174.0,
        Anchor::Start,
        &format!("{} {moved}", counted(request.bytes_moved(), "byte")),
    );
    note(figure, RIGHT, 174.0, Anchor::End, &format!("at worst {}", grouped(most.into())));
    figure.line("frame dashed", &[(MARGIN, 188.0), (RIGHT, 188.0)]);
    figure.line("frame", &[(RIGHT, 180.0), (RIGHT, 196.0)]);
    figure.rect("box", bar(request.bytes_moved()));
    figure.rect("solid", bar(request.bytes_used()));
}
