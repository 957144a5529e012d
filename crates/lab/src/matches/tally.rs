//! The running totals of a match.

use std::collections::{BTreeMap, HashSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use sixfold_rules::{Outcome, Side};

use super::player::Offence;
use super::referee::{End, Played, Usage};
use super::schedule::Pair;
use super::statistics::{Mean, Pentanomial};

/// Games won, drawn and lost by A.
#[derive(Clone, Copy, Debug, Default)]
pub struct Results {
    pub won: u64,
    pub drawn: u64,
    pub lost: u64,
}

/// One player's totals.
#[derive(Debug, Default)]
pub struct Totals {
    pub usage: Usage,
    pub forfeits: BTreeMap<Offence, u64>,
}

#[derive(Debug, Default)]
pub struct Tally {
    pub pairs: Pentanomial,
    /// With A as the first side, and as the second.
    pub by_side: [Results; 2],
    /// A's lead in a game, over the pairs that were played to the end.
    pub margin: Mean,
    /// A's and B's.
    pub totals: [Totals; 2],
    /// Hashes of the games played.
    distinct: HashSet<u64>,
}

impl Tally {
    pub fn add(&mut self, pair: &Pair) {
        let (mut half_points, mut leads) = (0, Vec::new());
        for (_, a, game) in pair.games() {
            half_points += self.add_result(a, game.outcome());
            self.add_totals(a, game);
            if let End::Lead(lead) = game.end {
                leads.push(if a == Side::First { lead } else { -lead });
            }
            let identity = (a, game.start.to_string(), &game.moves);
            self.distinct.insert(BuildHasherDefault::<DefaultHasher>::new().hash_one(identity));
        }
        self.pairs.0[half_points] += 1;
        if let [first, second] = leads[..] {
            self.margin.add(f64::from(first + second) / 2.0);
        }
    }

    /// Returns A's half points.
    fn add_result(&mut self, a: Side, outcome: Outcome) -> usize {
        let results = &mut self.by_side[a.index()];
        let (count, half_points) = match outcome {
            Outcome::Win(winner) if winner == a => (&mut results.won, 2),
            Outcome::Draw => (&mut results.drawn, 1),
            Outcome::Win(_) => (&mut results.lost, 0),
        };
        *count += 1;
        half_points
    }

    fn add_totals(&mut self, a: Side, game: &Played) {
        for (totals, side) in self.totals.iter_mut().zip([a, !a]) {
            totals.usage.add(game.usage[side.index()]);
            if let End::Forfeit(offender, fault) = &game.end
                && *offender == side
            {
                *totals.forfeits.entry(fault.offence).or_default() += 1;
            }
        }
    }

    pub fn games(&self) -> u64 {
        2 * self.pairs.total()
    }

    pub fn results(&self) -> Results {
        let [first, second] = self.by_side;
        Results {
            won: first.won + second.won,
            drawn: first.drawn + second.drawn,
            lost: first.lost + second.lost,
        }
    }

    pub fn forfeits(&self) -> u64 {
        self.totals.iter().flat_map(|totals| totals.forfeits.values()).sum()
    }

    /// How many games were an earlier game over again, with the same colours.
    pub fn repeats(&self) -> u64 {
        self.games() - self.distinct.len() as u64
    }
}
