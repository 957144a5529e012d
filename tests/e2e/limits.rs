//! Input far past its limits, given to a process that has less memory than the input would take.

use std::io::Write;
use std::process::{Command, Stdio};

const FLOOD_BYTES: usize = 256 << 20;

/// The exit status and all output, after `start`, a flood of `unit`, and `end`.
fn flooded(arguments: &str, input: [&'static str; 3]) -> (Option<i32>, String) {
    capped(200_000, arguments, input, FLOOD_BYTES)
}

/// The same with `bytes` of the unit, for a process with `kib` of writable memory.
fn capped(
    kib: u32,
    arguments: &str,
    [start, unit, end]: [&'static str; 3],
    bytes: usize,
) -> (Option<i32>, String) {
    let script = format!("ulimit -d {kib} && ulimit -t 60 && exec \"$0\" {arguments} 2>&1");
    let mut child = Command::new("sh")
        .args(["-c", &script, env!("CARGO_BIN_EXE_sixfold")])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut stdin = child.stdin.take().unwrap();
    // A process that has refused its input stops reading it, so writes may fail.
    std::thread::spawn(move || {
        let block = unit.repeat((1 << 16) / unit.len());
        stdin.write_all(start.as_bytes())?;
        (0..bytes / block.len()).try_for_each(|_| stdin.write_all(block.as_bytes()))?;
        stdin.write_all(end.as_bytes())
    });
    let output = child.wait_with_output().unwrap();
    (output.status.code(), String::from_utf8(output.stdout).unwrap())
}

#[test]
fn a_file_that_is_too_long_is_refused() {
    for command in ["show --file -", "review -"] {
        let (status, output) = flooded(command, ["", "a2 ", ""]);
        assert_eq!(status, Some(2), "{output}");
        assert!(output.contains("standard input is longer than 67108864 bytes"), "{output}");
    }
}

#[test]
fn a_line_of_many_games_is_read_one_game_at_a_time() {
    let (status, output) = capped(60 << 10, "show --file -", ["b6 ", "* ", ""], 1_000_000);
    assert_eq!(status, Some(0), "{output}");
    assert!(output.contains("the first of several"), "{output}");
}

#[test]
fn a_batch_refuses_an_endless_line_and_goes_on() {
    let input = ["", "x", "\nx5o/7/7/7/7/7/o5x x\n"];
    let (status, output) = flooded("batch - --nodes 1 --workers 1", input);
    assert_eq!(status, Some(3), "{output}");
    assert!(output.contains("line 1: a line takes at most 1048576 bytes"), "{output}");
    assert!(output.contains(r#"{"id":"2","analysis""#), "{output}");
}

#[test]
fn the_engine_refuses_an_endless_line_and_goes_on() {
    let (status, output) = flooded("engine", ["position fen ", "x", "\nisready\n"]);
    assert_eq!(status, Some(0), "{output}");
    assert!(output.starts_with("info string error: position"), "{output}");
    assert!(output.ends_with("readyok\n"), "{output}");
}
