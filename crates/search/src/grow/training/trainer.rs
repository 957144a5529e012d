//! Learning the quick policy and its value.
//!
//! The policy plays a few games from one position. Each decision is then made likelier or rarer by
//! how its game compared with the others (REINFORCE), with a bonus for keeping options open.
//! The value of that position moves towards the games' mean result, zone by zone.

use fastrand::Rng;
use sixfold_rules::cpu::CpuPath;
use sixfold_rules::{Balance, Game, Penalty};

use super::optimizer::Optimizer;
use super::sampler::Sampler;
use super::{random_size, start};
use crate::OptionError;
use crate::grow::credit::{Kernel, Zones};
use crate::grow::playout::{Board, Grid, MAX_ZONES, Player};
use crate::grow::weights::Weights;

/// The games played from each position.
const SIBLINGS: usize = 6;
/// The positions in one step.
const POSITIONS: usize = 32;

/// The distance in cells at which a point counts half for a decision.
const CREDIT_RADIUS: f32 = 6.0;

/// Decisions that would teach less than this are not worth the time.
const LEAST_EMPHASIS: f32 = 0.25;

/// How one step learns.
#[derive(Clone, Copy, Debug)]
pub struct Lesson {
    /// About how far a weight moves, in doublings of the odds.
    pub rate: f32,
    /// The points that an option must gain to be e times as likely. Higher keeps more variety.
    pub temperature: f32,
    /// The share with which far points count for a decision.
    pub far_share: f32,
}

/// A policy in training.
pub struct Trainer {
    game: Game,
    optimizer: Optimizer,
    random: Rng,
}

impl Trainer {
    /// The games that one [`step`](Self::step) learns from.
    pub const GAMES_PER_STEP: usize = SIBLINGS * POSITIONS;

    /// Goes on from a file of weights, or starts from nothing.
    pub fn new(game: Game, weights: Option<&[u8]>, seed: u64) -> Result<Self, OptionError> {
        if game.default_balance().is_none() {
            return Err(OptionError::BadWeights(format!("{game} is not a grow game")));
        }
        let weights = weights.map(|bytes| read(game, bytes)).transpose()?;
        let optimizer = Optimizer::new(game.is_hex(), weights.unwrap_or_else(Weights::zero));
        Ok(Self { game, optimizer, random: Rng::with_seed(seed) })
    }

    /// The file of the weights as they stand.
    pub fn weights(&self) -> Vec<u8> {
        self.optimizer.weights.write(self.game.is_hex())
    }

    /// Plays a batch of games and learns from them.
    pub fn step(&mut self, lesson: Lesson) {
        let mut samplers: Vec<_> =
            (0..SIBLINGS).map(|_| Sampler::new(self.random.fork())).collect();
        for _ in 0..POSITIONS / 8 {
            let size = random_size(self.game, &mut self.random);
            let grid = Grid::new(start(self.game, size, Penalty::default(), Balance::Any).shape());
            let mut player = Player::new(CpuPath::detect(), &grid);
            for _ in 0..8 {
                let penalty = Penalty::ALL[self.random.usize(..Penalty::ALL.len())];
                let mut board = Board::new(&grid, &start(self.game, size, penalty, Balance::Any));
                self.wander(&mut player, &mut board, &mut samplers[0]);
                self.learn_from(&grid, &mut player, &board, &mut samplers, lesson);
            }
        }
        self.optimizer.step(lesson.rate);
    }

    /// White's mean lead, less that with colours swapped, halved: how much this policy beats
    /// another by, without search, on the default board at every penalty.
    pub fn margin_over(&mut self, rival: &[u8], pairs: usize) -> Result<f64, OptionError> {
        let policies = [&self.optimizer.weights, &read(self.game, rival)?];
        let grid = Grid::new(self.game.default_shape());
        let mut player = Player::new(CpuPath::detect(), &grid);
        let mut sampler = Sampler::new(self.random.fork());
        let mut sum = 0.0;
        for (round, &penalty) in (0..pairs).zip(Penalty::ALL.iter().cycle()) {
            let empty =
                Board::new(&grid, &start(self.game, grid.shape.size(), penalty, Balance::Any));
            for ours in [round % 2, 1 - round % 2] {
                let mut board = empty.clone();
                while board.vacancies > 0 {
                    sampler.clear();
                    let weights = policies[board.mover.index() ^ ours];
                    player.play_turn(&mut board, &[], &mut sampler.following(weights, 0));
                }
                sum += f64::from(board.lead()) * [1.0, -1.0][ours];
            }
        }
        Ok(sum / (2 * pairs.max(1)) as f64)
    }

    /// Plays to a random stage of the game, with the odd careless turn, since users make those too.
    fn wander(&mut self, player: &mut Player, board: &mut Board, sampler: &mut Sampler) {
        let share = self.random.f32();
        let stop = (board.vacancies as f32 * (1.15 - 1.1 * share)) as u32 + 3;
        while board.vacancies > stop {
            let before = board.clone();
            let flattening = if self.random.u8(..12) == 0 { 3 } else { 0 };
            sampler.clear();
            player.play_turn(
                board,
                &[],
                &mut sampler.following(&self.optimizer.weights, flattening),
            );
            if board.vacancies == 0 {
                *board = before;
                return;
            }
        }
    }

    fn learn_from(
        &mut self,
        grid: &Grid,
        player: &mut Player,
        start: &Board,
        samplers: &mut [Sampler],
        lesson: Lesson,
    ) {
        let mut results: Vec<Zones> = Vec::new();
        for sampler in samplers.iter_mut() {
            let mut board = start.clone();
            sampler.clear();
            while board.vacancies > 0 {
                // A result says little about a late decision if the games parted long before it.
                let emphasis = (board.vacancies as f32 + 10.0) / (start.vacancies as f32 + 10.0);
                player.play_turn(
                    &mut board,
                    &[],
                    &mut sampler.following(&self.optimizer.weights, 0),
                );
                if emphasis >= LEAST_EMPHASIS {
                    sampler.emphasise(emphasis);
                }
            }
            results.push(board.points);
        }
        let mean: [f32; MAX_ZONES] = std::array::from_fn(|zone| {
            results.iter().map(|points| points[zone]).sum::<f32>() / SIBLINGS as f32
        });
        let kernel = Kernel::new(grid, start, CREDIT_RADIUS, lesson.far_share);
        let error = kernel.credit(&mean, &player.appraise(start, &self.optimizer.weights));
        player.for_each_term(start, |spot, unit, features| {
            let slope = unit.signum() * error.near(grid, spot);
            features
                .into_iter()
                .for_each(|feature| self.optimizer.gradient[feature as usize] += slope);
        });
        for (sampler, points) in samplers.iter().zip(&results) {
            let credit = kernel.credit(points, &mean);
            sampler.add_gradient(grid, &credit, lesson.temperature, &mut self.optimizer.gradient);
        }
    }
}

fn read(game: Game, bytes: &[u8]) -> Result<Weights, OptionError> {
    Weights::read(game.is_hex(), bytes).map_err(OptionError::BadWeights)
}
