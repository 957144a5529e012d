//! Requests whose answers are known.

use std::sync::atomic::AtomicBool;

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use sixfold_proto::v1::{Analysis, AnalyzeRequest, Limits, Setup};
use sixfold_rules::{Family, Game};

use crate::load::ENDLESS_NODES;

const CASES_PER_GAME: usize = 60;
const MOST_TURNS: usize = 20;

pub struct Case {
    pub request: AnalyzeRequest,
    answer: Analysis,
}

impl Case {
    /// Positions early in games that the engine plays in process, on budgets that vary.
    pub fn from_every_game(random: &mut Rng) -> Result<Vec<Self>> {
        let mut cases = Vec::new();
        for game in Game::ALL {
            let mut setup = Setup { game: game.to_string(), ..Setup::default() };
            let most_nodes = if game.family() == Family::Flip { 5_000 } else { 40 };
            for _ in 0..CASES_PER_GAME {
                let case = Self::new(setup.clone(), random.u64(1..=most_nodes))?;
                match case.answer.lines.first() {
                    Some(line) if setup.moves.len() < MOST_TURNS => {
                        setup.moves.push(line.moves[0].clone());
                        cases.push(case);
                    }
                    _ => setup.moves.clear(),
                }
            }
        }
        Ok(cases)
    }

    fn new(setup: Setup, nodes: u64) -> Result<Self> {
        let limits = Some(Limits { nodes, ..Limits::default() });
        let request = AnalyzeRequest { setup: Some(setup), limits, options: None };
        let answer = sixfold_analysis::analyze(request.clone(), &AtomicBool::new(false))?;
        Ok(Self { request, answer: Analysis { elapsed: None, ..answer } })
    }

    pub fn check(&self, answer: Option<Analysis>) -> Result<()> {
        let answer = Analysis { elapsed: None, ..answer.context("there was no answer")? };
        ensure!(answer == self.answer, "the answer was {answer:?}, not {:?}", self.answer);
        Ok(())
    }

    /// The same position, with a budget that is never used up.
    pub fn endless(&self) -> AnalyzeRequest {
        let limits = Some(Limits { nodes: ENDLESS_NODES, ..Limits::default() });
        AnalyzeRequest { limits, ..self.request.clone() }
    }

    /// The same position, followed by a move to no cell.
    pub fn illegal(&self) -> AnalyzeRequest {
        let mut request = self.request.clone();
        request.setup.get_or_insert_default().moves.push("z99".to_owned());
        request
    }
}
