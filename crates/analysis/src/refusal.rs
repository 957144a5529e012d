//! Why a request got no answer, in the form that callers receive.

use std::fmt::Display;
use std::time::Duration;

use sixfold_proto::rpc::bad_request::FieldViolation;
use sixfold_proto::rpc::{Any, BadRequest, ErrorInfo, RetryInfo, Status};
use sixfold_rules::ErrorKind;
use tonic::Code;

/// Errors travel in HTTP headers, of which many clients take no more than 8 KiB.
const MOST_MESSAGE_BYTES: usize = 900;

/// The reason in a refusal's `google.rpc.ErrorInfo`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// An option is unknown, out of range or contradicts another.
    BadSetup,
    /// Text cannot be read.
    BadNotation,
    /// The rules forbid a move.
    IllegalMove,
    /// A move was given, or asked for, after the end of the game.
    GameOver,
    /// The request is beyond one of the server's caps.
    OverLimit,
    /// The request asks for another engine version.
    EngineMismatch,
    /// The same request may succeed later, or on another replica.
    Busy,
    /// The server was started without a queue, so it takes no jobs.
    NoQueue,
    /// The broker that holds the jobs is out of reach.
    BrokerAway,
    /// The job never was, is gone, or is another token's.
    NoSuchJob,
    /// A part of a job came before the one that precedes it.
    MissingPart,
    /// The job has other items at a part's place.
    OtherPart,
    /// The call does not suit the job as it stands.
    WrongJobState,
    /// The broker has lost some of a job's items.
    ItemsLost,
}

impl Reason {
    /// The name that callers see.
    pub fn name(self) -> &'static str {
        match self {
            Self::BadSetup => "BAD_SETUP",
            Self::BadNotation => "BAD_NOTATION",
            Self::IllegalMove => "ILLEGAL_MOVE",
            Self::GameOver => "GAME_OVER",
            Self::OverLimit => "OVER_LIMIT",
            Self::EngineMismatch => "ENGINE_MISMATCH",
            Self::Busy => "BUSY",
            Self::NoQueue => "NO_QUEUE",
            Self::BrokerAway => "BROKER_AWAY",
            Self::NoSuchJob => "NO_SUCH_JOB",
            Self::MissingPart => "MISSING_PART",
            Self::OtherPart => "OTHER_PART",
            Self::WrongJobState => "WRONG_JOB_STATE",
            Self::ItemsLost => "ITEMS_LOST",
        }
    }

    fn code(self) -> Code {
        match self {
            Self::EngineMismatch | Self::WrongJobState => Code::FailedPrecondition,
            Self::Busy => Code::ResourceExhausted,
            Self::NoQueue => Code::Unimplemented,
            Self::BrokerAway => Code::Unavailable,
            Self::NoSuchJob => Code::NotFound,
            Self::MissingPart => Code::OutOfRange,
            Self::OtherPart => Code::AlreadyExists,
            Self::ItemsLost => Code::DataLoss,
            _ => Code::InvalidArgument,
        }
    }
}

impl From<ErrorKind> for Reason {
    fn from(kind: ErrorKind) -> Self {
        match kind {
            ErrorKind::BadNotation => Self::BadNotation,
            ErrorKind::IllegalMove => Self::IllegalMove,
            ErrorKind::GameOver => Self::GameOver,
            _ => Self::BadSetup,
        }
    }
}

/// Why a request got no answer. It converts into a `google.rpc.Status` or a `tonic::Status`.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{}", .0.message)]
pub struct Refusal(Box<Parts>);

#[derive(Clone, Debug, PartialEq)]
struct Parts {
    code: Code,
    message: String,
    info: Option<ErrorInfo>,
    violation: Option<FieldViolation>,
    retry: Option<Duration>,
}

impl Refusal {
    /// Blames `field`, a path into the request such as `setup.moves[2]`.
    pub fn new(reason: Reason, field: impl Into<String>, description: impl Display) -> Self {
        let (field, description) = (shorten(field.into()), shorten(description.to_string()));
        let mut refusal = Self::plain(reason.code(), format!("{field}: {description}"));
        refusal.0.violation = Some(FieldViolation { field, description });
        refusal.because(reason)
    }

