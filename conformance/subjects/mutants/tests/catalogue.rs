//! The catalogue as a whole.

use std::collections::HashSet;

use shinpan_mutants::{Engine, Mutant};
use shinpan_spec::Clause;
use shinpan_subject::Subject;

#[test]
fn every_clause_is_the_main_clause_of_a_mutant() {
    let covered: HashSet<_> = Mutant::all().iter().map(|mutant| mutant.clauses()[0]).collect();
    let missing: Vec<_> = Clause::ALL.iter().filter(|clause| !covered.contains(clause)).collect();
    assert!(missing.is_empty(), "no mutant for {missing:?}");
}

#[test]
fn there_are_at_least_160_and_each_has_a_name_of_its_own() {
    let names: HashSet<_> = Mutant::all().iter().map(Mutant::name).collect();
    assert!(names.len() >= 160);
    assert_eq!(names.len(), Mutant::all().len());
    for name in names {
        assert!(name.split('-').all(|word| !word.is_empty() && word.bytes().all(|b| b.is_ascii_lowercase())), "{name}");
        assert_eq!(Mutant::named(name).map(Mutant::name), Some(name));
    }
    assert!(Mutant::named("sound").is_none());
}

#[test]
fn a_mutant_declares_its_name_and_its_one_variant() {
    for mutant in Mutant::all() {
        let hello = mutant.engine().hello().unwrap();
        assert_eq!(hello.name, mutant.name());
        assert_eq!(hello.variants, [mutant.variant().id()]);
    }
}

#[test]
fn an_engine_can_go_to_another_thread() {
    let mut engine = Engine::sound(Vec::new());
    assert_eq!(std::thread::spawn(move || engine.hello().unwrap().name).join().unwrap(), "sound");
}
