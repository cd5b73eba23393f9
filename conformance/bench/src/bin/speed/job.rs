//! One timed count, which runs in a process of its own.

use std::hint::black_box;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use clap::ValueEnum;
use shinpan_bench::peers::{self, Counter};
use shinpan_bench::positions::{MATSURI, MOST_MOVES, middlegames};
use shinpan_fast::{Generator, PerftOptions};
use shinpan_spec::{Position, Variant};

/// A count that is quicker than this is repeated until this much time has passed.
const LEAST_TIME: Duration = Duration::from_millis(250);

pub const HASH_MB: usize = 64;

/// What counts. All but the peers are shinpan.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, ValueEnum)]
pub enum Engine {
    Shunsai,
    Haitaka,
    Native,
    DefaultBuild,
    Portable,
    TwoThreads,
    TwoThreadsAndHash,
}

/// What is counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, ValueEnum)]
pub enum Load {
    Start6,
    Matsuri4,
    MostMoves3,
    ShogiMiddlegames4,
    DeerMiddlegames4,
    Jungle7,
    Start7,
}

impl Load {
    fn variant_and_depth(self) -> (&'static str, u32) {
        match self {
            Load::Start6 => ("shogi", 6),
            Load::Matsuri4 | Load::ShogiMiddlegames4 => ("shogi", 4),
            Load::MostMoves3 => ("shogi", 3),
            Load::DeerMiddlegames4 => ("deer-shogi", 4),
            Load::Jungle7 => ("jungle", 7),
            Load::Start7 => ("shogi", 7),
        }
    }

    fn positions(self, variant: &Variant) -> Result<Vec<Position>> {
        Ok(match self {
            Load::Start6 | Load::Start7 | Load::Jungle7 => vec![variant.start().clone()],
            Load::Matsuri4 => vec![variant.board().read_position(MATSURI)?],
            Load::MostMoves3 => vec![variant.board().read_position(MOST_MOVES)?],
            Load::ShogiMiddlegames4 | Load::DeerMiddlegames4 => {
                let generator = Generator::new(variant)?;
                let like_branching = |position: &Position| {
                    let (moves, leaves) = (generator.perft(position, 1), generator.perft(position, 2));
                    (50..=70).contains(&moves) && (50 * moves..=70 * moves).contains(&leaves)
                };
                middlegames(variant, &generator, like_branching).take(30).collect()
            }
        })
    }
}

#[derive(Clone, Copy)]
pub struct Timing {
    pub leaves: u128,
    pub seconds: f64,
    /// The process's peak resident memory, or not a number where the system does not tell.
    pub peak_mb: f64,
}

fn counter(engine: Engine, variant: &Variant, position: Position) -> Result<Counter> {
    let generator = match engine {
        Engine::Shunsai => return peers::shunsai(&position),
        Engine::Haitaka => return peers::haitaka(&position),
        Engine::Portable => Generator::portable(variant)?,
        _ => Generator::new(variant)?,
    };
    let mut options = PerftOptions::default();
    (options.threads, options.hash_mb) = match engine {
        Engine::TwoThreads => (2, 0),
        Engine::TwoThreadsAndHash => (2, HASH_MB),
        _ => (1, 0),
    };
    // `divide` is what `shinpan perft` calls. Each call makes and fills its own hash table.
    Ok(Box::new(move |depth| {
        let counts =
            generator.divide(&position, depth, &options, &|_, _| {}).expect("the depth and the table are small");
        counts.iter().map(|(_, leaves)| leaves).sum()
    }))
}

pub fn time(engine: Engine, load: Load) -> Result<Timing> {
    let (id, depth) = load.variant_and_depth();
    let variant = Variant::load(id)?;
    let positions = load.positions(&variant)?;
    let least_time = LEAST_TIME / positions.len() as u32;
    let (mut leaves, mut seconds) = (0, 0.0);
    for position in positions {
        let mut count = counter(engine, &variant, position)?;
        // Any table that is built on first use is built before the clock starts.
        count(2);
        let start = Instant::now();
        let (first, mut runs) = (count(depth), 1);
        while start.elapsed() < least_time {
            ensure!(count(black_box(depth)) == first, "{engine:?} gave two counts for {load:?}");
            runs += 1;
        }
        seconds += start.elapsed().as_secs_f64() / f64::from(runs);
        leaves += first;
    }
    Ok(Timing { leaves, seconds, peak_mb: peak_mb().unwrap_or(f64::NAN) })
}

fn peak_mb() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(line.trim().strip_suffix(" kB")?.parse::<f64>().ok()? / 1024.0)
}
