//! `ParseRecord` and `WriteRecord`: game records as messages.

mod annotate;
mod message;
#[cfg(test)]
mod tests;

use sixfold_proto::v1::{self, ParseRecordRequest, ParseRecordResponse};
use sixfold_proto::v1::{WriteRecordRequest, WriteRecordResponse};
use sixfold_rules::formats::Format;
use sixfold_rules::record::{self, MAX_GAME_BYTES, Record};
use sixfold_rules::{Error, Setup};

use crate::caps::MOST_GAMES;
use crate::{Caps, Reason, Refusal, setup};

/// Reads the games of a text. It is refused only if none of them can be read.
pub fn parse_record(request: ParseRecordRequest) -> Result<ParseRecordResponse, Refusal> {
    let (text, defaults) = (request.text, start_only(request.defaults, "defaults")?);
    let mut response = ParseRecordResponse::default();
    if !text.trim().is_empty() && Format::of(&text).map_err(unreadable)?.is_one_position() {
        let start = Setup { position: text, ..defaults }.start().map_err(unreadable)?;
        response.games.push(message::from_record(&Record::new(start)));
        return Ok(response);
    }
    let mut first_refusal = None;
    for (number, entry) in (1..).zip(record::read(&text, &defaults)) {
        check_game_count("text", number as usize)?;
        match entry.record.map_err(unreadable) {
            Ok(game) => {
                response
                    .games
                    .push(v1::Record { notes: entry.notes, ..message::from_record(&game) });
            }
            Err(refusal) => {
                first_refusal.get_or_insert_with(|| refusal.clone());
                let (line, error) = (entry.line as u32, Some(refusal.into()));
                response.refused.push(v1::RefusedGame { number, line, error });
            }
        }
    }
    if response.games.is_empty() {
        let empty = || Refusal::new(Reason::BadNotation, "text", "there is no game in it");
        return Err(first_refusal.unwrap_or_else(empty));
    }
    Ok(response)
}

/// Checks games and writes them as PGN.
pub fn write_record(
    request: WriteRecordRequest,
    caps: &Caps,
) -> Result<WriteRecordResponse, Refusal> {
    check_game_count("games", request.games.len())?;
    let write = |(index, game)| {
        let path = format!("games[{index}]");
        let text = message::to_record(game, &path, caps)?.to_string();
        if text.len() > MAX_GAME_BYTES {
            let asked = format!("a game of {} bytes", text.len());
            return Err(Refusal::over_limit(&path, asked, "game-bytes", MAX_GAME_BYTES));
        }
        Ok(text)
    };
    let games: Result<Vec<_>, _> = request.games.into_iter().enumerate().map(write).collect();
    Ok(WriteRecordResponse { text: games?.join("\n") })
}

/// A record as `ParseRecord` gives it, for callers who read their own text.
pub fn record_message(record: &Record) -> v1::Record {
    message::from_record(record)
}

fn check_game_count(field: &str, games: usize) -> Result<(), Refusal> {
    if games <= MOST_GAMES {
        return Ok(());
    }
    Err(Refusal::over_limit(field, format!("game {games}"), "record-games", MOST_GAMES))
}

/// The setup at `path`, which may only describe a start.
fn start_only(message: Option<v1::Setup>, path: &str) -> Result<Setup, Refusal> {
    let start = setup::raw(message.unwrap_or_default());
    Caps::default().check_moves(&format!("{path}.holes"), &start.holes)?;
    let lists = [("moves", &start.moves), ("pending", &start.pending)];
    match lists.iter().find(|(_, list)| !list.is_empty()) {
        Some((field, _)) => {
            Err(Refusal::new(Reason::BadSetup, format!("{path}.{field}"), "must be empty here"))
        }
        None => Ok(start),
    }
}

/// Blames the text. Where a default would help or is at odds with it, `option` names that.
fn unreadable(mut error: Error) -> Refusal {
    let option = error.field.take().filter(|&field| field != "position");
    let refusal = Refusal::from_rules("text", error);
    option.into_iter().fold(refusal, |refusal, option| refusal.with("option", option))
}
