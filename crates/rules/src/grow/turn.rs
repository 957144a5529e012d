//! A turn in progress, one stone at a time.

use super::{CellSet, Group, Point, Position};
use crate::{Balance, Cell, Error, Move, Scores, Side};

/// The stones of a turn so far. Growth comes first, and a placed stone ends the turn.
///
/// Every sequence of [`playable`](Self::playable) steps can be completed to a legal turn, and
/// every legal turn is such a sequence.
#[derive(Clone, Copy, Debug)]
pub struct Turn<'a> {
    pub(super) position: &'a Position,
    pub(super) grown: CellSet,
    pub(super) placed: Option<Point>,
    /// The liberties that touch no group which has grown.
    open: CellSet,
}

impl Position {
    /// A turn without stones yet.
    #[inline]
    pub fn begin_turn(&self) -> Turn<'_> {
        Turn::new(self)
    }

    /// A turn that begins with these steps, growth first.
    pub fn resume_turn(&self, cells: &[Cell]) -> Result<Turn<'_>, Error> {
        let mut turn = self.begin_turn();
        cells.iter().try_for_each(|&cell| turn.add(cell))?;
        Ok(turn)
    }
}

impl<'a> Turn<'a> {
    #[inline]
    fn new(position: &'a Position) -> Self {
        Self {
            position,
            grown: CellSet::EMPTY,
            placed: None,
            open: position.liberties(position.turn()),
        }
    }

    /// The cells on which a group may grow next.
    #[inline]
    pub fn growth_cells(&self) -> CellSet {
        if self.placed.is_some() { CellSet::EMPTY } else { self.open }
    }

    /// The cells on which a new group may be placed next.
    #[inline]
    pub fn placement_cells(&self) -> CellSet {
        if self.placed.is_some() || !(self.grown.is_empty() || self.may_balance_now()) {
            return CellSet::EMPTY;
        }
        let position = self.position;
        position.vacant()
            - position.liberties(position.turn())
            - self.grown.spread(position.shape())
    }

    /// The cells that may be added next.
    #[inline]
    pub fn playable(&self) -> CellSet {
        self.growth_cells() | self.placement_cells()
    }

    fn may_balance_now(&self) -> bool {
        self.position.turn() == Side::Second
            && (self.position.balance() == Balance::Any || self.open.is_empty())
            && self.position.balance_is_open()
    }

    /// Adds a stone on a [`playable`](Self::playable) point. [`add`](Self::add) checks first.
    #[inline]
    pub fn step(&mut self, point: Point) {
        debug_assert!(self.playable().contains(point));
        if !self.open.contains(point) {
            self.placed = Some(point);
            return;
        }
        self.grown.insert(point);
        for group in self.groups_at(point) {
            self.open = self.open - group.liberties(self.open);
        }
    }

    /// The mover's groups, as they stood when the turn began, that touch a point.
    #[inline]
    pub(super) fn groups_at(&self, point: Point) -> impl Iterator<Item = &'a Group> + use<'a> {
        self.position.groups(self.position.turn()).iter().filter(move |group| group.touches(point))
    }

    /// Whether one of the mover's groups has had its stone this turn.
    pub fn has_grown(&self, group: &Group) -> bool {
        !group.liberties(self.grown).is_empty()
    }

    /// The stones added so far.
    #[inline]
    pub fn stones(&self) -> CellSet {
        self.grown | self.placed.into_iter().collect()
    }

    /// Whether the stones are a legal turn as they stand.
    #[inline]
    pub fn is_complete(&self) -> bool {
        self.placed.is_some() || (self.open.is_empty() && !self.grown.is_empty())
    }

    /// The points with this turn's stones on the board.
    pub fn scores(&self) -> Scores {
        self.position.with_turn(self.stones()).scores()
    }

    /// The position after the turn, if it is complete.
    pub fn finish(&self) -> Option<Position> {
        self.is_complete().then(|| self.position.with_turn(self.stones()))
    }

    /// The turn in canonical form, if it is complete.
    pub fn to_move(&self) -> Option<Move> {
        self.is_complete().then(|| self.named())
    }

    pub(super) fn named(&self) -> Move {
        let shape = self.position.shape();
        let grown = self.grown.cells(shape);
        match self.placed.map(|point| point.cell(shape)) {
            None => Move::Grow(grown),
            Some(placed) if grown.is_empty() => Move::Place(placed),
            Some(placed) => Move::Balance { grown, placed },
        }
    }
}
