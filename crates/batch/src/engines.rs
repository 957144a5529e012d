//! Which engine versions an output's results are from, and whether it may have another's.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::Error;

/// An engine version, and where its results begin.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Contributor {
    /// The engine version.
    pub engine: String,
    /// The first item with a result of it, counting from 1.
    pub first_item: u64,
}

impl fmt::Display for Contributor {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A server or a worker chose the name, and a terminal would obey its control characters.
        write!(out, "{} from item {}", self.engine.escape_debug(), self.first_item)
    }
}

/// Whether results of several engine versions may join those that are written.
#[derive(Clone, Copy, Default)]
pub struct Mixing<'a> {
    pub is_refused: bool,
    pub written: &'a [Contributor],
}

impl Mixing<'_> {
    /// Refuses, if that was asked for, unless the written and the `coming` are all one engine.
    pub fn check(self, coming: &[&str]) -> Result<(), Error> {
        let written = self.written.iter().map(|contributor| contributor.engine.as_str());
        let mut engines = written.chain(coming.iter().copied());
        let Some(first) = engines.next().filter(|_| self.is_refused) else { return Ok(()) };
        let Some(other) = engines.find(|&engine| engine != first) else { return Ok(()) };
        Err(Error::Usage(format!(
            "one engine was asked for, and this would mix {} with {}. To start over, delete the \
             output, and the job if it is on a queue",
            first.escape_debug(),
            other.escape_debug()
        )))
    }
}
