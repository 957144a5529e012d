//! CSV and TSV: a header that names the columns, then rows.

use std::io;
use std::sync::Arc;

use sixfold_proto::v1::{AnalyzeRequest, Setup};

use super::columns::Keep;
use super::detect;
use super::fields::{Field, Row};
use super::header::Header;
use super::lines::{Lines, MAX_LINE_BYTES, trim};
use super::near_miss;
use crate::item::Item;

/// Room for the largest diagram in one cell. A stray quote costs no more than its own row.
const MOST_LINES_IN_A_ROW: usize = 64;

pub struct Table<'a> {
    header: Header,
    own_columns: Vec<(usize, Arc<str>)>,
    keep: &'a Keep,
}

impl<'a> Table<'a> {
    /// Reads up to the header, and refuses one that is ambiguous.
    pub fn open(lines: &mut Lines, keep: &'a Keep) -> io::Result<Self> {
        let (number, header) = detect::header(lines)?;
        match header.objection(keep) {
            Some(problem) => {
                Err(io::Error::other(format!("the header on line {number} {problem}")))
            }
            None => Ok(Self { own_columns: header.own_columns(), header, keep }),
        }
    }

    /// The row that begins with this line, unless it is blank, a comment or the header again.
    pub fn item(&mut self, number: u64, line: &str, rest: &mut Lines) -> io::Result<Option<Item>> {
        // An id may begin with the same sign, but seldom alone, and then its row is whole.
        let is_remark = ["# ", "##"].iter().any(|sign| trim(line).starts_with(sign));
        if trim(line).is_empty() || (is_remark && !self.header.is_row(line)) {
            return Ok(None);
        }
        let cells = match self.header.splitter.split(line) {
            None => self.read_on(line, rest)?,
            cells => cells,
        };
        let Some(cells) = cells else {
            return Ok(Some(Item::unreadable(number, String::new(), "a quote is never closed")));
        };
        let is_comment = cells[0].starts_with('#') && cells[1..].iter().all(String::is_empty);
        let is_header =
            cells.iter().map(|cell| Field::named(cell)).eq(self.header.fields.iter().copied());
        let is_blank = cells.iter().all(String::is_empty);
        Ok((!is_blank && !is_comment && !is_header).then(|| self.row(number, &cells)))
    }

    /// Joins lines until the quote is closed. If that makes no row, they are put back.
    fn read_on(&mut self, first: &str, rest: &mut Lines) -> io::Result<Option<Vec<String>>> {
        let (mut record, mut taken) = (first.to_owned(), Vec::new());
        while taken.len() < MOST_LINES_IN_A_ROW && record.len() <= MAX_LINE_BYTES {
            let Some(line) = rest.next()? else { break };
            taken.push(line.clone());
            let Ok(text) = line.text else { break };
            record = record + "\n" + &text;
            if let Some(cells) = self.header.splitter.split(&record) {
                if cells.len() == self.header.fields.len() && record.matches('"').count() % 2 == 0 {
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
        let named = self.header.fields.iter().zip(cells);
        let unreadable = named.filter_map(|(field, cell)| row.set((*field)?, cell).err());
        let unreadable = unreadable.fold(None, |_, problem| Some(problem));
        let notes = self.doubt(&row).into_iter().collect();
        let item = match self.objection(&row, cells).or(unreadable) {
            Some(problem) => Item::unreadable(number, row.id, problem),
            None => {
                let request = AnalyzeRequest { setup: Some(row.setup), ..Default::default() };
                Item::new(number, row.id, request)
            }
        };
        let columns = self.own_cells(cells).map(|(name, cell)| (name.clone(), cell.into()));
        let notes = if item.request.is_ok() { notes } else { Vec::new() };
        Item { columns: columns.collect(), notes, ..item }
    }

    fn own_cells<'b>(&self, cells: &'b [String]) -> impl Iterator<Item = (&Arc<str>, &'b str)> {
        self.own_columns.iter().map_while(|(at, name)| Some((name, cells.get(*at)?.as_str())))
    }

    /// Such a row may as well be a total or a line of units.
    fn doubt(&self, row: &Row) -> Option<String> {
        let is_bare = self.header.has(Field::Position) && row.setup == Setup::default();
        is_bare.then(|| "A row with neither a position nor moves is taken for the start.".into())
    }

    /// Why the row as a whole makes no setup.
    fn objection(&self, row: &Row, cells: &[String]) -> Option<String> {
        let (fields, setup) = (&self.header.fields, &row.setup);
        let filled = cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
        let reaches_moves = fields.iter().take(cells.len()).any(|&it| it == Some(Field::Moves));
        let is_placed = match self.header.names_a_position() {
            true => !setup.position.is_empty() || !setup.game.is_empty() || reaches_moves,
            false => *setup != Setup::default(),
        };
        let stray = |(name, cell): (&Arc<str>, _)| near_miss::stray_position(name, cell, self.keep);
        let mut own = self.own_cells(cells).filter(|_| !self.header.has(Field::Position));
        if filled > fields.len() {
            let columns = fields.len();
            Some(format!(
                "the row has {filled} cells, but the header has {columns}: quote a cell that holds the separator"
            ))
        } else if let Some(problem) = own.find_map(stray) {
            Some(format!("the row {problem}"))
        } else {
            (!is_placed || row.lacks_its_position()).then(|| "the row has no position".to_owned())
        }
    }
}
