//! What the searches of one turn come to, and whether it earns a second look.

use sixfold_proto::v1::{Evaluation, TurnReview};
use sixfold_rules::Move;

use super::blame::{self, Lesson};
use super::comparison::{Comparison, Loss};
use super::turn::{Stage, Turn};
use crate::{Refusal, wire};

/// The part of an inaccuracy that earns a second look. It is small because a short search finds
/// only some of what a turn has missed.
const SUSPECT_LOSS: f64 = 0.2;
/// The same for a drop from one turn's search to the next, which share no luck.
const SUSPECT_DROP: f64 = 2.0;

/// What is known of a turn so far.
pub struct Finding {
    pub turn: Turn,
    pub comparison: Comparison,
    /// After the second look.
    lesson: Option<Lesson>,
}

impl Turn {
    pub async fn first_pass(self) -> Result<Finding, Refusal> {
        let comparison = self.look([Stage::FirstSearch, Stage::FirstComparison], None).await?;
        Ok(Finding { turn: self, comparison, lesson: None })
    }

    /// For a turn that is reviewed by itself.
    pub async fn close_look(self) -> Result<Finding, Refusal> {
        Self { effort: self.effort.doubled(), ..self }.second_look(None).await
    }

    async fn second_look(self, known: Option<Move>) -> Result<Finding, Refusal> {
        let mut comparison =
            self.look([Stage::SecondSearch, Stage::SecondComparison], known).await?;
        let lesson = match comparison.is_fault() {
            true => blame::lesson(&self, &mut comparison).await?,
            false => Lesson::default(),
        };
        Ok(Finding { turn: self, comparison, lesson: Some(lesson) })
    }
}

impl Finding {
    /// Takes the second look if the turn might be a fault: by its own loss, or by the `sequel`, the
    /// next turn's evaluation of the position that it led to.
    pub async fn looked_at_again(self, sequel: Option<Evaluation>) -> Result<Self, Refusal> {
        let Comparison { mover, best, .. } = &self.comparison;
        let drop = sequel.map(|sequel| Loss::between(&best.evaluation, &sequel, *mover));
        if self.comparison.loss().nears_a_fault(SUSPECT_LOSS)
            || drop.is_some_and(|it| it.nears_a_fault(SUSPECT_DROP))
        {
            let known = best.moves[0].clone();
            return self.turn.second_look(Some(known)).await;
        }
        Ok(self)
    }

    /// The words are left until its cells have the names that the caller uses.
    pub fn message(self) -> TurnReview {
        let Self { turn, comparison, lesson } = self;
        let (second_look, loss) = (lesson.is_some(), comparison.loss());
        let Lesson { better_kind, misplaced, ideas } =
            lesson.filter(|_| comparison.is_fault()).unwrap_or_default();
        TurnReview {
            ply: turn.ply,
            mover: wire::side(comparison.mover).into(),
            position: turn.position.to_string(),
            played: turn.played.to_string(),
            best: comparison.best.moves[0].to_string(),
            played_evaluation: Some(comparison.played.evaluation),
            best_evaluation: Some(comparison.best.evaluation),
            best_line: wire::names(&comparison.best.moves),
            win_loss: Some(loss.win),
            points_loss: Some(loss.points),
            loss_error: Some(loss.error),
            judgement: comparison.judgement().into(),
            verdict: String::new(),
            better_kind: better_kind.into(),
            misplaced,
            ideas,
            second_look,
        }
    }
}