    /// Blames no one field.
    pub fn general(reason: Reason, message: impl Display) -> Self {
        Self::plain(reason.code(), shorten(message.to_string())).because(reason)
    }

    /// Passes on an error of the rules, whose fields are those of the message at path `parent`.
    pub fn from_rules(parent: &str, error: sixfold_rules::Error) -> Self {
        let field = match (error.field, error.index) {
            (Some(field), Some(index)) => format!("{parent}.{field}[{index}]"),
            (Some(field), None) => format!("{parent}.{field}"),
            (None, _) => parent.to_owned(),
        };
        let mut refusal = Self::new(error.kind.into(), field, error.message);
        if let Some(index) = error.index {
            refusal = refusal.with("move_index", index);
        }
        if !error.cells.is_empty() {
            refusal = refusal.with("cells", crate::wire::names(error.cells).join(","));
        }
        refusal
    }

    /// Says that `field` asks for more than `limit`, the value of the cap named `cap`.
    pub fn over_limit(field: &str, asked: impl Display, cap: &str, limit: impl Display) -> Self {
        let description = format!("{asked} is over the cap of {limit} ({cap})");
        Self::new(Reason::OverLimit, field, description).with("cap", cap).with("limit", limit)
    }

    /// Says that the cap named `cap` is reached for now, and when to try again.
    pub fn busy(what: &str, cap: &str, limit: usize, retry: Duration) -> Self {
        let message = format!("{what} ({cap} is {limit}): try again in {} ms", retry.as_millis());
        let mut refusal = Self::plain(Reason::Busy.code(), message);
        refusal.0.retry = Some(retry);
        refusal.because(Reason::Busy).with("cap", cap).with("limit", limit)
    }

    /// Says that what the cap named `cap` allows is used up, and that waiting will not help.
    pub fn exhausted(message: String, cap: &str) -> Self {
        let refusal = Self::plain(Code::ResourceExhausted, shorten(message));
        refusal.because(Reason::OverLimit).with("cap", cap)
    }

    pub(crate) fn shutting_down() -> Self {
        let message = "the server is shutting down: try another replica";
        let mut refusal = Self::plain(Code::Unavailable, message.to_owned());
        refusal.0.retry = Some(Duration::ZERO);
        refusal
    }

    pub(crate) fn too_late() -> Self {
        Self::plain(Code::DeadlineExceeded, "the deadline came before a result".to_owned())
    }

    pub(crate) fn crashed() -> Self {
        let message = "the search failed, which is a bug in Sixfold: please report the request";
        Self::plain(Code::Internal, message.to_owned())
    }

    /// The gRPC status code.
    pub fn code(&self) -> Code {
        self.0.code
    }

    fn plain(code: Code, message: String) -> Self {
        Self(Box::new(Parts { code, message, info: None, violation: None, retry: None }))
    }

    fn because(mut self, reason: Reason) -> Self {
        let (reason, domain) = (reason.name().to_owned(), "sixfold".to_owned());
        self.0.info = Some(ErrorInfo { reason, domain, ..ErrorInfo::default() });
        self
    }

    /// Adds an entry to the metadata of the `ErrorInfo`.
    #[must_use]
    pub fn with(mut self, key: &str, value: impl Display) -> Self {
        if let Some(info) = &mut self.0.info {
            info.metadata.insert(key.to_owned(), value.to_string());
        }
        self
    }
}

fn shorten(mut text: String) -> String {
    if text.len() > MOST_MESSAGE_BYTES {
        let cut = (0..=MOST_MESSAGE_BYTES).rfind(|&at| text.is_char_boundary(at));
        text.replace_range(cut.unwrap_or_default().., "...");
    }
    text
}

impl From<Refusal> for Status {
    fn from(refusal: Refusal) -> Self {
        let Parts { code, message, info, violation, retry } = *refusal.0;
        let details = [
            violation.map(|violation| Any::pack(&BadRequest { field_violations: vec![violation] })),
            info.as_ref().map(Any::pack),
            retry.map(|delay| Any::pack(&RetryInfo { retry_delay: Some(delay.into()) })),
        ];
        Self { code: code.into(), message, details: details.into_iter().flatten().collect() }
    }
}

impl From<Refusal> for tonic::Status {
    fn from(refusal: Refusal) -> Self {
        Status::from(refusal).into()
    }
}
