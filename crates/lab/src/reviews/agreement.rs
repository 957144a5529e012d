//! Whether two reviews of one game say the same.

use std::io::{Write, stdout};

use anyhow::{Context, Result};
use sixfold_proto::v1::{Judgement, TurnReview};

use super::{Args, fraction, review};
use crate::half_turn::half_turn;

/// 400 ms to 250 ms.
const SECOND_BUDGET: f64 = 1.6;
/// A step of the graph, in expected result, that calls for a judgement.
const SWING: f64 = 0.05;

pub async fn run(args: &Args, games: usize) -> Result<()> {
    let (mut pairs, mut swings) = (Vec::new(), Vec::new());
    for game in args.games().take(games) {
        let game = game?;
        let (start, moves, shape) = (game.start(), game.main_line(), game.start().shape());
        // Each pair of symmetries is one step of rotation.
        let turned = moves.iter().map(|turn| turn.transform(shape, shape.symmetries() / 2));
        let turned: Vec<_> = turned.collect::<Option<_>>().context("a move is off the board")?;
        let one = review(start, &moves, args.limits(1.0), 0).await?;
        let other = review(&half_turn(start)?, &turned, args.limits(SECOND_BUDGET), 1).await?;
        swings.extend([&one, &other].into_iter().flat_map(|turns| judged_swings(turns)));
        for pair in one.into_iter().zip(other).map(<[_; 2]>::from) {
            if args.verbose {
                writeln!(stdout(), "{}", pair.each_ref().map(case).join(" | "))?;
            }
            pairs.push(pair);
        }
    }
    print(&pairs, &swings)
}

fn standing(turn: &TurnReview) -> f64 {
    turn.played_evaluation.map_or(0.0, |it| it.first_win() + it.draw() / 2.0)
}

/// For each swing of the graph, whether its turn has a judgement.
fn judged_swings(turns: &[TurnReview]) -> impl Iterator<Item = bool> {
    let swings = turns.windows(2).filter(|it| (standing(&it[1]) - standing(&it[0])).abs() >= SWING);
    swings.map(|it| is_fault(&it[1]))
}

fn is_fault(turn: &TurnReview) -> bool {
    turn.judgement() != Judgement::Unspecified
}

fn case(turn: &TurnReview) -> String {
    let (win, points, error) = (turn.win_loss(), turn.points_loss(), turn.loss_error());
    let looks = 1 + u8::from(turn.second_look);
    let figures = format!("{:.2} {win:.3} {points:.2} {error:.2} {looks}", standing(turn));
    format!("{} {figures} {}", turn.ply, if is_fault(turn) { &turn.verdict } else { "" })
}

fn print(pairs: &[[TurnReview; 2]], swings: &[bool]) -> Result<()> {
    let gap = |[one, other]: &[TurnReview; 2]| (one.points_loss() - other.points_loss()).abs();
    let both_ways = || pairs.iter().flat_map(|[one, other]| [(one, other), (other, one)]);
    let missed = |least| {
        let faults = both_ways().filter(|(one, _)| one.judgement() >= least);
        fraction(faults.map(|(_, other)| !is_fault(other)))
    };
    let lossy = pairs.iter().filter(|pair| pair.iter().any(|turn| turn.points_loss() > 0.0));
    let within = lossy.map(|pair| gap(pair) <= pair[0].loss_error().hypot(pair[1].loss_error()));
    let figures = [
        ("Turns", pairs.len().to_string()),
        ("Difference in points loss (rms)", format!("{:.2}", rms(pairs.iter().map(gap)))),
        ("Losses within one error of each other", fraction(within)),
        ("Mistakes and blunders that are no fault in the other", missed(Judgement::Mistake)),
        ("The same for all faults", missed(Judgement::Inaccuracy)),
        ("Second looks", fraction(both_ways().map(|(turn, _)| turn.second_look))),
        ("Swings of the graph with a judgement", fraction(swings.iter().copied())),
    ];
    Ok(figures.iter().try_for_each(|(name, figure)| writeln!(stdout(), "{name}: {figure}"))?)
}

fn rms(values: impl Iterator<Item = f64>) -> f64 {
    let (squares, count) = values.fold((0.0, 0), |(sum, count), it| (sum + it * it, count + 1));
    (squares / f64::from(count.max(1))).sqrt()
}
