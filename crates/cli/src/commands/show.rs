//! `sixfold show`
//!
//! Every line under the board has a word in it, so that the whole output reads back as a diagram.

use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use anyhow::Context;
use sixfold_analysis::{Caps, analyze, describe, render};
use sixfold_proto::v1::{self, Ending, Outcome, State, Tally};
use sixfold_rules::{Family, Game, Side};

use crate::args::{self, SetupArgs};
use crate::board::{Board, Mark};
use crate::error::{BadInput, refusal};
use crate::output::{self, counted};

const EXAMPLES: &str = "\
Examples:
  sixfold show --layout classic --moves \"a2 a4\"
  sixfold show \"x5o/7/2-1-2/7/2-1-2/7/o5x x 0 1\" --json
  sixfold show --game hexsymple --size 4 --moves \"b2 f6 f4 b4\" --pending c2
  sixfold show --file diagram.txt --turn o
  sixfold show --moves \"a2 a4\" --marks \"a1c3 e5\" -o board.svg";

/// Draw and describe a position
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Print a State message as JSON
    #[arg(long)]
    json: bool,
    /// Write the board as SVG instead, to a file or to stdout for -
    #[arg(short, long, value_name = "FILE.svg", conflicts_with = "json")]
    output: Option<PathBuf>,
    /// Cells or legal moves to mark in the SVG, separated by spaces: "e5 a1c3"
    #[arg(long, requires = "output")]
    marks: Option<String>,
    /// Show each cell's likely owner in the SVG, as a short search finds it (grow games)
    #[arg(long, requires = "output")]
    ownership: bool,
    #[command(flatten)]
    setup: SetupArgs,
}

const OWNERSHIP_NODES: u64 = 1000;

pub fn run(args: Args) -> anyhow::Result<()> {
    let setup = args.setup.read()?;
    let resolved = args::resolve(&setup)?;
    if let Some(path) = &args.output {
        let ownership = match (args.ownership, resolved.position.game().family()) {
            (false, _) => Vec::new(),
            (true, Family::Grow) => ownership(&setup)?,
            (true, Family::Flip) => {
                return Err(BadInput("--ownership is for grow games".into()).into());
            }
        };
        let marks = args::words(&args.marks);
        return draw(v1::RenderRequest { setup: Some(setup), marks, ownership }, path);
    }
    let state = describe(setup, &Caps::NONE).map_err(refusal)?;
    if args.json {
        return output::json(&state);
    }
    let game = resolved.position.game();
    output::line(
        Board::new(&resolved.position, resolved.notation).mark(resolved.pending, Mark::Pending),
    )?;
    let rule = match game.family() {
        Family::Flip => format!("blocked {}", state.blocked),
        Family::Grow => format!("balance {}", state.balance),
    };
    output::line(format_args!("\nGame:      {game}, {}, {rule}", resolved.position.shape()))?;
    output::line(format_args!("Position:  {}", state.position))?;
    output::line(format_args!("Score:     {}", scores(game, &state)))?;
    what_comes_next(game, &state).into_iter().try_for_each(output::line)
}

fn ownership(setup: &v1::Setup) -> anyhow::Result<Vec<v1::Ownership>> {
    let request = v1::AnalyzeRequest {
        setup: Some(setup.clone()),
        limits: Some(v1::Limits { nodes: OWNERSHIP_NODES, ..Default::default() }),
        options: Some(v1::Options { explain: true, ..Default::default() }),
    };
    let analysis = analyze(request, &AtomicBool::new(false)).map_err(refusal)?;
    Ok(analysis.explanation.unwrap_or_default().ownership)
}

fn draw(request: v1::RenderRequest, path: &Path) -> anyhow::Result<()> {
    if let Some(other) = sixfold_text::promised_format(path).filter(|&format| format != "svg") {
        return Err(BadInput(format!("a board is drawn as SVG, not as .{other}")).into());
    }
    let svg = render(request, &Caps::NONE).map_err(refusal)?.svg;
    if path == Path::new("-") {
        return output::line(svg.trim_end());
    }
    std::fs::write(path, svg).with_context(|| format!("cannot write {}", path.display()))
}

fn scores(game: Game, state: &State) -> String {
    let score = |side, points: i32, tally: Option<Tally>| {
        let (name, tally) = (game.side_name(side), tally.unwrap_or_default());
        let stones = counted(tally.stones().into(), "stone");
        let groups = counted(tally.groups().into(), "group");
        match game.family() {
            Family::Flip => format!("{name} {points}"),
            Family::Grow => format!("{name} {points} ({stones} in {groups})"),
        }
    };
    let first = score(Side::First, state.first_score(), state.first);
    format!("{first}, {}", score(Side::Second, state.second_score(), state.second))
}

fn what_comes_next(game: Game, state: &State) -> Vec<String> {
    if state.result() != Outcome::Unspecified {
        return vec![format!("Game over: {}", result(game, state))];
    }
    if game.family() == Family::Flip {
        return vec![format!("Moves:     {}", state.legal_moves.join(" "))];
    }
    let growth = state.playable.iter().filter(|cell| !state.placements.contains(cell));
    let growth = growth.map(String::as_str).collect::<Vec<_>>().join(" ");
    let whole = if state.complete { "a whole turn" } else { "not yet a whole turn" };
    let lines = [
        (!state.pending.is_empty())
            .then(|| format!("Pending:   {} (in capitals), {whole}", state.pending.join(" "))),
        (!growth.is_empty()).then(|| format!("Grow at:   {growth}")),
        (!state.placements.is_empty())
            .then(|| format!("Place on:  {}", cells_or_count(&state.placements))),
        state.may_balance.then(|| "Balance:   Black may still grow and place in one turn".into()),
    ];
    lines.into_iter().flatten().collect()
}

fn cells_or_count(cells: &[String]) -> String {
    const MOST_LISTED: usize = 20;
    match cells.len() {
        ..=MOST_LISTED => cells.join(" "),
        count => format!("any of {count} cells that touch none of the mover's stones"),
    }
}

fn result(game: Game, state: &State) -> String {
    let result = match state.result() {
        Outcome::FirstWins => format!("{} wins", game.side_name(Side::First)),
        Outcome::SecondWins => format!("{} wins", game.side_name(Side::Second)),
        Outcome::Draw | Outcome::Unspecified => "a draw".to_owned(),
    };
    let why = match state.ending() {
        Ending::BoardFull | Ending::Unspecified => "the board is full",
        Ending::NoStones => "a side has no stones",
        Ending::NoMoves => "neither side can move",
        Ending::Blocked => "the mover is blocked",
        Ending::MoveLimit => "100 plies went by without a clone",
    };
    format!("{result}, as {why}")
}
