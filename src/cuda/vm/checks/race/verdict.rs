//! Says whether two unordered accesses are a race or a known idiom, and what would order them.

use warpwise_gpu::warp::{WARP_SIZE, distinct};

use super::shadow::Transfer;
use super::timeline::{Access, Role};
use crate::checks::access::Direction;
use crate::checks::naming::{Named, capitalised, subject};
use crate::checks::{Topic, finding, touch};
use crate::code::Pointer;
use crate::machine::memory::Space;
use crate::machine::shape::ThreadId;
use crate::machine::warp::Request;
use crate::machine::world::{Actor, World};
use crate::report::{Act, Finding, Kind, Touch};

pub enum Earlier {
    Thread(Access, Act),
    Transfer(Transfer),
}

impl Earlier {
    fn line(&self) -> u32 {
        match self {
            Self::Thread(access, _) => access.line(),
            Self::Transfer(transfer) => transfer.line,
        }
    }

    fn touch(&self, thread: Option<&ThreadId>) -> Touch {
        let act = match self {
            Self::Thread(_, act) => *act,
            Self::Transfer(transfer) => transfer.direction.into(),
        };
        Touch { line: self.line(), act, thread: thread.map(ThreadId::to_report) }
    }
}

pub struct Conflict {
    pub lane: u32,
    pub earlier: Earlier,
    pub is_same_value: bool,
}

const MARKING: &str = "but they only test it before setting one constant. Several may pass the test, so what \
                       follows it must be safe to do twice.";
const STREAM_ADVICE: &str = "Work in different streams can overlap. Use one stream for both, or make one wait with \
                             cudaEventRecord and cudaStreamWaitEvent.";

pub fn judge_in_kernel(world: &mut World, request: &Request, act: Act, role: Role, conflict: &Conflict) {
    let pointer = Pointer::to(request.allocation).plus(request.offsets[conflict.lane as usize].into());
    let name = |world: &World| Named::at(world, pointer, Some(request.label), request.bytes.into());
    if let Earlier::Thread(earlier, earlier_act) = conflict.earlier
        && let Some(reason) = idiom((act, role), (earlier_act, earlier.role()), conflict.is_same_value)
    {
        let line = if earlier_act == Act::Read { earlier.line() } else { request.line };
        if world.findings.is_new_note(Topic::BenignRace, line) {
            let message = format!("Threads reach {} in no fixed order, {reason}", name(world).whole());
            world.findings.file_note(Topic::BenignRace, line, message);
        }
        return;
    }
    if !world.findings.is_new(Kind::Race, request.line, Some(conflict.earlier.line())) {
        return;
    }
    let timeline = &world.races.timeline;
    let Some(thread) =
        timeline.thread_of(Access::new(timeline.now, request.warp * WARP_SIZE + conflict.lane, role, 0))
    else {
        return;
    };
    let named = name(world);
    let (other, other_thread) = describe(world, &conflict.earlier, Some(&thread));
    let advice = match (&conflict.earlier, &other_thread) {
        (Earlier::Thread(earlier, earlier_act), _)
            if earlier.line() == request.line
                && matches!([act, *earlier_act], [Act::Read, Act::Write] | [Act::Write, Act::Read])
                && has_own_shared_cells(request)
                && request.role != Role::Watch =>
        {
            "Put __syncthreads() between the two, where every thread of the block reaches it. In a loop, that is after \
             each round. If threads add to one total, use an atomic such as atomicAdd."
        }
        (Earlier::Thread(earlier, earlier_act), Some(other)) if other.shape.number == thread.shape.number => {
            // A volatile access on one line is the old kind of warp reduction, and no shared total.
            advice(
                &thread,
                other,
                [act, *earlier_act],
                earlier.line() == request.line
                    && (request.role != Role::Watch || thread.block != other.block),
            )
        }
        _ => STREAM_ADVICE,
    };
    let (who, verb, line) = (capitalised(&thread.to_string()), act.verb(), request.line);
    let message =
        format!("{who} {verb} {} on line {line}, and {other}, in no fixed order. {advice}", named.element());
    world.findings.file(Finding {
        other_line: Some(conflict.earlier.line()),
        touches: vec![
            Touch { line, act, thread: Some(thread.to_report()) },
            conflict.earlier.touch(other_thread.as_ref()),
        ],
        threads: [Some(thread), other_thread].iter().flatten().map(ThreadId::to_report).collect(),
        element: named.to_report(),
        ..Finding::new(Kind::Race, line, message)
    });
}

/// So in a round of a reduction or a scan, and not where lanes add to one total.
fn has_own_shared_cells(request: &Request) -> bool {
    request.space == Space::Shared && distinct(request.offsets).len() as u32 == request.mask.count_ones()
}

