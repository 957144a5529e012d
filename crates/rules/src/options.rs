//! The rule options that a game may be played under.

use std::fmt;

use crate::Error;

/// Defines an enum whose values users choose by name.
macro_rules! named {
    (
        $(#[$meta:meta])*
        pub enum $name:ident($field:literal) {
            $($(#[$value_meta:meta])* $value:ident = $text:literal,)+
        }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $name {
            $($(#[$value_meta])* $value,)+
        }

        impl $name {
            /// Every value.
            pub const ALL: &'static [Self] = &[$(Self::$value),+];

            /// The name that users type.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$value => $text,)+
                }
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl std::str::FromStr for $name {
            type Err = $crate::Error;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                let name = $crate::text::trim(text);
                let found = Self::ALL.iter().find(|value| value.name().eq_ignore_ascii_case(name));
                found.copied().ok_or_else(|| {
                    let (got, known) = ($crate::error::Quoted(text), $crate::error::one_of(Self::ALL));
                    $crate::Error::setup(format!("{} must be {known}, not {got}", $field)).in_field($field)
                })
            }
        }
    };
}
pub(crate) use named;

named! {
    /// A named start position of Hexxagon.
    #[derive(Default)]
    pub enum Layout("layout") {
        /// No holes.
        #[default]
        Open = "open",
        /// Three holes around the centre.
        Classic = "classic",
    }
}

named! {
    /// What happens in a flip game when the side to move has no move.
    #[derive(Default)]
    pub enum Blocked("blocked") {
        /// It passes.
        #[default]
        Pass = "pass",
        /// The game ends, and the vacant cells count for the other side.
        Fill = "fill",
    }
}

named! {
    /// Which groups Black must grow in the balance turn of a grow game.
    pub enum Balance("balance") {
        /// Any of them, but at least one.
        Any = "any",
        /// All that can grow.
        All = "all",
    }
}

/// What each group costs its owner in a grow game: an even number from 2 to 12.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Penalty(u8);

impl Penalty {
    /// Every value.
    pub const ALL: &'static [Self] = &[Self(2), Self(4), Self(6), Self(8), Self(10), Self(12)];

    /// Checks a number of points.
    pub fn new(points: u32) -> Result<Self, Error> {
        let found = Self::ALL.iter().find(|penalty| u32::from(penalty.0) == points);
        found.copied().ok_or_else(|| {
            Error::setup(format!("the penalty must be an even number from 2 to 12, not {points}"))
        })
    }

    /// The cost of one group.
    #[inline]
    pub const fn points(self) -> i32 {
        self.0 as i32
    }
}

impl Default for Penalty {
    fn default() -> Self {
        Self(6)
    }
}

impl fmt::Display for Penalty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
