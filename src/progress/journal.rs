//! Keeps a log in storage that other tabs share.
//!
//! A chunk is named after its contents and never changed. It is deleted only once a chunk that holds
//! all of its events has been written, or by a reset or a pruning. So tabs need no lock, and a crash
//! loses nothing.

use std::rc::Rc;

use fnv::FnvHashMap;

use super::envelope::{self, Unreadable};
use super::event::Order;
use super::{Action, Event, EventId, Full, Log, Moment, Storage, chunk};

/// Chunks shorter than this are joined, once there are enough of them.
const SMALL_CHARACTERS: usize = 16_000;
const SMALL_CHUNKS_TO_JOIN: usize = 32;
const EVENTS_A_CHUNK: usize = 1000;
/// The name of the empty entry that opens an epoch.
const START: &str = "start";

#[derive(Clone, Copy, PartialEq)]
enum Chunk {
    Small,
    /// With the place of its last event in the log's order.
    Large(Order),
    /// Left unread, because the caller already has what follows from its events.
    Skipped {
        is_checked: bool,
    },
    Unreadable(Unreadable),
}

pub struct Journal {
    storage: Rc<dyn Storage>,
    prefix: String,
    writer: u64,
    next_seq: u32,
    log: Log,
    chunks: FnvHashMap<String, Chunk>,
    unsaved: Vec<Event>,
}

impl Journal {
    /// Every key that the journal touches starts with `prefix`.
    pub fn open(storage: Rc<dyn Storage>, prefix: String, writer: u64) -> Self {
        Self::open_skipping(storage, prefix, writer, Vec::new())
    }

    /// Holds nothing until the first `sync`.
    pub fn unread(storage: Rc<dyn Storage>, prefix: String, writer: u64) -> Self {
        let (log, chunks, unsaved) = Default::default();
        Self { storage, prefix, writer, next_seq: 0, log, chunks, unsaved }
    }

    /// Leaves the named chunks out of the log, provided that they are all still there.
    pub fn open_skipping(
        storage: Rc<dyn Storage>,
        prefix: String,
        writer: u64,
        skipped: Vec<String>,
    ) -> Self {
        let keys = storage.keys_under(&prefix);
        let are_present = skipped.iter().all(|key| keys.contains(key));
        let mut journal = Self::unread(storage, prefix, writer);
        journal.chunks.extend(
            skipped
                .into_iter()
                .filter(|_| are_present)
                .map(|key| (key, Chunk::Skipped { is_checked: false })),
        );
        journal.sync();
        journal
    }

    /// Without the events of skipped chunks.
    pub fn log(&self) -> &Log {
        &self.log
    }

    pub fn whole_log(&self) -> Log {
        let mut whole = self.log.clone();
        whole.add(self.events_in(&|chunk| matches!(chunk, Chunk::Skipped { .. })));
        whole
    }

    pub fn stop_skipping(&mut self) {
        self.chunks.retain(|_, chunk| !matches!(chunk, Chunk::Skipped { .. }));
        self.sync();
    }

    /// Checks one skipped chunk for damage. Gives whether there was one left to check.
    pub fn check_a_skipped_chunk(&mut self) -> bool {
        let unchecked =
            self.chunks.iter_mut().find(|(_, chunk)| **chunk == Chunk::Skipped { is_checked: false });
        let Some((key, chunk)) = unchecked else { return false };
        let cause = self.storage.get(key).and_then(|sealed| envelope::unwrap(&sealed).err());
        *chunk = cause.map_or(Chunk::Skipped { is_checked: true }, Chunk::Unreadable);
        true
    }

    /// The chunks that lie wholly before `last`, and how many events up to `last` a log without them has.
    pub fn skippable_before(&self, last: Order) -> (Vec<String>, usize) {
        let is_skippable = |chunk: Chunk| {
            matches!(chunk, Chunk::Skipped { .. }) || matches!(chunk, Chunk::Large(end) if end < last)
        };
        let keys = self
            .chunks
            .iter()
            .filter(|(_, chunk)| is_skippable(**chunk))
            .map(|(key, _)| key.clone())
            .collect();
        let rest = Log::new(0, self.events_in(&|chunk| !is_skippable(chunk)));
        (keys, rest.events().partition_point(|event| event.order() <= last))
    }

