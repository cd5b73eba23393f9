//! The kinds of fact about Japanese notation and game records.

use shinpan_spec::Clause::{self, *};
use shinpan_subject::{Format, Op};

use super::kinds::{FactKind, Lister};
use super::plots::notations;

const OF_RECORDS: &[Clause] = &[RecordMoves, RecordStart, RecordHandicap, RecordDiagram, RecordHands, RecordTurn];

const fn reading(name: &'static str, format: Format) -> FactKind {
    let about = "Records of every handicap, face, hand, sort of move and ending, each with one feature.";
    FactKind { name, about, op: Op::Read, clauses: OF_RECORDS, facts_a_game: 1, lister: Lister::Records(format) }
}

const fn writing(name: &'static str, format: Format) -> FactKind {
    FactKind { about: "Games of every handicap, face, hand and sort of move.", op: Op::Write, ..reading(name, format) }
}

pub static TEXT_KINDS: [FactKind; 13] = [
    FactKind {
        name: "arrangements",
        about: "Every arrangement of like pieces that can reach one square.",
        op: Op::Notate,
        clauses: &[JapaneseRivals, JapaneseMotion, JapaneseSide, JapaneseStraight, JapaneseBoth, JapaneseRanging],
        facts_a_game: 1,
        lister: Lister::PlotsByFace(notations::arrangements, 100),
    },
    FactKind {
        name: "marks",
        about: "Each face from each rank, after a move to its square, and beside each piece that is or only seems a rival.",
        op: Op::Notate,
        clauses: &[JapanesePiece, JapanesePromotion, JapaneseSame, JapaneseDrop, JapaneseRivals],
        facts_a_game: 1,
        lister: Lister::PlotsByFace(notations::marks, 1000),
    },
    FactKind {
        name: "squares",
        about: "A move and a drop to each square.",
        op: Op::Notate,
        clauses: &[JapaneseSquare],
        facts_a_game: 1,
        lister: Lister::Plots(notations::squares, 100),
    },
    reading("read-kif", Format::Kif),
    reading("read-ki2", Format::Ki2),
    reading("read-csa", Format::Csa),
    reading("read-usi", Format::Usi),
    reading("read-jkf", Format::Jkf),
    writing("write-kif", Format::Kif),
    writing("write-ki2", Format::Ki2),
    writing("write-csa", Format::Csa),
    writing("write-usi", Format::Usi),
    writing("write-jkf", Format::Jkf),
];
