//! The calls of the job service. Nothing is kept between them, so any replica answers for any job.

mod caller;
mod cut;
mod intake;
mod message;
mod paging;
mod quota;
mod results;
mod sweep;

use futures_util::{StreamExt, TryStreamExt, stream};
use sixfold_analysis::{Caps, Reason, Refusal};
use sixfold_proto::v1;
use tonic::Status;

pub use self::caller::Caller;
use self::paging::{PageSize, PageToken};
pub use self::quota::Quota;
use crate::broker::OPEN_CALLS;
use crate::record::{Hosting, Record};
use crate::{Error, JobState, Queue};

const JOBS_A_PAGE: PageSize = PageSize { usual: 50, most: 200 };

/// The jobs of a queue, as one caller sees them.
#[derive(Clone)]
pub struct Jobs {
    queue: Queue,
    caller: Caller,
    caps: Caps,
    quota: Quota,
}

impl Jobs {
    /// Each item is held to `caps`, and the caller's jobs to `quota`.
    pub fn new(queue: Queue, caller: Caller, caps: Caps, quota: Quota) -> Self {
        Self { queue, caller, caps, quota }
    }

    /// Every job, as whoever has the broker's password may see it.
    pub fn all_of(queue: Queue) -> Self {
        Self::new(queue, Caller::Operator, Caps::NONE, Quota::default())
    }

    /// `GetJob`.
    pub async fn get(&self, id: &str) -> Result<v1::Job, Status> {
        Ok(self.look_after(id, self.own(id).await?).await?)
    }

    /// `ListJobs`.
    pub async fn list(&self, request: v1::ListJobsRequest) -> Result<v1::ListJobsResponse, Status> {
        let size = JOBS_A_PAGE.grant(request.page_size)?;
        let place = |record: &Record| [record.submitted, record.submitted_nanos.into()];
        let last = PageToken::read(&request.page_token)?;
        let mut records = self.all_own().await?;
        records.retain(|(id, record)| {
            last.as_ref().is_none_or(|last| (place(record), id) > (last.place, &last.job))
        });
        let token = |(id, record): &(String, _)| PageToken::write(id, place(record));
        let next_page_token =
            if records.len() > size { token(&records[size - 1]) } else { String::new() };
        records.truncate(size);
        let look = |(id, record): (String, _)| async move { self.look_after(&id, record).await };
        let jobs = stream::iter(records).map(look).buffered(OPEN_CALLS).try_collect().await?;
        Ok(v1::ListJobsResponse { jobs, next_page_token })
    }

    /// `CancelJob`.
    pub async fn cancel(&self, id: &str) -> Result<v1::Job, Status> {
        self.own(id).await?;
        self.queue.stop(id).await?;
        self.get(id).await
    }

    /// `DeleteJob`.
    pub async fn delete(&self, id: &str) -> Result<(), Status> {
        self.own(id).await?;
        Ok(self.queue.remove(id).await?)
    }

    /// Whoever looks at a job repairs it, and starts its time to expire once it has ended.
    async fn look_after(&self, id: &str, mut record: Record) -> Result<v1::Job, Error> {
        let job = self.queue.repair(id, &mut record).await?;
        let has_ended = !matches!(job.state, JobState::Running | JobState::Waiting);
        if has_ended && record.hosting.as_ref().is_some_and(|hosting| hosting.expires.is_none()) {
            let expire = |latest: &mut Record| {
                if *latest == record {
                    latest.hosting.iter_mut().for_each(Hosting::start_expiring);
                }
            };
            match self.queue.amend(id, expire).await {
                Ok(Some(amended)) => record = amended,
                Ok(None) | Err(Error::Full(_)) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(message::of(job, record))
    }

    /// Another's job looks just like one that never was.
    async fn own(&self, id: &str) -> Result<Record, Status> {
        if id.is_empty() {
            return Err(Refusal::new(Reason::BadSetup, "job", "expected a job's id").into());
        }
        // Users' text never becomes a subject, where `*` would match every job.
        let record = if caller::is_id(id) { self.queue.record(id).await? } else { None };
        record.filter(|record| record.exists() && self.caller.sees(record)).ok_or_else(|| gone(id))
    }

    async fn all_own(&self) -> Result<Vec<(String, Record)>, Error> {
        let mut records = self.queue.records(|id| self.caller.may_own(id)).await?;
        records.retain(|(_, record)| record.exists() && self.caller.sees(record));
        Ok(records)
    }
}

fn gone(id: &str) -> Status {
    let id: String = id.chars().take(40).collect();
    let message = format!("there is no job {id:?}: it may have been deleted, or have expired");
    Refusal::general(Reason::NoSuchJob, message).into()
}
