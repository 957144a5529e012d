//! The score sheet of a game in progress: its moves, a half-built turn, and a resignation.

use sixfold_rules::record::Record;
use sixfold_rules::{
    Cell, Content, Error, ErrorKind, Move, Notation, Outcome, Position, Resolved, Side,
};

pub struct ScoreSheet {
    start: Position,
    /// Each move with the position after it.
    played: Vec<(Move, Position)>,
    /// Grow games: the stones of the turn in progress.
    pub pending: Vec<Cell>,
    pub resigned: Option<Side>,
    pub notation: Notation,
}

impl ScoreSheet {
    pub fn new(Resolved { start, moves, pending, notation, .. }: Resolved) -> Self {
        let mut sheet =
            Self { start, played: Vec::new(), pending: Vec::new(), resigned: None, notation };
        for chosen in moves {
            sheet.play(chosen).expect("a resolved setup has legal moves");
        }
        Self { pending, ..sheet }
    }

    pub fn start(&self) -> &Position {
        &self.start
    }

    pub fn position(&self) -> &Position {
        self.played.last().map_or(&self.start, |(_, position)| position)
    }

    pub fn moves(&self) -> impl DoubleEndedIterator<Item = &Move> {
        self.played.iter().map(|(chosen, _)| chosen)
    }

    /// The moves so far, as the players write them.
    pub fn written_moves(&self) -> Vec<String> {
        self.notation.write_line(&self.start, &self.moves().cloned().collect::<Vec<_>>())
    }

    /// A move of the present position, as the players write it.
    pub fn write(&self, chosen: &Move) -> String {
        self.notation.write_move(self.position(), chosen)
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
        let Position::Grow(position) = self.position() else { return self.play(self.hop(text)?) };
        let (notation, shape) = (self.notation, position.shape());
        let names = text.split([' ', '\t', ',', '-', '+']).filter(|name| !name.is_empty());
        let names: Vec<&str> = names.collect();
        if let Ok(whole) = notation.parse_move(self.position(), &names.join(","))
            && self.pending.iter().all(|&stone| whole.targets().any(|cell| cell == stone))
        {
            return self.play(whole);
        }
        let added = names.into_iter().map(|name| notation.parse_cell(shape, name));
        let added = added.collect::<Result<Vec<Cell>, _>>()?;
        let stones = [&self.pending[..], &added].concat();
        let turn = position.resume_turn(&stones).map_err(|error| notation.reword(shape, error))?;
        match turn.to_move().filter(|_| turn.playable().is_empty()) {
            Some(whole) => return self.play(whole),
            None => self.pending = stones,
        }
        Ok(())
    }

    /// Cells with a space between them are one move if the first has a stone to move. Otherwise
    /// they were meant as several, as in `--moves`.
    fn hop(&self, text: &str) -> Result<Move, Error> {
        let (position, words) = (self.position(), text.split_whitespace().collect::<Vec<_>>());
        let cell = |word| self.notation.parse_cell(position.shape(), word).ok();
        let is_own = |cell| position.content(cell) == Content::Stone(position.turn());
        match words[..] {
            [first, second, ..] if cell(second).is_some() && !cell(first).is_some_and(is_own) => {
                let mover = position.game().side_name(position.turn());
                let problem =
                    format!("type one move at a time: a jump begins at a stone of {mover}");
                Err(Error::new(ErrorKind::BadNotation, problem))
            }
            _ => self.notation.parse_move(position, &words.concat()),
        }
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
