//! Input as people save and type it gives the clean form's result, or a message with the place and the cause.

use crate::{Desk, MUTANT, PINNED_DEFENDER, run};

const VARIANT: &str = "format: 1\nid: mine\nextends: shogi\nplay:\n  promotion-zone: 4\n";
const KNOWN: &str = "format: 1\nfailures:\n  - clause: drop.pawn-mate\n";

fn fixture() -> String {
    let case = format!(
        "id: a\n    clauses: [drop.pawn-mate]\n    why: w\n    position: {PINNED_DEFENDER}\n    expect: {{legal: [P*1c]}}"
    );
    format!("format: 1\ntopic: t\nvariants: [shogi]\ncases:\n  - {case}\n")
}

#[test]
fn a_pasted_position_reads_as_the_clean_one() {
    let clean =
        run("moves 'lnsgkgsnl/1r5b1/ppppppppp/9/9/2P6/PP1PPPPPP/1B5R1/LNSGKGSNL w - 2' --format json").exits(0).out;
    let pasted = [
        "position startpos moves 7g7f",
        "'\"position startpos moves 7g7f\"'",
        "'startpos　moves　７g７f\r\n'",
        "-v SHOGI '“sfen lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL\tb - 0 moves 7g7f”'",
    ];
    for words in pasted {
        assert_eq!(run(&format!("moves --format json {words}")).exits(0).out, clean, "{words}");
    }
}

#[test]
fn every_kind_of_file_reads_the_same_however_it_was_saved() {
    let map = include_str!("../../../subjects/plc/maps/standard.yaml");
    let uses = [
        (VARIANT, "perft 3 -v f.yaml".to_owned()),
        (&fixture(), format!("certify --fixtures f.yaml --builtin {MUTANT}")),
        (KNOWN, format!("certify --known-failures f.yaml --topic diagrams --builtin {MUTANT}")),
        (map, "certify --builtin plc-full --map f.yaml --topic start --perft-nodes 0".into()),
    ];
    for (text, command) in uses {
        let desk = Desk::new();
        let clean = desk.write("f.yaml", text).run(&command);
        assert_ne!(clean.code, 2, "{}", clean.err);
        let saved: [Vec<u8>; 6] = [
            text.replace('\n', "\r\n").into(),
            format!("\u{FEFF}{text}").into(),
            format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
            text.replace('\n', " \t\n\n").into(),
            text.trim_end().into(),
            text.replace("format: 1", "format:　１").into(),
        ];
        for (index, bytes) in saved.into_iter().enumerate() {
            let ran = desk.write("f.yaml", bytes).run(&command);
            assert_eq!((ran.code, ran.out), (clean.code, clean.out.clone()), "form {index} for {command}: {}", ran.err);
        }
    }
}

#[test]
fn a_misspelling_suggests_the_nearest_name() {
    let desk = Desk::new();
    desk.write("v.yaml", VARIANT.replace("promotion-zone", "promotion-zoen"))
        .write("k.yaml", KNOWN.replace("clause", "cluase"));
    desk.write("f.yaml", fixture().replace("legal", "leagl"));
    let mistakes = [
        ("perft 1 -v deer-shogl", "deer-shogi"),
        ("perft 1 -v v.yaml", "`promotion-zone`?"),
        ("perft 1 -v v.yaml", "line 5"),
        ("certify --builtin fast --clause drop.pawnmate", "drop.pawn-mate"),
        ("certify --builtin fast --known-failures k.yaml", "`clause`?"),
        ("certify --builtin fast --fixtures f.yaml", "`legal`?"),
        ("certify --builtin fast --topic pawn-drop-mat", "pawn-drop-mate"),
        ("certify --builtin plc-publshed", "plc-published"),
        ("certify --adapter cshog", "cshogi"),
    ];
    for (command, hint) in mistakes {
        desk.run(command).exits(2).says(hint);
    }
}

#[test]
fn an_impossible_position_or_variant_lists_all_its_defects() {
    run("moves 'P3k4/9/9/9/9/9/9/9/4K4 b 3R 1'").exits(2).says("3 of R").says("could never move");
    let desk = Desk::new();
    desk.write("v.yaml", "{id: 'a b', extends: shogi, play: {promotion-zone: 12}, endings: {occurrences: 0}}");
    desk.run("perft 1 -v v.yaml").exits(2).says("id").says("promotion-zone").says("occurrences");
}

#[test]
fn what_lies_beyond_a_limit_is_refused() {
    let laughs: String = (1..30).map(|n| format!("a{n}: &a{n} [*a{0}, *a{0}, *a{0}]\n", n - 1)).collect();
    let files = [
        (format!("id: x\nbasis: {}{}", "[".repeat(5000), "]".repeat(5000)), "v.yaml"),
        (format!("a0: &a0 x\n{laughs}"), "v.yaml"),
        ("{id: x, extends: v.yaml}".into(), "extends"),
        ("{id: x, extends: shogi, board: {files: 17, ranks: 9}}".into(), "16"),
        ("{format: 2, id: x, extends: shogi}".into(), "format"),
        ("id: x\nid: y\nextends: shogi".into(), "line 2"),
        ("#".repeat(33 << 20), "limit"),
    ];
    for (text, cause) in files {
        Desk::new().write("v.yaml", text).run("perft 1 -v v.yaml").exits(2).says(cause);
    }
    run("perft 65").exits(2).says("64");
}
