//! The `-v` of a command that takes one variant.

use anyhow::Result;
use shinpan_reference::{Game, Rules};
use shinpan_spec::Variant;

use crate::variants::load_variant;

#[derive(clap::Args)]
pub struct VariantArg {
    /// A variant's id, or the path of its file
    #[arg(short, long, default_value = "shogi")]
    variant: String,
}

impl VariantArg {
    pub fn load(&self) -> Result<Variant> {
        load_variant(&self.variant)
    }

    /// A position may come as one argument or, unquoted, as several.
    pub fn game(&self, words: &[String]) -> Result<Game> {
        Ok(Game::read_pasted(&Rules::new(self.load()?), &words.join(" "))?)
    }
}
