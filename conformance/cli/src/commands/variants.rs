use anyhow::Result;
use serde_json::json;
use shinpan_reference::{Rules, Warning};
use shinpan_spec::Variant;

use crate::exit::Exit;
use crate::output::FormatArg;
use crate::variants::load_variants;

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  shinpan variants\n  shinpan variants -v deer-shogi --format json")]
pub struct Args {
    /// List only this id or file, which checks the file; may be repeated
    #[arg(short, long = "variant", value_name = "VARIANT")]
    variants: Vec<String>,
    #[command(flatten)]
    format: FormatArg,
}

pub fn run(args: &Args) -> Result<Exit> {
    let variants = if args.variants.is_empty() { Variant::shipped().to_vec() } else { load_variants(&args.variants)? };
    let warning = |Warning { field, message, .. }| json!({"field": field, "message": message});
    let entry = |variant: &Variant| {
        json!({
            "id": variant.id(),
            "name": variant.name().en,
            "family": variant.board().family(),
            "about": variant.about(),
            "start": variant.start().to_string(),
            "clauses": variant.clauses(),
            "definition": variant.to_json(),
            "warnings": Rules::new(variant.clone()).warnings().into_iter().map(warning).collect::<Vec<_>>(),
        })
    };
    let line = |variant: &Variant| format!("{:<12} {}\n", variant.id(), variant.about().trim());
    args.format.print(&variants.iter().map(entry).collect::<Vec<_>>(), || variants.iter().map(line).collect())?;
    Ok(Exit::Clean)
}
