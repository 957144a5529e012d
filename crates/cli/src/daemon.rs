//! What long-running commands share: logs, and the signals that end them.

use std::io::{self, IsTerminal, Write};

use sixfold_text::printable_json;
use tracing::level_filters::LevelFilter;
use tracing_appender::non_blocking::{NonBlockingBuilder, WorkerGuard};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::layer::SubscriberExt;
use tracing_subscriber::util::SubscriberInitExt;
use tracing_subscriber::{Layer, fmt};

/// When stderr is this far behind, lines are dropped, so that calls never wait for it.
const BUFFERED_LINES: usize = 4096;

#[derive(clap::Args)]
#[command(next_help_heading = "Logs")]
pub struct LogArgs {
    /// The form of the log on stderr [default: text on a terminal, else json]
    #[arg(long, env = "SIXFOLD_LOG_FORMAT", value_name = "FORMAT")]
    log_format: Option<Format>,
    /// The least that is logged: off, error, warn, info or debug
    #[arg(long, env = "SIXFOLD_LOG_LEVEL", value_name = "LEVEL", default_value = "info")]
    log_level: LevelFilter,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

impl LogArgs {
    /// Starts the log. Dropping the guard flushes it.
    pub fn start(&self) -> WorkerGuard {
        let usual = if io::stderr().is_terminal() { Format::Text } else { Format::Json };
        let format = self.log_format.unwrap_or(usual);
        let sink: Box<dyn Write + Send> = match format {
            Format::Text => Box::new(io::stderr()),
            Format::Json => Box::new(JsonToStderr),
        };
        let (writer, guard) =
            NonBlockingBuilder::default().buffered_lines_limit(BUFFERED_LINES).finish(sink);
        let colour = anstream::AutoStream::choice(&io::stderr()) != anstream::ColorChoice::Never;
        let lines = fmt::layer().with_writer(writer).with_target(false);
        let lines = match format {
            Format::Text => lines.with_ansi(colour).boxed(),
            Format::Json => lines.json().flatten_event(true).with_span_list(false).boxed(),
        };
        // Libraries that talk about every frame could quote a token.
        let libraries = self.log_level.min(LevelFilter::WARN);
        let filter = Targets::new().with_default(libraries).with_target("sixfold", self.log_level);
        tracing_subscriber::registry().with(lines).with(filter).init();
        std::panic::set_hook(Box::new(|panic| {
            tracing::error!(panic = panic.to_string(), "a thread panicked")
        }));
        guard
    }
}

/// Takes whole lines of JSON. They may quote a caller, and JSON leaves some of a terminal's
/// commands unescaped.
struct JsonToStderr;

impl Write for JsonToStderr {
    fn write(&mut self, lines: &[u8]) -> io::Result<usize> {
        let text = String::from_utf8_lossy(lines);
        let safe: String = text.lines().map(|line| printable_json(line) + "\n").collect();
        io::stderr().write_all(safe.as_bytes()).map(|()| lines.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stderr().flush()
    }
}

/// A future for the first SIGTERM or Ctrl-C, which asks for a drain. The second ends the process.
pub fn shutdown_signal() -> io::Result<impl Future<Output = ()>> {
    let mut signals = Signals::listen()?;
    Ok(async move {
        signals.next().await;
        tokio::spawn(async move {
            signals.next().await;
            std::process::exit(1);
        });
    })
}

#[cfg(unix)]
struct Signals([tokio::signal::unix::Signal; 2]);

#[cfg(unix)]
impl Signals {
    fn listen() -> io::Result<Self> {
        use tokio::signal::unix::{SignalKind, signal};
        Ok(Self([signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?]))
    }

    async fn next(&mut self) {
        let [terminate, interrupt] = &mut self.0;
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    }
}

#[cfg(windows)]
struct Signals(tokio::signal::windows::CtrlC);

#[cfg(windows)]
impl Signals {
    fn listen() -> io::Result<Self> {
        tokio::signal::windows::ctrl_c().map(Self)
    }

    async fn next(&mut self) {
        self.0.recv().await;
    }
}
