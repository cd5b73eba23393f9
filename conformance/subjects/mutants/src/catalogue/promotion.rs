//! Faults in which moves may or must promote.

faults! {
    GoldPromotes in "shogi" blames PromotionAble:
        "A gold may promote";
    HorsePromotesAgain in "shogi" blames PromotionAble:
        "A horse may promote again";
    WhiteZoneTwoDeep in "shogi" blames PromotionZone:
        "White's zone lacks rank g";
    WhiteZoneFourDeep in "shogi" blames PromotionZone:
        "White's zone takes in rank f";
    ZoneOneSquareTooLong in "shogi" blames PromotionZone:
        "Black's zone is tested by square index, and takes in 9d";
    NoPromotionLeavingZone in "shogi" blames PromotionZone:
        "A move out of the zone may not promote";
    SilverCannotPromoteLeaving in "shogi" blames PromotionZone:
        "A silver's move out of the zone may not promote";
    RookPromotesOnlyOnCrossing in "shogi" blames PromotionZone:
        "A rook's move within the zone may not promote";
    PinnedPiecesDoNotPromote in "shogi" blames PromotionZone, CheckPin, PromotionAble, PromotionForced:
        "The generator for pinned pieces lists no promotions";
    MajorPiecesAlwaysPromote in "shogi" blames PromotionForced:
        "Omits the non-promotions of rook and bishop, as a search does";
    PawnAlwaysPromotes in "shogi" blames PromotionForced:
        "Omits a pawn's non-promotions, as a search does";
    LancePromotesOnSecondRank in "shogi" blames PromotionForced:
        "Omits a lance's non-promotion on the second rank";
    SilverPromotesOnLastRank in "shogi" blames PromotionForced:
        "Forces a silver to promote on the last rank";
    EvasionsAlwaysPromote in "shogi" blames PromotionForced, CheckEvasion:
        "The generator for evasions omits non-promotions";
    KnightStaysOnSecondRank in "shogi" blames PromotionForced:
        "A knight may stay unpromoted on the second rank";
    WhiteLanceStaysOnLastRank in "shogi" blames PromotionForced:
        "White's lance may stay unpromoted on the last rank";
    CapturesSkipForcedPromotion in "shogi" blames PromotionForced:
        "The generator for captures never forces a promotion";
}
