//! The conversation: commands in, boards and the engine's replies out.

use std::fs::File;
use std::io::Write;
use std::ops::ControlFlow;

use anyhow::{Result, anyhow, bail, ensure};
use sixfold_rules::grow::CellSet;
use sixfold_rules::{Move, Outcome, Position, Side, grow};
use sixfold_search::{Choice, Level, MoveRequest, choose_move};
use sixfold_text::printable;

use super::sheet::Sheet;
use crate::board::{Board, Mark};
use crate::output;

const HELP: &str = "\
A move         b2 clones, and a1c3 or a1 c3 jumps. In a grow game, give a whole turn such as
               c3,d5 or c3,d5+j10, or its stones one at a time.
done           End a grow turn without the balance stone
moves          List what can be played
hint           Show the engine's choice
go             Let the engine play or finish this turn
undo           Take back a stone, or your last turn
resign         Give up
save [FILE]    Write the game as PGN (default: game.pgn)
quit           Leave";

pub struct Session {
    sheet: Sheet,
    engine: Option<Side>,
    level: Level,
    seed: u64,
    /// The files that this game has been saved to, and may be again.
    saved: Vec<String>,
}

impl Session {
    pub fn new(sheet: Sheet, engine: Option<Side>, level: Level, seed: u64) -> Self {
        Self { sheet, engine, level, seed, saved: Vec::new() }
    }

    pub fn begin(&mut self) -> Result<()> {
        let game = self.sheet.position().game();
        let players = self.engine.map_or("Two people play".to_owned(), |engine| {
            format!("You play {} against level {}", game.side_name(!engine), self.level.number())
        });
        output::line(format_args!("{players}. Type a move, or help for the commands."))?;
        self.carry_on()
    }

    /// Leaves the moves on the screen, so that a game that was not saved can be taken up again.
    pub fn end(&self) -> Result<()> {
        let moves = listed(self.sheet.written_moves());
        if moves.is_empty() { Ok(()) } else { output::line(format_args!("Moves: {moves}")) }
    }

