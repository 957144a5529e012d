//! The most that one request may ask for.

use std::time::Duration;

use sixfold_proto::v1;
use sixfold_search::{Limits, Request};

use crate::{Refusal, duration};

/// A game can be two bytes of text and a whole board in the reply, so their number is bounded too.
pub const MOST_GAMES: usize = 1000;

/// The most that one request may ask for. The default is a server's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Caps {
    /// For `Limits.nodes`.
    pub nodes: u64,
    /// For `Limits.time`. It also ends searches that have no time limit.
    pub time: Duration,
    /// For `Options.lines`.
    pub lines: u32,
    /// For `Options.threads`. A request for more is granted this many.
    pub threads: u32,
    /// For the table of a flip search, which is cut to this size.
    pub table_bytes: usize,
    /// For the length of each list of moves.
    pub moves: u32,
    /// For the size of one request message. The transport enforces it.
    pub message_bytes: usize,
}

impl Caps {
    /// For callers who spend their own machine.
    pub const NONE: Self = Self {
        nodes: u64::MAX,
        time: Duration::MAX,
        lines: u32::MAX,
        threads: 256,
        // A larger one would give other answers than a server gives.
        table_bytes: Request::MAX_TABLE_BYTES,
        moves: u32::MAX,
        message_bytes: usize::MAX,
    };

    /// Refuses a request that is beyond these caps, without looking at its position.
    pub fn check(&self, request: &v1::AnalyzeRequest) -> Result<(), Refusal> {
        if let Some(options) = &request.options {
            self.check_options(options)?;
        }
        self.check_limits(request.limits)?;
        request.setup.iter().try_for_each(|setup| self.check_setup(setup))
    }

    /// Checks a request's `limits` field. Zero means no limit.
    pub(crate) fn check_limits(&self, limits: Option<v1::Limits>) -> Result<Limits, Refusal> {
        let v1::Limits { nodes, depth, time } = limits.unwrap_or_default();
        let time = duration::check("limits.time", time)?;
        if nodes > self.nodes {
            return Err(Refusal::over_limit("limits.nodes", nodes, "max-nodes", self.nodes));
        }
        if time > self.time {
            let [asked, limit] = [time, self.time].map(|time| format!("{}s", time.as_secs_f64()));
            return Err(Refusal::over_limit("limits.time", asked, "max-time", limit));
        }
        if depth > Limits::MAX_DEPTH {
            return Err(Refusal::over_limit("limits.depth", depth, "max-depth", Limits::MAX_DEPTH));
        }
        Ok(Limits { nodes: nonzero(nodes), depth: nonzero(depth), time: nonzero(time) })
    }

    pub(crate) fn check_options(&self, options: &v1::Options) -> Result<(), Refusal> {
        if options.lines > self.lines {
            return Err(Refusal::over_limit(
                "options.lines",
                options.lines,
                "max-lines",
                self.lines,
            ));
        }
        self.check_moves("options.only", &options.only)?;
        self.check_moves("options.avoid", &options.avoid)
    }

    pub(crate) fn check_setup(&self, setup: &v1::Setup) -> Result<(), Refusal> {
        self.check_moves("setup.moves", &setup.moves)?;
        self.check_moves("setup.pending", &setup.pending)?;
        self.check_moves("setup.holes", &setup.holes)
    }

    /// Refuses a list of moves, at the path `field`, that is too long.
    pub fn check_moves(&self, field: &str, moves: &[String]) -> Result<(), Refusal> {
        if moves.len() <= self.moves as usize {
            return Ok(());
        }
        let asked = format!("a list of {}", moves.len());
        Err(Refusal::over_limit(field, asked, "max-moves", self.moves))
    }

    /// The name and the value of the cap on a list, by the list's full name. With it, a transport
    /// can refuse the list before it has decoded it. A batch item's lists have none here, since an
    /// item has to fail alone.
    pub fn of_list(&self, list: &str) -> Option<(&'static str, usize)> {
        match list.strip_prefix("sixfold.v1.")? {
            "WriteRecordRequest.games" => Some(("record-games", MOST_GAMES)),
            "Record.moves"
            | "Record.main_line"
            | "RenderRequest.marks"
            | "RenderRequest.ownership" => Some(("max-moves", self.moves as usize)),
            _ => None,
        }
    }
}

fn nonzero<T: Default + PartialEq>(value: T) -> Option<T> {
    (value != T::default()).then_some(value)
}

impl Default for Caps {
    fn default() -> Self {
        Self {
            nodes: 10_000_000_000,
            time: Duration::from_secs(300),
            lines: 500,
            threads: 4,
            table_bytes: Request::MAX_TABLE_BYTES,
            moves: 10_000,
            message_bytes: 1 << 20,
        }
    }
}

impl From<Caps> for v1::Caps {
    fn from(caps: Caps) -> Self {
        Self {
            nodes: caps.nodes,
            time: i64::try_from(caps.time.as_secs()).is_ok().then(|| caps.time.into()),
            lines: caps.lines,
            threads: caps.threads,
            moves: caps.moves,
            message_bytes: caps.message_bytes as u64,
        }
    }
}
