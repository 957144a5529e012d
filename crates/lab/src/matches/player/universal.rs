//! Programs that speak UAI or UGI, two dialects of one protocol.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use sixfold_protocols::universal::{self, Command, Dialect};
use sixfold_rules::Position;

use super::program::{Launcher, Program};
use super::{Fault, Player, Prompt, Reply};
use crate::matches::settings::Settings;

/// Engines cut their times down to whole milliseconds, which loses half of one on average.
const ROUNDING_LOSS: Duration = Duration::from_micros(500);

pub struct Client<'a> {
    dialect: Dialect,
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
        dialect: Dialect,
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
        let (mut program, dialect) = (self.launcher.launch(Command::QUIT)?, self.dialect);
        program.send(&Command::Greet.spell(dialect))?;
        self.announced.clear();
        program.wait_for(&format!("{}ok", dialect.name()), self.timeout, |line| {
            let reply = universal::Reply::read(line, dialect)?;
            if let universal::Reply::Option(name) = reply {
                self.announced.push(name.to_owned());
            }
            (reply == universal::Reply::Ok).then_some(())
        })?;
        for (name, value) in [("Hash", self.settings.hash), ("Threads", self.settings.threads)] {
            if let Some((name, value)) = self.spelling(name).zip(value) {
                program.send(&Command::SetOption(name, &value.to_string()).spell(dialect))?;
            }
        }
        for (name, value) in &self.settings.options {
            program.send(&Command::SetOption(name, value).spell(dialect))?;
        }
        // An engine may put off making its tables until it is first asked.
        synchronise(&mut program, dialect, self.timeout)?;
        Ok(program)
    }

    /// How the program spells an option, if it has it.
    fn spelling(&self, name: &str) -> Option<&str> {
        self.announced.iter().map(String::as_str).find(|known| known.eq_ignore_ascii_case(name))
    }

    /// Sends a command and waits until the program has dealt with it.
    fn settle(&mut self, command: Command) -> Result<(), Fault> {
        let (dialect, timeout) = (self.dialect, self.timeout);
        let program = self.program()?;
        program.send(&command.spell(dialect))?;
        synchronise(program, dialect, timeout)
    }
}

impl Player for Client<'_> {
    fn new_game(&mut self, start: &Position, _: u64) -> Result<(), Fault> {
        let (rule, value) = Command::rule_option(start);
        if let Some(name) = self.spelling(rule) {
            let line = Command::SetOption(name, value).spell(self.dialect);
            self.program()?.send(&line)?;
        }
        self.settle(Command::NewGame)
    }

    fn choose(&mut self, prompt: &Prompt) -> Result<Reply, Fault> {
        let (&Prompt { position, clocks, allowed, .. }, dialect) = (prompt, self.dialect);
        self.settle(Command::Position(position))?;
        let go = Command::Go { position, clocks, limits: self.settings.limits }.spell(dialect);
        let program = self.program()?;
        let (started, mut reported) = (Instant::now(), None);
        program.send(&go)?;
        let text = program.wait_for("bestmove", allowed, |line| {
            match universal::Reply::read(line, dialect)? {
                universal::Reply::BestMove(text) => return Some(text.to_owned()),
                universal::Reply::Progress { nodes, time } => reported = Some((nodes, time)),
                _ => {}
            }
            None
        })?;
        let elapsed = started.elapsed();
        // Many engines last report before their final, unfinished iteration: their own time fits those nodes.
        let work = reported.map(|(nodes, time)| {
            (nodes, time.map_or(elapsed, |time| elapsed.min(time + ROUNDING_LOSS)))
        });
        Ok(Reply { text, elapsed, work })
    }

    fn reset(&mut self) {
        self.running = None;
    }
}

fn synchronise(program: &mut Program, dialect: Dialect, timeout: Duration) -> Result<(), Fault> {
    program.send(&Command::IsReady.spell(dialect))?;
    program.wait_for("readyok", timeout, |line| {
        (universal::Reply::read(line, dialect)? == universal::Reply::Ready).then_some(())
    })
}
