//! A local batch that is cut short, and run again.

use std::fs::{self, File};
use std::io::Write;
use std::process::{Command, Stdio};

use super::{BOOK, BOOK_OPTIONS, Desk, LOCAL_OUTPUT, Running, assert_ends, run};
use crate::harness::eventually;

fn from_stdin(desk: &Desk) -> Command {
    let mut command = desk.sixfold(&["batch", "-", "-o", "out"]);
    command.args(BOOK_OPTIONS);
    command
}

/// A run that has written this many items of the book, and waits for more.
pub async fn stalled_after(items: usize, desk: &Desk) -> Running {
    let batch = Running::start(from_stdin(desk).stdin(Stdio::piped()));
    let head: String = BOOK.split_inclusive('\n').take(items).collect();
    batch.process.0.stdin.as_ref().unwrap().write_all(head.as_bytes()).unwrap();
    eventually("the items are written", async || desk.output().matches('\n').count() == items)
        .await;
    batch
}

#[tokio::test]
#[cfg_attr(windows, ignore = "needs Unix signals")]
async fn ctrl_c_and_kill_lose_nothing_and_repeat_nothing() {
    let desk = Desk::with(&*BOOK);
    let batch = stalled_after(10, &desk).await;
    assert_ends(&mut desk.batch(&BOOK_OPTIONS), 2, "another run is writing");
    batch.process.signal("INT");
    let (status, stderr) = batch.end();
    assert!(status == 1 && stderr.contains("the same command resumes"), "{stderr}");

    drop(stalled_after(25, &desk).await);
    fs::write(desk.path("other"), BOOK.replacen("x 0 3", "o 0 3", 1)).unwrap();
    assert_ends(
        from_stdin(&desk).stdin(File::open(desk.path("other")).unwrap()),
        2,
        "another input",
    );
    Running::start(from_stdin(&desk).stdin(File::open(desk.path("in")).unwrap()))
        .matches_the_local_run(&desk);
}

#[test]
#[cfg_attr(windows, ignore = "needs ulimit")]
fn a_full_disk_loses_nothing() {
    let desk = Desk::with(&*BOOK);
    // Past this limit on a file's size, in blocks of 512 bytes, a write is cut short and then fails.
    let limited =
        format!("trap '' XFSZ; ulimit -f {}; exec \"$@\"", LOCAL_OUTPUT.len() * 3 / 4 / 512);
    let batch = desk.batch(&BOOK_OPTIONS);
    let mut shell = Command::new("sh");
    shell.args(["-c", &limited, "sh"]).arg(batch.get_program()).args(batch.get_args());
    assert_ends(shell.current_dir(desk.path("")), 1, "cannot write");
    Running::start(&mut desk.batch(&BOOK_OPTIONS)).matches_the_local_run(&desk);
}

#[test]
fn results_of_other_limits_or_another_input_are_never_mixed() {
    let book = "x5o/7/7/7/7/7/o5x x\n";
    let desk = Desk::with(book);
    assert_ends(&mut desk.batch(&["--nodes", "9"]), 0, "1 item");
    let first = desk.output();
    assert_ends(&mut desk.batch(&["--nodes", "9"]), 0, "complete already");
    assert_ends(&mut desk.batch(&["--nodes", "10"]), 2, "other limits");
    fs::write(desk.path("in"), book.repeat(2)).unwrap();
    assert_ends(&mut desk.batch(&["--nodes", "9"]), 2, "another input. To start over, delete out");
    assert_eq!(desk.output(), first);

    fs::write(desk.path("in"), book).unwrap();
    fs::remove_file(desk.path("out")).unwrap();
    assert_eq!(run(&mut desk.batch(&["--nodes", "9"])).0, 0);
    assert_eq!(desk.output(), first);
}
