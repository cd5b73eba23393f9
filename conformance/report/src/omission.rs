//! The cases that were not put to a subject, and why.

use std::collections::BTreeSet;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Why a case, or a part of one, checked nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Omission {
    /// A king is missing, and the subject does not declare `no-king`.
    NoKing,
    /// The subject cannot load a position.
    StartOnly,
    /// It ends in a repetition, and the subject does not declare `repetition`.
    Repetition,
    /// It ends in a perpetual check, and the subject does not declare `perpetual-check`.
    PerpetualCheck,
    /// No op of the run applies to it.
    NoOp,
    /// The subject resigned, which it may always do.
    Resigned,
    /// A perft count of it is over `--perft-nodes`, or too slow for `--timeout`.
    DeepCount,
    /// The game would have ended earlier, so no subject is asked.
    EndedEarlier,
    /// The subject had crashed or hung on several like it in the sweep.
    LikeACrash,
}

/// The cases left out for one reason.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Omitted {
    pub count: u64,
    /// Their ids. Fuzzed games have none.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub cases: BTreeSet<String>,
}

impl Omitted {
    pub fn absorb(&mut self, part: Omitted) {
        self.count = self.count.saturating_add(part.count);
        self.cases.extend(part.cases);
    }
}

impl Omission {
    pub(crate) fn words(self) -> &'static str {
        match self {
            Omission::NoKing => "without a king, as the subject does not declare `no-king`",
            Omission::StartOnly => "from other positions than the start, as the subject cannot load one",
            Omission::Repetition => "ending in repetition, as the subject does not declare `repetition`",
            Omission::PerpetualCheck => "ending in perpetual check, as the subject does not declare `perpetual-check`",
            Omission::NoOp => "to which no op of this run applies",
            Omission::Resigned => "in which the subject resigned, which shows nothing",
            Omission::DeepCount => "with a perft count over --perft-nodes, or too slow for --timeout",
            Omission::EndedEarlier => "in which the game would have ended earlier",
            Omission::LikeACrash => "of the sweep, as the subject had crashed or hung on several like them",
        }
    }

    /// Whether it leaves a gap in a certificate: another subject would have been asked.
    pub(crate) fn is_a_gap(self) -> bool {
        self != Omission::EndedEarlier
    }
}
