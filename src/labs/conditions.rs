//! Writes a target from its conditions, so that its judge and its words cannot disagree.

/// A `Challenge::Reach`. Each of its `needs` is a sentence and the test of it.
macro_rules! reach {
    (
        goal: $goal:literal,
        query: $query:literal,
        needs: [$($words:literal => $holds:expr,)+],
        solution: $solution:literal,
        why: $why:literal,
    ) => {{
        const CONDITIONS: &[crate::labs::Condition] = &[$(($words, $holds)),+];
        crate::labs::Challenge::Reach {
            goal: $goal,
            query: $query,
            conditions: CONDITIONS,
            is_met: |screen| CONDITIONS.iter().all(|(_, holds)| holds(screen)),
            needs: concat!($($words, " "),+).trim_ascii_end(),
            solution: $solution,
            why: $why,
        }
    }};
}

pub(super) use reach;
