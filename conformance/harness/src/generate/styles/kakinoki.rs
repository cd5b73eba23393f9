//! The features of KIF and KI2.

use shinpan_oracle::records::written_with;
use shinpan_records::handicaps::{self, HANDICAPS};
use shinpan_records::write::kakinoki_diagram;
use shinpan_reference::Game;
use shinpan_spec::Clause::{
    RecordDiagram, RecordHandicap, RecordHands, RecordMoves, RecordRemarks, RecordStart, RecordTurn,
};
use shinpan_spec::input::to_half_width;
use shinpan_spec::japanese::{Action, mark_of};
use shinpan_spec::{Move, Side};
use shinpan_subject::Format;

use super::Setting::{Diagram, Handicap, Middlegame, Opening, OtherHandicap, Problem};
use super::{Listing, each_line, replacing, style, with_another_last_move, without_lines};

const KIF: &[Format] = &[Format::Kif];
const KI2: &[Format] = &[Format::Ki2];
const BOTH: &[Format] = &[Format::Kif, Format::Ki2];
const EVEN: &str = "手合割：平手\n";
const HEADERS: &str = "開始日時：2020/01/02 10:00:00\n棋戦：例会\n持ち時間：各1時間\n先手：甲\n後手：乙\n";

pub const LISTINGS: &[Listing] = &[
    style("no-handicap-line", "no 手合割 line", RecordStart, Opening, |game, text| {
        text.strip_prefix(EVEN).filter(|_| !game.moves().is_empty()).map(|rest| format!("先手：甲\n後手：乙\n{rest}"))
    })
    .required_in(BOTH),
    style("padded-handicap-line", "spaces after the handicap", RecordHandicap, Handicap, |_, text| {
        each_line(text, |line| line.starts_with("手合割"), |line| format!("{line}　　"))
    })
    .dialect_of(BOTH),
    style("handicap-players", "下手 and 上手 for the players", RecordHandicap, Handicap, |_, text| {
        each_line(
            text,
            |line| line.starts_with("手合割") && line.contains("落ち"),
            |line| format!("{line}\n下手：甲\n上手：乙"),
        )
    })
    .required_in(BOTH),
    style("three-pieces", "the handicap 三枚落ち", RecordHandicap, OtherHandicap, |game, text| {
        named(game, text, true)
    })
    .required_in(BOTH),
    style("other-handicap", "a handicap that lishogi names", RecordHandicap, OtherHandicap, |game, text| {
        named(game, text, false)
    })
    .dialect_of(BOTH),
    style("start-drawn", "the usual start drawn", RecordDiagram, Opening, |game, text| {
        Some(kakinoki_diagram(game) + text.strip_prefix(EVEN)?)
    })
    .required_in(BOTH),
    style("other-and-diagram", "手合割：その他 before a diagram", RecordDiagram, Diagram, |_, text| {
        before_a_diagram("手合割：その他\n", text)
    })
    .required_in(BOTH),
    style("even-and-diagram", "手合割：平手 before a diagram", RecordDiagram, Diagram, |_, text| {
        before_a_diagram(EVEN, text)
    })
    .dialect_of(BOTH),
    style("diagram-spellings", "王 and 竜 in a diagram", RecordDiagram, Diagram, |_, text| {
        each_line(text, is_a_row, |row| row.replace('玉', "王").replace('龍', "竜"))
    })
    .dialect_of(BOTH),
    style("handicap-hands", "下手の持駒 and 上手の持駒", RecordHands, Diagram, |game, text| {
        as_in_a_handicap(text).filter(|_| game.first().turn == Side::Black)
    })
    .required_in(BOTH),
    style("handicap-turn", "the line 上手番", RecordTurn, Diagram, |game, text| {
        as_in_a_handicap(text).filter(|_| game.first().turn == Side::White)
    })
    .required_in(BOTH),
    style("padded-hand", "a space after a hand", RecordHands, Diagram, |_, text| {
        each_line(text, |line| is_a_hand(line) && !line.ends_with("なし"), |line| format!("{line}　"))
    })
    .dialect_of(BOTH),
    style("narrow-hand", "half-width spaces in a hand", RecordHands, Diagram, |_, text| {
        each_line(text, is_a_hand, |line| line.replace('　', " "))
    })
    .dialect_of(BOTH),
    style("blank-hand", "nothing for an empty hand", RecordHands, Diagram, |_, text| {
        replacing(text, &[("持駒：なし", "持駒：")])
    })
    .dialect_of(BOTH),
    style("rest-in-hand", "残り全部 for a hand", RecordHands, Problem, |_, text| {
        each_line(text, |line| line.starts_with("後手の持駒"), |_| "後手の持駒：残り全部".into())
    })
    .dialect_of(BOTH),
    style("black-to-move", "the line 先手番", RecordTurn, Diagram, |game, text| {
        let is_blacks = game.first().turn == Side::Black;
        each_line(text, |line| is_blacks && line.starts_with("先手の持駒"), |line| format!("{line}\n先手番"))
    })
    .dialect_of(BOTH),
    style("no-column-line", "no 手数 line before the moves", RecordMoves, Opening, |_, text| {
        without_lines(text, |line| line.starts_with("手数--"))
    })
    .required_in(KIF),
    style("side-marks", "▲ and △ before the moves", RecordMoves, Opening, |game, text| {
        each_move(game, text, |ply, line| format!("{}{}{}", &line[..5], mark_of(game.history()[ply].turn), &line[5..]))
    })
    .required_in(KIF),
    style("other-dragon", "竜 for 龍", RecordMoves, Middlegame, |_, text| {
        each_line(text, is_of_moves, |it| it.replace('龍', "竜"))
    })
    .required_in(BOTH),
    style("other-king", "王 for 玉", RecordMoves, Middlegame, |_, text| {
        each_line(text, is_of_moves, |it| it.replace('玉', "王"))
    })
    .dialect_of(BOTH),
    style("short-names", "全, 圭 and 杏 in moves", RecordMoves, Middlegame, |_, text| {
        replacing(text, &[("成銀", "全"), ("成桂", "圭"), ("成香", "杏")])
    })
    .required_in(KIF)
    .dialect_of(KI2),
    style("bare-same", "no space after 同", RecordMoves, Middlegame, |_, text| replacing(text, &[("同　", "同")]))
        .dialect_of(BOTH),
    style("declining", "不成 in a numbered move", RecordMoves, Middlegame, |game, text| {
        each_move(
            game,
            text,
            |ply, line| if declines(game, ply) { line.replace('(', "不成(") } else { line.to_owned() },
        )
    })
    .dialect_of(KIF),
    style("raw-for-declining", "生 for 不成", RecordMoves, Middlegame, |_, text| replacing(text, &[("不成", "生")]))
        .dialect_of(KI2),
    style("narrow-digits", "half-width digits in moves", RecordMoves, Opening, |_, text| {
        each_line(text, is_of_moves, |line| line.split('　').map(to_half_width).collect::<Vec<_>>().join("　"))
    })
    .dialect_of(BOTH),
    style("a-move-a-line", "each move on a line of its own", RecordMoves, Opening, |_, text| {
        replacing(text, &[("    ", "\n")])
    })
    .required_in(KI2),
    style("no-spaces", "no space between moves", RecordMoves, Opening, |_, text| replacing(text, &[("    ", "")]))
        .dialect_of(KI2),
    style("piece-marks", "☗ and ☖ for the sides", RecordMoves, Opening, |_, text| {
        replacing(text, &[("▲", "☗"), ("△", "☖")])
    })
    .dialect_of(KI2),
    style("needless-drop-mark", "打 on every drop", RecordMoves, Middlegame, with_every_drop_marked).dialect_of(KI2),
    style("headers", "the usual headers", RecordRemarks, Opening, |_, text| Some(format!("{HEADERS}{text}")))
        .required_in(BOTH),
    style("telling-header", "a header that looks like moves", RecordRemarks, Opening, |_, text| {
        Some(format!("備考：▲２六歩 △投了 二枚落ち\n{text}"))
    })
    .required_in(BOTH),
    style("skipped-lines", "lines that begin with #", RecordRemarks, Opening, |_, text| {
        Some(format!(
            "# ---- 棋譜ファイル ----\n{}",
            each_line(text, is_of_moves, |line| format!("{line}\n# 1 ２六歩(27)"))?
        ))
    })
    .required_in(KIF)
    .dialect_of(KI2),
    style("comments", "comments", RecordRemarks, Opening, |_, text| {
        each_line(text, is_of_moves, |line| format!("{line}\n*ここまでは定跡"))
    })
    .required_in(BOTH),
    style("telling-comments", "comments that look like moves and endings", RecordRemarks, Opening, |_, text| {
        each_line(text, is_of_moves, |line| format!("{line}\n*▲２六歩 △８四歩\n*   2 投了\n*手合割：二枚落ち"))
    })
    .required_in(BOTH),
    style("bookmarks", "bookmarks", RecordRemarks, Opening, |_, text| {
        each_line(text, is_of_moves, |line| format!("{line}\n&第1図"))
    })
    .required_in(KIF)
    .dialect_of(KI2),
    style("times", "times", RecordRemarks, Middlegame, |game, text| {
        each_move(game, text, |_, line| format!("{line}   ( 0:16/00:01:16)"))
    })
    .required_in(KIF),
    style("kif-variation", "a variation", RecordRemarks, Opening, |game, text| {
        with_a_variation(game, text, Format::Kif)
    })
    .dialect_of(KIF),
    style("ki2-variation", "a variation", RecordRemarks, Opening, |game, text| {
        with_a_variation(game, text, Format::Ki2)
    })
    .dialect_of(KI2),
];

