//! The same position, seen from across the table.

use anyhow::{Context, Result};
use sixfold_rules::Position;

/// Turning a board half way round reverses its reading order.
pub fn half_turn(position: &Position) -> Result<Position> {
    let text = position.to_string();
    let (rows, rest) = text.split_once(' ').context("a position has no side to move")?;
    let runs = rows.as_bytes().chunk_by(|one, next| one.is_ascii_digit() && next.is_ascii_digit());
    let reversed = String::from_utf8(runs.rev().flatten().copied().collect())?;
    Ok(format!("{reversed} {rest}").parse()?)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_half_turn_keeps_long_runs_of_vacant_cells_whole() {
        let rows = |first, last| format!("{first}/12/12/12/12/12/12/12/12/12/12/{last} w 6");
        let turned = super::half_turn(&rows("w11", "1b10").parse().unwrap()).unwrap();
        assert_eq!(turned.to_string(), rows("10b1", "11w"));
    }
}
