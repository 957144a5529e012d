//! Caches and batches take answers with the same engine name to be the same. This keeps that true.

use sixfold_rules::Position;
use sixfold_rules::cpu::CpuPath;
use sixfold_search::{
    Choice, ENGINE, Engine, Evaluation, Explanation, Level, Limits, Line, MoveRequest, Report,
    Request, StopReason,
};

/// When the fingerprint changes, give `ENGINE` a new name, and change both here.
const PINNED: (&str, u64) = ("sixfold-0.1.0-15", 1_682_135_396_086_258_095);

/// A middle game of each game, with the nodes to spend on it.
const MIDDLE_GAMES: [(&str, u64); 4] = [
    ("xx2o/xx2oo/1x3o1/4-3/oo1-3xx/ooo1-2x/1x3o1/xx2oo/x3o o 0 9", 30_000),
    ("xxxoo2/xxxoo2/xxooo2/1xoo3/2xxx2/o3xx1/oo3xx o 0 16", 30_000),
    ("6/2ww3/5b2/1b4b2/1b3w4/5w5/7ww1/2bb5/8/3w3/6 b 4", 900),
    ("9/1ww3b2/6b2/9/3b1w3/3b1w3/9/1w4bb1/9 w 6", 400),
];

/// Endings that are proven.
const ENDINGS: [&str; 3] = [
    "xxxxxxx/xxxxxxx/xxxxxxx/xxxxxxx/xxxxxxx/xxxxx2/xxxxx1o x 0 50",
    "ww1/w3/2b2/1w1b/1bb w 4",
    "w3/1b2/2wb/3b w 2",
];

/// FNV-1a, since the standard library's hash may change from one release of Rust to the next.
fn hash(text: &str) -> u64 {
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, mix)
}

fn evaluation(it: &Evaluation) -> String {
    format!("{:?}", (it.first_win, it.draw, it.first_lead, it.lead_error, it.proven, it.exact_lead))
}

fn lines<'a>(lines: impl IntoIterator<Item = &'a Line>) -> String {
    let moves = |line: &Line| line.moves.iter().map(|it| format!("{it} ")).collect::<String>();
    lines.into_iter().map(|line| moves(line) + &evaluation(&line.evaluation)).collect()
}

fn report(report: &Report) -> String {
    let explanation = match &report.explanation {
        Some(Explanation::Grow(it)) => {
            let kinds = [&it.place, &it.grow, &it.balance].into_iter().flatten();
            format!("{:?} {}", it.ownership, lines(kinds))
        }
        other => format!("{other:?}"),
    };
    format!("{} {} {} {explanation}\n", lines(&report.lines), report.nodes, report.depth)
}

/// One line, several, `only`, `avoid` and `explain`.
fn analyses(engine: &mut Engine, position: &Position, nodes: u64) -> String {
    let plain = Request { limits: Limits::nodes(nodes), ..Request::new(position.clone()) };
    let several = engine.analyze(&Request { lines: 4, ..plain.clone() }, &mut ()).unwrap();
    let moves: Vec<_> = several.lines[..2].iter().map(|line| line.moves[0].clone()).collect();
    let requests = [
        Request { only: moves.clone(), lines: 2, ..plain.clone() },
        Request { avoid: moves, ..plain.clone() },
        Request { explain: true, ..plain.clone() },
        plain,
    ];
    let reports = requests.map(|request| engine.analyze(&request, &mut ()).unwrap());
    reports.iter().chain([&several]).map(report).collect()
}

fn levels(engine: &mut Engine, position: &Position, nodes: u64) -> String {
    let choose = |number: u32| {
        let request =
            MoveRequest::new(position.clone(), Level::new(number).unwrap(), number.into());
        let request = MoveRequest { limits: Limits::nodes(nodes), ..request };
        let Choice { chosen, evaluation: it, nodes, .. } =
            engine.choose_move(&request, &mut ()).unwrap();
        format!("{chosen} {} {nodes}\n", evaluation(&it))
    };
    (1..=10).map(choose).collect()
}

fn answers(cpu: CpuPath) -> String {
    let (mut engine, mut answers) = (Engine::new(), String::new());
    engine.set_cpu(cpu);
    for (text, nodes) in MIDDLE_GAMES {
        let position: Position = text.parse().unwrap();
        answers += &Limits::default_nodes(position.game()).to_string();
        answers +=
            &(analyses(&mut engine, &position, nodes) + &levels(&mut engine, &position, nodes));
    }
    for text in ENDINGS {
        let request = Request { explain: true, ..Request::new(text.parse().unwrap()) };
        let solved = engine.analyze(&request, &mut ()).unwrap();
        assert_eq!(solved.stop, Some(StopReason::Solved), "{text}");
        answers += &report(&solved);
    }
    answers
}

#[test]
fn the_engine_name_stands_for_one_set_of_answers_on_every_processor_path() {
    for cpu in CpuPath::available() {
        assert_eq!((ENGINE, hash(&answers(cpu))), PINNED, "on the {} path", cpu.name());
    }
}
