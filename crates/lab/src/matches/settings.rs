//! A player, as the command line describes it.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use sixfold_search::{Clock, Level, Limits};

/// The settings that say how hard a player thinks.
const EFFORT_KEYS: [&str; 5] = ["nodes", "depth", "time", "clock", "level"];
const MOST_THREADS: usize = 1024;
const MOST_HASH_MEGABYTES: usize = 1 << 16;
/// Longer times are surely mistakes, and could overflow a deadline.
const LONGEST_TIME: Duration = Duration::from_secs(365 * 24 * 3600);

/// How a program is spoken to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    Uai,
    Ugi,
    CodeCup,
}

/// Everything that is said about one player.
#[derive(Clone, Debug, Default)]
pub struct Settings {
    pub name: String,
    /// The protocol and the words of the command; none for our engine in process.
    pub program: Option<(Protocol, Vec<String>)>,
    pub limits: Limits,
    /// The clock at the start of a game.
    pub clock: Option<Clock>,
    pub level: Option<Level>,
    pub weights: Option<PathBuf>,
    pub hash: Option<usize>,
    pub threads: Option<usize>,
    pub options: Vec<(String, String)>,
}

impl Settings {
    /// Reads the settings for both players, then the player's own.
    pub fn read(label: &str, shared: &[String], own: &[String]) -> Result<Self> {
        let sets_effort =
            |word: &String| word.split_once('=').is_some_and(|(key, _)| EFFORT_KEYS.contains(&key));
        let has_own_effort = own.iter().any(sets_effort);
        let inherited = shared.iter().filter(|word| !(has_own_effort && sets_effort(word)));

        let name =
            if own.is_empty() { label.to_owned() } else { format!("{label} ({})", own.join(" ")) };
        let mut settings = Self { name, ..Self::default() };
        for word in inherited.chain(own) {
            settings.set(word).with_context(|| format!("{word:?}"))?;
        }
        settings.name.retain(|letter| !letter.is_control());
        settings.check()?;
        Ok(settings)
    }

    pub fn protocol(&self) -> Option<Protocol> {
        self.program.as_ref().map(|(protocol, _)| *protocol)
    }

    fn set(&mut self, word: &str) -> Result<()> {
        let (key, value) = word.split_once('=').context("expected KEY=VALUE")?;
        match key {
            "name" => self.name = value.to_owned(),
            "uai" => self.program = Some((Protocol::Uai, command(value)?)),
            "ugi" => self.program = Some((Protocol::Ugi, command(value)?)),
            "codecup" => self.program = Some((Protocol::CodeCup, command(value)?)),
            "nodes" => self.limits.nodes = Some(number(value, 1, u64::MAX)?),
            "depth" => self.limits.depth = Some(number(value, 1, Limits::MAX_DEPTH)?),
            "time" => self.limits.time = Some(duration(value)?),
            "clock" => self.clock = Some(clock(value)?),
            "level" => self.level = Some(Level::new(number(value, 1, Level::MAX.number())?)?),
            "weights" => self.weights = Some(value.into()),
            "hash" => self.hash = Some(number(value, 0, MOST_HASH_MEGABYTES)?),
            "threads" => self.threads = Some(number(value, 1, MOST_THREADS)?),
            _ => match key.strip_prefix("option.") {
                Some(name) => self.options.push((name.to_owned(), value.to_owned())),
                None => bail!("there is no such setting; an engine's own are option.NAME=VALUE"),
            },
        }
        Ok(())
    }

    /// Refuses settings that would have no effect, since the match would then mislead.
    fn check(&self) -> Result<()> {
        let is_parallel = self.threads.is_some_and(|threads| threads > 1);
        let is_limited = self.limits != Limits::default() || self.clock.is_some();
        if self.program.is_none() {
            ensure!(is_limited || self.level.is_some(), "give nodes, depth, time, clock or level");
            ensure!(!(is_parallel && self.level.is_some()), "a level plays on one thread");
        } else {
            let is_plain = self.level.is_none() && self.weights.is_none();
            ensure!(is_plain, "level and weights are for our engine in process");
        }
        if self.protocol() == Some(Protocol::CodeCup) {
            ensure!(self.options.is_empty() && !is_parallel, "the CodeCup protocol has no options");
        }
        Ok(())
    }
}

/// Splits a command by the system's own rules: on Windows, a backslash belongs to a path.
fn command(text: &str) -> Result<Vec<String>> {
    #[cfg(windows)]
    let words = winsplit::split(text);
    #[cfg(not(windows))]
    let words = shlex::split(text).context("a quotation mark is not closed")?;
    ensure!(!words.is_empty(), "the command is empty");
    Ok(words)
}

fn number<T>(text: &str, least: T, most: T) -> Result<T>
where
    T: std::str::FromStr + PartialOrd + std::fmt::Display,
{
    let number = text.parse().ok().filter(|number| (&least..=&most).contains(&number));
    number.with_context(|| format!("expected a whole number from {least} to {most}"))
}

pub fn duration(text: &str) -> Result<Duration> {
    let duration = humantime::parse_duration(text)?;
    ensure!(duration <= LONGEST_TIME, "that is more than a year");
    Ok(duration)
}

fn clock(text: &str) -> Result<Clock> {
    let (remaining, increment) = text.split_once('+').unwrap_or((text, "0s"));
    Ok(Clock { remaining: duration(remaining)?, increment: duration(increment)? })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(shared: &[&str], own: &[&str]) -> Result<Settings> {
        let owned = |words: &[&str]| words.iter().map(|&word| word.into()).collect::<Vec<_>>();
        Settings::read("A", &owned(shared), &owned(own))
    }

    #[test]
    fn own_effort_replaces_shared_effort_and_keeps_the_rest() {
        let settings = read(&["time=50ms", "depth=3", "hash=8"], &["clock=2s+10ms"]).unwrap();
        assert_eq!(settings.limits, Limits::default());
        assert_eq!(settings.clock.unwrap().increment, Duration::from_millis(10));
        assert_eq!(settings.hash, Some(8));
        assert_eq!(read(&["nodes=5"], &["hash=1"]).unwrap().limits, Limits::nodes(5));
    }

    #[test]
    fn commands_are_split_as_a_shell_splits_them() {
        let (setting, program) = if cfg!(windows) {
            (r#"ugi="C:\Bob's engines\a.exe" --effort=3"#, r"C:\Bob's engines\a.exe")
        } else {
            (r"ugi='my engines'/a\ b --effort=3", "my engines/a b")
        };
        assert_eq!(read(&[], &[setting]).unwrap().program.unwrap().1, [program, "--effort=3"]);
    }

    #[test]
    fn refusals_name_the_setting() {
        for (own, expected) in [
            (&["nodes"][..], "\"nodes\": expected KEY=VALUE"),
            (&["nodes=0"], "\"nodes=0\": expected a whole number from 1"),
            (&["time=50"], "\"time=50\": time unit needed"),
            (&["lmr=off"], "option.NAME=VALUE"),
            (&["uai="], "the command is empty"),
            (&["hash=8"], "give nodes, depth"),
            (&["level=3", "threads=2"], "one thread"),
            (&["uai=x", "weights=w"], "in process"),
        ] {
            let message = format!("{:#}", read(&[], own).unwrap_err());
            assert!(message.contains(expected), "{message}");
        }
    }
}
