//! Turning what the playouts showed into lines and evaluations.

use sixfold_rules::Move;

use super::candidate::Candidate;
use super::nomination::{UNHURRIED_LINES, nominate};
use super::tally::{Estimate, Tally};
use super::task::Task;
use crate::Line;
use crate::grow::answer::Answer;
use crate::grow::calibration::estimate;
use crate::grow::{Prediction, Turn, sign};

/// The most turns in a line.
const LINE_TURNS: usize = 4;

/// The result of a play-off.
pub struct Standing {
    /// Best first.
    places: Vec<Place>,
    pub nodes: u64,
}

struct Place {
    candidate: Candidate,
    /// White's.
    lead: f64,
    /// Only a candidate that has had a playout has one.
    error: Option<f64>,
}

impl Standing {
    pub fn of(task: &Task, candidates: &[Candidate], nodes: u64) -> Self {
        let results = task.results();
        // The playouts of an open trial share their luck, so together they are worth about one.
        let alike = if task.prescribed.is_empty() { task.settings.playouts_in_trial() } else { 1 };
        let widen = |it: Estimate| Estimate { error: it.error * (alike as f64).sqrt(), ..it };
        let par = results.lead.estimate().map(widen);
        let untried = par.map_or_else(|| task.prediction.lead(&task.root).into(), |par| par.mean);
        let margin = |index: usize| results.margins.get(index).and_then(Tally::estimate);
        let mut ranking = rank(task, candidates.len(), margin);
        if !task.compares_turns() {
            ranking.truncate(1);
        }
        let place = |(index, merit): (usize, f64)| {
            // A single line's rival wins partly by luck, so its margin would only add noise.
            let has_par = index == 0 || !task.compares_turns();
            let found = if has_par { par } else { par.zip(margin(index)).map(|(a, b)| a + b) };
            let guess = untried + f64::from(sign(task.root.mover())) * merit;
            let (lead, error) = (found.map_or(guess, |it| it.mean), found.map(|it| it.error));
            Place { candidate: candidates[index].clone(), lead, error }
        };
        Self { places: ranking.into_iter().map(place).collect(), nodes }
    }
}

/// Each candidate's number and the points by which the mover prefers it to the first, best first.
fn rank(
    task: &Task,
    count: usize,
    margin: impl Fn(usize) -> Option<Estimate>,
) -> Vec<(usize, f64)> {
    let sign = f64::from(sign(task.root.mover()));
    let merit = |index| match index {
        0 => Some(0.0),
        _ => margin(index).map(|it| sign * it.mean),
    };
    // A budget too small to try every candidate leaves the rest in the order of their nomination.
    let worst = (0..count).filter_map(merit).fold(0.0, f64::min);
    let mut ranking: Vec<_> = (0..count).map(|it| (it, merit(it).unwrap_or(worst))).collect();
    ranking.sort_by(|one, other| other.1.total_cmp(&one.1));
    ranking
}

/// The answer by a play-off's result, or before there is one, by the open playouts.
pub fn answer(task: &Task, standing: Option<&Standing>) -> Answer {
    let Some(standing) = standing else {
        return answer(task, Some(&Standing::of(task, &nominate(task, || true), 0)));
    };
    let line = |(rank, Place { candidate, lead, error }): (usize, &Place)| {
        let turns = if error.is_some() && rank < UNHURRIED_LINES { LINE_TURNS } else { 1 };
        Line {
            moves: follow(task, candidate, turns),
            evaluation: estimate(task.position, *lead, *error),
        }
    };
    Answer {
        lines: standing.places.iter().enumerate().map(line).collect(),
        ownership: ownership(task),
    }
}

/// A first turn and the likeliest ones after it. The rules name each, so a line is always legal.
fn follow(task: &Task, first: &Candidate, turns: usize) -> Vec<Move> {
    let (mut position, mut board) = (task.position.clone(), task.root.clone());
    let (mut evaluator, mut prediction, mut turn) =
        (task.evaluator(), Prediction::default(), Turn::default());
    let mut moves = Vec::new();
    turn.set(&first.stones);
    while let Ok(whole) = position.resume_turn(&board.grid.cells(turn.stones()))
        && let Some((named, next)) = whole.to_move().zip(whole.finish())
    {
        moves.push(named);
        board.play(turn.stones());
        if board.vacant().is_empty() || moves.len() == turns {
            break;
        }
        position = next;
        evaluator.evaluate(&board, task.symmetry(0), &mut prediction);
        turn.build(&board, &[], |action| task.gains.logit(&prediction, moves.len(), action), None);
    }
    debug_assert!(board.vacant().is_empty() || moves.len() == turns, "an illegal turn was built");
    moves
}

/// The chance that each cell ends up White's.
fn ownership(task: &Task) -> Vec<f64> {
    let chance = |ownership: f32| f64::from(ownership + 1.0).clamp(0.0, 2.0) / 2.0;
    match &task.results().ownership {
        unseen if unseen.is_empty() => {
            task.prediction.worths(&task.root).map(|it| chance(it.ownership)).collect()
        }
        seen => seen.means.iter().copied().map(chance).collect(),
    }
}
