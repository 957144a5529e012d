use std::collections::BTreeSet;

use fastrand::Rng;
use sixfold_rules::cpu::CpuPath;
use sixfold_rules::{Cell, Position, Setup, grow};

use super::*;
use crate::grow::weights::Weights;

/// Answers by a script, and from its end on takes first options, noting how many there were.
#[derive(Default)]
struct Scripted {
    script: Vec<(usize, usize)>,
    asked: usize,
    offered: Vec<(Topic, Spot, Features)>,
}

impl Scripted {
    /// Moves on to the next sequence of answers, like an odometer.
    fn advance(&mut self) -> bool {
        self.asked = 0;
        while let Some((answer, count)) = self.script.pop() {
            if answer + 1 < count {
                self.script.push((answer + 1, count));
                return true;
            }
        }
        false
    }
}

impl Chooser for Scripted {
    fn choose(
        &mut self,
        question: Question,
        options: impl Iterator<Item = (Spot, Features)>,
    ) -> Option<Spot> {
        let options: Vec<_> = options.collect();
        if self.asked == self.script.len() {
            self.script.push((0, options.len()));
        }
        self.asked += 1;
        self.offered
            .extend(options.iter().map(|&(spot, features)| (question.topic, spot, features)));
        options.get(self.script[self.asked - 1].0).map(|option| option.0)
    }

    fn sieve(&mut self, _ply: usize) -> u32 {
        u32::MAX
    }
}

fn setup(setup: Setup) -> grow::Position {
    let Ok(Position::Grow(position)) = setup.start() else { panic!("{setup:?}") };
    position
}

/// The positions of a random game that sows for a while and then mostly grows.
fn random_game(game: &str, size: u32, balance: &str, random: &mut Rng) -> Vec<grow::Position> {
    let mut next =
        setup(Setup { game: game.into(), size, balance: balance.into(), ..Setup::default() });
    let (mut positions, sowing) = (Vec::new(), random.usize(2..2 * size as usize));
    while !next.vacant().is_empty() {
        let position = next;
        let mut turn = position.begin_turn();
        while !turn.is_complete() {
            let sows = positions.len() < sowing && !turn.placement_cells().is_empty();
            let cells = if sows { turn.placement_cells() } else { turn.playable() };
            turn.step(random.choice(cells.points().collect::<Vec<_>>()).unwrap());
        }
        next = turn.finish().unwrap();
        positions.push(position);
    }
    positions
}

/// Every turn that a player can build, each checked against the rules' score.
fn buildable(position: &grow::Position, pending: &[Cell]) -> BTreeSet<String> {
    let grid = Grid::new(position.shape());
    let (mut player, mut chooser) = (Player::new(CpuPath::detect(), &grid), Scripted::default());
    let (root, mut turns) = (Board::new(&grid, position), BTreeSet::new());
    loop {
        let mut board = root.clone();
        let stones = player.play_turn(&mut board, &grid.spots(pending.to_vec()), &mut chooser);
        let turn = position.resume_turn(&grid.names(stones)).unwrap();
        assert_eq!(board.lead(), turn.scores().lead() as f32);
        turns.insert(turn.to_move().unwrap().to_string());
        chooser.offered.clear();
        if !chooser.advance() {
            return turns;
        }
    }
}

fn legal(position: &grow::Position, pending: &[Cell]) -> BTreeSet<String> {
    let mut turns = BTreeSet::new();
    position.for_each_turn(|turn| {
        let turn = turn.to_move().unwrap();
        if pending.iter().all(|cell| turn.targets().any(|target| target == *cell)) {
            turns.insert(turn.to_string());
        }
    });
    turns
}

#[test]
fn a_player_builds_exactly_the_legal_turns() {
    let mut random = Rng::with_seed(1);
    for (game, size) in
        [("hexsymple", 2), ("hexsymple", 3), ("symple", 3), ("symple", 4), ("symple", 5)]
    {
        for balance in ["any", "all"].repeat(10) {
            for position in random_game(game, size, balance, &mut random) {
                let text = Position::Grow(position.clone());
                assert_eq!(buildable(&position, &[]), legal(&position, &[]), "{text}");
                let liberties = position.liberties(position.turn()).cells(position.shape());
                let pending = Vec::from_iter(random.choice(liberties));
                assert_eq!(buildable(&position, &pending), legal(&position, &pending), "{text}");
            }
        }
    }
}

#[test]
fn a_group_may_be_left_without_a_cell() {
    // The group on a3 has only b3, which c2 closes by growing the group on c3.
    let position = setup(Setup { position: "w1w/bb1/bbb w 2".into(), ..Setup::default() });
    assert_eq!(buildable(&position, &[]), BTreeSet::from(["b3".into(), "c2".into()]));
}

/// The first options of a growth turn and of a placement.
fn offers(cpu: CpuPath, grid: &Grid, position: &grow::Position) -> Vec<(Topic, Spot, Features)> {
    let mut offered = Vec::new();
    for kind in 0..2 {
        let mut chooser = Scripted::default();
        let liberties = position.liberties(position.turn());
        if !liberties.is_empty() && liberties != position.vacant() {
            chooser.script.push((kind, 2));
        }
        Player::new(cpu, grid).play_turn(&mut Board::new(grid, position), &[], &mut chooser);
        offered.extend(chooser.offered);
    }
    offered
}

#[test]
fn every_processor_path_sees_the_same_features() {
    let mut random = Rng::with_seed(2);
    for (game, size) in [("hexsymple", 4), ("hexsymple", 13), ("symple", 6), ("symple", 19)] {
        for position in random_game(game, size, "any", &mut random) {
            let grid = Grid::new(position.shape());
            let portable = offers(CpuPath::Portable, &grid, &position);
            assert_eq!(portable, offers(CpuPath::detect(), &grid, &position));
        }
    }
}

#[test]
fn placements_look_the_same_on_a_turned_board() {
    for (game, size) in [("hexsymple", 6), ("symple", 9)] {
        let position = random_game(game, size, "any", &mut Rng::with_seed(3)).swap_remove(14);
        let (shape, whole) = (position.shape(), Position::Grow(position.clone()));
        let (grid, weights) = (Grid::new(shape), Weights::embedded(shape.is_hex()));
        let logits = |symmetry| {
            let image = |cell| shape.transform(cell, symmetry).unwrap();
            let diagram =
                shape.draw(|cell| whole.symbol(image(cell)).to_string()) + &whole.caption();
            let turned = setup(Setup { position: diagram, ..Setup::default() });
            let offers = offers(CpuPath::detect(), &grid, &turned).into_iter();
            let placements = offers.filter(|offer| offer.0 == Topic::Placement);
            placements
                .map(|(_, spot, features)| (image(grid.names(&[spot])[0]), weights.logit(features)))
                .collect::<BTreeSet<_>>()
        };
        assert!(logits(0).len() > 5);
        (1..shape.symmetries()).for_each(|symmetry| assert_eq!(logits(symmetry), logits(0)));
    }
}
