//! A child process that is spoken to in lines, and never waited on without a deadline.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

use super::{Fault, Offence};

/// Longer lines arrive in pieces, so that endless output cannot fill the memory.
const MOST_LINE_BYTES: u64 = 1 << 16;
const MOST_WAITING_LINES: usize = 256;
/// How long a program has to exit by itself.
const GRACE: Duration = Duration::from_millis(200);

/// How to start a program, as often as it takes.
#[derive(Clone, Copy)]
pub struct Launcher<'a> {
    /// The program and its arguments.
    pub command: &'a [String],
    /// The name under which the dialogue is shown, if it is.
    pub trace_as: Option<&'a str>,
}

impl<'a> Launcher<'a> {
    /// Starts the program, which will be told `farewell` before it is ended.
    pub fn launch(self, farewell: &'static str) -> Result<Program<'a>, Fault> {
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]).stdin(Stdio::piped()).stdout(Stdio::piped());
        command.stderr(if self.trace_as.is_some() { Stdio::inherit() } else { Stdio::null() });
        #[cfg(target_os = "linux")]
        end_with_this_thread(&mut command);
        let mut child = command.spawn().map_err(|error| {
            Fault::new(Offence::Crash, format!("cannot start {:?}: {error}", self.command[0]))
        })?;
        let input = child.stdin.take().expect("stdin is piped");
        let lines = read_lines(child.stdout.take().expect("stdout is piped"));
        Ok(Program { child, input, lines, farewell, trace_as: self.trace_as })
    }
}

/// Several engines spin for ever at the end of their input, so they must not outlive a killed match.
#[cfg(target_os = "linux")]
fn end_with_this_thread(command: &mut Command) {
    use std::os::unix::process::CommandExt;

    // SAFETY: between fork and exec the closure makes one system call, which touches no memory.
    unsafe {
        command.pre_exec(|| {
            libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL as libc::c_ulong);
            Ok(())
        });
    }
}

fn read_lines(output: ChildStdout) -> Receiver<String> {
    let (sender, receiver) = sync_channel(MOST_WAITING_LINES);
    thread::spawn(move || {
        let (mut output, mut line) = (BufReader::new(output), Vec::new());
        while let Ok(1..) = output.by_ref().take(MOST_LINE_BYTES).read_until(b'\n', &mut line) {
            if sender.send(String::from_utf8_lossy(&line).trim().to_owned()).is_err() {
                break;
            }
            line.clear();
        }
    });
    receiver
}

/// A running program. Dropping it ends it.
pub struct Program<'a> {
    child: Child,
    input: ChildStdin,
    lines: Receiver<String>,
    farewell: &'static str,
    trace_as: Option<&'a str>,
}

impl Program<'_> {
    pub fn send(&mut self, line: &str) -> Result<(), Fault> {
        self.trace('<', line);
        self.input.write_all(format!("{line}\n").as_bytes()).map_err(|_| self.crash())
    }

    /// Reads lines until `accept` makes something of one. `awaited` names it in a fault.
    pub fn wait_for<T>(
        &mut self,
        awaited: &str,
        allowed: Duration,
        mut accept: impl FnMut(&str) -> Option<T>,
    ) -> Result<T, Fault> {
        let started = Instant::now();
        while let Some(left) = allowed.checked_sub(started.elapsed()) {
            let line = match self.lines.recv_timeout(left) {
                Ok(line) => line,
                Err(RecvTimeoutError::Timeout) => break,
                Err(RecvTimeoutError::Disconnected) => return Err(self.crash()),
            };
            self.trace('>', &line);
            if let Some(accepted) = accept(&line) {
                return Ok(accepted);
            }
        }
        Err(Fault::new(Offence::Timeout, format!("no {awaited} within {allowed:.1?}")))
    }

    fn crash(&mut self) -> Fault {
        match self.wait_for_exit() {
            Some(status) => Fault::new(Offence::Crash, format!("the program ended ({status})")),
            None => Fault::new(Offence::Crash, "the program closed its input or output"),
        }
    }

    fn wait_for_exit(&mut self) -> Option<std::process::ExitStatus> {
        let started = Instant::now();
        loop {
            match self.child.try_wait() {
                Ok(None) if started.elapsed() < GRACE => thread::sleep(GRACE / 50),
                status => return status.ok().flatten(),
            }
        }
    }

    fn trace(&self, direction: char, line: &str) {
        if let Some(name) = self.trace_as {
            eprintln!("{name} {direction} {}", line.escape_debug());
        }
    }
}

impl Drop for Program<'_> {
    fn drop(&mut self) {
        // Each step fails only if the program is gone already.
        let _ = self.send(self.farewell);
        self.wait_for_exit();
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
