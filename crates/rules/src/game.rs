//! The four games and what sets them apart.

use std::ops::RangeInclusive;

use crate::options::named;
use crate::{Balance, Layout, Shape, Side};

named! {
    /// One of the four games.
    pub enum Game("game") {
        /// Flipping on a hexagon of base 5.
        Hexxagon = "hexxagon",
        /// Growing on a hexagon.
        Hexsymple = "hexsymple",
        /// Flipping on a 7x7 square.
        Ataxx = "ataxx",
        /// Growing on a square.
        Symple = "symple",
    }
}

/// Games that share their rules and differ in geometry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Family {
    /// Hexxagon and Ataxx.
    Flip,
    /// Hexsymple and Symple.
    Grow,
}

impl Game {
    pub(crate) const fn of(family: Family, hex: bool) -> Self {
        match (family, hex) {
            (Family::Flip, true) => Self::Hexxagon,
            (Family::Flip, false) => Self::Ataxx,
            (Family::Grow, true) => Self::Hexsymple,
            (Family::Grow, false) => Self::Symple,
        }
    }

    /// The rules that the game follows.
    pub const fn family(self) -> Family {
        match self {
            Self::Hexxagon | Self::Ataxx => Family::Flip,
            Self::Hexsymple | Self::Symple => Family::Grow,
        }
    }

    /// Whether the cells are hexagons.
    pub const fn is_hex(self) -> bool {
        matches!(self, Self::Hexxagon | Self::Hexsymple)
    }

    /// The lengths that the board's edge may have.
    pub const fn sizes(self) -> RangeInclusive<u8> {
        match self {
            Self::Hexxagon => 5..=5,
            Self::Hexsymple => 2..=13,
            Self::Ataxx => 7..=7,
            Self::Symple => 2..=19,
        }
    }

    /// The board that is used unless another is asked for.
    pub const fn default_shape(self) -> Shape {
        let size = match self {
            Self::Hexsymple => 10,
            Self::Symple => 15,
            Self::Hexxagon | Self::Ataxx => *self.sizes().start(),
        };
        Shape::new(self.is_hex(), size)
    }

    /// The named start positions, the default first.
    pub const fn layouts(self) -> &'static [Layout] {
        match self {
            Self::Hexxagon => Layout::ALL,
            _ => &[],
        }
    }

    /// The balance rule that holds unless another is asked for; none in flip games.
    pub const fn default_balance(self) -> Option<Balance> {
        match self {
            Self::Hexsymple => Some(Balance::Any),
            Self::Symple => Some(Balance::All),
            Self::Hexxagon | Self::Ataxx => None,
        }
    }

    /// The letter for a side's stones.
    pub const fn letter(self, side: Side) -> char {
        match self.family() {
            Family::Flip => ['x', 'o'][side.index()],
            Family::Grow => ['w', 'b'][side.index()],
        }
    }

    /// What players call a side.
    pub const fn side_name(self, side: Side) -> &'static str {
        match self.family() {
            Family::Flip => ["x", "o"][side.index()],
            Family::Grow => ["White", "Black"][side.index()],
        }
    }

    /// The side that a letter or a name stands for, in any case.
    pub fn side(self, name: &str) -> Option<Side> {
        let is = |names: &[&str]| names.iter().any(|known| known.eq_ignore_ascii_case(name));
        let (white, black) = (is(&["w", "white"]), is(&["b", "black"]));
        // In libataxx's notation Black is the first player.
        let (first, second) = match self {
            Self::Hexxagon => (is(&["x"]), is(&["o"])),
            Self::Ataxx => (is(&["x"]) || black, is(&["o"]) || white),
            Self::Hexsymple | Self::Symple => (white, black),
        };
        first.then_some(Side::First).or(second.then_some(Side::Second))
    }
}
