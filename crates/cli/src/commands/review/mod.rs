//! `sixfold review`

mod files;
mod graph;
mod table;

use std::path::PathBuf;

use anyhow::Context;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use sixfold_analysis::{record_message, review_renamer};
use sixfold_proto::v1::review_game_response::Item;
use sixfold_proto::v1::{self, ReviewGameRequest, ReviewGameResponse};
use sixfold_rules::Setup;
use sixfold_rules::formats::{Format, READABLE};
use sixfold_rules::record::{self, Record};

use self::files::ReviewFile;
use crate::args::{DefaultsArgs, LimitsArgs, ServerArgs};
use crate::backend::{Backend, Review};
use crate::error::BadInput;
use crate::output::{self, counted};
use crate::{input, lesson};

const MOST_BYTES: usize = 64 << 20;

const EXAMPLES: &str = "\
Examples:
  sixfold review game.pgn --time 200ms
  sixfold review match.pgn --nodes 100k --output annotated.pgn
  sixfold review game.pgn --output turns.csv
  sixfold review game.pgn --ply 23
  echo \"a2 a4 a1c3 b6\" | sixfold review - --game hexxagon --json

The limits are for each turn's first pass. A turn that might be a fault gets three to five times as \
much again. Chances and leads are the first player's (x or White); losses are the mover's.";

/// Judge every turn of each game in a record
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// PGN, a list of moves, CodeCup lines or AbstractPlay's JSON, or - for stdin
    file: PathBuf,
    /// Review only this game of a record that holds several
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    game_number: Option<u32>,
    /// Look deeply at this turn alone, and draw it
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    ply: Option<u32>,
    /// Make another, equally valid review. 0 is the usual one
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Also write this file: a table of turns if it ends in .csv or .tsv, and else annotated PGN
    #[arg(long, short, value_name = "PATH")]
    output: Option<PathBuf>,
    /// Write no glyphs such as $2, at which python-ataxx drops a game. The comments say as much
    #[arg(long, requires = "output")]
    no_glyphs: bool,
    /// Print ReviewGameResponse messages as JSON: a line for each turn, then a summary for each game
    #[arg(long)]
    json: bool,
    #[command(flatten, next_help_heading = "Defaults for what the record leaves out")]
    defaults: DefaultsArgs,
    #[command(flatten)]
    limits: LimitsArgs,
    #[command(flatten)]
    server: ServerArgs,
}

#[tokio::main(flavor = "current_thread")]
pub async fn run(args: Args) -> anyhow::Result<()> {
    let (text, name) =
        (input::read_text(&args.file, MOST_BYTES, READABLE)?, input::name(&args.file));
    check_is_record(&text, &name)?;
    let backend = args.server.backend(None)?;
    let create = |path: &PathBuf| ReviewFile::create(path, &args.file, !args.no_glyphs);
    let mut file = args.output.as_ref().map(create).transpose()?;
    let games = (1..).zip(record::read(&text, &args.defaults()));
    let (mut seen, mut refused) = (0, 0);
    for (number, entry) in games.filter(|&(number, _)| args.wants(number)) {
        seen += 1;
        for note in &entry.notes {
            output::note(format_args!("Note on {name}, game {number}: {note}."));
        }
        match entry.record {
            Ok(game) => args.review(&backend, number, &game, file.as_mut()).await?,
            Err(error) => {
                refused += 1;
                output::error(format_args!("{name}, game {number}, {error}"));
            }
        }
    }
    let problem = match (seen, refused, args.game_number) {
        (0, _, None) => format!("{name} holds no game. Sixfold reads {READABLE}"),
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
        backend: &Backend,
        number: u32,
        game: &Record,
        file: Option<&mut ReviewFile>,
    ) -> anyhow::Result<()> {
        let message = record_message(game);
        let start = message.start.clone().unwrap_or_default();
        let request = ReviewGameRequest {
            setup: Some(v1::Setup { moves: message.main_line.clone(), ..start }),
            limits: Some(self.limits.message()),
            seed: self.seed,
            ply: self.ply.unwrap_or_default(),
            ..ReviewGameRequest::default()
        };
        let progress = progress_bar(number, self.ply.map_or(message.main_line.len(), |_| 1))?;
        let review = backend.review(request, move |ply| progress.set_position(ply.into()));
        let mut review = review.await.context(format!("game {number}"))?;
        let annotated = v1::Record { review: review.turns.clone(), ..message };
        let notation = self.defaults().notation.parse().unwrap_or_default();
        review.turns.iter_mut().for_each(review_renamer(game.start().clone(), notation));
        if let Some(file) = file {
            file.add(number, annotated, &review).context("cannot write --output")?;
        }
        match &review.turns[..] {
            _ if self.json => print_json(review),
            [turn] if self.ply.is_some() => {
                output::line(lesson::draw(game.start(), turn, notation)?)
            }
            _ => output::line(table::report(number, game, &review)),
        }
    }
}

fn progress_bar(number: u32, turns: usize) -> anyhow::Result<ProgressBar> {
    let style =
        ProgressStyle::with_template("Game {prefix} {bar:30} {pos}/{len} turns, {eta} left")?;
    let progress = ProgressBar::new(turns as u64).with_style(style);
    Ok(progress.with_prefix(number.to_string()).with_finish(ProgressFinish::AndClear))
}

/// A text that is neither a record nor a position is left to the reader of records to refuse.
fn check_is_record(text: &str, name: &str) -> anyhow::Result<()> {
    let is_position = match Format::of(text).context(name.to_owned())? {
        Format::Position => !text.trim().is_empty() && sixfold_rules::is_a_board(text),
        Format::Positions => {
            let problem = format!("{name} lists positions, with no moves to review: try batch");
            return Err(BadInput(problem).into());
        }
        format => format.is_one_position(),
    };
    let problem = format!("{name} is a position, with no moves to review: try analyze --file");
    if is_position { Err(BadInput(problem).into()) } else { Ok(()) }
}

fn print_json(Review { turns, summary }: Review) -> anyhow::Result<()> {
    let mut items = turns.into_iter().map(Item::Turn).chain([Item::Summary(summary)]);
    items.try_for_each(|item| output::json(&ReviewGameResponse { item: Some(item), progress: 0 }))
}
