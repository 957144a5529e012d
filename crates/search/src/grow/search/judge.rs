//! The knowledge behind a search: the network where it pays, and else the quick policy and value.

use sixfold_rules::Side;

use super::Task;
use super::policies::{ByBoth, ByWeights, Decider};
use crate::grow::credit::Zones;
use crate::grow::network::{Evaluator, Forecast};
use crate::grow::playout::{Board, Player, Spot, sign};

/// The forecasts that a thread remembers, of 16 KiB each.
const SLOTS: usize = 256;
/// The network takes as long over this many vacant cells as a quick playout takes.
const CELLS_PER_NODE: u32 = 32;

/// One thread's policy and value.
pub struct Judge<'a> {
    task: &'a Task<'a>,
    player: Player<'a>,
    oracle: Oracle<'a>,
}

/// The network, and what it has said before.
struct Oracle<'a> {
    evaluator: Evaluator<'a>,
    /// Forecasts with their board's [`Board::history`].
    slots: Vec<Option<(u64, Forecast)>>,
    /// The cells evaluated since they were last paid for.
    unpaid: u32,
}

impl<'a> Judge<'a> {
    pub fn new(task: &'a Task<'a>) -> Self {
        let oracle = Oracle {
            evaluator: Evaluator::new(task.cpu, task.network),
            slots: (0..if task.is_deep { SLOTS } else { 1 }).map(|_| None).collect(),
            unpaid: 0,
        };
        Self { task, player: Player::new(task.cpu, &task.grid), oracle }
    }

    /// Plays a turn that includes the `pending` growth, and returns its stones, growth first.
    #[inline(always)]
    pub fn play_turn(
        &mut self,
        board: &mut Board,
        pending: &[Spot],
        decider: &mut impl Decider,
    ) -> &[Spot] {
        let Self { task, player, oracle } = self;
        // All quick playouts share their first position, so that one forecast is nearly free.
        if task.is_deep || board.ply == 0 {
            let forecast = oracle.forecast(player, board);
            player.play_turn(board, pending, &mut ByBoth(task, forecast, decider))
        } else {
            player.play_turn(board, pending, &mut ByWeights(task.weights, decider))
        }
    }

    /// White's expected final lead, by zone.
    pub fn appraise(&mut self, board: &Board) -> Zones {
        let Self { task, player, oracle } = self;
        if task.is_deep && board.vacancies > 0 {
            oracle.forecast(player, board).points(&task.grid, board)
        } else {
            player.appraise(board, task.weights)
        }
    }

    /// The chance that each cell in reading order ends up White's. A quick playout goes on to the end
    /// of the game for it.
    pub fn ownership(&mut self, board: &mut Board, decider: &mut impl Decider) -> Vec<f32> {
        while board.vacancies > 0 && !self.task.is_deep {
            self.play_turn(board, &[], decider);
        }
        let forecast = (board.vacancies > 0).then(|| self.oracle.forecast(&mut self.player, board));
        let chance = |&(_, spot): &(_, Spot)| match forecast.filter(|_| board.is_vacant(spot)) {
            Some(forecast) => {
                (0.5 + 0.5 * sign(board.mover) * forecast.at(spot).ownership).clamp(0.0, 1.0)
            }
            None => f32::from(board.holds(Side::First, spot)),
        };
        self.task.grid.cells.iter().map(chance).collect()
    }

    /// The nodes that the playout since the last call has cost.
    pub fn bill(&mut self) -> u64 {
        let cells = std::mem::take(&mut self.oracle.unpaid);
        if self.task.is_deep { (1 + cells / CELLS_PER_NODE).into() } else { 1 }
    }
}

impl Oracle<'_> {
    fn forecast(&mut self, player: &mut Player, board: &Board) -> &Forecast {
        let index = (board.history >> 32) as usize % self.slots.len();
        let slot = &mut self.slots[index];
        let (history, forecast) = slot.get_or_insert_with(|| (!board.history, Forecast::default()));
        if std::mem::replace(history, board.history) != board.history {
            self.evaluator.evaluate(player, board, forecast);
            self.unpaid += board.vacancies;
        }
        forecast
    }
}
