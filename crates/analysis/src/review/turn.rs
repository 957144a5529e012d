//! Judging one turn.

use std::time::Duration;

use sixfold_proto::v1::{self, AnalyzeRequest, Judgement, Line, TurnReview};
use sixfold_rules::{Family, Move, Position};
use sixfold_search::Limits;

use super::share;
use crate::{Analyst, Deadline, Priority, Refusal, setup, wire};

/// The least loss of win chance that earns each judgement, the worst first.
const THRESHOLDS: [(f64, Judgement); 3] =
    [(0.15, Judgement::Blunder), (0.10, Judgement::Mistake), (0.05, Judgement::Inaccuracy)];

pub struct Turn {
    pub ply: u32,
    pub position: Position,
    pub played: Move,
    pub limits: v1::Limits,
}

impl Turn {
    pub async fn judge(self, analyst: Analyst, deadline: Deadline) -> Result<TurnReview, Refusal> {
        let search = async |only: &[&String], limits| {
            let request = self.request(only, limits);
            analyst.analyze(request, Priority::Batch, deadline).await.map(|found| found.lines)
        };
        let played = self.played.to_string();
        let mut lines = search(&[], self.limits).await?;
        let best = lines.first().and_then(|line| line.moves.first()).cloned();
        let best = best.ok_or_else(Refusal::crashed)?;

        // The first search has favoured its own choice, so its figure for that is not used.
        if best != played {
            lines = match self.position.game().family() {
                // A score swings with the depth, and one search takes both moves to the same depth.
                Family::Flip => search(&[&best, &played], self.limits).await?,
                // A tree search starves the move that looks worse, so each gets a search of its own.
                Family::Grow => {
                    let half = self.half_limits();
                    [search(&[&best], half).await?, search(&[&played], half).await?].concat()
                }
            };
        }
        // A budget of a few nodes can end before both moves are scored. Then each is searched alone.
        for missing in [&best, &played] {
            if find(&lines, missing).is_none() {
                lines.extend(search(&[missing], self.limits).await?);
            }
        }
        let (best, played) =
            find(&lines, &best).zip(find(&lines, &played)).ok_or_else(Refusal::crashed)?;
        let verdict = compare(wire::side(self.position.turn()), best, played);
        Ok(TurnReview { ply: self.ply, position: self.position.to_string(), ..verdict })
    }

    fn request(&self, only: &[&String], limits: v1::Limits) -> AnalyzeRequest {
        let (lines, only) = (only.len() as u32, wire::names(only));
        let options = Some(v1::Options { lines, only, ..v1::Options::default() });
        AnalyzeRequest { setup: Some(setup::at(&self.position)), limits: Some(limits), options }
    }

    fn half_limits(&self) -> v1::Limits {
        let time = self.limits.time.and_then(|time| Duration::try_from(time).ok());
        let time = time.filter(|time| !time.is_zero());
        let nodes = match (self.limits.nodes, time) {
            (0, None) => Limits::default_nodes(self.position.game()),
            (nodes, _) => nodes,
        };
        let time = time.map(|time| (time - time / 2).into());
        v1::Limits { nodes: nodes.div_ceil(2), time, depth: 0 }
    }
}

fn find<'a>(lines: &'a [Line], first: &String) -> Option<&'a Line> {
    lines.iter().find(|line| line.moves.first() == Some(first))
}

/// The verdict on `played`, which counts as the best move where it proves as good as `best`.
pub fn compare(mover: v1::Side, best: &Line, played: &Line) -> TurnReview {
    let worth = |line: &Line| {
        let evaluation = line.evaluation.unwrap_or_default();
        let sign = if mover == v1::Side::First { 1.0 } else { -1.0 };
        (share(&evaluation, mover), sign * evaluation.first_lead())
    };
    let best = if worth(played) >= worth(best) { played } else { best };
    // Rounding keeps a loss of exactly a threshold from falling just short of it.
    let loss = |better: f64, worse: f64| ((better - worse) * 1e6).round().max(0.0) / 1e6 + 0.0;
    let win_loss = loss(worth(best).0, worth(played).0);
    let judgement = THRESHOLDS.into_iter().find(|&(least, _)| win_loss >= least);
    TurnReview {
        mover: mover.into(),
        played: played.moves[0].clone(),
        best: best.moves[0].clone(),
        played_evaluation: played.evaluation,
        best_evaluation: best.evaluation,
        best_line: best.moves.clone(),
        win_loss: Some(win_loss),
        points_loss: Some(loss(worth(best).1, worth(played).1)),
        judgement: judgement.map_or(Judgement::Unspecified, |(_, judgement)| judgement).into(),
        ..TurnReview::default()
    }
}
