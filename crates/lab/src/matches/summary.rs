//! Results as people read them, during a match and after it.

use std::fmt;

use sixfold_rules::{Game, Side};

use super::statistics::{Estimate, Sprt, Verdict, elo};
use super::tally::{Results, Tally, Totals};

/// A match's totals. It displays as the final report.
pub struct Summary<'a> {
    pub tally: &'a Tally,
    pub game: Game,
    /// A's and B's.
    pub names: [&'a str; 2],
    pub sprt: Option<Sprt>,
}

impl Summary<'_> {
    pub fn one_line(&self) -> String {
        let tally = self.tally;
        let elo = signed(tally.pairs.score().map(elo), 0);
        let mut line = format!("{} games: {}, Elo {elo}", tally.games(), tally.results());
        if let Some(sprt) = self.sprt {
            line += &format!(", LLR {:.2}", sprt.llr(&tally.pairs));
        }
        if let forfeits @ 1.. = tally.forfeits() {
            line += &format!(", {forfeits} forfeited");
        }
        line
    }

    fn sprt_line(&self, sprt: Sprt) -> String {
        let verdict = match sprt.verdict(&self.tally.pairs) {
            Some(Verdict::Passed) => "passed",
            Some(Verdict::Failed) => "failed",
            None => "undecided",
        };
        let (llr, bound) = (sprt.llr(&self.tally.pairs), Sprt::BOUND);
        format!(
            "{verdict}: LLR {llr:.2} of ±{bound:.2} for Elo {} against {}",
            sprt.elo1, sprt.elo0
        )
    }
}

impl fmt::Display for Summary<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { tally, game, names: [a, b], sprt } = *self;
        writeln!(f, "{a} against {b}: {} games of {game}", tally.games())?;
        let mut row = |label: &str, text: String| writeln!(f, "{label:<10}{text}");
        let score = tally.pairs.score();
        let Estimate { value, low, high } = score.map(|share| 100.0 * share);
        row("Result", tally.results().to_string())?;
        row("Score", format!("{value:.1}% [{low:.1}, {high:.1}]"))?;
        row("Elo", signed(score.map(elo), 0))?;
        if let Some(margin) = tally.margin.estimate() {
            row("Margin", signed(margin, 1))?;
        }
        row("Pairs", format!("{:?} with 0, 0.5, 1, 1.5 and 2 points", tally.pairs.0))?;
        for side in Side::BOTH {
            row(&format!("As {}", game.side_name(side)), tally.by_side[side.index()].to_string())?;
        }
        let ([as_first, as_second], [first, second]) =
            (tally.by_side, Side::BOTH.map(|side| game.side_name(side)));
        let wins = [as_first.won + as_second.lost, as_second.won + as_first.lost];
        row("Colours", format!("{first} won {}, {second} won {}", wins[0], wins[1]))?;
        if let Some(sprt) = sprt {
            row("SPRT", self.sprt_line(sprt))?;
        }
        row("A", tally.totals[0].to_string())?;
        row("B", tally.totals[1].to_string())?;
        match tally.repeats() {
            0 => Ok(()),
            repeats => {
                row("Repeats", format!("{repeats} of the games, so the intervals are too narrow"))
            }
        }
    }
}

impl fmt::Display for Results {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} won, {} drawn, {} lost", self.won, self.drawn, self.lost)
    }
}

impl fmt::Display for Totals {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let usage = self.usage;
        if let Some(mean) = usage.time.checked_div(usage.moves) {
            write!(f, "{mean:.1?} a move (longest {:.1?}), ", usage.longest)?;
        }
        if usage.nodes > 0 && !usage.node_time.is_zero() {
            write!(f, "{:.0} nodes/s, ", usage.nodes as f64 / usage.node_time.as_secs_f64())?;
        }
        let forfeits: Vec<_> =
            self.forfeits.iter().map(|(offence, count)| format!("{count} by {offence}")).collect();
        if forfeits.is_empty() {
            f.write_str("no forfeits")
        } else {
            write!(f, "forfeits: {}", forfeits.join(", "))
        }
    }
}

pub fn signed(Estimate { value, low, high }: Estimate, decimals: usize) -> String {
    format!("{value:+.decimals$} [{low:+.decimals$}, {high:+.decimals$}]")
}
