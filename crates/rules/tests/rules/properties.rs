//! Seeded random positions: the fast rules against the plain ones, text, and symmetry.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use sixfold_rules::{Balance, Blocked, Content, Family, Game, Move, Position, Setup, Side, grow};
use sixfold_rules_reference::{Cells, Plain, check_groups, grow_side, play_a_turn, turn_of};

use crate::setup;

/// Position text for `template`'s board with other contents.
fn redrawn(
    template: &Position,
    mut symbol: impl FnMut(sixfold_rules::Cell) -> char,
    fields: &str,
) -> String {
    let shape = template.shape();
    let rows: Vec<String> =
        (0..shape.rows()).map(|row| shape.row(row).map(&mut symbol).collect()).collect();
    format!("{} {fields}", rows.join("/"))
}

/// Boards from nearly empty to nearly full, under every option.
fn positions(game: Game, sizes: RangeInclusive<u8>) -> impl Strategy<Value = Position> {
    let shares = [
        select(&[1, 5, 60][..]),
        select(&[0, 5, 5, 30][..]),
        select(&[1, 5, 30][..]),
        select(&[0, 3, 40][..]),
    ];
    (sizes, shares, any::<[bool; 2]>(), select(&[0, 7, 99, 100][..]), 1..=6u32).prop_perturb(
        move |(size, shares, [second, other_rule], quiet, half_penalty), mut random| {
            let flips = game.family() == Family::Flip;
            let symbols = [
                '.',
                game.letter(Side::First),
                game.letter(Side::Second),
                if flips { '-' } else { '.' },
            ];
            let bag: Vec<char> = symbols
                .into_iter()
                .zip(shares)
                .flat_map(|(symbol, share)| vec![symbol; share])
                .collect();
            let template = Setup { size: size.into(), ..setup(game.name(), "") }.start().unwrap();
            let numbers =
                if flips { format!("{quiet} 12") } else { (2 * half_penalty).to_string() };
            let fields = format!("{} {numbers}", symbols[1 + usize::from(second)]);
            let text = redrawn(&template, |_| bag[random.next_u32() as usize % bag.len()], &fields);
            let rule = |applies: bool, names: [&str; 2]| {
                if applies { names[usize::from(other_rule)] } else { "" }.into()
            };
            Setup {
                blocked: rule(flips, ["pass", "fill"]),
                balance: rule(!flips, ["any", "all"]),
                ..setup(game.name(), &text)
            }
            .start()
            .unwrap()
        },
    )
}

fn flip_positions() -> impl Strategy<Value = Position> {
    prop_oneof![positions(Game::Hexxagon, 5..=5), positions(Game::Ataxx, 7..=7)]
}

fn grow_positions(base: u8, side: u8) -> impl Strategy<Value = Position> {
    prop_oneof![positions(Game::Hexsymple, 2..=base), positions(Game::Symple, 2..=side)]
}

/// Plays six turns under the eye of the plain rules.
fn play_on(mut position: Position, picks: &[Index]) {
    let mut picks = picks.iter().cycle();
    for _ in 0..6 {
        play_a_turn(&mut position, |count| picks.next().unwrap().index(count));
    }
}

