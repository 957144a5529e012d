//! UAI, UGI and CodeCup. The binary's own modules do the reading, between stand-ins for its
//! output and its search thread.
#![no_main]

#[path = "../../../../crates/cli/src/args/nodes.rs"]
mod args;
#[path = "../../../../crates/cli/src/commands/engine/codecup.rs"]
mod codecup;
#[path = "../../../../crates/cli/src/commands/engine/go.rs"]
mod go;
#[path = "../../../../crates/cli/src/lines.rs"]
mod lines;
#[path = "../../../../crates/cli/src/commands/engine/options.rs"]
mod options;
#[path = "../../../../crates/cli/src/commands/engine/session.rs"]
mod session;
mod stand_ins;

use clap::{Args, Command, FromArgMatches};
use sixfold_fuzz::game_and_text;

use crate::lines::Lines;
use crate::stand_ins::{exit, output, searcher};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((choice, input)) = bytes.split_at_checked(1) else { return };
    let (setup, _) = game_and_text(choice).unwrap();
    session::Session::new(setup.clone()).unwrap().serve(Lines::new(input)).unwrap();

    let command = codecup::Args::augment_args(Command::new("engine"));
    let matches = command.get_matches_from(["engine", "--codecup", "--nodes", "1"]);
    let args = codecup::Args::from_arg_matches(&matches).unwrap();
    if let Err(error) = codecup::play(&args, setup, Lines::new(input)) {
        output::line(format_args!("{error:#}")).unwrap();
    }
});
