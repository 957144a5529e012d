//! The rules of both flip games on bitboards.

use std::marker::PhantomData;

use super::{Action, Bitboard, Geometry, Point};
use crate::{Blocked, Content, Ending, Scores, Side};

/// This many plies without a clone draw the game.
pub const DRAW_PLIES: u8 = 100;

/// A flip game's state, seen from the side to move. Cells in none of its three sets are holes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board<G> {
    ours: Bitboard,
    theirs: Bitboard,
    vacant: Bitboard,
    quiet_plies: u8,
    turn: Side,
    blocked: Blocked,
    geometry: PhantomData<G>,
}

impl<G: Geometry> Board<G> {
    /// A board with the mover's stones, the opponent's and the vacant cells. Where the sets overlap,
    /// the earlier one holds.
    #[inline]
    pub fn new([ours, theirs, vacant]: [Bitboard; 3], turn: Side, blocked: Blocked) -> Self {
        Self {
            ours: ours & G::CELLS,
            theirs: theirs & !ours & G::CELLS,
            vacant: vacant & !ours & !theirs & G::CELLS,
            quiet_plies: 0,
            turn,
            blocked,
            geometry: PhantomData,
        }
    }

    /// The same board after `plies` without a clone.
    #[must_use]
    pub fn with_quiet_plies(self, plies: u32) -> Self {
        Self { quiet_plies: plies.min(DRAW_PLIES.into()) as u8, ..self }
    }

    /// The stones of the side to move.
    #[inline(always)]
    pub fn ours(&self) -> Bitboard {
        self.ours
    }

    /// The opponent's stones.
    #[inline(always)]
    pub fn theirs(&self) -> Bitboard {
        self.theirs
    }

    /// The cells that can take a stone.
    #[inline(always)]
    pub fn vacant(&self) -> Bitboard {
        self.vacant
    }

    /// The cells that are out of play.
    #[inline(always)]
    pub fn holes(&self) -> Bitboard {
        G::CELLS ^ self.ours ^ self.theirs ^ self.vacant
    }

    /// One side's stones.
    #[inline(always)]
    pub fn stones(&self, side: Side) -> Bitboard {
        if side == self.turn { self.ours } else { self.theirs }
    }

    /// The side to move.
    #[inline(always)]
    pub fn turn(&self) -> Side {
        self.turn
    }

    /// The plies since the last clone.
    #[inline(always)]
    pub fn quiet_plies(&self) -> u8 {
        self.quiet_plies
    }

    /// The rule for a side that cannot move.
    #[inline(always)]
    pub fn blocked(&self) -> Blocked {
        self.blocked
    }

    /// What stands on a point.
    pub fn content(&self, point: Point) -> Content {
        let owner = Side::BOTH.into_iter().find(|&side| self.stones(side).contains(point));
        let empty = if self.vacant.contains(point) { Content::Vacant } else { Content::Hole };
        owner.map_or(empty, Content::Stone)
    }

    /// The vacant cells that `stones` can clone or jump to.
    #[inline(always)]
    pub fn reach(&self, stones: Bitboard) -> Bitboard {
        G::spread(G::spread(stones)) & self.vacant
    }

    /// Why the game is over, if it is.
    #[inline(always)]
    pub fn ending(&self) -> Option<Ending> {
        if self.ours.is_empty() || self.theirs.is_empty() {
            return Some(Ending::NoStones);
        }
        let movers = match self.blocked {
            Blocked::Pass => self.ours | self.theirs,
            Blocked::Fill => self.ours,
        };
        if self.reach(movers).is_empty() {
            return Some(if self.vacant.is_empty() { Ending::BoardFull } else { Ending::NoMoves });
        }
        (self.quiet_plies >= DRAW_PLIES).then_some(Ending::NoProgress)
    }

    /// The points of the side to move and of its opponent.
    #[inline(always)]
    pub fn points(&self) -> (i32, i32) {
        let (ours, theirs) = (self.ours.len() as i32, self.theirs.len() as i32);
        let vacant = self.vacant.len() as i32;
        match self.blocked {
            Blocked::Fill if ours > 0 && theirs == 0 => (ours + vacant, 0),
            Blocked::Fill if theirs > 0 && self.reach(self.ours).is_empty() => {
                (ours, theirs + vacant)
            }
            _ => (ours, theirs),
        }
    }

    /// Both players' points.
    pub fn scores(&self) -> Scores {
        match (self.turn, self.points()) {
            (Side::First, (first, second)) | (Side::Second, (second, first)) => {
                Scores { first, second }
            }
        }
    }

    /// Hands each legal action to `visit`, those with the same target together.
    #[inline(always)]
    pub fn for_each_action(&self, mut visit: impl FnMut(Action)) {
        if self.ending().is_some() {
            return;
        }
        let targets = self.reach(self.ours);
        if targets.is_empty() {
            return visit(Action::PASS);
        }
        for to in targets {
            if G::near(to).meets(self.ours) {
                visit(Action::clone_to(to));
            }
            for from in G::far(to) & self.ours {
                visit(Action::jump(from, to));
            }
        }
    }

    /// Every legal action.
    pub fn actions(&self) -> Vec<Action> {
        let mut actions = Vec::new();
        self.for_each_action(|action| actions.push(action));
        actions
    }

    /// The number of legal actions, without listing them.
    #[inline(always)]
    pub fn count_actions(&self) -> u32 {
        let mut count = (G::spread(self.ours) & self.vacant).len();
        for from in self.ours {
            count += (G::far(from) & self.vacant).len();
        }
        let plainly_running = count > 0 && !self.theirs.is_empty() && self.quiet_plies < DRAW_PLIES;
        if plainly_running { count } else { u32::from(self.ending().is_none()) }
    }

    /// Whether a clone or a jump can be made on this board. A pass never counts.
    #[inline(always)]
    pub fn allows(&self, action: Action) -> bool {
        let to = action.to();
        let sources =
            if action.is_jump() { G::far(to) & action.from().into() } else { G::near(to) };
        self.vacant.contains(to) && sources.meets(self.ours)
    }

    /// The stones that change sides when one of ours arrives on `to`.
    #[inline(always)]
    pub fn flips(&self, to: Point) -> Bitboard {
        G::near(to) & self.theirs
    }

    /// The board after a legal action.
    #[inline(always)]
    #[must_use]
    pub fn after(&self, action: Action) -> Self {
        // A clone's two points are the same bit, and a pass's bit is masked away.
        let moved = (Bitboard::from(action.from()) | action.to().into()) & G::CELLS;
        let flips = self.flips(action.to());
        let is_clone = !action.is_jump() && action != Action::PASS;
        Self {
            ours: self.theirs ^ flips,
            theirs: self.ours ^ moved ^ flips,
            vacant: self.vacant ^ moved,
            quiet_plies: if is_clone { 0 } else { self.quiet_plies.saturating_add(1) },
            turn: !self.turn,
            ..*self
        }
    }
}
