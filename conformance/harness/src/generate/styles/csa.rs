//! The features of CSA.

use shinpan_records::write::{code_of, csa_diagram, csa_square};
use shinpan_reference::Game;
use shinpan_spec::Clause::{RecordDiagram, RecordHands, RecordMoves, RecordRemarks};
use shinpan_spec::Side;
use shinpan_subject::Format;

use super::Setting::{Diagram, Handicap, Middlegame, Opening, Problem};
use super::{Listing, each_line, replacing, style, without_lines};

const CSA: &[Format] = &[Format::Csa];
const VERSION: &str = "V2.2\n";

pub const LISTINGS: &[Listing] = &[
    style("start-drawn", "the usual start in rows", RecordDiagram, Opening, in_rows).required_in(CSA),
    style("handicap-drawn", "a handicap in rows", RecordDiagram, Handicap, in_rows).required_in(CSA),
    style("one-by-one", "pieces placed one by one", RecordDiagram, Diagram, one_by_one).required_in(CSA),
    style("trimmed-rows", "no space at the end of a row", RecordDiagram, Diagram, |_, text| {
        replacing(text, &[(" \n", "\n")])
    })
    .dialect_of(CSA),
    style("a-piece-a-line", "a line for each piece in hand", RecordHands, Diagram, |_, text| {
        each_line(text, is_a_hand, |line| {
            pieces_in(line).map(|it| format!("{}{it}", &line[..2])).collect::<Vec<_>>().join("\n")
        })
    })
    .required_in(CSA),
    style("hand-reversed", "a hand from the pawns up", RecordHands, Diagram, |_, text| {
        each_line(text, is_a_hand, |line| line[..2].to_owned() + &pieces_in(line).rev().collect::<String>())
    })
    .required_in(CSA),
    style("rest-in-hand", "00AL for a hand", RecordHands, Problem, |_, text| {
        each_line(text, |line| line.starts_with("P-00"), |_| "P-00AL".into())
    })
    .required_in(CSA),
    style("blank-hands", "P+ and P- with nothing after them", RecordHands, Diagram, |_, text| {
        let blanks: String =
            ["P+", "P-"].iter().filter(|it| !text.contains(&format!("\n{it}00"))).map(|it| format!("\n{it}")).collect();
        each_line(text, |line| line.starts_with("P9"), |line| format!("{line}{blanks}"))
    })
    .dialect_of(CSA),
    style("moves-on-a-line", "several moves on a line", RecordMoves, Opening, |_, text| {
        let moves: Vec<&str> = text.lines().filter(|line| is_a_move(line)).collect();
        Some(format!("{}{}\n", without_lines(text, is_a_move)?, moves.join(","))).filter(|_| moves.len() > 1)
    })
    .required_in(CSA),
    style("no-version", "no version", RecordRemarks, Opening, |_, text| {
        replacing(text, &[(VERSION, "N+one\nN-other\n")])
    })
    .required_in(CSA),
    style("version-3", "the headers of version 3.0", RecordRemarks, Opening, |_, text| {
        replacing(
            text,
            &[(VERSION, "'CSA encoding=UTF-8\nV3.0\n$TIME:900+0+5\n$MAX_MOVES:1024\n$JISHOGI:27\n$NOTE:one\\ntwo\n")],
        )
    })
    .dialect_of(CSA),
    style("headers", "names and other headers", RecordRemarks, Opening, |_, text| {
        replacing(
            text,
            &[(VERSION, "V2.2\nN+甲\nN-乙\n$EVENT:例会\n$START_TIME:2020/01/02 10:00:00\n$TIME_LIMIT:00:25+00\n")],
        )
    })
    .required_in(CSA),
    style("times", "times", RecordRemarks, Middlegame, |_, text| {
        each_line(text, is_a_move, |line| format!("{line}\nT16"))
    })
    .required_in(CSA),
    style("times-after-commas", "a time after a comma", RecordRemarks, Opening, |_, text| {
        each_line(text, is_a_move, |line| format!("{line},T16"))
    })
    .required_in(CSA),
    style("fine-times", "the milliseconds of version 3.0", RecordRemarks, Opening, |game, text| {
        let timed =
            each_line(text, is_a_move, |line| format!("{line}\nT1.125")).filter(|_| !game.moves().is_empty())?;
        replacing(&timed, &[(VERSION, "V3.0\n")])
    })
    .dialect_of(CSA),
    style("comments", "comments", RecordRemarks, Opening, |_, text| {
        each_line(text, is_a_move, |line| format!("{line}\n'a known line"))
    })
    .required_in(CSA),
    style("telling-comments", "comments that look like moves and endings", RecordRemarks, Opening, |_, text| {
        each_line(text, is_a_move, |line| format!("{line}\n'** 30 -8384FU +2726FU\n'%TORYO\n'P+00HI"))
    })
    .required_in(CSA),
    style("comment-commas", "a comma in a comment", RecordRemarks, Opening, |_, text| {
        each_line(text, is_a_move, |line| format!("{line}\n'also good,+1716FU,-1314FU"))
    })
    .required_in(CSA),
];

fn is_a_move(line: &str) -> bool {
    line.len() == 7 && line.starts_with(['+', '-'])
}

fn is_a_hand(line: &str) -> bool {
    line.starts_with("P+00") || line.starts_with("P-00")
}

fn pieces_in(hand: &str) -> impl DoubleEndedIterator<Item = &str> {
    (2..hand.len()).step_by(4).map(|at| &hand[at..at + 4])
}

fn in_rows(game: &Game, text: &str) -> Option<String> {
    let rows = csa_diagram(game.first())?;
    each_line(text, |line| line.starts_with("PI"), |_| rows.trim_end_matches('\n').to_owned())
}

fn one_by_one(game: &Game, text: &str) -> Option<String> {
    let first = game.first();
    let line = |(square, piece): (_, shinpan_spec::Piece)| {
        let sign = if piece.side == Side::Black { '+' } else { '-' };
        Some(format!("P{sign}{}{}\n", csa_square(first.board(), square), code_of((piece.kind, piece.promoted))?))
    };
    let placed: String = first.pieces().map(line).collect::<Option<_>>()?;
    let rest = without_lines(text.strip_prefix(VERSION)?, |line| line.starts_with('P') && !is_a_hand(line))?;
    Some(format!("{VERSION}{placed}{rest}"))
}
