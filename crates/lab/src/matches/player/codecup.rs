//! Programs that speak the CodeCup 2013 protocol: one process a game, told only the opponent's turns.

use std::time::Instant;

use sixfold_protocols::codecup;
use sixfold_rules::Position;

use super::program::{Launcher, Program};
use super::{Fault, Offence, Player, Prompt, Reply};

pub struct Client<'a> {
    launcher: Launcher<'a>,
    running: Option<Program<'a>>,
    /// Whether the process has been told nothing yet.
    is_fresh: bool,
}

impl<'a> Client<'a> {
    /// Starts the program now, so that a wrong command is found before any game.
    pub fn new(launcher: Launcher<'a>) -> Result<Self, Fault> {
        Ok(Self { launcher, running: Some(launcher.launch(codecup::QUIT)?), is_fresh: true })
    }
}

impl Player for Client<'_> {
    fn new_game(&mut self, _: &Position, _: u64) -> Result<(), Fault> {
        if !self.is_fresh {
            self.reset();
            *self = Self::new(self.launcher)?;
        }
        Ok(())
    }

    fn choose(&mut self, prompt: &Prompt) -> Result<Reply, Fault> {
        self.is_fresh = false;
        let program =
            self.running.as_mut().ok_or_else(|| Fault::new(Offence::Crash, "it is not running"))?;
        let started = Instant::now();
        program.send(&codecup::prompt(prompt.last_move))?;
        let text = program
            .wait_for("turn", prompt.allowed, |line| (!line.is_empty()).then(|| line.to_owned()))?;
        Ok(Reply { text, elapsed: started.elapsed(), work: None })
    }

    fn reset(&mut self) {
        self.running = None;
    }
}
