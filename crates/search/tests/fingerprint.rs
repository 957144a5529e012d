//! Caches and batches take answers with the same engine name to be the same. This keeps that true.

use sixfold_rules::cpu::CpuPath;
use sixfold_search::{ENGINE, Engine, Limits, Request, bench_requests};

/// When the fingerprint changes, give `ENGINE` a new name, and change both here.
const PINNED: (&str, u64) = ("sixfold-0.1.0-4", 5_186_092_808_664_671_709);

/// FNV-1a, since the standard library's hash may change from one release of Rust to the next.
fn hash(text: &str) -> u64 {
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, mix)
}

fn answers(cpu: CpuPath) -> String {
    let mut engine = Engine::new();
    engine.set_cpu(cpu);
    let mut answers = String::new();
    // In grow games the small budget goes to quick playouts, and the large one to the network's.
    let requests = [100, 25].map(|part| bench_requests().into_iter().map(move |one| (one, part)));
    for (request, part) in requests.into_iter().flatten() {
        let limits = Limits::nodes(Limits::default_nodes(request.position.game()) / part);
        let report = engine.analyze(&Request { limits, lines: 2, ..request }, &mut ()).unwrap();
        for line in report.lines {
            answers.extend(line.moves.iter().map(|played| format!("{played} ")));
            let (win, lead) = (line.evaluation.first_win, line.evaluation.first_lead);
            answers += &format!("{win} {lead} {}\n", report.nodes);
        }
    }
    answers
}

#[test]
fn the_engine_name_stands_for_one_set_of_answers_on_every_processor_path() {
    for cpu in CpuPath::available() {
        assert_eq!((ENGINE, hash(&answers(cpu))), PINNED, "on the {} path", cpu.name());
    }
}
