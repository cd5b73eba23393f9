use std::path::PathBuf;

use anyhow::Result;
use shinpan_harness::Failure;
use shinpan_report::compare;
use shinpan_spec::words::{list, printable};

use crate::exit::Exit;
use crate::output::FormatArg;
use crate::reports;

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  shinpan compare last-release.json today.json\n\nThe exit code is 1 if anything is newly broken."
)]
pub struct Args {
    /// The earlier JSON report
    old: PathBuf,
    /// The later one
    new: PathBuf,
    #[command(flatten)]
    format: FormatArg,
}

pub fn run(args: &Args) -> Result<Exit> {
    let (old, new) = (reports::read(&args.old)?, reports::read(&args.new)?);
    let comparison = compare(&old, &new);
    let line = |failure: &&Failure| {
        printable(&format!(
            "  {} in {}, {}: {}",
            failure.id,
            failure.variant,
            failure.evidence.op,
            list(&failure.clauses)
        )) + "\n"
    };
    let sections = [
        ("Newly broken", &comparison.newly_broken),
        ("Newly fixed", &comparison.newly_fixed),
        ("Not asked again", &comparison.not_rerun),
    ];
    let text = sections.iter().map(|(title, failures)| {
        format!("{title}: {}\n{}", failures.len(), failures.iter().map(line).collect::<String>())
    });
    args.format
        .print(&comparison, || text.chain([format!("Still failing: {}\n", comparison.still_failing)]).collect())?;
    Ok(Exit::fault_if(!comparison.newly_broken.is_empty()))
}
