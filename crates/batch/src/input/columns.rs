//! The user's own columns: kept for the output, or named as ignored.

use std::collections::HashSet;
use std::sync::Arc;

use super::extras;
use super::lines::quoted;
use crate::item::Item;

/// Rows of JSON can each bring new keys, and memory is not to grow with the length of a file.
pub const MOST_NAMED: usize = 1000;

/// Which columns go to the output.
#[derive(Clone, Debug, Default)]
pub enum Keep {
    #[default]
    Nothing,
    All,
    Named(Vec<String>),
}

impl Keep {
    /// Whether the user has named this column as their own, so that it is no misspelling.
    pub fn claims(&self, name: &str) -> bool {
        self.names().iter().any(|own| own.eq_ignore_ascii_case(name))
    }

    pub fn names(&self) -> &[String] {
        if let Self::Named(names) = self { names } else { &[] }
    }

    pub fn keeps(&self, name: &str) -> bool {
        matches!(self, Self::All) || self.claims(name)
    }
}

/// Takes from each item the columns that are not kept, and names each ignored one once.
pub struct ColumnFilter<'a> {
    keep: &'a Keep,
    named: HashSet<Arc<str>>,
}

impl<'a> ColumnFilter<'a> {
    pub fn new(keep: &'a Keep) -> Self {
        Self { keep, named: HashSet::new() }
    }

    pub fn sift(&mut self, mut item: Item) -> Item {
        let mut ignored = Vec::new();
        let mut setup = item.request.as_mut().ok().and_then(|request| request.setup.as_mut());
        item.columns.retain(|(name, value)| {
            let is_kept = self.keep.keeps(name);
            let is_used = match &mut setup {
                Some(setup) => extras::adopt(setup, name, value),
                None => extras::is_extra(name),
            };
            let is_ignored = !is_kept && !is_used;
            if is_ignored && self.named.len() < MOST_NAMED && self.named.insert(Arc::clone(name)) {
                ignored.push(quoted(name));
            }
            is_kept
        });
        item.columns.shrink_to_fit();
        if !ignored.is_empty() {
            let (names, hint) =
                (ignored.join(", "), "--keep-columns carries columns to the output");
            item.notes.push(format!("Ignoring {names}: {hint}."));
        }
        item
    }
}
