//! How much of the sweep a run tried.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use shinpan_spec::words::{count, list};

use crate::report::Report;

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
    /// Those of [`Report::fact_rows`].
    pub const HEADINGS: [&str; 4] = ["facts", "tried", "in all", "no game found"];

    /// Adds what another part of the same run tried.
    pub fn absorb(&mut self, part: Facts) {
        self.all = self.all.max(part.all);
        self.tried = self.tried.saturating_add(part.tried);
        self.without_a_game = self.without_a_game.saturating_add(part.without_a_game);
    }

    fn untried(self) -> u64 {
        self.all.saturating_sub(self.tried).saturating_sub(self.without_a_game)
    }
}

impl Report {
    /// For each kind, the facts of all the variants together.
    pub(crate) fn facts_by_kind(&self) -> BTreeMap<&str, Facts> {
        let mut kinds: BTreeMap<&str, Facts> = BTreeMap::new();
        for (kind, &facts) in self.variants.iter().flat_map(|variant| &variant.facts) {
            let sum = kinds.entry(kind).or_default();
            sum.absorb(Facts { all: sum.all.saturating_add(facts.all), ..facts });
        }
        kinds
    }

    /// The table of facts: none, if the run had no sweep.
    #[doc(hidden)]
    pub fn fact_rows(&self) -> Vec<[String; 4]> {
        let row = |(kind, Facts { all, tried, without_a_game }): (&str, Facts)| {
            [kind.to_owned(), tried.to_string(), all.to_string(), without_a_game.to_string()]
        };
        self.facts_by_kind().into_iter().map(row).collect()
    }

    /// A few facts of a kind cannot arise. If many have no game, the search has more likely failed.
    pub(crate) fn thinly_swept(&self) -> Option<String> {
        let thin = self.facts_by_kind().into_iter().filter(|(_, it)| it.without_a_game > it.all / 4);
        let kinds = list(thin.map(|(kind, _)| kind));
        (!kinds.is_empty())
            .then(|| format!("Note: the sweep found no game for over a quarter of the facts among: {kinds}."))
    }

    pub(crate) fn untried_facts(&self) -> Option<String> {
        let lacking: Vec<(&str, Facts)> = self.facts_by_kind().into_iter().filter(|(_, it)| it.untried() > 0).collect();
        let untried = lacking.iter().map(|(_, facts)| facts.untried()).fold(0, u64::saturating_add);
        let kinds = list(lacking.iter().map(|(kind, _)| kind));
        (untried > 0).then(|| format!("{} of the sweep, among: {kinds}", count(untried, "fact")))
    }
}
