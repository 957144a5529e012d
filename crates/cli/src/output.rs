//! Results to stdout, everything else to stderr.
//!
//! Text may carry `anstyle` colours: they are dropped off a terminal and under `NO_COLOR`. Unlike
//! `println!`, nothing here panics on a closed pipe.

use std::fmt::Display;
use std::fs::File;
use std::io::Write;
use std::path::Path;
use std::time::Duration;

use anstyle::{AnsiColor, Style};
use sixfold_text::{printable, printable_json};

use crate::error::BadInput;

const ERROR: Style = AnsiColor::Red.on_default().bold();

/// Prints a line of results.
pub fn line(text: impl Display) -> anyhow::Result<()> {
    Ok(writeln!(anstream::stdout().lock(), "{text}")?)
}

/// Prints a message in its canonical JSON, on one line.
pub fn json(message: &impl serde::Serialize) -> anyhow::Result<()> {
    let json = printable_json(&serde_json::to_string(message)?);
    Ok(writeln!(std::io::stdout().lock(), "{json}")?)
}

/// Prints a line of progress, which may quote the user. A command does not fail because nobody
/// reads these.
pub fn note(text: impl Display) {
    let _ = writeln!(anstream::stderr().lock(), "{}", printable(&text.to_string()));
}

/// Prints why a command failed.
pub fn error(text: impl Display) {
    let text = printable(&text.to_string());
    let _ = writeln!(anstream::stderr().lock(), "{ERROR}error:{ERROR:#} {text}");
}

/// Creates a file of results, or empties the one that is there.
pub fn create(path: &Path) -> Result<File, BadInput> {
    File::create(path)
        .map_err(|error| BadInput(format!("cannot write {}: {error}", path.display())))
}

/// How to write the `format` csv or tsv.
pub fn table(format: &str) -> csv::WriterBuilder {
    let mut builder = csv::WriterBuilder::new();
    builder.delimiter(if format == "tsv" { b'\t' } else { b',' });
    builder
}

/// Refuses to put PGN into a file whose name promises another format.
pub fn check_pgn_name(path: &Path) -> Result<(), BadInput> {
    match sixfold_text::promised_format(path) {
        None | Some("pgn") => Ok(()),
        Some(other) => Err(BadInput(format!("games are written as PGN, not as .{other}"))),
    }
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

/// How fast items go by. Slow ones are given by the time that each takes.
pub fn pace(per_second: f64) -> String {
    match per_second {
        fast @ 10.0.. => format!("{} a second", grouped(fast as u64)),
        rate @ 1.0.. => format!("{rate:.1} a second"),
        slow if slow.is_normal() => format!("one in {:.1} s", slow.recip()),
        _ => "none done yet".to_owned(),
    }
}

#[test]
fn slow_items_have_no_pace_of_zero() {
    let paces = ["1,200 a second", "2.5 a second", "one in 50.0 s", "none done yet"];
    assert_eq!([1200.4, 2.5, 0.02, 0.0].map(pace), paces);
}

#[test]
fn thousands_are_grouped() {
    assert_eq!([0, 999, 1000, 12_003_040].map(grouped), ["0", "999", "1,000", "12,003,040"]);
}
