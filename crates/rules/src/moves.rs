//! Moves and cells as people write them, apart from any board.

use std::fmt;
use std::str::FromStr;

use crate::error::Quoted;
use crate::{Cell, Error, Shape, text};

/// One whole turn of any game. [`Position::parse_move`](crate::Position::parse_move) gives the
/// canonical form, in which equal turns compare equal.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Move {
    /// Flip games: no move is possible. Written `0000`.
    Pass,
    /// Flip games: a new stone beside one of the mover's. Written `h4`.
    Clone(Cell),
    /// Flip games: a stone moves two cells. Written `c4d3`.
    Jump {
        /// The cell that the stone leaves.
        from: Cell,
        /// The cell that it lands on.
        to: Cell,
    },
    /// Grow games: a stone starts a new group. Written `j10`.
    Place(Cell),
    /// Grow games: the groups grow, on these cells in sorted order. Written `c3,d5,f7`.
    Grow(Vec<Cell>),
    /// Grow games: Black grows and then places. Written `c3,d5+j10`.
    Balance {
        /// The growth, in sorted order.
        grown: Vec<Cell>,
        /// The stone that starts a new group.
        placed: Cell,
    },
}

impl Move {
    /// The cells on which the move puts a stone, growth first.
    pub fn targets(&self) -> impl Iterator<Item = Cell> + '_ {
        let (several, last): (&[Cell], _) = match self {
            Self::Pass => (&[], None),
            Self::Clone(to) | Self::Jump { to, .. } | Self::Place(to) => (&[], Some(*to)),
            Self::Grow(grown) => (grown, None),
            Self::Balance { grown, placed } => (grown, Some(*placed)),
        };
        several.iter().copied().chain(last)
    }

    /// The move's image under one of the board's [`symmetries`](Shape::symmetries), if it is on the board.
    pub fn transform(&self, shape: Shape, symmetry: usize) -> Option<Self> {
        let image = |&cell: &Cell| shape.transform(cell, symmetry);
        let sorted = |cells: &[Cell]| {
            let mut images = cells.iter().map(image).collect::<Option<Vec<_>>>()?;
            images.sort_unstable();
            Some(images)
        };
        Some(match self {
            Self::Pass => Self::Pass,
            Self::Clone(to) => Self::Clone(image(to)?),
            Self::Jump { from, to } => Self::Jump { from: image(from)?, to: image(to)? },
            Self::Place(cell) => Self::Place(image(cell)?),
            Self::Grow(grown) => Self::Grow(sorted(grown)?),
            Self::Balance { grown, placed } => {
                Self::Balance { grown: sorted(grown)?, placed: image(placed)? }
            }
        })
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let joined =
            |cells: &[Cell]| cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(",");
        f.pad(&match self {
            Self::Pass => "0000".to_owned(),
            Self::Clone(cell) | Self::Place(cell) => cell.to_string(),
            Self::Jump { from, to } => format!("{from}{to}"),
            Self::Grow(grown) => joined(grown),
            Self::Balance { grown, placed } => format!("{}+{placed}", joined(grown)),
        })
    }
}

/// Whether `text` is one of the spellings of a pass.
pub(crate) fn is_pass(text: &str) -> bool {
    matches!(text, "0000" | "--") || text.eq_ignore_ascii_case("pass")
}

/// Reads a flip move's source, if it is given, and its target.
pub(crate) fn parse_hop(text: &str) -> Result<(Option<Cell>, Cell), Error> {
    let hop = || match Cell::split_off(text)? {
        (to, "") => Some((None, to)),
        (from, rest) => match Cell::split_off(rest.strip_prefix('-').unwrap_or(rest))? {
            (to, "") => Some((Some(from), to)),
            _ => None,
        },
    };
    hop().ok_or_else(|| {
        let hint = if text.contains('^') { " (a1^c3 needs the notation abstractplay)" } else { "" };
        Error::notation(format!(
            "{} is not a move: expected a clone such as b2, a jump such as a1c3, or 0000{hint}",
            Quoted(text)
        ))
    })
}

/// Reads the cells of a grow turn.
pub(crate) fn parse_cells(text: &str) -> Result<Vec<Cell>, Error> {
    text.split([',', '-', '+']).map(str::parse).collect()
}

impl FromStr for Cell {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match Self::split_off(text::trim(text)) {
            Some((cell, "")) => Ok(cell),
            _ => Err(Error::notation(format!(
                "{} is not a cell: expected a letter and a number, such as c3",
                Quoted(text)
            ))),
        }
    }
}
