//! `sixfold-lab inputs`: whether ten times the input costs ten times as much to read.

use std::hint::black_box;
use std::io::{Write, stdout};
use std::time::Duration;

use anyhow::Result;
use cpu_time::ThreadTime;
use sixfold_rules::record::{self, MAX_GAME_BYTES, MAX_MOVES, MAX_NESTING, MAX_TAGS};
use sixfold_rules::{Game, MAX_POSITION_BYTES, Position, Setup};

/// Times the readers of text near their limits, and on a tenth of that
#[derive(clap::Args)]
pub struct Args {
    /// How often everything is timed. The fastest time counts
    #[arg(long, default_value_t = 9, value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,
}

/// One way in which an input can be long.
struct Dimension {
    name: &'static str,
    most: usize,
    write: fn(usize) -> String,
    read: fn(&str) -> Result<()>,
}

const DIMENSIONS: [Dimension; 7] = [
    Dimension {
        name: "lines of prose at a diagram",
        most: MAX_POSITION_BYTES / 20,
        write: |count| "Some prose here.\n".repeat(count) + &Position::start(Game::Ataxx).diagram(),
        read: |text| Ok(text.parse::<Position>().map(drop)?),
    },
    Dimension { name: "turns of a Symple game", most: 100, write: placements, read: read_records },
    Dimension {
        name: "variations of one move",
        most: MAX_MOVES - 10,
        write: |count| "g2 ".to_owned() + &"(a6) ".repeat(count),
        read: read_records,
    },
    Dimension {
        name: "nested variations",
        most: MAX_NESTING - 4,
        write: |count| "g2 ".to_owned() + &"(a6 ".repeat(count) + &")".repeat(count),
        read: read_records,
    },
    Dimension {
        name: "comments on one move",
        most: MAX_GAME_BYTES / 10,
        write: |count| "g2 ".to_owned() + &"{ note }\n".repeat(count),
        read: read_records,
    },
    Dimension {
        name: "tags of one game",
        most: MAX_TAGS,
        write: |count| {
            (0..count).map(|tag| format!("[Tag{tag} \"\"]\n")).collect::<String>() + "g2"
        },
        read: read_records,
    },
    Dimension {
        name: "games in a file",
        most: 100_000,
        write: |count| "g2 a2 *\n".repeat(count),
        read: read_records,
    },
];

/// A CodeCup transcript in which each side sows a chequered half of the board.
fn placements(count: usize) -> String {
    let cell = |turn: usize| {
        let index = 2 * (turn / 2) + 113 * (turn % 2);
        format!("{}{}\n", char::from(b'A' + (index / 15) as u8), index % 15 + 1)
    };
    "6\n".to_owned() + &(0..count).map(cell).collect::<String>()
}

fn read_records(text: &str) -> Result<()> {
    Ok(record::read(text, &Setup::default()).try_for_each(|entry| entry.record.map(drop))?)
}

impl Dimension {
    fn time(&self, count: usize, rounds: u32) -> Result<Duration> {
        let text = (self.write)(count);
        (0..rounds).try_fold(Duration::MAX, |fastest, _| {
            let started = ThreadTime::now();
            (self.read)(black_box(&text))?;
            Ok(fastest.min(started.elapsed()))
        })
    }
}

pub fn run(args: &Args) -> Result<()> {
    for dimension @ Dimension { name, most, .. } in &DIMENSIONS {
        let short = dimension.time(most / 10, args.rounds)?;
        let long = dimension.time(*most, args.rounds)?;
        let ratio = long.div_duration_f64(short);
        writeln!(stdout(), "{most:>7} {name:<28}{long:>9.2?}, {ratio:.1} times a tenth's time")?;
    }
    Ok(())
}
