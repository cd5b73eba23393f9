mod catalogue;
mod drawn;
mod trial;

use std::io::{stdin, stdout};
use std::sync::atomic::{AtomicU64, Ordering};

use anyhow::{Result, anyhow, bail};
use rayon::prelude::*;
use serde_json::json;
use shinpan_fixtures::Suite;
use shinpan_mutants::{Engine, Family, Mutant};
use shinpan_spec::Variant;
use shinpan_spec::input::{excerpt, suggestion};

use crate::exit::Exit;
use crate::output::FormatArg;
use crate::progress::Progress;

const EXAMPLES: &str = "\
Examples:
  shinpan mutants
  shinpan mutants pawn-mate-ignores-pins --seeds 20
  shinpan mutants --one-entry 100 --seeds 0
  shinpan certify --builtin pawn-mate-ignores-pins
  shinpan certify --builtin one-entry-7
  shinpan certify --quick --usi -- shinpan mutants --usi search declares-in-check

The exit code is 1 if a mutant survives the fixtures or the fuzzer, or if the fixtures blame no clause that fits.
Drawn mutants face the sweep as well as the fixtures.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Only these mutants
    #[arg(value_name = "NAME")]
    names: Vec<String>,
    /// Draw so many mutants that each have one wrong entry in a table
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=100_000))]
    one_entry: Option<u64>,
    /// Draw so many mutants that carry some state wrongly from move to move
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=100_000))]
    carried_state: Option<u64>,
    /// The seed of the first that is drawn
    #[arg(long, value_name = "N", default_value_t = 1)]
    first_seed: u64,
    /// Only list them
    #[arg(long)]
    list: bool,
    /// Be the one named mutant, or `unmutated`, as a USI engine: with `go` and `go mate`, or also `go perft` and `d`
    #[arg(long, value_name = "COMMANDS", requires = "names", conflicts_with = "list")]
    usi: Option<Commands>,
    /// How many seeds the fuzzer gets, counted from 1; 0 leaves it out
    #[arg(long, value_name = "N", default_value_t = 5, value_parser = clap::value_parser!(u64).range(0..=1000))]
    seeds: u64,
    /// How many positions the fuzzer and the random games get
    #[arg(long, value_name = "N", default_value_t = 20_000)]
    positions: u64,
    /// Leave out perft and random games, which take most of the time
    #[arg(long)]
    no_baselines: bool,
    #[command(flatten)]
    format: FormatArg,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Commands {
    Search,
    Perft,
}

fn serve_usi(args: &Args, commands: Commands) -> Result<Exit> {
    let mut engine = match &args.names[..] {
        [name] if name == "unmutated" => Engine::sound(vec![Variant::load("shogi")?]),
        [_] => chosen(args)?[0].engine(),
        _ => bail!("--usi takes one name"),
    };
    engine.serve_usi(commands == Commands::Perft, stdin().lock(), stdout().lock())?;
    Ok(Exit::Clean)
}

pub fn run(args: &Args) -> Result<Exit> {
    if let Some(commands) = args.usi {
        return serve_usi(args, commands);
    }
    let mutants = chosen(args)?;
    if args.list {
        let entry = |it: &Mutant| json!({"name": it.name(), "variant": it.variant().id(), "clauses": it.clauses(), "about": it.about()});
        let line = |it: &Mutant| format!("{:<44} {}\n", it.name(), it.about());
        args.format.print(&mutants.iter().map(entry).collect::<Vec<_>>(), || mutants.iter().map(line).collect())?;
        return Ok(Exit::Clean);
    }
    let suite = Suite::shipped()?;
    if mutants.iter().any(|mutant| Mutant::named(mutant.name()).is_none()) {
        let rows = measured(&mutants, |mutant| drawn::measure(args, &suite, mutant))?;
        args.format.print(&rows, || drawn::table(&rows))?;
        return Ok(Exit::fault_if(!rows.iter().all(drawn::Row::is_caught)));
    }
    // As a suite of its own it brings no generated cases and no sweep, which are no fixtures.
    let suite = Suite { is_shipped: false, ..suite };
    let rows = measured(&mutants, |mutant| catalogue::measure(args, &suite, mutant))?;
    args.format.print(&rows, || catalogue::table(&rows))?;
    Ok(Exit::fault_if(!rows.iter().all(catalogue::Row::is_caught)))
}

fn chosen(args: &Args) -> Result<Vec<Mutant>> {
    let by_name = |name: &String| {
        Mutant::named(name).cloned().or_else(|| Mutant::drawn_by_name(name)).ok_or_else(|| {
            anyhow!("there is no mutant {}{}", excerpt(name), suggestion(name, Mutant::all().iter().map(Mutant::name)))
        })
    };
    let mut mutants: Vec<Mutant> = args.names.iter().map(by_name).collect::<Result<_>>()?;
    for (family, count) in [(Family::OneEntry, args.one_entry), (Family::CarriedState, args.carried_state)] {
        let seeds = (0..count.unwrap_or(0)).map(|offset| args.first_seed.wrapping_add(offset));
        mutants.extend(seeds.map(|seed| Mutant::drawn(family, seed)));
    }
    Ok(if mutants.is_empty() { Mutant::all().to_vec() } else { mutants })
}

fn measured<Row: Send>(mutants: &[Mutant], measure: impl Fn(&Mutant) -> Result<Row> + Sync) -> Result<Vec<Row>> {
    let (progress, done) = (Progress::new("mutants"), AtomicU64::new(0));
    let tick = |_: &Result<Row>| progress.show(done.fetch_add(1, Ordering::Relaxed) + 1, Some(mutants.len() as u64));
    mutants.par_iter().with_max_len(1).map(&measure).inspect(tick).collect()
}
