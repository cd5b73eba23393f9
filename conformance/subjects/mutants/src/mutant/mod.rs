//! One mutant, from the catalogue or drawn from a family.

#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use shinpan_spec::{Clause, Variant};

use crate::Engine;
use crate::catalogue::{self, Listing};
use crate::families::{self, Drawn, Family};
use crate::planted::Planted;
use crate::repertoire::REPERTOIRE;

/// The options are off in every shipped variant, so their mutants play these.
const OPTION_FILES: [&str; 3] = [
    "\
format: 1
id: shogi-professional
extends: shogi
name: {en: Shogi with the professional endings}
about: Shogi with the professional declaration, the 24-point impasse count, handicap credit and the 500-move draw.
endings: {declaration: professional, impasse: true, handicap-credit: true, move-limit: 500}
",
    "\
format: 1
id: shogi-professional-handicap
extends: shogi
about: Two-piece handicap shogi with the professional declaration, and no move limit to end the game at its deadline.
start: lnsgkgsnl/9/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL w - 1
set: lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1
endings: {declaration: professional, handicap-credit: true}
",
    "\
format: 1
id: shogi-computer-draws
extends: shogi
about: Shogi with the draws that programs add, which are a firm move limit and bare kings.
endings: {move-limit: 500, firm-move-limit: true, bare-kings-draw: true}
",
];

static WITH_OPTIONS: LazyLock<[Variant; 3]> =
    LazyLock::new(|| OPTION_FILES.map(|text| Variant::from_yaml(text).expect("an embedded variant is sound")));

static ALL: LazyLock<Vec<Mutant>> = LazyLock::new(|| catalogue::listings().into_iter().map(Mutant::new).collect());

/// An engine with one planted fault.
#[derive(Clone, Debug)]
pub struct Mutant {
    fault: Planted,
    name: &'static str,
    variant: &'static str,
    clauses: &'static [Clause],
    about: &'static str,
}

impl Mutant {
    /// This runs once a mutant, so the name may be leaked.
    fn new(Listing { fault, switch, variant, clauses, about }: Listing) -> Mutant {
        let mut name = String::new();
        for letter in switch.chars() {
            if letter.is_ascii_uppercase() && !name.is_empty() {
                name.push('-');
            }
            name.push(letter.to_ascii_lowercase());
        }
        Mutant { fault: Planted::Listed(fault), name: name.leak(), variant, clauses, about }
    }

    /// Every mutant of the catalogue, topic by topic.
    pub fn all() -> &'static [Mutant] {
        &ALL
    }

    /// The mutant of the catalogue with this name.
    pub fn named(name: &str) -> Option<&'static Mutant> {
        ALL.iter().find(|mutant| mutant.name == name)
    }

    /// The mutant that a seed draws from a family, named `one-entry-<seed>` or `carried-state-<seed>`.
    ///
    /// A fault is drawn only once a fair question has been found that it answers wrongly. Two seeds may draw the same
    /// fault. Each call leaks the name, the clauses and the `about` line, since those are `'static`.
    ///
    /// ```
    /// use shinpan_mutants::{Family, Mutant};
    ///
    /// let mutant = Mutant::drawn(Family::OneEntry, 7);
    /// assert_eq!(mutant.name(), "one-entry-7");
    /// assert_eq!(mutant.about(), Mutant::drawn(Family::OneEntry, 7).about());
    /// ```
    pub fn drawn(family: Family, seed: u64) -> Mutant {
        let Drawn { variant, fault, clauses, about, .. } = families::draw(family, seed);
        Mutant { fault, name: family.name_of(seed).leak(), variant, clauses: clauses.leak(), about: about.leak() }
    }

    /// The drawn mutant with this name.
    ///
    /// ```
    /// use shinpan_mutants::{Family, Mutant};
    ///
    /// let mutant = Mutant::drawn_by_name("carried-state-12").expect("it names a family and a seed");
    /// assert_eq!(mutant.about(), Mutant::drawn(Family::CarriedState, 12).about());
    /// assert!(Mutant::drawn_by_name("pawn-mate-allowed").is_none());
    /// ```
    pub fn drawn_by_name(name: &str) -> Option<Mutant> {
        let seed = name.rsplit_once('-')?.1.parse().ok()?;
        let family = Family::ALL.into_iter().find(|family| family.name_of(seed) == name)?;
        Some(Mutant::drawn(family, seed))
    }

    /// Its name, in kebab case.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// Its fault, in one line.
    pub fn about(&self) -> &'static str {
        self.about
    }

    /// The clauses that it would be fair to blame, the main one first.
    pub fn clauses(&self) -> &'static [Clause] {
        self.clauses
    }

    /// The one variant that it plays and declares.
    pub fn variant(&self) -> Variant {
        let mut known = Variant::shipped().iter().chain(&*WITH_OPTIONS);
        known.find(|variant| variant.id() == self.variant).expect("the catalogue names known variants").clone()
    }

    /// A fresh engine with this fault.
    pub fn engine(&self) -> Engine {
        Engine::new(self.name, vec![self.variant()], Some(self.fault), &REPERTOIRE)
    }
}
