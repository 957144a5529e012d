//! A server's life: bind, serve, drain.

use std::net::SocketAddr;
use std::time::Duration;

use prometheus_client::registry::Registry;
use sixfold_analysis::{Analyst, ENGINE};
use tokio::net::TcpListener;
use tokio::time::sleep;

use crate::connections::Connections;
use crate::health::Health;
use crate::jobs::JobApi;
use crate::{Config, Error, router};

/// How long the last replies have to leave, once every search has ended.
const FAREWELL: Duration = Duration::from_secs(2);

/// A server that has its port and its workers.
pub struct Server {
    config: Config,
    address: SocketAddr,
    listener: TcpListener,
    connections: Connections,
    analyst: Analyst,
    health: Health,
    jobs: JobApi,
}

impl Server {
    /// Reads the files that `config` names, starts the workers and takes the port.
    pub async fn bind(config: Config) -> Result<Self, Error> {
        let mut registry = Registry::with_prefix("sixfold");
        let analyst =
            Analyst::new(config.capacity, config.caps, &mut registry).map_err(Error::Workers)?;
        let health = Health::default();
        let jobs = JobApi::new(&config).await?;
        let router = router::build(&config, &analyst, &health, &jobs, registry)?;
        let connections = Connections::new(&config, router)?;
        let cannot_listen = |error| Error::Listen(config.listen, error);
        let listener = TcpListener::bind(config.listen).await.map_err(cannot_listen)?;
        let address = listener.local_addr().map_err(cannot_listen)?;
        Ok(Self { config, address, listener, connections, analyst, health, jobs })
    }

    /// Where it listens, with the port that the system chose if it was asked to.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Serves until `shutdown` completes, then drains.
    pub async fn run(self, shutdown: impl Future<Output = ()>) {
        self.announce();
        // The port stays open during the drain, so that health checks get their answer.
        let drain = async {
            shutdown.await;
            tracing::info!("shutting down");
            self.health.stop_serving();
            sleep(self.config.shutdown_delay).await;
            self.analyst.shut_down(self.config.shutdown_grace).await;
        };
        tokio::select! {
            () = drain => {}
            never = self.jobs.keep_house() => match never {},
            () = self.connections.accept(self.listener) => {}
        }
        self.health.end_watches();
        if tokio::time::timeout(FAREWELL, self.connections.close()).await.is_err() {
            tracing::info!("some callers did not hang up");
        }
        tracing::info!("stopped");
    }

    fn announce(&self) {
        for risk in risks(&self.config) {
            tracing::warn!("listening beyond loopback without {risk}");
        }
        let scheme = if self.config.tls.is_some() { "https" } else { "http" };
        let (url, workers) =
            (format!("{scheme}://{}", self.address), self.config.capacity.workers.get());
        tracing::info!(url, workers, engine = ENGINE, "listening");
    }
}

/// The protections that a server lacks, if other machines can reach it.
fn risks(config: &Config) -> impl Iterator<Item = &'static str> {
    let exposed = !config.listen.ip().to_canonical().is_loopback();
    let risks = [
        (config.token_file.is_none(), "tokens: whoever can reach the port can use the workers"),
        (config.tls.is_none(), "TLS: calls and tokens travel in the clear"),
    ];
    risks.into_iter().filter_map(move |(lacking, risk)| (exposed && lacking).then_some(risk))
}

#[test]
fn only_an_exposed_server_is_warned() {
    let mut config = Config::default();
    assert_eq!(risks(&config).count(), 0);
    config.listen = "[::]:50051".parse().unwrap();
    assert_eq!(risks(&config).count(), 2);
    config.token_file = Some("tokens".into());
    assert!(matches!(risks(&config).collect::<Vec<_>>()[..], [risk] if risk.starts_with("TLS")));
}
