//! Writing a record as PGN.

use std::fmt::{self, Display, Formatter};

use super::Record;
use super::tags::{ROSTER, is_in_roster, result_text};
use super::tree::Children;
use crate::movetext::token::append_words;
use crate::{Blocked, Position};

impl Display for Record {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let result = result_text(self.outcome());
        for (name, unknown) in ROSTER {
            let value = if name == "Result" { result } else { self.tag(name).unwrap_or(unknown) };
            write_tag(f, name, value)?;
        }
        for (name, value) in self.tags.iter().filter(|(name, _)| !is_in_roster(name)) {
            write_tag(f, name, value)?;
        }
        write_start(f, &self.start)?;
        writeln!(f)?;

        let children = Children::of(&self.nodes);
        let mut text = MoveText { record: self, children: &children, out: f, gap: "" };
        text.comment(&self.comment)?;
        text.line(children.after(None), self.start.turn().index())?;
        text.word(result)?;
        writeln!(f)
    }
}

fn write_tag(f: &mut Formatter<'_>, name: &str, value: impl Display) -> fmt::Result {
    let value = value.to_string().replace('\\', "\\\\").replace('"', "\\\"");
    writeln!(f, "[{name} \"{value}\"]")
}

fn write_start(f: &mut Formatter<'_>, start: &Position) -> fmt::Result {
    write_tag(f, "Variant", start.game())?;
    write_tag(f, "SetUp", 1)?;
    write_tag(f, "FEN", start)?;
    match start {
        Position::Flip(flip) if flip.blocked() != Blocked::default() => {
            write_tag(f, "Blocked", flip.blocked())
        }
        Position::Grow(grow) if Some(grow.balance()) != start.game().default_balance() => {
            write_tag(f, "Balance", grow.balance())
        }
        _ => Ok(()),
    }
}

/// The moves stay on one line, since python-ataxx starts the game again on each.
struct MoveText<'a, 'f> {
    record: &'a Record,
    children: &'a Children,
    out: &'a mut Formatter<'f>,
    /// What goes before the next word.
    gap: &'static str,
}

impl<'a> MoveText<'a, '_> {
    /// Writes the first of `choices` with the others as its variations, and so on to the end of the
    /// line. `ply` is even on the first player's turns. Only variations recurse, and a record
    /// limits their nesting.
    fn line(&mut self, mut choices: &'a [usize], mut ply: usize) -> fmt::Result {
        let mut interrupted = true;
        while let Some((&index, variations)) = choices.split_first() {
            self.turn(index, ply, interrupted)?;
            for variation in variations.chunks(1) {
                self.word("(")?;
                self.line(variation, ply)?;
                self.word(")")?;
            }
            interrupted = !variations.is_empty() || !self.record.nodes[index].comment.is_empty();
            choices = self.children.after(Some(index));
            ply += 1;
        }
        Ok(())
    }

    fn turn(&mut self, index: usize, ply: usize, interrupted: bool) -> fmt::Result {
        let node = &self.record.nodes[index];
        let number = match ply % 2 {
            0 => format!("{}. ", ply / 2 + 1),
            _ if interrupted => format!("{}... ", ply / 2 + 1),
            _ => String::new(),
        };
        self.word(&format!("{number}{}", node.chosen))?;
        node.glyphs.iter().try_for_each(|glyph| self.word(&format!("${glyph}")))?;
        self.comment(&node.comment)
    }

    fn comment(&mut self, text: &str) -> fmt::Result {
        let mut words = String::new();
        append_words(&mut words, text);
        if words.contains('}') {
            // PGN cannot escape a brace, but a comment to the end of the line can hold one.
            self.word(&format!("; {words}"))?;
            self.gap = "\n";
        } else if !words.is_empty() {
            self.word(&format!("{{ {words} }}"))?;
        }
        Ok(())
    }

    fn word(&mut self, word: &str) -> fmt::Result {
        write!(self.out, "{}{word}", std::mem::replace(&mut self.gap, " "))
    }
}
