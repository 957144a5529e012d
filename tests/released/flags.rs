//! Checks a binary against `flags.txt`. The tests of both binaries use it.

use std::process::Command;

/// The lines of `flags.txt` that begin with `program`, without it.
pub fn released_usages(program: &str) -> Vec<&'static str> {
    let lines = include_str!("flags.txt").lines();
    let usages: Vec<_> =
        lines.filter_map(|line| line.strip_prefix(program)?.strip_prefix(' ')).collect();
    assert!(!usages.is_empty(), "flags.txt has nothing for {program}");
    usages
}

/// Asks the parser, not the help, which leaves hidden flags out. No command gets to run: a switch is
/// followed by `--help`, and an option lacks its value.
pub fn is_accepted(mut binary: Command, usage: &str) -> bool {
    match usage.split_once(" <") {
        Some((words, _value)) => {
            let stderr = binary.args(words.split(' ')).output().unwrap().stderr;
            String::from_utf8_lossy(&stderr).contains("a value is required")
        }
        None => binary.args(usage.split(' ')).arg("--help").output().unwrap().status.success(),
    }
}
