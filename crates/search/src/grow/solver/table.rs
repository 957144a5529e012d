//! The solver's transposition table.

use super::ending::{Cells, MAX_CELLS};

/// Beyond any margin.
pub const INFINITY: i32 = 10_000;

/// What is known of the points that the mover will gain on the opponent from here on.
#[derive(Clone, Copy)]
pub struct Bounds {
    pub lower: i32,
    pub upper: i32,
    /// The best turn found, or no cells.
    pub best: Cells,
}

/// A key and packed [`Bounds`]. Plain zeros let the system hand out the memory untouched.
type Entry = [u64; 2];

/// Pairs of entries: the first keeps the largest ending that it has seen, the second the latest.
pub struct Table(Vec<[Entry; 2]>);

impl Table {
    /// At most 32 MiB.
    pub fn new(entries: u64) -> Self {
        Self(vec![[[0; 2]; 2]; (entries / 2).clamp(64, 1 << 20).next_power_of_two() as usize])
    }

    fn index(&self, key: u64) -> usize {
        (key >> 32) as usize & (self.0.len() - 1)
    }

    #[inline]
    pub fn get(&self, key: u64) -> Bounds {
        match self.0[self.index(key)].iter().find(|entry| entry[0] == key) {
            Some(&[_, data]) => Bounds {
                lower: (data as i16).into(),
                upper: ((data >> 16) as i16).into(),
                best: (data >> 32) as Cells & ((1 << MAX_CELLS) - 1),
            },
            None => Bounds { lower: -INFINITY, upper: INFINITY, best: 0 },
        }
    }

    #[inline]
    pub fn put(&mut self, key: u64, vacancies: u32, Bounds { lower, upper, best }: Bounds) {
        let (index, size) = (self.index(key), u64::from(vacancies));
        let bounds = u64::from(lower as u16) | u64::from(upper as u16) << 16;
        let [largest, latest] = &mut self.0[index];
        let takes_first = largest[0] == key || size >= largest[1] >> SIZE_SHIFT;
        *(if takes_first { largest } else { latest }) =
            [key, bounds | u64::from(best) << 32 | size << SIZE_SHIFT];
    }
}

/// Where the number of vacancies sits in an entry's data, above the cells of the best turn.
const SIZE_SHIFT: usize = 32 + MAX_CELLS;
