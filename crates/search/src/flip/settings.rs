//! The search's tuned numbers, each with a name that a match can set.

use crate::OptionError;

/// Reductions are counted in these fractions of a ply.
pub const PLY: i32 = 256;

macro_rules! settings {
    (
        switches { $($(#[$switch_doc:meta])* $switch:ident = $on:literal,)+ }
        numbers { $($(#[$number_doc:meta])* $number:ident = $value:literal,)+ }
    ) => {
        #[derive(Clone, Copy, Debug)]
        pub struct Settings {
            /// Whether the hand-written evaluation stands in for the network.
            pub handwritten: bool,
            $($(#[$switch_doc])* pub $switch: bool,)+
            $($(#[$number_doc])* pub $number: i32,)+
        }

        impl Default for Settings {
            fn default() -> Self {
                Self { handwritten: false, $($switch: $on,)+ $($number: $value,)+ }
            }
        }

        impl Settings {
            pub fn set(&mut self, name: &str, value: &str) -> Result<(), OptionError> {
                let bad = |expected| OptionError::BadValue { name: name.into(), value: value.into(), expected };
                let switch = || choose(value, "on", "off").ok_or_else(|| bad("on or off"));
                let number = || value.parse().ok().filter(|number| (0..=9999).contains(number)).ok_or_else(|| bad("a number from 0 to 9999"));
                match name {
                    "eval" => self.handwritten = choose(value, "handwritten", "network").ok_or_else(|| bad("handwritten or network"))?,
                    $(stringify!($switch) => self.$switch = switch()?,)+
                    $(stringify!($number) => self.$number = number()?,)+
                    _ => return Err(OptionError::Unknown(name.into())),
                }
                Ok(())
            }
        }
    };
}

fn choose(value: &str, yes: &str, no: &str) -> Option<bool> {
    (value == yes || value == no).then_some(value == yes)
}

settings! {
    switches {
        /// NegaScout's empty windows; without them, plain alpha-beta.
        scout = true,
        /// Taking a stored score in place of a search.
        table_cutoffs = true,
        /// Dropping or reducing a move whose static score falls well short.
        futility = true,
        /// Giving the opponent a free move to show that a position is good enough.
        null_move = true,
        /// Dropping moves late in the order.
        late_pruning = true,
        /// Searching moves late in the order less deeply.
        late_reductions = true,
        /// Searching a stored move deeper when no other comes close.
        singular = false,
        /// Searching the root in a narrow window around the last score.
        aspiration = true,
    }
    numbers {
        /// The first aspiration window's half-width.
        aspiration_width = 40,
        /// A node is dropped when its static score beats beta by this, plus the next for each ply.
        drop_margin = 10,
        drop_margin_per_ply = 45,
        /// A node loses a ply when its static score beats beta by this.
        reduce_margin = 60,
        /// The plies that a null move saves, besides a quarter of the depth.
        null_reduction = 3,
        /// The moves that are always tried, and in quarters, those added for each squared ply.
        moves_kept = 2,
        moves_kept_per_ply = 5,
        /// How far a move's priority may trail the best one's, and how much more for each ply.
        gap_kept = 500,
        gap_kept_per_ply = 220,
        /// A late move's reduction: by the logarithms of depth and rank, and by its priority's gap.
        reduction_by_rank = 45,
        reduction_by_gap = 70,
        /// Taken off the reduction on the principal variation.
        principal_relief = 256,
        /// Taken off the reduction of a move that carries on the last move's fight.
        fight_relief = 128,
        /// Taken off the priority of a jump that flips nothing.
        idle_jump_penalty = 100,
        /// The weight of history in a move's priority, in 256ths.
        history_weight = 128,
        /// How far below a singular move's score the others must stay.
        singular_margin = 50,
    }
}
