//! JSON Kifu Format.

use serde_json::{Value, json};

use crate::{check, judged, moves};

fn pawn(x: u8, from: u8, to: u8) -> Value {
    json!({"move": {"from": {"x": x, "y": from}, "to": {"x": x, "y": to}, "piece": "FU"}})
}

fn game(entries: &[Value]) -> Value {
    json!({"header": {"備考": "＂全角＂"}, "moves": ([&[json!({})], entries].concat())})
}

#[test]
fn games_may_be_indented_and_may_follow_one_another() {
    let (sound, leaping) = (game(&[pawn(7, 7, 6), json!({"special": "TORYO"})]), game(&[pawn(7, 7, 6), pawn(3, 3, 5)]));
    check(&[
        (format!("{sound}\n{leaping:#}\n{sound:#}"), "ok 1, illegal 1, ok 1"),
        (game(&[json!({"special": "TSUMI"})]).to_string(), "wrong-result 0"),
        (game(&[json!({"special": "TORIO"})]).to_string(), "unreadable"),
        (game(&[pawn(7, 7, 6)["move"].clone()]).to_string(), "unreadable"),
        (format!("[{sound}]"), "unreadable"),
        (json!({"moves": [pawn(7, 7, 6)]}).to_string(), "unreadable"),
    ]);
    let text = format!("{leaping:#}");
    assert_eq!(text.lines().nth(judged(&text).unwrap().illegal.unwrap().line + 2).map(str::trim), Some(r#""x": 3,"#));
    assert_eq!(judged("{\n\n\"moves\": [\n{},,\n]}").unwrap_err().line, 4);
}

#[test]
fn a_move_without_its_origin_is_a_drop_or_else_is_read_as_in_ki2() {
    let gold = json!({"move": {"to": {"x": 5, "y": 8}, "piece": "KI", "relative": "L"}});
    assert_eq!(moves(&game(&[gold]).to_string()), "6i5h");

    let bishop = |x: u8, y: u8| json!({"move": {"to": {"x": x, "y": y}, "piece": "KA"}});
    let exchange = [pawn(7, 7, 6), pawn(3, 3, 4), bishop(2, 2), pawn(1, 3, 4), bishop(5, 5)];
    assert_eq!(moves(&game(&exchange).to_string()), "7g7f 3c3d 8h2b 1c1d B*5e");
}

#[test]
fn each_fork_is_checked_from_its_own_place() {
    let forked = |mut entry: Value, fork: Value| {
        entry["forks"] = json!([fork]);
        entry
    };
    let with = |inner: Value| {
        let early = json!([pawn(2, 7, 6), forked(pawn(8, 3, 4), json!([pawn(3, 3, 4), inner]))]);
        game(&[forked(pawn(7, 7, 6), early), pawn(3, 3, 4), forked(pawn(1, 7, 6), json!([pawn(7, 6, 5)]))]).to_string()
    };
    check(&[(with(pawn(2, 6, 5)), "ok 3"), (with(pawn(7, 6, 5)), "illegal-variation 3")]);
}
