//! Drawing a board with its coordinates.

use crate::{Cell, Shape};

impl Shape {
    /// Draws the board with row labels and rulers. `paint` gives each cell one visible character,
    /// which may be wrapped in terminal colours.
    pub fn draw(self, mut paint: impl FnMut(Cell) -> String) -> String {
        let rows =
            (0..self.rows()).map(|row| self.row(row).map(&mut paint).collect::<Vec<_>>().join(" "));
        let rows = rows.collect();
        let lines = if self.is_hex() { self.frame_hexagon(rows) } else { self.frame_square(rows) };
        lines.iter().map(|line| format!("{}\n", line.trim_end())).collect()
    }

    fn frame_square(self, rows: Vec<String>) -> Vec<String> {
        let ruler: String =
            ('a'..='z').take(self.rows()).flat_map(|letter| [' ', letter]).collect();
        let label = |(row, cells)| format!("{:>2}  {cells}", self.row_name(row));
        rows.into_iter().enumerate().map(label).chain([format!("   {ruler}")]).collect()
    }

    /// Each diagonal's number stands up and to the right of its top cell, at the end of a slash.
    fn frame_hexagon(self, rows: Vec<String>) -> Vec<String> {
        let size = usize::from(self.size());
        let ruler = |indent: usize, mark: &dyn Fn(usize) -> String| {
            " ".repeat(size + indent) + &(1..=size).map(mark).collect::<Vec<_>>().join(" ")
        };
        let tens =
            |number: usize| if number < 10 { " ".to_owned() } else { (number / 10).to_string() };
        let mut lines = Vec::from_iter((size >= 10).then(|| ruler(5, &tens)));
        lines.push(ruler(4, &|number| (number % 10).to_string()));
        lines.push(format!("{} {}", ruler(3, &|_| "/".to_owned()), size + 1));
        for (row, cells) in rows.into_iter().enumerate() {
            let indent = " ".repeat(row.abs_diff(size - 1));
            let slash = if row + 1 < size { "/" } else { "" };
            let number = if row + 2 < size { (size + row + 2).to_string() } else { String::new() };
            lines.push(format!("{indent}{}  {cells} {slash} {number}", self.row_name(row)));
        }
        lines
    }
}
