//! Faults in making and unmaking a move. None shows until a move has been played.

faults! {
    SquareZeroIsNoOrigin in "shogi" blames MoveEffect:
        "Takes index 0 for no square, so a piece that leaves 9a also stays there";
    PromotingCaptureSkipsHand in "shogi" blames CaptureToHand:
        "A capture that promotes puts nothing in the hand";
    WhiteLosesCapturedHorse in "shogi" blames CaptureToHand:
        "White gets nothing for capturing a horse";
    CapturedTokinBecomesGold in "shogi" blames CaptureToHand:
        "A captured tokin goes to the hand as a gold";
    HandHoldsNinePawns in "shogi" blames CaptureToHand:
        "A capture adds no pawn to a hand that holds nine";
    PromotionLostOnLeavingZone in "shogi" blames PromotionEffect:
        "A promotion on the way out of the zone is listed but not carried out";
    PromotedSilverRevertsOnCapturing in "shogi" blames PromotionEffect:
        "A promoted silver that captures is turned over with its victim";
    BishopPromotesUnasked in "shogi" blames PromotionEffect, PromotionForced:
        "A bishop promotes whenever it may, with or without the +";
    DropEmptiesHandOfItsKind in "shogi" blames DropEffect:
        "A drop spends every piece of its kind in the hand";
    WhiteKeepsDroppedLance in "shogi" blames DropEffect:
        "White's dropped lance also stays in the hand";
    RookDroppedInZonePromotes in "shogi" blames DropEffect, PromotionEffect:
        "A rook dropped in the zone lands as a dragon";
    PawnFileStaleAfterPromotion in "shogi" blames DropTwoPawns:
        "A pawn that has promoted still bars its file";
    PawnFileStaleAfterCapture in "shogi" blames DropTwoPawns:
        "A pawn that was captured still bars its file";
    PawnFileStaleAfterDrop in "shogi" blames DropTwoPawns:
        "A pawn that was dropped does not bar its file";
    CapturedTokinClearsPawnFile in "shogi" blames DropTwoPawns:
        "The capture of a tokin frees a file that still holds a pawn";
    OccupancyStaleAfterDrop in "shogi" blames DropEmptySquare, MoveBlocked, DropEffect:
        "A dropped piece is left out of the occupancy, so slides and drops ignore it";
    KingSquareStaleAfterCapture in "shogi" blames CheckEvasion, CheckPin, CheckKingMove:
        "The king's square is not updated when the king captures";
    StalePinsAfterDrop in "shogi" blames CheckPin:
        "Pins are not found afresh after a drop";
    StalePinsAfterCapture in "shogi" blames CheckPin:
        "Pins are not found afresh after a capture";
    UnmakeKeepsPromotion in "shogi" blames PromotionEffect, MoveEffect:
        "Unmake leaves a piece promoted; only perft of depth 2 or more shows it";
    UnmakeDemotesCapturedPiece in "shogi" blames MoveEffect, PromotionEffect, CaptureToHand:
        "Unmake puts a captured piece back unpromoted; only perft of depth 2 or more shows it";
    UnmakeKeepsCaptureInHand in "shogi" blames CaptureToHand, MoveEffect:
        "Unmake leaves a captured piece in the hand; only perft of depth 3 or more shows it";
    UnmakeKeepsPawnFile in "shogi" blames DropTwoPawns, DropEffect, MoveEffect:
        "Unmake leaves a dropped pawn's file barred; only perft of depth 3 or more shows it";
    UnmakeKeepsKingSquare in "shogi" blames MoveEffect, CheckEvasion, CheckPin, CheckKingMove:
        "Unmake does not restore the king's square; only perft of depth 2 or more shows it";
}
