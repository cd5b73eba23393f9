//! How much of the sweep a run tried.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The sweep's topic, and the first word of its cases' ids.
pub const SWEEP: &str = "sweep";

/// The sweep's facts of one kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Facts {
    /// How many the variant has.
    pub all: u64,
    /// Those that decided the answer to a question that the subject answered, rightly or not.
    pub tried: u64,
    /// Those for which no sound game was found, as for a double check by a pawn that does not promote.
    pub without_a_game: u64,
}

impl Facts {
    /// Those of the table in a report.
    pub const HEADINGS: [&str; 4] = ["facts", "tried", "in all", "no game found"];

    /// Adds what another part of the same run tried.
    pub fn absorb(&mut self, part: Facts) {
        self.all = self.all.max(part.all);
        self.tried = self.tried.saturating_add(part.tried);
        self.without_a_game = self.without_a_game.saturating_add(part.without_a_game);
    }

    pub(crate) fn untried(self) -> u64 {
        self.all.saturating_sub(self.tried).saturating_sub(self.without_a_game)
    }
}
