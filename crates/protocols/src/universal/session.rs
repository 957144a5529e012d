//! An engine's end of UAI and UGI. The two differ so little that it understands the words of both.

use std::fmt::Display;

use anyhow::{Context, Result, anyhow, bail};
use sixfold_rules::{Game, Outcome, Position, Setup, Side};
use sixfold_search::{ENGINE, Request};

use super::Dialect;
use super::go::Go;
use super::options::Options;
use crate::lines::quoted;

/// What an engine has to do. Only `Say`, `Stop` and `Quit` do not wait for a search that is running:
/// the others begin with what [`Finish`](Self::Finish) does.
#[derive(Clone, Debug)]
pub enum Action {
    /// Print this text, and a line end.
    Say(String),
    /// Start a search, which reports with [`info`](super::info) and [`best_move`](super::best_move).
    Search {
        /// The search will not refuse it.
        request: Box<Request>,
        /// Whether the move is held back until the search is stopped.
        infinite: bool,
    },
    /// End the search now, and wait for its move.
    Stop,
    /// Let the search reach its limits, or stop it if it is infinite.
    Finish,
    /// Forget what earlier searches have left behind.
    NewGame,
    /// Start afresh, and keep this many megabytes between searches.
    SetHash(usize),
    /// Stop the search, and exit.
    Quit,
}

/// An engine's end of a conversation: its options and its position.
pub struct Session {
    /// What is known about the game beforehand.
    setup: Setup,
    /// That of the last greeting.
    dialect: Dialect,
    options: Options,
    /// The words after the last `position`. They are kept as text so that rules may be set later,
    /// and so that after a bad position no move is given for the one before it.
    position: Vec<String>,
}

impl Session {
    /// A conversation about the game of `setup`. If that names none, each position's text tells its
    /// game, and `startpos` is Ataxx under UAI and Hexxagon under UGI.
    pub fn new(setup: Setup) -> Result<Self, sixfold_rules::Error> {
        setup.start()?;
        let options = Options::new(&setup);
        Ok(Self { setup, dialect: Dialect::Ugi, options, position: start_position() })
    }

    /// The megabytes that the engine is to keep between searches.
    pub fn hash(&self) -> usize {
        self.options.hash
    }

    /// What to do about a line, in order. A bad one is answered with `info string error`.
    pub fn hear(&mut self, line: &str) -> Vec<Action> {
        let words: Vec<_> = line.split_whitespace().collect();
        let [command, ref arguments @ ..] = words[..] else { return Vec::new() };
        self.obey(command, arguments).unwrap_or_else(|error| match command {
            // Every question gets one answer, or its sender would wait for ever.
            "go" => vec![Action::Finish, complaint(error), say("bestmove 0000")],
            "query" => vec![complaint(error), say("response unknown")],
            _ => vec![complaint(error)],
        })
    }

    fn obey(&mut self, command: &str, arguments: &[&str]) -> Result<Vec<Action>> {
        Ok(match command {
            "uai" => vec![self.greet(Dialect::Uai)],
            "ugi" => vec![self.greet(Dialect::Ugi)],
            "isready" => vec![say("readyok")],
            "setoption" => self.set_option(arguments)?.into_iter().collect(),
            "uainewgame" | "uginewgame" => {
                self.position = start_position();
                vec![Action::NewGame]
            }
            "position" => {
                self.position = arguments.iter().map(|&word| word.to_owned()).collect();
                self.current()?;
                Vec::new()
            }
            "go" => vec![self.search(arguments)?],
            "stop" => vec![Action::Stop],
            "query" => vec![say(format_args!("response {}", self.query(arguments)?))],
            "d" => vec![say(self.current()?.diagram().trim_end())],
            "quit" => vec![Action::Quit],
            _ => bail!("there is no command {}", quoted(command)),
        })
    }

    fn greet(&mut self, dialect: Dialect) -> Action {
        self.dialect = dialect;
        let (options, protocol) = (self.options.announcement(), dialect.name());
        say(format_args!(
            "id name {ENGINE}\nid author the Sixfold project\n{options}\n{protocol}ok"
        ))
    }

    fn set_option(&mut self, words: &[&str]) -> Result<Option<Action>> {
        let hash = self.hash();
        self.options.set(words)?;
        Ok((self.hash() != hash).then_some(Action::SetHash(self.hash())))
    }

    fn search(&self, arguments: &[&str]) -> Result<Action> {
        let position = self.current()?;
        let Go { limits, clock, infinite, only } =
            Go::read(arguments, &position, self.options.overhead())?;
        let Options { threads, lines, .. } = self.options;
        let request = Request { limits, clock, only, threads, lines, ..Request::new(position) };
        request.check()?;
        Ok(Action::Search { request: Box::new(request), infinite })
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
        let usual_game = self.dialect.usual_game();
        let as_usual = Setup { game: usual_game.to_string(), ..setup.clone() };
        let is_usual = setup.game.is_empty() && as_usual.start().is_ok();
        Ok(if is_usual { usual_game } else { setup.start()?.game() })
    }
}

fn start_position() -> Vec<String> {
    vec!["startpos".to_owned()]
}

fn say(text: impl Display) -> Action {
    Action::Say(text.to_string())
}

/// Says what was wrong with a command, in a way that runners pass over.
fn complaint(error: anyhow::Error) -> Action {
    say(format_args!("info string error: {error:#}"))
}
