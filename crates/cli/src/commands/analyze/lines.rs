//! An analysis in words, while it runs and at its end.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use sixfold_proto::v1::{Analysis, Line, StopReason};
use sixfold_rules::Game;

use crate::output::{counted, grouped, per_second};
use crate::wording::worth;

const BOLD: anstyle::Style = anstyle::Style::new().bold();

/// The latest snapshot, redrawn in place if stderr is a terminal, and wiped when dropped.
pub struct Live {
    game: Game,
    display: ProgressBar,
}

impl Live {
    pub fn new(game: Game) -> Self {
        // The echo of Ctrl-C pushes the display down, and its top line is then never wiped.
        let style = ProgressStyle::with_template(" \n{msg}").expect("the template is valid");
        let display = ProgressBar::no_length().with_style(style);
        if !display.is_hidden() {
            // Redraws are rationed, and the last of a burst of snapshots must not be the one lost.
            display.enable_steady_tick(Duration::from_millis(200));
        }
        Self { game, display: display.with_finish(ProgressFinish::AndClear) }
    }

    pub fn show(&self, snapshot: &Analysis) {
        // What scrolls off a small terminal could not be redrawn.
        const ROWS: usize = 16;
        const COLUMNS: usize = 79;
        if self.display.is_hidden() {
            return;
        }
        let lines = numbered(self.game, &snapshot.lines).take(ROWS);
        let lines = lines.map(|line| line.chars().take(COLUMNS).chain(['\n']).collect::<String>());
        self.display.set_message(lines.collect::<String>() + &effort(snapshot));
    }
}

/// The best move, the lines, and the work behind them.
pub fn verdict(game: Game, analysis: &Analysis) -> String {
    if analysis.stop() == StopReason::GameOver {
        return format!("Game over: {}", worth(game, analysis.evaluation));
    }
    let why = match analysis.stop() {
        StopReason::Nodes => "node limit",
        StopReason::Depth => "depth limit",
        StopReason::Time | StopReason::Deadline => "time limit",
        StopReason::Solved | StopReason::GameOver => "solved",
        StopReason::Stopped | StopReason::Unspecified => "interrupted",
    };
    let lines: String = numbered(game, &analysis.lines).map(|line| line + "\n").collect();
    format!("Best move: {BOLD}{}{BOLD:#}\n{lines}{} ({why})", analysis.best_move, effort(analysis))
}

fn numbered(game: Game, lines: &[Line]) -> impl Iterator<Item = String> {
    (1..).zip(lines).map(move |(number, line)| {
        let tie = if line.tied { " (tied with 1)" } else { "" };
        format!("{number:>2}. {}{tie}  {}", worth(game, line.evaluation), line.moves.join(" "))
    })
}

fn effort(analysis: &Analysis) -> String {
    let elapsed = analysis.elapsed.and_then(|time| time.try_into().ok()).unwrap_or_default();
    let (nodes, rate) = (counted(analysis.nodes, "node"), per_second(analysis.nodes, elapsed));
    format!("Depth {}, {nodes} in {elapsed:.2?}, {} a second", analysis.depth, grouped(rate))
}
