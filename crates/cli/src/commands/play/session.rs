//! The conversation: commands in, boards and the engine's replies out.

use std::fs::File;
use std::io::Write;
use std::ops::ControlFlow;

use anyhow::{Context, Result, anyhow, bail, ensure};
use sixfold_proto::v1;
use sixfold_rules::grow::CellSet;
use sixfold_rules::{Move, Outcome, Position, Side, grow};
use sixfold_search::{Level, Limits};
use sixfold_text::printable;

use super::score_sheet::ScoreSheet;
use crate::backend::Backend;
use crate::board::{Board, Mark};
use crate::wording::worth;
use crate::{lesson, output};

const HELP: &str = "\
A move         b2 clones, and a1c3 or a1 c3 jumps. In a grow game, give a whole turn such as
               c3,d5 or c3,d5+j10, or its stones one at a time.
done           End a grow turn without the balance stone
moves          List what can be played
hint           Show the engine's choice
why            Explain your last turn, and the engine's reply
go             Let the engine play or finish this turn
undo           Take back a stone, or your last turn
resign         Give up
save [FILE]    Write the game as PGN (default: game.pgn)
quit           Leave";

pub struct Session {
    sheet: ScoreSheet,
    backend: Backend,
    engine: Option<Side>,
    level: Level,
    seed: u64,
    /// The files that this game has been saved to, and may be again.
    saved: Vec<String>,
}

impl Session {
    pub fn new(
        sheet: ScoreSheet,
        backend: Backend,
        engine: Option<Side>,
        level: Level,
        seed: u64,
    ) -> Self {
        Self { sheet, backend, engine, level, seed, saved: Vec::new() }
    }

    pub async fn begin(&mut self) -> Result<()> {
        let game = self.sheet.position().game();
        let players = self.engine.map_or("Two people play".to_owned(), |engine| {
            format!("You play {} against level {}", game.side_name(!engine), self.level.number())
        });
        output::line(format_args!("{players}. Type a move, or help for the commands."))?;
        self.carry_on().await
    }

    /// Leaves the moves on the screen, so that a game that was not saved can be taken up again.
    pub fn end(&self) -> Result<()> {
        let moves = listed(self.sheet.written_moves());
        if moves.is_empty() { Ok(()) } else { output::line(format_args!("Moves: {moves}")) }
    }

    pub async fn obey(&mut self, line: &str) -> Result<ControlFlow<()>> {
        let line = line.trim_start_matches('\u{feff}').trim();
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        match (word.to_ascii_lowercase().as_str(), rest.trim()) {
            ("quit" | "exit" | "q", "") => return Ok(ControlFlow::Break(())),
            ("", _) => {}
            ("help" | "?", "") => output::line(HELP)?,
            ("save", path) => self.save(if path.is_empty() { "game.pgn" } else { path })?,
            ("undo", "") => {
                ensure!(self.sheet.undo(self.engine), "there is nothing to take back");
                self.carry_on().await?;
            }
            ("why", "") => self.explain().await?,
            _ if self.sheet.outcome().is_some() => {
                bail!("the game is over: why, save, undo or quit")
            }
            // A call to a server has failed, and whatever is typed must not move for the engine.
            _ if self.engine == Some(self.sheet.position().turn()) => self.carry_on().await?,
            ("moves", "") => output::line(self.choices())?,
            ("hint", "") => self.hint().await?,
            (command, _) => {
                self.take_turn(command, line).await?;
                self.carry_on().await?;
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    async fn take_turn(&mut self, command: &str, line: &str) -> Result<()> {
        match command {
            "resign" => self.sheet.resigned = Some(self.sheet.position().turn()),
            "go" => self.engine_moves(Level::MAX).await?,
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
    async fn carry_on(&mut self) -> Result<()> {
        if self.sheet.outcome().is_none() && self.engine == Some(self.sheet.position().turn()) {
            self.engine_moves(self.level).await?;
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

    async fn choose(&self, level: Level) -> Result<(Move, v1::Evaluation)> {
        let position = self.sheet.position();
        let pending = self.sheet.pending.iter().map(ToString::to_string).collect();
        let request = v1::ChooseMoveRequest {
            setup: Some(v1::Setup { pending, ..sixfold_analysis::setup_at(position) }),
            level: level.number(),
            seed: Some(self.seed),
            ..Default::default()
        };
        let choice = self.backend.choose_move(request).await?;
        Ok((position.parse_move(&choice.r#move)?, choice.evaluation.unwrap_or_default()))
    }

    async fn engine_moves(&mut self, level: Level) -> Result<()> {
        let (chosen, _) = self.choose(level).await?;
        let position = self.sheet.position();
        output::line(format_args!(
            "{} plays {}",
            position.game().side_name(position.turn()),
            self.sheet.write(&chosen)
        ))?;
        Ok(self.sheet.play(chosen)?)
    }

    async fn hint(&self) -> Result<()> {
        let (chosen, evaluation) = self.choose(Level::MAX).await?;
        let worth = worth(self.sheet.position().game(), Some(evaluation));
        output::line(format_args!("Hint: {} ({worth})", self.sheet.write(&chosen)))
    }

    /// Draws a person's last turn with its verdict, and judges the engine's reply to it.
    async fn explain(&self) -> Result<()> {
        let last = self.sheet.moves().count();
        ensure!(last > 0, "no turn has been played");
        let is_reply = last > 1 && self.engine == Some(!self.sheet.position().turn());
        let turn = self.review(last - usize::from(is_reply)).await?;
        output::line(lesson::draw(self.sheet.start(), &turn, self.sheet.notation)?)?;
        if is_reply {
            let reply = self.review(last).await?;
            output::line(format_args!("The reply, {}. {}", reply.played, reply.verdict))?;
        }
        Ok(())
    }

    async fn review(&self, ply: usize) -> Result<v1::TurnReview> {
        let start = self.sheet.start();
        let (moves, notation) = (self.sheet.written_moves(), self.sheet.notation.to_string());
        // A close look takes six to ten times its limits, and somebody is waiting.
        let nodes = Limits::default_nodes(start.game()) / 5;
        let request = v1::ReviewGameRequest {
            setup: Some(v1::Setup { moves, notation, ..sixfold_analysis::setup_at(start) }),
            limits: Some(v1::Limits { nodes, ..Default::default() }),
            ply: ply as u32,
            ..Default::default()
        };
        let turns = self.backend.review(request, drop).await?.turns;
        let turn = turns.into_iter().find(|turn| turn.ply as usize == ply);
        turn.context("the review left the turn out")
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
