//! Many games of the network against itself, for a learner. The network is both actor and critic.
//!
//! The learner takes the views of all boards, and answers with the network's outputs. Each game then
//! plays one turn, and the arena returns the labels for the views of [`DELAY`] steps before, or none
//! yet. Outputs and labels have four numbers for each board, and then four for each vacant cell.

mod boards;
mod credit;
mod episode;
mod lookahead;
pub mod pipe;
mod policy_gradient;
mod record;
mod wire;

use std::collections::VecDeque;

use anyhow::Result;
use fastrand::Rng;
use sixfold_rules::Game;
use sixfold_rules::cpu::CpuPath;
use sixfold_search::grow::{Encoding, Evaluator, Network, Prediction, Site};

pub use self::boards::Boards;
use self::episode::Episode;
pub use self::lookahead::Lookahead;
pub use self::policy_gradient::PolicyGradient;
use self::record::Record;

/// How many later turns a turn's labels wait for.
const DELAY: usize = 7;

/// The outputs or the labels of one board or one cell.
pub type Numbers = [f32; 4];

/// What the network is shown of a board.
pub struct View {
    pub is_hex: bool,
    pub features: [u8; 8],
    pub sites: Vec<Site>,
}

pub struct Arena {
    game: Game,
    /// A game takes one of these at random.
    sizes: Vec<u8>,
    seats: Vec<Seat>,
    random: Rng,
}

/// A place for one game after another.
struct Seat {
    episode: Episode,
    /// The latest turns, oldest first.
    records: VecDeque<Record>,
}

impl Arena {
    pub fn new(game: Game, boards: &Boards, games: usize, seed: u64) -> Result<Self> {
        let (sizes, mut random) = (boards.sizes(game)?, Rng::with_seed(seed));
        // Games of one size would open and end together, and make the first batches one-sided.
        let seat = |_| Seat {
            episode: Episode::new(game, random.u8(3..=*game.sizes().end()).into(), random.fork()),
            records: VecDeque::new(),
        };
        Ok(Self { game, sizes, seats: (0..games).map(seat).collect(), random })
    }

    pub fn views(&self) -> Vec<View> {
        let mut encoding = Encoding::default();
        let view = |Seat { episode, .. }: &Seat| {
            encoding.describe(&episode.board, episode.symmetry);
            View {
                is_hex: self.game.is_hex(),
                features: encoding.features,
                sites: encoding.sites.clone(),
            }
        };
        self.seats.iter().map(view).collect()
    }

    /// The outputs that the engine gives for the views.
    pub fn outputs_of(&self, network: &Network) -> Vec<Numbers> {
        let mut evaluator = Evaluator::new(CpuPath::detect(), network);
        let (mut prediction, mut outputs) =
            (Prediction::default(), vec![[0.0; 4]; self.seats.len()]);
        for (index, Seat { episode, .. }) in self.seats.iter().enumerate() {
            evaluator.evaluate(&episode.board, episode.symmetry, &mut prediction);
            outputs[index][..3].copy_from_slice(&prediction.kinds);
            outputs
                .extend(episode.board.vacant().iter().map(|&it| Numbers::from(prediction.at(it))));
        }
        outputs
    }

    /// Plays a turn in every game by the outputs for its view, and returns the labels that are due.
    pub fn step(
        &mut self,
        outputs: &[Numbers],
        policy_gradient: PolicyGradient,
        mut lookahead: Option<Lookahead>,
    ) -> Vec<Numbers> {
        let (boards, mut cells) = outputs.split_at(self.seats.len());
        let is_due = self.seats.iter().all(|seat| seat.records.len() == DELAY);
        let mut labels = vec![[0.0; 4]; if is_due { self.seats.len() } else { 0 }];
        let mut prediction = Prediction::default();
        for (index, Seat { episode, records }) in self.seats.iter_mut().enumerate() {
            let own = cells.split_off(..episode.board.vacant().len()).unwrap_or_default();
            prediction.kinds.copy_from_slice(&boards[index][..3]);
            prediction.set_cells(&episode.board, own.iter().map(|&numbers| numbers.into()));
            episode.expect(&prediction, records);
            let oldest = is_due.then(|| records.pop_front()).flatten();
            if let Some(record) = &oldest {
                labels[index] = record.label(policy_gradient, &mut labels);
            }
            let mut record = episode.blank_record(oldest);
            record.playouts = lookahead.as_mut().map(|it| {
                it.search(&episode.board, &prediction, policy_gradient, &mut self.random)
            });
            episode.play(&prediction, records, record);
            if episode.board.vacant().is_empty() {
                let size = self.sizes[self.random.usize(..self.sizes.len())];
                *episode = Episode::new(self.game, size.into(), self.random.fork());
            }
        }
        labels
    }
}
