//! The ideas of Hexsymple and Symple.

use sixfold_proto::v1::{Idea, IdeaKind};
use sixfold_rules::grow::{CellSet, Group, Point, Position};
use sixfold_rules::{Move, Side};

use super::{Step, idea};

/// The vacant cells that a group must be able to reach to have room to grow.
const ROOM: usize = 3;
/// How many steps over vacant cells a placed stone's surroundings reach.
const SURROUNDINGS: usize = 3;
/// They are a side's territory if it has this many stones on their border,
const TERRITORY_STONES: usize = 6;
/// and this many for each of the other side's.
const TERRITORY_ODDS: usize = 3;

pub(super) fn find(start: &Position, played: &[Step], better: &[Step]) -> Option<Idea> {
    let turns = [played.first()?.turn, better.first()?.turn];
    let fault = Fault { start, turns, played: positions(played), better: positions(better) };
    let ideas = [
        Fault::misses_balance_turn,
        Fault::misses_invasion,
        Fault::wastes_growth,
        Fault::allows_cut,
        Fault::joins_too_early,
        Fault::lets_group_die,
    ];
    ideas.into_iter().find_map(|holds| holds(&fault))
}

fn positions<'a>(line: &'a [Step]) -> Vec<&'a Position> {
    let position = |step: &'a Step| match &step.after {
        sixfold_rules::Position::Grow(position) => Some(position),
        sixfold_rules::Position::Flip(_) => None,
    };
    line.iter().filter_map(position).collect()
}

struct Fault<'a> {
    start: &'a Position,
    /// The played one and the better one.
    turns: [&'a Move; 2],
    /// The positions after the turn, after the reply, and so on.
    played: Vec<&'a Position>,
    better: Vec<&'a Position>,
}

