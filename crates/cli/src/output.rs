//! Results to stdout, everything else to stderr.
//!
//! Text may carry `anstyle` colours: they are dropped off a terminal and under `NO_COLOR`. Unlike
//! `println!`, nothing here panics on a closed pipe.

use std::fmt::Display;
use std::io::Write;
use std::time::Duration;

use anstyle::{AnsiColor, Style};

const ERROR: Style = AnsiColor::Red.on_default().bold();

/// Prints a line of results.
pub fn line(text: impl Display) -> anyhow::Result<()> {
    Ok(writeln!(anstream::stdout().lock(), "{text}")?)
}

/// Prints a message in its canonical JSON, on one line.
pub fn json(message: &impl serde::Serialize) -> anyhow::Result<()> {
    Ok(writeln!(std::io::stdout().lock(), "{}", serde_json::to_string(message)?)?)
}

/// Prints a line of progress. A command does not fail because nobody reads these.
pub fn note(text: impl Display) {
    let _ = writeln!(anstream::stderr().lock(), "{text}");
}

/// Prints why a command failed.
pub fn error(text: impl Display) {
    note(format_args!("{ERROR}error:{ERROR:#} {text}"));
}

/// A count with its thousands set apart: `1,234,567`.
pub fn grouped(count: u64) -> String {
    match count / 1000 {
        0 => count.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), count % 1000),
    }
}

/// A count and its noun: `1 stone`, `2 stones`.
pub fn counted(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// A rate, in whole units.
pub fn per_second(count: u64, elapsed: Duration) -> u64 {
    (count as f64 / elapsed.as_secs_f64().max(1e-6)) as u64
}

#[test]
fn thousands_are_grouped() {
    assert_eq!([0, 999, 1000, 12_003_040].map(grouped), ["0", "999", "1,000", "12,003,040"]);
}
