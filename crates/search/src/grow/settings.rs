//! The search's tuned numbers.

use crate::OptionError;

macro_rules! settings {
    ($($(#[$meta:meta])* $name:ident = $playouts:literal or $network:literal,)+) => {
        /// The numbers of one search.
        #[derive(Clone, Copy, Debug)]
        pub struct Settings {
            $($(#[$meta])* pub $name: f32,)+
        }

        impl Settings {
            const PLAYOUTS: Self = Self { $($name: $playouts,)+ };
            const NETWORK: Self = Self { $($name: $network,)+ };

            fn field(&mut self, name: &str) -> Option<&mut f32> {
                match name {
                    $(stringify!($name) => Some(&mut self.$name),)+
                    _ => None,
                }
            }
        }
    };
}

// Each has a value for quick playouts, and one for the network's.
settings! {
    /// The distance in cells at which a point counts half for a decision.
    credit_radius = 5.0 or 4.0,
    /// The share with which the farthest points count.
    far_share = 0.6 or 0.8,
    /// How far one playout moves a cell's bias, in doublings for each deviation of surprise.
    growth_rate = 0.12 or 0.12,
    /// The same for placements, which are rarer.
    placement_rate = 0.3 or 0.3,
    /// The same for kinds of turn.
    kind_rate = 0.15 or 0.15,
    /// The playouts after which those rates begin to fall.
    cooling = 250.0 or 250.0,
    /// How quickly the measured gains of the first turns come to outweigh the policy.
    heat = 0.5 or 0.3,
    /// The playouts' worth of doubt that a measured gain starts with.
    doubt = 15.0 or 2.5,
    /// The power to which the policy's odds are raised in the turn that is being chosen.
    root_sharpness = 0.5 or 0.75,
    /// The share of the odds that each growth cell gets on top, in the first two turns.
    curiosity = 0.02 or 0.002,
    /// The power of the odds in the tree.
    tree_sharpness = 0.5 or 0.42,
    /// How much the tree tries rarely visited growth, in deviations.
    growth_exploration = 3.0 or 2.0,
    /// The same for placements and kinds of turn.
    placement_exploration = 2.5 or 1.0,
    /// The visits that a cell's measured gain counts for in the tree.
    gain_visits = 12.0 or 4.0,
    /// The share of its biases that a search takes over from the last turn, if it keeps state.
    recall = 0.8 or 0.8,
    /// The turns after which the learnt value ends a playout. Longer searches add to it.
    horizon = 8.0 or 5.0,
    /// The playouts whose first fourfold does that.
    patience = 256.0 or 128.0,
    /// The turns that each fourfold adds.
    deepening = 2.0 or 1.0,
    /// The share with which the network's value before a turn counts beside all that follows.
    fading = 0.0 or 0.2,
    /// The power of the network's odds, wherever it is asked.
    advice = 1.0 or 0.8,
    /// The power of the quick policy's odds beside those. The two err in different places.
    habit = 0.4 or 0.5,
    /// The variance that a playout's lead is first taken to have, for each vacant cell.
    noise = 1.0 or 0.03,
    /// The least deviation that it is ever taken to have, in points.
    least_deviation = 1.0 or 0.5,
    /// With fewer visits than this, a node knows less than the measured gains do.
    trusted_visits = 60.0 or 20.0,
    /// The fewest playouts between two of a thread's settlements, which take a node's time.
    exchange_interval = 16.0 or 4.0,
    /// With no more vacancies than this, a playout goes on to the end of the game.
    value_floor = 50.0 or 0.0,
    /// The visits that a node needs before it gets children.
    expansion = 6.0 or 4.0,
}

/// The numbers of every search. Matches may change them by name.
pub struct Tunings {
    pub playouts: Settings,
    /// Their names begin with `network_`.
    pub network: Settings,
    /// With no more vacancies than this, quick playouts take over from the network.
    pub network_floor: f32,
    /// They also serve a smaller budget than this.
    pub network_nodes: f32,
}

impl Default for Tunings {
    fn default() -> Self {
        Self {
            playouts: Settings::PLAYOUTS,
            network: Settings::NETWORK,
            network_floor: 65.0,
            network_nodes: 400.0,
        }
    }
}

impl Tunings {
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), OptionError> {
        let field = match name.strip_prefix("network_") {
            Some("floor") => Some(&mut self.network_floor),
            Some("nodes") => Some(&mut self.network_nodes),
            Some(name) => self.network.field(name),
            None => self.playouts.field(name),
        };
        let field = field.ok_or_else(|| OptionError::Unknown(name.to_owned()))?;
        let number = value.parse().ok().filter(|number| (0.001..=10_000.0).contains(number));
        *field = number.ok_or_else(|| OptionError::BadValue {
            name: name.to_owned(),
            value: value.to_owned(),
            expected: "a number from 0.001 to 10000",
        })?;
        Ok(())
    }
}
