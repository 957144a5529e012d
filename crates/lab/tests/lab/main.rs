//! Tests that run the real `sixfold-lab`.

mod bench;
mod grow;
mod matches;
#[cfg(unix)]
mod programs;
mod released;
#[cfg(feature = "load")]
mod reviews;
#[cfg(unix)]
mod speed;
mod training;

use std::process::Command;

use sixfold_rules::Setup;
use sixfold_rules::record::{self, Record};
use tempfile::TempDir;

const RELEASED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/released/weights");

/// A finished run.
struct Run {
    succeeded: bool,
    stdout: String,
    stderr: String,
}

/// Runs a command line, split as a shell would split it, in a folder.
fn lab(folder: &TempDir, arguments: &str) -> Run {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sixfold-lab"));
    let output = command
        .env("OMP_NUM_THREADS", "1")
        .args(shlex::split(arguments).unwrap())
        .current_dir(folder)
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        succeeded: output.status.success(),
        stdout: text(output.stdout),
        stderr: text(output.stderr),
    }
}

impl Run {
    /// The text after a label of a match's report.
    #[track_caller]
    fn row(&self, label: &str) -> &str {
        assert!(self.succeeded, "{}", self.stderr);
        let row = self.stdout.lines().find_map(|line| line.strip_prefix(&format!("{label:<10}")));
        row.unwrap_or_else(|| panic!("no {label} in {}", self.stdout))
    }

    #[track_caller]
    fn assert_refused(&self, expected: &str) {
        assert!(!self.succeeded && self.stdout.is_empty(), "{}", self.stdout);
        assert!(self.stderr.contains(expected), "{}", self.stderr);
    }
}

fn scratch() -> TempDir {
    TempDir::new().unwrap()
}

fn read_games(folder: &TempDir, name: &str) -> Vec<Record> {
    let text = std::fs::read_to_string(folder.path().join(name)).unwrap();
    record::read(&text, &Setup::default()).map(|entry| entry.record.unwrap()).collect()
}
