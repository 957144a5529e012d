//! The names that a column or a flat JSON key may have, and what each means.

use sixfold_proto::v1::Setup;

use super::lines::{quoted, trim};

/// What R, pandas, spreadsheets and databases write for a missing value.
const MISSING: [&str; 7] = ["NA", "N/A", "#N/A", "<NA>", "NaN", "NULL", "None"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Id,
    Game,
    Position,
    Moves,
    Turn,
    Size,
    Penalty,
    Layout,
    Blocked,
    Balance,
    Pending,
}

/// What a row says.
#[derive(Default)]
pub struct Row {
    pub id: String,
    pub setup: Setup,
    /// Its position is marked as missing, which is not the same as asking for the start.
    lost_its_position: bool,
}

impl Field {
    pub fn named(name: &str) -> Option<Self> {
        Some(match trim(name).to_ascii_lowercase().as_str() {
            "id" => Self::Id,
            "game" => Self::Game,
            "position" | "fen" => Self::Position,
            "moves" => Self::Moves,
            "turn" => Self::Turn,
            "size" => Self::Size,
            "penalty" => Self::Penalty,
            "layout" => Self::Layout,
            "blocked" => Self::Blocked,
            "balance" => Self::Balance,
            "pending" => Self::Pending,
            _ => return None,
        })
    }
}

impl Row {
    pub fn set(&mut self, field: Field, text: &str) -> Result<(), String> {
        let is_missing = field != Field::Id && is_missing(trim(text));
        self.lost_its_position |= is_missing && field == Field::Position;
        let (text, setup) = (if is_missing { "" } else { trim(text) }, &mut self.setup);
        let words = || text.split_whitespace().map(str::to_owned).collect();
        match field {
            Field::Id => self.id = text.to_owned(),
            Field::Game => setup.game = text.to_owned(),
            // An apostrophe keeps a spreadsheet from taking a leading hole for a minus sign.
            Field::Position => setup.position = text.trim_start_matches('\'').to_owned(),
            Field::Moves => setup.moves = words(),
            Field::Turn => setup.turn = text.to_owned(),
            Field::Size => setup.size = whole_number("size", text)?,
            Field::Penalty => setup.penalty = whole_number("penalty", text)?,
            Field::Layout => setup.layout = text.to_owned(),
            Field::Blocked => setup.blocked = text.to_owned(),
            Field::Balance => setup.balance = text.to_owned(),
            Field::Pending => setup.pending = words(),
        }
        Ok(())
    }

    pub fn lose_position(&mut self) {
        self.lost_its_position = true;
    }

    /// Whether a position was to be given, and nothing stands in for it.
    pub fn lacks_its_position(&self) -> bool {
        let Setup { position, game, moves, .. } = &self.setup;
        self.lost_its_position && position.is_empty() && game.is_empty() && moves.is_empty()
    }
}

pub fn is_missing(text: &str) -> bool {
    MISSING.iter().any(|mark| mark.eq_ignore_ascii_case(text))
}

/// A data frame writes 6 as `6.0` once its column has a gap.
fn whole_number(name: &str, text: &str) -> Result<u32, String> {
    if text.is_empty() {
        return Ok(0);
    }
    let number = text.replace(',', ".").parse::<f64>().ok();
    number
        .filter(|&number| f64::from(number as u32) == number)
        .map(|number| number as u32)
        .ok_or_else(|| format!("{name} is {}, which is not a whole number", quoted(text)))
}
