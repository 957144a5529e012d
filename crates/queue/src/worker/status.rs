//! A worker's health and metrics, over HTTP.

use std::net::SocketAddr;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use axum::Router;
use axum::extract::State;
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use axum::routing::get;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::registry::Registry;
use sixfold_analysis::ENGINE;
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;
use tokio_util::task::AbortOnDropHandle;

use crate::{Error, Queue};

/// A scrape that the broker does not answer in this time reports the last depth that it did.
const DEPTH_TIMEOUT: Duration = Duration::from_secs(2);

/// How a worker came to be done with a chunk.
#[derive(Clone, Copy)]
pub enum Fate {
    Done,
    /// Its items became errors.
    Failed,
    /// It had results already, or its job was cancelled.
    Skipped,
    /// The worker shut down first.
    Returned,
}

impl Fate {
    pub const ALL: [Self; 4] = [Self::Done, Self::Failed, Self::Skipped, Self::Returned];

    pub fn name(self) -> &'static str {
        match self {
            Self::Done => "done",
            Self::Failed => "failed",
            Self::Skipped => "skipped",
            Self::Returned => "returned",
        }
    }
}

#[derive(Clone, Default)]
pub struct Metrics {
    pub held: Gauge,
    chunks: Family<[(&'static str, &'static str); 1], Counter>,
    depth: Gauge,
    connected: Gauge,
}

impl Metrics {
    pub fn new(registry: &mut Registry) -> Self {
        let Self { held, chunks, depth, connected } = Self::default();
        // A series that first appears at 1 shows no increase.
        for fate in Fate::ALL {
            chunks.get_or_create(&[("fate", fate.name())]).inc_by(0);
        }
        let batch = registry.sub_registry_with_prefix("batch");
        batch.register("chunks", "Chunks that this worker is done with", chunks.clone());
        batch.register("held_chunks", "Chunks that this worker is searching", held.clone());
        batch.register("queued_chunks", "Unfinished chunks of this engine version", depth.clone());
        batch.register("broker_connected", "Whether the broker is in reach", connected.clone());
        Self { held, chunks, depth, connected }
    }

    pub fn count(&self, fate: Fate) {
        self.chunks.get_or_create(&[("fate", fate.name())]).inc();
    }
}

pub struct Status {
    registry: Registry,
    metrics: Metrics,
    draining: CancellationToken,
    queue: OnceLock<Queue>,
}

impl Status {
    pub fn new(registry: Registry, metrics: Metrics, draining: CancellationToken) -> Arc<Self> {
        Arc::new(Self { registry, metrics, draining, queue: OnceLock::new() })
    }

    pub fn connected(&self, queue: Queue) {
        self.queue.get_or_init(|| queue);
    }

    /// Serves until the handle is dropped.
    pub async fn serve(
        self: &Arc<Self>,
        address: Option<SocketAddr>,
    ) -> Result<Option<AbortOnDropHandle<std::io::Result<()>>>, Error> {
        let Some(address) = address else { return Ok(None) };
        let failed = |error| Error::Place(format!("cannot listen on {address}: {error}"));
        let listener = TcpListener::bind(address).await.map_err(failed)?;
        let url = format!("http://{}", listener.local_addr().map_err(failed)?);
        tracing::info!(url, "listening");
        let router = Router::new().route("/healthz", get(health)).route("/metrics", get(metrics));
        let server = axum::serve(listener, router.with_state(Arc::clone(self)));
        Ok(Some(AbortOnDropHandle::new(tokio::spawn(server.into_future()))))
    }

    fn live_queue(&self) -> Option<&Queue> {
        self.queue.get().filter(|queue| queue.is_connected())
    }
}

async fn health(State(status): State<Arc<Status>>) -> impl IntoResponse {
    match status.live_queue() {
        _ if status.draining.is_cancelled() => (StatusCode::SERVICE_UNAVAILABLE, "draining\n"),
        None => (StatusCode::SERVICE_UNAVAILABLE, "no broker\n"),
        Some(_) => (StatusCode::OK, "ok\n"),
    }
}

async fn metrics(State(status): State<Arc<Status>>) -> impl IntoResponse {
    let queue = status.live_queue();
    status.metrics.connected.set(queue.is_some().into());
    if let Some(queue) = queue
        && let Ok(Ok(loads)) = tokio::time::timeout(DEPTH_TIMEOUT, queue.loads(ENGINE)).await
    {
        let depth: u64 = loads.iter().map(|lane| lane.waiting + lane.with_workers).sum();
        status.metrics.depth.set(depth as i64);
    }
    let mut text = String::new();
    let _infallible = prometheus_client::encoding::text::encode(&mut text, &status.registry);
    ([(CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], text)
}
