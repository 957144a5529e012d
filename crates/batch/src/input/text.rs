//! Text: one position a line.

use sixfold_proto::v1::{AnalyzeRequest, Setup};

use super::lines::trim;
use super::table::Table;
use crate::item::Item;

pub fn is_blank_or_comment(line: &str) -> bool {
    position_in(line).is_empty()
}

/// Whether a line has the look of position text, valid or not, and no other columns.
pub fn is_position(line: &str) -> bool {
    let position = position_in(line);
    let rows = position.split_whitespace().next().unwrap_or_default();
    let is_board = rows.chars().all(|c| c.is_ascii_digit() || "-/.xobwXOBW".contains(c));
    // A date has two slashes, as do few boards, and those have a side to move or stones.
    let is_certain =
        rows.matches('/').count() > 2 || position.parse::<sixfold_rules::Position>().is_ok();
    rows.contains('/') && is_board && is_certain && !position.contains([',', ';', '|'])
}

pub fn item(number: u64, line: &str) -> Item {
    let setup = Setup { position: position_in(line).to_owned(), ..Setup::default() };
    Item::new(number, String::new(), AnalyzeRequest { setup: Some(setup), ..Default::default() })
}

/// Without a comment, or the quotes and empty columns that a spreadsheet adds.
fn position_in(line: &str) -> &str {
    let line = line.split('#').next().unwrap_or_default();
    let is_padding =
        |c: char| c.is_whitespace() || "\"'".contains(c) || Table::SEPARATORS.contains(&c);
    trim(line).trim_matches(is_padding)
}
