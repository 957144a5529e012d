//! Both ends of the protocols that engines and match runners speak: [`universal`] for UAI and UGI,
//! and [`codecup`]. Lines go in and commands come out. The caller has the pipes and the threads, and
//! runs the searches.
//!
//! ```
//! use sixfold_protocols::universal::{self, Action, Session};
//! use sixfold_rules::Setup;
//!
//! let mut session = Session::new(Setup::default())?;
//! session.hear("position fen x5o/7/7/7/7/7/o5x x moves g2");
//! let [Action::Search { request, .. }] = &session.hear("go depth 2")[..] else { unreachable!() };
//! let report = sixfold_search::analyze(request, &mut ())?;
//! println!("{}", universal::best_move(&report));
//! # Ok::<(), sixfold_rules::Error>(())
//! ```

pub mod codecup;
mod lines;
pub mod universal;

pub use lines::Lines;
