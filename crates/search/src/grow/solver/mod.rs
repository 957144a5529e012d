//! The exact solver for endings.

mod ending;
mod negamax;
mod table;
mod turns;

use sixfold_rules::grow::Position;
use sixfold_rules::{Move, Side};

use self::ending::{Cells, Ending, each};
use self::negamax::{Interrupted, Meter, Negamax, STEPS_PER_NODE};
use self::table::{INFINITY, Table};
use super::answer::Answer;
use super::playout::Kind;
use crate::budget::Budget;
use crate::{Evaluation, Line, Request};

/// With up to this many vacancies a solution is near, so the solver gets most of the budget.
const EASY_CELLS: u32 = 16;
/// Its nodes for each playout then.
const EASY_SHARE: u64 = 8;

/// The solver of one request. Its table carries the work of one attempt over to the next.
pub struct Solver<'a> {
    position: &'a Position,
    request: &'a Request,
    root: Ending,
    negamax: Negamax,
}

/// A first turn with its exact gain.
#[derive(Clone, Copy)]
struct Solved {
    stones: Cells,
    kind: Kind,
    gain: i32,
}

impl<'a> Solver<'a> {
    /// A solver, if the position has few enough vacancies.
    pub fn new(position: &'a Position, request: &'a Request) -> Option<Self> {
        let (terrain, root) = Ending::new(position)?;
        let steps = request.limits.nodes.unwrap_or(u64::MAX).saturating_mul(STEPS_PER_NODE);
        let table = Table::new((4 << root.vacant.count_ones()).min(steps / 4));
        Some(Self { position, request, root, negamax: Negamax::new(terrain, table) })
    }

    /// Has a try beside a round of `playouts`, and adds at most `spare` to `nodes`.
    pub fn attempt(
        &mut self,
        playouts: u64,
        spare: u64,
        nodes: &mut u64,
        budget: &mut Budget,
    ) -> Option<Answer> {
        // Each further cell about doubles the work, so a short try at a large ending is wasted.
        let allowance = match self.root.vacant.count_ones().checked_sub(EASY_CELLS + 1) {
            None => playouts.saturating_mul(EASY_SHARE),
            Some(beyond) if playouts >> beyond >= 64 => playouts,
            Some(_) => return None,
        };
        self.solve(&mut Meter { budget, nodes, allowance: allowance.min(spare), steps: 0 }).ok()
    }

    fn solve(&mut self, meter: &mut Meter) -> Result<Answer, Interrupted> {
        let solved = self.best_turns(meter)?;
        let (lead, sign) = (self.position.scores().lead(), [1, -1][self.position.turn().index()]);
        let mut answer = Answer { lines: Vec::new(), ownership: Vec::new() };
        for first in solved {
            let (moves, end) = self.line(first, meter)?;
            if answer.lines.is_empty() {
                let white = end.stones(Side::First).cells(end.shape());
                answer.ownership =
                    end.shape().cells().map(|cell| white.contains(&cell).into()).collect();
            }
            answer
                .lines
                .push(Line { moves, evaluation: Evaluation::exact(lead + sign * first.gain) });
        }
        Ok(answer)
    }

    /// The best first turns that the request admits, and to explain, the best of each kind.
    fn best_turns(&mut self, meter: &mut Meter) -> Result<Vec<Solved>, Interrupted> {
        let Request { lines, explain, .. } = *self.request;
        let mut solved: Vec<Solved> = Vec::new();
        for stones in self.admitted_turns(meter)? {
            let kind = self.kind(stones);
            let mut floor = solved.get(lines - 1).map_or(-INFINITY, |last| last.gain);
            if explain {
                let of_kind = solved.iter().find(|known| known.kind == kind);
                floor = floor.min(of_kind.map_or(-INFINITY, |best| best.gain));
            }
            let gain = self.negamax.value_above(&self.root, stones, floor, meter)?;
            if gain > floor {
                let place = solved.partition_point(|known| known.gain >= gain);
                solved.insert(place, Solved { stones, kind, gain });
            }
        }
        let leads_kind =
            |index: usize| solved[..index].iter().all(|known| known.kind != solved[index].kind);
        let wanted =
            (0..solved.len()).filter(|&index| index < lines || explain && leads_kind(index));
        Ok(wanted.map(|index| solved[index]).collect())
    }

    fn admitted_turns(&mut self, meter: &mut Meter) -> Result<Vec<Cells>, Interrupted> {
        let mut turns = self.negamax.ordered_turns(&self.root, meter)?;
        let terrain = &self.negamax.terrain;
        let sets =
            |turns: &[Move]| turns.iter().map(|turn| terrain.cells(turn.targets())).collect();
        let (only, avoid): (Vec<_>, Vec<_>) = (sets(&self.request.only), sets(&self.request.avoid));
        let pending = terrain.cells(self.request.pending.iter().copied());
        // A placed stone ends the turn, so no growth may be added to it.
        let is_closed = pending & !self.root.mover.liberties() != 0;
        turns.retain(|stones| {
            let fits = if is_closed { *stones == pending } else { stones & pending == pending };
            fits && (only.is_empty() || only.contains(stones)) && !avoid.contains(stones)
        });
        Ok(turns)
    }

    fn kind(&self, stones: Cells) -> Kind {
        match stones & self.root.mover.liberties() {
            0 => Kind::Place,
            grown if grown == stones => Kind::Grow,
            _ => Kind::Balance,
        }
    }

    /// Best play from a first turn to the end of the game, and the full board.
    fn line(
        &mut self,
        first: Solved,
        meter: &mut Meter,
    ) -> Result<(Vec<Move>, Position), Interrupted> {
        let (mut position, mut ending, mut moves) = (self.position.clone(), self.root, Vec::new());
        let Solved { mut stones, mut gain, .. } = first;
        loop {
            let (terrain, liberties) = (&self.negamax.terrain, ending.mover.liberties());
            let growth_first = each(stones & liberties).chain(each(stones & !liberties));
            let cells: Vec<_> = growth_first.map(|cell| terrain.names[cell]).collect();
            let turn = position.resume_turn(&cells).ok();
            let played = turn.and_then(|turn| turn.to_move().zip(turn.finish()));
            let (named, after) = played.expect("the solver lists only legal turns");
            moves.push(named);
            let (next, points) = ending.after(terrain, stones);
            (position, ending, gain) = (after, next, points - gain);
            match self.turn_that_gains(&ending, gain, meter)? {
                Some(reply) => stones = reply,
                None => return Ok((moves, position)),
            }
        }
    }

    fn turn_that_gains(
        &mut self,
        ending: &Ending,
        gain: i32,
        meter: &mut Meter,
    ) -> Result<Option<Cells>, Interrupted> {
        for stones in self.negamax.ordered_turns(ending, meter)? {
            if self.negamax.value_above(ending, stones, gain - 1, meter)? == gain {
                return Ok(Some(stones));
            }
        }
        Ok(None)
    }
}
