//! Records as programs really write them. No line is lost, and nobody is accused of what a format leaves open.

use shinpan_records::looks_like_a_record;
use shinpan_reference::{Rules, Variant};

use crate::reading::diagram;
use crate::{check, judged, moves};

#[test]
fn nothing_that_looks_like_a_move_is_passed_over() {
    check(&[
        ("1 ２六歩(27) 0:01\n2 ５五金打 0:02", "illegal 1"),
        ("1 ５五金打 0:02", "illegal 0"),
        ("1 ２六歩(27)\n2 8c8d 0:02", "unreadable"),
        ("▲２六歩\n８五歩 0:02", "unreadable"),
        ("1 ２六歩(27)\n2 投了 0:02\n3 ２五歩(26)", "illegal 1"),
        ("1 ２六歩(27)\n2 パス\n3 ２五歩(26)", "illegal 1"),
        ("▲２六歩 △パス ▲２五歩", "illegal 1"),
        ("PI\n+\n+2726FU\n%PASS\n", "illegal 1"),
        ("2g2f pass 2f2e", "illegal 1"),
        ("V2.2\nN+one,N-other,PI82HI,-,-3334FU", "ok 1"),
        ("V2.2\nN+Surname, Name\nPI\n+\n$NOTE:one, two,+2725FU", "illegal 0"),
        ("PI\n+\n+2726FU,T1'a comment,-8385FU", "ok 1"),
        ("+2726FU,L600\t-8384FU,L599\tGOTE_WIN_TORYO", "ok 2"),
    ]);
}

#[test]
fn headers_after_an_ending_begin_a_game_only_if_one_follows() {
    let game = "1 ２六歩(27)\n2 投了\n";
    check(&[
        (format!("{game}備考：一\n場所：二\n\n変化：1手\n1 ２五歩(27)\n"), "illegal-variation 1"),
        (format!("{game}備考：一\n"), "ok 1"),
        (format!("{game}先手：甲\n後手：乙\n{game}"), "ok 1, ok 1"),
        (format!("{game}先手：甲\n手合割：平手\n{game}"), "ok 1, ok 1"),
    ]);
}

#[test]
fn lishogis_handicaps_are_read_and_its_other_games_are_named() {
    let first = |name: &str| {
        judged(&format!("手合割：{name}\n"))
            .unwrap()
            .game
            .first()
            .to_string()
            .replace("/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL", "")
    };
    assert_eq!(first("トンボ＋桂香"), "ln2k2nl/1r5b1/ppppppppp w - 1");
    assert_eq!(first("歩三兵"), "4k4/9/9 w 3p 1");
    assert_eq!(first("太閤将棋"), "lnsgkgsnl/1r5b1/p1ppppppp w - 1");
    assert_eq!(first("五枚得"), "2sgkgsn1/9/ppppppppp w RBN2L 1");
    assert_eq!(first("飛車得"), "lnsgkgsnl/7b1/ppppppppp w R 1");
    let annan = format!("手合割：安南将棋\n{}1 ５五玉(99)", diagram(["", "", ""], "なし"));
    assert!(judged(&annan).unwrap_err().cause.contains("-v"));

    let mini =
        Rules::new(Variant::load(concat!(env!("CARGO_MANIFEST_DIR"), "/../../spec/examples/minishogi.yaml")).unwrap());
    let start = |name: &str| {
        let text = format!("手合割：{name}\n");
        shinpan_records::read(text.as_bytes(), mini.variant())
            .next()
            .unwrap()
            .unwrap()
            .firsts()
            .next()
            .unwrap()
            .to_string()
    };
    assert_eq!(start("5五将棋"), mini.start().to_string());
    assert_eq!(start("三枚落ち"), "3gk/4p/5/P4/KGSBR w - 1");
}

#[test]
fn where_programs_disagree_on_a_handicap_the_moves_decide() {
    check(&[
        ("手合割：三枚落ち\n1 １二香(11)", "ok 1"),
        ("手合割：三枚落ち\n1 ９二香(91)", "ok 1"),
        ("手合割：三枚落ち\n1 ９二香(91)\n2 ７六歩(77)\n3 １二香(11)", "illegal 2"),
        ("手合割：七枚落ち\n△７二銀", "ok 1"),
        ("手合割：七枚落ち\n△３二銀", "ok 1"),
    ]);
    assert!(judged("手合割：三枚落ち\n△３四歩").unwrap().notes[0].contains("the moves do not tell"));
}

#[test]
fn a_first_move_of_same_is_told_from_the_last_move_or_the_position() {
    let board = |pawns: &str| diagram([pawns, " ・ ・ ・ ・ 金 ・ ・ ・ ・", ""], "なし");
    let (one, two) = (board(" ・ ・ ・ ・v歩 ・ ・ ・ ・"), board(" ・ ・ ・ ・v歩v歩 ・ ・ ・"));
    assert_eq!(moves(&format!("{one}▲同　金")), "5e5d");
    assert_eq!(moves(&format!("{two}手数＝20  △４四歩  まで\n21 同　金(55)")), "5e4d");
    assert!(judged(&format!("{two}▲同　金")).unwrap_err().cause.contains("5e5d, 5e4d"));
}

#[test]
fn a_comment_decides_no_format() {
    let long = "# a long comment\n".repeat(6000);
    check(&[
        ("' 7g7f is usual\n▲７六歩".to_owned(), "ok 1"),
        ("'角道を開ける\nPI\n+\n+7776FU".to_owned(), "ok 1"),
        ("'best is 7g7f\nPI\n+\n+7776FU".to_owned(), "ok 1"),
        ("' a remark\nposition startpos moves 7g7f".to_owned(), "ok 1"),
        ("# 棋譜\nPI\n+\n+7776FU".to_owned(), "ok 1"),
        ("// 棋譜\n7g7f 3c3d # 角道".to_owned(), "ok 2"),
        ("*position startpos\n1 ７六歩(77)".to_owned(), "ok 1"),
        ("'7g7f 3c3d'".to_owned(), "ok 2"),
        (format!("{long}PI\n+\n+7776FU"), "ok 1"),
        (format!("{long}▲７六歩"), "ok 1"),
    ]);
}

#[test]
fn prose_is_no_record() {
    let shogi = Variant::load("shogi").unwrap();
    assert!(!looks_like_a_record(&b"Copyright (c) 2014 na2hiro\nand/or sell copies\n{\"moves\": []}"[..], &shogi));
    assert!(looks_like_a_record(&b"Round 1\n>1:position startpos moves 7g7f"[..], &shogi));
}
