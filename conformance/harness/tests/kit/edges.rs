//! The generators reach both sides of each line that an option draws.

use std::collections::BTreeSet;

use shinpan_harness::{Clause, Sample, Variant};
use shinpan_reference::{Game, Reason, Side};

/// What `observe` finds in generated games of shogi with these endings.
fn seen<T: Ord>(endings: &str, observe: impl Fn(&Game) -> Option<T>) -> BTreeSet<T> {
    let variant = Variant::from_yaml(&format!("{{id: edges, extends: shogi, endings: {{{endings}}}}}")).unwrap();
    (0..1500).filter_map(|seed| observe(Sample::new(&variant, seed).game())).collect()
}

#[test]
fn an_impasse_at_24_points_with_either_king_or_both_entered() {
    let entered = seen("impasse: true", |game| {
        let (rules, position) = (game.rules(), game.position());
        rules.impasse(position).filter(|count| count.points.contains(&24))?;
        Some(Side::BOTH.map(|side| rules.king(position, side).is_some_and(|king| rules.in_zone(side, king))))
    });
    assert_eq!(entered, BTreeSet::from([[false, true], [true, false], [true, true]]));
}

#[test]
fn a_declaration_that_turns_on_its_move_number() {
    let numbers = seen("declaration: professional", |game| {
        let broken = game.rules().declare(game.position())?.broken;
        broken.iter().all(|&clause| clause == Clause::DeclarationDeadline).then_some(game.position().move_number)
    });
    assert!(numbers.is_superset(&BTreeSet::from([499, 500, 501, 502])), "{numbers:?}");
}

#[test]
fn a_firm_limit_in_and_out_of_check() {
    let checks = seen("move-limit: 500, firm-move-limit: true", |game| {
        (game.ending()?.reason == Reason::MoveLimit).then(|| game.rules().in_check(game.position()))
    });
    assert_eq!(checks, BTreeSet::from([false, true]));
}