/// For an access by the host itself, or by a copy.
pub fn judge_range(
    world: &mut World,
    actor: &Actor,
    allocation: u32,
    offset: usize,
    direction: Direction,
    earlier: &Earlier,
    is_host: bool,
) {
    if !world.findings.is_new(Kind::Race, actor.line, Some(earlier.line())) {
        return;
    }
    let named = Named::at(world, Pointer::to(allocation).plus(offset as i64), actor.label, 1);
    let (other, other_thread) = describe(world, earlier, None);
    let advice = match (is_host, earlier) {
        (true, Earlier::Thread(..)) => {
            "A launch returns at once, so call cudaDeviceSynchronize() before the host uses the memory."
        }
        (true, Earlier::Transfer(_)) => {
            "The copy returns at once, so call cudaStreamSynchronize() before the host uses the memory."
        }
        (false, _) => STREAM_ADVICE,
    };
    let what = if actor.label.is_some() { named.element() } else { named.whole() };
    let message = format!(
        "{} {} {what} on line {}, and {other}, in no fixed order. {advice}",
        subject(actor),
        direction.verb(),
        actor.line
    );
    world.findings.file(Finding {
        other_line: Some(earlier.line()),
        touches: vec![touch(actor, direction), earlier.touch(other_thread.as_ref())],
        threads: other_thread.iter().map(ThreadId::to_report).collect(),
        element: named.to_report(),
        ..finding(Kind::Race, actor, message)
    });
}

/// Why a pair of accesses does no harm, if it is one of the three idioms.
fn idiom(first: (Act, Role), second: (Act, Role), is_same_value: bool) -> Option<&'static str> {
    match (first, second) {
        ((Act::Write, Role::Mark), (Act::Write, Role::Mark)) if is_same_value => Some(MARKING),
        _ if is_same_value => Some("but they store the same value, so the order does not matter."),
        ((Act::Read, Role::Seed), (Act::Atomic, _)) | ((Act::Atomic, _), (Act::Read, Role::Seed)) => Some(
            "but this read only gives atomicCAS its first guess, and a stale guess just costs another try.",
        ),
        ((Act::Read, Role::Mark), (_, Role::Mark)) | ((_, Role::Mark), (Act::Read, Role::Mark)) => {
            Some(MARKING)
        }
        _ => None,
    }
}

/// As "thread 5 of the same block writes it on line 9".
fn describe(world: &World, earlier: &Earlier, beside: Option<&ThreadId>) -> (String, Option<ThreadId>) {
    let (access, act) = match earlier {
        Earlier::Thread(access, act) => (*access, *act),
        Earlier::Transfer(transfer) => {
            return (
                format!("the asynchronous call on line {} {} it", transfer.line, transfer.direction.verb()),
                None,
            );
        }
    };
    let thread = world.races.timeline.thread_of(access);
    let who = match (&thread, beside) {
        (None, _) => "another thread".into(),
        (Some(thread), Some(beside)) if thread.shape.number == beside.shape.number => {
            match thread.block == beside.block {
                true => format!("{} of the same block", thread.within_block()),
                false => thread.to_string(),
            }
        }
        (Some(thread), _) => {
            let kernel = &world.program.functions[thread.shape.kernel.0 as usize].name;
            format!("{thread} of `{kernel}`, launched on line {},", thread.shape.line)
        }
    };
    (format!("{who} {} it on line {}", act.verb(), access.line()), thread)
}

fn advice(thread: &ThreadId, other: &ThreadId, acts: [Act; 2], is_same_line: bool) -> &'static str {
    if thread.block != other.block {
        return match (acts, is_same_line) {
            ([Act::Write, Act::Write], true) => {
                "Either value may win. Give each thread an element of its own, or use an atomic."
            }
            (_, true) => {
                "Use an atomic such as atomicAdd for a shared total, or write to a different array from the one being \
                 read. A lock needs __threadfence() before it is released."
            }
            _ => {
                "__syncthreads() cannot order different blocks. Split the work into two launches, or use atomics, with \
                  __threadfence() before one that signals."
            }
        };
    }
    match (acts, is_same_line) {
        ([Act::Write, Act::Write], true) => {
            "Either value may win. Give each thread an element of its own, or use an atomic."
        }
        (_, true) => {
            "Use an atomic such as atomicAdd for a shared total. Otherwise keep one thread's read and another's \
                      write apart with __syncthreads(), or give a lock __threadfence() before it is released."
        }
        _ if thread.thread / WARP_SIZE == other.thread / WARP_SIZE => {
            "Even the lanes of one warp do not run in step. Put __syncthreads() between the two, or __syncwarp() if only \
             one warp shares the data."
        }
        _ => "Put __syncthreads() between the two, where every thread of the block reaches it.",
    }
}
