//! Variant files with a rule that cannot work, a stated set, or another reading.

use serde_json::json;

use crate::Desk;

const SHALLOW: &str = "{id: shallow, extends: shogi, play: {promotion-zone: 1}}";

#[test]
fn a_rule_that_cannot_work_is_warned_of_once_and_changes_no_exit_code() {
    let desk = Desk::new();
    desk.write("v.yaml", SHALLOW);
    let commands = [
        "perft 1 -v v.yaml",
        "variants -v v.yaml -v ./v.yaml",
        "certify --builtin reference -v v.yaml --topic start --perft-nodes 0",
    ];
    for command in commands {
        let ran = desk.run(command).exits(0);
        assert_eq!(ran.err.matches("warning: ").count(), 1, "{command}: {}", ran.err);
        assert!(ran.err.contains("warning: v.yaml: endings.declaration: "), "{command}: {}", ran.err);
    }
    let listed = desk.run("variants -v v.yaml -v shogi --format json").exits(0).json();
    assert_eq!(
        (&listed[0]["warnings"][0]["field"], &listed[1]["warnings"]),
        (&json!("endings.declaration"), &json!([]))
    );
}

#[test]
fn a_set_must_be_a_position_that_holds_the_start() {
    let sets = [
        ("9/9", "set: "),
        ("4k4/9/9/9/9/9/9/9/4K4 b Q 1", "set: has Q"),
        (
            "lnsgkgsnl/9/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1",
            "start: the position has 2 of R, but the set has 1",
        ),
    ];
    for (set, cause) in sets {
        let file = format!("{{id: v, extends: shogi, set: {set}}}");
        Desk::new().write("v.yaml", file).run("variants -v v.yaml").exits(2).says(cause);
    }
}

#[test]
fn bare_kings_and_dog_over_wolf_differ_and_fail_only_a_strict_run() {
    let readings = [
        ("shogi", "endings: {bare-kings-draw: true}", "end.bare-kings"),
        ("deer-shogi", "endings: {bare-kings-draw: true}", "end.bare-kings"),
        ("shogi-plc", "endings: {bare-kings-draw: true}", "end.bare-kings"),
        ("jungle", "pieces: {D: {rank: 4}, W: {rank: 3}}", "jungle.rank"),
    ];
    for (base, fields, clause) in readings {
        let desk = Desk::new();
        desk.write("theirs.yaml", format!("{{id: theirs, extends: {base}, {fields}}}"));
        let run = format!("-v {base} --clause {clause} --format json --send-as theirs -- shinpan serve -v theirs.yaml");
        let report = desk.run(&format!("certify --quick {run}")).exits(0).json();
        assert_eq!(report["differs"][0]["causes"][0]["clauses"], json!([clause]), "{base}");
        desk.run(&format!("certify --quick --strict {run}")).exits(1);
    }
}
