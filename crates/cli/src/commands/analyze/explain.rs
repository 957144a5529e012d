//! `--explain`: an explanation drawn on the board, with a legend.

use sixfold_proto::v1::{self, Explanation, TurnKind};
use sixfold_rules::{Cell, Content, Family, Game, Resolved, Side};

use crate::board::{Board, Mark};
use crate::wording::worth;

/// The marked board, and a legend that ends in an empty line.
pub fn draw<'a>(setup: &'a Resolved, explanation: &Explanation) -> (Board<'a>, String) {
    let game = setup.position.game();
    let (board, legend) = match game.family() {
        Family::Flip => (flip_board(setup, explanation), flip_legend(game, explanation)),
        Family::Grow => (grow_board(setup, explanation), grow_legend(game, explanation)),
    };
    (board, legend.join("\n") + "\n\n")
}

fn cell(setup: &Resolved, name: &str) -> Option<Cell> {
    setup.notation.parse_cell(setup.position.shape(), name).ok()
}

fn flip_board<'a>(setup: &'a Resolved, explanation: &Explanation) -> Board<'a> {
    let (position, safe) =
        (&setup.position, explanation.first_safe.iter().chain(&explanation.second_safe));
    let safe = safe.filter_map(|name| cell(setup, name));
    let mut board = Board::new(position, setup.notation).mark(safe, Mark::Capital);
    for cell in position.shape().cells().filter(|&cell| position.content(cell) == Content::Vacant) {
        board = board.digit(cell, 0);
    }
    for unstable in &explanation.unstable {
        let Some(cell) = cell(setup, &unstable.cell) else { continue };
        let most = unstable.first_flips().max(unstable.second_flips());
        board = board.mark([cell], Mark::Highlight).digit(cell, most);
    }
    board
}

fn flip_legend(game: Game, explanation: &Explanation) -> Vec<String> {
    let [first, second] = Side::BOTH.map(|side| game.side_name(side));
    let (first_safe, second_safe) = (explanation.first_safe.len(), explanation.second_safe.len());
    let threats = |name, flips: fn(&v1::UnstableCell) -> u32| {
        let cells = explanation.unstable.iter().filter(|cell| flips(cell) > 0);
        let cells: Vec<_> = cells.map(|cell| format!("{} at {}", flips(cell), cell.cell)).collect();
        let list = if cells.is_empty() { "nothing".to_owned() } else { cells.join(", ") };
        format!("A stone of {name} would flip {list}")
    };
    vec![
        format!("Safe stones, in capitals: {first} {first_safe}, {second} {second_safe}"),
        "On the right, the most stones that a move onto each vacant cell flips".to_owned(),
        threats(first, v1::UnstableCell::first_flips),
        threats(second, v1::UnstableCell::second_flips),
    ]
}

fn grow_board<'a>(setup: &'a Resolved, explanation: &Explanation) -> Board<'a> {
    let mut board = Board::new(&setup.position, setup.notation);
    for owner in &explanation.ownership {
        let Some(cell) = cell(setup, &owner.cell) else { continue };
        if setup.position.content(cell) == Content::Vacant {
            let chance = owner.first_owns();
            board = board.mark([cell], Mark::Lean(chance)).digit(cell, (10.0 * chance) as u32);
        }
    }
    board
}

fn grow_legend(game: Game, explanation: &Explanation) -> Vec<String> {
    let [first, second] = Side::BOTH.map(|side| game.side_name(side));
    let groups = |name, side| {
        let own = explanation.groups.iter().filter(|group| group.side() == side);
        let (live, dead): (Vec<&v1::Group>, Vec<_>) = own.partition(|group| group.live);
        format!("{name} {} live and {} dead", live.len(), dead.len())
    };
    let best_turns = explanation.best_turns.iter().map(|turn| {
        let kind = match turn.kind() {
            TurnKind::Place => "placement",
            TurnKind::Grow => "growth",
            TurnKind::Balance | TurnKind::Unspecified => "balance turn",
        };
        format!("Best {kind}: {}  ({})", turn.r#move, worth(game, turn.evaluation))
    });
    let mut legend = vec![
        format!("On the right, who is likely to own each vacant cell: 9 {first}, 0 {second}"),
        format!("Groups: {}, {}", groups(first, v1::Side::First), groups(second, v1::Side::Second)),
    ];
    legend.extend(best_turns);
    legend
}
