//! Searching on a thread of its own, so that `stop` and `isready` are heard meanwhile.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Instant;

use anyhow::{Result, anyhow};
use sixfold_protocols::universal;
use sixfold_rules::Side;
use sixfold_search::{Engine, Observer, Report, Request};

use crate::output;

/// As much as a main thread has.
const STACK_BYTES: usize = 8 << 20;

/// An engine and the search that it may be running.
#[derive(Default)]
pub struct Searcher {
    engine: Arc<Mutex<Engine>>,
    running: Option<Running>,
}

struct Running {
    thread: JoinHandle<Result<()>>,
    stop: Arc<AtomicBool>,
    infinite: bool,
}

impl Searcher {
    /// Starts a search that prints `info` lines and then `bestmove`.
    pub fn start(&mut self, mut request: Request, infinite: bool) -> Result<()> {
        self.finish()?;
        let stop = Arc::new(AtomicBool::new(false));
        let mut printer = Printer { mover: request.position.turn(), stop: Arc::clone(&stop) };
        let (engine, asked) = (Arc::clone(&self.engine), Instant::now());
        let thread = thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
            // On a busy machine, a new thread can wait many milliseconds for its first turn.
            request.limits.time =
                request.limits.time.map(|time| time.saturating_sub(asked.elapsed()));
            let report = lock(&engine).analyze(&request, &mut printer)?;
            printer.snapshot(&report);
            while infinite && !printer.should_stop() {
                thread::park();
            }
            output::line(universal::best_move(&report))
        })?;
        self.running = Some(Running { thread, stop, infinite });
        Ok(())
    }

    /// Ends the search now. Its move is printed by the time this returns.
    pub fn stop(&mut self) -> Result<()> {
        self.join(true)
    }

    /// Lets the search reach its limits, or stops it if it has none.
    pub fn finish(&mut self) -> Result<()> {
        self.join(false)
    }

    /// The engine, once it is free.
    pub fn engine(&mut self) -> Result<MutexGuard<'_, Engine>> {
        self.finish()?;
        Ok(lock(&self.engine))
    }

    /// Takes a new engine, which keeps so much between searches.
    pub fn replace_engine(&mut self, megabytes: usize) -> Result<()> {
        let mut engine = self.engine()?;
        *engine = Engine::new();
        engine.set_hash(megabytes);
        Ok(())
    }

    fn join(&mut self, at_once: bool) -> Result<()> {
        let Some(Running { thread, stop, infinite }) = self.running.take() else { return Ok(()) };
        if at_once || infinite {
            stop.store(true, Ordering::Relaxed);
            thread.thread().unpark();
        }
        thread.join().map_err(|_| anyhow!("the search failed"))?
    }
}

fn lock(engine: &Mutex<Engine>) -> MutexGuard<'_, Engine> {
    engine.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Prints a search's findings, and stops it when nobody reads them.
struct Printer {
    mover: Side,
    stop: Arc<AtomicBool>,
}

impl Observer for Printer {
    fn should_stop(&mut self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }

    fn snapshot(&mut self, report: &Report) {
        for line in universal::info(report, self.mover) {
            if output::line(line).is_err() {
                self.stop.store(true, Ordering::Relaxed);
            }
        }
    }
}
