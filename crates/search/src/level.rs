//! Playing at a chosen strength.

use sixfold_rules::{Cell, Error, ErrorKind, Move, Position};

use crate::handicap::{FLIP_LEVELS, GROW_LEVELS, Handicap};
use crate::{Clock, Evaluation, Limits, Line, Request, StopReason};

/// A playing strength from 1, which a beginner can beat, to 10, which is full strength.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

impl Level {
    /// Full strength.
    pub const MAX: Self = Self(10);

    /// Checks a level's number.
    pub fn new(number: u32) -> Result<Self, Error> {
        match u8::try_from(number) {
            Ok(number @ 1..=10) => Ok(Self(number)),
            _ => {
                let message = format!("the level must be from 1 to 10, not {number}");
                Err(Error::new(ErrorKind::BadSetup, message).in_field("level"))
            }
        }
    }

    /// The level's number.
    pub fn number(self) -> u32 {
        self.0.into()
    }
}

/// A request for one move to play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveRequest {
    /// The position at the start of the turn.
    pub position: Position,
    /// Grow games: the steps of a turn in progress, which the move will contain.
    pub pending: Vec<Cell>,
    /// How well to play.
    pub level: Level,
    /// The same seed gives the same move, unless time runs out first. Another gives another search,
    /// and so another choice among the moves that a search of this size cannot tell apart.
    pub seed: u64,
    /// Caps on the level's own node budget.
    pub limits: Limits,
    /// The mover's clock, if the game has one.
    pub clock: Option<Clock>,
}

/// The answer to a [`MoveRequest`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Choice {
    /// The move to play.
    pub chosen: Move,
    /// How the game stands after it, as far as this level can see.
    pub evaluation: Evaluation,
    /// The nodes spent.
    pub nodes: u64,
    /// Why the search ended.
    pub stop: StopReason,
}

impl MoveRequest {
    /// A level with no other limits.
    pub fn new(position: Position, level: Level, seed: u64) -> Self {
        Self { position, pending: Vec::new(), level, seed, limits: Limits::default(), clock: None }
    }

    /// Refuses what choosing a move would refuse, without searching.
    pub fn check(&self) -> Result<(), Error> {
        if self.position.ending().is_some() {
            return Err(Error::new(ErrorKind::GameOver, "the game is over").in_field("position"));
        }
        self.search().check()
    }

    fn handicap(&self) -> Handicap {
        let levels = match self.position {
            Position::Flip(_) => &FLIP_LEVELS,
            Position::Grow(_) => &GROW_LEVELS,
        };
        levels[usize::from(self.level.0 - 1)]
    }

    /// The search that the level makes.
    pub(crate) fn search(&self) -> Request {
        let handicap = self.handicap();
        let limits = Limits {
            nodes: Some(self.limits.nodes.map_or(handicap.nodes, |cap| cap.min(handicap.nodes))),
            ..self.limits
        };
        Request {
            pending: self.pending.clone(),
            limits,
            lines: handicap.lines,
            seed: self.seed,
            clock: self.clock,
            ..Request::new(self.position.clone())
        }
    }

    /// The move that looks best to the level, or any of its mirror images.
    pub(crate) fn pick(&self, lines: Vec<Line>) -> Option<(Move, Evaluation)> {
        // Mixing the position in lets one seed serve a whole game without repeating its errors.
        let text = self.position.to_string();
        let mix = |seed, byte| fastrand::Rng::with_seed(seed ^ u64::from(byte)).u64(..);
        let mut random = fastrand::Rng::with_seed(text.bytes().fold(self.seed, mix));
        let sign = [1.0, -1.0][self.position.turn().index()];
        let noise = self.handicap().noise;
        let judged = lines
            .into_iter()
            .map(|line| (sign * line.evaluation.first_lead + noise * random.f64(), line));
        let (_, line) = judged.reduce(|best, next| if next.0 > best.0 { next } else { best })?;
        let symmetry = random.choice(self.symmetries())?;
        Some((line.moves.first()?.transform(self.position.shape(), symmetry)?, line.evaluation))
    }

    /// Those that leave the position and the pending stones as they are.
    fn symmetries(&self) -> Vec<usize> {
        let (position, shape) = (&self.position, self.position.shape());
        let state = |cell: Cell| (position.content(cell), self.pending.contains(&cell));
        let keeps = |&symmetry: &usize| {
            shape
                .cells()
                .all(|cell| shape.transform(cell, symmetry).map(state) == Some(state(cell)))
        };
        (0..shape.symmetries()).filter(keeps).collect()
    }
}
