//! The words in which UAI and UGI differ.

use sixfold_rules::{Family, Game};

/// Which of the two protocols is spoken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    /// The Universal Ataxx Interface.
    Uai,
    /// The Universal Game Interface.
    Ugi,
}

impl Dialect {
    /// `uai` or `ugi`, with which the handshake's words and `newgame` begin.
    pub fn name(self) -> &'static str {
        match self {
            Self::Uai => "uai",
            Self::Ugi => "ugi",
        }
    }

    /// The game of `startpos`, where nothing says otherwise.
    pub(super) fn usual_game(self) -> Game {
        match self {
            Self::Uai => Game::Ataxx,
            Self::Ugi => Game::Hexxagon,
        }
    }

    /// What `time` and `inc` begin with, for the first side and the second. Black moves first in
    /// Ataxx, and White in Symple.
    pub(super) fn sides(self, family: Family) -> [&'static str; 2] {
        match (self, family) {
            (Self::Uai, Family::Flip) => ["b", "w"],
            (Self::Uai, Family::Grow) => ["w", "b"],
            (Self::Ugi, _) => ["p1", "p2"],
        }
    }
}
