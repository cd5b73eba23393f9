//! Faults in which drops are listed, pawn-drop mate among them.

faults! {
    WhiteDropsBlacksLances in "shogi" blames DropFromHand:
        "White's lance drops are read from Black's hand";
    FourthKnightOverflowsHand in "shogi" blames DropFromHand, NotationHands:
        "Tests two bits for knights in hand, so with all four it drops none";
    LastSquareTakesNoDrop in "shogi" blames DropEmptySquare, DropFromHand, DropDeadPiece:
        "The mask of empty squares lacks 1i";
    DropCapturesChecker in "shogi" blames DropEmptySquare, CheckEvasion:
        "In check, a piece may be dropped on the checker";
    WhiteKnightDropsOnSecondRank in "shogi" blames DropDeadPiece:
        "White may drop a knight on rank h";
    LanceDropsOnLastRank in "shogi" blames DropDeadPiece:
        "A lance may be dropped on the last rank";
    LanceBarredFromSecondRank in "shogi" blames DropDeadPiece:
        "A lance is dropped by the knight's mask";
    SilverBarredFromLastRank in "shogi" blames DropDeadPiece:
        "A silver is dropped by the lance's mask";
    InterposingDropMayBeDead in "shogi" blames DropDeadPiece:
        "A drop that blocks a check may leave a dead piece";
    TokinCountsAsPawn in "shogi" blames DropTwoPawns:
        "A tokin bars its file to pawn drops";
    EnemyPawnBarsFile in "shogi" blames DropTwoPawns:
        "An enemy pawn bars its file to pawn drops";
    TwoPawnsAllowedOnFileOne in "shogi" blames DropTwoPawns:
        "The loop over files with a pawn misses file 1";
    TwoPawnsMissesHomeRank in "shogi" blames DropTwoPawns:
        "A pawn on its side's first rank does not bar its file";
    InterposingDropMayDoublePawns in "shogi" blames DropTwoPawns:
        "A pawn that blocks a check may be the second on its file";
    TwoLancesBanned in "shogi" blames DropTwoPawns, DropFromHand:
        "A lance may not be dropped on a file with a lance of its side";
    PawnMateAllowed in "shogi" blames DropPawnMate:
        "Allows every pawn-drop mate, as Fairy-Stockfish's move list does";
    WhitePawnMateAllowed in "shogi" blames DropPawnMate:
        "Allows White's pawn-drop mates";
    PawnMateNeedsOwnKing in "shogi" blames DropPawnMate:
        "Allows a pawn-drop mate by a side with no king";
    PawnMateIgnoresPins in "shogi" blames DropPawnMate:
        "Thinks that a pinned defender can take the pawn, as python-shogi does";
    PawnMateStrikesLowestSquare in "shogi" blames DropPawnMate:
        "Strikes out the lowest pawn drop in place of the mating one, as haitaka does";
    PawnMateUsesPinsFromBeforeDrop in "shogi" blames DropPawnMate:
        "Thinks that no defender pinned before the drop can take the pawn, even where the pawn cuts the pin";
    PawnMateSeesThroughPawn in "shogi" blames DropPawnMate:
        "Judges the king's flights as if the pawn did not block its own side's slide";
    PawnMateForgetsKingCanCapture in "shogi" blames DropPawnMate:
        "Calls a pawn drop mate though the king can take the pawn";
    PawnMateForgetsKnightDefender in "shogi" blames DropPawnMate:
        "Calls a pawn drop mate though a knight can take the pawn";
    PawnCheckBanned in "shogi" blames DropPawnMate:
        "Bans every pawn drop that checks";
    PawnStalemateBanned in "shogi" blames DropPawnMate, EndStalemate:
        "Bans a pawn drop near the king that leaves no move, though it gives no check";
    PawnMoveMateBanned in "shogi" blames DropPawnMate:
        "Omits a pawn move that mates";
    LanceDropMateBanned in "shogi" blames DropPawnMate:
        "Bans a lance drop that mates";
}
