//! Turning what the playouts showed into lines and evaluations.

use sixfold_rules::Move;

use super::Task;
use super::crew::Crew;
use super::judge::Judge;
use super::lessons::EARLY_PLIES;
use super::nomination::{Contender, UNHURRIED_LINES};
use super::picker::Picker;
use super::worker::Worker;
use crate::Line;
use crate::grow::answer::Answer;
use crate::grow::calibration::estimate;
use crate::grow::playout::{Board, Spot, sign};

/// The one line of a search that compares no turns.
pub fn favourite(task: &Task, leader: &mut Worker) -> Answer {
    let guide = leader.guide();
    let mut picker = Picker::new(guide, &leader.tree, 0);
    let mut board = task.root.clone();
    let stones = leader.narrator.play_turn(&mut board, &task.pending, &mut picker).to_vec();
    let moves = follow(task, &mut leader.narrator, (board, stones), &mut picker, EARLY_PLIES);
    let line = Line { moves, evaluation: estimate(task.position, picker.lead) };
    Answer { lines: vec![line], ownership: Vec::new() }
}

/// A line for each contender, best first.
pub fn ranking(
    task: &Task,
    crew: &mut Crew,
    contenders: &[Contender],
    mut is_hurried: impl FnMut() -> bool,
) -> Answer {
    let sign = sign(task.position.turn());
    let leads: Vec<_> = (0..contenders.len()).map(|index| crew.lead_after(index)).collect();
    // A budget too small to try every contender leaves the rest in the order of their nomination.
    let worst = leads
        .iter()
        .flatten()
        .copied()
        .min_by(|one, other| (sign * one).total_cmp(&(sign * other)));
    let leader = &mut crew.leader;
    let (guide, untried) = (leader.guide(), worst.unwrap_or(leader.tree.node(0).lead));
    let line = |(index, contender): (usize, &Contender)| {
        let length = if is_hurried() && index >= UNHURRIED_LINES { 1 } else { EARLY_PLIES };
        let mut board = task.root.clone();
        board.play(&task.grid, &contender.stones);
        let lead =
            if board.vacancies == 0 { board.lead() } else { leads[index].unwrap_or(untried) };
        let mut picker = Picker::new(guide, &leader.contest, index);
        let moves = follow(
            task,
            &mut leader.narrator,
            (board, contender.stones.clone()),
            &mut picker,
            length,
        );
        Line { moves, evaluation: estimate(task.position, lead) }
    };
    let mut lines: Vec<Line> = contenders.iter().enumerate().map(line).collect();
    let merit = |line: &Line| f64::from(sign) * line.evaluation.first_lead;
    lines.sort_by(|one, other| merit(other).total_cmp(&merit(one)));
    Answer { lines, ownership: leader.ownership.iter().map(|&chance| chance.into()).collect() }
}

/// The turn that has just been played on a board, and the best ones after it. The rules name each
/// turn, so a line is legal whatever the playouts do.
fn follow(
    task: &Task,
    narrator: &mut Judge,
    (mut board, mut stones): (Board, Vec<Spot>),
    picker: &mut Picker,
    length: usize,
) -> Vec<Move> {
    let (mut position, mut moves) = (task.position.clone(), Vec::new());
    while let Ok(turn) = position.resume_turn(&task.grid.names(&stones))
        && let Some((named, next)) = turn.to_move().zip(turn.finish())
    {
        moves.push(named);
        if board.vacancies == 0 || moves.len() == length {
            break;
        }
        position = next;
        stones = narrator.play_turn(&mut board, &[], picker).to_vec();
    }
    debug_assert!(board.vacancies == 0 || moves.len() == length, "an illegal turn was built");
    moves
}