impl Fault<'_> {
    fn misses_balance_turn(&self) -> Option<Idea> {
        let [Move::Place(_) | Move::Grow(_), &Move::Balance { placed, .. }] = self.turns else {
            return None;
        };
        let is_lost = self.played.iter().take(2).any(|position| !position.balance_is_open());
        is_lost.then(|| idea(IdeaKind::MissesBalanceTurn, [placed], 0))
    }

    fn misses_invasion(&self) -> Option<Idea> {
        let (start, &Move::Place(cell)) = (self.start, self.turns[1]) else { return None };
        let area = reach(start, Point::of(start.shape(), cell)?.into(), SURROUNDINGS);
        let border = |side| (area.spread(start.shape()) & start.stones(side)).len();
        let (ours, theirs) = (border(self.mover()), border(!self.mover()));
        let invades_too =
            matches!(self.turns[0], Move::Place(_)) && self.meets(area, self.played[0]);
        (theirs >= TERRITORY_STONES.max(TERRITORY_ODDS * ours) && !invades_too)
            .then(|| idea(IdeaKind::MissesInvasion, [cell], 0))
    }

    /// Growth is wasted by a stone that a join would save, or on a cell that nobody else could take.
    fn wastes_growth(&self) -> Option<Idea> {
        let (played, better) = (self.played[0], self.better[0]);
        let contested = reach(self.start, self.start.liberties(!self.mover()), usize::MAX);
        let [spent, needed] = [played, better].map(|after| self.new_stones(after));
        let is_wasteful =
            spent.len() > needed.len() || (spent - contested).len() > (needed - contested).len();
        let is_seen_out = self.better.last()?.vacant().is_empty();
        let turns = if is_seen_out { usize::MAX } else { self.better.len() };
        let forced = |line: &[&Position]| {
            let own = line.iter().take(turns).filter(|it| it.turn() == self.mover());
            own.filter(|it| it.liberties(self.mover()).is_empty() && !it.vacant().is_empty())
                .count()
        };
        let is_growth = matches!(self.turns[0], Move::Grow(_));
        (is_growth && is_wasteful && forced(&self.played) > forced(&self.better))
            .then(|| self.idea(IdeaKind::WastesGrowth, spent - needed, 0))
    }

    /// One link can be cut. Two cannot, as a rule, and a join cannot at all.
    fn allows_cut(&self) -> Option<Idea> {
        let answered = self.played.get(1)?;
        self.pairs().find_map(|pair| {
            let link = self.links(self.played[0], pair)?;
            let is_cut = !link.is_empty() && self.links(answered, pair)?.is_empty();
            let is_safe = self.links(self.better[0], pair).is_none_or(|it| it.len() > link.len());
            (is_cut && is_safe).then(|| self.idea(IdeaKind::AllowsCut, link, 0))
        })
    }

    /// It is too early while each group has room of its own, and the two can still join later.
    fn joins_too_early(&self) -> Option<Idea> {
        let (played, later) = (self.played[0], *self.better.get(1)?);
        let could_wait = |pair: &[&Group; 2]| {
            let Some(links) = self.links(later, *pair) else { return false };
            let rooms = pair.map(|group| self.room(later, group, links));
            let ways = pair.map(|group| self.room(later, group, CellSet::EMPTY));
            rooms.iter().all(|room| room.len() >= ROOM) && !(ways[0] & ways[1]).is_empty()
        };
        let mut joined = self.pairs().filter(|&pair| self.links(played, pair).is_none());
        let whole = self.heir(played, joined.find(could_wait)?[0]).stones();
        let is_part = |group: &&Group| !(group.stones() & whole).is_empty();
        let groups = self.start.groups(self.mover()).iter().filter(is_part).count();
        let stones = (self.new_stones(played) - self.new_stones(self.better[0])) & whole;
        (!stones.is_empty()).then(|| self.idea(IdeaKind::JoinsTooEarly, stones, groups))
    }

    fn lets_group_die(&self) -> Option<Idea> {
        let (played, better) = (self.played.get(1)?, self.better.get(1)?);
        let saving = self.new_stones(self.better[0]) - self.new_stones(self.played[0]);
        let dies = |group: &&Group| {
            !group.liberties(saving).is_empty()
                && self.room(played, group, CellSet::EMPTY).is_empty()
                && self.room(better, group, CellSet::EMPTY).len() >= ROOM
        };
        let groups = self.start.groups(self.mover()).iter().filter(dies);
        let largest = groups.max_by_key(|it| (it.stones().len(), it.stones().points().next()))?;
        Some(self.idea(IdeaKind::LetsGroupDie, largest.stones(), 0))
    }

    fn mover(&self) -> Side {
        self.start.turn()
    }

    fn idea(&self, kind: IdeaKind, cells: CellSet, count: usize) -> Idea {
        idea(kind, cells.cells(self.start.shape()), count)
    }

    fn new_stones(&self, after: &Position) -> CellSet {
        after.stones(self.mover()) - self.start.stones(self.mover())
    }

    fn meets(&self, area: CellSet, after: &Position) -> bool {
        !(self.new_stones(after) & area).is_empty()
    }

    /// Every two of the mover's groups, in an order that the order of play has no part in.
    fn pairs(&self) -> impl Iterator<Item = [&Group; 2]> {
        let mut groups: Vec<&Group> = self.start.groups(self.mover()).iter().collect();
        groups.sort_by_key(|group| group.stones().points().next());
        let indices = (0..groups.len()).flat_map(|second| (0..second).map(move |it| [it, second]));
        indices.map(move |pair| pair.map(|index| groups[index]))
    }

    /// What a group has become in a later position.
    fn heir<'a>(&self, later: &'a Position, group: &Group) -> &'a Group {
        let contains = |heir: &&Group| !(heir.stones() & group.stones()).is_empty();
        later.groups(self.mover()).iter().find(contains).expect("no stone is ever captured")
    }

    /// The cells on which one stone would join two groups. None if they are joined.
    fn links(&self, later: &Position, pair: [&Group; 2]) -> Option<CellSet> {
        let [one, other] = pair.map(|group| self.heir(later, group));
        (one != other).then(|| one.liberties(other.liberties(later.vacant())))
    }

    /// The vacant cells that a group can reach, other than by way of those that are `barred`.
    fn room(&self, later: &Position, group: &Group, barred: CellSet) -> CellSet {
        let open = later.vacant() - barred;
        flood(later, self.heir(later, group).liberties(open), open, usize::MAX)
    }
}

/// The vacant cells within so many steps of `from`.
fn reach(position: &Position, from: CellSet, steps: usize) -> CellSet {
    flood(position, from, position.vacant(), steps)
}

fn flood(position: &Position, from: CellSet, over: CellSet, steps: usize) -> CellSet {
    let wider = |area: &CellSet| Some(area.spread(position.shape()) & over).filter(|it| it != area);
    std::iter::successors(Some(from), wider).take(steps.saturating_add(1)).last().unwrap_or(from)
}
