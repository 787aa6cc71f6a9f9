//! A target is judged on values, however they are written.

use warpwise::labs::{self, Challenge};

use crate::support::open;

/// Whether the link meets the target of its lab whose goal has these words.
fn meets(words: &str, link: &str) -> bool {
    let lab = labs::find(link.split('?').next().unwrap()).unwrap();
    let judge = lab.challenges.iter().find_map(|challenge| match challenge {
        Challenge::Reach { goal, is_met, .. } if goal.contains(words) => Some(is_met),
        _ => None,
    });
    judge.expect(words)(&open(link))
}

#[test]
fn any_way_of_writing_a_solution_meets_the_target() {
    for (goal, link) in [
        ("48 words", "banks?view=tile&width=48&padding=1&row=tid&column=5"),
        ("48 words", "banks?view=tile&width=48&padding=1&row=threadIdx.x&column=0"),
        ("without padding", "banks?view=tile&row= lane &column=(5+tid)%2532"),
        ("70-billion", "cluster?view=serve&params=70B&bits=4&layers=80&batch=4&tokens=8,192&gpu=H100"),
        ("lowest rack", "cluster?view=racks&servers=32&kw=40.8 kW"),
        ("lowest rack", "cluster?view=racks&servers=32&kw=41"),
        ("24,576", "occupancy?cc=8.6&threads=384&regs=32&smem=24KB"),
        ("compute-bound", "roofline?gpu=H100&precision=FP16&kernel=decode&batch=1,000"),
    ] {
        assert!(meets(goal, link), "{link}");
    }
}

#[test]
fn changing_the_task_does_not_meet_it() {
    for (goal, link) in [
        ("48 words", "banks?view=tile&width=48&padding=0&row=0&column=tid"),
        ("48 words", "banks?view=tile&width=48&padding=0&row=tid&column=tid"),
        ("48 words", "banks?view=tile&width=48&padding=0&row=0&column=0"),
        ("lowest rack", "cluster?view=racks&servers=32&kw=42"),
        ("lowest rack", "cluster?view=racks&server=dgx-a100&servers=32&kw=30"),
        ("smallest block", "occupancy?cc=9.0&threads=640&regs=32"),
    ] {
        assert!(!meets(goal, link), "{link}");
    }
}

#[test]
fn a_miss_says_what_must_hold_or_which_field_is_at_fault() {
    let challenges = labs::find("launch").unwrap().challenges;
    let is_cover =
        |challenge: &&Challenge| matches!(challenge, Challenge::Reach { goal, .. } if goal.contains("1,440"));
    let cover = challenges.iter().find(is_cover).unwrap();
    let reason = |threads: &str| cover.shortfall(&open(&format!("launch?n=1440&threads={threads}")));
    assert_eq!(reason("160"), None);
    assert_eq!(reason("144").unwrap(), "Not there yet. The block size must be a multiple of 32.");
    assert_eq!(
        reason("64").unwrap(),
        "Not there yet. A block needs at least 128 threads. No thread may be spare."
    );
    let unread = reason("lots").unwrap();
    assert!(unread.contains("give a whole number") && !unread.contains("Not there yet"), "{unread}");
}