fn is_a_row(line: &str) -> bool {
    line.starts_with('|')
}

fn is_a_hand(line: &str) -> bool {
    line.contains("の持駒：")
}

fn is_numbered(line: &str) -> bool {
    line.get(..5).is_some_and(|start| start.trim().parse::<usize>().is_ok())
}

fn is_of_moves(line: &str) -> bool {
    is_numbered(line) || line.starts_with(['▲', '△'])
}

/// Rewrites each of KIF's moves, given its index.
fn each_move(game: &Game, text: &str, rewrite: impl Fn(usize, &str) -> String) -> Option<String> {
    let ply = |line: &str| {
        line.get(..4)?.trim().parse::<usize>().ok()?.checked_sub(1).filter(|&ply| ply < game.moves().len())
    };
    each_line(text, is_numbered, |line| ply(line).map_or_else(|| line.to_owned(), |ply| rewrite(ply, line)))
}

fn action(game: &Game, ply: usize) -> Option<Action> {
    game.rules().notation(&game.history()[ply], None, game.moves()[ply])?.notated.action
}

fn declines(game: &Game, ply: usize) -> bool {
    action(game, ply) == Some(Action::Decline)
}

fn with_every_drop_marked(game: &Game, text: &str) -> Option<String> {
    let lacks_its_mark = |ply: usize| matches!(game.moves()[ply], Move::Drop { .. }) && action(game, ply).is_none();
    let (head, moves) = text.split_at(text.find(['▲', '△'])?);
    let marked = moves.split(['\n', ' ']).filter(|it| !it.is_empty()).enumerate();
    let marked: Vec<String> =
        marked.map(|(ply, it)| format!("{it}{}", if lacks_its_mark(ply) { "打" } else { "" })).collect();
    let lines: String = marked.chunks(6).map(|line| line.join("    ") + "\n").collect();
    Some(format!("{head}{lines}"))
}

