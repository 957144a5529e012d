//! How each board lies in a word, and which cells are near which.

use std::fmt::Debug;

use super::{Bitboard, Point};
use crate::{Cell, Game, Shape};

/// The layout of a flip game's board. All of it follows from the shape and where the rows start.
pub trait Geometry: Copy + Debug + Eq + Send + Sync + sealed::Sealed + 'static {
    /// The outline of the board.
    const SHAPE: Shape;
    /// The bit of each row's first cell. The cells of a row are consecutive bits.
    const ROW_STARTS: &'static [u32];
    /// Every cell.
    const CELLS: Bitboard = Self::TABLES.cells;

    /// The cells at distance 1.
    #[inline(always)]
    fn near(point: Point) -> Bitboard {
        Self::TABLES.near[point.index()]
    }

    /// The cells at distance 2.
    #[inline(always)]
    fn far(point: Point) -> Bitboard {
        Self::TABLES.far[point.index()]
    }

    /// The set moved one step in each direction. A hex board leaves the last two empty.
    #[inline(always)]
    fn shifted(set: Bitboard) -> [Bitboard; 8] {
        let mut moved = [Bitboard::EMPTY; 8];
        for (moved, [first, second]) in moved.iter_mut().zip(Self::TABLES.slides) {
            *moved = first.apply(set) | second.apply(set);
        }
        moved
    }

    /// The set and every cell that touches it.
    #[inline(always)]
    fn spread(set: Bitboard) -> Bitboard {
        let [a, b, c, d, e, f, g, h] = Self::shifted(set);
        set | a | b | c | d | e | f | g | h
    }

    /// The name of a point.
    fn cell(point: Point) -> Cell {
        Self::TABLES.names[point.index()]
    }

    /// The names of a set's points, in sorted order.
    fn names(set: Bitboard) -> Vec<Cell> {
        let mut cells: Vec<Cell> = set.map(Self::cell).collect();
        cells.sort_unstable();
        cells
    }

    /// The point of a name, if it is on the board.
    fn point(cell: Cell) -> Option<Point> {
        let (row, column) = Self::SHAPE.locate(cell)?;
        Some(Point::new(bit(Self::SHAPE, Self::ROW_STARTS, row, column)))
    }
}

/// Hexxagon's 61 cells.
///
/// With the rows in this order, a step in any direction adds a constant modulo 61, so that a whole
/// set moves by two masked rotations.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hex;

impl Geometry for Hex {
    const SHAPE: Shape = Game::Hexxagon.default_shape();
    const ROW_STARTS: &'static [u32] = &[0, 13, 26, 39, 52, 5, 19, 33, 47];
}

impl sealed::Sealed for Hex {
    const TABLES: &'static sealed::Tables = &sealed::Tables::new(Self::SHAPE, Self::ROW_STARTS);
}

/// Ataxx's 49 cells, a row to a byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Square;

impl Geometry for Square {
    const SHAPE: Shape = Game::Ataxx.default_shape();
    const ROW_STARTS: &'static [u32] = &[0, 8, 16, 24, 32, 40, 48];

    /// The spare bit of each byte catches what falls off a row, so one mask at the end will do.
    #[inline(always)]
    fn spread(Bitboard(set): Bitboard) -> Bitboard {
        let wide = set | set << 1 | set >> 1;
        Bitboard(wide | wide << 8 | wide >> 8) & Self::CELLS
    }
}

impl sealed::Sealed for Square {
    const TABLES: &'static sealed::Tables = &sealed::Tables::new(Self::SHAPE, Self::ROW_STARTS);
}

const fn bit(shape: Shape, row_starts: &[u32], row: usize, column: usize) -> u32 {
    row_starts[row] + (column - shape.columns(row).start) as u32
}

mod sealed {
    use super::{Bitboard, Cell, Shape, bit};

    pub trait Sealed {
        const TABLES: &'static Tables;
    }

    /// Moves the cells of `mask` by one rotation.
    #[derive(Clone, Copy)]
    pub struct Slide {
        mask: u64,
        rotation: u32,
    }

    impl Slide {
        #[inline(always)]
        pub fn apply(self, set: Bitboard) -> Bitboard {
            Bitboard((set.0 & self.mask).rotate_left(self.rotation))
        }
    }

    pub struct Tables {
        pub cells: Bitboard,
        pub near: [Bitboard; 64],
        pub far: [Bitboard; 64],
        pub names: [Cell; 64],
        pub slides: [[Slide; 2]; 8],
    }

    /// Steps in rows and columns. A hex cell has the first six.
    const DIRECTIONS: [(isize, isize); 8] =
        [(0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (-1, -1), (1, -1), (-1, 1)];

    impl Tables {
        pub const fn new(shape: Shape, row_starts: &[u32]) -> Self {
            let mut tables = Self {
                cells: Bitboard::EMPTY,
                near: [Bitboard::EMPTY; 64],
                far: [Bitboard::EMPTY; 64],
                names: [shape.cell_at(0, 0); 64],
                slides: [[Slide { mask: 0, rotation: 0 }; 2]; 8],
            };
            let mut index = 0;
            while index < shape.rows() * shape.rows() {
                let (row, column) = (index / shape.rows(), index % shape.rows());
                if on_board(shape, row, column) {
                    tables.add_cell(shape, row_starts, row, column);
                }
                index += 1;
            }
            tables.add_second_rings();
            tables
        }

        const fn add_cell(&mut self, shape: Shape, row_starts: &[u32], row: usize, column: usize) {
            let from = bit(shape, row_starts, row, column);
            self.cells.0 |= 1 << from;
            self.names[from as usize] = shape.cell_at(row, column);
            let mut direction = 0;
            while direction < if shape.is_hex() { 6 } else { 8 } {
                let (down, right) = DIRECTIONS[direction];
                let (row, column) =
                    (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
                if on_board(shape, row, column) {
                    self.add_step(direction, from, bit(shape, row_starts, row, column));
                }
                direction += 1;
            }
        }

        const fn add_step(&mut self, direction: usize, from: u32, to: u32) {
            self.near[from as usize].0 |= 1 << to;
            let rotation = to.wrapping_sub(from) % 64;
            let slide = &mut self.slides[direction][(to < from) as usize];
            assert!(slide.mask == 0 || slide.rotation == rotation, "a step needs a third rotation");
            *slide = Slide { mask: slide.mask | 1 << from, rotation };
        }

        const fn add_second_rings(&mut self) {
            let mut pair = 0;
            while pair < 64 * 64 {
                let (from, via) = (pair / 64, pair % 64);
                if self.near[from].0 >> via & 1 != 0 {
                    self.far[from].0 |= self.near[via].0 & !self.near[from].0 & !(1 << from);
                }
                pair += 1;
            }
        }
    }

    const fn on_board(shape: Shape, row: usize, column: usize) -> bool {
        row < shape.rows() && shape.columns(row).start <= column && column < shape.columns(row).end
    }
}
