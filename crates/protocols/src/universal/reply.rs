//! What an engine says: written for ours, and read from any.

use std::time::Duration;

use sixfold_rules::{Move, Side};
use sixfold_search::{Line, Report};

use super::Dialect;

/// An engine's line, as far as a match runner needs it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply<'a> {
    /// The engine has an option of this name.
    Option(&'a str),
    /// The end of the handshake.
    Ok,
    /// The answer to `isready`.
    Ready,
    /// An `info` line that counts nodes.
    Progress {
        /// The nodes searched so far.
        nodes: u64,
        /// The time that they took, in whole milliseconds.
        time: Option<Duration>,
    },
    /// The move as it was written. It may be empty or illegal.
    BestMove(&'a str),
}

impl<'a> Reply<'a> {
    /// Reads a trimmed line. Any other kind is to be passed over, as the protocols require.
    pub fn read(line: &'a str, dialect: Dialect) -> Option<Self> {
        let mut words = line.split_whitespace();
        match words.next()? {
            "option" => {
                Some(Self::Option(line.strip_prefix("option name ")?.split_once(" type ")?.0))
            }
            "info" => Some(Self::Progress {
                nodes: field(line, "nodes")?,
                time: field(line, "time").map(Duration::from_millis),
            }),
            "bestmove" => Some(Self::BestMove(words.next().unwrap_or_default())),
            _ if line == "readyok" => Some(Self::Ready),
            _ => (line.strip_prefix(dialect.name()) == Some("ok")).then_some(Self::Ok),
        }
    }
}

fn field(info: &str, name: &str) -> Option<u64> {
    let fields = info.split_whitespace().take_while(|&word| word != "string");
    fields.skip_while(|&word| word != name).nth(1)?.parse().ok()
}

/// The line that ends a search.
pub fn best_move(report: &Report) -> String {
    format!("bestmove {}", report.best_move().unwrap_or(&Move::Pass))
}

/// An `info` line for each of a report's lines. Unlike everywhere else, scores are the `mover`'s:
/// the protocols define them so.
pub fn info(report: &Report, mover: Side) -> impl Iterator<Item = String> {
    (1..).zip(&report.lines).map(move |(rank, line)| info_line(report, rank, line, mover))
}

fn info_line(report: &Report, rank: usize, line: &Line, mover: Side) -> String {
    let Report { depth, nodes, elapsed, .. } = *report;
    let evaluation = line.evaluation;
    let first_wins = (1000.0 * evaluation.first_win).round() as i32;
    let draws = ((1000.0 * evaluation.draw).round() as i32).min(1000 - first_wins);
    let first_loses = 1000 - first_wins - draws;
    let first_score = (100.0 * evaluation.first_lead).round() as i32;
    let (score, wins, losses) = match mover {
        Side::First => (first_score, first_wins, first_loses),
        Side::Second => (-first_score, first_loses, first_wins),
    };
    let moves: Vec<_> = line.moves.iter().map(Move::to_string).collect();
    format!(
        "info depth {depth} multipv {rank} score cp {score} wdl {wins} {draws} {losses} \
         nodes {nodes} nps {} time {} pv {}",
        (nodes as f64 / elapsed.as_secs_f64().max(1e-6)) as u64,
        elapsed.as_millis(),
        moves.join(" ")
    )
}
