//! The words of game records, apart from any position. The readers of records take them in turn,
//! and the readers of positions must not mistake them for anything else.

pub(crate) mod prose;
pub(crate) mod token;