fn as_in_a_handicap(text: &str) -> Option<String> {
    replacing(text, &[("先手の持駒", "下手の持駒"), ("後手の持駒", "上手の持駒"), ("後手番", "上手番")])
}

fn before_a_diagram(header: &str, text: &str) -> Option<String> {
    text.starts_with("後手の持駒").then(|| format!("{header}{text}"))
}

/// The text with a handicap's name in place of its diagram.
fn named(game: &Game, text: &str, is_in_the_document: bool) -> Option<String> {
    let variant = game.rules().variant();
    let mut fitting = HANDICAPS.iter().filter(|it| it.preset.is_some() == is_in_the_document && it.is_common());
    let handicap = fitting.find(|it| it.position(variant).is_some_and(|it| it.same_as(game.first())))?;
    let rest = text
        .strip_prefix(&kakinoki_diagram(game))
        .filter(|_| handicaps::of_position(variant, game.first()).is_none())?;
    Some(format!("手合割：{}\n{rest}", handicap.name.replace('+', "＋")))
}

/// Another move in place of the last.
fn with_a_variation(game: &Game, text: &str, format: Format) -> Option<String> {
    let other = written_with(&with_another_last_move(game)?, format, None)?;
    let (last, fork) = match format {
        Format::Kif => (other.lines().last()?, "+"),
        _ => (other[other.rfind(['▲', '△'])?..].trim_end(), ""),
    };
    Some(format!("{}{fork}\n\n変化：{}手\n{last}\n", text.trim_end(), game.moves().len()))
}
