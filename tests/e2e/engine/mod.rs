//! `sixfold engine`, driven through its pipes as a match runner drives it.

mod ataxx_client;
mod codecup;
mod universal;

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};

use crate::harness::{PATIENCE, Process, sixfold};

/// A running engine.
struct Engine {
    process: Process,
    lines: Receiver<String>,
}

impl Engine {
    fn start(arguments: &str) -> Self {
        let mut command = sixfold();
        command.arg("engine").args(arguments.split_whitespace());
        let mut process = Process::spawn(command.stdin(Stdio::piped()).stdout(Stdio::piped()));
        let output = BufReader::new(process.0.stdout.take().unwrap());
        let (sender, lines) = mpsc::channel();
        std::thread::spawn(move || output.lines().try_for_each(|line| sender.send(line.unwrap())));
        Self { process, lines }
    }

    fn send(&mut self, text: impl AsRef<[u8]>) {
        let input = self.process.0.stdin.as_mut().unwrap();
        input.write_all(&[text.as_ref(), b"\n"].concat()).unwrap();
    }

    /// Sends commands, and returns the output up to a line that starts with `last`.
    #[track_caller]
    fn ask(&mut self, commands: &str, last: &str) -> Vec<String> {
        self.send(commands);
        let mut lines: Vec<String> = Vec::new();
        while !lines.last().is_some_and(|line| line.starts_with(last)) {
            let line = self.lines.recv_timeout(PATIENCE);
            lines
                .push(line.unwrap_or_else(|_| panic!("no {last:?} after {commands:?}: {lines:?}")));
        }
        lines
    }

    /// The rest of the first line that starts with `prefix`.
    #[track_caller]
    fn answer(&mut self, commands: &str, prefix: &str) -> String {
        self.ask(commands, prefix).pop().unwrap()[prefix.len()..].trim().to_owned()
    }

    /// Waits for the engine to exit by itself, and returns its status and its remaining output.
    fn ended(mut self) -> (Option<i32>, Vec<String>) {
        let mut lines = Vec::new();
        loop {
            match self.lines.recv_timeout(PATIENCE) {
                Ok(line) => lines.push(line),
                Err(RecvTimeoutError::Timeout) => panic!("the engine runs on after {lines:?}"),
                Err(RecvTimeoutError::Disconnected) => {
                    return (self.process.0.wait().unwrap().code(), lines);
                }
            }
        }
    }

    fn end_input(mut self) -> (Option<i32>, Vec<String>) {
        self.process.0.stdin = None;
        self.ended()
    }
}
