//! The transposition table: bounds on the scores of positions, shared by threads without locks.
//!
//! A key picks a bucket of two entries. An entry always identifies its key in full, so a small
//! table is slower than a large one but just as exact.
//!
//! ```text
//! narrow, one word:    | low 45 bits of the key | work 5 | upper 7 | lower 7 |
//! wide, three words:   | version 45             | work 5 | upper 7 | lower 7 |  key  |  key  |
//! ```
//!
//! Two keys with the same low 45 bits scramble to numbers at least 2^45 apart. With 2^(bits − 45)
//! buckets or more they never share one, and entries are narrow. A wide entry's version is odd
//! while it is being written, and a reader who sees it change takes the entry as missing.

use std::io;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU64, fence};

use super::machine::Memory;
use super::word::Word;

const TAG_BITS: u32 = 45;
const DATA_BITS: u32 = 64 - TAG_BITS;
const VERSION: u64 = 1 << DATA_BITS;
const DATA: u64 = VERSION - 1;

/// The least and the most that a score can be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Bounds {
    pub lower: i32,
    pub upper: i32,
}

impl Bounds {
    /// Wider than any score. It is stored as zero, so a blank entry claims nothing.
    pub(super) const UNKNOWN: Self = Self { lower: -64, upper: 64 };

    /// The bound that tells whether the score reaches `target`, if one does.
    #[inline(always)]
    pub(super) fn decide(self, target: i32) -> Option<i32> {
        if self.lower >= target {
            Some(self.lower)
        } else {
            (self.upper < target).then_some(self.upper)
        }
    }

    #[inline(always)]
    fn unpack(entry: u64) -> Self {
        Self { lower: (entry & 127) as i32 - 64, upper: 64 - (entry >> 7 & 127) as i32 }
    }

    /// An entry's data for these bounds, found in `nodes` nodes, and what the data `old` held.
    #[inline(always)]
    fn pack(self, nodes: u64, old: u64) -> u64 {
        let lower = ((self.lower + 64) as u64).max(old & 127);
        let upper = ((64 - self.upper) as u64).max(old >> 7 & 127);
        let work = u64::from((nodes | 1).ilog2() + 1).clamp(work(old), 31);
        work << 14 | upper << 7 | lower
    }
}

#[inline(always)]
fn work(entry: u64) -> u64 {
    entry >> 14 & 31
}

pub(super) struct Table {
    memory: Memory,
    buckets: u64,
    entry_words: usize,
}

/// A key, and where its bucket starts.
#[derive(Clone, Copy)]
pub(super) struct Slot<W> {
    key: W,
    index: usize,
}

impl<W> Slot<W> {
    /// A number that different keys seldom share.
    #[inline(always)]
    pub(super) fn fingerprint(&self) -> u64 {
        self.index as u64 / 2 + 1
    }
}

impl Table {
    pub(super) fn new(bytes: usize, key_bits: u32) -> io::Result<Self> {
        let narrow = key_bits <= TAG_BITS + (bytes / 16).ilog2();
        let entry_words = if narrow { 1 } else { 3 };
        let buckets = (bytes / 16 / entry_words) as u64;
        Ok(Self { memory: Memory::new(bytes)?, buckets, entry_words })
    }

    /// Finds the bucket of a key, and starts to fetch it.
    #[inline(always)]
    pub(super) fn slot<W: Word>(&self, key: W, key_bits: u32) -> Slot<W> {
        let bucket = (u128::from(key.scramble(key_bits)) * u128::from(self.buckets)) >> 64;
        let index = bucket as usize * 2 * self.entry_words;
        self.memory.prefetch(index);
        Slot { key, index }
    }

    #[inline(always)]
    pub(super) fn get<W: Word>(&self, slot: Slot<W>) -> Bounds {
        let [(_, first), (_, second)] = self.read(slot);
        Bounds::unpack(first.unwrap_or(0).max(second.unwrap_or(0)))
    }

    /// Adds to the key's entry, or else replaces the entry that took less work.
    #[inline(always)]
    pub(super) fn put<W: Word>(&self, slot: Slot<W>, bounds: Bounds, nodes: u64) {
        let entries @ [(a, in_a), (b, in_b)] = self.read(slot);
        let way = usize::from(in_a.is_none() & (in_b.is_some() | (work(b) < work(a))));
        let (head, old) = entries[way];
        let (key, data) = (slot.key.into(), bounds.pack(nodes, old.unwrap_or(0)));
        let entry = &self.memory.words()[slot.index + way * self.entry_words..];
        if self.entry_words == 1 {
            entry[0].store((key as u64) << DATA_BITS | data, Relaxed);
        } else {
            write_wide(entry, head, key, data);
        }
    }

    /// The first word of both entries, each with its data if the entry is for this key.
    #[inline(always)]
    fn read<W: Word>(&self, slot: Slot<W>) -> [(u64, Option<u64>); 2] {
        let (words, key) = (self.memory.words(), slot.key.into());
        if self.entry_words == 1 {
            let bucket = &words[slot.index..slot.index + 2];
            [read_narrow(&bucket[0], key), read_narrow(&bucket[1], key)]
        } else {
            [read_wide(&words[slot.index..], key), read_wide(&words[slot.index + 3..], key)]
        }
    }
}

#[inline(always)]
fn read_narrow(entry: &AtomicU64, key: u128) -> (u64, Option<u64>) {
    let head = entry.load(Relaxed);
    let data = head ^ (key as u64) << DATA_BITS;
    (head, (data <= DATA).then_some(data))
}

fn read_wide(entry: &[AtomicU64], key: u128) -> (u64, Option<u64>) {
    let head = entry[0].load(Acquire);
    let found = u128::from(entry[1].load(Relaxed)) << 64 | u128::from(entry[2].load(Relaxed));
    fence(Acquire);
    let whole = head & VERSION == 0 && entry[0].load(Relaxed) == head;
    (head, (whole && found == key).then_some(head & DATA))
}

/// Writes the entry whose first word was `head`, unless another thread has got to it since.
fn write_wide(entry: &[AtomicU64], head: u64, key: u128, data: u64) {
    let locked = head | VERSION;
    if head != locked && entry[0].compare_exchange(head, locked, Acquire, Relaxed).is_ok() {
        fence(Release);
        entry[1].store((key >> 64) as u64, Relaxed);
        entry[2].store(key as u64, Relaxed);
        entry[0].store(locked.wrapping_add(VERSION) & !DATA | data, Release);
    }
}
