//! Runs the project and its peers in turn, round after round, and prints the ratios. `conformance/bench/run` starts it.

mod job;
mod report;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail, ensure};
use clap::{Parser, Subcommand, ValueEnum};

use job::Engine::{self, *};
use job::Load::{self, *};
use job::Timing;

/// One round. Counts that are compared lie close together, so that they meet the same noise.
const ROUND: &[(Engine, Load)] = &[
    (Haitaka, Start6),
    (Shunsai, Start6),
    (DefaultBuild, Start6),
    (Native, Start6),
    (TwoThreads, Start6),
    (Native, Jungle7),
    (Portable, Start6),
    (Haitaka, Matsuri4),
    (Shunsai, Matsuri4),
    (Native, Matsuri4),
    (DefaultBuild, Matsuri4),
    (Portable, Matsuri4),
    (Haitaka, MostMoves3),
    (Shunsai, MostMoves3),
    (Native, MostMoves3),
    (DefaultBuild, MostMoves3),
    (Portable, MostMoves3),
    (Shunsai, ShogiMiddlegames4),
    (Native, ShogiMiddlegames4),
    (Native, DeerMiddlegames4),
];

const DEEP_ROUND: &[(Engine, Load)] = &[(TwoThreadsAndHash, Start7), (Shunsai, Start7)];

/// Times shinpan's fast generator beside shunsai and haitaka.
#[derive(Parser)]
#[command(bin_name = "conformance/bench/run")]
struct Arguments {
    /// How many times to run each pair of counts
    #[arg(long, default_value_t = 9, value_parser = clap::value_parser!(u32).range(1..))]
    pairs: u32,
    /// How many times to run the pair at depth 7, which takes shunsai over a minute; 0 leaves it out
    #[arg(long, default_value_t = 1)]
    deep_pairs: u32,
    /// This program, built as `cargo install` would build it
    #[arg(long, hide = true)]
    default_build: Option<PathBuf>,
    #[command(subcommand)]
    only: Option<Only>,
}

#[derive(Subcommand)]
enum Only {
    /// Times one count in this process, and prints its leaves, seconds and peak megabytes
    #[command(hide = true)]
    Time { engine: Engine, load: Load },
}

/// Each count's timings, one for each round.
type Timings = HashMap<(Engine, Load), Vec<Timing>>;

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    if let Some(Only::Time { engine, load }) = arguments.only {
        let Timing { leaves, seconds, peak_mb } = job::time(engine, load)?;
        println!("{leaves} {seconds} {peak_mb}");
        return Ok(());
    }
    let default_build = arguments.default_build.context("start the benchmark with conformance/bench/run")?;
    let native_build = std::env::current_exe()?;
    let (mut timings, mut counts) = (Timings::new(), HashMap::new());
    for (name, jobs, rounds) in [("round", ROUND, arguments.pairs), ("deep round", DEEP_ROUND, arguments.deep_pairs)] {
        let mut jobs = jobs.to_vec();
        for round in 1..=rounds {
            eprintln!("{name} {round} of {rounds}");
            for &(engine, load) in &jobs {
                let program = if matches!(engine, DefaultBuild | Portable) { &default_build } else { &native_build };
                let timing = time_in(program, engine, load)?;
                let (first, agreed) = *counts.entry(load).or_insert((engine, timing.leaves));
                ensure!(
                    timing.leaves == agreed,
                    "{load:?}: {engine:?} counts {}, and {first:?} {agreed}",
                    timing.leaves
                );
                timings.entry((engine, load)).or_default().push(timing);
            }
            // Neither of a pair always goes first.
            jobs.reverse();
        }
    }
    report::print(&timings);
    Ok(())
}

fn time_in(program: &Path, engine: Engine, load: Load) -> Result<Timing> {
    let names = [engine.to_possible_value(), load.to_possible_value()];
    let output = Command::new(program)
        .arg("time")
        .args(names.iter().flatten().map(|name| name.get_name()))
        .stderr(Stdio::inherit())
        .output()
        .with_context(|| format!("cannot run {}", program.display()))?;
    match String::from_utf8(output.stdout)?.split_whitespace().collect::<Vec<_>>()[..] {
        [leaves, seconds, peak_mb] if output.status.success() => {
            Ok(Timing { leaves: leaves.parse()?, seconds: seconds.parse()?, peak_mb: peak_mb.parse()? })
        }
        _ => bail!("{engine:?} failed on {load:?} ({})", output.status),
    }
}