/// Every turn that single steps can reach. None of them may lead into a dead end.
fn reachable(
    turn: grow::Turn,
    seen: &mut std::collections::HashSet<grow::CellSet>,
    found: &mut BTreeSet<Move>,
) {
    if seen.insert(turn.stones()) {
        assert!(turn.is_complete() || !turn.playable().is_empty());
        found.extend(turn.to_move());
        for point in turn.playable().points() {
            let mut longer = turn;
            longer.step(point);
            reachable(longer, seen, found);
        }
    }
}

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(6),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn flip_games_follow_the_plain_rules(position in flip_positions(), picks in any::<[Index; 6]>()) {
        play_on(position, &picks);
    }

    #[test]
    fn grow_turns_follow_the_plain_rules(position in grow_positions(3, 4), picks in any::<[[Index; 3]; 8]>()) {
        let (plain, grow) = (Plain::of(&position), grow_side(&position));
        prop_assume!(position.ending().is_none());
        let mut listed = Vec::new();
        grow.for_each_turn(|turn| listed.extend(turn.to_move()));
        let mut stepped = BTreeSet::new();
        reachable(grow.begin_turn(), &mut Default::default(), &mut stepped);
        listed.sort();
        prop_assert_eq!(&listed, &Vec::from_iter(stepped));

        // Legal turns, and sets that differ from them by a cell.
        let vacant = Vec::from_iter(plain.holding(Content::Vacant));
        for [turn, toggled, variant] in picks {
            let legal: Cells = turn.get(&listed).targets().collect();
            let cells = if variant.index(3) == 0 { legal } else { &legal ^ &[*toggled.get(&vacant)].into() };
            prop_assert!(turn_of(&position, &cells).is_none_or(|turn| listed.contains(&turn)));
        }
    }

    #[test]
    fn text_and_diagrams_read_back(position in prop_oneof![flip_positions(), grow_positions(13, 19)]) {
        for text in [position.to_string(), position.diagram(), position.diagram().to_uppercase().replace('\n', " \r\n")] {
            let read: Position = text.parse().unwrap_or_else(|error| panic!("{text}: {error}"));
            prop_assert_eq!(read.to_string(), position.to_string());
            prop_assert_eq!(read.game(), position.game());
        }
    }

    #[test]
    fn symmetric_positions_play_alike(position in prop_oneof![flip_positions(), grow_positions(3, 4)], symmetry in 0..12usize) {
        let (shape, text) = (position.shape(), position.to_string());
        let images: Cells = shape.cells().filter_map(|cell| shape.transform(cell, symmetry)).collect();
        prop_assert_eq!(images, shape.cells().collect::<Cells>());
        let symbol = |cell| position.symbol(shape.transform(cell, symmetry).unwrap());
        let (blocked, balance) = match &position {
            Position::Flip(flip) => (Blocked::name(flip.blocked()).into(), String::new()),
            Position::Grow(grow) => (String::new(), Balance::name(grow.balance()).into()),
        };
        let turned = Setup { blocked, balance, ..setup("", &redrawn(&position, symbol, text.split_once(' ').unwrap().1)) }.start().unwrap();
        prop_assert_eq!((turned.perft(2), turned.scores()), (position.perft(2), position.scores()));
    }

    #[test]
    fn damaged_text_is_read_or_refused(
        position in prop_oneof![flip_positions(), grow_positions(4, 5)],
        damage in any::<[(Index, Index); 3]>(),
        as_diagram: bool,
    ) {
        let scraps = ["", "/", "0", "99999999999", "é", "\n", "\u{feff}", "-", "a", " ", "x to move", "\0"];
        let text = if as_diagram { position.diagram() } else { position.to_string() };
        let mut pieces: Vec<String> = text.chars().map(String::from).collect();
        for (place, scrap) in damage {
            *place.get_mut(&mut pieces) = (*scrap.get(&scraps)).into();
        }
        match pieces.concat().parse::<Position>() {
            Ok(read) => prop_assert_eq!(crate::position(&read.to_string()), read),
            Err(error) => prop_assert!(error.field.is_some() && !error.message.contains(['\n', '\0'])),
        }
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn groups_stay_right_as_games_go_on(position in grow_positions(6, 9), picks in any::<[Index; 32]>()) {
        play_on(position, &picks);
    }
}

#[test]
fn the_largest_boards_touch_rightly_at_their_edges() {
    for (game, size) in [("hexsymple", 13), ("symple", 19)] {
        let empty = Setup { size, ..setup(game, "") }.start().unwrap();
        let shape = empty.shape();
        let is_rim = |cell| {
            let (row, column) = shape.locate(cell).unwrap();
            let columns = shape.columns(row);
            row == 0
                || row == shape.rows() - 1
                || column == columns.start
                || column == columns.end - 1
        };
        let ring =
            crate::position(&redrawn(&empty, |cell| if is_rim(cell) { 'w' } else { '.' }, "w 2"));
        check_groups(&ring);
        let inner_rim = if shape.is_hex() { 6 * (size - 2) } else { 4 * (size - 3) };
        assert_eq!(grow_side(&ring).liberties(Side::First).len(), inner_rim as usize);
    }
}
