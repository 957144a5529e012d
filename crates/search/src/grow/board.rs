//! A position in the form that playouts copy and change.

use sixfold_rules::grow::Position;
use sixfold_rules::{Balance, Shape, Side};

use super::grid::{Grid, SPOTS, Spot};

/// What a cell adds to White's final lead. The lead is the sum over all cells.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Worth {
    /// 1 for a white stone and -1 for a black one.
    pub ownership: f32,
    /// The penalties that its stone wins for White: by joining white groups, or as a new black one.
    pub penalties: f32,
}

impl Worth {
    /// The two parts together.
    #[inline(always)]
    pub fn points(self, penalty: f32) -> f32 {
        self.ownership + penalty * self.penalties
    }

    /// This worth and a multiple of another.
    #[inline(always)]
    pub fn plus(self, other: Self, factor: f32) -> Self {
        Self {
            ownership: self.ownership + factor * other.ownership,
            penalties: self.penalties + factor * other.penalties,
        }
    }
}

/// Turns White's points into a side's, and back.
#[inline(always)]
pub fn sign(side: Side) -> f32 {
    [1.0, -1.0][side.index()]
}

/// One of a side's groups, numbered from 1. Stones that start groups never touch, so a byte is enough.
pub(super) type Group = u8;

/// The groups of one side that touch a vacant cell, and then zeros.
#[derive(Clone, Copy, Default)]
pub(super) struct Touch([Group; 4]);

impl Touch {
    #[inline(always)]
    pub fn groups(self) -> impl Iterator<Item = Group> {
        self.0.into_iter().take_while(|&group| group != 0)
    }

    /// Hands over each group, or 0 if there is none. Few cells have two, so this rarely branches.
    #[inline(always)]
    pub fn visit(self, mut take: impl FnMut(Group)) {
        if self.is_shared() { self.groups().for_each(take) } else { take(self.first()) }
    }

    /// One of the groups, or 0.
    #[inline(always)]
    pub fn first(self) -> Group {
        self.0[0]
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0[0] == 0
    }

    /// Whether a stone here would join groups.
    #[inline(always)]
    pub fn is_shared(self) -> bool {
        self.0[1] != 0
    }

    #[inline(always)]
    pub fn contains(self, group: Group) -> bool {
        self.0.iter().fold(false, |found, &known| found | (known == group))
    }

    fn insert(&mut self, group: Group) {
        if let Some(slot) = self.0.iter_mut().find(|known| **known == 0 || **known == group) {
            *slot = group;
        }
    }

    fn rename(&mut self, old: Group, new: Group) {
        for group in std::mem::take(self).groups() {
            self.insert(if group == old { new } else { group });
        }
    }
}

/// A position between turns.
#[derive(Clone)]
pub struct Board {
    pub(super) grid: &'static Grid,
    /// In reading order.
    vacant: Vec<Spot>,
    is_vacant: [bool; SPOTS],
    /// By side and spot. Stale where a stone is.
    touches: [[Touch; SPOTS]; 2],
    last_group: [Group; 2],
    /// The [`Worth`] of each stone.
    worths: [[i8; 2]; SPOTS],
    mover: Side,
    penalty: f32,
    pub(super) balance: Balance,
    pub(super) balance_is_open: bool,
}

impl Board {
    /// Equal positions give equal boards, however they came about.
    pub fn new(position: &Position) -> Self {
        let grid = Grid::of(position.shape());
        let mut board = Self {
            grid,
            vacant: grid.spots().collect(),
            is_vacant: std::array::from_fn(|index| index < grid.spots().len()),
            touches: [[Touch::default(); SPOTS]; 2],
            last_group: [0; 2],
            worths: [[0; 2]; SPOTS],
            mover: position.turn(),
            penalty: position.penalty().points() as f32,
            balance: position.balance(),
            balance_is_open: true,
        };
        for side in Side::BOTH {
            board.add_all(side, &grid.find(position.stones(side).cells(grid.shape)));
        }
        board
    }

    /// The outline of the board.
    pub fn shape(&self) -> Shape {
        self.grid.shape
    }

    /// Every cell, in reading order.
    pub fn spots(&self) -> impl ExactSizeIterator<Item = Spot> + use<> {
        self.grid.spots()
    }

    /// How far across and how far down each of those lies, with neighbours 1 apart.
    pub fn centres(&self) -> &[Vec<f32>; 2] {
        &self.grid.centres
    }

    /// The vacant cells, in reading order. The game is over when there are none.
    pub fn vacant(&self) -> &[Spot] {
        &self.vacant
    }

    /// The side to move.
    pub fn mover(&self) -> Side {
        self.mover
    }

    /// What each group costs.
    pub fn penalty(&self) -> f32 {
        self.penalty
    }

    /// What the stone on a cell is worth, if there is one.
    #[inline(always)]
    pub fn stone(&self, spot: Spot) -> Option<Worth> {
        let [ownership, penalties] = self.worths[spot.index()].map(f32::from);
        (!self.is_vacant(spot)).then_some(Worth { ownership, penalties })
    }

    /// White's lead as it stands.
    pub fn lead(&self) -> f32 {
        self.spots().filter_map(|spot| self.stone(spot)).map(|it| it.points(self.penalty)).sum()
    }

    /// Plays the stones of a legal turn.
    pub fn play(&mut self, stones: &[Spot]) {
        self.add_all(self.mover, stones);
        self.mover = !self.mover;
    }

    #[inline(always)]
    pub(super) fn is_vacant(&self, spot: Spot) -> bool {
        self.is_vacant[spot.index()]
    }

    #[inline(always)]
    pub(super) fn touch(&self, side: Side, spot: Spot) -> Touch {
        self.touches[side.index()][spot.index()]
    }

    /// Whether the mover may grow and place in one turn.
    pub(super) fn may_balance(&self) -> bool {
        self.balance_is_open && self.mover == Side::Second
    }

    fn add_all(&mut self, side: Side, stones: &[Spot]) {
        stones.iter().for_each(|&spot| self.add(side, spot));
        self.vacant.retain(|spot| self.is_vacant[spot.index()]);
    }

    fn add(&mut self, side: Side, spot: Spot) {
        let touch = self.touch(side, spot);
        let group = if touch.is_empty() { self.new_group(side) } else { touch.first() };
        let touches = &mut self.touches[side.index()];
        for joined in touch.groups().skip(1) {
            for liberty in &self.vacant {
                if touches[liberty.index()].contains(joined) {
                    touches[liberty.index()].rename(joined, group);
                }
            }
        }
        self.grid.neighbours(spot).iter().for_each(|next| touches[next.index()].insert(group));
        let owner = [1, -1][side.index()];
        self.worths[spot.index()] = [owner, owner * (touch.groups().count() as i8 - 1)];
        self.is_vacant[spot.index()] = false;
        self.balance_is_open &= touch.is_empty();
    }

    fn new_group(&mut self, side: Side) -> Group {
        self.last_group[side.index()] += 1;
        self.last_group[side.index()]
    }
}
