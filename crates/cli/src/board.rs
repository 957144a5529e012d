//! A position drawn in colour. Stripped of its colours, every drawing reads back as a diagram.

use std::collections::HashMap;
use std::fmt;

use anstream::adapter::strip_str;
use anstyle::{Ansi256Color, AnsiColor, Style};
use sixfold_rules::{Cell, Content, Notation, Position, Side};

const FAINT: Style = Style::new().dimmed();
/// Red and blue tell apart on light and dark terminals, and for most colour-blind eyes.
const STONES: [AnsiColor; 2] = [AnsiColor::BrightRed, AnsiColor::BrightBlue];
/// Each side's tints, from weak to strong.
const TINTS: [[u8; 2]; 2] = [[224, 210], [153, 75]];

/// How a cell stands out.
#[derive(Clone, Copy)]
pub enum Mark {
    /// A stone in capitals.
    Capital,
    /// The mover's stone of a turn in progress, in capitals.
    Pending,
    /// A cell worth a look.
    Highlight,
    /// A vacant cell that is the first player's with this chance.
    Lean(f64),
}

/// A board with coordinates and a caption.
pub struct Board<'a> {
    position: &'a Position,
    notation: Notation,
    marks: HashMap<Cell, Mark>,
    digits: HashMap<Cell, u32>,
}

impl<'a> Board<'a> {
    pub fn new(position: &'a Position, notation: Notation) -> Self {
        Self { position, notation, marks: HashMap::new(), digits: HashMap::new() }
    }

    #[must_use]
    pub fn mark(mut self, cells: impl IntoIterator<Item = Cell>, mark: Mark) -> Self {
        self.marks.extend(cells.into_iter().map(|cell| (cell, mark)));
        self
    }

    /// Gives a cell a digit in a map to the right of the board. The map carries what colour would,
    /// where there is none, and a diagram's reader takes it for a ruler.
    #[must_use]
    pub fn digit(mut self, cell: Cell, digit: u32) -> Self {
        self.digits.insert(cell, digit.min(9));
        self
    }

    fn paint(&self, cell: Cell) -> String {
        let (game, mover) = (self.position.game(), self.position.turn());
        let symbol = self.position.symbol(cell);
        let plain = match self.position.content(cell) {
            Content::Stone(side) => side_style(side),
            Content::Vacant | Content::Hole => FAINT,
        };
        let (symbol, style) = match self.marks.get(&cell) {
            None => (symbol, plain),
            Some(Mark::Capital) => (symbol.to_ascii_uppercase(), plain.underline()),
            Some(Mark::Pending) => {
                (game.letter(mover).to_ascii_uppercase(), side_style(mover).invert())
            }
            Some(Mark::Highlight) => (symbol, AnsiColor::Black.on(AnsiColor::Yellow)),
            Some(&Mark::Lean(first)) => (symbol, tint(first).unwrap_or(plain)),
        };
        format!("{style}{symbol}{style:#}")
    }

    fn map_row(&self, row: usize) -> String {
        let shape = self.position.shape();
        let digit = |cell| self.digits.get(&cell).map_or("  ".into(), |digit| format!(" {digit}"));
        " ".repeat(shape.rows() - shape.columns(row).len())
            + &shape.row(row).map(digit).collect::<String>()
    }
}

/// The colour of a side's stones.
pub fn side_style(side: Side) -> Style {
    STONES[side.index()].on_default().bold()
}

fn tint(first: f64) -> Option<Style> {
    let (side, chance) =
        if first > 0.5 { (Side::First, first) } else { (Side::Second, 1.0 - first) };
    let colour = Ansi256Color(TINTS[side.index()][usize::from(chance >= 0.8)]);
    (chance >= 0.6).then(|| AnsiColor::Black.on(colour))
}

impl fmt::Display for Board<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shape = self.position.shape();
        let drawing = shape.draw_in(self.notation, |cell| self.paint(cell));
        let width = |line: &str| strip_str(line).map(str::len).sum::<usize>();
        let widest = drawing.lines().map(width).max().unwrap_or_default();
        let is_ruler = |line: &&str| !line.trim_start().starts_with(char::is_alphabetic);
        let rulers_above =
            if shape.is_hex() { drawing.lines().take_while(is_ruler).count() } else { 0 };
        for (number, line) in drawing.lines().enumerate() {
            let row = number.checked_sub(rulers_above).filter(|&row| row < shape.rows());
            let map = row.filter(|_| !self.digits.is_empty()).map(|row| self.map_row(row));
            let gap = " ".repeat(widest - width(line));
            let beside = map.map(|map| format!("{gap}   | {map}")).unwrap_or_default();
            writeln!(f, "{line}{}", beside.trim_end())?;
        }
        f.write_str(&self.position.caption())
    }
}
