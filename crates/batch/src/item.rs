//! One thing to evaluate, and where in the input it came from.

use std::fmt::Display;
use std::sync::Arc;
use std::time::Duration;

use prost::Message;
use serde_json::Value;
use sixfold_analysis::{Reason, Refusal};
use sixfold_proto::rpc::Status;
use sixfold_proto::v1::AnalyzeRequest;
use sixfold_queue::Digest;
use sixfold_queue::chunks::engine_mismatch;

use crate::frozen::ENGINE_STAND_IN;

/// The name and the value of one of the user's own columns.
pub type Column = (Arc<str>, Value);

/// Each item gets exactly one line or row of the output.
#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub line: u64,
    pub id: String,
    /// What to ask, or why the row cannot be asked about. The error names its line.
    pub request: Result<AnalyzeRequest, Status>,
    /// A guess at how long the search takes, the same on every machine.
    pub effort: Duration,
    /// What goes to the output beside the result.
    pub columns: Vec<Column>,
    /// What the user is to be told once this item is reached.
    pub notes: Vec<String>,
}

impl Item {
    /// Without an id of its own, an item is known by its line.
    pub fn new(line: u64, id: String, request: AnalyzeRequest) -> Self {
        let id = if id.is_empty() { line.to_string() } else { id };
        let (effort, columns, notes) = Default::default();
        Self { line, id, request: Ok(request), effort, columns, notes }
    }

    /// A row that cannot be read.
    pub fn unreadable(line: u64, id: String, problem: impl Display) -> Self {
        Self::new(line, id, AnalyzeRequest::default()).refused(Reason::BadNotation, problem)
    }

    /// The same item, not to be evaluated.
    pub fn refused(self, reason: Reason, problem: impl Display) -> Self {
        let message = format!("line {}: {problem}", self.line);
        Self { request: Err(invalid(Refusal::new(reason, "row", &message), message)), ..self }
    }

    pub fn bytes(&self) -> usize {
        self.id.len() + self.request.as_ref().map_or_else(Status::encoded_len, Message::encoded_len)
    }

    /// Roughly the memory that its columns take.
    pub fn column_bytes(&self) -> usize {
        let length =
            |value: &Value| value.as_str().map_or_else(|| value.to_string().len(), str::len);
        let each = |(name, value): &Column| size_of::<Column>() + name.len() + length(value);
        self.columns.iter().map(each).sum()
    }

    /// Its size once its request names an engine, the same whichever that is.
    pub fn bytes_to_send(&self) -> usize {
        let sent = self.request_for(ENGINE_STAND_IN);
        sent.map_or_else(|_| self.bytes(), |request| self.id.len() + request.encoded_len())
    }

    /// The request, which only this engine version will answer.
    pub fn request_for(&self, engine: &str) -> Result<AnalyzeRequest, &Status> {
        let mut request = self.request.as_ref()?.clone();
        engine.clone_into(&mut request.options.get_or_insert_default().engine);
        Ok(request)
    }

    /// The engine version that the row insists on, or nothing.
    pub fn wanted_engine(&self) -> &str {
        let options = self.request.as_ref().ok().and_then(|request| request.options.as_ref());
        options.map_or("", |options| &options.engine)
    }

    /// The error that replaces this engine's result, if the row insists on another.
    pub fn objection_to(&self, engine: &str) -> Option<Status> {
        engine_mismatch(self.wanted_engine(), engine).map(|refusal| self.located(refusal.into()))
    }

    /// The same error, with this item's line in front of its message.
    pub fn located(&self, status: Status) -> Status {
        Status { message: format!("line {}: {}", self.line, status.message), ..status }
    }

    /// Adds the item as `engine` would be asked about it.
    pub fn add_to(&self, digest: &mut Digest, engine: &str) {
        digest.field(&self.line.to_le_bytes());
        digest.field(self.id.as_bytes());
        for (name, value) in &self.columns {
            digest.field(name.as_bytes());
            digest.field(value.to_string().as_bytes());
        }
        match self.objection_to(engine).as_ref().map_or_else(|| self.request_for(engine), Err) {
            Ok(request) => digest.field(&request.encode_to_vec()),
            Err(status) => digest.field(status.message.as_bytes()),
        }
    }
}

/// A refusal with the service's details, and a message about a row instead of a field.
pub fn invalid(refusal: Refusal, message: String) -> Status {
    Status { message, ..refusal.into() }
}
