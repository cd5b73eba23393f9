//! Faults in the declaration and the impasse count.

faults! {
    DeclaresFromFourthRank in "shogi" blames DeclarationKing:
        "The king may declare from the fourth rank";
    DeclarationNeedsBothKings in "shogi" blames DeclarationKing:
        "The other king must have entered too";
    DeclaresInCheck in "shogi" blames DeclarationNoCheck:
        "A side in check may declare";
    KingCountsAmongTen in "shogi" blames DeclarationPieces:
        "The king is one of the ten pieces";
    HandCountsAmongTen in "shogi" blames DeclarationPieces:
        "Pieces in hand count toward the ten";
    DeclarationNeedsElevenPieces in "shogi" blames DeclarationPieces:
        "Needs more than ten pieces";
    DeclarationCountsEnemyPieces in "shogi" blames DeclarationPieces, DeclarationPoints:
        "Counts the enemy's pieces in the zone as well";
    BlackDeclaresOnePointShort in "shogi" blames DeclarationPoints:
        "Black wins with 27 points";
    WhiteNeedsBlacksPoints in "shogi" blames DeclarationPoints:
        "White needs 28 points";
    KingWorthOnePoint in "shogi" blames DeclarationPoints:
        "The king is worth a point";
    PromotedMajorsWorthOnePoint in "shogi" blames DeclarationPoints:
        "A dragon or horse is worth one point";
    HeldMajorsWorthOnePoint in "shogi" blames DeclarationPoints:
        "A rook or bishop in hand is worth one point";
    DeclarationCountsWholeBoard in "shogi" blames DeclarationPoints:
        "Pieces outside the zone are worth their points";
    ShortDeclarationDraws in "shogi" blames DeclarationPoints:
        "A declaration that lacks only points draws, much as in tsshogi";
    HandicapCreditAlwaysOn in "shogi" blames DeclarationPoints, DeclarationHandicap:
        "Credits White with missing pieces though the option is off";
    ProfessionalWinsAtThirty in "shogi-professional" blames DeclarationPoints:
        "30 points win";
    ProfessionalDrawNeedsTwentyFive in "shogi-professional" blames DeclarationPoints:
        "24 points lose";
    DeclarationHasNoDeadline in "shogi-professional-handicap" blames DeclarationDeadline:
        "A professional declaration stands however late it is";
    DeadlineOneEarly in "shogi-professional-handicap" blames DeclarationDeadline, DeclarationPoints:
        "Refuses a declaration in place of move 500";
    DeadlineOneLate in "shogi-professional-handicap" blames DeclarationDeadline:
        "Accepts a declaration just after move 500";
    HandicapCountedFromStart in "shogi-professional-handicap" blames DeclarationHandicap, DeclarationPoints:
        "Takes the handicap's start for the whole set, so that nothing is missing";
    DeclarationIgnoresHandicap in "shogi-professional" blames DeclarationHandicap, DeclarationPoints:
        "A declaration gets no credit for the handicap";
    HandicapCreditedToBothSides in "shogi-professional" blames DeclarationHandicap, DeclarationPoints, EndImpasse:
        "Black too is credited with the removed pieces";
    HandicapCountsAmongTen in "shogi-professional" blames DeclarationHandicap, DeclarationPieces:
        "The removed pieces count toward White's ten";
    ImpasseIgnoresHandicap in "shogi-professional" blames DeclarationHandicap, EndImpasse:
        "An impasse count gets no credit for the handicap";
    ImpasseWithOneKingEntered in "shogi-professional" blames EndImpasse:
        "Looks at the mover's king only, and misses that the other has entered";
    ImpasseNeedsBothKings in "shogi-professional" blames EndImpasse:
        "Counts only once both kings have entered, as before October 2019";
    ImpasseWithNoKingEntered in "shogi-professional" blames EndImpasse:
        "Counts wherever the kings are";
    ImpasseCountsZoneOnly in "shogi-professional" blames EndImpasse:
        "Counts only zone and hand, as a declaration does";
    ImpasseNeedsTwentyFive in "shogi-professional" blames EndImpasse:
        "24 points lose";
}
