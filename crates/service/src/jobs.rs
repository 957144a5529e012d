//! The job service, each call of which is handed to `sixfold-queue`.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use sixfold_analysis::{Caps, Reason, Refusal};
use sixfold_proto::v1::job_service_server::JobService;
use sixfold_proto::v1::*;
use sixfold_queue::{Caller, Jobs, Queue, QueueConfig, Quota};
use tokio::sync::OnceCell;
use tonic::{Request, Response, Status};

use crate::{Config, Error};

type Reply<T> = Result<Response<T>, Status>;

/// How long a call waits out an election. Longer outages are for its caller to sit through.
const PATIENCE: Duration = Duration::from_secs(5);
const SWEEP_INTERVAL: Duration = Duration::from_secs(60);
const NO_QUEUE: &str = "this server has no queue, which jobs need: start it with `sixfold serve \
    --queue nats://HOST:PORT`, and workers with `sixfold worker`";

#[derive(Clone)]
pub struct JobApi {
    config: Option<QueueConfig>,
    /// Filled once the broker has been reached. Analysis goes on without it.
    queue: Arc<OnceCell<Queue>>,
    caps: Caps,
    quota: Quota,
}

impl JobApi {
    /// Fails only where the queue's settings are at fault.
    pub async fn new(config: &Config) -> Result<Self, Error> {
        let mut queue = config.queue.clone();
        queue.iter_mut().for_each(|queue| queue.patience = Duration::ZERO);
        let api =
            Self { config: queue, queue: Arc::default(), caps: config.caps, quota: config.quota };
        match api.connect().await {
            Some(Err(sixfold_queue::Error::Usage(problem))) => Err(Error::Queue(problem)),
            _ => Ok(api),
        }
    }

    /// Lets jobs expire, and repairs those that nobody asks about.
    pub async fn keep_house(&self) -> Infallible {
        while let Some(queue) = self.connect().await {
            let sweep = async { Jobs::all_of(queue?.clone()).sweep().await };
            if let Err(error) = sweep.await {
                tracing::warn!(%error, "cannot look after the jobs");
            }
            tokio::time::sleep(self.quota.keep.clamp(Duration::from_secs(1), SWEEP_INTERVAL)).await;
        }
        std::future::pending().await
    }

    /// `None` on a server that has no queue.
    async fn connect(&self) -> Option<Result<&Queue, sixfold_queue::Error>> {
        let config = self.config.as_ref()?;
        let connect = || async { Ok(Queue::connect(config).await?.with_patience(PATIENCE)) };
        Some(self.queue.get_or_try_init(connect).await)
    }

    /// The caller's jobs, and its message.
    async fn unpack<T>(&self, request: Request<T>) -> Result<(Jobs, T), Status> {
        let queue =
            self.connect().await.ok_or_else(|| Refusal::general(Reason::NoQueue, NO_QUEUE))??;
        if !queue.is_connected() {
            let message = "this server has lost its broker, and is reconnecting";
            return Err(Refusal::general(Reason::BrokerAway, message).into());
        }
        let caller = request.extensions().get().cloned().unwrap_or(Caller::Anonymous);
        Ok((Jobs::new(queue.clone(), caller, self.caps, self.quota), request.into_inner()))
    }
}

#[tonic::async_trait]
impl JobService for JobApi {
    async fn create_job(&self, request: Request<CreateJobRequest>) -> Reply<CreateJobResponse> {
        // A large request keeps its turn for as long as it is in memory.
        let _turn = request.extensions().clone();
        let (jobs, request) = self.unpack(request).await?;
        Ok(Response::new(CreateJobResponse { job: Some(jobs.create(request).await?) }))
    }

    async fn add_items(&self, request: Request<AddItemsRequest>) -> Reply<AddItemsResponse> {
        let _turn = request.extensions().clone();
        let (jobs, request) = self.unpack(request).await?;
        jobs.add(request).await.map(Response::new)
    }

    async fn get_job(&self, request: Request<GetJobRequest>) -> Reply<GetJobResponse> {
        let (jobs, request) = self.unpack(request).await?;
        Ok(Response::new(GetJobResponse { job: Some(jobs.get(&request.job).await?) }))
    }

    async fn list_jobs(&self, request: Request<ListJobsRequest>) -> Reply<ListJobsResponse> {
        let (jobs, request) = self.unpack(request).await?;
        jobs.list(request).await.map(Response::new)
    }

    async fn cancel_job(&self, request: Request<CancelJobRequest>) -> Reply<CancelJobResponse> {
        let (jobs, request) = self.unpack(request).await?;
        Ok(Response::new(CancelJobResponse { job: Some(jobs.cancel(&request.job).await?) }))
    }

    async fn delete_job(&self, request: Request<DeleteJobRequest>) -> Reply<DeleteJobResponse> {
        let (jobs, request) = self.unpack(request).await?;
        jobs.delete(&request.job).await.map(|()| Response::new(DeleteJobResponse {}))
    }

    async fn list_results(
        &self,
        request: Request<ListResultsRequest>,
    ) -> Reply<ListResultsResponse> {
        let (jobs, request) = self.unpack(request).await?;
        jobs.results(request).await.map(Response::new)
    }
}
