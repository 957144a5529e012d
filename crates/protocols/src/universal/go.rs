//! The arguments of `go`.

use std::time::Duration;

use anyhow::{Context, Result};
use sixfold_rules::{Family, Move, Position};
use sixfold_search::{Clock, Limits};

use super::Dialect;
use crate::lines::quoted;

/// The time limit of `go infinite`, and the most that any other is taken for.
const FOR_EVER: Duration = Duration::from_secs(365 * 24 * 3600);

/// What a `go` asks for.
#[derive(Debug, Default, PartialEq)]
pub struct Go {
    pub limits: Limits,
    /// The mover's clock, less what its moves will cost outside the search.
    pub clock: Option<Clock>,
    /// Whether the move is held back until `stop`.
    pub infinite: bool,
    pub only: Vec<Move>,
}

impl Go {
    /// Reads the words after `go`. Unknown ones are skipped, as the protocols require.
    pub fn read(words: &[&str], position: &Position, overhead: Duration) -> Result<Self> {
        let value = |name: &str| number_after(name, words);
        let millis = |name: &str| {
            Ok::<_, anyhow::Error>(
                value(name)?.map(|millis| Duration::from_millis(millis).min(FOR_EVER)),
            )
        };

        let mut clock = None;
        for dialect in [Dialect::Ugi, Dialect::Uai] {
            let side = dialect.sides(position.game().family())[position.turn().index()];
            if let Some(remaining) = millis(&format!("{side}time"))? {
                let increment = millis(&format!("{side}inc"))?.unwrap_or_default();
                clock = Some(Clock { remaining, increment }.less_overhead(overhead, position));
            }
        }
        let infinite = words.contains(&"infinite");
        // Grow games have no depths, but a runner that sends one still needs a move.
        let depth = value("depth")?.filter(|_| position.game().family() == Family::Flip);
        let limits = Limits {
            nodes: value("nodes")?.map(|nodes| nodes.max(1)),
            depth: depth.map(|depth| depth.clamp(1, Limits::MAX_DEPTH.into()) as u32),
            // Some search remains, or a very short time would give a blind move.
            time: millis("movetime")?.map(|time| time.saturating_sub(overhead).max(time / 4)),
        };
        let (limits, clock) =
            if infinite { (Limits::time(FOR_EVER), None) } else { (limits, clock) };
        Ok(Self { limits, clock, infinite, only: search_moves(words, position)? })
    }
}

/// Runners send fractions, and negative times once a clock has run out.
fn number_after(name: &str, words: &[&str]) -> Result<Option<u64>> {
    let Some(index) = words.iter().position(|&word| word == name) else { return Ok(None) };
    let text = words.get(index + 1).copied().unwrap_or_default();
    let number = text.parse::<f64>().ok().filter(|number| number.is_finite());
    let number = number.with_context(|| format!("{name} takes a number, not {}", quoted(text)))?;
    Ok(Some(number as u64))
}

/// The moves after `searchmoves`, up to the next keyword.
fn search_moves(words: &[&str], position: &Position) -> Result<Vec<Move>> {
    let is_keyword = |word: &str| {
        ["nodes", "depth", "infinite", "movestogo"].contains(&word)
            || word.ends_with("time")
            || word.ends_with("inc")
    };
    let listed = words.iter().skip_while(|&&word| word != "searchmoves").skip(1);
    let moves = listed.take_while(|word| !is_keyword(word)).map(|word| position.parse_move(word));
    moves.collect::<Result<_, _>>().context("searchmoves")
}

#[cfg(test)]
mod tests {
    use super::*;

    const OVERHEAD: Duration = Duration::from_millis(7);

    fn go(position: &str, arguments: &str) -> Go {
        let words: Vec<_> = arguments.split(' ').collect();
        Go::read(&words, &position.parse().unwrap(), OVERHEAD).unwrap()
    }

    #[test]
    fn the_mover_spends_from_its_own_clock() {
        for (position, own, other) in [
            ("x5o/7/7/7/7/7/o5x x", "b", "w"),
            ("x5o/7/7/7/7/7/o5x o", "w", "b"),
            ("x5o/7/7/7/7/7/o5x x", "p1", "p2"),
            ("3/4/2w2/4/3 b", "p2", "p1"),
            ("3/4/2w2/4/3 b", "b", "w"),
        ] {
            let [remaining, increment] = [9000, 80].map(|it| Duration::from_millis(it) - OVERHEAD);
            let arguments = format!("{other}time 1 {own}time 9000.0 {own}inc 80 {other}inc 7000");
            assert_eq!(go(position, &arguments).clock, Some(Clock { remaining, increment }));
        }
    }

    #[test]
    fn a_search_ends_early_enough_to_answer_within_its_movetime() {
        let time = |arguments| go("x5o/7/7/7/7/7/o5x x", arguments).limits.time.unwrap();
        assert_eq!(time("btime 900000 movetime 20"), Duration::from_millis(13));
        assert_eq!(time("movetime 4"), Duration::from_millis(1));
        assert_eq!(time("movetime -3"), Duration::ZERO);
        assert_eq!(time("movetime 1e300"), FOR_EVER - OVERHEAD);
    }
}