    fn events_in(&self, is_wanted: &dyn Fn(Chunk) -> bool) -> Vec<Event> {
        let keys = self.chunks.iter().filter(|(_, chunk)| is_wanted(**chunk)).map(|(key, _)| key);
        keys.filter_map(|key| chunk::unpack(&self.storage.get(key)?).ok()).flatten().collect()
    }

    /// The keys of the chunks that the log was made from.
    pub fn known_keys(&self) -> Vec<String> {
        self.chunks.keys().cloned().collect()
    }

    /// Those that storage now has.
    pub fn stored_keys(&self) -> Vec<String> {
        self.storage.keys_under(&self.prefix)
    }

    /// How many events are only in memory because storage is full.
    pub fn unsaved(&self) -> usize {
        self.unsaved.len()
    }

    /// The keys that could not be read. They are left as they are.
    pub fn unreadable(&self) -> impl Iterator<Item = (&str, Unreadable)> {
        self.chunks.iter().filter_map(|(key, chunk)| match chunk {
            Chunk::Unreadable(cause) => Some((key.as_str(), *cause)),
            _ => None,
        })
    }

    pub fn record(&mut self, action: Action, now: Moment) -> EventId {
        self.notice_erasure();
        let event = self.draft(action, now);
        let id = event.id();
        self.append(vec![event]);
        id
    }

    /// This writer's next event, not yet in the log.
    pub fn draft(&mut self, action: Action, now: Moment) -> Event {
        if let Some(ahead) = self.log.writer_ahead_of(self.writer) {
            // The step keeps the low, random bits, so that two tabs do not take the same name.
            self.writer = ahead.saturating_add(1 + (self.writer & u64::from(u32::MAX)));
        }
        self.next_seq += 1;
        let stamp = self.log.next_stamp(self.writer, now.seconds);
        Event { stamp, writer: self.writer, seq: self.next_seq - 1, at: now.seconds, day: now.day, action }
    }

    /// Adds events, which stay in memory until there is room to save them.
    pub fn append(&mut self, events: Vec<Event>) {
        self.notice_erasure();
        self.unsaved.extend(events.iter().cloned());
        self.log.add(events);
        self.save();
    }

    /// Adds all of the events or, if they do not fit, none. Returns those that were new.
    pub fn adopt(&mut self, events: Vec<Event>) -> Result<Vec<Event>, Full> {
        self.stop_skipping();
        let mut new = Log::new(0, events).events().to_vec();
        new.retain(|event| !self.log.contains(event));
        let mut written = Vec::new();
        for events in new.chunks(EVENTS_A_CHUNK) {
            match self.write(events) {
                Ok(key) => written.push(key),
                Err(full) => {
                    written.iter().for_each(|key| self.delete(key));
                    return Err(full);
                }
            }
        }
        self.log.add(new.clone());
        Ok(new)
    }

    /// Drops events for good. A chunk that holds some is replaced by one without them, if there is room.
    pub fn prune(&mut self, keep: &dyn Fn(&Event) -> bool) {
        for key in self.known_keys() {
            let Some(mut events) = self.read(key.clone()) else { continue };
            let before = events.len();
            events.retain(keep);
            if events.len() < before && (events.is_empty() || self.write(&events).is_ok()) {
                self.delete(&key);
            }
        }
        self.log.retain(keep);
        self.unsaved.retain(keep);
    }

    /// Saves what is only in memory, if there is room.
    pub fn save(&mut self) {
        let unsaved = std::mem::take(&mut self.unsaved);
        if !unsaved.is_empty() && self.write(&unsaved).is_err() {
            self.unsaved = unsaved;
        } else if self.small_keys().count() >= SMALL_CHUNKS_TO_JOIN {
            self.join_small_chunks();
        }
    }

