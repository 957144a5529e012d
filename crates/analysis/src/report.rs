//! From a search's report to an `Analysis` message.

use sixfold_proto::v1;
use sixfold_rules::Position;
use sixfold_search::{ENGINE, Evaluation, Explanation, FlipExplanation, GrowExplanation, Line};
use sixfold_search::{Report, Request, StopReason, UnstableCell};

use crate::{describe, wire};

pub fn analysis(request: &Request, report: &Report) -> v1::Analysis {
    let (blocked, balance) = wire::rule_options(&request.position);
    let ran_its_course =
        !matches!(report.stop, None | Some(StopReason::Time | StopReason::Stopped));
    v1::Analysis {
        game: request.position.game().to_string(),
        position: request.position.to_string(),
        best_move: wire::names(report.best_move()).concat(),
        evaluation: Some(evaluation(report.evaluation)),
        lines: lines(&report.lines),
        nodes: report.nodes,
        depth: report.depth,
        elapsed: Some(report.elapsed.into()),
        stop: stop(report.stop).into(),
        reproducible: ran_its_course && request.threads == 1 && request.has_usual_table(),
        engine: ENGINE.to_owned(),
        explanation: report.explanation.as_ref().map(|explanation| match explanation {
            Explanation::Flip(explanation) => flip_explanation(explanation),
            Explanation::Grow(explanation) => grow_explanation(request, explanation),
        }),
        blocked,
        balance,
        seed: request.seed,
    }
}

pub fn evaluation(evaluation: Evaluation) -> v1::Evaluation {
    v1::Evaluation {
        first_win: tidy(evaluation.first_win),
        draw: tidy(evaluation.draw),
        first_lead: tidy(evaluation.first_lead),
        proven: wire::outcome(evaluation.proven).into(),
        exact_lead: evaluation.exact_lead,
        lead_error: evaluation.lead_error.and_then(tidy),
    }
}

/// Further digits are noise. Adding zero turns a negative zero, which JSON would show, into a plain one.
pub fn tidy(value: f64) -> Option<f64> {
    Some((value * 1e6).round() / 1e6 + 0.0)
}

fn lines(lines: &[Line]) -> Vec<v1::Line> {
    let line = |(rank, line): (usize, &Line)| v1::Line {
        moves: wire::names(&line.moves),
        evaluation: Some(evaluation(line.evaluation)),
        tied: rank > 0 && line.evaluation.is_tied_with(&lines[0].evaluation),
    };
    lines.iter().enumerate().map(line).collect()
}

fn stop(stop: Option<StopReason>) -> v1::StopReason {
    match stop {
        None => v1::StopReason::Unspecified,
        Some(StopReason::Nodes) => v1::StopReason::Nodes,
        Some(StopReason::Depth) => v1::StopReason::Depth,
        Some(StopReason::Time) => v1::StopReason::Time,
        Some(StopReason::Solved) => v1::StopReason::Solved,
        Some(StopReason::GameOver) => v1::StopReason::GameOver,
        Some(_) => v1::StopReason::Stopped,
    }
}

fn flip_explanation(explanation: &FlipExplanation) -> v1::Explanation {
    let unstable = |unstable: &UnstableCell| v1::UnstableCell {
        cell: unstable.cell.to_string(),
        first_flips: Some(unstable.first_flips),
        second_flips: Some(unstable.second_flips),
    };
    v1::Explanation {
        first_safe: wire::names(&explanation.first_safe),
        second_safe: wire::names(&explanation.second_safe),
        unstable: explanation.unstable.iter().map(unstable).collect(),
        ..v1::Explanation::default()
    }
}

fn grow_explanation(request: &Request, explanation: &GrowExplanation) -> v1::Explanation {
    let owner = |&(cell, chance): &(sixfold_rules::Cell, f64)| v1::Ownership {
        cell: cell.to_string(),
        first_owns: Some(chance),
    };
    let best_turn = |line: &Line| {
        let turn = line.moves.first()?;
        let (kind, evaluation) = (wire::turn_kind(turn).into(), Some(evaluation(line.evaluation)));
        Some(v1::BestTurn { kind, r#move: turn.to_string(), evaluation })
    };
    let kinds = [&explanation.place, &explanation.grow, &explanation.balance];
    v1::Explanation {
        ownership: explanation.ownership.iter().map(owner).collect(),
        groups: match &request.position {
            Position::Grow(position) => describe::grow::groups(position, &request.pending),
            Position::Flip(_) => Vec::new(),
        },
        best_turns: kinds.into_iter().flatten().filter_map(best_turn).collect(),
        ..v1::Explanation::default()
    }
}
