//! What one turn's search hands on to the next, in an engine that plays a whole game.

use sixfold_rules::Side;
use sixfold_rules::grow::Position;

use super::Task;
use super::lessons::Bias;
use crate::grow::weights::Logit;

pub struct Memory {
    position: Position,
    biases: Vec<Logit>,
}

impl Memory {
    pub fn of(task: &Task) -> Self {
        let biases = task.lessons[0].lasting().map(Bias::get).collect();
        Self { position: task.position.clone(), biases }
    }

    /// Starts a search off with the biases, if its position comes later in the same game.
    pub fn remind(&self, task: &Task) {
        let (then, now) = (&self.position, task.position);
        let is_kept = |side| (then.stones(side) - now.stones(side)).is_empty();
        let is_same_game = then.shape() == now.shape() && then.penalty() == now.penalty();
        if is_same_game && Side::BOTH.into_iter().all(is_kept) {
            for (bias, &logit) in task.lessons[0].lasting().zip(&self.biases) {
                bias.add((logit as f32 * task.settings.recall.min(1.0)) as Logit);
            }
        }
    }
}
