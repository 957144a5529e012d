//! The ways of naming cells and writing moves.

pub(crate) mod fairy;

use crate::moves::{is_pass, parse_cells, parse_hop};
use crate::options::named;
use crate::{Cell, Content, Error, ErrorKind, Family, Game, Move, Position, Shape, text};

named! {
    /// How cells and moves are written. A [`Cell`] and a [`Move`] always hold Sixfold's names.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Notation("notation") {
        /// Hex rows are lettered from the top, and numbers follow the diagonals.
        #[default]
        Sixfold = "sixfold",
        /// Hex rows are lettered from the bottom, and each is numbered from 1. A clone is written
        /// `a1-b2` and a jump `a1^c3`.
        AbstractPlay = "abstractplay",
    }
}

/// What to tell the user whose moves could be from either side of the board.
pub(crate) const ASSUMED_SIXFOLD: &str = "the moves are legal in both Sixfold's and AbstractPlay's \
    cell names, and Sixfold's were assumed: for that site's, choose the notation abstractplay";

impl Position {
    /// Reads a move in any accepted spelling, checks it, and returns its canonical form.
    pub fn parse_move(&self, text: &str) -> Result<Move, Error> {
        let text = text::trim(text);
        let foreign = (self.game() == Game::Ataxx).then(|| fairy::translate(self, text));
        let foreign = foreign.transpose()?.flatten().map(|chosen| chosen.to_string());
        let text = foreign.as_deref().unwrap_or(text);
        match self {
            Self::Flip(position) => position.parse_move(text),
            Self::Grow(position) => position.parse_move(text),
        }
    }
}

impl Notation {
    /// The name of one of the board's cells.
    pub fn write_cell(self, shape: Shape, cell: Cell) -> String {
        self.rename(shape, cell).to_string()
    }

    /// Reads the name of a cell.
    pub fn parse_cell(self, shape: Shape, text: &str) -> Result<Cell, Error> {
        self.identify(shape, text.parse()?)
    }

    /// A legal move of `position`, as text.
    pub fn write_move(self, position: &Position, chosen: &Move) -> String {
        let name = |cell| self.write_cell(position.shape(), cell);
        match (self, chosen) {
            (Self::Sixfold, _) => chosen.to_string(),
            (_, Move::Pass) => "pass".to_owned(),
            (_, &Move::Jump { from, to }) => format!("{}^{}", name(from), name(to)),
            (_, &Move::Clone(to)) => match parent_of(position, to) {
                Some(from) => format!("{}-{}", name(from), name(to)),
                None => name(to),
            },
            _ => chosen.targets().map(name).collect::<Vec<_>>().join(","),
        }
    }

    /// Moves that are played one after another from `start`, as text.
    pub fn write_line(self, start: &Position, moves: &[Move]) -> Vec<String> {
        if self == Self::Sixfold {
            return moves.iter().map(Move::to_string).collect();
        }
        let mut position = start.clone();
        let write = |chosen| {
            let text = self.write_move(&position, chosen);
            // After an illegal move the names stay right, and only a clone's source may be off.
            let _ = position.play(chosen);
            text
        };
        moves.iter().map(write).collect()
    }

    /// As [`Position::parse_move`], for text and refusals in this notation.
    pub fn parse_move(self, position: &Position, text: &str) -> Result<Move, Error> {
        if self == Self::Sixfold {
            return position.parse_move(text);
        }
        let ours = self.translate(position, &text::trim(text).replace('^', "-"))?;
        position.parse_move(&ours).map_err(|error| self.reword(position.shape(), error))
    }

    /// The same refusal of a move, with its cells under their names in this notation.
    pub fn reword(self, shape: Shape, mut error: Error) -> Error {
        if self == Self::Sixfold || error.kind != ErrorKind::IllegalMove {
            return error;
        }
        let name = |cell| self.write_cell(shape, cell);
        let reword = |piece: &str| {
            let word = piece.trim_end_matches(|c: char| !c.is_ascii_alphanumeric());
            let word_now = match parse_hop(word) {
                Ok((None, cell)) => name(cell),
                Ok((Some(from), to)) => format!("{}^{}", name(from), name(to)),
                Err(_) => word.to_owned(),
            };
            word_now + &piece[word.len()..]
        };
        let pieces = error.message.split_inclusive(|c: char| !c.is_ascii_alphanumeric());
        error.message = pieces.map(reword).collect();
        error.cells.iter_mut().for_each(|cell| *cell = self.rename(shape, *cell));
        error
    }

    /// The text of a move with Sixfold's names for its cells.
    fn translate(self, position: &Position, text: &str) -> Result<String, Error> {
        let cells = match position.game().family() {
            _ if is_pass(text) || !position.shape().is_hex() => return Ok(text.to_owned()),
            Family::Flip => {
                parse_hop(text).map(|(from, to)| from.into_iter().chain([to]).collect())
            }
            Family::Grow => parse_cells(text),
        };
        let ours = |cell| self.identify(position.shape(), cell).map(|cell| cell.to_string());
        Ok(cells?.into_iter().map(ours).collect::<Result<Vec<_>, _>>()?.join("-"))
    }

    fn rename(self, shape: Shape, cell: Cell) -> Cell {
        match shape.locate(cell) {
            Some((row, column)) if self.counts_from_the_bottom(shape) => Cell {
                letter: (shape.rows() - 1 - row) as u8,
                number: (column - shape.columns(row).start) as u8,
            },
            _ => cell,
        }
    }

    /// The inverse of [`rename`](Self::rename).
    fn identify(self, shape: Shape, named: Cell) -> Result<Cell, Error> {
        if !self.counts_from_the_bottom(shape) {
            return Ok(named);
        }
        let row = shape.rows().checked_sub(usize::from(named.letter) + 1);
        let cell = row.and_then(|row| shape.row(row).nth(named.number.into()));
        cell.ok_or_else(|| shape.off_board(named))
    }

    /// Whether the names differ from Sixfold's.
    pub(crate) fn counts_from_the_bottom(self, shape: Shape) -> bool {
        self == Self::AbstractPlay && shape.is_hex()
    }
}

/// Whether Hexxagon moves are spelt as AbstractPlay spells clones, which Sixfold takes too.
pub(crate) fn are_spelt_as_clones<'a>(moves: impl IntoIterator<Item = &'a str>) -> bool {
    let mut hops = moves.into_iter().filter(|text| !is_pass(text)).peekable();
    hops.peek().is_some() && hops.all(|text| text.contains('-'))
}

/// A stone of the mover's that can make a clone on `target`.
fn parent_of(position: &Position, target: Cell) -> Option<Cell> {
    let shape = position.shape();
    let (x, y) = shape.centre(target)?;
    // Squared, a diagonal neighbour is 2 away, and the nearest jump 3.
    let is_near = |(u, v): (f64, f64)| (u - x).powi(2) + (v - y).powi(2) < 2.5;
    let is_own = |cell: &Cell| position.content(*cell) == Content::Stone(position.turn());
    shape.cells().filter(is_own).find(|&cell| shape.centre(cell).is_some_and(is_near))
}
