//! A table's header: its separator, and what each column means.

use std::collections::HashSet;
use std::sync::Arc;

use sixfold_rules::formats::looks_like_position;
use sixfold_rules::{Game, Layout, record};

use super::cells::Splitter;
use super::columns::Keep;
use super::fields::Field;
use super::lines::quoted;
use super::near_miss;

/// Stands in for the separator of a table with one column, whose commas belong to its moves.
const NO_SEPARATOR: char = '\u{1f}';
/// A header has one of these, and the first that it has is the one to check a row by.
const TELLING: [Field; 6] =
    [Field::Position, Field::Moves, Field::Game, Field::Size, Field::Penalty, Field::Layout];

pub struct Header {
    pub splitter: Splitter,
    /// `None` for a column of the user's own.
    pub fields: Vec<Option<Field>>,
    names: Vec<String>,
    telling: (usize, Field),
}

impl Header {
    pub const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];

    /// The header that a line could be.
    pub fn read(line: &str) -> Option<Self> {
        let separators = Self::SEPARATORS.into_iter().filter(|&separator| line.contains(separator));
        let candidates = [NO_SEPARATOR].into_iter().chain(separators);
        candidates
            .filter_map(|separator| Self::split(line, separator))
            .max_by_key(|header| (header.known_fields(), header.fields.len()))
    }

    fn split(line: &str, separator: char) -> Option<Self> {
        let mut splitter = Splitter::new(separator);
        let names = splitter.split(line)?;
        if names.first()?.starts_with('#') && names[0] != "#" {
            return None;
        }
        let fields: Vec<_> = names.iter().map(|name| Field::named(name)).collect();
        // Positions under a misspelt name alone are read rightly as text. Moves would become one game.
        let has_several = names.iter().filter(|name| !name.is_empty()).count() > 1;
        let near = |name: &String| Some(near_miss::meant_by(name)?.0);
        let matters = |field: &Field| has_several || *field == Field::Moves;
        let near: Vec<_> = names.iter().map(|name| near(name).filter(matters)).collect();
        let find = |among: &[Option<Field>], field| among.iter().position(|&it| it == Some(field));
        let telling = TELLING.into_iter().find_map(|field| Some((find(&fields, field)?, field)));
        let telling = telling.or_else(|| {
            TELLING[..2].iter().find_map(|&field| Some((find(&near, field)?, field)))
        })?;
        Some(Self { splitter, fields, names, telling })
    }

    pub fn has(&self, field: Field) -> bool {
        self.fields.contains(&Some(field))
    }

    fn known_fields(&self) -> usize {
        self.fields.iter().flatten().count()
    }

    pub fn names_a_position(&self) -> bool {
        self.has(Field::Position) || self.has(Field::Moves)
    }

    /// No title has this look.
    pub fn is_certain(&self) -> bool {
        self.names_a_position() && self.known_fields() > 1
    }

    /// It is taken for the header if nothing speaks against it.
    pub fn is_likely(&self) -> bool {
        self.names_a_position() || self.known_fields() > 1
    }

    /// Whether a line has what this header promises.
    pub fn fits(&mut self, line: &str) -> bool {
        let (column, field) = self.telling;
        let cells = self.splitter.split(line).unwrap_or_default();
        cells.get(column).is_some_and(|cell| match field {
            Field::Position => looks_like_position(cell.trim_start_matches('\'')),
            Field::Moves => record::is_record(cell),
            Field::Game => cell.parse::<Game>().is_ok(),
            Field::Layout => cell.parse::<Layout>().is_ok(),
            _ => cell.parse::<f64>().is_ok(),
        })
    }

    /// Whether a line fits, and has a cell for each column.
    pub fn is_row(&mut self, line: &str) -> bool {
        let is_whole = self.splitter.split(line).is_some_and(|it| it.len() == self.fields.len());
        is_whole && self.fits(line)
    }

    /// Whether it could as well be the title of a game.
    pub fn is_moves_alone(&self) -> bool {
        self.fields.len() == 1 && self.telling.1 == Field::Moves
    }

    /// What is ambiguous about it, if anything is.
    pub fn objection(&self, keep: &Keep) -> Option<String> {
        let known = || (1..).zip(&self.fields).filter(|(_, field)| field.is_some());
        for (second, field) in known() {
            if let Some((first, _)) = known().find(|&(at, other)| at < second && other == field) {
                return Some(format!(
                    "gives columns {first} and {second} the same meaning: rename one"
                ));
            }
        }
        let (own, given): (_, Vec<Field>) =
            (self.own_columns(), known().flat_map(|it| *it.1).collect());
        let is_there = |wanted: &str| own.iter().any(|(_, name)| name.eq_ignore_ascii_case(wanted));
        let missing = keep.names().iter().find(|wanted| !is_there(wanted));
        let is_given = |field| given.contains(&field);
        (own.iter().find_map(|(_, name)| near_miss::objection(name, is_given, keep)))
            .or(missing.map(|name| format!("has no column {} of your own to keep", quoted(name))))
    }

    /// The place and a name of its own for each column that means nothing to Sixfold. Nameless ones
    /// at the end are only a spreadsheet's padding.
    pub fn own_columns(&self) -> Vec<(usize, Arc<str>)> {
        let width = self.names.iter().rposition(|name| !name.is_empty()).map_or(0, |last| last + 1);
        let mut taken = HashSet::new();
        let own = (0..width).filter(|&column| self.fields[column].is_none());
        own.map(|column| match self.names[column].as_str() {
            "" => (column, format!("column_{}", column + 1).into()),
            name if !taken.insert(name) => (column, format!("{name}_{}", column + 1).into()),
            name => (column, name.into()),
        })
        .collect()
    }
}
