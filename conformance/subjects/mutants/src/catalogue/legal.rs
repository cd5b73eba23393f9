//! Faults of the `legal` op alone. The move list is right.

faults! {
    LegalMovesEnemyPiece in "shogi" blames MoveOwnPiece:
        "Does not ask whose piece is moving";
    LegalSlideTakesOwnPiece in "shogi" blames CaptureOwnPiece:
        "Accepts a slide that ends on the mover's own piece";
    LegalGoldAlwaysFacesUp in "shogi" blames MoveDirection:
        "Judges White's gold by Black's table";
    LegalDragonSlidesDiagonally in "shogi" blames MoveRange:
        "Accepts a dragon's diagonal move of any length";
    LegalMissesLastBlocker in "shogi" blames MoveBlocked:
        "Does not test the last square that a slide passes over";
    LegalLanceJumps in "shogi" blames MoveBlocked:
        "Tests no square that a lance passes over";
    LegalKnightLeapsAsInChess in "shogi" blames MoveLeap:
        "Accepts all eight leaps of a chess knight";
    LegalAcceptsDeadPawn in "shogi" blames PromotionForced:
        "Accepts an unpromoted pawn on the last rank, as cshogi does";
    LegalPromotesKing in "shogi" blames PromotionAble:
        "Accepts a + on a king's move in the zone";
    LegalPromotesTwice in "shogi" blames PromotionAble:
        "Accepts a + on a promoted piece's move in the zone";
    LegalPromotesAnywhere in "shogi" blames PromotionZone:
        "Accepts a + outside the zone";
    LegalTestsZoneAtDestination in "shogi" blames PromotionZone:
        "Refuses a + on a move out of the zone";
    LegalDropsFromEitherHand in "shogi" blames DropFromHand:
        "Accepts the drop of a piece that only the opponent holds";
    LegalDropCaptures in "shogi" blames DropEmptySquare:
        "Accepts a drop on an enemy piece";
    LegalDropsKnightOnSecondRank in "shogi" blames DropDeadPiece:
        "Accepts a knight's drop on the second rank";
    LegalAllowsTwoPawns in "shogi" blames DropTwoPawns:
        "Accepts a second pawn on a file";
    LegalAllowsPawnMate in "shogi" blames DropPawnMate:
        "Accepts a pawn-drop mate";
    LegalDropIgnoresCheck in "shogi" blames CheckEvasion:
        "Accepts a drop that leaves the king in check";
    LegalIgnoresPins in "shogi" blames CheckPin:
        "Out of check, tests the king's safety only when the king moves";
    LegalKingCapturesBlindly in "shogi" blames CheckKingMove:
        "Accepts the king's capture of a defended piece";
    JungleLegalMovesEnemyPiece in "jungle" blames MoveOwnPiece:
        "Does not ask whose piece is moving";
    JungleLegalStepsDiagonally in "jungle-1.1" blames JungleStep:
        "Accepts a step to any of the eight neighbouring squares";
    JungleLegalJumpsOverLand in "jungle" blames JungleStep, JungleJump, JungleWater:
        "Knows a jump by its length, and does not look for the water";
}