    pub fn obey(&mut self, line: &str) -> Result<ControlFlow<()>> {
        let line = line.trim_start_matches('\u{feff}').trim();
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        match (word.to_ascii_lowercase().as_str(), rest.trim()) {
            ("quit" | "exit" | "q", "") => return Ok(ControlFlow::Break(())),
            ("", _) => {}
            ("help" | "?", "") => output::line(HELP)?,
            ("save", path) => self.save(if path.is_empty() { "game.pgn" } else { path })?,
            ("undo", "") => {
                ensure!(self.sheet.undo(self.engine), "there is nothing to take back");
                self.carry_on()?;
            }
            _ if self.sheet.outcome().is_some() => bail!("the game is over: save, undo or quit"),
            ("moves", "") => output::line(self.choices())?,
            ("hint", "") => self.hint()?,
            (command, _) => {
                self.take_turn(command, line)?;
                self.carry_on()?;
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    fn take_turn(&mut self, command: &str, line: &str) -> Result<()> {
        match command {
            "resign" => self.sheet.resigned = Some(self.sheet.position().turn()),
            "go" => self.engine_moves(Level::MAX)?,
            "done" => {
                ensure!(!self.sheet.pending.is_empty(), "no turn has been begun");
                let stones = listed(&self.sheet.pending).replace(' ', ",");
                self.sheet.play(self.sheet.position().parse_move(&stones)?)?;
            }
            _ => self.sheet.enter(line)?,
        }
        Ok(())
    }

    /// Lets the engine reply, and shows what the person has to answer.
    fn carry_on(&mut self) -> Result<()> {
        if self.sheet.outcome().is_none() && self.engine == Some(self.sheet.position().turn()) {
            self.engine_moves(self.level)?;
        }
        let last = self.sheet.moves().next_back().into_iter().flat_map(Move::targets);
        let board = Board::new(self.sheet.position(), self.sheet.notation);
        let board = match &self.sheet.pending[..] {
            [] => board.mark(last, Mark::Capital),
            stones => board.mark(stones.iter().copied(), Mark::Pending),
        };
        output::line(format_args!("\n{board}\n{}", self.standing()))
    }

    fn standing(&self) -> String {
        let position = self.sheet.position();
        let (game, scores) = (position.game(), position.scores());
        let [first, second] = Side::BOTH.map(|side| game.side_name(side));
        let how = if self.sheet.resigned.is_some() { " by resignation" } else { "" };
        let next = match (self.sheet.outcome(), position) {
            (Some(Outcome::Win(side)), _) => {
                format!("\nGame over: {} wins{how}.", game.side_name(side))
            }
            (Some(Outcome::Draw), _) => "\nGame over: a draw.".to_owned(),
            (None, Position::Grow(_)) => format!("\n{}", self.choices()),
            (None, Position::Flip(flip)) if flip.legal_moves() == [Move::Pass] => {
                "\nNo stone can move: type pass.".to_owned()
            }
            (None, Position::Flip(_)) => String::new(),
        };
        format!("Score: {first} {}, {second} {}{next}", scores.first, scores.second)
    }

    fn choices(&self) -> String {
        match self.sheet.position() {
            Position::Flip(position) => {
                let legal = position.legal_moves();
                format!(
                    "Legal moves: {}",
                    listed(legal.iter().map(|legal| self.sheet.write(legal)))
                )
            }
            Position::Grow(position) => self.grow_choices(position),
        }
    }

    fn grow_choices(&self, position: &grow::Position) -> String {
        let Ok(turn) = position.resume_turn(&self.sheet.pending) else { return String::new() };
        let name = |cell| self.sheet.notation.write_cell(position.shape(), cell);
        let names = |cells: CellSet| listed(cells.cells(position.shape()).into_iter().map(name));
        let (growth, begun) = (turn.growth_cells(), !self.sheet.pending.is_empty());
        let may_place = !turn.placement_cells().is_empty();
        let may_balance = position.turn() == Side::Second && position.balance_is_open();
        let choices = [
            (may_place && !begun).then(|| "Place a stone apart from your own.".to_owned()),
            (!growth.is_empty()).then(|| format!("Grow at: {}", names(growth))),
            (may_place && may_balance && !begun && !growth.is_empty())
                .then(|| "Or do both in the balance turn, as in c3+f6.".to_owned()),
            (may_place && begun).then(|| "You may now place the balance stone.".to_owned()),
            (begun && turn.is_complete()).then(|| "Type done to end the turn.".to_owned()),
        ];
        choices.into_iter().flatten().collect::<Vec<_>>().join("\n")
    }

    fn choose(&self, level: Level) -> Result<Choice> {
        let request = MoveRequest::new(self.sheet.position().clone(), level, self.seed);
        Ok(choose_move(&MoveRequest { pending: self.sheet.pending.clone(), ..request }, &mut ())?)
    }

    fn engine_moves(&mut self, level: Level) -> Result<()> {
        let Choice { chosen, .. } = self.choose(level)?;
        let position = self.sheet.position();
        output::line(format_args!(
            "{} plays {}",
            position.game().side_name(position.turn()),
            self.sheet.write(&chosen)
        ))?;
        Ok(self.sheet.play(chosen)?)
    }

    fn hint(&self) -> Result<()> {
        let Choice { chosen, evaluation, .. } = self.choose(Level::MAX)?;
        let chance = 100.0 * evaluation.share(self.sheet.position().turn());
        let chosen = self.sheet.write(&chosen);
        output::line(format_args!("Hint: {chosen} (your win chance is then {chance:.0}%)"))
    }

    fn save(&mut self, path: &str) -> Result<()> {
        output::check_pgn_name(path.as_ref())?;
        let mut record = self.sheet.record()?;
        if let Some(side) = self.engine {
            record.set_player(side, &format!("Sixfold level {}", self.level.number()));
        }
        let is_ours = self.saved.iter().any(|saved| saved == path);
        let file = if is_ours { File::create(path) } else { File::create_new(path) };
        let written = file.and_then(|mut file| file.write_all(record.to_string().as_bytes()));
        written.map_err(|error| anyhow!("cannot save to {path:?}: {error}"))?;
        self.saved.push(path.to_owned());
        output::line(format_args!("Saved to {}", printable(path)))
    }
}

fn listed(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}
