//! SETUP: which position a command is about.

use std::ffi::OsString;

use sixfold_analysis::Caps;
use sixfold_proto::v1;
use sixfold_rules::Resolved;

use super::file::FileArgs;
use super::words;
use crate::error::refusal;
use crate::output;

/// A position and how it was reached. With nothing given, the Hexxagon start.
#[derive(clap::Args)]
#[command(next_help_heading = "Setup (without any, the Hexxagon start)", about = None)]
pub struct SetupArgs {
    /// Position text, such as "x3o/6/7/8/o7x/8/7/6/x3o x 0 1", or a diagram
    #[arg(help_heading = None::<&str>)]
    position: Option<String>,
    #[command(flatten)]
    file: FileArgs,
    /// Moves to play first, separated by spaces: "c4d3 h4"
    #[arg(long)]
    moves: Option<String>,
    /// The cells of a turn in progress, growth first: "c3 d5" (grow games)
    #[arg(long, value_name = "CELLS")]
    pending: Option<String>,
    #[command(flatten)]
    defaults: DefaultsArgs,
}

/// The options of SETUP that can stand in for what a file leaves out.
#[derive(clap::Args)]
#[command(about = None)]
pub struct DefaultsArgs {
    #[command(flatten)]
    game: GameArgs,
    /// Cells of the start that are out of play: "e4 d5" (flip games)
    #[arg(long, value_name = "CELLS")]
    holes: Option<String>,
    /// How cells and moves are written, in input and output: sixfold or abstractplay
    #[arg(long, value_name = "NAME")]
    notation: Option<String>,
}

/// The game and its options.
#[derive(clap::Args)]
#[command(about = None)]
pub struct GameArgs {
    /// hexxagon, hexsymple, ataxx or symple, where the position does not tell
    #[arg(long)]
    game: Option<String>,
    /// The side to move, where the position does not tell: x, o, w or b
    #[arg(long, value_name = "SIDE")]
    turn: Option<String>,
    /// The base of a hex board, or the side of a square one (grow games)
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    size: Option<u32>,
    /// What each group costs: even, 2 to 12 (grow games)
    #[arg(long, value_name = "P", value_parser = clap::value_parser!(u32).range(1..))]
    penalty: Option<u32>,
    /// The start: open or classic (Hexxagon)
    #[arg(long, value_name = "NAME")]
    layout: Option<String>,
    /// What happens to a side without a move: pass or fill (flip games)
    #[arg(long, value_name = "RULE")]
    blocked: Option<String>,
    /// Which of Black's groups a balance turn grows: any or all (grow games)
    #[arg(long, value_name = "RULE")]
    balance: Option<String>,
}

impl GameArgs {
    /// A setup with these options and nothing else.
    pub fn message(&self) -> v1::Setup {
        v1::Setup {
            game: self.game.clone().unwrap_or_default(),
            turn: self.turn.clone().unwrap_or_default(),
            size: self.size.unwrap_or_default(),
            penalty: self.penalty.unwrap_or_default(),
            layout: self.layout.clone().unwrap_or_default(),
            blocked: self.blocked.clone().unwrap_or_default(),
            balance: self.balance.clone().unwrap_or_default(),
            ..v1::Setup::default()
        }
    }
}

impl DefaultsArgs {
    /// A setup with these options and nothing else.
    pub fn message(&self) -> v1::Setup {
        let holes = words(&self.holes.as_ref().map(|cells| cells.replace(',', " ")));
        v1::Setup {
            holes,
            notation: self.notation.clone().unwrap_or_default(),
            ..self.game.message()
        }
    }
}

impl SetupArgs {
    /// Reads the file, if there is one. The setup is not checked yet.
    pub fn read(&self) -> anyhow::Result<v1::Setup> {
        let position = self.position.clone().unwrap_or_default();
        let mut setup = self.file.read(v1::Setup { position, ..self.defaults.message() })?;
        setup.moves.extend(words(&self.moves));
        setup.pending = words(&self.pending);
        if let Some(assumed) = sixfold_analysis::rules_setup(setup.clone()).assumption() {
            output::note(format_args!("Note: {assumed}."));
        }
        Ok(setup)
    }
}

/// Checks a setup and plays its moves.
pub fn resolve(setup: &v1::Setup) -> anyhow::Result<Resolved> {
    sixfold_analysis::resolve(setup.clone(), &Caps::NONE).map_err(refusal)
}

/// Puts a byte order mark, which readers skip, before a position that begins with a hole, so that it
/// is not taken for an option. Letting POSITION begin with a hyphen instead would turn every
/// mistyped option into a position.
pub fn shield_position(argument: OsString) -> OsString {
    let is_position = |text: &&str| {
        let rows = text.split_whitespace().next().unwrap_or_default();
        let is_board = rows.chars().all(|c| c.is_ascii_digit() || "-/.xobwrXOBW".contains(c));
        text.starts_with('-') && is_board && (rows.contains('/') || text.contains('\n'))
    };
    match argument.to_str().filter(is_position) {
        Some(position) => format!("\u{feff}{position}").into(),
        None => argument,
    }
}
