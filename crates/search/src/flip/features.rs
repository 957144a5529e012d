//! The network's inputs: the state of every four-cell window, a few counts of the whole board, and
//! the neighbourhood of every cell.

use std::marker::PhantomData;
use std::ops::Range;

use sixfold_rules::Shape;
use sixfold_rules::flip::{Bitboard, Board, Geometry};

use super::counts::{COUNT_RANGES, counts};
use super::kernel::Kernel;
use super::neighbourhoods::{self, NEIGHBOURHOODS};
use super::threats::{NeighbourCounts, Threats};

/// A window's four cells are each vacant, ours, theirs or a hole.
pub const WINDOW_STATES: usize = 256;

/// Room for the windows and the counts of either board.
const MOST_COARSE: usize = 68;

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
    inputs_before_count(shape, COUNT_RANGES.len()) + NEIGHBOURHOODS
}

/// The number of inputs of the windows and of the first few counts.
pub const fn inputs_before_count(shape: Shape, count: usize) -> usize {
    match count.checked_sub(1) {
        Some(last) => inputs_before_count(shape, last) + COUNT_RANGES[last],
        None => window_count(shape) * WINDOW_STATES,
    }
}

/// The inputs that are active on one board. All are below [`input_count`].
pub struct Inputs<G> {
    /// Those of the windows, and then of the counts.
    coarse: [u16; MOST_COARSE],
    /// The neighbourhood at each bit of a bitboard.
    neighbourhoods: [u16; 64],
    geometry: PhantomData<G>,
}

impl<G: Geometry> Inputs<G> {
    /// The windows and counts are added up four at a time.
    pub(super) const COARSE_GROUPS: usize = {
        let count = window_count(G::SHAPE) + COUNT_RANGES.len();
        assert!(count.is_multiple_of(4));
        count / 4
    };
    /// A bitboard's cells lie within a square of this many bits a side. Each column is a group.
    pub(super) const COLUMNS: usize = if G::SHAPE.is_hex() { 8 } else { 7 };

    /// Works them out.
    #[inline(always)]
    pub fn of(cpu: impl Kernel, board: &Board<G>) -> Self {
        let threats = Threats::both::<G>(board.ours(), board.theirs(), board.vacant());
        let room = NeighbourCounts::of::<G>(board.vacant());
        let mut coarse = windows(board);
        let mut first = const { window_count(G::SHAPE) } * WINDOW_STATES;
        let counts = counts(board, &threats, room);
        for index in 0..COUNT_RANGES.len() {
            let count = (counts[index] as usize).min(COUNT_RANGES[index] - 1);
            coarse[const { window_count(G::SHAPE) } + index] = (first + count) as u16;
            first += COUNT_RANGES[index];
        }
        let neighbourhoods = cpu.transpose(neighbourhoods::planes(board, &threats, room));
        Self { coarse, neighbourhoods, geometry: PhantomData }
    }

    /// Its windows are far apart, since those that overlap have like weights and would saturate.
    #[inline(always)]
    pub(super) fn coarse_group(&self, group: usize) -> impl Iterator<Item = usize> {
        (0..4).map(move |place| self.coarse[place * Self::COARSE_GROUPS + group].into())
    }

    #[inline(always)]
    pub(super) fn column(&self, column: usize) -> impl Iterator<Item = usize> {
        let first = const { inputs_before_count(G::SHAPE, COUNT_RANGES.len()) };
        (0..Self::COLUMNS)
            .map(move |row| first + usize::from(self.neighbourhoods[8 * row + column]))
    }

    /// Every one of them.
    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = usize> {
        let coarse = self.coarse[..4 * Self::COARSE_GROUPS].iter().map(|&input| input.into());
        coarse.chain((0..Self::COLUMNS).flat_map(|column| self.column(column)))
    }
}

/// The input of each window, and room for those of the counts.
#[inline(always)]
fn windows<G: Geometry>(board: &Board<G>) -> [u16; MOST_COARSE] {
    let planes = [board.ours() | board.holes(), board.theirs() | board.holes()];
    let (mut inputs, mut window) = ([0; MOST_COARSE], 0);
    let mut upper = nibbles::<G>(planes, 0);
    macro_rules! rows {
        // Spelt out so that every shift and offset becomes a constant.
        ($($row:literal)+) => {$(
            if $row + 1 < G::SHAPE.rows() {
                let lower = nibbles::<G>(planes, $row + 1);
                let columns = std::mem::replace(&mut upper, lower) | lower << 2;
                for column in window_columns(G::SHAPE, $row) {
                    let state = (columns >> (4 * column)) as usize % WINDOW_STATES;
                    inputs[window] = (window * WINDOW_STATES + state) as u16;
                    window += 1;
                }
            }
        )+};
    }
    rows!(0 1 2 3 4 5 6 7);
    inputs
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
