//! What is left of training the quick policy of release 0.1.0: its flags are still accepted.

/// Retired, with the quick policy that it trained. The network's learner has taken its place.
#[derive(clap::Args)]
pub struct Arguments {
    #[arg(
        long,
        hide = true,
        action = clap::ArgAction::Append,
        aliases = ["games", "rate", "final-rate", "temperature", "far-share", "rival", "seed"],
    )]
    weights: Vec<String>,
}

pub fn run() {
    eprintln!(
        "warning: the quick policy is retired, so nothing was trained. \
         `sixfold-lab train` trains the network."
    );
}
