//! One request of a running kernel, drawn as the coalescing and banks labs draw theirs.

use warpwise_cuda::inspect::Access;
use warpwise_cuda::report::{Act, Counts, Launch, Region};

use crate::bank::Text;
use crate::gpu::banks::{Read, WORD_BYTES, bank_of, lanes_together, reads};
use crate::gpu::coalescing::{Request, SECTOR_BYTES};
use crate::gpu::warp::{Mask, WARP_SIZE};
use crate::labs::phrases::{counted, grouped, table};
use crate::labs::{Figure, banks, coalescing};

/// The launch in which a line's requests cost the most on average. None if it makes none.
pub fn costliest_launch(launches: &[Launch], line: u32) -> Option<usize> {
    let cost =
        |launch: &Launch| cost_of_a_request(&launch.lines.iter().find(|counts| counts.line == line)?.counts);
    let costs = launches.iter().enumerate().rev().filter_map(|(index, launch)| Some((index, cost(launch)?)));
    costs.max_by(|one, other| one.1.total_cmp(&other.1)).map(|(index, _)| index)
}

fn cost_of_a_request(counts: &Counts) -> Option<f64> {
    let Counts { global_loads, global_stores, shared_loads, shared_stores, .. } = counts;
    let requests =
        global_loads.requests + global_stores.requests + shared_loads.requests + shared_stores.requests;
    let cost =
        global_loads.sectors + global_stores.sectors + shared_loads.wavefronts + shared_stores.wavefronts;
    (requests + counts.atomics > 0).then(|| cost as f64 / requests.max(1) as f64)
}

/// A line's accesses, with the one that is furthest from its best first.
pub fn on_line(accesses: &[Access], line: u32) -> Vec<Access> {
    let mut own: Vec<Access> = accesses.iter().filter(|access| access.line == line).cloned().collect();
    let excess = |access: &Access| access.cost() * WARP_SIZE / least_cost(access).max(1);
    own.sort_by_key(|access| std::cmp::Reverse(excess(access)));
    own
}

fn least_cost(access: &Access) -> u32 {
    match access.region {
        Region::Shared => turns(access).len() as u32,
        _ => request(access).fewest_sectors(),
    }
}

pub fn verb(access: &Access) -> &'static str {
    if access.act == Act::Atomic { "updates" } else { access.act.verb() }
}

/// As "reads a[…]: 4 sectors".
pub fn label(access: &Access) -> String {
    let unit = if access.region == Region::Shared { "pass" } else { "sector" };
    let cost = (access.act != Act::Atomic && access.cost() > 0)
        .then(|| format!(": {}", counted(access.cost(), unit)));
    let subscript = if access.dimensions.is_empty() { "" } else { "[…]" };
    format!("{} {}{subscript}{}", verb(access), access.variable, cost.unwrap_or_default())
}

/// Its description says what the request costs, and why.
pub fn draw(access: &Access) -> Figure {
    let active = Mask(access.mask);
    let in_turn = match access.act {
        Act::Atomic if request(access).bytes_used() < active.count() * access.bytes => {
            " Atomics on one element also take turns, which is not drawn."
        }
        _ => "",
    };
    if access.region == Region::Shared {
        let words = access.offsets.map(|offset| offset / WORD_BYTES);
        return banks::queues(&words, active, &turns(access), in_banks(access) + in_turn);
    }
    let moved = if access.act == Act::Read { "fetched" } else { "moved" };
    coalescing::picture(&request(access), active, moved, in_sectors(access) + in_turn)
}

fn request(access: &Access) -> Request {
    Request { indices: access.offsets.map(|offset| offset / access.bytes), element_bytes: access.bytes }
}

fn in_sectors(access: &Access) -> String {
    let (request, fewest) = (request(access), least_cost(access));
    let verdict = match access.cost() == fewest {
        true => "No layout could need fewer.".into(),
        false => format!("Packed and aligned, they would need {fewest}."),
    };
    let (moved, sectors) = (counted(request.bytes_moved(), "byte"), counted(access.cost(), "sector"));
    format!("The warp uses {} of the {moved} in {sectors}. {verdict}", request.bytes_used())
}

fn in_banks(access: &Access) -> String {
    let (passes, least) = (access.cost(), least_cost(access));
    let wide = match (access.bytes, together(access)) {
        (8, 16) => " Accesses of 8 bytes go half a warp at a time.",
        (16, 8) => " Accesses of 16 bytes go a quarter of a warp at a time.",
        (8, _) => {
            " Loads of 8 bytes usually go half a warp at a time, but all at once where nearby lanes read the same address."
        }
        (16, _) => {
            " Loads of 16 bytes usually go a quarter of a warp at a time, but half where nearby lanes read the same address."
        }
        _ => "",
    };
    match passes == least {
        true => format!("No conflict: the warp is served in {}.{wide}", counted(passes, "pass")),
        false => format!(
            "Lanes want different words of one bank, so this takes {passes} passes in place of {least}.{wide}"
        ),
    }
}

fn together(access: &Access) -> u32 {
    lanes_together(&access.offsets, Mask(access.mask), access.bytes, access.act == Act::Read)
}

/// The words of each part of the warp that is served by itself.
fn turns(access: &Access) -> Vec<Vec<Read>> {
    let words_each = access.bytes.div_ceil(WORD_BYTES);
    let together = together(access);
    let parts = (0..WARP_SIZE / together)
        .map(|part| Mask(access.mask & Mask::of(|lane| lane as u32 / together == part).0));
    let served = |part: Mask| {
        let firsts = reads(&part.spread(&access.offsets.map(|offset| offset / WORD_BYTES)));
        let whole = |read: Read| {
            (0..words_each).map(move |word| Read {
                word: read.word + word,
                lanes: Mask(read.lanes.0 & part.0),
                ..read
            })
        };
        firsts.into_iter().flat_map(whole).collect()
    };
    parts.filter(|part| part.0 != 0).map(served).collect()
}

/// Each active lane's element, and its sector or bank.
pub fn by_lane(access: &Access) -> Text {
    let is_shared = access.region == Region::Shared;
    let row = |lane: u32| {
        let offset = access.offsets[lane as usize];
        let place = if is_shared { bank_of(offset / WORD_BYTES) } else { offset / SECTOR_BYTES };
        vec![lane.to_string(), element(access, lane).unwrap_or_default(), grouped(place.into())]
    };
    let head = ["Lane", "Element", if is_shared { "Bank" } else { "Sector" }];
    Text(vec![table(&head, Mask(access.mask).lanes().map(row).collect())])
}

/// As "tile[1][5]".
pub fn element(access: &Access, lane: u32) -> Option<String> {
    Some(format!("{}{}", access.variable, access.subscripts(access.index(lane)?)))
}
