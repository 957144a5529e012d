//! Starting processes, and calling them.

pub mod http;
pub mod kubernetes;
mod process;
mod server;

use std::io::Write;
use std::net::{SocketAddr, TcpListener};
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::time::{Duration, Instant};

pub use self::process::{Process, stdout_of};
pub use self::server::Server;

/// How long a test waits for something that should take a moment, on a machine that may be busy.
pub const PATIENCE: Duration = Duration::from_secs(30);

/// The binary under test, unaffected by the developer's own `SIXFOLD_*` variables.
pub fn sixfold() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sixfold"));
    for (name, _) in
        std::env::vars_os().filter(|(name, _)| name.as_encoded_bytes().starts_with(b"SIXFOLD_"))
    {
        command.env_remove(name);
    }
    command
}

/// The binary's exit status, stdout and stderr.
pub fn run_with_input(
    arguments: &[&str],
    input: impl AsRef<[u8]>,
) -> (Option<i32>, String, String) {
    let mut command = sixfold();
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // A command may end without reading.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    let Output { status, stdout, stderr } = child.wait_with_output().unwrap();
    (status.code(), String::from_utf8(stdout).unwrap(), String::from_utf8(stderr).unwrap())
}

pub fn gzip(bytes: impl AsRef<[u8]>) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), Default::default());
    encoder.write_all(bytes.as_ref()).unwrap();
    encoder.finish().unwrap()
}

/// A path from the root of the repository.
pub fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

/// A file that the released binaries made.
pub fn released(name: &str) -> PathBuf {
    repository("tests/released").join(name)
}

/// A loopback address that is free just now, for programs that cannot take port 0.
pub fn free_address() -> SocketAddr {
    TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap()
}

/// A message from its JSON form.
#[track_caller]
pub fn message<M: serde::de::DeserializeOwned>(json: serde_json::Value) -> M {
    serde_json::from_value(json).unwrap()
}

/// Waits until `holds` does, and fails the test if it never will.
pub async fn eventually(what: &str, mut holds: impl AsyncFnMut() -> bool) {
    let start = Instant::now();
    while !holds().await {
        assert!(start.elapsed() < PATIENCE, "gave up waiting until {what}");
        tokio::time::sleep(Duration::from_millis(10)).await;
    }
}
