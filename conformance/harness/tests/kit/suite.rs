//! The shipped fixtures: they load anywhere, agree with the reference and cover every clause.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use rstest::rstest;
use serde_json::Value;
use shinpan_fixtures::{FixtureFile, PERFT_VERIFIED, Suite, disagreements};
use shinpan_harness::{Clause, Report, Variant};
use shinpan_oracle::Oracle;
use shinpan_reference::Game;
use shinpan_report::KnownFailures;
use shinpan_spec::{formal, yaml};

use crate::SUITE;

#[rstest]
fn agrees_with_the_reference(
    #[base_dir = "../fixtures"]
    #[files("**/*.yaml")]
    path: PathBuf,
) {
    Suite::load(&[path]).unwrap().verify(&[], PERFT_VERIFIED).unwrap();
}

#[rstest]
fn ships_and_reads_the_same_in_another_yaml_library(
    #[base_dir = "../fixtures"]
    #[files("**/*.yaml")]
    path: PathBuf,
) {
    let text = std::fs::read_to_string(&path).unwrap();
    assert!(shinpan_fixtures::files().iter().any(|(name, shipped)| path.ends_with(name) && *shipped == text));
    let ours: Value = yaml::parse_yaml(&text, "fixture").unwrap();
    assert_eq!(ours, serde_yaml::from_str::<Value>(&text).unwrap());
    assert_eq!(FixtureFile::parse(&text, "fixture").unwrap(), serde_json::from_value(ours).unwrap());
}

#[test]
fn the_embedded_suite_agrees_with_the_reference() {
    // The named tests are made when this file is compiled, which a new fixture file does not cause by itself.
    SUITE.verify(&[], 0).unwrap();
}

#[test]
fn written_yaml_quotes_what_an_older_loader_would_take_for_a_boolean_or_a_number() {
    let value = serde_json::json!({"N": "Y", "n": "no", "on": ["1e3", "1a2a", "0o7", "1_0", "1:20", "~"], "1e3": "="});
    let text = yaml::to_yaml(&value).unwrap();
    assert_eq!(serde_yaml::from_str::<Value>(&text).unwrap(), value);
    assert!(text.lines().all(|line| line.trim_start_matches([' ', '-']).starts_with(['"', '\''])), "{text}");
}

#[test]
fn generated_files_say_how_they_were_made() {
    for (path, text) in shinpan_fixtures::files() {
        assert_eq!(FixtureFile::parse(text, &path).unwrap().method.is_some(), path.starts_with("generated/"), "{path}");
    }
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
    let folders = ["reference/src", "spec/src", "conformance/records/src"];
    assert_eq!(folders.iter().flat_map(|it| implemented_in(&root.join(it))).collect::<BTreeSet<_>>(), all);
    // The model does not define the text of records.
    let in_the_model: BTreeSet<String> = all.into_iter().filter(|id| !id.starts_with("record.")).collect();
    assert_eq!(
        formal::blocks("clause").into_iter().map(|(id, _)| id.to_owned()).collect::<BTreeSet<_>>(),
        in_the_model
    );
}

#[test]
fn a_written_case_tells_each_pair_of_jungle_variants_apart() {
    let jungles: Vec<Oracle> =
        Variant::shipped().iter().filter(|it| it.id().starts_with("jungle")).cloned().map(Oracle::new).collect();
    assert_eq!(jungles.len(), 17);
    for (one, other) in jungles.iter().flat_map(|one| jungles.iter().map(move |other| (one, other))) {
        let (ours, theirs) = (one.variant().id(), other.variant().id());
        let mut own =
            SUITE.written().filter(|case| case.options.is_empty() && case.variants.iter().any(|id| id == ours));
        assert_eq!(own.any(|case| !disagreements(other, case, 0).is_empty()), ours != theirs, "{ours} and {theirs}");
    }
}

/// Such a case would excuse a wrong draw as that reading, and would never test a subject that follows the reading.
#[test]
fn no_written_case_on_a_long_game_is_over_at_once_under_another_reading() {
    let on_length = [Clause::EndRepetition, Clause::EndPerpetualCheck, Clause::EndMoveLimit];
    for variant in Variant::shipped() {
        let oracle = Oracle::new(variant.clone());
        let own =
            SUITE.written().filter(|case| case.options.is_empty() && case.variants.iter().any(|id| id == variant.id()));
        for case in own.filter(|case| on_length.contains(&case.clauses[0])) {
            let first = case.game(&oracle.rules).unwrap().first().clone();
            for (index, (name, _)) in oracle.variant().readings().enumerate() {
                let other = &*oracle.under_readings(&[index]).unwrap();
                let ending = Game::new(&other.rules, first.clone()).unwrap().ending();
                assert_eq!(ending, None, "{} under {name}", case.id);
            }
        }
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
        "notation: {6i5h: ５八金}",
        "notation: {7g7e: ７五歩}",
        "records: {usi: position startpos moves 7g7f}",
        "records: {csa: position startpos}",
        "records: {usi: position startpos}, recorded: black",
        "recorded: black",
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
