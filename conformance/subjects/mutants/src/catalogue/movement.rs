//! Faults in how shogi's pieces move, and in the move list.

faults! {
    WhitePromotedSilverMovesAsSilver in "shogi" blames MoveDirection, PromotionEffect:
        "White's promoted silver keeps a silver's moves";
    WhiteDragonLacksOneDiagonal in "shogi" blames MoveDirection:
        "White's dragon cannot step back and to its right";
    WhiteKnightLeapsBackToo in "shogi" blames MoveLeap:
        "White's knight has Black's leaps as well as its own";
    PromotedLanceKeepsSlide in "shogi" blames MoveRange, PromotionEffect:
        "A promoted lance still slides forward";
    PromotedKnightKeepsLeap in "shogi" blames MoveLeap, PromotionEffect:
        "A promoted knight still leaps";
    TokinCannotRetreat in "shogi" blames MoveDirection, PromotionEffect:
        "A tokin has no step back";
    HorseStepsTwice in "shogi" blames MoveRange:
        "A horse goes two squares along a rank or file";
    RookStopsAtSeven in "shogi" blames MoveRange:
        "A rook slides at most seven squares, as on a chess board";
    BishopStopsAtSeven in "shogi" blames MoveRange:
        "A bishop cannot slide from corner to corner";
    KnightCanBeLamed in "shogi" blames MoveLeap, MoveBlocked:
        "A piece in front of a knight stops its leap, as in xiangqi";
    KnightWrapsRoundEdge in "shogi" blames MoveLeap, MoveDirection:
        "A knight on an edge file leaps to the other edge";
    WhiteSilverWrapsRoundEdge in "shogi" blames MoveDirection, MoveLeap, MoveRange:
        "White's silver on an edge file steps to the other edge";
    LanceSlidesOnAfterCapture in "shogi" blames MoveBlocked:
        "A lance slides through enemy pieces";
    DragonSlidesThroughOwnPieces in "shogi" blames MoveBlocked:
        "A dragon slides through its own side's pieces";
    BishopMissesBlockerOnCentre in "shogi" blames MoveBlocked:
        "The bishop's blocker mask lacks 5e";
    KnightTakesOwnPiece in "shogi" blames CaptureOwnPiece:
        "A knight may land on its own side's pieces";
    CheckedKingTakesOwnPiece in "shogi" blames CaptureOwnPiece:
        "A king in check may flee onto its own side's pieces";
    LastSquareNotScanned in "shogi" blames MoveOwnPiece, MoveDirection, MoveRange, MoveLeap:
        "The scan for pieces to move stops short of 1i";
    MoveBufferSizedForChess in "shogi" blames DropFromHand, DropEmptySquare:
        "The move list holds 256 moves, and loses the drops beyond them";
    MoveBufferTooSmall in "shogi" blames DropFromHand, DropEmptySquare:
        "The move list holds 512 moves, and loses the drops beyond them";
    CaptureOfCheckerListedTwice in "shogi" blames CheckEvasion, NotationMove:
        "Lists a capture of the checker twice, as a capture and as a block";
    PromotionWithinZoneListedTwice in "shogi" blames PromotionZone, NotationMove:
        "Lists a promotion once for starting in the zone and again for ending there";
    DropsListedForEachGold in "shogi" blames DropFromHand, NotationMove:
        "Lists every gold drop twice when it holds two golds or more";
}
