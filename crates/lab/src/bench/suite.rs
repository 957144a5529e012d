//! The commands behind the figures in the manual.

pub struct Benchmark {
    pub name: &'static str,
    pub commands: &'static [&'static str],
}

/// What the user has to bring. A command names one in braces.
pub const OUTSIDE: [&str; 5] = ["zataxx", "book", "libhexx", "recmo", "release"];

const BUILD: &str = "cargo build --release --locked -p sixfold";

pub const SUITE: &[Benchmark] = &[
    Benchmark {
        name: "speed",
        commands: &[
            // The peer is built for this processor, and Sixfold as it is released.
            "cargo build --release --locked --manifest-path crates/rules/benches/peer-perft/Cargo.toml \
             --target-dir target/peer-perft --config build.rustflags=['-Ctarget-cpu=native']",
            "sixfold-lab speed --peer target/peer-perft/release/peer-perft --rounds 5",
        ],
    },
    Benchmark { name: "inference", commands: &["sixfold-lab grow hexsymple inference"] },
    Benchmark {
        name: "solver",
        commands: &[
            "sixfold-lab grow hexsymple endings --file crates/search/benches/base-3.txt",
            "sixfold-lab grow hexsymple endings --vacancies 20 --games 60",
        ],
    },
    Benchmark { name: "inputs", commands: &["sixfold-lab inputs"] },
    Benchmark {
        name: "zataxx",
        commands: &[
            // It keeps back 10 ms of a movetime, as `sixfold engine` does.
            "sixfold-lab match --game ataxx --book {book} --games 400 -a time=40ms -b uai={zataxx} time=50ms",
            "sixfold-lab match --game ataxx --book {book} --games 100 -a time=490ms -b uai={zataxx} time=500ms",
        ],
    },
    Benchmark {
        name: "libhexx",
        commands: &[
            "sixfold-lab match --layout open,classic --games 40 -a time=20ms -b uai={libhexx}",
        ],
    },
    Benchmark {
        name: "recmo",
        commands: &["sixfold-lab match --game symple --games 40 -a time=100ms -b codecup={recmo}"],
    },
    Benchmark {
        name: "release",
        commands: &[
            "sixfold-lab match --layout open,classic --games 400 --each time=50ms -b ugi={release}",
            "sixfold-lab match --game hexsymple --penalty 4,10 --games 100 --each time=100ms -b ugi={release}",
            "sixfold-lab match --game hexsymple --size 6 --penalty 2,4,6,8,10,12 --games 96 --each time=100ms -b ugi={release}",
            "sixfold-lab match --game hexsymple --size 7 --penalty 2,4,6,8,10,12 --games 96 --each time=100ms -b ugi={release}",
            "sixfold-lab match --game hexsymple --size 8 --penalty 2,4,6,8,10,12 --games 108 --each time=100ms -b ugi={release}",
            "sixfold-lab match --game hexsymple --size 9 --penalty 2,4,6,8,10,12 --games 48 --each time=100ms -b ugi={release}",
            "sixfold-lab match --game hexsymple --size 11 --penalty 2,4,6,8,10,12 --games 48 --each time=100ms -b ugi={release}",
            "sixfold-lab match --game hexsymple --size 12 --penalty 2,4,6,8,10,12 --games 48 --each time=100ms -b ugi={release}",
            "sixfold-lab match --game hexsymple --size 13 --penalty 2,4,6,8,10,12 --games 108 --each time=100ms -b ugi={release}",
            "sixfold-lab match --game symple --size 11,15,19 --games 48 --each time=100ms -b ugi={release}",
        ],
    },
    Benchmark {
        name: "more-time",
        commands: &[
            "sixfold-lab match --game hexsymple --penalty 4,10 --games 60 -a time=1s -b time=250ms",
            "sixfold-lab grow hexsymple noise --time 250ms --positions 62",
            "sixfold-lab grow hexsymple noise --time 4s --positions 62",
        ],
    },
    Benchmark {
        name: "steps",
        commands: &[
            // Large steps would shrink the figures of small ones.
            "sixfold-lab ablate option.scout=off option.futility=off option.late_pruning=off \
             option.late_reductions=off --game ataxx --book {book} --each time=50ms --games 192",
            "sixfold-lab ablate option.idle_jump_penalty=0,option.idle_jump_depth=0 option.fight_relief=256 \
             option.history_pull=0 option.doubt=off option.aspiration=off \
             --game ataxx --book {book} --each time=50ms --games 768",
            "sixfold-lab match --game ataxx --book {book} --each time=50ms --games 12 -b option.eval=handwritten",
            "sixfold-lab match --game ataxx --book {book} --games 400 --each time=10ms -a threads=2",
        ],
    },
    Benchmark {
        name: "parts",
        commands: &[
            "sixfold-lab ablate option.symmetries=1 option.kind_heat=0 option.deepening=0 option.playoff=0 \
             option.reply_heat=0 option.foresight=1 option.cooling=10000 --game hexsymple --size 6,7 \
             --penalty 4,10 --each time=100ms --games 640",
            "sixfold-lab grow hexsymple noise --time 4s --positions 62 --option cooling=10000",
        ],
    },
    Benchmark {
        name: "reviews",
        commands: &[
            "sixfold-lab review hexsymple agreement",
            "sixfold-lab review hexsymple --seed 2 planted --faults 16 --several",
            "sixfold-lab review hexxagon agreement",
            "sixfold-lab review hexxagon --seed 2 planted --faults 15",
        ],
    },
    Benchmark {
        name: "threads",
        commands: &[
            "sixfold-lab match --layout open,classic --even --games 400 --each time=10ms -a threads=2",
            "sixfold-lab match --game hexsymple --penalty 4,10 --games 100 --each time=20ms -a threads=2",
        ],
    },
    Benchmark {
        name: "service",
        commands: &[
            BUILD,
            "sixfold-lab load latency --time 8s",
            "sixfold-lab load handover --time 8s",
            "sixfold-lab load batch",
            "sixfold-lab load overload",
        ],
    },
    Benchmark { name: "soak", commands: &[BUILD, "sixfold-lab load soak --time 2min"] },
    Benchmark { name: "batch", commands: &[BUILD, "python3 crates/batch/benches/batch.py"] },
    Benchmark {
        name: "jobs",
        commands: &[BUILD, "python3 crates/batch/benches/jobs.py --rounds 1"],
    },
    Benchmark {
        name: "click",
        commands: &[BUILD, "env SIXFOLD=target/release/sixfold node crates/web/e2e/latency.js"],
    },
];
