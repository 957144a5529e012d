//! The server under test.

use std::net::{SocketAddr, TcpListener};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use sixfold_proto::v1::analysis_service_client::AnalysisServiceClient;
use tonic::transport::{Channel, Endpoint};

/// Killed when dropped.
pub struct Server {
    process: Child,
    pub address: SocketAddr,
    pub channel: Channel,
}

impl Server {
    /// It logs as usual, so the cost of that is measured too.
    pub async fn start(binary: &Path, workers: usize) -> Result<Self> {
        Self::with_cache(binary, workers, "0").await
    }

    pub async fn with_cache(binary: &Path, workers: usize, cache_size: &str) -> Result<Self> {
        let address = TcpListener::bind("127.0.0.1:0")?.local_addr()?;
        let endpoint = Endpoint::from_shared(format!("http://{address}"))?;
        let process = Command::new(binary)
            .args(["serve", "--cache-size", cache_size, "--listen", &address.to_string()])
            .args(["--workers", &workers.to_string()])
            .stderr(Stdio::null())
            .spawn()
            .with_context(|| format!("cannot start {}", binary.display()))?;
        let server = Self { process, address, channel: endpoint.connect_lazy() };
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

    /// What it holds just now, where the system tells that as Linux does.
    pub fn footprint(&self) -> Option<Footprint> {
        let folder = Path::new("/proc").join(self.process.id().to_string());
        let status = std::fs::read_to_string(folder.join("status")).ok()?;
        let field = |name| -> Option<usize> {
            status.split_once(name)?.1.split_whitespace().next()?.parse().ok()
        };
        Some(Footprint {
            mebibytes: field("VmRSS:")? as f64 / 1024.0,
            threads: field("Threads:")?,
            descriptors: std::fs::read_dir(folder.join("fd")).ok()?.count(),
        })
    }
}

#[derive(Clone, Copy)]
pub struct Footprint {
    /// Resident memory.
    pub mebibytes: f64,
    pub threads: usize,
    pub descriptors: usize,
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
