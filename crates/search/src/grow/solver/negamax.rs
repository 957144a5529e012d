//! Null-window alpha-beta over whole turns, to the end of the game.

use super::ending::{Cells, Ending, Topology};
use super::meter::{Interrupted, Meter};
use super::symmetry::Symmetries;
use super::table::{Bounds, INFINITY, Table};
use super::turns::{Rated, Turns, precedence};

/// The steps of listing an ending's turns, besides one for each turn.
const LISTING_STEPS: usize = 8;
/// The steps of making a turn and looking up what comes of it, besides one for two symmetries.
const TURN_STEPS: usize = 4;

/// A first turn, and the most that it may gain.
pub struct Candidate {
    pub stones: Cells,
    ceiling: i32,
}

pub struct Negamax<'a, 'b> {
    topology: &'a Topology,
    symmetries: &'a Symmetries,
    table: &'a mut Table,
    meter: Meter<'a, 'b>,
    /// The untried turns of every ending on the path, the most promising of each last.
    stack: Vec<Rated>,
}

impl<'a, 'b> Negamax<'a, 'b> {
    pub fn new(
        topology: &'a Topology,
        symmetries: &'a Symmetries,
        table: &'a mut Table,
        meter: Meter<'a, 'b>,
    ) -> Self {
        Self { topology, symmetries, table, meter, stack: Vec::new() }
    }

    /// Every turn of an ending, the most promising first.
    pub fn candidates(&mut self, ending: &Ending) -> Result<Vec<Candidate>, Interrupted> {
        let mut turns = Vec::new();
        Turns::new(self.topology, ending).list_all(&mut turns);
        self.meter.spend(LISTING_STEPS + turns.len())?;
        turns.sort_unstable_by_key(precedence);
        Ok(turns.iter().rev().map(|&(_, stones)| Candidate { stones, ceiling: INFINITY }).collect())
    }

    /// Removes the best candidate, and returns it with its exact gain. This is MTD(f): no poorer
    /// candidate is searched further than it takes to show that it is no better.
    pub fn take_best(
        &mut self,
        ending: &Ending,
        candidates: &mut Vec<Candidate>,
        guess: i32,
    ) -> Result<Option<Rated>, Interrupted> {
        let (mut goal, mut floor) = (guess, -INFINITY);
        while let Some(ceiling) = candidates.iter().map(|turn| turn.ceiling).max() {
            if floor >= ceiling {
                return Ok(Some((floor, candidates.remove(0).stones)));
            }
            goal = goal.min(ceiling);
            if let Some(gain) = self.promote(ending, candidates, goal)? {
                (floor, goal) = (gain, gain + 1);
            }
        }
        Ok(None)
    }

    /// Moves a candidate that reaches `goal` to the front, and returns the least that it gains.
    fn promote(
        &mut self,
        ending: &Ending,
        candidates: &mut [Candidate],
        goal: i32,
    ) -> Result<Option<i32>, Interrupted> {
        self.meter.spend(candidates.len() / 16)?;
        for (index, turn) in candidates.iter_mut().enumerate() {
            if turn.ceiling >= goal {
                let gain = self.try_turn(ending, turn.stones, goal)?;
                if gain >= goal {
                    candidates[..=index].rotate_right(1);
                    return Ok(Some(gain));
                }
                turn.ceiling = gain;
            }
        }
        Ok(None)
    }

    /// A best turn of an ending whose exact value is `gain`.
    pub fn turn_that_gains(&mut self, ending: &Ending, gain: i32) -> Result<Cells, Interrupted> {
        let view = self.symmetries.view(ending);
        let hint = view.original(self.table.get(view.key).best, ending.vacant);
        Ok(self.best_turn(ending, gain, hint)?.1)
    }

    /// A lower bound on the mover's gain if it reaches `goal`, and else an upper bound.
    #[inline]
    fn reaches(&mut self, ending: &Ending, goal: i32) -> Result<i32, Interrupted> {
        if let Some(gain) = ending.plain_gain(self.topology) {
            return Ok(gain);
        }
        let view = self.symmetries.view(ending);
        let known = self.table.get(view.key);
        if known.lower >= goal || known.upper < goal {
            return Ok(if known.lower >= goal { known.lower } else { known.upper });
        }
        let (gain, best) =
            self.best_turn(ending, goal, view.original(known.best, ending.vacant))?;
        let bounds = if gain >= goal {
            Bounds { lower: gain, best: view.image(best), ..known }
        } else {
            Bounds { upper: gain, ..known }
        };
        self.table.put(view.key, ending.vacant.count_ones(), bounds);
        Ok(gain)
    }

    /// Tries `hint` and then the other turns, until one reaches the goal.
    fn best_turn(&mut self, ending: &Ending, goal: i32, hint: Cells) -> Result<Rated, Interrupted> {
        let mut best = (-INFINITY, 0);
        if hint != 0 {
            best = (self.try_turn(ending, hint, goal)?, hint);
            if best.0 >= goal {
                return Ok(best);
            }
        }
        let base = self.stack.len();
        Turns::new(self.topology, ending).list_distinct(&mut self.stack);
        self.meter.spend(LISTING_STEPS + self.stack.len() - base)?;
        self.stack[base..].sort_unstable_by_key(precedence);
        while best.0 < goal
            && self.stack.len() > base
            && let Some((_, stones)) = self.stack.pop()
        {
            if stones != hint {
                best = best.max((self.try_turn(ending, stones, goal)?, stones));
            }
        }
        self.stack.truncate(base);
        Ok(best)
    }

    /// A lower bound on a turn's gain if it reaches `goal`, and else an upper bound.
    fn try_turn(&mut self, ending: &Ending, stones: Cells, goal: i32) -> Result<i32, Interrupted> {
        self.meter.spend(TURN_STEPS + self.symmetries.count() / 2)?;
        let (next, points) = ending.after(self.topology, stones);
        Ok(points - self.reaches(&next, points - goal + 1)?)
    }
}
