//! How far a review can be trusted, measured on games between middle levels.

mod agreement;
mod planted;

use std::num::NonZeroUsize;
use std::time::Duration;

use anyhow::{Result, bail};
use futures_util::TryStreamExt;
use sixfold_analysis::{Analyst, Capacity, Caps, Deadline};
use sixfold_proto::v1::review_game_response::Item;
use sixfold_proto::v1::{self, TurnReview};
use sixfold_rules::record::Record;
use sixfold_rules::{Family, Game, Move, Position};
use sixfold_search::{Level, Limits, MoveRequest, choose_move};

/// The pairs of levels that play, one after another.
const LEVELS: [[u32; 2]; 4] = [[7, 6], [7, 8], [6, 6], [7, 7]];

/// Measures reviews, on games between levels 6 to 8.
#[derive(clap::Args)]
pub struct Args {
    /// The game, on its usual board.
    game: Game,
    /// The time of a turn's first pass.
    #[arg(long, default_value = "250ms", value_parser = humantime::parse_duration, global = true)]
    time: Duration,
    /// Nodes in place of the time.
    #[arg(long, value_parser = clap::value_parser!(u64).range(1..), global = true)]
    nodes: Option<u64>,
    /// Decides the games.
    #[arg(long, default_value_t = 1, global = true)]
    seed: u64,
    /// Print each case too.
    #[arg(long, global = true)]
    verbose: bool,
    #[command(subcommand)]
    measure: Measure,
}

#[derive(clap::Subcommand)]
enum Measure {
    /// Reviews each game twice: the second time turned round, with another seed and 1.6 times the limit.
    Agreement {
        #[arg(long, default_value_t = 10)]
        games: usize,
    },
    /// Plants random faults, and reviews those that cost 4 points by a search 50 times as long.
    Planted {
        #[arg(long, default_value_t = 50)]
        faults: usize,
        /// Only in turns of several stones, where one has to be named.
        #[arg(long)]
        several: bool,
    },
}

#[tokio::main(flavor = "current_thread")]
pub async fn run(args: &Args) -> Result<()> {
    match args.measure {
        Measure::Agreement { games } => agreement::run(args, games).await,
        Measure::Planted { several: true, .. } if args.game.family() != Family::Grow => {
            bail!("--several is for Hexsymple and Symple")
        }
        Measure::Planted { faults, several } => planted::run(args, faults, several).await,
    }
}

impl Args {
    fn limits(&self, factor: f64) -> Limits {
        match self.nodes {
            Some(nodes) => Limits::nodes((nodes as f64 * factor).ceil() as u64),
            None => Limits::time(self.time.mul_f64(factor)),
        }
    }

    fn games(&self) -> impl Iterator<Item = Result<Record>> {
        let mut random = fastrand::Rng::with_seed(self.seed);
        LEVELS.into_iter().cycle().map(move |levels| {
            let (mut game, seed) = (Record::new(Position::start(self.game)), random.u64(..));
            while game.end().ending().is_none() {
                let level = Level::new(levels[game.end().turn().index()])?;
                let request = MoveRequest::new(game.end().clone(), level, seed);
                game.push(&choose_move(&request, &mut ())?.chosen, "")?;
            }
            Ok(game)
        })
    }
}

async fn review(
    start: &Position,
    moves: &[Move],
    limits: Limits,
    seed: u64,
) -> Result<Vec<TurnReview>> {
    let mut capacity = Capacity::default();
    capacity.workers = NonZeroUsize::MIN;
    let analyst = Analyst::new(capacity, Caps::NONE, &mut Default::default())?;
    let moves = moves.iter().map(Move::to_string).collect();
    let (nodes, time) = (limits.nodes.unwrap_or_default(), limits.time.map(Into::into));
    let request = v1::ReviewGameRequest {
        setup: Some(v1::Setup { moves, ..sixfold_analysis::setup_at(start) }),
        limits: Some(v1::Limits { nodes, time, depth: 0 }),
        seed,
        ..Default::default()
    };
    let replies: Vec<_> = analyst.review(request, Deadline::default())?.try_collect().await?;
    let turn = |reply: v1::ReviewGameResponse| match reply.item? {
        Item::Turn(turn) => Some(turn),
        Item::Summary(_) => None,
    };
    Ok(replies.into_iter().filter_map(turn).collect())
}

/// `3 of 4 (75%)`
fn fraction(outcomes: impl Iterator<Item = bool>) -> String {
    let (hits, all) = outcomes.fold((0, 0), |(hits, all), hit| (hits + u32::from(hit), all + 1));
    format!("{hits} of {all} ({:.0}%)", 100.0 * f64::from(hits) / f64::from(all.max(1)))
}
