//! The rules again, slowly and to the letter, on a map of cells. It shares no logic with the fast ones.

use std::collections::{BTreeMap, BTreeSet};

use sixfold_rules::{Balance, Blocked, Cell, Content, Move, Position, Side};

/// A set of cells.
pub type Cells = BTreeSet<Cell>;

/// A board and its side to move.
#[derive(Clone, Debug, PartialEq)]
pub struct Plain {
    /// What stands on each cell.
    pub cells: BTreeMap<Cell, Content>,
    /// The side to move.
    pub turn: Side,
    hex: bool,
}

fn offset(from: Cell, to: Cell) -> (i32, i32) {
    let coordinates = |cell: Cell| {
        let name = cell.to_string();
        (i32::from(name.as_bytes()[0]), name[1..].parse::<i32>().unwrap())
    };
    let (from, to) = (coordinates(from), coordinates(to));
    (to.0 - from.0, to.1 - from.1)
}

impl Plain {
    /// A copy of a position.
    pub fn of(position: &Position) -> Self {
        let cells = position.shape().cells().map(|cell| (cell, position.content(cell))).collect();
        Self { cells, turn: position.turn(), hex: position.shape().is_hex() }
    }

    /// The cells with this content.
    pub fn holding(&self, content: Content) -> Cells {
        self.cells.iter().filter(|(_, held)| **held == content).map(|(cell, _)| *cell).collect()
    }

    fn stones(&self, side: Side) -> Cells {
        self.holding(Content::Stone(side))
    }

    fn distance(&self, from: Cell, to: Cell) -> i32 {
        let (across, along) = offset(from, to);
        across.abs().max(along.abs()).max(if self.hex { (across - along).abs() } else { 0 })
    }

    fn hops(&self, side: Side) -> BTreeSet<Move> {
        let (mut hops, vacant) = (BTreeSet::new(), self.holding(Content::Vacant));
        for from in self.stones(side) {
            hops.extend(vacant.iter().filter_map(|&to| match self.distance(from, to) {
                1 => Some(Move::Clone(to)),
                2 => Some(Move::Jump { from, to }),
                _ => None,
            }));
        }
        hops
    }

    /// The scores, and whether the game has ended on the board.
    pub fn flip_standing(&self, blocked: Blocked) -> ([i32; 2], bool) {
        let mut scores = Side::BOTH.map(|side| self.stones(side).len() as i32);
        let wiped_out = Side::BOTH.into_iter().find(|side| scores[side.index()] == 0);
        let stuck = |side| self.hops(side).is_empty();
        if blocked == Blocked::Pass || scores == [0, 0] {
            return (scores, wiped_out.is_some() || Side::BOTH.into_iter().all(stuck));
        }
        let loser = wiped_out.or(stuck(self.turn).then_some(self.turn));
        if let Some(loser) = loser {
            scores[(!loser).index()] += self.holding(Content::Vacant).len() as i32;
        }
        (scores, loser.is_some())
    }

    /// The moves of a running flip game.
    pub fn flip_moves(&self) -> BTreeSet<Move> {
        Some(self.hops(self.turn)).filter(|hops| !hops.is_empty()).unwrap_or([Move::Pass].into())
    }

    /// The board after a legal move.
    pub fn after(&self, chosen: &Move) -> Self {
        let mut next = Self { turn: !self.turn, ..self.clone() };
        next.cells.extend(chosen.targets().map(|cell| (cell, Content::Stone(self.turn))));
        if let Move::Jump { from, .. } = *chosen {
            next.cells.insert(from, Content::Vacant);
        }
        if let Move::Jump { to, .. } | Move::Clone(to) = *chosen {
            let flipped =
                self.stones(!self.turn).into_iter().filter(|&cell| self.distance(cell, to) == 1);
            next.cells.extend(flipped.map(|cell| (cell, Content::Stone(self.turn))));
        }
        next
    }

    fn touches(&self, cell: Cell, others: &Cells) -> usize {
        let is_diagonal = |other| !self.hex && offset(cell, other).0 * offset(cell, other).1 != 0;
        others
            .iter()
            .filter(|&&other| self.distance(cell, other) == 1 && !is_diagonal(other))
            .count()
    }

    /// A side's sets of connected stones.
    pub fn groups(&self, side: Side) -> BTreeSet<Cells> {
        let (mut groups, mut loose) = (BTreeSet::new(), self.stones(side));
        while let Some(seed) = loose.pop_first() {
            let mut group = Cells::from([seed]);
            while let Some(&next) = loose.iter().find(|&&stone| self.touches(stone, &group) > 0) {
                loose.remove(&next);
                group.insert(next);
            }
            groups.insert(group);
        }
        groups
    }

    /// Each side's stones, less the penalty for each of its groups.
    pub fn grow_scores(&self, penalty: i32) -> [i32; 2] {
        Side::BOTH
            .map(|side| self.stones(side).len() as i32 - penalty * self.groups(side).len() as i32)
    }

    /// Whether a set of vacant cells is a legal grow turn.
    pub fn is_turn(&self, cells: &Cells, balance: Balance) -> bool {
        let (groups, own) = (self.groups(self.turn), self.stones(self.turn));
        let is_growth = |cells: &Cells| {
            let new_neighbours =
                |group: &Cells| cells.iter().filter(|&&cell| self.touches(cell, group) > 0).count();
            cells.iter().all(|&cell| self.touches(cell, &own) > 0)
                && groups.iter().all(|group| new_neighbours(group) < 2)
        };
        let is_complete = |cells: &Cells| {
            self.holding(Content::Vacant)
                .difference(cells)
                .all(|&more| !is_growth(&(cells | &[more].into())))
        };
        let nobody_has_grown = Side::BOTH
            .into_iter()
            .all(|side| self.groups(side).iter().all(|group| group.len() == 1));
        let is_placed_last = |&placed: &Cell| {
            let grown = cells - &[placed].into();
            let may_balance = self.turn == Side::Second && nobody_has_grown && is_growth(&grown);
            self.touches(placed, &(&own | &grown)) == 0
                && (grown.is_empty()
                    || may_balance && (balance == Balance::Any || is_complete(&grown)))
        };
        !cells.is_empty()
            && (is_growth(cells) && is_complete(cells) || cells.iter().any(is_placed_last))
    }
}
