//! A server's life: bind, serve, drain.

use std::net::SocketAddr;
use std::time::Duration;

use prometheus_client::registry::Registry;
use sixfold_analysis::{Analyst, ENGINE};
use tokio::net::TcpListener;
use tokio::time::sleep;

use crate::connections::Connections;
use crate::health::Health;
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
}

impl Server {
    /// Reads the files that `config` names, starts the workers and takes the port.
    pub async fn bind(config: Config) -> Result<Self, Error> {
        let mut registry = Registry::with_prefix("sixfold");
        let analyst =
            Analyst::new(config.capacity, config.caps, &mut registry).map_err(Error::Workers)?;
        let health = Health::serving().await;
        let router = router::build(&config, &analyst, &health, registry)?;
        let connections = Connections::new(&config, router)?;
        let cannot_listen = |error| Error::Listen(config.listen, error);
        let listener = TcpListener::bind(config.listen).await.map_err(cannot_listen)?;
        let address = listener.local_addr().map_err(cannot_listen)?;
        Ok(Self { config, address, listener, connections, analyst, health })
    }

    /// Where it listens, with the port that the system chose if it was asked to.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Serves until `shutdown` completes, then drains.
    pub async fn run(mut self, shutdown: impl Future<Output = ()>) {
        self.announce();
        // The port stays open during the drain, so that health checks get their answer.
        let drain = async {
            shutdown.await;
            tracing::info!("shutting down");
            self.health.stop_serving().await;
            sleep(self.config.shutdown_delay).await;
            self.analyst.shut_down(self.config.shutdown_grace).await;
        };
        tokio::select! {
            () = drain => {}
            () = self.connections.accept(self.listener) => {}
        }
        self.health.end_watches().await;
        if tokio::time::timeout(FAREWELL, self.connections.close()).await.is_err() {
            tracing::info!("some callers did not hang up");
        }
        tracing::info!("stopped");
    }

    fn announce(&self) {
        let (tls, tokens) = (self.config.tls.is_some(), self.config.token_file.is_some());
        if !self.address.ip().to_canonical().is_loopback() {
            if !tokens {
                tracing::warn!(
                    "listening beyond loopback without tokens: whoever can reach the port can use the workers"
                );
            }
            if !tls {
                tracing::warn!(
                    "listening beyond loopback without TLS: calls and tokens travel in the clear"
                );
            }
        }
        let url = format!("{}://{}", if tls { "https" } else { "http" }, self.address);
        let workers = self.config.capacity.workers.get();
        tracing::info!(url, workers, engine = ENGINE, "listening");
    }
}
