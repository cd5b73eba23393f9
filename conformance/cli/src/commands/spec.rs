use std::path::PathBuf;

use anyhow::Result;
use shinpan_fixtures::Suite;

use crate::exit::Exit;
use crate::output::{remark, write_file};
use crate::variants::{load_variants, with_shipped};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  shinpan spec --out site\n  shinpan spec --out site -v my-variant.yaml")]
pub struct Args {
    /// The folder to write to. Open its index.html in a browser
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// A variant file to give a rulebook besides the shipped variants; may be repeated
    #[arg(short, long = "variant", value_name = "VARIANT")]
    variants: Vec<String>,
}

pub fn run(args: &Args) -> Result<Exit> {
    let variants = with_shipped(&load_variants(&args.variants)?);
    for (name, content) in shinpan_pages::site(&variants, &Suite::shipped()?, shinpan_harness::runs::specimens)? {
        write_file(&args.out.join(name), &content)?;
    }
    remark(&format!("Wrote {}", args.out.join("index.html").display()));
    Ok(Exit::Clean)
}
