//! USI logs, as GUIs and match runners write them.

use crate::check;

/// Two engines, with a missed guess and then a hit.
const PONDERING: [(u8, char, &str); 21] = [
    (1, '>', "usinewgame"),
    (2, '>', "usinewgame"),
    (1, '>', "position startpos"),
    (1, '>', "go btime 0 wtime 0 byoyomi 100"),
    (1, '<', "info string position startpos moves 1a1b"),
    (1, '<', "bestmove 7g7f ponder 3c3d"),
    (1, '>', "position startpos moves 7g7f 3c3d"),
    (1, '>', "go ponder"),
    (2, '>', "position startpos moves 7g7f"),
    (2, '>', "go"),
    (2, '<', "bestmove 8c8d ponder 2g2f"),
    (1, '>', "stop"),
    (1, '<', "bestmove 8h2b+"),
    (2, '>', "position startpos moves 7g7f 8c8d 2g2f"),
    (2, '>', "go ponder"),
    (1, '>', "position startpos moves 7g7f 8c8d"),
    (1, '>', "go"),
    (1, '<', "bestmove 2g2f"),
    (2, '>', "ponderhit"),
    (2, '<', "bestmove 8d8e"),
    (1, '>', "gameover lose"),
];

#[test]
fn a_log_of_two_games_is_two_games_whatever_its_prefixes() {
    let prefixes: [fn(usize, u8, char) -> String; 7] = [
        |_, _, _| String::new(),
        |_, engine, way| format!("{way}{engine}:"),
        |_, engine, way| format!("{engine}{way} "),
        |at, engine, way| format!("{at} {way}Some Engine({engine}): "),
        |at, engine, way| format!("[2020-01-02T10:00:{at:02}.000] [INFO] usi - sid={engine}: {way} "),
        |at, _, way| format!("10:00:{at:02} {way}{way} "),
        |at, _, _| format!("2020-01-02 10:00:{at:02},123 DEBUG "),
    ];
    for prefix in prefixes {
        let lines = PONDERING
            .iter()
            .enumerate()
            .map(|(at, &(engine, way, text))| format!("{}{text}\n", prefix(at, engine, way)));
        let game: String = lines.collect();
        let log = format!("評価関数を読み込みました\n{game}Finished game 1\n{game}");
        check(&[(log.clone(), "ok 4, ok 4"), (log.replace("bestmove 8d8e", "bestmove 8d8f"), "illegal 3, illegal 3")]);
    }
}

#[test]
fn each_answer_is_held_to_its_own_search() {
    let problem = "position sfen 4k4/9/4P4/9/9/9/9/9/9 b G2r2b3g4s4n4l17p 1\ngo mate 1000";
    check(&[
        ("position startpos\ngo\nbestmove 7g7f\ngo\nbestmove 2g2f".to_owned(), "ok 1"),
        ("position startpos\ngo\nbestmove 7g7f\nposition startpos\ngo\nbestmove 7g7f".to_owned(), "ok 1"),
        ("position startpos\ngo\nbestmove 7g7e\ngo\nbestmove 7g7f".to_owned(), "illegal-variation 1"),
        ("position startpos\ngo\nbestmove 7g7f\nposition startpos moves 2g2f\ngo\nbestmove 3c3d".to_owned(), "ok 2"),
        ("position startpos\nbestmove 7g7f\nbestmove 3c3d".to_owned(), "ok 2"),
        (
            "position startpos\ngo\nbestmove 7g7f\nusinewgame\nposition startpos\ngo\nbestmove 7g7f".to_owned(),
            "ok 1, ok 1",
        ),
        ("position startpos moves 7g7f\ngo\nbestmove win".to_owned(), "wrong-result 1"),
        ("position startpos moves 7g7f\ngo\nbestmove 3c3z".to_owned(), "unreadable"),
        ("bestmove 3d3e\nposition startpos\ngo\nbestmove 7g7f".to_owned(), "unreadable, ok 1"),
        (format!("{problem}\ncheckmate G*5b"), "ok 1"),
        (format!("{problem}\ncheckmate G*4b"), "wrong-result 1"),
        (format!("{problem}\ncheckmate G*4b 5a9i"), "illegal 1"),
        (format!("{problem}\ncheckmate nomate"), "ok 0"),
    ]);
}

#[test]
fn positions_sent_one_by_one_are_one_game() {
    let later = "lnsgkgsnl/1r5b1/pppppp1pp/6p2/9/2P6/PP1PPPPPP/1B5R1/LNSGKGSNL b - 3";
    check(&[(format!("position startpos\ngo\nbestmove 7g7f\nposition sfen {later}\ngo\nbestmove 2g2f"), "ok 3")]);
}

#[test]
fn a_list_of_positions_stays_as_it_is() {
    check(&[
        ("position startpos moves 7g7f\nposition startpos moves 7g7f 3c3d\nstartpos moves 2g2f", "ok 1, ok 2, ok 1"),
        (
            "position startpos moves 7g7f\ngo\nbestmove 3c3d\nposition startpos moves 2g2f\ngo\nbestmove 3c3d",
            "ok 2, ok 2",
        ),
    ]);
}

#[test]
fn a_command_is_found_in_quotes_in_colour_and_in_a_field() {
    for wrapping in
        ["\u{1B}[32m@\u{1B}[0m", "Engine(0): \"@\"", "DEBUG:<< b'@\\n'", "recv=@", "12:00,recv,@", "12:00 info < @"]
    {
        let log = |mv: &str| {
            ["position startpos", "go", &format!("bestmove {mv}")].map(|it| wrapping.replace('@', it)).join("\n")
        };
        check(&[(log("7g7f"), "ok 1"), (log("7g7e"), "illegal 0")]);
    }
    let notes = crate::judged("position startpos\ngo\nthe engine said bestmove 7g7e\n").unwrap().notes;
    assert!(notes[0].contains("line 3 has `bestmove`"), "{notes:?}");
}
