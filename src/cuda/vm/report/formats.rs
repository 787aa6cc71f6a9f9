//! JSON flattens some fields and leaves out empty ones. A format that does not name its fields, such as the
//! worker's postcard, could not read that back, so it gets each field as it is.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Counts, Element, Finding, Kind, Launch, LineCounts, Thread, Touch};

macro_rules! whole_unless_readable {
    ($name:ident, $whole:ident) => {
        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                if to.is_human_readable() { $name::serialize(self, to) } else { $whole::serialize(self, to) }
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                if from.is_human_readable() { $name::deserialize(from) } else { $whole::deserialize(from) }
            }
        }
    };
}

whole_unless_readable!(Finding, WholeFinding);
whole_unless_readable!(Launch, WholeLaunch);
whole_unless_readable!(LineCounts, WholeLineCounts);

#[derive(Serialize, Deserialize)]
#[serde(remote = "Finding")]
struct WholeFinding {
    kind: Kind,
    line: u32,
    column: Option<u32>,
    other_line: Option<u32>,
    message: String,
    threads: Vec<Thread>,
    element: Option<Element>,
    touches: Vec<Touch>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Launch")]
struct WholeLaunch {
    kernel: String,
    line: u32,
    grid: [u32; 3],
    block: [u32; 3],
    counts: Counts,
    lines: Vec<LineCounts>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "LineCounts")]
struct WholeLineCounts {
    line: u32,
    counts: Counts,
}
