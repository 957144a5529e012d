//! Checking a flip move, with a reason for each refusal.

use super::{Action, Board, Geometry, Point};
use crate::{Cell, Content, Error, Family, Game, Move};

impl<G: Geometry> Board<G> {
    /// The action for a move, or the reason why it is illegal.
    pub fn action(&self, chosen: &Move) -> Result<Action, Error> {
        match *chosen {
            Move::Pass => self.check_hop(None),
            Move::Clone(to) => self.check_hop(Some((None, to))),
            Move::Jump { from, to } => self.check_hop(Some((Some(from), to))),
            _ => {
                Err(Error::illegal(format!("{chosen} is a turn of a grow game"), chosen.targets()))
            }
        }
    }

    /// Checks a pass, or a target with or without its source.
    pub(super) fn check_hop(&self, hop: Option<(Option<Cell>, Cell)>) -> Result<Action, Error> {
        if self.ending().is_some() {
            return Err(Error::game_over());
        }
        match hop {
            None => self.check_pass(),
            Some((None, to)) => self.check_clone(to),
            Some((Some(from), to)) => self.check_from(from, to),
        }
    }

    fn check_pass(&self) -> Result<Action, Error> {
        match self.actions().first() {
            Some(&action) if action != Action::PASS => {
                let (mover, example) = (self.mover(), action.to_move::<G>());
                Err(Error::illegal(
                    format!("{mover} may not pass while it has a move, such as {example}"),
                    [],
                ))
            }
            _ => Ok(Action::PASS),
        }
    }

    fn check_clone(&self, to: Cell) -> Result<Action, Error> {
        let target = self.vacant_point(to)?;
        if G::near(target).meets(self.ours()) {
            return Ok(Action::clone_to(target));
        }
        let jump = (G::far(target) & self.ours()).next();
        let hint = jump.map(|from| format!("; a jump is written {}{to}", G::cell(from)));
        let message =
            format!("{to} touches no stone of {}{}", self.mover(), hint.unwrap_or_default());
        Err(Error::illegal(message, [to]))
    }

    fn check_from(&self, from: Cell, to: Cell) -> Result<Action, Error> {
        let source = point::<G>(from)?;
        if !self.ours().contains(source) {
            return Err(Error::illegal(format!("{} has no stone on {from}", self.mover()), [from]));
        }
        match self.vacant_point(to)? {
            target if G::near(source).contains(target) => Ok(Action::clone_to(target)),
            target if G::far(source).contains(target) => Ok(Action::jump(source, target)),
            _ => {
                Err(Error::illegal(format!("{to} is more than two cells from {from}"), [from, to]))
            }
        }
    }

    fn vacant_point(&self, cell: Cell) -> Result<Point, Error> {
        let point = point::<G>(cell)?;
        match self.content(point) {
            Content::Vacant => Ok(point),
            Content::Hole => Err(Error::illegal(format!("{cell} is a hole"), [cell])),
            Content::Stone(_) => Err(Error::illegal(format!("{cell} is occupied"), [cell])),
        }
    }

    fn mover(&self) -> char {
        Game::of(Family::Flip, G::SHAPE.is_hex()).letter(self.turn())
    }
}

fn point<G: Geometry>(cell: Cell) -> Result<Point, Error> {
    G::point(cell).ok_or_else(|| G::SHAPE.off_board(cell))
}
