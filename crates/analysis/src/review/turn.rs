//! The searches that judge one turn.

use sixfold_proto::v1::{self, AnalyzeRequest, Evaluation, TurnReview};
use sixfold_rules::{Move, Position};

use super::blame::{self, Lesson};
use super::comparison::{Comparison, Line, Loss};
use super::effort::Effort;
use crate::{Analyst, Deadline, Priority, Refusal, setup, wire};

/// The part of an inaccuracy that earns a second look. It is small because a short search finds
/// only some of what a turn has missed.
const SUSPECT_LOSS: f64 = 0.2;
/// The same for a drop from one turn's search to the next, which share no luck.
const SUSPECT_DROP: f64 = 2.0;

/// A stage of a turn's review. Each has a seed of its own, so that a turn which one of them has
/// favoured by luck is not favoured by the next.
#[derive(Clone, Copy)]
pub enum Stage {
    FirstSearch,
    FirstComparison,
    SecondSearch,
    SecondComparison,
    Screening,
    Blame,
}

impl Stage {
    const COUNT: u64 = Self::Blame as u64 + 1;

    /// Its multiple of the request's limits.
    fn effort(self) -> f64 {
        match self {
            Self::FirstSearch | Self::FirstComparison => 0.5,
            Self::SecondSearch | Self::SecondComparison => 1.5,
            Self::Screening | Self::Blame => 1.0,
        }
    }
}

pub struct Turn {
    pub ply: u32,
    pub position: Position,
    pub played: Move,
    pub analyst: Analyst,
    pub deadline: Deadline,
    pub effort: Effort,
    pub seed: u64,
}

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

    /// Finds the best turn, and sets it and a `known` rival against the played one.
    async fn look(&self, stages: [Stage; 2], known: Option<Move>) -> Result<Comparison, Refusal> {
        let found = self.search(stages[0], &[]).await?.into_iter().next();
        let found = found.ok_or_else(Refusal::crashed)?;
        let mut rivals: Vec<Move> = [found.moves[0].clone()].into_iter().chain(known).collect();
        rivals.dedup();
        rivals.retain(|rival| *rival != self.played);
        // The search has favoured its own choice, so its figure is not set against another's.
        let (played, rivals) = match rivals.is_empty() {
            true => (found, Vec::new()),
            false => self.compare(stages[1], &rivals).await?,
        };
        Ok(Comparison::new(self.position.turn(), self.position.game().family(), played, rivals))
    }

    /// The played turn's line and each rival's, on equal terms.
    pub async fn compare(
        &self,
        stage: Stage,
        rivals: &[Move],
    ) -> Result<(Line, Vec<Line>), Refusal> {
        let turns = [rivals, std::slice::from_ref(&self.played)].concat();
        let (found, mut lines) = (self.search(stage, &turns).await?, Vec::new());
        for turn in turns {
            let line = match found.iter().find(|line| line.moves[0] == turn) {
                Some(line) => Some(line.clone()),
                // A budget of a few nodes can end before every turn is scored.
                None => self.search(stage, &[turn]).await?.pop(),
            };
            lines.push(line.ok_or_else(Refusal::crashed)?);
        }
        Ok((lines.pop().ok_or_else(Refusal::crashed)?, lines))
    }

    async fn search(&self, stage: Stage, only: &[Move]) -> Result<Vec<Line>, Refusal> {
        let options = v1::Options {
            lines: only.len().min(self.analyst.caps().lines as usize) as u32,
            only: wire::names(only),
            seed: self.seed.wrapping_mul(Stage::COUNT).wrapping_add(stage as u64),
            ..v1::Options::default()
        };
        let request = AnalyzeRequest {
            setup: Some(setup::at(&self.position)),
            limits: Some(self.effort.times(stage.effort())),
            options: Some(options),
        };
        let analysis = self.analyst.analyze(request, Priority::Batch, self.deadline).await?;
        Ok(analysis.lines.iter().filter_map(|line| self.read(line)).collect())
    }

    fn read(&self, line: &v1::Line) -> Option<Line> {
        let mut position = self.position.clone();
        let play = |text: &String| {
            let turn = position.parse_move(text).ok()?;
            position.play(&turn).ok().map(|()| turn)
        };
        let moves: Vec<Move> = line.moves.iter().map_while(play).collect();
        (!moves.is_empty()).then_some(Line { moves, evaluation: line.evaluation? })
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
