//! The shipped fixtures: they load anywhere, agree with the reference and cover every clause.

use std::collections::BTreeSet;
use std::path::Path;

use serde_json::Value;
use shinpan_harness::fixture::examples::Examples;
use shinpan_harness::fixture::{FixtureFile, PERFT_VERIFIED, disagreements};
use shinpan_harness::oracle::Oracle;
use shinpan_harness::report::known::KnownFailures;
use shinpan_harness::{Clause, Report, Variant};
use shinpan_spec::{formal, input};

use crate::SUITE;

#[test]
fn every_fixture_agrees_with_the_reference() {
    SUITE.verify(&[], PERFT_VERIFIED).unwrap();
}

#[test]
fn every_file_reads_the_same_in_other_yaml_libraries() {
    for (path, text) in shinpan_fixtures::files() {
        let ours: Value = input::parse_yaml(text, &path).unwrap();
        assert_eq!(ours, serde_yaml::from_str::<Value>(text).unwrap(), "{path}");
        assert_eq!(FixtureFile::parse(text, &path).unwrap(), serde_json::from_value(ours).unwrap(), "{path}");
    }
}

#[test]
fn generated_files_say_how_they_were_made() {
    for (path, text) in shinpan_fixtures::files() {
        assert_eq!(FixtureFile::parse(text, &path).unwrap().method.is_some(), path.starts_with("generated/"), "{path}");
    }
}

#[test]
fn every_clause_has_a_written_fixture_on_each_side() {
    let examples = Examples::for_all(&SUITE);
    // These two say what is, and forbid nothing.
    let sides = |clause| if matches!(clause, Clause::GameStart | Clause::DropEffect) { 1 } else { 2 };
    let lacking: Vec<&Clause> =
        Clause::ALL.iter().filter(|&&clause| examples.of(clause).len() < sides(clause)).collect();
    assert!(lacking.is_empty(), "{lacking:?}");
}

/// The clause ids that begin a doc comment, as in "/// `drop.two-pawns`: ...".
fn implemented_in(folder: &Path) -> BTreeSet<String> {
    let mut ids = BTreeSet::new();
    for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            ids.extend(implemented_in(&path));
            continue;
        }
        let text = std::fs::read_to_string(path).unwrap();
        let cited = text.lines().filter_map(|line| line.trim().strip_prefix("/// `")?.split_once("`:"));
        ids.extend(cited.map(|(id, _)| id.to_owned()).filter(|id| id.contains('.')));
    }
    ids
}

#[test]
fn every_clause_has_reference_code_and_a_formal_definition_and_nothing_else_is_cited() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let all: BTreeSet<String> = Clause::ALL.iter().map(|clause| clause.id().to_owned()).collect();
    let in_rust = &implemented_in(&root.join("reference/src")) | &implemented_in(&root.join("spec/src/notation"));
    assert_eq!(in_rust, all);
    assert_eq!(formal::blocks("clause").into_iter().map(|(id, _)| id.to_owned()).collect::<BTreeSet<_>>(), all);
}

#[test]
fn a_written_case_tells_each_pair_of_jungle_variants_apart() {
    let jungles: Vec<Oracle> =
        Variant::shipped().iter().filter(|it| it.id().starts_with("jungle")).cloned().map(Oracle::new).collect();
    assert_eq!(jungles.len(), 17);
    for (one, other) in jungles.iter().flat_map(|one| jungles.iter().map(move |other| (one, other))) {
        let (ours, theirs) = (one.variant().id(), other.variant().id());
        let written =
            SUITE.fixtures.iter().filter(|fixture| fixture.file.starts_with("written/")).map(|fixture| &fixture.case);
        let mut own = written.filter(|case| case.options.is_empty() && case.variants.iter().any(|id| id == ours));
        assert_eq!(own.any(|case| !disagreements(other, case, 0).is_empty()), ours != theirs, "{ours} and {theirs}");
    }
}

#[test]
fn a_fixture_with_a_wrong_answer_or_an_unknown_clause_is_refused() {
    let file = |clause: &str, expect: &str| {
        let case = format!("{{id: a, clauses: [{clause}], why: w, position: startpos, expect: {{{expect}}}}}");
        FixtureFile::parse(&format!("{{format: 1, topic: t, variants: [shogi], cases: [{case}]}}"), "f")
    };
    let error = file("drop.two-pawn", "count: 30").unwrap_err().to_string();
    assert!(error.contains("drop.two-pawns"), "{error}");
    let oracle = Oracle::new(crate::variant("shogi"));
    let faults = |expect| disagreements(&oracle, &file("game.start", expect).unwrap().cases[0], 1000).len();
    assert_eq!(faults("count: 30, legal: [7g7f], perft: [30, 900]"), 0);
    let wrong = [
        "count: 29",
        "moves: [7g7f]",
        "from: {7g: []}",
        "legal: [7g7e]",
        "illegal: {7g7f: move.range}",
        "illegal: {7g7e: check.pin}",
        "position: 9/9/9/9/9/9/9/9/9 b - 1",
        "start: 9/9/9/9/9/9/9/9/9 b - 1",
        "check: true",
        "result: draw",
        "reason: checkmate",
        "declare: win",
        "has-declaration: false",
        "impasse: draw",
        "perft: [30, 901]",
        "malformed: [7g7f]",
        "defects: [position.check]",
    ];
    for expect in wrong {
        assert_eq!(faults(expect), 1, "{expect}");
    }
}

#[test]
fn the_schema_files_are_current() {
    let schemas = [
        ("../fixtures/fixture", FixtureFile::schema()),
        ("schema/report", Report::schema()),
        ("schema/known-failures", KnownFailures::schema()),
    ];
    for (name, schema) in schemas {
        let (path, text) = (format!("{}/{name}.schema.json", env!("CARGO_MANIFEST_DIR")), format!("{schema:#}\n"));
        if std::env::var_os("UPDATE_SCHEMAS").is_some() {
            std::fs::write(&path, &text).unwrap();
        }
        assert_eq!(std::fs::read_to_string(path).unwrap(), text, "run the tests with UPDATE_SCHEMAS=1");
    }
}
