//! What the engine understands, and that its short cuts keep the value.

use serde::Deserialize;
use sixfold_rules::{Cell, Game, Position};
use sixfold_search::{Engine, Explanation, Limits, Report, Request, UnstableCell};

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

/// Searches without pruning, with NegaScout and with plain alpha-beta.
fn scouted_and_plain(table_cutoffs: &str, depth: u32) -> Vec<[Report; 2]> {
    let pruning = ["futility", "late_pruning", "late_reductions", "aspiration"];
    let mut engines = ["on", "off"].map(|scout| {
        let switches = [("scout", scout), ("table_cutoffs", table_cutoffs)];
        let depths = [("idle_jump_depth", "0")];
        engine(&[&pruning.map(|name| (name, "off"))[..], &switches, &depths].concat())
    });
    let limits = Limits { depth: Some(depth), ..Limits::default() };
    let games = [Game::Hexxagon, Game::Ataxx].into_iter();
    let positions = games.flat_map(|game| sample_game(game, 3).into_iter().take(50).step_by(7));
    positions
        .map(|position| Request { limits, ..Request::new(position) })
        .map(|asked| {
            let search = |engine: &mut Engine| engine.analyze(&asked, &mut ()).unwrap();
            engines.each_mut().map(search).map(|report| checked(&asked, report))
        })
        .collect()
}

#[test]
fn negascout_finds_alpha_betas_value() {
    // A stored score may come from a deeper search, and so change the value.
    for [scouted, plain] in scouted_and_plain("off", 5) {
        assert_eq!(scouted.evaluation, plain.evaluation, "{:?}", plain.lines);
    }
}

#[test]
fn negascout_needs_fewer_nodes_than_alpha_beta() {
    // Stored scores are what makes searching a move again cheap.
    let reports = scouted_and_plain("on", 6);
    let nodes = [0, 1].map(|engine| reports.iter().map(|pair| pair[engine].nodes).sum::<u64>());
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
