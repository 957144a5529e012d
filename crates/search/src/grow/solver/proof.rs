//! From the values of endings to the lines that a request asks for.

use std::collections::HashSet;

use sixfold_rules::grow::Position;
use sixfold_rules::{Move, Side};

use super::ending::{Cells, Ending, Topology, each};
use super::meter::Interrupted;
use super::negamax::{Candidate, Negamax};
use super::turns::Rated;
use crate::grow::Kind;
use crate::grow::answer::Answer;
use crate::{Evaluation, Line, Request};

/// One attempt to answer a request exactly.
pub struct Proof<'a, 'b> {
    pub position: &'a Position,
    pub request: &'a Request,
    pub topology: &'a Topology,
    pub root: &'a Ending,
    pub negamax: Negamax<'a, 'b>,
}

impl Proof<'_, '_> {
    pub fn answer(mut self) -> Result<Answer, Interrupted> {
        let (lead, sign) = (self.position.scores().lead(), [1, -1][self.position.turn().index()]);
        let mut answer = Answer { lines: Vec::new(), ownership: Vec::new() };
        for (gain, stones) in self.best_turns()? {
            let (moves, end) = self.line(gain, stones)?;
            if answer.lines.is_empty() {
                let white = end.stones(Side::First).cells(end.shape());
                answer.ownership =
                    end.shape().cells().map(|cell| white.contains(&cell).into()).collect();
            }
            answer.lines.push(Line { moves, evaluation: Evaluation::exact(lead + sign * gain) });
        }
        Ok(answer)
    }

    /// The best first turns that the request admits, and to explain, the best of each kind.
    fn best_turns(&mut self) -> Result<Vec<Rated>, Interrupted> {
        let (mut candidates, mut solved) = (self.admitted_turns()?, Vec::new());
        loop {
            if solved.len() >= self.request.lines {
                let kinds: Vec<Kind> = solved.iter().map(|&(_, turn)| self.kind(turn)).collect();
                candidates.retain(|turn| {
                    self.request.explain && !kinds.contains(&self.kind(turn.stones))
                });
            }
            let guess = solved.last().map_or(0, |&(gain, _)| gain);
            match self.negamax.take_best(self.root, &mut candidates, guess)? {
                Some(best) => solved.push(best),
                None => return Ok(solved),
            }
        }
    }

    fn admitted_turns(&mut self) -> Result<Vec<Candidate>, Interrupted> {
        let mut turns = self.negamax.candidates(self.root)?;
        let sets = |turns: &[Move]| -> HashSet<Cells> {
            turns.iter().map(|turn| self.topology.cells(turn.targets())).collect()
        };
        let (only, avoid) = (sets(&self.request.only), sets(&self.request.avoid));
        let pending = self.topology.cells(self.request.pending.iter().copied());
        // A placed stone ends the turn, so no growth may be added to it.
        let is_closed = pending & !self.root.mover.liberties() != 0;
        turns.retain(|Candidate { stones, .. }| {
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

    /// Best play from a first turn with this gain to the end of the game, and the full board.
    fn line(
        &mut self,
        mut gain: i32,
        mut stones: Cells,
    ) -> Result<(Vec<Move>, Position), Interrupted> {
        let (mut position, mut ending, mut moves) = (self.position.clone(), *self.root, Vec::new());
        loop {
            let liberties = ending.mover.liberties();
            let growth_first = each(stones & liberties).chain(each(stones & !liberties));
            let cells: Vec<_> = growth_first.map(|cell| self.topology.names[cell]).collect();
            let turn = position.resume_turn(&cells).ok();
            let played = turn.and_then(|turn| turn.to_move().zip(turn.finish()));
            let (named, after) = played.expect("the solver lists only legal turns");
            moves.push(named);
            let (next, points) = ending.after(self.topology, stones);
            (position, ending, gain) = (after, next, points - gain);
            if ending.vacant == 0 {
                return Ok((moves, position));
            }
            stones = self.negamax.turn_that_gains(&ending, gain)?;
        }
    }
}
