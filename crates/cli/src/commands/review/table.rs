//! A reviewed game in words: a row for each turn, the graph, and the summary.

use anstyle::{AnsiColor, Style};
use sixfold_proto::v1::{self, Judgement, PlayerSummary, TurnReview};
use sixfold_rules::record::Record;
use sixfold_rules::{Game, Outcome, Side};
use sixfold_text::printable;

use super::graph;
use crate::backend::Review;
use crate::output::counted;
use crate::wording;

const BOLD: Style = Style::new().bold();
/// A grow turn can have dozens of cells.
const MOST_MOVE_WIDTH: usize = 20;

pub fn report(number: u32, record: &Record, Review { turns, summary }: &Review) -> String {
    let game = record.start().game();
    let mut lines = vec![format!("{BOLD}Game {number}: {}{BOLD:#}", title(record))];
    if turns.is_empty() {
        return lines.concat() + "\nIt has no moves.\n";
    }
    let first = game.side_name(Side::First);
    let width =
        turns.iter().map(|turn| shortened(&turn.played).chars().count()).fold(6, usize::max);
    let wins = format!("{first} wins");
    lines.push(format!(
        "\n Ply  Side   {:width$}  {wins:>10}    Lead        Loss  Points        {:10}  Best",
        "Played", ""
    ));
    lines.extend(turns.iter().map(|turn| row(game, turn, width)));
    lines.push(format!(
        "\n{first}'s expected result (a draw is 50%), with ^ at mistakes and blunders, . at inaccuracies:"
    ));
    lines.extend(graph::draw(turns));
    lines.push("\nSide   Accuracy  Inaccuracies  Mistakes  Blunders".to_owned());
    let players = Side::BOTH.into_iter().zip([summary.first, summary.second]);
    lines.extend(players.map(|(side, player)| totals(game, side, player.unwrap_or_default())));
    let faults = turns.iter().filter(|turn| turn.judgement() != Judgement::Unspecified);
    let faults: Vec<_> = faults.map(|turn| fault(game, turn)).collect();
    if !faults.is_empty() {
        lines.push(format!("\nFaults (--ply draws one):\n{}", faults.join("\n")));
    }
    if !summary.turning_points.is_empty() {
        let plies: Vec<_> = summary.turning_points.iter().map(|ply| format!("ply {ply}")).collect();
        lines.push(format!("\nTurning points: {}", plies.join(", ")));
    }
    lines.join("\n") + "\n"
}

fn title(record: &Record) -> String {
    let game = record.start().game();
    let [first, second] = Side::BOTH.map(|side| match record.player(side) {
        Some(name) => format!("{} ({})", printable(name), game.side_name(side)),
        None => game.side_name(side).to_owned(),
    });
    let result = match record.outcome() {
        Some(Outcome::Win(side)) => format!("{} won", game.side_name(side)),
        Some(Outcome::Draw) => "drawn".to_owned(),
        None => "unfinished".to_owned(),
    };
    let turns = counted(record.main_line().len() as u64, "turn");
    format!("{first} against {second}, {game}, {turns}, {result}")
}

fn row(game: Game, turn: &TurnReview, width: usize) -> String {
    let (ply, side, played) = (turn.ply, mover(game, turn), shortened(&turn.played));
    let evaluation = turn.played_evaluation.unwrap_or_default();
    let (win, lead) = (format!("{:.0}%", 100.0 * evaluation.first_win()), evaluation.first_lead());
    let error = doubt(evaluation.lead_error());
    let standing =
        format!("{ply:>4}  {side:5}  {played:width$}  {win:>10}  {lead:>+6.1} {error:5}");
    if turn.best == turn.played {
        return standing.trim_end().to_owned();
    }
    let (loss, points, best) = (turn.win_loss(), turn.points_loss(), &turn.best);
    let (judgement, style) = match turn.judgement() {
        Judgement::Unspecified => ("", Style::new()),
        Judgement::Inaccuracy => ("inaccuracy", AnsiColor::Cyan.on_default()),
        Judgement::Mistake => ("mistake", AnsiColor::Yellow.on_default()),
        Judgement::Blunder => ("blunder", AnsiColor::Red.on_default().bold()),
    };
    let (loss, error, best) = (percent(loss), doubt(turn.loss_error()), shortened(best));
    format!(
        "{standing}  {loss:>4}  {points:>6.1} {error:5}  {style}{judgement:10}{style:#}  {best}"
    )
}

/// Nothing, for an exact figure.
fn doubt(error: f64) -> String {
    if error > 0.0 { format!("±{}", wording::doubt(error)) } else { String::new() }
}

/// Rounded down, so that no loss seems to have earned a judgement that it has not.
fn percent(loss: f64) -> String {
    match (100.0 * loss + 1e-6) as u32 {
        0 => String::new(),
        percent => format!("{percent}%"),
    }
}

fn totals(game: Game, side: Side, player: PlayerSummary) -> String {
    let accuracy = player.accuracy.map_or("-".to_owned(), |accuracy| format!("{accuracy:.0}%"));
    let (name, inaccuracies) = (game.side_name(side), player.inaccuracies());
    format!(
        "{name:5}  {accuracy:>8}  {inaccuracies:>12}  {:>8}  {:>8}",
        player.mistakes(),
        player.blunders()
    )
}

fn fault(game: Game, turn: &TurnReview) -> String {
    format!("  ply {}, {}: {}", turn.ply, mover(game, turn), turn.verdict)
}

fn mover(game: Game, turn: &TurnReview) -> &'static str {
    game.side_name(if turn.mover() == v1::Side::First { Side::First } else { Side::Second })
}

fn shortened(text: &str) -> String {
    let head = text.get(..MOST_MOVE_WIDTH - 1).filter(|_| text.len() > MOST_MOVE_WIDTH);
    match head.and_then(|head| head.rsplit_once(',')) {
        Some((cells, _)) => format!("{cells},…"),
        None => text.to_owned(),
    }
}
