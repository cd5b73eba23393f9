//! How soon the fixtures, the fuzzer and the usual ways of testing catch each mutant of the catalogue.

use anyhow::Result;
use serde::Serialize;
use shinpan_fixtures::Suite;
use shinpan_harness::runs::{Certification, Crew, baseline};
use shinpan_mutants::Mutant;
use shinpan_spec::Clause;

use super::Args;
use super::trial::{fitting_cause, fuzzed, settings, spread};

/// After how many cases or positions each method caught a mutant: null for never.
#[derive(Serialize)]
pub struct Row {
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

impl Row {
    pub fn is_caught(&self) -> bool {
        self.blamed.is_some() && !self.fuzzer.contains(&None)
    }
}

pub fn measure(args: &Args, suite: &Suite, mutant: &Mutant) -> Result<Row> {
    let certified =
        |fail_fast| Certification::new(suite, settings(mutant, fail_fast)).run(&mut mutant.engine(), Crew::default());
    let first = certified(true)?;
    let blamed = fitting_cause(mutant, &first).or_else(|| fitting_cause(mutant, &certified(false).ok()?));
    let baselines = || Baselines {
        perft: baseline::standard_perft(&mut mutant.engine(), &mutant.variant()),
        random_games: baseline::random_games(&mut mutant.engine(), &mutant.variant(), args.positions),
    };
    Ok(Row {
        name: mutant.name(),
        fixtures: (!first.failures.is_empty()).then_some(first.positions),
        blamed: blamed.map(|(_, clause)| clause),
        fuzzer: fuzzed(args, mutant)?,
        baselines: (!args.no_baselines).then(baselines),
    })
}

pub fn table(rows: &[Row]) -> String {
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
    for (method, unit, counts) in methods.iter().filter(|(_, _, counts)| counts.iter().any(|runs| !runs.is_empty())) {
        let caught = counts.iter().filter(|runs| !runs.contains(&None)).count();
        text += &format!("{method}: caught {caught} of {}", counts.len());
        if let (Some(median), Some(worst)) = spread(counts.iter().flatten().copied()) {
            text += &format!(", after a median of {median} {unit} and at most {worst}");
        }
        text.push('\n');
    }
    text
}
