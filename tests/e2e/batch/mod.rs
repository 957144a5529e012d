//! `sixfold batch`, `worker` and `jobs`.

pub mod broker;
mod deploy;
mod detached;
mod disguise;
mod files;
mod job_api;
mod kills;
mod outputs;
mod queue;
mod resume;
mod rolling;
mod servers;
mod troubles;
mod upgrade;

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;

use crate::harness::{PATIENCE, Process, sixfold};

/// Every game, a bad row, and enough work in Hexxagon for a test to step in before it is done.
static BOOK: LazyLock<String> = LazyLock::new(|| {
    let hexxagon = |number| format!(r#"{{"fen": "x3o/6/7/8/o7x/8/7/6/x3o x 0 {number}"}}"#);
    let mut rows: Vec<String> = (1..=200).map(hexxagon).collect();
    rows[7] = r#"{"id": "bad", "moves": "e5"}"#.into();
    rows[8] = "not JSON".into();
    rows[50] = r#"{"game": "ataxx", "moves": "g2"}"#.into();
    rows[90] = r#"{"game": "hexsymple", "size": 4, "limits": {"nodes": 30}}"#.into();
    rows[130] = r#"{"game": "symple", "size": 5, "limits": {"nodes": 30}}"#.into();
    rows.join("\n") + "\n"
});
const BOOK_OPTIONS: [&str; 4] = ["--nodes", "30k", "--chunk-size", "4"];

/// What every way of evaluating [`BOOK`] must write.
static LOCAL_OUTPUT: LazyLock<String> = LazyLock::new(|| {
    let desk = Desk::with(&*BOOK);
    assert_eq!(run(&mut desk.batch(&BOOK_OPTIONS[..2])).0, 3);
    assert_eq!(desk.replies().len(), BOOK.lines().count());
    desk.output()
});

/// A folder with a file named `in`, and room for one named `out`.
struct Desk(TempDir);

impl Desk {
    fn with(input: impl AsRef<[u8]>) -> Self {
        let desk = Self(TempDir::new().unwrap());
        fs::write(desk.path("in"), input).unwrap();
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn sixfold(&self, arguments: &[&str]) -> Command {
        let mut command = sixfold();
        command.current_dir(&self.0).args(arguments).stdin(Stdio::null());
        command
    }

    fn batch(&self, options: &[&str]) -> Command {
        self.sixfold(&[&["batch", "in", "-o", "out"], options].concat())
    }

    /// Nothing, if there is no such file.
    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    fn output(&self) -> String {
        self.read("out")
    }

    fn replies(&self) -> Vec<Value> {
        self.output().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

/// A batch that is under way.
struct Running {
    process: Process,
    log: tempfile::NamedTempFile,
}

impl Running {
    fn start(command: &mut Command) -> Self {
        let log = tempfile::NamedTempFile::new().unwrap();
        Self { process: Process::spawn(command.stderr(log.reopen().unwrap())), log }
    }

    fn stderr(&self) -> String {
        fs::read_to_string(&self.log).unwrap()
    }

    /// The exit status and stderr. Recovery waits out the broker's timers, so it gets longer.
    fn end(mut self) -> (i32, String) {
        let started = Instant::now();
        loop {
            if let Some(status) = self.process.0.try_wait().unwrap() {
                return (status.code().unwrap_or(-1), self.stderr());
            }
            assert!(started.elapsed() < 4 * PATIENCE, "the batch never ended: {}", self.stderr());
            std::thread::sleep(Duration::from_millis(10));
        }
    }

    /// Waits for the end of a run of [`BOOK`].
    #[track_caller]
    fn matches_the_local_run(self, desk: &Desk) {
        let (status, stderr) = self.end();
        assert_eq!(status, 3, "{stderr}");
        assert!(desk.output() == *LOCAL_OUTPUT, "{}", desk.output());
    }
}

fn run(command: &mut Command) -> (i32, String) {
    Running::start(command).end()
}

#[track_caller]
fn assert_ends(command: &mut Command, status: i32, saying: &str) {
    let (found, stderr) = run(command);
    assert!(found == status && stderr.contains(saying), "{found}: {stderr}");
}
