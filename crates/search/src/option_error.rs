//! Refusals of the settings and weights that an engine is given.

/// Why an option or a set of weights was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OptionError {
    /// No option has this name.
    #[error("there is no option {0:?}")]
    Unknown(String),
    /// The option does not take this value.
    #[error("option {name:?} takes {expected}, not {value:?}")]
    BadValue {
        /// The option.
        name: String,
        /// What it was given.
        value: String,
        /// What it takes.
        expected: &'static str,
    },
    /// The bytes are not weights for the game.
    #[error("bad weights: {0}")]
    BadWeights(String),
}
