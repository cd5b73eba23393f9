//! Faults in attacks, evasions and pins.

faults! {
    KingShieldsItself in "shogi" blames CheckKingMove:
        "The king may retreat along the line of a check";
    KingShieldsItselfFromLance in "shogi" blames CheckKingMove:
        "The king may retreat along the line of a lance's check";
    KingShieldsItselfFromHorse in "shogi" blames CheckKingMove:
        "The king may retreat along the line of a horse's check";
    KingsMayTouch in "shogi" blames CheckKingMove:
        "The enemy king attacks nothing";
    KingTakesDefendedPiece in "shogi" blames CheckKingMove:
        "The attack map leaves out occupied squares, so the king takes defended pieces";
    PinnedPiecesDoNotAttack in "shogi" blames CheckKingMove:
        "The king may step into the attack of a pinned piece";
    DragonAttacksAsRook in "shogi" blames CheckKingMove, CheckEvasion:
        "Attack detection forgets a dragon's diagonal steps";
    WhiteHorseAttacksAsBishop in "shogi" blames CheckKingMove, CheckEvasion:
        "Attack detection forgets the orthogonal steps of White's horse";
    PromotedSilverAttacksAsSilver in "shogi" blames CheckKingMove, CheckEvasion, PromotionEffect:
        "Attack detection takes a promoted silver for a silver";
    LanceAttacksBackward in "shogi" blames CheckKingMove, CheckEvasion, CheckPin:
        "Attack detection has a lance attack along its whole file";
    KnightAttacksRoundEdge in "shogi" blames CheckKingMove, CheckEvasion:
        "Attack detection sees knights round the edge of the board";
    DoubleCheckSeenAsSingle in "shogi" blames CheckEvasion:
        "Answers only the first checker that it finds";
    DoubleCheckTakesEitherAnswer in "shogi" blames CheckEvasion:
        "In double check, capturing or blocking either checker will do";
    NoInterposingDrops in "shogi" blames CheckEvasion, EndCheckmate:
        "Lists no drops in check";
    KnightDropsIgnoreCheck in "shogi" blames CheckEvasion:
        "Knight drops are not masked by the squares that answer a check";
    PromotedPiecesDoNotInterpose in "shogi" blames CheckEvasion:
        "Lists no blocks by promoted pieces";
    CheckingKnightCannotBeTaken in "shogi" blames CheckEvasion:
        "A knight's check lies on no line, so only the king may answer it";
    BlocksBehindKing in "shogi" blames CheckEvasion:
        "A distant check may be blocked on the square behind the king";
    DiscoveredCheckUnseen in "shogi" blames CheckEvasion:
        "After a move, only the piece that moved can be giving check";
    PromotingCheckUnseen in "shogi" blames CheckEvasion, PromotionEffect:
        "After a promotion, check is tested with the piece's old face";
    EvasionsIgnorePins in "shogi" blames CheckPin:
        "A pinned piece may capture or block a checker";
    LanceDoesNotPin in "shogi" blames CheckPin:
        "Lances are left out of the pinners";
    BlackHorseDoesNotPin in "shogi" blames CheckPin:
        "Black's horses are left out of the pinners";
    LancePinsBackward in "shogi" blames CheckPin:
        "A lance pins both ways along its file";
    PinnedKnightLeaps in "shogi" blames CheckPin:
        "A pinned knight may leap";
    PinnedPiecesFrozen in "shogi" blames CheckPin:
        "A pinned piece may not move at all";
    PinnedPieceCannotTakePinner in "shogi" blames CheckPin:
        "The line of a pin stops short of the pinner";
    PinnedPieceCannotRetreat in "shogi" blames CheckPin:
        "A pinned piece may not move toward its king";
    OnlyOnePinKept in "shogi" blames CheckPin:
        "Keeps only the first pin that it finds";
    PinsThroughSecondShield in "shogi" blames CheckPin:
        "Pins a piece though another of its side also stands in the line";
    PinsThroughEnemyPawn in "shogi" blames CheckPin:
        "Pins a piece though the pinner's own pawn stands in the line";
}
