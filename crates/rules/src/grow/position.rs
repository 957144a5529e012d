//! The state of a grow game between turns.

use super::group::Groups;
use super::{CellSet, Group, Point};
use crate::{
    Balance, Cell, Content, Ending, Error, Family, Game, Move, Penalty, Scores, Shape, Side,
};

/// A position of Hexsymple or Symple.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    shape: Shape,
    vacant: CellSet,
    sides: [Groups; 2],
    turn: Side,
    penalty: Penalty,
    balance: Balance,
}

impl Position {
    pub(crate) fn empty(shape: Shape) -> Self {
        Self::new(shape, &[], Side::First, Penalty::default(), None)
    }

    pub(crate) fn new(
        shape: Shape,
        contents: &[Content],
        turn: Side,
        penalty: Penalty,
        balance: Option<Balance>,
    ) -> Self {
        let usual = Game::of(Family::Grow, shape.is_hex()).default_balance();
        let balance = balance.or(usual).unwrap_or(Balance::All);
        let vacant = CellSet::all(shape);
        let mut position =
            Self { shape, vacant, sides: Default::default(), turn, penalty, balance };
        for (point, content) in vacant.points().zip(contents) {
            if let Content::Stone(side) = *content {
                position.add_stone(side, point);
            }
        }
        position
    }

    /// The outline of the board.
    #[inline]
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The side to move.
    #[inline]
    pub fn turn(&self) -> Side {
        self.turn
    }

    /// What each group costs.
    #[inline]
    pub fn penalty(&self) -> Penalty {
        self.penalty
    }

    /// The rule for the balance turn.
    #[inline]
    pub fn balance(&self) -> Balance {
        self.balance
    }

    /// The cells without a stone.
    #[inline]
    pub fn vacant(&self) -> CellSet {
        self.vacant
    }

    /// One side's stones.
    #[inline]
    pub fn stones(&self, side: Side) -> CellSet {
        self.sides[side.index()].whole.stones()
    }

    /// One side's groups. Their order depends on the order in which the stones were played.
    #[inline]
    pub fn groups(&self, side: Side) -> &[Group] {
        &self.sides[side.index()].groups
    }

    /// The vacant cells that touch a side's stones.
    #[inline]
    pub fn liberties(&self, side: Side) -> CellSet {
        self.sides[side.index()].whole.liberties(self.vacant)
    }

    /// Whether Black keeps the right to a balance turn: no two stones of one colour touch.
    pub fn balance_is_open(&self) -> bool {
        !self.sides.iter().any(Groups::has_grown)
    }

    /// Stones minus the penalty for each group.
    pub fn scores(&self) -> Scores {
        let score = |side| {
            self.stones(side).len() as i32 - self.penalty.points() * self.groups(side).len() as i32
        };
        Scores { first: score(Side::First), second: score(Side::Second) }
    }

    /// The position with these stones of the mover's added and the turn passed on.
    pub(super) fn with_turn(&self, stones: CellSet) -> Self {
        let mut next = self.clone();
        next.finish_turn(stones);
        next
    }

    fn finish_turn(&mut self, stones: CellSet) {
        for point in stones.points() {
            self.add_stone(self.turn, point);
        }
        self.turn = !self.turn;
    }

    fn add_stone(&mut self, side: Side, point: Point) {
        self.vacant.remove(point);
        self.sides[side.index()].add(self.shape, point);
    }

    pub(crate) fn content(&self, cell: Cell) -> Content {
        Point::of(self.shape, cell).map_or(Content::Hole, |point| {
            let holds = |side: &Side| self.stones(*side).contains(point);
            Side::BOTH.into_iter().find(holds).map_or(Content::Vacant, Content::Stone)
        })
    }

    pub(crate) fn ending(&self) -> Option<Ending> {
        self.vacant.is_empty().then_some(Ending::BoardFull)
    }

    pub(crate) fn play(&mut self, chosen: &Move) -> Result<(), Error> {
        if matches!(chosen, Move::Clone(_) | Move::Jump { .. }) {
            return Err(Error::illegal(
                format!("{chosen} is a move of a flip game"),
                chosen.targets(),
            ));
        }
        let stones = self.whole_turn(chosen.targets().collect())?.stones();
        self.finish_turn(stones);
        Ok(())
    }
}
