//! The transposition table, which threads share without locks.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use sixfold_rules::flip::{Action, Board, Geometry};

use super::score::{Score, Window};

/// A hash of all that decides a position's score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key(u64);

impl Key {
    /// Below this many quiet plies the draw is too far off to tell positions apart.
    const DRAW_IN_SIGHT: u8 = 40;

    /// Two wide multiplications cost less than keeping a Zobrist key through every flip.
    #[inline(always)]
    pub fn of<G: Geometry>(board: &Board<G>) -> Self {
        let fold = |left: u64, right: u64| {
            let product = u128::from(left) * u128::from(right);
            product as u64 ^ (product >> 64) as u64
        };
        let rules =
            u64::from(board.quiet_plies().max(Self::DRAW_IN_SIGHT)) * 2 + board.blocked() as u64;
        let stones =
            fold(board.ours().0 ^ 0x9e37_79b9_7f4a_7c15, board.theirs().0 ^ 0xc2b2_ae3d_27d4_eb4f);
        Self(fold(stones ^ rules, board.vacant().0 ^ 0xd6e8_feb8_6659_fd93))
    }

    /// A slot among `count`, from the high bits.
    #[inline(always)]
    pub fn slot(self, count: usize) -> usize {
        ((u128::from(self.0) * count as u128) >> 64) as usize
    }

    #[inline(always)]
    fn check(self) -> u64 {
        self.0 & CHECK_MASK
    }

    /// The 32 bits that have the least say in the slot.
    #[inline(always)]
    pub fn long_check(self) -> u32 {
        self.0 as u32
    }
}

/// How a stored score relates to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    Upper = 1,
    Lower = 2,
    Exact = 3,
}

impl Bound {
    #[inline(always)]
    pub fn of(score: Score, window: Window) -> Self {
        match score {
            _ if score >= window.beta => Self::Lower,
            _ if score <= window.alpha => Self::Upper,
            _ => Self::Exact,
        }
    }
}

/// What an earlier visit found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// A pass where no move is known. After a collision it may be illegal.
    pub action: Action,
    pub score: Score,
    pub bound: Bound,
    pub depth: i32,
}

impl Entry {
    /// The stored move, if it can be made.
    #[inline(always)]
    pub fn hint<G: Geometry>(&self, board: &Board<G>) -> Option<Action> {
        board.allows(self.action).then_some(self.action)
    }

    /// Whether the score answers a search with this window.
    #[inline(always)]
    pub fn settles(&self, window: Window) -> bool {
        self.bound == Bound::Exact || self.bound == Bound::of(self.score, window)
    }
}

// An entry is one word, so no thread ever sees half of one. These are its fields' lowest bits.
const CHECK_MASK: u64 = (1 << ACTION) - 1;
const ACTION: u32 = 24;
const BOUND: u32 = 36;
const AGE: u32 = 38;
const DEPTH: u32 = 41;
const SCORE: u32 = 48;

pub struct Table {
    slots: Box<[AtomicU64]>,
    age: u64,
}

impl Table {
    pub fn with_megabytes(megabytes: usize) -> Self {
        Self::with_slots(megabytes.clamp(1, 4096) * ((1 << 20) / size_of::<u64>()))
    }

    /// Zeroed pages come from the system as they are touched, so a large table is cheap to make.
    pub fn with_slots(count: usize) -> Self {
        let slots = bytemuck::zeroed_slice_box(count);
        #[cfg(target_os = "linux")]
        ask_for_huge_pages(&slots);
        Self { slots, age: 0 }
    }

    pub fn slot_count(&self) -> usize {
        self.slots.len()
    }

    pub fn clear(&mut self) {
        self.slots.iter_mut().for_each(|slot| *slot.get_mut() = 0);
    }

    /// Lets a new search overwrite what earlier ones stored.
    pub fn grow_older(&mut self) {
        self.age = (self.age + 1) % 8;
    }

    #[inline(always)]
    fn slot(&self, key: Key) -> &AtomicU64 {
        &self.slots[key.slot(self.slots.len())]
    }

    /// Starts loading an entry that is about to be probed.
    #[inline(always)]
    pub fn prefetch(&self, key: Key) {
        #[cfg(target_arch = "x86_64")]
        // SAFETY: every x86-64 processor has SSE, and a prefetch changes no state.
        unsafe {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            _mm_prefetch::<_MM_HINT_T0>(self.slot(key).as_ptr().cast());
        }
        #[cfg(not(target_arch = "x86_64"))]
        let _ = key;
    }

    #[inline(always)]
    pub fn probe(&self, key: Key, ply: usize) -> Option<Entry> {
        let word = self.slot(key).load(Relaxed);
        let bound = match word >> BOUND & 3 {
            _ if word & CHECK_MASK != key.check() => return None,
            0 => return None,
            1 => Bound::Upper,
            2 => Bound::Lower,
            _ => Bound::Exact,
        };
        let (action, score) = (
            Action::from_index((word >> ACTION) as usize),
            Score::unpack((word >> SCORE) as i16, ply),
        );
        Some(Entry { action, score, bound, depth: depth_of(word) })
    }

    /// Stores an entry, unless this search has put a much deeper one in its slot.
    #[inline(always)]
    pub fn store(&self, key: Key, ply: usize, entry: Entry) {
        const DEPTH_WORTH_KEEPING: i32 = 4;
        let slot = self.slot(key);
        let old = slot.load(Relaxed);
        let is_precious =
            old >> AGE & 7 == self.age && depth_of(old) >= entry.depth + DEPTH_WORTH_KEEPING;
        if is_precious && entry.bound != Bound::Exact {
            return;
        }
        let word = key.check()
            | (entry.action.index() as u64) << ACTION
            | (entry.bound as u64) << BOUND
            | self.age << AGE
            | (entry.depth.min(127) as u64) << DEPTH
            | u64::from(entry.score.pack(ply) as u16) << SCORE;
        slot.store(word, Relaxed);
    }
}

#[inline(always)]
fn depth_of(word: u64) -> i32 {
    (word >> DEPTH & 127) as i32
}

/// Probes land all over the table, so with small pages most of them also miss the TLB.
#[cfg(target_os = "linux")]
fn ask_for_huge_pages(slots: &[AtomicU64]) {
    const HUGE_PAGE: usize = 2 << 20;
    let aligned = slots.get(slots.as_ptr().align_offset(HUGE_PAGE)..).unwrap_or_default();
    let bytes = size_of_val(aligned) / HUGE_PAGE * HUGE_PAGE;
    if bytes > 0 {
        // SAFETY: the range lies inside `slots`, and this advice leaves its contents as they are.
        // If the system declines, the table is only slower.
        unsafe { libc::madvise(aligned.as_ptr().cast_mut().cast(), bytes, libc::MADV_HUGEPAGE) };
    }
}
