//! Searching on this machine, for a local batch and for a worker alike.

use std::num::NonZeroUsize;
use std::time::Duration;

use futures_util::future::join_all;
use prometheus_client::registry::Registry;
use sixfold_analysis::{Analyst, Capacity, Caps, Deadline, Priority};
use sixfold_proto::v1::AnalyzeRequest;
use sixfold_proto::v1::analyze_batch_response::Outcome;

use crate::Error;

/// A pool of search threads.
#[derive(Clone)]
pub struct Cores {
    analyst: Analyst,
}

impl From<Analyst> for Cores {
    fn from(analyst: Analyst) -> Self {
        Self { analyst }
    }
}

impl Cores {
    /// Starts this many, or one for each CPU that the process may use.
    pub fn new(count: Option<NonZeroUsize>) -> Result<Self, Error> {
        Self::with_metrics(count, &mut Registry::default())
    }

    pub(crate) fn with_metrics(
        count: Option<NonZeroUsize>,
        registry: &mut Registry,
    ) -> Result<Self, Error> {
        let mut capacity = Capacity::default();
        capacity.workers = count.unwrap_or(capacity.workers);
        // Files seldom repeat a position, and memory is not to grow with their length.
        capacity.cache_bytes = 0;
        let analyst = Analyst::new(capacity, Caps::NONE, registry)
            .map_err(|error| Error::Place(format!("cannot start the search threads: {error}")))?;
        Ok(analyst.into())
    }

    /// The same threads, for searches that end after `cap` whatever their limits.
    pub(crate) fn with_time_cap(&self, cap: Duration) -> Self {
        self.analyst.clone().with_time_cap(cap).into()
    }

    /// How many searches run at once.
    pub fn count(&self) -> usize {
        self.analyst.workers()
    }

    /// Dropping the future stops its searches, so one that was cut short is never seen.
    pub async fn evaluate(&self, requests: Vec<AnalyzeRequest>) -> Vec<Outcome> {
        let evaluate = |request| async {
            match self.analyst.analyze(request, Priority::Batch, Deadline::default()).await {
                Ok(analysis) => Outcome::Analysis(analysis),
                Err(refusal) => Outcome::Error(refusal.into()),
            }
        };
        join_all(requests.into_iter().map(evaluate)).await
    }
}
