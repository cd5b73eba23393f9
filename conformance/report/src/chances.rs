//! What a subject had the chance to do, and was free not to. Only these say what a search, say, was tried on.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Chance {
    /// To win by declaring. Passing it up is no fault.
    WinningDeclaration,
    /// To declare while a condition fails.
    FalseDeclaration,
    /// To lose by perpetual check, when another move does not lose.
    Foul,
    /// To find a mate.
    Mate,
    /// To give the result of a record that states one.
    RecordedResult,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Chances {
    pub offered: u64,
    pub taken: u64,
}

impl Chances {
    pub fn absorb(&mut self, part: Chances) {
        self.offered = self.offered.saturating_add(part.offered);
        self.taken = self.taken.saturating_add(part.taken);
    }
}
