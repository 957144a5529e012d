//! `sixfold jobs`

use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use clap::ArgGroup;
use sixfold_batch::{Host, Job, Queue};

use super::batch::{PATIENCE_UNDER_WAY, Progress, conclude};
use crate::args::{QueueArgs, ServerArgs};
use crate::daemon;
use crate::error::BadInput;
use crate::output::{self, grouped};

const EXAMPLES: &str = "\
Examples:
  sixfold jobs --server https://sixfold.example
  sixfold jobs fetch 3f9a -o results.csv --server https://sixfold.example
  sixfold jobs cancel 3f9a --queue nats://127.0.0.1:4222
  sixfold jobs delete 3f9a --queue nats://127.0.0.1:4222

If a fetch is cut short, the same command resumes it.";

/// List, fetch, cancel and delete the jobs of a server or a queue
#[derive(clap::Args)]
// With both, the server is asked: the queue may come from a variable.
#[command(after_help = EXAMPLES, group = ArgGroup::new("host").args(["server", "queue"]).multiple(true).required(true))]
#[command(mut_args = |arg| match arg.get_help_heading() {
    Some(heading) if heading.starts_with("Server") => arg.help_heading("Server"),
    _ => arg,
})]
pub struct Args {
    #[arg(value_enum, default_value_t = Action::List)]
    action: Action,
    /// Jobs, by their ids or the first characters of them
    #[arg(value_name = "JOB", required_if_eq_any = [("action", "fetch"), ("action", "cancel"), ("action", "delete")])]
    ids: Vec<String>,
    /// List one JSON object a job
    #[arg(long)]
    json: bool,
    /// Where fetched results go: .csv, .tsv or .jsonl, with or without .gz [default: stdout]
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    #[command(flatten)]
    server: ServerArgs,
    #[command(flatten)]
    queue: QueueArgs,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Action {
    /// Show each job's progress
    List,
    /// Write a job's results, waiting for those that are not ready
    Fetch,
    /// Stop the work and keep the results. The batch command takes it up again
    Cancel,
    /// Stop the work and remove the results
    Delete,
}

// This thread writes the output; the other keeps connections alive meanwhile.
#[tokio::main(worker_threads = 1)]
pub async fn run(args: Args) -> anyhow::Result<()> {
    if args.output.is_some() && args.action != Action::Fetch {
        return Err(BadInput("--output is for `jobs fetch`".into()).into());
    }
    let host = args.host().await?;
    for id in &args.ids {
        match args.action {
            Action::List | Action::Fetch => {}
            Action::Cancel => output::note(format!("Cancelled job {}.", host.cancel(id).await?)),
            Action::Delete => output::note(format!("Deleted job {}.", host.delete(id).await?)),
        }
    }
    match args.action {
        Action::List => list(host.jobs().await?, &args),
        Action::Fetch => fetch(host, &args).await,
        Action::Cancel | Action::Delete => Ok(()),
    }
}

impl Args {
    async fn host(&self) -> anyhow::Result<Host> {
        if let Some(client) = self.server.client()? {
            return Ok(Host::Servers(client));
        }
        let mut config = self.queue.config();
        config.patience = self.server.retry_for.unwrap_or(config.patience);
        Ok(Host::Queue(Queue::connect(&config).await?))
    }
}

async fn fetch(host: Host, args: &Args) -> anyhow::Result<()> {
    let [id] = &args.ids[..] else {
        return Err(BadInput("`jobs fetch` takes one job at a time".into()).into());
    };
    let (out, patience) = (args.output.as_deref(), args.server.retry_for);
    let (progress, stop) = (Progress::new(out), daemon::shutdown_signal()?);
    let ending = host.fetch(id, out, patience.unwrap_or(PATIENCE_UNDER_WAY), &progress, stop).await;
    conclude(ending, &progress, out)
}

fn list(mut jobs: Vec<Job>, args: &Args) -> anyhow::Result<()> {
    if let Some(unknown) =
        args.ids.iter().find(|id| !jobs.iter().any(|job| job.id.starts_with(*id)))
    {
        return Err(BadInput(format!("there is no job {unknown:?}")).into());
    }
    jobs.retain(|job| args.ids.is_empty() || args.ids.iter().any(|id| job.id.starts_with(id)));
    if args.json {
        return jobs.iter().try_for_each(output::json);
    }
    let header = ["JOB", "STATE", "DONE", "ITEMS", "AGE", "ENGINE", "INPUT"].map(String::from);
    for [id, state, done, items, age, engine, name] in
        [header].into_iter().chain(jobs.iter().map(row))
    {
        output::line(format!(
            "{id:<16}  {state:<10} {done:>4} {items:>11} {age:>7}  {engine:<16} {name}"
        ))?;
    }
    for job in &jobs {
        job.problem.iter().for_each(|why| output::note(format!("Job {} waits: {why}.", job.id)));
    }
    Ok(())
}

fn row(job: &Job) -> [String; 7] {
    let percent = (100 * job.chunks_done).checked_div(job.chunks).unwrap_or(100);
    let age = SystemTime::UNIX_EPOCH
        .elapsed()
        .unwrap_or_default()
        .as_secs()
        .saturating_sub(job.submitted);
    let age = humantime::format_duration(Duration::from_secs(age)).to_string();
    [
        job.id.escape_debug().to_string(),
        format!("{:?}", job.state).to_lowercase(),
        format!("{percent}%"),
        grouped(job.items),
        age.split(' ').next().unwrap_or_default().to_owned(),
        // Other people chose these, and a terminal would obey their control characters.
        job.engine.escape_debug().to_string(),
        job.name.escape_debug().to_string(),
    ]
}
