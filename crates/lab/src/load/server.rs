//! The server under test.

use std::net::TcpListener;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use sixfold_proto::v1::analysis_service_client::AnalysisServiceClient;
use tonic::transport::{Channel, Endpoint};

/// Killed when dropped.
pub struct Server {
    process: Child,
    pub channel: Channel,
}

impl Server {
    /// It logs as usual, so the cost of that is measured too.
    pub async fn start(binary: &Path, workers: usize) -> Result<Self> {
        let address = TcpListener::bind("127.0.0.1:0")?.local_addr()?.to_string();
        let endpoint = Endpoint::from_shared(format!("http://{address}"))?;
        let process = Command::new(binary)
            .args([
                "serve",
                "--cache-size",
                "0",
                "--listen",
                &address,
                "--workers",
                &workers.to_string(),
            ])
            .stderr(Stdio::null())
            .spawn()
            .with_context(|| format!("cannot start {}", binary.display()))?;
        let server = Self { process, channel: endpoint.connect_lazy() };
        for _ in 0..200 {
            if endpoint.connect().await.is_ok() {
                return Ok(server);
            }
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
        bail!("{} did not listen on {address}", binary.display())
    }

    pub fn client(&self) -> AnalysisServiceClient<Channel> {
        AnalysisServiceClient::new(self.channel.clone())
    }

    /// Its resident memory, where the system tells it as Linux does.
    pub fn mebibytes(&self) -> Option<f64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.process.id())).ok()?;
        let kibibytes = status.split_once("VmRSS:")?.1.split_whitespace().next()?;
        Some(kibibytes.parse::<f64>().ok()? / 1024.0)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
