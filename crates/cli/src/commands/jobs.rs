//! `sixfold jobs`

use std::time::{Duration, SystemTime};

use sixfold_batch::{Job, Queue};

use crate::args::QueueArgs;
use crate::exit::BadInput;
use crate::output::{self, grouped};

const EXAMPLES: &str = "\
Examples:
  sixfold jobs --queue nats://127.0.0.1:4222
  sixfold jobs cancel 3f9a --queue nats://127.0.0.1:4222
  sixfold jobs delete 3f9a --queue nats://127.0.0.1:4222";

/// List, cancel and delete the jobs of a queue
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("queue", |queue| queue.required(true)))]
pub struct Args {
    #[arg(value_enum, default_value_t = Action::List)]
    action: Action,
    /// Jobs, by their ids or the first characters of them
    #[arg(value_name = "JOB", required_if_eq_any = [("action", "cancel"), ("action", "delete")])]
    ids: Vec<String>,
    /// List one JSON object a job
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    queue: QueueArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Action {
    /// Show each job's progress
    List,
    /// Stop the work and keep the results. The batch command takes it up again
    Cancel,
    /// Stop the work and remove the results
    Delete,
}

#[tokio::main(flavor = "current_thread")]
pub async fn run(args: Args) -> anyhow::Result<()> {
    let queue = Queue::connect(&args.queue.config()).await?;
    for id in &args.ids {
        match args.action {
            Action::List => {}
            Action::Cancel => output::note(format!("Cancelled job {}.", queue.cancel(id).await?)),
            Action::Delete => output::note(format!("Deleted job {}.", queue.delete(id).await?)),
        }
    }
    match args.action {
        Action::List => list(queue.jobs().await?, &args),
        Action::Cancel | Action::Delete => Ok(()),
    }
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
        job.id.clone(),
        format!("{:?}", job.state).to_lowercase(),
        format!("{percent}%"),
        grouped(job.items),
        age.split(' ').next().unwrap_or_default().to_owned(),
        // Other people chose these, and a terminal would obey their control characters.
        job.engine.escape_debug().to_string(),
        job.name.escape_debug().to_string(),
    ]
}
