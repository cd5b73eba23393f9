//! Faults of the `write` op alone, each in one format.

use shinpan_subject::Format;

faults! {
    KifWritesNoTurn in "shogi" blames RecordTurn, RecordMoves:
        "Leaves out 後手番 after a drawn board";
    KifWritesCountWithoutTen in "shogi" blames RecordHands:
        "Writes twelve pawns as 歩二";
    KiTwoWritesNoDropMark in "shogi" blames RecordMoves, JapaneseDrop:
        "Never writes 打, so that a drop with a rival reads as a board move";
    CsaWritesFaceBeforeMove in "shogi" blames RecordMoves:
        "Names the face before the move, and so loses every promotion";
    CsaWritesHandPieceOnce in "shogi" blames RecordHands:
        "Names each kind in hand once, however many are held";
    UsiWritesStartposForWhite in "shogi" blames RecordTurn, RecordStart, RecordDiagram:
        "Writes `startpos` for the usual board, whoever is to move";
    JkfWritesFaceAfterMove in "shogi" blames RecordMoves:
        "Names the face after the move, as CSA does";
    JkfWritesMoveInFirstEntry in "shogi" blames RecordMoves:
        "Begins `moves` with the first move";
}

impl Switch {
    /// The one format that its mutant writes.
    pub fn format(self) -> Format {
        use Switch::*;
        match self {
            KifWritesNoTurn | KifWritesCountWithoutTen => Format::Kif,
            KiTwoWritesNoDropMark => Format::Ki2,
            CsaWritesFaceBeforeMove | CsaWritesHandPieceOnce => Format::Csa,
            UsiWritesStartposForWhite => Format::Usi,
            JkfWritesFaceAfterMove | JkfWritesMoveInFirstEntry => Format::Jkf,
        }
    }
}
