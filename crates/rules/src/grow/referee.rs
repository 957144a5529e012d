//! Checking grow turns, with a reason for each refusal.

use super::{Group, Point, Position, Turn};
use crate::error::one_of;
use crate::moves::{is_pass, parse_cells};
use crate::{Cell, Error, Game, Move, Side};

impl Position {
    pub(crate) fn parse_move(&self, text: &str) -> Result<Move, Error> {
        let cells = if is_pass(text) { Vec::new() } else { parse_cells(text)? };
        Ok(self.whole_turn(cells)?.named())
    }

    /// The complete turn that consists of these cells, in any order.
    pub(super) fn whole_turn(&self, mut cells: Vec<Cell>) -> Result<Turn<'_>, Error> {
        if self.ending().is_some() {
            return Err(Error::game_over());
        }
        if cells.is_empty() {
            return Err(Error::illegal("nobody passes: a turn has at least one stone", []));
        }
        let liberties = self.liberties(self.turn());
        let is_placed = |cell| {
            Point::of(self.shape(), cell)
                .is_some_and(|point| self.vacant().contains(point) && !liberties.contains(point))
        };
        cells.sort_by_key(|&cell| is_placed(cell));
        let turn = self.resume_turn(&cells)?;
        match turn.unfinished_group() {
            Some(error) if !turn.is_complete() => Err(error),
            _ => Ok(turn),
        }
    }
}

impl Turn<'_> {
    /// Adds a stone, or says why it may not come next.
    pub fn add(&mut self, cell: Cell) -> Result<(), Error> {
        if self.position.ending().is_some() {
            return Err(Error::game_over());
        }
        let shape = self.position.shape();
        let point = Point::of(shape, cell).ok_or_else(|| shape.off_board(cell))?;
        if !self.playable().contains(point) {
            return Err(self.refusal(point));
        }
        self.step(point);
        Ok(())
    }

    fn refusal(&self, point: Point) -> Error {
        let cell = self.name(point);
        if self.stones().contains(point) {
            Error::illegal(format!("{cell} is named twice"), [cell])
        } else if !self.position.vacant().contains(point) {
            Error::illegal(format!("{cell} is occupied"), [cell])
        } else if let Some(placed) = self.placed {
            self.after_placement(self.name(placed), point)
        } else {
            self.second_growth(point).unwrap_or_else(|| self.misplaced(point))
        }
    }

    fn after_placement(&self, placed: Cell, point: Point) -> Error {
        let cell = self.name(point);
        let message = match self.groups_at(point).next() {
            Some(_) => format!(
                "{cell} follows the placed stone {placed}, which ends the turn: growth comes first"
            ),
            None => format!(
                "{placed} and {cell} both grow no group, and a turn places at most one stone"
            ),
        };
        Error::illegal(message, [placed, cell])
    }

    fn second_growth(&self, point: Point) -> Option<Error> {
        let (group, earlier) = self
            .groups_at(point)
            .find_map(|group| Some((group, group.liberties(self.grown).points().next()?)))?;
        let (group, earlier, cell) = (self.group_name(group), self.name(earlier), self.name(point));
        Some(Error::illegal(
            format!("{group} would grow twice, at {earlier} and {cell}"),
            [earlier, cell],
        ))
    }

    /// Why a stone that grows no group may not follow growth.
    fn misplaced(&self, point: Point) -> Error {
        let (cell, shape) = (self.name(point), self.position.shape());
        let neighbours = super::CellSet::from(point).spread(shape) & self.grown;
        if let Some(fresh) = neighbours.points().next().map(|point| self.name(point)) {
            let message = format!(
                "{cell} touches only {fresh}, a stone of this turn, so it neither grows a group nor starts one"
            );
            return Error::illegal(message, [cell, fresh]);
        }
        let reason = if self.position.turn() == Side::First {
            "only Black may grow and place in one turn".to_owned()
        } else if !self.position.balance_is_open() {
            "Black may grow and place in one turn only while neither side has grown".to_owned()
        } else {
            let unfinished = self.unfinished_group().map(|error| error.message).unwrap_or_default();
            format!("under balance=all every group grows first: {unfinished}")
        };
        Error::illegal(format!("{cell} would start a new group, but {reason}"), [cell])
    }

    /// The first group, in reading order, that can still grow.
    fn unfinished_group(&self) -> Option<Error> {
        const MOST_NAMED: usize = 6;
        let open = self.growth_cells();
        let groups = self.groups_at(open.points().next()?);
        let group = groups.min_by_key(|group| group.stones().points().next())?;
        let cells = group.liberties(open).cells(self.position.shape());
        let places = if cells.len() > MOST_NAMED {
            format!("{} or {} other cells", cells[0], cells.len() - 1)
        } else {
            one_of(&cells)
        };
        Some(Error::illegal(
            format!("{} can still grow, at {places}", self.group_name(group)),
            cells,
        ))
    }

    fn group_name(&self, group: &Group) -> String {
        let side = Game::Hexsymple.side_name(self.position.turn());
        let first = group.stones().points().next().map(|point| self.name(point).to_string());
        format!("{side}'s group on {}", first.unwrap_or_default())
    }

    fn name(&self, point: Point) -> Cell {
        point.cell(self.position.shape())
    }
}
