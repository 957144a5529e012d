//! `sixfold review`

mod graph;
mod judge;
mod table;

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Context;
use sixfold_analysis::{Caps, record_message, write_record};
use sixfold_proto::v1::review_game_response::Item;
use sixfold_proto::v1::{self, ReviewGameRequest, ReviewGameResponse, WriteRecordRequest};
use sixfold_rules::Setup;
use sixfold_rules::record::{self, Record};

use self::judge::{Judge, Review};
use crate::args::{GameArgs, LimitsArgs, ServerArgs};
use crate::exit::{BadInput, refusal};
use crate::input;
use crate::output::{self, counted};

const MOST_BYTES: usize = 64 << 20;

const EXAMPLES: &str = "\
Examples:
  sixfold review game.pgn --time 200ms
  sixfold review match.pgn --nodes 100k --output annotated.pgn
  echo \"a2 a4 a1c3 b6\" | sixfold review - --game hexxagon --json

The limits are for each turn. Where the best move was not played, as much again goes into comparing \
the two. Chances and leads are the first player's (x or White); losses are the mover's.";

/// Judge every turn of each game in a record
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// PGN, a list of moves or CodeCup lines, or - for stdin
    file: PathBuf,
    /// Review only this game of a record that holds several
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    game_number: Option<u32>,
    /// Also write the games to this file, as annotated PGN
    #[arg(long, short, value_name = "PATH")]
    output: Option<PathBuf>,
    /// Print ReviewGameResponse messages as JSON: a line for each turn, then a summary for each game
    #[arg(long)]
    json: bool,
    #[command(flatten, next_help_heading = "Defaults for what the record leaves out")]
    defaults: GameArgs,
    #[command(flatten)]
    limits: LimitsArgs,
    #[command(flatten)]
    server: ServerArgs,
}

#[tokio::main(flavor = "current_thread")]
pub async fn run(args: Args) -> anyhow::Result<()> {
    let (text, name) = (input::read_text(&args.file, MOST_BYTES)?, input::name(&args.file));
    let judge = Judge::new(args.server.client()?)?;
    let mut annotated = args.output.as_ref().map(|path| create(path, &args.file)).transpose()?;
    let games = (1..).zip(record::read(&text, &args.defaults()));
    let (mut seen, mut refused) = (0, 0);
    for (number, entry) in games.filter(|&(number, _)| args.wants(number)) {
        seen += 1;
        match entry.record {
            Ok(game) => args.review(&judge, number, &game, annotated.as_mut()).await?,
            Err(error) => {
                refused += 1;
                output::error(format_args!("{name}, game {number}, {error}"));
            }
        }
    }
    let problem = match (seen, refused, args.game_number) {
        (0, _, None) => format!("{name} holds no game"),
        (0, _, Some(number)) => format!("{name} has no game {number}"),
        (_, 1.., _) => format!("{refused} of {} could not be read", counted(seen, "game")),
        _ => return Ok(()),
    };
    Err(BadInput(problem).into())
}

impl Args {
    fn wants(&self, number: u32) -> bool {
        self.game_number.is_none_or(|wanted| wanted == number)
    }

    fn defaults(&self) -> Setup {
        sixfold_analysis::rules_setup(self.defaults.message())
    }

    async fn review(
        &self,
        judge: &Judge,
        number: u32,
        game: &Record,
        annotated: Option<&mut File>,
    ) -> anyhow::Result<()> {
        let message = record_message(game);
        let start = message.start.clone().unwrap_or_default();
        let setup = Some(v1::Setup { moves: message.main_line.clone(), ..start });
        let request = ReviewGameRequest { setup, limits: Some(self.limits.message()) };
        let review = judge.review(number, request).await.context(format!("game {number}"))?;
        if let Some(file) = annotated {
            let games = vec![v1::Record { review: review.turns.clone(), ..message }];
            let written =
                write_record(WriteRecordRequest { games }, &Caps::NONE).map_err(refusal)?;
            writeln!(file, "{}", written.text).context("cannot write the annotated PGN")?;
        }
        if self.json {
            print_json(review)
        } else {
            output::line(table::report(number, game, &review))
        }
    }
}

fn print_json(Review { turns, summary }: Review) -> anyhow::Result<()> {
    let mut items = turns.into_iter().map(Item::Turn).chain([Item::Summary(summary)]);
    items.try_for_each(|item| output::json(&ReviewGameResponse { item: Some(item) }))
}

/// Writing over the input would lose its games if the review stopped halfway.
fn create(path: &Path, input: &Path) -> Result<File, BadInput> {
    if fs::canonicalize(path).is_ok_and(|path| fs::canonicalize(input).is_ok_and(|it| it == path)) {
        return Err(BadInput("--output must not be the file that is reviewed".to_owned()));
    }
    File::create(path)
        .map_err(|error| BadInput(format!("cannot write {}: {error}", path.display())))
}
