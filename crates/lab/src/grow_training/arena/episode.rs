//! One game of the network's self-play.

use std::collections::VecDeque;

use fastrand::Rng;
use sixfold_rules::{Balance, Game, Penalty, Position, Setup, Side};
use sixfold_search::grow::{Action, Board, Prediction, Randomness, Symmetry, Worth};

use super::record::Record;

/// The share of turns that stray from the policy. A search tries such turns and users play them, so
/// the value must know what follows.
const STRAYING: f32 = 0.08;
/// The same for a side that plays carelessly, as one does in a game out of twelve.
const CARELESSNESS: f32 = 0.6;
/// The powers to which a straying turn may raise the policy's odds.
const FLATTENINGS: [f32; 4] = [0.5, 0.5, 0.25, 0.05];
/// The share of turns that favour rare kinds. A policy that never tries one cannot learn its worth.
const CURIOSITY: f32 = 0.25;
/// The power to which they raise the odds of the kinds.
const KIND_FLATTENING: f32 = 0.2;

pub struct Episode {
    pub board: Board,
    /// How the network is shown the board.
    pub symmetry: Symmetry,
    careless: Option<Side>,
    /// What each cell is worth, by the latest prediction.
    worths: Vec<Worth>,
    random: Rng,
}

impl Episode {
    pub fn new(game: Game, size: u32, mut random: Rng) -> Self {
        let penalty = Penalty::ALL[random.usize(..Penalty::ALL.len())].points().cast_unsigned();
        let balance = if random.u8(..8) == 0 { Balance::All } else { Balance::Any };
        let (game, balance) = (game.to_string(), balance.to_string());
        let Ok(Position::Grow(start)) =
            Setup { game, size, penalty, balance, ..Setup::default() }.start()
        else {
            unreachable!("the arena has a grow game, and asks only for its sizes")
        };
        Self {
            board: Board::new(&start),
            symmetry: Symmetry::nth(random.u64(..)),
            careless: Side::BOTH.get(random.usize(..24)).copied(),
            worths: Vec::new(),
            random,
        }
    }

    /// Takes in the prediction for the board as it stands, and tells the latest turns what it changes.
    pub fn expect(&mut self, prediction: &Prediction, records: &mut VecDeque<Record>) {
        self.worths.clear();
        self.worths.extend(prediction.worths(&self.board));
        records.iter_mut().for_each(|record| record.observe(&self.worths));
    }

    /// A record for the next turn, in the memory of a spent one if there is one.
    pub fn blank_record(&self, spent: Option<Record>) -> Record {
        Record::new(&self.board, &self.worths, spent)
    }

    /// Plays a turn, and adds its record to the others.
    pub fn play(
        &mut self,
        prediction: &Prediction,
        records: &mut VecDeque<Record>,
        mut record: Record,
    ) {
        let straying =
            if self.careless == Some(self.board.mover()) { CARELESSNESS } else { STRAYING };
        let flattening = self.random.choice(FLATTENINGS).filter(|_| self.random.f32() < straying);
        let is_curious = self.random.f32() < CURIOSITY;
        let logit = |action| match action {
            Action::Kind(_) if is_curious => KIND_FLATTENING * prediction.logit(action),
            _ => flattening.unwrap_or(1.0) * prediction.logit(action),
        };
        record.turn.build(&self.board, &[], logit, Some(Randomness::new(self.random.u64(..))));
        self.board.play(record.turn.stones());
        self.symmetry = Symmetry::nth(self.random.u64(..));
        let fidelity = record.weigh_kind(prediction);
        records.iter_mut().for_each(|earlier| earlier.discount(fidelity));
        records.push_back(record);
        let is_over = self.board.vacant().is_empty();
        if is_over && flattening.is_none() {
            self.expect(prediction, records);
        }
        // What comes next says nothing about the turns so far.
        if is_over || flattening.is_some() {
            records.iter_mut().for_each(|record| record.discount(0.0));
        }
    }
}
