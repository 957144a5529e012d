//! Many callers, one pool of workers.

mod batch;
mod stream;
mod supervisor;

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::Duration;
use std::{io, thread};

use prometheus_client::registry::Registry;
use sixfold_proto::v1::{Analysis, AnalyzeRequest, ChooseMoveRequest, ChooseMoveResponse};
use tokio::sync::Semaphore;
use tokio_util::sync::CancellationToken;

use self::stream::Outbox;
use self::supervisor::Supervisor;
use crate::cache::Cache;
use crate::choose::MoveSearch;
use crate::metrics::Metrics;
use crate::pool::Pool;
use crate::search::Search;
use crate::{Caps, Deadline, Priority, Refusal};

/// How much an [`Analyst`] takes on at once. The default is a server's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Capacity {
    /// Searches that run at once. By default, the CPUs that the process or its container may use.
    pub workers: NonZeroUsize,
    /// Interactive calls that may wait for a worker.
    pub queue: usize,
    /// Batches that may be open.
    pub batches: usize,
    /// The size of the cache. Zero turns it off.
    pub cache_bytes: usize,
}

impl Default for Capacity {
    fn default() -> Self {
        let workers = thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
        Self { workers, queue: 64, batches: 64, cache_bytes: 64 << 20 }
    }
}

/// Runs searches on a bounded pool of threads, for async callers. Clones share the pool.
///
/// Dropping a future or stream that it returns stops the searches behind it.
#[derive(Clone)]
pub struct Analyst(Arc<Shared>, TimeCap);

/// How long one search may take.
type TimeCap = Duration;

struct Shared {
    caps: Caps,
    capacity: Capacity,
    pool: Pool,
    cache: Cache,
    open_batches: Arc<Semaphore>,
    /// No search may start, and batch searches fail.
    draining: CancellationToken,
    /// Interactive searches return what they have.
    stopping: CancellationToken,
}

impl Analyst {
    /// Starts the workers, and adds their metrics to `registry`.
    pub fn new(capacity: Capacity, mut caps: Caps, registry: &mut Registry) -> io::Result<Self> {
        caps.threads = caps.threads.min(capacity.workers.get().try_into().unwrap_or(u32::MAX));
        let metrics = Arc::new(Metrics::new(registry));
        let shared = Shared {
            caps,
            capacity,
            pool: Pool::new(capacity.workers, capacity.queue, metrics.clone())?,
            cache: Cache::new(capacity.cache_bytes, metrics),
            open_batches: Arc::new(Semaphore::new(capacity.batches.min(Semaphore::MAX_PERMITS))),
            draining: CancellationToken::new(),
            stopping: CancellationToken::new(),
        };
        Ok(Self(Arc::new(shared), caps.time))
    }

    /// The same workers, for searches that end after `cap` at the latest.
    #[must_use]
    pub fn with_time_cap(self, cap: Duration) -> Self {
        Self(self.0, self.1.min(cap))
    }

    /// The caps in force.
    pub fn caps(&self) -> &Caps {
        &self.0.caps
    }

    /// Analyses one position.
    ///
    /// At a deadline or a shutdown, an interactive search returns what it has and a batch search
    /// fails. Batch searches are never refused as busy: their caller bounds how many it has open.
    pub async fn analyze(
        &self,
        request: AnalyzeRequest,
        priority: Priority,
        deadline: Deadline,
    ) -> Result<Analysis, Refusal> {
        let search = Search::new(request, self.caps())?;
        let key = self.0.cache.key(search.request(), search.notation());
        if let Some(known) = key.as_ref().and_then(|key| self.0.cache.get(key)) {
            return Ok(known);
        }
        let analysis = self.start_search(search, priority, deadline, None)?.await?;
        if let Some(key) = key {
            self.0.cache.offer(key, &analysis);
        }
        Ok(analysis)
    }

    /// Plays one turn.
    pub async fn choose_move(
        &self,
        request: ChooseMoveRequest,
        deadline: Deadline,
    ) -> Result<ChooseMoveResponse, Refusal> {
        let search = MoveSearch::new(request, self.caps())?;
        self.start(Priority::Interactive, 1, deadline, move |mut supervisor| {
            search.run(&mut supervisor)
        })?
        .await
    }

    /// Refuses new searches and fails batch searches, with UNAVAILABLE. Interactive searches get
    /// `grace` to finish, and then return what they have.
    pub async fn shut_down(&self, grace: Duration) {
        self.0.draining.cancel();
        let idle = async {
            while !self.0.pool.is_idle() {
                tokio::time::sleep(Duration::from_millis(10)).await;
            }
        };
        let _ = tokio::time::timeout(grace, idle).await;
        self.0.stopping.cancel();
    }

    fn start_search(
        &self,
        search: Search,
        priority: Priority,
        deadline: Deadline,
        outbox: Option<Outbox>,
    ) -> Result<impl Future<Output = Result<Analysis, Refusal>> + use<>, Refusal> {
        let threads = search.threads().min(self.caps().threads as usize);
        self.start(priority, threads, deadline, move |supervisor| {
            let analysis = supervisor.run(&search, outbox)?;
            let nodes = analysis.nodes;
            Ok((analysis, nodes))
        })
    }

    /// Queues `work` at once. It returns its result and the nodes that it spent.
    fn start<T, W>(
        &self,
        priority: Priority,
        threads: usize,
        deadline: Deadline,
        work: W,
    ) -> Result<impl Future<Output = Result<T, Refusal>> + use<T, W>, Refusal>
    where
        T: Send + 'static,
        W: FnOnce(Supervisor) -> Result<(T, u64), Refusal> + Send + 'static,
    {
        let shared = Arc::clone(&self.0);
        if shared.draining.is_cancelled() {
            return Err(Refusal::shutting_down());
        }
        // A batch search is never told to wrap up: it is abandoned, so it cannot pass for a result.
        let wrap_up =
            (priority == Priority::Interactive).then(|| (deadline, shared.stopping.clone()));
        let time_cap = self.1;
        let mut ticket = shared.pool.submit(priority, threads, move |slot| {
            let (result, nodes) = work(Supervisor::new(slot, time_cap, wrap_up))?;
            slot.metrics().nodes.inc_by(nodes);
            Ok(result)
        })?;
        Ok(async move {
            let shutdown = match priority {
                Priority::Interactive => &shared.stopping,
                Priority::Batch => &shared.draining,
            };
            let cut_short = tokio::select! {
                biased;
                result = &mut ticket => return result,
                () = deadline.near() => Refusal::too_late(),
                () = shutdown.cancelled() => Refusal::shutting_down(),
            };
            let will_wrap_up = priority == Priority::Interactive && !ticket.withdraw();
            if will_wrap_up { ticket.await } else { Err(cut_short) }
        })
    }
}
