//! The PLC programs, in process and over SLMP on loopback.

use std::io::{BufRead, BufReader};
use std::process::Child;

use serde_json::Value;

use crate::{Desk, run, seen_at};

const KNIGHT: &str = "wrongly refuses the promoted knight's step left";

/// A server on a free port, and its address.
struct Served(Child, String);

fn serve(desk: &Desk, options: &str) -> Served {
    let mut child = desk.command(&format!("plc serve --listen 127.0.0.1:0 {options}")).spawn().unwrap();
    let line = BufReader::new(child.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
    let address = line.split_whitespace().find(|word| word.starts_with("127.0.0.1:")).unwrap().to_owned();
    Served(child, address)
}

impl Drop for Served {
    fn drop(&mut self) {
        let _ = (self.0.kill(), self.0.wait());
    }
}

#[track_caller]
fn assert_finds_the_knight_alone(report: &Value) {
    assert_eq!(seen_at(report, "/causes/0/summary"), [KNIGHT]);
    assert_eq!(seen_at(report, "/causes/0/side"), ["black", "white"]);
    assert_eq!(seen_at(report, "/causes/1/summary"), [""; 0]);
}

#[test]
fn certify_and_fuzz_each_find_the_published_tables_bug_and_no_other() {
    assert_finds_the_knight_alone(&run("certify --builtin plc-published --format json").exits(1).json());
    assert_finds_the_knight_alone(&run("fuzz --builtin plc-published --positions 500 --format json").exits(1).json());
}

#[test]
fn a_refused_move_is_blamed_even_where_the_game_returns_to_its_position() {
    let case = |id, end, result| {
        format!(
            "- {{id: {id}, clauses: [move.effect], why: A cycle., position: 1k7/2G6/9/9/6+N2/9/9/9/K8 b - 1, \
             moves: 3e4e 8a9a 4e3e 9a8a {end}, expect: {{result: {result}}}}}\n"
        )
    };
    let cases = case("goes-on", "3e3d 8a9a 3d3c 9a9b", "ongoing") + &case("ends", "7b8a", "black");
    let desk = Desk::new();
    desk.write("cycles.yaml", format!("format: 1\ntopic: cycles\nvariants: [shogi-plc]\ncases:\n{cases}"));
    let ran = desk.run("certify --builtin plc-published --fixtures cycles.yaml --format json");
    assert_finds_the_knight_alone(&ran.exits(1).json());
}

#[test]
fn the_corrected_and_full_programs_pass_their_own_games() {
    run("certify --quick --builtin plc-corrected").exits(0);
    run("certify --quick --builtin plc-full").exits(0).says("repetition: the subject does not declare");
    let lacking = run("certify --quick --builtin plc-corrected -v shogi --no-symmetries").exits(1);
    ["drop.from-hand", "capture.to-hand", "check.pin", "check.king-move"]
        .iter()
        .fold(lacking, |ran, clause| ran.says(&format!("FAIL {clause}")));
}

#[test]
fn the_verdicts_are_the_same_over_slmp() {
    for (program, variant) in [("published", "shogi-plc"), ("corrected", "shogi-plc"), ("full", "shogi")] {
        let (desk, options) =
            (Desk::new(), format!("-v {variant} --topic movement --topic captures --no-symmetries --format json"));
        let server = serve(&desk, &format!("--program {program}"));
        let remote = desk
            .run(&format!("certify {options} --slmp {}", server.1))
            .says(&format!("Writing to the PLC at {}", server.1))
            .json();
        let local = desk.run(&format!("certify {options} --builtin plc-{program}")).json();
        for key in ["verdict", "passed", "failed", "skipped"] {
            assert_eq!(remote[key], local[key], "{program}");
        }
        assert_eq!(
            (seen_at(&remote, "/id"), remote["verdict"] == "fail"),
            (seen_at(&local, "/id"), program == "published")
        );
    }
}

#[test]
fn a_ladder_built_from_the_article_alone_is_checked_by_games_from_the_start() {
    let desk = Desk::new();
    let map = include_str!("../../../subjects/plc/maps/article.yaml");
    desk.write("map.yaml", map);
    assert_finds_the_knight_alone(
        &desk.run("certify --builtin plc-published --map map.yaml --format json").exits(1).json(),
    );
    let server = serve(&desk, "--program corrected --no-load --no-handshake");
    desk.run(&format!("fuzz --positions 3 --map map.yaml --slmp {}", server.1)).exits(0).says("cannot load one");
}

#[test]
fn the_table_tools_name_the_wrong_nibble() {
    let desk = Desk::new();
    desk.run("plc check --program published").exits(1).says("promoted knight");
    desk.write("t.csv", desk.run("plc export").exits(0).out).run("plc check t.csv").exits(0);
}

#[test]
fn a_plc_that_goes_away_makes_the_run_incomplete() {
    let desk = Desk::new();
    let served = serve(&desk, "");
    let run = desk.command(&format!("fuzz --seconds 600 --format json --slmp {}", served.1)).spawn().unwrap();
    wait_for_a_move(&desk, &served);
    drop(served);
    let report = crate::Ran::of(run).exits(2).json();
    assert_eq!((&report["verdict"], &report["failed"]), (&"incomplete".into(), &0.into()), "{report}");
}

/// Until the board is no longer as the server set it up.
fn wait_for_a_move(desk: &Desk, served: &Served) {
    let board = || desk.run(&format!("plc show --format json --slmp {}", served.1)).out;
    let start = shinpan_spec::Variant::load("shogi").unwrap().start().to_string();
    while board().contains(&start) {}
}

#[test]
fn two_runs_that_share_a_plc_accuse_nobody() {
    let desk = Desk::new();
    let served = serve(&desk, "");
    let start = |seed| {
        desk.command(&format!("fuzz --positions 60 --seed {seed} --no-save --slmp {}", served.1)).spawn().unwrap()
    };
    let runs = [1, 2].map(start).map(crate::Ran::of);
    assert!(runs.iter().all(|run| run.code != 1), "{}{}", runs[0].out, runs[1].out);
    assert!(runs.iter().any(|run| run.code == 2 && (run.out.clone() + &run.err).contains("another run")));
}
