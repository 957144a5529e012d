//! AbstractPlay's JSON records: one, a list of them, or one after another.

use std::cmp::Ordering;

use serde::de::IgnoredAny;
use serde_json::{Deserializer, Value};

use super::assemble::{self, Entry};
use super::tags::{colour, result_text};
use crate::error::Quoted;
use crate::formats::json_body;
use crate::movetext::token::{MAX_GAME_BYTES, Stop, Token, too_long};
use crate::text::{head, trim};
use crate::{Error, Game, Notation, Outcome, Position, Setup, Side};

const CROSS: &str = "x2-2o/3-3/3-3/---1---/3-3/3-3/o2-2x";
const MOST_BRACKETS: usize = 30_000;

/// The games of a text, read one at a time.
pub(super) struct Games<'a> {
    rest: &'a str,
    /// The line on which `rest` begins.
    line: usize,
    defaults: Setup,
}

impl<'a> Games<'a> {
    pub fn new(text: &'a str, defaults: &Setup) -> Self {
        let mut games = Self { rest: text, line: 1, defaults: defaults.clone() };
        games.advance(text.len() - json_body(text).unwrap_or_default().len());
        games
    }

    fn advance(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(bytes);
        (self.rest, self.line) = (rest, self.line + taken.matches('\n').count());
        taken
    }

    /// Nothing after a syntax error is read, since nothing tells where the next game begins.
    fn next_value(&mut self) -> Result<Value, (usize, String)> {
        let window = head(self.rest, MAX_GAME_BYTES);
        let mut values = Deserializer::from_str(window).into_iter::<IgnoredAny>();
        let error = match values.next() {
            Some(Ok(_)) => {
                let line = self.line;
                return parse(self.advance(values.byte_offset()))
                    .map_err(|problem| (line, problem));
            }
            other => other.and_then(Result::err),
        };
        let is_cut = window.len() < std::mem::take(&mut self.rest).len();
        Err(match error.filter(|error| !(error.is_eof() && is_cut)) {
            Some(error) => {
                let text = error.to_string();
                let problem = text.split(" at line ").next().unwrap_or_default();
                let line = self.line + error.line().saturating_sub(1);
                (line, format!("the JSON breaks off in column {}: {problem}", error.column()))
            }
            None => (self.line, too_long()),
        })
    }
}

/// A list or an object takes a hundred times its text in memory, so they are counted first.
fn parse(record: &str) -> Result<Value, String> {
    if record.matches(['[', '{']).nth(MOST_BRACKETS).is_some() {
        return Err(format!("a game has at most {MOST_BRACKETS} lists and objects"));
    }
    serde_json::from_str(record).map_err(|error| error.to_string())
}

impl Iterator for Games<'_> {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        let is_gap = |c: char| c.is_whitespace() || "[,]`\u{feff}".contains(c);
        self.advance(self.rest.len() - self.rest.trim_start_matches(is_gap).len());
        if self.rest.is_empty() {
            return None;
        }
        let line = self.line;
        let tokens = match self.next_value().map(|record| tokens(&record)) {
            Ok(Ok(tokens)) => tokens.into_iter().map(|token| (line, token)).collect(),
            Ok(Err(error)) => vec![(line, Token::Mistake(error.message))],
            Err((line, problem)) => vec![(line, Token::Mistake(problem))],
        };
        // The site's names are certain here, whatever else the moves' spelling might suggest.
        Some(assemble::entry(line, tokens, &self.defaults, Some(Notation::AbstractPlay)))
    }
}

