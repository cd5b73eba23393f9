//! Validators that refuse a sound position.

faults! {
    RejectsMoverWithoutKing in "shogi" blames PositionMaterial:
        "Declares no-king, but refuses a mating problem whose attacker has no king";
    RejectsCapturedMaterial in "shogi" blames PositionMaterial:
        "Refuses a side with more of a kind on the board than it started with";
    RejectsEighteenPawnsInHand in "shogi" blames PositionMaterial, NotationHands:
        "Refuses a hand that holds every pawn";
    RejectsPromotedPieceOnLastRank in "shogi" blames PositionPlacement:
        "Takes a promoted pawn, lance or knight on the far ranks for a dead piece";
    RejectsTokinOnPawnsFile in "shogi" blames PositionPlacement, DropTwoPawns:
        "Refuses a pawn and a tokin of one side on one file";
    RejectsRatInWater in "jungle" blames PositionPlacement, JungleWater:
        "Refuses a position with any piece in the water, even a rat";
    RejectsDoubleCheck in "shogi" blames PositionCheck:
        "Refuses every double check";
    RejectsTwoSlidingChecks in "shogi" blames PositionCheck:
        "Refuses a double check by two distant pieces, which a discovery can give";
}
