//! Fuzzes shunsai in process with each oracle in turn, and prints the ratio of their speeds.

use std::time::Instant;

use anyhow::{Result, ensure};
use clap::Parser;
use shinpan_example::Shunsai;
use shinpan_harness::runs::{Crew, Fuzzing, Settings};

/// Times fuzzing with the fast generator for oracle, beside fuzzing with the reference.
#[derive(Parser)]
struct Arguments {
    /// How many times to run the pair; 0 runs the fast generator once and alone, as for a profile
    #[arg(long, default_value_t = 9)]
    pairs: u64,
    /// The positions in each run
    #[arg(long, default_value_t = 5000)]
    positions: u64,
}

/// Positions a second.
fn rate(seed: u64, positions: u64, reference_only: bool) -> Result<f64> {
    let settings = Settings { reference_only, strict: true, ..Settings::default() };
    let plan = Fuzzing { settings, seed, positions: Some(positions), time: None };
    let started = Instant::now();
    let report = plan.run(&mut Shunsai, Crew::default())?;
    ensure!(report.failures.is_empty(), "shunsai was faulted with seed {seed}");
    Ok(positions as f64 / started.elapsed().as_secs_f64())
}

fn main() -> Result<()> {
    let Arguments { pairs, positions } = Arguments::parse();
    println!("{:.0} positions a second with the fast generator", rate(0, positions, false)?);
    let mut ratios = Vec::new();
    for seed in 1..=pairs {
        // Neither always goes first.
        let reference_is_first = seed % 2 == 0;
        let ratio = rate(seed, positions, reference_is_first)? / rate(seed, positions, !reference_is_first)?;
        ratios.push(if reference_is_first { ratio.recip() } else { ratio });
    }
    ratios.sort_by(f64::total_cmp);
    if let (Some(least), Some(greatest)) = (ratios.first(), ratios.last()) {
        let median = ratios[ratios.len() / 2];
        println!("{median:.2} times as many as with the reference ({least:.2} to {greatest:.2} over {pairs} pairs)");
    }
    Ok(())
}
