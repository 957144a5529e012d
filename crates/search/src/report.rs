//! What a search found.

use std::time::Duration;

use sixfold_rules::Move;

use crate::{Evaluation, Explanation, Line};

/// Why a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum StopReason {
    /// It spent its nodes.
    Nodes,
    /// It reached its depth.
    Depth,
    /// It spent its time.
    Time,
    /// Every line is proven; in grow games, with an exact lead.
    Solved,
    /// There was nothing to search.
    GameOver,
    /// The [`Observer`](crate::Observer) asked it to stop.
    Stopped,
}

/// A search's findings so far, or at its end.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Report {
    /// The best lines, best first. Only a finished game has none.
    pub lines: Vec<Line>,
    /// The first line's evaluation, or a finished game's result.
    pub evaluation: Evaluation,
    /// The nodes spent.
    pub nodes: u64,
    /// The depth reached, in turns.
    pub depth: u32,
    /// The time spent.
    pub elapsed: Duration,
    /// Why the search ended. Snapshots have none.
    pub stop: Option<StopReason>,
    /// Why the position stands as it does, if that was asked for.
    pub explanation: Option<Explanation>,
}

impl Report {
    /// The first move of the first line.
    pub fn best_move(&self) -> Option<&Move> {
        self.lines.first().and_then(|line| line.moves.first())
    }

    pub(crate) fn game_over(first_lead: i32) -> Self {
        Self {
            lines: Vec::new(),
            evaluation: Evaluation::exact(first_lead),
            nodes: 0,
            depth: 0,
            elapsed: Duration::ZERO,
            stop: Some(StopReason::GameOver),
            explanation: None,
        }
    }
}
