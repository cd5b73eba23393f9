//! Shards, jobs, known failures and comparisons.

use serde_json::json;

use crate::{Desk, MUTANT};

#[test]
fn merged_shards_and_several_jobs_equal_one_whole_run() {
    for command in ["certify --quick --no-symmetries", "fuzz --seed 3 --positions 1100 --no-save"] {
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
    desk.run("compare good.json other.json").exits(0).says("asked less: --topic start");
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

#[test]
fn an_entry_is_stale_only_if_its_question_was_asked() {
    let desk = Desk::new();
    let run = |subject: &str, options: &str| {
        desk.run(&format!("certify -v shogi --topic declaration {options} --builtin {subject}"))
    };
    let mutant =
        shinpan_mutants::Mutant::all().iter().find(|it| it.clauses()[0].id() == "declaration.king").unwrap().name();
    run(mutant, "--write-known-failures known.yaml").exits(1);
    run(mutant, "--known-failures known.yaml --op moves").exits(0);
    run("fast", "--known-failures known.yaml").exits(0);
    run("reference", "--known-failures known.yaml").exits(1).says("now passes");
}

#[test]
fn a_narrowed_run_rewrites_only_the_entries_that_it_tried() {
    let desk = Desk::new();
    let write = |subject: &str, options: &str| {
        desk.run(&format!("certify -v shogi {options} --builtin {subject} --write-known-failures known.yaml"));
        desk.read("known.yaml")
    };
    desk.write("known.yaml", "{format: 1, failures: [{id: unstable.hang, why: My own note.}]}");
    let whole = write(MUTANT, "--topic pawn-drop-mate");
    assert!(whole.contains("My own note.") && whole.contains("pawn-mate.pinned-on-rank"));
    assert_eq!(write(MUTANT, "--topic start"), whole);
    assert_eq!(write("reference", "--topic pawn-drop-mate --op play"), whole);
    let mended = write("reference", "--case pawn-mate.pinned-on-rank");
    assert!(!mended.contains("pawn-mate.pinned-on-rank'") && mended.contains("pawn-mate.pin-just-made"));

    desk.write("known.yaml", "failures: {");
    assert_eq!(write(MUTANT, "--topic start"), "failures: {");
}

#[test]
fn no_file_of_an_earlier_run_stands_for_one_that_could_not_start() {
    let desk = Desk::new();
    for failing in [
        "certify FILES -- ./no-such-engine",
        "fuzz FILES -v no-such-variant --builtin fast",
        "merge no-such.json FILES",
    ] {
        let files = "--report badge.svg --report r.json";
        desk.run(&format!("certify -v jungle --builtin reference {files}")).exits(0);
        assert!(desk.read("badge.svg").contains(">pass<"));
        desk.run(&failing.replace("FILES", files)).exits(2);
        assert!(desk.read("badge.svg").contains(">incomplete<"), "{failing}");
        desk.run("merge r.json --report r.json").exits(2).says("INCOMPLETE");
    }
}

#[test]
fn one_file_that_cannot_be_written_costs_no_other() {
    let desk = Desk::new();
    let files =
        "--save taken/f --report taken/a.json --report b.json --report taken/c.md --write-known-failures k.yaml";
    let ran = desk.write("taken", "").run(&format!("fuzz --builtin {MUTANT} --positions 250 {files}"));
    ran.exits(2).says("taken/a.json").says("taken/c.md").says("taken/f");
    assert!(desk.read("b.json").contains("drop.pawn-mate") && desk.read("k.yaml").contains("drop.pawn-mate"));
}

#[test]
fn compare_sees_a_further_fault_in_a_failing_case_and_a_subject_that_declares_less() {
    let desk = Desk::new();
    for (subject, file) in
        [(MUTANT, "one"), ("white-drops-in-lower-case", "other"), ("reference", "all"), ("fast", "less")]
    {
        desk.run(&format!(
            "certify -v shogi --case pawn-mate.pinned-on-rank@swapped --builtin {subject} --report {file}.json"
        ));
    }
    let broken = desk.run("compare one.json other.json --format json").exits(1).json();
    assert!(broken["newly_broken"].as_array().unwrap().iter().any(|failure| failure["op"] == "moves"));
    desk.run("compare all.json less.json").exits(2).says("no longer declares legal");
}
