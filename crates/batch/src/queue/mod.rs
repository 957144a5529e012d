//! A file as a job: straight on the queue, or through the job service.

mod collect;
mod fetch;
mod similar;
mod submission;
mod upload;

use sixfold_proto::v1::{Row, RowValue};

pub use self::fetch::Host;
pub(crate) use self::submission::Submission;
pub(crate) use self::upload::upload;
use crate::item::Item;

/// What is kept with an item, so that its result can be written without the input.
fn row(item: &Item) -> Row {
    let values = (item.columns.iter())
        .map(|(name, value)| RowValue { column: name.to_string(), json: value.to_string() });
    Row { line: item.line, values: values.collect(), error: None }
}
