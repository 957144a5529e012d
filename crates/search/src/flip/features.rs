//! The network's inputs: the state of every four-cell window, and a few counts of the whole board.

use std::ops::Range;

use sixfold_rules::Shape;
use sixfold_rules::flip::{Bitboard, Board, Geometry};

use super::threats::Threats;

/// A window's four cells are each vacant, ours, theirs or a hole.
pub const WINDOW_STATES: usize = 256;

/// The number of values that each of [`counts`] can take.
const COUNT_RANGES: [usize; 9] = [64, 64, 32, 32, 81, 81, 64, 16, 16];

/// The most inputs that are active at once, on either board.
pub const MOST_ACTIVE: usize = 64;

/// The first columns of the windows that span `row` and the next. On a hex board a window is a
/// rhombus, or at the slanted edges a triangle.
#[inline(always)]
const fn window_columns(shape: Shape, row: usize) -> Range<usize> {
    shape.columns(row).start..shape.columns(row + 1).end - 1
}

/// The number of windows on a board. Their inputs come first.
pub const fn window_count(shape: Shape) -> usize {
    let (mut count, mut row) = (0, 0);
    while row + 1 < shape.rows() {
        count += window_columns(shape, row).end - window_columns(shape, row).start;
        row += 1;
    }
    count
}

/// The number of inputs on a board.
pub const fn input_count(shape: Shape) -> usize {
    let (mut count, mut index) = (window_count(shape) * WINDOW_STATES, 0);
    while index < COUNT_RANGES.len() {
        count += COUNT_RANGES[index];
        index += 1;
    }
    count
}

/// Hands each active input to `visit`. All are below [`input_count`].
#[inline(always)]
pub fn for_each_input<G: Geometry>(board: &Board<G>, mut visit: impl FnMut(usize)) {
    let planes = [board.ours() | board.holes(), board.theirs() | board.holes()];
    let mut first = 0;
    let mut upper = nibbles::<G>(planes, 0);
    macro_rules! rows {
        // Spelt out so that every shift and offset becomes a constant.
        ($($row:literal)+) => {$(
            if $row + 1 < G::SHAPE.rows() {
                let lower = nibbles::<G>(planes, $row + 1);
                let columns = std::mem::replace(&mut upper, lower) | lower << 2;
                for column in window_columns(G::SHAPE, $row) {
                    visit(first + (columns >> (4 * column)) as usize % WINDOW_STATES);
                    first += WINDOW_STATES;
                }
            }
        )+};
    }
    rows!(0 1 2 3 4 5 6 7);
    let counts = counts(board);
    for index in 0..COUNT_RANGES.len() {
        visit(first + (counts[index] as usize).min(COUNT_RANGES[index] - 1));
        first += COUNT_RANGES[index];
    }
}

/// A row with four bits to a column, of which the low two hold the planes' bits.
#[inline(always)]
fn nibbles<G: Geometry>([low, high]: [Bitboard; 2], row: usize) -> u64 {
    static SPREAD: [u64; 512] = {
        let mut table = [0; 512];
        let mut bits = 1;
        while bits < table.len() {
            table[bits] = table[bits / 2] << 4 | bits as u64 & 1;
            bits += 1;
        }
        table
    };
    let columns = G::SHAPE.columns(row);
    let mask = (1 << (columns.end - columns.start)) - 1;
    let spread = |plane: Bitboard| {
        SPREAD[((plane.0 >> G::ROW_STARTS[row]) as usize & mask) << columns.start]
    };
    spread(low) | spread(high) << 1
}

/// What no window can see: material, and threats that span five cells.
#[inline(always)]
fn counts<G: Geometry>(board: &Board<G>) -> [u32; COUNT_RANGES.len()] {
    let [us, them] = Threats::both::<G>(board.ours(), board.theirs(), board.vacant());
    [
        (32 + board.ours().len()).saturating_sub(board.theirs().len()),
        board.vacant().len(),
        us.victims.len(),
        them.victims.len(),
        best_flips(&us),
        best_flips(&them),
        8 * big_targets(&us) + big_targets(&them),
        (us.reach & !them.reach).len(),
        (them.reach & !us.reach).len(),
    ]
}

/// The most flips by a clone and by a jump, as one number.
#[inline(always)]
fn best_flips(side: &Threats) -> u32 {
    9 * side.flips.highest(side.clones) + side.flips.highest(side.reach & !side.clones)
}

#[inline(always)]
fn big_targets(side: &Threats) -> u32 {
    (side.reach & side.flips.at_least_three()).len().min(7)
}
