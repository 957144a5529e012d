//! The names that a column or a flat JSON key may have, and what each means.

use sixfold_proto::v1::Setup;

use super::lines::trim;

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
        let (text, setup) = (trim(text), &mut self.setup);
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
        .ok_or_else(|| {
            let start: String = text.chars().take(40).collect();
            format!("{name} is {start:?}, which is not a whole number")
        })
}
