//! Who sees which jobs.

use crate::Digest;
use crate::record::Record;

const ID_DIGITS: usize = 16;
/// An id ends in the first digits of its owner's name, so that a caller's jobs are found without
/// reading everybody's records.
const OWNER_DIGITS: usize = 4;

/// Whose jobs a call is about.
#[derive(Clone)]
#[non_exhaustive]
pub enum Caller {
    /// Anybody, on a server without tokens. It sees the jobs that no token made.
    Anonymous,
    /// The holder of a token, known by a hex digest of it. It sees its own jobs.
    Token(String),
    /// Whoever has the broker itself. It sees every job.
    Operator,
}

impl Caller {
    /// What its jobs' records call it.
    pub(super) fn name(&self) -> String {
        match self {
            Self::Token(digest) => digest.clone(),
            Self::Anonymous | Self::Operator => String::new(),
        }
    }

    pub(super) fn sees(&self, record: &Record) -> bool {
        let owner = record.hosting.as_ref().map_or("", |hosting| &hosting.owner);
        matches!(self, Self::Operator) || owner == self.name()
    }

    pub(super) fn may_own(&self, id: &str) -> bool {
        id.ends_with(&self.mark())
    }

    /// The id of this caller's job with this content.
    pub(super) fn id_for(&self, mut content: Digest) -> String {
        content.field(self.name().as_bytes());
        let mark = self.mark();
        format!("{}{mark}", &content.hex()[..ID_DIGITS - mark.len()])
    }

    fn mark(&self) -> String {
        self.name().chars().take(OWNER_DIGITS).collect()
    }
}

pub fn is_id(text: &str) -> bool {
    text.len() == ID_DIGITS && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}
