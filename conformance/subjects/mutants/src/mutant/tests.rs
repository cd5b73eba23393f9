//! Each drawn mutant is asked its own witness as a `Subject`, a path that the search does not use.

use std::collections::HashSet;

use shinpan_spec::Variant;
use shinpan_subject::{GameResult, Query, Question, Reply, Subject};

use super::Mutant;
use crate::Engine;
use crate::families::{Family, draw};

const SEEDS: u64 = 400;

/// The order of a move list is no difference.
fn ask(engine: &mut Engine, at: &Query, question: &Question) -> Reply {
    let mut reply = engine.ask(at, question).unwrap();
    if let Reply::Moves(moves) = &mut reply {
        moves.sort();
    }
    reply
}

/// Each distinct mutant of the first seeds, with its witness.
fn witnessed(family: Family) -> impl Iterator<Item = (Mutant, Query, Question)> {
    let mut seen = HashSet::new();
    (0..SEEDS).filter_map(move |seed| {
        let (mutant, (at, question)) = (Mutant::drawn(family, seed), draw(family, seed).witness);
        seen.insert((at.variant.clone(), mutant.about())).then_some((mutant, at, question))
    })
}

fn assert_fair(sound: &mut Engine, variant: &Variant, at: &Query, question: &Question) {
    let position = variant.board().read_position(&at.position).unwrap();
    let kings = position.pieces().filter(|(_, piece)| variant.piece(piece.kind).unwrap().royal).count();
    assert_eq!(kings, 2 * variant.pieces().filter(|(_, kind)| kind.royal).count(), "{at:?}");
    let mut before = Query::new(&at.variant, &at.position, Vec::new());
    for mv in &at.moves {
        assert_eq!(sound.outcome(&before).unwrap().result, GameResult::Ongoing, "{before:?}");
        assert_eq!(sound.legal(&before, mv), Ok(true), "{mv} at {before:?}");
        before.moves.push(mv.clone());
    }
    assert!(
        matches!(question, Question::Outcome) || sound.outcome(at).unwrap().result == GameResult::Ongoing,
        "{at:?}"
    );
}

fn assert_faulty(mutant: &Mutant, at: &Query, question: &Question) {
    let (mut engine, mut sound) = (mutant.engine(), Engine::sound(vec![mutant.variant()]));
    assert_fair(&mut sound, &mutant.variant(), at, question);
    assert_ne!(ask(&mut engine, at, question), ask(&mut sound, at, question), "{mutant:?} at {at:?}");
    assert!(!mutant.clauses().is_empty(), "{mutant:?}");
    // A fault corrupts the engine's state, which is where a panic would come from.
    assert!(engine.perft(at, 2).is_ok(), "{mutant:?} at {at:?}");
}

#[test]
fn a_one_entry_mutant_lists_wrong_moves_in_a_loaded_position() {
    for (mutant, at, question) in witnessed(Family::OneEntry) {
        assert!(at.moves.is_empty() && matches!(question, Question::Moves), "{mutant:?}");
        assert_faulty(&mutant, &at, &question);
    }
}

#[test]
fn a_carried_state_mutant_is_wrong_only_after_moves() {
    for (mutant, at, question) in witnessed(Family::CarriedState) {
        assert_faulty(&mutant, &at, &question);
        let (mut engine, mut sound) = (mutant.engine(), Engine::sound(vec![mutant.variant()]));
        for position in [at.position.clone(), sound.play(&at).unwrap()] {
            let loaded = Query::new(&at.variant, position, Vec::new());
            for question in [Question::Moves, Question::Play, Question::Outcome] {
                assert_eq!(ask(&mut engine, &loaded, &question), ask(&mut sound, &loaded, &question), "{mutant:?}");
            }
        }
    }
}
