//! A reviewed turn in words. They follow from the message's other fields alone.

use sixfold_proto::v1::{Idea, IdeaKind, Judgement, Misplacement, TurnKind, TurnReview};

/// A longer list of cells teaches nothing.
const MOST_LISTED: usize = 3;

pub fn verdict(turn: &TurnReview) -> String {
    let judgement = match turn.judgement() {
        _ if turn.best == turn.played => return "No better move was found.".to_owned(),
        Judgement::Unspecified => {
            let loss = points(turn.points_loss(), turn.loss_error());
            let gains = if turn.loss_error() > 0.0 { "may gain" } else { "gains" };
            return format!("No clear fault, though {} {gains} {loss}.", alternative(turn));
        }
        Judgement::Inaccuracy => "Inaccuracy",
        Judgement::Mistake => "Mistake",
        Judgement::Blunder => "Blunder",
    };
    let mut sentences = vec![format!("{judgement}: loses {}.", losses(turn))];
    sentences.extend(turn.ideas.iter().filter_map(idea));
    sentences.extend(turn.misplaced.iter().map(|stone| misplacement(stone, turn)));
    if turn.misplaced.is_empty() {
        sentences.push(advice(turn));
    }
    sentences.join(" ")
}

fn losses(turn: &TurnReview) -> String {
    // Rounded down, so that no loss seems to have earned a worse judgement than it has.
    let percent = (100.0 * turn.win_loss() + 1e-6) as u32;
    let losses = [
        (turn.points_loss() >= 0.05).then(|| points(turn.points_loss(), turn.loss_error())),
        (percent > 0).then(|| format!("{percent}% in expected result")),
    ];
    losses.into_iter().flatten().collect::<Vec<_>>().join(" and ")
}

fn points(loss: f64, error: f64) -> String {
    match error {
        0.0 if loss == 1.0 => "1 point".to_owned(),
        0.0 => format!("{loss:.0} points"),
        _ => format!("{loss:.1} ± {:.1} points", error.max(0.1)),
    }
}

fn cells(turn: &str) -> Vec<&str> {
    turn.split([',', '+']).collect()
}

/// The best move, or what sets it apart if it is long.
fn alternative(turn: &TurnReview) -> String {
    let (best, played) = (cells(&turn.best), cells(&turn.played));
    let new: Vec<&str> = best.iter().copied().filter(|cell| !played.contains(cell)).collect();
    match new.len() {
        _ if best.len() <= MOST_LISTED => turn.best.clone(),
        1..=MOST_LISTED => format!("a turn with {}", listed(&new)),
        count => format!("a turn with {count} other stones"),
    }
}

fn advice(turn: &TurnReview) -> String {
    let best = cells(&turn.best);
    let (last, is_long) = (best[best.len() - 1], best.len() > MOST_LISTED);
    match turn.better_kind() {
        TurnKind::Place => format!("It was time to start a group, at {last}."),
        TurnKind::Grow if is_long => format!("It was time to grow, by {} stones.", best.len()),
        TurnKind::Grow => format!("It was time to grow, at {}.", listed(&best)),
        TurnKind::Balance => format!("It was time to grow and then place, at {last}."),
        TurnKind::Unspecified if is_long => {
            format!("No one stone stands out. Best was {}.", alternative(turn))
        }
        TurnKind::Unspecified => format!("Best was {}.", turn.best),
    }
}

fn misplacement(stone: &Misplacement, turn: &TurnReview) -> String {
    let (played, better) = (listed(&stone.played), listed(&stone.better));
    let fault = match (stone.played.len(), stone.better.len()) {
        (0, _) => format!("A stone on {better} was missing"),
        (_, 0) => format!("It was better to leave out {played}"),
        (1, 1) => format!("The stone on {played} belonged on {better}"),
        _ => format!("In place of {played}, it was better to play {better}"),
    };
    match turn.misplaced.len() == 1 && stone.points_loss == turn.points_loss {
        true => format!("{fault}."),
        false => format!("{fault}, for {}.", points(stone.points_loss(), stone.loss_error())),
    }
}

fn idea(idea: &Idea) -> Option<String> {
    let (cells, first, count) = (listed(&idea.cells), idea.cells.first()?, idea.count);
    Some(match idea.kind() {
        IdeaKind::Unspecified => return None,
        IdeaKind::JoinsTooEarly => {
            format!("It joins {count} groups too early, at {cells}: apart, each had room to grow.")
        }
        IdeaKind::AllowsCut => format!("It allows a cut at {cells}."),
        IdeaKind::MissesInvasion => format!("It misses an invasion at {cells}."),
        IdeaKind::LetsGroupDie => format!("It lets the group at {first} die."),
        IdeaKind::WastesGrowth => {
            format!("It wastes growth at {cells} that was needed later, and a new group is forced.")
        }
        IdeaKind::MissesBalanceTurn => "It misses the balance turn.".to_owned(),
        IdeaKind::LeavesCell => format!("It leaves {cells}, where {count} stones flip back."),
        IdeaKind::JumpsOutOfWall => {
            format!("It jumps out of a safe wall: a reply on {cells} flips {count} stones.")
        }
        IdeaKind::GivesUpSafeStones => format!("It gives up {count} safe stones: {cells}."),
    })
}

fn listed(cells: &[impl AsRef<str>]) -> String {
    let cells: Vec<&str> = cells.iter().map(AsRef::as_ref).collect();
    match cells.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => cells.concat(),
    }
}
