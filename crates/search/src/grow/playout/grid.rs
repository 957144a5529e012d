//! The board as a line of bytes, in which each neighbour is a fixed step away.

use std::ops::{Index, IndexMut};

use sixfold_rules::cpu::Cpu;
use sixfold_rules::{Cell, Shape};

use super::lanes::{Lanes, WIDTH};

/// One more than the highest [`Spot`].
pub const SPOTS: usize = 1024;
/// The most vectors that a board takes: base 13 has 25 rows of 25.
pub const MAX_BLOCKS: usize = 20;
/// The most zones that a board has, rounded up to whole vectors.
pub const MAX_ZONES: usize = 72;
/// The cells along the side of a zone.
const ZONE_SIDE: usize = 3;

/// A place on the line. Those beyond any board name options that are not cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot(pub u16);

impl Spot {
    /// Ends a chain of cells.
    pub const NONE: Self = Self(0);
    const FIRST_SKIP: u16 = 768;

    /// The option of leaving a group without a stone.
    pub fn skip(group: u8) -> Self {
        Self(Self::FIRST_SKIP + u16::from(group))
    }

    pub fn is_skip(self) -> bool {
        self.0 >= Self::FIRST_SKIP
    }

    /// The remainder spares every look-up a bounds check.
    #[inline(always)]
    pub fn index(self) -> usize {
        usize::from(self.0) % SPOTS
    }

    #[inline(always)]
    pub(super) fn step(self, step: i16) -> Self {
        Self(self.0.wrapping_add_signed(step))
    }

    /// The first cell of a vector. One vector of margin comes before the board.
    #[inline(always)]
    pub(super) fn of_block(block: usize) -> Self {
        Self(((block + 1) * WIDTH) as u16)
    }
}

/// A byte for each spot.
#[derive(Clone)]
#[repr(align(64))]
pub struct Plane(pub [u8; SPOTS + 2 * WIDTH]);

impl Default for Plane {
    fn default() -> Self {
        Self([0; _])
    }
}

impl Plane {
    #[inline(always)]
    pub(super) fn load<C: Cpu>(&self, cpu: C, first: Spot) -> Lanes<C> {
        Lanes::new(cpu, *self.0[first.index()..].first_chunk().expect("a plane has a margin"))
    }

    #[inline(always)]
    pub(super) fn store<C>(&mut self, first: Spot, lanes: Lanes<C>) {
        *self.0[first.index()..].first_chunk_mut().expect("a plane has a margin") = lanes.bytes;
    }
}

impl Index<Spot> for Plane {
    type Output = u8;

    #[inline(always)]
    fn index(&self, spot: Spot) -> &u8 {
        &self.0[spot.index()]
    }
}

impl IndexMut<Spot> for Plane {
    #[inline(always)]
    fn index_mut(&mut self, spot: Spot) -> &mut u8 {
        &mut self.0[spot.index()]
    }
}

/// What never changes about a board.
pub struct Grid {
    pub shape: Shape,
    /// Every cell in reading order.
    pub cells: Vec<(Cell, Spot)>,
    /// The steps to a cell's neighbours, in order around it. Square boards repeat two.
    pub(super) steps: [i16; 6],
    pub(super) stride: i16,
    pub(super) blocks: usize,
    /// The distance to the edge, up to 3.
    pub(super) edge: Plane,
    /// The small patch of the board that each cell is in.
    pub zone: Plane,
    /// Each zone's row and column, in cells.
    pub zones: Vec<(i32, i32)>,
}

impl Grid {
    pub fn new(shape: Shape) -> Self {
        // Rows must not touch end to end. A hexagon's cut corners already keep them apart.
        let stride = (shape.rows() + usize::from(!shape.is_hex())) as i16;
        let steps = if shape.is_hex() {
            [1, stride + 1, stride, -1, -stride - 1, -stride]
        } else {
            [1, stride, -1, -stride, 1, stride]
        };
        let blocks = (shape.rows() * stride as usize).div_ceil(WIDTH);
        let (cells, zones, edge, zone) = Default::default();
        let mut grid = Self { shape, cells, steps, stride, blocks, edge, zone, zones };
        for row in 0..shape.rows() {
            for (column, cell) in shape.columns(row).zip(shape.row(row)) {
                grid.add(cell, row, column);
            }
        }
        grid
    }

    fn add(&mut self, cell: Cell, row: usize, column: usize) {
        let spot = self.spot_at(row, column);
        self.cells.push((cell, spot));
        let columns = self.shape.columns(row);
        let last = self.shape.rows() - 1;
        let edge = row.min(last - row).min(column - columns.start).min(columns.end - 1 - column);
        self.edge[spot] = edge.min(3) as u8;
        let corner = ((row - row % ZONE_SIDE) as i32, (column - column % ZONE_SIDE) as i32);
        let known = self.zones.iter().rposition(|&zone| zone == corner);
        self.zone[spot] = known.unwrap_or(self.zones.len()) as u8;
        if known.is_none() {
            self.zones.push(corner);
        }
    }

    fn spot_at(&self, row: usize, column: usize) -> Spot {
        Spot((WIDTH + row * self.stride as usize + column) as u16)
    }

    /// The spots of those cells that are on the board.
    pub fn spots(&self, cells: impl IntoIterator<Item = Cell>) -> Vec<Spot> {
        let places = cells.into_iter().filter_map(|cell| self.shape.locate(cell));
        places.map(|(row, column)| self.spot_at(row, column)).collect()
    }

    /// The names of those spots that are cells.
    pub fn names(&self, spots: &[Spot]) -> Vec<Cell> {
        let find = |spot| self.cells.binary_search_by_key(spot, |&(_, spot)| spot).ok();
        spots.iter().filter_map(find).map(|index| self.cells[index].0).collect()
    }

    /// The spots around a cell, which may be off the board or come twice.
    #[inline(always)]
    pub fn neighbours(&self, spot: Spot) -> [Spot; 6] {
        let [a, b, c, d, e, f] = self.steps;
        [spot.step(a), spot.step(b), spot.step(c), spot.step(d), spot.step(e), spot.step(f)]
    }

    /// The bytes of a cell's [`neighbours`](Self::neighbours).
    #[inline(always)]
    pub(super) fn around(&self, plane: &Plane, spot: Spot) -> [u8; 6] {
        let [a, b, c, d, e, f] = self.neighbours(spot);
        [plane[a], plane[b], plane[c], plane[d], plane[e], plane[f]]
    }
}
