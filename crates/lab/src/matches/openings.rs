//! Where each pair of games starts.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use fastrand::Rng;
use sixfold_rules::{Content, Family, Game, Move, Position, Setup, Side, flip, grow};
use sixfold_search::{Limits, Request, analyze};

use super::settings::{Protocol, Settings};
use crate::files::read_positions;

/// How often random turns are drawn in search of an opening that has not been played.
const DRAWS: usize = 100;
/// How far from a half a side's expected score may be in an even opening.
const EVEN_WITHIN: f64 = 0.05;

#[derive(clap::Args)]
#[group(id = "openings")]
pub struct Args {
    /// hexxagon, hexsymple, ataxx or symple [default: what the position is, or hexxagon]
    #[arg(long)]
    game: Option<String>,
    /// Start from this position text
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, conflicts_with = "book")]
    position: Option<String>,
    /// Start from this file's positions, one a line, in an order that the seed decides
    #[arg(long, value_name = "FILE")]
    book: Option<PathBuf>,
    /// Random turns before the players take over [default: 4 in flip games and 2 in grow games,
    /// or 0 with --book, --position or a CodeCup program]
    #[arg(long, value_name = "N")]
    random_turns: Option<u16>,
    /// Play only openings in which a short search expects each side to score 45% to 55%
    #[arg(long, conflicts_with = "book")]
    even: bool,
    /// Grow games: the board's size. Several, as in 5,7, take turns
    #[arg(long, value_delimiter = ',', value_parser = clap::value_parser!(u32).range(1..))]
    size: Vec<u32>,
    /// Grow games: the cost of a group. Several take turns
    #[arg(long, value_delimiter = ',', value_parser = clap::value_parser!(u32).range(1..))]
    penalty: Vec<u32>,
    /// Hexxagon: open or classic. Several take turns
    #[arg(long, value_delimiter = ',')]
    layout: Vec<String>,
    /// Flip games: pass or fill
    #[arg(long)]
    blocked: Option<String>,
    /// Grow games: any or all
    #[arg(long)]
    balance: Option<String>,
}

impl Args {
    /// A position under each combination of size, penalty and layout.
    fn starts(&self, position: &str) -> Result<Vec<Position>> {
        fn or_default<T: Clone + Default>(values: &[T]) -> Vec<T> {
            if values.is_empty() { vec![T::default()] } else { values.to_vec() }
        }
        let common = Setup {
            game: self.game.clone().unwrap_or_default(),
            position: position.to_owned(),
            blocked: self.blocked.clone().unwrap_or_default(),
            balance: self.balance.clone().unwrap_or_default(),
            ..Setup::default()
        };
        let mut starts = Vec::new();
        for size in or_default(&self.size) {
            for penalty in or_default(&self.penalty) {
                for layout in or_default(&self.layout) {
                    let start = Setup { size, penalty, layout, ..common.clone() }.start()?;
                    ensure!(start.ending().is_none(), "the game is over in this position");
                    starts.push(start);
                }
            }
        }
        Ok(starts)
    }

    fn read_book(&self, path: &Path) -> Result<Vec<Position>> {
        let text = read_positions(path)?;
        let mut book: Vec<Position> = Vec::new();
        for (number, line) in (1..).zip(text.lines()) {
            let entry = line.split('#').next().unwrap_or_default();
            let entry = entry.trim_start_matches('\u{feff}').trim();
            if entry.is_empty() {
                continue;
            }
            let starts = self.starts(entry).with_context(|| format!("line {number}"))?;
            let (game, expected) = (starts[0].game(), book.first().unwrap_or(&starts[0]).game());
            ensure!(game == expected, "line {number} is {game}, but earlier lines are {expected}");
            book.extend(starts);
        }
        ensure!(!book.is_empty(), "it holds no positions");
        Ok(book)
    }
}

/// The start of a pair of games.
#[derive(Clone, Debug)]
pub struct Opening {
    pub position: Position,
    /// For players that choose by chance.
    pub seed: u64,
}

/// An endless, seeded supply of openings.
pub struct Openings {
    starts: Vec<Position>,
    random_turns: u16,
    only_even: bool,
    random: Rng,
    drawn: usize,
    seen: HashSet<String>,
}

