//! Summing up the judged turns of a game.

use sixfold_proto::v1::{self, Judgement, PlayerSummary, ReviewSummary, TurnReview};
use sixfold_rules::{Move, Position};
use sixfold_search::ENGINE;

use crate::wire;

/// The loss of expected result that halves a turn's accuracy: the least blunder scores 50.
const HALVING_LOSS: f64 = 0.15;
const MOST_TURNING_POINTS: usize = 5;

struct Loss {
    ply: u32,
    mover: v1::Side,
    win: f64,
    points: f64,
    judgement: Judgement,
}

pub struct Summary {
    game: String,
    result: v1::Outcome,
    losses: Vec<Loss>,
}

impl Summary {
    /// For the game that leads to `end`.
    pub fn new(end: &Position) -> Self {
        let (game, result) = (end.game().to_string(), wire::outcome(end.outcome()));
        Self { game, result, losses: Vec::new() }
    }

    pub fn add(&mut self, turn: &TurnReview) {
        if turn.played != Move::Pass.to_string() {
            self.losses.push(Loss {
                ply: turn.ply,
                mover: turn.mover(),
                win: turn.win_loss(),
                points: turn.points_loss(),
                judgement: turn.judgement(),
            });
        }
    }

    pub fn finish(self) -> ReviewSummary {
        ReviewSummary {
            first: Some(self.player(v1::Side::First)),
            second: Some(self.player(v1::Side::Second)),
            turning_points: self.turning_points(),
            result: self.result.into(),
            game: self.game,
            engine: ENGINE.to_owned(),
        }
    }

    fn player(&self, side: v1::Side) -> PlayerSummary {
        let own = || self.losses.iter().filter(move |loss| loss.mover == side);
        let turns = own().count() as u32;
        let mean = |value: fn(&Loss) -> f64| {
            (turns > 0).then(|| own().map(value).sum::<f64>() / f64::from(turns))
        };
        let count = |judged| Some(own().filter(|loss| loss.judgement == judged).count() as u32);
        PlayerSummary {
            turns: Some(turns),
            accuracy: mean(|loss| 100.0 * libm::exp2(-loss.win / HALVING_LOSS)),
            mean_win_loss: mean(|loss| loss.win),
            mean_points_loss: mean(|loss| loss.points),
            inaccuracies: count(Judgement::Inaccuracy),
            mistakes: count(Judgement::Mistake),
            blunders: count(Judgement::Blunder),
        }
    }

    fn turning_points(&self) -> Vec<u32> {
        let mut grave: Vec<&Loss> =
            self.losses.iter().filter(|loss| loss.judgement >= Judgement::Mistake).collect();
        grave.sort_by(|one, other| {
            other.win.total_cmp(&one.win).then(other.points.total_cmp(&one.points))
        });
        let mut plies: Vec<u32> =
            grave.iter().take(MOST_TURNING_POINTS).map(|loss| loss.ply).collect();
        plies.sort_unstable();
        plies
    }
}
