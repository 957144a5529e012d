//! A worker: takes chunks from the queue, searches them and stores their results. It keeps nothing.

mod handler;
mod status;

use std::net::SocketAddr;
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::Duration;

use prometheus_client::registry::Registry;
use sixfold_analysis::ENGINE;
use tokio::sync::Semaphore;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use self::handler::Handler;
use self::status::{Metrics, Status};
use crate::lanes::Lanes;
use crate::{Cores, Error, Queue, QueueConfig, layout};

/// How long handing chunks back may take. Without a broker, they come back by timing out.
const FAREWELL: Duration = Duration::from_secs(3);

/// A worker's settings.
#[derive(Clone)]
#[non_exhaustive]
pub struct Worker {
    /// The broker. Its patience is ignored: a worker waits for as long as it takes.
    pub queue: QueueConfig,
    /// Searches that run at once. By default, the CPUs that the process may use.
    pub cores: Option<NonZeroUsize>,
    /// Where to serve `/healthz` and `/metrics`, if anywhere.
    pub listen: Option<SocketAddr>,
    /// How long chunks have to finish at a shutdown, before they are handed back.
    pub grace: Duration,
}

impl Worker {
    /// All cores, no port, and twenty seconds of grace.
    pub fn new(queue: QueueConfig) -> Self {
        Self { queue, cores: None, listen: None, grace: Duration::from_secs(20) }
    }

    /// Works until `shutdown` completes, then drains.
    pub async fn run(mut self, shutdown: impl Future<Output = ()>) -> Result<(), Error> {
        let mut registry = Registry::with_prefix("sixfold");
        let cores = Cores::with_metrics(self.cores, &mut registry)?;
        let metrics = Metrics::new(&mut registry);
        let draining = CancellationToken::new();
        let status = Status::new(registry, metrics.clone(), draining.clone());
        let _server = status.serve(self.listen).await?;

        self.queue.patience = Duration::MAX;
        tokio::pin!(shutdown);
        let queue = tokio::select! {
            queue = Queue::connect(&self.queue) => queue?,
            () = &mut shutdown => return Ok(()),
        };
        status.connected(queue.clone());
        tracing::info!(workers = cores.count(), engine = ENGINE, "working");

        let handler = Handler { queue, cores, metrics, ended: CancellationToken::new() };
        let tasks = TaskTracker::new();
        let ping = handler.queue.answer(layout::ping_subject(ENGINE), String::new());
        let signal = async {
            tokio::select! {
                () = shutdown => {}
                never = ping => match never {},
            }
            tracing::info!("shutting down");
            draining.cancel();
        };
        tokio::join!(signal, take_chunks(&handler, &tasks, &draining));
        tasks.close();
        let _ = tokio::time::timeout(self.grace, tasks.wait()).await;
        handler.ended.cancel();
        let _ = tokio::time::timeout(FAREWELL, tasks.wait()).await;
        tracing::info!("stopped");
        Ok(())
    }
}

/// Holds one chunk for each core. Their items share all the cores, so none idles between chunks.
async fn take_chunks(handler: &Handler, tasks: &TaskTracker, draining: &CancellationToken) {
    let slots = Arc::new(Semaphore::new(handler.cores.count()));
    let mut lanes = Lanes::new(handler.queue.clone());
    while let Some(slot) = draining.run_until_cancelled(Arc::clone(&slots).acquire_owned()).await {
        // A pull is never abandoned: the chunk that it brings would have to time out.
        let Some(message) = lanes.take().await else { continue };
        let (handler, is_suspect) = (handler.clone(), handler::is_suspect(&message));
        let task = tasks.spawn(async move {
            handler.work_on(message).await;
            drop(slot);
        });
        // Chunks that died together come back together. Apart, only the one to blame fails again.
        if is_suspect {
            draining.run_until_cancelled(task).await;
        }
    }
}
