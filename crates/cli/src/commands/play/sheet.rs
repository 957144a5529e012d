//! The score sheet of a game in progress: its moves, a half-built turn, and a resignation.

use sixfold_rules::record::Record;
use sixfold_rules::{Cell, Error, Move, Outcome, Position, Resolved, Side};

pub struct Sheet {
    start: Position,
    /// Each move with the position after it.
    played: Vec<(Move, Position)>,
    /// Grow games: the stones of the turn in progress.
    pub pending: Vec<Cell>,
    pub resigned: Option<Side>,
}

impl Sheet {
    pub fn new(Resolved { start, moves, pending, .. }: Resolved) -> Self {
        let mut sheet = Self { start, played: Vec::new(), pending: Vec::new(), resigned: None };
        for chosen in moves {
            sheet.play(chosen).expect("a resolved setup has legal moves");
        }
        Self { pending, ..sheet }
    }

    pub fn position(&self) -> &Position {
        self.played.last().map_or(&self.start, |(_, position)| position)
    }

    pub fn moves(&self) -> impl DoubleEndedIterator<Item = &Move> {
        self.played.iter().map(|(chosen, _)| chosen)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.resigned.map(|loser| Outcome::Win(!loser)).or(self.position().outcome())
    }

    pub fn play(&mut self, chosen: Move) -> Result<(), Error> {
        let mut position = self.position().clone();
        position.play(&chosen)?;
        self.played.push((chosen, position));
        self.pending.clear();
        Ok(())
    }

    /// Takes a whole move or, in a grow game, more stones of one. Spaces may separate cells.
    pub fn enter(&mut self, text: &str) -> Result<(), Error> {
        let Position::Grow(position) = self.position() else {
            let hop: String = text.split_whitespace().collect();
            return self.play(self.position().parse_move(&hop)?);
        };
        let names = text.split([' ', '\t', ',', '-', '+']).filter(|name| !name.is_empty());
        let names: Vec<&str> = names.collect();
        if let Ok(whole) = self.position().parse_move(&names.join(","))
            && self.pending.iter().all(|&stone| whole.targets().any(|cell| cell == stone))
        {
            return self.play(whole);
        }
        let added = names.into_iter().map(str::parse).collect::<Result<Vec<Cell>, _>>()?;
        let stones = [&self.pending[..], &added].concat();
        let turn = position.resume_turn(&stones)?;
        match turn.to_move().filter(|_| turn.playable().is_empty()) {
            Some(whole) => return self.play(whole),
            None => self.pending = stones,
        }
        Ok(())
    }

    /// Takes back a stone or a resignation, or else moves until it is not the `engine`'s turn.
    /// Tells whether there was anything to take back.
    pub fn undo(&mut self, engine: Option<Side>) -> bool {
        if self.resigned.take().is_some() || self.pending.pop().is_some() {
            return true;
        }
        let by_a_person = |(_, after): &(Move, Position)| Some(!after.turn()) != engine;
        let latest = self.played.iter().rposition(by_a_person);
        latest.map(|ply| self.played.truncate(ply)).is_some()
    }

    pub fn record(&self) -> Result<Record, Error> {
        let mut record = Record::new(self.start.clone());
        self.moves().try_for_each(|chosen| record.push(chosen, ""))?;
        if let Some(loser) = self.resigned {
            record.resign(loser);
        }
        Ok(record)
    }
}
