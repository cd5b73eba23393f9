//! What a record says of its end, against its moves, its other statements and its own rules.

use crate::check;

/// Black is to move.
const CSA: &str = "V2.2\nN+one\nN-other\nPI\n+\n+2726FU\n-8384FU\n";
const KIF: &str = "手合割：平手\n1 ２六歩(27)\n2 ８四歩(83)\n";
/// Black has ten pieces in the zone, and 22 points there.
const ENTERED: &str = "P-19OU\nP+51OU91HI81KA71KA61KI41KI31KI21KI11GI92GI82GI\n";

fn after(start: &str, cases: &[(&str, &'static str)]) {
    check(&cases.iter().map(|&(end, right)| (format!("{start}{end}\n"), right)).collect::<Vec<_>>());
}

#[test]
fn a_servers_comments_are_results() {
    after(
        CSA,
        &[
            ("'ILLEGAL_MOVE(+2624FU)\n'summary:illegal move:one lose:other win", "recorded-foul 2"),
            ("'ILLEGAL_MOVE(-8485FU)\n'summary:illegal move:one lose:other win", "recorded-foul 2"),
            ("'ILLEGAL_MOVE(+2624FU)\n'summary:illegal move:one win:other lose", "illegal 2"),
            ("'ILLEGAL_MOVE(+2625FU)\n'summary:illegal move:one lose:other win", "wrong-result 3"),
            ("'ILLEGAL_MOVE(hello)\n'summary:illegal move:one lose:other win", "ok 2"),
            ("%TORYO\n'summary:toryo:one lose:other win", "ok 2"),
            ("%TORYO\n'summary:toryo:other win:one lose", "ok 2"),
            ("%TORYO\n'summary:toryo:one win:other lose", "wrong-result 2"),
            ("%TORYO\n'summary:abnormal:one win:other lose", "ok 2"),
            ("%TORYO\n'summary:toryo:one draw:other draw", "wrong-result 2"),
            ("%TORYO\n'summary:toryo:one win:other win", "unreadable"),
            ("'summary:time up:one win:other lose", "wrong-result 2"),
            ("'summary:sennichite:one draw:other draw", "wrong-result 2"),
            ("'summary:oute_sennichite:one win:other lose", "wrong-result 2"),
            ("%KACHI\nT1\n%KACHI\n'summary:illegal kachi:one lose:other win", "ok 2"),
            ("%KACHI\n'summary:kachi:one win:other lose", "wrong-result 2"),
            ("'summary: a quiet game", "ok 2"),
        ],
    );
    let king_taken = "P-51OU\nP+59OU\nP-55HI\nP+11KI\n+\n+1121KI\n-5559HI\n'summary:outori:one lose:other win\n";
    check(&[(king_taken, "recorded-foul 0")]);
}

#[test]
fn statements_must_agree_with_the_turn_and_with_each_other() {
    after(
        KIF,
        &[
            ("3 投了\nまで2手で後手の勝ち", "ok 2"),
            ("3 投了\nまで2手で先手の勝ち", "wrong-result 2"),
            ("3 投了\n備考：なし\nまで2手で先手の勝ち", "wrong-result 2"),
            ("3 投了\nまで2手で引き分け", "wrong-result 2"),
            ("3 切れ負け\nまで2手で時間切れにより先手の勝ち", "wrong-result 2"),
            ("まで2手で時間切れにより先手の勝ち", "wrong-result 2"),
            ("まで2手で先手の勝ち", "ok 2"),
            ("3 中断\nまで2手で切断により先手の勝ち", "ok 2"),
            ("3 持将棋", "wrong-result 2"),
            ("3 接続切れ", "ok 2"),
            ("3 時間切れ ( 0:01/00:00:01)", "ok 2"),
            ("3 ２四歩(26)\n*反則手にて終局", "recorded-foul 2"),
        ],
    );
    after(
        CSA,
        &[
            ("%GOTE_WIN_TORYO", "ok 2"),
            ("%SENTE_WIN_TORYO", "ok 2"),
            ("GOTE_WIN_TIMEOUT", "ok 2"),
            ("%SENTE_WIN_TIMEOUT", "wrong-result 2"),
            ("%SENTE_WIN_DISCONNECT", "ok 2"),
            ("%GOTE_WIN_CHECKMATE", "wrong-result 2"),
            ("%DRAW_SENNICHITE", "wrong-result 2"),
            ("%DRAW_TORYO", "unreadable"),
            ("%TORYO\n%-ILLEGAL_ACTION", "wrong-result 2"),
            ("%HIKIWAKE", "wrong-result 2"),
        ],
    );
}

#[test]
fn a_record_is_held_to_its_own_limit() {
    let with = |limit: &str, end: &str| format!("{}{end}\n", CSA.replace("PI", &format!("{limit}\nPI")));
    check(&[
        (with("$MAX_MOVES:2", "%MAX_MOVES"), "ok 2"),
        (with("$MAX_MOVES:2", "%JISHOGI"), "ok 2"),
        (with("$MAX_MOVES:2", "%HIKIWAKE"), "ok 2"),
        (with("$MAX_MOVES:1", "%TORYO"), "wrong-result 2"),
        (with("$MAX_MOVES:3", "%MAX_MOVES"), "wrong-result 2"),
        (with("$MAX_MOVES:many", "%TORYO"), "unreadable"),
        (with("'Max_Moves:0", "%TORYO"), "ok 2"),
        (with("'Max_Moves:256", "'summary:max_moves:one draw:other draw"), "wrong-result 2"),
        (format!("最大手数：1\n{KIF}"), "wrong-result 2"),
    ]);
}

#[test]
fn a_declaration_is_held_to_the_records_own_rule() {
    let with = |rule: &str, pawns: usize, end: &str| {
        format!("V3.0\n{rule}\n{ENTERED}P+{}\nP-00AL\n+\n{end}\n", "00FU".repeat(pawns))
    };
    check(&[
        (with("", 6, "%KACHI"), "ok 0"),
        (with("$JISHOGI:27", 5, "%KACHI"), "wrong-result 0"),
        (with("$JISHOGI:24", 8, "%KACHI"), "wrong-result 0"),
        (with("$JISHOGI:24", 9, "%KACHI"), "ok 0"),
        (with("$JISHOGI:24", 2, "%HIKIWAKE"), "ok 0"),
        (with("", 8, "%HIKIWAKE"), "ok 0"),
        (with("$JISHOGI:24", 1, "%HIKIWAKE"), "wrong-result 0"),
        (with("$JISHOGI:24", 9, "%HIKIWAKE"), "wrong-result 0"),
        (with("$JISHOGI:27", 2, "%HIKIWAKE"), "wrong-result 0"),
        (with("", 6, "%KACHI\n'summary:illegal kachi:one lose:other win"), "wrong-result 0"),
        (with("$JISHOGI:25", 6, "%KACHI"), "unreadable"),
    ]);
}

#[test]
fn a_winner_may_be_named_by_mark_by_name_or_in_a_header() {
    after(
        &format!("先手：甲\n後手：乙 先手\n{KIF}3 投了\n"),
        &[
            ("まで2手で▲の勝ち", "wrong-result 2"),
            ("まで2手で△の勝ち", "ok 2"),
            ("まで2手で甲の勝ち", "wrong-result 2"),
            ("まで2手で乙 先手の勝ち", "ok 2"),
        ],
    );
    let with = |winner: &str| format!("勝者：{winner}\n先手：甲\n{KIF}3 投了\n");
    check(&[(with("▲"), "wrong-result 2"), (with("甲"), "wrong-result 2"), (with("後手"), "ok 2"), (with(""), "ok 2")]);
}

#[test]
fn what_cannot_be_held_against_a_record_gets_a_note() {
    for end in [
        "3 不戦勝\nまで2手で後手の勝ち",
        "3 反則負け\nまで2手で先手の勝ち",
        "3 投了\nまで2手で中断",
        "まで2手で丙の勝ち",
    ] {
        let judgement = crate::judged(&format!("{KIF}{end}\n")).unwrap();
        let is_noted =
            judgement.notes.iter().any(|note| note.contains("programs differ") || note.contains("neither side"));
        assert!(judgement.problems.is_empty() && is_noted, "{end}: {:?}", judgement.notes);
    }
}

#[test]
fn a_summary_must_agree_with_itself_and_a_mate_is_no_failure_to_mate() {
    let drawn = |word: &str| format!("{CSA}'summary:{word}:one draw:other draw\n");
    let mated = |end: &str| format!("P-51OU\nP+53FU00KI\n+\n+0052KI\n{end}\n");
    check(&[
        (drawn("toryo"), "wrong-result 2"),
        (drawn("time up"), "wrong-result 2"),
        (mated("%FUZUMI"), "wrong-result 1"),
        (mated("%TSUMI"), "ok 1"),
        ("▲７六歩 △３四歩 ▲２二角成 △３二同銀".to_owned(), "unreadable"),
    ]);
}
