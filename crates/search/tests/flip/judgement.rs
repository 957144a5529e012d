//! What the engine understands, and that its short cuts keep the value.

use serde::Deserialize;
use sixfold_rules::{Cell, Game, Position};
use sixfold_search::{Explanation, Limits, Request, UnstableCell};

use crate::{analyze, cases, checked, engine, moves, request, sample_game};

#[test]
fn it_agrees_with_the_hexxagon_page() {
    #[derive(Deserialize)]
    struct Case {
        position: String,
        better: Option<String>,
        #[serde(default)]
        worse: Vec<String>,
    }
    let discussed = cases("diagrams/expected.jsonl")
        .into_iter()
        .filter_map(|case: Case| Some((case.better?, case.worse, case.position)));
    let discussed: Vec<_> = discussed.collect();
    assert_eq!(discussed.len(), 2);
    for (better, worse, position) in discussed {
        for (eval, nodes) in [("handwritten", 100_000), ("network", 1_000), ("network", 100_000)] {
            let mut asked = request(&position, nodes);
            asked.only =
                moves(&asked.position, &[&worse[..], std::slice::from_ref(&better)].concat());
            let report = engine(&[("eval", eval)]).analyze(&asked, &mut ()).unwrap();
            assert_eq!(report.best_move().unwrap().to_string(), better, "{eval}, {nodes} nodes");
        }
    }
}

#[test]
fn negascout_finds_alpha_betas_value_in_fewer_nodes() {
    let exhaustive =
        ["table_cutoffs", "futility", "null_move", "late_pruning", "late_reductions", "aspiration"];
    let mut engines = ["on", "off"].map(|scout| {
        engine(&[&exhaustive.map(|name| (name, "off"))[..], &[("scout", scout)]].concat())
    });
    let mut nodes = [0, 0];
    for position in [Game::Hexxagon, Game::Ataxx]
        .into_iter()
        .flat_map(|game| sample_game(game, 3).into_iter().take(50).step_by(7))
    {
        let asked = Request {
            limits: Limits { depth: Some(5), ..Limits::default() },
            ..Request::new(position)
        };
        let [scouted, plain] = engines
            .each_mut()
            .map(|engine| checked(&asked, engine.analyze(&asked, &mut ()).unwrap()));
        assert_eq!(scouted.evaluation, plain.evaluation, "{}", asked.position);
        nodes = [nodes[0] + scouted.nodes, nodes[1] + plain.nodes];
    }
    assert!(nodes[0] < nodes[1], "{nodes:?}");
}

#[test]
fn the_explanation_matches_what_legal_moves_would_flip() {
    for position in [Game::Hexxagon, Game::Ataxx].into_iter().flat_map(|game| sample_game(game, 4))
    {
        let rows = position.to_string().split(' ').next().unwrap().to_owned();
        let [by_first, by_second] =
            ["x", "o"].map(|turn| flips_by_target(&format!("{rows} {turn}").parse().unwrap()));
        let safe = |letter, attacks: &[(Cell, Vec<Cell>)]| {
            let stones = position.shape().cells().filter(|&cell| position.symbol(cell) == letter);
            sorted(stones.filter(|stone| attacks.iter().all(|(_, flips)| !flips.contains(stone))))
        };
        let count = |cell, attacks: &[(Cell, Vec<Cell>)]| {
            attacks.iter().find(|(to, _)| *to == cell).map_or(0, |(_, flips)| flips.len() as u32)
        };
        let fights = sorted(position.shape().cells()).into_iter().map(|cell| UnstableCell {
            cell,
            first_flips: count(cell, &by_first),
            second_flips: count(cell, &by_second),
        });

        let report = analyze(&Request {
            explain: true,
            limits: Limits::nodes(1),
            ..Request::new(position.clone())
        });
        let Some(Explanation::Flip(explained)) = report.explanation else {
            panic!("no explanation")
        };
        assert_eq!(
            (explained.first_safe, explained.second_safe),
            (safe('x', &by_second), safe('o', &by_first))
        );
        assert_eq!(
            explained.unstable,
            Vec::from_iter(fights.filter(|fight| fight.first_flips + fight.second_flips > 0))
        );
    }
}

fn flips_by_target(position: &Position) -> Vec<(Cell, Vec<Cell>)> {
    let Position::Flip(flip) = position else { unreachable!() };
    flip.legal_moves()
        .iter()
        .filter_map(|chosen| Some((chosen.targets().next()?, flip.flips(chosen).unwrap())))
        .collect()
}

fn sorted(cells: impl Iterator<Item = Cell>) -> Vec<Cell> {
    let mut cells: Vec<Cell> = cells.collect();
    cells.sort();
    cells
}
