//! A one-turn search on the score as it stands, for flip games.

use sixfold_rules::cpu::CpuPath;
use sixfold_rules::{Game, flip};

use crate::budget::Budget;
use crate::level::Handicap;
use crate::{Evaluation, Line, OptionError, Report, Request, StopReason};

pub(crate) const DEFAULT_NODES: u64 = 3_000_000;
pub(crate) const LEVELS: [Handicap; 10] =
    [Handicap { nodes: DEFAULT_NODES, lines: 1, noise: 0.0 }; 10];

#[derive(Default)]
pub(crate) struct Searcher {}

impl Searcher {
    pub fn set_hash(&mut self, _megabytes: usize) {}

    pub fn new_game(&mut self) {}

    pub fn set_option(&mut self, name: &str, _value: &str) -> Result<(), OptionError> {
        Err(OptionError::Unknown(name.to_owned()))
    }

    pub fn set_weights(&mut self, game: Game, _bytes: &[u8]) -> Result<(), OptionError> {
        Err(OptionError::BadWeights(format!("{game} has none")))
    }

    /// Searches a running game for a [checked](Request::checked) request.
    pub fn search(
        &mut self,
        _cpu: CpuPath,
        position: &flip::Position,
        request: &Request,
        mut budget: Budget,
    ) -> Report {
        let moves = position.legal_moves().into_iter().filter(|first| request.admits(first));
        let mut lines: Vec<Line> = moves
            .filter_map(|first| {
                let mut after = request.position.clone();
                after.play(&first).ok()?;
                let first_lead = f64::from(after.scores().lead());
                let first_win = 1.0 / (1.0 + libm::exp(-first_lead / 8.0));
                Some(Line {
                    moves: vec![first],
                    evaluation: Evaluation {
                        first_win,
                        draw: 0.0,
                        first_lead,
                        proven: None,
                        exact_lead: false,
                    },
                })
            })
            .collect();
        let share = |line: &Line| line.evaluation.share(request.position.turn());
        lines.sort_by(|one, other| share(other).total_cmp(&share(one)));
        let nodes = budget.limits().nodes.unwrap_or(u64::MAX).min(lines.len() as u64);
        lines.truncate(request.lines);
        let report = Report {
            evaluation: lines[0].evaluation,
            lines,
            nodes,
            depth: 1,
            elapsed: budget.elapsed(),
            stop: None,
            explanation: None,
        };
        budget.publish(|| report.clone());
        Report { stop: budget.check(nodes).or(Some(StopReason::Depth)), ..report }
    }
}
