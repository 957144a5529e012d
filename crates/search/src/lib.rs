//! Engines for Hexxagon, Hexsymple, Ataxx and Symple: a position and limits in, lines out.
//!
//! ```
//! use sixfold_rules::{Game, Position};
//! use sixfold_search::{Limits, Request, analyze};
//!
//! let request = Request { limits: Limits::nodes(10_000), ..Request::new(Position::start(Game::Hexxagon)) };
//! let report = analyze(&request, &mut ())?;
//! println!("{} wins {:.0}%", report.lines[0].moves[0], 100.0 * report.evaluation.first_win);
//! # Ok::<(), sixfold_rules::Error>(())
//! ```
//!
//! With one thread and a node or depth limit, a request gives the same report on every machine.
//!
//! Later releases may add fields to what a caller fills in, so end its literal with `..`, as above.
//! [`flip::training`] and [`grow`] are for those who train weights, and follow the engines' design.

mod bench;
mod budget;
mod clock;
mod engine;
mod evaluation;
mod explanation;
pub mod flip;
pub mod grow;
mod handicap;
mod level;
mod limits;
mod observer;
mod option_error;
mod report;
mod request;

pub use bench::bench_requests;
pub use clock::Clock;
pub use engine::Engine;
pub use evaluation::{Evaluation, Line};
pub use explanation::{Explanation, FlipExplanation, GrowExplanation, UnstableCell};
pub use level::{Choice, Level, MoveRequest};
pub use limits::Limits;
pub use observer::Observer;
pub use option_error::OptionError;
pub use report::{Report, StopReason};
pub use request::Request;
use sixfold_rules::Error;

/// Names the search and its weights. It changes whenever an answer may change.
pub const ENGINE: &str = "sixfold-0.1.0-15";

/// Analyses a position with search state of its own. [`Engine::analyze`] has the details.
pub fn analyze(request: &Request, observer: &mut dyn Observer) -> Result<Report, Error> {
    Engine::new().analyze(request, observer)
}

/// Chooses a move with search state of its own. [`Engine::choose_move`] has the details.
///
/// ```
/// use sixfold_rules::{Game, Position};
/// use sixfold_search::{Level, MoveRequest, choose_move};
///
/// let (mut position, level, seed) = (Position::start(Game::Hexxagon), Level::new(2)?, 7);
/// while position.ending().is_none() {
///     let choice = choose_move(&MoveRequest::new(position.clone(), level, seed), &mut ())?;
///     position.play(&choice.chosen)?;
/// }
/// # Ok::<(), sixfold_rules::Error>(())
/// ```
pub fn choose_move(request: &MoveRequest, observer: &mut dyn Observer) -> Result<Choice, Error> {
    Engine::new().choose_move(request, observer)
}
