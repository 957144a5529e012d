//! Drawing a board with its coordinates.

use crate::{Cell, Notation, Shape};

impl Shape {
    /// Draws the board with row labels and rulers. `paint` gives each cell one visible character,
    /// which may be wrapped in terminal colours.
    pub fn draw(self, paint: impl FnMut(Cell) -> String) -> String {
        self.draw_in(Notation::Sixfold, paint)
    }

    /// As [`draw`](Self::draw), with the labels of a notation.
    pub fn draw_in(self, notation: Notation, mut paint: impl FnMut(Cell) -> String) -> String {
        let rows =
            (0..self.rows()).map(|row| self.row(row).map(&mut paint).collect::<Vec<_>>().join(" "));
        let rows = rows.collect();
        let lines = match self.is_hex() {
            true => self.frame_hexagon(rows, notation.counts_from_the_bottom(self)),
            false => self.frame_square(rows),
        };
        lines.iter().map(|line| format!("{}\n", line.trim_end())).collect()
    }

    fn frame_square(self, rows: Vec<String>) -> Vec<String> {
        let ruler: String =
            ('a'..='z').take(self.rows()).flat_map(|letter| [' ', letter]).collect();
        let label = |(row, cells)| format!("{:>2}  {cells}", self.row_name(row));
        rows.into_iter().enumerate().map(label).chain([format!("   {ruler}")]).collect()
    }

    /// Each diagonal's number stands up and to the right of its top cell, at the end of a slash.
    /// Where every row counts from 1, the lower half has the mirror image of that ruler.
    fn frame_hexagon(self, rows: Vec<String>, from_the_bottom: bool) -> Vec<String> {
        let (size, last) = (usize::from(self.size()), self.rows() - 1);
        let mut lines = self.hexagon_ruler("/", true);
        for (row, cells) in rows.into_iter().enumerate() {
            let indent = " ".repeat(row.abs_diff(size - 1));
            let (depth, slash) =
                if from_the_bottom && row >= size { (last - row, "\\") } else { (row, "/") };
            let slash = if depth + 1 < size { slash } else { "" };
            let number =
                if depth + 2 < size { (size + depth + 2).to_string() } else { String::new() };
            let letter = self.row_name(if from_the_bottom { last - row } else { row });
            lines.push(format!("{indent}{letter}  {cells} {slash} {number}"));
        }
        if from_the_bottom {
            lines.extend(self.hexagon_ruler("\\", false).into_iter().rev());
        }
        lines
    }

    /// The lines beyond the first or the last row, the farthest first. Numbers read downwards.
    fn hexagon_ruler(self, slash: &str, is_above: bool) -> Vec<String> {
        let size = usize::from(self.size());
        let marks = |mark: &dyn Fn(usize) -> String| (1..=size).map(mark).collect::<Vec<_>>();
        let mut digits = vec![marks(&|number| (number % 10).to_string())];
        if size >= 10 {
            let tens = marks(&|number| if number < 10 { " " } else { "1" }.to_owned());
            digits.insert(usize::from(!is_above), tens);
        }
        let mut lines: Vec<String> = digits.iter().map(|digits| digits.join(" ")).collect();
        lines.push(format!("{} {}", marks(&|_| slash.to_owned()).join(" "), size + 1));
        let indents = (0..lines.len()).rev().map(|distance| " ".repeat(size + 3 + distance));
        indents.zip(lines).map(|(indent, line)| indent + &line).collect()
    }
}
