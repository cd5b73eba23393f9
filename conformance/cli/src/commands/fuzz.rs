use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use shinpan_harness::fixture::to_yaml;
use shinpan_harness::fuzz::{Plan, fixture_for, fuzz};

use crate::Exit;
use crate::output::write_file;
use crate::run::RunArgs;
use crate::subject::read_seconds;

const DEFAULT_POSITIONS: u64 = 10_000;
const EXAMPLES: &str = "\
Examples:
  shinpan fuzz -- ./my-engine
  shinpan fuzz --adapter python-shogi --seed 7 --seconds 60
  shinpan certify --fixtures shinpan-findings -- ./my-engine";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The same seed gives the same run
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Stop after so many cases [default: 10000, unless --seconds is given]
    #[arg(long, value_name = "N")]
    positions: Option<u64>,
    /// Stop after so long
    #[arg(long, value_name = "N", value_parser = read_seconds)]
    seconds: Option<Duration>,
    /// Where to save each finding as a fixture
    #[arg(long, visible_alias = "out", value_name = "DIR", default_value = "shinpan-findings")]
    save: PathBuf,
    /// Save no fixtures
    #[arg(long, conflicts_with = "save")]
    no_save: bool,
    #[command(flatten)]
    run: RunArgs,
}

pub fn run(args: &Args, kanji: bool) -> Result<Exit> {
    let chosen = args.run.choose()?;
    let positions = args.positions.or(args.seconds.is_none().then_some(DEFAULT_POSITIONS));
    let plan = Plan { settings: args.run.settings(&chosen, None)?, seed: args.seed, positions, time: args.seconds };
    let mut report = args.run.carry_out(&chosen, "positions", |subject, crew| fuzz(subject, &plan, crew))?;

    let mut saved = Ok(());
    for index in 0..if args.no_save { 0 } else { report.failures.len() } {
        let Some(fixture) = fixture_for(&report, &report.failures[index]) else { continue };
        let failure = &mut report.failures[index];
        let path = args.save.join(format!("{}.{}.yaml", failure.variant, fixture.cases[0].id));
        saved = saved.and_then(|()| write_file(&path, &to_yaml(&fixture)));
        if saved.is_ok() {
            failure.repeat = args.run.repeat(&failure.variant, &["--fixtures", &path.display().to_string()]);
        }
    }
    let exit = args.run.deliver(&report, kanji)?;
    saved.map(|()| exit)
}
