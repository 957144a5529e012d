//! Alpha-beta over whole turns, to the end of the game.

use super::ending::{Cells, Ending, Terrain};
use super::table::{Bounds, INFINITY, Table};
use super::turns;
use crate::budget::Budget;

/// The turns that the solver looks at for one node of the budget, in about a playout's time.
pub const STEPS_PER_NODE: u64 = 512;

/// The solver has used up its allowance, or has been told to stop.
pub struct Interrupted;

/// Counts the solver's work against the budget.
pub struct Meter<'a, 'b> {
    pub budget: &'a mut Budget<'b>,
    pub nodes: &'a mut u64,
    /// The nodes that this attempt may still take.
    pub allowance: u64,
    /// The steps that are left of the last node taken.
    pub steps: u64,
}

impl Meter<'_, '_> {
    #[inline]
    fn step(&mut self) -> Result<(), Interrupted> {
        if self.steps == 0 {
            if self.allowance == 0 || self.budget.check(*self.nodes).is_some() {
                return Err(Interrupted);
            }
            (self.allowance, self.steps) = (self.allowance - 1, STEPS_PER_NODE);
            *self.nodes += 1;
        }
        self.steps -= 1;
        Ok(())
    }
}

pub struct Negamax {
    pub terrain: Terrain,
    table: Table,
    listed: Vec<Cells>,
    /// The turns of every ending on the path, each with its promise.
    stack: Vec<(i32, Cells)>,
}

impl Negamax {
    pub fn new(terrain: Terrain, table: Table) -> Self {
        Self { terrain, table, listed: Vec::new(), stack: Vec::new() }
    }

    /// The turns of an ending, the likeliest to be best first.
    pub fn ordered_turns(
        &mut self,
        ending: &Ending,
        meter: &mut Meter,
    ) -> Result<Vec<Cells>, Interrupted> {
        self.stack.clear();
        self.push_turns(ending, 0, meter)?;
        self.stack.sort_by_key(|&(promise, _)| -promise);
        Ok(self.stack.drain(..).map(|(_, stones)| stones).collect())
    }

    /// What a turn gains by the end of the game: exact if that is above `floor`, else at most that.
    pub fn value_above(
        &mut self,
        ending: &Ending,
        stones: Cells,
        floor: i32,
        meter: &mut Meter,
    ) -> Result<i32, Interrupted> {
        let (next, points) = ending.after(&self.terrain, stones);
        // Null windows close in on the reply's value, each from where the last one left off.
        let (mut lower, mut upper) = (-INFINITY, INFINITY);
        let mut probe = if floor > -INFINITY { points - floor } else { 0 };
        while lower < upper && points - lower > floor {
            let found = self.reaches(&next, probe, meter)?;
            (lower, upper, probe) =
                if found >= probe { (found, upper, found + 1) } else { (lower, found, found) };
        }
        Ok(points - lower)
    }

    /// A lower bound on the mover's gain if it reaches `goal`, and else an upper bound.
    fn reaches(
        &mut self,
        ending: &Ending,
        goal: i32,
        meter: &mut Meter,
    ) -> Result<i32, Interrupted> {
        meter.step()?;
        if ending.vacant.count_ones() <= 1 {
            let touched = ending.mover.groups().len() as i32;
            return Ok(i32::from(ending.vacant != 0) * (1 + self.terrain.penalty * (touched - 1)));
        }
        let key = ending.key();
        let known = self.table.get(key);
        if known.lower >= goal || known.upper < goal {
            return Ok(if known.lower >= goal { known.lower } else { known.upper });
        }
        let (value, best) = self.best_turn(ending, goal, known.best, meter)?;
        let bounds = if value >= goal {
            Bounds { lower: value, best, ..known }
        } else {
            Bounds { upper: value, ..known }
        };
        self.table.put(key, ending.vacant.count_ones(), bounds);
        Ok(value)
    }

    /// Tries `hint` and then the other turns, until one reaches the goal.
    fn best_turn(
        &mut self,
        ending: &Ending,
        goal: i32,
        hint: Cells,
        meter: &mut Meter,
    ) -> Result<(i32, Cells), Interrupted> {
        let mut best = (-INFINITY, 0);
        if hint != 0 {
            best = (self.try_turn(ending, hint, goal, meter)?, hint);
        }
        let base = self.stack.len();
        if best.0 < goal {
            self.push_turns(ending, hint, meter)?;
            self.stack[base..].sort_unstable();
        }
        while best.0 < goal
            && self.stack.len() > base
            && let Some((_, stones)) = self.stack.pop()
        {
            best = best.max((self.try_turn(ending, stones, goal, meter)?, stones));
        }
        self.stack.truncate(base);
        Ok(best)
    }

    #[inline]
    fn try_turn(
        &mut self,
        ending: &Ending,
        stones: Cells,
        goal: i32,
        meter: &mut Meter,
    ) -> Result<i32, Interrupted> {
        let (next, points) = ending.after(&self.terrain, stones);
        Ok(points - self.reaches(&next, points - goal + 1, meter)?)
    }

    fn push_turns(
        &mut self,
        ending: &Ending,
        except: Cells,
        meter: &mut Meter,
    ) -> Result<(), Interrupted> {
        self.listed.clear();
        turns::list(&self.terrain, ending, &mut self.listed);
        for &stones in self.listed.iter().filter(|&&stones| stones != except) {
            meter.step()?;
            let (next, points) = ending.after(&self.terrain, stones);
            self.stack.push((promise(&next, points), stones));
        }
        Ok(())
    }
}

/// How good a turn looks: its points, and the liberties that it keeps and takes away.
#[inline]
fn promise(next: &Ending, points: i32) -> i32 {
    let count = |cells: Cells| cells.count_ones() as i32;
    points + count(next.waiter.liberties()) - 2 * count(next.mover.liberties())
}