    /// Makes the log what storage now holds, with what is still waiting to be saved.
    pub fn sync(&mut self) {
        let keys = self.stored_keys();
        let epoch = keys.iter().filter_map(|key| self.epoch_of(key)).max().unwrap_or(0);
        if epoch > self.log.epoch() {
            self.unsaved.clear();
        }
        if epoch != self.log.epoch() {
            self.log = Log::new(epoch, self.unsaved.clone());
        }
        let known = self.chunks.len();
        self.chunks.retain(|key, _| keys.contains(key));
        let has_lost_chunks = self.chunks.len() < known;
        let mut loaded = Vec::new();
        for key in keys.into_iter().filter(|key| !key.ends_with(START)) {
            let key_epoch = self.epoch_of(&key);
            if key_epoch.is_some_and(|key_epoch| key_epoch < epoch) {
                self.delete_if_readable(&key);
            } else if !self.chunks.contains_key(&key) {
                loaded.extend(self.read(key).unwrap_or_default());
            }
        }
        self.log.add(loaded);
        if has_lost_chunks {
            // Usually another tab has joined them, but the site's data may have been cleared.
            let mut kept = Log::new(0, self.events_in(&|chunk| !matches!(chunk, Chunk::Skipped { .. })));
            kept.add(self.unsaved.clone());
            self.log.retain(&|event| kept.contains(event));
        }
    }

    /// Starts a new, empty epoch, which a tab that still holds the old events cannot undo.
    pub fn reset(&mut self) -> Result<(), Full> {
        self.sync();
        let start = self.key(self.log.epoch().saturating_add(1), START);
        if self.storage.set(&start, "").is_err() {
            self.known_keys().iter().for_each(|key| self.delete_if_readable(key));
            self.storage.set(&start, "")?;
        }
        self.sync();
        Ok(())
    }

    /// A tab that slept through a reset, or a clearing of the site's data, must not write into the old epoch.
    fn notice_erasure(&mut self) {
        let epoch = self.log.epoch();
        let is_stored = |key: &String| self.storage.get(key).is_some();
        let landmark =
            if epoch > 0 { Some(self.key(epoch, START)) } else { self.chunks.keys().next().cloned() };
        if is_stored(&self.key(epoch.saturating_add(1), START)) || !landmark.iter().all(is_stored) {
            self.sync();
        }
    }

    fn join_small_chunks(&mut self) {
        let keys: Vec<String> = self.small_keys().cloned().collect();
        let events = keys.iter().filter_map(|key| self.read(key.clone())).flatten().collect();
        if let Ok(joined) = self.write(Log::new(0, events).events()) {
            keys.iter().filter(|&key| *key != joined).for_each(|key| self.delete_if_readable(key));
        }
    }

    fn small_keys(&self) -> impl Iterator<Item = &String> {
        self.chunks.iter().filter(|(_, chunk)| **chunk == Chunk::Small).map(|(key, _)| key)
    }

    fn read(&mut self, key: String) -> Option<Vec<Event>> {
        let Some(sealed) = self.storage.get(&key) else {
            self.chunks.remove(&key);
            return None;
        };
        let events = chunk::unpack(&sealed);
        self.chunks.insert(
            key,
            events.as_ref().map_or_else(|&cause| Chunk::Unreadable(cause), |events| size_of(&sealed, events)),
        );
        events.ok()
    }

    fn write(&mut self, events: &[Event]) -> Result<String, Full> {
        let sealed = chunk::pack(events);
        let mut key = self.key(self.log.epoch(), &envelope::checksum(sealed.as_bytes()));
        // Other contents under this name are a damaged copy, which is kept.
        while self.storage.get(&key).is_some_and(|stored| stored != sealed) {
            key.push('+');
        }
        self.storage.set(&key, &sealed)?;
        self.chunks.insert(key.clone(), size_of(&sealed, events));
        Ok(key)
    }

    fn delete_if_readable(&mut self, key: &str) {
        if matches!(self.chunks.get(key), None | Some(Chunk::Skipped { .. })) {
            self.read(key.into());
        }
        if matches!(self.chunks.get(key), Some(Chunk::Small | Chunk::Large(_))) {
            self.delete(key);
        }
    }

    fn delete(&mut self, key: &str) {
        self.storage.remove(key);
        self.chunks.remove(key);
    }

    fn key(&self, epoch: u32, name: &str) -> String {
        format!("{}{epoch}:{name}", self.prefix)
    }

    fn epoch_of(&self, key: &str) -> Option<u32> {
        key.strip_prefix(&self.prefix)?.split_once(':')?.0.parse().ok()
    }
}

fn size_of(sealed: &str, events: &[Event]) -> Chunk {
    if sealed.len() < SMALL_CHARACTERS {
        Chunk::Small
    } else {
        Chunk::Large(events.iter().map(Event::order).max().unwrap_or_default())
    }
}
