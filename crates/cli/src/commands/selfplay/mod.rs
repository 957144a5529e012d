//! `sixfold selfplay`

mod files;

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::pin::pin;

use anyhow::Result;
use futures_util::{StreamExt, stream};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use sixfold_proto::v1;
use sixfold_rules::record::Record;
use sixfold_rules::{Resolved, Side};
use sixfold_search::Level;

use self::files::Destination;
use crate::args::{self, LimitsArgs, ServerArgs, SetupArgs};
use crate::backend::Backend;
use crate::error::BadInput;
use crate::output::{self, counted};

/// After so many games in a row that were played before, the start is taken to have no others.
const MOST_REPEATS: u32 = 50;

const EXAMPLES: &str = "\
Examples:
  sixfold selfplay --games 100 --level 6 -o games.pgn
  sixfold selfplay --game hexsymple --size 7 --games 1000 --level 5,6 -o positions.csv
  sixfold selfplay --games 10 --positions | sixfold batch - --nodes 20k --keep-columns

No game is written twice. The same --seed gives the same games, here and on any server.";

/// Let the engine play itself, and write the games or their positions
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// How many games to write
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// The strength, from 1 to 10. Two levels, as in 4,6, take turns at moving first
    #[arg(long, value_name = "N", default_value = "5", value_delimiter = ',')]
    level: Vec<u32>,
    /// Decides the games [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Where to write: games to .pgn, or positions with their results to .csv, .tsv or .jsonl
    /// [default: stdout]
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// Write positions as CSV where the output's name does not tell
    #[arg(long)]
    positions: bool,
    /// Games that are played at once [default: the CPUs that this process may use]
    #[arg(long, value_name = "N", value_parser = args::workers)]
    workers: Option<NonZeroUsize>,
    #[command(flatten)]
    setup: SetupArgs,
    #[command(flatten, next_help_heading = "Limits (caps on the level's own budget)")]
    limits: LimitsArgs,
    #[command(flatten)]
    server: ServerArgs,
}

#[tokio::main(flavor = "current_thread")]
pub async fn run(args: Args) -> Result<()> {
    let (opening, levels) = (args.opening()?, args.levels()?);
    let destination = Destination::new(args.output.as_deref(), args.positions)?;
    let workers = args.workers.map_or_else(std::thread::available_parallelism, Ok)?;
    let at_once = args.games.min(workers.get() as u64) as usize;
    let backend = args.server.backend(Some(workers))?;
    let players = Players { backend, opening, levels, limits: args.limits.message() };
    let seed = args.seed.unwrap_or_else(|| fastrand::u64(..1 << 32));
    let mut seeds = fastrand::Rng::with_seed(seed);
    let games = stream::iter(0..).map(|number| players.play(number, seeds.u64(..)));
    let mut games = pin!(games.buffered(at_once).peekable());
    // A refused request must not cost the user the file that was there.
    if let Some(Err(refusal)) = games.as_mut().next_if(Result::is_err).await {
        return Err(refusal);
    }
    let mut file = destination.create()?;
    let (progress, mut seen) = (progress_bar(args.games)?, Seen::default());
    while seen.count() < args.games
        && let Some(game) = games.next().await.transpose()?
    {
        if seen.is_new(&game)? {
            progress.suspend(|| file.add(seen.count(), game, players.opening.main_line().len()))?;
            progress.inc(1);
        }
    }
    drop(progress);
    output::note(format_args!("{}, with --seed {seed}.", counted(args.games, "game")));
    Ok(())
}

impl Args {
    fn opening(&self) -> Result<Record> {
        let Resolved { start, moves, position, pending, .. } = args::resolve(&self.setup.read()?)?;
        if !pending.is_empty() || position.ending().is_some() {
            let problem = "games begin between two turns of a game that is not over";
            return Err(BadInput(problem.to_owned()).into());
        }
        let mut record = Record::new(start);
        moves.iter().try_for_each(|chosen| record.push(chosen, ""))?;
        Ok(record)
    }

    fn levels(&self) -> Result<[Level; 2]> {
        match self.level[..] {
            [both] => Ok([Level::new(both)?; 2]),
            [one, other] => Ok([Level::new(one)?, Level::new(other)?]),
            _ => Err(BadInput("--level takes one level or two".to_owned()).into()),
        }
    }
}

struct Players {
    backend: Backend,
    opening: Record,
    levels: [Level; 2],
    limits: v1::Limits,
}

impl Players {
    async fn play(&self, number: usize, seed: u64) -> Result<Record> {
        let level = |side: Side| self.levels[(side.index() + number) % 2].number();
        let mut game = self.opening.clone();
        for side in Side::BOTH {
            game.set_player(side, &format!("Sixfold level {}", level(side)));
        }
        while game.end().ending().is_none() {
            let request = v1::ChooseMoveRequest {
                setup: Some(sixfold_analysis::setup_at(game.end())),
                level: level(game.end().turn()),
                seed: Some(seed),
                limits: Some(self.limits),
                clock: None,
            };
            let chosen = game.end().parse_move(&self.backend.choose_move(request).await?.r#move)?;
            game.push(&chosen, "")?;
        }
        Ok(game)
    }
}

/// The games so far, by their hashes.
#[derive(Default)]
struct Seen {
    hasher: RandomState,
    hashes: HashSet<u64>,
    repeats: u32,
}

impl Seen {
    fn count(&self) -> u64 {
        self.hashes.len() as u64
    }

    fn is_new(&mut self, game: &Record) -> Result<bool, BadInput> {
        let is_new = self.hashes.insert(self.hasher.hash_one(game.main_line()));
        self.repeats = if is_new { 0 } else { self.repeats + 1 };
        if self.repeats < MOST_REPEATS {
            return Ok(is_new);
        }
        let games = counted(self.count(), "different game");
        Err(BadInput(format!("this start gave only {games}: try a lower level or a larger board")))
    }
}

fn progress_bar(games: u64) -> Result<ProgressBar> {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} games, {eta} left")?;
    Ok(ProgressBar::new(games).with_style(style).with_finish(ProgressFinish::AndClear))
}
