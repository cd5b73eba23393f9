//! Faults of Jungle: its rivers, ranks, traps and dens.

faults! {
    JungleWhiteAlwaysStarts in "jungle-1.2" blames GameStart:
        "White moves first though the variant says Black";
    JungleStartSwapsWolfAndLeopard in "jungle" blames GameStart:
        "Black's wolf and leopard start on each other's squares";
    JungleTurnFieldIgnored in "jungle" blames NotationPosition, MoveOwnPiece:
        "Reads every position as White's turn";
    JungleLeopardWrittenAsLion in "jungle" blames NotationPosition:
        "Writes the leopard as L";
    JungleStepWrapsRoundEdge in "jungle" blames JungleStep:
        "A piece on an edge file steps to the other edge";
    DogSwims in "jungle" blames JungleWater:
        "The dog may enter the water";
    RatCannotEnterWaterSideways in "jungle-3.1" blames JungleWater:
        "The rat enters a river only at its ends";
    BlackEntersOwnDen in "jungle" blames JungleOwnDen:
        "Black may enter its own den";
    ElephantEntersNoDen in "jungle-1.4" blames JungleOwnDen, EndDen:
        "The elephant is barred from the enemy's den too";
    TigerCannotJumpAcross in "jungle-1.1" blames JungleJump:
        "The tiger jumps only lengthwise";
    BlackLionCannotJumpBack in "jungle" blames JungleJump:
        "Black's lion cannot jump toward its own den";
    LeopardNeverJumps in "jungle-2.1" blames JungleJump:
        "The leopard does not jump though the variant says so";
    LeopardAlwaysJumpsAcross in "jungle-3.5" blames JungleJump:
        "The leopard jumps across though the variant does not say so";
    LeopardJumpsLengthwise in "jungle-3.7" blames JungleJump:
        "The leopard jumps lengthwise as well as across";
    JumpCannotCapture in "jungle" blames JungleJump, JungleRank:
        "A jump must land on an empty square";
    JumpCapturesAnyRank in "jungle" blames JungleRank, JungleJump:
        "A jump captures whatever it lands on";
    JumpTakesOwnPiece in "jungle-2.3" blames CaptureOwnPiece:
        "A jump may land on the mover's own piece";
    RatDoesNotBlockJumpsUpward in "jungle" blames JungleJumpBlocked:
        "A rat does not block a jump up the board, as in animalchess";
    RatUnseenInThirdWaterSquare in "jungle" blames JungleJumpBlocked:
        "Only the first two water squares of a jump are tested";
    RatBlocksNextLaneToo in "jungle" blames JungleJumpBlocked:
        "A rat blocks lengthwise jumps along both files of its river";
    OwnRatDoesNotBlock in "jungle" blames JungleJumpBlocked:
        "Only the enemy's rat blocks a jump";
    EqualRanksCannotCapture in "jungle" blames JungleRank:
        "A piece captures only a lower rank";
    EqualRanksBothDie in "jungle" blames MoveEffect:
        "A piece that captures its own kind leaves the board too";
    WolfAlwaysOutranksDog in "jungle-1.1" blames JungleRank:
        "The wolf outranks the dog though the variant says otherwise";
    TigerEqualsLion in "jungle-3.3" blames JungleRank:
        "The tiger may capture the lion";
    BlackRatCannotTakeElephant in "jungle" blames JungleRank:
        "Black's rat cannot capture the elephant";
    ElephantAlwaysTakesRat in "jungle-1.3" blames JungleElephantRat:
        "The elephant captures the rat though the variant forbids it";
    ElephantNeverTakesRat in "jungle-1.1" blames JungleElephantRat:
        "The elephant cannot capture the rat though the variant allows it";
    RatTakesElephantFromWater in "jungle-1.1" blames JungleBank:
        "A rat in the water captures an elephant on land";
    RatTakesRatFromWater in "jungle-2.2" blames JungleBank:
        "A rat in the water captures a rat on land";
    RatTakesRatFromLand in "jungle-3.6" blames JungleBank:
        "A rat on land captures a rat in the water";
    NoCaptureInWater in "jungle" blames JungleBank:
        "A rat in the water is safe even from a rat in the water";
    OwnTrapShelters in "jungle" blames JungleTrap, JungleRank:
        "A piece on its own trap cannot be captured, as in animalchess";
    OwnTrapWeakens in "jungle" blames JungleTrap, JungleRank:
        "A side's own traps weaken it, as in the numbered variants";
    OwnTrapDoesNotWeaken in "jungle-1.1" blames JungleTrap, JungleTrappedAttacker:
        "Only the enemy's traps weaken, as in the common game";
    FrontTrapMissing in "jungle" blames JungleTrap, JungleTrappedRat:
        "The trap in front of each den is plain land";
    RankNotRegainedAfterTrap in "jungle" blames JungleTrap, JungleRank, JungleElephantRat:
        "A piece that has left a trap may still be captured by any rank";
    TrappedAttackerKeepsRank in "jungle-1.1" blames JungleTrappedAttacker:
        "A trapped piece attacks at its own rank, as in the common game";
    TrappedAttackerDisarmed in "jungle" blames JungleTrappedAttacker:
        "A trapped piece captures nothing, as in the numbered variants";
    TrappedRatTakesElephant in "jungle-3.2" blames JungleTrappedAttacker:
        "A trapped rat still captures the elephant";
    TrappedRatStaysImmune in "jungle-1.3" blames JungleTrappedRat:
        "The elephant may not capture even a trapped rat";
    MovesAfterDenEntry in "jungle" blames GameOver:
        "Moves are listed after a den is entered, which perft shows";
    WhiteDenNotWatched in "jungle" blames EndDen:
        "The outcome misses an entry into White's den";
    RatInDenDoesNotWin in "jungle" blames EndDen, GameOver:
        "A rat's entry into the den ends nothing";
    JungleStalemateDraws in "jungle-1.1" blames EndStalemate:
        "A side with no move draws";
    SideWithNoPiecesPlaysOn in "jungle" blames EndStalemate:
        "A side with no pieces has not lost";
    JungleThreefoldDraws in "jungle" blames EndRepetition:
        "The third occurrence draws, though the variant has no such rule";
    UnmakeLosesRatTakenInWater in "jungle" blames MoveEffect, JungleBank:
        "Unmake does not put back a rat taken in the water; only perft of depth 2 or more shows it";
}
