//! The ideas of the game, each in a position that was composed to show it.

use sixfold_rules::{Cell, Game, Move, Position};
use sixfold_search::{Engine, Explanation, Line, Request};

use crate::{analyze, request};

const NODES: u64 = 4_000;
const LONG_SEARCH: u64 = 25_000;
/// By how many standard errors a long search must prefer an idea.
const CLEAR: f64 = 2.0;
const RELEASED_NETWORK: &[u8] = include_bytes!("../../../../tests/released/weights/hexsymple.net");

struct Case {
    idea: &'static str,
    position: Position,
    expectations: Vec<&'static str>,
}

fn cases() -> impl Iterator<Item = Case> {
    include_str!("strategy.txt").strip_prefix("# ").unwrap().split("\n# ").map(|case| {
        let (idea, rest) = case.split_once('\n').unwrap();
        let mut parts = rest.split("\nexpect ");
        let position = parts.next().unwrap().parse().unwrap();
        Case { idea, position, expectations: parts.map(str::trim).collect() }
    })
}

/// Checks one line of the form `expect WHAT [CELLS]`.
fn meets(turn: &Move, expectation: &str) -> bool {
    let (what, cells) = expectation.split_once(' ').unwrap_or((expectation, ""));
    let cells: Vec<Cell> = cells.split_whitespace().map(|cell| cell.parse().unwrap()).collect();
    let is_played = turn.targets().any(|cell| cells.contains(&cell));
    match what {
        "place" => matches!(turn, Move::Place(_)),
        "grow" => matches!(turn, Move::Grow(_)),
        "balance" => matches!(turn, Move::Balance { .. }),
        "one-of" => is_played,
        "none-of" => !is_played,
        _ => panic!("unknown expectation {what}"),
    }
}

impl Case {
    fn is_met_by(&self, line: &Line) -> bool {
        self.expectations.iter().all(|expectation| meets(&line.moves[0], expectation))
    }

    /// The best line with the idea and the best without it, each kind of turn included.
    fn best_and_rival(&self, engine: &mut Engine) -> [Line; 2] {
        let asked = Request { lines: 12, explain: true, ..request(&self.position, LONG_SEARCH) };
        let mut report = engine.analyze(&asked, &mut ()).unwrap();
        let Some(Explanation::Grow(kinds)) = report.explanation else { panic!("{}", self.idea) };
        report.lines.extend([kinds.place, kinds.grow, kinds.balance].into_iter().flatten());
        [true, false].map(|has_idea| {
            let lines = report.lines.iter().filter(|line| self.is_met_by(line) == has_idea);
            lines
                .max_by(|one, other| self.lead(one).total_cmp(&self.lead(other)))
                .expect(self.idea)
                .clone()
        })
    }

    fn lead(&self, line: &Line) -> f64 {
        line.evaluation.first_lead * [1.0, -1.0][self.position.turn().index()]
    }
}

/// The solver proves the small positions. The others have to be clear to a long search with each of
/// two networks, so that no case rests on the quirks of one.
#[test]
fn each_idea_beats_the_best_turn_without_it() {
    let mut engines = [Engine::new(), Engine::new()];
    engines[1].set_weights(Game::Hexsymple, RELEASED_NETWORK).unwrap();
    let mut doubts = Vec::new();
    for case in cases() {
        for engine in &mut engines {
            let lines = case.best_and_rival(engine);
            let gain = case.lead(&lines[0]) - case.lead(&lines[1]);
            let [one, other] = lines.map(|line| line.evaluation.lead_error.unwrap_or_default());
            if gain <= CLEAR * one.hypot(other) {
                doubts.push(format!(
                    "{}: it gains {gain:.1}, ± {:.1}",
                    case.idea,
                    one.hypot(other)
                ));
            }
        }
    }
    assert!(doubts.is_empty(), "{doubts:#?}");
}

#[test]
fn a_short_search_finds_each_idea() {
    for case in cases() {
        let best = &analyze(&request(&case.position, NODES)).lines[0];
        assert!(case.is_met_by(best), "{}: it played {}", case.idea, best.moves[0]);
    }
}
