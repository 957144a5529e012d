//! CSV and TSV: a header that names the columns, then rows.

use std::io;

use sixfold_proto::v1::AnalyzeRequest;

use super::cells::Splitter;
use super::fields::{Field, Row};
use super::lines::{Lines, MAX_LINE_BYTES, trim};
use crate::item::Item;

/// Room for the largest diagram in one cell. A stray quote costs no more than its own row.
const MOST_LINES_IN_A_ROW: usize = 64;
/// Stands in for the separator of a table with one column, whose commas belong to its moves.
const NO_SEPARATOR: char = '\u{1f}';

pub struct Table {
    splitter: Splitter,
    columns: Vec<Option<Field>>,
}

impl Table {
    pub const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];

    pub fn is_header(line: &str) -> bool {
        Self::from_header(line).is_some()
    }

    /// Takes a line that [`is_header`](Self::is_header), and says what is ambiguous about it.
    pub fn new(header: &str) -> Result<Self, String> {
        let table = Self::from_header(header).ok_or("names no position, fen or moves")?;
        for (index, column) in table.columns.iter().enumerate().filter(|(_, field)| field.is_some())
        {
            if let Some(earlier) = table.columns[..index].iter().position(|other| other == column) {
                let (first, second) = (earlier + 1, index + 1);
                return Err(format!(
                    "gives columns {first} and {second} the same meaning: rename one"
                ));
            }
        }
        Ok(table)
    }

    fn from_header(line: &str) -> Option<Self> {
        let separators = Self::SEPARATORS.into_iter().filter(|&separator| line.contains(separator));
        let candidates = [NO_SEPARATOR].into_iter().chain(separators).filter_map(|separator| {
            let mut splitter = Splitter::new(separator);
            let names = splitter.split(line)?;
            let is_comment = names.first()?.starts_with('#') && names[0] != "#";
            let columns = names.iter().map(|name| Field::named(name)).collect();
            (!is_comment).then_some(Self { splitter, columns })
        });
        candidates
            .filter(|table| table.has(Field::Position) || table.has(Field::Moves))
            .max_by_key(|table| (table.columns.iter().flatten().count(), table.columns.len()))
    }

    fn has(&self, field: Field) -> bool {
        self.columns.contains(&Some(field))
    }

    /// The row that begins with this line, unless it is blank, a comment or the header again.
    pub fn item(&mut self, number: u64, line: &str, rest: &mut Lines) -> io::Result<Option<Item>> {
        if trim(line).is_empty() {
            return Ok(None);
        }
        let cells = match self.splitter.split(line) {
            None => self.read_on(line, rest)?,
            cells => cells,
        };
        let Some(cells) = cells else {
            return Ok(Some(Item::unreadable(number, String::new(), "a quote is never closed")));
        };
        let is_comment = cells[0].starts_with('#') && cells[1..].iter().all(String::is_empty);
        let is_header =
            cells.iter().map(|cell| Field::named(cell)).eq(self.columns.iter().copied());
        let is_blank = cells.iter().all(String::is_empty);
        Ok((!is_blank && !is_comment && !is_header).then(|| self.row(number, &cells)))
    }

    /// Joins lines until the quote is closed. If that makes no row, they are put back.
    fn read_on(&mut self, first: &str, rest: &mut Lines) -> io::Result<Option<Vec<String>>> {
        let (mut record, mut taken) = (first.to_owned(), Vec::new());
        while taken.len() < MOST_LINES_IN_A_ROW && record.len() <= MAX_LINE_BYTES {
            let Some(line) = rest.next()? else { break };
            taken.push(line.clone());
            let Some(text) = line.text else { break };
            record = record + "\n" + &text;
            if let Some(cells) = self.splitter.split(&record) {
                if cells.len() == self.columns.len() && record.matches('"').count() % 2 == 0 {
                    return Ok(Some(cells));
                }
                break;
            }
        }
        rest.put_back(taken.into_iter());
        Ok(None)
    }

    fn row(&self, number: u64, cells: &[String]) -> Item {
        let mut row = Row::default();
        let named =
            self.columns.iter().zip(cells).filter_map(|(field, cell)| Some(((*field)?, cell)));
        let mut problems: Vec<_> =
            named.filter_map(|(field, cell)| row.set(field, cell).err()).collect();
        let filled = cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
        let reaches =
            |field| self.columns.iter().take(cells.len()).any(|&named| named == Some(field));
        if filled > self.columns.len() {
            let columns = self.columns.len();
            problems.push(format!(
                "the row has {filled} cells, but the header has {columns}: quote a cell that holds the separator"
            ));
        } else if row.setup.position.is_empty()
            && row.setup.game.is_empty()
            && !reaches(Field::Moves)
        {
            problems.push("the row has no position".to_owned());
        }
        let request = AnalyzeRequest { setup: Some(row.setup), ..AnalyzeRequest::default() };
        match problems.pop() {
            Some(problem) => Item::unreadable(number, row.id, problem),
            None => Item::new(number, row.id, request),
        }
    }
}
