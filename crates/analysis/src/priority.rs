//! The two kinds of caller that share the workers.

/// Who goes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Priority {
    /// Somebody is waiting.
    Interactive,
    /// Runs on the workers that interactive searches leave free.
    Batch,
}

impl Priority {
    pub(crate) const BOTH: [Self; 2] = [Self::Interactive, Self::Batch];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Interactive => "interactive",
            Self::Batch => "batch",
        }
    }
}
