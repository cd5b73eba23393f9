//! The features of USI and JKF, and those of any file of lines.

use serde_json::{Value, json};
use shinpan_oracle::records::written_with;
use shinpan_records::handicaps::HANDICAPS;
use shinpan_reference::Game;
use shinpan_spec::Clause::{RecordDiagram, RecordHandicap, RecordHands, RecordMoves, RecordRemarks, RecordStart};
use shinpan_subject::Format;

use super::Setting::{Diagram, Middlegame, Opening, OtherHandicap};
use super::{Listing, replacing, style, with_another_last_move};

const USI: &[Format] = &[Format::Usi];
const JKF: &[Format] = &[Format::Jkf];
const OF_LINES: &[Format] = &[Format::Kif, Format::Ki2, Format::Csa];

pub const LISTINGS: &[Listing] = &[
    style("crlf", "lines that end in CR LF", RecordRemarks, Opening, |_, text| replacing(text, &[("\n", "\r\n")]))
        .required_in(OF_LINES),
    style("crlf-diagram", "a diagram whose lines end in CR LF", RecordRemarks, Diagram, |_, text| {
        replacing(text, &[("\n", "\r\n")])
    })
    .required_in(OF_LINES),
    style("no-last-newline", "no newline at the end", RecordRemarks, Opening, |_, text| {
        Some(text.trim_end().to_owned())
    })
    .dialect_of(OF_LINES),
    style("blank-lines", "blank lines", RecordRemarks, Opening, |_, text| replacing(text, &[("\n", "\n\n")]))
        .dialect_of(OF_LINES),
    style("start-as-sfen", "the usual start as an SFEN", RecordDiagram, Opening, |game, text| {
        replacing(text, &[("startpos", &format!("sfen {}", game.first()))])
    })
    .required_in(USI),
    style("no-command", "no word `position`", RecordStart, Opening, |_, text| {
        text.strip_prefix("position ").map(String::from)
    })
    .dialect_of(USI),
    style("empty-moves", "`moves` and no move", RecordMoves, Diagram, |game, text| {
        game.moves().is_empty().then(|| format!("{text} moves"))
    })
    .dialect_of(USI),
    style("no-move-number", "an SFEN with no move number", RecordDiagram, Diagram, |game, text| {
        let sfen = game.first().to_string();
        replacing(text, &[(&sfen, sfen.rsplit_once(' ')?.0)])
    })
    .dialect_of(USI),
    style("last-newline", "a newline at the end", RecordRemarks, Opening, |_, text| Some(format!("{text}\n")))
        .dialect_of(USI),
    style("no-initial", "no `initial`", RecordStart, Opening, |_, text| {
        edited(text, |file| {
            file.as_object_mut()?.shift_remove("initial").filter(|it| it["preset"] == "HIRATE").map(drop)
        })
    })
    .required_in(JKF),
    style("three-pieces", "the preset 3", RecordHandicap, OtherHandicap, |game, text| {
        let disputed = HANDICAPS.iter().find(|it| it.is_disputed() && it.preset.is_some())?;
        disputed.position(game.rules().variant()).filter(|it| it.same_as(game.first()))?;
        edited(text, |file| file.get_mut("initial").map(|initial| *initial = json!({"preset": disputed.preset})))
    })
    .required_in(JKF),
    style("sparse-hands", "hands that list only what is held", RecordHands, Diagram, |_, text| {
        edited(text, |file| {
            let hands = file.pointer_mut("/initial/data/hands")?.as_array_mut()?;
            hands
                .iter_mut()
                .try_for_each(|hand| hand.as_object_mut().map(|counts| counts.retain(|_, count| *count != 0)))
        })
    })
    .dialect_of(JKF),
    style(
        "bare-moves",
        "moves that have only `from`, `to`, `piece`, `color` and a true `promote`",
        RecordMoves,
        Middlegame,
        |_, text| {
            each_entry(text, |entry| {
                let is_needed =
                    |key: &str, value: &Value| !["same", "capture", "relative"].contains(&key) && *value != false;
                entry["move"]
                    .as_object_mut()
                    .into_iter()
                    .for_each(|fields| fields.retain(|key, value| is_needed(key, value)));
            })
        },
    )
    .dialect_of(JKF),
    style("indented", "indented JSON", RecordRemarks, Opening, |_, text| {
        Some(format!("{:#}\n", text.parse::<Value>().ok()?))
    })
    .required_in(JKF),
    style("headers", "the usual headers", RecordRemarks, Opening, |_, text| {
        edited(text, |file| {
            file.get_mut("header").map(|header| *header = json!({"先手": "甲", "後手": "乙", "棋戦": "例会"}))
        })
    })
    .required_in(JKF),
    style("comments", "comments and times", RecordRemarks, Opening, |_, text| {
        each_entry(text, |entry| {
            entry["comments"] = json!(["▲２六歩", "TORYO"]);
            entry["time"] = json!({"now": {"m": 0, "s": 16}, "total": {"h": 0, "m": 1, "s": 16}});
        })
    })
    .required_in(JKF),
    style("fork", "a fork", RecordRemarks, Opening, with_a_fork).required_in(JKF),
];

fn edited(text: &str, edit: impl FnOnce(&mut Value) -> Option<()>) -> Option<String> {
    let mut file: Value = text.parse().ok()?;
    edit(&mut file).map(|()| file.to_string())
}

/// Changes each entry that holds a move.
fn each_entry(text: &str, edit: impl Fn(&mut Value)) -> Option<String> {
    edited(text, |file| file["moves"].as_array_mut().map(|entries| entries.iter_mut().skip(1).for_each(edit)))
}

fn with_a_fork(game: &Game, text: &str) -> Option<String> {
    let other: Value = written_with(&with_another_last_move(game)?, Format::Jkf, None)?.parse().ok()?;
    let forks = json!([[other["moves"].as_array()?.last()?]]);
    edited(text, |file| file["moves"].as_array_mut()?.last_mut().map(|last| last["forks"] = forks))
}
