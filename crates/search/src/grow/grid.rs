//! The cells of a board, numbered without gaps, and who lies next to whom.

use std::sync::OnceLock;

use sixfold_rules::{Cell, Shape};

/// More than any board has cells.
pub(super) const SPOTS: usize = 512;
/// More than the size of any board.
const SIZES: usize = 32;

/// The steps in rows and columns to a cell's neighbours, going round.
const HEX_STEPS: [(isize, isize); 6] = [(0, 1), (1, 1), (1, 0), (0, -1), (-1, -1), (-1, 0)];
const SQUARE_STEPS: [(isize, isize); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

/// A cell, by its place in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot(u16);

impl Spot {
    /// Stands for a neighbour beyond the edge. It is never vacant.
    pub(super) const OUTSIDE: Self = Self(SPOTS as u16 - 1);

    /// The place in reading order, from 0.
    #[inline(always)]
    pub fn index(self) -> usize {
        // The remainder changes nothing, but spares a table of `SPOTS` entries its bounds check.
        usize::from(self.0) % SPOTS
    }
}

/// One of the rotations and reflections of a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Symmetry(usize);

impl Symmetry {
    /// The symmetry with this number. Counting on goes through all of a board's, again and again.
    pub fn nth(number: u64) -> Self {
        // Both 8 and 12 divide 24.
        Self((number % 24) as usize)
    }

    pub(super) fn is_reflection(self) -> bool {
        self.0 % 2 == 1
    }

    /// Where each direction comes from when the board is turned. A square uses the first four.
    pub(super) fn directions(self, shape: Shape) -> [usize; 6] {
        let (ring, turns) = (shape.symmetries() / 2, self.0 / 2);
        std::array::from_fn(|direction| match direction {
            _ if direction >= ring => direction,
            _ if self.is_reflection() => (turns + ring - direction) % ring,
            _ => (turns + direction) % ring,
        })
    }
}

/// The geometry of one shape of board.
pub(super) struct Grid {
    pub shape: Shape,
    /// In reading order.
    cells: Vec<Cell>,
    neighbours: Vec<[Spot; 6]>,
    /// The centres of the cells, across and down, with neighbours 1 apart.
    pub centres: [Vec<f32>; 2],
    /// Each cell's place when the rows lie end to end, with one length and a gap after each.
    places: Vec<u16>,
    /// How many such places the board takes up.
    pub slots: usize,
    /// The steps from a place to its neighbours'.
    pub steps: Vec<isize>,
}

impl Grid {
    pub fn of(shape: Shape) -> &'static Self {
        static GRIDS: [[OnceLock<Grid>; SIZES]; 2] =
            [const { [const { OnceLock::new() }; SIZES] }; 2];
        GRIDS[usize::from(shape.is_hex())][usize::from(shape.size())]
            .get_or_init(|| Self::new(shape))
    }

    fn new(shape: Shape) -> Self {
        let cells: Vec<Cell> = shape.cells().collect();
        let places: Vec<_> = cells.iter().filter_map(|&cell| shape.locate(cell)).collect();
        let steps = if shape.is_hex() { &HEX_STEPS[..] } else { &SQUARE_STEPS };
        let ring = |&(row, column): &(usize, usize)| {
            std::array::from_fn(|direction| {
                let found = steps.get(direction).and_then(|&(down, across)| {
                    let next = (row.wrapping_add_signed(down), column.wrapping_add_signed(across));
                    places.binary_search(&next).ok()
                });
                found.map_or(Spot::OUTSIDE, |index| Spot(index as u16))
            })
        };
        let centres = cells.iter().filter_map(|&cell| shape.centre(cell));
        let (xs, ys) = centres.map(|(x, y)| (x as f32, y as f32)).unzip();
        let stride = shape.rows() + 1;
        Self {
            neighbours: places.iter().map(ring).collect(),
            places: places.iter().map(|(row, column)| (row * stride + column) as u16).collect(),
            slots: shape.rows() * stride,
            steps: steps
                .iter()
                .map(|(down, across)| down * stride.cast_signed() + across)
                .collect(),
            shape,
            cells,
            centres: [xs, ys],
        }
    }

    #[inline(always)]
    pub fn slot(&self, spot: Spot) -> usize {
        self.places[spot.index()].into()
    }

    pub fn spots(&self) -> impl ExactSizeIterator<Item = Spot> + use<> {
        (0..self.cells.len() as u16).map(Spot)
    }

    #[inline(always)]
    pub fn neighbours(&self, spot: Spot) -> &[Spot; 6] {
        &self.neighbours[spot.index()]
    }

    pub fn cells(&self, spots: &[Spot]) -> Vec<Cell> {
        spots.iter().map(|spot| self.cells[spot.index()]).collect()
    }

    /// The spots of those cells that are on the board.
    pub fn find(&self, cells: impl IntoIterator<Item = Cell>) -> Vec<Spot> {
        let spot = |cell| {
            let place = self.shape.locate(cell);
            self.cells.binary_search_by_key(&place, |&known| self.shape.locate(known)).ok()
        };
        cells.into_iter().filter_map(spot).map(|index| Spot(index as u16)).collect()
    }
}
