//! `sixfold serve` on a loopback port.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::sync::{Arc, Mutex, mpsc};

use serde_json::Value;
use sixfold_proto::v1::analysis_service_client::AnalysisServiceClient;
use sixfold_proto::v1::rules_service_client::RulesServiceClient;
use tonic::transport::{Channel, Endpoint};

use super::{PATIENCE, Process, eventually, http, sixfold};

/// Killed when dropped.
pub struct Server {
    pub process: Process,
    /// Such as `http://127.0.0.1:41234`.
    pub url: String,
    log: Arc<Mutex<Vec<String>>>,
}

impl Server {
    /// Starts a server on a free port with these options, and waits until it listens.
    #[track_caller]
    pub fn start(options: &[&str]) -> Self {
        Self::spawn(sixfold().arg("serve").args(options).env("SIXFOLD_LISTEN", "127.0.0.1:0"))
    }

    /// Runs a command that starts a server, and waits until it listens.
    #[track_caller]
    pub fn spawn(command: &mut Command) -> Self {
        let mut process = Process::spawn(command.stderr(Stdio::piped()));
        let stderr = BufReader::new(process.0.stderr.take().unwrap());
        let log = Arc::new(Mutex::new(Vec::new()));
        let (lines, (listening, url)) = (log.clone(), mpsc::channel());
        std::thread::spawn(move || {
            for line in stderr.lines().map_while(Result::ok) {
                let entry: Value = serde_json::from_str(&line).unwrap_or_default();
                lines.lock().unwrap().push(line);
                if entry["message"] == "listening" {
                    let _ = listening.send(entry["url"].as_str().unwrap().to_owned());
                }
            }
        });
        let Ok(url) = url.recv_timeout(PATIENCE) else {
            panic!("no server: {:?}", log.lock().unwrap())
        };
        Self { process, url, log }
    }

    /// Such as `127.0.0.1:41234`.
    pub fn address(&self) -> &str {
        self.url.split_once("://").unwrap().1
    }

    /// A connection of its own.
    pub fn channel(&self) -> Channel {
        Endpoint::from_shared(self.url.clone()).unwrap().connect_lazy()
    }

    pub fn analysis(&self) -> AnalysisServiceClient<Channel> {
        AnalysisServiceClient::new(self.channel())
    }

    pub fn rules(&self) -> RulesServiceClient<Channel> {
        RulesServiceClient::new(self.channel())
    }

    /// The log so far, as a terminal would receive it.
    pub fn log_text(&self) -> String {
        self.log.lock().unwrap().join("\n")
    }

    /// The lines logged so far, every one of which has to be JSON.
    pub fn log(&self) -> Vec<Value> {
        let lines = self.log.lock().unwrap().clone();
        lines.iter().map(|line| serde_json::from_str(line).expect(line)).collect()
    }

    /// Waits for a line of the log.
    pub async fn logged(&self, wanted: impl Fn(&Value) -> bool) -> Value {
        eventually("the line is logged", async || self.log().iter().any(&wanted)).await;
        self.log().into_iter().find(wanted).unwrap()
    }

    /// The sum of the series that begin with `sixfold_` and this name, which may go on into labels.
    pub async fn metric(&self, name: &str) -> f64 {
        let page = http::get(self.address(), "/metrics", &[]).await.text();
        let rests =
            page.lines().filter_map(|line| line.strip_prefix("sixfold_")?.strip_prefix(name));
        let series = rests.filter(|rest| rest.starts_with([' ', '{', '}', ',']));
        series.map(|rest| rest.rsplit(' ').next().unwrap().parse::<f64>().unwrap()).sum()
    }

    /// Waits until a [`metric`](Self::metric) has this value.
    pub async fn reaches(&self, name: &str, value: u32) {
        eventually(&format!("{name} is {value}"), async || {
            self.metric(name).await == f64::from(value)
        })
        .await;
    }
}
