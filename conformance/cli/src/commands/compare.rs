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
    after_help = "Example:\n  shinpan compare last-release.json today.json\n\nThe exit code is 1 if anything is newly broken, or else 2 if the new run is incomplete or the subject declares less."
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
            if failure.clauses.is_empty() {
                list(failure.causes.iter().map(|cause| &cause.summary))
            } else {
                list(&failure.clauses)
            }
        )) + "\n"
    };
    let sections = [
        ("Newly broken", &comparison.newly_broken),
        ("Newly fixed", &comparison.newly_fixed),
        ("Not asked again", &comparison.not_rerun),
    ];
    let mut text = String::new();
    for (title, failures) in sections {
        text += &format!("{title}: {}\n{}", failures.len(), failures.iter().map(line).collect::<String>());
    }
    text += &format!("Still failing: {}\n", comparison.still_failing);
    text.extend(comparison.new_stray_crashes.first().map(|how| format!("Newly crashing: {}\n", printable(how))));
    text.extend(comparison.doubts.iter().map(|doubt| format!("In doubt: {}\n", printable(doubt))));
    if !comparison.narrower.is_empty() {
        text += &format!("The new run asked less: {}\n", printable(&list(&comparison.narrower)));
    }
    args.format.print(&comparison, || text)?;
    Ok(if comparison.is_worse() || comparison.doubts.is_empty() {
        Exit::fault_if(comparison.is_worse())
    } else {
        Exit::NotDone
    })
}
