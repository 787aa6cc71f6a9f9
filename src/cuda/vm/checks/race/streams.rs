//! The order that streams, events and the host's waiting give to kernels and copies.

use super::timeline::Time;
use crate::machine::Limits;

/// For each stream, the time before which its work is known to be complete.
#[derive(Clone, Debug, Default)]
pub struct Clock(Vec<Time>);

impl Clock {
    #[inline]
    pub fn covers(&self, stream: usize, time: Time) -> bool {
        self.0.get(stream).is_some_and(|&known| time < known)
    }

    pub fn includes(&self, other: &Self) -> bool {
        other.0.iter().enumerate().all(|(stream, &known)| known == 0 || self.covers(stream, known - 1))
    }

    fn join(&mut self, other: &Self) {
        self.0.resize(self.0.len().max(other.0.len()), 0);
        self.0.iter_mut().zip(&other.0).for_each(|(mine, theirs)| *mine = (*mine).max(*theirs));
    }

    fn advance(&mut self, stream: usize, time: Time) {
        self.0.resize(self.0.len().max(stream + 1), 0);
        self.0[stream] = time;
    }
}

struct Stream {
    /// What its next piece of work comes after.
    clock: Clock,
    /// Whether it takes turns with the default stream.
    is_blocking: bool,
    is_destroyed: bool,
}

pub struct Streams {
    streams: Vec<Stream>,
    /// What the host has waited for.
    pub host: Clock,
    /// All work so far.
    pub issued: Clock,
}

pub const DEFAULT_STREAM: usize = 0;
/// Lower handles are the default stream's aliases.
const FIRST_HANDLE: u64 = 0x100;

impl Default for Streams {
    fn default() -> Self {
        let default = Stream { clock: Clock::default(), is_blocking: true, is_destroyed: false };
        Self { streams: vec![default], host: Clock::default(), issued: Clock::default() }
    }
}

impl Streams {
    pub fn count(&self) -> usize {
        self.streams.len()
    }

    /// Returns its handle, or None past the limit.
    pub fn create(&mut self, is_blocking: bool) -> Option<u64> {
        let new = Stream { clock: Clock::default(), is_blocking, is_destroyed: false };
        let is_spare = |stream: &Stream| stream.is_destroyed && self.host.includes(&stream.clock);
        let index = self.streams.iter().position(is_spare).unwrap_or(self.streams.len());
        match self.streams.get_mut(index) {
            Some(spare) => *spare = new,
            None if index > Limits::STREAMS => return None,
            None => self.streams.push(new),
        }
        Some(FIRST_HANDLE + index as u64)
    }

    pub fn destroy(&mut self, stream: usize) {
        self.streams[stream].is_destroyed = true;
    }

    pub fn find(&self, handle: u64) -> Option<usize> {
        if handle <= 2 {
            return Some(DEFAULT_STREAM);
        }
        let index = usize::try_from(handle.checked_sub(FIRST_HANDLE)?).ok()?;
        self.streams.get(index).is_some_and(|stream| !stream.is_destroyed).then_some(index)
    }

    /// Queues a piece of work, and returns all that it comes after.
    pub fn enqueue(&mut self, stream: usize) -> Clock {
        let mut clock = std::mem::take(&mut self.streams[stream].clock);
        clock.join(&self.host);
        if stream == DEFAULT_STREAM {
            self.streams.iter().filter(|other| other.is_blocking).for_each(|other| clock.join(&other.clock));
        } else if self.streams[stream].is_blocking {
            clock.join(&self.streams[DEFAULT_STREAM].clock);
        }
        self.streams[stream].clock.clone_from(&clock);
        clock
    }

    /// Ends the stream's latest piece of work, all of whose accesses came before `time`.
    pub fn complete(&mut self, stream: usize, time: Time) {
        self.streams[stream].clock.advance(stream, time);
        self.issued.advance(stream, time);
    }

    pub fn make_wait(&mut self, stream: usize, clock: &Clock) {
        self.streams[stream].clock.join(clock);
    }

    pub fn host_waits_for(&mut self, clock: &Clock) {
        self.host.join(clock);
    }
}
