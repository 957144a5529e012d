//! What a transport's error comes down to.

use std::error::Error;

/// The outer layers of a transport's error only say that it is one.
pub fn root_cause<'a>(error: &'a (dyn Error + 'static)) -> &'a (dyn Error + 'static) {
    error.source().map_or(error, root_cause)
}
