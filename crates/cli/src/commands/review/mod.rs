//! `sixfold review`

mod graph;
mod judge;
mod table;

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Context;
use sixfold_analysis::{Caps, record_message, review_renamer, write_record};
use sixfold_proto::v1::review_game_response::Item;
use sixfold_proto::v1::{self, ReviewGameRequest, ReviewGameResponse, WriteRecordRequest};
use sixfold_rules::Setup;
use sixfold_rules::formats::{Format, READABLE, is_a_board};
use sixfold_rules::record::{self, Record};

use self::judge::{Judge, Review};
use crate::args::{DefaultsArgs, LimitsArgs, ServerArgs};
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
    /// PGN, a list of moves, CodeCup lines or AbstractPlay's JSON, or - for stdin
    file: PathBuf,
    /// Review only this game of a record that holds several
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    game_number: Option<u32>,
    /// Also write the games to this file, as annotated PGN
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
    let judge = Judge::new(args.server.client()?)?;
    let mut annotated = args.output.as_ref().map(|path| create(path, &args.file)).transpose()?;
    let games = (1..).zip(record::read(&text, &args.defaults()));
    let (mut seen, mut refused) = (0, 0);
    for (number, entry) in games.filter(|&(number, _)| args.wants(number)) {
        seen += 1;
        for note in &entry.notes {
            output::note(format_args!("Note on {name}, game {number}: {note}."));
        }
        match entry.record {
            Ok(game) => args.review(&judge, number, &game, annotated.as_mut()).await?,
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
        judge: &Judge,
        number: u32,
        game: &Record,
        annotated: Option<&mut File>,
    ) -> anyhow::Result<()> {
        let message = record_message(game);
        let start = message.start.clone().unwrap_or_default();
        let setup = Some(v1::Setup { moves: message.main_line.clone(), ..start });
        let request = ReviewGameRequest { setup, limits: Some(self.limits.message()) };
        let mut review = judge.review(number, request).await.context(format!("game {number}"))?;
        if let Some(file) = annotated {
            let mut text = pgn(v1::Record { review: review.turns.clone(), ..message })?;
            if self.no_glyphs {
                text = without_glyphs(&text)?;
            }
            writeln!(file, "{text}").context("cannot write the annotated PGN")?;
        }
        let notation = self.defaults().notation.parse().unwrap_or_default();
        review.turns.iter_mut().for_each(review_renamer(game.start().clone(), notation));
        if self.json {
            print_json(review)
        } else {
            output::line(table::report(number, game, &review))
        }
    }
}

/// A text that is neither a record nor a position is left to the reader of records to refuse.
fn check_is_record(text: &str, name: &str) -> anyhow::Result<()> {
    let is_position = match Format::of(text).context(name.to_owned())? {
        Format::Position => !text.trim().is_empty() && is_a_board(text),
        Format::Positions => {
            let problem = format!("{name} lists positions, with no moves to review: try batch");
            return Err(BadInput(problem).into());
        }
        format => format.is_one_position(),
    };
    let problem = format!("{name} is a position, with no moves to review: try analyze --file");
    if is_position { Err(BadInput(problem).into()) } else { Ok(()) }
}

fn pgn(game: v1::Record) -> anyhow::Result<String> {
    let written = write_record(WriteRecordRequest { games: vec![game] }, &Caps::NONE);
    Ok(written.map_err(refusal)?.text)
}

fn without_glyphs(text: &str) -> anyhow::Result<String> {
    let entry = record::read(text, &Setup::default()).next().context("no game was written")?;
    let mut game = record_message(&entry.record?);
    game.moves.iter_mut().for_each(|played| played.glyphs.clear());
    pgn(game)
}

fn print_json(Review { turns, summary }: Review) -> anyhow::Result<()> {
    let mut items = turns.into_iter().map(Item::Turn).chain([Item::Summary(summary)]);
    items.try_for_each(|item| output::json(&ReviewGameResponse { item: Some(item) }))
}

/// Writing over the input would lose its games if the review stopped halfway.
fn create(path: &Path, input: &Path) -> Result<File, BadInput> {
    output::check_pgn_name(path)?;
    if fs::canonicalize(path).is_ok_and(|path| fs::canonicalize(input).is_ok_and(|it| it == path)) {
        return Err(BadInput("--output must not be the file that is reviewed".to_owned()));
    }
    File::create(path)
        .map_err(|error| BadInput(format!("cannot write {}: {error}", path.display())))
}
