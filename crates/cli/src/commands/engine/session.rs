//! A conversation in UAI or UGI. The two differ so little that each understands the other's words.

use std::fmt::Display;
use std::io;

use anyhow::{Context, Result, anyhow, bail};
use sixfold_rules::{Game, Outcome, Position, Setup, Side};
use sixfold_search::{ENGINE, Engine, Request};

use super::go::Go;
use super::options::Options;
use super::searcher::Searcher;
use crate::lines::quoted;
use crate::output;

pub struct Session {
    /// What the command line says about the game.
    setup: Setup,
    /// The game of `startpos`, unless the command line says otherwise.
    usual_game: Game,
    options: Options,
    /// The words after the last `position`. They are kept as text so that rules may be set later,
    /// and so that after a bad position no move is given for the one before it.
    position: Vec<String>,
    searcher: Searcher,
}

impl Session {
    pub fn new(setup: Setup) -> Result<Self> {
        setup.start()?;
        let mut session = Self {
            options: Options::new(&setup),
            setup,
            usual_game: Game::Hexxagon,
            position: start_position(),
            searcher: Searcher::default(),
        };
        session.replace_engine()?;
        Ok(session)
    }

    /// Answers commands until `quit` or the end of input. An error means that no answer can be given.
    pub fn serve(mut self, lines: impl Iterator<Item = io::Result<String>>) -> Result<()> {
        for line in lines {
            match line?.split_whitespace().collect::<Vec<_>>()[..] {
                [] => {}
                ["quit", ..] => return self.searcher.stop(),
                [command, ref arguments @ ..] => self.obey(command, arguments)?,
            }
        }
        self.searcher.finish()
    }

    fn obey(&mut self, command: &str, arguments: &[&str]) -> Result<()> {
        match command {
            "uai" => self.greet(command, Game::Ataxx),
            "ugi" => self.greet(command, Game::Hexxagon),
            "isready" => output::line("readyok"),
            "setoption" => self.set_option(arguments),
            "uainewgame" | "uginewgame" => {
                self.position = start_position();
                self.searcher.engine()?.new_game();
                Ok(())
            }
            "position" => {
                self.position = arguments.iter().map(|&word| word.to_owned()).collect();
                self.current().map(drop).or_else(complain)
            }
            "go" => self.go(arguments),
            "stop" => self.searcher.stop(),
            "query" => match self.query(arguments) {
                Ok(response) => output::line(format_args!("response {response}")),
                Err(error) => complain(error).and_then(|()| output::line("response unknown")),
            },
            "d" => self
                .current()
                .map_or_else(complain, |position| output::line(position.diagram().trim_end())),
            _ => complain(format_args!("there is no command {}", quoted(command))),
        }
    }

    fn greet(&mut self, protocol: &str, usual_game: Game) -> Result<()> {
        self.usual_game = usual_game;
        let options = self.options.announcement();
        output::line(format_args!(
            "id name {ENGINE}\nid author the Sixfold project\n{options}\n{protocol}ok"
        ))
    }

    fn set_option(&mut self, words: &[&str]) -> Result<()> {
        let hash = self.options.hash;
        self.options.set(words).or_else(complain)?;
        if self.options.hash == hash { Ok(()) } else { self.replace_engine() }
    }

    fn replace_engine(&mut self) -> Result<()> {
        let mut engine = self.searcher.engine()?;
        *engine = Engine::new();
        engine.set_hash(self.options.hash);
        Ok(())
    }

    /// Every `go` gets one `bestmove`, or its sender would wait for ever.
    fn go(&mut self, arguments: &[&str]) -> Result<()> {
        self.searcher.finish()?;
        match self.request(arguments) {
            Ok((request, infinite)) => self.searcher.start(request, infinite),
            Err(error) => complain(error).and_then(|()| output::line("bestmove 0000")),
        }
    }

    fn request(&self, arguments: &[&str]) -> Result<(Request, bool)> {
        let position = self.current()?;
        let Go { limits, clock, infinite, only } =
            Go::read(arguments, &position, self.options.overhead())?;
        let Options { threads, lines, .. } = self.options;
        let request = Request { limits, clock, only, threads, lines, ..Request::new(position) };
        request.check()?;
        Ok((request, infinite))
    }

    fn query(&self, arguments: &[&str]) -> Result<String> {
        let position = self.current()?;
        Ok(match arguments {
            ["p1turn"] => (position.turn() == Side::First).to_string(),
            ["gameover"] => position.ending().is_some().to_string(),
            ["result"] => match position.outcome() {
                Some(Outcome::Win(side)) => format!("p{}win", side.index() + 1),
                Some(Outcome::Draw) => "draw".to_owned(),
                None => "none".to_owned(),
            },
            _ => bail!("query takes p1turn, gameover or result"),
        })
    }

    fn current(&self) -> Result<Position> {
        let mut parts = self.position.splitn(2, |word| word == "moves");
        let text = match parts.next().unwrap_or_default() {
            [word] if word == "startpos" => String::new(),
            [word, fields @ ..] if word == "fen" && !fields.is_empty() => fields.join(" "),
            _ => return Err(anyhow!("expected startpos or fen TEXT")).context("position"),
        };
        let moves = parts.next().unwrap_or_default().to_vec();
        let mut setup = Setup { position: text, moves, ..self.setup.clone() };
        let game = self.game_of(&setup).context("position")?;
        setup.game = game.to_string();
        self.options.apply(&mut setup, game.family());
        Ok(setup.resolve().context("position")?.position)
    }

    /// The protocol's usual game wherever the setup can be read as that.
    fn game_of(&self, setup: &Setup) -> Result<Game> {
        let as_usual = Setup { game: self.usual_game.to_string(), ..setup.clone() };
        let is_usual = setup.game.is_empty() && as_usual.start().is_ok();
        Ok(if is_usual { self.usual_game } else { setup.start()?.game() })
    }
}

fn start_position() -> Vec<String> {
    vec!["startpos".to_owned()]
}

/// Says what was wrong with a command, in a way that runners pass over.
fn complain(error: impl Display) -> Result<()> {
    output::line(format_args!("info string error: {error:#}"))
}
