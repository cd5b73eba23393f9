//! Faults of the `read` op alone, each in one format.

use shinpan_subject::Format;

faults! {
    UsiNeedsMoves in "shogi" blames RecordStart, RecordMoves:
        "Refuses `position startpos` with no moves, as in tsshogi 1.4.0";
    JkfNeedsInitial in "shogi" blames RecordStart:
        "Refuses a record that names no first position";
    KifHandicapLeavesBlackToMove in "shogi" blames RecordHandicap, RecordTurn:
        "Takes a handicap's pieces away, and does not give White the turn";
    KiTwoRightLanceReadAsLeft in "shogi" blames RecordHandicap:
        "Finds 香落ち within 右香落ち";
    JkfFivePieceHandicapsSwapped in "shogi" blames RecordHandicap:
        "Takes the wrong knight for `5` and `5_L`";
    KifDiagramDemotesLance in "shogi" blames RecordDiagram:
        "Reads 杏 on a drawn board as a lance";
    JkfBoardMirrored in "shogi" blames RecordDiagram:
        "Takes `board[0]` for file 9";
    CsaHandCountFollowsPiece in "shogi" blames RecordHands, NotationHands:
        "Gives two lances in hand as `L2`, as in cshogi 0.7.5";
    CsaRestIgnoresHands in "shogi" blames RecordHands:
        "Reckons `00AL` from the board alone";
    CsaHandLineReplacesHand in "shogi" blames RecordHands:
        "A side's second line of pieces in hand replaces its first";
    KifHandCountDropsTen in "shogi" blames RecordHands:
        "Keeps only the last numeral of a count, so that 十八 is eight";
    KiTwoIgnoresHandicapTurn in "shogi" blames RecordTurn:
        "Knows 後手番, and not 上手番";
    JkfIgnoresColor in "shogi" blames RecordTurn:
        "Gives Black the first move after any drawn board";
    CsaPromotedPiecePromotesAgain in "shogi" blames RecordMoves:
        "Takes any move that names a promoted face for a promotion";
    CsaReadsFirstStatementOnly in "shogi" blames RecordMoves:
        "Takes whatever follows a comma for a time";
    KiTwoSwapsWhitesSides in "shogi" blames RecordMoves, JapaneseSide, JapaneseBoth, JapaneseRanging:
        "Reads White's 左 and 右 as Black sees them";
    JkfDeclineReadAsPromotion in "shogi" blames RecordMoves:
        "Tests whether `promote` is there, and not whether it is true";
    KifCommentEndsGame in "shogi" blames RecordRemarks, RecordEnding:
        "Finds 投了 in a comment";
    KiTwoReadsMovesInComments in "shogi" blames RecordRemarks, RecordMoves:
        "Finds moves by their marks in a comment too";
    CsaSplitsCommentAtCommas in "shogi" blames RecordRemarks, RecordMoves:
        "Splits a line at its commas before it looks for a comment";
    CsaTimeUpWinsForMover in "shogi" blames RecordEnding:
        "Gives `%TIME_UP` to the side whose time is up, as in rsshogi 1.0.2";
    CsaIllegalActionWins in "shogi" blames RecordEnding:
        "Gives `%+ILLEGAL_ACTION` to Black, as in tsshogi 2.2.0, and the other to White";
    KifResultByMoveNumber in "shogi" blames RecordEnding:
        "Takes every odd move for Black's when it reckons the result";
}

impl Switch {
    /// The one format that its mutant reads.
    pub fn format(self) -> Format {
        use Switch::*;
        match self {
            KifHandicapLeavesBlackToMove
            | KifDiagramDemotesLance
            | KifHandCountDropsTen
            | KifCommentEndsGame
            | KifResultByMoveNumber => Format::Kif,
            KiTwoRightLanceReadAsLeft
            | KiTwoIgnoresHandicapTurn
            | KiTwoSwapsWhitesSides
            | KiTwoReadsMovesInComments => Format::Ki2,
            CsaHandCountFollowsPiece
            | CsaRestIgnoresHands
            | CsaHandLineReplacesHand
            | CsaPromotedPiecePromotesAgain
            | CsaReadsFirstStatementOnly
            | CsaSplitsCommentAtCommas
            | CsaTimeUpWinsForMover
            | CsaIllegalActionWins => Format::Csa,
            UsiNeedsMoves => Format::Usi,
            JkfNeedsInitial
            | JkfFivePieceHandicapsSwapped
            | JkfBoardMirrored
            | JkfIgnoresColor
            | JkfDeclineReadAsPromotion => Format::Jkf,
        }
    }
}
