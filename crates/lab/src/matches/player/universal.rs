//! Programs that speak UAI or UGI, two dialects of one protocol.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use sixfold_rules::Position;

use super::program::{Launcher, Program};
use super::{Fault, Player, Prompt, Reply};
use crate::matches::settings::Settings;

/// The words in which the two differ.
pub struct Dialect {
    name: &'static str,
    /// What `time` and `inc` are prefixed with, for the first side and the second.
    flip_sides: [&'static str; 2],
    grow_sides: [&'static str; 2],
}

/// Black moves first in Ataxx, and White in Symple.
pub const UAI: Dialect = Dialect { name: "uai", flip_sides: ["b", "w"], grow_sides: ["w", "b"] };
pub const UGI: Dialect =
    Dialect { name: "ugi", flip_sides: ["p1", "p2"], grow_sides: ["p1", "p2"] };

pub struct Client<'a> {
    dialect: &'a Dialect,
    launcher: Launcher<'a>,
    settings: &'a Settings,
    /// How long the program may take over anything but a move.
    timeout: Duration,
    /// None after a fault, until the program is next needed.
    running: Option<Program<'a>>,
    /// The names of the options that the program announced.
    announced: Vec<String>,
}

impl<'a> Client<'a> {
    pub fn new(
        dialect: &'a Dialect,
        launcher: Launcher<'a>,
        settings: &'a Settings,
        timeout: Duration,
    ) -> Result<Self> {
        let mut client =
            Self { dialect, launcher, settings, timeout, running: None, announced: Vec::new() };
        client.program()?;
        let is_serial = settings.threads.is_none_or(|threads| threads == 1);
        ensure!(is_serial || client.spelling("Threads").is_some(), "it has no Threads option");
        Ok(client)
    }

    /// The program, started and configured if it is not running.
    fn program(&mut self) -> Result<&mut Program<'a>, Fault> {
        let program = match self.running.take() {
            Some(program) => program,
            None => self.start()?,
        };
        Ok(self.running.insert(program))
    }

    fn start(&mut self) -> Result<Program<'a>, Fault> {
        let mut program = self.launcher.launch("quit")?;
        program.send(self.dialect.name)?;
        let ok = format!("{}ok", self.dialect.name);
        self.announced.clear();
        program.wait_for(&ok, self.timeout, |line| {
            let option =
                line.strip_prefix("option name ").and_then(|rest| rest.split_once(" type "));
            self.announced.extend(option.map(|(name, _)| name.to_owned()));
            (line == ok).then_some(())
        })?;
        for (name, value) in [("Hash", self.settings.hash), ("Threads", self.settings.threads)] {
            if let Some((name, value)) = self.spelling(name).zip(value) {
                program.send(&setoption(name, &value.to_string()))?;
            }
        }
        for (name, value) in &self.settings.options {
            program.send(&setoption(name, value))?;
        }
        // An engine may put off making its tables until it is first asked.
        synchronise(&mut program, self.timeout)?;
        Ok(program)
    }

    /// How the program spells an option, if it has it.
    fn spelling(&self, name: &str) -> Option<&str> {
        self.announced.iter().map(String::as_str).find(|known| known.eq_ignore_ascii_case(name))
    }

    /// Sends a line and waits until the program has dealt with it.
    fn settle(&mut self, line: &str) -> Result<(), Fault> {
        let timeout = self.timeout;
        let program = self.program()?;
        program.send(line)?;
        synchronise(program, timeout)
    }

    fn go(&self, prompt: &Prompt) -> String {
        let mut words = vec!["go".to_owned()];
        if let Some(own) = prompt.clocks[prompt.position.turn().index()] {
            let sides = match prompt.position {
                Position::Flip(_) => self.dialect.flip_sides,
                Position::Grow(_) => self.dialect.grow_sides,
            };
            // Engines expect both clocks, even when the opponent plays without one.
            for (side, clock) in sides.iter().zip(prompt.clocks) {
                let clock = clock.unwrap_or(own);
                words.push(format!("{side}time {}", clock.remaining.as_millis().max(1)));
                words.push(format!("{side}inc {}", clock.increment.as_millis()));
            }
        }
        let limits = self.settings.limits;
        words.extend(limits.nodes.map(|nodes| format!("nodes {nodes}")));
        words.extend(limits.depth.map(|depth| format!("depth {depth}")));
        words.extend(limits.time.map(|time| format!("movetime {}", time.as_millis().max(1))));
        words.join(" ")
    }
}

impl Player for Client<'_> {
    fn new_game(&mut self, start: &Position, _: u64) -> Result<(), Fault> {
        // Position text does not carry these rules.
        let (rule, value) = match start {
            Position::Flip(position) => ("Blocked", position.blocked().name()),
            Position::Grow(position) => ("Balance", position.balance().name()),
        };
        if let Some(line) = self.spelling(rule).map(|name| setoption(name, value)) {
            self.program()?.send(&line)?;
        }
        self.settle(&format!("{}newgame", self.dialect.name))
    }

    fn choose(&mut self, prompt: &Prompt) -> Result<Reply, Fault> {
        self.settle(&format!("position fen {}", prompt.position))?;
        let go = self.go(prompt);
        let program = self.program()?;
        let (started, mut reported) = (Instant::now(), None);
        program.send(&go)?;
        let text = program.wait_for("bestmove", prompt.allowed, |line| {
            let mut words = line.split_whitespace();
            match words.next()? {
                "bestmove" => return Some(words.next().unwrap_or_default().to_owned()),
                "info" => reported = nodes_and_time(line).or(reported),
                _ => {}
            }
            None
        })?;
        let elapsed = started.elapsed();
        // Many engines last report before their final, unfinished iteration: their own time fits those nodes.
        let work = reported.map(|(nodes, time)| (nodes, time.unwrap_or(elapsed).min(elapsed)));
        Ok(Reply { text, elapsed, work })
    }

    fn reset(&mut self) {
        self.running = None;
    }
}

fn synchronise(program: &mut Program, timeout: Duration) -> Result<(), Fault> {
    program.send("isready")?;
    program.wait_for("readyok", timeout, |line| (line == "readyok").then_some(()))
}

fn setoption(name: &str, value: &str) -> String {
    format!("setoption name {name} value {value}")
}

fn nodes_and_time(info: &str) -> Option<(u64, Option<Duration>)> {
    let field = |name: &str| -> Option<u64> {
        let fields = info.split_whitespace().take_while(|&word| word != "string");
        fields.skip_while(|&word| word != name).nth(1)?.parse().ok()
    };
    // Times are cut down to whole milliseconds, which loses half of one on average.
    let time = |millis: u64| Duration::from_millis(millis) + Duration::from_micros(500);
    Some((field("nodes")?, field("time").map(time)))
}
