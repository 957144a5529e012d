//! The search's tuned numbers.

use crate::OptionError;

macro_rules! settings {
    ($($(#[$meta:meta])* $name:ident = $default:literal,)+) => {
        /// Matches may change these by name.
        #[derive(Clone, Copy, Debug)]
        pub struct Settings {
            $($(#[$meta])* pub $name: f32,)+
        }

        impl Default for Settings {
            fn default() -> Self {
                Self { $($name: $default,)+ }
            }
        }

        impl Settings {
            fn field(&mut self, name: &str) -> Option<&mut f32> {
                match name {
                    $(stringify!($name) => Some(&mut self.$name),)+
                    _ => None,
                }
            }
        }
    };
}

settings! {
    /// The distance in cells at which a point counts half for a decision.
    credit_radius = 5.0,
    /// The share with which the farthest points count.
    far_share = 0.6,
    /// How far one playout moves a cell's bias, in doublings for each deviation of surprise.
    growth_rate = 0.12,
    /// The same for placements, which are rarer.
    placement_rate = 0.3,
    /// The same for kinds of turn.
    kind_rate = 0.15,
    /// The playouts after which those rates begin to fall.
    cooling = 250.0,
    /// How quickly the measured gains of the first turns come to outweigh the policy.
    heat = 0.65,
    /// The playouts' worth of doubt that a measured gain starts with.
    doubt = 15.0,
    /// The power to which the policy's odds are raised in the turn that is being chosen.
    root_sharpness = 0.5,
    /// The share of the odds that each growth cell gets on top, in the first two turns.
    curiosity = 0.02,
    /// The power of the odds in the tree.
    tree_sharpness = 0.5,
    /// How much the tree tries rarely visited growth, in deviations.
    growth_exploration = 1.5,
    /// The same for placements and kinds of turn.
    placement_exploration = 2.5,
    /// The visits that a cell's measured gain counts for in the tree.
    gain_visits = 12.0,
    /// The share of its biases that a search takes over from the last turn, if it keeps state.
    recall = 0.8,
    /// The turns after which the learnt value ends a playout. Longer searches add to it.
    horizon = 8.0,
    /// With no more vacancies than this, a playout goes on to the end of the game.
    value_floor = 50.0,
    /// The visits that a node needs before it gets children.
    expansion = 6.0,
}

impl Settings {
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), OptionError> {
        let field = self.field(name).ok_or_else(|| OptionError::Unknown(name.to_owned()))?;
        let number = value.parse().ok().filter(|number| (0.001..=10_000.0).contains(number));
        *field = number.ok_or_else(|| OptionError::BadValue {
            name: name.to_owned(),
            value: value.to_owned(),
            expected: "a number from 0.001 to 10000",
        })?;
        Ok(())
    }
}
