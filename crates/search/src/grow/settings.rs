//! The search's tuned numbers.

use crate::OptionError;

macro_rules! settings {
    ($($(#[$meta:meta])* $name:ident = $value:literal,)+) => {
        /// Matches may change each by its name.
        #[derive(Clone, Copy, Debug)]
        pub struct Settings {
            $($(#[$meta])* pub $name: f32,)+
        }

        impl Default for Settings {
            fn default() -> Self {
                Self { $($name: $value,)+ }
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
    /// The power to which the policy's odds are raised in the turn that is being chosen, and only there.
    root_sharpness = 0.55,
    /// The doublings by which a first turn's action gains odds for each standard error of its gain.
    heat = 1.5,
    /// The factor on it for the kind of turn, about which the policy is too sure.
    kind_heat = 1.4,
    /// The heat in later turns.
    reply_heat = 1.1,
    /// The trials for which the playouts keep most of their heat. Each fourfold after that halves it.
    cooling = 100.0,
    /// The squared points of noise that an action's gain is taken to start with.
    doubt = 16.0,
    /// The turns of the first playouts.
    horizon = 4.0,
    /// The turns that each doubling of the trials adds.
    deepening = 0.8,
    /// Playouts of so many turns blend their values with a λ of a half. Longer ones have more.
    fading = 3.0,
    /// The last value's share in the result by which turns are compared. The blend has the rest.
    foresight = 0.5,
    /// The playouts of an open trial.
    trial_size = 4.0,
    /// The share of the budget in which a single line meets its rivals.
    playoff = 0.15,
    /// The most symmetries of the board that the network is shown. No board has more than these.
    symmetries = 12.0,
}

impl Settings {
    /// The value is biased, and no number of playouts averages that out. Longer ones rely on it less.
    pub fn turns_in_trial(&self, number: u64) -> usize {
        ((self.horizon + self.deepening * libm::log2f(1.0 + number as f32)) as usize).max(1)
    }

    /// The share of the heat that a trial has. An action of no worth still has a standard error or so
    /// of evidence, however long the search. Without cooling, each search would settle on its own noise.
    pub fn warmth_in_trial(&self, number: u64) -> f32 {
        libm::hypotf(1.0, number as f32 / self.cooling.max(1.0)).sqrt().recip()
    }

    pub fn playouts_in_trial(&self) -> usize {
        (self.trial_size.round() as usize).max(2)
    }

    pub fn has(name: &str) -> bool {
        Self::default().field(name).is_some()
    }

    pub fn set(&mut self, name: &str, value: &str) -> Result<(), OptionError> {
        let field = self.field(name).ok_or_else(|| OptionError::Unknown(name.to_owned()))?;
        let number = value.parse().ok().filter(|number| (0.0..=10_000.0).contains(number));
        *field = number.ok_or_else(|| OptionError::BadValue {
            name: name.to_owned(),
            value: value.to_owned(),
            expected: "a number from 0 to 10000",
        })?;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::Settings;

    #[test]
    fn a_short_search_keeps_its_heat_and_a_long_one_loses_half_with_each_fourfold() {
        let warmth = |trial| Settings::default().warmth_in_trial(trial);
        assert!(warmth(25) > 0.9);
        assert!((warmth(40_000) / warmth(10_000) - 0.5).abs() < 0.01);
    }
}
