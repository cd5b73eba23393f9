use std::path::PathBuf;

use anyhow::{Result, anyhow};
use serde_json::json;
use shinpan_fixtures::Suite;
use shinpan_harness::runs::{Identity, identify};
use shinpan_spec::Variant;
use shinpan_spec::words::{count, list};

use crate::exit::Exit;
use crate::output::{FormatArg, write_file};
use crate::subject::SubjectArgs;
use crate::variants::{load_variant, load_variants};

const EXAMPLES: &str = "\
Examples:
  shinpan identify -v jungle --out mine.yaml -- ./my-engine
  shinpan certify -v mine.yaml --send-as jungle -- ./my-engine

The exit code is 1 if no rules explain every answer.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The variant to ask about [default: the first that the subject declares]
    #[arg(short, long)]
    variant: Option<String>,
    /// Write the rules that fit best as a variant file
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// The id for that file
    #[arg(long, default_value = "identified")]
    id: String,
    #[command(flatten)]
    format: FormatArg,
    #[command(flatten)]
    subject: SubjectArgs,
}

pub fn run(args: &Args) -> Result<Exit> {
    let chosen = args.subject.choose(load_variants(args.variant.as_slice())?)?;
    let mut subject = chosen.start()?;
    let declared = subject.hello()?.variants;
    let first_shipped = declared.iter().find(|id| Variant::shipped().iter().any(|variant| variant.id() == *id));
    let asked = match chosen.variants.first() {
        Some(variant) => variant.clone(),
        None => load_variant(
            first_shipped.ok_or_else(|| anyhow!("the subject declares no shipped variant; give a file with -v"))?,
        )?,
    };
    let identity = identify(&mut *subject, &asked, &Suite::shipped()?, crate::signals::interrupt())?;
    let file = identity.variant_file(&args.id)?;
    let changes: Vec<_> =
        identity.changes.iter().map(|change| json!({"says": change.says, "set": change.set})).collect();
    let json = json!({
        "subject": identity.subject,
        "asked": asked.id(),
        "base": identity.base.id(),
        "changes": changes,
        "undecided": identity.undecided,
        "answers": identity.answers,
        "unexplained": identity.unexplained,
        "unanswered": identity.unanswered,
        "variant_file": file,
    });
    args.format.print(&json, || describe(&identity, &asked))?;
    if let Some(path) = &args.out {
        write_file(path, &file)?;
    }
    Ok(Exit::fault_if(identity.unexplained > 0))
}

fn describe(identity: &Identity, asked: &Variant) -> String {
    let changes: Vec<&str> = identity.changes.iter().map(|change| change.says.as_str()).collect();
    let rules = if changes.is_empty() {
        identity.base.id().to_owned()
    } else {
        format!("{}, except: {}", identity.base.id(), changes.join("; "))
    };
    let mut text = format!(
        "{} {} {rules}.\n",
        identity.subject,
        if identity.unexplained == 0 { "plays" } else { "is nearest to" }
    );
    text +=
        &format!("Of {}, these rules leave {} unexplained", count(identity.answers, "answer"), identity.unexplained);
    if !identity.rules.same_rules(asked) {
        text += &format!(", where {} leaves {}", asked.id(), identity.unexplained_before);
    }
    text += if identity.unexplained > 0 {
        ".\nNo option accounts for the rest, so they are faults: `shinpan certify` shows them.\n"
    } else {
        ".\n"
    };
    if !identity.undecided.is_empty() {
        text += &format!(
            "The answers do not decide these fields, so nothing is claimed of them: {}.\n",
            list(&identity.undecided)
        );
    }
    if identity.unanswered > 0 {
        text += &format!("{} got no answer.\n", count(identity.unanswered, "question"));
    }
    text
}
