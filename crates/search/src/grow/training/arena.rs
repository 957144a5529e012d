//! Many games of the network against itself, for a learner that runs it on all of them at once.
//!
//! The learner reads the scenes, and answers with the network's outputs. Each game then plays one
//! turn. A few steps later that turn gets its labels: the network is both actor and critic.

use std::collections::VecDeque;
use std::sync::Arc;

use fastrand::Rng;
use sixfold_rules::cpu::CpuPath;
use sixfold_rules::{Balance, Game, Penalty};

use super::episode::Episode;
use super::turn::Turn;
use super::{random_size, start};
use crate::OptionError;
use crate::grow::credit::Kernel;
use crate::grow::network::{Evaluator, Forecast, Network};
use crate::grow::playout::{Board, Grid, Player, Scene, Spot};
use crate::grow::weights::Weights;

/// The distance in cells at which a point counts half for a decision.
const CREDIT_RADIUS: f32 = 6.0;

/// The outputs or the labels of one board or one cell. A batch has all boards, and then all cells.
pub type Numbers = [f32; 4];

/// How turns are labelled.
#[derive(Clone, Copy, Debug)]
pub struct Teaching {
    /// The points that an option must gain to be e times as likely. Higher keeps more variety.
    pub temperature: f32,
    /// The share with which far points count for a decision.
    pub far_share: f32,
}

/// Games in progress.
pub struct Arena<'a> {
    game: Game,
    /// By size.
    courts: Vec<Court<'a>>,
    seats: Vec<Seat>,
    weights: Arc<Weights>,
    random: Rng,
    /// The network's margins over the quick policy on the usual board. The caller may take them.
    pub margins: Vec<f32>,
}

/// What the games of one size share.
struct Court<'a> {
    grid: &'a Grid,
    player: Player<'a>,
    kernel: Kernel,
}

/// A place for one game after another.
struct Seat {
    episode: Episode,
    /// The vacant cells of its latest scene.
    spots: Vec<Spot>,
    /// The latest turns, oldest first.
    turns: VecDeque<Turn>,
}

impl Arena<'_> {
    /// How many later steps a turn's labels wait for.
    pub const DELAY: usize = 7;

    /// Lends `body` an arena with this many games of a grow game.
    pub fn with<R>(game: Game, games: usize, seed: u64, body: impl FnOnce(&mut Arena) -> R) -> R {
        let empty = |size: u8| start(game, size.max(2), Penalty::default(), Balance::Any);
        let starts: Vec<_> = (0..=*game.sizes().end()).map(empty).collect();
        let grids: Vec<_> = starts.iter().map(|start| Grid::new(start.shape())).collect();
        let courts = grids.iter().zip(&starts).map(|(grid, start)| Court {
            grid,
            player: Player::new(CpuPath::detect(), grid),
            kernel: Kernel::new(grid, &Board::new(grid, start), CREDIT_RADIUS, 0.0),
        });
        let mut arena = Arena {
            game,
            courts: courts.collect(),
            seats: Vec::new(),
            weights: Weights::embedded(game.is_hex()),
            random: Rng::with_seed(seed),
            margins: Vec::new(),
        };
        for _ in 0..games {
            let episode = arena.new_episode();
            arena.seats.push(Seat { episode, spots: Vec::new(), turns: VecDeque::new() });
        }
        body(&mut arena)
    }

    /// The boards as bytes: for each its eight features, and its number of cells in eight more. Then
    /// sixteen bytes for each cell: eight features, six neighbours and two groups.
    pub fn scenes(&mut self) -> Vec<u8> {
        let (mut scene, mut bytes) = (Scene::default(), vec![0; 16 * self.seats.len()]);
        for (index, Seat { episode, spots, .. }) in self.seats.iter_mut().enumerate() {
            self.courts[usize::from(episode.size)].player.describe(&episode.board, &mut scene);
            let board = [scene.features, (scene.sites.len() as u64).to_le_bytes()];
            bytes[16 * index..][..16].copy_from_slice(board.as_flattened());
            bytes.extend_from_slice(bytemuck::cast_slice(&scene.sites));
            spots.clone_from(&scene.spots);
        }
        bytes
    }

    /// The outputs that the engine's integers give for the scenes, by a network's file.
    pub fn outputs_of(&mut self, file: &[u8]) -> Result<Vec<Numbers>, OptionError> {
        let network = Network::read(self.game.is_hex(), file).map_err(OptionError::BadWeights)?;
        let mut evaluator = Evaluator::new(CpuPath::detect(), &network);
        let (mut forecast, mut outputs) = (Forecast::default(), vec![[0.0; 4]; self.seats.len()]);
        for (index, Seat { episode, .. }) in self.seats.iter().enumerate() {
            let player = &mut self.courts[usize::from(episode.size)].player;
            evaluator.evaluate(player, &episode.board, &mut forecast);
            outputs[index][..3].copy_from_slice(&forecast.kinds);
            outputs.extend(forecast.cells().map(|(_, cell)| Numbers::from(cell)));
        }
        Ok(outputs)
    }

    /// Plays a turn in every game by the outputs for the latest [`scenes`](Self::scenes). Returns the
    /// labels for the scenes of [`DELAY`](Self::DELAY) steps before those, once there are such.
    pub fn step(&mut self, outputs: &[Numbers], teaching: Teaching) -> Vec<Numbers> {
        let mut seats = std::mem::take(&mut self.seats);
        let (boards, mut cells) = outputs.split_at(seats.len());
        let is_due = seats.iter().all(|seat| seat.turns.len() == Self::DELAY);
        let mut labels = vec![[0.0; 4]; if is_due { seats.len() } else { 0 }];
        let mut forecast = Forecast::default();
        for (index, (seat, &[place, grow, balance, _])) in seats.iter_mut().zip(boards).enumerate()
        {
            let own = cells.split_off(..seat.spots.len()).expect("each cell has outputs");
            forecast.kinds = [place, grow, balance];
            forecast.set_cells(&seat.spots, own.iter().map(|&numbers| numbers.into()));
            seat.episode.expect(&forecast);
            seat.episode.report(seat.turns.iter_mut());
            let oldest = is_due.then(|| seat.turns.pop_front()).flatten();
            if let Some(turn) = &oldest {
                let Court { grid, kernel, .. } = &self.courts[usize::from(turn.size)];
                labels[index] = turn.label((grid, kernel), teaching, &mut labels);
            }
            let turn = oldest.unwrap_or_else(|| Turn::new(self.random.fork()));
            self.play(seat, &forecast, turn);
        }
        self.seats = seats;
        labels
    }

    fn play(&mut self, seat: &mut Seat, forecast: &Forecast, mut turn: Turn) {
        let Seat { episode, turns, .. } = seat;
        let Court { grid, player, .. } = &mut self.courts[usize::from(episode.size)];
        episode.play((grid, player), (forecast, &self.weights), &mut turn, &mut self.random);
        let has_strayed = turn.trace == 0.0;
        turns.push_back(turn);
        let is_over = episode.board.vacancies == 0;
        if is_over {
            episode.report(turns.iter_mut());
            let is_usual = grid.shape == self.game.default_shape();
            self.margins.extend(episode.lead_over_playouts().filter(|_| is_usual));
            *episode = self.new_episode();
        }
        // What comes next says nothing about the turns so far.
        if has_strayed || is_over {
            turns.iter_mut().for_each(|turn| turn.trace = 0.0);
        }
    }

    fn new_episode(&mut self) -> Episode {
        let size = random_size(self.game, &mut self.random);
        Episode::new(self.game, self.courts[usize::from(size)].grid, &mut self.random)
    }
}
