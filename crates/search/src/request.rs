//! What a caller asks of a search.

use sixfold_rules::{Cell, Error, ErrorKind, Move, Position};

use crate::{Clock, Limits};

/// A position to analyse, and how.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    /// The position at the start of the turn.
    pub position: Position,
    /// Grow games: the steps of a turn in progress, which every first move will contain.
    pub pending: Vec<Cell>,
    /// When to stop.
    pub limits: Limits,
    /// How many different first moves to report.
    pub lines: usize,
    /// How many threads search. With more than one, answers are not reproducible.
    pub threads: usize,
    /// If not empty, the only first moves to consider.
    pub only: Vec<Move>,
    /// First moves to leave out.
    pub avoid: Vec<Move>,
    /// Whether reports carry an [`Explanation`](crate::Explanation).
    pub explain: bool,
    /// Each seed gives another, equally valid search. The usual one has 0.
    pub seed: u64,
    /// The mover's clock, if the search is to choose its own time within its limits.
    pub clock: Option<Clock>,
    /// Flip games: the most that the search's table may take. Below this it grows with the budget.
    pub max_table_bytes: usize,
}

impl Request {
    /// The usual `max_table_bytes`, which a budget of 34 million nodes reaches.
    pub const MAX_TABLE_BYTES: usize = 128 << 20;

    /// One line on one thread, with the default budget.
    pub fn new(position: Position) -> Self {
        Self {
            position,
            pending: Vec::new(),
            limits: Limits::default(),
            lines: 1,
            threads: 1,
            only: Vec::new(),
            avoid: Vec::new(),
            explain: false,
            seed: 0,
            clock: None,
            max_table_bytes: Self::MAX_TABLE_BYTES,
        }
    }

    /// Refuses what a search would refuse, without searching.
    pub fn check(&self) -> Result<(), Error> {
        self.checked().map(drop)
    }

    /// Whether `max_table_bytes` leaves the answer as it would be with the usual value.
    pub fn has_usual_table(&self) -> bool {
        let limits = self.limits.or_default_for(self.position.game());
        let slots = |most_bytes| limits.table_slots(most_bytes);
        matches!(self.position, Position::Grow(_))
            || slots(self.max_table_bytes) == slots(Self::MAX_TABLE_BYTES)
    }

    /// The request as the engines take it: limits filled in, `only` and `avoid` canonical, sorted
    /// and legal, and at least one first move left unless the game is over.
    pub(crate) fn checked(&self) -> Result<Self, Error> {
        self.check_family()?;
        let on_the_clock = self.clock.map(|clock| clock.longest_turn(&self.position));
        let time = self.limits.time.into_iter().chain(on_the_clock).min();
        let checked = Self {
            limits: Limits { time, ..self.limits }.or_default_for(self.position.game()),
            lines: self.lines.max(1),
            threads: self.threads.max(1),
            only: self.canonical(&self.only, "only")?,
            avoid: self.canonical(&self.avoid, "avoid")?,
            ..self.clone()
        };
        if !checked.avoid.is_empty() && !checked.has_first_move() {
            return Err(bad_setup("avoid", "avoid leaves no move to consider"));
        }
        Ok(checked)
    }

    /// Whether a checked request's `only` and `avoid` let a first move through.
    pub(crate) fn admits(&self, first: &Move) -> bool {
        let lists = |moves: &[Move]| moves.binary_search(first).is_ok();
        (self.only.is_empty() || lists(&self.only)) && !lists(&self.avoid)
    }

    fn check_family(&self) -> Result<(), Error> {
        match &self.position {
            Position::Flip(_) if self.pending.is_empty() => Ok(()),
            Position::Flip(_) => Err(bad_setup("pending", "pending is for hexsymple and symple")),
            Position::Grow(_) if self.limits.depth.is_some() => {
                Err(bad_setup("depth", "grow games are not searched by depth: give nodes or time"))
            }
            Position::Grow(position) => position
                .resume_turn(&self.pending)
                .map(drop)
                .map_err(|error| error.in_field("pending")),
        }
    }

    fn canonical(&self, moves: &[Move], field: &'static str) -> Result<Vec<Move>, Error> {
        let mut distinct = Vec::new();
        for (index, text) in moves.iter().map(Move::to_string).enumerate() {
            let locate = |error: Error| error.at_move(index, &text).in_field(field);
            let first = self.position.parse_move(&text).map_err(locate)?;
            if field == "only" {
                self.check_completes_pending(&first).map_err(locate)?;
            }
            distinct.push(first);
        }
        distinct.sort_unstable();
        distinct.dedup();
        Ok(distinct)
    }

    fn check_completes_pending(&self, first: &Move) -> Result<(), Error> {
        let Position::Grow(position) = &self.position else { return Ok(()) };
        let is_missing = |&&cell: &&Cell| first.targets().all(|target| target != cell);
        let is_over = position.resume_turn(&self.pending)?.playable().is_empty();
        let problem = match self.pending.iter().find(is_missing) {
            Some(cell) => format!("it leaves out the pending stone {cell}"),
            None if is_over && first.targets().count() > self.pending.len() => {
                "the pending stones have ended the turn".to_owned()
            }
            None => return Ok(()),
        };
        Err(Error::new(ErrorKind::IllegalMove, problem))
    }

    fn has_first_move(&self) -> bool {
        match &self.position {
            _ if !self.only.is_empty() => self.only.iter().any(|first| self.admits(first)),
            Position::Flip(position) => {
                position.legal_moves().iter().any(|first| self.admits(first))
            }
            Position::Grow(position) => position.resume_turn(&self.pending).is_ok_and(|turn| {
                turn.find_completion(|whole| {
                    whole.to_move().is_some_and(|first| self.admits(&first))
                })
                .is_some()
            }),
        }
    }
}

fn bad_setup(field: &'static str, message: &str) -> Error {
    Error::new(ErrorKind::BadSetup, message).in_field(field)
}
