//! Child processes that never outlive their test.

use std::process::{Child, Command, ExitStatus};

use super::eventually;

/// Killed when dropped.
pub struct Process(pub Child);

impl Process {
    #[track_caller]
    pub fn spawn(command: &mut Command) -> Self {
        Self(command.spawn().unwrap_or_else(|error| panic!("cannot start {command:?}: {error}")))
    }

    /// Sends a signal by name, such as `TERM`.
    #[cfg(unix)]
    pub fn signal(&self, name: &str) {
        let signal = match name {
            "CONT" => libc::SIGCONT,
            "INT" => libc::SIGINT,
            "KILL" => libc::SIGKILL,
            "STOP" => libc::SIGSTOP,
            "TERM" => libc::SIGTERM,
            _ => panic!("SIG{name} is not listed here"),
        };
        // SAFETY: the call takes two numbers, and touches no memory.
        let status = unsafe { libc::kill(self.0.id().try_into().unwrap(), signal) };
        assert_eq!(status, 0, "{}", std::io::Error::last_os_error());
    }

    /// The tests that call this are ignored on Windows.
    #[cfg(windows)]
    pub fn signal(&self, name: &str) {
        panic!("Windows has no SIG{name}");
    }

    pub async fn exit(&mut self) -> ExitStatus {
        eventually("the process has ended", async || self.0.try_wait().unwrap().is_some()).await;
        self.0.wait().unwrap()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// Runs a command that has to succeed.
#[track_caller]
pub fn stdout_of(command: &mut Command) -> String {
    let output =
        command.output().unwrap_or_else(|error| panic!("cannot start {command:?}: {error}"));
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    assert!(
        output.status.success(),
        "{command:?} ended with {}:\n{stdout}\n{stderr}",
        output.status
    );
    stdout
}
