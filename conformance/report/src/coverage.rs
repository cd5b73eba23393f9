//! What a report says of its sweep, and of what its searches were tried on.

use std::collections::BTreeMap;

use shinpan_spec::words::{count, list};

use crate::chances::{Chance, Chances};
use crate::facts::Facts;
use crate::report::Report;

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

    pub(crate) fn chances_in_words(&self) -> impl Iterator<Item = String> {
        let sentences = [
            (Chance::WinningDeclaration, "search took", "winning declaration"),
            (Chance::FalseDeclaration, "search made", "tempting false declaration"),
            (Chance::Foul, "search played", "tempting perpetual check"),
            (Chance::Mate, "solver found", "mate"),
            (Chance::RecordedResult, "reader gave", "recorded result"),
        ];
        sentences.into_iter().filter_map(|(chance, deed, noun)| {
            let mut all = Chances::default();
            self.variants.iter().for_each(|variant| all.absorb(variant.chances(chance)));
            (all.offered > 0).then(|| format!("The {deed} {} of {}.", all.taken, count(all.offered, noun)))
        })
    }
}
