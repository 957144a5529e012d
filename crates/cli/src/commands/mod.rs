//! One module a subcommand, each with its `Args` and its `run`.

mod analyze;
mod batch;
mod bench;
mod completions;
mod engine;
mod jobs;
mod perft;
mod play;
mod review;
mod selfplay;
mod serve;
mod show;
mod worker;

/// The subcommands. Their help is that of their `Args`.
#[derive(clap::Subcommand)]
#[allow(clippy::large_enum_variant, reason = "a process has one")]
pub enum Command {
    Show(show::Args),
    Analyze(analyze::Args),
    Batch(batch::Args),
    Worker(worker::Args),
    Jobs(jobs::Args),
    Perft(perft::Args),
    Play(play::Args),
    Review(review::Args),
    Selfplay(selfplay::Args),
    Serve(serve::Args),
    Engine(engine::Args),
    Bench(bench::Args),
    Completions(completions::Args),
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Show(args) => show::run(args),
            Self::Analyze(args) => analyze::run(args),
            Self::Batch(args) => batch::run(args),
            Self::Worker(args) => worker::run(args),
            Self::Jobs(args) => jobs::run(args),
            Self::Perft(args) => perft::run(args),
            Self::Play(args) => play::run(args),
            Self::Review(args) => review::run(args),
            Self::Selfplay(args) => selfplay::run(args),
            Self::Serve(args) => serve::run(args),
            Self::Engine(args) => engine::run(args),
            Self::Bench(args) => bench::run(args),
            Self::Completions(args) => completions::run(args),
        }
    }
}
