//! Drawing a fault from a seed: first the variant, then the sort of fault, then the fault.
//!
//! Each sort proposes a fault with a way to stage it. A proposal stands only if some staging gives a fair question
//! that the fault answers wrongly, so no drawn mutant is equivalent to the sound engine.

mod carried_state;
mod dice;
mod geometry;
mod one_entry;
mod proposal;
mod scene;
mod witness;
mod words;

use std::cell::RefCell;

use fastrand::Rng;
use shinpan_spec::{Clause, Variant};

use crate::planted::Planted;
use crate::rules::Rules;
use dice::{Dice, weighted};
use proposal::Sort;
use witness::Witness;

/// A seeded source of mutants, for [`Mutant::drawn`](crate::Mutant::drawn).
#[non_exhaustive]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// One entry of one table is wrong: for one side, one face and particular squares.
    OneEntry,
    /// Any loaded position is right, but one kind of move, or one count, spoils the state that is carried forward.
    CarriedState,
}

impl Family {
    pub(crate) const ALL: [Family; 2] = [Family::OneEntry, Family::CarriedState];

    pub(crate) fn name_of(self, seed: u64) -> String {
        match self {
            Family::OneEntry => format!("one-entry-{seed}"),
            Family::CarriedState => format!("carried-state-{seed}"),
        }
    }

    fn sorts(self, rules: &Rules) -> Vec<Sort> {
        match self {
            Family::OneEntry => one_entry::sorts(rules),
            Family::CarriedState => carried_state::sorts(rules),
        }
    }
}

pub struct Drawn {
    pub variant: &'static str,
    pub fault: Planted,
    pub clauses: Vec<Clause>,
    pub about: String,
    #[cfg_attr(not(test), expect(dead_code, reason = "the tests put it to the finished mutant"))]
    pub witness: Witness,
}

pub fn draw(family: Family, seed: u64) -> Drawn {
    // Without the salt, one seed would draw the same variant in every family.
    let mut rng = Rng::with_seed(seed ^ ((family as u64) << 48));
    let variant = draw_variant(&mut rng);
    let rules = Rules::new(variant.clone(), None);
    let sort = weighted(&mut rng, &family.sorts(&rules));
    let dice = Dice { rules: &rules, rng: RefCell::new(rng) };
    loop {
        if let Some(proposal) = sort(&dice)
            && let Some(witness) = witness::find(&proposal, &dice)
        {
            let clauses = proposal.clauses.iter().copied().filter(|&clause| variant.has_clause(clause)).collect();
            return Drawn { variant: variant.id(), fault: proposal.fault, clauses, about: proposal.about, witness };
        }
    }
}

/// In percent. The numbered Jungle variants share theirs evenly.
const VARIANT_SHARES: [(u32, &[&str]); 5] =
    [(70, &["shogi"]), (14, &["deer-shogi"]), (4, &["shogi-plc"]), (4, &["jungle"]), (8, &NUMBERED_JUNGLES)];

/// Listed here so that shipping another variant changes no seed's mutant.
#[rustfmt::skip]
const NUMBERED_JUNGLES: [&str; 16] = [
    "jungle-1.1", "jungle-1.2", "jungle-1.3", "jungle-1.4", "jungle-2.1", "jungle-2.2", "jungle-2.3", "jungle-2.4",
    "jungle-3.1", "jungle-3.2", "jungle-3.3", "jungle-3.4", "jungle-3.5", "jungle-3.6", "jungle-3.7", "jungle-3.8",
];

fn draw_variant(rng: &mut Rng) -> &'static Variant {
    let ids = weighted(rng, &VARIANT_SHARES);
    let id = ids[rng.u32(..ids.len() as u32) as usize];
    Variant::shipped().iter().find(|variant| variant.id() == id).expect("the shares name shipped variants")
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A draw goes on until its sort yields a fault, so a barren sort would hang it.
    #[test]
    fn every_sort_yields_a_fault_in_every_variant_that_may_draw_it() {
        for id in VARIANT_SHARES.iter().flat_map(|(_, ids)| *ids) {
            let rules = Rules::new(Variant::load(id).unwrap(), None);
            let dice = Dice { rules: &rules, rng: RefCell::new(Rng::with_seed(0)) };
            for family in Family::ALL {
                for (place, (_, sort)) in family.sorts(&rules).into_iter().enumerate() {
                    let yields = (0..2000).any(|_| sort(&dice).is_some_and(|it| witness::find(&it, &dice).is_some()));
                    assert!(yields, "sort {place} of {family:?} is barren in {id}");
                }
            }
        }
    }
}
