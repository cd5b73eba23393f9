//! The seeded families, from outside. That each drawn mutant is faulty is tested beside the draw.

use std::collections::HashSet;

use shinpan_mutants::{Engine, Family, Mutant};
use shinpan_subject::{Query, Subject};

const FAMILIES: [Family; 2] = [Family::OneEntry, Family::CarriedState];

#[test]
fn a_name_reads_back_as_the_same_mutant() {
    for family in FAMILIES {
        for seed in [0, 1, 99, u64::MAX] {
            let mutant = Mutant::drawn(family, seed);
            let read = Mutant::drawn_by_name(mutant.name()).unwrap();
            assert_eq!(format!("{read:?}"), format!("{mutant:?}"));
            let hello = mutant.engine().hello().unwrap();
            assert_eq!(hello.name, mutant.name());
            assert_eq!(hello.variants, [mutant.variant().id()]);
        }
    }
}

#[test]
fn no_other_name_is_read() {
    let seeds = ["", "x", "-1", "+1", "01", "1 ", "18446744073709551616"].map(|seed| format!("one-entry-{seed}"));
    for name in seeds.iter().map(String::as_str).chain(["", "7", "one-entry", "two-entry-7", "pawn-mate-allowed"]) {
        assert!(Mutant::drawn_by_name(name).is_none(), "{name}");
    }
}

/// Reports name a mutant by its seed, so a change to the draw, or to `fastrand`'s stream, should be deliberate.
#[test]
fn seeds_keep_their_mutants() {
    let abouts = FAMILIES.map(|family| [0, 1, 2].map(|seed| Mutant::drawn(family, seed).about()));
    let expected = [
        [
            "Black's silver on 2i does not keep the enemy king from 2h",
            "White's square mover on 6d pins nothing to a king on 2d",
            "Black's silver cannot be dropped on 8a",
        ],
        [
            "Once it has left a trap, Black's rat may still be captured by any rank",
            "After a capture of White's horse, the destination is left out of the occupancy",
            "The hash has the same key for 0 and 4 of the gold in a hand",
        ],
    ];
    assert_eq!(abouts, expected);
}

#[test]
fn few_seeds_draw_the_same_fault() {
    for family in FAMILIES {
        let faults: HashSet<_> = (0..200).map(|seed| Mutant::drawn(family, seed).about()).collect();
        assert!(faults.len() > 150, "{family:?} has {}", faults.len());
    }
}

/// Carried state drifts further from the truth as a game goes on, which is where a panic would come from.
#[test]
fn a_carried_state_mutant_answers_throughout_a_game() {
    for seed in 0..100 {
        let mutant = Mutant::drawn(Family::CarriedState, seed);
        let (mut engine, variant) = (mutant.engine(), mutant.variant());
        let mut at = Query::new(variant.id(), variant.start().to_string(), Vec::new());
        let (mut sound, mut rng) = (Engine::sound(vec![variant]), fastrand::Rng::with_seed(seed));
        while at.moves.len() < 150
            && let Some(mv) = rng.choice(sound.moves(&at).unwrap())
        {
            at.moves.push(mv);
            assert!(engine.moves(&at).is_ok(), "{} at {at:?}", mutant.name());
        }
        assert!(engine.outcome(&at).is_ok() && engine.perft(&at, 2).is_ok(), "{} at {at:?}", mutant.name());
    }
}
