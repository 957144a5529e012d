//! What the search or the solver has found, and the report that is made of it.

use std::time::Duration;

use super::Kind;
use crate::{Explanation, GrowExplanation, Line, Report, Request};

pub struct Answer {
    /// At least one line, best first. To explain, the best of each kind of turn is among them.
    pub lines: Vec<Line>,
    /// To explain, the chance that each cell in reading order ends up White's.
    pub ownership: Vec<f64>,
}

impl Answer {
    pub fn report(&self, request: &Request, nodes: u64, elapsed: Duration) -> Report {
        Report {
            lines: self.lines.iter().take(request.lines).cloned().collect(),
            evaluation: self.lines[0].evaluation,
            nodes,
            depth: self.lines[0].moves.len() as u32,
            elapsed,
            stop: None,
            explanation: request.explain.then(|| Explanation::Grow(self.explain(request).into())),
        }
    }

    fn explain(&self, request: &Request) -> GrowExplanation {
        let best = |kind| self.lines.iter().find(|line| Kind::of(&line.moves[0]) == kind).cloned();
        GrowExplanation {
            ownership: request
                .position
                .shape()
                .cells()
                .zip(self.ownership.iter().copied())
                .collect(),
            place: best(Kind::Place),
            grow: best(Kind::Grow),
            balance: best(Kind::Balance),
        }
    }
}
