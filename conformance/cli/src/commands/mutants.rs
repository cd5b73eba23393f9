use std::sync::atomic::{AtomicU64, Ordering};

use anyhow::{Result, anyhow};
use rayon::prelude::*;
use serde::Serialize;
use serde_json::json;
use shinpan_fixtures::Suite;
use shinpan_harness::runs::{Certification, Crew, Fuzzing, Settings, baseline};
use shinpan_mutants::Mutant;
use shinpan_spec::Clause;
use shinpan_spec::input::{excerpt, suggestion};

use crate::exit::Exit;
use crate::output::FormatArg;
use crate::progress::Progress;

const EXAMPLES: &str = "\
Examples:
  shinpan mutants
  shinpan mutants pawn-mate-ignores-pins --seeds 20
  shinpan certify --builtin pawn-mate-ignores-pins

The exit code is 1 if a mutant survives the fixtures or the fuzzer, or if the fixtures blame no clause that fits.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Only these mutants
    #[arg(value_name = "NAME")]
    names: Vec<String>,
    /// Only list them
    #[arg(long)]
    list: bool,
    /// How many seeds the fuzzer gets, counted from 1
    #[arg(long, value_name = "N", default_value_t = 5, value_parser = clap::value_parser!(u64).range(1..=1000))]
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

/// After how many cases or positions each method caught a mutant: null for never.
#[derive(Serialize)]
struct Row {
    name: &'static str,
    fixtures: Option<u64>,
    /// The first clause that the fixtures blamed and that fits the fault.
    blamed: Option<Clause>,
    /// One for each seed.
    fuzzer: Vec<Option<u64>>,
    #[serde(flatten)]
    baselines: Option<Baselines>,
}

#[derive(Serialize)]
struct Baselines {
    /// In leaves.
    perft: Option<u64>,
    random_games: Option<u64>,
}

pub fn run(args: &Args) -> Result<Exit> {
    let unknown = |name| {
        anyhow!("there is no mutant {}{}", excerpt(name), suggestion(name, Mutant::all().iter().map(Mutant::name)))
    };
    let named: Vec<&Mutant> =
        args.names.iter().map(|name| Mutant::named(name).ok_or_else(|| unknown(name))).collect::<Result<_>>()?;
    let mutants = if named.is_empty() { Mutant::all().iter().collect() } else { named };
    if args.list {
        let entries: Vec<_> = mutants.iter().map(|it| json!({"name": it.name(), "variant": it.variant().id(), "clauses": it.clauses(), "about": it.about()})).collect();
        args.format
            .print(&entries, || mutants.iter().map(|it| format!("{:<44} {}\n", it.name(), it.about())).collect())?;
        return Ok(Exit::Clean);
    }
    // As a suite of its own it brings no generated cases, which are no fixtures.
    let suite = Suite { is_shipped: false, ..Suite::shipped()? };
    let (progress, done) = (Progress::new("mutants"), AtomicU64::new(0));
    let tick = |_: &Result<Row>| progress.show(done.fetch_add(1, Ordering::Relaxed) + 1, Some(mutants.len() as u64));
    let rows: Vec<Row> = mutants
        .par_iter()
        .with_max_len(1)
        .map(|mutant| measure(args, &suite, mutant))
        .inspect(tick)
        .collect::<Result<_>>()?;
    drop(progress);
    args.format.print(&rows, || table(&rows))?;
    Ok(Exit::fault_if(rows.iter().any(|row| row.blamed.is_none() || row.fuzzer.contains(&None))))
}

fn measure(args: &Args, suite: &Suite, mutant: &Mutant) -> Result<Row> {
    let variant = mutant.variant();
    let settings =
        |fail_fast| Settings { variants: vec![variant.clone()], strict: true, fail_fast, ..Settings::default() };
    let certified =
        |fail_fast| Certification::new(suite, settings(fail_fast)).run(&mut mutant.engine(), Crew::default());
    let fitting = |report: &shinpan_report::Report| {
        let causes = report.failures.iter().flat_map(|failure| &failure.causes);
        causes.filter_map(|cause| cause.clauses.first().copied()).find(|clause| mutant.clauses().contains(clause))
    };
    let first = certified(true)?;
    let blamed = fitting(&first).or_else(|| fitting(&certified(false).ok()?));
    let fuzzed = |seed| {
        let fuzzing = Fuzzing { settings: settings(true), seed, positions: Some(args.positions), time: None };
        Ok(fuzzing.run(&mut mutant.engine(), Crew::default())?.failures.first().map(|failure| failure.order))
    };
    let baselines = || Baselines {
        perft: baseline::standard_perft(&mut mutant.engine(), &variant),
        random_games: baseline::random_games(&mut mutant.engine(), &variant, args.positions),
    };
    Ok(Row {
        name: mutant.name(),
        fixtures: (!first.failures.is_empty()).then_some(first.positions),
        blamed,
        fuzzer: (1..=args.seeds).map(fuzzed).collect::<Result<_>>()?,
        baselines: (!args.no_baselines).then(baselines),
    })
}

/// The median and the largest of those that were caught.
fn spread(counts: impl Iterator<Item = Option<u64>>) -> (Option<u64>, Option<u64>) {
    let mut caught: Vec<u64> = counts.flatten().collect();
    caught.sort_unstable();
    (caught.get(caught.len() / 2).copied(), caught.last().copied())
}

fn table(rows: &[Row]) -> String {
    let cell = |count: Option<u64>| count.map_or("missed".into(), |count| count.to_string());
    let line = |cells: [&str; 7]| {
        let [name, fixtures, blamed, median, worst, perft, random] = cells;
        format!("{name:<44} {fixtures:>8}  {blamed:<24} {median:>11} {worst:>10} {perft:>9} {random:>7}\n")
    };
    let mut text = line(["mutant", "fixtures", "blamed", "fuzz median", "fuzz worst", "perft", "random"]);
    for row in rows {
        let (median, worst) = spread(row.fuzzer.iter().copied());
        let worst = worst.filter(|_| !row.fuzzer.contains(&None));
        let (perft, random) =
            row.baselines.as_ref().map_or(("-".into(), "-".into()), |it| (cell(it.perft), cell(it.random_games)));
        text += &line([
            row.name,
            &cell(row.fixtures),
            row.blamed.map_or("none that fits", Clause::id),
            &cell(median),
            &cell(worst),
            &perft,
            &random,
        ]);
    }
    let baselines = || rows.iter().filter_map(|row| row.baselines.as_ref());
    let methods: [(&str, &str, Vec<Vec<_>>); 4] = [
        ("fixtures", "cases", rows.iter().map(|row| vec![row.fixtures]).collect()),
        ("fuzzer, on every seed", "positions", rows.iter().map(|row| row.fuzzer.clone()).collect()),
        ("standard perft", "leaves", baselines().map(|it| vec![it.perft]).collect()),
        ("uniform random games", "positions", baselines().map(|it| vec![it.random_games]).collect()),
    ];
    text.push('\n');
    for (method, unit, counts) in methods.iter().filter(|(_, _, counts)| !counts.is_empty()) {
        let caught = counts.iter().filter(|runs| !runs.contains(&None)).count();
        text += &format!("{method}: caught {caught} of {}", counts.len());
        if let (Some(median), Some(worst)) = spread(counts.iter().flatten().copied()) {
            text += &format!(", after a median of {median} {unit} and at most {worst}");
        }
        text.push('\n');
    }
    text
}
