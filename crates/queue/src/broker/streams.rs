//! Making sure that the broker has the streams, and that they lose nothing.

use async_nats::jetstream::ErrorCode;
use async_nats::jetstream::context::{AccountErrorKind, CreateStreamErrorKind};
use async_nats::jetstream::response::Response;
use async_nats::jetstream::stream::{Config, DiscardPolicy, Stream};
use serde_json::Value;

use super::{Fault, Queue};
use crate::{Error, layout};

const COPIES_IN_A_CLUSTER: usize = 3;

impl Queue {
    /// Creates the streams that are missing, and keeps the others from discarding what they hold.
    pub(crate) async fn prepare(&self) -> Result<(), Error> {
        self.persist(|| self.create_streams()).await
    }

    /// A leaf node without JetStream of its own may still reach its hub's.
    pub(super) async fn check_jetstream(&self) -> Result<(), Error> {
        if self.client.server_info().jetstream {
            return Ok(());
        }
        match self.context.query_account().await.map_err(|error| error.kind()) {
            Ok(_) | Err(AccountErrorKind::TimedOut) => Ok(()),
            Err(_) => Err(Error::Place("the broker has no JetStream: start it with -js".into())),
        }
    }

    pub(crate) async fn create_streams(&self) -> Result<(), Fault> {
        for config in layout::streams() {
            let stream = self.create_stream(config).await?;
            self.keep_old_messages(&stream.cached_info().config).await?;
        }
        Ok(())
    }

    /// Only JetStream knows whether it is clustered: a lone leaf node has a cluster's name too.
    async fn create_stream(&self, config: Config) -> Result<Stream, Fault> {
        let with = |num_replicas| {
            self.context.get_or_create_stream(Config { num_replicas, ..config.clone() })
        };
        let copies = self.replicas.unwrap_or(COPIES_IN_A_CLUSTER);
        let error = match with(copies).await {
            Ok(stream) => return Ok(stream),
            Err(error) => error,
        };
        let CreateStreamErrorKind::JetStream(cause) = error.kind() else {
            return Err(error.into());
        };
        if cause.error_code() == ErrorCode::STREAM_REPLICAS_NOT_SUPPORTED && self.replicas.is_none()
        {
            return Ok(with(1).await?);
        }
        Err(format!("cannot create {} with {copies} replicas: {cause}", config.name).into())
    }

    /// At a limit, a stream that discards old messages would delete finished results without a word.
    /// One that discards new ones refuses, and the refusal is reported.
    async fn keep_old_messages(&self, config: &Config) -> Result<(), Fault> {
        let Config { name, discard: DiscardPolicy::Old, .. } = config else { return Ok(()) };
        let is_limited = config.max_bytes > 0 || config.max_messages > 0;
        match self.discard_new(name).await {
            Ok(()) if is_limited => {
                tracing::warn!(stream = name, "changed a limited stream to discard new messages");
                Ok(())
            }
            Err(fault) if is_limited => Err(format!(
                "{name} has a limit and discards old messages, which would lose results. Set it \
                 to `discard: new`, since this client could not: {fault}"
            )
            .into()),
            _ => Ok(()),
        }
    }

    /// In the broker's own JSON, so that settings which the client library lacks stay as they are.
    async fn discard_new(&self, stream: &str) -> Result<(), Fault> {
        let call = async |verb: &str, body: &Value| match self
            .context
            .request(format!("STREAM.{verb}.{stream}"), body)
            .await?
        {
            Response::<Value>::Ok(info) => Ok::<_, Fault>(info),
            Response::Err { error } => Err(error.into()),
        };
        let info = call("INFO", &Value::Null).await?;
        let mut config = info["config"].as_object().cloned().unwrap_or_default();
        config.insert("discard".to_owned(), "new".into());
        call("UPDATE", &config.into()).await.map(drop)
    }
}
