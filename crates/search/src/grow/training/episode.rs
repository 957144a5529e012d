//! One game of the network's self-play.

use fastrand::Rng;
use sixfold_rules::{Balance, Game, Penalty, Side};

use super::start;
use super::turn::{Prospect, Turn, Worth};
use crate::grow::network::Forecast;
use crate::grow::playout::{Board, Grid, Player, SPOTS, Spot, sign};
use crate::grow::weights::Weights;

/// The share of turns that stray from the policy. A search tries such turns and users play them, so
/// the value must know what follows.
const STRAYING: f32 = 0.12;
/// The same for a side that plays carelessly.
const CARELESSNESS: f32 = 0.6;

/// Who takes one side in place of the network at its best.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Guest {
    Careless(Side),
    PlayoutPolicy(Side),
}

pub struct Episode {
    pub board: Board,
    pub size: u8,
    guest: Option<Guest>,
    /// By spot: what its stone was worth, or else the latest forecast.
    worths: Vec<Worth>,
    /// By spot: how that has changed since the turns last looked.
    changes: Vec<Worth>,
}

impl Episode {
    pub fn new(game: Game, grid: &Grid, random: &mut Rng) -> Self {
        let penalty = Penalty::ALL[random.usize(..Penalty::ALL.len())];
        let balance = if random.u8(..8) == 0 { Balance::All } else { Balance::Any };
        let (size, side) = (grid.shape.size(), Side::BOTH[random.usize(..2)]);
        let guest =
            [Guest::Careless(side), Guest::PlayoutPolicy(side)].get(random.usize(..16)).copied();
        let board = Board::new(grid, &start(game, size, penalty, balance));
        Self { board, size, guest, worths: vec![[0.0; 2]; SPOTS], changes: vec![[0.0; 2]; SPOTS] }
    }

    /// The network's lead, if its opponent is the quick policy.
    pub fn lead_over_playouts(&self) -> Option<f32> {
        let Some(Guest::PlayoutPolicy(side)) = self.guest else { return None };
        Some(self.board.lead() * sign(!side))
    }

    /// Takes in the forecast for the board as it stands.
    pub fn expect(&mut self, forecast: &Forecast) {
        let sign = sign(self.board.mover);
        for (spot, outputs) in forecast.cells() {
            self.revalue(spot.index(), [sign * outputs.ownership, sign * outputs.penalties]);
        }
    }

    /// Tells the latest turns how the outlook has changed.
    pub fn report<'a>(&mut self, turns: impl Iterator<Item = &'a mut Turn>) {
        turns.for_each(|turn| turn.observe(&self.changes));
        self.changes.fill([0.0; 2]);
    }

    /// Plays a turn and records it. One that strays from the policy teaches nothing, so its trace
    /// is 0.
    pub fn play(
        &mut self,
        (grid, player): (&Grid, &mut Player),
        (forecast, weights): (&Forecast, &Weights),
        turn: &mut Turn,
        random: &mut Rng,
    ) {
        let (mut before, mover) = (self.board.clone(), self.board.mover);
        self.begin(forecast, turn);
        let is_guest = self.guest == Some(Guest::PlayoutPolicy(mover));
        let straying = match self.guest {
            Some(Guest::Careless(side)) if side == mover => CARELESSNESS,
            Some(Guest::PlayoutPolicy(_)) => 0.0,
            _ => STRAYING,
        };
        let flattening = if random.f32() < straying { [1, 1, 2, 4][random.usize(..4)] } else { 0 };
        let stones = if is_guest {
            player.play_turn(&mut self.board, &[], &mut turn.sampler.following(weights, 0))
        } else {
            player.play_turn(&mut self.board, &[], &mut turn.sampler.heeding(forecast, flattening))
        };
        for &spot in stones {
            let penalties = (before.add(grid, mover, spot) - 1) / before.penalty;
            self.revalue(spot.index(), [turn.sign, turn.sign * penalties as f32]);
        }
        if !is_guest && flattening == 0 {
            turn.trace = 1.0;
            turn.sampler.emphasise(1.0);
        }
    }

    fn begin(&self, forecast: &Forecast, turn: &mut Turn) {
        let prospect =
            |spot: Spot| Prospect { spot, forecast: self.worths[spot.index()], surprise: [0.0; 2] };
        turn.cells.clear();
        turn.cells.extend(forecast.cells().map(|(spot, _)| spot).map(prospect));
        turn.sampler.clear();
        (turn.size, turn.penalty) = (self.size, self.board.penalty as f32);
        (turn.sign, turn.trace) = (sign(self.board.mover), 0.0);
    }

    fn revalue(&mut self, spot: usize, worth: Worth) {
        let old = std::mem::replace(&mut self.worths[spot], worth);
        self.changes[spot] = [worth[0] - old[0], worth[1] - old[1]];
    }
}
