//! UAI and UGI: doing what the session asks for.

use std::io;

use anyhow::Result;
use sixfold_protocols::universal::{Action, Session};
use sixfold_rules::Setup;

use super::searcher::Searcher;
use crate::output;

/// Answers commands until `quit` or the end of input. An error means that no answer can be given.
pub fn serve(setup: Setup, lines: impl Iterator<Item = io::Result<String>>) -> Result<()> {
    let (mut session, mut searcher) = (Session::new(setup)?, Searcher::default());
    searcher.replace_engine(session.hash())?;
    for line in lines {
        for action in session.hear(&line?) {
            match action {
                Action::Say(text) => output::line(text)?,
                Action::Search { request, infinite } => searcher.start(*request, infinite)?,
                Action::Stop => searcher.stop()?,
                Action::Finish => searcher.finish()?,
                Action::NewGame => searcher.engine()?.new_game(),
                Action::SetHash(megabytes) => searcher.replace_engine(megabytes)?,
                Action::Quit => return searcher.stop(),
            }
        }
    }
    searcher.finish()
}
