//! The solver's transposition table.

use super::ending::Cells;

/// Beyond any margin.
pub const INFINITY: i32 = 10_000;
const FIRST_BUCKETS: usize = 256;
/// An entry's place implies these bits of its key, so they hold its number of vacancies instead.
const SIZE_MASK: u64 = FIRST_BUCKETS as u64 - 1;
/// The last doubling may hold half as much again for a moment.
const MAX_BYTES: usize = 16 << 20;

/// What is known of the points that the mover will gain on the opponent from here on.
#[derive(Clone, Copy)]
pub struct Bounds {
    pub lower: i32,
    pub upper: i32,
    /// The best turn found, or no cells.
    pub best: Cells,
}

#[derive(Clone, Copy, Default)]
struct Entry {
    key_and_size: u64,
    lower: i16,
    upper: i16,
    best: Cells,
}

/// The largest ending that has come here, and the latest.
type Bucket = [Entry; 2];

/// It doubles as it fills, since clearing a large table takes longer than most endings do.
pub struct Table {
    buckets: Vec<Bucket>,
    writes: usize,
}

impl Table {
    pub fn new() -> Self {
        Self { buckets: vec![Bucket::default(); FIRST_BUCKETS], writes: 0 }
    }

    #[inline]
    pub fn get(&self, key: u64) -> Bounds {
        let bucket = &self.buckets[index(key, self.buckets.len())];
        match bucket.iter().find(|entry| entry.key_and_size ^ key <= SIZE_MASK) {
            Some(&Entry { lower, upper, best, .. }) => {
                Bounds { lower: lower.into(), upper: upper.into(), best }
            }
            None => Bounds { lower: -INFINITY, upper: INFINITY, best: 0 },
        }
    }

    #[inline]
    pub fn put(&mut self, key: u64, vacancies: u32, Bounds { lower, upper, best }: Bounds) {
        self.writes += 1;
        if self.writes > self.buckets.len() && size_of_val(&self.buckets[..]) < MAX_BYTES {
            self.double();
        }
        let (index, size) = (index(key, self.buckets.len()), u64::from(vacancies));
        let key_and_size = key & !SIZE_MASK | size;
        let entry = Entry { key_and_size, lower: lower as i16, upper: upper as i16, best };
        let [largest, latest] = &mut self.buckets[index];
        if largest.key_and_size == key_and_size {
            *largest = entry;
        } else if size >= largest.key_and_size & SIZE_MASK {
            *latest = std::mem::replace(largest, entry);
        } else {
            *latest = entry;
        }
    }

    #[cold]
    fn double(&mut self) {
        let new_bit = self.buckets.len();
        self.buckets.extend_from_within(..);
        for (place, bucket) in self.buckets.iter_mut().enumerate() {
            for entry in bucket {
                if (entry.key_and_size as usize ^ place) & new_bit != 0 {
                    *entry = Entry::default();
                }
            }
        }
    }
}

fn index(key: u64, buckets: usize) -> usize {
    key as usize & (buckets - 1)
}
