//! The search's tuned numbers, each with a name that a match can set.

use crate::OptionError;

/// Options that earlier releases took. They are accepted with a warning.
pub const RETIRED_OPTIONS: [&str; 8] = [
    "null_move",
    "null_reduction",
    "blend",
    "new_node_depth",
    "few_jumps_depth",
    "jump_gap",
    "jump_gap_per_ply",
    "gap_lost_per_doubt",
];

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
        /// Taking the network's doubt; without it, every position has the usual one.
        doubt = true,
        /// Dropping moves late in the order.
        late_pruning = true,
        /// Searching moves late in the order less deeply.
        late_reductions = true,
        /// Searching the root in a narrow window around the last score.
        aspiration = true,
        /// Spending more of a clock on an unsettled move, and less on a clear one.
        pacing = true,
    }
    numbers {
        /// The first aspiration window's half-width.
        aspiration_width = 30,
        /// A node is dropped when its static score beats beta by this, plus the next for each ply.
        /// Margins are stated for the usual doubt, and grow with it.
        drop_margin = 55,
        drop_margin_per_ply = 20,
        /// A node loses a ply when its static score beats beta by this.
        reduce_margin = 86,
        /// Up to this depth, jumps that flip nothing are not searched.
        idle_jump_depth = 6,
        /// The moves that are always tried, and in quarters, those added for each squared ply.
        moves_kept = 3,
        moves_kept_per_ply = 3,
        /// How far a move's priority may trail the best one's, and how much more for each ply.
        gap_kept = 900,
        gap_kept_per_ply = 70,
        /// A late move's reduction: by the logarithms of depth and rank, and by its priority's gap.
        reduction_by_rank = 58,
        reduction_by_gap = 100,
        /// Taken off the reduction on the principal variation.
        principal_relief = 260,
        /// Taken off the reduction of a move that carries on the last move's fight. It gains nothing.
        fight_relief = 0,
        /// Taken off the priority of a jump that flips nothing.
        idle_jump_penalty = 400,
        /// The most that a move's record, and its target's record as a reply, add to its priority.
        history_limit = 300,
        reply_limit = 200,
        /// How far a cutoff moves those records, in 1024ths for each squared ply.
        history_pull = 23,
    }
}
