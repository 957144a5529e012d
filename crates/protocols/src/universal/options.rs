//! What `setoption` can change.

use std::ops::RangeInclusive;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use sixfold_rules::{Balance, Blocked, Family, Setup};

use crate::lines::quoted;

/// Balance's value for each game's own rule.
const USUAL: &str = "usual";
const HASH: RangeInclusive<usize> = 0..=4096;
const THREADS: RangeInclusive<usize> = 1..=256;
const LINES: RangeInclusive<usize> = 1..=256;
const OVERHEAD: RangeInclusive<usize> = 0..=10_000;

#[derive(Clone, Copy)]
pub struct Options {
    /// In megabytes. With 0, nothing is kept between searches.
    pub hash: usize,
    pub threads: usize,
    pub lines: usize,
    /// In milliseconds.
    overhead: usize,
    blocked: Blocked,
    balance: Option<Balance>,
}

impl Options {
    /// The defaults, under the rules of the command line.
    pub fn new(setup: &Setup) -> Self {
        let (blocked, balance) =
            (setup.blocked.parse().unwrap_or_default(), setup.balance.parse().ok());
        Self { hash: 16, threads: 1, lines: 1, overhead: 10, blocked, balance }
    }

    /// What each move costs beyond its search: pipes, a network, a busy machine.
    pub fn overhead(&self) -> Duration {
        Duration::from_millis(self.overhead as u64)
    }

    /// The `option` lines of the handshake.
    pub fn announcement(&self) -> String {
        let spin = |name, value, range: RangeInclusive<usize>| {
            format!(
                "option name {name} type spin default {value} min {} max {}",
                range.start(),
                range.end()
            )
        };
        let balance = self.balance.map_or(USUAL, Balance::name);
        [
            spin("Hash", self.hash, HASH),
            spin("Threads", self.threads, THREADS),
            spin("MultiPV", self.lines, LINES),
            spin("Move Overhead", self.overhead, OVERHEAD),
            spin("MoveOverhead", self.overhead, OVERHEAD),
            format!("option name Blocked type combo default {} var pass var fill", self.blocked),
            format!("option name Balance type combo default {balance} var {USUAL} var any var all"),
        ]
        .join("\n")
    }

    /// Takes the words after `setoption`.
    pub fn set(&mut self, words: &[&str]) -> Result<()> {
        let ["name", ref name @ .., "value", value] = *words else {
            bail!("expected setoption name NAME value VALUE");
        };
        let name = &name.join(" ");
        let number = |range: RangeInclusive<usize>| {
            let number = value.parse().ok().filter(|number| range.contains(number));
            let (least, most) = range.into_inner();
            number.with_context(|| format!("{name} takes {least} to {most}, not {}", quoted(value)))
        };
        match name.to_ascii_lowercase().as_str() {
            "hash" => self.hash = number(HASH)?,
            "threads" => self.threads = number(THREADS)?,
            "multipv" => self.lines = number(LINES)?,
            "move overhead" | "moveoverhead" => self.overhead = number(OVERHEAD)?,
            "blocked" => self.blocked = value.parse()?,
            "balance" if value.eq_ignore_ascii_case(USUAL) => self.balance = None,
            "balance" => self.balance = Some(value.parse()?),
            _ => bail!("there is no option {}", quoted(name)),
        }
        Ok(())
    }

    /// Gives a setup the rule that its family has, which position text does not carry.
    pub fn apply(&self, setup: &mut Setup, family: Family) {
        match family {
            Family::Flip => setup.blocked = self.blocked.to_string(),
            Family::Grow => setup.balance = self.balance.map_or("", Balance::name).to_owned(),
        }
    }
}
