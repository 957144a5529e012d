//! `sixfold-lab match`: two players, paired openings, and what the results say.

pub mod ablation;
mod openings;
mod pgn;
mod player;
mod progress;
mod referee;
mod schedule;
mod settings;
mod statistics;
mod summary;
mod tally;

use std::io::{ErrorKind, Write};
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

use openings::Openings;
use pgn::PgnFile;
use progress::Progress;
use referee::Timeouts;
use schedule::Schedule;
use settings::Settings;
use statistics::Sprt;
use summary::Summary;
use tally::Tally;

const HELP: &str = "\
Settings of a player:
  uai=COMMAND, ugi=COMMAND, codecup=COMMAND   A program; without one, our engine in process
  nodes=N, depth=N, time=50ms                 Limits on each move
  clock=10s+100ms                             Time for the game, and gained with each move
  level=N                                     In process: play at a level from 1 to 10
  weights=FILE                                In process: replace the embedded weights
  hash=MB, threads=N, option.NAME=VALUE       Engine options
  name=TEXT                                   The name in the results
A player's own limits, clock or level replace all of those in --each.

Examples:
  sixfold-lab match --each nodes=20000 -a weights=new.bin --sprt 0,10
  sixfold-lab match --game ataxx --each time=50ms -b uai=./zataxx --games 200 --pgn games.pgn
  sixfold-lab match --game hexsymple --penalty 4,10 -a level=5 -b level=4";

/// Plays a match between two engines
#[derive(clap::Args)]
#[command(after_help = HELP)]
pub struct Args {
    /// Settings of player A, from whose side results are given
    #[arg(short, num_args = 1.., value_name = "KEY=VALUE")]
    a: Vec<String>,
    /// Settings of player B
    #[arg(short, num_args = 1.., value_name = "KEY=VALUE")]
    b: Vec<String>,
    /// Settings of both players
    #[arg(long, num_args = 1.., value_name = "KEY=VALUE")]
    each: Vec<String>,
    /// The most games to play, an even number [default: 100, or no limit with --sprt]
    #[arg(long, value_name = "N")]
    games: Option<u64>,
    /// Stop when a sequential test can tell whether A is ELO0 or ELO1 stronger than B
    #[arg(long, value_name = "ELO0,ELO1", allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    /// Stop with the first pair of games that ends after this time
    #[arg(long, value_name = "DURATION", value_parser = humantime::parse_duration)]
    stop_after: Option<Duration>,
    /// How many games are played at once
    #[arg(long, value_name = "N", default_value = "1")]
    concurrency: NonZeroUsize,
    /// Decides the openings and the choices of levels
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Append the games to this file
    #[arg(long, value_name = "FILE")]
    pgn: Option<PathBuf>,
    /// Show what programs are told and what they answer
    #[arg(long)]
    trace: bool,
    #[command(flatten)]
    timeouts: Timeouts,
    #[command(flatten, next_help_heading = "Openings")]
    openings: openings::Args,
}

impl Args {
    fn pairs(&self) -> Result<u64> {
        let Some(games) = self.games else {
            return Ok(if self.sprt.is_some() { u64::MAX } else { 50 });
        };
        ensure!(
            games > 0 && games.is_multiple_of(2),
            "each opening is played with both colours, so --games must be even and at least 2"
        );
        Ok(games / 2)
    }

    fn players(&self) -> Result<[Settings; 2]> {
        Ok([
            Settings::read("A", &self.each, &self.a).context("player A")?,
            Settings::read("B", &self.each, &self.b).context("player B")?,
        ])
    }
}

pub fn run(args: &Args) -> Result<()> {
    let players = args.players()?;
    let mut openings = Openings::new(&args.openings, args.seed, &players)?;
    let (game, names) = (openings.game(), players.each_ref().map(|player| player.name.as_str()));
    let schedule = Schedule {
        players: &players,
        pairs: args.pairs()?,
        concurrency: args.concurrency.get(),
        timeouts: args.timeouts,
        trace: args.trace,
    };
    let mut pgn = args.pgn.as_deref().map(PgnFile::open).transpose()?;
    let (mut tally, mut progress, started) = (Tally::default(), Progress::new(), Instant::now());

    let ended = schedule.play(&mut openings, |pair| {
        tally.add(pair);
        if let Some(pgn) = &mut pgn {
            pgn.append(pair, names)?;
        }
        progress.show(pair, &Summary { tally: &tally, game, names, sprt: args.sprt });
        let decided = args.sprt.is_some_and(|sprt| sprt.verdict(&tally.pairs).is_some());
        let late = args.stop_after.is_some_and(|limit| started.elapsed() >= limit);
        Ok(if decided || late { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
    });

    progress.clear();
    // Games that were played before a failure still count.
    if tally.games() > 0 {
        let summary = Summary { tally: &tally, game, names, sprt: args.sprt };
        match write!(std::io::stdout(), "{summary}") {
            // A reader such as `head` has seen all that it wants.
            Err(error) if error.kind() == ErrorKind::BrokenPipe => {}
            printed => printed.context("cannot print the results")?,
        }
    }
    ended
}
