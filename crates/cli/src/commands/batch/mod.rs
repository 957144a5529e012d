//! `sixfold batch`

mod progress;

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::ArgGroup;
use sixfold_batch::{Batch, Error, Format, Place, Queue, Summary};
use sixfold_proto::v1::{AnalyzeRequest, Options};

use self::progress::Notes;
pub use self::progress::Progress;
use crate::args::{self, DefaultsArgs, LimitsArgs, QueueArgs, ServerArgs};
use crate::error::{BadInput, SomeRefused, refusal};
use crate::{daemon, output};

/// Long enough for a restart or an election. The first contact fails much sooner.
pub const PATIENCE_UNDER_WAY: Duration = Duration::from_secs(120);

const EXAMPLES: &str = "\
Examples:
  sixfold batch book.txt -o book.jsonl --nodes 20k
  sixfold batch games.pgn -o games.csv --nodes 100k --server a.example:50051,b.example:50051
  sixfold batch big.csv -o big.jsonl --nodes 1M --queue nats://127.0.0.1:4222
  sixfold batch big.csv --nodes 1M --server https://sixfold.example --detach
  head -n 100 book.txt | sixfold batch - --depth 6 | jq -r .analysis.bestMove

If a run is cut short, the same command resumes it. To start over, delete the output.
Exit status 3 means that every item was written, but some of them are errors.";

/// Evaluate a file of positions, here, on servers or through a queue
#[derive(clap::Args)]
// A variable that is set for `jobs` must not send a local batch away.
#[command(after_help = EXAMPLES, mut_arg("queue", |queue| queue.conflicts_with("server").env(None)))]
#[command(group = ArgGroup::new("elsewhere").args(["server", "queue"]))]
pub struct Args {
    /// Lines of FEN or EPD, JSON Lines, CSV, TSV, PGN or AbstractPlay's JSON; - for stdin
    file: PathBuf,
    /// Where the results go: .csv, .tsv or .jsonl, with or without .gz [default: stdout]
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// Report this many different first moves
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    lines: u32,
    /// Add an explanation to each result
    #[arg(long)]
    explain: bool,
    /// Make another, equally valid search of each position. 0 is the usual one
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Carry your own columns to the output: all, or those named. Positions of a record get
    /// game_number, ply, played and result
    #[arg(long, value_name = "NAMES", num_args = 0..=1, require_equals = true, value_delimiter = ',')]
    keep_columns: Option<Vec<String>>,
    /// Read FILE as text, epd, jsonl, csv, tsv, pgn or abstractplay [default: what its first lines suggest]
    #[arg(long)]
    format: Option<Format>,
    /// Local searches that run at once [default: the CPUs that this process may use]
    #[arg(long, value_name = "N", value_parser = args::workers, conflicts_with_all = ["server", "queue"])]
    workers: Option<NonZeroUsize>,
    /// With --server: chunks that are out at once. Each is about a second's work for one core
    #[arg(long, value_name = "N", default_value = "16", value_parser = args::workers)]
    streams: NonZeroUsize,
    /// The most items in a chunk [default: 512]
    #[arg(long, value_name = "N")]
    chunk_size: Option<NonZeroUsize>,
    /// With --server or --queue: submit a job, print its id and leave. `jobs fetch` collects it
    #[arg(long, requires = "elsewhere")]
    detach: bool,
    /// Refuse to put results of different engine versions together, as after an upgrade
    #[arg(long)]
    one_engine: bool,
    #[command(flatten)]
    limits: LimitsArgs,
    #[command(flatten, next_help_heading = "Defaults for what the file leaves out")]
    defaults: DefaultsArgs,
    #[command(flatten)]
    server: ServerArgs,
    #[command(flatten)]
    queue: QueueArgs,
}

// This thread writes the output; the other keeps connections alive meanwhile.
#[tokio::main(worker_threads = 1)]
pub async fn run(args: Args) -> anyhow::Result<()> {
    let batch = args.batch()?;
    if args.detach {
        return detach(batch, &args).await;
    }
    let place = args.place().await?;
    let (out, progress) = (args.output.as_deref(), Progress::new(args.output.as_deref()));
    progress.count(&batch);
    let ending = batch.run(&place, out, &progress, daemon::shutdown_signal()?).await;
    conclude(ending, &progress, out)
}

async fn detach(batch: Batch, args: &Args) -> anyhow::Result<()> {
    let job = match args.server.client()? {
        Some(_) if args.one_engine => {
            let problem = "--one-engine cannot be kept for a job that a server looks after";
            return Err(BadInput(problem.into()).into());
        }
        Some(client) => {
            client.list_games().await.map_err(refusal)?;
            batch.upload(&client.with_patience(args.patience()), &Notes).await?
        }
        None => batch.submit(&args.queue().await?, &Notes).await?,
    };
    let (id, done, chunks) = (&job.id, job.chunks_done, output::counted(job.chunks, "chunk"));
    let host = if args.queue.is_given() { "--queue" } else { "--server" };
    let out = args.output.as_deref().unwrap_or(Path::new("FILE")).display();
    output::note(format!(
        "{done} of {chunks} done. To collect: sixfold jobs fetch {id} -o {out} {host} URL"
    ));
    job.problem.iter().for_each(|problem| output::note(format!("Waiting: {problem}.")));
    output::line(sixfold_text::printable(id))
}

/// Sums up a run that wrote to `out`, and gives its ending an exit status.
pub fn conclude(
    ending: Result<Summary, Error>,
    progress: &Progress,
    out: Option<&Path>,
) -> anyhow::Result<()> {
    progress.end(ending.as_ref().ok());
    match ending {
        Ok(summary) if summary.refused > 0 => Err(SomeRefused.into()),
        Ok(_) => Ok(()),
        Err(Error::Write { cause, .. }) if cause.kind() == std::io::ErrorKind::BrokenPipe => Ok(()),
        Err(error @ Error::Usage(_)) => Err(error.into()),
        Err(error) if out.is_some_and(Path::is_file) => {
            anyhow::bail!("{error}. What is written is kept: the same command resumes.")
        }
        Err(error) => Err(error.into()),
    }
}

impl Args {
    fn batch(&self) -> Result<Batch, Error> {
        let defaults = AnalyzeRequest {
            setup: Some(self.defaults.message()),
            limits: Some(self.limits.message()),
            options: Some(Options {
                lines: self.lines,
                explain: self.explain,
                seed: self.seed,
                ..Options::default()
            }),
        };
        let mut batch = Batch::open(&self.file, defaults)?;
        self.format.into_iter().for_each(|format| batch.set_format(format));
        self.chunk_size.into_iter().for_each(|items| batch.set_chunk_size(items));
        self.keep_columns.iter().for_each(|names| batch.keep_columns(names.clone()));
        if self.one_engine {
            batch.require_one_engine();
        }
        Ok(batch)
    }

    fn patience(&self) -> Duration {
        self.server.retry_for.unwrap_or(PATIENCE_UNDER_WAY)
    }

    async fn place(&self) -> anyhow::Result<Place> {
        if self.queue.is_given() {
            return Ok(Place::Queue(self.queue().await?));
        }
        Ok(self.server.backend(self.workers)?.into_place(self.streams, self.patience()))
    }

    async fn queue(&self) -> Result<Queue, Error> {
        let mut config = self.queue.config();
        config.patience = self.server.retry_for.unwrap_or(config.patience);
        Ok(Queue::connect(&config).await?.with_patience(self.patience()))
    }
}
