//! What shows while a match runs.

use std::io::{IsTerminal, Write, stderr};
use std::time::{Duration, Instant};

use super::referee::End;
use super::schedule::Pair;
use super::summary::Summary;

/// The state of a match on stderr: a line that is rewritten on a terminal, and one now and then in a log.
pub struct Progress {
    is_live: bool,
    logged: Instant,
}

impl Progress {
    const LOG_INTERVAL: Duration = Duration::from_secs(10);

    pub fn new() -> Self {
        Self { is_live: stderr().is_terminal(), logged: Instant::now() }
    }

    pub fn show(&mut self, pair: &Pair, summary: &Summary) {
        self.clear();
        for (number, a, game) in pair.games() {
            if let End::Forfeit(offender, fault) = &game.end {
                let name = summary.names[usize::from(*offender != a)];
                say(&format!("Game {number}: {name} forfeits by {fault}\n"));
            }
        }
        if self.is_live {
            say(&summary.one_line());
        } else if self.logged.elapsed() >= Self::LOG_INTERVAL {
            self.logged = Instant::now();
            say(&(summary.one_line() + "\n"));
        }
    }

    pub fn clear(&self) {
        if self.is_live {
            say("\r\x1b[K");
        }
    }
}

/// A closed stderr is no reason to give up a match.
fn say(text: &str) {
    let _ = stderr().write_all(text.as_bytes());
}
