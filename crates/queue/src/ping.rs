//! Asking workers whether they are there, and whether something holds them up.
//!
//! These are plain NATS requests: a full broker can store no complaint, and a consumer's counts
//! cannot tell a busy worker from a dead one.

use std::convert::Infallible;
use std::time::Duration;

use async_nats::{Request, RequestErrorKind};
use futures_util::StreamExt;

use crate::record::Record;
use crate::{Error, Queue, layout};

const ANSWER_TIMEOUT: Duration = Duration::from_millis(500);

enum Answer {
    NobodyListens,
    /// Somebody listens, and is slow.
    Silence,
    Text(String),
}

impl Queue {
    /// Why the queued chunks of a job get no results, if that is known.
    pub async fn problem(&self, id: &str, record: &Record) -> Result<Option<String>, Error> {
        let (has_workers, trouble) =
            tokio::join!(self.has_workers_for(record), self.ask(layout::trouble_subject(id)));
        Ok(match trouble {
            Answer::Text(trouble) => Some(format!("workers cannot store results: {trouble}")),
            _ if has_workers? => None,
            _ => Some(format!("no worker of engine {} is connected", record.engine)),
        })
    }

    async fn has_workers_for(&self, record: &Record) -> Result<bool, Error> {
        // The release's workers answer no ping.
        if record.is_from_the_release() {
            let loads = self.loads(&record.engine).await?;
            return Ok(loads.iter().any(|lane| lane.with_workers + lane.idle_workers > 0));
        }
        Ok(self.has_workers(&record.engine).await)
    }

    pub(crate) async fn has_workers(&self, engine: &str) -> bool {
        !matches!(self.ask(layout::ping_subject(engine)).await, Answer::NobodyListens)
    }

    async fn ask(&self, subject: String) -> Answer {
        let request = Request::new().timeout(Some(ANSWER_TIMEOUT));
        match self.client.send_request(subject, request).await {
            Ok(reply) => Answer::Text(String::from_utf8_lossy(&reply.payload).into_owned()),
            Err(error) if error.kind() == RequestErrorKind::NoResponders => Answer::NobodyListens,
            Err(_) => Answer::Silence,
        }
    }

    /// Gives this answer until the future is dropped. Of several who listen, one is asked.
    pub(crate) async fn answer(&self, subject: String, text: String) -> Infallible {
        if let Ok(mut requests) = self.client.queue_subscribe(subject, "workers".into()).await {
            while let Some(request) = requests.next().await {
                if let Some(reply) = request.reply {
                    let _ = self.client.publish(reply, text.clone().into()).await;
                }
            }
        }
        std::future::pending().await
    }
}
