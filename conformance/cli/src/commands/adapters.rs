use anyhow::{Result, bail};
use serde_json::json;
use shinpan_adapters::{Adapter, TEMPLATES};

use crate::exit::Exit;
use crate::output::{self, FormatArg};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  shinpan adapters\n  shinpan adapters --template python > adapter.py")]
pub struct Args {
    /// Print a small adapter to start your own from
    #[arg(long, value_name = "LANGUAGE", value_parser = TEMPLATES.map(|(language, _)| language), ignore_case = true)]
    template: Option<String>,
    #[command(flatten)]
    format: FormatArg,
}

pub fn run(args: &Args) -> Result<Exit> {
    if let Some(wanted) = &args.template {
        let Some((_, source)) = TEMPLATES.iter().find(|(language, _)| language.eq_ignore_ascii_case(wanted)) else {
            bail!("there is no such template")
        };
        return output::print(source).map(|()| Exit::Clean);
    }
    let entry = |adapter: &Adapter| json!({"name": adapter.name, "language": adapter.language.name(), "version": adapter.version, "install": adapter.install_command()});
    let line = |adapter: &Adapter| {
        format!("{:<20} {:<11} {}\n", adapter.name, adapter.language.name(), adapter.install_command())
    };
    args.format
        .print(&Adapter::ALL.iter().map(entry).collect::<Vec<_>>(), || Adapter::ALL.iter().map(line).collect())?;
    Ok(Exit::Clean)
}
