//! The fast rules against the plain ones, from any position and with any moves.
#![no_main]

use libfuzzer_sys::arbitrary::{Result, Unstructured};
use sixfold_rules::{Content, Family, Game, Position, Setup, Side};
use sixfold_rules_reference::{Plain, play_a_turn, turn_of};

/// The plain rules are too slow for larger boards.
const LARGEST_GROW_BOARD: u32 = 5;

fn any_position(bytes: &mut Unstructured) -> Result<Position> {
    let game = *bytes.choose(Game::ALL)?;
    let mut setup = Setup { game: game.to_string(), ..Setup::default() };
    let [first, second] = Side::BOTH.map(|side| game.letter(side));
    let (other, number) = if game.family() == Family::Flip {
        setup.blocked = bytes.choose(&["pass", "fill"])?.to_string();
        ('-', bytes.int_in_range(0..=100)?)
    } else {
        setup.balance = bytes.choose(&["any", "all"])?.to_string();
        setup.size = bytes.int_in_range(2..=LARGEST_GROW_BOARD)?;
        ('.', 2 * bytes.int_in_range(1..=6)?)
    };
    let (shape, turn) = (setup.start().unwrap().shape(), *bytes.choose(&[first, second])?);
    let mut symbol = |_| bytes.choose(&['.', first, second, other]).copied();
    let rows = (0..shape.rows()).map(|row| shape.row(row).map(&mut symbol).collect());
    let rows = rows.collect::<Result<Vec<String>>>()?;
    setup.position = format!("{} {turn} {number}", rows.join("/"));
    Ok(setup.start().unwrap())
}

fn play(mut bytes: Unstructured) -> Result<()> {
    let mut position = any_position(&mut bytes)?;
    loop {
        if position.game().family() == Family::Grow {
            let mut cells = Plain::of(&position).holding(Content::Vacant);
            cells.retain(|_| bytes.arbitrary().unwrap_or(false));
            turn_of(&position, &cells);
        }
        let pick = |count| bytes.choose_index(count).unwrap_or(0);
        if !play_a_turn(&mut position, pick) || bytes.is_empty() {
            return Ok(());
        }
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| play(Unstructured::new(bytes)).unwrap());
