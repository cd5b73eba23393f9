//! Faults of deer shogi: the readings that its article rejects, and slides of range 2.

faults! {
    StartSwapsTheStags in "deer-shogi" blames GameStart:
        "The violent and prancing stags start on each other's squares";
    PrancingStagHasBackDiagonals in "deer-shogi" blames MoveDirection:
        "The prancing stag steps diagonally back and not straight back, as in dai dai shogi";
    SquareMoverHasForwardDiagonals in "deer-shogi" blames MoveDirection:
        "The square mover also steps diagonally forward";
    TigerMovesAsLance in "deer-shogi" blames MoveDirection:
        "The fierce tiger moves as a lance, as in taikyoku shogi";
    TigerMovesAsCopper in "deer-shogi" blames MoveDirection, MoveRange:
        "The fierce tiger moves as a copper general of range 2, as in dai dai shogi";
    TigerNeverPromotes in "deer-shogi" blames PromotionAble, PromotionZone:
        "The fierce tiger does not promote, as in dai dai shogi";
    TigerPromotesToGreatTiger in "deer-shogi" blames MoveDirection, MoveRange, PromotionEffect:
        "The promoted tiger steps forward and slides back and sideways";
    TigerPromotesOnLastRank in "deer-shogi" blames PromotionForced:
        "The fierce tiger must promote on the last rank";
    GoldenDeerRetreatsFreely in "deer-shogi" blames MoveRange:
        "The golden deer moves as a bishop";
    GoldenDeerRetreatsOneSquare in "deer-shogi" blames MoveRange:
        "The golden deer goes only one square back";
    GoldenDeerBarredFromLastRank in "deer-shogi" blames DropDeadPiece:
        "The golden deer may not be dropped on the last rank";
    RoamingBoarMovesAsGold in "deer-shogi" blames MoveDirection, PromotionEffect:
        "The violent stag promotes as the silver that it moves like";
    WhiteHorseNotTurnedForWhite in "deer-shogi" blames MoveDirection:
        "White's promoted golden deer slides diagonally back, and not forward";
    FlyingStagLacksSideSteps in "deer-shogi" blames MoveDirection:
        "The flying stag has no steps sideways";
    ViolentStagCapturedAsSilver in "deer-shogi" blames CaptureToHand:
        "A captured violent stag goes to the hand as a silver";
    PrancingStagAttacksAsGold in "deer-shogi" blames CheckKingMove, CheckEvasion, CheckPin, MoveRange:
        "Attack detection forgets the prancing stag's second square";
    RangeTwoJumps in "deer-shogi" blames MoveBlocked:
        "A slide of range 2 jumps the first square";
    RangeTwoDoesNotPin in "deer-shogi" blames CheckPin:
        "Only slides of no limit pin";
    RangeTwoPinsFromAfar in "deer-shogi" blames CheckPin:
        "A slide of range 2 pins a king beyond its range";
    RangeTwoCheckUnblockable in "deer-shogi" blames CheckEvasion:
        "A check by a slide of range 2 cannot be blocked";
    KingCannotOutrunRangeTwo in "deer-shogi" blames CheckKingMove:
        "The king may not retreat along a check even to beyond its range";
}
