//! A batch's progress bar, and the summary at its end.

use std::io::IsTerminal;
use std::path::Path;
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressState, ProgressStyle};
use sixfold_batch::{Batch, Reporter, Summary};

use crate::output::{self, counted, grouped, pace, per_second};

const WITHOUT_END: &str = "{spinner} {human_pos} items, {pace}";
const WITH_END: &str = "{wide_bar} {human_pos}/{human_len}, {pace}, {eta} left";

pub struct Progress {
    bar: ProgressBar,
    started: Instant,
    job: OnceLock<String>,
    under_way: OnceLock<()>,
}

impl Progress {
    /// The bar shows only on a terminal, and not among results.
    pub fn new(out: Option<&Path>) -> Self {
        let prints_results = out.is_none_or(|path| path == Path::new("-"));
        let is_crowded = prints_results && std::io::stdout().is_terminal();
        let bar = if is_crowded { ProgressBar::hidden() } else { ProgressBar::no_length() };
        if !bar.is_hidden() {
            bar.set_style(style(WITHOUT_END));
            bar.enable_steady_tick(Duration::from_millis(200));
        }
        Self { bar, started: Instant::now(), job: OnceLock::new(), under_way: OnceLock::new() }
    }

    /// Finds the bar's end. The searches do not wait for it.
    pub fn count(&self, batch: &Batch) {
        if !self.bar.is_hidden() {
            let (batch, bar) = (batch.clone(), self.bar.clone());
            std::thread::spawn(move || batch.count().map(|items| set_end(&bar, items)));
        }
    }

    /// Wipes the bar, and sums up a run that finished.
    pub fn end(&self, summary: Option<&Summary>) {
        self.bar.finish_and_clear();
        let Some(summary) = summary else { return };
        let (elapsed, fresh) = (self.started.elapsed(), summary.items - summary.resumed);
        let (items, refused) = (counted(summary.items, "item"), grouped(summary.refused));
        let pace = pace(fresh as f64 / elapsed.as_secs_f64());
        let nodes = grouped(per_second(summary.nodes, elapsed));
        output::note(match (summary.resumed, fresh) {
            (0, 0) => format!("{items}: the input has none."),
            (0, _) if summary.nodes == 0 => {
                format!("{items}, {refused} refused, in {elapsed:.1?}: {pace}.")
            }
            (0, _) => format!(
                "{items}, {refused} refused, in {elapsed:.1?}: {pace} ({nodes} nodes a second)."
            ),
            (_, 0) => format!("{items}, {refused} refused. The output was complete already."),
            _ => format!(
                "{items}, {refused} refused. This run wrote {} in {elapsed:.1?}: {pace}.",
                grouped(fresh)
            ),
        });
        if summary.engines.len() > 1 {
            let engines: Vec<_> = summary.engines.iter().map(ToString::to_string).collect();
            output::note(format!("The results are from several engines: {}.", engines.join(", ")));
        }
        if let Some(message) = &summary.first_refusal {
            output::note(format!("The first refusal: {message}"));
        }
        if let Some(job) = self.job.get() {
            output::note(format!("To free its room on the queue: sixfold jobs delete {job}"));
        }
    }
}

impl Reporter for Progress {
    fn progress(&self, so_far: &Summary) {
        self.bar.set_position(so_far.items);
        if self.under_way.set(()).is_ok() && so_far.resumed > 0 {
            self.bar.reset_eta();
            self.note(&format!("Resuming after {}.", counted(so_far.resumed, "item")));
        }
    }

    fn submitted(&self, job: &str, items: u64) {
        set_end(&self.bar, items);
        self.note(&format!("Job {} is on the queue.", self.job.get_or_init(|| job.to_owned())));
    }

    fn note(&self, text: &str) {
        self.bar.suspend(|| output::note(text));
    }
}

/// For a run that only submits, and so has no progress to show.
pub struct Notes;

impl Reporter for Notes {
    fn note(&self, text: &str) {
        output::note(text);
    }
}

fn set_end(bar: &ProgressBar, items: u64) {
    bar.set_length(items);
    bar.set_style(style(WITH_END));
}

fn style(template: &str) -> ProgressStyle {
    let pace = |state: &ProgressState, out: &mut dyn std::fmt::Write| {
        let _ = out.write_str(&pace(state.per_sec()));
    };
    // The echo of Ctrl-C pushes the display down, and its top line is then never wiped.
    ProgressStyle::with_template(&format!(" \n{template}"))
        .expect("the template is valid")
        .with_key("pace", pace)
}
