//! One thing to evaluate, and where in the input it came from.

use std::fmt::Display;
use std::time::Duration;

use prost::Message;
use sixfold_analysis::{Reason, Refusal};
use sixfold_proto::rpc::Status;
use sixfold_proto::v1::AnalyzeRequest;

use crate::digest::Digest;

/// Each item gets exactly one line or row of the output.
#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub line: u64,
    pub id: String,
    /// What to ask, or why the row cannot be asked about. The error names its line.
    pub request: Result<AnalyzeRequest, Status>,
    /// A guess at how long the search takes, the same on every machine.
    pub effort: Duration,
}

impl Item {
    /// Without an id of its own, an item is known by its line.
    pub fn new(line: u64, id: String, request: AnalyzeRequest) -> Self {
        let id = if id.is_empty() { line.to_string() } else { id };
        Self { line, id, request: Ok(request), effort: Duration::ZERO }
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

    pub fn add_to(&self, digest: &mut Digest) {
        digest.field(&self.line.to_le_bytes());
        digest.field(self.id.as_bytes());
        match &self.request {
            Ok(request) => digest.field(&request.encode_to_vec()),
            Err(status) => digest.field(status.message.as_bytes()),
        }
    }
}

/// A refusal with the service's details, and a message about a row instead of a field.
pub fn invalid(refusal: Refusal, message: String) -> Status {
    Status { message, ..refusal.into() }
}