impl Openings {
    pub fn new(args: &Args, seed: u64, players: &[Settings]) -> Result<Self> {
        let mut random = Rng::with_seed(seed);
        let starts = match &args.book {
            Some(path) => {
                let mut book =
                    args.read_book(path).with_context(|| format!("the book {path:?}"))?;
                random.shuffle(&mut book);
                book
            }
            None => args.starts(args.position.as_deref().unwrap_or_default())?,
        };
        let has_codecup = players.iter().any(|player| player.protocol() == Some(Protocol::CodeCup));
        let random_turns = args.random_turns.unwrap_or(match starts[0].game().family() {
            _ if has_codecup || args.book.is_some() || args.position.is_some() => 0,
            Family::Flip => 4,
            Family::Grow => 2,
        });
        ensure!(
            !has_codecup || (random_turns == 0 && starts.iter().all(is_empty_grow_board)),
            "a CodeCup program plays symple or hexsymple, and only from the empty board"
        );
        Ok(Self {
            starts,
            random_turns,
            only_even: args.even,
            random,
            drawn: 0,
            seen: HashSet::new(),
        })
    }

    pub fn game(&self) -> Game {
        self.starts[0].game()
    }

    /// The next opening. It repeats an earlier one only when new ones are hard to find.
    pub fn draw(&mut self) -> Result<Opening> {
        let start = &self.starts[self.drawn % self.starts.len()];
        self.drawn += 1;
        let (mut found, mut was_uneven) = (None, false);
        for _ in 0..DRAWS {
            if let Some(position) = after_random_turns(start, self.random_turns, &mut self.random) {
                if self.only_even && !is_even(&position)? {
                    was_uneven = true;
                    continue;
                }
                let is_new = self.seen.insert(position.to_string());
                found = Some(position);
                if is_new {
                    break;
                }
            }
        }
        match found {
            Some(position) => Ok(Opening { position, seed: self.random.u64(..) }),
            None if was_uneven => {
                bail!("{} random turns give no even opening from {start}", self.random_turns)
            }
            None => bail!("{} random turns end the game from {start}", self.random_turns),
        }
    }
}

/// A lopsided opening gives each player one game, and so hides how far apart they are.
fn is_even(position: &Position) -> Result<bool> {
    let limits = Limits::nodes(Limits::default_nodes(position.game()) / 100);
    let request = Request { limits, ..Request::new(position.clone()) };
    let score = analyze(&request, &mut ())?.evaluation.share(Side::First);
    Ok((score - 0.5).abs() <= EVEN_WITHIN)
}

fn is_empty_grow_board(position: &Position) -> bool {
    let is_empty = position.shape().cells().all(|cell| position.content(cell) == Content::Vacant);
    position.game().family() == Family::Grow && position.turn() == Side::First && is_empty
}

/// Plays random turns, and gives the position unless the game is then over.
fn after_random_turns(start: &Position, turns: u16, random: &mut Rng) -> Option<Position> {
    let mut position = start.clone();
    for _ in 0..turns {
        let chosen = match &position {
            Position::Flip(position) => random_flip_move(position, random),
            Position::Grow(position) => random_grow_turn(position, random),
        };
        position.play(&chosen?).ok()?;
    }
    position.ending().is_none().then_some(position)
}

/// Mostly a clone: most moves are jumps, and each early jump puts its side a stone behind.
fn random_flip_move(position: &flip::Position, random: &mut Rng) -> Option<Move> {
    let mut moves = position.legal_moves();
    let is_clone = |chosen: &Move| matches!(chosen, Move::Clone(_));
    if moves.iter().any(is_clone) && random.u8(..4) != 0 {
        moves.retain(is_clone);
    }
    random.choice(moves)
}

/// A placement if there is one, so that the players still decide when growth begins.
fn random_grow_turn(position: &grow::Position, random: &mut Rng) -> Option<Move> {
    let mut turn = position.begin_turn();
    while !turn.is_complete() {
        let placements = turn.placement_cells();
        let cells = if placements.is_empty() { turn.growth_cells() } else { placements };
        turn.step(random.choice(cells.points().collect::<Vec<_>>())?);
    }
    turn.to_move()
}
