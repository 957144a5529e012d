//! The calls of the job service. Each is safe to repeat, on any replica.

use sixfold_proto::v1::job_service_client::JobServiceClient;
use sixfold_proto::v1::{self, Job};
use tonic::{Code, Response, Status};

use crate::calls::MOST_REPLY_BYTES;
use crate::{Channel, Client};

impl Client {
    /// Queues a job, or its first part.
    pub async fn create_job(&self, request: &v1::CreateJobRequest) -> Result<Job, Status> {
        let call = |channel| async { service(channel).create_job(request.clone()).await };
        Ok(self.unary(call).await?.into_inner().job.unwrap_or_default())
    }

    /// Sends a job's next part.
    pub async fn add_items(&self, request: &v1::AddItemsRequest) -> Result<(), Status> {
        let call = |channel| async { service(channel).add_items(request.clone()).await };
        self.unary(call).await.map(drop)
    }

    /// Where a job stands.
    pub async fn get_job(&self, id: &str) -> Result<Job, Status> {
        let request = || v1::GetJobRequest { job: id.to_owned() };
        let call = |channel| async { service(channel).get_job(request()).await };
        Ok(self.unary(call).await?.into_inner().job.unwrap_or_default())
    }

    /// All of this token's jobs, the oldest first.
    pub async fn list_jobs(&self) -> Result<Vec<Job>, Status> {
        let (mut jobs, mut request) = (Vec::new(), v1::ListJobsRequest::default());
        loop {
            let call = |channel| async { service(channel).list_jobs(request.clone()).await };
            let page = self.unary(call).await?.into_inner();
            jobs.extend(page.jobs);
            if page.next_page_token.is_empty() {
                return Ok(jobs);
            }
            request.page_token = page.next_page_token;
        }
    }

    /// Stops the work on a job and keeps its results.
    pub async fn cancel_job(&self, id: &str) -> Result<Job, Status> {
        let request = || v1::CancelJobRequest { job: id.to_owned() };
        let call = |channel| async { service(channel).cancel_job(request()).await };
        Ok(self.unary(call).await?.into_inner().job.unwrap_or_default())
    }

    /// Removes a job. One that is gone is no error, since a try whose answer was lost may have
    /// removed it.
    pub async fn delete_job(&self, id: &str) -> Result<(), Status> {
        let request = || v1::DeleteJobRequest { job: id.to_owned() };
        let call = |channel| async { service(channel).delete_job(request()).await };
        match self.unary(call).await {
            Err(status) if status.code() != Code::NotFound => Err(status),
            _ => Ok(()),
        }
    }

    /// A page of a job's results, which may be empty while it runs.
    pub async fn list_results(
        &self,
        request: &v1::ListResultsRequest,
    ) -> Result<v1::ListResultsResponse, Status> {
        let call = |channel| async { service(channel).list_results(request.clone()).await };
        self.unary(call).await.map(Response::into_inner)
    }
}

fn service(channel: Channel) -> JobServiceClient<Channel> {
    JobServiceClient::new(channel).max_decoding_message_size(MOST_REPLY_BYTES)
}