/// The record as the PGN that says the same.
fn tokens(record: &Value) -> Result<Vec<Token>, Error> {
    let header = &record["header"];
    let start = start(&header["game"])?;
    let (moves, stop) = moves(&record["moves"])?;
    let [first, second] = [0, 1].map(|seat| &header["players"][seat]);
    let date = header["date-start"].as_str().and_then(|time| time.get(.."YYYY-MM-DD".len()));
    let text = |value: &Value| value.as_str().map(str::to_owned);
    let colour = |side| colour(start.game(), side);
    let tags = [
        ("Event", text(&header["event"])),
        ("Site", text(&header["site"]["name"])),
        ("Date", date.map(|date| date.replace('-', "."))),
        ("Round", text(&header["round"])),
        (colour(Side::First), text(&first["name"])),
        (colour(Side::Second), text(&second["name"])),
        // Whoever gave up or ran out of time, the word stands in the next free place.
        ("Result", outcome(first, second).map(|outcome| result_text(Some(outcome)).to_owned())),
        ("Termination", stop.map(|stop| stop.termination().to_owned())),
        ("GameId", text(&header["site"]["gameid"])),
        ("Variant", Some(start.game().to_string())),
        ("FEN", Some(start.to_string())),
    ];
    let tag = |(name, value): (&str, Option<String>)| Some(Token::tag(name, value?));
    Ok(tags.into_iter().filter_map(tag).chain(moves).collect())
}

fn outcome(first: &Value, second: &Value) -> Option<Outcome> {
    let result = |player: &Value| {
        player["result"].as_f64().or_else(|| player["result"].as_str()?.parse().ok())
    };
    Some(match result(first)?.partial_cmp(&result(second)?)? {
        Ordering::Greater => Outcome::Win(Side::First),
        Ordering::Less => Outcome::Win(Side::Second),
        Ordering::Equal => Outcome::Draw,
    })
}

/// The variants are labels for people, so only their key words and numbers are relied on.
fn start(game: &Value) -> Result<Position, Error> {
    let name = game["name"].as_str().map(trim);
    let name = name.ok_or_else(|| Error::notation("the record has no header.game.name"))?;
    let mut setup = match name.parse() {
        Ok(Game::Ataxx) => Setup { game: name.into(), ..Setup::default() },
        Ok(Game::Symple) => Setup { game: name.into(), size: 19, penalty: 8, ..Setup::default() },
        _ => return Err(not_played("game", name)),
    };
    let labels = match &game["variants"] {
        Value::Null => &[][..],
        Value::Array(labels) => labels,
        _ => return Err(Error::notation("header.game.variants is not a list")),
    };
    for label in labels.iter().map(|label| label.as_str().unwrap_or_default()) {
        let has = |word| label.to_ascii_lowercase().contains(word);
        let number = label.split(|c: char| !c.is_ascii_digit()).find_map(|run| run.parse().ok());
        match (setup.penalty != 0, number) {
            (true, Some(penalty @ 1..)) if has("penalty") || has("p-") => setup.penalty = penalty,
            (false, Some(5)) if has("hex") && !has("with") => {
                setup.game = Game::Hexxagon.to_string()
            }
            (false, Some(7)) if has("cross") => setup.position = CROSS.to_owned(),
            (false, Some(7)) if has("square") && !has("with") => {}
            (_, None) if has("default") => {}
            _ => return Err(not_played("variant", label)),
        }
    }
    setup.start()
}

fn not_played(what: &str, name: &str) -> Error {
    Error::setup(format!(
        "Sixfold does not play the {what} {}: of AbstractPlay's games it reads Symple, and Ataxx on the 7x7 and hexagon boards",
        Quoted(name)
    ))
}

/// The moves, and the word that ends them early.
fn moves(rounds: &Value) -> Result<(Vec<Token>, Option<Stop>), Error> {
    let rounds = rounds.as_array().ok_or_else(|| Error::notation("moves is not a list"))?;
    let (mut moves, mut stop) = (Vec::new(), None);
    for (number, round) in (1..).zip(rounds) {
        let refuse = |problem| Error::notation(format!("round {number} of moves {problem}"));
        let seats = round.as_array().ok_or_else(|| refuse("is not a list"))?;
        for (seat, written) in seats.iter().enumerate().filter(|(_, written)| !written.is_null()) {
            let text = written.as_str().or(written["move"].as_str());
            let text: String =
                text.ok_or_else(|| refuse("has no move"))?.split_whitespace().collect();
            match Stop::named(&text) {
                _ if stop.is_some() => return Err(refuse("follows the end of the game")),
                Some(named) => stop = Some(named),
                None if seat != moves.len() % 2 => return Err(refuse("has a move out of turn")),
                None => moves.push(Token::Word(text)),
            }
        }
    }
    Ok((moves, stop))
}
