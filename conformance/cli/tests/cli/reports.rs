//! Shards, jobs, known failures and comparisons.

use serde_json::json;

use crate::{Desk, MUTANT};

#[test]
fn merged_shards_and_several_jobs_equal_one_whole_run() {
    for command in ["certify --no-symmetries", "fuzz --seed 3 --positions 1100 --no-save"] {
        let desk = Desk::new();
        let run = |options: &str| desk.run(&format!("{command} --builtin {MUTANT} --format json {options}"));
        let whole = run("").exits(1).json();
        assert_eq!(run("--jobs 3").json(), whole);
        (1..=3).for_each(|part| drop(run(&format!("--shard {part}/3 --report {part}.json"))));
        assert_eq!(desk.run("merge 3.json 1.json 2.json --format json").exits(1).json(), whole);
        desk.run("merge 1.json 1.json").exits(2);
    }
}

#[test]
fn a_missing_shard_is_no_pass() {
    let desk = Desk::new();
    let run = |part| {
        desk.run(&format!(
            "certify --builtin reference -v jungle --shard {part}/2 --report {part}.json --report {part}.svg"
        ))
    };
    run(1).exits(0).says("PARTIAL PASS");
    assert!(desk.read("1.svg").contains("partial"));
    assert_eq!(desk.run("merge 1.json --format json").json()["full_pass"], false);
    run(2).exits(0);
    assert_eq!(desk.run("merge 1.json 2.json --format json").exits(0).json()["full_pass"], true);
}

#[test]
fn known_failures_keep_a_run_green_until_they_pass() {
    let desk = Desk::new();
    let run = |subject: &str, options: &str| {
        desk.run(&format!("certify -v shogi --topic pawn-drop-mate --builtin {subject} {options}"))
    };
    run(MUTANT, "--write-known-failures known.yaml").exits(1);
    run(MUTANT, "--known-failures known.yaml").exits(0).says("KNOWN FAILURES");
    run("reference", "--known-failures known.yaml").exits(1).says("now passes");
    run("white-drops-in-lower-case", "--known-failures known.yaml").exits(1).says("FAIL notation.move");
}

#[test]
fn compare_lists_what_is_newly_broken_and_newly_fixed() {
    let desk = Desk::new();
    for (subject, file) in [(MUTANT, "bad"), ("reference", "good")] {
        desk.run(&format!("certify -v shogi --topic pawn-drop-mate --builtin {subject} --report {file}.json"));
    }
    let broken = desk.run("compare good.json bad.json --format json").exits(1).json();
    let fixed = desk.run("compare bad.json good.json --format json").exits(0).json();
    assert_ne!(broken["newly_broken"], json!([]));
    assert_eq!((&broken["newly_broken"], &broken["newly_fixed"]), (&fixed["newly_fixed"], &json!([])));

    // A case that was not run again is not fixed.
    desk.run("certify -v shogi --topic start --builtin reference --report other.json");
    assert_eq!(desk.run("compare bad.json other.json --format json").json()["newly_fixed"], json!([]));
}

#[test]
fn a_report_that_cannot_be_written_leaves_nothing_and_costs_no_result() {
    let desk = Desk::new();
    desk.write("taken", "")
        .run("certify --builtin fast --topic start --report taken/r.json")
        .exits(2)
        .says("PARTIAL PASS")
        .says("cannot write");
    assert_eq!(std::fs::read_dir(desk.0.path()).unwrap().count(), 1);
}
