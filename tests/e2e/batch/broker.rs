//! A real `nats-server` on a loopback port, and workers for it.

use std::net::TcpStream;
use std::path::Path;
use std::process::{Command, Stdio};

use async_nats::jetstream::{self, stream::Stream};
use serde_json::Value;
use tempfile::TempDir;

use crate::harness::{Process, Server, eventually, free_address, sixfold, stdout_of};

/// Killed when dropped.
pub struct Broker {
    pub port: u16,
    pub store: TempDir,
    options: Vec<String>,
    process: Option<Process>,
}

impl Broker {
    pub async fn start(options: &[&str]) -> Self {
        Self::start_on(TempDir::new().unwrap(), options).await
    }

    /// Starts on a copy of the folder in which another broker kept its streams.
    pub async fn restore(folder: &Path) -> Self {
        let store = TempDir::new().unwrap();
        stdout_of(Command::new("cp").arg("-R").arg(folder.join("jetstream")).arg(store.path()));
        Self::start_on(store, &[]).await
    }

    async fn start_on(store: TempDir, options: &[&str]) -> Self {
        let options = options.iter().map(ToString::to_string).collect();
        let mut broker = Self { port: free_address().port(), store, options, process: None };
        broker.restart().await;
        broker
    }

    pub fn kill(&mut self) {
        self.process = None;
    }

    pub async fn restart(&mut self) {
        let mut command = Command::new("nats-server");
        command.args(["-js", "-a", "127.0.0.1", "-p", &self.port.to_string(), "-sd"]);
        command.arg(self.store.path()).args(&self.options).stderr(Stdio::null());
        self.process = Some(Process::spawn(&mut command));
        let is_up = async || TcpStream::connect(("127.0.0.1", self.port)).is_ok();
        eventually("the broker listens", is_up).await;
    }

    pub fn url(&self) -> String {
        format!("nats://127.0.0.1:{}", self.port)
    }

    pub async fn client(&self) -> async_nats::Client {
        async_nats::connect(self.url()).await.unwrap()
    }

    /// Such as `WORK`.
    pub async fn stream(&self, name: &str) -> Stream {
        jetstream::new(self.client().await).get_stream(format!("SIXFOLD_V1_{name}")).await.unwrap()
    }

    /// A replica of the service that takes jobs.
    pub fn server(&self, options: &[&str]) -> Server {
        Server::start(&[&["--queue", &self.url()], options].concat())
    }

    pub fn worker(&self) -> Server {
        worker(&["--queue", &self.url()])
    }

    pub fn jobs(&self) -> Vec<Value> {
        let list = stdout_of(sixfold().args(["jobs", "--json", "--queue", &self.url()]));
        list.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

/// A worker has a log and metrics as a server does.
pub fn worker(options: &[&str]) -> Server {
    let usual = ["worker", "--workers", "2", "--listen", "127.0.0.1:0", "--shutdown-grace", "0s"];
    Server::spawn(sixfold().args(usual).args(options))
}

pub async fn has_begun(worker: &Server) {
    let has_begun = async || worker.metric("batch_chunks_total{fate=\"done\"").await >= 2.0;
    eventually("the worker has stored results", has_begun).await;
}
