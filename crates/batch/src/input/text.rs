//! Text: one position a line, perhaps with EPD's operations or a training line's labels.

use sixfold_proto::v1::{AnalyzeRequest, Setup};
use sixfold_rules::formats::{epd, looks_like_position};

use super::header::Header;
use super::lines::trim;
use crate::item::Item;

pub fn is_blank_or_comment(line: &str) -> bool {
    position_in(line).is_empty()
}

/// Whether a line has the look of position text, valid or not, and no other columns.
pub fn is_position(line: &str) -> bool {
    let text = position_in(line);
    let position = match epd::Line::split(text) {
        Ok(line) => line.position,
        Err(_) => text,
    };
    looks_like_position(position) && !position.contains([',', ';', '|'])
}

pub fn item(number: u64, line: &str) -> Item {
    let text = position_in(line);
    let setup = Setup { position: text.to_owned(), ..Setup::default() };
    let request = AnalyzeRequest { setup: Some(setup), ..Default::default() };
    // The search refuses a line that cannot be taken apart, and says why.
    let Ok(line) = epd::Line::split(text) else { return Item::new(number, String::new(), request) };
    let is_read =
        |name: &str| ["id", "hmvc", "fmvn"].iter().any(|it| it.eq_ignore_ascii_case(name));
    let own = line.fields.iter().filter(|(name, _)| !is_read(name));
    let columns = own.map(|&(name, value)| (name.into(), value.into())).collect();
    Item { columns, ..Item::new(number, line.field("id").unwrap_or_default().to_owned(), request) }
}

/// Without a comment, or the quotes and empty columns that a spreadsheet adds.
fn position_in(line: &str) -> &str {
    let is_padding =
        |c: char| c.is_whitespace() || "\"'".contains(c) || Header::SEPARATORS.contains(&c);
    let mut is_quoted = false;
    let mut pieces = trim(line).trim_start_matches(is_padding).split(|c| {
        is_quoted ^= c == '"';
        c == '#' && !is_quoted
    });
    let uncommented = pieces.next().unwrap_or_default();
    // A quote that closes a whole line is followed by its padding alone.
    let end = uncommented.rfind('"').filter(|_| uncommented.matches('"').count() % 2 == 1);
    let after = |quote: usize| uncommented[quote..].trim_start_matches(is_padding);
    let end = end.filter(|&quote| after(quote).starts_with('#')).unwrap_or(uncommented.len());
    trim(&uncommented[..end]).trim_end_matches(is_padding)
}
