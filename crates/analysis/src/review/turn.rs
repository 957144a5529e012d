//! The searches that judge one turn.

use sixfold_proto::v1::{self, AnalyzeRequest};
use sixfold_rules::{Move, Position};

use super::comparison::{Comparison, Line};
use super::effort::Effort;
use crate::{Analyst, Deadline, Priority, Refusal, setup, wire};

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

impl Turn {
    /// Finds the best turn, and sets it and a `known` rival against the played one.
    pub async fn look(
        &self,
        stages: [Stage; 2],
        known: Option<Move>,
    ) -> Result<Comparison, Refusal> {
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
