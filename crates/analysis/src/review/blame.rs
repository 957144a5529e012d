//! What a faulty turn has to teach: which of its stones lost the points, and why.

use sixfold_proto::v1::{Idea, Misplacement, TurnKind};
use sixfold_rules::grow::{self, Point};
use sixfold_rules::{Cell, Move, Position};

use super::comparison::{Comparison, Line, Loss, worth};
use super::ideas;
use super::turn::{Stage, Turn};
use crate::{Refusal, wire};

/// More stones than these would share the budget too thinly, and teach no more.
const MOST_BLAMED: usize = 3;

#[derive(Default)]
pub struct Lesson {
    pub better_kind: TurnKind,
    pub misplaced: Vec<Misplacement>,
    pub ideas: Vec<Idea>,
}

/// A repair that proves better than the best turn takes its place in the `fault`.
pub async fn lesson(turn: &Turn, fault: &mut Comparison) -> Result<Lesson, Refusal> {
    let better_kind = wire::turn_kind(&fault.best.moves[0]);
    let is_right_kind = better_kind == wire::turn_kind(&turn.played);
    let (played, mended) = match &turn.position {
        Position::Grow(position) if is_right_kind => measure_repairs(turn, position, fault).await?,
        _ => (fault.played.clone(), Vec::new()),
    };
    let repaired = Comparison::new(fault.mover, fault.family, played.clone(), mended.clone());
    if repaired.loss().points > fault.loss().points && repaired.judgement() >= fault.judgement() {
        *fault = repaired;
    }
    let idea =
        |played: &Line, better: &Line| ideas::find(&turn.position, &played.moves, &better.moves);
    let mut ideas: Vec<Idea> = match mended.is_empty() {
        true => idea(&fault.played, &fault.best).into_iter().collect(),
        false => mended.iter().filter_map(|better| idea(&played, better)).collect(),
    };
    ideas.dedup();
    let misplacement = |better: &Line| {
        let loss = Loss::between(&better.evaluation, &played.evaluation, fault.mover);
        Misplacement {
            played: wire::names(stones_only_in(&turn.played, &better.moves[0])),
            better: wire::names(stones_only_in(&better.moves[0], &turn.played)),
            points_loss: Some(loss.points),
            loss_error: Some(loss.error),
        }
    };
    Ok(Lesson {
        better_kind: if is_right_kind { TurnKind::Unspecified } else { better_kind },
        misplaced: mended.iter().map(misplacement).collect(),
        ideas,
    })
}

/// The played turn's line, and those of the repairs that clearly gain on it, the best first.
async fn measure_repairs(
    turn: &Turn,
    position: &grow::Position,
    fault: &Comparison,
) -> Result<(Line, Vec<Line>), Refusal> {
    let mut turns = repairs(position, &turn.played, &fault.best.moves[0]);
    if turns == fault.best.moves[..1] {
        return Ok((fault.played.clone(), vec![fault.best.clone()]));
    }
    let ranked = async |stage, turns: &[Move]| {
        let (played, mut lines) = turn.compare(stage, turns).await?;
        let lead = |line: &Line| worth(&line.evaluation, fault.mover).1;
        lines.sort_by(|one, other| lead(other).total_cmp(&lead(one)));
        Ok::<_, Refusal>((played, lines))
    };
    if turns.len() > MOST_BLAMED {
        let (_, lines) = ranked(Stage::Screening, &turns).await?;
        turns = lines.iter().take(MOST_BLAMED).map(|line| line.moves[0].clone()).collect();
    }
    let (played, mut lines) = ranked(Stage::Blame, &turns).await?;
    lines.retain(|line| {
        let loss = Loss::between(&line.evaluation, &played.evaluation, fault.mover);
        // That something was lost is known by now, so the bulk of it needs less proof.
        loss.is_clear() || (loss.exceeds(1.0) && 2.0 * loss.points >= fault.loss().points)
    });
    Ok((played, lines))
}

pub fn stones_only_in(turn: &Move, other: &Move) -> Vec<Cell> {
    turn.targets().filter(|&stone| other.targets().all(|cell| cell != stone)).collect()
}

/// The legal turns that differ from `played` in one place, where they follow `best`.
///
/// A group grows by one stone, so the stones that touch it have to change together. So do the
/// two turns' placed stones, which touch none.
pub fn repairs(position: &grow::Position, played: &Move, best: &Move) -> Vec<Move> {
    let groups_at = |cell: Cell| {
        let point = Point::of(position.shape(), cell);
        let groups = position.groups(position.turn()).iter().enumerate();
        groups.filter(move |(_, group)| point.is_some_and(|it| group.touches(it))).map(|it| it.0)
    };
    let are_bound = |one: Cell, other: Cell| {
        groups_at(one).any(|group| groups_at(other).any(|it| it == group))
            || groups_at(one).chain(groups_at(other)).next().is_none()
    };
    let mut places: Vec<Vec<Cell>> = Vec::new();
    for stone in [stones_only_in(played, best), stones_only_in(best, played)].concat() {
        let bound = places.extract_if(.., |place| place.iter().any(|&it| are_bound(it, stone)));
        let place = bound.flatten().chain([stone]).collect();
        places.push(place);
    }
    let whole = Position::Grow(position.clone());
    let repair = |place: &Vec<Cell>| {
        let kept = played.targets().filter(|stone| !place.contains(stone));
        let stones = kept.chain(best.targets().filter(|stone| place.contains(stone)));
        whole.parse_move(&wire::names(stones).join(",")).ok()
    };
    places.iter().filter_map(repair).collect()
}
